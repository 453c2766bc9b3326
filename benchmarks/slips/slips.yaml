# A model wrote these slips without seeing the specs.
# Each is one edit of a bundled converter's module, in which `new` replaces `old`.

conv-pads-in-onnx-order:
  op: pd_op.conv2d
  slip: The author read a list of four paddings in ONNX's order, with both starts and then both ends,
    where Paddle lists the two sides of each axis together.
  shows: It goes wrong for an input of [1, 3, 8, 8], a filter of [4, 3, 3, 3], a stride of 2 and padding=[0,
    1, 0, 1].
  module: convolution
  old: |2-
                layer.pre_padding, layer.post_padding = zip(*sides, strict=True)
  new: |2-
                if len(paddings) == 2 * len(strides):
                    sides = list(zip(paddings[: len(strides)], paddings[len(strides) :], strict=True))
                layer.pre_padding, layer.post_padding = zip(*sides, strict=True)

depthwise-same-pads-in-front:
  op: pd_op.depthwise_conv2d
  slip: The author took SAME_LOWER for Paddle's SAME padding, so an odd pixel of padding goes before the
    axis and not after it.
  shows: It goes wrong for an input of [1, 4, 8, 8], a filter of [4, 1, 3, 3], 4 groups, a stride of 2
    and padding="SAME".
  module: convolution
  old: |-
    trt.PaddingMode.SAME_UPPER
  new: |-
    trt.PaddingMode.SAME_LOWER

deconv-output-padding-is-zeros:
  op: pd_op.conv2d_transpose
  slip: The author took output_padding to be a border of zeros that is added after the crop, though it
    brings back values that the padding had cropped.
  shows: It goes wrong for an input of [1, 3, 5, 5], a filter of [3, 2, 3, 3], a stride of 2, padding=1
    and output_padding=1.
  module: convolution
  old: |2-
            wanted = given_sizes(output_size) or [
  new: |2-
            if any(output_padding):
                cropped = padded(whole, [(-before, -after) for before, after in sides])
                return padded(cropped, [(0, extra) for extra in output_padding])
            wanted = given_sizes(output_size) or [

adaptive-pool-as-fixed-windows:
  op: pd_op.pool2d
  slip: The author turned an adaptive mean of a static image into a plain pool with one window size and
    one stride, without checking that the sizes divide.
  shows: It goes wrong for adaptive_avg_pool2d of [1, 2, 10, 10] to an output size of 6.
  module: pooling
  old: |2-
            if adaptive:
                for axis, count
  new: |2-
            if adaptive and -1 not in x.dims[2:] and all(isinstance(n, int) for n in sizes):
                steps = [max(dim // n, 1) for dim, n in zip(x.dims[2:], sizes, strict=True)]
                window = [dim - (n - 1) * step for dim, n, step in zip(x.dims[2:], sizes, steps, strict=True)]
                if min(window) > 0:
                    return _slide(x, "AVERAGE", window, steps)
            if adaptive:
                for axis, count

max-pool-pads-with-zeros:
  op: pd_op.pool2d
  slip: Where a max pool needs its padding as a layer of its own, the author padded with zeros, which
    beat a window of negative values.
  shows: It goes wrong for max_pool2d with a kernel of 3, a stride of 2 and padding="SAME" on normal noise
    of [1, 8, -1, -1], run at 9 by 9.
  module: pooling
  old: |-
    padded(x, reach, _LOWEST)
  new: |-
    padded(x, reach)

batch-norm-guesses-layout:
  op: pd_op.batch_norm
  slip: The author told the layout from whether axis 1 is as long as the statistics, and not from data_format.
  shows: It goes wrong for an NHWC input of [2, 4, 6, 4], whose height equals its number of channels,
    with stored statistics.
  module: normalization
  old: |2-
            return _by_channel(x.cast("float32"), factor, shift).cast(x.dtype)

        return channels_first(x, data_format, compute)
  new: |2-
            return _by_channel(x.cast("float32"), factor, shift).cast(x.dtype)

        layout = "NCHW" if x.dims[1] in (-1, mean.dims[0]) else "NHWC"
        return channels_first(x, layout, compute)

layer-norm-one-axis:
  op: pd_op.layer_norm
  slip: The author took the mean and the variance along the one axis that begin_norm_axis names, and not
    along all the axes from there on.
  shows: It goes wrong for an input of [2, 3, 4, 5] with normalized_shape=[4, 5].
  module: normalization
  old: |-
    list(range(begin_norm_axis, x.rank))
  new: |-
    [begin_norm_axis]

layer-norm-squares-in-half:
  op: pd_op.layer_norm
  slip: The author computed a layer norm in the input's own dtype, so in float16 the square of a large
    activation overflows.
  shows: It goes wrong in fp16 for an input of [2, 3, 16] with a standard deviation of 300, normalised
    over its last axis.
  module: normalization
  old: |2-
        standard = _standard(x, list(range(begin_norm_axis, x.rank)), epsilon)
  new: |2-
        axes = list(range(begin_norm_axis, x.rank))
        centred = x - reduce("AVG", x, axes, True)
        standard = centred / (reduce("AVG", centred * centred, axes, True) + epsilon).unary("SQRT")

group-norm-bias-needs-scale:
  op: pd_op.group_norm
  slip: The author assumed that the scale and the bias come together, and skipped both when there is no
    scale.
  shows: It goes wrong for an input of [2, 6, 4, 4] in 3 groups, with a bias and no weight.
  module: normalization
  old: |
    groups, -1]), [2], epsilon).reshape(x.shape)
  new: |
    groups, -1]), [2], epsilon).reshape(x.shape)
            if scale is None:
                return standard.cast(x.dtype)

