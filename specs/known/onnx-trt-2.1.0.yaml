# yaml-language-server: $schema=schema.json
# paddle2onnx 2.1.0, then the ONNX parser and the builder of TensorRT-RTX 1.7, recorded at opset 21.
version: 1
target: onnx-trt
release: "2.1.0"
inherits: paddle2onnx-2.1.0
