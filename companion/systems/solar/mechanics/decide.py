"""From each command to the rule that decides it."""

from collections.abc import Callable
from typing import Any

from companion.engine.text import one_line
from companion.systems.solar.mechanics import (
    cast,
    checks,
    conflict,
    corrections,
    creation,
    declarations,
    growth,
    harm,
    policy,
    rounds,
    scenes,
    sides,
)
from companion.systems.solar.mechanics import commands as c
from companion.systems.solar.mechanics.events.cast import PlaceSet, PronounsSet, Renamed
from companion.systems.solar.mechanics.state import Guide

_DECLARATIONS = (c.Declare, c.DeclareSide, c.Help, c.Lead, c.SameAgain, c.Heal, c.HealSelf)


def decide(guide: Guide, command: c.SolarCommand) -> None:
    before = guide.state.conflict
    _RULES[type(command)](guide, command)
    now = guide.state.conflict
    if before and now and before.round == now.round:
        if isinstance(command, _DECLARATIONS) and now is not before:
            _story_guide(guide)
            rounds.roll_if_ready(guide)
        elif len(now.out) > len(before.out):
            conflict.end_if_over(guide)
    if guide.state.conflict:
        declarations.withdraw_the_impossible(guide)
    _story_guide(guide)


def _story_guide(guide: Guide) -> None:
    if guide.state.conflict and not guide.gm:
        policy.play_foes(guide)


def _grant(guide: Guide, command: c.Grant) -> None:
    (growth.learn_secret if command.kind == "secret" else growth.take_key)(guide, command.who, command.name, cost=0)


def _rename(guide: Guide, command: c.Rename) -> None:
    guide.record(Renamed(guide.state[command.who].id, cast.free_name(guide.state, command.name, command.who)))


_RULES: dict[type[c.SolarCommand], Callable[[Guide, Any], object]] = {
    c.Check: checks.check,
    c.Contest: checks.contest,
    c.AcceptResult: lambda guide, _: checks.accept_result(guide),
    c.GiveGift: checks.give_gift,
    c.UseSecret: checks.use_secret,
    c.BringDownThePain: conflict.bring_down,
    c.FormSides: sides.form_sides,
    c.JoinAgainst: sides.join_against,
    c.JoinSide: sides.join_side,
    c.Declare: declarations.declare,
    c.Help: declarations.help_out,
    c.DeclareSide: declarations.declare_side,
    c.Lead: declarations.lead,
    c.SameAgain: declarations.same_again,
    c.RollRound: lambda guide, _: rounds.roll_now(guide),
    c.ChangeIntention: conflict.change_intention,
    c.Give: conflict.give,
    c.EndConflict: lambda guide, _: conflict.call_off(guide),
    c.TakeHarm: harm.take_harm,
    c.Heal: declarations.heal,
    c.HealSelf: declarations.heal_self,
    c.Refresh: growth.refresh,
    c.HitKey: growth.hit_key,
    c.BuyOffKey: growth.buy_off,
    c.RaisePool: growth.raise_pool,
    c.RaiseAbility: growth.raise_ability,
    c.LearnSecret: lambda guide, it: growth.learn_secret(guide, it.who, it.name),
    c.TakeKey: lambda guide, it: growth.take_key(guide, it.who, it.name),
    c.Transcend: growth.transcend,
    c.NextScene: lambda guide, it: scenes.next_scene(guide, it.place),
    c.EndSession: lambda guide, _: scenes.end_session(guide),
    c.SeekTrouble: lambda guide, _: scenes.seek_trouble(guide),
    c.Create: creation.create,
    c.SetPronouns: lambda guide, it: guide.record(PronounsSet(it.who, it.pronouns)),
    c.AddCharacter: lambda guide, it: cast.bring_in(guide, it.sheet, it.side, it.number),
    c.Remove: corrections.remove,
    c.Rename: _rename,
    c.SetPlace: lambda guide, it: guide.record(PlaceSet(one_line(it.place))),
    c.SetAbility: corrections.set_ability,
    c.SetPool: corrections.set_pool,
    c.ClearHarm: corrections.clear_harm,
    c.SetGear: corrections.set_gear,
    c.AwardXp: corrections.award_xp,
    c.Grant: _grant,
}
