# The releases on which the catalogue's rules were seen. On any other, a rule lapses and its fault shows again.
version: 1

targets:
  paddle-trt: {versions: {paddle-trt: "<=3.3.1"}}
  onnx: {versions: {paddle2onnx: ">=2.1,<2.2"}}
  lite: {versions: {paddlelite: "==2.13rc0"}}
