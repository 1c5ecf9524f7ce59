"""Making an executioner by answering questions, each of which suggests an answer."""

import re
from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import ClassVar

from companion.engine.display import Line
from companion.engine.drawing import draw, shuffled
from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.questions import YES_OR_NO, Choice, Option, Text
from companion.engine.text import counted, listed, one_line
from companion.engine.values import Audience, Pronouns
from companion.systems.cain.mechanics.base import CainCommand
from companion.systems.cain.mechanics.cast import add_character
from companion.systems.cain.mechanics.checks import known_skills
from companion.systems.cain.mechanics.hunts.base import Written
from companion.systems.cain.mechanics.hunts.material import Background, recruits
from companion.systems.cain.mechanics.hunts.powers import OWN, entered
from companion.systems.cain.mechanics.names import free_name
from companion.systems.cain.mechanics.removing import Removed
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import MENTAL, CharacterSheet
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.world.oracles import names

_PRONOUNS: tuple[Pronouns, ...] = ("she", "he", "they")


_NOT_SKILLS = {"and", "or", "for", "at", "in", "the", "is", "are", "good", "bad", "none", "nothing"}
_PLAINLY = {"talki": "negotiation", "persu": "negotiation", "compu": "interfacing", "hacki": "interfacing"}
_PLAINLY |= {"fight": "force", "sneak": "covert", "steal": "covert", "shoot": "coordination", "runni": "conditioning"}
_PLAINLY |= {"watch": "surveillance", "empat": "connection", "leade": "authority", "intim": "authority"}
_PLAINLY |= {"cardi": "conditioning", "fitne": "conditioning", "athle": "conditioning", "bossi": "authority"}
_PLAINLY |= {"lying": "negotiation", "hidin": "covert", "resea": "investigation", "tech": "interfacing"}
_PLAINLY |= {"liste": "surveillance", "eaves": "surveillance", "notic": "surveillance", "reaso": "investigation"}
"""The skill that an everyday word stands for, by its first five letters."""
_OWN = Option(OWN, "from your own book")


class NewCharacter(CainCommand):
    communal: ClassVar[bool] = True
    personal: ClassVar[bool] = True
    name: str = ""
    quick: bool = False
    """Every question takes its suggestion."""

    def decide(self, admin: Admin) -> None:
        state, tables = admin.state, recruits(admin)
        interview = _Interview(admin, self.quick, admin.chance("recruit"))
        sheet = interview.sheet(self.name)
        gone = interview.company(sheet.name)
        who = add_character(admin, sheet)
        fallen = [character.name for character in state.characters.values() if character.status == "dead"]
        text = draw(interview.chance, tables.successions if fallen and not state.living else tables.arrivals)
        text = text.replace("{name}", sheet.name).replace("{fallen}", "".join(fallen[-1:]))
        admin.record(Enlisted(who, text, interview.overruled, gone))


class Enlisted(Written):
    """Follows the addition of an executioner who was made in play."""

    who: str
    text: str
    overruled: bool = False
    gone: tuple[str, ...] = ()
    """Those who stand down, so that the newcomer hunts alone."""

    def apply(self, state: CainState) -> CainState:
        for subject in self.gone:
            state = Removed(subject).apply(state)
        return state

    def ruling(self, state: CainState, rules: Rules) -> Iterator[Line]:
        yield from [Line("The sheet departs from the rules, by the Admin's leave.")] * self.overruled
        yield from [Line(f"Stood down: {listed(map(state.name, self.gone))}.")] * bool(self.gone)


