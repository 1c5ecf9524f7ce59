"""Experience, and the advances that it buys."""

from collections.abc import Iterator
from dataclasses import replace
from typing import ClassVar

from companion.engine.display import Line
from companion.engine.errors import Refusal, nearest
from companion.engine.questions import Choice, Option, Text
from companion.engine.text import counted, listed, one_line
from companion.systems.cain.mechanics.base import AdminCommand, CainCommand, CainEvent, with_character
from companion.systems.cain.mechanics.checks import present
from companion.systems.cain.mechanics.hunts.powers import PowerLearned, next_power
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Character
from companion.systems.cain.mechanics.state import Admin, CainState


class EndSession(AdminCommand):
    ends_scene: ClassVar[bool] = True

    def decide(self, admin: Admin) -> None:
        _award_xp(admin)
        admin.record(SessionEnded(admin.rules.session_clears_pathos))


class SessionEnded(CainEvent):
    pathos_cleared: bool = False

    def apply(self, state: CainState) -> CainState:
        characters = {who: replace(each, agony_used=False, scarred=False) for who, each in state.characters.items()}
        if self.pathos_cleared:
            characters = {who: replace(each, pathos=0) for who, each in characters.items()}
        return replace(state, characters=characters, session_over=True)

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield Line("The session ends. Extreme agony can be used again." + " Pathos clears." * self.pathos_cleared)


class XpGained(CainEvent):
    who: str
    reasons: tuple[str, ...]

    def apply(self, state: CainState) -> CainState:
        return with_character(state, self.who, xp=min(99, state.characters[self.who].xp + len(self.reasons)))

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        total = state.characters[self.who].xp + len(self.reasons)
        why = f"Each yes at a session's end gives 1 XP, and {rules.advance_xp} XP buy an advance."
        yield Line(
            f"{state.name(self.who)} gains {len(self.reasons)} XP ({total}): {listed(self.reasons)}.", why, tone="good"
        )


class Advance(CainCommand):
    who: str
    buy: str = ""
    """A skill, `power`, `ability` or `scrip`. Left out, it is asked for."""

    def decide(self, admin: Admin) -> None:
        admin.state.check_at_ease("advance")
        present(admin, self.who)
        who, rules, character = self.who, admin.rules, admin.state.characters[self.who]
        if character.xp < rules.advance_xp:
            have = f"{character.name} has {character.xp}"
            raise Refusal(f"An advance costs {rules.advance_xp} XP, and {have}. XP comes with `end session`.")
        options = _advances(character, rules)
        text = f"What does {character.name} gain?"
        buy = self.buy or admin.choose(Choice("advance", text, options, options[0].name, who=character.name)).option
        if buy in character.skills and (reason := _why_not_raised(character, buy, rules)):
            raise Refusal(reason)
        if buy in character.skills:
            admin.record(Advanced(who, rules.advance_xp, skill=buy))
        elif buy == "scrip":
            admin.record(Advanced(who, rules.advance_xp, scrip=rules.advance_scrip))
        elif buy == "ability":
            text = "What is the ability? Give its name and what it does, from your own book."
            ability = one_line(admin.ask(Text("ability", text, "An ability yet to be named", who=character.name)))
            admin.record(Advanced(who, rules.advance_xp, ability=ability))
        elif buy == "power":
            power = next_power(admin, character)
            admin.record(Advanced(who, rules.advance_xp), PowerLearned(who, power))
        else:
            raise Refusal(f"An advance cannot buy {buy}.{nearest(buy, (each.name for each in options))}")


class Advanced(CainEvent):
    """A power follows in an event of its own."""

    who: str
    xp: int
    skill: str = ""
    ability: str = ""
    scrip: int = 0

    def apply(self, state: CainState) -> CainState:
        character = state.characters[self.who]
        return with_character(
            state,
            self.who,
            xp=character.xp - self.xp,
            skills={skill: points + (skill == self.skill) for skill, points in character.skills.items()},
            abilities=character.abilities + (self.ability,) * bool(self.ability),
            scrip=min(99, character.scrip + self.scrip),
        )

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        points = f"{self.skill.title()} {state.characters[self.who].skill(self.skill) + 1}"
        gain = points if self.skill else self.ability or (f"{self.scrip} scrip" if self.scrip else "a power")
        yield Line(f"{state.name(self.who)} spends {self.xp} XP on {gain}.", tone="good")


def _award_xp(admin: Admin) -> None:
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
        admin.record(XpGained(who, reasons))


def _advances(character: Character, rules: Rules) -> tuple[Option, ...]:
    skills = sorted(character.skills.items(), key=lambda each: -each[1])
    return (
        *(
            Option(skill, f"{points} to {points + 1}")
            for skill, points in skills
            if not _why_not_raised(character, skill, rules)
        ),
        Option("power", "a new power"),
        Option("ability", "one from your own book"),
        Option("scrip", f"{rules.advance_scrip} more"),
    )


def _why_not_raised(character: Character, skill: str, rules: Rules) -> str:
    points, highest, most = character.skills[skill], rules.highest_skill, rules.most_highest_skills
    if points >= highest:
        return f"{character.name}'s {skill.title()} is already {points}, and advances go no higher."
    if points + 1 == highest and sum(each >= highest for each in character.skills.values()) >= most:
        return f"At most {counted(most, 'skill')} can be at {highest}, so {character.name} must buy something else."
    return ""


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
