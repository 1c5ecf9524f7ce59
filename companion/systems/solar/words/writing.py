"""The one wording of each roll and declaration."""

from collections.abc import Sequence

from companion.engine.text import counted, listed
from companion.language.forms import quoted
from companion.systems.solar.mechanics.checks import Check, Try
from companion.systems.solar.mechanics.contests import Contest
from companion.systems.solar.mechanics.declarations import Declare, DeclareSide, Help
from companion.systems.solar.mechanics.early_dice import GiveDice, roll_words
from companion.systems.solar.mechanics.healing import Heal
from companion.systems.solar.mechanics.sheet_writing import EditSheet, FillInSheet
from companion.systems.solar.mechanics.state import Attempt, SolarState


def write(state: SolarState, command: object) -> str | None:
    name = state.name
    match command:
        case FillInSheet():
            return f"new character called {command.name}".removesuffix(" called ")
        case EditSheet(who):
            return f"edit the sheet of {name(who)}"
        case Try((*helpers, last), deed):
            return f"{name(last.who)} tries to {deed},{_with(last)}{_extras(state, last)}{_helpers(state, helpers)}"
        case Check(attempts) if attempts and all(each.ability for each in attempts):
            return ", then ".join(f"{name(each.who)} rolls {each.ability}{_extras(state, each)}" for each in attempts)
        case Check((*helpers, last)):
            return f"{name(last.who)} rolls {last.ability}{_extras(state, last)}{_helpers(state, helpers)}"
        case Contest(attempt, against, helpers, intention, opposers):
            answer = f" against {against.ability}" * bool(against.ability)
            theirs = f", {name(against.who)}{extras[1:]}" if (extras := _extras(state, against)) else ""
            rest = (
                _extras(state, attempt)
                + theirs
                + "".join(_contest_helper(state, each, attempt.who) for each in helpers)
                + "".join(_helps(state, each, against.who) for each in opposers)
                + f", intending to {intention}" * bool(intention)
            )
            return f"{name(attempt.who)} contests {name(against.who)}{_with(attempt)}{answer}{rest}"
        case Declare(attempt, kind, target, harming, helpers):
            aim = f" against {name(target)}" if target else ""
            rest = _extras(state, attempt) + f", harming {harming}" * bool(harming) + _helpers(state, helpers)
            return f"{name(attempt.who)} takes a {kind} action{_with(attempt)}{aim}{rest}"
        case DeclareSide(who, kind, ability):
            return f"{listed(state.names(who))} take a {kind} action{f' with {ability}' * bool(ability)}"
        case Help(attempts, ally):
            whom = f" {name(ally)}" if ally else ""
            return ", ".join(f"{name(each.who)} helps{whom}{_with(each)}{_extras(state, each)}" for each in attempts)
        case GiveDice(throws):
            return ", ".join(f"{name(each.who)} rolled {roll_words(each.roll)}" for each in throws)
        case Heal(attempt, patient):
            return f"{name(attempt.who)} heals {name(patient)}{_with(attempt)}{_extras(state, attempt)}"
    return None


def _with(attempt: Attempt) -> str:
    return f" with {attempt.ability}" if attempt.ability else ""


def _helpers(state: SolarState, helpers: Sequence[Attempt]) -> str:
    return "".join(f", helped by {state.name(each.who)}{_with(each)}{_extras(state, each)}" for each in helpers)


def _contest_helper(state: SolarState, helper: Attempt, ally: str) -> str:
    """Someone from across the table has to say whom they help."""
    return _helpers(state, [helper]) if state[helper.who].side == state[ally].side else _helps(state, helper, ally)


def _helps(state: SolarState, helper: Attempt, ally: str) -> str:
    return f", {state.name(helper.who)} helps {state.name(ally)}{_with(helper)}{_extras(state, helper)}"


def _extras(state: SolarState, attempt: Attempt) -> str:
    parts = (
        attempt.spend
        and f"spending {f'{attempt.spend} {attempt.pool}' if attempt.pool else counted(attempt.spend, 'point')}",
        attempt.payer and f"paid by {state.name(attempt.payer)}",
        attempt.bonus and counted(attempt.bonus, "bonus die", "bonus dice"),
        attempt.penalty and counted(attempt.penalty, "penalty die", "penalty dice"),
        *(f"a gift die from {state.name(giver)}" for giver in attempt.gifts),
        *(f"using {item if _on_sheet(state, attempt.who, item) else quoted(item)}" for item in attempt.using),
        attempt.mighty and f"mighty blow {attempt.mighty}",
    )
    return "".join(f", {part}" for part in parts if part)


def _on_sheet(state: SolarState, who: str, item: str) -> bool:
    return item in state[who].weapons or item in state[who].armour or state[who].secret(item) is not None
