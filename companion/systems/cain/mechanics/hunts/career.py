"""Beginning and ending a hunt, experience, and advances."""

from dataclasses import replace

from companion.engine.errors import Refusal, nearest
from companion.engine.questions import Choice, Option, Text
from companion.engine.text import one_line
from companion.systems.cain.mechanics import cast
from companion.systems.cain.mechanics.actions import present
from companion.systems.cain.mechanics.events.scenes import TagResized
from companion.systems.cain.mechanics.harm import overflow_the_strained
from companion.systems.cain.mechanics.hunts import events as e
from companion.systems.cain.mechanics.hunts import powers
from companion.systems.cain.mechanics.hunts.commands import Advance
from companion.systems.cain.mechanics.hunts.downtime import at_ease
from companion.systems.cain.mechanics.hunts.generator import generate
from companion.systems.cain.mechanics.hunts.investigation import open_leads
from companion.systems.cain.mechanics.leads import Record, Verdict
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Character
from companion.systems.cain.mechanics.state import Admin, CainState


def new_hunt(admin: Admin, own: bool) -> None:
    at_ease(admin, "begin a hunt")
    state, rules = admin.state, admin.rules
    if state.quarry and state.tags[state.quarry].full and state.living:
        raise Refusal(f"{state.name(state.quarry)} is waiting for a verdict. Say `execute`, `spare` or `walk away`.")
    if state.hunt:
        raise Refusal(f"{state.hunt.title} is not over. Say `leads` to go on with it, or `abandon the hunt`.")
    if not state.living:
        raise Refusal("A hunt needs an executioner. Say `new character`.")
    dead = [who for who in state.characters if who not in state.living]
    if own:
        _ease_pressure(admin, ())
        admin.record(e.HuntBegan(rules.bursts, rules.kit_points, tuple(dead)))
        return
    hunt, anomaly = generate(admin)
    # A GM may have made foes for later. Alone, whatever is left over belongs to a story that has ended.
    gone = (*dead, *(key for key in state.tags if not (admin.gm and key in state.foes and not state.tags[key].full)))
    _ease_pressure(admin, gone)
    admin.record(e.HuntBegan(rules.bursts, rules.kit_points, gone, hunt.title, hunt.briefing))
    foe = cast.add_foe(admin, replace(anomaly, name=cast.spare_name(admin.state, anomaly.name)))
    admin.record(e.HuntPrepared(replace(hunt, foe=foe)))
    open_leads(admin)


def end_hunt(admin: Admin, verdict: Verdict) -> None:
    at_ease(admin, "end the hunt")
    state, foe = admin.state, admin.state.hunt.foe if admin.state.hunt else admin.state.quarry
    if foe is None:
        raise Refusal("No anomaly is being hunted. Say `new hunt`.")
    sheet = state.foes[foe]
    if verdict != "fail":
        if not state.living:
            raise Refusal("Nobody is left to do it. Say `new character` for a successor, or `abandon the hunt`.")
        if not state.tags[foe].full:
            raise Refusal(f"{sheet.name} is not beaten: its tag must be filled first. Or say `abandon the hunt`.")
        if verdict == "spare" and not sheet.traumas_known:
            raise Refusal(f"Sparing {sheet.name} needs a discovered trauma. Say `execute` or `walk away`.")
    overflow_the_strained(admin)
    servant = state.hunt.servant.name if state.hunt else None
    gone = tuple(
        key for key, tag in state.tags.items() if key == foe or tag.full or tag.kind != "foe" or tag.name == servant
    )
    record = Record(state.hunt.title, verdict, state.hunt.case) if state.hunt else Record(sheet.name, verdict, foe)
    _ease_pressure(admin, gone)
    admin.record(e.HuntEnded(record, sheet.name, _ending(state, verdict), gone))
    for who in admin.state.living:
        admin.record(_debriefed(who, admin.state.characters[who], verdict, admin.rules))


def award_xp(admin: Admin) -> None:
    """The companion knows who survived and who was hurt, and asks only about agendas."""
    if admin.state.session_over:
        return
    for who in admin.state.living:
        character = admin.state.characters[who]
        reasons = (
            "survived",
            *_agenda_followed(admin, character),
            *["took an injury or affliction"] * character.scarred,
        )
        admin.record(e.XpGained(who, reasons))


