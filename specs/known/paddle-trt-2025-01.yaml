# yaml-language-server: $schema=schema.json
# The TensorRT converters in Paddle's development branch of January 2025, which was never released.
# The teller rules follow the marker of that same source.
version: 1
target: paddle-trt
release: "3.0.0.dev202501"

teller:
  - id: marker-arg-reduction-axis-0-or-none
    kind: not_supported
    reason: The marker declines no axis and axis 0, though the converter takes the latter.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: ArgmaxOpPattern, ArgminOpPattern"
    ops:
      - {families: [arg_reduction], when: "axis in [None, 0]"}

  - id: marker-arg-reduction-fed-axis
    kind: not_supported
    reason: The marker declines a fed axis.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: ArgmaxOpPattern, ArgminOpPattern"
    ops:
      - {families: [arg_reduction], when: form.axis == 'feed'}

  - id: marker-arg-reduction-integers
    kind: not_supported
    reason: The marker admits only floats, though the converter takes integers too.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: ArgmaxOpPattern, ArgminOpPattern"
    ops:
      - {families: [arg_reduction], when: x.dtype != 'float32'}

  - id: marker-argsort-long-axis
    kind: not_supported
    reason: The marker declines an axis longer than 3840.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: ArgsortOpPattern"
    ops:
      - {families: [sorting], when: size > 3840}

  - id: marker-binary-ops-no-bool
    kind: not_supported
    reason: The marker declines bool.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: ElementwiseCommonOpPattern, GreaterEqualOpPattern, GreaterThanOpPattern, LessThanOpPattern"
    ops:
      - families: [no_bool_in_paddle_trt]
        specs: [divide, greater_equal, greater_than, less_equal, less_than, multiply]
        when: x.dtype == 'bool'

  - id: marker-bitwise-not-8-bit
    kind: not_supported
    reason: The marker declines 8-bit integers.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: BitwiseNotOpPattern"
    ops:
      - {specs: [bitwise_not], when: "'int8' in x.dtype"}

  - id: marker-clip-0d
    kind: not_implemented
    reason: The marker declines a 0-D input, though the converter can take one.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: ClipPattern"
    ops:
      - {specs: [clip], when: x.rank == 0}

  - id: marker-conv2d-transpose-dilation
    kind: not_supported
    reason: The marker declines a dilation, though TensorRT can dilate where it does not stride.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: Conv2dTransposeOpPattern, DepthwiseConv2dTransposeOpPattern"
    ops:
      - {specs: [conv2d_transpose], when: "dilation != [1, 1]"}

  - id: marker-cumsum-fed-axis
    kind: not_supported
    reason: The marker admits only a constant axis.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: CumsumOpPattern"
    ops:
      - {specs: [cumsum], when: form.axis == 'feed'}

  - id: marker-elementwise-pow-int32
    kind: not_supported
    reason: The marker declines int32, which the TensorRT-RTX builder takes.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: ElementwiseCommonOpPattern"
    ops:
      - {specs: [elementwise_pow], when: x.dtype == 'int32'}

  - id: marker-full-with-tensor-dtypes
    kind: not_supported
    reason: The marker admits only int32, int64 and float32.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: FullWithTensorPattern"
    ops:
      - {specs: [full_with_tensor], when: "dtype in ['bool', 'float64']"}

  - id: marker-grid-sample-volume
    kind: not_implemented
    reason: The marker declines a volume, though the converter can take one.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: GridSampleOpPattern"
    ops:
      - {specs: [grid_sample], when: x.rank != 4}

  - id: marker-group-norm-channels-last
    kind: not_implemented
    reason: The marker declines a channels-last layout.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: GroupNormOpPattern"
    ops:
      - {specs: [group_norm], when: channels_last}

  - id: marker-instance-norm-rank-and-affine
    kind: not_implemented
    reason: The marker wants rank 4, a weight and a bias.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: InstanceNormOpPattern"
    ops:
      - {specs: [instance_norm], when: x.rank != 4 or not affine}

  - id: marker-interp-fed-factor
    kind: not_implemented
    reason: The marker declines a fed factor.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: BilinearInterpV2Pattern, NearestInterV2Pattern"
    ops:
      - {families: [interpolation], when: fed_factor}

  - id: marker-logical-and-bitwise-only-bool
    kind: not_supported
    reason: The marker admits only bool.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: LogicalCommonOpPattern, BitwiseCommonOpPattern"
    ops:
      - {families: [only_bool_in_paddle_trt], specs: [bitwise_and, bitwise_or, logical_and, logical_or, logical_xor], when: x.dtype != 'bool'}

  - id: marker-logical-reduction-only-bool
    kind: not_supported
    reason: The marker admits only bool, though the converter takes numbers too.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: ReduceCommonOpPattern"
    ops:
      - {families: [logical_reduction], when: x.dtype != 'bool'}

  - id: marker-nearest-interp-fed-size
    kind: not_implemented
    reason: The marker declines a size fed whole.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: NearestInterV2Pattern"
    ops:
      - {specs: [nearest_interp], when: "form.size == 'feed' or size == []"}

  - id: marker-pool2d-channels-last
    kind: not_implemented
    reason: The marker declines a channels-last layout.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: Pool2dOpPattern"
    ops:
      - {families: [pool2d], when: data_format == 'NHWC'}

  - id: marker-pool2d-fed-size
    kind: not_implemented
    reason: The marker declines a fed size.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: Pool2dOpPattern"
    ops:
      - {specs: [adaptive_avg_pool2d], when: form.output_size != 'literal'}

  - id: marker-pool2d-four-paddings
    kind: not_implemented
    reason: The marker declines a padding for each side, even where no window reaches it.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: Pool2dOpPattern"
    ops:
      - {families: [sliding_pool], when: is_list(padding) and len(padding) == 4}

  - id: marker-pool2d-kernel-larger-than-input
    kind: not_implemented
    reason: The marker declines a kernel larger than the input, though padding with zeros may do no harm.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: Pool2dOpPattern"
    ops:
      - {families: [sliding_pool], when: overhangs}

  - id: marker-reduction-no-bool
    kind: not_supported
    reason: The marker admits only floats and integers.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: ReduceCommonOpPattern"
    ops:
      - {specs: [mean, sum], when: x.dtype == 'bool'}

  - id: marker-set-value-one-constant-axis
    kind: not_implemented
    reason: The marker wants one axis, constant bounds and float values, and of set_value only one value.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: CheckSetValue, SetValueOpMatchAndRewrite"
    ops:
      - {families: [slice_assignment], when: len(axes) > 1 or form.starts != 'literal' or 'float' not in x.dtype}
      - {specs: [set_value], when: prod(shape) > 1}

  - id: marker-split-dynamic-axis
    kind: not_implemented
    reason: The marker declines sections along a dynamic axis, though the converter takes some.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: SplitOpPattern"
    ops:
      - {specs: [split], when: "form.axis != 'feed' and x.dynamic[axis] and not is_int(num_or_sections)"}

  - id: marker-squeeze-no-axis
    kind: not_implemented
    reason: With no axis, the marker wants a static shape that holds a 1.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: SqueezeOpPattern"
    ops:
      - {specs: [squeeze], when: form.axis != 'feed' and not axes and (any(x.dynamic) or 1 not in x.shape)}

  - id: marker-stack-axis-bound
    kind: not_implemented
    reason: The marker bounds the axis by the number of tensors, not by their rank; the converter works.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: StackOpPattern"
    ops:
      - {specs: [stack], when: not -len(x) - 1 <= (axis or 0) <= len(x)}

  - id: marker-strided-slice-fed-bounds
    kind: not_implemented
    reason: The marker wants constant starts, ends and strides.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: StridedSliceOpPattern"
    ops:
      - {specs: [strided_slice], when: fed}

  - id: marker-topk-fed-k
    kind: not_supported
    reason: The marker admits only a constant k.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: TopkOpPattern"
    ops:
      - {specs: [topk], when: form.k == 'feed'}

  - id: marker-topk-unsorted
    kind: not_supported
    reason: The marker declines unsorted results, though the converter gives them.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: TopkOpPattern"
    ops:
      - {specs: [topk], when: not sorted}

  - id: marker-transpose-negative-axis
    kind: not_implemented
    reason: The marker declines a negative axis.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: TransposeOpPattern"
    ops:
      - {specs: [transpose], when: "any([k < 0 for k in perm])"}

  - id: marker-unsqueeze-several-dynamic-axes
    kind: not_implemented
    reason: The marker declines more than one dynamic axis, though the converter can do it.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: UnsqueezeOpPattern"
    ops:
      - {specs: [unsqueeze], when: sum(x.dynamic) > 1}

  - id: max-pool2d-with-index-no-converter
    kind: not_implemented
    reason: Paddle has no TensorRT converter for the op with a mask.
    source: python/paddle/tensorrt/impls
    ops:
      - {specs: [max_pool2d], when: return_mask}

  - id: no-converter
    kind: not_implemented
    reason: Paddle has no TensorRT converter for it.
    source: python/paddle/tensorrt/impls
    ops:
      - families: [not_in_paddle_trt, row_scatter]
        specs: [adaptive_max_pool2d, bitwise_xor, cumprod, cumprod_directed, empty, gaussian, gaussian_mean, hardtanh,
          log_softmax, logsumexp, logsumexp_reduce_all, pixel_shuffle, prod, prod_reduce_all, scatter_nd_add, softsign, square]
      - specs: [adaptive_max_pool3d, add_n, bicubic_interp, broadcast_tensors, channel_shuffle, diag, distribute_fpn_proposals,
          generate_proposals, if_else, index_sample, linear_v2, linspace, masked_fill, masked_select, mean_all, pixel_unshuffle, prior_box,
          repeat_interleave, rnn, swiglu, tril, triu, uniform, uniform_bounds, while_loop, while_one_start]
      - {specs: [einsum_between_activations, proposals_share_variances]}
      - {specs: [ceil, exp, floor, multiply, reciprocal, relu, reshape, rsqrt, sigmoid, subtract, tanh], when: case.in_place}
      - specs: [amax, amin, atan2, dot, expm1, fmax, fmin, hardshrink, isfinite, isinf, log10, log1p, log2, mv, softshrink, trunc,
          unstack]
      - {specs: [dequantize_linear, quantize_linear, flash_attn, rms_norm, rotary_embedding, im2sequence, kthvalue, sequence_mask]}
      - {specs: [fake_quantize]}
      - {families: [sequences]}

