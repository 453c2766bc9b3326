# yaml-language-server: $schema=schema.json
# Paddle-Lite 2.13rc0, with its x86 and host kernels. An entry with no source lies in the model that Paddle writes.
version: 1
target: lite
release: "2.13rc0"

teller:
  - id: batch-norm-refuses-channels-last
    kind: not_implemented
    reason: It takes no channels-last layout.
    source: "lite/operators/batch_norm_op.cc: BatchNormOp::AttachImpl"
    rewrites: [batch-norm-channels-first]
    ops:
      - {specs: [batch_norm], when: channels_last}
      - {specs: [batch_norm_relu], when: data_format == 'NHWC'}

  - id: binary-ops-lack-bool-kernel
    kind: not_implemented
    reason: Paddle-Lite has no bool kernel for it.
    source: "lite/core/optimizer/mir/type_precision_cast_pass.cc: PrecisionCastPass::AddCastInst"
    ops:
      - families: [equality, no_bool_in_lite]
        specs: [add, divide, greater_equal, less_equal, less_than, multiply]
        when: x.dtype == 'bool'

  - id: bitwise-lacks-8-bit-kernels
    kind: not_implemented
    reason: Paddle-Lite has no kernel of 8-bit integers for it.
    source: "lite/kernels/host/bitwise_compute.cc: REGISTER_LITE_KERNEL"
    ops:
      - {families: [bitwise], when: "'int8' in x.dtype"}

  - id: cast-lacks-dtype-pairs
    kind: not_implemented
    reason: Its cast kernel knows a fixed list of dtype pairs, without float64, float16, int64 to bool, or uint8 with anything but float32.
    source: "lite/kernels/host/cast_compute.cc: CastCompute::Run"
    ops:
      - {specs: [full_with_tensor], when: dtype == 'float64'}
      - {specs: [cast], when: "x.dtype == 'float64' or dtype in ['float64', 'float16']"}
      - {specs: [cast], when: "'uint8' in [x.dtype, dtype] and 'float32' not in [x.dtype, dtype]"}
      - {specs: [cast], when: x.dtype == 'int64' and dtype == 'bool'}

  - id: deformable-conv-needs-mask
    kind: not_implemented
    reason: It has no kernel for the op without a mask.
    source: "lite/core/program.cc: Program::Build"
    ops:
      - {specs: [deformable_conv], when: mask is None}

  - id: depthwise-conv-transpose-has-no-kernel
    kind: not_implemented
    reason: It has no x86 kernel for the depthwise op.
    source: "lite/kernels/x86/conv_transpose_compute.cc: REGISTER_LITE_KERNEL"
    rewrites: [depthwise-transpose-as-grouped]
    ops:
      - {specs: [conv2d_transpose], when: depthwise}

  - id: fill-constant-lacks-float64
    kind: not_implemented
    reason: It has no float64.
    source: "lite/kernels/host/fill_constant_compute.cc: FillConstantCompute::Run"
    ops:
      - {specs: [arange], when: dtype == 'float64'}
      - {specs: [linspace], when: dtype == 'float64'}

  - id: full-like-lacks-float64
    kind: not_implemented
    reason: It has no float64.
    source: "lite/kernels/host/fill_any_like_compute.cc: FillAnyLikeCompute::Run"
    ops:
      - {specs: [full_like], when: dtype == 'float64'}

  - id: legacy-flatten-refuses-bool
    kind: not_implemented
    reason: A legacy program cannot flatten booleans.
    ops:
      - {specs: [flatten], when: element == 'bool'}

  - id: logical-has-only-bool-kernels
    kind: not_implemented
    reason: Paddle-Lite has only a bool kernel for it.
    source: "lite/kernels/host/logical_compute.cc: REGISTER_LITE_KERNEL"
    ops:
      - {families: [logical], when: x.dtype != 'bool'}

  - id: mean-lacks-bool-kernel
    kind: not_implemented
    reason: It has no kernel for bool.
    source: "lite/kernels/x86/reduce_compute.cc: REGISTER_LITE_KERNEL(reduce_mean)"
    ops:
      - {specs: [mean], when: x.dtype == 'bool'}

  - id: movement-ops-lack-bool-kernel
    kind: not_implemented
    reason: Paddle-Lite has no kernel for booleans.
    source: "lite/core/optimizer/mir/type_precision_cast_pass.cc: PrecisionCastPass::AddCastInst"
    ops:
      - families: [joining, sliced, typed_in_lite]
        specs: [flip, index_select, roll, slice_decrease, transpose]
        when: element == 'bool'
      - {families: [triangle], when: element == 'bool'}

  - id: nonzero-lacks-float64
    kind: not_implemented
    reason: It has no kernel for float64.
    source: "lite/kernels/host/where_index_compute.cc: WhereIndexCompute::Run"
    ops:
      - {specs: [nonzero], when: x.dtype == 'float64'}

  - id: op-has-no-kernel
    kind: not_implemented
    reason: Paddle-Lite has no x86 or host kernel for it.
    source: "lite/core/optimizer/mir/static_kernel_pick_pass.cc: StaticKernelPickPass::Apply"
    ops:
      - families: [not_in_lite, row_scatter]
        specs: [acos, argmin, asin, atan, bitwise_or, bitwise_xor, bmm, ceil, celu, conv3d, cosh, cumprod, cumprod_directed,
          empty, expand_as, expand_as_shape, hardtanh, isnan, logsigmoid, logsumexp, logsumexp_reduce_all, numel, selu, sign,
          sinh, stanh, take_along_axis, tan, tanh_shrink]
      - specs: [acosh, adaptive_avg_pool3d, adaptive_max_pool3d, add_n, asinh, atanh, avg_pool3d, bicubic_interp, channel_shuffle,
          conv3d_transpose, diag, global_pool3d, masked_fill, fused_bias_dropout_residual_layer_norm, fused_conv2d_add_act, index_sample, linear_interp, masked_select,
          max_pool3d, pixel_unshuffle, repeat_interleave, swiglu]
      - specs: [amax, amin, atan2, dot, expm1, fmax, fmin, hardshrink, isfinite, isinf, log10, log1p, log2, mv, softshrink, trunc]
      - {specs: [conv3d_add]}
      - {specs: [flash_attn, kthvalue, rotary_embedding]}
      - {families: [quantised], specs: [fake_quantize]}

  - id: split-lacks-bool-kernel
    kind: not_implemented
    reason: It has no kernel for bool.
    source: "lite/kernels/host/split_compute.cc: REGISTER_LITE_KERNEL(split)"
    ops:
      - {specs: [split], when: x.dtype == 'bool'}

  - id: sum-lacks-bool-kernel
    kind: not_implemented
    reason: It has no kernel for bool.
    source: "lite/kernels/x86/reduce_compute.cc: REGISTER_LITE_KERNEL(reduce_sum)"
    ops:
      - {specs: [sum], when: x.dtype == 'bool'}

  - id: unbind-lacks-bool-kernel
    kind: not_implemented
    reason: It has no kernel for bool.
    source: "lite/kernels/host/unbind_compute.cc: REGISTER_LITE_KERNEL(unbind)"
    ops:
      - {specs: [unbind], when: input.dtype == 'bool'}

  - id: where-lacks-float64
    kind: not_implemented
    reason: Paddle-Lite has no float64 kernel for it.
    source: "lite/kernels/host/where_compute.cc: WhereCompute::Run"
    ops:
      - {specs: [where], when: x.dtype == 'float64'}

