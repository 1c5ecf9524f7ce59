"""Everything that can be asked of the rules. `who`, `ally`, `foe`, `tag` and `subject` are ids."""

from typing import ClassVar, Literal

from companion.engine.command import Command
from companion.engine.values import Pronouns, Side, Value
from companion.systems.cain.mechanics.sheets import Boon, CharacterSheet, Foe, Reaction
from companion.systems.cain.mechanics.state import ConflictKind


class CainCommand(Command):
    pass


class Effort(Value):
    """How a roll is made."""

    skill: str
    advantages: int = 0
    hard: bool | None = None
    risky: bool | None = None
    """None leaves it to the rules; True and False are the Admin's call."""
    burst: bool = False
    """Buy an advantage."""
    strain: bool = False
    """Take strain in place of each burst that the roll costs."""
    agony: bool = False
    helpers: tuple[str, ...] = ()


# Actions


class Act(CainCommand):
    """A roll against a tag (a foe's tag has the foe's id), or against nothing that is tracked."""

    who: str
    effort: Effort
    tag: str | None = None


class Defend(CainCommand):
    who: str
    ally: str


class SetUp(CainCommand):
    who: str
    effort: Effort
    ally: str
    boon: Boon = "advantage"


class Analyze(CainCommand):
    """Slash `tag`, or `create` a tag, or else reveal what `foe` (by default the first) can do."""

    who: str
    effort: Effort
    tag: str | None = None
    foe: str | None = None
    create: str | None = None
    boon: Boon = "advantage"
    length: int | None = None
    """The created tag must be filled before it helps."""


class Flee(CainCommand):
    who: str
    effort: Effort | None = None
    """Needed only while there is an exit tag to fill."""
    risky: bool | None = None


class Hold(CainCommand):
    """An action with no roll of its own, such as waiting or pulling a lever."""

    who: str
    risky: bool | None = None


class AnswerThreat(CainCommand):
    who: str
    effort: Effort


class LetThreatLand(CainCommand):
    pass


class RollFate(CainCommand):
    pass


class UsePower(CainCommand):
    """Pay for a power that needs no roll."""

    who: str
    strain: bool = False


# Harm


class TakeStress(CainCommand):
    who: str
    amount: int
    nonlethal: bool = False


class TakeInjury(CainCommand):
    who: str


class TakeStrain(CainCommand):
    who: str
    amount: int


class GainAffliction(CainCommand):
    who: str
    name: str
    hard: tuple[str, ...] = ()


class GainHook(CainCommand):
    who: str
    name: str


class GiveUp(CainCommand):
    side: Side = "players"


# The Admin's


class AdminCommand(CainCommand):
    gm_only: ClassVar[bool] = True


class Goal(Value):
    name: str
    length: int | None = None
    """Left out, it is a tag that exists."""


class StartConflict(AdminCommand):
    """With neither foes nor goals, it is against every foe still standing."""

    foes: tuple[str, ...] = ()
    goals: tuple[Goal, ...] = ()
    limit: int | None = None
    kind: ConflictKind | None = None


class JoinConflict(AdminCommand):
    foe: str


class SettleConflict(AdminCommand):
    """End it with no winner."""


class SetStakes(AdminCommand):
    stakes: str
    side: Side = "players"


class SetPlace(AdminCommand):
    place: str


class NextScene(AdminCommand):
    place: str = ""


class EndSession(AdminCommand):
    pass


class SpringHook(AdminCommand):
    who: str
    name: str


class Cure(AdminCommand):
    """Take away an affliction or a hook."""

    who: str
    name: str


class DiscoverTrauma(AdminCommand):
    foe: str


class AddCharacter(AdminCommand):
    sheet: CharacterSheet


class AddFoe(AdminCommand):
    """During a conflict, it joins in."""

    foe: Foe


class SetReactions(AdminCommand):
    """Give a foe the rows of the table called `table`, in place of its own."""

    foe: str
    table: str
    rows: tuple[Reaction, ...]


class AddTag(AdminCommand):
    name: str
    length: int
    kind: Literal["goal", "obstacle", "exit"] = "obstacle"


class Slash(AdminCommand):
    tag: str
    by: int = 1


class Correct(AdminCommand):
    """Set a number, or with `relative` add to it, with none of the rules' consequences.

    `what` is, for a character: a skill, stress, injuries, pathos, bursts, strain, strain_marks, category, kit, xp,
    scrip or hunts_survived. For a tag or foe: marked or length. For a foe: category, traumas_known or in_palace
    (0 or 1). With no subject: tension, pressure or limit.
    """

    subject: str | None
    what: str
    value: int
    relative: bool = False


class Rename(AdminCommand):
    subject: str
    name: str


class SetPronouns(CainCommand):
    subject: str
    pronouns: Pronouns


class Remove(AdminCommand):
    subject: str
