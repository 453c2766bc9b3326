"""The fused ops of a language model, from plain layers, which every release of TensorRT has.

Paddle's tensors have the axes batch, token, head and depth.
"""

import numpy as np

from opspec.core.errors import Unsupported
from opspec.tensorrt.converters.activation import softmax
from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.pixels import floats
from opspec.tensorrt.converters.helpers.value import Value
from opspec.tensorrt.converters.linalg import matmul
from opspec.tensorrt.converters.reduction import reduce

_HEADS_FIRST = [0, 2, 1, 3]


@defines("flash_attn")
def attention(
    q: Value, k: Value, v: Value, attn_mask: Value | None, causal: bool, dropout: float, is_test: bool
) -> Value:
    if dropout and not is_test:
        raise Unsupported("in training it draws on Paddle's own random numbers")
    heads, depth = _fixed(q, 2), _fixed(q, 3)
    # Each head of the key and the value serves a group of neighbouring heads of the query.
    shared = np.arange(heads) * _fixed(k, 2) // heads
    key, value = (x.cast("float32").transpose(_HEADS_FIRST).take(shared.tolist(), 1) for x in (k, v))
    scores = matmul(q.cast("float32").transpose(_HEADS_FIRST) * depth**-0.5, key, transpose_y=True)
    if attn_mask is not None:
        scores = scores + attn_mask.cast("float32")
    if causal:
        # The last query sees every key.
        last = indices(q, q.size(1)).reshape([-1, 1]) + (k.vector([k.size(1)]) - q.vector([q.size(1)]))
        scores = (indices(k, k.size(1)) > last).where(-np.inf, scores)
    return matmul(softmax(scores, -1), value).transpose(_HEADS_FIRST).cast(q.dtype)


@defines("rms_norm")
def rms_norm(x: Value, scale: Value | None, normalized_shape: list[int], epsilon: float) -> Value:
    """This computes in float32, because squares overflow in half precision."""
    wide, axes = x.cast("float32"), list(range(x.rank - len(normalized_shape), x.rank))
    normal = wide / (reduce("AVG", wide * wide, axes, True) + epsilon).unary("SQRT")
    return (normal if scale is None else normal * scale.cast("float32")).cast(x.dtype)


@defines("fused_rotary_position_embedding")
def rotary_embedding(
    q: Value,
    k: Value | None,
    v: Value | None,
    sin: Value | None,
    cos: Value | None,
    position_ids: Value | None,
    use_neox_rotary_style: bool,
    time_major: bool,
    rotary_emb_base: float,
) -> list[Value]:
    """TensorRT's own layer has one angle for a pair of elements, where Paddle's tables have one for each."""
    depth = _fixed(q, 3)
    places = np.arange(depth)
    if sin is None or cos is None:
        steps = indices(q, q.size(0 if time_major else 1)).cast("float32").reshape([-1, 1])
        angles = steps * floats(steps, rotary_emb_base ** (places // 2 * -2 / depth))
        sin, cos = angles.unary("SIN"), angles.unary("COS")

    def at_each_token(table: Value) -> Value:
        rows = table.cast("float32").reshape([-1, depth])
        rows = rows.raised(3) if position_ids is None else rows.take(position_ids)
        rows = rows.reshape([*rows.sizes[:2], 1, depth])
        return rows.transpose([1, 0, 2, 3]) if time_major else rows

    partners = places ^ 1 if use_neox_rotary_style else (places + depth // 2) % depth
    sines, cosines = at_each_token(sin), at_each_token(cos)
    sines = sines * floats(sines, np.sign(places - partners))

    def rotated(x: Value) -> Value:
        wide = x.cast("float32")
        return (wide * cosines + wide.take(partners.tolist(), 3) * sines).cast(x.dtype)

    if k is None and v is not None:
        raise Unsupported("a value is rotated only together with a key")
    return [rotated(x) for x in (q, k, v) if x is not None]


def _fixed(x: Value, axis: int) -> int:
    if x.dims[axis] < 0:
        raise Unsupported("the number of heads and their depth must be fixed")
    return x.dims[axis]
