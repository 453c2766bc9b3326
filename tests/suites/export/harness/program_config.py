"""A stand-in for the module in which Paddle's auto-scan tests describe a program."""

from dataclasses import dataclass


class TensorConfig:
    def __init__(self, data_gen):
        self.data = data_gen()
        self.shape = self.data.shape


@dataclass
class ProgramConfig:
    ops: list
    weights: dict
    inputs: dict
    outputs: list
    no_cast_list: list
