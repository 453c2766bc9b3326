"""A model of many small ops in a row: `save DEPTH PREFIX` writes it, and `run PREFIX` runs it in Paddle."""

import sys

import numpy as np
import paddle

SHAPES = (1, 16), (2, 16), (4, 16)
# Neither the values nor an error in them grow or vanish much along the chain.
_STEPS = (
    lambda x: paddle.scale(x, 1.0, 0.25),
    lambda x: paddle.nn.functional.leaky_relu(x, 0.999),
    lambda x: paddle.scale(x, 1.0, -0.25),
    lambda x: paddle.flip(x, [1]),
)


def main(command: str, *arguments: str) -> None:
    paddle.enable_static()
    executor = paddle.static.Executor(paddle.CPUPlace())
    if command == "save":
        x = value = paddle.static.data("x", [-1, 16])
        for index in range(int(arguments[0])):
            value = _STEPS[index % len(_STEPS)](value)
        paddle.static.save_inference_model(arguments[1], [x], [value], executor)
    else:
        program, _, fetches = paddle.static.load_inference_model(arguments[0], executor)
        for shape in SHAPES:
            executor.run(program, {"x": np.ones(shape, np.float32)}, fetches)


if __name__ == "__main__":
    main(*sys.argv[1:])
