"""What each party wants from a conflict, and when that may change."""

from collections.abc import Iterator
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.questions import Text
from companion.engine.state import Unfolding
from companion.engine.text import listed, one_line
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent, with_party
from companion.systems.solar.mechanics.parties import check_target, party_in
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import Character
from companion.systems.solar.mechanics.state import Guide, Party, SolarState

INTENTION_CHARACTERS = 200


class ChangeIntention(SolarCommand):
    who: str
    intention: str = ""
    target: str | None = None

    def decide(self, guide: Guide) -> None:
        state, party = guide.state, party_in(guide.state, self.who)
        target = party.target if self.target is None else self.target
        if self.target is not None:
            check_target(state, party, target)
        check_free_to_change(state, party, self.who)
        intention = self.intention
        if not intention and self.target is None:
            text = f"What does {state.name(self.who)} intend now?"
            intention = guide.ask(Text("intention", text, party.intention, who=state.name(self.who)))
        guide.record(IntentionChanged(self.who, _worded(intention or _beat(state, target)), target))


class IntentionChanged(SolarEvent):
    who: str
    intention: str
    target: str

    def apply(self, state: SolarState) -> SolarState:
        if state[self.who].player:  # the scenario's endings were written for what they wanted before
            state = replace(state, scene=replace(state.scene, endings={}))
        return with_party(state, self.who, intention=self.intention, target=self.target)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        why = "An intention can change after a defensive action, a perpendicular tie, or once its target is out."
        yield Line(f"{state.name(self.who)} now intends to {self.intention}.", why)

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        state = turn.before
        cues = state[self.who].cues.escalates
        if self.intention != state.pain.party_of(self.who).intention:
            yield Beat("intention", state.actor(self.who), state.actor(self.target), text=self.intention, cues=cues)


def with_intention(guide: Guide, party: Party) -> Party:
    """Ask what a party wants, unless that has been said or the scenario has it."""
    state, first = guide.state, guide.state[party.members[-1]]
    written = state.scene.stakes if first.player and not state[party.target].player else ""
    intention = party.intention or written or next(iter(intentions_of(state, first, party.target)), "")
    if not intention:
        wants = "does" if len(party.members) == 1 and not first.plural else "do"
        text = f"What {wants} {listed(state.names(party.members))} intend to get from this?"
        intention = guide.ask(Text("intention", text, _beat(state, party.target), who=first.name, side=first.side))
    return replace(party, intention=_worded(intention))


def intentions_of(state: SolarState, character: Character, target: str) -> list[str]:
    name = state.name(target)
    return [_worded(each.replace("{target}", name).replace("{target's}", f"{name}'s")) for each in character.intentions]


def intention_line(state: SolarState, party: Party) -> Line:
    intend = "intends" if len(party.members) == 1 else "intend"
    return Line(f"{listed(state.names(party.members))} {intend} to {party.intention}.")


def check_free_to_change(state: SolarState, party: Party, who: str) -> None:
    if not party.may_change and state.pain.opponent(party):
        name = state.name(who)
        raise Refusal(
            "An intention, and with it the target, can change only after a defensive action or a tie between "
            f"perpendicular ones. Say `{name} defends`, and change it next round."
        )


def turn_on(guide: Guide, party: Party, target: str) -> None:
    """A new target is a change of intention."""
    state, leader = guide.state, guide.state.pain.leader(party)
    intention = next(iter(intentions_of(state, state[leader], target)), _beat(state, target))
    guide.record(IntentionChanged(leader, intention, target))


def _beat(state: SolarState, target: str) -> str:
    return f"get the better of {f'the {group}' if (group := state[target].group) else state.name(target)}"


def _worded(intention: str) -> str:
    """To follow "to"."""
    words = one_line(intention).rstrip(".")
    words = words[3:] if words.casefold().startswith("to ") else words
    if not 0 < len(words) <= INTENTION_CHARACTERS:
        raise Refusal(f"Put the intention in 1 to {INTENTION_CHARACTERS} characters.")
    return words
