version: 1
rewrites:
  tanh-by-sigmoid:
    does: It scales and shifts a sigmoid.
    ops: [pd_op.tanh]
    made_by: {x: [pd_op.scale]}
    when: [x.dtype == 'float32', x_bias == 0]
    let: {twice: 2 * x_scale}
    chain: return paddle.nn.functional.sigmoid(x_x * twice) * 2 - 1
  slope-as-float:
    does: It writes the slope as a float.
    ops: [pd_op.leaky_relu]
    json: {floats: [negative_slope]}
  older-flatten:
    does: It adds what an older reader needs.
    ops: [pd_op.flatten]
    when: x.rank > 0
    pdmodel: {attrs: {axis: start_axis}, outputs: [XShape], type: flatten2}
  fold-sizes:
    does: It stores the result.
    fold: {reading_shapes: [pd_op.shape64]}