skip:
  - id: activation-needs-attribute-not-saved
    kind: crash
    reason: It aborts without the attribute beta or threshold, which Paddle's default save leaves out.
    source: "lite/operators/activation_ops.cc: ActivationOp::AttachImpl"
    link: https://github.com/PaddlePaddle/Paddle/issues/62692
    rewrites: [relu6-with-threshold, swish-with-beta]
    ops:
      - {specs: [relu6, swish]}
      - {families: [fused_activation], when: "activation in ['relu6', 'swish']"}

  - id: add-abs-fusion-has-no-kernel
    kind: not_implemented
    reason: It fuses an abs into the sum before it, and the x86 kernel of that op then refuses it.
    source: "lite/kernels/x86/elementwise_compute.cc"
    ops:
      - {specs: [linear_activation], when: activation == 'abs'}
      - {specs: [elementwise_activation], when: activation == 'abs' and arithmetic == 'add'}
      - {specs: [conv_activation], when: activation == 'abs' and bias is not None}
      - {specs: [matmul_activation], when: activation == 'abs' and added}

  - id: add-tanh-fusion-overflows
    kind: wrong_result
    reason: It fuses a tanh into the sum before it, and computes that from two exponentials, so a large sum gives NaN.
    source: "lite/backends/x86/math/elementwise_common_broadcast_config.h: NaiveTanh"
    ops:
      - {specs: [add], when: extreme and case.neighbours == 'activation_after'}

  - id: arange-aborts-on-empty-range
    kind: crash
    reason: It aborts on an empty range.
    source: "lite/operators/range_op.cc: GetSize"
    ops:
      - {specs: [arange], when: steps <= 0}

  - id: argmax-aborts-on-0d
    kind: crash
    reason: The shape check aborts on a 0-D tensor.
    source: "lite/operators/argmax_op.cc: ArgmaxOpLite::CheckShape"
    ops:
      - {specs: [argmax], when: x.rank == 0}

  - id: argmax-ignores-flatten
    kind: wrong_result
    reason: It ignores `flatten`, and searches axis 0.
    source: "lite/operators/argmax_op.cc: ArgmaxOpLite::AttachImpl"
    rewrites: [search-after-flatten]
    ops:
      - {specs: [argmax], when: "axis is None and prod(x.shape[1:]) > 1"}

  - id: argsort-aborts-on-0d
    kind: crash
    reason: The shape check aborts on a 0-D tensor.
    source: "lite/operators/argsort_op.cc: ArgsortOpLite::CheckShape"
    same_cause_as: argmax-aborts-on-0d
    ops:
      - {families: [sorting], when: x.rank == 0}

  - id: argsort-ignores-stable
    kind: wrong_result
    reason: It ignores `stable`, so ties change places on an axis longer than 16.
    source: "lite/kernels/host/argsort_compute.h: ArgsortCompute::Run"
    ops:
      - {specs: [argsort_stable], when: size > 16}
      - {specs: [argsort_stable], when: case.real_size == 16}

  - id: assign-value-does-not-read-values
    kind: crash
    reason: It looks for a constant under older names than `values`, which Paddle's default save writes, and aborts.
    source: "lite/operators/assign_value_op.cc: AssignValueOpLite::AttachImpl"
    rewrites: [fold-listed-constant]
    ops:
      - {specs: [assign_value, full_int_array]}
      - {families: [creation], specs: [expand, reshape], when: form.shape == 'constant'}
      - {specs: [roll], when: form.shifts == 'constant' and is_list(shifts)}
      - {specs: [tile], when: form.repeat_times == 'constant'}
      - {specs: [unsqueeze], when: form.axis == 'constant' and is_list(axis)}

  - id: batch-norm-needs-weight-and-bias
    kind: crash
    partial: true
    reason: It segfaults without a weight or a bias.
    source: "lite/operators/batch_norm_op.cc: BatchNormOp::AttachImpl"
    ops:
      - {specs: [batch_norm], when: not affine}

  - id: batch-norm-refuses-channels-last-in-chain
    kind: not_implemented
    reason: It takes no channels-last layout in a batch norm after a convolution.
    source: "lite/operators/batch_norm_op.cc: BatchNormOp::AttachImpl"
    same_cause_as: batch-norm-refuses-channels-last
    ops:
      - {families: [fused_conv_norm], when: norm_format == 'NHWC'}

  - id: bilinear-interp-v2-runs-v1-kernel
    kind: wrong_result
    reason: It runs the older op's routine, which steps by the ratio of the sizes and uses only the first fed factor.
    source: "lite/kernels/x86/interpolate_compute.cc: BilinearInterpCompute::Run"
    ops:
      - {specs: [bilinear_interp], when: rounded and not align_corners}
      - {specs: [bilinear_interp], when: fed_factor and is_list(scale_factor)}

  - id: bitwise-and-broadcasts-size-0-to-1
    kind: crash
    partial: true
    reason: It dies on a tensor with no elements.
    source: "lite/operators/bitwise_ops.cc: BitwiseOp::InferShapeImpl"
    same_cause_as: elementwise-broadcasts-size-0-to-1
    ops:
      - {specs: [bitwise_and], when: 0 in x.shape}

  - id: bitwise-and-dies-on-two-0d
    kind: crash
    partial: true
    reason: It dies on two 0-D tensors.
    source: "lite/kernels/host/elementwise_op_func.h: BatchElementWiseArg::Update"
    ops:
      - {specs: [bitwise_and], when: x.rank == y.rank == 0}

  - id: compare-aborts-on-broadcasting-0d
    kind: crash
    reason: It aborts on broadcasting a 0-D tensor.
    source: "lite/operators/compare_op.cc: GetBroadcastDimsArrays"
    rewrites: [compare-0d-as-vector]
    ops:
      - {families: [comparison], when: (x.rank == 0) != (y.rank == 0)}

  - id: compare-broadcasts-size-0-to-minus-1
    kind: crash
    reason: It broadcasts a size of 0 to -1, and aborts on allocating that.
    source: "lite/operators/compare_op.cc: GetBroadcastDimsArrays"
    same_cause_as: elementwise-broadcasts-size-0-to-1
    ops:
      - {families: [comparison], when: 0 in x.shape}

  - id: compare-misaligns-y-of-higher-rank
    kind: wrong_result
    partial: true
    reason: Where y has more axes than x, it lines x up with the wrong ones and reads out of bounds.
    source: "lite/kernels/host/compare_compute.cc: CompareCompute::Run"
    ops:
      - {families: [comparison], when: outranked}
      - {families: [comparison], when: outranked, kind: crash}

  - id: compare-skips-broadcast-of-equal-counts
    kind: wrong_result
    partial: true
    reason: It does not broadcast two tensors that have as many elements.
    source: "lite/kernels/host/compare_compute.cc: CompareCompute::Run"
    ops:
      - {families: [comparison], when: "prod(x.shape) == prod(y.shape) < prod(broadcast_shape(x.shape, y.shape))"}

  - id: concat-of-one-int64-gives-float32
    kind: wrong_result
    reason: No kernel takes int64 data with an int32 axis. With one tensor it picks the float32 kernel, and casts the data.
    source: "lite/core/optimizer/mir/static_kernel_pick_pass.h: StaticKernelPickPass::KernelGrade"
    same_cause_as: integers-cast-to-float32
    ops:
      - {specs: [concat], when: element == 'int64' and len(x) == 1 and form.axis != 'literal'}

  - id: conv-add-fusion-takes-row-for-bias
    kind: wrong_result
    reason: It fuses a row that has as many elements as there are filters into a convolution, and adds it along the channels.
    source: "lite/core/optimizer/mir/fusion/conv_elementwise_fuser.cc"
    rewrites: [row-after-conv-subtracted]
    ops:
      - {specs: [conv_add], when: "data_format == 'NCHW' and addend.shape == [4]"}
      - {specs: [conv_transpose_add], when: "data_format == 'NCHW' and addend.shape == [4] and not twice"}
      - {families: [fused_conv_norm], when: "data_format == 'NCHW' and added and addend.shape == [4]"}

  - id: conv-transpose-fused-with-hardswish
    kind: not_implemented
    reason: It fuses a hardswish into a transposed convolution, whose op then refuses that activation.
    source: "lite/operators/conv_transpose_op.cc: ConvTransposeOpLite::AttachImpl"
    ops:
      - {specs: [conv_transpose_activation], when: activation == 'hardswish'}

  - id: convolution-aborts-on-channels-last
    kind: crash
    partial: true
    reason: It aborts where a channels-last image, read as channels-first, does not fit the filter.
    source: "lite/operators/conv_transpose_op.cc: ConvTransposeOpLite::AttachImpl"
    same_cause_as: image-ops-ignore-channels-last
    rewrites: [conv-channels-first, conv-transpose-channels-first]
    ops:
      - {families: [convolution, fused_conv], when: data_format == 'NHWC'}

  - id: cumsum-aborts-on-0d
    kind: crash
    reason: The shape check aborts on a 0-D tensor.
    source: "lite/operators/cumsum_op.cc: CumsumOpLite::CheckShape"
    same_cause_as: argmax-aborts-on-0d
    ops:
      - {specs: [cumsum], when: x.rank == 0}

  - id: cumsum-reads-empty-axis
    kind: crash
    partial: true
    reason: The kernel segfaults on an axis of size 0.
    source: "lite/kernels/host/cumsum_compute.cc: CumsumCompute::Run"
    ops:
      - {specs: [cumsum], when: "0 in x.shape and axis in [None, 0, -2]"}

  - id: deformable-conv-groups-must-match
    kind: crash
    reason: Its shape check aborts unless groups equals deformable_groups.
    source: "lite/operators/deformable_conv_op.cc: DeformableConvOpLite::CheckShape"
    ops:
      - {specs: [deformable_conv], when: mask is not None and groups != deformable_groups}

  - id: direct-conv-keeps-first-image-size
    kind: wrong_result
    reason: With a multiple of 8 filters of 3x3, 5x5 or 7x7, it makes its code for the size of the first image. Another size then gives a wrong result, or is written out of bounds.
    source: "lite/kernels/x86/conv_direct.h: DirectConv::PrepareForRun"
    partial: true
    rewrites: [conv-with-spare-filter, fold-joined-weights]
    ops:
      - {families: [conv_block], when: "filters % 8 == 0 and kernel == 3 and any(x.dynamic[2:])"}
      - {families: [conv_block], when: "filters % 8 == 0 and kernel == 3 and any(x.dynamic[2:])", kind: crash}
      - specs: [conv2d]
        when: "groups == 1 and weight.shape[0] % 8 == 0 and weight.shape[2:] in [[3, 3], [5, 5], [7, 7]] and dilation in [1, [1, 1]] and any(x.dynamic[2:])"
      - specs: [conv2d]
        when: "groups == 1 and weight.shape[0] % 8 == 0 and weight.shape[2:] in [[3, 3], [5, 5], [7, 7]] and dilation in [1, [1, 1]] and any(x.dynamic[2:])"
        kind: crash

  - id: dropout-aborts-below-rank-2
    kind: crash
    reason: Its kernel takes the input for a matrix, and aborts below rank 2.
    source: "lite/kernels/x86/dropout_compute.h: DropoutCompute::Run"
    ops:
      - {specs: [dropout], when: x.rank < 2}

  - id: elementwise-broadcasts-size-0-to-1
    kind: wrong_result
    partial: true
    reason: It broadcasts a size of 0 with 1 to 1.
    source: "lite/operators/elementwise_ops.cc: ElementwiseOp::InferShapeImpl"
    ops:
      - {families: [arithmetic], when: 0 in x.shape}

  - id: equal-subtracts-infinities
    kind: wrong_result
    reason: It compares by subtracting, so two infinities that meet are unequal.
    source: "lite/kernels/host/compare_compute.cc: _EqualFunctor<float>"
    rewrites: [equal-by-order]
    ops:
      - {families: [equality], when: x.dtype == 'float32' and extreme}

  - id: expand-aborts-on-new-axis-of-size-0
    kind: crash
    reason: It aborts on a new axis of size 0.
    source: "lite/operators/expand_v2_op.cc: ExpandV2OpLite::InferShapeImpl"
    ops:
      - {specs: [expand], when: "form.shape != 'literal' and len(shape) > x.rank and shape[0] == 0"}

  - id: extremum-drops-nan-in-x
    kind: wrong_result
    reason: Where x is NaN it gives y.
    source: "lite/backends/x86/math/elementwise_common_broadcast_config.h: MaxConfig<float>, MinConfig<float>"
    ops:
      - {families: [extremum], when: x.dtype == 'float32' and extreme}

  - id: fill-constant-aborts-on-0d-shape
    kind: crash
    reason: It takes the empty shape of a 0-D result for a missing one, and aborts.
    source: "lite/operators/fill_constant_op.cc: FillConstantOp::InferShapeImpl"
    same_cause_as: reshape-aborts-on-0d-shape
    rewrites: [fold-0d-constant]
    ops:
      - {families: [creation], when: "shape == []"}
      - {families: [creation], when: form.shape == 'items' and len(shape) > 1}

  - id: flatten-needs-xshape-output
    kind: crash
    reason: It segfaults without the output XShape, which Paddle's default save leaves out.
    source: "lite/operators/flatten_op.h: FlattenContiguousRangeOp::InferType"
    rewrites: [flatten-with-xshape]
    ops:
      - {specs: [flatten]}

  - id: flip-without-axes-leaves-output-unsized
    kind: crash
    partial: true
    reason: With no axes it never sizes its output, which keeps a -1 for each dynamic axis and is written out of bounds.
    source: "lite/operators/flip_op.cc: FlipOp::InferShapeImpl"
    ops:
      - {specs: [flip], when: "axis == []"}
      - {specs: [flip], when: "axis == []", kind: wrong_result}

  - id: float64-read-as-another-dtype
    kind: wrong_result
    reason: A float64 variable is left with no type, so a kernel of another dtype, mostly float32, reads its bytes.
    source: "lite/core/program.cc: Program::PrepareWorkspace"
    ops:
      - {specs: [embedding], when: weight.dtype == 'float64'}
      - {families: [also_float64, binary_numeric, unary_float], specs: [matmul, split], when: x.dtype == 'float64'}
      - {specs: [scale], when: x.dtype == 'float64' and form.scale == 'literal' and (scale != 1 or bias)}
      - families: [joining, sliced, typed_in_lite]
        specs: [expand, flip, index_select, roll, scatter_nd_add, slice_decrease, tile, transpose]
        when: element == 'float64'
      - {specs: [prior_box], when: input.dtype == 'float64'}
      - {families: [triangle], when: element == 'float64'}

  - id: floor-divide-truncates
    kind: wrong_result
    reason: It rounds towards zero, which shows where the signs differ.
    source: "lite/backends/x86/math/elementwise_common_broadcast_config.h: NaiveFloorDiv"
    rewrites: [floor-divide-corrected]
    ops:
      - {specs: [floor_divide]}

  - id: fpn-proposals-abort-on-image-without-boxes
    kind: crash
    reason: It aborts if an image of the batch has no boxes.
    source: "lite/kernels/host/distribute_fpn_proposals_compute.cc: DistributeFpnProposalsCompute::Run"
    ops:
      - {specs: [distribute_fpn_proposals], when: 0 in counts}

  - id: full-reads-value-as-float32
    kind: wrong_result
    reason: It reads the value as float32, so a large integer loses its last digits.
    source: "lite/operators/fill_constant_op.cc: FillConstantOp::AttachImpl"
    ops:
      - {specs: [full], when: "fill_value == 2**24 + 1 and dtype in ['int32', 'int64']"}

  - id: gather-aborts-on-bool-and-float64
    kind: crash
    reason: The kernel aborts on booleans and on float64.
    source: "lite/kernels/host/gather_compute.cc: GatherCompute::Run"
    ops:
      - {specs: [gather], when: "element in ['bool', 'float64']"}

  - id: gather-keeps-axis-of-0d-index
    kind: wrong_shape
    reason: The axis of a 0-D index stays in the result.
    source: "lite/operators/gather_op.cc: GatherOp::InferShapeImpl"
    ops:
      - {specs: [gather], when: index.rank == 0}

  - id: gather-negative-axis-not-wrapped
    kind: wrong_result
    partial: true
    reason: A negative axis is not counted from the end, so the shape is read out of bounds.
    source: "lite/kernels/host/gather_compute.cc: GatherV2Func"
    rewrites: [gather-from-the-front]
    ops:
      - {specs: [gather], when: (axis or 0) < 0}
      - {specs: [gather], when: (axis or 0) < 0, kind: crash}

  - id: gelu-ignores-approximate
    kind: wrong_result
    reason: It ignores approximate.
    source: "lite/kernels/x86/activation_compute.h: GeluCompute::Run"
    rewrites: [gelu-by-tanh]
    ops:
      - {specs: [gelu], when: approximate and 0 not in x.shape}
      - {families: [fused_activation], when: activation == 'gelu_tanh'}

  - id: generate-proposals-empty-box-unwritten
    kind: wrong_result
    reason: Where no box is left, it sets only the first number of the box of zeros that stands for them.
    source: "lite/kernels/host/generate_proposals_v2_compute.cc: ProposalForOneImage"
    partial: true
    ops:
      - {specs: [generate_proposals], when: min_size >= 100 or case.data == 'ties'}

  - id: grid-sample-aborts-on-volume
    kind: crash
    reason: It aborts on a volume.
    source: "lite/operators/grid_sampler_op.cc: GridSamplerOp::CheckShape"
    ops:
      - {specs: [grid_sample], when: x.rank == 5}

  - id: grid-sample-reflects-axis-of-1-to-nan
    kind: crash
    partial: true
    reason: Reflecting between the corners of an axis of 1, it reads out of bounds.
    source: "lite/kernels/x86/grid_sampler_compute.cc: Clip"
    ops:
      - {specs: [grid_sample], when: "padding_mode == 'reflection' and align_corners and x.rank == 4 and x.dynamic[2]"}

  - id: group-norm-aborts-on-channels-last
    kind: crash
    reason: It aborts on a channels-last layout.
    source: "lite/operators/group_norm_op.cc: GroupNormOp::CheckShape"
    same_cause_as: image-ops-ignore-channels-last
    rewrites: [group-norm-channels-first]
    ops:
      - {specs: [group_norm], when: channels_last}

  - id: group-norm-assumes-rank-4
    kind: crash
    partial: true
    reason: It takes every input for rank 4, so it goes out of bounds or leaves output unwritten.
    source: "lite/kernels/x86/group_norm_compute.cc: GroupNormCompute::Run"
    rewrites: [group-norm-written-out]
    ops:
      - {specs: [group_norm], when: x.rank != 4 and not channels_last}
      - {specs: [group_norm], when: x.rank != 4 and not channels_last, kind: wrong_result}

  - id: image-ops-ignore-channels-last
    kind: wrong_result
    partial: true
    reason: It reads a channels-last image as channels-first.
    source: "lite/operators/conv_op.h: ConvOpLite::AttachImpl"
    rewrites: [conv-channels-first, conv-transpose-channels-first, pool-channels-first, interpolation-channels-first]
    ops:
      - {families: [image, fused_conv], when: data_format == 'NHWC'}
      - {specs: [mixed_layouts], when: "'NHWC' in [first_format, second_format]"}

  - id: instance-norm-needs-saved-statistics
    kind: crash
    reason: It aborts without the outputs SavedMean and SavedVariance, which Paddle's default save leaves out.
    source: "lite/operators/instance_norm_op.cc: InstanceNormOp::AttachImpl"
    same_cause_as: flatten-needs-xshape-output
    rewrites: [instance-norm-with-statistics]
    ops:
      - {specs: [instance_norm]}

  - id: integers-cast-to-float32
    kind: wrong_result
    reason: It gives float32 for integers.
    source: "lite/core/optimizer/mir/type_precision_cast_pass.cc: PrecisionCastPass::ComplementInputs"
    ops:
      - {families: [unary_numeric], when: gives_integers}
      - {specs: [flip], when: element == 'int32'}
      - {specs: [mean], when: "x.dtype in ['int32', 'int64']"}
      - {specs: [pad3d, topk], when: x.dtype != 'float32'}
      - {specs: [roll], when: "element in ['int32', 'int64']"}
      - {specs: [linspace], when: dtype == 'int64'}
      - {families: [triangle], when: "'int' in element"}
      - {specs: [unstack], when: element == 'int64'}
      - {specs: [sequence_expand], when: x.dtype != 'float32'}

  - id: layer-norm-needs-weight-and-bias
    kind: crash
    partial: true
    reason: It segfaults without a weight or a bias.
    source: "lite/operators/layer_norm_op.cc: LayerNormOp::AttachImpl"
    same_cause_as: batch-norm-needs-weight-and-bias
    rewrites: [layer-norm-over-one-axis]
    ops:
      - {specs: [layer_norm], when: weight is None or bias is None}

  - id: leaky-relu-wrong-for-slope-above-1
    kind: wrong_result
    reason: It takes the larger of x and slope * x, which is the wrong one for a slope above 1.
    source: "lite/kernels/x86/activation_compute.h: LeakyReluFunctor"
    rewrites: [steep-leaky-relu-as-where]
    ops:
      - {specs: [leaky_relu], when: (negative_slope or 0) > 1 and 0 not in x.shape}

  - id: legacy-any-true-for-no-elements
    kind: not_implemented
    reason: The legacy program that Lite needs gives true for no elements.
    ops:
      - {specs: [any], when: 0 in x.shape and not kept}

  - id: legacy-arg-reduction-fails-on-0d
    kind: not_implemented
    partial: true
    reason: Paddle cannot run the legacy program that Lite needs.
    ops:
      - {families: [arg_reduction], when: x.rank == 0 and axis == -1 and form.axis == 'constant'}

  - id: legacy-batch-norm-limits-epsilon
    kind: not_supported
    reason: Paddle writes no legacy program with so large an epsilon.
    ops:
      - {specs: [batch_norm], when: epsilon > 0.001}
      - {families: [fused_norm], when: epsilon > 0.001}

  - id: legacy-batch-norm-needs-known-channels
    kind: not_implemented
    reason: Paddle writes no legacy program for a batch norm whose channels are dynamic.
    ops:
      - {specs: [reshape_batch_norm]}

  - id: legacy-cumsum-keeps-int32
    kind: not_implemented
    reason: The legacy program that Lite needs gives int32, not int64.
    ops:
      - {specs: [cumsum], when: x.dtype == 'int32' and dtype is None}

  - id: legacy-divide-keeps-integers
    kind: not_implemented
    reason: The legacy program of this call divides as integers, where Paddle now gives floats.
    ops:
      - {specs: [divide], when: "'int' in x.dtype"}

  - id: legacy-expand-refuses-size-0
    kind: not_implemented
    reason: A legacy program cannot hold a size of 0.
    ops:
      - {specs: [expand], when: "form.shape == 'literal' and 0 in shape or form.shape == 'items' and 0 in shape[1:]"}

  - id: legacy-floor-lacks-integer-kernel
    kind: not_implemented
    reason: The legacy program, which is all that Lite reads, has no integer kernel for it.
    ops:
      - {specs: [floor], when: "'int' in x.dtype"}

  - id: legacy-full-keeps-large-integer
    kind: not_implemented
    reason: The legacy program keeps every digit of a large integer, where Paddle now rounds it to float32.
    ops:
      - {specs: [full_with_tensor], when: "form.shape in ['constant', 'items'] and form.fill_value == 'literal' and fill_value == 2**24 + 1 and dtype in ['int32', 'int64']"}

  - id: legacy-grid-sample-rounds-differently
    kind: not_supported
    reason: Paddle's legacy program rounds halves another way, which shows if the grid holds one.
    ops:
      - {specs: [grid_sample], when: mode == 'nearest'}

  - id: legacy-instance-norm-drops-lone-affine
    kind: not_supported
    reason: Paddle's legacy program drops a weight or a bias that comes alone.
    ops:
      - {specs: [instance_norm], when: (weight is None) != (bias is None)}

  - id: legacy-matmul-refuses-integers
    kind: not_implemented
    reason: Paddle writes no legacy program for integers.
    ops:
      - {specs: [matmul], when: "'int' in x.dtype"}

  - id: legacy-program-takes-no-binding
    kind: not_implemented
    reason: The spec calls the op's own binding, which cannot write the legacy program that Lite needs.
    ops:
      - specs: [affine_channel, anchor_generator, assign_out, assign_value_plain, batch_norm_plain, broadcast_tensors, einsum,
          full_batch_size_like, index_put, index_put_accumulate, index_put_mask, linear_v2, mean_all, meshgrid,
          multiclass_nms3, multiclass_nms3_by_rois, p_norm, rnn, roi_align, set_value, set_value_with_tensor, share_data, share_data_, shuffle_channel,
          einsum_between_activations, tile_by_size]
      - {families: [quantised_layer]}

  - id: legacy-repeat-interleave-spoils-heap
    kind: crash
    reason: With a negative axis, Paddle itself writes out of bounds as it makes the legacy program.
    partial: true
    blame: paddle
    ops:
      - {specs: [repeat_interleave], when: (axis or 0) < 0}

  - id: legacy-reshape-refuses-minus-1-beside-0
    kind: not_implemented
    reason: A legacy program cannot hold a -1 beside a size of 0.
    ops:
      - {specs: [reshape], when: empty and 0 in shape and -1 in shape and form.shape == 'literal'}

  - id: legacy-shape-gives-int32
    kind: not_implemented
    reason: The legacy program that Lite needs gives int32, not int64.
    ops:
      - {specs: [shape, shape_of_integers]}

  - id: legacy-shape-int32-cannot-be-written
    kind: not_implemented
    reason: Paddle cannot write this call as the legacy program that Lite needs.
    ops:
      - {specs: [shape_int32]}

  - id: legacy-slice-refuses-end-past-int32
    kind: not_implemented
    reason: A legacy program cannot hold an end past int32.
    ops:
      - {specs: [slice], when: "ends[0] >= 2**31 and form.ends == 'literal'"}

  - id: legacy-tile-refuses-count-of-0
    kind: not_implemented
    reason: A legacy program cannot hold a count of 0.
    ops:
      - {specs: [tile], when: 0 in repeat_times and form.repeat_times == 'literal'}

  - id: legacy-while-changes-its-input
    kind: not_supported
    reason: In the legacy program that Lite needs, a loop writes into its input, which changes what the next op reads.
    ops:
      - {specs: [while_loop], when: "case.neighbours in ['twice', 'same_operand']"}
      - {specs: [while_one_start]}

  - id: linspace-writes-first-of-none
    kind: crash
    reason: For a count of 0 it still writes the first element.
    source: "lite/kernels/host/linspace_compute.cc: LinspaceFunc"
    ops:
      - {specs: [linspace], when: num == 0 and dtype != 'float64'}

  - id: logical-does-not-broadcast
    kind: wrong_result
    partial: true
    reason: It does not broadcast, but keeps x's shape and reads past the end of y.
    source: "lite/kernels/host/logical_compute.cc: BinaryLogicalCompute::Run"
    ops:
      - {families: [binary_logical], when: x.dtype == 'bool' and (x.shape != broadcast or prod(y.shape) < prod(broadcast) or case.narrow)}

  - id: matmul-checks-vector-against-wrong-size
    kind: not_implemented
    partial: true
    reason: It checks a vector against the wrong size of a stack of matrices.
    source: "lite/operators/matmul_v2_op.cc: MatMulV2OpLite::CheckShape"
    ops:
      - {specs: [matmul], when: x.rank == 1 and y.rank > 2 or x.rank > 2 and y.rank == 1 and transpose_x}
      - {specs: [vector_product_read_twice]}

  - id: matmul-does-not-broadcast-stacks
    kind: crash
    reason: It aborts on broadcasting between two stacks of matrices.
    source: "lite/kernels/x86/matmul_v2_compute.h: INIT_PARAM"
    ops:
      - {specs: [matmul], when: "min(x.rank, y.rank) > 2 and (prod(x.shape[:-2]) != prod(y.shape[:-2]) or case.narrow)"}
      - {specs: [matmul_transpose_reshape], when: "weight.rank > 2 and x.shape[:2] != weight.shape[:2]"}
      - {specs: [matmul], when: "min(x.rank, y.rank) > 2 and prod(x.shape[:-2]) == prod(y.shape[:-2]) < prod(broadcast_shape(x.shape[:-2], y.shape[:-2]))", kind: wrong_result}

  - id: matmul-of-vectors-gives-shape-1
    kind: wrong_result
    partial: true
    reason: The product of two vectors has shape [1].
    source: "lite/operators/matmul_v2_op.cc: MatMulV2OpLite::InferShapeImpl"
    same_cause_as: reduce-all-axes-gives-shape-1
    ops:
      - {specs: [matmul], when: dot and transpose_x == transpose_y}
      - {specs: [dot_activation]}

  - id: matmul-refuses-one-transposed-vector
    kind: not_implemented
    reason: It refuses two vectors of which one is transposed.
    source: "lite/kernels/x86/matmul_v2_compute.h: INIT_PARAM"
    ops:
      - {specs: [matmul], when: dot and transpose_x != transpose_y}

  - id: matmul-wrong-stride-for-transposed-y
    kind: wrong_result
    partial: true
    reason: With a matrix and a vector, it takes the wrong stride for a transposed y.
    source: "lite/kernels/x86/matmul_v2_compute.h: INIT_PARAM"
    ops:
      - {specs: [matmul], when: x.rank + y.rank == 3 and transpose_y}

  - id: max-pool-mask-is-float32
    kind: wrong_result
    reason: The mask comes out as float32, and the width is padded by the height's padding.
    source: "lite/kernels/host/max_pool_with_index_compute.cc: MaxPoolWithIndexCompute::Run"
    ops:
      - {families: [masked_pool], when: return_mask}

  - id: nearest-interp-takes-volume-for-image
    kind: wrong_result
    reason: It takes a volume for an image, and gives rank 4.
    source: "lite/operators/interpolate_v2_op.cc: InterpolateV2Op::InferShapeImpl"
    ops:
      - {specs: [nearest_interp_v2], when: x.rank == 5}

  - id: negative-index-not-wrapped
    kind: wrong_result
    partial: true
    reason: A negative index is not counted from the end, so memory is read or written out of bounds.
    source: "lite/kernels/host/gather_nd_compute.cc: GatherNd"
    rewrites: [indices-from-the-front]
    ops:
      - {families: [indexed], when: negative}
      - {families: [indexed], when: negative, kind: crash}

  - id: one-hot-aborts-on-0d-with-tensor-depth
    kind: crash
    reason: It aborts on a 0-D tensor if the number of classes is a tensor.
    source: "lite/kernels/host/one_hot_compute.cc: OneHotV2Compute::Run"
    ops:
      - {specs: [one_hot], when: x.rank == 0 and form.num_classes != 'literal'}

  - id: pad-aborts-on-empty-output
    kind: crash
    reason: It aborts on an output with no elements.
    source: "lite/kernels/host/pad_compute.cc: PadCompute::Run"
    ops:
      - {specs: [pad], when: "x.shape[0] + pad[0] + pad[1] == 0"}

  - id: pad3d-fills-bytes-with-value
    kind: wrong_result
    reason: It fills bytes, not floats, with the value.
    source: "lite/backends/host/math/pad3d.cc: pad_ncdhw_constant, pad_ndhwc_constant"
    rewrites: [pad-with-zeros-and-add]
    ops:
      - {specs: [pad3d], when: value is not None}

  - id: pad3d-lacks-paddings-input
    kind: crash
    reason: Its kernel has no input for fed paddings, and it aborts.
    source: "lite/kernels/host/pad3d_compute.cc: REGISTER_LITE_KERNEL(pad3d)"
    ops:
      - {specs: [pad3d], when: form.pad == 'feed'}

  - id: parser-aborts-on-bool-parameter
    kind: crash
    reason: The model parser aborts on a bool parameter.
    source: "lite/model_parser/pb/utils.cc: ConvertVarType"
    ops:
      - {specs: [assign], when: form.x == 'parameter' and x.dtype == 'bool'}
      - {families: [binary], when: x.dtype == 'bool' and weighted}
      - {families: [joining], when: element == 'bool' and len(x) > 1 and weighted}
      - {specs: [where], when: form.condition == 'parameter'}

  - id: parser-aborts-on-empty-parameter
    kind: crash
    reason: The model parser aborts on a parameter with no elements.
    source: "lite/model_parser/pb/tensor_io.cc: get_allocation"
    ops:
      - {specs: [assign], when: form.x == 'parameter' and 0 in x.shape}
      - {families: [movement], when: empty_parameter}
      - {specs: [dot], when: form.y == 'parameter' and 0 in y.shape}

  - id: parser-aborts-on-float64-parameter
    kind: crash
    reason: It aborts on a float64 parameter.
    source: "lite/core/model/base/traits.h: ConvertPrecisionType"
    same_cause_as: float64-read-as-another-dtype
    ops:
      - {families: [weighted], specs: [prelu], when: x.dtype == 'float64' and form.weight == 'parameter'}
      - {specs: [deformable_conv], when: x.dtype == 'float64' and form.weight == 'parameter'}

  - id: parser-aborts-on-tensor-attribute
    kind: crash
    reason: The model parser aborts on an attribute that is given as a tensor.
    source: "lite/model_parser/pb/op_desc.h: GetAttrType"
    ops:
      - {specs: [adaptive_avg_pool2d], when: form.output_size != 'literal'}
      - {specs: [conv2d_transpose], when: form.output_size == 'feed'}
      - {families: [arg_reduction, arithmetic_reduction], specs: [cumsum, squeeze], when: "form.axis in ['constant', 'feed']"}
      - {specs: [dropout], when: form.p == 'feed'}
      - {specs: [full_like], when: form.fill_value == 'feed'}
      - {specs: [pad], when: form.value == 'feed'}
      - {specs: [uniform_bounds], when: "'feed' in [form.min, form.max]"}

  - id: pixel-shuffle-ignores-channels-last
    kind: crash
    reason: It ignores the layout, and aborts where axis 1 does not divide.
    source: "lite/operators/pixel_shuffle_op.cc: PixelShuffleOpLite::AttachImpl"
    same_cause_as: image-ops-ignore-channels-last
    rewrites: [pixel-shuffle-channels-first]
    ops:
      - {specs: [pixel_shuffle], when: data_format == 'NHWC' and upscale_factor > 1}

  - id: pool-aborts-on-channels-last
    kind: crash
    reason: It aborts where a channels-last image, read as channels-first, is smaller than the kernel.
    source: "lite/operators/pool_op.cc: PoolOpLite::InferShapeImpl"
    same_cause_as: image-ops-ignore-channels-last
    rewrites: [pool-channels-first]
    ops:
      - {families: [sliding_pool], when: "data_format == 'NHWC' and padding != 'SAME' and kernel_size[1] > channels"}

  - id: pow-takes-log-of-non-positive-x
    kind: wrong_result
    reason: Its vector code takes the log of x, and gives 2.4e38 for zero and for negative numbers.
    source: "lite/backends/x86/math/avx/avx_mathfuns.cc: pow256_ps"
    rewrites: [pow-by-products]
    ops:
      - {specs: [pow], when: prod(x.shape) >= 16 and y != 1}

  - id: prelu-assumes-rank-2-or-more
    kind: crash
    partial: true
    reason: Below rank 2 it reads the size of axis 1 out of bounds, and then crashes, hangs or leaves output unwritten.
    source: "lite/kernels/host/activation_compute.cc: PReluCompute::Run"
    ops:
      - {specs: [prelu], when: x.rank < 2}
      - {specs: [prelu], when: x.rank == 1, kind: wrong_result}

  - id: prelu-element-reads-past-slopes
    kind: wrong_result
    partial: true
    reason: After the first item of a batch, it reads the slopes out of bounds.
    source: "lite/kernels/host/activation_compute.cc: PReluCompute::Run"
    ops:
      - {specs: [prelu_element], when: "x.shape[0] > 1"}

  - id: prelu-ignores-channels-last
    kind: wrong_result
    partial: true
    reason: It ignores NHWC, and lays the slopes along axis 1.
    source: "lite/kernels/host/activation_compute.cc: PReluCompute::Run"
    same_cause_as: image-ops-ignore-channels-last
    rewrites: [channels-last-prelu-as-where]
    ops:
      - {specs: [prelu], when: channels_last}

  - id: prior-box-truncates-min-size
    kind: wrong_result
    reason: It cuts the fraction off a size.
    source: "lite/backends/host/math/prior_box.h: DensityPriorBox"
    rewrites: [fold-anchors]
    ops:
      - {specs: [prior_box], when: "any([size % 1 for size in min_sizes])"}

  - id: proposals-reshape-their-inputs
    kind: wrong_shape
    reason: Its kernel makes matrices of the anchors and the variances in place, so another reader of them gets that shape.
    source: "lite/kernels/host/generate_proposals_v2_compute.cc: GenerateProposalsV2Compute::Run"
    ops:
      - {specs: [proposals_share_variances]}

  - id: reduce-aborts-on-axis-of-0d
    kind: crash
    reason: The shape check aborts on an axis of a 0-D tensor.
    source: "lite/operators/reduce_ops.cc: ReduceOp::InferShapeImpl"
    same_cause_as: argmax-aborts-on-0d
    ops:
      - {families: [reduction], when: "x.rank == 0 and axes != []"}

  - id: reduce-aborts-on-int64-axes
    kind: crash
    reason: It reads the axes as int32, and aborts on the int64 that Paddle writes.
    source: "lite/operators/reduce_ops.cc: ReduceOp::AttachImpl"
    rewrites: [reduction-with-int32-axes]
    ops:
      - {families: [logical_reduction]}

  - id: reduce-all-axes-gives-shape-1
    kind: wrong_shape
    reason: A reduction of every axis has shape [1], where Paddle gives a 0-D tensor.
    source: "lite/operators/reduce_ops.cc: ReduceOp::InferShapeImpl"
    ops:
      - {families: [reduction], when: not kept and not keepdim}

  - id: remainder-has-only-integer-kernels
    kind: wrong_result
    reason: It has only integer kernels, so floats are taken for integers, and a divisor that becomes 0 kills it.
    source: "lite/kernels/x86/elementwise_compute.cc: REGISTER_LITE_KERNEL(elementwise_mod)"
    same_cause_as: integers-cast-to-float32
    ops:
      - {specs: [remainder], when: x.dtype == 'float32'}
      - {specs: [remainder], when: x.dtype == 'float64' or x.dtype == 'float32' and extreme, kind: crash}
      - {specs: [remainder], when: "case.data in ['large', 'infinite']", kind: crash}
      - {specs: [remainder_argmax]}

  - id: reshape-aborts-on-0d-shape
    kind: crash
    reason: It takes an empty shape for a missing one, and aborts.
    source: "lite/operators/reshape_op.cc: ReshapeOp::InferShapeImpl"
    ops:
      - {specs: [reshape], when: "shape == []"}

  - id: reshape-does-not-read-0d-size
    kind: crash
    reason: In a list of sizes it takes a 0-D tensor for a missing one. It then reads the attribute, and aborts if there is none.
    source: "lite/operators/reshape_op.cc: ReshapeOp::InferShapeImpl"
    rewrites: [sizes-as-one-vector]
    ops:
      - {specs: [reshape_by_sizes], when: 0 in ranks}

  - id: reshape-mishandles-empty-tensor
    kind: wrong_result
    reason: For an empty tensor a 0 still copies the old size and a -1 is not worked out, so the shape is wrong or does not fit.
    source: "lite/operators/reshape_op.cc: ValidateShape"
    ops:
      - {specs: [reshape], when: "empty and shape != [0]"}
      - {specs: [reshape], when: "empty and 0 in shape and -1 not in shape and shape != [0, 0]", kind: crash}

  - id: reshape-reads-int64-shape-as-int32
    kind: wrong_shape
    reason: An int64 shape is read as int32, which gives an invalid shape or another valid one.
    source: "lite/operators/reshape_op.cc: ReshapeOp::InferShapeImpl"
    ops:
      - {specs: [reshape], when: "integers == 'int64' and form.shape in ['constant', 'feed'] and len(shape) > 1"}
      - {specs: [reshape], when: "integers == 'int64' and form.shape in ['constant', 'feed'] and len(shape) > 1", kind: crash}

  - id: rms-norm-is-another-op-in-old-paddle
    kind: not_implemented
    reason: In the Paddle that writes Lite's programs, rms_norm is another op, with other inputs.
    blame: paddle
    ops:
      - {specs: [rms_norm]}

  - id: roll-without-axis-takes-rank-for-size
    kind: wrong_result
    reason: With no axis it rolls as many elements as the rank, however many the tensor has.
    source: "lite/kernels/host/roll_compute.cc: RollCompute::Run"
    rewrites: [roll-within-the-axis]
    ops:
      - {specs: [roll], when: not axes and size > 1 and (moves or step % x.rank != 0)}
      - {specs: [roll], when: not axes and empty and step % x.rank != 0 and element != 'bool', kind: crash, partial: true}

  - id: round-ignores-decimals
    kind: wrong_result
    reason: It ignores decimals.
    source: "lite/operators/round_op.cc: RoundOp::AttachImpl"
    rewrites: [round-by-scaling]
    ops:
      - {specs: [round], when: decimals and 'float' in x.dtype and 0 not in x.shape}

  - id: round-takes-halves-away-from-zero
    kind: wrong_result
    reason: It rounds halves away from zero, where Paddle rounds them to even.
    source: "lite/kernels/host/round_compute.cc: RoundCompute::Run"
    rewrites: [round-halves-to-even]
    ops:
      - {specs: [round], when: halves and 0 not in x.shape}

  - id: save-drops-batch-norm-reserve-space
    kind: not_supported
    reason: Paddle's own save removes an output that the batch's statistics need, and Paddle cannot run the saved model.
    ops:
      - {specs: [batch_norm, batch_norm_relu], when: use_global_stats == False}

  - id: scale-by-tensor-dropped-as-identity
    kind: wrong_result
    reason: With a tensor scale and no bias it drops the op as an identity.
    source: "lite/core/optimizer/mir/elimination/identity_scale_eliminate_pass.cc: Eliminator::BuildPattern"
    ops:
      - {specs: [scale], when: form.scale == 'feed' and not bias and scale != 1}
      - {specs: [linear_scale, matmul_scale, scale_matmul], when: form.scale == 'feed'}

  - id: scale-lacks-tensor-scale-input
    kind: crash
    reason: Its kernel does not declare the input that holds a tensor scale.
    source: "lite/kernels/x86/scale_compute.cc: REGISTER_LITE_KERNEL(scale)"
    ops:
      - {specs: [scale], when: form.scale == 'feed' and bias}
      - {specs: [scale], when: form.scale == 'feed' and case.neighbours == 'shared_input'}

  - id: scatter-nd-add-aborts-on-rank-1
    kind: crash
    reason: It aborts on an input of rank 1.
    source: "lite/operators/scatter_nd_add_op.cc: ScatterNdAddOp::InferShapeImpl"
    ops:
      - {specs: [scatter_nd_add], when: x.rank == 1}

  - id: scatter-nd-add-divides-by-no-indices
    kind: crash
    reason: It divides by the number of indices, even if there are none.
    source: "lite/kernels/host/scatter_nd_add_compute.cc: ScatterNdAddCompute::Run"
    ops:
      - {specs: [scatter_nd_add], when: empty}

  - id: sequence-conv-window-must-hold-its-row
    kind: crash
    reason: The shape check aborts unless a row lies in its own window.
    source: "lite/operators/sequence_conv_op.cc: SequenceConvOp::CheckShape"
    ops:
      - {specs: [sequence_conv], when: not -context_length < context_start <= 0}

  - id: sequence-mask-has-no-bool
    kind: not_implemented
    reason: It gives no mask of bool.
    source: "lite/kernels/host/sequence_mask_compute.cc: SequenceMaskCompute::Run"
    ops:
      - {specs: [sequence_mask], when: dtype == 'bool'}

  - id: sequence-softmax-reads-first-level
    kind: crash
    reason: It takes the first level of the LoD, where Paddle takes the last, and aborts.
    source: "lite/kernels/host/sequence_softmax_compute.cc: SequenceSoftmaxCompute::Run"
    ops:
      - {specs: [sequence_softmax], when: levels > 1}

  - id: sequence-softmax-subtracts-infinities
    kind: wrong_result
    reason: It subtracts the largest element, so an infinity makes its whole sequence NaN.
    source: "lite/kernels/host/sequence_softmax_compute.cc: sequence_softmax"
    ops:
      - {specs: [sequence_softmax], when: case.data == 'infinite'}

  - id: slice-cuts-fed-end-to-int32
    kind: crash
    reason: A fed end is cut to int32, and it aborts.
    source: "lite/kernels/x86/slice_compute.h: GetIntDataFromTensor"
    ops:
      - {specs: [slice], when: "ends[0] >= 2**31 and form.ends != 'literal' and element != 'bool'"}

  - id: slice-dies-on-empty-range
    kind: crash
    reason: It aborts where the range is empty.
    source: "lite/kernels/x86/slice_compute.h: slice_compute"
    ops:
      - {specs: [slice], when: element != 'bool' and size > 0 and kept == 0}

  - id: slice-gives-shape-1-for-0d
    kind: wrong_shape
    reason: A 0-D result comes back with shape [1].
    source: "lite/operators/slice_op.cc: SliceOp::InferShapeImpl"
    same_cause_as: reduce-all-axes-gives-shape-1
    ops:
      - {specs: [slice_decrease], when: len(decrease_axis) == x.rank}

  - id: softmax-aborts-on-0d
    kind: crash
    reason: Its shape check aborts on a 0-D input.
    source: "lite/operators/softmax_op.cc: SoftmaxOp::CheckShape"
    same_cause_as: argmax-aborts-on-0d
    ops:
      - {families: [softmax], when: x.rank == 0}

  - id: softmax-divides-by-empty-axis
    kind: crash
    reason: It divides by zero on an input with no elements.
    source: "lite/backends/x86/math/softmax_impl.h: SoftmaxFunctor"
    ops:
      - {specs: [softmax], when: 0 in x.shape}

  - id: softmax-takes-max-over-later-axes
    kind: wrong_result
    reason: It takes off the largest value of all the later axes too, so a slice far below that gives NaN.
    source: "lite/backends/x86/math/softmax_impl.h: SoftmaxFunctor"
    rewrites: [softmax-after-shift]
    ops:
      - specs: [softmax]
        when: spread > 100 and x.rank > 1 and axis is not None and 0 not in x.shape and prod(x.shape[axis % x.rank + 1:]) > 1

  - id: split-counts-fed-section-as-minus-1
    kind: crash
    reason: It counts a fed section as a second -1, and aborts.
    source: "lite/operators/split_op.cc: SplitOp::InferShapeImpl"
    ops:
      - {specs: [split], when: has_rest and form.num_or_sections == 'items'}

  - id: split-divides-by-empty-axis
    kind: crash
    reason: Cutting an empty axis 0 divides by zero.
    source: "lite/backends/host/math/split.cc: split"
    ops:
      - {specs: [split], when: "x.shape[0] == 0 and (form.axis != 'literal' or axis % x.rank == 0)"}

  - id: split-ignores-tensor-axis
    kind: wrong_result
    reason: Its kernel ignores a tensor axis, and cuts along axis 0.
    source: "lite/kernels/host/split_compute.cc: SplitCompute::Run"
    ops:
      - {specs: [split], when: form.axis != 'literal' and axis % x.rank != 0}

  - id: split-keeps-first-inferred-section
    kind: wrong_result
    partial: true
    reason: A section of -1 keeps the size that it had in the first run.
    source: "lite/operators/split_op.cc: SplitOp::InferShapeImpl"
    rewrites: [split-as-slices]
    ops:
      - {specs: [split], when: "has_rest and x.dynamic[axis]"}

  - id: squeeze-aborts-on-axis-of-0d
    kind: crash
    reason: It aborts on any axis of a 0-D tensor.
    source: "lite/operators/squeeze_op.cc: SqueezeOp::CheckShape"
    same_cause_as: argmax-aborts-on-0d
    ops:
      - {specs: [squeeze], when: x.rank == 0 and form.axis == 'literal'}

  - id: squeeze-of-0d-before-reshape-segfaults
    kind: crash
    reason: A pass for models from TensorFlow reads axis 1 of a 0-D tensor and segfaults, if a reshape reads its squeeze.
    source: "lite/core/optimizer/mir/elimination/remove_tf_redundant_ops_pass.cc: RemoveSqueeze2Reshape2Pattern"
    ops:
      - {specs: [squeeze_0d_reshape]}

  - id: strided-slice-aborts-on-empty-range
    kind: crash
    reason: It aborts where the range is empty.
    source: "lite/operators/strided_slice_op.cc: StridedSliceOutDims"
    same_cause_as: slice-dies-on-empty-range
    ops:
      - specs: [strided_slice]
        when: not fed and (last - first) * strides[0] <= 0 and [ends[0], strides[0]] != [-1, -1] and element != 'bool'

  - id: strided-slice-does-not-clamp-low-bound
    kind: wrong_result
    partial: true
    reason: A bound before the axis is not clamped, so memory is read out of bounds.
    source: "lite/kernels/host/strided_slice_compute.cc: StridedSliceFunctor"
    ops:
      - {specs: [strided_slice], when: not fed and (first < 0 or last < -1)}
      - {specs: [strided_slice], when: not fed and (first < 0 or last < -1), kind: crash}

  - id: strided-slice-lacks-strides-input
    kind: crash
    reason: The kernel declares no input for fed strides, and it aborts.
    source: "lite/kernels/host/strided_slice_compute.cc: REGISTER_LITE_KERNEL(strided_slice)"
    ops:
      - {specs: [strided_slice], when: form.strides != 'literal'}

  - id: strided-slice-reads-empty-axis-backwards
    kind: crash
    partial: true
    reason: Going backwards from past the end of an empty axis, it reads an element.
    source: "lite/kernels/host/strided_slice_compute.cc: StridedSliceOutDims"
    ops:
      - {specs: [strided_slice], when: "not fed and empty and first > size and strides[0] < 0 and element != 'bool'"}

  - id: strided-slice-reverses-only-some
    kind: wrong_result
    partial: true
    reason: Above rank 1 it reverses only some of the elements, and leaves the rest unwritten.
    source: "lite/kernels/host/strided_slice_compute.cc: reverse"
    ops:
      - {specs: [strided_slice], when: "not fed and strides[0] < 0 and x.rank > 1 and first > last and not empty"}
      - {specs: [strided_slice], when: "not fed and ends[0] == -1 and strides[0] < 0 and size > 0 and x.rank > 1"}

  - id: strided-slice-steps-back-from-low-end
    kind: wrong_result
    reason: A negative stride is counted from the low end of the range, and picks other elements.
    source: "lite/kernels/host/strided_slice_compute.cc: StridedSliceFunctor"
    ops:
      - specs: [strided_slice]
        when: not fed and strides[0] == -2 and size > 0 and (x.dynamic[axes[0]] or (min(first, size - 1) - last) % 2 == 0)

  - id: strided-slice-takes-minus-1-for-no-end
    kind: wrong_result
    reason: Going backwards, an end of -1 is taken for no end, not for the last element.
    source: "lite/kernels/host/strided_slice_compute.cc: StridedSliceOutDims"
    ops:
      - {specs: [strided_slice], when: "not fed and ends[0] == -1 and strides[0] < 0 and size > 0"}

  - id: strided-slice-unsized-with-fed-bounds
    kind: crash
    partial: true
    reason: With fed bounds the result's size stays -1, and the allocation aborts.
    source: "lite/kernels/host/strided_slice_compute.cc: StridedSliceCompute::Run"
    ops:
      - {specs: [strided_slice], when: fed and form.strides == 'literal' and element != 'bool'}

  - id: sum-ignores-out-dtype
    kind: wrong_dtype
    reason: The result keeps the input's dtype.
    source: "lite/operators/reduce_ops.cc: ReduceOp::AttachImpl"
    ops:
      - {specs: [sum], when: x.dtype != (dtype or ('float32' if x.dtype == 'float32' else 'int64'))}

  - id: sum-reads-empty-list-of-axes
    kind: crash
    partial: true
    reason: Its shape inference reads the first of an empty list of axes, and segfaults.
    source: "lite/operators/reduce_ops.cc: ReduceOp::InferShapeImpl"
    ops:
      - {specs: [sum], when: x.rank > 0 and not axes}

  - id: temporal-shift-ignores-ratio
    kind: wrong_result
    reason: It looks for shift_ratio under the name shift_radio, and so always shifts a quarter of the channels each way. Later source has the right name.
    source: "lite/operators/temporal_shift_op.cc: TemporalShiftOpLite::AttachImpl"
    rewrites: [temporal-shift-with-misspelt-ratio]
    ops:
      - {specs: [temporal_shift], when: shift_ratio != 0.25 and channels > 1}

  - id: thresholded-relu-ignores-value
    kind: wrong_result
    reason: It ignores value, and gives 0 at and below the threshold.
    source: "lite/kernels/host/activation_compute.cc: ThresholdedReluCompute::Run"
    rewrites: [thresholded-relu-as-where]
    ops:
      - {specs: [thresholded_relu], when: value and 0 not in x.shape}

  - id: tile-aborts-on-0d
    kind: crash
    reason: It aborts on a 0-D tensor.
    source: "lite/operators/tile_op.cc: TileOp::InferShapeImpl"
    ops:
      - {specs: [tile], when: x.rank == 0}

  - id: tile-dies-on-count-of-0
    kind: crash
    partial: true
    reason: A count of 0 aborts it, or ends it with SIGSEGV.
    source: "lite/operators/tile_op.cc: TileOp::InferShapeImpl"
    ops:
      - {specs: [tile], when: 0 in repeat_times and form.repeat_times != 'literal'}

  - id: tile-divides-by-empty-axis
    kind: crash
    reason: It divides by the size of an empty axis.
    source: "lite/kernels/host/tile_compute.cc: TileCompute::Run"
    ops:
      - {specs: [tile], when: empty}

  - id: topk-aborts-on-0d
    kind: crash
    reason: The shape check aborts on a 0-D tensor.
    source: "lite/operators/topk_v2_op.cc: TopkV2Op::InferShapeImpl"
    same_cause_as: argmax-aborts-on-0d
    ops:
      - {specs: [topk], when: x.rank == 0}

  - id: topk-ignores-largest
    kind: wrong_result
    reason: It ignores `largest` and always gives the largest.
    source: "lite/kernels/host/topk_v2_compute.cc: TopkV2Compute::Run"
    rewrites: [smallest-by-negation]
    ops:
      - {specs: [topk], when: x.rank > 0 and not largest and size > 1}

  - id: transpose-aborts-on-0d
    kind: crash
    reason: It aborts on a 0-D tensor.
    source: "lite/kernels/x86/transpose_compute.h: TransCompute"
    ops:
      - {specs: [transpose], when: x.rank == 0 and element != 'bool'}
      - {specs: [op_unsqueeze], when: x.rank == 0}

  - id: transpose-divides-by-empty-axis
    kind: crash
    reason: It divides by the size of an empty axis.
    source: "lite/backends/x86/math/math_function_impl.h: Transpose::operator()"
    ops:
      - {specs: [transpose], when: "empty and perm in [[1, 0], [-1, 0]] and element != 'bool'"}

  - id: transpose-negative-axis-not-wrapped
    kind: crash
    partial: true
    reason: A negative axis indexes out of bounds, and corrupts the heap.
    source: "lite/operators/transpose_op.cc: Transpose2Op::CheckShape"
    rewrites: [transpose-from-the-front]
    ops:
      - {specs: [transpose], when: "any([k < 0 for k in perm]) and element != 'bool'"}
      - {specs: [reshape_transpose_matmul, squeeze_transpose], when: min(perm) < 0}

  - id: triangle-divides-by-empty-axis
    kind: crash
    reason: It divides by the size of an empty axis.
    source: "lite/kernels/host/tril_triu_compute.cc: TrilTriuCompute::Run"
    ops:
      - {families: [triangle], when: empty and element != 'bool'}

  - id: unbind-aborts-on-one-output
    kind: crash
    reason: Its shape check demands two outputs or more.
    source: "lite/operators/unbind_op.cc: UnbindOp::CheckShape"
    ops:
      - {specs: [unbind], when: "input.shape[axis or 0] == 1"}

  - id: unbind-lacks-int32-and-float64-kernels
    kind: wrong_result
    reason: It gives float32 for int32 and float64.
    source: "lite/kernels/host/unbind_compute.cc: REGISTER_LITE_KERNEL(unbind)"
    same_cause_as: integers-cast-to-float32
    ops:
      - {specs: [unbind], when: "input.dtype in ['int32', 'float64']"}

  - id: unbind-overruns-on-axis-0-or-negative
    kind: crash
    partial: true
    reason: Along axis 0 or a negative axis it writes past the ends of its outputs.
    source: "lite/backends/host/math/unbind.h: unbind"
    ops:
      - {specs: [unbind], when: (axis or 0) <= 0}
      - {specs: [unbind], when: (axis or 0) <= 0, kind: wrong_result}

  - id: unsqueeze-reads-axis-list-twice
    kind: wrong_shape
    reason: A list of axis tensors is read twice, so twice as many axes are inserted, and past rank 6 it aborts.
    source: "lite/operators/unsqueeze_op.cc: UnsqueezeOp::AttachImpl"
    ops:
      - {specs: [unsqueeze], when: form.axis == 'items' and x.rank + 2 * len(axis) <= 6}
      - {specs: [unsqueeze], when: form.axis == 'items' and x.rank + 2 * len(axis) > 6, kind: crash}

  - id: where-needs-cast-of-int64-to-bool
    kind: not_implemented
    reason: Broadcasting needs a cast of int64 to bool, which Paddle-Lite lacks.
    source: "lite/kernels/host/cast_compute.cc: CastCompute::Run"
    ops:
      - {specs: [where], when: x.dtype == 'int64' and smaller is not None}

  - id: yolo-box-aborts-on-iou-aware
    kind: crash
    reason: It does not know iou_aware, and its shape check aborts on the added channels.
    source: "lite/operators/yolo_box_op.cc: YoloBoxOp::CheckShape"
    ops:
      - {specs: [yolo_box], when: iou_aware}

  - id: yolo-box-assumes-square-grid
    kind: wrong_result
    reason: It takes the grid's height for its width too.
    source: "lite/backends/host/math/yolo_box.h: GetYoloBox"
    ops:
      - {specs: [yolo_box], when: "not iou_aware and x.shape[2] != x.shape[3]"}
