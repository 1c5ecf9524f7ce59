"""Following leads: a success finds the clue, a failure costs something, and clues open the way to more."""

from companion.engine.drawing import draw
from companion.engine.errors import Refusal
from companion.engine.text import capitalised
from companion.systems.cain.mechanics import actions, conflict, harm
from companion.systems.cain.mechanics.commands import StartConflict
from companion.systems.cain.mechanics.events.actions import FoeRevealed, Pool
from companion.systems.cain.mechanics.events.harm import StrainTaken
from companion.systems.cain.mechanics.events.scenes import TraumaDiscovered
from companion.systems.cain.mechanics.hunts import events as e
from companion.systems.cain.mechanics.hunts.commands import Investigate, Oblige
from companion.systems.cain.mechanics.hunts.downtime import at_ease, spend_kit
from companion.systems.cain.mechanics.hunts.material import Cost, admin_tables
from companion.systems.cain.mechanics.leads import PALACE, Hunt, Lead
from companion.systems.cain.mechanics.pressure import next_scene, raise_tension
from companion.systems.cain.mechanics.rolls import pool_for
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.scenario import OpeningConflict
from companion.systems.cain.mechanics.sheets import MENTAL
from companion.systems.cain.mechanics.state import Admin, CainState

OPEN_LEADS = 2
"""While any are hidden, at least this many are open, so that there is always a choice."""


def current(state: CainState) -> Hunt:
    if not state.hunt:
        raise Refusal("There are no leads to follow without a hunt. Say `new hunt`.")
    return state.hunt


def open_leads(admin: Admin, *first: str) -> None:
    for key in (*first, *current(admin.state).with_status("hidden")):
        hunt = current(admin.state)
        if hunt.leads[key].status == "hidden" and (key in first or len(hunt.with_status("open")) < OPEN_LEADS):
            admin.record(e.LeadOpened(key, hunt.leads[key].name, hunt.leads[key].why))


def reveal_palace(admin: Admin) -> None:
    palace = current(admin.state).leads[PALACE]
    if palace.status == "hidden":
        admin.record(e.LeadOpened(PALACE, palace.name, palace.why, palace.clue))


def go_to(admin: Admin, key: str) -> None:
    lead = _followable(admin, key)
    if key == current(admin.state).at and key != PALACE:
        raise Refusal(f"You are already there. Say `{'talk' if lead.kind == 'person' else 'search'}`, or go elsewhere.")
    next_scene(admin, "")
    if not admin.state.active:
        return
    admin.record(e.LeadVisited(key, "" if lead.visited else lead.arrival))
    if key == PALACE:
        hunt = current(admin.state)
        opening = OpeningConflict(opening=(hunt.opening,) * (not lead.visited), stakes=hunt.stakes)
        conflict.start(admin, StartConflict((hunt.foe,)), opening)


def investigate(admin: Admin, command: Investigate) -> None:
    who, key, effort = command.who, command.lead, command.effort
    if not _arrive(admin, who, key):
        return
    actions.take_action(admin, who, *effort.helpers)
    admin.record(e.LeadTried(who, key, effort.skill))
    if command.kit:
        if effort.skill == MENTAL or not admin.rules.kit_advantage:
            raise Refusal("Kit gives no advantage to this roll. Roll without it.")
        tools = admin_tables(admin).tools.get(effort.skill, ("the right tool",))
        spend_kit(admin, who, 1, draw(admin.chance("tool"), tools, admin.state.characters[who].gear))
    pool = pool_at(admin.state, admin.rules, command)

    def succeed(successes: int) -> None:
        _solve(admin, key, keepsake=successes >= admin.rules.keepsake_successes)

    actions.resolve(admin, who, effort, "act", pool, None, succeed, lambda: _set_back(admin, who, key))


def pool_at(state: CainState, rules: Rules, command: Investigate) -> Pool:
    """Each failure teaches something, so that no lead stays shut for long. Mental is at home anywhere."""
    lead, skill = current(state).leads[command.lead], command.effort.skill
    unsuited = "" if skill in (*lead.ways, MENTAL) else f"{skill.title()} is not one of the ways in"
    aids = ("an earlier try",) * lead.failures
    return pool_for(state, rules, command.who, command.effort, "act", None, aids, lead.obstacle or unsuited)


