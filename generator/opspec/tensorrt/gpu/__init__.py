"""The GPU runner. It runs a built TensorRT engine on a GPU."""
