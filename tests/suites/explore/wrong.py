"""A converter that is right alone, and wrong after one other op."""

from opspec.tensorrt.converters.helpers.definition import defines


@defines("sin")
def forgets_itself_after_a_cosine(op, x):
    return x if op.operand_source(0).get_defining_op().name() == "pd_op.cos" else x.unary("SIN")
