"""What the rules may need to be told while deciding, and the answers."""

from dataclasses import KW_ONLY, replace

from companion.engine.beats import Beat
from companion.engine.errors import Refusal, nearest
from companion.engine.text import counted, listed
from companion.engine.values import Audience, Side, Value


class Roll(Value):
    """Dice as they fell, or only what they came to."""

    faces: tuple[int, ...] = ()
    fudge: bool = False
    """The faces are -1, 0 and 1."""
    total: int | None = None
    """Successes or a level, given in place of the faces."""


class Pick(Value):
    """An answer to a choice. An empty `option` means "you choose"."""

    option: str
    target: str | None = None
    amount: int | None = None
    words: str = ""
    """With the option `OWN_WORDS`: the answer as it was said."""


OWN_WORDS = "own words"


Answer = Roll | Pick | str


class Question(Value):
    about: str
    text: str
    _: KW_ONLY
    who: str | None = None
    """A name, as it is shown."""
    side: Side = "players"
    """Whose dice or whose choice this is."""
    audience: Audience = "table"
    otherwise: str | None = None
    """The answer that is taken if a new command comes instead. Without one, that command is refused."""
    spoken: str = ""
    """A shorter form for the ear, which the whole table may hear."""


class Total(Value):
    """What may be said in place of the faces."""

    word: str
    least: int
    most: int


class Dice(Question):
    count: int = 1
    sides: int = 6
    fudge: bool = False
    total: Total | None = None

    def checked(self, roll: Roll) -> Roll:
        """The roll as the rules read it, with d6s turned into Fudge faces."""
        if roll.total is not None:
            if self.total is None:
                raise Refusal(f"This roll needs the {'face' if self.count == 1 else 'faces'}, as in {self.example}.")
            if not self.total.least <= roll.total <= self.total.most:
                raise Refusal(f"The {self.total.word} can be {self.total.least} to {self.total.most} on this roll.")
            return Roll(fudge=self.fudge, total=roll.total)
        if not (roll.fudge or self.fudge):
            roll = Roll(self._as_printed(roll.faces))
        if len(roll.faces) != self.count:
            wanted = counted(self.count, "die", "dice")
            raise Refusal(f"This roll takes {wanted}, not {len(roll.faces)}: give it as in {self.example}.")
        if roll.fudge and not self.fudge:
            raise Refusal(f"These dice show 1 to {self.sides}: give them as in {self.example}.")
        possible = range(-1, 2) if roll.fudge else range(1, self.sides + 1)
        if wrong := [face for face in roll.faces if face not in possible]:
            shown = "+, 0 or -, or 1 to 6 on a d6" if self.fudge else f"1 to {self.sides}"
            raise Refusal(f"A die here shows {shown}, not {wrong[0]}.")
        if self.fudge and not roll.fudge:
            return Roll(tuple((face - 1) // 2 - 1 for face in roll.faces), fudge=True)
        return roll

    def _as_printed(self, faces: tuple[int, ...]) -> tuple[int, ...]:
        """A d10's 0 is 10. A d100 may be a pair, tens and then units: `40 7` and `4 7` are 47, and `00 0` is 100."""
        if self.sides == 100 and len(faces) == 2 * self.count:
            pairs = list(zip(faces[::2], faces[1::2], strict=True))
            if all(units < 10 and (tens < 10 or tens in range(10, 100, 10)) for tens, units in pairs):
                faces = tuple((tens if tens > 9 else 10 * tens) + units for tens, units in pairs)
        return tuple(face or self.sides for face in faces) if self.sides in (10, 100) else faces

    def fitting(self, roll: object) -> Roll | None:
        """As `checked`, with None in place of a refusal."""
        try:
            return self.checked(roll) if isinstance(roll, Roll) else None
        except Refusal:
            return None

    @property
    def example(self) -> str:
        if self.sides == 100 and self.count == 1:
            return "`47`"
        faces = "+0-" if self.fudge else "462" if self.sides >= 6 else "21"
        return "`" + " ".join(faces[index % len(faces)] for index in range(self.count)) + "`"


class Option(Value):
    name: str
    effect: str = ""
    """What picking it does, in the rules' terms."""
    kind: str = ""
    """For an option that is one of a group, such as a row of a reaction table: the group."""
    aimed: bool = False
    """It may name one of the question's targets, as in `attack Oren`."""
    beat: Beat | None = None
    """What would be told, from which the narrator makes `line`."""
    line: str = ""
    """A line for the GM to read out."""


class Choice(Question):
    options: tuple[Option, ...] = ()
    default: str = ""
    targets: tuple[str, ...] = ()
    """The names that an aimed option may take."""
    unit: str = ""
    """If given, an amount of it is an answer too: `2 stress` is Pick("stress", amount=2)."""
    advised: str = ""
    """What a sensible player answers, where that is not the default."""
    free: bool = False
    """An answer that is none of the options goes to the rule as it was said."""
    grave: bool = False
    """So much hangs on it that no answer is guessed at."""

    def checked(self, pick: Pick) -> Pick:
        if self.free and pick.option == OWN_WORDS and pick.words:
            return pick
        if pick.target is not None and pick.target not in self.targets:
            raise Refusal(f"{pick.target} cannot be the target.{nearest(pick.target, self.targets)}")
        if self.unit and pick.option == self.unit and pick.amount is not None:
            if not 0 <= pick.amount <= 99:
                raise Refusal(f"Give 0 to 99 {self.unit}.")
            return pick
        for option in self.options:
            if option.name.casefold() == pick.option.casefold():
                return replace(pick, option=option.name, target=pick.target if option.aimed else None, amount=None)
        names = listed((option.name for option in self.options), "or")
        raise Refusal(f"{pick.option} is not possible now. Say {names}.")


class Text(Question):
    default: str = ""
    brief: bool = False
    """The answer is a name or a list, and any talk around it is no part of it."""
    among: tuple[str, ...] = ()
    """Answers that the question names. Any other will do too."""


YES_OR_NO = (Option("yes"), Option("no"))
