"""When one wants perpendicular and the other parallel, the first must defend or go parallel too."""

from dataclasses import replace

from companion.engine.errors import Refusal
from companion.engine.questions import Choice, Option, Pick
from companion.systems.solar.mechanics.abilities import fitting
from companion.systems.solar.mechanics.actions import ActionDeclared
from companion.systems.solar.mechanics.attempts import check_affordable, pool_of
from companion.systems.solar.mechanics.rules import Rules
from companion.systems.solar.mechanics.sheets import INNATE
from companion.systems.solar.mechanics.state import Action, Attempt, Guide, SolarState


def settle_dispute(guide: Guide, action: Action, against: Action) -> None:
    state, character = guide.state, guide.state[action.who]
    defence, rival = forced_defence(state, guide.rules, action, against), state.name(against.who)
    options = (
        Option("defend", f"roll {defence.attempt.ability}: take only the margin, and deal no harm"),
        Option("parallel", f"roll {action.attempt.ability}: each takes the other's whole level"),
    )
    text = f"{rival} will not be hindered and goes parallel. Does {character.name} defend, or go parallel too?"
    spoken = f"{rival} will take a hit to land one. Does {character.name} defend, or trade blows?"
    choice = Choice("dispute", text, options, "defend", who=character.name, side=character.side, spoken=spoken)
    usual = "parallel" if would_trade_blows(state, action, against) else "defend"
    defends = guide.choose(choice, lambda _: Pick(usual)).option == "defend"
    guide.record(ActionDeclared(defence if defends else replace(action, kind="parallel"), "same"))


def would_trade_blows(state: SolarState, action: Action, against: Action) -> bool:
    """How the companion settles a dispute: whoever is no less able and no worse hurt goes parallel too."""
    character, rival = state[action.who], state[against.who]
    stronger = character.rank(action.attempt.ability) >= rival.rank(against.attempt.ability)
    return stronger and character.worst_harm <= rival.worst_harm


def forced_defence(state: SolarState, rules: Rules, action: Action, against: Action) -> Action:
    """With the innate ability of the opponent's pool, if it can be paid for. A point goes with it if it still fits."""
    character, was = state[action.who], action.attempt
    others = [each.attempt for each in state.pain.actions if each.who != action.who and not each.box]
    for ability in (INNATE[pool_of(against.attempt)], *fitting(character, "defensive", rules)):
        pool = character.abilities[ability].pool
        spend, payer = (min(was.spend, rules.points_a_check), was.payer) if pool == was.pool else (0, None)
        attempt = Attempt(was.who, ability, spend, pool, payer, was.bonus, was.penalty, was.gifts)
        try:
            check_affordable(state, rules, (*others, attempt))
        except Refusal:
            continue
        return Action(attempt, "defensive")
    raise AssertionError("whoever could pay to attack can pay to defend with the same pool")