instance-norm-one-pass-variance:
  op: pd_op.instance_norm
  slip: The author computed the variance as the mean of the squares minus the square of the mean, which
    cancels when the mean is large beside the spread.
  shows: It goes wrong for an input of [1, 3, 8, 8] with a mean of 250 and a standard deviation of 0.3.
  module: normalization
  old: |2-
        standard = _standard(x.reshape([*x.sizes[:2], -1]), [2], epsilon).reshape(x.shape)
  new: |2-
        rows = x.cast("float32").reshape([*x.sizes[:2], -1])
        mean = reduce("AVG", rows, [2], True)
        variance = (reduce("AVG", rows * rows, [2], True) - mean * mean).binary("MAX", 0)
        standard = ((rows - mean) / (variance + epsilon).unary("SQRT")).reshape(x.shape)

softmax-negative-axis-is-last:
  op: pd_op.softmax
  slip: The author took every negative axis to mean the last one.
  shows: It goes wrong for an input of [2, 3, 4] with axis=-2.
  module: activation
  old: |-
    1 << (axis % x.rank if x.rank > 1 else 1)
  new: |-
    1 << (axis if axis >= 0 and x.rank > 1 else raised.rank - 1)

matmul-weight-reshaped-not-transposed:
  op: pd_op.matmul
  slip: To apply transpose_y to a constant matrix at build time, the author gave it the transposed shape
    without moving its data.
  shows: It goes wrong for a fed x of [2, 3, 4] and a weight of [5, 4] with transpose_y=True.
  module: linalg
  old: |2-
        rank = max(x.rank, y.rank, 2)
  new: |2-
        if transpose_y and y.rank == 2 and y.held is not None:
            y, transpose_y = y.reshape(y.dims[::-1]), False
        rank = max(x.rank, y.rank, 2)

