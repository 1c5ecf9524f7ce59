"""What a benchmark reports."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Figure:
    name: str
    value: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None

    def __str__(self):
        shown = f"{self.name}: {self.value:.{0 if self.value >= 100 else 2}f} {self.unit}"
        if self.at_most is not None:
            return f"{shown} (target at most {self.at_most:g}: {'met' if self.value <= self.at_most else 'MISSED'})"
        if self.at_least is not None:
            return f"{shown} (target at least {self.at_least:g}: {'met' if self.value >= self.at_least else 'MISSED'})"
        return shown


def percentile(values, share):
    ordered = sorted(values)
    return ordered[min(len(ordered) - 1, int(share * len(ordered)))]
