"""From a spec to its cases."""

from opspec.plan.planner import plan, plan_all

__all__ = ["plan", "plan_all"]
