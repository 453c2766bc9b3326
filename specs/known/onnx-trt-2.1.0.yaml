# yaml-language-server: $schema=schema.json
# paddle2onnx 2.1.0, then the ONNX parser and the builder of TensorRT-RTX 1.7, recorded at opset 21.
# An entry with the id of an inherited one is that same fault, where it shows here in another way.
version: 1
target: onnx-trt
release: "2.1.0"
inherits: paddle2onnx-2.1.0

teller:
  - id: parser-lacks-op
    kind: not_supported
    reason: TensorRT's parser has no Compress, and none of ONNX's bitwise ops.
    source: "onnx-tensorrt/onnxOpCheckers.cpp: BitwiseAnd, BitwiseNot, BitwiseOr, BitwiseXor, Compress"
    blame: backend
    ops:
      - {families: [bitwise], when: x.dtype != 'bool'}
      - {specs: [masked_select]}

  - id: parser-needs-plugin
    kind: not_supported
    reason: The parser leaves DeformConv, NonZero and RoiAlign to plugins, which TensorRT-RTX does not bring.
    source: "onnx-tensorrt/onnxOpImporters.cpp: DeformConv, NonZero, RoiAlign"
    blame: backend
    ops:
      - {specs: [nonzero, roi_align]}
      - {specs: [deformable_conv], when: case.precision == 'fp32', rewrites: [deformable-conv-by-gather]}
      # The rewrite works out positions, for which float16 has too few digits.
      - {specs: [deformable_conv], when: case.precision == 'fp16'}
      - {specs: [linspace], reason: "paddle2onnx counts the steps with a NonZero, which needs a plugin that TensorRT-RTX does not bring."}

  - id: builder-lacks-nms
    kind: not_supported
    reason: The builder of TensorRT-RTX has no kernel for NonMaxSuppression.
    source: "ONNX op: NonMaxSuppression"
    blame: backend
    ops:
      - {specs: [multiclass_nms3], when: case.precision == 'fp32', rewrites: [nms-as-loop]}
      # The float16 tool spoils the loop of that rewrite.
      - {specs: [multiclass_nms3, multiclass_nms3_by_rois], when: case.precision == 'fp16'}

