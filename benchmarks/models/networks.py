"""How each maker's package is asked for a network. None is asked for pretrained weights."""

from __future__ import annotations

import sys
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


# The layers that give the scores of Faster R-CNN and of SOLOv2, and what their weights are multiplied by.
_SHARPENED = {"bbox_score": 5, "solo_cate": 2.2}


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
        size = paddle.shape(image)[2:].astype("float32").unsqueeze(0)
        found = self.detector({"image": image, "im_shape": size, "scale_factor": paddle.ones([1, 2])})
        return tuple(found.values())


def _multiclass_nms(boxes: Any, scores: Any, **settings: Any) -> Any:
    order = ("score_threshold", "nms_top_k", "keep_top_k", "nms_threshold", "normalized", "nms_eta")
    no_background = -1
    found, _, counts = paddle._C_ops.multiclass_nms3(
        boxes, scores, _counts(settings.get("rois_num")), *[settings[name] for name in order], no_background
    )
    return found, counts, None


class _OneImageDetector(_Detector):
    def before_heads(self, images: Any) -> Any:
        """This part has all the batch norms, and takes a batch."""
        return self.detector.neck(self.detector.backbone({"image": images}))


def _as_in_paddle_2() -> None:
    """This release of paddledet expects that an item of a vector has the shape [1], and mixes dtypes."""
    value = paddle.pir.Value if paddle.framework.use_pir_api() else paddle.static.Variable
    vision = paddle.vision.ops
    concat, item, greater, distribute = (
        paddle.concat,
        value.__getitem__,
        value.__gt__,
        vision.distribute_fpn_proposals,
    )
    paddle.concat = lambda x, axis=0: concat([one if one.ndim else one.reshape([1]) for one in x], axis)
    value.__getitem__ = lambda x, index: item(x, index) if x.ndim else x
    value.__gt__ = lambda x, y: greater(x, y.astype(x.dtype) if isinstance(y, value) else y)
    vision.distribute_fpn_proposals = lambda *given, rois_num: distribute(*given, rois_num=_counts(rois_num))


def _counts(rois_num: Any) -> Any:
    return None if rois_num is None else rois_num.astype("int32").reshape([-1])


def _detector(network: Any) -> Any:
    # This release of paddledet can write the operator only into a legacy program.
    if paddle.framework.use_pir_api():
        load("ppdet.modeling.layers.ops").multiclass_nms = _multiclass_nms
    if type(network).__name__ not in ("FasterRCNN", "CenterNet", "SOLOv2"):
        return _Detector(network)
    _as_in_paddle_2()
    # With its first weights, a head gives each class one score: all boxes would tie, or none be kept.
    for name, weight in network.named_parameters():
        if factor := _SHARPENED.get(name.split(".")[-2]):
            weight.set_value(weight * factor if weight.ndim > 1 else weight)
    return _OneImageDetector(network)


class _DecoderStep(paddle.nn.Layer):  # type: ignore[misc]
    """One step of a decoder with two layers. It gives their caches back, with the new tokens."""

    def __init__(self, decoder: Any) -> None:
        super().__init__()
        self.decoder = decoder

    def forward(self, input_ids: Any, keys_0: Any, values_0: Any, keys_1: Any, values_1: Any) -> Any:
        caches = [(keys_0, values_0), (keys_1, values_1)]
        positions = (
            paddle.cumsum(paddle.ones_like(input_ids), 1) - 1 + paddle.shape(keys_0)[1].astype("int64")
        )
        states, longer = self.decoder(input_ids, positions, past_key_values=caches, use_cache=True)
        return states, *longer[0], *longer[1]


def _attention(query: Any, config: Any, key: Any, value: Any, mask: Any, *_: Any, **__: Any) -> Any:
    return paddle.nn.functional.scaled_dot_product_attention(query, key, value, mask).flatten(2)


def _text_model(network: Any) -> Any:
    if type(network).__name__ == "LlamaModel":
        # The maker's own function compares shapes in Python, so it cannot be saved with dynamic ones.
        vars(sys.modules[type(network).__module__])["scaled_dot_product_attention"] = _attention
        return _DecoderStep(network)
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
    "paddlenlp": _text_model,
    "paddlex": _ocr,
}


def construct(model: Architecture) -> Any:
    network = _assemble(model.maker, model.network)
    return _ADAPTERS[model.maker](network) if model.maker in _ADAPTERS else network
