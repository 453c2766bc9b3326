# yaml-language-server: $schema=schema.json
# Paddle 3.3.1's TensorRT converters. No wheel holds the C++, so the teller rules follow the newest marker
# that was found: that of PaddlePaddle/Paddle at da82cd05991de5546bc1de94a8dc6cc84a6d41a7, which is probably older
# than 3.3.1. Other places in C++ are those of January 2025.
version: 1
target: paddle-trt
release: "3.3.1"

teller:
  - id: marker-affine-channel-rank-2
    kind: not_implemented
    reason: The marker declines rank 2.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: AffineChannelOpPattern"
    ops:
      - {specs: [affine_channel], when: x.rank == 2}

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

  - id: marker-binary-ops-no-bool
    kind: not_supported
    reason: The marker declines bool.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: ElementwiseCommonOpPattern, ComparisonCommonOpPattern, GreaterThanOpPattern, LessThanOpPattern"
    ops:
      - families: [no_bool_in_paddle_trt]
        specs: [divide, greater_equal, greater_than, less_equal, less_than, multiply]
        when: x.dtype == 'bool'

  - id: marker-lacks-in-place-twin
    kind: not_implemented
    reason: The marker has no pattern for the in-place op, though it has a converter.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: TrtOpMarkerPass::InitializePatterns"
    ops:
      - {specs: [add, cast, elu, remainder, sqrt, squeeze], when: case.in_place}

  - id: marker-bitwise-not-8-bit
    kind: not_supported
    reason: The marker declines 8-bit integers.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: BitwiseNotOpPattern"
    ops:
      - {specs: [bitwise_not], when: "'int8' in x.dtype"}

  - id: marker-cast-dtypes
    kind: not_supported
    reason: The marker admits a cast only to bool, int32, int64 and the usual floats.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: CastOpPattern"
    ops:
      - {specs: [cast], when: "dtype not in ['bool', 'int32', 'int64', 'float16', 'float32', 'float64']"}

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

  - id: marker-conv3d-six-paddings
    kind: not_implemented
    reason: The marker declines a padding for each side.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: Conv3dOpPattern"
    ops:
      - {specs: [conv3d], when: is_list(padding) and len(padding) == 6}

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

  - id: marker-full-batch-size-like-float32
    kind: not_supported
    reason: The marker admits only an input of float32.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: FullBatchSizeLikeOpPattern"
    ops:
      - {specs: [full_batch_size_like], when: input.dtype != 'float32'}

  - id: marker-full-with-tensor-dtypes
    kind: not_supported
    reason: The marker admits only int32, int64 and float32.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: FullWithTensorPattern"
    ops:
      - {specs: [full_with_tensor], when: "dtype in ['bool', 'float64']"}

  - id: marker-fused-norm-no-dropout
    kind: not_implemented
    reason: The marker admits only a dropout rate of 0.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: FusedBiasDropoutResidualLayerNormOpPattern"
    ops:
      - {specs: [fused_bias_dropout_residual_layer_norm], when: dropout_rate != 0}

  - id: marker-gather-fed-axis
    kind: not_supported
    reason: The marker admits only a constant axis.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: GatherOpPattern"
    ops:
      - {specs: [gather], when: form.axis == 'feed'}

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

  - id: marker-index-put-one-value-by-mask
    kind: not_implemented
    reason: The marker admits only a mask with one value.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: IndexPutOpPattern"
    ops:
      - specs: [index_put, index_put_accumulate, index_put_mask]
        when: "prod(value.shape) != 1 or any([index.dtype != 'bool' for index in indices])"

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
      - {specs: [linear_interp], when: form.size is None and form.scale_factor != 'literal'}

  - id: marker-logical-and-bitwise-only-bool
    kind: not_supported
    reason: The marker admits only bool.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: LogicalCommonOpPattern, Logical_NotOpPattern, BitwiseCommonOpPattern"
    ops:
      - {families: [logical, only_bool_in_paddle_trt], specs: [bitwise_and, bitwise_or], when: x.dtype != 'bool'}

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

  - id: marker-p-norm-last-axis-2-norm
    kind: not_implemented
    reason: The marker admits only the 2-norm along axis -1, which is all that the converter computes.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: PNormOpPattern"
    ops:
      - {specs: [p_norm], when: asvector or porder != 2 or axis != -1}

  - id: marker-pad-last-two-axes-with-0
    kind: not_implemented
    reason: The marker wants a rank of 2 or more, padding on the last two axes alone, and no constant value but 0.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: PadOpPattern"
    ops:
      - {specs: [pad], when: "x.rank < 2 or any(pad[:-4]) or form.value != 'feed' and value not in (None, 0)"}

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

  - id: marker-pow-int32
    kind: not_supported
    reason: The marker declines int32.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: PowOpPattern"
    ops:
      - {specs: [pow], when: x.dtype == 'int32'}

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

  - id: marker-squeeze-long-axis
    kind: not_implemented
    reason: The marker declines a named axis that is dynamic or longer than 1.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: SqueezeOpPattern"
    ops:
      - {specs: [squeeze], when: "form.axis != 'feed' and len(axes) > 0 and any([x.dynamic[k] or x.shape[k] != 1 for k in named])"}

  - id: marker-squeeze-no-axis
    kind: not_implemented
    reason: With no axis, the marker wants a static shape that holds a 1.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: SqueezeOpPattern"
    ops:
      - {specs: [squeeze], when: form.axis != 'feed' and not axes and (any(x.dynamic) or 1 not in x.shape)}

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

  - id: marker-unsqueeze-static-axis-0
    kind: not_implemented
    reason: The marker declines axis 0 of a static shape, though the converter takes it.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: UnsqueezeOpPattern"
    ops:
      - {specs: [unsqueeze], when: "form.axis in ['literal', 'constant'] and not any(x.dynamic) and 0 in (axis if is_list(axis) else [axis])"}

  - id: max-pool2d-with-index-no-converter
    kind: not_implemented
    reason: Paddle has no TensorRT converter for the op with a mask.
    source: python/paddle/tensorrt/impls
    ops:
      - {specs: [max_pool2d], when: return_mask}
      - {specs: [max_pool3d], when: return_mask}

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
      - {specs: [proposals_share_variances]}
      - {specs: [ceil, exp, floor, multiply, reciprocal, relu, reshape, rsqrt, sigmoid, subtract, tanh], when: case.in_place}
      - specs: [amax, amin, atan2, dot, expm1, fmax, fmin, hardshrink, isfinite, isinf, log10, log1p, log2, mv, softshrink, trunc,
          unstack]
      - {specs: [dequantize_linear, quantize_linear, flash_attn, rms_norm, rotary_embedding, im2sequence, kthvalue, sequence_mask]}
      - {specs: [fake_quantize]}
      - {families: [sequences]}

