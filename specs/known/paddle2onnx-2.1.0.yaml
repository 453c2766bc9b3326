# yaml-language-server: $schema=schema.json
# paddle2onnx 2.1.0, recorded at opsets 21, 11 and auto. In `options`, auto counts as 9, where the converter starts.
version: 1
target: onnx
release: "2.1.0"

teller:
  - id: adaptive-pool-needs-static-size
    kind: not_implemented
    reason: It needs a static height and width, unless it pools them whole.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper::GetMinOpsetVersion"
    ops:
      - {families: [adaptive_pool], when: "not fixed and output_size != [1, 1] and case.precision == 'fp32'", rewrites: [adaptive-pool-by-slices]}
      # The rewrite divides sizes. paddle2onnx does that in floats, which the float16 tool then spoils.
      - {families: [adaptive_pool], when: "not fixed and output_size != [1, 1] and case.precision == 'fp16'"}

  - id: assign-value-no-bool
    kind: not_implemented
    reason: It writes no constant of bool.
    source: "paddle2onnx/mapper/onnx_helper.h: OnnxHelper::Assign"
    ops:
      - {specs: [assign_value], when: dtype == 'bool'}
      - {specs: [assign_value_plain], when: dtype == 'bool'}

  - id: atan2-no-integers
    kind: not_implemented
    reason: It takes no integers.
    source: "paddle2onnx/mapper/tensor/atan2.cc: Atan2Mapper::GetMinOpsetVersion"
    ops:
      - {specs: [atan2], when: "'int' in x.dtype"}

  - id: conv2d-no-dilation-with-same
    kind: not_implemented
    reason: It takes no dilation with SAME padding.
    source: "paddle2onnx/mapper/nn/conv2d.cc: Conv2dMapper::GetMinOpsetVersion"
    rewrites: [conv-same-without-dilation]
    ops:
      - {specs: [conv2d, depthwise_conv_relu], when: "padding == 'SAME' and dilation not in (1, [1, 1])"}

  - id: conv3d-no-channels-last
    kind: not_implemented
    reason: It takes no channels-last layout.
    source: "paddle2onnx/mapper/nn/conv3d.cc: Conv3dMapper::GetMinOpsetVersion"
    rewrites: [conv-channels-first]
    ops:
      - {specs: [conv3d, conv3d_add], when: data_format == 'NDHWC'}

  - id: conv3d-no-dilation-with-same
    kind: not_implemented
    reason: It takes no dilation with SAME padding.
    source: "paddle2onnx/mapper/nn/conv3d.cc: Conv3dMapper::GetMinOpsetVersion"
    rewrites: [conv-same-without-dilation]
    ops:
      - {specs: [conv3d], when: "padding == 'SAME' and dilation not in (1, [1, 1, 1])"}

  - id: flip-needs-fixed-axis
    kind: not_implemented
    reason: A flipped axis must have a fixed size above 0.
    source: "paddle2onnx/mapper/tensor/flip.cc: FlipMapper::GetMinOpsetVersion"
    ops:
      - {specs: [flip], when: "any([x.dynamic[k] or x.shape[k] == 0 for k in (axis if is_list(axis) else [axis])])"}

  - id: gather-needs-constant-axis
    kind: not_implemented
    reason: The axis must be a constant.
    source: "paddle2onnx/mapper/tensor/gather.cc: GatherMapper::Opset11"
    ops:
      - {specs: [gather], when: form.axis == 'feed'}

  - id: group-norm-rank-4-only
    kind: not_implemented
    reason: It takes rank 4 only.
    source: "paddle2onnx/mapper/nn/group_norm.cc: GroupNormMapper::GetMinOpsetVersion"
    rewrites: [group-norm-written-out]
    ops:
      - {specs: [group_norm], when: x.rank != 4}

  - id: image-ops-no-channels-last
    kind: not_implemented
    reason: It takes no channels-last layout.
    source: "paddle2onnx/mapper/nn: GetMinOpsetVersion of Conv2dMapper, Conv2dTransposeMapper, Pool2dMapper, InterpolateMapper"
    rewrites: [conv-channels-first, conv-transpose-channels-first, pool-channels-first, interpolation-channels-first]
    ops:
      - {families: [image, fused_conv], when: data_format == 'NHWC'}
      - {specs: [bicubic_interp, temporal_shift], when: data_format == 'NHWC'}
      - {specs: [linear_interp], when: "data_format in ['NWC', 'NHWC']"}

  - id: needs-newer-opset
    kind: not_supported
    reason: It needs a newer opset than the one that was asked for, and says so.
    source: "paddle2onnx/mapper/exporter.cc: ModelExporter::SetOpsetVersion"
    ops:
      - {specs: [abs, sum], options: opset < 13 and opset != 'auto'}
      - {specs: [split], when: form.num_or_sections == 'items', options: opset < 13 and opset != 'auto'}
      - {specs: [unsqueeze], when: form.axis == 'items', options: opset < 13 and opset != 'auto'}
      - {specs: [batch_norm, batch_norm_relu], when: use_global_stats == False, options: opset < 14 and opset != 'auto'}
      - {specs: [grid_sample, scatter_accumulate, scatter_nd_add], options: opset < 16 and opset != 'auto'}
      - {families: [bitwise], when: x.dtype != 'bool', options: opset < 18 and opset != 'auto'}
      - {specs: [pad3d], when: mode == 'circular', options: opset < 19 and opset != 'auto'}
      - {specs: [einsum, einsum_between_activations], options: opset < 12 and opset != 'auto'}
      - {specs: [tril, triu], options: opset < 14 and opset != 'auto'}
      - {specs: [batch_norm_plain], when: trainable_statistics, options: opset < 14 and opset != 'auto'}
      - {specs: [index_put_accumulate, index_put_mask], when: accumulate, options: opset < 16 and opset != 'auto'}
      - {families: [slice_assignment], options: opset < 17 and opset != 'auto'}
      - {specs: [deformable_conv], options: opset < 19 and opset != 'auto'}

  - id: nms-scores-of-rank-3-only
    kind: not_implemented
    reason: It declines scores of rank 2, which come with a count of boxes for each image, as in an R-CNN.
    source: "paddle2onnx/mapper/detection/multiclass_nms.cc: NMSMapper::GetMinOpsetVersion"
    ops:
      - {specs: [multiclass_nms3, multiclass_nms3_by_rois], when: scores.rank == 2, rewrites: [nms-as-loop]}

  - id: no-converter
    kind: not_implemented
    reason: paddle2onnx has no converter for it.
    source: "paddle2onnx/mapper/exporter.cc: ModelExporter::IsOpsRegistered"
    rewrites: [fold-anchors, celu-as-elu, stanh-by-tanh, swiglu-by-sigmoid, masked-fill-as-where, linear-as-matmul, channel-shuffle-by-transpose,
      fake-quantize-by-rounding]
    ops:
      - {families: [not_in_onnx], specs: [celu, cumprod, cumprod_directed, stanh]}
      - specs: [acosh, affine_channel, anchor_generator, asinh, atanh, broadcast_tensors, channel_shuffle, diag, fused_conv2d_add_act,
          linear_v2, masked_fill, pixel_unshuffle, prior_box, shuffle_channel, swiglu]
      - specs: [distribute_fpn_proposals, generate_proposals]
        when: case.precision == 'fp32'
        rewrites: [levels-by-counting, proposals-by-nms]
      # These rewrites work out sizes and counts, for which float16 has too few digits.
      - {specs: [distribute_fpn_proposals, generate_proposals], when: case.precision == 'fp16', rewrites: []}
      - {specs: [full_batch_size_like, fused_bias_dropout_residual_layer_norm, mean_all]}
      - {specs: [proposals_share_variances], rewrites: []}
      - specs: [abs, add, cast, ceil, elu, exp, floor, greater_equal, leaky_relu, less_equal, logical_not, logical_or, multiply, reciprocal,
          relu, remainder, reshape, rsqrt, sigmoid, sqrt, squeeze, subtract, tanh, unsqueeze]
        when: case.in_place
      - specs: [amax, amin, expm1, fmax, fmin, trunc]
      - {specs: [flash_attn, rms_norm, rotary_embedding, im2sequence, kthvalue, sequence_mask]}
      - {specs: [fake_quantize]}
      - {families: [sequences]}

  - id: pool3d-no-channels-last
    kind: not_implemented
    reason: It takes no channels-last layout.
    source: "paddle2onnx/mapper/nn/pool3d.cc: Pool3dMapper::GetMinOpsetVersion"
    rewrites: [pool3d-channels-first]
    ops:
      - {families: [volume], when: data_format == 'NDHWC'}

  - id: set-value-no-new-axes-or-bool
    kind: not_implemented
    reason: It takes no new axes, and no bool.
    source: "paddle2onnx/mapper/tensor/set_value.cc: SetValueMapper::GetMinOpsetVersion"
    ops:
      - {families: [slice_assignment], when: "none_axes != [] or x.dtype == 'bool'"}

  - id: softplus-defaults-only
    kind: not_implemented
    reason: It takes only the default beta and threshold.
    source: "paddle2onnx/mapper/activation/activation.cc: ActivationMapper::GetMinOpsetVersion"
    rewrites: [softplus-written-out]
    ops:
      - {specs: [softplus, softplus_activation], when: "beta not in [None, 1] or threshold not in [None, 20]"}

  - id: split-needs-constant-axis
    kind: not_implemented
    reason: The axis must be a constant.
    source: "paddle2onnx/mapper/tensor/split.cc: SplitMapper::GetMinOpsetVersion"
    ops:
      - {specs: [split], when: form.axis == 'feed'}

  - id: split-rest-needs-static-axis
    kind: not_implemented
    reason: It cannot work out a section of -1 along a dynamic axis.
    source: "paddle2onnx/mapper/tensor/split.cc: SplitMapper::GetMinOpsetVersion"
    rewrites: [split-as-slices]
    ops:
      - {specs: [split], when: "form.axis != 'feed' and x.dynamic[axis] and form.num_or_sections == 'literal' and has_rest"}

