"""What the Admin does unprompted: a move when tension fills, and the springing of full hooks."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import ClassVar

from companion.engine.display import Line
from companion.engine.drawing import draw, draw_weighted, shuffled
from companion.engine.questions import Choice, Option, Pick
from companion.engine.values import Audience
from companion.systems.cain.mechanics.base import CainEvent, with_character
from companion.systems.cain.mechanics.conflict import StartConflict, start_conflict
from companion.systems.cain.mechanics.foes import add_foe, rounded_out
from companion.systems.cain.mechanics.hunts.base import Written, current, untold, with_told
from companion.systems.cain.mechanics.hunts.costs import pay
from companion.systems.cain.mechanics.hunts.downtime import mourn
from companion.systems.cain.mechanics.hunts.material import AdminMove, admin_tables
from companion.systems.cain.mechanics.hunts.office import office
from companion.systems.cain.mechanics.hunts.sequels import LeadObstructed, show_marks
from companion.systems.cain.mechanics.hunts.travel import PalaceLeft, reveal_palace
from companion.systems.cain.mechanics.leads import PALACE
from companion.systems.cain.mechanics.names import spare_name
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.state import Admin, CainState, OpeningConflict
from companion.systems.cain.mechanics.tags import LONGEST_TAG, TagResized

SUGGESTIONS = 3


_EFFECTS = {
    "omen": "everyone takes {amount} nonlethal stress",
    "servant": "a fight with its servant",
    "anomaly": "a fight with the anomaly, outside its palace",
    "place": "an open place becomes hard to search",
    "person": "an open witness becomes hard to talk to",
    "growth": "the Execution tag grows by {amount}",
    "strain": "someone takes {amount} strain",
    "kit": "someone loses {amount} kit",
    "hook": "someone gains the hook {hook}",
}


class AdminMoved(Written):
    """What it costs follows. With no name, the move was the GM's own or a fight that had begun anyway."""

    name: str = ""
    text: str = ""

    def apply(self, state: CainState) -> CainState:
        return replace(with_told(state, self.name, self.text), move_due=False)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        if self.name or self.text:
            yield Line(
                f"The Admin's move{f': {self.name}' * bool(self.name)}.",
                "When tension fills, the Admin makes a move.",
                tone="bad",
            )


class MovesSuggested(CainEvent):
    audience: ClassVar[Audience] = "gm"
    moves: tuple[str, ...]

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line("Make a move. Some ideas:", audience="gm")
        yield from (Line(f"- {move}", audience="gm") for move in self.moves)


class HookCameDue(Written):
    who: str
    name: str
    text: str

    def apply(self, state: CainState) -> CainState:
        hooks = {name: marked for name, marked in state.characters[self.who].hooks.items() if name != self.name}
        return with_told(with_character(state, self.who, hooks=hooks), self.text)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line(f"{state.name(self.who)}'s hook {self.name} comes due.", "A full hook can be sprung.", tone="bad")


def upkeep(admin: Admin) -> None:
    """After every command. Only a hook breaks in on a conflict, and nothing on an open threat."""
    if not admin.gm and not admin.state.scene.threat and (admin.state.hunt or admin.state.records):
        _spring_hooks(admin)
        show_marks(admin)
        mourn(admin)
    state, hunt = admin.state, admin.state.hunt
    if state.conflict and state.move_due:
        admin.record(AdminMoved())
    if state.conflict or state.scene.threat:
        return
    if hunt is None:
        if state.move_due:
            _prompt(admin)
        return
    if state.tags[hunt.foe].full:
        return
    if hunt.at == PALACE:
        admin.record(PalaceLeft())
    if state.move_due and state.active:
        _move(admin)
    if admin.state.pressure >= admin.rules.most_pressure:
        reveal_palace(admin)


def _prompt(admin: Admin) -> None:
    """A hunt of the table's own gets an idea, and the rules leave its cost to them."""
    ideas = shuffled(admin.chance("move"), admin_tables(admin).prompts)
    if admin.gm:
        admin.record(AdminMoved(), MovesSuggested(tuple(ideas[:SUGGESTIONS])))
    else:
        admin.record(AdminMoved(text=ideas[0]))


