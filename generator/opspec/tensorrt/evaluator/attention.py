"""The layers of a language model. Their tensors have the axes batch, head, token and depth."""

from typing import Any

import numpy as np

from opspec.core.arrays import Array
from opspec.tensorrt.evaluator.layer import Invalid, Kernel, NotCovered, check_broadcast, reads
from opspec.tensorrt.evaluator.step import operands


@reads("ATTENTION_INPUT")
def _attention(layer: Any) -> Kernel:
    """It does not scale the scores. The converter must scale the query or the key."""
    attention, inputs = layer.attention, operands(layer)
    if attention.normalization_quantize_scale is not None:
        raise NotCovered("quantized weights of attention")
    if {attention.query_form.name, attention.key_value_form.name} != {"PADDED_BHND"}:
        raise NotCovered("packed sequences")
    causal, has_softmax = attention.causal_kind.name, attention.norm_op.name == "SOFTMAX"
    optional = [None if t is None else inputs.index(t) for t in (attention.mask, attention.key_value_lengths)]

    def kernel(*arrays: Array) -> Any:
        (query, key, value), (mask, lengths) = arrays[:3], (k and arrays[k] for k in optional)
        _check_attention(query, key, value)
        key, value = (np.repeat(x, query.shape[1] // x.shape[1], 1) for x in (key, value))
        scores = query @ key.swapaxes(2, 3)
        allowed = _allowed(scores.shape, causal, lengths)
        if isinstance(mask, np.ndarray):
            check_broadcast(scores.shape, mask.shape)
            scores, allowed = (scores, allowed & mask) if mask.dtype == bool else (scores + mask, allowed)
        if not has_softmax:
            return np.where(allowed, scores, 0) @ value
        scores = np.where(allowed, scores, -np.inf)
        weights = np.exp(scores - scores.max(3, keepdims=True, initial=-np.inf))
        return weights / weights.sum(3, keepdims=True) @ value

    return kernel


def _check_attention(query: Array, key: Array, value: Array) -> None:
    fits = key.shape[:3] == value.shape[:3] and query.shape[::3] == key.shape[::3]
    if not (fits and key.shape[1] and query.shape[1] % key.shape[1] == 0):
        shapes = ", ".join(str(list(x.shape)) for x in (query, key, value))
        raise Invalid(f"the shapes of its query, key and value do not fit: {shapes}")


def _allowed(shape: tuple[int, ...], causal: str, lengths: Any) -> Array:
    """Return which keys each query may see, before any mask."""
    rows, columns = np.ogrid[: shape[2], : shape[3]]
    length = shape[3] if lengths is None else lengths.reshape(-1, 1, 1, 1)
    last = {"NONE": length, "UPPER_LEFT": rows, "LOWER_RIGHT": rows + length - shape[2]}[causal]
    return np.asarray((columns < length) & (columns <= last))


@reads("ATTENTION_OUTPUT")
def _attention_output(layer: Any) -> Kernel:
    return lambda x: x


@reads("ROTARY_EMBEDDING")
def _rotary_embedding(layer: Any) -> Kernel:
    interleaved, given_depth = layer.interleaved, layer.rotary_embedding_dim

    def kernel(x: Array, cos: Array, sin: Array, positions: Array | None = None) -> Array:
        if positions is not None:
            if not ((positions >= 0) & (positions < len(cos))).all():
                raise Invalid(f"a position is outside its table of {len(cos)}")
            cos, sin = cos[positions], sin[positions]
        depth = given_depth or x.shape[3]
        if not cos.shape == sin.shape == (x.shape[0], x.shape[2], depth // 2):
            raise Invalid(f"tables of shape {list(cos.shape)} do not fit an input of shape {list(x.shape)}")
        pairs = np.arange(depth).reshape(-1, 2).T if interleaved else np.arange(depth).reshape(2, -1)
        (first, second), result = (x[..., half] for half in pairs), x.copy()
        result[..., pairs[0]] = cos[:, None] * first - sin[:, None] * second
        result[..., pairs[1]] = sin[:, None] * first + cos[:, None] * second
        return result

    return kernel