skip:
  # TensorRT's parser and builder.

  - id: avg-pool-no-window-of-padding
    kind: not_supported
    reason: TensorRT refuses an average that leaves out the padding if a window may hold nothing else.
    source: "ONNX op: AveragePool"
    blame: backend
    ops:
      - {specs: [avg_pool2d, avg_pool3d], when: vacant and exclusive}

  - id: axis-split-into-its-elements
    kind: crash
    reason: paddle2onnx splits the axis into its elements, and joins them again. With hundreds of them, TensorRT's builder may take minutes.
    source: paddle2onnx/mapper/tensor/flip.cc and repeat_interleave.cc
    partial: true
    ops:
      - {specs: [flip, repeat_interleave], when: case.mode == 'static' and case.real_size > 100}

  - id: batch-norm-no-training-mode
    kind: not_supported
    reason: The parser takes no BatchNormalization in training mode, which paddle2onnx writes for trainable statistics.
    source: "onnx-tensorrt/onnxOpCheckers.cpp: BatchNormalization"
    blame: backend
    ops:
      - {specs: [batch_norm, batch_norm_relu], when: use_global_stats == False}
      - {specs: [batch_norm_plain], when: trainable_statistics}

  - id: builder-fails-on-unstack-beside-product
    kind: not_supported
    reason: A check of strides inside TensorRT's builder fails, for a product beside an unstack on axes of size 1.
    blame: backend
    ops:
      - {specs: [unstack_beside_product]}

  - id: builder-fails-on-vector-product-read-twice
    kind: not_supported
    reason: A check inside the builder's pass for attention fails, if two activations read the product of a vector and a stack of columns.
    blame: backend
    ops:
      - {specs: [vector_product_read_twice]}

  - id: conv-filter-shape-must-be-static
    kind: not_supported
    reason: The filter's shape must be known when the engine is built.
    source: "onnx-tensorrt/onnxOpImporters.cpp: Conv"
    blame: backend
    rewrites: [pointwise-conv-as-matmul]
    ops:
      - {specs: [conv2d, conv3d], when: any(weight.dynamic)}

  - id: conv-transpose-no-stride-with-dilation
    kind: not_supported
    reason: The builder has no deconvolution with both a stride and a dilation.
    source: "ONNX op: ConvTranspose"
    blame: backend
    ops:
      - {specs: [conv2d_transpose, conv3d_transpose], when: max(stride) > 1 and max(dilation) > 1}

  - id: conv-transpose-output-padding-ignored
    kind: wrong_result
    reason: With SAME or VALID padding, the parser ignores output_padding.
    source: "onnx-tensorrt/onnxOpImporters.cpp: ConvTranspose"
    blame: backend
    ops:
      - {specs: [conv2d_transpose, conv3d_transpose], when: "padding in ['SAME', 'VALID'] and any(output_padding or [])"}

  - id: empty-random-beside-another
    kind: not_implemented
    partial: true
    reason: The builder fails an internal check on a random tensor with no elements, if the network has another that has some. Alone it builds.
    source: "ONNX ops: RandomNormal, RandomUniform"
    blame: backend
    ops:
      - {specs: [gaussian], when: 0 in shape}
      - {specs: [uniform], when: 0 in shape and form.shape == 'literal'}

  - id: float64-becomes-float32
    kind: wrong_dtype
    reason: TensorRT has no 64-bit float. The parser takes one as float32, and does not refuse it.
    source: "onnx-tensorrt/importerUtils.cpp: convertDtype"
    blame: backend
    ops:
      - families: [also_float64, arithmetic, matrix_product, unary_float]
        specs: [einsum, logsigmoid, scale, share_data, share_data_, where]
        when: x.dtype == 'float64'
      - {families: [movement], when: element == 'float64'}
      - {families: [makes_float64], specs: [assign_value, cast], when: dtype == 'float64'}
      - {specs: [add_n], when: inputs.dtype == 'float64'}
      - {specs: [embedding], when: weight.dtype == 'float64'}
      - {specs: [prior_box, unbind], when: input.dtype == 'float64'}
      - {specs: [split, tan], when: x.dtype == 'float64', kind: wrong_result, reason: "The parser takes float64 as float32, which loses more digits than the tolerance allows."}
      - specs: [cast]
        when: x.dtype == 'float64' and 'int' in dtype and dtype != 'uint8'
        kind: wrong_result
        reason: The parser takes float64 as float32, so a large integer loses digits before it is cast.
      - {specs: [gaussian, uniform], when: dtype == 'float64', kind: not_supported, reason: The parser draws no random numbers in float64.}

  - id: gather-negative-index-on-dynamic-axis
    kind: wrong_result
    reason: The parser hands negative indices to TensorRT's gather, whose result for them is undefined on an axis of dynamic length.
    source: "onnx-tensorrt/onnxOpImporters.cpp: Gather, GatherElements, GatherND"
    blame: backend
    rewrites: [indices-from-the-front]
    ops:
      - {specs: [gather, gather_nd, index_select, take_along_axis], when: "negative and any([x.dynamic[k] for k in along])"}

  - id: log-softmax-underflows
    kind: wrong_result
    reason: The parser writes the log of a softmax, which gives -inf where that rounds to 0. It counts on the builder to fuse the two, which the evaluator does not do.
    source: "onnx-tensorrt/onnxOpImporters.cpp: LogSoftmax"
    blame: backend
    ops:
      - {specs: [log_softmax], when: case.precision == 'fp16' and spread >= 30 and x.rank > 1}

  - id: matmul-no-integers
    kind: not_supported
    reason: TensorRT multiplies no matrices of integers.
    source: "onnx-tensorrt/onnxOpImporters.cpp: MatMul"
    blame: backend
    ops:
      - {specs: [matmul], when: "'int' in x.dtype"}

  - id: matmul-vector-squeezes-batch-axis
    kind: not_implemented
    reason: After a vector times a batch of matrices, the parser removes the first axis in place of the one that it added.
    source: "onnx-tensorrt/onnxOpImporters.cpp: MatMul"
    blame: backend
    ops:
      - {specs: [matmul], when: x.rank == 1 and y.rank > 2}

  - id: many-recurrent-layers
    kind: not_implemented
    partial: true
    reason: The builder fails an internal check on some networks with five recurrent layers, each of which builds alone.
    source: "ONNX ops: GRU, LSTM"
    blame: backend
    ops:
      - {specs: [rnn], when: "'RNN' not in mode and num_layers == 1 and sequence_length is None and x.dtype == 'float32'"}

  - id: mod-through-quotient
    kind: wrong_result
    reason: The parser works out a remainder of floats from their rounded quotient. That is wrong where the quotient is nearly whole or very large, and NaN for an infinite divisor.
    source: "onnx-tensorrt/onnxOpImporters.cpp: Mod"
    blame: backend
    ops:
      - {specs: [remainder], when: "x.dtype == 'float32' and (extreme or case.data == 'large' or case.precision == 'fp16' and case.data == 'offset')"}

  - id: one-hot-depth-must-be-constant
    kind: not_supported
    reason: The number of classes must be known when the engine is built.
    source: "ONNX op: OneHot"
    blame: backend
    ops:
      - {specs: [one_hot], when: form.num_classes == 'feed' and num_classes > 1 and case.mode == 'dynamic'}

  - id: pool-overhanging-kernel-gives-nothing
    kind: wrong_result
    reason: Where the kernel is longer than the input, TensorRT counts no window, and Paddle one. paddle2onnx shrinks the kernel only for a static size.
    source: "ONNX ops: AveragePool, MaxPool"
    blame: backend
    ops:
      - {families: [sliding_pool], when: "rounds_down and any([x.dynamic[2 + k] and room[k] < 0 for k in (0, 1)])"}
      # Here it is longer only at min.
      - {families: [sliding_pool], when: "not ceil_mode and stride != [1, 1] and case.mode == 'dynamic' and kernel_size == [8, 9] and padding == [2, 1, 0, 1]"}
      - families: [sliding_pool]
        when: "data_format == 'NHWC' and padding != 'SAME' and not ceil_mode and any([x.dynamic[1 + k] and room[k] < 0 for k in (0, 1)])"

  - id: reduce-axes-must-be-constant
    kind: not_supported
    reason: The axes must be known when the engine is built.
    source: "onnx-tensorrt/importerUtils.cpp: reduceTensor"
    blame: backend
    ops:
      - {specs: [mean], when: form.axis == 'feed'}

  - id: reduce-no-0d
    kind: not_supported
    reason: TensorRT's reduce layer takes no 0-D tensor.
    source: "onnx-tensorrt/importerUtils.cpp: reduceTensor"
    blame: backend
    ops:
      - {specs: [mean, prod], when: x.rank == 0}

  - id: resize-by-ratio-of-lengths
    kind: wrong_result
    reason: TensorRT finds its positions by the ratio of the two lengths, which is not the factor where the new length is rounded down.
    source: "ONNX op: Resize"
    blame: backend
    ops:
      - {specs: [nearest_interp], when: form.scale_factor == 'literal' and (rounded or case.mode == 'dynamic' and scale_factor != 2)}
      - {specs: [bilinear_interp], when: form.scale_factor == 'literal' and not align_corners and (rounded or case.mode == 'dynamic' and scale_factor != 2)}
      - {specs: [bicubic_interp, linear_interp], when: form.scale_factor == 'literal' and not align_corners and scale_factor != 2}

  - id: scatter-no-reduction
    kind: not_supported
    reason: The parser takes no ScatterND that adds.
    source: "onnx-tensorrt/onnxOpImporters.cpp: ScatterND"
    blame: backend
    ops:
      - {specs: [index_put_accumulate, scatter_accumulate, scatter_nd_add]}

  - id: sequences-refused
    kind: not_supported
    reason: The parser has no ConcatFromSequence, with which paddle2onnx joins the indices of several axes.
    source: "onnx-tensorrt/onnxOpCheckers.cpp: ConcatFromSequence"
    blame: backend
    rewrites: [fold-assignment]
    ops:
      - {families: [slice_assignment], when: len(axes) > 1}

  - id: shape-from-fed-float
    kind: not_supported
    reason: Of an engine's inputs, only integers can decide a shape. With a float, TensorRT fails an internal check.
    source: "ONNX ops: Range, Resize"
    blame: backend
    ops:
      - {specs: [arange], when: fed_float}
      - {families: [interpolation], specs: [bicubic_interp, linear_interp], when: form.scale_factor == 'feed'}

  - id: slice-backwards-on-empty-axis
    kind: not_implemented
    reason: For a backward slice of an empty axis the parser works out a start of -1, which the builder refuses.
    source: "onnx-tensorrt/importerUtils.cpp: decodeOnnxStartsAndEnds"
    blame: backend
    ops:
      - {specs: [strided_slice], when: "size == 0 and strides[0] < 0"}

  - id: squeeze-axes-must-be-constant
    kind: not_supported
    reason: The axes must be known when the engine is built.
    source: "ONNX ops: Squeeze, Unsqueeze"
    blame: backend
    ops:
      - {specs: [squeeze], when: form.axis == 'feed' and x.rank > 0}
      - {specs: [unsqueeze], when: "form.axis in ['feed', 'items']"}

  - id: top-k-limit
    kind: not_supported
    reason: TensorRT's TopK layer gives 3840 elements at the most.
    source: "ONNX op: TopK"
    blame: backend
    ops:
      - {families: [sorting], when: size > 3840}
      - {specs: [topk], when: k > 3840}
      # paddle2onnx has no converter for this op. Its rewrite has such a topk.
      - {specs: [generate_proposals], when: pre_nms_top_n > 3840}

  - id: two-dynamic-conditionals
    kind: not_implemented
    reason: The builder fails an internal check on a network with two conditionals, if one of them gives dynamic shapes.
    source: "ONNX op: If"
    blame: backend
    ops:
      - {specs: [if_else], when: case.mode == 'dynamic' and case.neighbours == 'twice'}
      - {specs: [if_else], when: case.mode == 'dynamic' and case.neighbours != 'twice', partial: true}

  - id: uint8-inside-refused
    kind: not_supported
    reason: TensorRT holds uint8 only in an engine's inputs and outputs.
    blame: backend
    ops:
      - {specs: [cast_through_uint8]}

  - id: uniform-no-0d
    kind: not_implemented
    reason: The builder fails an internal check on a 0-D uniform tensor. paddle2onnx also writes one for any shape that is not a literal.
    source: "ONNX op: RandomUniform"
    blame: backend
    ops:
      - {specs: [uniform, uniform_bounds], when: "shape == [] or form.shape != 'literal'"}

  - id: vector-refused
    kind: not_supported
    reason: The parser hands a vector or a 0-D tensor to a layer that needs two axes.
    source: "onnx-tensorrt/importerUtils.cpp: argMinMaxHelper, addSoftmax"
    blame: backend
    ops:
      - {families: [arg_reduction], when: x.rank < 2 or axis is None}
      - {families: [softmax], when: x.rank < 2}

  # Faults of the float16 tool, and those of paddle2onnx that ONNX Runtime does not show.

  - id: dot-products-overflow-in-float16
    kind: wrong_result
    reason: paddle2onnx multiplies and adds in two nodes, so a product may overflow float16 where the sum would fit.
    source: "paddle2onnx/mapper/tensor/dot.cc: DotMapper::Opset7"
    ops:
      - {specs: [dot], when: case.precision == 'fp16' and case.data == 'large'}

  - id: float16-tool-input-as-output
    kind: not_implemented
    reason: Paddle's save removes a final scale by 1, so the input is the output. The float16 tool then joins its two casts wrongly, and the model is invalid.
    source: "onnxruntime/transformers/float16.py: convert_float_to_float16"
    blame: backend
    ops:
      - {specs: [scale], when: case.precision == 'fp16' and form.scale == 'literal' and scale == 1}

  - id: float16-tool-renames-loop-variable
    kind: wrong_result
    reason: paddle2onnx names a loop's variable after the input that starts it. The float16 tool takes the two for one, so each trip reads the first value.
    source: "onnxruntime/transformers/float16.py: convert_float_to_float16"
    blame: backend
    ops:
      - {specs: [while_loop, while_one_start], when: case.precision == 'fp16'}

  - id: gelu-overflows-in-float16
    kind: wrong_result
    reason: paddle2onnx halves the result last, so an input above 32752 gives an infinity in float16. ONNX Runtime hides this.
    source: "paddle2onnx/mapper/activation/activation.cc: GeluMapper::Opset9"
    ops:
      - {specs: [gelu], when: case.precision == 'fp16' and case.data == 'large'}

  - id: p-norm-overflows-in-float16
    kind: wrong_result
    reason: paddle2onnx takes the powers and their sum in the input's dtype, so in float16 the 2-norm of 300 is infinite. ONNX Runtime hides this.
    source: "paddle2onnx/mapper/tensor/p_norm.cc: PNormMapper::Opset7"
    ops:
      - {specs: [p_norm], when: "case.precision == 'fp16' and porder in [2, 3] and x.rank > 0 and 0 not in x.shape"}

  - id: squeeze-all-as-empty-axes
    kind: wrong_shape
    reason: To remove every axis of size 1, paddle2onnx gives Squeeze an empty list in place of none, and TensorRT removes nothing. ONNX Runtime hides this.
    source: "paddle2onnx/mapper/tensor/squeeze2.cc: Squeeze2Mapper::Opset13"
    options: opset >= 13
    ops:
      - {specs: [squeeze], when: axis is None and 1 in x.shape}

  - id: yolo-box-corners-rounded-in-float16
    kind: wrong_result
    reason: A corner is the difference of a centre and half a size, both in pixels. In float16 one near the image's edge keeps too few digits.
    source: "paddle2onnx/mapper/detection/yolo_box.cc: YoloBoxMapper::Opset11"
    blame: backend
    ops:
      - {specs: [yolo_box], when: case.precision == 'fp16' and not iou_aware}

  # Inherited faults that show in another way.

  - id: adaptive-pool-uniform-windows
    kind: crash
    reason: The stride is 0 where the output is larger than the input, and the float16 tool's shape inference divides by it.
    source: "paddle2onnx/mapper/nn/pool2d.cc: Pool2dMapper::AdaptivePool"
    rewrites: [adaptive-pool-by-slices]
    ops:
      - {families: [adaptive_pool], when: case.precision == 'fp16' and fixed and grows}

  - id: adaptive-pool3d-uniform-windows
    kind: crash
    reason: The stride is 0 where the output is larger than the input, and the float16 tool's shape inference divides by it.
    source: "paddle2onnx/mapper/nn/pool3d.cc: Pool3dMapper::AdaptivePool"
    same_cause_as: adaptive-pool-uniform-windows
    ops:
      - specs: [adaptive_avg_pool3d, adaptive_max_pool3d]
        when: "case.precision == 'fp16' and not any(x.dynamic) and any([n > size for n, size in zip(output_size, x.shape[2:])])"

  - id: batch-norm-layout-ignored
    kind: wrong_result
    reason: paddle2onnx normalises a channels-last input along axis 1. If that is dynamic, the engine builds and its sizes do not broadcast.
    source: "paddle2onnx/mapper/nn/batch_norm.cc: BatchNormMapper::Opset14"
    rewrites: [batch-norm-channels-first]
    ops:
      - {specs: [batch_norm, batch_norm_plain], when: "channels_last and x.dynamic[1]"}

  - id: cumsum-fed-axis-uninitialised
    kind: not_implemented
    partial: true
    reason: For a fed axis paddle2onnx writes uninitialised memory into the model, which the builder refuses.
    source: "paddle2onnx/mapper/tensor/cumsum.cc: CumsumMapper::Opset11"
    ops:
      - {specs: [cumsum], when: form.axis == 'feed' and x.rank > 0}

  - id: expand-as-target-input-not-found
    kind: not_implemented
    reason: paddle2onnx expands to the declared shape, and TensorRT refuses the -1 of a dynamic axis.
    source: "paddle2onnx/mapper/tensor/expand_as.cc: ExpandAsMapper"
    ops:
      - {specs: [expand_as], when: any(y.dynamic)}

  - id: flatten-empty-tensor-ambiguous
    kind: not_implemented
    reason: paddle2onnx reshapes with a -1 beside an axis of size 0, which the parser refuses.
    source: "paddle2onnx/mapper/tensor/flatten.cc: FlattenMapper::Opset7"
    ops:
      - {specs: [flatten], when: "0 in x.shape[:start_axis or 0] + x.shape[(stop_axis if stop_axis is not None else -1):][1:]"}

  - id: full-like-0d-gains-axis
    kind: wrong_shape
    reason: paddle2onnx gives the loop's 0-D counter the shape [1]. ONNX Runtime refuses that loop, and TensorRT runs it.
    source: "paddle2onnx/mapper/tensor/full_like.cc: FullLikeMapper::Opset8"
    ops:
      - {specs: [while_loop], when: steps.rank == 0}

  - id: instance-norm-rank-2-fails
    kind: not_implemented
    reason: paddle2onnx writes an InstanceNormalization of rank 2, which the parser refuses.
    source: "paddle2onnx/mapper/nn/instance_norm.cc: InstanceNormMapper::Opset7"
    ops:
      - {specs: [instance_norm], when: x.rank == 2}

  - id: layer-norm-weights-left-flat
    kind: not_implemented
    options: opset >= 17
    reason: paddle2onnx leaves weight and bias flat over several axes, which the builder refuses.
    source: "paddle2onnx/mapper/nn/layer_norm.cc: LayerNormMapper::Opset17"
    rewrites: [layer-norm-over-one-axis]
    ops:
      - {specs: [layer_norm], when: "(weight is not None or bias is not None) and prod(normalized_shape[:-1]) > 1"}

  - id: meshgrid-size-0-copied
    kind: wrong_result
    reason: paddle2onnx reshapes to a size of 0, which copies an axis that the input lacks. The engine builds all the same.
    source: "paddle2onnx/mapper/tensor/meshgrid.cc: MeshgridMapper::Opset8"
    ops:
      - {specs: [meshgrid], when: empty}

  - id: pixel-shuffle-layout-ignored
    kind: not_implemented
    reason: paddle2onnx ignores the layout, and TensorRT refuses the sizes.
    source: "paddle2onnx/mapper/tensor/pixel_shuffle.cc: PixelShuffleMapper::Opset11"
    rewrites: [pixel-shuffle-channels-first]
    ops:
      - {specs: [pixel_shuffle], when: data_format == 'NHWC' and upscale_factor > 1}

  - id: prelu-element-slopes-not-reshaped
    kind: not_implemented
    reason: paddle2onnx does not reshape slopes of the right number and another shape, and TensorRT refuses them.
    source: "paddle2onnx/mapper/activation/activation.cc: PReluMapper::Opset7"
    ops:
      - {specs: [prelu_element], when: "weight.shape[1:] != x.shape[1:]"}

  - id: prelu-layout-ignored
    kind: not_implemented
    reason: paddle2onnx lays the slopes of a channels-last input along axis 1, and TensorRT refuses them where they do not fit.
    source: "paddle2onnx/mapper/activation/activation.cc: PReluMapper::Opset7"
    rewrites: [channels-last-prelu-as-where]
    ops:
      - {specs: [prelu], when: "channels_last and x.shape[1] != x.shape[-1]"}

  - id: repeat-interleave-dynamic-tiles
    kind: not_implemented
    reason: For a dynamic shape paddle2onnx tiles with a count for each element of the axis. TensorRT refuses that, or builds an engine whose sizes do not broadcast.
    source: "paddle2onnx/mapper/tensor/repeat_interleave.cc: RepeatInterleaveMapper::DynamicRepeatInterleave"
    ops:
      - {specs: [repeat_interleave], when: any(x.dynamic)}
      - {specs: [repeat_interleave], when: any(x.dynamic) and axis is not None, kind: wrong_result}

  - id: reshape-empty-tensor-0-copied
    kind: not_implemented
    reason: paddle2onnx has a 0 copy the old size of an empty tensor, and TensorRT refuses the shape that results.
    source: "paddle2onnx/mapper/tensor/reshape2.cc: Reshape2Mapper::Opset7"
    ops:
      - {specs: [reshape], when: "empty and shape in [[0], [0, 3], [-1, 0]]"}

  - id: scatter-surplus-updates
    kind: not_implemented
    reason: paddle2onnx passes on more updates than indices, which the builder refuses.
    source: "paddle2onnx/mapper/tensor/scatter.cc: ScatterMapper::Opset11"
    ops:
      - {specs: [scatter], when: "index.rank > 0 and updates.shape[0] > index.shape[0]"}

  - id: set-value-bounds-not-clamped
    kind: not_implemented
    reason: paddle2onnx clamps only an end past the axis, so another bound outside it gives a number of indices that the builder refuses.
    source: "paddle2onnx/mapper/tensor/set_value.cc: SetValueMapper::Opset17"
    ops:
      - {families: [slice_assignment], when: "abs(cut[0]) > size"}

  - id: set-value-keeps-leading-ones
    kind: not_implemented
    reason: paddle2onnx keeps the leading axes of 1 of values that have more axes than x, which the builder refuses.
    source: "paddle2onnx/mapper/tensor/set_value.cc: SetValueMapper::Opset17"
    ops:
      - {specs: [set_value_with_tensor], when: values.rank > x.rank}

  - id: split-fed-rest-passed-on
    kind: not_implemented
    reason: Among fed sections paddle2onnx passes a -1 on, which the parser refuses.
    source: "paddle2onnx/mapper/tensor/split.cc: SplitMapper::GetSections"
    ops:
      - {specs: [split], when: has_rest and form.num_or_sections == 'items'}

  - id: squeeze-long-axis-passed-on
    kind: not_implemented
    reason: paddle2onnx passes on a named axis longer than 1. The parser refuses a static one, and a dynamic one is invalid when the engine runs.
    source: "paddle2onnx/mapper/tensor/squeeze2.cc: Squeeze2Mapper::Opset7"
    ops:
      - {specs: [squeeze], when: longer and len(axes) > 1}
      - {specs: [squeeze], when: "longer and any([x.dynamic[k] for k in named])", kind: wrong_result}
      - {specs: [squeeze_transpose], when: "any([x.shape[k] != 1 for k in axis])"}

  - id: tile-rank-not-matched-to-repeats
    kind: not_implemented
    reason: paddle2onnx does not bring the input to the rank of the repeats, and TensorRT refuses the Tile.
    source: "paddle2onnx/mapper/tensor/tile.cc: TileMapper::Opset10"
    rewrites: [tile-at-full-rank]
    ops:
      - {specs: [tile], when: "len(repeat_times) > max(x.rank, 1)"}

  - id: uniform-fed-bounds-ignored
    kind: not_implemented
    partial: true
    reason: paddle2onnx ignores a fed bound. If what it writes in its place crosses the other bound, the builder refuses the network.
    source: "paddle2onnx/mapper/tensor/uniform.cc: UniformMapper::Opset7"
    ops:
      - {specs: [uniform_bounds], when: "'feed' in [form.min, form.max]"}

  - id: unsqueeze-axes-not-inserted-in-turn
    kind: not_implemented
    reason: paddle2onnx hands the axes unchanged to ONNX's Unsqueeze, and the parser refuses one that comes twice.
    source: "paddle2onnx/mapper/tensor/unsqueeze2.cc: Unsqueeze2Mapper::Opset13"
    rewrites: [unsqueeze-in-turn]
    ops:
      - {specs: [unsqueeze], when: "x.rank == 0 and axis in [[0, 0], [-1, -2, 1]] and form.axis == 'constant'"}

  - id: yolo-box-iou-aware-wrong-slice
    kind: not_implemented
    reason: With iou_aware paddle2onnx decodes the IoU channels in place of the others, and TensorRT refuses the sizes.
    source: "paddle2onnx/mapper/detection/yolo_box.cc: YoloBoxMapper::Opset11"
    ops:
      - {specs: [yolo_box], when: iou_aware}
