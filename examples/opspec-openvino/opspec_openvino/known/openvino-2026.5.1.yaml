# OpenVINO 2026.5.1, with its Paddle front end and its CPU plugin. Sources are paths below src/ in OpenVINO.
# An entry with no source lies in the model that Paddle writes. The grouping and sources are model-labelled.
version: 1
target: openvino
release: "2026.5.1"

teller:
  - id: no-converter
    kind: not_implemented
    reason: The front end has no converter for it.
    source: "frontends/paddle/src/op_table.cpp: get_supported_ops"
    ops:
      - families: [bitwise, prelu]
        specs: [acos, argsort, argsort_stable, asin, atan, celu, conv3d, cosh, cumprod, cumprod_directed, empty, erf,
          gaussian, gaussian_mean, random_divisor, hardtanh, instance_norm, isnan, log_softmax, logsigmoid, logsumexp,
          logsumexp_reduce_all, mish, numel, pad, pixel_shuffle, reciprocal, selu, sign, sinh, softsign, sort, square,
          stanh, tan, thresholded_relu, unbind]
      - specs: [acosh, asinh, atanh, channel_shuffle, conv3d_transpose, diag, distribute_fpn_proposals, fused_bias_dropout_residual_layer_norm,
          fused_conv2d_add_act, index_sample, masked_fill, masked_select, pixel_unshuffle, repeat_interleave, temporal_shift, uniform,
          uniform_bounds]
      - specs: [amax, amin, dot, expm1, fmax, fmin, hardshrink, isfinite, isinf, log10, log1p, log2, mv, softshrink, trunc]
      - {specs: [conv3d_add]}
      - {families: [sequences], specs: [flash_attn, im2sequence, kthvalue, rotary_embedding, sequence_mask]}
      - {specs: [rms_norm]}

  - id: arithmetic-refuses-bool
    kind: not_supported
    reason: OpenVINO does no arithmetic on booleans.
    source: "core/src/op/util/binary_elementwise_arithmetic.cpp"
    ops:
      - {specs: [add, divide], when: x.dtype == 'bool'}

  - id: conv-refuses-channels-last
    kind: not_implemented
    reason: It takes only NCHW.
    source: "frontends/paddle/src/op/conv2d_utils.hpp"
    ops:
      - {families: [convolution, fused_conv], when: data_format == 'NHWC'}

  - id: pad-refuses-circular
    kind: not_implemented
    reason: It has no circular padding.
    source: "frontends/paddle/src/op/pad3d.cpp"
    ops:
      - {specs: [pad3d], when: mode == 'circular'}

  - id: softplus-takes-only-defaults
    kind: not_implemented
    reason: It takes only a beta of 1 and a threshold of 20.
    source: "frontends/paddle/src/op/softplus.cpp"
    ops:
      - {specs: [softplus, softplus_activation], when: "beta not in [None, 1] or threshold not in [None, 20]"}

  - id: triangle-takes-only-matrices
    kind: not_implemented
    reason: It takes only a tensor of rank 2.
    source: "frontends/paddle/src/op/tril_triu.cpp"
    ops:
      - {families: [triangle], when: x.rank != 2}

