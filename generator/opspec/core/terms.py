"""The words that specs, suites and results files hold. Each is a type with a fixed set of values."""

from enum import Enum


class Term(str, Enum):
    """A member prints exactly as its text does, because expressions, ids and stored files hold the text."""

    __str__ = str.__str__
    __repr__ = str.__repr__
    __format__ = str.__format__  # type: ignore[assignment]


class Mode(Term):
    """Say whether the shapes of a case change from one run point to the next."""

    STATIC = "static"
    DYNAMIC = "dynamic"


class Precision(Term):
    """How exactly floats are held. Each precision has its own tolerance."""

    FP32 = "fp32"
    FP16 = "fp16"
    BF16 = "bf16"


class DataKind(Term):
    """Which values a case has at run points of their own, after its ordinary ones."""

    ORDINARY = "ordinary"
    # Exact zeros, and values that repeat.
    TIES = "ties"
    LARGE = "large"
    TINY = "tiny"
    # A large mean with a small spread.
    OFFSET = "offset"
    INFINITE = "infinite"


class Neighbours(Term):
    """What stands beside the op in a case's program."""

    NONE = "none"
    ACTIVATION_BEFORE = "activation_before"
    TRANSPOSE_BEFORE = "transpose_before"
    ACTIVATION_AFTER = "activation_after"
    # This shows a result with too many axes, even on a target that drops them from its own outputs.
    TRANSPOSE_AFTER = "transpose_after"
    # The op is there twice, on the same inputs.
    TWICE = "twice"
    # The op's in-place twin overwrites the result of the op before it.
    IN_PLACE = "in_place"
    # One fed tensor is two of the op's operands.
    SAME_OPERAND = "same_operand"
    # The op reads the result of another, which a third op reads too.
    SHARED_INPUT = "shared_input"
    # The same, where the op before it is of its own kind.
    AFTER_ITSELF = "after_itself"
    # Another op reads each of its weights too.
    SHARED_WEIGHT = "shared_weight"


class Form(Term):
    """How an argument reaches its op."""

    # A Python value.
    LITERAL = "literal"
    # The result of an op that makes a constant.
    CONSTANT = "constant"
    # A tensor that is fed, which means that it is given at run time.
    FEED = "feed"
    # A list whose first item is fed.
    ITEMS = "items"
    # A weight.
    PARAMETER = "parameter"


class Comparison(Term):
    """What must be equal in Paddle's outputs and a target's."""

    VALUES = "values"
    UNORDERED = "unordered"
    SHAPE = "shape"
    # The result moves in steps, and a value on the edge of one may fall on either side.
    STEPS = "steps"


class ProgramFormat(Term):
    """The two formats of a Paddle program."""

    # The format of Paddle 3, saved as model.json.
    PIR = "pir"
    # The earlier format, saved as model.pdmodel.
    LEGACY = "legacy"


class Status(Term):
    """The verdict on a case, in pytest's words."""

    PASSED = "passed"
    XFAILED = "xfailed"
    XPASSED = "xpassed"
    SKIPPED = "skipped"
    FAILED = "failed"


# No case has the precision bf16. That one only names the tolerance of bfloat16 outputs.
CASE_PRECISIONS = (Precision.FP32, Precision.FP16)
INPUT_FORMS = (Form.FEED, Form.PARAMETER)
ATTR_FORMS = (Form.LITERAL, Form.CONSTANT, Form.FEED, Form.ITEMS)
FED_FORMS = (Form.FEED, Form.ITEMS)


# The PIR name of a custom op starts with this, and so does a call of one.
CUSTOM_OP = "custom_op."
# A saved model has its weights in a file of the same name, with this suffix.
WEIGHTS_SUFFIX = ".pdiparams"
