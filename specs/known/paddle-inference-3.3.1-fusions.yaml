# yaml-language-server: $schema=schema.json
# What the passes of Paddle Inference get wrong in the chains that they fuse. The sources are those of January 2025.
version: 1
target: paddle-inference
release: "3.3.1"

skip:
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

  - id: concat-activation-fusion-reads-missing-attribute
    kind: not_implemented
    options: onednn
    reason: >-
      If the convolutions before a concat have biases, conv_concat_activation_mkldnn_fuse_pass asks for an attribute
      under a name that it never bound, and no predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/conv_concat_activation_onednn_fuse_pass.cc: NConvConcatActivationFusePattern and its twins"
    ops:
      - {specs: [conv_concat_activation], when: bias is not None and not plain and not shared}

  - id: conv-bias-fusion-takes-any-vector
    kind: wrong_result
    options: onednn
    reason: >-
      conv2d_bias_fuse_pass and conv3d_bias_fuse_pass take any weight with one axis for a bias. A row is then added along
      the channels, and a vector of another length fails when the model runs.
    source: "paddle/fluid/pir/transforms/onednn/conv_bias_fuse_pass.cc: ConvBiasFusePattern"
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
    ops:
      - {specs: [conv_add], when: "addend.shape == ([1, 4] if data_format == 'NCHW' else [1, 4, 1, 1])"}
      - {specs: [conv3d_add], when: "addend.shape == [1, 4, 1, 1, 1] and data_format == 'NDHWC'"}

  - id: conv-bias-bn-fusion-takes-axis-1-for-channels
    kind: wrong_result
    options: onednn
    reason: conv2d_bias_bn_onednn_fuse_pass takes a row of shape [1, n] for a bias, and adds it along the channels.
    source: "paddle/fluid/pir/transforms/onednn/conv2d_bn_onednn_fuse_pass.cc: Conv2dBiasBnOneDNNFusePattern"
    same_cause_as: conv-bias-fusion-takes-axis-1-for-channels
    ops:
      - {specs: [conv_bn], when: "added and addend.shape == [1, 4] and data_format == 'NCHW'"}

  - id: conv-transpose-bias-fusion-takes-any-vector
    kind: wrong_result
    options: onednn
    reason: >-
      conv2d_transpose_bias_fuse_pass takes any weight with one axis for a bias. A row is then added along the channels,
      and a vector of another length fails when the model runs.
    source: "paddle/fluid/pir/transforms/onednn/conv_bias_fuse_pass.cc: ConvTransposeBiasFusePattern"
    same_cause_as: conv-bias-fusion-takes-any-vector
    ops:
      - {specs: [conv_transpose_add], when: "addend.shape == [4] and data_format == 'NCHW'"}
      - {specs: [conv_transpose_add], when: "addend.shape in [[1], [5]]", kind: crash}
      - {specs: [conv_transpose_bn], when: "added and addend.shape == [4] and data_format == 'NCHW'"}

  - id: conv-bn-fusion-ignores-norm-layout
    kind: wrong_result
    options: onednn
    reason: conv2d_bn_onednn_fuse_pass folds a batch norm into the filters even if its layout is not the convolution's.
    source: "paddle/fluid/pir/transforms/onednn/conv2d_bn_onednn_fuse_pass.cc: Conv2dBnOneDNNFusePattern"
    ops:
      - {specs: [conv_bn], when: norm_format != data_format}

  - id: conv-transpose-bn-fusion-ignores-norm-layout
    kind: wrong_result
    options: onednn
    reason: conv2d_transpose_bn_fuse_pass folds a batch norm into the filters even if its layout is not the convolution's.
    source: "paddle/fluid/pir/transforms/onednn/conv2d_transpose_bn_fuse_pass.cc: Conv2dTransposeBnOneDNNFusePattern"
    same_cause_as: conv-bn-fusion-ignores-norm-layout
    ops:
      - {specs: [conv_transpose_bn], when: norm_format != data_format}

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

  - id: conv-transpose-bn-fusion-wrong-for-groups
    kind: wrong_result
    options: onednn
    reason: >-
      With groups, conv2d_transpose_bn_fuse_pass and conv2d_transpose_bias_bn_fuse_pass scale the filters along their
      input channels, where the batch norm scales the output's.
    source: "paddle/fluid/pir/transforms/onednn/conv2d_transpose_bn_fuse_pass.cc"
    ops:
      - {specs: [conv_transpose_bn], when: "groups > 1 and (not added or addend.shape == [1])"}

  - id: conv-leaky-relu-fusion-segfaults
    kind: crash
    options: onednn
    reason: conv_activation_mkldnn_fuse_pass segfaults as it fuses a leaky_relu, while the predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/conv_activation_onednn_fuse_pass.cc: ConvActivationFusePattern"
    ops:
      - {specs: [conv_activation], when: activation == 'leaky_relu' and slope > 0}

  - id: concat-leaky-relu-fusion-segfaults
    kind: crash
    options: onednn
    reason: conv_concat_activation_mkldnn_fuse_pass segfaults as it fuses a leaky_relu, while the predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/conv_concat_activation_onednn_fuse_pass.cc: NConvConcatActivationFusePattern"
    same_cause_as: conv-leaky-relu-fusion-segfaults
    ops:
      - {specs: [conv_concat_activation], when: activation == 'leaky_relu' and slope > 0}

  - id: matmul-leaky-relu-fusion-segfaults
    kind: crash
    options: onednn
    reason: matmul_activation_fuse_pass segfaults as it adds a leaky_relu to a product that is already fused.
    source: "paddle/fluid/pir/transforms/onednn/matmul_activation_fuse_pass.cc: FusedMatmulActivationFusePattern"
    same_cause_as: conv-leaky-relu-fusion-segfaults
    ops:
      - {specs: [matmul_activation], when: activation == 'leaky_relu' and added}

  - id: conv-residual-fusion-takes-dynamic-sizes-as-equal
    kind: crash
    options: onednn
    reason: >-
      conv_elementwise_add_onednn_fuse_pass takes two dynamic sizes for equal. The kernel cannot broadcast, and fails
      when one of them is 1.
    source: "paddle/fluid/pir/transforms/onednn/conv_elementwise_add_onednn_fuse_pass.cc"
    ops:
      - {specs: [conv_residual], when: narrow}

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
    ops:
      - {specs: [linear_scale], when: "twice and addend.shape == [4]"}

  - id: input-as-output-named-twice
    kind: crash
    reason: If an input is also an output, two values get one name, and the first run raises.
    source: "paddle/fluid/pir/utils/name_analysis.cc"
    ops:
      - {specs: [scale_matmul], when: shared and scaled != 'both'}

  - id: matmul-add-fusion-keeps-product-shape
    kind: wrong_result
    options: onednn
    reason: >-
      matmul_elementwise_add_fuse_pass does not check the addend's shape. Where the product should be broadcast to it,
      the result has the product's shape.
    source: "paddle/fluid/pir/transforms/onednn/matmul_elementwise_add_fuse_pass.cc: MatmulElementwiseAddFusePattern"
    ops:
      - {specs: [matmul_add], when: "prod(addend.shape) > prod(x.shape[:-1]) * 4"}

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

  - id: matmul-reshape-add-fusion-drops-reshape
    kind: wrong_shape
    options: onednn
    reason: matmul_reshape_add_fuse_pass drops the reshape between the product and its bias, so the result stays a matrix.
    source: "paddle/fluid/pir/transforms/onednn/matmul_reshape_add_pass.cc: MatmulReshapeElementwiseAddFusePattern"
    ops:
      - {specs: [matmul_reshape_add], when: "shape == [-1, 2, 4]"}
      - {specs: [matmul_reshape_add], when: "shape[-1] != 4", kind: wrong_result}

  - id: matmul-fusion-negative-axis-not-wrapped
    kind: crash
    options: onednn
    partial: true
    reason: reshape_transpose_matmul_fuse_pass hands a transpose's negative axes to a kernel that uses them as indices.
    source: "paddle/fluid/pir/transforms/onednn/reshape_transpose_matmul_fuse_pass.cc"
    ops:
      - {specs: [reshape_transpose_matmul], when: min(perm) < 0}

  - id: onednn-add-ignores-channels-last-volume
    kind: crash
    options: onednn
    reason: >-
      onednn_placement_pass gives a channels-last conv3d and the sum after it to oneDNN. The convolution's result is then in
      oneDNN's order and the addend is not, so their shapes do not fit.
    source: "paddle/phi/kernels/onednn/elementwise_kernel.cc: ElementwiseGetKernelTypeForVar"
    ops:
      - {specs: [conv3d_add], when: "data_format == 'NDHWC' and addend.shape == [1, 1, 1, 1, 4]"}

  - id: divide-scale-fusion-swaps-operands
    kind: wrong_result
    options: onednn
    reason: >-
      operator_scale_onednn_fuse_pass gives a quotient to a kernel that swaps its operands if the first is the smaller,
      and makes up for that only in a difference.
    source: "paddle/fluid/pir/transforms/onednn/operator_scale_onednn_fuse_pass.cc; paddle/phi/backends/onednn/onednn_reuse.h: BinaryOneDNNHandler"
    ops:
      - {specs: [elementwise_scale], when: arithmetic == 'divide' and prod(x.shape) < prod(other.shape)}

  - id: one-channels-last-op-turns-all
    kind: wrong_result
    options: onednn
    reason: >-
      The ops that onednn_placement_pass gives to oneDNN share one current layout, which a pool sets. Beside a channels-last
      pool, a tensor of another op is then transposed on its way in or out.
    source: "paddle/fluid/framework/new_executor/instruction/onednn/onednn_instruction.cc"
    ops:
      - {specs: [mixed_layouts], when: "second != 'transpose' and first_format != (second_format or 'NCHW')"}
      - {specs: [mixed_layouts], when: second == 'transpose' and first_format == 'NHWC', kind: crash}

  - id: softplus-threshold-ignored
    kind: wrong_result
    options: onednn
    reason: oneDNN's softplus has no threshold, whether or not softplus_activation_fuse_pass fuses it.
    source: "paddle/phi/kernels/fusion/onednn/fused_softplus_kernel.cc"
    ops:
      - {specs: [softplus_activation], when: threshold < 8}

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

  - id: squeeze-fusion-refuses-long-axis
    kind: crash
    options: onednn
    reason: squeeze_transpose_onednn_fuse_pass makes an op that raises on a named axis longer than 1, which Paddle leaves alone.
    source: "paddle/fluid/pir/transforms/onednn/squeeze_transpose_onednn_fuse_pass.cc: SqueezeTransposePattern"
    ops:
      - {specs: [squeeze_transpose], when: "any([x.shape[k] != 1 for k in axis])"}

  - id: squeeze-fusion-negative-axis-not-wrapped
    kind: crash
    options: onednn
    reason: squeeze_transpose_onednn_fuse_pass makes an op that raises on a negative axis of the transpose.
    source: "paddle/fluid/pir/transforms/onednn/squeeze_transpose_onednn_fuse_pass.cc: SqueezeTransposePattern"
    ops:
      - {specs: [squeeze_transpose], when: min(perm) < 0}

  - id: transpose-reshape-fused-in-any-dtype
    kind: not_implemented
    options: onednn
    reason: operator_reshape_onednn_fuse_pass fuses a transpose and a reshape of int64. The fused op has no kernel for that, and no predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/operator_reshape_onednn_fuse_pass.cc"
    ops:
      - {specs: [op_reshape], when: x.dtype == 'int64' and first == 'transpose'}

  - id: transpose-unsqueeze-fused-in-any-dtype
    kind: not_implemented
    options: onednn
    reason: operator_unsqueeze_onednn_fuse_pass fuses a transpose and an unsqueeze of int64. The fused op has no kernel for that, and no predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/operator_unsqueeze_onednn_fuse_pass.cc"
    same_cause_as: transpose-reshape-fused-in-any-dtype
    ops:
      - {specs: [op_unsqueeze], when: x.dtype == 'int64' and first == 'transpose'}

  - id: squeeze-transpose-fused-in-any-dtype
    kind: not_implemented
    options: onednn
    reason: squeeze_transpose_onednn_fuse_pass fuses a squeeze and a transpose of int64. The fused op has no kernel for that, and no predictor is made.
    source: "paddle/fluid/pir/transforms/onednn/squeeze_transpose_onednn_fuse_pass.cc"
    same_cause_as: transpose-reshape-fused-in-any-dtype
    ops:
      - {specs: [squeeze_transpose], when: x.dtype == 'int64'}

  - id: unsqueeze-fusion-axes-not-inserted-in-turn
    kind: wrong_shape
    options: onednn
    reason: operator_unsqueeze_onednn_fuse_pass counts all the axes in the result, while Paddle inserts them one after another.
    source: "paddle/fluid/pir/transforms/onednn/operator_unsqueeze_onednn_fuse_pass.cc; paddle/phi/backends/onednn/onednn_reuse.h: SetOutMemDescWithUnsqueeze2FuseSupport"
    ops:
      - {specs: [op_unsqueeze], when: "axis == [2, 0]"}
