"""Finding a model's program in what a user gives: the file itself, or the folder that it was shipped in."""

import shlex
from pathlib import Path

from opspec.core.errors import OpspecError
from opspec.core.terms import WEIGHTS_SUFFIX, ProgramFormat

_SUFFIXES = {ProgramFormat.PIR: ".json", ProgramFormat.LEGACY: ".pdmodel"}
_CONVERTED = (".onnx", ".nb")
_ARCHIVES = (".tar", ".tgz", ".gz", ".zip")
_FROM_TRAINING = ".pdparams"
_EXPORT = "export the model for inference with paddle.jit.save, or with its toolkit's export command"
_NAMES_SHOWN = 6


def program_file(given: Path, preferred: ProgramFormat = ProgramFormat.PIR) -> Path:
    """A folder may hold one model in both formats, and then gives the `preferred` one."""
    if given.is_dir():
        return _only_model(given, _SUFFIXES[preferred])
    suffix = given.suffix.lower()
    if suffix in _CONVERTED:
        raise OpspecError(
            f"{given}: this is a converted model, and opspec needs the Paddle model that it was made from. "
            f"To check it, run: opspec verify PADDLE_MODEL --against {shlex.quote(str(given))}"
        )
    if suffix in _ARCHIVES:
        raise OpspecError(f"{given}: unpack this archive, and give the model's folder")
    if suffix == _FROM_TRAINING:
        raise OpspecError(f"{given}: these are weights from training, with no program; {_EXPORT}")
    if suffix in (WEIGHTS_SUFFIX, ".yml"):
        raise OpspecError(
            f"{given}: this is not the model's program; give its folder, or its .json or .pdmodel"
        )
    return given


def _only_model(folder: Path, preferred: str) -> Path:
    programs = _programs(folder)
    if len({path.stem for path in programs}) == 1:
        return next((path for path in programs if path.suffix == preferred), programs[0])
    if programs:
        raise OpspecError(f"{folder}: it holds several models; give one of them: {_listed(programs)}")
    if inner := [path for path in sorted(folder.iterdir()) if path.is_dir() and _programs(path)]:
        raise OpspecError(f"{folder}: it holds no model itself; give a folder inside it: {_listed(inner)}")
    if converted := [path for suffix in _CONVERTED for path in sorted(folder.glob(f"*{suffix}"))]:
        program_file(converted[0])
    advice = _EXPORT if any(folder.glob(f"*{_FROM_TRAINING}")) else "give the folder that has that file"
    raise OpspecError(
        f"{folder}: it holds no Paddle model, such as inference.json or inference.pdmodel; {advice}"
    )


def _programs(folder: Path) -> list[Path]:
    # An archive from macOS has a hidden file beside each of its files.
    files = [path for path in sorted(folder.glob("[!.]*")) if path.is_file()]
    return [path for path in files if path.suffix == ".pdmodel" or _is_pir_program(path)]


def _is_pir_program(path: Path) -> bool:
    """A folder has other JSON too, such as config.json. A damaged program is known by its weights."""
    if path.suffix != ".json":
        return False
    with path.open("rb") as file:
        return path.with_suffix(WEIGHTS_SUFFIX).exists() or b'"base_code"' in file.read(256)


def _listed(paths: list[Path]) -> str:
    return ", ".join(map(str, paths[:_NAMES_SHOWN])) + (", ..." if len(paths) > _NAMES_SHOWN else "")
