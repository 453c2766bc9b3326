"""Ops that scale or rearrange the channels of an image."""

from opspec.tensorrt.converters.creation import indices
from opspec.tensorrt.converters.helpers.definition import defines
from opspec.tensorrt.converters.helpers.pixels import real, with_axis
from opspec.tensorrt.converters.helpers.value import Value
from opspec.tensorrt.converters.padding import padded
from opspec.tensorrt.converters.spatial import channels_first


@defines("affine_channel")
def affine_channel(x: Value, scale: Value, bias: Value, data_layout: str) -> Value:
    # Paddle takes the channels to be last in every other layout, even in its default one.
    shape = [-1] + [1] * (x.rank - 2 if data_layout == "NCHW" else 0)
    return (x.in_float32() * scale.in_float32().reshape(shape) + bias.in_float32().reshape(shape)).cast(
        x.dtype
    )


@defines("shuffle_channel")
def shuffle_channel(x: Value, group: int) -> Value:
    return channel_shuffle(x, group, "NCHW")


@defines("channel_shuffle")
def channel_shuffle(x: Value, groups: int, data_format: str) -> Value:
    def compute(x: Value) -> Value:
        batch, channels, *plane = x.sizes
        grouped = x.reshape([batch, groups, channels // groups, *plane])
        return grouped.transpose([0, 2, 1, 3, 4]).reshape(x.shape)

    return channels_first(x, data_format, compute)


@defines("pixel_unshuffle")
def pixel_unshuffle(x: Value, downscale_factor: int, data_format: str) -> Value:
    def compute(x: Value) -> Value:
        batch, channels, height, width = x.sizes
        rows, columns = height // downscale_factor, width // downscale_factor
        blocks = x.reshape([batch, channels, rows, downscale_factor, columns, downscale_factor])
        return blocks.transpose([0, 1, 3, 5, 2, 4]).reshape(
            [batch, channels * downscale_factor**2, rows, columns]
        )

    return channels_first(x, data_format, compute)


@defines("temporal_shift")
def temporal_shift(x: Value, seg_num: int, shift_ratio: float, data_format: str) -> Value:
    def compute(x: Value) -> Value:
        frames, channels, height, width = x.sizes
        clips = x.reshape([frames // seg_num, seg_num, channels, height * width])
        earlier, later = (padded(clips, [(step, -step), (0, 0), (0, 0)]) for step in (1, -1))
        # Paddle rounds each of the two bounds down on its own.
        first, second = ((real(x, channels) * (parts * shift_ratio)).cast("int64") for parts in (1, 2))
        channel = with_axis(indices(x, channels))
        return (channel < first).where(earlier, (channel < second).where(later, clips)).reshape(x.shape)

    return channels_first(x, data_format, compute)