def advance(admin: Admin, command: Advance) -> None:
    at_ease(admin, "advance")
    present(admin, command.who)
    who, rules, character = command.who, admin.rules, admin.state.characters[command.who]
    if character.xp < rules.advance_xp:
        have = f"{character.name} has {character.xp}"
        raise Refusal(f"An advance costs {rules.advance_xp} XP, and {have}. XP comes with `end session`.")
    options = _advances(character, rules)
    text = f"What does {character.name} gain?"
    buy = command.buy or admin.choose(Choice("advance", text, options, options[0].name, who=character.name)).option
    if buy in character.skills and character.skills[buy] >= rules.highest_skill:
        raise Refusal(f"{character.name}'s {buy.title()} is already {character.skills[buy]}, the highest there is.")
    if buy in character.skills:
        admin.record(e.Advanced(who, rules.advance_xp, skill=buy))
    elif buy == "scrip":
        admin.record(e.Advanced(who, rules.advance_xp, scrip=rules.advance_scrip))
    elif buy == "ability":
        text = "What is the ability? Give its name and what it does, from your own book."
        ability = one_line(admin.ask(Text("ability", text, "An ability yet to be named", who=character.name)))
        admin.record(e.Advanced(who, rules.advance_xp, ability=ability))
    elif buy == "power":
        power = powers.next_power(admin, character)
        admin.record(e.Advanced(who, rules.advance_xp), e.PowerLearned(who, power))
    else:
        raise Refusal(f"An advance cannot buy {buy}.{nearest(buy, (each.name for each in options))}")


def category_after(hunts: int, rules: Rules) -> int:
    return 1 + sum(hunts >= needed for needed in rules.category_hunts)


def _advances(character: Character, rules: Rules) -> tuple[Option, ...]:
    skills = sorted(character.skills.items(), key=lambda each: -each[1])
    return (
        *(Option(skill, f"{points} to {points + 1}") for skill, points in skills if points < rules.highest_skill),
        Option("power", "a new power"),
        Option("ability", "one from your own book"),
        Option("scrip", f"{rules.advance_scrip} more"),
    )


def _agenda_followed(admin: Admin, character: Character) -> tuple[str, ...]:
    reasons = []
    for agenda, reason in (
        (character.agenda, "followed the agenda"),
        (character.bold_agenda, "followed its bold item"),
    ):
        text = f"This session, did {character.name} {agenda.removeprefix('to ').rstrip('.')}?"
        if agenda and admin.agrees(
            Choice("agenda", text, (Option("yes", "1 XP"), Option("no")), "no", who=character.name)
        ):
            reasons.append(reason)
    return tuple(reasons)


def _debriefed(who: str, character: Character, verdict: Verdict, rules: Rules) -> e.Debriefed:
    pay = {"execute": rules.execute_scrip, "spare": rules.spare_scrip, "fail": -rules.fail_scrip_lost}[verdict]
    category = max(character.category, category_after(character.hunts_survived + 1, rules))
    return e.Debriefed(who, max(0, min(99, character.scrip + pay)), (character.strain + 1) // 2, min(10, category))


def _ending(state: CainState, verdict: Verdict) -> str:
    """It is spared through the last of its traumas to be discovered."""
    if not state.hunt:
        return ""
    sheet, ending = state.foes[state.hunt.foe], state.hunt.endings.get(verdict, "")
    last = sheet.traumas[: sheet.traumas_known][-1:]
    mercies = [trauma.mercy for trauma in state.hunt.traumas if verdict == "spare" and trauma.name in last]
    return " ".join((*mercies, ending)).strip()


def _ease_pressure(admin: Admin, gone: tuple[str, ...]) -> None:
    """Pressure is about to go back to 0, and the tag of any anomaly that stays on the table follows it."""
    state = admin.state
    for foe, sheet in state.foes.items():
        if state.pressure and sheet.kind == "anomaly" and foe not in gone:
            admin.record(TagResized(foe, max(1, state.tags[foe].length - state.pressure)))
