"""Finding several actions in one line. Parts that are only colour are passed over."""

import re
from functools import cached_property
from typing import Protocol

from companion.engine.command import Command
from companion.language.choosing import Chooser
from companion.language.clause import Clause
from companion.language.exploring import told
from companion.language.readings import Doubt, Order, Reading, Several, Unclear, is_action
from companion.language.repairs import repaired
from companion.language.scan import Scan
from companion.language.splitting import Part, by_doer, parts_of
from companion.language.tokens import stem_of
from companion.language.words import Words
from companion.world.attempts import approaches_here
from companion.world.moving import Go
from companion.world.things import Hand, Show, Take

_SEQUEL = 0.75
_MOVES = ("keepsake", "rescue")
"""No talk after one of these makes it a plain attack."""
_TELLING_AND_ASKING = re.compile(r"(?i)(I (?:\w+ly )?tell .+?),? and (?:then )?(ask .+)")
_HANDLING = re.compile(r"(?i)^(?:\w+ ){0,2}(?:tell|pocket|slip|tuck|pick|grab|take|rest|sleep|nap)s?\b")


_LEAVING = re.compile(
    r"(?:[^.?]* and)? (?:storm|walk|stalk|stomp|stride|march|run|flounce|slink|hurrie|rush|wander|ride|drive|goe)s "
    r"(?:out|off|away|home)(?: (?:of|into|in|without|through|down|up) [^.?,]+| \w+ly)?[.!]*"
)


class _Reader(Protocol):
    words: Words

    def clause(self, line: str) -> Clause: ...

    def exactly(self, clause: Clause) -> Reading | None: ...


def several_in(scan: Scan, reader: _Reader) -> Several | None:
    """In a conflict, one character has one action."""
    clause, fighting = scan.clause, bool(getattr(scan.state, "conflict", None))
    if clause.settled or len(repaired(clause.said)) != len(clause.said):
        return None
    if (leaving := None if fighting else _an_exit(scan, reader)) or scan.bystander:
        return leaving
    if not (fighting or scan.quotes) and (both := _TELLING_AND_ASKING.fullmatch(scan.line)):
        return Several((both[1], f"I {both[2]}"))
    if clause.asks:
        return None if fighting else _then_a_question(scan, reader)
    return _among_its_parts(scan, reader, fighting)


def an_action_each(scan: Scan, reader: _Reader) -> Several | None:
    """In a conflict, each name that opens a part of the line may have an action of its own."""
    clause = scan.clause
    if clause.settled or clause.asks or clause.first("help") or not getattr(scan.state, "conflict", None):
        return None
    if len(parts := by_doer(scan)) < 2:
        return None
    pieces = [_Piece(part, reader) for part in parts]
    return Several(tuple(each.line for each in pieces)) if all(each.is_an_action for each in pieces) else None


def _among_its_parts(scan: Scan, reader: _Reader, fighting: bool) -> Several | None:
    clause = scan.clause
    if len(parts := parts_of(scan)) < 2:
        return None
    pieces = [_Piece(part, reader) for part in parts]
    last, hopeful = pieces[-1], [each for each in pieces if each.could_be_a_deed]
    in_turn = not fighting and len(hopeful) == len(pieces) == 2 and " then " in clause.line
    if in_turn and (last.command or last.is_a_sequel):
        return _in_order(*pieces)  # the first is not lost for being in doubt
    if len(hopeful) == 1 and (hopeful[0] is last or not (fighting or hopeful[0].exactly or last.is_a_sequel)):
        return None
    deeds: dict[str, _Piece] = {}
    for piece in hopeful:
        if deed := piece.deed(first=not deeds):
            deeds.setdefault(piece.who if fighting and deed[1] else deed[0], piece)
    if len(deeds) != 1:
        return _in_order(*deeds.values()) if deeds else None
    [(key, lone)] = deeds.items()
    if lone is last and not lone.is_an_errand:
        return None
    if fighting and lone is pieces[0] and not lone.exactly and lone.chooser.ranked[0][1].family in _MOVES:
        return Several((lone.line,))
    if fighting:  # the first may be no action, and then the rest may be one
        if key == lone.who or not last.is_a_roll:
            return None
        return Several((last.line,) if last.command == lone.command else (lone.line, last.line))
    # In "I take the locket and have a close look at it", the deed is not lost to the words after it.
    if isinstance(lone.command, Go | Take) and last.is_a_sequel:
        return _in_order(lone, last)
    if not (lone.is_an_errand or (isinstance(lone.command, Go | Take | Show | Hand) and lone.exactly)):
        return None
    chooser = Chooser(clause, reader.words)
    if lone.is_an_errand:
        return None if chooser.ranked[0][1].own_words else Several((lone.line,))
    if not chooser.is_deed:
        return Several((lone.line,))
    # What is picked up on the way to a roll is not left behind.
    rolled = isinstance(lone.command, Take) and chooser.ranked[0][1].skills and last.is_a_roll
    return Several((lone.line, last.line)) if rolled else None


