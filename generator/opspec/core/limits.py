"""Limits on a spec. Each is far above real use, and a spec that is past one gets an error that names it."""

SPEC_BYTES = 256 * 1024
NESTING = 32
# The values are counted after aliases are expanded.
NODES = 50_000
FAMILIES = 16
# This counts inputs, attrs, `let` names and dims together.
NAMES = 100
# This counts requirements and rules together.
CONDITIONS = 300

EXPRESSION_LENGTH = 2_000
CHAIN_LENGTH = 6_000
EXPRESSION_STEPS = 20_000
INTEGER_BITS = 256

CASES = 10_000
# This counts the choices for one argument's value, dtype or shape.
CHOICES = 256
COMBINATIONS = 300_000
# This counts all the work of planning one spec.
PLAN_STEPS = 7_000_000
# Covering each mode has these steps of its own, and so have the stress cases.
MODE_STEPS = 3_000_000
STRESS_STEPS = 1_500_000

RANK = 8
# This counts the tensors of one list input.
ITEMS = 64
TENSOR_ELEMENTS = 2**24

# This limit is on an input that `verify` draws for a model.
INPUT_ELEMENTS = 2**28
# The largest shapes of an inference.yml are run at up to this many elements in all, or at twice opt.
RUN_ELEMENTS = 2**21
BUILT_ELEMENTS = 2**48
SHIPPED_BYTES = 4 * 2**20
# These are on the program that `verify` takes. Its weights and constants count as ops.
MODEL_BYTES = 256 * 2**20
MODEL_OPS = 30_000
