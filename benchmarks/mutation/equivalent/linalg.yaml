"matmul: x.dtype.kind != 'f' -> False": TensorRT refuses integers itself, so only the message changes.
