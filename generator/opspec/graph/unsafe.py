"""A model may come from anywhere, so one whose ops reach beyond their tensors is never run."""

import re
from collections.abc import Iterable
from pathlib import Path

from opspec.core.errors import OpspecError

# These are the names in both formats, without a dialect or the mark of an op that works in place.
_USES = {
    "files": r"(save|load)(_combine)?|recv_save|checkpoint_notify|read|read_file|create_\w+_reader",
    "the network": (
        r"c_(?!embedding|identity)\w+|gen_\w+_id|nccl\w+|comm_init_all|all_?(gather|reduce|to_?all)|broadcast"
        r"|reduce|reduce_scatter|mp_allreduce_sum|dist_concat|global_(gather|scatter)|partial_allgather"
        r"|(p_|partial_)?(send|recv)(_v2|_array)?|send_and_recv|(\w+_)?barrier|\w*listen_and_serv|prefetch"
        r"|(push|pull)_(dense|\w*sparse\w*)|distributed_\w+"
    ),
    "other code": r"py_func|run_program|\w+_engine|ap_(facade|variadic)|cinn_\w+|jit_kernel",
}
_DIALECTS_OF_CODE = ("py_op.", "custom_engine.")


class UnsafeModel(OpspecError):
    pass


def refuse_unsafe(op_names: Iterable[str], path: Path) -> None:
    for name in dict.fromkeys(op_names):
        plain = name.rpartition(".")[2].removesuffix("_")
        used = next((what for what, names in _USES.items() if re.fullmatch(names, plain)), None)
        if used or name.startswith(_DIALECTS_OF_CODE):
            raise UnsafeModel(
                f"{path}: its op {name} uses {used or 'other code'}, so opspec will not run this model. "
                "Save the model without that op"
            )
