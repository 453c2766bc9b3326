"""From a spec to its cases."""

from opspec.plan.planner import plan

__all__ = ["plan"]
