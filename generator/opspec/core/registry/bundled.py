"""The targets that come with opspec. pyproject.toml gives each its name, as an entry point."""

from opspec.core.registry import driver_faults
from opspec.core.registry.info import Option, TargetInfo
from opspec.core.terms import CASE_PRECISIONS, ProgramFormat

DEFAULT_TARGET = "tensorrt"
# paddle2onnx's command starts at this opset, and raises it if an op needs a newer one.
FIRST_AUTO_OPSET = 9

TENSORRT = TargetInfo(
    implementation="opspec.targets.tensorrt:TensorRT",
    saves=False,
    precisions=CASE_PRECISIONS,
    needs=("tensorrt_rtx",),
    install="pip install paddlepaddle tensorrt-rtx",
    libraries=("tensorrt-rtx", "tensorrt"),
    flags=("converters",),
    partitioned_by="teller",
    builds_without_running=True,
)
PADDLE_TRT = TargetInfo(
    implementation="opspec.targets.paddle_trt:PaddleTRT",
    saves=False,
    options={
        "tensorrt": Option("8.6", "the release of TensorRT that the converters see", ("8.6", "10.5")),
        "fp16": Option(False, "run the fp16 cases, with Paddle's precision_mode set to FP16"),
    },
    fp16_option="fp16",
    needs=TENSORRT.needs,
    install=TENSORRT.install,
    package="paddle-trt",
    libraries=TENSORRT.libraries,
    flags=("paddle_source",),
    gpu_script="repro/paddle_trt.py.j2",
    partitioned_by="driver",
    driver_faults=driver_faults.shown_by,
)
# 21 is the newest opset that paddle2onnx writes, so no op is declined because it needs a newer one.
_OPSET = Option(21, "the ONNX opset to export", (*range(7, 22), "auto"), numbers={"auto": FIRST_AUTO_OPSET})
ONNX = TargetInfo(
    implementation="opspec.targets.onnx:Onnx",
    options={"opset": _OPSET, "fp16": Option(False, "run the fp16 cases, on a model that is made float16")},
    fp16_option="fp16",
    needs=("paddle2onnx", "onnxruntime"),
    install="install opspec's [onnx] extra, or pip install paddle2onnx onnxruntime",
    native=True,
    package="paddle2onnx",
    libraries=("onnxruntime",),
    # Earlier releases read only legacy programs.
    earliest_major=2,
    script="repro/onnx.py.j2",
    own_defaults={"opset": "auto"},
    legacy_files="translates",
    converted_suffix=".onnx",
    optimiser="ONNX Runtime's default options",
    alternatives=[{"opset": opset} for opset in (17, 21, 13, 11)],
)
LITE = TargetInfo(
    implementation="opspec.targets.lite:Lite",
    format=ProgramFormat.LEGACY,
    needs=("paddlelite",),
    install="run `make lite` in opspec's checkout, and pass --python lite=.venv-lite/bin/python",
    native=True,
    package="paddlelite",
    title="Lite",
    script="repro/lite.py.j2",
    converted_suffix=".nb",
)
LEGACY_TRT = TargetInfo(implementation=None, precisions=CASE_PRECISIONS)
PADDLE_INFERENCE = TargetInfo(
    implementation="opspec.targets.paddle_inference:PaddleInference",
    options={
        "onednn": Option(True, "use oneDNN, as a default Config does"),
        "delete_pass": Option("none", "the passes to delete, joined by +"),
    },
    native=True,
    package="paddlepaddle",
    title="Paddle Inference",
    script="repro/paddle_inference.py.j2",
    legacy_files="reads",
    # Its passes merge equal ops, and oneDNN keeps one layout for a whole program.
    packs_only_save_time=True,
    alternatives=[{"onednn": False}],
)
ONNX_TRT = TargetInfo(
    implementation="opspec.targets.onnx_trt:OnnxTrt",
    precisions=CASE_PRECISIONS,
    options={"opset": _OPSET},
    needs=(*ONNX.needs, *TENSORRT.needs),
    install="install opspec's [onnx] extra",
    native=True,
    package=ONNX.package,
    libraries=TENSORRT.libraries,
    earliest_major=ONNX.earliest_major,
    gpu_script="repro/onnx_trt.py.j2",
    own_defaults=ONNX.own_defaults,
    legacy_files=ONNX.legacy_files,
    converted_suffix=ONNX.converted_suffix,
    builds_without_running=True,
    alternatives=ONNX.alternatives,
)

# The planner adds cases for the targets in this order, so another order would give other case ids.
IN_ORDER = (TENSORRT, PADDLE_TRT, ONNX, LITE, LEGACY_TRT, PADDLE_INFERENCE, ONNX_TRT)