skip:
  - id: activation-integers-not-cast
    kind: not_implemented
    reason: It hands integers to an ONNX op that takes only floats, so the model is invalid.
    source: "paddle2onnx/mapper/activation/activation.cc: ActivationMapper::Opset7, Log1PMapper, Log2Mapper, Log10Mapper"
    ops:
      - {families: [rounding, unary_real], when: "'int' in x.dtype"}

  - id: adaptive-pool-fed-size-aborts
    kind: crash
    reason: It aborts on a fed size.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper::GetMinOpsetVersion"
    ops:
      - {specs: [adaptive_avg_pool2d], when: form.output_size != 'literal'}

  - id: adaptive-pool-uniform-windows
    kind: not_implemented
    reason: It gives all windows one size and one stride, rounded down, so they differ from Paddle's, and the stride is 0 where the output is larger than the input.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper::AdaptivePool"
    rewrites: [adaptive-pool-by-slices]
    ops:
      - {families: [adaptive_pool], when: fixed and grows}
      - {families: [adaptive_pool], when: fixed and ragged, kind: wrong_result}

  - id: adaptive-pool3d-needs-static-size
    kind: not_implemented
    reason: It needs a static volume, unless it pools that whole.
    source: "paddle2onnx/mapper/nn/pool3d.cc: Pool3dMapper::GetMinOpsetVersion"
    ops:
      - {specs: [adaptive_avg_pool3d, adaptive_max_pool3d], when: "any(x.dynamic[2:]) and output_size != [1, 1, 1]"}

  - id: adaptive-pool3d-uniform-windows
    kind: not_implemented
    reason: It gives all windows one size and one stride, rounded down, so they differ from Paddle's, and the stride is 0 where the result is larger than the input.
    source: "paddle2onnx/mapper/nn/pool3d.cc: Pool3dMapper::AdaptivePool"
    same_cause_as: adaptive-pool-uniform-windows
    ops:
      - specs: [adaptive_avg_pool3d, adaptive_max_pool3d]
        when: "not any(x.dynamic) and any([n > size for n, size in zip(output_size, x.shape[2:])])"
      - specs: [adaptive_avg_pool3d, adaptive_max_pool3d]
        when: "not any(x.dynamic) and any([size % n > 1 for n, size in zip(output_size, x.shape[2:])])"
        kind: wrong_result

  - id: add-n-empty-term-passed-on
    kind: not_implemented
    reason: It hands an empty term, which Paddle passes over, to ONNX's Sum.
    source: "paddle2onnx/mapper/tensor/add_n.cc: AddNMapper::Opset7"
    ops:
      - {specs: [add_n], when: "inputs[0].shape != inputs[-1].shape"}

  - id: add-n-through-float32
    kind: wrong_result
    reason: It adds in float32, so large integers lose digits.
    source: "paddle2onnx/mapper/tensor/add_n.cc: AddNMapper::Opset7"
    ops:
      - {specs: [add_n], when: "'int' in inputs.dtype and len(inputs) > 1"}

  - id: all-any-declared-with-input-dtype
    kind: wrong_result
    reason: Paddle's program declares the result with the input's dtype, not bool, and the converter casts to that.
    source: "paddle2onnx/mapper/tensor/reduce_min.cc: ReduceMinMapper"
    blame: paddle
    ops:
      - {families: [logical_reduction], when: x.dtype != 'bool'}

  - id: any-of-nothing-is-true
    kind: wrong_result
    reason: The maximum of no elements is cast to bool, which gives true.
    source: "paddle2onnx/mapper/tensor/reduce_max.cc: ReduceMaxMapper::Opset18"
    ops:
      - {specs: [any], when: 0 in x.shape and 0 not in kept}

  - id: arange-bounds-not-cast
    kind: wrong_result
    reason: The steps are counted before the bounds are cast to integers.
    source: "paddle2onnx/mapper/tensor/range.cc: RangeMapper::Opset11"
    ops:
      - {specs: [arange], when: uncast and 'feed' not in forms}

  - id: argmax-argmin-0d-axis-passed-on
    kind: not_implemented
    reason: The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses.
    source: "paddle2onnx/mapper/tensor: ArgMaxMapper::Opset7, ArgMinMapper::Opset7"
    same_cause_as: mean-0d-axis-passed-on
    ops:
      - {families: [arg_reduction], when: x.rank == 0 and axis is not None}
      - {families: [arg_reduction], when: x.rank == 0 and axis is not None and keepdim, kind: wrong_shape, options: opset < 11}

  - id: argmax-argmin-fed-axis-uninitialised
    kind: not_implemented
    partial: true
    reason: For a fed axis it writes uninitialised memory into the model, which ONNX Runtime refuses.
    source: "paddle2onnx/mapper/tensor: ArgMaxMapper::Opset7, ArgMinMapper::Opset7"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {families: [arg_reduction], when: form.axis == 'feed'}
      - {families: [arg_reduction], when: form.axis == 'feed', kind: crash, options: opset < 11}

  - id: argsort-0d-not-handled
    kind: not_implemented
    reason: It takes a 0-D tensor to have the axis to sort, so it indexes an empty shape or writes a TopK that ONNX Runtime refuses.
    source: "paddle2onnx/mapper/tensor/argsort.cc: ArgsortMapper"
    ops:
      - {families: [sorting], when: x.rank == 0}
      - {families: [sorting], when: x.rank == 0 and descending, kind: crash, partial: true}

  - id: argsort-integers-at-old-opset
    kind: not_implemented
    options: opset < 11
    reason: For a descending sort it does not ask for opset 11, before which TopK takes no integers, so the model is invalid.
    source: "paddle2onnx/mapper/tensor/argsort.cc: ArgsortMapper::GetMinOpsetVersion"
    ops:
      - {families: [sorting], when: descending and 'int' in x.dtype}

  - id: assign-0d-bool-gains-axis
    kind: wrong_shape
    reason: A 0-D tensor of bool comes out with shape [1].
    source: "paddle2onnx/mapper/tensor/assign.cc: AssignMapper::Opset7"
    ops:
      - {specs: [assign], when: x.rank == 0 and x.dtype == 'bool'}

  - id: assign-value-empty-no-node
    kind: not_implemented
    reason: For a constant with no elements it writes no node, and the model lacks its output.
    source: "paddle2onnx/mapper/tensor/assign_value.cc: AssignValueMapper::Opset7"
    ops:
      - {specs: [assign_value_plain], when: 0 in shape}

  - id: atan2-0d-gains-axis
    kind: wrong_shape
    reason: Its constants have shape [1], so a 0-D result has that shape too.
    source: "paddle2onnx/mapper/tensor/atan2.cc: Atan2Mapper::Opset9"
    same_cause_as: scale-0d-gains-axis
    ops:
      - {specs: [atan2], when: "'float' in x.dtype and x.rank == 0"}

  - id: atan2-wrong-on-the-axis
    kind: wrong_result
    reason: It adds sign(x) times pi to atan(x / y). For an x of 0 that gives 0 in place of pi, and for two zeros or two infinities it gives NaN.
    source: "paddle2onnx/mapper/tensor/atan2.cc: Atan2Mapper::Opset9"
    ops:
      - {specs: [atan2], when: "'float' in x.dtype and 0 not in x.shape"}

  - id: avg-pool-uneven-padding-counted
    kind: wrong_result
    reason: It counts the padding after an axis, where Paddle counts as much as lies before it; no window may reach it.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper::NoAdaptivePool"
    blame: paddle
    ops:
      - {specs: [avg_pool2d], when: "not exclusive and (padding == 'SAME' or sides[0] != sides[1])"}
      - {specs: [avg_pool3d], when: "not exclusive and (padding == 'SAME' or sides[0::2] != sides[1::2])"}

  - id: batch-norm-batch-statistics-ignored
    kind: wrong_result
    reason: It uses the running statistics where Paddle uses the batch's.
    source: "paddle2onnx/mapper/nn/batch_norm.cc: BatchNormMapper::Opset14"
    ops:
      - {specs: [batch_norm_plain], when: is_test and trainable_statistics or not (is_test or use_global_stats)}

  - id: batch-norm-layout-ignored
    kind: not_implemented
    reason: It ignores the layout, and normalises a channels-last input along axis 1.
    source: "paddle2onnx/mapper/nn/batch_norm.cc: BatchNormMapper::Opset14"
    rewrites: [batch-norm-channels-first]
    ops:
      - {specs: [batch_norm, batch_norm_plain], when: "channels_last and x.shape[1] != channels"}
      - {specs: [batch_norm, batch_norm_plain], when: "channels_last and x.dynamic[1]", kind: crash}
      - {specs: [batch_norm, batch_norm_plain], when: "channels_last and x.shape[1] == channels", kind: wrong_result}
      - {specs: [batch_norm, batch_norm_plain], when: "channels_last and x.shape[1] != channels", kind: crash, options: opset < 14}
      - {specs: [batch_norm_relu], when: "data_format == 'NHWC' and x.rank == 4 and x.shape[1] != filters"}
      - {specs: [batch_norm_relu], when: "data_format == 'NHWC' and x.rank == 4 and x.dynamic[1]", kind: crash}
      - {specs: [batch_norm_relu], when: "data_format == 'NHWC' and x.rank == 4 and x.shape[1] == filters", kind: wrong_result}
      - {specs: [batch_norm_relu], when: "data_format == 'NHWC' and x.rank == 4 and x.shape[1] != filters", kind: crash, options: opset < 14}
      - {families: [fused_conv_norm], when: norm_format != data_format, kind: wrong_result}

  - id: batch-norm-of-one-element
    kind: wrong_result
    reason: With one element in each channel and no stored statistics, Paddle copies its input. ONNX normalises it.
    source: "paddle2onnx/mapper/nn/batch_norm.cc: BatchNormMapper"
    blame: paddle
    ops:
      - {specs: [batch_norm], when: use_global_stats == False and prod(x.shape) == channels}

  - id: batch-norm-trains-despite-global-statistics
    kind: wrong_result
    reason: It takes trainable_statistics for training, and so uses the batch's statistics even where use_global_stats is set.
    source: "paddle2onnx/mapper/nn/batch_norm.cc: BatchNormMapper::Opset14"
    rewrites: [batch-norm-for-inference]
    ops:
      - {specs: [batch_norm_plain], when: trainable_statistics and use_global_stats}

  - id: bilinear-size-1-takes-centre
    kind: wrong_result
    reason: For a size of 1 it takes the centre, and Paddle the first pixel.
    source: "paddle2onnx/mapper/nn/interpolate.cc: InterpolateMapper::Opset11"
    rewrites: [interpolation-of-first-pixel]
    ops:
      - {specs: [bilinear_interp], when: size is not None and 1 in size and not align_corners and align_mode == 0}
      # With a factor, the fault of doubles hides this one, unless its rewrite is used.
      - specs: [bicubic_interp]
        when: >-
          not align_corners and (size is not None and 1 in size
          or form.scale_factor == 'literal' and scale_factor == 0.5 and x.dynamic[2])

  - id: clip-fed-bound-uninitialised
    kind: wrong_result
    partial: true
    options: opset < 11
    reason: It does not ask for opset 11 when a bound is fed, and writes an uninitialised number as that bound.
    source: "paddle2onnx/mapper/tensor/clip.cc: ClipMapper::Opset7"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {specs: [clip], when: "'feed' in [form.min, form.max]"}
      - {specs: [clip], when: "'feed' in [form.min, form.max]", kind: not_implemented}

  - id: clip-integers-through-float32
    kind: wrong_result
    reason: It takes integers through float32, which loses digits.
    source: "paddle2onnx/mapper/tensor/clip.cc: ClipMapper::Opset7"
    ops:
      - {specs: [clip], when: "large and gives_integers and None in [min, max]"}

  - id: comparison-bool-not-cast
    kind: not_implemented
    reason: It hands bool to an ONNX op that takes only numbers.
    source: "paddle2onnx/mapper/tensor: LessThanMapper::Opset7, LessEqualMapper::Opset12, GreaterEqualMapper::Opset12"
    ops:
      - {families: [no_bool_in_onnx], specs: [greater_equal, less_equal, less_than], when: x.dtype == 'bool'}

  - id: comparison-integers-through-float32
    kind: wrong_result
    options: opset < 11
    reason: Before opset 11 it compares integers as float32, so two large ones can be equal.
    source: "paddle2onnx/mapper/tensor: GreaterThanMapper::Opset7, LessThanMapper::Opset7, LessEqualMapper::Opset7"
    ops:
      - {specs: [greater_than, less_than, less_equal], when: "'int' in x.dtype and extreme"}

  - id: comparison-negated-with-nan
    kind: wrong_result
    options: opset < 12
    reason: Before opset 12 it negates the opposite comparison, which gives true for a NaN.
    source: "paddle2onnx/mapper/tensor: GreaterEqualMapper::Opset7, LessEqualMapper::Opset7"
    ops:
      - {specs: [greater_equal, less_equal], when: "'float' in x.dtype and extreme"}

  - id: concat-fed-axis-uninitialised
    kind: not_implemented
    partial: true
    reason: A fed axis is read as a constant from uninitialised memory, and the model is invalid.
    source: "paddle2onnx/mapper/tensor/concat.cc: ConcatMapper::Opset7"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {specs: [concat], when: form.axis == 'feed'}

  - id: conv2d-transpose-output-size-ignored
    kind: wrong_result
    reason: It ignores output_size.
    source: "paddle2onnx/mapper/nn/conv2d_transpose.cc: Conv2dTransposeMapper::Opset7"
    rewrites: [conv-transpose-cut-to-size]
    ops:
      - {specs: [conv2d_transpose], when: "output_size is not None and stride != [1, 1]"}

  - id: conv2d-transpose-same-keeps-dilation
    kind: wrong_result
    reason: It keeps the dilation, which Paddle drops with SAME padding.
    source: "paddle2onnx/mapper/nn/conv2d_transpose.cc: Conv2dTransposeMapper::Opset7"
    ops:
      - {specs: [conv2d_transpose], when: "padding == 'SAME' and dilation != [1, 1]"}

  - id: conv2d-transpose-same-wrong-size
    kind: wrong_result
    reason: With SAME padding it gives the input's size times the stride, which Paddle does not.
    source: "paddle2onnx/mapper/nn/conv2d_transpose.cc: Conv2dTransposeMapper::Opset7"
    ops:
      - {specs: [conv2d_transpose], when: unscaled}

  - id: conv3d-transpose-output-size-ignored
    kind: wrong_result
    reason: It ignores output_size.
    source: "paddle2onnx/mapper/nn/conv3d_transpose.cc: Conv3dTransposeMapper::Opset7"
    same_cause_as: conv2d-transpose-output-size-ignored
    ops:
      - {specs: [conv3d_transpose], when: "output_size is not None and stride != [1, 1, 1]"}

  - id: conv3d-transpose-same-padding
    kind: wrong_result
    reason: With SAME padding it keeps the dilation, and gives the input's size times the stride. Paddle does neither.
    source: "paddle2onnx/mapper/nn/conv3d_transpose.cc: Conv3dTransposeMapper::Opset7"
    same_cause_as: conv2d-transpose-same-wrong-size
    ops:
      - {specs: [conv3d_transpose], when: padding == 'SAME'}

  - id: cumsum-exclusive-reverse-ignored
    kind: wrong_result
    reason: It ignores `exclusive` and `reverse`.
    source: "paddle2onnx/mapper/tensor/cumsum.cc: CumsumMapper::Opset11"
    rewrites: [cumsum-forwards]
    ops:
      - {specs: [cumsum_directed], when: "exclusive or reverse and x.shape[axis] > 1"}

  - id: cumsum-fed-axis-uninitialised
    kind: crash
    partial: true
    reason: For a fed axis it writes uninitialised memory into the model.
    source: "paddle2onnx/mapper/tensor/cumsum.cc: CumsumMapper::Opset11"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {specs: [cumsum], when: form.axis == 'feed' and x.rank > 0 and 0 not in x.shape}

  - id: deformable-conv-groups-ignored
    kind: crash
    reason: It does not pass deformable_groups on, so the model fails as it runs.
    source: "paddle2onnx/mapper/nn/deform_conv2d.cc: DeformConv2dMapper::Opset19"
    rewrites: [deformable-conv-by-gather]
    ops:
      - {specs: [deformable_conv], when: deformable_groups > 1}

  - id: deformable-conv-needs-mask
    kind: crash
    reason: It reads the mask even if there is none, and raises.
    source: "paddle2onnx/mapper/nn/deform_conv2d.cc: DeformConv2dMapper::Opset19"
    rewrites: [deformable-conv-by-gather]
    ops:
      - {specs: [deformable_conv], when: mask is None}

  - id: deformable-conv-runtime-nan
    kind: wrong_result
    reason: Beside an infinity, the DeformConv of ONNX Runtime gives NaN where Paddle gives an infinity.
    source: "paddle2onnx/mapper/nn/deform_conv2d.cc: DeformConv2dMapper::Opset19"
    blame: backend
    ops:
      - {specs: [deformable_conv], when: case.data == 'infinite'}

  - id: dot-keeps-summed-axis
    kind: wrong_shape
    reason: It leaves ReduceSum to keep the summed axis, so the result has an axis too many.
    source: "paddle2onnx/mapper/tensor/dot.cc: DotMapper::Opset7"
    rewrites: [dot-as-sum]
    ops:
      - {specs: [dot]}
      - {specs: [dot], when: case.neighbours == 'transpose_after', kind: crash}

  - id: double-attributes-not-read
    kind: wrong_result
    reason: It cannot read as a float an attribute that Paddle stores as a double, so it leaves the variable unset, or raises for a list.
    source: "paddle2onnx/parser/pir_parser.cc: PaddlePirParser::GetOpAttr"
    rewrites: [doubles-as-floats]
    ops:
      - {families: [interpolation], when: form.scale_factor == 'literal', kind: crash}
      - {specs: [group_norm], when: x.rank == 4, partial: true}
      - {specs: [leaky_relu], when: 0 not in x.shape, partial: true}
      - {specs: [pad3d], when: mode == 'constant', partial: true}
      - {specs: [softplus], when: beta is None and threshold is None, kind: not_implemented}
      - {specs: [bicubic_interp, linear_interp], when: form.scale_factor == 'literal', kind: crash}
      - {specs: [softplus_activation], when: beta == 1 and threshold == 20, kind: not_implemented}
      - {families: [fused_activation], when: activation == 'leaky_relu', partial: true}

  - id: dropout-fed-probability-ignored
    kind: wrong_result
    reason: It ignores a fed probability.
    source: "paddle2onnx/mapper/nn/dropout.cc: DropoutMapper::Opset7"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {specs: [dropout], when: mode == 'downscale_in_infer' and form.p == 'feed'}

  - id: einsum-batch-inferred-from-first
    kind: crash
    reason: ONNX's shape inference takes the batch of the first operand, though it broadcasts. ONNX Runtime then reuses memory of that shape, and fails.
    blame: backend
    ops:
      - {specs: [einsum_between_activations]}

  - id: elementwise-integers-at-old-opset
    kind: not_implemented
    options: opset < 12
    reason: It does not ask for opset 12, before which Max, Min and Pow take no integers, so the model is invalid.
    source: "paddle2onnx/mapper/tensor/elementwise.cc: ElementwiseMapper::GetMinOpsetVersion"
    rewrites: [integer-extremum-as-where]
    ops:
      - {families: [extremum], specs: [elementwise_pow], when: "'int' in x.dtype"}

  - id: equal-through-int32
    kind: wrong_result
    options: opset < 11
    reason: Before opset 11 it casts both sides to int32, so 1.2 equals 1.7.
    source: "paddle2onnx/mapper/tensor/equal.cc: EqualMapper::Opset7"
    ops:
      - {specs: [equal], when: "'float' in x.dtype or x.dtype == 'int64' and extreme"}

  - id: expand-as-target-input-not-found
    kind: not_implemented
    reason: It looks for `y` under its old name `target_tensor`, and so falls back on the declared shape, which is empty for a 0-D `y` and holds -1 for a dynamic axis.
    source: "paddle2onnx/mapper/tensor/expand_as.cc: ExpandAsMapper"
    ops:
      - {specs: [expand_as], when: y.rank == 0}
      - {specs: [expand_as], when: any(y.dynamic), kind: crash}

  - id: expand-new-axis-of-0-becomes-1
    kind: wrong_result
    reason: The size is the larger of the old and the new, so a new axis of 0 becomes 1.
    source: "paddle2onnx/mapper/tensor/expand_v2.cc: ExpandV2Mapper::Opset8"
    ops:
      - {specs: [expand], when: "len(shape) > x.rank and shape[0] == 0"}

  - id: flatten-empty-tensor-ambiguous
    kind: crash
    reason: It reshapes with a -1, which is ambiguous beside an axis of size 0.
    source: "paddle2onnx/mapper/tensor/flatten.cc: FlattenMapper::Opset7"
    ops:
      - {specs: [flatten], when: "0 in x.shape[:start_axis or 0] + x.shape[(stop_axis if stop_axis is not None else -1):][1:]"}

  - id: flip-no-axes-no-node
    kind: not_implemented
    reason: With no axes it writes no node, and the model lacks its output.
    source: "paddle2onnx/mapper/tensor/flip.cc: FlipMapper::Opset7"
    ops:
      - {specs: [flip], when: "axis == [] and x.rank > 0"}

  - id: floor-divide-through-float32
    kind: wrong_result
    reason: It floors a quotient that is rounded to float32, for integers too.
    source: "paddle2onnx/mapper/tensor/elementwise.cc: ElementWiseFloordivMapper::Opset7"
    ops:
      - {specs: [floor_divide], when: extreme}

  - id: full-like-0d-gains-axis
    kind: wrong_shape
    reason: A 0-D result has shape [1].
    source: "paddle2onnx/mapper/tensor/full_like.cc: FullLikeMapper::Opset8"
    ops:
      - {specs: [full_like], when: x.rank == 0}

  - id: full-scalar-read-as-list
    kind: crash
    reason: It takes the single value of a `full` op for a list of axes or shifts, and segfaults.
    source: "paddle2onnx/parser/pir_parser.h: PaddlePirParser::TryGetTensorValue"
    ops:
      - {families: [arithmetic_reduction], when: form.axis == 'constant' and is_int(axis)}
      - {specs: [roll], when: form.shifts == 'constant' and not is_list(shifts)}
      - {specs: [squeeze], when: form.axis == 'constant' and is_int(axis) and x.rank > 0}
      - {specs: [unsqueeze], when: form.axis == 'constant' and is_int(axis), options: opset < 13}

  - id: full-with-tensor-0d-gains-axis
    kind: wrong_shape
    reason: A 0-D result has shape [1].
    source: "paddle2onnx/mapper/tensor/full_with_tensor.cc: FullWithTensorMapper::Opset8"
    same_cause_as: full-like-0d-gains-axis
    ops:
      - {specs: [full_with_tensor], when: "shape == []"}

  - id: gather-0d-index-opset-not-raised
    kind: not_implemented
    options: opset < 11
    reason: For a 0-D index it does not ask for opset 11, and then aborts because it needs that.
    source: "paddle2onnx/mapper/tensor/gather.cc: GatherMapper::GetMinOpsetVersion"
    ops:
      - {specs: [gather], when: index.rank == 0}

  - id: gather-index-column-kept
    kind: wrong_shape
    reason: A column of indices is made a vector only for a positive axis, so the result gains an axis.
    source: "paddle2onnx/mapper/tensor/gather.cc: GatherMapper::Opset11"
    rewrites: [gather-from-the-front]
    ops:
      - {specs: [gather], when: index.rank == 2 and (axis or 0) <= 0}

  - id: gelu-approximate-ignored
    kind: wrong_result
    reason: It ignores approximate.
    source: "paddle2onnx/mapper/activation/activation.cc: GeluMapper::Opset9"
    rewrites: [gelu-by-tanh]
    ops:
      - {specs: [gelu], when: approximate and 0 not in x.shape}
      - {families: [fused_activation], when: activation == 'gelu_tanh'}

  - id: grid-sample-old-mode-name
    kind: not_implemented
    options: opset >= 20
    reason: It names the mode bilinear, which is linear from opset 20 on, and ONNX Runtime refuses the model.
    source: "paddle2onnx/mapper/tensor/grid_sampler.cc: GridSamplerMapper::Opset16"
    ops:
      - {specs: [grid_sample], when: mode == 'bilinear'}

  - id: group-norm-layout-ignored
    kind: wrong_result
    reason: It ignores the layout, and takes axis 1 for the channels. In a file of Paddle 3.3, the fault of doubles hides this.
    source: "paddle2onnx/mapper/nn/group_norm.cc: GroupNormMapper::Opset7"
    rewrites: [group-norm-channels-first]
    ops:
      - {specs: [group_norm], when: x.rank == 4 and data_format == 'NHWC'}
      - {specs: [group_norm], when: x.rank == 4 and data_format == 'NHWC' and affine, kind: crash}
      - {specs: [group_norm], when: x.rank == 4 and data_format == 'NHWC' and affine, kind: not_implemented}

  - id: group-norm-lone-scale-or-bias-ignored
    kind: wrong_result
    partial: true
    reason: It applies the scale and the bias only if it has both. In a file of Paddle 3.3, the fault of doubles hides this.
    source: "paddle2onnx/mapper/nn/group_norm.cc: GroupNormMapper::Opset7"
    rewrites: [group-norm-written-out]
    ops:
      - {specs: [group_norm], when: x.rank == 4 and (weight is None) != (bias is None)}

  - id: hardtanh-bounds-ignored
    kind: wrong_result
    reason: It ignores min and max, and clips to -1 and 1.
    source: "paddle2onnx/mapper/activation/hardtanh.h: HardtanhMapper"
    rewrites: [hardtanh-as-clip]
    ops:
      - {specs: [hardtanh], when: "[min, max] != [None, None] and 0 not in x.shape"}

  - id: image-ops-no-channels-last-in-chain
    kind: not_implemented
    reason: It takes no channels-last layout in either of two pools.
    source: "paddle2onnx/mapper/nn: GetMinOpsetVersion of Conv2dMapper, Conv2dTransposeMapper, Pool2dMapper, InterpolateMapper"
    same_cause_as: image-ops-no-channels-last
    rewrites: [pool-channels-first]
    ops:
      - {specs: [mixed_layouts], when: "'NHWC' in [first_format, second_format]"}

  - id: index-put-accumulates-no-bool
    kind: not_implemented
    reason: It accumulates with ONNX ops that take no bool.
    source: "paddle2onnx/mapper/tensor/index_put.cc: IndexPutMapper::Opset11"
    ops:
      - {specs: [index_put_accumulate, index_put_mask], when: accumulate and x.dtype == 'bool'}

  - id: index-put-indices-not-broadcast
    kind: not_implemented
    reason: It joins the indices without broadcasting them, so the model is invalid.
    source: "paddle2onnx/mapper/tensor/index_put.cc: IndexPutMapper::Opset11"
    ops:
      - {specs: [index_put, index_put_accumulate], when: "indices[0].shape != indices[-1].shape"}
      - {specs: [index_put_mask], when: len(indices) > 1}

  - id: index-put-mask-as-where
    kind: not_implemented
    reason: It takes a mask for the condition of a Where. So the mask is lined up with the last axes and not the first, and the values must broadcast to the whole of x.
    source: "paddle2onnx/mapper/tensor/index_put.cc: IndexPutMapper::Opset11"
    ops:
      - {specs: [index_put_mask], when: depth < x.rank or value.rank > x.rank - depth}
      - {specs: [index_put_mask], when: any(x.dynamic) and (depth < x.rank or value.rank > x.rank - depth), kind: crash}

  - id: index-put-mask-where-no-bool
    kind: not_implemented
    reason: It writes a Where of booleans, for which ONNX Runtime has no kernel.
    source: "paddle2onnx/mapper/tensor/index_put.cc: IndexPutMapper::Opset11"
    blame: backend
    ops:
      - {specs: [index_put_mask], when: x.dtype == 'bool' and not accumulate}

  - id: index-put-unsqueeze-of-opset-13
    kind: not_implemented
    reason: It asks for opset 11, but writes the Unsqueeze of opset 13, so the model is invalid.
    source: "paddle2onnx/mapper/tensor/index_put.cc: IndexPutMapper::Opset11"
    options: opset < 13
    ops:
      - {specs: [index_put]}

  - id: index-select-index-column-kept
    kind: wrong_shape
    reason: A column of indices is not made a vector, so the result gains an axis.
    source: "paddle2onnx/mapper/tensor/index_select.cc: IndexSelectMapper::Opset7"
    rewrites: [gather-from-the-front]
    ops:
      - {specs: [index_select], when: index.rank == 2}

  - id: instance-norm-rank-2-fails
    kind: crash
    reason: At rank 2 the model fails as it runs.
    source: "paddle2onnx/mapper/nn/instance_norm.cc: InstanceNormMapper::Opset7"
    ops:
      - {specs: [instance_norm], when: x.rank == 2}

  - id: interpolate-single-fed-factor
    kind: crash
    reason: It does not repeat a single fed factor for each axis, and the model fails as it runs.
    source: "paddle2onnx/mapper/nn/interpolate.cc: InterpolateMapper::ComputeScale"
    ops:
      - {families: [interpolation], when: fed_factor and not is_list(scale_factor)}
      - {specs: [bicubic_interp], when: form.scale_factor == 'feed' and not is_list(scale_factor)}

  - id: isfinite-integers-not-cast
    kind: not_implemented
    reason: It casts the input only if it is both int32 and int64, so integers reach IsInf, and the model is invalid.
    source: "paddle2onnx/mapper/tensor/isfinite.cc: Isfiniteapper::Opset20"
    options: opset >= 20
    ops:
      - {specs: [isfinite], when: "'int' in x.dtype"}

  - id: layer-norm-weights-left-flat
    kind: crash
    options: opset >= 17
    reason: It leaves weight and bias flat over several axes, and the model fails as it runs.
    source: "paddle2onnx/mapper/nn/layer_norm.cc: LayerNormMapper::Opset17"
    rewrites: [layer-norm-over-one-axis]
    ops:
      - {specs: [layer_norm], when: "(weight is not None or bias is not None) and prod(normalized_shape[:-1]) > 1"}

  - id: linear-interp-runtime-nan
    kind: wrong_result
    reason: Beside an infinity, the Resize of ONNX Runtime gives NaN where Paddle gives an infinity.
    source: "paddle2onnx/mapper/nn/interpolate.cc: InterpolateMapper::Opset11"
    blame: backend
    ops:
      - {specs: [linear_interp], when: case.data == 'infinite'}

  - id: linspace-of-one-is-nan
    kind: wrong_result
    reason: For one element it divides by 0, and gives NaN.
    source: "paddle2onnx/mapper/tensor/linspace.cc: LinspaceMapper::Opset9"
    ops:
      - {specs: [linspace], when: num == 1 or case.mode == 'dynamic'}

  - id: log1p-adds-one-first
    kind: wrong_result
    reason: It writes log(1 + x), which loses the digits of a small x.
    source: "paddle2onnx/mapper/activation/activation.cc: Log1PMapper::Opset7"
    rewrites: [log1p-by-series]
    ops:
      - {specs: [log1p], when: case.data == 'tiny'}

  - id: logical-ops-numbers-not-cast
    kind: not_implemented
    reason: It hands numbers to an ONNX op that takes only bool.
    source: "paddle2onnx/mapper/tensor: LogicalOpMapper::Opset7, LogicalNotMapper::Opset7"
    ops:
      - {families: [logical], when: x.dtype != 'bool'}

  - id: logsigmoid-underflows
    kind: wrong_result
    reason: It takes the log of a sigmoid that ONNX Runtime rounds to 0, and gives -inf.
    source: "paddle2onnx/mapper/activation/activation.cc: LogSigmoidMapper::Opset7"
    rewrites: [logsigmoid-without-underflow]
    ops:
      - {specs: [logsigmoid], when: lowest <= -20}
      - {specs: [logsigmoid], when: "case.data in ['large', 'offset']"}

  - id: logsumexp-0d-axis-passed-on
    kind: not_implemented
    reason: The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses.
    source: "paddle2onnx/mapper/tensor/reduce_logsumexp.cc: ReduceLogSumExpMapper::Opset18"
    same_cause_as: mean-0d-axis-passed-on
    ops:
      - {specs: [logsumexp], when: "x.rank == 0 and axes != []"}

  - id: masked-select-broadcast-to-declared-shape
    kind: wrong_result
    reason: It broadcasts to a constant shape, which is wrong for a dynamic axis.
    source: "paddle2onnx/mapper/tensor/masked_select.cc: MaskedSelectMapper::Opset9"
    ops:
      - {specs: [masked_select], when: any(x.dynamic) and x.shape != mask.shape}

  - id: masked-select-mask-not-flattened
    kind: not_implemented
    reason: It hands the mask unchanged to ONNX's Compress, which wants a vector.
    source: "paddle2onnx/mapper/tensor/masked_select.cc: MaskedSelectMapper::Opset9"
    ops:
      - {specs: [masked_select], when: mask.rank == 0}

  - id: matmul-vector-transpose-out-of-bounds
    kind: crash
    partial: true
    reason: To transpose a vector it swaps two axes, and writes out of bounds.
    source: "paddle2onnx/mapper/tensor/matmul_v2.cc: MatmulV2Mapper::GetTrans"
    rewrites: [matmul-vector-not-transposed]
    ops:
      - {specs: [matmul], when: turned}

  - id: max-any-0d-left-unsqueezed
    kind: wrong_shape
    reason: A 0-D tensor with an axis and keepdim comes out with shape [1].
    source: "paddle2onnx/mapper/tensor/reduce_max.cc: ReduceMaxMapper::Opset18"
    ops:
      - {specs: [any, max], when: "x.rank == 0 and axes != [] and keepdim"}

  - id: max-min-fed-axis-ignored
    kind: wrong_result
    reason: A fed axis is ignored, and every axis is reduced.
    source: "paddle2onnx/mapper/tensor: ReduceMaxMapper::Opset18, ReduceMinMapper::Opset18"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {families: [extreme_reduction], when: form.axis == 'feed' and prod(kept) != 1}

  - id: max-pool-mask-not-computed
    kind: not_implemented
    reason: Its model names the mask as an output, but never computes it.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper"
    ops:
      - {families: [masked_pool], when: return_mask}

  - id: max-pool-same-negative-padding
    kind: crash
    reason: With SAME padding and a stride longer than the kernel, ONNX Runtime works out a negative padding for some sizes, and fails.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper::NoAdaptivePool"
    blame: backend
    ops:
      - {specs: [max_pool2d], when: "padding == 'SAME' and stride[1] > kernel_size[1] and any(x.dynamic)"}
      - {specs: [max_pool3d], when: "padding == 'SAME' and stride[2] > kernel_size[2]"}
      - specs: [avg_pool2d]
        when: "padding == 'SAME' and stride[1] > kernel_size[1] and any(x.dynamic)"
        options: opset < 19
      - {specs: [avg_pool3d], when: "padding == 'SAME' and stride[2] > kernel_size[2] and any(x.dynamic)", options: opset < 19}
      - {specs: [max_pool2d], when: "padding == 'SAME' and any([(plane[k] - 1) % stride[k] >= kernel_size[k] for k in (0, 1)])"}

  - id: max-pool3d-mask-not-computed
    kind: not_implemented
    reason: Its model names the mask as an output, but never computes it.
    source: "paddle2onnx/mapper/nn/pool3d.cc: Pool3dMapper"
    same_cause_as: max-pool-mask-not-computed
    ops:
      - {specs: [adaptive_max_pool3d, max_pool3d], when: return_mask}

  - id: mean-0d-axis-passed-on
    kind: not_implemented
    options: opset < 18
    reason: The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses.
    source: "paddle2onnx/mapper/tensor/reduce_mean.cc: ReduceMeanMapper::Opset11"
    ops:
      - {specs: [mean], when: "x.rank == 0 and axes != [] and form.axis != 'feed'"}

  - id: mean-aborts-without-constant-axes
    kind: crash
    options: opset < 18
    reason: It aborts if the axes are fed or the list of them is empty, as in `paddle.mean(x)`.
    source: "paddle2onnx/mapper/tensor/reduce_mean.cc: ReduceMeanMapper::Opset11"
    rewrites: [whole-reduction-squeezed]
    ops:
      - {specs: [mean], when: not axes or form.axis == 'feed'}

  - id: mean-bool-not-cast
    kind: not_implemented
    reason: It writes ReduceMean of bool, which ONNX does not allow.
    source: "paddle2onnx/mapper/tensor/reduce_mean.cc: ReduceMeanMapper::Opset18"
    ops:
      - {specs: [mean], when: x.dtype == 'bool'}

  - id: mean-of-nothing-is-0
    kind: wrong_result
    reason: The mean of no elements is 0 in ONNX Runtime, and NaN in Paddle.
    blame: backend
    ops:
      - {specs: [mean], when: 0 in x.shape and 0 not in kept}

  - id: meshgrid-0d-loses-axis
    kind: wrong_shape
    reason: A 0-D input gives no axis, where Paddle gives one of size 1.
    source: "paddle2onnx/mapper/tensor/meshgrid.cc: MeshgridMapper::Opset8"
    ops:
      - {specs: [meshgrid], when: "[] in shapes"}

  - id: meshgrid-size-0-copied
    kind: crash
    reason: It reshapes to a size of 0, which ONNX's Reshape takes for the old size.
    source: "paddle2onnx/mapper/tensor/meshgrid.cc: MeshgridMapper::Opset8"
    ops:
      - {specs: [meshgrid], when: empty}

  - id: min-all-0d-axis-passed-on
    kind: not_implemented
    options: opset >= 18
    reason: The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses.
    source: "paddle2onnx/mapper/tensor/reduce_min.cc: ReduceMinMapper::Opset18"
    same_cause_as: mean-0d-axis-passed-on
    ops:
      - {specs: [all, min], when: "x.rank == 0 and axes != []"}

  - id: nearest-halfway-rounds-down
    kind: wrong_result
    reason: Halfway between two pixels it takes the first, and Paddle the second.
    source: "paddle2onnx/mapper/nn/interpolate.cc: InterpolateMapper::Opset11"
    ops:
      - {specs: [nearest_interp_v2], when: align_corners and halfway}

  - id: needs-newer-opset-in-chain
    kind: not_supported
    options: opset < 13 and opset != 'auto'
    reason: The abs that ends the chain needs a newer opset than the one that was asked for.
    source: "paddle2onnx/mapper/exporter.cc: ModelExporter::SetOpsetVersion"
    same_cause_as: needs-newer-opset
    ops:
      - {families: [fused_activation], when: activation == 'abs'}

  - id: nms-background-0-doubles-boxes
    kind: wrong_result
    reason: To leave out class 0 it runs NonZero on a matrix, so it gives the first box once more for each box that it keeps.
    source: "paddle2onnx/mapper/detection/multiclass_nms.cc: NMSMapper::KeepTopK"
    rewrites: [nms-as-loop]
    ops:
      - {specs: [multiclass_nms3], when: background_label == 0 and classes > 1}

  - id: nms-batch-of-1-only
    kind: not_implemented
    reason: It joins its results as if the batch were 1, and only warns of that.
    source: "paddle2onnx/mapper/detection/multiclass_nms.cc: NMSMapper::KeepTopK"
    rewrites: [nms-as-loop]
    ops:
      - {specs: [multiclass_nms3], when: "bboxes.shape[0] > 1"}
      - {specs: [multiclass_nms3], when: "bboxes.dynamic[0]", kind: crash}
      - {specs: [multiclass_nms3], when: "bboxes.shape[0] > 1", kind: wrong_result}

  - id: nms-dynamic-count-wrong-scores
    kind: wrong_result
    reason: It looks up each score with the declared number of boxes, which is -1 on a dynamic axis. So every class but the first gets other boxes' scores.
    source: "paddle2onnx/mapper/detection/multiclass_nms.cc: NMSMapper::KeepTopK"
    rewrites: [nms-as-loop]
    ops:
      - {specs: [multiclass_nms3], when: "scores.dynamic[2] and classes > 1"}

  - id: nms-eta-ignored
    kind: wrong_result
    reason: It ignores nms_eta.
    source: "paddle2onnx/mapper/detection/multiclass_nms.cc: NMSMapper::Opset10"
    ops:
      - {specs: [multiclass_nms3], when: nms_eta < 1 and nms_threshold > 0.5}

  - id: nms-keep-top-k-0-ignored
    kind: wrong_result
    reason: It takes a keep_top_k of 0 for no limit.
    source: "paddle2onnx/mapper/detection/multiclass_nms.cc: NMSMapper::KeepTopK"
    ops:
      - {specs: [multiclass_nms3], when: keep_top_k == 0}

  - id: nms-pixel-boxes-apart-overlap
    kind: wrong_result
    reason: It makes each box of pixels one larger before it compares them. So two that are less than a pixel apart overlap, which they do not for Paddle.
    source: "paddle2onnx/mapper/detection/multiclass_nms.cc: NMSMapper::Opset10"
    rewrites: [nms-as-loop]
    ops:
      - {specs: [multiclass_nms3], when: not normalized and nms_threshold == 0}

  - id: nms-top-k-limits-result
    kind: wrong_result
    reason: It limits the boxes that come out to nms_top_k, where Paddle limits those that go in. With -1, for no limit, it gives none.
    source: "paddle2onnx/mapper/detection/multiclass_nms.cc: NMSMapper::Opset10"
    rewrites: [nms-as-loop]
    ops:
      - {specs: [multiclass_nms3], when: nms_top_k < count}

  - id: nms-top-k-of-opset-11
    kind: not_implemented
    reason: It asks for opset 10, but writes the TopK of opset 11, so the model is invalid.
    source: "paddle2onnx/mapper/detection/multiclass_nms.cc: NMSMapper::KeepTopK"
    options: opset < 11
    rewrites: [nms-as-loop]
    ops:
      - {specs: [multiclass_nms3], when: keep_top_k > 0}

  - id: one-hot-0d-refused
    kind: not_implemented
    reason: ONNX Runtime refuses OneHot of a 0-D tensor.
    source: "paddle2onnx/mapper/tensor/one_hot_v2.cc: OneHotV2Mapper::Opset9"
    blame: backend
    ops:
      - {specs: [one_hot], when: x.rank == 0}

  - id: p-norm-0d-gains-axis
    kind: wrong_shape
    reason: Its exponent has shape [1], so a 0-D result has that shape too.
    source: "paddle2onnx/mapper/tensor/p_norm.cc: PNormMapper::Opset7"
    same_cause_as: scale-0d-gains-axis
    ops:
      - {specs: [p_norm], when: x.rank < 2 and not keepdim}

  - id: p-norm-asvector-ignored
    kind: wrong_result
    reason: It ignores asvector, and reduces one axis.
    source: "paddle2onnx/mapper/tensor/p_norm.cc: PNormMapper::Opset7"
    rewrites: [norm-after-flatten]
    ops:
      - {specs: [p_norm], when: asvector and x.rank != 1}

  - id: p-norm-order-0-or-infinite
    kind: wrong_result
    reason: It takes powers and a root for every order, which is wrong for 0 and for an infinity.
    source: "paddle2onnx/mapper/tensor/p_norm.cc: PNormMapper::Opset7"
    rewrites: [extreme-norm-by-reduction]
    ops:
      - {specs: [p_norm], when: "porder in [0, inf, -inf]"}

  - id: pad-fed-value-uninitialised
    kind: wrong_result
    partial: true
    reason: For a fed value it pads with uninitialised memory.
    source: "paddle2onnx/mapper/nn/pad.cc: PadMapper::Opset11"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {specs: [pad], when: form.value == 'feed' and any(pad)}

  - id: pad-integers-at-old-opset
    kind: not_implemented
    options: opset < 11
    reason: It does not ask for opset 11, before which Pad takes no integers, so the model is invalid.
    source: "paddle2onnx/mapper/nn: PadMapper::Opset7, Pad3DMapper::GetMinOpsetVersion"
    ops:
      - {specs: [pad], when: "'int' in x.dtype"}
      - {specs: [pad3d], when: "'int' in x.dtype and form.pad != 'feed' and mode != 'circular'"}

  - id: pixel-shuffle-layout-ignored
    kind: crash
    reason: It ignores the layout, and the model fails as it runs.
    source: "paddle2onnx/mapper/tensor/pixel_shuffle.cc: PixelShuffleMapper::Opset11"
    rewrites: [pixel-shuffle-channels-first]
    ops:
      - {specs: [pixel_shuffle], when: data_format == 'NHWC' and upscale_factor > 1}

  - id: pool-global-and-adaptive
    kind: wrong_result
    reason: With global_pooling and adaptive both set, Paddle's result has the size of the image, where it pools the image whole.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper::Opset7"
    blame: paddle
    ops:
      - {specs: [global_pool2d], when: global_pooling and adaptive}

  - id: pool-kernel-shrunk-before-same
    kind: wrong_result
    reason: It shrinks a kernel to the input's size before SAME padding is added.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper::NoAdaptivePool"
    ops:
      - {families: [sliding_pool], when: "padding == 'SAME' and not x.dynamic[2] and min(room) < 0"}

  - id: pool-vacant-last-window-dropped
    kind: wrong_result
    reason: ONNX drops a last window that holds nothing of the input; Paddle keeps it.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper::NoAdaptivePool"
    ops:
      - {families: [sliding_pool, sliding_pool3d], when: vacant}

  - id: pool-wide-padding-filled-with-zeros
    kind: wrong_result
    reason: If a padding is as long as the kernel, it pads the input with zeros first. Those then count in a mean, and win over negative values in a largest.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper::NoAdaptivePool"
    ops:
      - {families: [sliding_pool], when: max(sides) >= max(kernel_size)}

  - id: pow-integers-through-float32
    kind: wrong_result
    reason: It raises integers in float32, which loses digits and keeps the fraction of the exponent that Paddle drops.
    source: "paddle2onnx/mapper/tensor/pow.cc: PowMapper::Opset7"
    ops:
      - {specs: [pow], when: large and y > 0}
      - {specs: [pow], when: "'int' in x.dtype and y != int(y)"}

  - id: prelu-element-slopes-not-reshaped
    kind: crash
    reason: It does not reshape slopes of the right number and another shape, so ONNX Runtime cannot broadcast them.
    source: "paddle2onnx/mapper/activation/activation.cc: PReluMapper::Opset7"
    ops:
      - {specs: [prelu_element], when: "weight.shape[1:] != x.shape[1:]"}

  - id: prelu-layout-ignored
    kind: crash
    reason: It ignores NHWC and lays the slopes along axis 1, whether or not they fit there.
    source: "paddle2onnx/mapper/activation/activation.cc: PReluMapper::Opset7"
    rewrites: [channels-last-prelu-as-where]
    ops:
      - {specs: [prelu], when: "channels_last and x.shape[1] != x.shape[-1]"}
      - {specs: [prelu], when: "channels_last and x.shape[1] == x.shape[-1]", kind: wrong_result}

  - id: prelu-low-rank-aborts
    kind: crash
    reason: It aborts on an input of fewer than two axes, unless the weight has as many.
    source: "paddle2onnx/mapper/activation/activation.cc: PReluMapper::Opset7"
    ops:
      - {specs: [prelu], when: x.rank < 2 and weight.rank != x.rank}

  - id: prod-0d-axis-passed-on
    kind: not_implemented
    reason: The axis of a 0-D tensor goes into the model, which ONNX Runtime refuses.
    source: "paddle2onnx/mapper/tensor/reduce_prod.cc: ReduceMapperProd::Opset18"
    same_cause_as: mean-0d-axis-passed-on
    ops:
      - {specs: [prod], when: "x.rank == 0 and axes != [] and form.axis != 'feed'"}

  - id: prod-fed-axis-ignored
    kind: wrong_result
    reason: A fed axis is ignored, and every axis is reduced.
    source: "paddle2onnx/mapper/tensor/reduce_prod.cc: ReduceMapperProd::Opset18"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {specs: [prod], when: form.axis == 'feed' and (prod(kept) != 1 or len(kept) > 0 and not keepdim)}

  - id: quantize-takes-only-float8
    kind: not_implemented
    reason: It converts quantize_linear and dequantize_linear only for 8-bit floats, so it refuses every int8 model.
    source: "paddle2onnx/mapper/quantize/quantize_linear.cc and dequantize_linear.cc: Opset19"
    rewrites: [quantize-by-rounding, dequantize-by-scaling]
    ops:
      - {families: [quantised, quantised_layer]}

  - id: reduction-0d-axis-list-aborts
    kind: crash
    reason: Listing the axes of a 0-D tensor fails an assertion.
    source: "paddle2onnx/mapper/data_helper.h: Arange"
    ops:
      - {families: [extreme_reduction], when: x.rank == 0 and (not axes or form.axis == 'feed')}
      - {families: [logical_reduction], specs: [logsumexp, prod], when: x.rank == 0 and not axes}
      - {specs: [sum], when: x.rank == 0}

  - id: reduction-result-reshaped-to-vector
    kind: wrong_shape
    reason: Where it takes every axis to be reduced, as it also does for a fed axis, it reshapes the result to a vector, which Paddle does not.
    source: "paddle2onnx/mapper/tensor: ReduceMaxMapper, ReduceMinMapper, ReduceMeanMapper, ReduceMapperSum, ReduceMapperProd, ReduceLogSumExpMapper"
    rewrites: [whole-reduction-squeezed]
    ops:
      - {families: [reduction], when: not kept and not keepdim and (x.rank > 0 or form.axis == 'feed')}
      - {specs: [mean], when: x.rank == 0 and not keepdim and not axes}
      - {specs: [mean], when: form.axis == 'feed' and not keepdim and len(kept) > 1}

  - id: repeat-interleave-dynamic-tiles
    kind: crash
    reason: For a dynamic shape it tiles, with a count for each element of the axis, and the model fails as it runs.
    source: "paddle2onnx/mapper/tensor/repeat_interleave.cc: RepeatInterleaveMapper::DynamicRepeatInterleave"
    ops:
      - {specs: [repeat_interleave], when: any(x.dynamic)}

  - id: repeat-interleave-empty-axis-aborts
    kind: crash
    reason: It splits the axis into its elements, and aborts if there are none.
    source: "paddle2onnx/mapper/tensor/repeat_interleave.cc: RepeatInterleaveMapper::StaticRepeatInterleave"
    ops:
      - {specs: [repeat_interleave], when: empty}

  - id: repeat-interleave-negative-axis
    kind: crash
    partial: true
    reason: A negative axis is not counted from the end, so it reads the shape out of bounds, and mostly raises.
    source: "paddle2onnx/mapper/tensor/repeat_interleave.cc: RepeatInterleaveMapper::Opset9"
    ops:
      - {specs: [repeat_interleave], when: (axis or 0) < 0}

  - id: reshape-empty-tensor-0-copied
    kind: wrong_shape
    reason: It always has ONNX's Reshape copy the old size for a 0, which Paddle does not for an empty tensor.
    source: "paddle2onnx/mapper/tensor/reshape2.cc: Reshape2Mapper::Opset7"
    ops:
      - {specs: [reshape], when: "empty and shape[:2] in [[0, 0], [0, -1]]"}
      - {specs: [reshape], when: "empty and shape in [[0], [0, 3], [-1, 0]]", kind: crash}

  - id: rnn-runtime-sigmoid-underflows
    kind: wrong_result
    reason: The LSTM of ONNX Runtime rounds a gate that is nearly shut to 0, and gives 0 where Paddle gives a tiny result.
    source: "paddle2onnx/mapper/nn/rnn.cc: RnnMapper::Opset7"
    blame: backend
    ops:
      - {specs: [rnn], when: case.data == 'large' and mode == 'LSTM'}

  - id: rnn-sequence-length-ignored
    kind: wrong_result
    reason: It ignores sequence_length, so each sequence runs on through its padding.
    source: "paddle2onnx/mapper/nn/rnn.cc: RnnMapper::MakeParamInputs"
    ops:
      - {specs: [rnn], when: sequence_length is not None}

  - id: rnn-simple-cells-no-node
    kind: not_implemented
    reason: For a simple RNN it writes no node, and the model lacks its outputs.
    source: "paddle2onnx/mapper/nn/rnn.cc: RnnMapper::Opset7"
    ops:
      - {specs: [rnn], when: "'RNN' in mode"}

  - id: rnn-state-of-last-layer-only
    kind: wrong_result
    reason: It gives the final state of the last layer alone.
    source: "paddle2onnx/mapper/nn/rnn.cc: RnnMapper::Opset7"
    ops:
      - {specs: [rnn], when: num_layers > 1}

  - id: roi-align-aligned-ignored
    kind: wrong_result
    reason: It ignores `aligned`, and leaves ONNX's default. That is aligned from opset 16 on, and not aligned before.
    source: "paddle2onnx/mapper/detection/roi_align.cc: RoiAlignMapper::Opset10"
    ops:
      - {specs: [roi_align], when: not aligned, options: opset >= 16, rewrites: [roi-align-as-aligned]}
      - {specs: [roi_align], when: aligned, options: opset < 16}

  - id: roi-align-first-image-only
    kind: wrong_result
    reason: It reads every box from the first image.
    source: "paddle2onnx/mapper/detection/roi_align.cc: RoiAlignMapper::Opset10"
    ops:
      - {specs: [roi_align], when: "x.shape[0] > 1"}

  - id: roll-fed-shifts-ignored
    kind: not_implemented
    reason: It takes fed shifts for an empty list, so it moves nothing, and with an axis writes no node at all.
    source: "paddle2onnx/mapper/tensor/roll.cc: RollMapper::Opset7"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {specs: [roll], when: form.shifts == 'feed' and len(axes) > 0}
      - {specs: [roll], when: form.shifts == 'feed' and not axes and moves and sum(x.dynamic) < 2, kind: wrong_result}

  - id: roll-long-shift-not-wrapped
    kind: wrong_result
    reason: A shift longer than the axis is not wrapped round, and moves nothing.
    source: "paddle2onnx/mapper/tensor/roll.cc: RollMapper::Opset7"
    rewrites: [roll-within-the-axis]
    ops:
      - {specs: [roll], when: form.shifts != 'feed' and moves and abs(step) > size}

  - id: roll-reshapes-to-declared-shape
    kind: not_implemented
    reason: With no axis it reshapes to the declared shape, which may hold only one -1.
    source: "paddle2onnx/mapper/tensor/roll.cc: RollMapper::Opset7"
    ops:
      - {specs: [roll], when: not axes and sum(x.dynamic) > 1}

  - id: round-decimals-ignored
    kind: wrong_result
    reason: It ignores decimals.
    source: "paddle2onnx/mapper/activation/activation.cc: ActivationMapper::Opset7"
    rewrites: [round-by-scaling]
    ops:
      - {specs: [round], when: decimals and 'float' in x.dtype and 0 not in x.shape}

  - id: runtime-lacks-float64-kernel
    kind: not_supported
    reason: ONNX Runtime has no float64 kernel for it.
    blame: backend
    ops:
      - families: [float32_in_onnx, interpolation]
        specs: [acos, asin, atan, conv2d, conv3d, cosh, elu, hardsigmoid, hardswish, instance_norm, leaky_relu, selu, sinh,
          softsign, tan]
        when: x.dtype == 'float64'
      - {specs: [bicubic_interp, linear_interp, nonzero], when: x.dtype == 'float64'}
      - {specs: [rnn], when: x.dtype == 'float64', kind: crash}

  - id: save-drops-final-scale-by-1
    kind: not_supported
    reason: Paddle's own save removes a final scale by 1 whatever its bias, so the saved model of `x + 1` gives x.
    ops:
      - {specs: [scale], when: form.scale == 'literal' and scale == 1 and bias}

  - id: save-sets-batch-norm-to-test
    kind: not_supported
    reason: Paddle's own save turns a batch norm in training into one for inference, so the saved model gives other values.
    source: "python/paddle/static/pir_io.py: normalize_pir_program"
    ops:
      - {specs: [batch_norm_plain], when: not (is_test or use_global_stats)}

  - id: scale-0d-gains-axis
    kind: wrong_shape
    reason: A 0-D tensor comes out with shape [1].
    source: "paddle2onnx/mapper/tensor/scale.cc: ScaleMapper::Opset7"
    rewrites: [scale-0d-as-vector]
    ops:
      - {specs: [scale], when: x.rank == 0}

  - id: scale-integers-through-float32
    kind: wrong_result
    reason: It scales integers in float32, which loses digits and keeps the fractions of the scale and the bias that Paddle drops.
    source: "paddle2onnx/mapper/tensor/scale.cc: ScaleMapper::Opset7"
    ops:
      - {specs: [scale], when: x.dtype == 'int64' and large}
      - {specs: [scale], when: integers and (scale % 1 or (bias or 0) % 1)}

  - id: scatter-surplus-updates
    kind: crash
    reason: ONNX's ScatterND fails on more updates than indices, which Paddle ignores.
    source: "paddle2onnx/mapper/tensor/scatter.cc: ScatterMapper::Opset11"
    ops:
      - {families: [row_scatter], when: "index.rank > 0 and updates.shape[0] > index.shape[0]"}

  - id: scatter-zero-sum-keeps-old-value
    kind: wrong_result
    reason: Where the updates of an element add up to 0, its old value stays; the data decides.
    source: "paddle2onnx/mapper/tensor/scatter.cc: ScatterMapper::Opset11"
    ops:
      - {specs: [scatter_accumulate], when: zeros}

  - id: set-value-bounds-not-clamped
    kind: crash
    reason: It clamps only an end past the axis, so another bound outside it gives indices that the scatter refuses.
    source: "paddle2onnx/mapper/tensor/set_value.cc: SetValueMapper::Opset17"
    ops:
      - {families: [slice_assignment], when: "abs(cut[0]) > size"}

  - id: set-value-keeps-leading-ones
    kind: crash
    reason: It does not drop the leading axes of 1 from values that have more axes than x, so the model fails when it runs.
    source: "paddle2onnx/mapper/tensor/set_value.cc: SetValueMapper::Opset17"
    ops:
      - {specs: [set_value_with_tensor], when: values.rank > x.rank}

  - id: set-value-several-axes-keeps-rank
    kind: crash
    reason: With several axes it does not put back an axis that was dropped, so the values do not fit.
    source: "paddle2onnx/mapper/tensor/set_value.cc: SetValueMapper::Opset17"
    ops:
      - {specs: [set_value_with_tensor], when: "len(axes) > 1 and decrease_axes != []"}

  - id: slice-fed-bounds-opset-not-raised
    kind: not_implemented
    options: opset < 10
    reason: It takes fed bounds for constants when it chooses the opset, and then aborts because it needs opset 10.
    source: "paddle2onnx/mapper/tensor/slice.cc: SliceMapper::GetMinOpsetVersion"
    ops:
      - {specs: [slice], when: "form.starts == 'feed' or form.starts == 'literal' and form.ends == 'feed'"}

  - id: split-equal-parts-aborts
    kind: crash
    options: opset >= 13
    reason: It aborts on equal parts of a dynamic or empty axis.
    source: "paddle2onnx/mapper/tensor/split.cc: SplitMapper::GetSections"
    ops:
      - {specs: [split], when: "is_int(num_or_sections) and (x.dynamic[axis] or size == 0)"}

  - id: split-equal-parts-negative-size
    kind: not_implemented
    options: opset < 13
    reason: It works out equal parts from the -1 of a dynamic axis, and ONNX Runtime refuses the negative size.
    source: "paddle2onnx/mapper/tensor/split.cc: SplitMapper::Opset7"
    same_cause_as: split-equal-parts-aborts
    ops:
      - {specs: [split], when: "is_int(num_or_sections) and x.dynamic[axis] and form.axis != 'feed'"}

  - id: split-fed-rest-passed-on
    kind: crash
    reason: Among fed sections it passes a -1 on, which ONNX Runtime refuses.
    source: "paddle2onnx/mapper/tensor/split.cc: SplitMapper::GetSections"
    ops:
      - {specs: [split], when: has_rest and form.num_or_sections == 'items'}

  - id: split-negative-axis-out-of-bounds
    kind: not_implemented
    partial: true
    reason: To check a section of -1 it indexes the shape with a negative axis, and declines if the memory before it is negative.
    source: "paddle2onnx/mapper/tensor/split.cc: SplitMapper::GetMinOpsetVersion"
    rewrites: [split-as-slices]
    ops:
      - {specs: [split], when: has_rest and axis < 0 and form.axis != 'feed' and form.num_or_sections == 'literal'}

  - id: squeeze-fed-axis-ignored
    kind: wrong_shape
    options: opset < 13
    reason: A fed axis is ignored, and every axis of size 1 is removed.
    source: "paddle2onnx/mapper/tensor/squeeze2.cc: Squeeze2Mapper::Opset7"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {specs: [squeeze], when: form.axis == 'feed'}

  - id: squeeze-long-axis-passed-on
    kind: crash
    reason: ONNX's Squeeze fails on a named axis longer than 1, which Paddle leaves alone.
    source: "paddle2onnx/mapper/tensor/squeeze2.cc: Squeeze2Mapper::Opset7"
    ops:
      - {specs: [squeeze], when: "longer and (form.axis == 'feed' or len(axes) > 1 or any([x.dynamic[k] for k in named]))"}
      - {specs: [squeeze], when: longer and form.axis != 'feed', kind: not_implemented, options: opset < 13}
      - {specs: [squeeze_transpose], when: "any([x.shape[k] != 1 for k in axis])"}
      - {specs: [squeeze_transpose], when: "any([x.shape[k] != 1 for k in axis])", kind: not_implemented, options: opset < 13}

  - id: stack-takes-one-element-for-0d
    kind: wrong_shape
    reason: It makes a 0-D tensor of each input of shape [1]. So the result lacks an axis, and another axis than the first is refused or aborts.
    source: "paddle2onnx/mapper/tensor/stack.cc: StackMapper::Opset7"
    ops:
      - {specs: [stack], when: "x.shape == [1] and not x.dynamic[0] and axis in [None, 0]"}
      - {specs: [stack], when: "x.shape == [1] and not x.dynamic[0] and axis in [1, -1]", kind: not_implemented}
      - {specs: [stack], when: "x.shape == [1] and not x.dynamic[0] and (axis or 0) < 0", kind: crash}

  - id: strided-slice-backward-start-clamped
    kind: wrong_result
    reason: Going backwards from before the first element, ONNX's Slice gives that element, and Paddle nothing.
    source: "paddle2onnx/mapper/tensor/slice.cc: SliceMapper::Opset10"
    ops:
      - {specs: [strided_slice], when: "strides[0] < 0 and starts[0] < -size and size > 0"}

  - id: sum-casts-after-adding
    kind: wrong_result
    reason: It casts the sum to dtype, where Paddle casts each term.
    source: "paddle2onnx/mapper/tensor/reduce_sum.cc: ReduceMapperSum::Opset13"
    rewrites: [sum-after-cast]
    ops:
      - {specs: [sum], when: "x.dtype == 'float32' and dtype in ['int32', 'int64'] and prod(x.shape) > prod(kept)"}

  - id: sum-fed-axis-ignored
    kind: wrong_result
    reason: A fed axis is ignored, and every axis is reduced.
    source: "paddle2onnx/mapper/tensor/reduce_sum.cc: ReduceMapperSum::Opset13"
    ops:
      - {specs: [sum], when: form.axis == 'feed' and prod(kept) != 1}

  - id: temporal-shift-reshapes-to-declared-shape
    kind: not_implemented
    reason: It reshapes to the declared height and width, so a dynamic one gives a second -1.
    source: "paddle2onnx/mapper/tensor/temporal_shift.cc: TemporalShiftMapper::Opset7"
    ops:
      - {specs: [temporal_shift], when: "any(x.dynamic[1:])"}

  - id: thresholded-relu-value-ignored
    kind: wrong_result
    reason: It ignores value, and gives 0 at and below the threshold.
    source: "paddle2onnx/mapper/activation/activation.cc: ThresholdedReluMapper::Opset10"
    rewrites: [thresholded-relu-as-where]
    ops:
      - {specs: [thresholded_relu], when: value and 0 not in x.shape}

  - id: tile-rank-not-matched-to-repeats
    kind: crash
    reason: It does not bring the input to the rank of the repeats, which ONNX's Tile needs.
    source: "paddle2onnx/mapper/tensor/tile.cc: TileMapper::Opset10"
    rewrites: [tile-at-full-rank]
    ops:
      - {specs: [tile], when: "len(repeat_times) > max(x.rank, 1)"}
      - specs: [tile]
        when: x.rank == 0 and len(repeat_times) != 1 and form.repeat_times in ['literal', 'constant']
        kind: not_implemented

  - id: transpose-negative-axis-passed-on
    kind: not_implemented
    reason: A negative axis is handed on to ONNX's Transpose, which refuses it.
    source: "paddle2onnx/mapper/tensor/transpose2.cc: Transpose2Mapper::Opset7"
    rewrites: [transpose-from-the-front]
    ops:
      - {specs: [transpose], when: "any([k < 0 for k in perm])"}
      - {specs: [reshape_transpose_matmul, squeeze_transpose], when: min(perm) < 0}

  - id: uniform-fed-bounds-ignored
    kind: wrong_result
    reason: It ignores a fed bound, and draws from 0 or up to 1. It may also abort.
    source: "paddle2onnx/mapper/tensor/uniform.cc: UniformMapper::Opset7"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {specs: [uniform_bounds], when: "'feed' in [form.min, form.max]", partial: true}
      - {specs: [uniform_bounds], when: "'feed' in [form.min, form.max]", kind: crash, partial: true}

  - id: uniform-fed-shape-ignored
    kind: wrong_result
    reason: It takes a shape that it cannot read as a constant for that of a 0-D tensor.
    source: "paddle2onnx/mapper/tensor/uniform.cc: UniformMapper::Opset7"
    same_cause_as: sum-fed-axis-ignored
    ops:
      - {specs: [uniform], when: form.shape != 'literal'}
      - {specs: [uniform_bounds], when: form.shape != 'literal', partial: true}

  - id: unsqueeze-axes-not-inserted-in-turn
    kind: wrong_shape
    reason: It hands the axes unchanged to ONNX's Unsqueeze, which counts them all in the result, while Paddle inserts them one after another.
    source: "paddle2onnx/mapper/tensor/unsqueeze2.cc: Unsqueeze2Mapper::Opset13"
    rewrites: [unsqueeze-in-turn]
    ops:
      - {specs: [unsqueeze], when: "x.shape[-1:] not in [[], [1]] and axis == [x.rank, 0]"}
      - {specs: [unsqueeze], when: "x.rank == 0 and axis in [[0, 0], [-1, -2, 1]]", kind: crash}
      - specs: [unsqueeze]
        when: x.rank == 0 and axis in [[0, 0], [-1, -2, 1]] and form.axis == 'literal'
        kind: not_implemented
      - specs: [unsqueeze]
        when: axis in [[0, 0], [-1, -2, 1]] and form.axis in ['literal', 'constant']
        kind: not_implemented
        options: 11 <= opset < 13
      - specs: [unsqueeze]
        when: axis in [[0, 0], [-1, -2, 1]] and form.axis in ['literal', 'constant']
        kind: crash
        options: opset < 11
      - {specs: [op_unsqueeze], when: "axis == [2, 0]"}

  - id: unsqueeze-fed-axis-opset-not-raised
    kind: not_implemented
    options: opset < 13
    reason: It takes a fed axis for a constant when it chooses the opset, and then aborts because it needs opset 13.
    source: "paddle2onnx/mapper/tensor/unsqueeze2.cc: Unsqueeze2Mapper::GetMinOpsetVersion"
    ops:
      - {specs: [unsqueeze], when: form.axis == 'feed'}

  - id: while-0d-condition
    kind: not_implemented
    reason: It declares a 0-D condition in a way that ONNX Runtime's Loop refuses.
    source: "paddle2onnx/mapper/while.cc: ModelExporter::ExportWhile"
    ops:
      - {specs: [while_loop], when: steps.rank == 0}

  - id: while-variable-hides-its-start
    kind: wrong_result
    reason: It names a loop's variable after the value that it starts from. If the body reads that value too, it gets the variable.
    source: "paddle2onnx/mapper/while.cc: ModelExporter::ExportWhile"
    ops:
      - {specs: [while_loop], when: case.neighbours == 'same_operand'}

  - id: yolo-box-float64-scores-not-cast
    kind: wrong_dtype
    reason: The scores of a float64 input come out as float32.
    source: "paddle2onnx/mapper/detection/yolo_box.cc: YoloBoxMapper::Opset11"
    ops:
      - {specs: [yolo_box], when: x.dtype == 'float64'}

  - id: yolo-box-iou-aware-wrong-slice
    kind: crash
    reason: With iou_aware it decodes the IoU channels in place of the others, and the model fails as it runs.
    source: "paddle2onnx/mapper/detection/yolo_box.cc: YoloBoxMapper::Opset11"
    ops:
      - {specs: [yolo_box], when: iou_aware}
