"""More than two: joining with an intention of one's own, or in a group that shares one."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.state import Unfolding
from companion.engine.text import listed
from companion.systems.solar.mechanics.abilities import fitting
from companion.systems.solar.mechanics.base import SolarCommand, SolarEvent, with_conflict
from companion.systems.solar.mechanics.contests import Contest
from companion.systems.solar.mechanics.intentions import check_free_to_change, intention_line, with_intention
from companion.systems.solar.mechanics.parties import party_in
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.state import Attempt, Guide, Party, SolarState


class JoinAgainst(SolarCommand):
    who: str
    target: str
    intention: str = ""

    def decide(self, guide: Guide) -> None:
        state, name = guide.state, guide.state.present(self.who).name
        party_in(state, self.target)
        if state.pain.has(self.who):
            party_in(state, self.who)
            raise Refusal(f"{name} is already in this conflict. For a new target, say `{name} turns on NAME`.")
        party = with_intention(guide, Party((self.who,), self.intention, self.target))
        guide.record(SidesChanged((*state.pain.parties, party), (self.who,)))


class JoinSide(SolarCommand):
    who: tuple[str, ...]
    ally: str

    def decide(self, guide: Guide) -> None:
        state, party = guide.state, party_in(guide.state, self.ally)
        joining = tuple(who for who in dict.fromkeys(self.who) if who not in party.members)
        if not joining:
            raise Refusal(f"{listed(state.names(party.members))} {_are(party.members)} already one side.")
        _regroup(guide, [replace(party, members=(*party.members, *joining))], joining)


class FormSides(SolarCommand):
    side: tuple[str, ...]
    against: tuple[str, ...]

    def doers(self) -> tuple[str, ...]:
        return self.side[:1]

    def backers(self) -> tuple[str, ...]:
        return self.side

    def decide(self, guide: Guide) -> None:
        """Outside a conflict this is a contest. The first of each side leads it, and the others help."""
        state = guide.state
        side, against = tuple(dict.fromkeys(self.side)), tuple(dict.fromkeys(self.against))
        if not side or not against or set(side) & set(against):
            raise Refusal("Each side needs someone on it, and nobody can be on both.")
        for who in (*side, *against):
            state.present(who)
        if state.conflict:
            _check_newcomers(state, side, against)
            _check_newcomers(state, against, side)
            parties = [_party_of(guide, side, against), _party_of(guide, against, side)]
            joining = [who for each in parties for who in each.members if _moves(state, who, each)]
            if not joining:
                raise Refusal("Those are the sides already. Declare an action.")
            _regroup(guide, parties, joining)
            return
        ours = [Attempt(who, next(iter(fitting(state[who], "check", guide.rules)), "")) for who in side]
        theirs = [Attempt(who) for who in against]
        Contest(ours[0], theirs[0], tuple(ours[1:]), opposers=tuple(theirs[1:])).decide(guide)


class SidesChanged(SolarEvent):
    parties: tuple[Party, ...]
    joining: tuple[str, ...]
    """Those who are new to the conflict or to their party."""

    def apply(self, state: SolarState) -> SolarState:
        return with_conflict(state, parties=self.parties)

    def ruling(self, state: SolarState, rules: Rules) -> Iterator[Line]:
        yield Line(f"Joining in: {listed(state.names(self.joining))}.")
        yield from (intention_line(state, party) for party in self.parties if set(party.members) & set(self.joining))

    def beats(self, turn: Unfolding[SolarState]) -> Iterator[Beat]:
        state = turn.before
        yield from (Beat("arrival", state.actor(who)) for who in self.joining[:2] if not state.pain.has(who))


def _check_newcomers(state: SolarState, side: Sequence[str], against: Sequence[str]) -> None:
    """A whole new side would turn its opponents away from those whom they are against."""
    conflict = state.pain
    if not any(map(conflict.has, side)) and (veteran := next(filter(conflict.has, against), None)):
        party, name, rival = party_in(state, veteran), state.name(side[0]), state.name(veteran)
        if not party.may_change and conflict.opponent(party):
            busy = state.name(party.target)
            raise Refusal(
                f"{rival} is against {busy}, and cannot change target now. "
                f"Say `{name} joins {busy}'s side`, or `{name} joins the conflict against {rival}`."
            )


def _party_of(guide: Guide, members: tuple[str, ...], against: tuple[str, ...]) -> Party:
    """The party of the first who is already in the conflict, with the others added."""
    state, conflict = guide.state, guide.state.pain
    veteran = next((who for who in members if conflict.has(who)), None)
    if veteran is None:
        return with_intention(guide, Party(members, "", against[0]))
    party = party_in(state, veteran)
    if not set(against) & set(conflict.party_of(party.target).members):
        check_free_to_change(state, party, veteran)
    stay = (who for who in party.members if who not in against)
    target = party.target if party.target in against else against[0]
    return replace(party, members=tuple(dict.fromkeys((*stay, *members))), target=target)


def _moves(state: SolarState, who: str, party: Party) -> bool:
    conflict = state.pain
    return not conflict.has(who) or party.members[0] not in conflict.party_of(who).members


def _regroup(guide: Guide, changed: Sequence[Party], joining: Sequence[str]) -> None:
    state, conflict = guide.state, guide.state.pain
    for party in changed:
        for who in party.members:
            if who in joining:
                _check_free_to_join(state, who, party)
    placed = [who for party in changed for who in party.members]
    if len(set(placed)) < len(placed):
        raise Refusal("That would split a group in two. A group keeps together until the conflict ends.")
    rest = (replace(it, members=tuple(who for who in it.members if who not in placed)) for it in conflict.parties)
    parties = [*changed, *(party for party in rest if party.members)]
    if sum(bool(conflict.standing(party)) for party in parties) < 2:
        raise Refusal("That would leave nobody on the other side. Give instead.")
    order = [who for party in conflict.parties for who in party.members]
    parties.sort(key=lambda party: order.index(first) if (first := party.members[0]) in order else len(order))
    guide.record(SidesChanged(tuple(parties), tuple(joining)))


def _check_free_to_join(state: SolarState, who: str, party: Party) -> None:
    """Those who are already against the same opponent can always close ranks."""
    state.present(who)
    if state.pain.has(who):
        own = party_in(state, who)
        if party.target not in state.pain.party_of(own.target).members or party.target in own.members:
            check_free_to_change(state, own, who)


def _are(members: Sequence[str]) -> str:
    return "is" if len(members) == 1 else "are"