skip:
  - id: adaptive-pool-dynamic-needs-plugin
    kind: not_supported
    reason: Over a dynamic height or width it needs a plugin.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {specs: [adaptive_avg_pool2d], when: "not fixed and output_size != [1, 1]"}
      - {specs: [legacy_adaptive_max_pool2d], reason: For the adaptive largest it needs a plugin.}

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

  - id: affine-channel-any-layout-raises
    kind: crash
    reason: It raises on AnyLayout, which is the op's default.
    source: "python/paddle/tensorrt/impls/others.py: affine_channel_converter"
    ops:
      - {specs: [affine_channel], when: data_layout == 'AnyLayout'}

  - id: affine-channel-channels-last-rank-4-only
    kind: not_implemented
    reason: It moves the channels with a permutation of four axes, whatever the rank.
    source: "python/paddle/tensorrt/impls/others.py: affine_channel_converter"
    ops:
      - {specs: [affine_channel], when: data_layout == 'NHWC' and x.rank != 4}

  - id: affine-channel-fed-parameters
    kind: crash
    reason: It raises on a fed scale or bias.
    source: "python/paddle/tensorrt/impls/others.py: affine_channel_converter"
    ops:
      - {specs: [affine_channel], when: "'feed' in (form.scale, form.bias)"}

  - id: arange-bounds-not-cast
    kind: wrong_result
    reason: The steps are counted before the bounds are cast to integers.
    source: "python/paddle/tensorrt/impls/creation.py: arange_converter"
    ops:
      - {specs: [arange], when: uncast and 'feed' not in forms}

  - id: arange-fed-float-decides-shape
    kind: not_supported
    reason: Of an engine's inputs, only integers can decide a shape.
    source: "python/paddle/tensorrt/impls/creation.py: arange_converter"
    ops:
      - {specs: [arange], when: fed_float}

  - id: arg-reduction-fed-axis
    kind: crash
    reason: A fed axis, which the marker keeps out, is read as a constant.
    source: "python/paddle/tensorrt/impls/search.py: argmax_converter, argmin_converter"
    ops:
      - {families: [arg_reduction], when: form.axis == 'feed'}

  - id: arg-reduction-flatten-ignored
    kind: wrong_result
    reason: With no axis, which the marker keeps out, the converter searches axis 0.
    source: "python/paddle/tensorrt/impls/search.py: argmax_converter, argmin_converter"
    rewrites: [search-after-flatten]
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

  - id: argsort-long-axis-needs-plugin
    kind: not_supported
    reason: Along an axis longer than 3840 it needs a plugin.
    source: "python/paddle/tensorrt/impls/search.py: argsort_converter"
    ops:
      - {families: [sorting], when: size > 3840}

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
    blame: paddle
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
    rewrites: [batch-norm-channels-first]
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
    rewrites: [interpolation-of-first-pixel]
    ops:
      - {specs: [bilinear_interp], when: size is not None and 1 in size and not align_corners and align_mode == 0}

  - id: bilinear-interp-steps-by-size-ratio
    kind: wrong_result
    reason: It leaves the steps to TensorRT's resize layer, which takes the ratio of the sizes and not the factor.
    source: "python/paddle/tensorrt/impls/common.py: bilinear_interp_converter"
    ops:
      - {specs: [bilinear_interp], when: form.scale_factor == 'literal' and rounded and not align_corners}

  - id: cast-to-int64-narrowed
    kind: wrong_result
    reason: It casts to int32 where int64 is asked for, so larger values lose their upper bits.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/impls/manipulation.py: cast_converter"
    ops:
      - {specs: [cast], when: large and dtype == 'int64'}

  - id: cast-to-uint8-raises
    kind: crash
    reason: Past the marker, it raises on a cast to uint8.
    source: "python/paddle/tensorrt/impls/manipulation.py: cast_converter"
    ops:
      - {specs: [cast], when: dtype == 'uint8'}
      - {specs: [cast_through_uint8]}

  - id: celu-cancels-in-float16
    kind: wrong_result
    options: fp16
    reason: It subtracts 1 from exp(x / alpha) in a layer that may run in float16, and a large alpha multiplies the rounding error.
    source: "python/paddle/tensorrt/impls/activation.py: celu_converter"
    ops:
      - {specs: [celu], when: (alpha or 1) > 10}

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

  - id: conv2d-add-fusion-takes-any-weight
    kind: wrong_result
    reason: conv2d_add_fuse_pass takes any small weight that is added to a convolution for its bias. A row is then added along the channels, and TensorRT refuses a weight of another size.
    source: "paddle/fluid/pir/transforms/gpu/conv2d_add_fuse_pass.cc: Conv2dAddFusePattern"
    rewrites: [row-after-conv-subtracted]
    ops:
      - {specs: [conv_add], when: "data_format == 'NCHW' and addend.shape in [[4], [1, 4], [1, 1, 1, 4]]"}
      - {specs: [conv_add], when: "data_format == 'NCHW' and prod(addend.shape) != 4", kind: not_implemented}
      - {specs: [conv_bn], when: "data_format == 'NCHW' and added and addend.shape in [[4], [1, 4]]"}
      - {specs: [conv_bn], when: "data_format == 'NCHW' and added and addend.shape == [1] and form.addend == 'parameter'", kind: not_implemented}

  - id: conv2d-dynamic-filter
    kind: crash
    reason: It raises on a fed filter of dynamic shape.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv2d"
    rewrites: [pointwise-conv-as-matmul]
    ops:
      - {specs: [conv2d], when: any(weight.dynamic)}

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
    rewrites: [conv-transpose-cut-to-size]
    ops:
      - {specs: [conv2d_transpose], when: "output_size is not None and stride != [1, 1]"}

  - id: conv2d-transpose-same-padding-size
    kind: wrong_result
    reason: With SAME padding it gives the input's size times the stride, which Paddle does not.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv2d"
    ops:
      - {specs: [conv2d_transpose], when: unscaled}

  - id: conv3d-dynamic-filter
    kind: crash
    reason: It raises on a fed filter of dynamic shape.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv3d"
    same_cause_as: conv2d-dynamic-filter
    ops:
      - {specs: [conv3d], when: any(weight.dynamic)}

  - id: conv3d-layout-ignored
    kind: not_implemented
    reason: It ignores the layout and takes axis 1 for the channels, so a channels-last volume fails or gives a wrong result.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv3d"
    same_cause_as: conv2d-layout-ignored
    ops:
      - {specs: [conv3d], when: data_format == 'NDHWC'}
      - {specs: [conv3d], when: "data_format == 'NDHWC' and x.shape[1] == 2 * groups", kind: wrong_result}
      - {specs: [conv3d_transpose], when: data_format == 'NDHWC'}
      - {specs: [conv3d_add], when: data_format == 'NDHWC', kind: wrong_result}

  - id: conv3d-same-padding-keeps-dilation
    kind: wrong_result
    reason: It keeps the dilation, which Paddle drops with SAME padding.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv3d"
    rewrites: [conv-same-without-dilation]
    ops:
      - {specs: [conv3d], when: "padding == 'SAME' and dilation != 1 and kernel != [1, 1, 1]"}
      - {specs: [conv3d_transpose], when: "padding == 'SAME' and max(dilation) > 1 and kernel != [1, 1, 1]"}

  - id: conv3d-six-paddings-misread
    kind: wrong_result
    reason: It reads the first three of six paddings as one for each axis. The marker keeps that out of conv3d, but not of conv3d_transpose.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv3d"
    ops:
      - {specs: [conv3d], when: is_list(padding) and len(padding) == 6}
      - {specs: [conv3d_transpose], when: is_list(padding) and len(padding) == 6}

  - id: conv3d-transpose-output-padding-raises
    kind: crash
    reason: It raises on more output padding than there is padding.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv3d"
    same_cause_as: conv2d-transpose-output-padding-raises
    ops:
      - specs: [conv3d_transpose]
        when: "output_padding is not None and any([n > (padding[k] if is_list(padding) else 0) for k, n in enumerate(output_padding)])"

  - id: conv3d-transpose-output-size-ignored
    kind: wrong_result
    reason: It ignores output_size.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv3d"
    same_cause_as: conv2d-transpose-output-size-ignored
    ops:
      - {specs: [conv3d_transpose], when: "output_size is not None and stride != [1, 1, 1]"}

  - id: conv3d-transpose-same-padding-size
    kind: wrong_result
    reason: With SAME padding it gives the input's size times the stride, which Paddle does not.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv3d"
    same_cause_as: conv2d-transpose-same-padding-size
    ops:
      - {specs: [conv3d_transpose], when: "padding == 'SAME' and stride != [1, 1, 1]"}

  - id: conv3d-transpose-stride-with-dilation
    kind: not_supported
    reason: TensorRT-RTX cannot both stride and dilate a transposed convolution.
    source: "python/paddle/tensorrt/converter_utils.py: convert_conv3d"
    ops:
      - {specs: [conv3d_transpose], when: max(dilation) > 1 and max(stride) > 1}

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
    rewrites: [cumsum-after-flatten]
    ops:
      - {specs: [cumsum], when: axis is None and x.rank > 1}

  - id: cumsum-running-sum-in-float16
    kind: wrong_result
    reason: It keeps the running sum in a layer that may run in float16, so the error grows along a long axis, and a sum may overflow on its way.
    source: "python/paddle/tensorrt/impls/math.py: cumsum_converter"
    options: fp16
    ops:
      - {specs: [cumsum, cumsum_directed], when: case.real_size > 100 or case.data == 'large'}
      # At max, the flattened axis then has over 100 elements.
      - {specs: [cumsum], when: axis is None and prod(x.shape) > 50}

  - id: cumsum-starts-from-product-with-zero
    kind: wrong_result
    reason: It makes its first sum by multiplying the first element by 0, so an infinity there turns the whole row into NaN.
    source: "python/paddle/tensorrt/impls/math.py: cumsum_converter"
    ops:
      - {specs: [cumsum, cumsum_directed], when: case.data == 'infinite'}

  - id: detection-ops-need-plugins
    kind: not_supported
    reason: Its converter needs a plugin, and TensorRT-RTX has none.
    source: "python/paddle/tensorrt/impls/others.py: multiclass_nms3_converter, anchor_generator_converter; python/paddle/tensorrt/impls/ops.py: roi_align_converter, YoloBoxOpConverter, deformable_conv_converter"
    ops:
      - {specs: [anchor_generator, deformable_conv, multiclass_nms3, multiclass_nms3_by_rois, roi_align, yolo_box]}

  - id: dropout-fed-probability
    kind: crash
    reason: It raises on a fed probability.
    source: "python/paddle/tensorrt/impls/common.py: dropout_converter"
    ops:
      - {specs: [dropout], when: form.p == 'feed'}

  - id: embedding-padding-idx-ignored
    kind: wrong_result
    reason: It ignores padding_idx, and gives that row's weights for zeros.
    source: "python/paddle/tensorrt/impls/common.py: embedding_converter"
    rewrites: [embedding-padding-as-where]
    ops:
      - {specs: [embedding], when: padding_idx is not None}

  - id: empty-input-refused
    kind: not_supported
    reason: The engine op refuses any input that has no elements.
    source: "paddle/fluid/framework/new_executor/instruction/tensorrt_engine_instruction.cc: TensorRTEngineInstruction::BindInputTensor"
    ops:
      - families: [any_tensor, binary, matrix_product, unary_float]
        specs: [cast, embedding, pad, scale, split, where]
        when: 0 in x.shape
      - {families: [movement], when: empty}
      - {specs: [unbind], when: 0 in input.shape}
      - {specs: [expand_as], when: 0 in y.shape and not empty}
      - {specs: [einsum], when: "0 in x[0].shape"}
      - {specs: [full_batch_size_like], when: 0 in input.shape}
      - {specs: [p_norm], when: 0 in x.shape}

  - id: empty-list-constant-refused
    kind: crash
    reason: The helper that makes a constant of a list gives TensorRT data even for an empty list, which it refuses.
    source: "python/paddle/tensorrt/converter_utils.py: add_1D_constant_layer"
    blame: backend
    ops:
      - {specs: [squeeze], when: "x.shape in [[], [1]]"}

  - id: empty-parameter-refused
    kind: crash
    reason: The driver hands TensorRT a constant with no elements in a form that TensorRT-RTX refuses; 8.6 and 10.5 were not tried. Folding makes one of every empty list, as when all axes are reduced or a tensor in a list is made 0-D.
    source: "python/paddle/tensorrt/util.py: weight_to_tensor"
    blame: backend
    ops:
      - {families: [indexed], when: 0 in index.shape and form.index == 'parameter'}
      - {families: [arithmetic_reduction], when: not axes}
      - {specs: [squeeze], when: axis is None, rewrites: [squeeze-to-0d-by-index]}
      - {specs: [expand, full_with_tensor], when: "shape == [] or form.shape == 'items'"}
      - {specs: [reshape], when: "shape == [] or form.shape == 'items'", rewrites: [reshape-to-0d-by-index]}
      - {specs: [tile], when: "repeat_times == [] or form.repeat_times == 'items'"}
      - {specs: [slice], when: form.starts == 'items'}
      - {specs: [strided_slice], when: form.ends == 'items'}
      - {specs: [split], when: form.num_or_sections == 'items'}
      - {specs: [unsqueeze], when: form.axis == 'items'}

  - id: exp-result-cast-back-to-integers
    kind: wrong_result
    reason: It casts the result back to integers, where Paddle gives float32.
    source: "python/paddle/tensorrt/converter_utils.py: unary_op_converter"
    ops:
      - {specs: [exp], when: "'int' in x.dtype"}

  - id: expand-new-axis-of-0-becomes-1
    kind: wrong_result
    reason: The size is the larger of the old and the new, so a new axis of 0 becomes 1.
    source: "python/paddle/tensorrt/converter_utils.py: trt_expand"
    ops:
      - {specs: [expand], when: "len(shape) > x.rank and shape[0] == 0"}

  - id: floored-division-rounded-quotient
    kind: wrong_result
    reason: It floors the rounded quotient, so that 0.1 goes into 1 ten times, and a remainder can come out as NaN.
    source: "python/paddle/tensorrt/impls/math.py: floor_divide_converter, remainder_converter"
    ops:
      - {families: [floored_division], when: x.dtype == 'float32' and extreme}
      - {specs: [remainder], when: case.data == 'large'}

  - id: folding-a-quantised-weight-fails
    kind: crash
    reason: The driver folds constants, which keeps every result of an op on weights. But in inference dequantize_linear writes only its first.
    source: "paddle/fluid/pir/transforms/general/constant_folding_pass.cc: ConstantFoldingPattern"
    rewrites: [quantize-by-rounding, dequantize-by-scaling]
    ops:
      - {families: [quantised_layer]}

  - id: full-batch-size-like-value-int32
    kind: wrong_result
    reason: It ignores dtype and makes an int32 constant of the value, so a fraction is cut off.
    source: "python/paddle/tensorrt/impls/others.py: full_batch_size_like_converter"
    ops:
      - {specs: [full_batch_size_like], when: "'int' not in dtype"}

  - id: full-empty-constant
    kind: crash
    reason: The converter gives TensorRT data for a constant with no elements, which it refuses.
    source: "python/paddle/tensorrt/impls/creation.py: full_converter"
    blame: backend
    ops:
      - {specs: [full], when: 0 in shape}
      - {specs: [assign_value_plain], when: 0 in shape}

  - id: full-like-wrong-dtype-table
    kind: wrong_result
    reason: The table of dtypes in full_like's converter does not follow Paddle's numbers, so its result, such as the zeros with which `where` broadcasts, has the wrong dtype.
    source: "python/paddle/tensorrt/impls/creation.py: full_like_converter"
    ops:
      - specs: [full_like]
        when: result == 'int32' or result == 'float32' != x.dtype or result == 'int64' and x.dtype in ['float32', 'bool']
      - {specs: [where], when: x.dtype == 'int32' and smaller is not None, kind: not_implemented}

  - id: fused-norm-needs-plugin
    kind: not_supported
    reason: Its converter needs a plugin, and TensorRT-RTX has none. Nor has the op a CPU kernel, on which the driver could warm up.
    source: "python/paddle/tensorrt/impls/norm.py: fused_bias_dropout_residual_layer_norm_converter"
    ops:
      - {specs: [fused_bias_dropout_residual_layer_norm]}

  - id: gather-0d-index-keeps-axis
    kind: wrong_shape
    reason: A 0-D index is made a vector, so its axis stays in the result.
    source: "python/paddle/tensorrt/impls/manipulation.py: gather_converter"
    ops:
      - {specs: [gather], when: "index.rank == 0 and prod(x.shape[axis or 0:][1:]) > 1"}

  - id: gather-fed-axis
    kind: crash
    reason: Past the marker, the converter takes the axis for a constant, and raises TypeError.
    source: "python/paddle/tensorrt/impls/manipulation.py: gather_converter"
    ops:
      - {specs: [gather], when: form.axis == 'feed'}

  - id: gather-negative-axis
    kind: not_implemented
    reason: A negative axis is handed on, and the engine does not build.
    source: "python/paddle/tensorrt/impls/manipulation.py: gather_converter"
    ops:
      - {specs: [gather], when: form.axis != 'feed' and (axis or 0) < 0}

  - id: gather-negative-index-dynamic-axis
    kind: wrong_result
    reason: A negative index is handed on, which TensorRT leaves undefined for a dynamic axis.
    source: "python/paddle/tensorrt/impls/manipulation.py: gather_converter, gather_nd_converter, take_along_axis_converter; python/paddle/tensorrt/impls/search.py: index_select_converter"
    ops:
      - {families: [indexed], when: "negative and any([x.dynamic[k] for k in along])"}

  - id: group-norm-layout-ignored
    kind: wrong_result
    reason: Past the marker, it reads a channels-last input as channels-first.
    source: "python/paddle/tensorrt/impls/norm.py: group_norm_converter"
    ops:
      - {specs: [group_norm], when: channels_last}

  - id: group-norm-one-group-per-channel
    kind: wrong_result
    reason: With one group it normalises each channel apart.
    source: "python/paddle/tensorrt/impls/norm.py: group_norm_converter"
    rewrites: [group-norm-written-out]
    ops:
      - {specs: [group_norm], when: num_groups == 1 and x.rank > 2}

  - id: group-norm-rank-2-no-axes
    kind: not_implemented
    reason: At rank 2 it names no axis to normalise, which TensorRT refuses.
    source: "python/paddle/tensorrt/impls/norm.py: group_norm_converter"
    ops:
      - {specs: [group_norm], when: x.rank == 2}

  - id: index-select-negative-axis
    kind: not_implemented
    reason: A negative axis is handed on, and the engine does not build.
    source: "python/paddle/tensorrt/impls/search.py: index_select_converter"
    same_cause_as: gather-negative-axis
    ops:
      - {specs: [index_select], when: (axis or 0) < 0}

  - id: input-0d-made-vector
    kind: wrong_shape
    reason: The driver makes a 0-D input a vector of one element, and the added axis shows in the result.
    source: "python/paddle/tensorrt/converter.py: PaddleToTensorRTConverter.convert_subgraph_to_trt; python/paddle/tensorrt/util.py: zero_dims_to_one_dims"
    ops:
      - {specs: [embedding], when: "x.rank == 0 and weight.shape[1] > 1"}
      - {specs: [shape, shape_int32], when: x.rank == 0, kind: wrong_result}
      - {specs: [one_hot], when: x.rank == 0 and num_classes > 1}
      - {specs: [einsum], when: "x[0].rank == 0", kind: not_implemented}

  - id: input-dtype-not-mapped
    kind: crash
    reason: The driver has no TensorRT type for a float64 or uint8 input, and raises.
    source: "python/paddle/tensorrt/util.py: map_dtype"
    ops:
      - {specs: [cast], when: "x.dtype in ['float64', 'uint8']"}
      - {specs: [embedding], when: weight.dtype == 'float64'}
      - families: [also_float64, binary_numeric, matrix_product, unary_float]
        specs: [logsigmoid, scale, split, where]
        when: x.dtype == 'float64'
      - {families: [movement], when: element == 'float64', kind: not_supported}
      - {specs: [unbind], when: input.dtype == 'float64'}
      - {specs: [einsum], when: "x[0].dtype == 'float64'"}
      - {specs: [share_data, share_data_], when: x.dtype == 'float64'}

  - id: instance-norm-needs-plugin
    kind: not_supported
    reason: Its converter needs a plugin, and TensorRT-RTX has none.
    source: "python/paddle/tensorrt/impls/norm.py: instance_norm_converter"
    ops:
      - {specs: [instance_norm]}

  - id: int64-fed-sizes-beside-int32
    kind: not_implemented
    reason: It joins fed int64 sizes to int32 ones.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/impls/manipulation.py: slice_converter; python/paddle/tensorrt/converter_utils.py: trt_expand"
    same_cause_as: int64-input-beside-32-bit-constant
    ops:
      - {specs: [slice], when: "'feed' in [form.starts, form.ends]"}
      - {specs: [expand], when: form.shape == 'feed'}

  - id: int64-input-beside-32-bit-constant
    kind: not_implemented
    reason: It makes a 32-bit constant for an int64 input, and TensorRT refuses the two together.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/impls/logic.py: bitwise_not_converter; python/paddle/tensorrt/impls/math.py: scale_converter; python/paddle/tensorrt/impls/manipulation.py: pad3d_converter; python/paddle/tensorrt/impls/creation.py: full_like_converter"
    ops:
      - {specs: [bitwise_not, scale, elementwise_scale], when: x.dtype == 'int64'}
      - {specs: [pad3d], when: x.dtype == 'int64' and mode == 'constant'}
      - {specs: [where], when: x.dtype == 'int64' and smaller is not None}

  - id: int64-input-not-cast-for-unary
    kind: not_implemented
    reason: It casts only int8 and int32 to floats, so an int64 input reaches TensorRT's unary layer, which refuses it.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/converter_utils.py: unary_op_converter"
    ops:
      - {families: [rounding], specs: [exp], when: x.dtype == 'int64'}

  - id: int64-input-not-in-dtype-table
    kind: crash
    reason: Its table of dtypes has no int64.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/impls/input.py: one_hot_converter; python/paddle/tensorrt/impls/math.py: clip_converter"
    ops:
      - {specs: [one_hot], when: x.dtype == 'int64'}
      - {specs: [clip], when: x.dtype == 'int64' and gives_integers}

  - id: int64-narrowed-to-int32
    kind: wrong_result
    reason: The driver carries int64 as int32, so larger values lose their upper bits.
    options: tensorrt == '8.6'
    source: "python/paddle/tensorrt/util.py: map_dtype; paddle/fluid/framework/new_executor/instruction/tensorrt_engine_instruction.cc: TensorRTEngineInstruction::BindInputTensor"
    blame: backend
    ops:
      - {specs: [bitwise_not], when: x.dtype == 'int64'}
      - {specs: [cast], when: large and dtype != 'int32'}
      - {families: [movement], when: element == 'int64' and huge}
      - {families: [large_integers, unary_numeric], specs: [scale], when: x.dtype == 'int64' and large}
      - {specs: [unbind], when: input.dtype == 'int64' and large}
      - {families: [binary_numeric], when: x.dtype == 'int64' and extreme}

  - id: int64-shape-broadcast
    kind: not_implemented
    reason: To add axes to a dynamic tensor, it joins int32 ones to an int64 shape.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/converter_utils.py: append_ones"
    ops:
      - {families: [binary_numeric, legacy_elementwise], when: "any(x.dynamic) and x.rank < y.rank or any(y.dynamic) and y.rank < x.rank"}
      - {specs: [matmul], when: "any(x.dynamic) and x.rank < max(y.rank, 2) or any(y.dynamic) and y.rank < max(x.rank, 2)"}
      - {specs: [where], when: smaller is not None and case.mode == 'dynamic'}
      - {specs: [bitwise_and, bitwise_or], when: any(x.dynamic) and x.rank < y.rank or any(y.dynamic) and y.rank < x.rank}
      - {specs: [matmul_add], when: any(x.dynamic) and x.rank < addend.rank}
      - {specs: [conv_matmul, pool_multiply], when: case.mode == 'dynamic'}

  - id: int64-shape-clip
    kind: not_implemented
    reason: It spreads a fed bound over an int64 shape with int32 sizes.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/impls/math.py: clip_converter"
    same_cause_as: int64-shape-broadcast
    ops:
      - {specs: [clip], when: "'feed' in [form.min, form.max]"}

  - id: int64-shape-interp
    kind: not_implemented
    reason: It joins an int32 size to the int64 shape of its input.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/impls/common.py: bilinear_interp_converter, nearest_interp_converter"
    same_cause_as: int64-shape-broadcast
    ops:
      - {specs: [bilinear_interp], when: size is not None}
      - {specs: [nearest_interp], when: form.size == 'items'}

  - id: int64-shape-meshgrid
    kind: not_implemented
    reason: It joins int32 ones to an int64 shape.
    source: "python/paddle/tensorrt/impls/creation.py: meshgrid_converter"
    options: tensorrt == '10.5'
    same_cause_as: int64-shape-broadcast
    ops:
      - {specs: [meshgrid], when: len(shapes) > 1}

  - id: int64-shape-split
    kind: not_implemented
    reason: It does arithmetic on an int64 shape and int32 constants.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/impls/manipulation.py: split_converter, split_with_num_converter"
    same_cause_as: int64-shape-broadcast
    ops:
      - {specs: [split]}

  - id: int64-shape-stack
    kind: crash
    reason: It joins an int32 one to an int64 shape, and raises when TensorRT refuses that.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/impls/manipulation.py: stack_converter"
    same_cause_as: int64-shape-broadcast
    ops:
      - {specs: [stack]}
      - {specs: [reshape], when: form.shape == 'items'}
      - {specs: [computed_shape]}

  - id: int64-shape-tile
    kind: not_implemented
    reason: It multiplies an int64 shape by int32 counts.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/impls/manipulation.py: tile_converter"
    same_cause_as: int64-shape-broadcast
    ops:
      - {specs: [tile]}

  - id: int64-shape-unsqueeze
    kind: not_implemented
    reason: To add an axis, it joins an int32 one to an int64 shape.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/converter_utils.py: trt_unsqueeze"
    same_cause_as: int64-shape-broadcast
    ops:
      - {specs: [topk], when: x.rank < 2}

  - id: int64-weight-narrowed-beside-int64
    kind: not_implemented
    reason: The driver narrows an int64 weight to int32, though an int64 input stays as it is, and TensorRT refuses the two together.
    options: tensorrt == '10.5'
    source: "python/paddle/tensorrt/util.py: TensorRTConstantManager.set_constant_value"
    ops:
      - {families: [binary_numeric], when: x.dtype == 'int64' and weighted}
      - {families: [legacy_elementwise], specs: [where], when: x.dtype == 'int64' and form.y == 'parameter'}
      - {specs: [concat], when: "x[0].dtype == 'int64' and len(x) > 1"}

  - id: integer-output-taken-for-shape
    kind: crash
    reason: The driver takes an integer output for a shape if it has one dynamic axis at the most, and the other sizes make 8 elements or fewer. It then raises if the warm-up saw none, more than 8, or floats.
    source: "python/paddle/tensorrt/util.py: is_shape_tensor"
    ops:
      - {specs: [arange], when: integral and 'feed' in forms and not 0 < ceil(steps) <= 8}
      - {specs: [exp, log], when: "'int' in x.dtype and prod([1 if moves else n for n, moves in zip(x.shape, x.dynamic)]) <= 8"}
      - {specs: [gather_nd, slice, strided_slice], when: "'int' in x.dtype and any(x.dynamic)"}
      - {specs: [reshape], when: "'int' in x.dtype and form.shape == 'feed' and not any(x.dynamic) and prod(x.shape) > 8"}
      - {specs: [reshape], when: "'int' in x.dtype and form.shape == 'items' and prod(shape[1:]) <= 8 < prod(x.shape)"}
      - {specs: [split], when: "'int' in x.dtype and (any(x.dynamic) or form.axis == 'feed')"}
      - families: [legacy_elementwise]
        specs: [add, argsort_stable, assign, bitwise_not, cumsum_directed, elementwise_pow, flip, full_like, maximum, minimum,
          scale, sign, sort, squeeze, subtract, transpose, where]
        when: "'int' in x.dtype and sum(x.dynamic) == 1 and case.real_size > 16 and prod(x.shape) <= 8 * case.real_size"
      - {specs: [flatten, reshape], when: "'int' in x.dtype and any(x.dynamic) and case.real_size > 16"}
      - {specs: [concat, stack], when: "'int' in x[0].dtype and sum(x[0].dynamic) == 1 and case.real_size > 16"}
      - {specs: [unbind], when: "'int' in input.dtype and sum(input.dynamic) == 1 and case.real_size > 16"}
      - {specs: [expand, expand_as], when: "'int' in x.dtype and case.mode == 'dynamic' and case.real_size > 8"}
      - {families: [arg_reduction], specs: [argsort, argsort_stable], when: sum(x.dynamic) == 1 and case.real_size > 16}
      - specs: [full_batch_size_like]
        when: "'int' in dtype and input.dynamic[input_dim_idx] and case.real_size > 8"
      - {specs: [reshape], when: "'int' in x.dtype and form.shape == 'literal' and sum(x.dynamic) == 1 and -1 in shape and -prod(shape) <= 8 < prod(x.shape) and 0 not in shape"}

  - id: layer-norm-fed-weight-or-bias
    kind: crash
    reason: It raises if one of weight and bias is fed and the other is not.
    source: "python/paddle/tensorrt/impls/norm.py: layernorm_converter"
    ops:
      - {specs: [layer_norm], when: weight is not None and bias is not None and form.weight != form.bias}

  - id: layer-norm-needs-weight-and-bias
    kind: crash
    reason: It raises without a weight or a bias.
    source: "python/paddle/tensorrt/impls/norm.py: layernorm_converter"
    same_cause_as: batch-norm-needs-weight-and-bias
    ops:
      - {specs: [layer_norm], when: weight is None or bias is None}

  - id: linear-interp-align-mode-ignored
    kind: wrong_result
    reason: It ignores align_mode, and always samples at the centres of the pixels.
    source: "python/paddle/tensorrt/impls/common.py: linear_interp_converter"
    ops:
      - {specs: [linear_interp], when: align_mode == 1 and not align_corners}

  - id: linear-interp-size-over-dynamic-axis
    kind: not_implemented
    reason: It divides the size by a dynamic axis's -1, and TensorRT refuses the negative factor.
    source: "python/paddle/tensorrt/impls/common.py: linear_interp_converter"
    ops:
      - {specs: [linear_interp], when: form.size == 'literal' and case.mode == 'dynamic'}

  - id: linear-interp-steps-by-size-ratio
    kind: wrong_result
    reason: It leaves the steps to TensorRT's resize layer, which takes the ratio of the sizes and not the factor.
    source: "python/paddle/tensorrt/impls/common.py: linear_interp_converter"
    same_cause_as: bilinear-interp-steps-by-size-ratio
    ops:
      - specs: [linear_interp]
        when: form.scale_factor == 'literal' and width * scale_factor % 1 and not align_corners

  - id: logical-not-in-place-unknown
    kind: crash
    reason: The converter is registered for logical_not_, but its table of operations has only logical_not.
    source: "python/paddle/tensorrt/converter_utils.py: unary_op_converter"
    ops:
      - {specs: [logical_not], when: case.in_place}

  - id: logical-reduction-0d-axes
    kind: not_implemented
    reason: The axes are counted by Paddle's rank of 0, though the driver made the tensor a vector.
    source: "python/paddle/tensorrt/converter_utils.py: add_cast_reduce_layer"
    same_cause_as: input-0d-made-vector
    ops:
      - {families: [logical_reduction], when: "x.rank == 0 and axes != [0]"}

  - id: logical-reduction-numbers-as-int32
    kind: wrong_result
    reason: Numbers, which the marker keeps out, are reduced as int32 and not as truths, so the data decides.
    source: "python/paddle/tensorrt/converter_utils.py: add_cast_reduce_layer"
    ops:
      - {families: [logical_reduction], when: x.dtype != 'bool'}

  - id: logsigmoid-underflow
    kind: wrong_result
    reason: It takes the log of a sigmoid that has underflowed, and gives -inf.
    source: "python/paddle/tensorrt/impls/activation.py: logsigmoid_converter"
    ops:
      - {specs: [logsigmoid], when: lowest < -100}
      - {specs: [logsigmoid], when: lowest < -10, options: fp16}
      - {specs: [logsigmoid], when: "case.data in ['large', 'offset']"}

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
    rewrites: [matmul-vector-not-transposed]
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
    same_cause_as: matmul-vector-x-keeps-axis
    ops:
      - {specs: [matmul], when: y.rank == 1 and case.neighbours == 'transpose_after'}

  - id: meshgrid-integers-times-floats
    kind: not_implemented
    reason: It spreads each vector by multiplying it by float32 ones, which TensorRT refuses for integers.
    source: "python/paddle/tensorrt/impls/creation.py: meshgrid_converter"
    ops:
      - {specs: [meshgrid], when: "'int' in element"}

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
    same_cause_as: linear-interp-size-over-dynamic-axis
    ops:
      - {specs: [nearest_interp], when: form.size == 'literal' and case.mode == 'dynamic'}

  - id: nearest-interp-steps-by-size-ratio
    kind: wrong_result
    reason: It leaves the steps to TensorRT's resize layer, which takes the ratio of the sizes and not the factor.
    source: "python/paddle/tensorrt/impls/common.py: nearest_interp_converter"
    same_cause_as: bilinear-interp-steps-by-size-ratio
    ops:
      - {specs: [nearest_interp], when: form.scale_factor == 'literal' and rounded}

  - id: nearest-interp-volume-wrong-axes
    kind: wrong_result
    reason: It resizes a volume's depth and height as if they were height and width.
    source: "python/paddle/tensorrt/impls/common.py: nearest_interp_converter"
    ops:
      - {specs: [nearest_interp_v2], when: x.rank == 5}

  - id: nonzero-layer-not-built
    kind: not_supported
    reason: It uses the NonZero layer, with which TensorRT-RTX builds no engine.
    source: "python/paddle/tensorrt/impls/search.py: non_zero_converter; python/paddle/tensorrt/impls/manipulation.py: index_put_converter"
    ops:
      - {specs: [index_put_mask, nonzero]}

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

  - id: pad-limited-to-padding-layer
    kind: wrong_result
    reason: It uses TensorRT's padding layer, which pads only the last two axes of floats of rank 4 or more, and only with 0.
    source: "python/paddle/tensorrt/impls/manipulation.py: pad_converter"
    ops:
      - {specs: [pad], when: x.rank < 4 or x.dtype != 'float32', kind: not_implemented}
      - {specs: [pad], when: "any(pad[:-4])"}
      - {specs: [pad], when: "value not in (None, 0) and any(pad)"}

  - id: pad3d-needs-plugin
    kind: not_supported
    reason: Its converter needs a plugin, and TensorRT-RTX has none.
    source: "python/paddle/tensorrt/impls/manipulation.py: pad3d_converter"
    ops:
      - {specs: [pad3d], when: "mode == 'circular' or data_format[1] != 'C'"}

  - id: pad3d-plugin-fed-paddings
    kind: crash
    reason: Where it needs its plugin, it raises on fed paddings.
    source: "python/paddle/tensorrt/impls/manipulation.py: pad3d_converter"
    ops:
      - {specs: [pad3d], when: "(mode == 'circular' or data_format[1] != 'C') and form.pad == 'feed'"}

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
    rewrites: [pool-channels-first]
    ops:
      - {families: [pool2d], when: data_format == 'NHWC'}
      - {specs: [mixed_layouts], when: (second_format or first_format) == 'NHWC'}

  - id: pool2d-paddings-misread
    kind: wrong_result
    reason: Past the marker, it reads two of four paddings as one for each axis; no window may reach the difference.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {families: [sliding_pool], when: is_list(padding) and len(padding) == 4}

  - id: pool2d-small-dynamic-input-no-window
    kind: wrong_result
    reason: It gives no window where a dynamic input is smaller than the kernel.
    source: "python/paddle/tensorrt/impls/pooling.py: pool2d_converter"
    ops:
      - {families: [sliding_pool], when: "rounds_down and x.dynamic[2] and kernel_size[0] > height"}

  - id: pool3d-layout-ignored
    kind: wrong_result
    reason: It ignores the layout, and reads a channels-last volume as channels-first.
    source: "python/paddle/tensorrt/impls/pooling.py: pool3d_converter"
    rewrites: [pool3d-channels-first]
    ops:
      - {families: [volume], when: data_format == 'NDHWC'}
      - families: [sliding_pool3d]
        when: "data_format == 'NDHWC' and kernel_size[2] > x.shape[4]"
        kind: not_implemented

  - id: pool3d-needs-plugin
    kind: not_supported
    reason: In ceil mode and for adaptive pooling it needs a plugin.
    source: "python/paddle/tensorrt/impls/pooling.py: pool3d_converter"
    ops:
      - {specs: [adaptive_avg_pool3d]}
      - {families: [sliding_pool3d], when: ceil_mode}

  - id: pool3d-paddings-misread
    kind: wrong_result
    reason: It takes SAME for no padding, and the first three of six paddings as one for each axis.
    source: "python/paddle/tensorrt/impls/pooling.py: pool3d_converter"
    ops:
      - {families: [sliding_pool3d], when: padding == 'SAME' or is_list(padding) and len(padding) == 6}

  - id: pow-integers-float-exponent
    kind: not_implemented
    reason: It raises integers to a float32 power, which TensorRT refuses.
    source: "python/paddle/tensorrt/impls/math.py: pow_converter"
    ops:
      - {specs: [pow], when: "'int' in x.dtype"}

  - id: prelu-0d-weight
    kind: crash
    reason: It reads the first axis of a 0-D weight.
    source: "python/paddle/tensorrt/impls/activation.py: prelu_converter"
    ops:
      - {specs: [prelu], when: weight.rank == 0}

  - id: prelu-element-slopes-not-reshaped
    kind: not_implemented
    reason: It does not reshape slopes of the right number and another shape, so TensorRT cannot broadcast them.
    source: "python/paddle/tensorrt/impls/activation.py: prelu_converter"
    ops:
      - {specs: [prelu_element], when: "weight.shape[1:] != x.shape[1:]"}

  - id: prelu-fed-slopes
    kind: crash
    reason: It takes the slopes for a weight, and raises on a tensor.
    source: "python/paddle/tensorrt/impls/activation.py: prelu_converter"
    ops:
      - {families: [prelu], when: form.weight == 'feed'}

  - id: reduction-0d-axes
    kind: not_implemented
    reason: The axes are counted by Paddle's rank of 0, though the driver made the tensor a vector.
    source: "python/paddle/tensorrt/converter_utils.py: add_reduce_layer"
    same_cause_as: input-0d-made-vector
    ops:
      - {specs: [mean, min, sum], when: "x.rank == 0 and axes != [0]"}

  - id: reduction-fed-axis
    kind: crash
    reason: The marker admits a fed axis, but the converter reads it as a constant.
    source: "python/paddle/tensorrt/converter_utils.py: add_reduce_layer; python/paddle/tensorrt/impls/math.py: max_converter"
    ops:
      - {families: [arithmetic_reduction], when: form.axis == 'feed'}

  - id: remainder-integer-sign
    kind: wrong_result
    reason: It gives the sign of x and not of y, which shows where they differ.
    source: "python/paddle/tensorrt/impls/math.py: remainder_converter"
    rewrites: [remainder-corrected]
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

  - id: round-decimals-ignored
    kind: wrong_result
    reason: It ignores decimals.
    source: "python/paddle/tensorrt/converter_utils.py: unary_op_converter"
    rewrites: [round-by-scaling]
    ops:
      - {specs: [round], when: decimals and 'float' in x.dtype and 0 not in x.shape}

  - id: scale-fed-factor-not-cast
    kind: not_implemented
    reason: It multiplies integers by a fed float scale without a cast.
    source: "python/paddle/tensorrt/impls/math.py: scale_converter"
    ops:
      - {specs: [scale], when: integers and form.scale == 'feed'}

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
    kind: wrong_result
    reason: The driver narrows a folded end to int32, so 2**63 - 1 becomes -1.
    source: "python/paddle/tensorrt/util.py: TensorRTConstantManager.set_constant_value"
    same_cause_as: int64-weight-narrowed-beside-int64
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
      - {specs: [sort], when: x.dtype == 'int64' and large, options: tensorrt == '10.5'}

  - id: split-section-of-minus-1
    kind: not_implemented
    reason: It takes a section of -1 for a size, which TensorRT refuses.
    source: "python/paddle/tensorrt/impls/manipulation.py: split_converter"
    ops:
      - {specs: [split], when: has_rest}

  - id: squeeze-fed-axes
    kind: crash
    reason: The marker, which runs first, and the converter both take the axes for constants, and raise.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: SqueezeOpPattern; python/paddle/tensorrt/impls/manipulation.py: squeeze_converter"
    ops:
      - {specs: [squeeze], when: form.axis == 'feed'}

  - id: squeeze-long-axis-raises
    kind: crash
    reason: Past the marker, the converter raises for a named axis that is dynamic or longer than 1, which Paddle leaves alone.
    source: "python/paddle/tensorrt/impls/manipulation.py: squeeze_converter"
    ops:
      - {specs: [squeeze], when: longer and form.axis != 'feed'}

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
    same_cause_as: slice-start-past-end
    ops:
      - {specs: [strided_slice], when: "not fed and (last - first) * strides[0] < 0"}

  - id: sum-dtype-ignored
    kind: wrong_result
    reason: The converter ignores dtype.
    source: "python/paddle/tensorrt/converter_utils.py: add_reduce_layer"
    ops:
      - {specs: [sum], when: dtype is not None and (dtype == 'float32') != (x.dtype == 'float32')}
      - {specs: [sum], when: "'int' in x.dtype and dtype not in [None, x.dtype]", kind: wrong_dtype, options: tensorrt == '10.5'}
      - {specs: [sum], when: x.dtype == 'int64' and dtype == 'int32' and large, options: tensorrt == '10.5'}

  - id: temporal-shift-dynamic-image
    kind: not_implemented
    reason: It reshapes with a -1 for each dynamic size, and TensorRT allows one.
    source: "python/paddle/tensorrt/impls/others.py: temporal_shift_converter"
    ops:
      - {specs: [temporal_shift], when: "any(x.dynamic[1:])"}

  - id: thresholded-relu-value-ignored
    kind: wrong_result
    reason: It ignores value, and gives 0 at and below the threshold.
    source: "python/paddle/tensorrt/impls/activation.py: thresholded_relu_converter"
    rewrites: [thresholded-relu-as-where]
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
    same_cause_as: sort-integers-through-float32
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

  - id: unary-integers-through-float32
    kind: wrong_result
    reason: It takes integers through float32, which loses digits.
    source: "python/paddle/tensorrt/converter_utils.py: unary_op_converter"
    ops:
      - {families: [rounding], specs: [abs], when: x.dtype == 'int32' and large}

  - id: unbind-0d-outputs
    kind: crash
    reason: For 0-D outputs it concatenates no sizes, which TensorRT refuses.
    source: "python/paddle/tensorrt/impls/common.py: unbind_converter"
    ops:
      - {specs: [unbind], when: input.rank == 1}

  - id: unsqueeze-fed-axis
    kind: crash
    reason: The marker, which runs first, and the converter both take the axis for a constant, and raise.
    source: "paddle/fluid/pir/transforms/tensorrt/trt_op_marker_pass.cc: UnsqueezeOpPattern; python/paddle/tensorrt/impls/manipulation.py: unsqueeze_converter"
    same_cause_as: squeeze-fed-axes
    ops:
      - {specs: [unsqueeze], when: "form.axis in ['feed', 'items']"}

  - id: warm-up-reads-freed-integers
    kind: crash
    reason: The driver's warm-up run raises if only the shape of a small integer result is read. It takes that result for a shape, and reads values that Paddle has not kept.
    source: "python/paddle/tensorrt/util.py: warmup_shape_infer"
    ops:
      - {specs: [shape_of_integers], when: x.dtype == 'int32'}
