"""Saving a program as the files that a converter reads, and loading such files."""

import os
import shutil
import warnings
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import numpy as np
import paddle

from opspec.core.arrays import Feed
from opspec.core.machine import check_written
from opspec.core.outcome import Failure, Stage
from opspec.core.terms import WEIGHTS_SUFFIX, ProgramFormat
from opspec.graph.executor import empty, from_paddle, no_call_stacks, scope_of, using
from opspec.graph.pir import INPUTS, every_op
from opspec.graph.unsafe import refuse_unsafe


@dataclass(frozen=True)
class SavedModel:
    program: Any
    format: ProgramFormat
    input_names: list[str]
    outputs: list[Any]
    weights: Feed


def save(
    program: Any,
    format: ProgramFormat,
    input_names: Sequence[str],
    outputs: Sequence[Any],
    scope: Any,
    folder: Path,
) -> Path:
    """Save with Paddle's defaults, because those files are what a converter gets from its users."""
    by_name, executor = _inputs(program, format), paddle.static.Executor(paddle.CPUPlace())
    arguments = str(folder / "model"), [by_name[name] for name in input_names], list(outputs), executor
    with using(format), paddle.static.scope_guard(scope), no_call_stacks(), warnings.catch_warnings():
        warnings.filterwarnings("ignore", "no variable in your model")
        try:
            paddle.static.save_inference_model(*arguments, program=program)
        except ValueError:
            # By default Paddle refuses an input that no output depends on, but a target may feed every input.
            paddle.static.save_inference_model(*arguments, program=program, skip_prune_program=True)
        except TypeError as error:
            # Saving a legacy program checks its dtypes, which some ops declare wrongly.
            if format is ProgramFormat.PIR:
                raise
            raise Failure(Stage.DECLINED, f"Paddle cannot save this legacy program: {error}") from error
    check_written(*folder.glob("model.[jp]*"))
    if format is ProgramFormat.PIR:
        return folder / "model.json"
    # Paddle writes no such file for a model without weights, and readers of this format require one.
    (folder / "model.pdiparams").touch()
    return folder / "model.pdmodel"


def serialize(program: Any, path: Path, outputs: Sequence[Any] = ()) -> Path:
    """Write a PIR program just as it is, but for a fetch op for each of these outputs."""
    with paddle.static.program_guard(program), no_call_stacks():
        fetches = [paddle._pir_ops.fetch(value, f"output_{k}", k) for k, value in enumerate(outputs)]
    paddle.base.core.serialize_pir_program(program, str(path), True, False, True)
    for fetch in fetches:
        program.global_block().remove_op(fetch.get_defining_op())
    check_written(path)
    return path


def save_weights(weights: Feed, model: Path) -> None:
    """Write the file of weights that belongs to a model. It holds them in the order of their names."""
    scope, names, file = scope_of(weights), sorted(weights), model.with_suffix(WEIGHTS_SUFFIX)
    file.touch()
    if names:
        tensors = [scope.find_var(name).get_tensor() for name in names]
        paddle.base.core.save_combine_func(tensors, names, str(file), True, False, False)
        empty(scope)
        check_written(file)


def is_cut_short(weights: Feed, model: Path) -> bool:
    """Paddle loads a file whose last weight is incomplete, and fills the rest with what was in memory."""
    last = weights[max(weights)].tobytes()
    with model.with_suffix(WEIGHTS_SUFFIX).open("rb") as file:
        file.seek(max(0, file.seek(0, os.SEEK_END) - len(last)))
        return file.read() != last


def link(model: Path, folder: Path) -> Path:
    """Make a saved model appear in a folder, under the names that `save` gives."""
    linked = folder / f"model{model.suffix}"
    linked.symlink_to(model.resolve())
    weights = model.with_suffix(WEIGHTS_SUFFIX)
    if weights.exists() and weights.stat().st_size:
        linked.with_suffix(WEIGHTS_SUFFIX).symlink_to(weights.resolve())
    elif model.suffix == ".pdmodel":
        # Readers of this format require the file. Beside a .json, Paddle Inference refuses an empty one.
        save_weights({}, linked)
    return linked


def copy(model: Path, folder: Path, stem: str) -> list[Path]:
    """Return the copies of a model's files, with the program last."""
    weights = model.with_suffix(WEIGHTS_SUFFIX)
    # Beside a .json, Paddle Inference refuses an empty file of weights.
    has_weights = weights.exists() and (weights.stat().st_size or model.suffix == ".pdmodel")
    given = [weights, model] if has_weights else [model]
    return [shutil.copyfile(file, folder / f"{stem}{file.suffix}") for file in given]


def op_names(model: Path, is_legacy: bool) -> list[str]:
    """Return the name of every op in every block, as Paddle itself reads the file."""
    if is_legacy:
        desc = paddle.base.core.ProgramDesc(model.read_bytes())
        blocks = map(desc.block, range(desc.num_blocks()))
        return [block.op(position).type() for block in blocks for position in range(block.op_size())]
    program = paddle.static.Program()
    paddle.base.core.deserialize_pir_program(str(model), program)
    return [op.name() for op in every_op(program.global_block())]


def load(model: Path) -> SavedModel:
    format = ProgramFormat.LEGACY if model.suffix == ".pdmodel" else ProgramFormat.PIR
    refuse_unsafe(op_names(model, format is ProgramFormat.LEGACY), model)
    scope = paddle.static.Scope()
    with using(format), paddle.static.scope_guard(scope):
        executor = paddle.static.Executor(paddle.CPUPlace())
        program, input_names, outputs = paddle.static.load_inference_model(
            str(model.with_suffix("")), executor
        )
    if format is ProgramFormat.LEGACY:
        remove_fetches(program, format)
        values = {
            value.name: value for value in program.list_vars() if paddle.static.io.is_persistable(value)
        }
    else:
        outputs = remove_fetches(program, format)
        parameters = [op for op in program.global_block().ops if op.name() == "builtin.parameter"]
        values = {op.attrs()["parameter_name"]: op.result(0) for op in parameters}
    weights = {
        name: from_paddle(np.array(scope.find_var(name).get_tensor()), v) for name, v in values.items()
    }
    empty(scope)
    return SavedModel(program, format, input_names, outputs, weights)


def _inputs(program: Any, format: ProgramFormat) -> Mapping[str, Any]:
    block = program.global_block()
    if format is ProgramFormat.LEGACY:
        return dict(block.vars)
    return {op.attrs()["name"]: op.result(0) for op in block.ops if op.name() in INPUTS}


def remove_fetches(program: Any, format: ProgramFormat) -> list[Any]:
    """Return the values that were fetched. A legacy program loses its feed ops too."""
    block = program.global_block()
    if format is ProgramFormat.LEGACY:
        values = [block.var(op.input("X")[0]) for op in block.ops if op.type == "fetch"]
        for index in reversed(range(len(block.ops))):
            if block.ops[index].type in ("feed", "fetch"):
                block._remove_op(index, sync=False)
        return values
    fetches = [op for op in block.ops if op.name() == "pd_op.fetch"]
    values = [op.operand_source(0) for op in fetches]
    for op in fetches:
        block.remove_op(op)
    return values