skip:
  - id: adaptive-pool-dynamic-needs-plugin
    kind: not_supported
    reason: It raises over a dynamic height or width.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {specs: [adaptive_avg_pool2d], when: "not fixed and output_size != [1, 1]"}

  - id: adaptive-pool-uniform-windows
    kind: crash
    reason: It gives all windows one size and stride, which is wrong where Paddle's differ and raises where the output is larger than the input.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {specs: [adaptive_avg_pool2d], when: fixed and grows}
      - {specs: [adaptive_avg_pool2d], when: fixed and ragged, kind: wrong_result}

  - id: add-bool-admitted
    kind: not_implemented
    reason: The marker admits bool, which TensorRT cannot add.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: DEFINE_GENERAL_PATTERN(Add)"
    ops:
      - {specs: [add], when: x.dtype == 'bool'}

  - id: arange-bounds-not-cast
    kind: wrong_result
    reason: The bounds are not cast to the result's dtype, so the steps are counted in floats and the result stays float.
    source: "python/paddle/tensorrt/impls/creation.py: arange_converter"
    ops:
      - {specs: [arange], when: uncast and 'feed' not in forms}
      - {specs: [arange], when: integral and 'feed' not in forms}

  - id: arange-fed-float-decides-shape
    kind: not_supported
    reason: Of an engine's inputs, only integers can decide a shape.
    source: "python/paddle/tensorrt/impls/creation.py: arange_converter"
    ops:
      - {specs: [arange], when: fed_float}

  - id: arange-steps-rounded-down
    kind: wrong_result
    reason: The number of steps is rounded down, not up.
    source: "python/paddle/tensorrt/impls/creation.py: arange_converter"
    ops:
      - {specs: [arange], when: "steps > 0 and (steps % 1 > 0 or case.mode == 'dynamic' and step not in [None, 1])"}

  - id: arg-reduction-fed-axis
    kind: wrong_result
    reason: For a fed axis, which the marker keeps out, the converter searches the last.
    source: "python/paddle/tensorrt/impls/search.py: argmax_converter, argmin_converter"
    ops:
      - {families: [arg_reduction], when: "form.axis == 'feed' and axis % max(x.rank, 1) < x.rank - 1"}

  - id: arg-reduction-flatten-ignored
    kind: wrong_result
    reason: With no axis, which the marker keeps out, the converter searches axis 0.
    source: "python/paddle/tensorrt/impls/search.py: argmax_converter, argmin_converter"
    ops:
      - {families: [arg_reduction], when: "axis is None and prod(x.shape[1:]) > 1"}

  - id: arg-reduction-rank-below-2
    kind: not_implemented
    reason: The TopK layer needs two axes, and the converter adds none.
    source: "python/paddle/tensorrt/impls/search.py: argmax_converter, argmin_converter"
    ops:
      - {families: [arg_reduction], when: x.rank < 2}

  - id: argmin-reshape-several-dynamic-axes
    kind: not_implemented
    reason: The axis is dropped by a reshape with a -1 for each dynamic size, and TensorRT allows one.
    source: "python/paddle/tensorrt/impls/search.py: argmin_converter"
    ops:
      - {specs: [argmin], when: "x.rank > 2 and not keepdim and sum(x.dynamic) - x.dynamic[axis or 0] > 1"}

  - id: assign-value-bool-raises
    kind: crash
    reason: The marker admits bool, and the converter raises on it.
    source: "python/paddle/tensorrt/impls/creation.py: assign_value_converter"
    ops:
      - {specs: [assign_value], when: dtype == 'bool'}
      - {specs: [assign_value_plain], when: dtype == 'bool'}

  - id: assign-value-float64-not-narrowed
    kind: crash
    reason: The converter gives TensorRT float64 data.
    source: "python/paddle/tensorrt/impls/creation.py: assign_value_converter"
    ops:
      - {specs: [assign_value], when: dtype == 'float64'}
      - {specs: [assign_value_plain], when: dtype == 'float64'}

  - id: assign-value-int64-narrowed
    kind: wrong_result
    reason: The converter narrows int64 to int32.
    source: "python/paddle/tensorrt/impls/creation.py: assign_value_converter"
    ops:
      - {specs: [assign_value], when: "x == [2**40 + 1]"}
      - {specs: [assign_value_plain], when: dtype == 'int64' and 0 not in shape}

  - id: avg-pool2d-added-zeros-counted
    kind: wrong_result
    reason: Past the marker, it counts the zeros that it adds to a small input.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {specs: [avg_pool2d], when: overhangs}

  - id: avg-pool2d-same-padding-counted
    kind: wrong_result
    reason: It counts the padding after an axis, where Paddle counts as much as lies before it; no window may reach it.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {specs: [avg_pool2d], when: not exclusive and padding == 'SAME'}

  - id: avg-pool2d-vacant-window
    kind: not_supported
    reason: TensorRT refuses to average a window that holds nothing of the input.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {specs: [avg_pool2d], when: vacant and exclusive}

  - id: batch-norm-batch-statistics-ignored
    kind: wrong_result
    reason: It uses the running statistics where Paddle uses the batch's.
    source: "python/paddle/tensorrt/impls/norm.py: batch_norm_converter"
    ops:
      - {specs: [batch_norm, batch_norm_relu], when: use_global_stats == False}
      - {specs: [batch_norm_plain], when: not use_global_stats and (not is_test or trainable_statistics)}

  - id: batch-norm-dynamic-channels
    kind: crash
    reason: The marker admits a batch norm whose channels are declared dynamic, as after a reshape or a resize to a fed size, and the converter raises.
    source: "python/paddle/tensorrt/impls/norm.py: batch_norm_converter"
    ops:
      - {specs: [reshape_batch_norm]}

  - id: batch-norm-fed-parameters
    kind: crash
    reason: It raises on a fed mean, weight or bias.
    source: "python/paddle/tensorrt/impls/norm.py: batch_norm_converter"
    ops:
      - {specs: [batch_norm], when: "'feed' in (form.running_mean, form.weight, form.bias)"}
      - {specs: [batch_norm_plain], when: "'feed' in (form.mean, form.weight, form.bias)"}
      - {families: [fused_conv_norm], when: form.mean == 'feed'}

  - id: batch-norm-layout-ignored
    kind: wrong_result
    reason: It ignores the layout and takes axis 1 for the channels, so a channels-last input fails or is scaled along the wrong axis.
    source: "python/paddle/tensorrt/impls/norm.py: batch_norm_converter"
    ops:
      - {specs: [batch_norm, batch_norm_plain], when: "channels_last and x.shape[1] == channels"}
      - {specs: [batch_norm, batch_norm_plain], when: "channels_last and (x.shape[1] != channels or x.dynamic[1])", kind: not_implemented}
      - {specs: [batch_norm_relu], when: "data_format == 'NHWC' and x.rank == 4 and x.shape[1] == filters"}
      - {specs: [batch_norm_relu], when: "data_format == 'NHWC' and x.rank == 4 and (x.shape[1] != filters or x.dynamic[1])", kind: not_implemented}
      - {families: [fused_conv_norm], when: norm_format != data_format}

  - id: batch-norm-needs-weight-and-bias
    kind: crash
    reason: It raises without a weight or a bias.
    source: "python/paddle/tensorrt/impls/norm.py: batch_norm_converter"
    ops:
      - {specs: [batch_norm], when: not affine}
      - {specs: [batch_norm_plain], when: weight is None or bias is None}

  - id: batch-norm-rank-3-two-dynamic-axes
    kind: crash
    reason: At rank 3 it raises on two dynamic axes.
    source: "python/paddle/tensorrt/impls/norm.py: batch_norm_converter"
    ops:
      - {specs: [batch_norm], when: x.rank == 3 and sum(x.dynamic) > 1}
      - {specs: [batch_norm_plain], when: x.rank == 3 and sum(x.dynamic) > 1}

  - id: batch-norm-rank-5-wrong-axis
    kind: not_implemented
    reason: At rank 5 it scales axis 2. TensorRT refuses the weights, unless that axis is as long as the channels.
    source: "python/paddle/tensorrt/impls/norm.py: batch_norm_converter"
    ops:
      - {specs: [batch_norm], when: x.rank == 5}
      - {specs: [batch_norm], when: "x.rank == 5 and x.shape[2] == channels", kind: wrong_result}
      - {specs: [batch_norm_plain], when: x.rank == 5}

  - id: bilinear-interp-size-1-takes-centre
    kind: wrong_result
    reason: For a size of 1 it takes the centre, and Paddle the first pixel.
    source: "python/paddle/tensorrt/impls/common.py: bilinear_interp_converter"
    ops:
      - {specs: [bilinear_interp], when: size is not None and 1 in size and not align_corners and align_mode == 0}

  - id: bilinear-interp-size-over-dynamic-axis
    kind: not_implemented
    reason: Over a dynamic axis it leaves the factor at -1, which TensorRT refuses.
    source: "python/paddle/tensorrt/impls/common.py: bilinear_interp_converter"
    ops:
      - {specs: [bilinear_interp], when: form.size == 'literal' and case.mode == 'dynamic'}

  - id: bilinear-interp-steps-by-size-ratio
    kind: wrong_result
    reason: It leaves the steps to TensorRT's resize layer, which takes the ratio of the sizes and not the factor.
    source: "python/paddle/tensorrt/impls/common.py: bilinear_interp_converter"
    ops:
      - {specs: [bilinear_interp], when: form.scale_factor == 'literal' and rounded and not align_corners}

  - id: cast-to-uint8-raises
    kind: crash
    reason: The marker admits a cast to uint8, on which the converter raises.
    source: "python/paddle/tensorrt/impls/manipulation.py: cast_converter"
    ops:
      - {specs: [cast], when: dtype == 'uint8'}
      - {specs: [cast_through_uint8]}

  - id: clip-default-bound-overflows-int32
    kind: crash
    reason: The default bound of int64 overflows the int32 constant that it is put in.
    source: "python/paddle/tensorrt/impls/math.py: clip_converter"
    ops:
      - {specs: [clip], when: "x.dtype == 'int64' and gives_integers and None in [min, max]"}

  - id: concat-fed-axis
    kind: crash
    reason: The converter takes the axis for a constant, and raises.
    source: "python/paddle/tensorrt/impls/manipulation.py: concat_converter"
    ops:
      - {specs: [concat], when: "form.axis in ['feed', 'items']"}

  - id: conv2d-dequantised-filter
    kind: crash
    reason: The converter of conv2d takes only a stored filter, and here dequantize_linear computes it.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv2d"
    ops:
      - {specs: [quantised_conv]}

  - id: conv2d-fed-filter
    kind: crash
    reason: It passes a fed filter where TensorRT wants weights.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv2d"
    ops:
      - {families: [convolution], when: form.weight == 'feed'}

  - id: conv2d-layout-ignored
    kind: not_implemented
    reason: It takes axis 1 of a channels-last image for the channels, and fails where that does not fit the filter.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv2d"
    ops:
      - {families: [convolution, fused_conv], when: data_format == 'NHWC'}
      - {families: [fused_conv], when: "data_format == 'NHWC' and x.shape[1] == 4", kind: wrong_result}

  - id: conv2d-transpose-output-padding-raises
    kind: crash
    reason: It raises on more output padding than there is padding.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv2d"
    ops:
      - {specs: [conv2d_transpose], when: "extra[0] > after[0] or extra[1] > after[1]"}

  - id: conv2d-transpose-output-size-ignored
    kind: wrong_result
    reason: It ignores output_size.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv2d"
    ops:
      - {specs: [conv2d_transpose], when: "output_size is not None and stride != [1, 1]"}

  - id: conv2d-transpose-same-padding-size
    kind: wrong_result
    reason: With SAME padding it gives the input's size times the stride, which Paddle does not.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv2d"
    ops:
      - {specs: [conv2d_transpose], when: unscaled}

  - id: cumsum-exclusive-and-reverse-ignored
    kind: wrong_result
    reason: The converter ignores `exclusive` and `reverse`.
    source: "python/paddle/tensorrt/impls/math.py: cumsum_converter"
    ops:
      - {specs: [cumsum_directed], when: "exclusive or reverse and x.shape[axis] > 1"}

  - id: cumsum-flatten-ignored
    kind: wrong_result
    reason: The converter ignores `flatten`, and sums along the last axis.
    source: "python/paddle/tensorrt/impls/math.py: cumsum_converter"
    ops:
      - {specs: [cumsum], when: axis is None and x.rank > 1}

  - id: cumsum-starts-from-product-with-zero
    kind: wrong_result
    reason: It makes its first sum by multiplying the first element by 0, so an infinity there turns the whole row into NaN.
    source: "python/paddle/tensorrt/impls/math.py: cumsum_converter"
    ops:
      - {specs: [cumsum, cumsum_directed], when: case.data == 'infinite'}

  - id: dequantize-stays-in-paddle
    kind: wrong_result
    reason: dequantize_linear has no converter. It stays in Paddle, which runs it with the kernel of quantize_linear.
    source: "paddle/phi/ops/yaml/inconsistent/static_ops.yaml: dequantize_linear"
    blame: paddle
    ops:
      - {specs: [quantised_matmul]}

  - id: detection-ops-need-plugins
    kind: not_supported
    reason: Its converter needs a plugin, and TensorRT-RTX has none.
    source: "python/paddle/tensorrt/impls/others.py: multiclass_nms3_converter, anchor_generator_converter; python/paddle/tensorrt/impls/ops.py: roi_align_converter, YoloBoxOpConverter, deformable_conv_converter"
    ops:
      - {specs: [multiclass_nms3, multiclass_nms3_by_rois]}

  - id: dropout-fed-probability
    kind: crash
    reason: It raises on a fed probability.
    source: "python/paddle/tensorrt/impls/common.py: dropout_converter"
    ops:
      - {specs: [dropout], when: form.p == 'feed'}

  - id: empty-input-refused
    kind: not_supported
    reason: The engine op refuses any input that has no elements.
    source: "paddle/fluid/framework/new_executor/instruction/tensorrt_engine_instruction.cc: TensorRTEngineInstruction::BindInputTensor"
    ops:
      - families: [any_tensor, binary, matrix_product, unary_float]
        specs: [cast, embedding, scale, split, where]
        when: 0 in x.shape
      - {families: [movement], when: empty}
      - {specs: [unbind], when: 0 in input.shape}
      - {specs: [expand_as], when: 0 in y.shape and not empty}

  - id: empty-list-constant-refused
    kind: crash
    reason: The helper that makes a constant of a list gives TensorRT data even for an empty list, which it refuses.
    source: "python/paddle/tensorrt/converter_utils.py: add_1D_constant_layer"
    ops:
      - {specs: [squeeze], when: "x.shape in [[], [1]]"}
      - {specs: [tile], when: "repeat_times == []"}

  - id: empty-parameter-refused
    kind: crash
    reason: The driver hands TensorRT a parameter with no elements in a form that it refuses.
    source: "python/paddle/tensorrt/util.py: weight_to_tensor"
    ops:
      - {families: [indexed], when: 0 in index.shape and form.index == 'parameter'}

  - id: expand-new-axis-of-0-becomes-1
    kind: wrong_result
    reason: The size is the larger of the old and the new, so a new axis of 0 becomes 1.
    source: "python/paddle/tensorrt/converter_utils.py: trt_expand"
    ops:
      - {specs: [expand], when: "len(shape) > x.rank and shape[0] == 0"}

  - id: floor-integers-not-cast
    kind: not_implemented
    reason: It hands integers to TensorRT's floor, which takes only floats.
    source: "python/paddle/tensorrt/impls/ops.py: sqrt_converter"
    ops:
      - {specs: [floor], when: "'int' in x.dtype"}

  - id: floored-division-rounded-quotient
    kind: wrong_result
    reason: It floors the rounded quotient, so that 0.1 goes into 1 ten times, and a remainder can come out as NaN.
    source: "python/paddle/tensorrt/impls/math.py: floor_divide_converter, remainder_converter"
    ops:
      - {families: [floored_division], when: x.dtype == 'float32' and extreme}
      - {specs: [remainder], when: case.data == 'large'}

  - id: full-empty-constant
    kind: crash
    reason: The converter gives TensorRT data for a constant with no elements, which it refuses.
    source: "python/paddle/tensorrt/impls/creation.py: full_converter"
    ops:
      - {specs: [full], when: 0 in shape}
      - {specs: [assign_value_plain], when: 0 in shape}

  - id: full-like-bool-as-int32
    kind: wrong_dtype
    reason: The converter gives int32 for bool.
    source: "python/paddle/tensorrt/impls/creation.py: full_like_converter"
    ops:
      - {specs: [full_like], when: result == 'bool'}

  - id: full-like-fed-value-not-cast
    kind: not_implemented
    reason: A fed value is used before it is cast to the result's dtype.
    source: "python/paddle/tensorrt/impls/creation.py: full_like_converter"
    ops:
      - {specs: [full_like], when: form.fill_value == 'feed' and is_int(fill_value) == (result == 'float32')}

  - id: full-with-tensor-empty-shape
    kind: crash
    reason: The converter raises on an empty shape.
    source: "python/paddle/tensorrt/impls/creation.py: full_with_tensor_converter"
    ops:
      - {specs: [full_with_tensor], when: "shape == []"}

  - id: gather-negative-index-dynamic-axis
    kind: wrong_result
    reason: A negative index is handed on, which TensorRT leaves undefined for a dynamic axis.
    source: "python/paddle/tensorrt/impls/manipulation.py: gather_nd_converter; python/paddle/tensorrt/impls/search.py: index_select_converter"
    ops:
      - {families: [indexed], when: "negative and any([x.dynamic[k] for k in along])"}

  - id: index-select-negative-axis
    kind: not_implemented
    reason: A negative axis is handed on, and the engine does not build.
    source: "python/paddle/tensorrt/impls/search.py: index_select_converter"
    ops:
      - {specs: [index_select], when: (axis or 0) < 0}

  - id: input-0d-made-vector
    kind: wrong_result
    reason: The driver makes a 0-D input a vector of one element, and the added axis shows in the result.
    source: "python/paddle/tensorrt/converter.py: PaddleToTensorRTConverter.convert_subgraph_to_trt; python/paddle/tensorrt/util.py: zero_dims_to_one_dims"
    ops:
      - {specs: [shape, shape_int32], when: x.rank == 0}
      - {specs: [one_hot], when: x.rank == 0 and num_classes > 1, kind: wrong_shape}

  - id: input-dtype-not-mapped
    kind: crash
    reason: The driver has no TensorRT type for a float64 or uint8 input, and raises.
    source: "python/paddle/tensorrt/util.py: map_dtype"
    ops:
      - {specs: [cast], when: "x.dtype in ['float64', 'uint8']"}
      - families: [also_float64, binary_numeric, matrix_product, unary_float]
        specs: [logsigmoid, scale, split, where]
        when: x.dtype == 'float64'
      - {families: [movement], when: element == 'float64', kind: not_supported}
      - {specs: [share_data], when: x.dtype == 'float64'}

  - id: instance-norm-needs-plugin
    kind: not_supported
    reason: Its converter needs a plugin, and TensorRT-RTX has none.
    source: "python/paddle/tensorrt/impls/norm.py: instance_norm_converter"
    ops:
      - {specs: [instance_norm]}

  - id: int64-narrowed-to-int32
    kind: wrong_result
    reason: The driver carries int64 as int32, so larger values lose their upper bits.
    source: "python/paddle/tensorrt/util.py: map_dtype; paddle/fluid/framework/new_executor/instruction/tensorrt_engine_instruction.cc: TensorRTEngineInstruction::BindInputTensor"
    ops:
      - {specs: [bitwise_not], when: x.dtype == 'int64'}
      - {specs: [cast], when: large and dtype != 'int32'}
      - {families: [movement], when: element == 'int64' and huge}
      - {families: [large_integers, unary_numeric], specs: [scale], when: x.dtype == 'int64' and large}
      - {families: [binary_numeric], when: x.dtype == 'int64' and extreme}

  - id: int64-weight-not-narrowed
    kind: crash
    options: tensorrt == '8.6'
    reason: The driver gives TensorRT an int64 weight as it is, and 8.6 has no such weights.
    source: "python/paddle/tensorrt/converter.py: convert_subgraph_to_trt"
    ops:
      - {families: [binary_numeric], when: x.dtype == 'int64' and weighted}
      - {families: [legacy_elementwise], specs: [where], when: x.dtype == 'int64' and form.y == 'parameter'}
      - {specs: [concat, stack], when: "x[0].dtype == 'int64' and len(x) > 1"}
      - {specs: [gather_nd, index_select], when: index.dtype == 'int64' and form.index == 'parameter'}
      - {specs: [assign, assign_out], when: x.dtype == 'int64' and form.x == 'parameter'}

  - id: integer-output-taken-for-shape
    kind: crash
    reason: The driver takes an integer output for a shape if it has one dynamic axis at the most, and the other sizes make 8 elements or fewer. It then raises if the warm-up saw none, more than 8, or floats.
    source: "python/paddle/tensorrt/util.py: is_shape_tensor"
    ops:
      - {specs: [arange], when: integral and 'feed' in forms and not 0 < ceil(steps) <= 8}
      - {specs: [exp, log], when: "'int' in x.dtype and prod([1 if moves else n for n, moves in zip(x.shape, x.dynamic)]) <= 8"}
      - {specs: [gather_nd, strided_slice], when: "'int' in x.dtype and any(x.dynamic)"}
      - {specs: [slice], when: "'int' in x.dtype and (any(x.dynamic) or 'feed' in [form.starts, form.ends] or form.starts == 'items')"}
      - {specs: [split], when: "'int' in x.dtype and (any(x.dynamic) or form.axis == 'feed')"}
      - {specs: [expand, reshape], when: "'int' in x.dtype and form.shape in ['feed', 'items']"}
      - {specs: [tile], when: "'int' in x.dtype and form.repeat_times in ['feed', 'items']"}
      - families: [legacy_elementwise]
        specs: [add, argsort_stable, assign, bitwise_not, cumsum_directed, elementwise_pow, flip, full_like, maximum, minimum,
          scale, sort, squeeze, subtract, transpose, where]
        when: "'int' in x.dtype and sum(x.dynamic) == 1 and case.real_size > 16 and prod(x.shape) <= 8 * case.real_size"
      - {specs: [flatten, reshape], when: "'int' in x.dtype and any(x.dynamic) and case.real_size > 16"}
      - {specs: [concat, stack], when: "'int' in x[0].dtype and sum(x[0].dynamic) == 1 and case.real_size > 16"}
      - {specs: [expand, expand_as], when: "'int' in x.dtype and case.mode == 'dynamic' and case.real_size > 8"}
      - {families: [arg_reduction], specs: [argsort], when: sum(x.dynamic) == 1 and case.real_size > 16}
      - {specs: [reshape], when: "'int' in x.dtype and form.shape == 'literal' and sum(x.dynamic) == 1 and -1 in shape and -prod(shape) <= 8 < prod(x.shape) and 0 not in shape"}
      - {specs: [full_with_tensor], when: "dtype in ['int32', 'int64'] and form.shape == 'items' and 0 in shape"}

  - id: layer-norm-fed-weight-or-bias
    kind: crash
    reason: It passes a fed weight or bias where TensorRT wants weights.
    source: "python/paddle/tensorrt/impls/norm.py: layernorm_converter"
    ops:
      - {specs: [layer_norm], when: "'feed' in (form.weight, form.bias)"}

  - id: layer-norm-flat-weight-and-bias
    kind: not_implemented
    reason: It leaves weight and bias flat over several axes, which TensorRT refuses.
    source: "python/paddle/tensorrt/impls/norm.py: layernorm_converter"
    ops:
      - {specs: [layer_norm], when: "weight is not None and prod(normalized_shape[:-1]) > 1"}

  - id: layer-norm-needs-weight-and-bias
    kind: crash
    reason: It raises without a weight or a bias.
    source: "python/paddle/tensorrt/impls/norm.py: layernorm_converter"
    ops:
      - {specs: [layer_norm], when: weight is None or bias is None}

  - id: logical-not-numbers-admitted
    kind: not_supported
    reason: The marker admits numbers, and TensorRT's NOT takes only bool.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: LogicalNotOpPattern"
    ops:
      - {specs: [logical_not], when: x.dtype != 'bool'}

  - id: logical-reduction-0d-axes
    kind: not_implemented
    reason: The axes are counted by Paddle's rank of 0, though the driver made the tensor a vector.
    source: "python/paddle/tensorrt/converter_utils.py: add_cast_reduce_layer"
    ops:
      - {families: [logical_reduction], when: "x.rank == 0 and axes != [0]"}

  - id: logical-reduction-numbers-as-int32
    kind: wrong_result
    reason: Numbers, which the marker keeps out, are reduced as int32 and not as truths, so the data decides.
    source: "python/paddle/tensorrt/converter_utils.py: add_cast_reduce_layer"
    ops:
      - {families: [logical_reduction], when: x.dtype != 'bool'}

  - id: logical-reduction-result-left-int32
    kind: wrong_dtype
    reason: The result is left as int32.
    source: "python/paddle/tensorrt/converter_utils.py: add_cast_reduce_layer"
    ops:
      - {families: [logical_reduction]}

  - id: matmul-integers-admitted
    kind: not_supported
    reason: The marker admits integers, which TensorRT cannot multiply as matrices.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: DEFINE_GENERAL_PATTERN(Matmul)"
    ops:
      - {specs: [matmul], when: "'int' in x.dtype"}

  - id: matmul-vector-transposed
    kind: wrong_result
    reason: It transposes a vector, which Paddle does not, so the operands no longer fit or give an outer product.
    source: "python/paddle/tensorrt/impls/linalg.py: matmul_converter"
    ops:
      - {specs: [matmul], when: turned and not (dot and transpose_x and transpose_y), kind: not_implemented}
      - {specs: [matmul], when: turned and case.mode == 'dynamic' and form.x == form.y}
      - {specs: [matmul], when: dot and transpose_x and transpose_y}

  - id: matmul-vector-x-keeps-axis
    kind: wrong_shape
    reason: It keeps the axis of 1 that makes a matrix of the vector x.
    source: "python/paddle/tensorrt/impls/linalg.py: matmul_converter"
    ops:
      - {specs: [matmul], when: x.rank == 1 < y.rank}
      - {specs: [matmul_add], when: x.rank == 1}

  - id: matmul-vector-y-keeps-axis
    kind: not_implemented
    reason: It keeps the axis of 1 that makes a matrix of the vector y. The engine op drops that from an output, but an op that reads the result gets the wrong rank.
    source: "python/paddle/tensorrt/impls/linalg.py: matmul_converter"
    ops:
      - {specs: [matmul], when: y.rank == 1 and case.neighbours == 'transpose_after'}

  - id: mean-axes-not-normalised
    kind: not_implemented
    reason: The axes are made a bit mask as they come, so an empty list reduces nothing and a negative axis raises.
    source: "python/paddle/tensorrt/impls/stat.py: mean_converter"
    ops:
      - {specs: [mean], when: not axes}
      - {specs: [mean], when: any(k < 0 for k in axes), kind: crash}

  - id: mean-axis-is-attribute
    kind: not_implemented
    reason: The axis is an attribute there, so it cannot be fed.
    source: "python/paddle/tensorrt/impls/stat.py: mean_converter"
    ops:
      - {specs: [mean], when: form.axis == 'feed'}

  - id: nearest-interp-align-corners-ignored
    kind: wrong_result
    reason: It ignores align_corners.
    source: "python/paddle/tensorrt/impls/common.py: nearest_interp_converter"
    ops:
      - {specs: [nearest_interp_v2], when: align_corners}

  - id: nearest-interp-fed-size-or-factor-ignored
    kind: wrong_result
    reason: Past the marker, it ignores a fed size or factor.
    source: "python/paddle/tensorrt/impls/common.py: nearest_interp_converter"
    ops:
      - {specs: [nearest_interp], when: "'feed' in (form.size, form.scale_factor)"}

  - id: nearest-interp-size-over-dynamic-axis
    kind: not_implemented
    reason: It divides the size by a dynamic axis's -1, and TensorRT refuses the negative factor.
    source: "python/paddle/tensorrt/impls/common.py: nearest_interp_converter"
    ops:
      - {specs: [nearest_interp], when: form.size == 'literal' and case.mode == 'dynamic'}

  - id: nearest-interp-steps-by-size-ratio
    kind: wrong_result
    reason: It leaves the steps to TensorRT's resize layer, which takes the ratio of the sizes and not the factor.
    source: "python/paddle/tensorrt/impls/common.py: nearest_interp_converter"
    ops:
      - {specs: [nearest_interp], when: form.scale_factor == 'literal' and rounded}

  - id: nearest-interp-volume-wrong-axes
    kind: wrong_result
    reason: It resizes a volume's depth and height as if they were height and width.
    source: "python/paddle/tensorrt/impls/common.py: nearest_interp_converter"
    ops:
      - {specs: [nearest_interp_v2], when: x.rank == 5}

  - id: no-converter-in-january-2025
    kind: not_implemented
    reason: The source of January 2025 has no converter for it.
    source: python/paddle/tensorrt/impls
    ops:
      - families: [new_in_paddle_trt, prelu]
        specs: [abs, acos, asin, atan, ceil, conv3d, cos, cosh, embedding, erf, exp, gather, greater_equal, group_norm, isnan,
          leaky_relu, less_equal, logsigmoid, numel, pad, pad3d, pow, reciprocal, round, rsqrt, sign, sin, sinh, take_along_axis,
          tan, unbind]
      - specs: [acosh, adaptive_avg_pool3d, affine_channel, anchor_generator, asinh, atanh, avg_pool3d, conv3d_transpose, deformable_conv,
          einsum, full_batch_size_like, fused_bias_dropout_residual_layer_norm, fused_conv2d_add_act, global_pool3d, index_put,
          index_put_accumulate, index_put_mask, linear_interp, max_pool3d, meshgrid, p_norm, roi_align, share_data_, shuffle_channel,
          temporal_shift, yolo_box]
      - {specs: [conv3d_add, result_read_twice]}

  - id: no-output-after-0d-squeeze
    kind: not_implemented
    reason: If a reshape reads the squeeze of a 0-D tensor, the driver builds a network with no output.
    source: "python/paddle/tensorrt/converter.py: PaddleToTensorRTConverter.convert_subgraph_to_trt"
    ops:
      - {specs: [squeeze_0d_reshape]}

  - id: nonzero-layer-not-built
    kind: not_supported
    reason: It uses the NonZero layer, with which TensorRT-RTX builds no engine.
    source: "python/paddle/tensorrt/impls/search.py: non_zero_converter; python/paddle/tensorrt/impls/manipulation.py: index_put_converter"
    ops:
      - {specs: [nonzero]}

  - id: one-hot-result-int32
    kind: wrong_dtype
    reason: The result is int32, not float32.
    source: "python/paddle/tensorrt/impls/input.py: one_hot_converter"
    ops:
      - {specs: [one_hot]}

  - id: one-hot-varying-classes
    kind: not_supported
    reason: TensorRT's OneHot layer takes no number of classes that varies.
    source: "python/paddle/tensorrt/impls/input.py: one_hot_converter"
    ops:
      - {specs: [one_hot], when: form.num_classes == 'feed' and num_classes > 1 and case.mode == 'dynamic'}

  - id: pool-global-and-adaptive
    kind: wrong_result
    reason: With global_pooling and adaptive both set, Paddle's result has the size of the image, where it pools the image whole.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    blame: paddle
    ops:
      - {specs: [global_pool2d], when: global_pooling and adaptive}

  - id: pool2d-layout-ignored
    kind: wrong_result
    reason: Past the marker, it reads a channels-last image as channels-first.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {families: [pool2d], when: data_format == 'NHWC'}
      - {specs: [mixed_layouts], when: (second_format or first_format) == 'NHWC'}

  - id: pool2d-paddings-misread
    kind: wrong_result
    reason: It makes four paddings of two, and takes the first two of four for the height's and the width's.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {families: [sliding_pool], when: is_list(padding) and len(padding) == 4}
      - {families: [sliding_pool], when: "is_list(padding) and len(padding) == 2 and padding[0] != padding[1] and not overhangs"}

  - id: pool2d-small-dynamic-input-no-window
    kind: wrong_result
    reason: It gives no window where a dynamic input is smaller than the kernel.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {families: [sliding_pool], when: "rounds_down and x.dynamic[2] and kernel_size[0] > height"}

  - id: reduction-0d-axes
    kind: not_implemented
    reason: The axes are counted by Paddle's rank of 0, though the driver made the tensor a vector.
    source: "python/paddle/tensorrt/converter_utils.py: add_reduce_layer; python/paddle/tensorrt/impls/stat.py: mean_converter"
    ops:
      - {specs: [mean, min, sum], when: "x.rank == 0 and axes != [0]"}

  - id: reduction-fed-axis
    kind: crash
    reason: The marker admits a fed axis, but the converter reads it as a constant.
    source: "python/paddle/tensorrt/converter_utils.py: add_reduce_layer; python/paddle/tensorrt/impls/math.py: max_converter"
    ops:
      - {families: [arithmetic_reduction], when: form.axis == 'feed'}

  - id: reduction-scalar-axis-taken-for-list
    kind: crash
    reason: The converter takes the value of a `full` op for a list.
    source: "python/paddle/tensorrt/converter_utils.py: add_reduce_layer; python/paddle/tensorrt/impls/math.py: max_converter"
    ops:
      - {families: [extreme_reduction], specs: [sum], when: form.axis == 'constant' and is_int(axis)}

  - id: remainder-integer-sign
    kind: wrong_result
    reason: It gives the sign of x and not of y, which shows where they differ.
    source: "python/paddle/tensorrt/impls/math.py: remainder_converter"
    ops:
      - {specs: [remainder], when: "'int' in x.dtype"}

  - id: roll-negative-axis
    kind: crash
    reason: A negative axis fails an assertion.
    source: "python/paddle/tensorrt/impls/manipulation.py: roll_converter"
    ops:
      - {specs: [roll], when: "any([k < 0 for k in axes])"}

  - id: roll-no-axis
    kind: crash
    reason: With no axis the converter raises UnboundLocalError.
    source: "python/paddle/tensorrt/impls/manipulation.py: roll_converter"
    ops:
      - {specs: [roll], when: not axes}

  - id: scale-fed-factor-not-cast
    kind: not_implemented
    reason: It multiplies integers by a fed float scale without a cast.
    source: "python/paddle/tensorrt/impls/math.py: scale_converter"
    ops:
      - {specs: [scale], when: integers and form.scale == 'feed'}

  - id: scale-identity-adds-no-layer
    kind: crash
    reason: With scale 1 and bias 0 it adds no layer, and raises UnboundLocalError.
    source: "python/paddle/tensorrt/impls/math.py: scale_converter"
    ops:
      - {specs: [scale], when: form.scale == 'literal' and scale == 1 and not bias}

  - id: scale-integers-rounded
    kind: wrong_result
    reason: For integers it rounds the scale and the bias, where Paddle truncates them.
    source: "python/paddle/tensorrt/impls/math.py: scale_converter"
    ops:
      - {specs: [scale], when: rounding_shows}

  - id: set-value-bounds-not-normalised
    kind: crash
    reason: It neither counts a start from the end nor clamps it, and counts the steps with a division that does not round. It then raises, or writes to other places.
    source: "python/paddle/tensorrt/impls/others.py: set_value_converter"
    ops:
      - {families: [slice_assignment], when: "cut != [1, 2, 1]"}
      - {specs: [set_value], when: "starts[0] < 0", kind: wrong_result}
      - {specs: [set_value], when: "starts[0] < -size", kind: not_implemented}

  - id: set-value-dynamic-axis
    kind: crash
    reason: The marker admits a dynamic axis, on which the converter raises.
    source: "python/paddle/tensorrt/impls/others.py: set_value_converter"
    ops:
      - {families: [slice_assignment], when: "x.dynamic[axes[0]]"}

  - id: set-value-values-not-broadcast
    kind: crash
    reason: The marker admits values of a lower rank than x, and new axes, on which the converter raises.
    source: "python/paddle/tensorrt/impls/others.py: set_value_converter"
    ops:
      - specs: [set_value_with_tensor]
        when: "max(values.rank, 1) < x.rank or values.rank > x.rank or none_axes != []"

  - id: slice-end-overflows-int32
    kind: crash
    reason: An end past int32 raises OverflowError.
    source: "python/paddle/tensorrt/impls/creation.py: full_int_array_converter; python/paddle/tensorrt/impls/manipulation.py: slice_converter"
    ops:
      - {specs: [slice], when: "ends[0] >= 2**31 and form.ends == 'literal'"}

  - id: slice-fed-bounds-not-normalised
    kind: not_implemented
    reason: Fed bounds are neither counted from the end nor clamped, and the engine does not build.
    source: "python/paddle/tensorrt/impls/manipulation.py: slice_converter"
    ops:
      - specs: [slice]
        when: form.starts != 'literal' and not 0 <= starts[0] <= size or form.ends != 'literal' and not 0 <= ends[0] <= size

  - id: slice-start-past-end
    kind: not_implemented
    reason: A start past the end gives a negative size, not an empty result.
    source: "python/paddle/tensorrt/impls/manipulation.py: slice_converter"
    ops:
      - {specs: [slice], when: "0 <= ends[0] < starts[0] <= size"}

  - id: softmax-rank-below-2
    kind: not_implemented
    reason: It hands TensorRT a softmax of fewer than two axes.
    source: "python/paddle/tensorrt/impls/activation.py: softmax_converter"
    ops:
      - {specs: [softmax], when: x.rank < 2}

  - id: softplus-clipped-at-threshold
    kind: wrong_result
    reason: It clips x at the threshold, where Paddle gives x itself above it.
    source: "python/paddle/tensorrt/impls/activation.py: softplus_converter"
    ops:
      - {specs: [softplus], when: passes_threshold and 0 not in x.shape}
      - {specs: [softplus], when: "case.data in ['large', 'offset', 'infinite']"}
      - {specs: [softplus_activation], when: threshold < 8}

  - id: sort-integers-through-float32
    kind: wrong_result
    reason: Integers go through float32, and lose their last digits.
    source: "python/paddle/tensorrt/impls/search.py: argsort_converter"
    ops:
      - {specs: [sort], when: x.dtype == 'int32' and large}

  - id: split-section-of-minus-1
    kind: not_implemented
    reason: It takes a section of -1 for a size, which TensorRT refuses.
    source: "python/paddle/tensorrt/impls/manipulation.py: split_converter"
    ops:
      - {specs: [split], when: has_rest}

  - id: squeeze-fed-axes
    kind: crash
    reason: Fed axes are read as a constant, so the converter acts as if none were given, or raises.
    source: "python/paddle/tensorrt/impls/manipulation.py: squeeze_converter"
    ops:
      - {specs: [squeeze], when: form.axis == 'feed' and any(x.dynamic)}
      - specs: [squeeze]
        when: form.axis == 'feed' and any([n == 1 and k not in named for k, n in enumerate(x.shape)])
        kind: wrong_shape

  - id: squeeze-long-axis-raises
    kind: crash
    reason: The converter raises for a named axis that is dynamic or longer than 1, which Paddle leaves alone.
    source: "python/paddle/tensorrt/impls/manipulation.py: squeeze_converter"
    ops:
      - {specs: [squeeze], when: longer and form.axis != 'feed'}
      - {specs: [squeeze_transpose], when: "any([x.shape[k] != 1 for k in axis])"}

  - id: squeeze-scalar-axis-taken-for-list
    kind: crash
    reason: An axis made by `full` is taken for a list, and the converter raises.
    source: "python/paddle/tensorrt/impls/manipulation.py: squeeze_converter"
    ops:
      - {specs: [squeeze], when: form.axis == 'constant' and is_int(axis)}

  - id: strided-slice-bounds-not-clamped
    kind: not_implemented
    reason: Only an end past the axis is clamped; with any other bound outside it, the engine does not build.
    source: "python/paddle/tensorrt/impls/manipulation.py: strided_slice_converter"
    ops:
      - {specs: [strided_slice], when: "not fed and not (-size <= starts[0] < size and ends[0] >= -size - 1)"}

  - id: strided-slice-start-past-end
    kind: not_implemented
    reason: A start past the end gives a negative size, not an empty result.
    source: "python/paddle/tensorrt/impls/manipulation.py: strided_slice_converter"
    ops:
      - {specs: [strided_slice], when: "not fed and (last - first) * strides[0] < 0"}

  - id: sum-dtype-ignored
    kind: wrong_result
    reason: The converter ignores dtype.
    source: "python/paddle/tensorrt/converter_utils.py: add_reduce_layer"
    ops:
      - {specs: [sum], when: dtype is not None and (dtype == 'float32') != (x.dtype == 'float32')}

  - id: thresholded-relu-value-ignored
    kind: wrong_result
    reason: It ignores value, and gives 0 at and below the threshold.
    source: "python/paddle/tensorrt/impls/activation.py: thresholded_relu_converter"
    ops:
      - {specs: [thresholded_relu], when: value and 0 not in x.shape}

  - id: tile-0d-repeats
    kind: crash
    reason: It reads the length of repeat_times from its shape, and raises if that is 0-D.
    source: "python/paddle/tensorrt/impls/manipulation.py: tile_converter"
    ops:
      - {specs: [tile_by_size]}

  - id: topk-integers-through-float32
    kind: wrong_result
    reason: Integers go through float32, which shows if a large one is among the k.
    source: "python/paddle/tensorrt/impls/search.py: topk_converter"
    ops:
      - {specs: [topk], when: x.dtype == 'int32' and large}

  - id: topk-large-k-admitted
    kind: crash
    reason: The marker admits a k beyond the 3840 of TensorRT's TopK layer.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: TopkOpPattern"
    ops:
      - {specs: [topk], when: k > 3840}

  - id: transpose-negative-axis
    kind: crash
    reason: Given a negative axis despite the marker, the converter hands it on, and TensorRT crashes.
    source: "python/paddle/tensorrt/impls/linalg.py: transpose_converter"
    ops:
      - {specs: [transpose], when: "any([k < 0 for k in perm]) and not empty"}
      - {specs: [squeeze_transpose], when: min(perm) < 0}

  - id: unsqueeze-fed-axis
    kind: crash
    reason: The converter takes the axis for a constant, and raises.
    source: "python/paddle/tensorrt/impls/manipulation.py: unsqueeze_converter"
    ops:
      - {specs: [unsqueeze], when: "form.axis in ['feed', 'items']"}

  - id: unsqueeze-scalar-axis-taken-for-list
    kind: crash
    reason: An axis made by `full` is taken for a list, and the converter raises.
    source: "python/paddle/tensorrt/impls/manipulation.py: unsqueeze_converter"
    ops:
      - {specs: [unsqueeze], when: form.axis == 'constant' and is_int(axis)}

  - id: warm-up-reads-freed-integers
    kind: crash
    reason: The driver's warm-up run raises if only the shape of a small integer result is read. It takes that result for a shape, and reads values that Paddle has not kept.
    source: "python/paddle/tensorrt/util.py: warmup_shape_infer"
    ops:
      - {specs: [shape_of_integers], when: x.dtype == 'int32'}