def oblige(admin: Admin, command: Oblige) -> None:
    lead = _followable(admin, command.lead)
    if not lead.want:
        raise Refusal(f"{capitalised(lead.name)} wants nothing that you can give.")
    if not _arrive(admin, command.who, command.lead):
        return
    admin.record(e.WantMet(command.who, command.lead, lead.thanks))
    if lead.price == "kit":
        spend_kit(admin, command.who, PRICES["kit"])
    else:
        pay(admin, command.who, lead.price, PRICES[lead.price])
    _solve(admin, command.lead, keepsake=True)


PRICES = {"time": 1, "kit": 2, "stress": 2, "strain": 2}


def pay(admin: Admin, who: str, cost: Cost, amount: int, hook: str = "") -> None:
    """Nothing outside a conflict can injure. Lost kit that is not there is paid in time."""
    kit = admin.state.characters[who].kit
    if cost == "stress":
        harm.take_stress(admin, who, amount, nonlethal=True)
    elif cost == "strain":
        admin.record(StrainTaken(who, amount))
    elif cost == "hook" and hook:
        harm.gain_hook(admin, who, hook)
    elif cost == "kit" and kit:
        admin.record(e.KitSpent(who, min(amount, kit)))
    else:
        for _ in range(amount if cost == "time" else 1):
            raise_tension(admin, from_risk=False)


def _followable(admin: Admin, key: str) -> Lead:
    hunt = current(admin.state)
    at_ease(admin, "follow a lead")
    lead = hunt.leads.get(key)
    if lead is None or lead.status == "hidden":
        unknown = "The way to the palace is not known yet." if key == PALACE else "That is not a lead yet."
        raise Refusal(f"{unknown} Say `leads` for what is open.")
    if not admin.state.active:
        raise Refusal("Nobody is left to go. Say `new character` for a successor.")
    if admin.state.tags[hunt.foe].full:
        raise Refusal(f"{admin.state.name(hunt.foe)} is beaten. Say `execute`, `spare` or `walk away`.")
    if lead.status == "solved":
        raise Refusal(f"There is nothing more to learn from {lead.name}. Say `leads` for what is open.")
    return lead


def _arrive(admin: Admin, who: str, key: str) -> bool:
    """Whether they got there: strain can overflow on the way."""
    if _followable(admin, key).kind == "palace":
        raise Refusal("All that is left to find in the palace is the anomaly. Say `enter the palace`.")
    actions.present(admin, who)
    if current(admin.state).at != key:
        go_to(admin, key)
    return who in admin.state.active


def _set_back(admin: Admin, who: str, key: str) -> None:
    hunt, tables = current(admin.state), admin_tables(admin)
    lead = hunt.leads[key]
    rows = tables.person_setbacks if lead.kind == "person" else tables.place_setbacks
    texts = {row.text.replace("{name}", lead.name): row for row in rows}
    told = [text for text in texts if any(_same_but_for_names(hunt, text, each) for each in hunt.told)]
    text = draw(admin.chance("setback"), list(texts), told)
    admin.record(e.SetbackSuffered(key, text))
    pay(admin, who, texts[text].cost, texts[text].amount, texts[text].hook)


def _same_but_for_names(hunt: Hunt, one: str, other: str) -> bool:
    for lead in hunt.leads.values():
        one, other = one.replace(lead.name, ""), other.replace(lead.name, "")
    return one == other


def _solve(admin: Admin, key: str, keepsake: bool) -> None:
    hunt = current(admin.state)
    lead, foe = hunt.leads[key], admin.state.foes[hunt.foe]
    admin.record(e.ClueFound(key, lead.clue))
    if keepsake and lead.keepsake and lead.keepsake not in hunt.keepsakes:
        admin.record(e.KeepsakeFound(lead.keepsake))
    rest = [
        each for each in hunt.with_status("hidden", "open") if each != key and hunt.leads[each].trauma == lead.trauma
    ]
    if not lead.trauma and not admin.state.standings[hunt.foe].revealed:
        admin.record(FoeRevealed(hunt.foe))
    if not rest and lead.trauma in foe.traumas[foe.traumas_known :]:
        truth = next(trauma.truth for trauma in hunt.traumas if trauma.name == lead.trauma)
        admin.record(e.TruthSeen(truth), TraumaDiscovered(hunt.foe, lead.trauma))
    open_leads(admin, *rest)
    hunt = current(admin.state)
    if len(hunt.with_status("solved")) >= admin.rules.palace_clues or not hunt.with_status("open"):
        reveal_palace(admin)
