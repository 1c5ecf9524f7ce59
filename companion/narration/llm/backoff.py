"""When to ask a server that has been failing, and whether a turn should wait for it."""

from collections.abc import Callable
from time import monotonic

from companion.narration.llm.faults import OF_THE_PROSE, Cause, Fault

_NOTICEABLE_SECONDS = 2.5
_QUICK_FAILURES = 3
_FIRST_REST = 2.0
_LONGEST_REST = 120.0


class Backoff:
    """A failure that cost no time is simply tried again. After a slow one, or several, the server is in doubt.

    No turn waits for a server in doubt. It is asked on the side, after ever longer rests, until it answers in time.
    """

    def __init__(self, clock: Callable[[], float] = monotonic) -> None:
        self.in_doubt = False
        self._clock = clock
        self._failures = 0
        self._rest = _FIRST_REST
        self._rests_until = 0.0

    @property
    def resting(self) -> bool:
        return self._clock() < self._rests_until

    def learn(self, fault: Fault | None, seconds: float) -> None:
        """Take in how a request ended, and how long that took."""
        if fault is None or fault.cause in OF_THE_PROSE:
            if not self.in_doubt:  # one answer on the side does not yet show a server that keeps up
                self._rest = _FIRST_REST
            self.in_doubt, self._failures = False, 0
            return
        self._failures += 1
        rest = fault.retry_after
        if fault.cause is Cause.STALLED or seconds > _NOTICEABLE_SECONDS or self._failures >= _QUICK_FAILURES:
            self.in_doubt = True
            rest = max(rest, self._rest)
            self._rest = min(self._rest * 2, _LONGEST_REST)
        self._rests_until = self._clock() + rest
