"""How each maker's package is asked for a network. None is asked for pretrained weights."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

import paddle

from benchmarks.models.catalogue import Architecture, Part
from benchmarks.models.makers import load

_MODULES = {
    "paddle.vision": "paddle.vision.models",
    "paddleclas": "paddleclas.ppcls.arch.backbone",
    "paddledet": "ppdet.modeling",
    "paddlenlp": "paddlenlp.transformers",
    "paddleseg": "paddleseg.models",
    "paddlex": "paddlex.inference.models",
}


def _assemble(maker: str, part: Any) -> Any:
    if not isinstance(part, Part):
        return part
    options = {name: _assemble(maker, value) for name, value in part.options.items()}
    return load(f"{_MODULES[maker]}.{part.path}")(**options)


class _Detector(paddle.nn.Layer):  # type: ignore[misc]
    """A detector whose boxes stay in the input's pixels, since noise would be no use as a scale factor."""

    def __init__(self, detector: Any) -> None:
        super().__init__()
        self.detector = detector

    def forward(self, image: Any) -> Any:
        found = self.detector({"image": image, "scale_factor": paddle.ones([1, 2])})
        return found["bbox"], found["bbox_num"]


def _multiclass_nms(boxes: Any, scores: Any, **settings: Any) -> Any:
    order = ("score_threshold", "nms_top_k", "keep_top_k", "nms_threshold", "normalized", "nms_eta")
    no_background = -1
    found, _, counts = paddle._C_ops.multiclass_nms3(
        boxes, scores, None, *[settings[name] for name in order], no_background
    )
    return found, counts, None


def _detector(network: Any) -> Any:
    # This release of paddledet can write the operator only into a legacy program.
    if paddle.framework.use_pir_api():
        load("ppdet.modeling.layers.ops").multiclass_nms = _multiclass_nms
    return _Detector(network)


def _text_encoder(network: Any) -> Any:
    # The base class that `makers` replaces would do this. It sets the epsilon of the layer norms.
    return network.apply(network._init_weights)


def _ocr(network: Any) -> Any:
    if classifier := getattr(network.head, "head", None):
        # An even softmax over 18,385 characters would be within any absolute tolerance of zero.
        classifier.weight.set_value(classifier.weight * 100)
    # The maker's own `forward` takes and returns NumPy arrays, so it cannot be saved.
    return paddle.nn.Sequential(network.model, network.head)


_ADAPTERS: dict[str, Callable[[Any], Any]] = {
    "paddledet": _detector,
    "paddlenlp": _text_encoder,
    "paddlex": _ocr,
}


def construct(model: Architecture) -> Any:
    network = _assemble(model.maker, model.network)
    return _ADAPTERS[model.maker](network) if model.maker in _ADAPTERS else network
