"""The one wording of each action."""

from companion.engine.text import counted, listed
from companion.language.forms import quoted
from companion.systems.cain.mechanics.actions.act import Act
from companion.systems.cain.mechanics.actions.analyze import Analyze
from companion.systems.cain.mechanics.actions.answer import AnswerThreat
from companion.systems.cain.mechanics.actions.defend import Defend
from companion.systems.cain.mechanics.actions.flee import Flee
from companion.systems.cain.mechanics.actions.set_up import SetUp
from companion.systems.cain.mechanics.actions.trying import Try
from companion.systems.cain.mechanics.dice import Effort
from companion.systems.cain.mechanics.hunts.investigation import Investigate
from companion.systems.cain.mechanics.sheet_writing import EditSheet, FillInSheet
from companion.systems.cain.mechanics.state import CainState

_BOONS = {"advantage": "advantage", "not risky": "less risk", "not hard": "less difficulty"}


def write(state: CainState, command: object) -> str | None:
    name = state.name
    match command:
        case FillInSheet():
            return f"new character called {command.name}".removesuffix(" called ")
        case EditSheet(who):
            return f"edit the sheet of {name(who)}"
        case Act(who, effort, None, makes, length) if makes:
            return (
                f"{name(who)} acts on new tag {quoted(makes)} of {length} with {effort.skill}{_extras(state, effort)}"
            )
        case Act(who, effort, None):
            aim = " against nothing" * bool(state.conflict or state.hunt or state.scene.threat)
            return f"{name(who)} rolls {effort.skill}{aim}{_extras(state, effort)}"
        case Act(who, effort, str(tag)):
            verb = "attacks" if tag in state.foes else "acts on"
            return f"{name(who)} {verb} {name(tag)} with {effort.skill}{_extras(state, effort)}"
        case Try(who, deed, effort):
            return f"{name(who)} tries to {deed}, with {effort.skill}{_extras(state, effort)}"
        case Defend(who, ally):
            return f"{name(who)} defends {name(ally)}"
        case SetUp(who, effort, ally, boon):
            gain = f" for {_BOONS[boon]}" * (boon != "advantage")
            return f"{name(who)} sets up {name(ally)} with {effort.skill}{gain}{_extras(state, effort)}"
        case Analyze(who, effort, tag, foe, create):
            subject = f" {name(key)}" if (key := tag or foe) else ""
            aim = " to slash it" * (tag in state.foes) if create is None else _creation(create, command)
            return f"{name(who)} analyzes{subject} with {effort.skill}{aim}{_extras(state, effort)}"
        case Flee(who, None, risky):
            return f"{name(who)} flees{_call('risky', risky)}"
        case Flee(who, Effort() as effort):
            return f"{name(who)} flees with {effort.skill}{_extras(state, effort)}"
        case AnswerThreat(who, effort):
            return f"{name(who)} answers the threat with {effort.skill}{_extras(state, effort)}"
        case Investigate(who, key, effort, kit) if state.hunt:
            lead = state.hunt.leads[key]
            verb = "talks to" if lead.kind == "person" else "searches"
            return f"{name(who)} {verb} {lead.name} with {effort.skill}{', with kit' * kit}{_extras(state, effort)}"
    return None


def _creation(name: str, command: Analyze) -> str:
    length = "" if command.length is None else f" of {command.length}"
    shown = f'"{name}"' if name.islower() else quoted(name)
    return f" to create {shown}{length} for {_BOONS[command.boon]}"


def _extras(state: CainState, effort: Effort) -> str:
    parts = (
        effort.advantages and counted(effort.advantages, "advantage"),
        effort.burst and "spending a burst",
        effort.strain and "with strain",
        effort.agony and "extreme agony",
        effort.helpers and f"helped by {listed(map(state.name, effort.helpers))}",
    )
    return _call("hard", effort.hard) + _call("risky", effort.risky) + "".join(f", {part}" for part in parts if part)


def _call(word: str, call: bool | None) -> str:
    return "" if call is None else f", {word}" if call else f", not {word}"
