"""What the Admin does unprompted: a move when tension fills, and the springing of full hooks."""

from random import Random

from companion.engine.drawing import draw, draw_weighted, shuffled
from companion.engine.questions import Choice, Option, Pick
from companion.systems.cain.mechanics import cast, conflict
from companion.systems.cain.mechanics.commands import StartConflict
from companion.systems.cain.mechanics.events.scenes import TagResized
from companion.systems.cain.mechanics.hunts import events as e
from companion.systems.cain.mechanics.hunts.investigation import current, pay, reveal_palace
from companion.systems.cain.mechanics.hunts.material import AdminMove, admin_tables
from companion.systems.cain.mechanics.leads import PALACE
from companion.systems.cain.mechanics.scenario import OpeningConflict
from companion.systems.cain.mechanics.state import Admin, CainState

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


def upkeep(admin: Admin) -> None:
    """After every command. Nothing here breaks in on a conflict or an open threat."""
    state, hunt = admin.state, admin.state.hunt
    if state.conflict and state.move_due:
        admin.record(e.AdminMoved())
    if state.conflict or state.scene.threat:
        return
    if hunt is None:
        if state.move_due:
            _prompt(admin)
        return
    if state.tags[hunt.foe].full:
        return
    if hunt.at == PALACE:
        admin.record(e.PalaceLeft())
    if not admin.gm:
        _spring_hooks(admin)
    if state.move_due and state.active:
        _move(admin)
    if admin.state.pressure >= admin.rules.most_pressure:
        reveal_palace(admin)


def _prompt(admin: Admin) -> None:
    """A hunt of the table's own gets an idea, and the rules leave its cost to them."""
    ideas = shuffled(admin.chance("move"), admin_tables(admin).prompts)
    if admin.gm:
        admin.record(e.AdminMoved(), e.MovesSuggested(tuple(ideas[:SUGGESTIONS])))
    else:
        admin.record(e.AdminMoved(text=ideas[0]))


def _spring_hooks(admin: Admin) -> None:
    for who in admin.state.active:
        for name, marked in admin.state.characters[who].hooks.items():
            if marked >= admin.rules.hook_length:
                admin.record(e.HookCameDue(who, name, draw(admin.chance("hook"), admin_tables(admin).hooks_due)))
                if admin.rules.hook_strain:
                    pay(admin, who, "strain", admin.rules.hook_strain)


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
        admin.record(e.AdminMoved())


def _possible(state: CainState, move: AdminMove) -> bool:
    if move.effect in ("place", "person"):
        return bool(_obstructable(state, move.effect))
    return move.effect != "kit" or any(state.characters[who].kit for who in state.active)


def _aptness(state: CainState, move: AdminMove) -> float:
    """No fight is forced on the badly hurt or hard on the heels of another, and little comes twice."""
    if move.effect in ("servant", "anomaly"):
        fit = all(state.characters[who].injuries < 2 for who in state.active)
        return float(fit and not state.scene.aftermath and move.name not in current(state).told)
    return 0.05 if move.name in current(state).told else 1


def _obstructable(state: CainState, kind: str) -> list[str]:
    hunt = current(state)
    leads = (key for key in hunt.with_status("open") if key != hunt.at)
    return [key for key in leads if hunt.leads[key].kind == kind and not hunt.leads[key].obstacle]


def _make(admin: Admin, move: AdminMove) -> None:
    state, hunt, chance = admin.state, current(admin.state), admin.chance("consequence")
    texts = hunt.omens if move.effect == "omen" else move.texts
    text = draw(chance, texts, hunt.told) if texts else ""
    if move.effect in ("place", "person"):
        key = draw(chance, _obstructable(state, move.effect))
        admin.record(e.AdminMoved(move.name, text.replace("{name}", hunt.leads[key].name)))
        admin.record(e.LeadObstructed(key, move.name))
        return
    admin.record(e.AdminMoved(move.name, text))
    if move.effect == "omen":
        for who in state.active:
            pay(admin, who, "stress", move.amount)
    elif move.effect == "growth":
        admin.record(TagResized(hunt.foe, min(cast.LONGEST_TAG, state.tags[hunt.foe].length + move.amount)))
    elif move.effect in ("servant", "anomaly"):
        foe = hunt.foe if move.effect == "anomaly" else _servant(admin)
        conflict.start(admin, StartConflict((foe,)), OpeningConflict())
    else:
        able = [who for who in state.active if move.effect != "kit" or state.characters[who].kit]
        pay(admin, draw(chance, able), move.effect, move.amount, move.hook)


def _servant(admin: Admin) -> str:
    """Its own few reactions come with the generic ones."""
    state, servant = admin.state, current(admin.state).servant
    if present := next((key for key, foe in state.foes.items() if foe.name == servant.name), None):
        return present
    return cast.add_foe(admin, cast.rounded_out(servant, admin.rules, cast.spare_name(state, servant.name)))