def _spring_hooks(admin: Admin) -> None:
    """A hook that the tables know has a cost of its own. In a conflict no time can pass, so that is paid in strain."""
    for who in admin.state.active if admin.state.hunt else ():
        for name, marked in admin.state.characters[who].hooks.items():
            if marked >= admin.rules.hook_length:
                due = office(admin).hooks.get(name)
                due = None if due and due.cost == "time" and admin.state.conflict else due
                admin.record(
                    HookCameDue(who, name, untold(admin, "hook", due.texts if due else admin_tables(admin).hooks_due))
                )
                if due or admin.rules.hook_strain:
                    pay(admin, who, due.cost if due else "strain", due.amount if due else admin.rules.hook_strain)


def _move(admin: Admin) -> None:
    state = admin.state
    moves = {move.name: move for move in admin_tables(admin).moves if _possible(state, move)}

    def policy(chance: Random) -> Pick:
        weights = [move.weight * _aptness(state, move) for move in moves.values()]
        return Pick(draw_weighted(chance, list(moves), weights) if moves else "none")

    options = [Option(name, _EFFECTS[m.effect].format(amount=m.amount, hook=m.hook)) for name, m in moves.items()]
    text = "Tension has filled. What is your move?"
    choice = Choice(
        "move", text, (*options, Option("none", "one of your own")), "none", side="opposition", audience="gm"
    )
    if move := moves.get(admin.choose(choice, policy).option):
        _make(admin, move)
    else:
        admin.record(AdminMoved())


def _possible(state: CainState, move: AdminMove) -> bool:
    if move.effect in ("place", "person"):
        return bool(_obstructable(state, move.effect))
    return move.effect != "kit" or any(state.characters[who].kit for who in state.active)


def _aptness(state: CainState, move: AdminMove) -> float:
    """No fight is forced on the badly hurt or hard on the heels of another, and little comes twice."""
    if move.effect in ("servant", "anomaly"):
        fit = all(state.characters[who].injuries < 2 for who in state.active)
        return float(fit and not state.scene.aftermath and move.name not in current(state).told)
    hooked = move.effect == "hook" and any(state.characters[who].hooks for who in state.active)
    return 6 if hooked else 0.05 if move.name in current(state).told else 1


def _obstructable(state: CainState, kind: str) -> list[str]:
    hunt = current(state)
    leads = (key for key in hunt.with_status("open") if key != hunt.at)
    return [key for key in leads if hunt.leads[key].kind == kind and not hunt.leads[key].obstacle]


def _make(admin: Admin, move: AdminMove) -> None:
    state, hunt, chance = admin.state, current(admin.state), admin.chance("consequence")
    texts = hunt.omens if move.effect == "omen" else move.texts
    text = untold(admin, "move text", texts) if texts else ""
    if move.effect in ("place", "person"):
        key = draw(chance, _obstructable(state, move.effect))
        admin.record(AdminMoved(move.name, text.replace("{name}", hunt.leads[key].name)))
        admin.record(LeadObstructed(key, move.name))
        return
    admin.record(AdminMoved(move.name, text))
    if move.effect == "omen":
        for who in state.active:
            pay(admin, who, "stress", move.amount)
    elif move.effect == "growth":
        admin.record(TagResized(hunt.foe, min(LONGEST_TAG, state.tags[hunt.foe].length + move.amount)))
    elif move.effect in ("servant", "anomaly"):
        foe = hunt.foe if move.effect == "anomaly" else _servant(admin)
        start_conflict(admin, StartConflict((foe,)), OpeningConflict())
    else:
        able = [who for who in state.active if move.effect != "kit" or state.characters[who].kit]
        who = draw(chance, able)
        hooks = state.characters[who].hooks
        pay(admin, who, move.effect, move.amount, max(hooks, key=hooks.__getitem__, default=move.hook))


def _servant(admin: Admin) -> str:
    """Its own few reactions come with the generic ones."""
    state, servant = admin.state, current(admin.state).servant
    if present := next((key for key, foe in state.foes.items() if foe.name == servant.name), None):
        return present
    return add_foe(admin, rounded_out(servant, admin.rules, spare_name(state, servant.name)))
