"""What can be asked of the rules. Characters are named by id."""

from typing import ClassVar, Literal

from companion.engine.command import Command
from companion.engine.values import Pronouns, Side
from companion.systems.solar.mechanics.sheets import CharacterSheet, Kind, Pool
from companion.systems.solar.mechanics.state import Attempt


class SolarCommand(Command):
    pass


class GuideCommand(SolarCommand):
    gm_only: ClassVar[bool] = True


# Checks


class Check(SolarCommand):
    """One roll, or a chain in which each roll helps the next."""

    attempts: tuple[Attempt, ...]


class Contest(SolarCommand):
    attempt: Attempt
    against: Attempt
    helpers: tuple[Attempt, ...] = ()
    """They roll first, as a chain that ends in `attempt`."""
    intention: str = ""


class AcceptResult(SolarCommand):
    pass


class GiveGift(SolarCommand):
    who: str
    to: str
    dice: int = 1


class UseSecret(SolarCommand):
    """Apart from any roll."""

    who: str
    secret: str


# Bringing Down the Pain


class BringDownThePain(SolarCommand):
    who: str
    intention: str = ""


class FormSides(SolarCommand):
    side: tuple[str, ...]
    against: tuple[str, ...]


class JoinAgainst(SolarCommand):
    who: str
    target: str
    intention: str = ""


class JoinSide(SolarCommand):
    who: tuple[str, ...]
    ally: str


class Declare(SolarCommand):
    """One character's action for the round."""

    attempt: Attempt
    kind: Kind
    target: str | None = None
    """Only if it is news: another opponent, or the member of an opposing group who is to take the harm."""
    harming: Pool | None = None
    helpers: tuple[Attempt, ...] = ()


class Help(SolarCommand):
    """Supplementary actions that roll before whoever leads the group."""

    attempts: tuple[Attempt, ...]
    ally: str | None = None
    """Only if the helpers are not yet on the ally's side."""


class DeclareSide(SolarCommand):
    """Several do the same. In a group the ablest leads, and the others help."""

    who: tuple[str, ...]
    kind: Kind
    ability: str = ""


class Lead(SolarCommand):
    who: str


class SameAgain(SolarCommand):
    who: str | None = None
    """None is everyone who has not yet declared."""


class RollRound(SolarCommand):
    pass


class ChangeIntention(SolarCommand):
    who: str
    intention: str = ""
    target: str | None = None


class Give(SolarCommand):
    who: str
    whole_side: bool = False


class EndConflict(GuideCommand):
    pass


# Harm


class TakeHarm(SolarCommand):
    who: str
    level: int
    pool: Pool | None = None


class Heal(SolarCommand):
    attempt: Attempt
    patient: str


class HealSelf(SolarCommand):
    who: str
    box: int


# Between conflicts


class Refresh(SolarCommand):
    who: str
    pool: Pool
    company: str = ""
    """Whom the time is spent with, in the player's words."""


class HitKey(SolarCommand):
    who: str
    key: str
    """Empty if they have only one."""
    xp: int | None = None


class BuyOffKey(SolarCommand):
    who: str
    key: str


class RaisePool(SolarCommand):
    who: str
    pool: Pool


class RaiseAbility(SolarCommand):
    who: str
    ability: str


class LearnSecret(SolarCommand):
    who: str
    name: str
    """With its subject, if any: `Enhancement (dueling)`. The rules ask about one that they do not know."""


class TakeKey(SolarCommand):
    who: str
    name: str


class Transcend(SolarCommand):
    who: str


class NextScene(GuideCommand):
    place: str = ""


class EndSession(GuideCommand):
    pass


class SeekTrouble(GuideCommand):
    """The Story Guide sets a new scene, with someone in it to contest."""


class Create(SolarCommand):
    """Make a character or a foe by answering questions."""

    side: Side = "players"
    name: str = ""


class SetPronouns(SolarCommand):
    who: str
    pronouns: Pronouns


# The Story Guide's


class AddCharacter(GuideCommand):
    sheet: CharacterSheet
    side: Side = "players"
    number: int = 1
    """Several are numbered, and make a group: Guard 1 and Guard 2 are the guards."""


class Remove(GuideCommand):
    who: str


class Rename(GuideCommand):
    who: str
    name: str


class SetPlace(GuideCommand):
    place: str


class SetAbility(GuideCommand):
    who: str
    ability: str
    rank: int
    pool: Pool | None = None


class SetPool(GuideCommand):
    who: str
    pool: Pool
    points: int
    full: bool = False
    """The size of the pool, and not only what is left in it."""


class ClearHarm(GuideCommand):
    who: str
    box: int | None = None


class SetGear(GuideCommand):
    who: str
    kind: Literal["weapon", "armour"]
    name: str
    bonus: int = 1
    """0 takes the item away."""
    against: str = ""


class AwardXp(GuideCommand):
    who: str
    xp: int


class Grant(GuideCommand):
    """A Secret or a Key that costs no advance."""

    who: str
    kind: Literal["secret", "key"]
    name: str
