# yaml-language-server: $schema=schema.json
# Paddle Inference 3.3.1 on the CPU, recorded with oneDNN and without. Sources are named as in Paddle's tree of January 2025.
version: 1
target: paddle-inference
release: "3.3.1"

skip:
  - id: adaptive-pool-channels-last-checks-wrong-axes
    kind: wrong_result
    reason: To see whether oneDNN can pool a channels-last tensor, it divides the width and the channels by the output size. So it takes windows of one size where they should differ.
    source: "paddle/phi/kernels/onednn/pool_kernel.cc: Pool2dCheckIfOneDNNSupport"
    options: onednn
    rewrites: [pool-channels-first]
    ops:
      - specs: [adaptive_avg_pool2d]
        when: >-
          x.dtype == 'float32' and data_format == 'NHWC' and x.shape[2] % output_size[0] == x.shape[3] % output_size[1] == 0
          and (plane[0] % output_size[0] or plane[1] % output_size[1])

  - id: adaptive-pool-channels-last-fallback-shape
    kind: wrong_result
    reason: Where it falls back from oneDNN to the plain kernel, it still works out the result's shape as if the channels came first. With that shape the kernel may read past its input.
    partial: true
    source: "paddle/fluid/framework/new_executor/instruction/onednn/onednn_mixed_instruction.cc: OneDNNMixedPhiKernelInstruction::Run"
    options: onednn
    rewrites: [pool-channels-first]
    ops:
      - specs: [adaptive_avg_pool2d]
        when: x.dtype == 'float32' and data_format == 'NHWC' and (x.shape[2] % output_size[0] or x.shape[3] % output_size[1])

  - id: adaptive-pool-keeps-padding
    kind: crash
    reason: An adaptive pool has no use for its padding, but passes it to oneDNN, which finds that the sizes do not fit.
    source: "paddle/phi/backends/onednn/onednn_reuse.h: PoolingOneDNNHandler"
    options: onednn
    ops:
      - {specs: [legacy_adaptive_max_pool2d], when: "paddings != [0, 0] and padding_algorithm == 'EXPLICIT'"}
      - {specs: [legacy_adaptive_max_pool2d], when: "paddings == [0, 1] and padding_algorithm == 'EXPLICIT'", kind: wrong_result}

  - id: adaptive-pool-kernel-chosen-once
    kind: crash
    reason: It chooses oneDNN if the output size divides the first input's, and keeps that choice. A later input that is smaller than the output is refused.
    source: "paddle/fluid/framework/new_executor/instruction/onednn/onednn_mixed_instruction.cc: OneDNNMixedPhiKernelInstruction::Run"
    options: onednn
    ops:
      - specs: [adaptive_avg_pool2d]
        when: >-
          x.dtype == 'float32' and x.shape[2] % output_size[0] == x.shape[3] % output_size[1] == 0 and max(output_size) > 2
          and any(x.dynamic[2:] if data_format == 'NCHW' else x.dynamic[1:3])

  - id: add-n-0d-rank-differs
    kind: crash
    reason: The oneDNN kernel describes a 0-D result with no axis and its inputs with one, which oneDNN refuses.
    source: "paddle/phi/kernels/onednn/add_n_kernel.cc: SumOneDNNHandler"
    options: onednn
    ops:
      - {specs: [add_n], when: inputs.dtype == 'float32' and inputs.rank == 0}

  - id: add-n-of-only-empty-tensors
    kind: crash
    reason: The oneDNN kernel leaves out empty inputs, and oneDNN refuses a sum of none.
    source: "paddle/phi/kernels/onednn/add_n_kernel.cc: SumOneDNNHandler"
    options: onednn
    ops:
      - {specs: [add_n], when: "inputs.dtype == 'float32' and all([0 in one.shape for one in inputs])"}

  - id: attention-fusion-assumes-the-usual-pattern
    kind: wrong_result
    options: onednn
    partial: true
    reason: >-
      self_attention_fuse_pass does not check which slice is the query, the axis of the softmax or the last transpose,
      and computes the usual attention whatever they are. It runs only on a processor with AVX-512.
    source: "paddle/fluid/pir/transforms/onednn/self_attention_fuse_pass.cc: SelfAttentionFusePattern"
    ops:
      - {specs: [self_attention], when: "query != 0 or axis != -1 or perm != [0, 2, 1, 3]"}

  - id: avg-pool-ceil-padding-fills-window
    kind: crash
    reason: To round the size up it adds almost a stride to the padding. oneDNN refuses a padding as long as the window, if padding does not count.
    source: "paddle/phi/backends/onednn/onednn_reuse.h: PoolingOneDNNHandler::CorrectOutputSize"
    options: onednn
    ops:
      - {specs: [avg_pool2d], when: x.dtype == 'float32' and ceil_mode and exclusive and any(may_be_past)}
      - {specs: [avg_pool2d], when: "x.dtype == 'float32' and exclusive and any([sides[k] >= kernel_size[k // 2] for k in range(4)])"}

  - id: avg-pool-divides-by-whole-window
    kind: wrong_result
    reason: Where padding counts, oneDNN divides by the whole window. The plain kernel cuts off what lies further past the end than the padding before the axis is long.
    source: "paddle/phi/backends/onednn/onednn_reuse.h: PoolingOneDNNHandler"
    options: onednn
    ops:
      - specs: [avg_pool2d]
        when: >-
          x.dtype == 'float32' and not exclusive and (padding == 'SAME' or sides[1] > sides[0] or sides[3] > sides[2] or min(room) < 0
          or ceil_mode and any([stride[k] > 1 and (case.mode == 'dynamic' or room[k] % stride[k]) for k in (0, 1)]))

  - id: batch-norm-needs-scale-and-bias
    kind: crash
    reason: Without a scale or without a bias, the oneDNN kernel follows a null pointer.
    source: "paddle/phi/kernels/onednn/batch_norm_kernel.cc: BatchNormKernel"
    options: onednn
    ops:
      - {specs: [batch_norm, batch_norm_plain], when: x.dtype == 'float32' and not affine}

  - id: batch-norm-of-one-element
    kind: wrong_result
    reason: With one element in each channel and no stored statistics, the plain kernel copies its input. The oneDNN kernel normalises it.
    source: "paddle/phi/kernels/onednn/batch_norm_kernel.cc: BatchNormKernel"
    blame: paddle
    options: onednn
    ops:
      - {specs: [batch_norm], when: x.dtype == 'float32' and use_global_stats == False and prod(x.shape) == channels}

  - id: concat-activation-fusion-reads-missing-attribute
    kind: not_implemented
    options: onednn
    reason: >-
      If the convolutions before a concat have biases, conv_concat_activation_onednn_fuse_pass asks for an attribute
      under a name that it never bound, and no predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/conv_concat_activation_onednn_fuse_pass.cc: NConvConcatActivationFusePattern and its twins"
    ops:
      - {specs: [conv_concat_activation], when: bias is not None and not plain and not shared}

  - id: concat-leaky-relu-fusion-segfaults
    kind: crash
    options: onednn
    reason: conv_concat_activation_onednn_fuse_pass segfaults as it fuses a leaky_relu, while the predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/conv_concat_activation_onednn_fuse_pass.cc: NConvConcatActivationFusePattern"
    same_cause_as: conv-leaky-relu-fusion-segfaults
    rewrites: [fused-leaky-relu-as-where]
    ops:
      - {specs: [conv_concat_activation], when: activation == 'leaky_relu' and slope > 0}

  - id: concat-of-only-empty-tensors
    kind: crash
    reason: The oneDNN kernel leaves out empty inputs, and then reads the first of those that remain, though none does.
    source: "paddle/phi/kernels/onednn/concat_kernel.cc: ConcatKernel"
    options: onednn
    ops:
      - {specs: [concat], when: "element == 'float32' and all([0 in one.shape for one in x])"}

  - id: conv-bias-bn-fusion-takes-axis-1-for-channels
    kind: wrong_result
    options: onednn
    reason: conv2d_bias_bn_onednn_fuse_pass takes a row of shape [1, n] for a bias, and adds it along the channels.
    source: "paddle/fluid/pir/transforms/onednn/conv2d_bn_onednn_fuse_pass.cc: Conv2dBiasBnOneDNNFusePattern"
    same_cause_as: conv-bias-fusion-takes-axis-1-for-channels
    rewrites: [row-after-conv-subtracted]
    ops:
      - {specs: [conv_bn], when: "added and addend.shape == [1, 4] and data_format == 'NCHW'"}

  - id: conv-bias-fused-in-float64
    kind: not_implemented
    reason: conv2d_bias_fuse_pass fuses a float64 convolution too. The fused op has no kernel for it and no plain twin, so no predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/conv_bias_fuse_pass.cc: conv2d_bias_fuse_pass"
    options: onednn
    ops:
      - {specs: [conv2d], when: x.dtype == 'float64' and bias is not None}

  - id: conv-bias-fusion-takes-any-vector
    kind: wrong_result
    options: onednn
    reason: >-
      conv2d_bias_fuse_pass and conv3d_bias_fuse_pass take any weight with one axis for a bias. A row is then added along
      the channels, and a vector of another length fails when the model runs.
    source: "paddle/fluid/pir/transforms/onednn/conv_bias_fuse_pass.cc: ConvBiasFusePattern"
    rewrites: [row-after-conv-subtracted]
    ops:
      - {specs: [conv_add, conv3d_add], when: "addend.shape == [4] and data_format in ['NCHW', 'NCDHW']"}
      - {specs: [conv_add, conv3d_add], when: "addend.shape in [[1], [5]]", kind: crash}
      - {specs: [conv_bn], when: "added and addend.shape == [4] and data_format == 'NCHW'"}

  - id: conv-bias-fusion-takes-axis-1-for-channels
    kind: wrong_result
    options: onednn
    reason: >-
      conv2d_bias_fuse_pass and conv3d_bias_fuse_pass take a weight that is long on its own axis 1 for a bias, though
      with a lower rank or a channels-last layout that axis does not meet the channels.
    source: "paddle/fluid/pir/transforms/onednn/conv_bias_fuse_pass.cc: ConvBiasFusePattern"
    rewrites: [row-after-conv-subtracted]
    ops:
      - {specs: [conv_add], when: "addend.shape == ([1, 4] if data_format == 'NCHW' else [1, 4, 1, 1])"}
      - {specs: [conv3d_add], when: "addend.shape == [1, 4, 1, 1, 1] and data_format == 'NDHWC'"}

  - id: conv-bn-fusion-ignores-norm-layout
    kind: wrong_result
    options: onednn
    reason: conv2d_bn_onednn_fuse_pass folds a batch norm into the filters even if its layout is not the convolution's.
    source: "paddle/fluid/pir/transforms/onednn/conv2d_bn_onednn_fuse_pass.cc: Conv2dBnOneDNNFusePattern"
    ops:
      - {specs: [conv_bn], when: norm_format != data_format}

  - id: conv-bn-fusion-takes-fed-statistics
    kind: wrong_result
    options: onednn
    partial: true
    reason: >-
      conv2d_bn_onednn_fuse_pass and conv2d_transpose_bn_fuse_pass make a bias of a mean that is fed. The kernel keeps the
      bias of its first run, so later runs read old or freed memory.
    source: "paddle/fluid/pir/transforms/onednn/conv2d_bn_onednn_fuse_pass.cc and conv2d_transpose_bn_fuse_pass.cc"
    ops:
      - {families: [fused_conv_norm], when: form.mean == 'feed'}

  - id: conv-keeps-first-fed-filter
    kind: wrong_result
    reason: The oneDNN kernel keeps its reordered copy of the filter for each input shape. A filter that is fed is then ignored from the second run on. Whether it needs a copy depends on the processor.
    partial: true
    source: "paddle/phi/kernels/onednn/conv_handler.h: ConvOneDNNHandlerT::AcquireWeightsMemoryWithReorder"
    options: onednn
    ops:
      - {specs: [conv2d, conv3d], when: x.dtype == 'float32' and form.weight == 'feed'}

  - id: conv-leaky-relu-fusion-segfaults
    kind: crash
    options: onednn
    reason: conv_activation_onednn_fuse_pass segfaults as it fuses a leaky_relu, while the predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/conv_activation_onednn_fuse_pass.cc: ConvActivationFusePattern"
    rewrites: [fused-leaky-relu-as-where]
    ops:
      - {specs: [conv_activation], when: activation == 'leaky_relu' and slope > 0}

  - id: conv-residual-fusion-takes-dynamic-sizes-as-equal
    kind: crash
    options: onednn
    reason: >-
      conv_elementwise_add_onednn_fuse_pass takes two dynamic sizes for equal. The kernel cannot broadcast, and fails
      when one of them is 1.
    source: "paddle/fluid/pir/transforms/onednn/conv_elementwise_add_onednn_fuse_pass.cc"
    ops:
      - {specs: [conv_residual], when: narrow}

  - id: conv-transpose-bias-fusion-takes-any-vector
    kind: wrong_result
    options: onednn
    reason: >-
      conv2d_transpose_bias_fuse_pass takes any weight with one axis for a bias. A row is then added along the channels,
      and a vector of another length fails when the model runs.
    source: "paddle/fluid/pir/transforms/onednn/conv_bias_fuse_pass.cc: ConvTransposeBiasFusePattern"
    same_cause_as: conv-bias-fusion-takes-any-vector
    rewrites: [row-after-conv-subtracted]
    ops:
      - {specs: [conv_transpose_add], when: "addend.shape == [4] and data_format == 'NCHW'"}
      - {specs: [conv_transpose_add], when: "addend.shape in [[1], [5]]", kind: crash}
      - {specs: [conv_transpose_bn], when: "added and addend.shape == [4] and data_format == 'NCHW'"}

  - id: conv-transpose-bn-fusion-ignores-norm-layout
    kind: wrong_result
    options: onednn
    reason: conv2d_transpose_bn_fuse_pass folds a batch norm into the filters even if its layout is not the convolution's.
    source: "paddle/fluid/pir/transforms/onednn/conv2d_transpose_bn_fuse_pass.cc: Conv2dTransposeBnOneDNNFusePattern"
    same_cause_as: conv-bn-fusion-ignores-norm-layout
    ops:
      - {specs: [conv_transpose_bn], when: norm_format != data_format}

  - id: conv-transpose-bn-fusion-wrong-for-groups
    kind: wrong_result
    options: onednn
    reason: >-
      With groups, conv2d_transpose_bn_fuse_pass and conv2d_transpose_bias_bn_fuse_pass scale the filters along their
      input channels, where the batch norm scales the output's.
    source: "paddle/fluid/pir/transforms/onednn/conv2d_transpose_bn_fuse_pass.cc"
    ops:
      - {specs: [conv_transpose_bn], when: "groups > 1 and (not added or addend.shape == [1])"}

  - id: conv-transpose-keeps-first-fed-filter
    kind: wrong_result
    reason: The oneDNN kernel keeps its reordered copy of the filter for each input shape. A filter that is fed is then ignored from the second run on. Whether it needs a copy depends on the processor.
    partial: true
    source: "paddle/phi/kernels/onednn/conv_transpose_kernel.cc: ConvTransposeOneDNNHandlerT::AcquireWeightsMemoryWithReorder"
    same_cause_as: conv-keeps-first-fed-filter
    options: onednn
    ops:
      - {specs: [conv2d_transpose], when: x.dtype == 'float32' and form.weight == 'feed' and not depthwise}

  - id: dequantize-runs-as-quantize
    kind: wrong_result
    reason: In PIR, dequantize_linear is given the kernel of quantize_linear. So every model from PTQ or QAT that is saved as JSON is wrong, in Paddle's own executor too.
    source: "paddle/phi/ops/yaml/inconsistent/static_ops.yaml: dequantize_linear"
    rewrites: [dequantize-by-scaling]
    ops:
      - {specs: [dequantize_linear], when: form.x == 'feed' and not only_observer}

  - id: divide-scale-fusion-swaps-operands
    kind: wrong_result
    options: onednn
    reason: >-
      operator_scale_onednn_fuse_pass gives a quotient to a kernel that swaps its operands if the first is the smaller,
      and makes up for that only in a difference.
    source: "paddle/fluid/pir/transforms/onednn/operator_scale_onednn_fuse_pass.cc; paddle/phi/backends/onednn/onednn_reuse.h: BinaryOneDNNHandler"
    rewrites: [scale-after-quotient-as-product]
    ops:
      - {specs: [elementwise_scale], when: arithmetic == 'divide' and prod(x.shape) < prod(other.shape)}

  - id: elementwise-fusion-dropped-for-integers
    kind: wrong_result
    options: onednn
    reason: >-
      elementwise_act_onednn_fuse_pass, operator_scale_onednn_fuse_pass and operator_unsqueeze_onednn_fuse_pass do not check
      the dtype. For int64 only the arithmetic is then done, and the op that was fused into it is lost.
    source: "paddle/fluid/pir/transforms/onednn/elementwise_act_onednn_fuse_pass.cc, operator_scale_onednn_fuse_pass.cc and operator_unsqueeze_onednn_fuse_pass.cc"
    ops:
      - {specs: [elementwise_activation, elementwise_scale], when: x.dtype == 'int64'}
      - {specs: [op_unsqueeze], when: x.dtype == 'int64' and first == 'multiply', kind: wrong_shape}

  - id: elementwise-fusion-ignores-channels-last
    kind: crash
    options: onednn
    reason: >-
      elementwise_act_onednn_fuse_pass makes an op that does not turn a channels-last operand to oneDNN's order, as the plain
      sum does. So the bias of a channels-last convolution meets the columns, and fails or is added along them.
    source: "paddle/fluid/pir/transforms/onednn/elementwise_act_onednn_fuse_pass.cc; paddle/phi/kernels/fusion/onednn/fused_elementwise_kernel.cc"
    ops:
      - {specs: [depthwise_conv_relu], when: data_format == 'NHWC' and bias is not None}
      - specs: [depthwise_conv_relu]
        when: data_format == 'NHWC' and bias is not None and filters == 4 and stride == 1 and (padding == 'SAME' or dilation == 2)
        kind: wrong_result

  - id: empty-input-not-described
    kind: crash
    reason: An empty input gets no oneDNN description, because it holds no memory. The oneDNN kernel runs all the same, and is refused.
    source: "paddle/fluid/framework/new_executor/instruction/onednn/onednn_instruction.cc: OneDNNPhiKernelInstruction::Run"
    options: onednn
    ops:
      - {specs: [clip, flatten, log_softmax, pad, reshape, scale, softmax, softplus, split, squeeze, transpose], when: x.dtype == 'float32' and 0 in x.shape}
      - {specs: [stack], when: element == 'float32' and empty}

  - id: fc-keeps-first-weight
    kind: wrong_result
    options: onednn
    partial: true
    reason: >-
      matmul_add_act_fuse_pass and fc_onednn_enable_pass make oneDNN's fc of a product whose second operand is fed.
      That kernel keeps the weight of its first run at each shape.
    source: "paddle/fluid/pir/transforms/onednn/fc_onednn_enable_pass.cc; paddle/phi/kernels/fusion/onednn/fc_kernel.cc"
    ops:
      - {specs: [matmul_add], when: "form.weight == 'feed' and addend.shape in [[4], [1, 4]] and not transpose_y and not swapped"}

  - id: fc-second-scale-replaces-first
    kind: wrong_result
    options: onednn
    reason: operator_scale_onednn_fuse_pass fuses a scale into an fc that already has one, and the first is lost.
    source: "paddle/fluid/pir/transforms/onednn/operator_scale_onednn_fuse_pass.cc: OperatorScaleFusePattern"
    rewrites: [two-scales-as-one]
    ops:
      - {specs: [linear_scale], when: "twice and addend.shape == [4]"}

  - id: flatten-0d-rank-differs
    kind: crash
    reason: The oneDNN kernel describes the copy of a 0-D tensor with no axis and the tensor itself with one, which oneDNN refuses.
    source: "paddle/phi/kernels/onednn/flatten_kernel.cc: ExecuteFlatten"
    options: onednn
    ops:
      - {specs: [flatten], when: x.dtype == 'float32' and x.rank == 0}
      - {specs: [cumprod], when: x.dtype == 'float32' and x.rank == 0 and dim is None}

  - id: folding-a-quantised-weight-fails
    kind: crash
    reason: constant_folding_pass keeps every result of an op on weights, but in inference these ops write only their first.
    source: "paddle/fluid/pir/transforms/general/constant_folding_pass.cc: ConstantFoldingPattern"
    rewrites: [quantize-by-rounding, fake-quantize-by-rounding, dequantize-by-scaling]
    ops:
      - {families: [quantised], when: form.x == 'parameter'}
      - {families: [quantised_layer]}
      - {specs: [fake_quantize], when: form.x == 'parameter'}

  - id: gelu-of-infinity-is-nan
    kind: wrong_result
    reason: With AVX-512, the exact GELU of oneDNN gives NaN for an infinity. With older instructions it is right.
    source: "paddle/phi/kernels/onednn/activation_kernel.cc: GeluKernel"
    blame: backend
    options: onednn
    partial: true
    ops:
      - {specs: [gelu], when: x.dtype == 'float32' and not approximate and case.data == 'infinite'}

  - id: in-place-overwrites-shared-result
    kind: wrong_result
    reason: Each plain op that reads a result of oneDNN gets its own value, which shares that result's memory. inplace_pass lets the first such op write over it, so the next one reads wrong values.
    source: "paddle/fluid/pir/transforms/general/inplace_pass.cc"
    options: onednn
    ops:
      - {specs: [result_read_twice], when: shared and first != 'maximum'}
      - specs: [acos, acosh, affine_channel, asin, asinh, atan, atanh, ceil, cos, cosh, cumprod_directed, cumsum, divide, dropout, erf, expm1, floor,
          floor_divide, log, log1p, masked_fill, pow, reciprocal, remainder, round, rsqrt, scatter, set_value, set_value_with_tensor, silu, sin,
          sinh, square, tan, thresholded_relu, tril, triu, trunc]
        when: case.neighbours == 'shared_input'

  - id: index-put-keeps-last-result
    kind: wrong_result
    reason: The kernel copies its input only into a result that holds no memory yet, and a predictor keeps its outputs. So a second run writes into the first one's result, or into unset memory if that is too small.
    source: "paddle/phi/kernels/cpu/index_put_kernel.cc: LaunchIndexPutKernel"
    ops:
      - specs: [index_put, index_put_accumulate, index_put_mask]
        when: not any(x.dynamic) and case.neighbours not in ['activation_after', 'transpose_after']
      - specs: [index_put, index_put_accumulate, index_put_mask]
        when: any(x.dynamic) and case.neighbours not in ['activation_after', 'transpose_after']
        partial: true
      - {specs: [index_put_mask], when: any(x.dynamic) and truths == 'none', kind: crash, partial: true}

  - id: input-as-output-named-twice
    kind: crash
    reason: An input is also an output, as after Paddle's save has dropped a scale by 1. replace_fetch_with_shadow_output_pass puts a copy between them, so two values have one name.
    source: "paddle/fluid/pir/transforms/general/replace_fetch_with_shadow_output_pass.cc: ReplaceFetchWithShadowOutputPattern"
    ops:
      - {specs: [scale], when: form.scale == 'literal' and scale == 1 and not bias}
      - {specs: [scale_matmul], when: shared and scaled != 'both'}

  - id: input-renamed-as-output
    kind: crash
    reason: replace_fetch_with_shadow_output_pass makes an output by renaming its variable. If an op in place wrote that into an input, the input can no longer be found.
    source: "paddle/fluid/pir/transforms/general/replace_fetch_with_shadow_output_pass.cc: replace_fetch_with_shadow_output_pass"
    ops:
      - {specs: [assign_out], when: "case.neighbours not in ['activation_after', 'transpose_after']"}

  - id: interp-scale-of-doubles-not-read
    kind: crash
    reason: The scale of an interpolation is a list of doubles, which the code that runs oneDNN kernels cannot read. So every such op that onednn_placement_pass places fails, even with no scale.
    source: "paddle/fluid/framework/new_executor/instruction/onednn/onednn_instruction.cc: ConvertPirAttribute2RuntimeAttribute"
    options: onednn
    rewrites: [interpolation-in-float64]
    ops:
      - {specs: [bilinear_interp, computed_size, nearest_interp, nearest_interp_v2], when: x.dtype == 'float32'}

  - id: layer-norm-last-axis-only
    kind: crash
    reason: onednn_placement_pass places every layer norm, but the oneDNN kernel refuses one over more than the last axis.
    source: "paddle/phi/kernels/onednn/layer_norm_kernel.cc: LayerNormKernel"
    options: onednn
    rewrites: [layer-norm-over-one-axis]
    ops:
      - {specs: [layer_norm], when: x.dtype == 'float32' and len(normalized_shape) > 1}

  - id: layer-norm-lone-scale-or-bias-ignored
    kind: wrong_result
    reason: The oneDNN kernel applies the scale and the bias only if it has both.
    source: "paddle/phi/kernels/onednn/layer_norm_kernel.cc: LayerNormKernel"
    options: onednn
    rewrites: [layer-norm-over-one-axis]
    ops:
      - {specs: [layer_norm], when: x.dtype == 'float32' and (weight is None) != (bias is None)}

  - id: matmul-add-fusion-adds-before-reshape
    kind: wrong_result
    options: onednn
    partial: true
    reason: >-
      matmul_elementwise_add_fuse_pass fuses a sum into a product that already holds a transpose and a reshape. The addend
      then meets the product's own shape, which gives wrong values or a segfault.
    source: "paddle/fluid/pir/transforms/onednn/matmul_elementwise_add_fuse_pass.cc: FusedMatmulElementwiseAddFusePattern"
    ops:
      - {specs: [matmul_transpose_reshape], when: added}
      - {specs: [matmul_transpose_reshape], when: added, kind: crash}

  - id: matmul-add-fusion-keeps-product-shape
    kind: wrong_result
    options: onednn
    reason: >-
      matmul_elementwise_add_fuse_pass does not check the addend's shape. Where the product should be broadcast to it,
      the result has the product's shape.
    source: "paddle/fluid/pir/transforms/onednn/matmul_elementwise_add_fuse_pass.cc: MatmulElementwiseAddFusePattern"
    ops:
      - {specs: [matmul_add], when: "prod(addend.shape) > prod(x.shape[:-1]) * 4"}

  - id: matmul-fusion-negative-axis-not-wrapped
    kind: crash
    options: onednn
    partial: true
    reason: reshape_transpose_matmul_fuse_pass hands a transpose's negative axes to a kernel that uses them as indices.
    source: "paddle/fluid/pir/transforms/onednn/reshape_transpose_matmul_fuse_pass.cc"
    rewrites: [transpose-from-the-front]
    ops:
      - {specs: [reshape_transpose_matmul], when: min(perm) < 0}

  - id: matmul-fusion-of-two-vectors
    kind: wrong_shape
    reason: matmul_activation_fuse_pass fuses the product of two vectors, and the fused op gives the shape [1] for a 0-D result.
    source: paddle/fluid/pir/transforms/onednn/matmul_activation_fuse_pass.cc
    options: onednn
    ops:
      - {specs: [dot_activation]}

  - id: matmul-leaky-relu-fusion-segfaults
    kind: crash
    options: onednn
    reason: matmul_activation_fuse_pass segfaults as it adds a leaky_relu to a product that is already fused.
    source: "paddle/fluid/pir/transforms/onednn/matmul_activation_fuse_pass.cc: FusedMatmulActivationFusePattern"
    same_cause_as: conv-leaky-relu-fusion-segfaults
    rewrites: [fused-leaky-relu-as-where]
    ops:
      - {specs: [matmul_activation], when: activation == 'leaky_relu' and added}

  - id: matmul-of-inner-size-1-writes-nothing
    kind: wrong_result
    reason: With AVX-512, oneDNN's product may leave its result unset if the inner size is 1. It depends on what the process ran before.
    source: "paddle/phi/kernels/onednn/matmul_kernel.cc: MatmulKernel"
    partial: true
    blame: backend
    options: onednn
    ops:
      - {specs: [matmul], when: "x.dtype == 'float32' and x.shape[-2 if transpose_x and x.rank > 1 else -1] == 1"}

  - id: matmul-reads-any-layout-as-plain
    kind: wrong_result
    reason: The oneDNN kernel works out the strides of its operands from their shapes. A convolution leaves its result in another layout.
    source: "paddle/phi/backends/onednn/matmul_utils.h: MatmulOneDNNHandler"
    options: onednn
    ops:
      - {specs: [conv_matmul]}

  - id: matmul-reshape-add-fusion-drops-reshape
    kind: wrong_shape
    options: onednn
    reason: matmul_reshape_add_fuse_pass drops the reshape between the product and its bias, so the result stays a matrix.
    source: "paddle/fluid/pir/transforms/onednn/matmul_reshape_add_pass.cc: MatmulReshapeElementwiseAddFusePattern"
    ops:
      - {specs: [matmul_reshape_add], when: "shape == [-1, 2, 4]"}
      - {specs: [matmul_reshape_add], when: "shape[-1] != 4", kind: wrong_result}

  - id: matmul-transposes-vector
    kind: crash
    reason: The oneDNN kernel makes a matrix of a vector and then transposes it, where Paddle ignores that flag. The sizes no longer fit.
    source: "paddle/phi/kernels/onednn/matmul_kernel.cc: MatmulKernel"
    options: onednn
    rewrites: [matmul-vector-not-transposed]
    ops:
      - {specs: [matmul], when: x.dtype == 'float32' and turned}

  - id: merged-outputs-lose-a-name
    kind: crash
    reason: common_subexpression_elimination_pass merges two equal ops whose results are both outputs. Their one variable can have only the last name, so the first output is not found. A result of oneDNN escapes, because it is copied for each output.
    source: "paddle/fluid/pir/transforms/general/common_subexpression_elimination_pass.cc: ReplaceOpWith"
    ops:
      - families: [also_float64, any_tensor, binary, bitwise, logical, matrix_product, movement, unary_float]
        specs: [add_n, attention, cast, computed_shape, computed_size, cumprod_directed, distribute_fpn_proposals, einsum, embedding,
          full_batch_size_like, generate_proposals, linear_relu, logsigmoid, multiclass_nms3, prior_box, scale, split, unbind, where]
        when: case.neighbours == 'twice'
      - {specs: [tanh], when: "case.neighbours in ['shared_input', 'after_itself']"}
      - {specs: [dequantize_linear, quantize_linear, kthvalue, sequence_mask], when: case.neighbours == 'twice'}
      - {specs: [fake_quantize], when: case.neighbours == 'twice'}

  - id: no-cpu-kernel
    kind: not_supported
    reason: Paddle has no kernel for it on the CPU.
    source: "paddle/phi/core/kernel_factory.cc: KernelFactory"
    ops:
      - {specs: [fused_bias_dropout_residual_layer_norm, fused_conv2d_add_act]}
      - {specs: [flash_attn, rms_norm, rotary_embedding]}

  - id: one-channels-last-op-turns-all
    kind: wrong_result
    reason: One op with the format NHWC makes the executor take every oneDNN tensor for an image whose channels were moved to the front. So it moves the axes of a neighbour's result, and the next op gets another shape or fails.
    source: "paddle/fluid/platform/onednn_helper.h: RegisterModelLayout"
    options: onednn
    ops:
      # Whether it shows depends on the neighbour, and the record says in which cases it does.
      - &channels_last
        families: [channel_norm, image, volume]
        specs: [bicubic_interp, channel_shuffle, conv3d, conv3d_transpose, linear_interp, pad3d, pixel_shuffle, pixel_unshuffle, prelu, temporal_shift]
        when: data_format[1] != 'C' and case.neighbours not in ['none', 'twice', 'in_place']
      - {<<: *channels_last, kind: crash}
      - {specs: [mixed_layouts], when: "second != 'transpose' and first_format != (second_format or 'NCHW')"}
      - {specs: [mixed_layouts], when: second == 'transpose' and first_format == 'NHWC', kind: crash}

  - id: onednn-add-ignores-channels-last-volume
    kind: crash
    options: onednn
    reason: >-
      onednn_placement_pass gives a channels-last conv3d and the sum after it to oneDNN. The convolution's result is then in
      oneDNN's order and the addend is not, so their shapes do not fit.
    source: "paddle/phi/kernels/onednn/elementwise_kernel.cc: ElementwiseGetKernelTypeForVar"
    ops:
      - {specs: [conv3d_add], when: "data_format == 'NDHWC' and addend.shape == [1, 1, 1, 1, 4]"}

  - id: pad-taken-for-pad3d
    kind: crash
    reason: The oneDNN kernel of pad uses the code of pad3d, which expects a batch, channels and the widths of the last axis first. It writes past the result, and past the list of widths at rank 1, which damages the heap.
    source: "paddle/phi/kernels/onednn/pad_kernel.cc: PadKernel"
    options: onednn
    partial: true
    ops:
      - {specs: [pad], when: x.dtype == 'float32' and (x.rank == 1 or any(pad))}
      - {specs: [pad], when: x.dtype == 'float32' and (x.rank == 1 or any(pad)), kind: wrong_result}

  - id: pad3d-channels-last-stays-rank-5
    kind: crash
    reason: A channels-last pad3d makes NDHWC the layout of every oneDNN tensor. A lower rank is padded at rank 5 and then squeezed, and that result cannot be given such a layout.
    source: "paddle/phi/kernels/funcs/data_layout_transform.cc: TransDataLayoutFromOneDNN"
    options: onednn
    ops:
      - {specs: [pad3d], when: "x.dtype == 'float32' and mode == 'constant' and data_format in ['NLC', 'NHWC']"}

  - id: pool-ceil-takes-wrong-padding
    kind: crash
    reason: To see whether a size is rounded up, it counts the top padding twice for the height and the bottom one twice for the width. Where that misleads, oneDNN finds that the sizes do not fit.
    source: "paddle/phi/backends/onednn/onednn_reuse.h: PoolingOneDNNHandler::CorrectOutputSize"
    options: onednn
    ops:
      - {specs: [avg_pool2d], when: "x.dtype == 'float32' and ceil_mode and (padding == 'SAME' or any([stride[k] > 1 and 2 * sides[k] != sides[2 * k] + sides[2 * k + 1] for k in (0, 1)]))"}
      - {specs: [max_pool2d], when: "x.dtype == 'float32' and ceil_mode and not return_mask and (padding == 'SAME' or any([stride[k] > 1 and 2 * sides[k] != sides[2 * k] + sides[2 * k + 1] for k in (0, 1)]))"}

  - id: prelu-0d-slope-refused
    kind: crash
    reason: The oneDNN kernel reorders any slope that is not 1-D to the input's rank, which oneDNN refuses for a 0-D one.
    source: "paddle/phi/backends/onednn/onednn_reuse.h: PReluOneDNNHandler::AcquireWeightsMemoryPossiblyWithReorder"
    options: onednn
    ops:
      - {specs: [prelu], when: x.dtype == 'float32' and weight.rank == 0 and x.rank > 1 and 0 not in x.shape}

  - id: prelu-channels-last-not-moved
    kind: wrong_result
    reason: With NHWC, the channels of the input are not moved to the front for oneDNN, but those of the result are moved back. A slope for each channel is checked against the wrong axis.
    source: "paddle/phi/ops/yaml/inconsistent/onednn_ops_extra.yaml: prelu, which lacks data_format_tensors"
    options: onednn
    rewrites: [channels-last-prelu-as-where]
    ops:
      - {specs: [prelu, prelu_element], when: x.dtype == 'float32' and data_format == 'NHWC' and x.rank > 2}
      - {specs: [prelu], when: "x.dtype == 'float32' and channels_last and x.shape[1] != x.shape[-1]", kind: crash}

  - id: prelu-element-slopes-need-same-shape
    kind: crash
    reason: Paddle needs only as many slopes as one sample has elements. The oneDNN kernel passes their shape on, and oneDNN refuses one that is not the sample's.
    source: "paddle/phi/backends/onednn/onednn_reuse.h: PReluOneDNNHandler"
    options: onednn
    ops:
      - {specs: [prelu_element], when: "x.dtype == 'float32' and weight.shape[1:] != x.shape[1:]"}

  - id: prelu-of-infinity-is-nan
    kind: wrong_result
    reason: The PReLU of oneDNN gives NaN for an infinity in some of its kernels.
    source: "paddle/phi/kernels/onednn/prelu_kernel.cc: PReluKernel"
    blame: backend
    options: onednn
    partial: true
    ops:
      - {specs: [prelu], when: x.dtype == 'float32' and case.data == 'infinite'}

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

  - id: shuffle-channel-detection-ignores-other-axes
    kind: wrong_result
    options: onednn
    reason: >-
      shuffle_channel_detect_pass checks neither that the first reshape splits the input's channels, nor that the last one
      gives the input's shape. The result has the input's shape whatever was asked for.
    source: "paddle/fluid/pir/transforms/onednn/shuffle_channel_detect_pass.cc: ShuffleChannelDetectPattern"
    ops:
      - {specs: [reshape_transpose_reshape], when: "split[1] * split[2] != x.shape[1]"}
      - {specs: [reshape_transpose_reshape], when: "joined[1:] == [6, 2, 4]", kind: wrong_shape}

  - id: slice-0d-gains-axis
    kind: wrong_shape
    reason: Where every axis is dropped, the oneDNN kernel gives the shape [1].
    source: "paddle/phi/kernels/onednn/slice_kernel.cc: SliceKernel"
    options: onednn
    ops:
      - {specs: [slice_decrease], when: x.dtype == 'float32' and len(decrease_axis) == x.rank}

  - id: slice-drops-empty-axis
    kind: crash
    reason: The oneDNN kernel marks the axes to drop with the size 0. So it also drops one that the slice leaves empty, and the shapes no longer fit.
    source: "paddle/phi/kernels/onednn/slice_kernel.cc: SliceKernel"
    options: onednn
    ops:
      - {specs: [slice], when: "x.dtype == 'float32' and not empty and kept == 0 and axes[0] % x.rank < x.rank - 1"}

  - id: slice-start-not-clamped
    kind: crash
    reason: The oneDNN kernel does not bring a start that lies outside the axis back into it. oneDNN refuses that, and an empty input gives a result of unset memory.
    source: "paddle/phi/kernels/onednn/slice_kernel.cc: SliceKernel"
    options: onednn
    ops:
      - {specs: [slice], when: "x.dtype == 'float32' and not empty and abs(starts[0]) > size"}
      - {specs: [slice], when: "x.dtype == 'float32' and empty and starts[0] < -size", kind: wrong_result, partial: true}

  - id: softplus-threshold-ignored
    kind: wrong_result
    reason: The oneDNN kernel ignores the threshold past which the result is the input itself.
    source: "paddle/phi/kernels/onednn/softplus_kernel.cc: SoftplusKernel"
    options: onednn
    rewrites: [softplus-written-out]
    ops:
      - {specs: [softplus], when: x.dtype == 'float32' and threshold is not None and passes_threshold}
      - {specs: [softplus_activation], when: threshold < 8}

  - id: split-negative-axis-as-index
    kind: crash
    reason: A negative axis that comes as a tensor is used as an index by the oneDNN kernel, which then reads and writes outside its lists.
    source: "paddle/phi/kernels/onednn/split_kernel.cc: SplitKernel"
    options: onednn
    partial: true
    ops:
      - {specs: [split], when: x.dtype == 'float32' and axis < 0 and form.axis != 'literal'}
      - {specs: [split], when: x.dtype == 'float32' and axis < 0 and form.axis != 'literal', kind: wrong_result}

  - id: split-rest-not-worked-out
    kind: wrong_result
    reason: The oneDNN kernel takes a section of -1 for a length, so each part after it starts at the wrong place.
    source: "paddle/phi/kernels/onednn/split_kernel.cc: SplitKernel"
    options: onednn
    rewrites: [split-as-slices]
    ops:
      - {specs: [split], when: "x.dtype == 'float32' and has_rest and num_or_sections[-1] != -1"}

  - id: squeeze-0d-rank-differs
    kind: crash
    reason: The oneDNN kernel describes the copy of a 0-D tensor with no axis and the tensor itself with one, which oneDNN refuses.
    source: "paddle/phi/kernels/onednn/squeeze_kernel.cc: ExecuteSqueeze"
    same_cause_as: flatten-0d-rank-differs
    options: onednn
    ops:
      - {specs: [squeeze], when: x.dtype == 'float32' and x.rank == 0}
      - {specs: [squeeze_0d_reshape]}

  - id: squeeze-fusion-declares-unsqueezed-shape
    kind: not_implemented
    reason: The op that squeeze_transpose_onednn_fuse_pass makes declares a shape with the squeezed axes still in it. A concat after it checks that, and no predictor is made.
    source: paddle/fluid/pir/transforms/onednn/squeeze_transpose_onednn_fuse_pass.cc
    options: onednn
    ops:
      - {specs: [squeeze_transpose_concat]}

  - id: squeeze-fusion-negative-axis-not-wrapped
    kind: crash
    options: onednn
    reason: squeeze_transpose_onednn_fuse_pass makes an op that raises on a negative axis of the transpose.
    source: "paddle/fluid/pir/transforms/onednn/squeeze_transpose_onednn_fuse_pass.cc: SqueezeTransposePattern"
    rewrites: [transpose-from-the-front]
    ops:
      - {specs: [squeeze_transpose], when: min(perm) < 0}

  - id: squeeze-fusion-refuses-long-axis
    kind: crash
    options: onednn
    reason: squeeze_transpose_onednn_fuse_pass makes an op that raises on a named axis longer than 1, which Paddle leaves alone.
    source: "paddle/fluid/pir/transforms/onednn/squeeze_transpose_onednn_fuse_pass.cc: SqueezeTransposePattern"
    ops:
      - {specs: [squeeze_transpose], when: "any([x.shape[k] != 1 for k in axis])"}

  - id: squeeze-transpose-fused-in-any-dtype
    kind: not_implemented
    options: onednn
    reason: squeeze_transpose_onednn_fuse_pass fuses a squeeze and a transpose of int64. The fused op has no kernel for that, and no predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/squeeze_transpose_onednn_fuse_pass.cc"
    same_cause_as: transpose-reshape-fused-in-any-dtype
    ops:
      - {specs: [squeeze_transpose], when: x.dtype == 'int64'}

  - id: onednn-sum-dtype-ignored
    kind: wrong_result
    reason: The oneDNN kernel ignores the dtype that is asked for, and sums in float32.
    source: "paddle/phi/kernels/onednn/reduce_sum_kernel.cc: SumRawKernel"
    options: onednn
    rewrites: [sum-after-cast]
    ops:
      - {specs: [sum], when: "x.dtype == 'float32' and dtype in ['int32', 'int64']"}

  - id: transpose-negative-axis-as-index
    kind: crash
    reason: The oneDNN kernel uses a negative axis as an index, and so writes outside a list, which damages the heap.
    source: "paddle/phi/kernels/onednn/transpose_kernel.cc: TransposeKernel"
    options: onednn
    partial: true
    rewrites: [transpose-from-the-front]
    ops:
      - {specs: [transpose], when: "x.dtype == 'float32' and x.rank > 1 and min(perm) < 0"}

  - id: transpose-reshape-fused-in-any-dtype
    kind: not_implemented
    reason: operator_reshape_onednn_fuse_pass fuses a transpose and a reshape whatever their dtype. Where the fused op has no kernel for it, no predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/operator_reshape_onednn_fuse_pass.cc: operator_reshape_onednn_fuse_pass"
    options: onednn
    ops:
      - {specs: [reshape], when: "x.dtype not in ['float32', 'bfloat16', 'int8', 'uint8'] and case.neighbours == 'transpose_before' and form.shape == 'literal'"}
      - {specs: [op_reshape], when: x.dtype == 'int64' and first == 'transpose'}

  - id: transpose-unsqueeze-fused-in-any-dtype
    kind: not_implemented
    reason: operator_unsqueeze_onednn_fuse_pass fuses a transpose and an unsqueeze whatever their dtype. Where the fused op has no kernel for it, no predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/operator_unsqueeze_onednn_fuse_pass.cc: operator_unsqueeze_onednn_fuse_pass"
    same_cause_as: transpose-reshape-fused-in-any-dtype
    options: onednn
    ops:
      - {specs: [unsqueeze], when: "x.dtype not in ['float32', 'bfloat16', 'int8', 'uint8'] and case.neighbours == 'transpose_before' and form.axis == 'literal'"}
      - {specs: [op_unsqueeze], when: x.dtype == 'int64' and first == 'transpose'}

  - id: unsqueeze-fusion-axes-not-inserted-in-turn
    kind: wrong_shape
    options: onednn
    reason: operator_unsqueeze_onednn_fuse_pass counts all the axes in the result, while Paddle inserts them one after another.
    source: "paddle/fluid/pir/transforms/onednn/operator_unsqueeze_onednn_fuse_pass.cc; paddle/phi/backends/onednn/onednn_reuse.h: SetOutMemDescWithUnsqueeze2FuseSupport"
    rewrites: [unsqueeze-in-turn]
    ops:
      - {specs: [op_unsqueeze], when: "axis == [2, 0]"}

  - id: unsqueeze-fusion-fails-on-0d
    kind: crash
    reason: operator_unsqueeze_onednn_fuse_pass fuses the transpose of a 0-D tensor, and oneDNN refuses the fused op.
    source: paddle/fluid/pir/transforms/onednn/operator_unsqueeze_onednn_fuse_pass.cc
    options: onednn
    ops:
      - {specs: [op_unsqueeze], when: x.rank == 0}
