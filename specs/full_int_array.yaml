version: 1
op: full_int_array
# No public function makes it alone: it is how Paddle holds a constant list.
call: paddle.assign
pir: pd_op.full_int_array

attrs:
  x: {values: [[3], [0, -1, 7]], form: constant, dtype: [int32, int64]}
