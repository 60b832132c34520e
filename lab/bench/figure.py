"""One measured figure, beside its baseline from the same run."""

from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    measured: str
    baseline: str
    target: str
    is_met: bool

    def __str__(self):
        baseline = f"; baseline {self.baseline}" if self.baseline else ""
        verdict = "met   " if self.is_met else "MISSED"
        return f"{verdict} {self.what}\n       {self.measured}{baseline}; target {self.target}"


def cost_ratio(what, seconds, baseline_seconds, baseline_name, most):
    ratio = seconds / baseline_seconds
    measured = f"{seconds * 1000:.2f} ms, {ratio:.2f}×"
    baseline = f"{baseline_seconds * 1000:.2f} ms for {baseline_name}"
    return Figure(what, measured, baseline, f"at most {most}×", ratio <= most)
