"""`opspec check --paddle`: a rewrite must give Paddle's result on every case that meets its condition."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from opspec.core.errors import Problem
from opspec.core.outcome import Failure, Outcome, Stage
from opspec.core.registry.choice import choose
from opspec.core.rewrite import Rewrite, Rewriting
from opspec.core.terms import Precision
from opspec.core.wording import counted
from opspec.judge.attempt import Prepared, SpecOnTarget
from opspec.spec import rewrites
from opspec.spec.model import Spec
from opspec.workers.runner import Runner, for_each


@dataclass
class RewriteCheck:
    runner: Runner
    # By the place of each rewrite that is for one of the specs, the number of cases that it has changed.
    changed: Counter[str] = field(default_factory=Counter)
    _own: dict[str, Rewrite] = field(default_factory=dict)

    def faults(self, spec: Spec, cases: Sequence[Prepared]) -> Iterator[Problem]:
        """Paddle computes an fp16 case in float32, so it is held to the tolerance of that."""
        self._own |= {rewrite.source: rewrite for rewrite in rewrites.own(spec.path.parent)}
        named = {rewrite.id for rewrite in rewrites.named_by(spec.operator.rules, spec.path.parent)}
        exact = [(replace(p, case=replace(p.case, precision=Precision.FP32)), result) for p, result in cases]
        for rewrite in rewrites.for_folder(spec.path.parent).values():
            is_for_it = rewrite.id in named or any(map(rewrite.is_for, spec.operator.pir_ops))
            if is_for_it and (wrong := list(self._wrong(spec, rewrite, exact))):
                what = f"{rewrite.id} ({rewrite.source}) is wrong in {counted(len(wrong), 'case')}"
                yield Problem(spec.places["call"], f"the rewrite {what}, such as {wrong[0]}")

    def unproven(self) -> Iterator[str]:
        """Yield a warning for each of the user's own rewrites that nothing has tested."""
        for source, rewrite in self._own.items():
            if not self.changed[source] and not rewrite.edit:
                yield f"no case of these specs meets the condition of {rewrite.id} ({source})"

    def _wrong(self, spec: Spec, rewrite: Rewrite, cases: Sequence[Prepared]) -> Iterator[str]:
        paddle, rewriting = self.runner.paddle, Rewriting(elsewhere=[rewrite])
        offered = [(replace(program, rewriting=rewriting), result) for program, result in cases]
        changed = []
        for case, found in zip(offered, for_each(paddle.rewrites, [p for p, _ in offered]), strict=True):
            errors = [found.message] if isinstance(found, Failure) else [c.error for c in found if c.error]
            if errors:
                yield f"{case[0].case}\n{errors[0]}"
            elif found:
                changed.append(case)
        self.changed[rewrite.source] += len(changed)
        # An edit changes only the file, which Paddle may then refuse. `pytest --repair` tests it.
        changed = [] if rewrite.edit else changed
        subject = SpecOnTarget(self.runner, spec.operator, replace(choose([])[0], label="the rewrite"))
        for case, outputs in zip(
            changed, for_each(paddle.run_rewritten, [p for p, _ in changed]), strict=True
        ):
            outcome: Outcome = (
                outputs if isinstance(outputs, Failure) else subject.compared(*case, outputs)
            ).outcome
            if outcome.stage is not Stage.AGREED:
                yield f"{case[0].case}\n{outcome.message}"
