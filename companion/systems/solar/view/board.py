"""The table at a glance, for people and for scripts."""

import re
from collections.abc import Iterator

from companion.engine.codec import Json
from companion.engine.display import Board, Line, Sheet, Track
from companion.engine.text import counted, listed
from companion.systems.solar.mechanics.actions import deed_of
from companion.systems.solar.mechanics.gear import gear_account
from companion.systems.solar.mechanics.modifiers import bonus_dice
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import LAST_BOX, POOLS, Character
from companion.systems.solar.mechanics.state import SolarState


def board(state: SolarState, rules: Rules) -> Board:
    conflict = state.conflict
    stakes = (
        [f"{listed(state.names(it.members))}: to {it.intention}." for it in conflict.parties_left] if conflict else []
    )
    gone = set(state.beaten).difference(state.contest.rivals if state.contest else ())
    shown = (
        each
        for each in state.cast
        if each.player or (conflict.has(each.id) if conflict else state.is_near(each.id) and each.id not in gone)
    )
    return Board(
        place=state.world.place_name,
        stakes=tuple(stakes or [f"At stake: to {state.scene.stakes}."] * bool(state.scene.stakes)),
        round=conflict.round if conflict else None,
        waiting=state.names(conflict.undeclared) if conflict else (),
        declaring=conflict is not None,
        sheets=tuple(_sheet(state, each, rules) for each in shown),
    )


def summary(state: SolarState) -> Json:
    conflict, outcome = state.conflict, state.outcome
    return {
        "system": "solar",
        "conflict": conflict and {"round": conflict.round, "waiting": list(state.names(conflict.undeclared))},
        "outcome": outcome and {"result": outcome.result, "winners": list(outcome.winners)},
        "characters": {
            each.name: {
                "pools": dict(each.pools),
                "harm": {str(box): each.harm[box] for box in sorted(each.harm)},
                "xp": each.xp,
                "advances": each.advances,
                "status": state.status(each.id),
            }
            for each in state.characters.values()
            if state.is_known(each.id)
        },
        "scene": state.scene_summary(),
    }


def _sheet(state: SolarState, sheet: Character, rules: Rules) -> Sheet:
    boxes = tuple(sheet.harm.get(box, "") for box in range(1, LAST_BOX + 1))
    harm = Track("harm", len(sheet.harm), LAST_BOX, "bad" if sheet.player else "good", boxes)
    pools = (Track(pool, sheet.pools[pool], sheet.full_pools[pool]) for pool in POOLS)
    notes, details = tuple(_notes(state, sheet, rules)), tuple(_details(state, sheet, rules))
    return Sheet(sheet.name, sheet.side, state.status(sheet.id), (harm, *pools), notes, details)


def _notes(state: SolarState, sheet: Character, rules: Rules) -> Iterator[Line]:
    lasting = (f"{rules.severity(box)} in {pool}" for box, pool in sheet.harm.items() if box >= rules.bloodied_from)
    yield from (Line(text, tone="bad") for text in dict.fromkeys(lasting))
    if sheet.gifts_held:
        yield Line(counted(sheet.gifts_held, "gift die", "gift dice"), tone="good")
    if state.conflict and state.fighting(sheet.id):
        if banked := state.conflict.banked.get(sheet.id):
            yield Line(bonus_dice(banked), tone="good")
        if bruises := state.conflict.bruises.get(sheet.id):
            yield Line(bonus_dice(-bruises), tone="bad")
        if action := state.conflict.action_of(sheet.id):
            yield Line(deed_of(state, action))


def _details(state: SolarState, sheet: Character, rules: Rules) -> Iterator[Line]:
    abilities = sorted(sheet.abilities.items(), key=lambda pair: -pair[1].rank)
    gifts = counted(state.gifts_left(sheet.id), "gift die", "gift dice")
    texts = [
        state.world[sheet.id].description,
        f"Abilities: {', '.join(f'{name} {each.rank} ({each.pool})' for name, each in abilities)}.",
        sheet.weapons and f"Weapons: {listed(gear_account(*pair) for pair in sheet.weapons.items())}.",
        sheet.armour and f"Armour: {listed(gear_account(*pair) for pair in sheet.armour.items())}.",
        *(f"Secret of {each.title}. {each.text}".strip() for each in sheet.secrets),
        *(f"Key of {each.name} ({'/'.join(map(str, each.pays))} XP). {each.text}".strip() for each in sheet.keys),
        sheet.player and f"{sheet.xp} XP, {counted(sheet.advances, 'advance')} and {gifts} in hand.",
    ]
    yield from (Line(text, spoken="") for text in texts if isinstance(text, str) and text)
    if not sheet.player:
        yield Line(f"Temperament: {sheet.temperament}.", spoken="", audience="gm")
        wants = "; then ".join(re.sub(r"{target('s)?}", r"the opponent\1", each) for each in sheet.intentions)
        yield from [Line(f"Wants to {wants}.", spoken="", audience="gm")] * bool(wants)
