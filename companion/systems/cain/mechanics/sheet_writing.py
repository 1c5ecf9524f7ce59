"""Making and changing an executioner on a sheet, all at once."""

from collections.abc import Mapping
from typing import ClassVar

from companion.engine.drawing import draw
from companion.engine.errors import Refusal, nearest
from companion.engine.text import counted, one_line
from companion.engine.values import Pronouns
from companion.systems.cain.mechanics.base import CainCommand
from companion.systems.cain.mechanics.cast import add_character
from companion.systems.cain.mechanics.corrections import Correct
from companion.systems.cain.mechanics.hunts.creation import Enlisted
from companion.systems.cain.mechanics.hunts.material import recruits
from companion.systems.cain.mechanics.rules import Rules
from companion.systems.cain.mechanics.sheets import Character, CharacterSheet
from companion.systems.cain.mechanics.state import Admin, CainState
from companion.world.profiles import rewrite

NUMBERS = ("stress", "injuries", "pathos", "bursts", "strain", "category", "kit", "xp", "scrip")


class FillInSheet(CainCommand):
    """A new executioner, by the rules. A GM can then change any number."""

    communal: ClassVar[bool] = True
    personal: ClassVar[bool] = True
    name: str
    pronouns: Pronouns
    description: str
    strong: tuple[str, ...]
    weak: tuple[str, ...]
    agenda: str
    defiance: str

    def decide(self, admin: Admin) -> None:
        rules, tables = admin.rules, recruits(admin)
        if both := set(self.strong) & set(self.weak):
            raise Refusal(f"{min(both).title()} cannot be both strong and weak.")
        for what, skills, wanted in (
            ("strong", self.strong, rules.strong_skills),
            ("weak", self.weak, rules.weak_skills),
        ):
            if len(set(skills)) != wanted:
                raise Refusal(f"Choose {counted(wanted, f'{what} skill')}. You have {len(set(skills))}.")
        agendas, defiances = (
            {each.name: each for each in tables.agendas},
            {each.name: each for each in tables.defiances},
        )
        for name, known in (self.agenda, agendas), (self.defiance, defiances):
            if name not in known:
                raise Refusal(f"There is no agenda or defiance called {name}.{nearest(name, known)}")
        description = one_line(self.description)
        sheet = CharacterSheet(
            self.name,
            self.pronouns,
            description,
            gear=next((each.gear for each in tables.backgrounds if each.look == description), ()),
            skills=dict.fromkeys(self.strong, rules.strong_skill) | dict.fromkeys(self.weak, 0),
            agenda=agendas[self.agenda].always,
            bold_agenda=agendas[self.agenda].bold,
            defiance=self.defiance,
            powers=defiances[self.defiance].powers[:1],
        )
        who = add_character(admin, sheet)
        arrival = draw(admin.chance("recruit"), tables.arrivals)
        admin.record(Enlisted(who, arrival.replace("{name}", admin.state.name(who))))


class EditSheet(CainCommand):
    who: str
    name: str
    pronouns: Pronouns
    description: str
    numbers: Mapping[str, int]
    """Only those that are to change, named as in `Correct`."""

    def is_gm_call(self, state: CainState, rules: Rules) -> bool:
        return bool(self.numbers)

    def decide(self, admin: Admin) -> None:
        before = admin.state
        rewrite(admin, self.who, self.name, self.pronouns, self.description)
        for what, value in sorted(self.numbers.items(), key=lambda pair: pair[0] == "stress"):  # injuries shorten it
            Correct(self.who, what, value).decide(admin)
        if admin.state is before:
            raise Refusal("Nothing on the sheet has been changed.")


def number_on(character: Character, what: str) -> int:
    return character.skills[what] if what in character.skills else int(getattr(character, what))
