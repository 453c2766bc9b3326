# Why a mutant of the second sample of January 2025's source cannot make a result wrong. The reasons are model-labelled.
"common.bilinear_interp_converter: network.add_slice(size_tensor, start=[0], shape=[1], stride=[1]).get_output(0) -> network.add_slice(size_tensor, start=[0], shape=[1], stride=[1]).get_output(1)":
  The sizes always come as a list.
"common.bilinear_interp_converter: out_h > 0 and out_w > 0 and (not (scale_w > 0 and scale_h > 0)) -> True":
  Without a size or a factor, TensorRT refuses the negative factor either way.
"common.bilinear_interp_converter: scale_w > 0 -> scale_w < 0 (2)":
  Here both factors are -1, so the condition is the same.
"common.bilinear_interp_converter: trt.ResizeMode.LINEAR -> trt.ResizeMode.NEAREST":
  With TensorRT 8.6, the same layers are made.
"common.bilinear_interp_converter: trt_version_float >= 8.6 -> False":
  With TensorRT 8.6, the same layers are made.
"common.nearest_interp_converter: get_trt_version_list()[1] -> get_trt_version_list()[2]":
  Both branches leave the layer's default.
"common.nearest_interp_converter: trt.ResizeCoordinateTransformation.ASYMMETRIC -> trt.ResizeCoordinateTransformation.HALF_PIXEL (2)":
  With TensorRT 8.6, the same layers are made.
"converter_utils.add_reduce_layer: network.has_implicit_batch_dimension -> False":
  The network never has an implicit batch.
"converter_utils.convert_conv2d: [0, 0] -> [1, 0]":
  The op always has the attribute, so the default is never used.
"converter_utils.convert_conv2d: [0, 0] -> [1, 0] (3)":
  It is a placeholder, which is replaced before it is used.
"converter_utils.convert_conv2d: [1, 1] -> [1, 2]":
  The op always has the attribute, so the default is never used.
"converter_utils.convert_conv2d: len(inputs) == 2 -> True":
  No other choice is left at this point.
"converter_utils.convert_conv2d: paddle_op.name() == 'pd_op.conv2d_transpose' or paddle_op.name() == 'pd_op.depthwise_conv2d_transpose' -> True (2)":
  No other choice is left at this point.
"converter_utils.get_positive_dim: dim % dim_size -> dim // dim_size":
  Nothing calls the function.
"converter_utils.trt_expand: [0] -> [1] (3)":
  It is a placeholder, which is replaced before it is used.
"converter_utils.trt_shape: version_list[0] -> version_list[1]":
  With TensorRT 8.6, the same layers are made.
"creation.full_with_tensor_converter: isinstance(shape_tensor, (list, tuple)) -> True":
  No other choice is left at this point.
"creation.full_with_tensor_converter: num_operands >= 2 -> True":
  The op always has two operands.
"creation.full_with_tensor_converter: shape_tensor is not None and len(shape_tensor_list) == 1 -> False":
  The next branch sets the same value.
"manipulation.split_with_num_converter: axis_op.name() == 'pd_op.full' -> False":
  The axis then comes from its own constant layer, with the same value.
"math.max_converter: network.has_implicit_batch_dimension -> False":
  The network never has an implicit batch.
"math.remainder_converter: inputs[1] -> inputs[2] (3)":
  The driver has already made a tensor of the weight.
"math.scale_converter: False -> True":
  It repairs the known fault of an identity scale, which a run lists as fixed.
"math.scale_converter: paddle_op.attrs().get('bias_after_scale', True) -> paddle_op.attrs().get('bias_after_scale', False)":
  The op always has the attribute, so the default is never used.
"pooling.pool2d_converter: 2 * i -> 2 + i":
  Nothing reads the value.
"pooling.pool2d_converter: [1, 1] -> [2, 1] (2)":
  The op always has the attribute, so the default is never used.
"pooling.pool2d_converter: auto_pad == 'EXPLICIT_ROUND_UP' -> False":
  The variable never has that value.
"pooling.pool2d_converter: exclusive -> True":
  No average reaches this branch.
"pooling.pool2d_converter: input_dims - 1 -> input_dims - 2 (6)":
  It differs only for a kernel that is larger than the input, which the marker keeps out.
"pooling.pool2d_converter: padding_algorithm == 'VALID' -> True (2)":
  Nothing reads the value.
"pooling.pool2d_converter: unsqueeze_layer is None -> True":
  Paddle has no pool2d of rank 3.
"search.argsort_converter: in_type != trt.DataType.FLOAT -> True":
  It adds a cast of floats to floats.
"search.argsort_converter: network.add_topk(input_tensor, topk_op, 1, 1 << axis) -> network.add_topk(input_tensor, topk_op, 2, 1 << axis)":
  It is a placeholder, which is replaced before it is used.
"search.topk_converter: paddle_op.attrs().get('largest', True) -> paddle_op.attrs().get('largest', False)":
  The op always has the attribute, so the default is never used.
"vision.grid_sample_converter: padding_mode == 'reflection' -> True":
  No other choice is left at this point.
