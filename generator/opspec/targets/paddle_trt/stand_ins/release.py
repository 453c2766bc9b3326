"""How the releases of TensorRT that Paddle's users have differ from the one that builds the networks here.

The names come from comparing the Python bindings of 8.6.1, 10.5.0 and TensorRT-RTX.
"""

from collections.abc import Mapping
from dataclasses import dataclass


@dataclass(frozen=True)
class Release:
    version: str
    has_int64: bool
    # The names that the module had then, with the names that they have now.
    old_names: Mapping[str, str]
    # The module's names, and the network's methods, that came later.
    later_names: frozenset[str]
    # The network's methods that have been removed since.
    removed_methods: frozenset[str]


_AFTER_10_5 = frozenset({
    "add_attention", "add_attention_v2", "add_cumulative", "add_dynamic_quantize", "add_dynamic_quantize_v2",
    "add_normalization_v2", "add_rotary_embedding", "add_squeeze", "add_unsqueeze",
    "CumulativeOperation", "e8m0", "fp4",
})  # fmt: skip
_AFTER_8_6 = _AFTER_10_5 | {"add_plugin_v3", "bfloat16", "int4", "int64"}
_REMOVED_IN_10 = frozenset({
    "add_convolution", "add_deconvolution", "add_fully_connected", "add_padding", "add_pooling", "add_rnn_v2",
})  # fmt: skip

# By the value of the target's `tensorrt` option.
RELEASES = {
    "8.6": Release(
        "8.6.1",
        has_int64=False,
        old_names={"ResizeMode": "InterpolationMode", "SliceMode": "SampleMode"},
        later_names=_AFTER_8_6,
        removed_methods=_REMOVED_IN_10,
    ),
    "10.5": Release(
        "10.5.0", has_int64=True, old_names={}, later_names=_AFTER_10_5, removed_methods=frozenset()
    ),
}
