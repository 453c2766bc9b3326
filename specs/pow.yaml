version: 1
op: pow
extends: [unary_numeric, new_in_paddle_trt]
call: paddle.pow
pir: pd_op.pow

let:
  # An odd number whose power just fits.
  base: "1 - 2 * int(2 ** ((30 if x.dtype == 'int32' else 62) / max(y, 1) - 1))"

inputs:
  x:
    edges: [-2.5, -1, 0, 0.5, 7, base if large else None]

attrs:
  y: [0, 1, 2, 5, 0.5, -1, 2.5]

skip:
  - {when: "'int' in x.dtype and y < 0", kind: reference, reason: Paddle never ends when it raises an integer to a negative power.}

targets:
  tensorrt:
    teller:
      - {when: "'int' in x.dtype and y <= -1", kind: not_supported, reason: Paddle gives no value for an integer to a negative power.}
  paddle-trt:
    skip:
      - when: "'int' in x.dtype"
        kind: not_implemented
        versions: {paddle-trt: "==3.3.1"}
        reason: It raises integers to a float32 power, which TensorRT refuses.
  onnx:
    skip:
      - {when: large and y > 0, kind: wrong_result, reason: "It takes integers through float32, which loses digits."}
      - {when: "'int' in x.dtype and y != int(y)", kind: wrong_result, reason: "It keeps the fraction of the exponent, which Paddle drops for integers."}
  lite:
    skip:
      - when: prod(x.shape) >= 16 and y != 1
        kind: wrong_result
        reason: Its vector code takes the log of x, and gives 2.4e38 for zero and for negative numbers.
