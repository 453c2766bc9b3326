"""The names that Paddle's TensorRT pipeline writes into a program."""

# This attribute says whether the marker admits an op.
MARK = "__l_trt__"
ENGINE_OP = "pd_op.tensorrt_engine"
