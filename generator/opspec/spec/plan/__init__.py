"""From a spec to its cases."""

from opspec.spec.plan.planner import plan, plan_all

__all__ = ["plan", "plan_all"]
