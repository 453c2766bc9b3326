# yaml-language-server: $schema=schema.json
# Weights in place of what depends only on weights, constants and fixed shapes.
version: 1
rewrites:
  fold-anchors:
    does: It computes the boxes once and stores them, since they depend only on the sizes of the images.
    ops: [pd_op.anchor_generator, pd_op.prior_box]
    fold: &fold {reading_shapes: [pd_op.anchor_generator, pd_op.numel, pd_op.prior_box, pd_op.shape, pd_op.shape64]}

  fold-listed-constant:
    does: It stores the constant as a weight.
    ops: [pd_op.assign_value]
    when: 0 not in out.shape and out.dtype not in ['bool', 'float64']
    fold: *fold

  fold-0d-constant:
    does: It stores the constant as a weight.
    ops: [pd_op.full]
    when: shape == [] and dtype not in ['bool', 'float64']
    fold: *fold

  fold-assignment:
    does: It computes the result once, and stores it as a weight.
    ops: [pd_op.set_value, pd_op.set_value_with_tensor]
    fold: *fold

  fold-joined-weights:
    does: It joins the weights once, and stores the result.
    ops: [pd_op.concat]
    when: out.rank == 4 and out.dtype == 'float32' and 0 not in out.shape
    fold: *fold

  fold-any-op:
    does: It computes the result once, and stores it as a weight.
    fold: *fold