class _Interview:
    def __init__(self, admin: Admin, quick: bool, chance: Random) -> None:
        self.admin, self.quick, self.chance = admin, quick, chance
        self.overruled = False

    def sheet(self, name: str) -> CharacterSheet:
        looks = [each.description for each in self.admin.state.world.of_kind("character")]
        backgrounds = {each.look: each for each in recruits(self.admin).backgrounds}
        background = backgrounds[draw(self.chance, list(backgrounds), looks)]
        name, pronouns = self._identity(name)
        look = self._text("look", f"Who is {name}, in a sentence?", background.look)
        sheet = CharacterSheet(name, pronouns, look, gear=background.gear if look == background.look else ())
        return self._defiance(self._agenda(replace(sheet, skills=self._skills(name, background))))

    def company(self, name: str) -> tuple[str, ...]:
        """Between hunts, a solo player may want to leave a starter's executioners behind."""
        state = self.admin.state
        if self.admin.gm or not state.living or state.conflict or state.scene.threat or state.hunt:
            return ()
        others = listed(map(state.name, state.living))
        options = (Option("together", f"{name} joins {others}"), Option("alone", "the others stand down"))
        choice = Choice("company", f"Does {name} hunt together with {others}, or alone?", options, "together")
        return tuple(state.living) if self.admin.choose(choice).option == "alone" else ()

    def _identity(self, name: str) -> tuple[str, Pronouns]:
        state, table = self.admin.state, names(self.admin)
        taken = [state.name(key) for key in state.ids]
        taken += [word for lead in (state.hunt.leads.values() if state.hunt else ()) for word in lead.name.split()]
        suggested = draw(self.chance, getattr(table, draw(self.chance, _PRONOUNS)), taken)
        name = free_name(self.admin, name or self._text("name", "What is the executioner's name?", suggested))
        likely = next((each for each in _PRONOUNS if name.split()[0] in getattr(table, each)), "they")
        picked = self._pick("pronouns", f"Is {name} she, he or they?", tuple(map(Option, _PRONOUNS)), likely)
        return name, next(each for each in _PRONOUNS if each == picked)

    def _skills(self, name: str, background: Background) -> dict[str, int]:
        rules = self.admin.rules
        likely = sorted(rules.skills, key=(*background.skills, *rules.skills).index)
        strong = self._some(f"is {name} good at", rules.strong_skills, rules.strong_skill, likely, ())
        weak = self._some(f"is {name} bad at", rules.weak_skills, 0, likely[::-1], strong)
        return dict.fromkeys(strong, rules.strong_skill) | dict.fromkeys(weak, 0)

    def _some(self, what: str, count: int, points: int, likely: list[str], taken: tuple[str, ...]) -> tuple[str, ...]:
        """Asked until the answer keeps the rule, or the GM lets it stand."""
        free = [skill for skill in self.admin.rules.skills if skill not in taken]
        default = listed([skill for skill in likely if skill in free][:count])
        text = f"Which {counted(count, 'skill')} {what} ({points} dice)? Choose from {listed(free)}."
        while True:
            skills = self._read_skills(self._text("skills", text, default), taken)
            if len(skills) == min(count, len(free)):
                return skills
            named = f"{len(skills)} ({listed(skills)})" if skills else "none"
            fault = f"A new executioner has {counted(count, 'skill')} at {points}, and that is {named}."
            audience: Audience = "gm" if self.admin.gm else "table"
            if self.admin.agrees(Choice("overrule", f"{fault} Allow it anyway?", YES_OR_NO, "no", audience=audience)):
                self.overruled = True
                return skills

    def _read_skills(self, answer: str, taken: tuple[str, ...]) -> tuple[str, ...]:
        rules, skills = self.admin.rules, []
        words = re.findall(r"[^\W\d_]+", re.sub(r"^[^,.]*?\b(?:at|in)\b", "", answer.casefold()))
        meant = (_PLAINLY.get(word[:5], word) for word in words if len(word) > 1 and word not in _NOT_SKILLS)
        begun = {word: [skill for skill in (*rules.skills, MENTAL) if skill.startswith(word[:5])] for word in meant}
        named = list(dict.fromkeys(each[0] for each in begun.values() if len(each) == 1))
        # Among two or more skills, any other word is only talk. Otherwise it is refused, with the nearest.
        for skill in (
            named
            if len(named) > 1
            else known_skills(tuple(it[0] if len(it) == 1 else word for word, it in begun.items()), rules)
        ):
            if skill == MENTAL:
                raise Refusal("Mental is not chosen: it is half the category, rounded up. Name other skills.")
            if skill in taken:
                raise Refusal(f"{skill.title()} is already one of the strong skills. Name others.")
            skills.append(skill)
        return tuple(dict.fromkeys(skills))

    def _agenda(self, sheet: CharacterSheet) -> CharacterSheet:
        agendas = {each.name: each for each in shuffled(self.chance, recruits(self.admin).agendas)[:4]}
        options = [Option(name, f"{each.always}; boldly, {each.bold}") for name, each in agendas.items()]
        text = f"What is {sheet.name}'s agenda? Following it earns XP."
        if agenda := agendas.get(self._pick("calling", text, (*options, _OWN), options[0].name)):
            return replace(sheet, agenda=agenda.always, bold_agenda=agenda.bold)
        always = self._text("agenda item", f"On every hunt, {sheet.name} tries to ... what?", "see the job through")
        bold = self._text("agenda item", "And the bold item, which is harder?", "take a risk for a stranger")
        return replace(sheet, agenda=always, bold_agenda=bold)

    def _defiance(self, sheet: CharacterSheet) -> CharacterSheet:
        defiances = {each.name: each for each in shuffled(self.chance, recruits(self.admin).defiances)[:4]}
        options = [Option(name, each.text) for name, each in defiances.items()]
        text = f"What is {sheet.name}'s defiance? It gives a power besides the blast."
        if defiance := defiances.get(self._pick("defiance", text, (*options, _OWN), options[0].name)):
            return replace(sheet, defiance=defiance.name, powers=defiance.powers[:1])
        name = clean_name(self._text("defiance name", "What is the defiance called?", "Unnamed"))
        return replace(sheet, defiance=name, powers=(entered(self.admin, sheet.name),))

    def _text(self, about: str, text: str, default: str) -> str:
        return default if self.quick else one_line(self.admin.ask(Text(about, text, default)))

    def _pick(self, about: str, text: str, options: tuple[Option, ...], default: str) -> str:
        return default if self.quick else self.admin.choose(Choice(about, text, options, default)).option