subtract-moves-constant-right:
  op: pd_op.subtract
  slip: The author moved a constant operand to the right for all the binary ops but divide, and forgot
    that subtraction does not commute either.
  shows: It goes wrong for a weight of [4] minus a fed tensor of [3, 4].
  module: arithmetic
  old: |2-
        x, y = alike(x, y)
        return widened(x).binary(
  new: |2-
        x, y = alike(x, y)
        if x.held is not None and y.held is None and op_name != "divide":
            x, y = y, x
        return widened(x).binary(

add-vector-is-channel-bias:
  op: pd_op.add
  slip: The author took a vector that is as long as axis 1 of a 4-D tensor for a bias of the channels,
    though it broadcasts along the last axis.
  shows: It goes wrong for a tensor of [1, 4, 3, 4] plus a vector of [4].
  module: arithmetic
  old: |2-
        return widened(x).binary(_LAYERS[op_name]
  new: |2-
        if op_name == "add" and x.rank == 4 and y.rank == 1 and y.dims[0] == x.dims[1] > 0:
            y = y.reshape([-1, 1, 1])
        return widened(x).binary(_LAYERS[op_name]

scale-bias-always-after:
  op: pd_op.scale
  slip: The author ignored bias_after_scale, and always added the bias last.
  shows: It goes wrong for an input of [2, 3] with scale=2, bias=0.5 and bias_after_scale=False.
  module: scale
  old: |-
    x * factor + bias if bias_after_scale else (x + bias) * factor
  new: |-
    x * factor + bias

reshape-skipped-if-dims-match:
  op: pd_op.reshape
  slip: The author skipped a reshape whose result has the same build-time shape as its input, though two
    dynamic axes can hide a change.
  shows: It goes wrong for an input of [-1, -1, 4], run at [2, 6, 4], that is reshaped to [2 * batch,
    -1, 4].
  module: shaping
  old: |
    def reshape(x: Value, shape: Numbers) -> Value:
  new: |
    def reshape(op: Any, x: Value, shape: Numbers) -> Value:
        if list(op.result(0).shape) == x.dims:
            return x

unsqueeze-axes-in-result:
  op: pd_op.unsqueeze
  slip: The author counted every axis in the final shape, as ONNX does, where Paddle inserts them one
    after another.
  shows: It goes wrong for an input of [3, 4] with axis=[2, 0].
  module: shaping
  old: |2-
        for item in numbers(axis):
            at = wrapped(item, len(sizes) + 1)
  new: |2-
        axes = numbers(axis)
        if all(isinstance(item, int) for item in axes):
            axes = sorted(item % (x.rank + len(axes)) for item in axes)
        for item in axes:
            at = wrapped(item, len(sizes) + 1)

transpose-dynamic-axis-as-one:
  op: pd_op.transpose
  slip: The author made a transpose a reshape when it moves only axes of size 1, and found the other axes
    by a size above 1, which leaves out the dynamic ones.
  shows: It goes wrong for an input of [-1, 5, 4], run with a batch of 3, and perm=[1, 0, 2].
  module: shaping
  old: |2-
        return x.transpose([axis % x.rank for axis in perm])
  new: |2-
        order = [axis % x.rank for axis in perm]
        long = [axis for axis in order if x.dims[axis] > 1]
        if long == sorted(long):
            return x.reshape([x.size(axis) for axis in order])
        return x.transpose(order)

stack-negative-axis-off-by-one:
  op: pd_op.stack
  slip: The author wrapped a negative axis by the rank of the inputs, and not by that of the result.
  shows: It goes wrong for two tensors of [3, 4] with axis=-1.
  module: shaping
  old: |-
    axis % (x[0].rank + 1), x[0].sizes
  new: |-
    axis + x[0].rank if axis < 0 else axis, x[0].sizes

slice-negative-start-by-modulo:
  op: pd_op.slice
  slip: The author wrapped a negative start with a modulo, so one that reaches back past the beginning
    lands inside the axis and not at 0.
  shows: It goes wrong for x[:, -8:] on an input of [2, -1, 3], run with a length of 5.
  module: slicing
  old: |2-
        part = sliced(input, axes, numbers(starts), numbers(ends), [1] * len(axes))
  new: |2-
        firsts = []
        for axis, start in zip(axes, numbers(starts), strict=True):
            size = at_least(input.size(axis), 1)
            firsts.append(select(start < 0, start - start // size * size, start))
        part = sliced(input, axes, firsts, numbers(ends), [1] * len(axes))

strided-slice-count-rounds-down:
  op: pd_op.strided_slice
  slip: The author rounded the number of elements down, so the last is lost when the stride does not divide
    the span.
  shows: It goes wrong for an input of [2, 7] with axes=[1], starts=[0], ends=[7] and strides=[2].
  module: slicing
  old: |-
    count = -((first - last) // step)
  new: |-
    count = (last - first) // step

split-offsets-from-raw-sections:
  op: pd_op.split
  slip: The author worked out the size of the section given as -1, but summed the offsets from the list
    that still holds the -1.
  shows: It goes wrong for an input of [2, 9] that is split along axis 1 into [2, -1, 3].
  module: splitting
  old: |2-
        return _cut(x, at, [size + select(equal(size, -1), spare, 0) for size in sizes])
  new: |2-
        return [
            x.narrow(at, sum(sizes[:index]), size + select(equal(size, -1), spare, 0))
            for index, size in enumerate(sizes)
        ]

tile-repeats-aligned-left:
  op: pd_op.tile
  slip: The author filled up a short list of repeats with ones at its end, where Paddle puts them in front.
  shows: It goes wrong for an input of [2, 3, 4] with repeat_times=[2, 1].
  module: shaping
  old: |-
    times = [1] * (x.rank - len(times)) + times
  new: |-
    times = times + [1] * (x.rank - len(times))

embedding-padding-index-zero:
  op: pd_op.embedding
  slip: The author masked the padding row only for a padding_idx above 0, though 0 is a valid one.
  shows: It goes wrong for the ids [[0, 3, 5], [2, 0, 1]] in a table of [6, 4] whose first row is not
    zero, with padding_idx=0.
  module: indexing
  old: |2
        # PIR writes "no padding" as -1, which no index equals.
  new: |2
        if padding_idx <= 0:
            return weight.take(x)

cast-to-bool-through-int:
  op: pd_op.cast
  slip: The author cast a float to bool by way of int32, so a fraction between -1 and 1 becomes false.
  shows: It goes wrong for the float32 values [0, 0.5, -0.25, 2] cast to bool.
  module: arithmetic
  old: |2
        # An fp16 engine carries float32 as float16, and goes on doing so.
  new: |2
        if dtype == "bool" and x.is_float:
            return x.cast("int32").cast("bool")
        # An fp16 engine carries float32 as float16, and goes on doing so.

sum-casts-afterwards:
  op: pd_op.sum
  slip: The author applied the dtype argument to the total, where Paddle casts each term before it adds.
  shows: It goes wrong for the float32 values [[0.6, 0.7, 1.8], [2.5, 2.5, 0.2]] with axis=1 and dtype="int32".
  module: reduction
  old: |-
    _precisely(x.cast(dtype), lambda wide: reduce("SUM", wide, axis, keepdim))
  new: |-
    reduce("SUM", x.in_float32() if x.is_float else x.cast("int64"), axis, keepdim).cast(dtype)

mean-assumes-sorted-axes:
  op: pd_op.mean
  slip: The author reduced one axis at a time from the end of the list, which keeps the other axes' numbers
    valid only if the list is in rising order.
  shows: It goes wrong for an input of [2, 3, 4, 5] with axis=[2, 1] and keepdim=False.
  module: reduction
  old: |2-
        return _precisely(x, lambda wide: reduce(operation, wide, [] if reduce_all else axes, keepdim))
  new: |2-

        def compute(wide: Value) -> Value:
            if operation != "AVG" or reduce_all or len(axes) < 2:
                return reduce(operation, wide, [] if reduce_all else axes, keepdim)
            for at in reversed(axes):
                wide = reduce(operation, wide, [at % x.rank], keepdim)
            return wide

        return _precisely(x, compute)

nearest-rounds-half-to-even:
  op: pd_op.nearest_interp
  slip: With aligned corners the author used TensorRT's ROUND, which takes a half to the even pixel, where
    Paddle takes it up.
  shows: It goes wrong for an input of [1, 2, 3, 3] that is resized to 5 by 5 with align_corners=True.
  module: sampling
  old: |2-
                return x.take((index * step + (0.5 if align_corners else 0)).cast("int32"), axis)
  new: |2-
                return x.take((index * step).unary("ROUND" if align_corners else "FLOOR").cast("int32"), axis)

bilinear-steps-by-sizes:
  op: pd_op.bilinear_interp
  slip: The author stepped by the ratio of the two sizes even when a factor is given, which differs once
    the new size has been rounded down.
  shows: It goes wrong for an input of [1, 2, 5, 5] with scale_factor=1.5 and align_corners=False.
  module: sampling
  old: |-
    old.like(1 / scale[axis - 2]) if scale else old / new
  new: |-
    old / new

pad3d-height-and-width-swapped:
  op: pd_op.pad3d
  slip: The author read the first four paddings as top, bottom, left and right, where Paddle lists left
    and right first.
  shows: It goes wrong for an input of [1, 2, 3, 4, 5] with the paddings [1, 1, 2, 2, 0, 0] in reflect
    mode.
  module: padding
  old: |-
    for at in (4, 2, 0)]
  new: |-
    for at in (4, 0, 2)]

hardsigmoid-fixed-slope:
  op: pd_op.hardsigmoid
  slip: The author copied the constants from hardswish, and did not read the slope and the offset.
  shows: It goes wrong for an input of [2, 8] with slope=0.2 and offset=0.5.
  module: activation
  old: |-
    activate(x, "HARD_SIGMOID", slope, offset)
  new: |-
    activate(x, "HARD_SIGMOID", 1 / 6, 0.5)

dropout-is-always-identity:
  op: pd_op.dropout
  slip: The author took dropout to do nothing in inference, and missed the mode that scales by 1 - p there.
  shows: It goes wrong for an input of [2, 8] with p=0.3, training=False and mode="downscale_in_infer".
  module: normalization
  old: |-
    return x if mode == "upscale_in_train" else x * (1 - p.reshape([])).cast(x.dtype)
  new: |-
    return x

floor-divide-truncates:
  op: pd_op.floor_divide
  slip: The author used plain division for integers, which rounds towards zero and not down.
  shows: It goes wrong for the int64 values [7, -7, 9, -1] divided by [2, 2, -4, 3].
  module: arithmetic
  old: |-
    (widened(x) // widened(y)).cast(x.dtype)
  new: |-
    (widened(x) / widened(y)).cast(x.dtype)

pixel-shuffle-depth-first:
  op: pd_op.pixel_shuffle
  slip: The author unpacked the channels in the default order of ONNX's DepthToSpace, with the block's
    position before the channel.
  shows: It goes wrong for an input of [1, 12, 3, 3] with upscale_factor=2, which gives three channels
    and not one.
  module: sampling
  old: |-
    [batch, channels, upscale_factor, upscale_factor, height, width])
            return blocks.transpose([0, 1, 4, 2, 5, 3])
  new: |-
    [batch, upscale_factor, upscale_factor, channels, height, width])
            return blocks.transpose([0, 3, 4, 1, 5, 2])

roi-align-widens-small-boxes:
  op: pd_op.roi_align
  slip: The author made every box at least one pixel wide and high, which Paddle does only when aligned
    is false.
  shows: It goes wrong for a map of [1, 2, 8, 8] and the box [8, 8, 10, 11], with spatial_scale=0.25,
    an output size of 2, sampling_ratio=2 and aligned=True.
  module: regions
  old: |-
    (sides if aligned else sides.binary("MAX", 1))
  new: |-
    sides.binary("MAX", 1)

yolo-image-size-as-width-height:
  op: pd_op.yolo_box
  slip: The author read img_size as the width and then the height, where Paddle gives the height first.
  shows: It goes wrong for a head of [1, 14, 4, 4] with two anchors and two classes, and an img_size of
    [[96, 160]].
  module: yolo
  old: |-
    img_size.take([1, 0], 1).cast(
  new: |-
    img_size.cast(

rnn-states-run-past-the-end:
  op: pd_op.rnn
  slip: The author zeroed the outputs past the end of each sequence, but let the states run on through
    the padding.
  shows: It goes wrong for a bidirectional LSTM of 4 hidden units on an input of [2, 5, 3] with sequence_length=[5,
    2].
  module: recurrent
  old: |2-
        running = None if live is None else loop.each(live, reverse=reverse)
        for state, new in zip(states, following, strict=True):
            loop.update(state, new if running is None else running.where(new, state))
  new: |2-
        for state, new in zip(states, following, strict=True):
            loop.update(state, new)

prior-box-ratios-kept-between-calls:
  op: pd_op.prior_box
  slip: The author gathered the aspect ratios in a list that is a default argument, so each op also gets
    those of the ops converted before it.
  shows: It goes wrong for two ops on maps of [1, 2, 4, 4] and [1, 2, 2, 2] with min_sizes=[8], of which
    one has aspect_ratios=[2] and the other [3].
  module: anchors
  old: |
    def _ratios(given: list[float], flip: bool) -> list[float]:
        ratios = [1.0]
  new: |
    def _ratios(given: list[float], flip: bool, ratios: list[float] = [1.0]) -> list[float]:

arange-count-assumes-rising:
  op: pd_op.arange
  slip: For bounds that are known only at run time, the author rounded the count up by adding step - 1,
    which holds only for a positive whole step.
  shows: It goes wrong for arange(n, 0, -1) in int64, where n is the size of a dynamic axis and is 5.
  module: creation
  old: |-
    (-((start - end) // step)).binary("MAX", 0)
  new: |-
    ((end - start + step - 1) // step).binary("MAX", 0)

equal-compares-as-floats:
  op: pd_op.equal
  slip: The author cast both sides of equal to float32 to serve every dtype in one way, so large integers
    that are close compare as equal.
  shows: It goes wrong for the int64 values [20000001, 5, 7] and [20000000, 5, 8].
  module: logic
  old: |-
    "equal": Value.equals,
  new: |-
    "equal": lambda x, y: x.cast("float32").equals(y.cast("float32")),
