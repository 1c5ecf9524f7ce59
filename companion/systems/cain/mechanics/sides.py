"""More than two sides: a third party with a goal of its own, allies, and a contest among executioners."""

from collections.abc import Iterator

from companion.engine.display import Line
from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.systems.cain.mechanics.base import AdminCommand, CainEvent, with_conflict
from companion.systems.cain.mechanics.checks import present, under_way
from companion.systems.cain.mechanics.conflict import ConflictStarted
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState, Conflict
from companion.systems.cain.mechanics.tags import add_tag


class AddSide(AdminCommand):
    """It wins, and everyone else loses, if its goal fills first."""

    name: str
    goal: str
    length: int

    def decide(self, admin: Admin) -> None:
        under_way(admin)
        admin.record(
            SideAdded(clean_name(self.name), add_tag(admin, self.goal, self.length, "their goal", afresh=True))
        )


class SideAdded(CainEvent):
    name: str
    tag: str

    def apply(self, state: CainState) -> CainState:
        return with_conflict(state, owners={**state.conflict.owners, self.tag: self.name}) if state.conflict else state

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"A side of its own: {self.name}, which wins if {state.name(self.tag)} fills.", tone="bad")


class AddAlly(AdminCommand):
    """Anybody at all, or a foe who changes sides."""

    name: str

    def decide(self, admin: Admin) -> None:
        conflict, entity = under_way(admin), admin.state.world.meant(self.name)
        name = entity.name if entity and entity.speaks else clean_name(self.name)
        if name in conflict.allies or (entity and entity.kind == "character"):
            raise Refusal(f"{name} is on that side already.")
        admin.record(AllyJoined(name, entity.id if entity and entity.id in conflict.foes else None))


class AllyJoined(CainEvent):
    name: str
    foe: str | None = None

    def apply(self, state: CainState) -> CainState:
        assert state.conflict
        foes = tuple(each for each in state.conflict.foes if each != self.foe)
        return with_conflict(state, allies=(*state.conflict.allies, self.name), foes=foes)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        why = "By our ruling an ally has no turn, and gives an advantage to a roll that is said to be helped by them."
        yield Line(f"With the executioners: {self.name}. `helped by {self.name}` gives an advantage.", why, tone="good")


class StartRivalry(AdminCommand):
    """A friendly contest. Each has a tag, and the first to fill theirs wins."""

    who: tuple[str, ...]
    length: int = 3

    def decide(self, admin: Admin) -> None:
        state, entrants = admin.state, tuple(dict.fromkeys(self.who))
        state.check_at_ease("begin a contest")
        if len(entrants) < 2:
            raise Refusal("A contest needs two, as in `start a contest between Mara and Oren`.")
        owners = {}
        for who in entrants:
            present(admin, who)
            owners[add_tag(admin, f"Lead of {state.name(who)}"[:80], self.length, "goal", afresh=True)] = state.name(
                who
            )
        conflict = Conflict(
            "contest",
            (),
            tuple(owners),
            stakes="come first",
            their_stakes="stop them",
            owners=owners,
            entrants=entrants,
        )
        admin.record(ConflictStarted(conflict))


def own_goal(state: CainState, who: str) -> str | None:
    """In a contest among executioners, the tag that they work at."""
    conflict = state.conflict
    owners = conflict.owners.items() if conflict and who in conflict.entrants else ()
    return next((key for key, name in owners if name == state.name(who)), None)