def _an_exit(scan: Scan, reader: _Reader) -> Several | None:
    """Whoever "storms out of the yard" is told to, and is then no longer there."""
    first = scan.mentions[0] if scan.mentions else None
    if not (first and first.kind in ("person", "foe") and scan.line[: first.start].lower() in ("", "the ")):
        return None
    elsewhere = set(scan.named("place")) - {scan.state.world.here}
    if (
        elsewhere
        or not _LEAVING.fullmatch(scan.line, first.end)
        or first.id not in (it.id for it in scan.state.company)
    ):
        return None
    gone = reader.exactly(reader.clause(leaves := f"{scan.line[: first.end]} leaves"))
    allowed = isinstance(gone, Order) and not scan.situation.objection(gone.command)
    return Several((scan.situation.wording(told(scan)), leaves)) if allowed else None


def _then_a_question(scan: Scan, reader: _Reader) -> Several | None:
    """As in "I'm keeping the plug. What else have I got?"."""
    before = scan.line[: scan.line.rfind(scan.question)].strip()
    if scan.quotes or not before.endswith((".", "!")) or "?" in before or not scan.named("thing", "place"):
        return None
    first = _Piece(Part(before, scan.implied), reader)
    return Several((before, scan.question)) if first.could_be_a_deed and isinstance(first.command, Go | Take) else None


def _in_order(*pieces: "_Piece") -> Several:
    return Several(tuple(each.wording for each in pieces))


class _Piece:
    """A part of a line, read only as far as is needed, since ranking takes most of a line's time."""

    def __init__(self, part: Part, reader: _Reader) -> None:
        self.line, self.who = part
        self._clause, self._words = reader.clause(part.line), reader.words
        self._scan, self.exactly = Scan(self._clause), reader.exactly(self._clause)

    @cached_property
    def chooser(self) -> Chooser:
        return Chooser(self._clause, self._words)

    @property
    def could_be_a_deed(self) -> bool:
        """It is a command, or names something that a deed could be done to."""
        scan, objects = self._scan, (stem_of(it.deed.split()[-1]) for _, it in approaches_here(self._scan.state))
        named = any(each.start or each.kind != "player" for each in scan.mentions) or any(
            it.any("pool", "power") for it in self._clause.marks
        )
        if 1 < len(scan.words) < 4 and scan.words[-1] in ("it", "them"):
            named = named or self.chooser.ranked[0][1].family == "take"
        named = named or bool(_HANDLING.match(self.line))
        return bool(self.exactly or named or {token.stem for token in scan.tokens}.intersection(objects))

    @property
    def is_an_errand(self) -> bool:
        return not self.exactly and self.chooser.ranked[0][1].family == "rest"

    @property
    def wording(self) -> str:
        """What is likeliest to be only colour is told as that, and holds nothing up."""
        if self.exactly or self.command or self.chooser.ranked[0][1].family != "fiction":
            return self.line
        return self._clause.situation.wording(told(self._scan))

    @property
    def is_a_sequel(self) -> bool:
        return sum(self.chooser.kinds[each] for each in ("look", "ask", "tell", "rest")) >= _SEQUEL

    @property
    def is_a_roll(self) -> bool:
        return bool(self.exactly) or (self.chooser.is_deed and bool(self.chooser.ranked[0][1].skills))

    @property
    def is_an_action(self) -> bool:
        if isinstance(self.exactly, Order):
            return is_action(self.exactly.command)
        return self.is_a_roll and not isinstance(self.exactly, Unclear)

    @cached_property
    def command(self) -> Command | None:
        if self.exactly:
            return self.exactly.command if isinstance(self.exactly, Order) else None
        return self.chooser.plain_deed()

    def deed(self, first: bool) -> tuple[str, bool] | None:
        """What it plainly does, and whether that is an action. Later parts must wait to be judged."""
        clause, command = self._clause, self.command
        if isinstance(self.exactly, Doubt):
            return self.line, True
        paying = clause.first("effort") and not (
            clause.stated_skills or clause.strays[2:] or hasattr(command, "effort")
        )
        if command is None or paying:
            return None
        judged = first or not (self._scan.mentions or clause.stated_skills)
        if judged and clause.situation.objection(command) and not clause.first("name"):
            return None
        return clause.situation.wording(command), is_action(command)
