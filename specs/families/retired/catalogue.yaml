# The default `versions` for the rules of a spec that extends this: the releases that the catalogue was tried on.
version: 1

targets:
  paddle-trt: {versions: {paddle-trt: "<=3.3.1"}}
  onnx: {versions: {paddle2onnx: ">=2.1,<2.2"}}
  lite: {versions: {paddlelite: "==2.13rc0"}}
