"""A contest: one roll against another, whose result stands unless a player brings down the pain."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import ClassVar

from companion.engine.beats import Beat
from companion.engine.display import Line, Tone
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import one_line
from companion.systems.solar.mechanics.abilities import answer_to
from companion.systems.solar.mechanics.attempts import check_affordable, pool_of
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent
from companion.systems.solar.mechanics.checks import chained
from companion.systems.solar.mechanics.rolls import Chain, roll_together
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Attempt, ContestResult, Guide, Party, SolarState
from companion.world.reach import at_hand


class Contest(SolarCommand):
    attempt: Attempt
    against: Attempt
    helpers: tuple[Attempt, ...] = ()
    """They roll first, as a chain that ends in `attempt`."""
    intention: str = ""
    opposers: tuple[Attempt, ...] = ()
    """The other side's helpers, as a chain that ends in `against`."""

    def decide(self, guide: Guide) -> None:
        """The one who started it loses a tie."""
        chains = self.chains(guide)
        ours, theirs = roll_together(guide, *chains)
        winner, loser = (ours, theirs) if ours.level > theirs.level else (theirs, ours)
        sides = (
            Party(tuple(chains[1].facing), one_line(self.intention), theirs.attempt.who),
            Party(tuple(chains[0].facing), "", ours.attempt.who),
        )
        result = ContestResult(winner.attempt.who, loser.attempt.who, winner.level, winner.level - loser.level, sides)
        guide.record(ContestDecided(result, (ours.attempt, theirs.attempt)))

    def is_gm_call(self, state: SolarState, rules: Rules) -> bool:
        """How the other side answers is not for a player to say."""
        known = state[self.attempt.who].abilities.get(self.attempt.ability)

        def is_usual(answer: Attempt) -> bool:
            usual = answer_to(state[answer.who], self.attempt.ability, known.pool, rules) if known else answer.ability
            return answer in (Attempt(answer.who), Attempt(answer.who, usual))

        return not all(map(is_usual, (*self.opposers, self.against)))

    def chains(self, guide: Guide) -> tuple[Chain, Chain]:
        state, ours = guide.state, chained(guide, (*self.helpers, self.attempt))
        side, answers = _members(ours), []
        for attempt in (*self.opposers, self.against):
            rival = state[attempt.who]
            if not (guide.private or state.is_near(rival.id)):
                at_hand(state, rival.id)
            if rival.id in side:
                raise Refusal(
                    f"{rival.name} cannot be on both sides of a contest. Name someone else, or roll a plain check."
                )
            ability = attempt.ability or answer_to(rival, ours[-1].ability, pool_of(ours[-1]), guide.rules)
            answers.append(replace(attempt, ability=ability))
        theirs = chained(guide, answers)
        check_affordable(state, guide.rules, (*ours, *theirs))
        return Chain(ours, "contest", _members(theirs)), Chain(theirs, "contest", side)


def _members(attempts: Sequence[Attempt]) -> tuple[str, ...]:
    """Each once, with whoever rolls last at the end."""
    return tuple(dict.fromkeys(each.who for each in reversed(attempts)))[::-1]


class ContestDecided(SolarEvent):
    result: ContestResult
    attempts: tuple[Attempt, ...] = ()
    """The starter's, then the other's. Empty for the contest that a scenario opens on."""

    def apply(self, state: SolarState) -> SolarState:
        state = state.with_world(state.world.met(*self.result.rivals))
        return replace(state, contest=None if state.conflict else self.result)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        winner, loser = state.name(self.result.winner), state.name(self.result.loser)
        why = "The higher level wins, by the difference. Whoever started the contest loses a tie."
        tone: Tone = "good" if state[self.result.winner].player else "bad"
        margin = f"by {self.result.margin}" if self.result.margin else "on a tie"
        wins = "wins" if self.attempts else "has won"
        yield Line(f"{winner} {wins} the contest with {loser} {margin}.", why, tone=tone)

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        if not self.attempts:
            return
        state, (ours, theirs) = turn.before, self.attempts
        yield Beat(
            "contest",
            state.actor(ours.who),
            state.actor(theirs.who),
            tuple(state.actor(who) for who in self.result.sides[0].members if who != ours.who),
            "success" if self.result.winner == ours.who else "failure",
            max(1, min(3, self.result.margin)),
            skill=ours.ability,
            arena=state.arena_for(ours.pool),
        )


class AcceptResult(SolarCommand):
    communal: ClassVar[bool] = True

    def decide(self, guide: Guide) -> None:
        if not guide.state.contest:
            raise Refusal("There is no contest waiting to be accepted.")
        guide.record(ResultAccepted())


class ResultAccepted(SolarEvent):
    def apply(self, state: SolarState) -> SolarState:
        settled = state.scene.settled or bool(state.scene.stakes)
        return replace(state, contest=None, scene=replace(state.scene, stakes="", endings={}, settled=settled))

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        if state.contest:
            yield Line(f"The result stands: {state.name(state.contest.winner)} wins.")

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        state = turn.before
        if state.contest:
            winner = state[state.contest.winner]
            if written := state.scene.endings.get("won" if winner.player else "lost", ()):
                yield Beat("text", text=" ".join(written))
            else:
                stated = next((it.intention for it in state.contest.sides if winner.id in it.members), "")
                if prize := stated or state.scene.stakes * winner.player:
                    yield Beat(
                        "ending",
                        others=(state.actor(winner.id),),
                        outcome="won" if winner.player else "lost",
                        text=prize,
                    )