skip:
  - id: atan2-divides-first
    kind: wrong_result
    reason: It takes the arctangent of the quotient, which is NaN for two zeros and for two infinities. For NaN over 0 it gives a right angle.
    source: "frontends/paddle/src/op/atan2.cpp"
    ops:
      - {specs: [atan2], when: "'float' in x.dtype and x.shape == y.shape"}

  - id: atan2-keeps-integers
    kind: wrong_result
    reason: For integers it gives a whole number, where Paddle gives float64.
    source: "frontends/paddle/src/op/atan2.cpp"
    ops:
      - {specs: [atan2], when: "'int' in x.dtype"}

  - id: avg-pool-refuses-a-window-of-padding
    kind: not_supported
    reason: OpenVINO's average refuses a padding as long as the kernel, if padding does not count.
    ops:
      - {specs: [avg_pool2d], when: "exclusive and any([sides[k] >= kernel_size[k // 2] for k in range(4)])"}

  - id: bicubic-leaves-an-axis-that-keeps-its-size
    kind: wrong_result
    reason: Where a factor leaves the size of one axis as it is, Paddle still samples that axis by the factor, and Interpolate does not.
    source: "frontends/paddle/src/op/interp.cpp"
    ops:
      - specs: [bicubic_interp]
        when: "form.scale_factor == 'literal' and scale_factor in [1.1, [1.25, 3.0]] and not align_corners"

  - id: cpu-conv-of-one-channel-wrong-in-padding
    kind: wrong_result
    partial: true
    reason: On some processors, a 1x1 convolution of one channel gives stray values in a padding of two columns.
    source: plugins/intel_cpu/src/nodes/conv.cpp
    ops:
      - {specs: [conv2d], when: "weight.shape == [1, 1, 1, 1] and padding in [[1, 2], [1, 0, 2, 3]]"}

  - id: cpu-crashes-on-empty-range
    kind: crash
    reason: For a count of 0 it multiplies an empty constant Range by a fed step, and the CPU plugin segfaults on that.
    source: "frontends/paddle/src/op/linspace.cpp"
    blame: backend
    ops:
      - {specs: [linspace], when: "num == 0 and form.num != 'feed' and 'feed' in [form.start, form.stop]"}

  - id: cpu-gelu-of-infinity
    kind: wrong_result
    reason: With AVX-512, its Gelu gives NaN for an infinity. With AVX2 it does not.
    source: "plugins/intel_cpu"
    blame: backend
    partial: true
    ops:
      - {specs: [gelu], when: case.data == 'infinite'}

  - id: cpu-grid-sample-subtracts-infinities
    kind: wrong_result
    reason: Its GridSample gives NaN beside an infinite pixel, where Paddle gives an infinity.
    source: "plugins/intel_cpu/src/nodes/kernels/x64/grid_sample.cpp"
    blame: backend
    ops:
      - {specs: [grid_sample], when: case.data == 'infinite'}

  - id: cpu-prior-box-of-dynamic-shape
    kind: not_implemented
    reason: With a dynamic feature map, the CPU plugin does not take the PriorBox that the front end makes for one of its own.
    source: "plugins/intel_cpu/src/shape_inference/custom/priorbox.cpp"
    ops:
      - {specs: [prior_box], when: case.mode == 'dynamic' and not min_max_aspect_ratios_order}

  - id: cpu-product-with-a-stack-of-weights
    kind: crash
    reason: The CPU plugin makes a FullyConnected of a product with a stack of weights. That fails if a dynamic x has a batch of 1 to broadcast.
    ops:
      - {specs: [matmul], when: "form.y == 'parameter' and x.rank == y.rank == 3 and x.shape[0] == 1 < y.shape[0] and any(x.dynamic)"}

  - id: if-leaves-a-passed-input-unwritten
    kind: wrong_result
    reason: Where a branch gives its input back, that output may never be written.
    source: "frontends/paddle/src/internal/pass/transform_if.cpp"
    partial: true
    ops:
      - {specs: [if_else], when: form.other == 'feed'}

  - id: if-needs-a-name-for-a-weight
    kind: crash
    reason: It asks for the name of a weight that a branch reads, and that has none.
    source: "frontends/paddle/src/internal/pass/transform_if.cpp"
    # The message lists the inputs in another order each time.
    partial: true
    ops:
      - {specs: [if_else], when: form.other == 'parameter'}

  - id: legacy-atan2-does-not-broadcast
    kind: not_implemented
    reason: Paddle writes no legacy program for two shapes that differ.
    ops:
      - {specs: [atan2], when: x.shape != y.shape}

  - id: legacy-linear-interp-differs-for-size-1
    kind: not_implemented
    reason: For a size of 1, the legacy program gives other values than Paddle does now.
    ops:
      - {specs: [linear_interp], when: "size == [1]"}

  - id: legacy-repeat-interleave-spoils-heap
    kind: crash
    reason: With a negative axis, Paddle itself writes out of bounds as it makes the legacy program.
    partial: true
    blame: paddle
    ops:
      - {specs: [repeat_interleave], when: (axis or 0) < 0}

  - id: legacy-while-changes-its-input
    kind: not_supported
    reason: In the legacy program, a loop writes into its input, which changes what the next op reads.
    ops:
      - {specs: [while_loop], when: "case.neighbours in ['twice', 'same_operand']"}
      - {specs: [while_one_start]}

  - id: nearest-steps-by-rounded-size
    kind: wrong_result
    reason: It steps by the ratio of the sizes, which are rounded. Paddle steps by the factor that is given.
    ops:
      - {specs: [nearest_interp], when: "scale_factor == [1.25, 3.0] and case.mode == 'dynamic'"}

  - id: no-converter-in-chain
    kind: not_implemented
    reason: The front end has no converter for the mish that ends the chain.
    source: "frontends/paddle/src/op_table.cpp: get_supported_ops"
    same_cause_as: no-converter
    ops:
      - {families: [fused_activation], when: activation == 'mish'}

  - id: pool-global-and-adaptive
    kind: wrong_result
    reason: With global_pooling and adaptive both set, Paddle's result has the size of the image, where it pools the image whole.
    blame: paddle
    ops:
      - {specs: [global_pool2d], when: global_pooling and adaptive}

  - id: pool-mask-of-vacant-window
    kind: wrong_result
    reason: For a window that holds nothing of the input, the mask is 0, and -1 in Paddle.
    source: "frontends/paddle/src/op/pool3d.cpp"
    ops:
      - {specs: [max_pool3d], when: return_mask and vacant}

  - id: prior-box-takes-one-step
    kind: wrong_result
    reason: It takes step_w for both axes. With a step of 0, PriorBox takes the middle of a cell whatever the offset is.
    source: "frontends/paddle/src/op/prior_box.cpp"
    ops:
      - {specs: [prior_box], when: "steps != [0, 0] or offset != 0.5"}

  - id: proposals-differ-without-suppression-or-boxes
    kind: wrong_result
    reason: At a threshold of 0 Paddle suppresses nothing, and where no box is left it gives one of zeros. OpenVINO does neither.
    source: "frontends/paddle/src/op/generate_proposals_v2.cpp"
    ops:
      - {specs: [generate_proposals], when: nms_thresh == 0 or min_size >= 100}

  - id: proposals-need-limits-and-eta-1
    kind: not_implemented
    reason: It takes no eta below 1, and needs both limits on the number of boxes.
    source: "frontends/paddle/src/op/generate_proposals_v2.cpp"
    ops:
      - {specs: [generate_proposals], when: "eta < 1 or 0 in [pre_nms_top_n, post_nms_top_n]"}

  - id: save-drops-batch-norm-reserve-space
    kind: not_supported
    reason: Paddle's own save removes an output that the batch's statistics need, and Paddle cannot run the saved model.
    ops:
      - {specs: [batch_norm, batch_norm_relu], when: use_global_stats == False}

  - id: scalar-gains-axis
    kind: wrong_shape
    reason: A 0-D result has shape [1], because the converter combines it with a tensor of one element.
    source: frontends/paddle/src/op
    ops:
      - {specs: [floor_divide], when: x.rank == y.rank == 0}
      - {specs: [full_like, pow], when: x.rank == 0}
      - {specs: [full_with_tensor], when: "shape == [] and form.fill_value == 'feed'"}
      - {specs: [scale], when: x.rank == 0 and form.scale == 'feed'}

  - id: adaptive-pool-takes-any-1-for-global
    kind: wrong_result
    reason: If one of the two output sizes is 1, it pools both axes to 1.
    source: frontends/paddle/src/op/pool2d.cpp
    ops:
      - {families: [adaptive_pool], when: "1 in output_size and output_size != [1, 1]"}
      - {specs: [adaptive_avg_pool3d, adaptive_max_pool3d], when: "1 in output_size and output_size != [1, 1, 1]"}
      - {specs: [legacy_adaptive_max_pool2d], when: 1 in ksize}

  - id: arg-reduction-fails-on-negative-axis
    kind: crash
    reason: It stores the axis to remove as an unsigned number.
    source: frontends/paddle/src/op/argmax.cpp and argmin.cpp
    ops:
      - {families: [arg_reduction], when: not keepdim and axis is not None and axis < 0}

  - id: attribute-cannot-be-a-tensor
    kind: not_implemented
    reason: The front end cannot read an attribute that names a tensor.
    source: frontends/paddle/src/decoder_proto.cpp
    ops:
      - {families: [arg_reduction, arithmetic_reduction], when: "form.axis in ['constant', 'feed']"}
      - {specs: [cumsum, squeeze], when: "form.axis in ['constant', 'feed']"}
      - {specs: [adaptive_avg_pool2d], when: form.output_size == 'items'}
      - {specs: [dropout], when: mode == 'downscale_in_infer' and form.p == 'feed'}
      - {specs: [full_like], when: form.fill_value == 'feed'}

  - id: avg-pool-counts-end-padding
    kind: wrong_result
    reason: Where the two sides differ, it divides by the whole window. Paddle counts only as much padding at the end as at the start.
    source: frontends/paddle/src/op/pool2d.cpp
    ops:
      - {specs: [avg_pool2d], when: "not exclusive and padding in ['SAME', [0, 1, 1, 0], [2, 1, 0, 1]]"}
      - specs: [avg_pool3d]
        when: "not exclusive and (ceil_mode or padding == 'SAME' or sides[0::2] != sides[1::2])"

  - id: batch-norm-needs-weight-and-bias
    kind: crash
    reason: It reads both inputs without checking that they are there.
    source: frontends/paddle/src/op/batch_norm.cpp
    ops:
      - {specs: [batch_norm], when: not affine}

  - id: batch-norm-takes-channels-last-only-in-4d
    kind: crash
    reason: It moves the channels with an order for four axes.
    source: frontends/paddle/src/op/batch_norm.cpp
    ops:
      - {specs: [batch_norm], when: channels_last and x.rank != 4}
      - {specs: [batch_norm_relu], when: data_format == 'NHWC' and x.rank != 4}

  - id: bilinear-takes-the-middle-for-size-1
    kind: wrong_result
    reason: For an output size of 1 it takes the middle of the axis, where Paddle takes the first element.
    source: frontends/paddle/src/op/interp.cpp
    ops:
      - {specs: [bilinear_interp], when: size is not None and 1 in size and not align_corners and align_mode == 0}
      - {specs: [bicubic_interp], when: size is not None and 1 in size and not align_corners}
      - specs: [bicubic_interp]
        when: form.scale_factor == 'literal' and scale_factor == 0.5 and any(x.dynamic) and not align_corners

  - id: clip-ignores-tensor-bounds
    kind: wrong_result
    reason: It reads the bounds only from the attributes, so a bound that is a tensor does nothing.
    source: frontends/paddle/src/op/clip.cpp
    ops:
      - {specs: [clip], when: "form.min in ['constant', 'feed'] or form.max in ['constant', 'feed']"}

  - id: concat-ignores-tensor-axis
    kind: crash
    reason: It joins on axis 0 if the axis is a tensor, and fails because the shapes do not fit.
    source: frontends/paddle/src/op/concat.cpp
    ops:
      - {specs: [concat], when: "form.axis in ['constant', 'feed'] and axis_at != 0 and len(x) > 1", options: not reshape}
      - {specs: [concat], when: "form.axis in ['constant', 'feed'] and axis_at != 0 and len(x) > 1", options: reshape, kind: not_implemented}

  - id: constant-is-always-float32
    kind: crash
    reason: It makes a float32 constant, which does not go with an input of another dtype.
    source: frontends/paddle/src/op/embedding.cpp, pad3d.cpp and swish.cpp
    ops:
      - {specs: [embedding], when: weight.dtype == 'float64' and padding_idx is not None}
      - {specs: [pad3d], when: mode == 'constant' and x.dtype != 'float32'}
      - {specs: [swish], when: x.dtype == 'float64'}
      - {specs: [yolo_box], when: x.dtype == 'float64'}

  - id: conv-same-keeps-dilation
    kind: wrong_result
    reason: With SAME padding Paddle sets the dilation to 1, but the converter keeps it.
    source: frontends/paddle/src/op/conv2d_utils.hpp
    ops:
      - {specs: [conv2d], when: "padding == 'SAME' and dilation != 1 and kernel != [1, 1]"}
      - {specs: [depthwise_conv_relu], when: padding == 'SAME' and dilation != 1}

  - id: conv-transpose-ignores-output-size
    kind: wrong_result
    reason: It reads neither output_padding nor output_size.
    source: frontends/paddle/src/op/conv2d_utils.hpp
    ops:
      - {specs: [conv2d_transpose], when: "extra != [0, 0] or output_size is not None and stride != [1, 1]"}

  - id: conv-transpose-ignores-same
    kind: wrong_result
    reason: With SAME it pads nothing, because it gives OpenVINO no output shape.
    source: frontends/paddle/src/op/conv2d_utils.hpp
    ops:
      - {specs: [conv2d_transpose], when: padding == 'SAME'}

  - id: cpu-computes-float64-in-32-bits
    kind: wrong_result
    reason: The CPU plugin holds float64 in 32 bits, and gives the largest float32 in place of an infinity.
    source: plugins/intel_cpu/src/transformations/transformation_pipeline.cpp
    ops:
      - {specs: [divide, exp, log, rsqrt, split, where], when: x.dtype == 'float64'}
      - {families: [triangle], when: element == 'float64'}
      - {specs: [prior_box], when: input.dtype == 'float64'}
      - {specs: [linspace], when: dtype == 'float64'}

  - id: cpu-computes-int64-in-32-bits
    kind: wrong_result
    reason: The CPU plugin holds int64 in 32 bits, so a larger value is lost, even if it is only copied.
    source: plugins/intel_cpu/src/transformations/transformation_pipeline.cpp
    ops:
      - {families: [movement], when: huge}
      - {specs: [abs, assign, clip, cumsum, max, min, pad3d, pow, round, scale, sum, topk], when: x.dtype == 'int64' and large}
      - {specs: [cast], when: "large and dtype in ['int64', 'bool']"}
      - {specs: [assign_value], when: "x == [2**40 + 1]"}
      - {families: [comparison, extremum], when: x.dtype == 'int64' and extreme}
      - {specs: [add, floor_divide, multiply, remainder, subtract], when: x.dtype == 'int64' and extreme}
      - {specs: [elementwise_pow], when: highest == 40}
      - {specs: [add_n], when: "inputs[0].dtype == 'int64'"}
      - {specs: [nonzero], when: x.dtype == 'int64'}

  - id: cpu-computes-integers-through-float32
    kind: wrong_result
    reason: The CPU kernel computes in float32, which rounds integers past 2**24.
    source: plugins/intel_cpu/src/nodes
    ops:
      - {specs: [max, min, pow, round, sum], when: x.dtype == 'int32' and large}
      # What a long sum loses depends on the width of the processor's vectors. OV_CPU_MAX_ISA=AVX2 shows it.
      - {specs: [sum], when: x.dtype == 'int32' and large and x.rank == 4 and not axes, partial: true}
      - {specs: [remainder], when: x.dtype == 'int32' and extreme}

  - id: cpu-conv-needs-fixed-weights
    kind: not_implemented
    options: not reshape
    reason: The shape of the weights must be fixed.
    source: plugins/intel_cpu/src/nodes/conv.cpp
    ops:
      - {specs: [conv2d], when: any(weight.dynamic)}

  - id: cpu-divides-by-size-0
    kind: crash
    reason: Compiling a model with an empty tensor ends the process with SIGFPE.
    source: plugins/intel_cpu/src/nodes
    ops:
      - {specs: [embedding, expand, expand_as], when: 0 in x.shape}
      - {specs: [gather, index_select], when: 0 in index.shape}

  - id: cpu-loses-nan
    kind: wrong_result
    reason: The CPU kernel does not treat NaN as IEEE 754 does. A comparison is true, and a maximum or minimum is the other value.
    source: plugins/intel_cpu/src/emitters/plugin/x64/jit_eltwise_emitters.cpp
    ops:
      - {specs: [maximum, minimum], when: x.dtype == 'float32' and extreme}
      # These are right on some processors.
      - {specs: [greater_equal, greater_than], when: x.dtype == 'float32' and extreme, partial: true}

  - id: cpu-needs-a-known-rank
    kind: not_implemented
    reason: The rank of the result is not known before the run, and the CPU plugin needs it.
    source: plugins/intel_cpu/src/node.cpp
    ops:
      - {specs: [unsqueeze], when: "form.axis in ['feed', 'items']"}
      - {specs: [squeeze], when: axis is None and any(x.dynamic), options: not reshape}

  - id: divide-rounds-integers-down
    kind: wrong_result
    reason: It rounds the quotient of integers down, where Paddle rounds towards zero.
    source: frontends/paddle/src/op/elementwise_ops.cpp
    ops:
      - {specs: [elementwise_div], when: "'int' in x.dtype"}

  - id: exp-and-log-keep-integers
    kind: wrong_result
    reason: The result for integers is an integer, where Paddle gives floats.
    source: frontends/paddle/src/op/exp.cpp and log.cpp
    ops:
      - {specs: [exp, log], when: "'int' in x.dtype"}

  - id: expand-takes-0-for-keep
    kind: wrong_result
    reason: It treats a size of 0 as it does -1.
    source: frontends/paddle/src/op/expand_v2.cpp
    ops:
      - {specs: [expand], when: "new == [0] and form.shape != 'literal'"}

  - id: expand-takes-only-int32-shape
    kind: crash
    reason: It compares the shape with an int32 constant, so an int64 shape fails.
    source: frontends/paddle/src/op/expand_v2.cpp
    ops:
      - {specs: [expand], when: "form.shape in ['constant', 'feed']"}

  - id: fill-constant-reads-a-float32-value
    kind: wrong_result
    reason: It reads the value from the float32 attribute, which rounds integers past 2**24.
    source: frontends/paddle/src/op/fill_constant.cpp
    ops:
      - {specs: [full], when: "fill_value > 2**24 and dtype in ['int32', 'int64']"}

  - id: flatten-loses-sizes-beside-0
    kind: wrong_shape
    reason: It reshapes with -1, which cannot be worked out for an empty tensor.
    source: frontends/paddle/src/op/flatten_contiguous_range.cpp
    ops:
      - {specs: [flatten], when: "empty and start_axis is not None and stop_axis in [0, 2]"}

  - id: flip-refuses-0d
    kind: not_implemented
    reason: It slices the input, and OpenVINO cannot slice a 0-D tensor.
    source: frontends/paddle/src/op/reverse.hpp
    ops:
      - {specs: [flip], when: x.rank == 0}

  - id: floor-divide-broadcasts-only-y
    kind: crash
    reason: It broadcasts y to the shape of x, and fails if x is the one that must grow.
    source: frontends/paddle/src/op/elementwise_ops.cpp
    ops:
      - {specs: [floor_divide], when: "y.rank > x.rank or broadcast_shape(x.shape, y.shape) != x.shape"}
      - {specs: [floor_divide], when: "y.rank > x.rank or broadcast_shape(x.shape, y.shape) != x.shape", options: reshape, kind: not_implemented}

  - id: floor-divide-does-not-round-down
    kind: wrong_result
    reason: For floats it is a plain division, which is not rounded.
    source: frontends/paddle/src/op/elementwise_ops.cpp
    ops:
      - {specs: [floor_divide], when: "'float' in x.dtype and 0 not in x.shape"}

  - id: gather-fails-on-fed-axis
    kind: not_implemented
    reason: A pass of the compiler asks for the axis as a constant.
    source: common/transformations/src/transformations/common_optimizations/nop_elimination.cpp
    ops:
      - {specs: [gather], when: form.axis == 'feed'}

  - id: gather-keeps-a-column-index
    kind: wrong_shape
    reason: An index of shape [n, 1] adds an axis to the result, where Paddle takes it as [n].
    source: frontends/paddle/src/op/gather.cpp and index_select.cpp
    ops:
      - {specs: [gather, index_select], when: index.rank == 2}

  - id: gather-nd-of-depth-0-writes-nothing
    kind: wrong_result
    partial: true
    reason: An index with no coordinates selects all of x, but the output is never written.
    source: plugins/intel_cpu/src/nodes/gather_nd.cpp
    ops:
      - {specs: [gather_nd], when: "depth == 0 and index.shape != [0, 0]"}

  - id: grid-sample-takes-only-4d
    kind: not_implemented
    reason: OpenVINO's GridSample takes only 4-D tensors.
    source: frontends/paddle/src/op/grid_sampler.cpp
    ops:
      - {specs: [grid_sample], when: x.rank == 5}

  - id: interpolate-ignores-channels-last
    kind: wrong_result
    reason: It resizes the last two axes, whatever the layout is.
    source: frontends/paddle/src/op/interp.cpp
    ops:
      - {families: [interpolation], when: data_format == 'NHWC'}
      - {specs: [bicubic_interp, linear_interp], when: "data_format[1] != 'C'"}

  - id: interpolate-ignores-fed-scale
    kind: crash
    reason: It reads the scale only from the attribute, which is then empty.
    source: frontends/paddle/src/op/interp.cpp
    ops:
      - {families: [interpolation], when: form.scale_factor == 'feed'}
      - {specs: [bicubic_interp, linear_interp], when: form.scale_factor == 'feed'}

  - id: legacy-batch-norm-limits-epsilon
    kind: not_supported
    reason: Paddle writes no legacy program with so large an epsilon.
    ops:
      - {specs: [batch_norm], when: epsilon > 0.001}
      - {families: [fused_norm], when: epsilon > 0.001}

  - id: legacy-call-cannot-be-written
    kind: not_implemented
    reason: Paddle cannot write this call as a legacy program.
    ops:
      - {specs: [einsum_between_activations, reshape_batch_norm, shape_int32, tile_by_size]}
      - specs: [affine_channel, anchor_generator, assign_out, assign_value_plain, batch_norm_plain, broadcast_tensors, einsum,
          full_batch_size_like, global_pool3d, index_put, index_put_accumulate, index_put_mask, linear_v2, mean_all, meshgrid,
          multiclass_nms3, multiclass_nms3_by_rois, p_norm, rnn, roi_align, set_value, set_value_with_tensor, share_data, share_data_, shuffle_channel]
      - {specs: [swiglu]}
      - {families: [quantised, quantised_layer]}
      - {specs: [fake_quantize]}

  - id: legacy-clip-keeps-integers
    kind: not_implemented
    reason: The legacy program gives integers for a float bound, where Paddle now gives floats.
    ops:
      - {specs: [clip], when: "'int' in x.dtype and not gives_integers"}

  - id: legacy-cumsum-keeps-int32
    kind: not_implemented
    reason: The legacy program gives int32, not int64.
    ops:
      - {specs: [cumsum], when: x.dtype == 'int32' and dtype is None}

  - id: legacy-divide-keeps-integers
    kind: not_implemented
    reason: The legacy program divides as integers, where Paddle now gives floats.
    ops:
      - {specs: [divide], when: "'int' in x.dtype"}

  - id: legacy-expand-refuses-size-0
    kind: not_implemented
    reason: A legacy program cannot hold a size of 0.
    ops:
      - {specs: [expand], when: "form.shape == 'literal' and 0 in shape or form.shape == 'items' and 0 in shape[1:]"}

  - id: legacy-flatten-refuses-bool
    kind: not_implemented
    reason: A legacy program cannot flatten booleans.
    ops:
      - {specs: [flatten], when: element == 'bool'}

  - id: legacy-matmul-refuses-integers
    kind: not_implemented
    reason: Paddle writes no legacy program for integers.
    ops:
      - {specs: [matmul], when: "'int' in x.dtype"}

  - id: legacy-reshape-refuses-minus-1-beside-0
    kind: not_implemented
    reason: A legacy program cannot hold a -1 beside a size of 0.
    ops:
      - {specs: [reshape], when: empty and 0 in shape and -1 in shape and form.shape == 'literal'}

  - id: legacy-rounding-lacks-integer-kernel
    kind: not_implemented
    reason: The legacy program has no integer kernel for it.
    ops:
      - {specs: [ceil, floor], when: "'int' in x.dtype and large"}

  - id: legacy-shape-gives-int32
    kind: not_implemented
    reason: The legacy program gives int32, not int64.
    ops:
      - {specs: [shape, shape_of_integers]}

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

  - id: list-of-mixed-integers-fails
    kind: crash
    reason: It joins the items of a list before it gives them one dtype, so an int64 item fails.
    source: frontends/paddle/src/op/slice_ops.hpp and tile.cpp
    ops:
      - {specs: [slice], when: form.starts == 'items' and len(axes) > 1}
      - {specs: [tile], when: form.repeat_times == 'items' and len(repeat_times) > 1}

  - id: logical-ops-take-only-bool
    kind: not_implemented
    reason: The input is not cast to bool first.
    source: frontends/paddle/src/op/logical_and.cpp, logical_or.cpp, logical_xor.cpp, logical_not.cpp and reduce_ops.hpp
    ops:
      - {families: [binary_logical, logical_reduction], when: x.dtype != 'bool'}
      - {specs: [logical_not], when: x.dtype != 'bool', kind: wrong_dtype}

  - id: mean-of-nothing-is-0
    kind: wrong_result
    reason: The mean of no elements is 0, where Paddle gives NaN.
    source: plugins/intel_cpu/src/nodes/reduce.cpp
    ops:
      - {specs: [mean], when: 0 in x.shape and 0 not in kept and x.dtype == 'float32'}

  - id: mean-refuses-bool
    kind: not_implemented
    reason: OpenVINO takes no mean of booleans.
    source: core/src/op/util/arithmetic_reductions_keep_dims.cpp
    ops:
      - {specs: [mean], when: x.dtype == 'bool'}

  - id: nearest-ignores-align-corners
    kind: wrong_result
    reason: It ignores align_corners.
    source: frontends/paddle/src/op/interp.cpp
    ops:
      - {specs: [nearest_interp_v2], when: align_corners}

  - id: nearest-ignores-depth
    kind: wrong_result
    reason: It resizes only the last two axes of a 5-D tensor.
    source: frontends/paddle/src/op/interp.cpp
    ops:
      - {specs: [nearest_interp_v2], when: x.rank == 5}

  - id: nearest-rounds-up-when-it-shrinks
    kind: wrong_result
    reason: Its mode SIMPLE rounds up on an axis that gets smaller, where Paddle rounds down.
    source: frontends/paddle/src/op/interp.cpp
    ops:
      - {specs: [nearest_interp], when: "size in [[5, 11], [1, 2], [3, 1]]"}
      - {specs: [nearest_interp_v2], when: out_h == 2}
      - {specs: [nearest_interp], when: "size is not None and case.real_size in [height, width]"}

  - id: one-hot-fails-on-0d-with-fed-depth
    kind: not_implemented
    reason: The CPU plugin refuses a 0-D input if the depth is fed.
    source: plugins/intel_cpu/src/nodes/one_hot.cpp
    ops:
      - {specs: [one_hot], when: x.rank == 0 and form.num_classes == 'feed'}

  - id: pad-ignores-fed-widths
    kind: crash
    reason: It reads the widths only from the attribute, which is then empty.
    source: frontends/paddle/src/op/pad3d.cpp
    ops:
      - {specs: [pad3d], when: form.pad == 'feed'}

  - id: pool-has-no-mask
    kind: crash
    reason: Only adaptive pooling to more than one element gives the mask, so the conversion fails on that output.
    source: frontends/paddle/src/op/pool2d.cpp
    ops:
      - {specs: [max_pool2d], when: return_mask}
      - {specs: [adaptive_max_pool2d], when: return_mask and 1 in output_size}

  - id: pool-ignores-channels-last
    kind: wrong_result
    reason: It pools the last two axes, whatever the layout is.
    source: frontends/paddle/src/op/pool2d.cpp
    ops:
      - {families: [pool2d], when: data_format == 'NHWC'}
      - {families: [sliding_pool], when: "data_format == 'NHWC' and kernel_size == [8, 9]", kind: crash}
      - {specs: [mixed_layouts], when: "'NHWC' in [first_format, second_format]"}

  - id: pool-refuses-a-large-window
    kind: crash
    reason: With dynamic shapes, it fails on a window that is larger than the padded input.
    source: frontends/paddle/src/op/pool2d.cpp
    ops:
      - {families: [sliding_pool], when: "x.dynamic[2] and kernel_size == [8, 9] and stride != [1, 1] and padding != 'SAME'", options: not reshape}
      - {families: [sliding_pool], when: "x.dynamic[2] and kernel_size == [8, 9] and stride != [1, 1] and padding != 'SAME'", options: reshape, kind: not_implemented}

  - id: pool-shrinks-a-large-window
    kind: wrong_result
    reason: It cuts a window down to the size of the padded input, which moves SAME padding and changes the divisor.
    source: frontends/paddle/src/op/pool2d.cpp
    ops:
      - {families: [sliding_pool], when: "not x.dynamic[2] and min(room) < 0 and padding == 'SAME'"}
      - {specs: [avg_pool2d], when: "not x.dynamic[2] and min(room) < 0 and not exclusive"}

  - id: range-ignores-direction
    kind: wrong_result
    reason: If a fed step leads away from the end, the result is not empty.
    source: plugins/intel_cpu/src/nodes/range.cpp
    ops:
      - {specs: [arange], when: steps < 0 and 'feed' in forms}

  - id: reduction-fails-on-0d
    kind: crash
    reason: With keepdim, it looks up an axis that a 0-D tensor does not have.
    source: frontends/paddle/src/op/reduce_ops.hpp
    ops:
      - {families: [reduction], when: "x.rank == 0 and keepdim and axis in [0, -1]"}

  - id: remainder-is-computed-from-the-quotient
    kind: wrong_result
    reason: It computes x - floor(x / y) * y, which is wrong for a large quotient and for an infinite y.
    source: plugins/intel_cpu/src/emitters/plugin/x64/jit_eltwise_emitters.cpp
    ops:
      - {specs: [remainder], when: x.dtype == 'float32' and extreme}
      - {specs: [remainder], when: case.data == 'large'}

  - id: reshape-copies-a-size-for-0
    kind: wrong_result
    reason: For an empty tensor Paddle takes a 0 as a size. The converter always copies the size of the input.
    source: frontends/paddle/src/op/reshape2.cpp
    ops:
      - {specs: [reshape], when: "empty and shape[0] == 0 and len(shape) > 1"}
      - {specs: [reshape], when: "empty and shape == [0]", partial: true}
      - {specs: [reshape], when: "empty and shape == [0, 3] and form.shape in ['feed', 'items']", kind: crash}
      - {specs: [reshape], when: "empty and shape == [0, 3] and form.shape == 'constant'", partial: true}

  - id: round-ignores-decimals
    kind: wrong_result
    reason: It ignores decimals.
    source: frontends/paddle/src/op/round.cpp
    ops:
      - {specs: [round], when: "'float' in x.dtype and decimals not in [None, 0]"}

  - id: round-takes-halves-away-from-zero
    kind: wrong_result
    reason: It rounds halves away from zero, where Paddle rounds them to even.
    source: frontends/paddle/src/op/round.cpp
    ops:
      - {specs: [round], when: halves}

  - id: scatter-fails-on-0d-index
    kind: crash
    reason: It adds an axis to a 0-D index, but not to the updates.
    source: frontends/paddle/src/op/scatter.cpp
    ops:
      - {families: [row_scatter], when: index.rank == 0}

  - id: scatter-needs-a-fixed-index-shape
    kind: crash
    reason: It asks for the shape of the index while it converts.
    source: frontends/paddle/src/op/scatter.cpp
    ops:
      - {families: [row_scatter], when: any(index.dynamic)}

  - id: scatter-refuses-spare-updates
    kind: not_implemented
    reason: It needs exactly one row of updates for each index.
    source: frontends/paddle/src/op/scatter.cpp
    ops:
      - {families: [row_scatter], when: spare == 1}

  - id: slice-casts-bounds-to-int32
    kind: wrong_result
    reason: It casts a fed bound to int32, so a larger one wraps round.
    source: frontends/paddle/src/op/slice_ops.hpp
    ops:
      - {specs: [slice], when: "ends[0] >= 2**31 and form.ends == 'feed'"}

  - id: softmax-fails-on-0d
    kind: crash
    reason: It does not turn axis -1 of a 0-D tensor into 0.
    source: frontends/paddle/src/op/softmax.cpp
    ops:
      - {specs: [softmax], when: x.rank == 0 and axis != 0}

  - id: squeeze-drops-a-dynamic-axis
    kind: crash
    options: not reshape
    reason: It takes a dynamic axis that is named to have size 1, and fails if it has not. Paddle keeps such an axis.
    source: frontends/paddle/src/op/squeeze.cpp
    ops:
      - {specs: [squeeze], when: "longer and any([x.dynamic[k] for k in named])"}

  - id: strided-slice-backwards-from-before-start
    kind: wrong_result
    reason: A backward slice that starts before the first element gives that element, where Paddle gives none.
    source: frontends/paddle/src/op/strided_slice.cpp
    ops:
      - {specs: [strided_slice], when: "cut == [-99, -99, -1] and not empty"}
      - {specs: [strided_slice], when: "cut == [-99, -99, -1] and len(axes) > 1 and any(x.dynamic)", kind: crash, options: not reshape}

  - id: sum-broadcasts-an-empty-term
    kind: crash
    reason: It adds an empty term, which Paddle passes over.
    source: "frontends/paddle/src/op/sum.cpp"
    ops:
      - {specs: [add_n], when: "inputs[0].shape != inputs[-1].shape"}

  - id: take-along-axis-needs-equal-sizes
    kind: not_implemented
    reason: The index must have the size of x on every other axis.
    source: frontends/paddle/src/op/take_along_axis.cpp
    ops:
      - {specs: [take_along_axis], when: ones and not broadcast and x.rank > 1}
      - {specs: [take_along_axis], when: ones and not broadcast and x.rank > 1 and any(x.dynamic), kind: crash}

  - id: tile-with-no-counts-writes-nothing
    kind: wrong_result
    reason: With no counts the output is never written, and for a 0-D tensor compiling may crash.
    source: plugins/intel_cpu/src/nodes/tile.cpp
    ops:
      - {specs: [tile], when: "repeat_times == [] and not empty", partial: true}
      - {specs: [expand_as], when: y.rank == 0, kind: crash}

  - id: top-k-refuses-0d
    kind: not_implemented
    reason: OpenVINO's TopK takes no 0-D tensor.
    source: core/shape_inference/include/topk_shape_inference.hpp
    ops:
      - {families: [arg_reduction], when: x.rank == 0 and axis is not None}
      - {specs: [topk], when: x.rank == 0}

  - id: transpose-refuses-negative-axis
    kind: crash
    reason: It passes a negative axis on, and OpenVINO takes none.
    source: frontends/paddle/src/op/transpose2.cpp
    ops:
      - {specs: [transpose], when: -1 in perm}
      - {specs: [reshape_transpose_matmul, squeeze_transpose], when: min(perm) < 0}

  - id: unsqueeze-inserts-axes-at-once
    kind: wrong_shape
    reason: It counts all axes in the result, where Paddle inserts them one after another.
    source: frontends/paddle/src/op/unsqueeze.cpp
    ops:
      - {specs: [unsqueeze], when: is_list(axis) and len(axis) > 1}
      - {specs: [op_unsqueeze], when: "axis == [2, 0]"}

  - id: unstack-needs-static-shape
    kind: crash
    reason: It asks for the whole shape, though it needs only the size of one axis.
    source: "frontends/paddle/src/op/unstack.cpp"
    ops:
      - {specs: [unstack], when: any(x.dynamic)}

  - id: while-fails-on-0d-condition
    kind: crash
    reason: It gives a 0-D condition two axes, which its Loop refuses.
    source: "frontends/paddle/src/internal/pass/transform_while.cpp"
    # The message lists the inputs in another order each time.
    partial: true
    ops:
      - {specs: [while_loop], when: steps.rank == 0}
      - {specs: [while_loop], when: steps.rank == 0, kind: not_implemented}

  - id: yolo-box-ignores-iou-aware
    kind: crash
    reason: It does not know iou_aware, and fails to reshape the added channels.
    source: "frontends/paddle/src/op/yolo_box.cpp"
    ops:
      - {specs: [yolo_box], when: iou_aware}
      - {specs: [yolo_box], when: iou_aware, kind: not_implemented, options: reshape}
