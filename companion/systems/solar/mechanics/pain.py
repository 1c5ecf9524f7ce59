"""Bringing down the pain: setting a contest's result aside, to fight it out in rounds."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent
from companion.systems.solar.mechanics.intentions import intention_line, with_intention
from companion.systems.solar.mechanics.resolution import DiceBanked
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Conflict, Guide, Party, SolarState


class BringDownThePain(SolarCommand):
    who: str
    intention: str = ""

    def decide(self, guide: Guide) -> None:
        """The sides are those of the contest."""
        state, character = guide.state, guide.state.present(self.who)
        if state.conflict:
            raise Refusal("The pain is already down. Declare an action, or give.")
        if not character.player:
            raise Refusal(
                f"A character of the Story Guide never brings down the pain: {character.name} takes the result."
            )
        contest = state.contest
        if contest is None or self.who not in contest.rivals:
            rival = next((each.name for each in reversed(state.foes)), "NAME")
            raise Refusal(
                f"The pain is brought down on a contest that {character.name} has just been in. "
                f"Say `{character.name} contests {rival}` first."
            )
        parties = []
        for side in sorted(contest.sides, key=lambda side: self.who not in side.members):
            stated = self.intention if self.who in side.members else ""
            parties.append(with_intention(guide, replace(side, intention=stated or side.intention)))
        guide.record(PainBroughtDown(self.who, tuple(parties)))
        dice = contest.margin if guide.rules.opening_bonus == "margin" else contest.level
        if dice and guide.state.fighting(contest.winner):
            guide.record(DiceBanked(contest.winner, dice, "contest"))


class PainBroughtDown(SolarEvent):
    who: str
    parties: tuple[Party, ...]

    def apply(self, state: SolarState) -> SolarState:
        return replace(state, contest=None, conflict=Conflict(self.parties), outcome=None)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        why = "The contest's result is set aside. Rounds go on until one side gives, and the other has its intention."
        yield Line(f"{state.name(self.who)} brings down the pain.", why)
        yield from (intention_line(state, party) for party in self.parties)

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        state, others = turn.before, self.parties[1:]
        if not state.scene.stakes:
            foes = tuple(state.actor(who) for party in others for who in party.members)
            yield Beat("opening", others=foes, subject=state.world.place_name)
        for party in others:
            first = state[party.members[-1]]
            yield Beat(
                "intention",
                state.actor(first.id),
                state.actor(party.target),
                text=party.intention,
                standing="fresh",
                cues=first.cues.enters,
            )
