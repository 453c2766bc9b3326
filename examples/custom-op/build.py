"""Build soft_clip.cc into build/soft_clip/soft_clip.so."""

from pathlib import Path

from paddle.utils.cpp_extension import load

Path("build").mkdir(exist_ok=True)
load("soft_clip", [str(Path(__file__).with_name("soft_clip.cc"))], build_directory="build")
