"""All that `verify` knows about particular ops. Each is listed by its PIR name and by its legacy name."""

from opspec.core.op_view import Operand
from opspec.graph.saved.nodes import Key, Model, Node

_RANKING = {
    *("argmax", "argmin", "argsort", "topk", "kthvalue", "nms", "multiclass_nms3", "matrix_nms"),
    *("max_pool2d_with_index", "generate_proposals", "arg_max", "arg_min", "top_k", "top_k_v2"),
}
_STEPS = {"floor", "ceil", "round", "trunc", "sign", "floor_divide", "remainder", "elementwise_mod"}
_SHAPES = {"shape", "shape64", "numel", "size"}
_MOVING = {
    *("cast", "assign", "reshape", "flatten", "squeeze", "unsqueeze", "transpose", "slice", "concat", "tile"),
    *("expand", "reshape2", "flatten_contiguous_range", "squeeze2", "unsqueeze2", "transpose2", "expand_v2"),
}
_LOOKUPS = {"embedding", "gather", "index_select", "take_along_axis", "lookup_table", "lookup_table_v2"}


def ranks(node: Node) -> bool:
    """Say whether the op picks among its inputs by their order, so that a tie has several right answers."""
    return _plain(node) in _RANKING


def chooses(model: Model, node: Node) -> bool:
    """Say whether the smallest change to a float can make the op's result jump."""
    floats = ["float" in model.tensors[key].dtype for key in model.tensors_read(node.position)]
    exact = ["float" not in model.tensors[key].dtype for key in model.results([node.position])]
    if node.blocks:
        # Floats that come out of a block are compared as any others are.
        return all(exact) and any(chooses(model, model.nodes[op]) for op in node.inner)
    jumps = ranks(node) or _plain(node) in _STEPS or rounds_to_steps(node) or any(exact)
    return any(floats) and jumps and not reads_only_shapes(node)


def casts(node: Node) -> bool:
    return _plain(node) == "cast"


def leaves_unset(node: Node) -> bool:
    return _plain(node) in ("empty", "empty_like")


def quantises(node: Node) -> bool:
    return "quantize" in node.name


def rounds_to_steps(node: Node) -> bool:
    """Say whether it quantises. It may scale its input in several ways, which round differently."""
    return "quantize" in _plain(node).split("_")


def reads_only_shapes(node: Node) -> bool:
    return _plain(node) in _SHAPES


def only_moves(node: Node) -> bool:
    return _plain(node) in _MOVING


def is_sigmoid(model: Model, key: Key) -> bool:
    """Say whether sigmoids gave all of this value. Paddle's save may put a scale by 1 before an output."""
    waiting = {key}
    while waiting:
        if (maker := model.maker(waiting.pop())) is None:
            return False
        node, read = model.nodes[maker], model.tensors_read(maker)
        if only_moves(node):
            waiting |= {read[0], *(other for other in read if "float" in model.tensors[other].dtype)}
        elif _plain(node) == "scale" and _argument(node, "scale") == 1:
            waiting.add(read[0])
        elif _plain(node) != "sigmoid":
            return False
    return True


def indexed_axis(node: Node) -> int | None:
    """If the op looks up integers in a table, return the axis of the table that they count along."""
    if _plain(node) not in _LOOKUPS or node.view is None:
        return None
    return axis if isinstance(axis := _argument(node, "axis"), int) else 0


def _argument(node: Node, name: str) -> object:
    if node.view is None:
        return None
    operand = node.view.operands.get(name)
    return operand.value if isinstance(operand, Operand) else node.view.attrs.get(name)


def _plain(node: Node) -> str:
    return node.name.removeprefix("pd_op.").removesuffix("_")
