"""From each command to the rule that decides it."""

from collections.abc import Callable, Iterable
from typing import Any

from companion.engine.errors import Refusal, nearest
from companion.engine.names import clean_name
from companion.engine.questions import Dice
from companion.engine.text import one_line
from companion.systems.cain.mechanics import actions, cast, conflict, corrections, harm, pressure
from companion.systems.cain.mechanics import commands as c
from companion.systems.cain.mechanics.events.actions import FateRolled, Slashed
from companion.systems.cain.mechanics.events.cast import PronounsSet, ReactionsSet, Renamed, TableTaken
from companion.systems.cain.mechanics.events.harm import Cured, HookSprung, StrainTaken
from companion.systems.cain.mechanics.events.scenes import FoeJoined, PlaceSet, SessionEnded, StakesSet
from companion.systems.cain.mechanics.rolls import pay_burst
from companion.systems.cain.mechanics.sheets import Affliction
from companion.systems.cain.mechanics.state import Admin


def decide(admin: Admin, command: c.CainCommand) -> None:
    _RULES[type(command)](admin, command)
    conflict.move_on(admin)


def _amount(amount: int) -> int:
    if not 1 <= amount <= 99:
        raise Refusal(f"Give an amount from 1 to 99, not {amount}.")
    return amount


def _living(admin: Admin, who: str) -> str:
    if admin.state.characters[who].status == "dead":
        raise Refusal(f"{admin.state.name(who)} is dead.")
    return who


def _held(admin: Admin, who: str, name: str, held: Iterable[str]) -> str:
    names = {each.casefold(): each for each in held}
    if name.casefold() not in names:
        raise Refusal(f"{admin.state.name(who)} has nothing called {name}.{nearest(name, names.values())}")
    return names[name.casefold()]


def _gain_affliction(admin: Admin, command: c.GainAffliction) -> None:
    before = admin.state
    affliction = Affliction(clean_name(command.name), cast.known_skills(command.hard, admin.rules))
    harm.afflict(admin, _living(admin, command.who), affliction)
    if admin.state is before:
        raise Refusal(f"{before.name(command.who)} already has {affliction.name}.")


def _gain_hook(admin: Admin, command: c.GainHook) -> None:
    before = admin.state
    harm.gain_hook(admin, _living(admin, command.who), clean_name(command.name))
    if admin.state is before:
        raise Refusal(f"{command.name} is already full, so the Admin may spring it.")


def _spring_hook(admin: Admin, command: c.SpringHook) -> None:
    hooks = admin.state.characters[command.who].hooks
    name = _held(admin, command.who, command.name, hooks)
    if hooks[name] < admin.rules.hook_length:
        raise Refusal(f"{name} has {hooks[name]} of {admin.rules.hook_length} marks. Only a full hook can be sprung.")
    admin.record(HookSprung(command.who, name))


def _cure(admin: Admin, command: c.Cure) -> None:
    character = admin.state.characters[command.who]
    held = [*(each.name for each in character.afflictions), *character.hooks]
    admin.record(Cured(command.who, _held(admin, command.who, command.name, held)))


def _set_stakes(admin: Admin, command: c.SetStakes) -> None:
    now, stakes = conflict.under_way(admin), one_line(command.stakes)
    admin.record(StakesSet(stakes, now.their_stakes) if command.side == "players" else StakesSet(now.stakes, stakes))


def _add_foe(admin: Admin, command: c.AddFoe) -> None:
    foe = cast.add_foe(admin, command.foe)
    if admin.state.conflict:
        admin.record(FoeJoined(foe))


def _set_reactions(admin: Admin, command: c.SetReactions) -> None:
    if command.foe not in admin.state.foes:
        raise Refusal(f"{admin.state.name(command.foe)} is not a foe, and only a foe has a reaction table.")
    rows, table = cast.checked_rows(admin.state.name(command.foe), command.rows, admin.rules), one_line(command.table)
    admin.record(ReactionsSet(command.foe, table, rows), TableTaken(command.foe, table, len(rows)))


def _slash(admin: Admin, command: c.Slash) -> None:
    tag = admin.state.tags[command.tag]
    if tag.full:
        raise Refusal(f"{admin.state.tag_name(command.tag)} is already full.")
    admin.record(Slashed(command.tag, min(_amount(command.by), tag.length - tag.marked)))


def _set_pronouns(admin: Admin, command: c.SetPronouns) -> None:
    if command.subject not in (*admin.state.characters, *admin.state.foes):
        raise Refusal(f"{admin.state.name(command.subject)} is a tag. Only characters and foes have pronouns.")
    admin.record(PronounsSet(command.subject, command.pronouns))


def _roll_fate(admin: Admin, _: c.RollFate) -> None:
    admin.record(FateRolled(admin.roll(Dice("fate", "Roll a die for fate.", side="opposition")).faces[0]))


_RULES: dict[type[c.CainCommand], Callable[[Admin, Any], object]] = {
    c.Act: actions.act,
    c.Defend: actions.defend,
    c.SetUp: actions.set_up,
    c.Analyze: actions.analyze,
    c.Flee: actions.flee,
    c.Hold: actions.hold,
    c.AnswerThreat: actions.answer_threat,
    c.LetThreatLand: lambda admin, _: actions.settle_threat(admin),
    c.RollFate: _roll_fate,
    c.UsePower: lambda admin, it: pay_burst(admin, _living(admin, it.who), it.strain),
    c.TakeStress: lambda admin, it: harm.take_stress(
        admin, _living(admin, it.who), _amount(it.amount), nonlethal=it.nonlethal
    ),
    c.TakeInjury: lambda admin, it: harm.injure(admin, _living(admin, it.who)),
    c.TakeStrain: lambda admin, it: admin.record(StrainTaken(_living(admin, it.who), _amount(it.amount))),
    c.GainAffliction: _gain_affliction,
    c.GainHook: _gain_hook,
    c.SpringHook: _spring_hook,
    c.Cure: _cure,
    c.StartConflict: conflict.start,
    c.JoinConflict: lambda admin, it: conflict.join(admin, it.foe),
    c.GiveUp: lambda admin, it: conflict.give_up(admin, it.side),
    c.SettleConflict: lambda admin, _: conflict.end(admin, "draw"),
    c.SetStakes: _set_stakes,
    c.SetPlace: lambda admin, it: admin.record(PlaceSet(one_line(it.place))),
    c.NextScene: lambda admin, it: pressure.next_scene(admin, one_line(it.place)),
    c.EndSession: lambda admin, _: admin.record(SessionEnded()),
    c.DiscoverTrauma: lambda admin, it: pressure.discover_trauma(admin, it.foe),
    c.AddCharacter: lambda admin, it: cast.add_character(admin, it.sheet),
    c.AddFoe: _add_foe,
    c.SetReactions: _set_reactions,
    c.AddTag: lambda admin, it: cast.add_tag(admin, it.name, it.length, it.kind),
    c.Slash: _slash,
    c.Correct: corrections.correct,
    c.Rename: lambda admin, it: admin.record(Renamed(it.subject, cast.free_name(admin.state, it.name, it.subject))),
    c.SetPronouns: _set_pronouns,
    c.Remove: lambda admin, it: corrections.remove(admin, it.subject),
}
