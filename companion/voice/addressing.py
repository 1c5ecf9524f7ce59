"""Which of the things said in a room are for the companion, and what to do about each."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from math import inf

from rapidfuzz.fuzz import partial_ratio

from companion.engine.questions import Choice, Dice, Pick, Roll, Text
from companion.engine.requests import Correction, Prefer, Request, Simple
from companion.language.readings import Doubt, Order, Reading, Response, Several, Unclear
from companion.voice import answering, wake
from companion.voice.expecting import YES_OR_NO, is_yes_or_no, spellings_for
from companion.voice.names import LOOSE, Names
from companion.voice.transcripts import Run, Spellings, Transcript
from companion.voice.verdicts import IGNORE, NO_OVERLAP, Overlap, Scene, Verdict, Wait

ATTENTION_SECONDS = 8.0
"""How long the wake word alone, or the talk key, holds the companion's ear."""
FOLLOW_UP_SECONDS = 12.0
"""How long after the companion has spoken a plain yes or no is taken to be for it."""
ANSWER_SECONDS = 45.0
"""The same for dice, corrections and an option by name, which take longer to find and are seldom said by chance."""
FRAGMENT_SECONDS = 2.0
"""How soon after a line more words may be the rest of it."""

_LONGEST_BARE_ANSWER = 14
_LONGEST_FRAGMENT = 4
_A_GUESS = -0.9
"""Below this confidence, a line that is not in the game's own wording is said back before it is played."""
_TALK = 3
"""So many words that are not for the companion mean that the table has moved on."""
_STOP = re.compile(r"(?:(?:stop|hush|quiet|enough)(?: it| talking| there| reading)? ?)+|be quiet|that's enough|shut up")
_LIKE_STOP = frozenset("stopped stops star stuff stock stomp top shop job".split())
"""What a recogniser makes of a lone "stop" whose end is lost under the companion's voice."""
_RESUME = re.compile(
    r"(?:resume|start|continue|keep) listening|resume|listen(?: again)?|wake up|unpause(?: listening)?"
)
_READ_OUT = re.compile(
    r"(?:read|reed|red) (?:(?:it|that|them) (?:out|aloud)"
    r"|(?:out |me |us )?(?:the|my) (?:options|choices|reactions)(?: out)?)"
    r"|what are (?:the|my) (?:options|choices|reactions)|options"
)
_READ_ON = re.compile(r"(?:more|other|any other|next) (?:options|choices|reactions)")
_YES = re.compile(r"(?:(?:yes|yeah|yep|sure|do it|go ahead|confirm|correct|that's right|right|please) ?)+")
_NO = re.compile(r"(?:(?:no|nope|cancel|don't|never mind|thanks) ?)+")
_CORRECTING = frozenset(["no", "nope", "sorry", "actually", "correction", "wait", "oops", "make", "meant", "mean"])
_DANGLING = frozenset(
    ["with", "using", "the", "a", "an", "and", "to", "for", "on", "at", "against", "of", "by", "um", "uh", "er"]
)

_LINKS = frozenset("with using to for on at against about by and plus risk helped spending".split())


@dataclass(frozen=True)
class _Last:
    line: str
    read: Callable[[str], Reading]
    """Reads a line as it would have been read in its place."""


class Addressing:
    """`judge` changes nothing, so it can be tried on an utterance that is not over. Time is that of the sound heard."""

    def __init__(self, read: Callable[[str], Reading], push_to_talk: bool = False) -> None:
        self._read = read
        self._push_to_talk = push_to_talk
        self.scene = Scene()
        self.names = Names()
        self.paused = False
        self._since_reply = self._since_called = self._since_line = inf
        self._talk = 0
        self._to_confirm: Verdict | None = None
        self._faces: Run = ()
        self._last: _Last | None = None

    def follow(self, scene: Scene) -> None:
        """There has been a turn."""
        self.scene, self._since_reply, self._talk = scene, 0.0, 0
        self._to_confirm, self._faces, self._last = None, (), None

    def may_go_on(self, line: str, read: Callable[[str], Reading]) -> None:
        """The turn came of a spoken line, which a fragment may yet extend."""
        self._last, self._since_line = _Last(line, read), 0.0

    def break_off(self) -> None:
        """Whatever is heard next is no part of the last line."""
        self._last = None

    def tick(self, seconds: float, *, speaking: bool = False) -> None:
        self._since_reply = 0.0 if speaking else self._since_reply + seconds
        self._since_called += seconds
        self._since_line += seconds

    def attend(self) -> None:
        self._since_called = 0.0

    def attentive(self, ago: float = 0.0) -> bool:
        return self._since_called - ago < ATTENTION_SECONDS

    def deaf(self, ago: float = 0.0) -> bool:
        """Speech that began so long ago is not even to be recognised."""
        going_on = self._last is not None and self._since_line - ago < FRAGMENT_SECONDS
        return self._push_to_talk and not (self.attentive(ago) or going_on)

    def expected(self) -> Spellings:
        """The few words that would answer what was last asked, if there are only a few."""
        spellings = () if self.paused else spellings_for(self.scene.question)
        return (*spellings, *YES_OR_NO) if self._to_confirm else spellings

    def awaits_dice(self, ago: float) -> bool:
        """Several of them, which talk is unlikely to hold by chance."""
        question = self.scene.question
        return isinstance(question, Dice) and question.count > 1 and self._since_reply - ago < ANSWER_SECONDS

    def makes_sense(self, text: str) -> bool:
        """As it stands, and without a guess."""
        line = wake.addressed(text, self.scene.wake_word) or text
        plain = wake.without_fillers(line)
        if _STOP.fullmatch(plain) or answering.in_full(line, self.scene.question, self.scene.offered):
            return True
        return _is_exact(self._read(line))

    def note(self, verdict: Verdict) -> None:
        """The verdict has been acted on."""
        if verdict.action == "attend":
            self.attend()
        elif verdict.action == "ignore":
            self._talk += len(wake.words(verdict.line))
            if self._talk >= _TALK:
                self._last = None
        elif verdict.action not in ("drop", "hush"):
            self._since_called, self._since_reply, self._talk = inf, 0.0, 0
            self._to_confirm, self._faces, self._last = verdict.then, verdict.faces, None
            if verdict.action == "ask" and self._push_to_talk:
                self.attend()

    def judge(self, heard: Transcript, ago: float = 0.0, overlap: Overlap = NO_OVERLAP) -> Verdict:
        """What to do about a transcript of speech that began `ago` seconds before now."""
        text = heard.text
        if not wake.words(text):
            return IGNORE
        line = wake.addressed(text, self.scene.wake_word)
        called = line is not None or self.attentive(ago)
        line = text if line is None else line
        plain, waited = wake.without_fillers(line), self._since_reply - ago
        if overlap.words and self._could_be_ours(text, overlap):
            return IGNORE
        if not line:
            return Verdict("ignore" if self.paused else "attend", wait="long")
        stops = any(_STOP.fullmatch(wake.without_fillers(part)) for part in re.split("[.!?]", line))
        stops |= plain in _LIKE_STOP and not overlap.audible
        if overlap.words and stops and not (called and not _STOP.fullmatch(plain)):
            return Verdict("hush", wait="short")
        free = called or not self.scene.needs_wake_word
        if self.paused:
            resuming = _RESUME.fullmatch(plain) and (called or plain.endswith("listening"))
            return Verdict("submit", "resume listening", called=True) if resuming and free else IGNORE
        if (free or self._is_prompt(waited)) and (verdict := self._replied(line)):
            return verdict
        if free or (self.scene.question and waited < ANSWER_SECONDS):
            if _READ_OUT.fullmatch(plain) or _READ_ON.fullmatch(plain):
                return Verdict("read on", called=True) if _READ_ON.fullmatch(plain) else self._reading_out()
        if free:
            verdict = self._taken(*self._understood(line), heard, waited, called)
        else:
            verdict = self._overheard(line, heard, waited)
        settled = verdict.action == "submit" and not verdict.unsure and _is_exact(self._read(verdict.line))
        if not (settled or called or verdict.action == "ask") and self._since_line - ago < FRAGMENT_SECONDS:
            return self._extended(line) or verdict
        return verdict

    def _is_prompt(self, waited: float) -> bool:
        """Soon after the companion spoke, and before the table has turned to other talk."""
        return waited < FOLLOW_UP_SECONDS and self._talk < _TALK

    def _could_be_ours(self, text: str, overlap: Overlap) -> bool:
        """A short answer often repeats a word of the question, so its words alone do not condemn it."""
        said, ours = wake.words(text), wake.words(overlap.words)
        if overlap.audible and set(ours).issuperset(said):
            return True
        return len(said) > (2 if overlap.audible else 5) and partial_ratio(" ".join(said), " ".join(ours)) > 85

    def _replied(self, line: str) -> Verdict | None:
        """To a question of the listener's own."""
        if self._to_confirm and _YES.fullmatch(" ".join(wake.words(line))):
            return replace(self._to_confirm, wait="short")
        if (self._to_confirm or self._faces) and _NO.fullmatch(wake.without_fillers(line)) and "cancel" not in line:
            again = isinstance(self.scene.question, Dice)
            return Verdict("decline", prompt="The dice again, please?" if again else "Carrying on.")
        return None

    def _reading_out(self) -> Verdict:
        verdict = Verdict("read out", called=True)
        if self.scene.has_secrets and not isinstance(self.scene.question, Choice):
            return Verdict("ask", prompt="That is for the GM alone. Read it to everyone?", then=verdict)
        return verdict

    def _understood(self, line: str) -> tuple[str, Reading]:
        """With the names that it was meant to have. A name that is only loosely alike must make the line exact."""
        if not isinstance(self.scene.question, Text):
            line = answering.in_full(line, self.scene.question, self.scene.offered) or self.names.respelt(line)
        reading = self._read(line)
        if not _is_exact(reading) and (loose := self.names.respelt(line, LOOSE)) != line:
            if _is_exact(other := self._read(loose)):
                return loose, other
        return line, reading

    def _taken(self, line: str, reading: Reading, heard: Transcript, waited: float, called: bool) -> Verdict:
        unsure = isinstance(reading, Unclear) or (isinstance(reading, Order) and not _is_declaration(reading))
        verdict = Verdict("submit", line, self._wait(line, reading), called, unsure)
        match reading, self.scene.question:
            case Simple("quit"), _:
                return Verdict("ask", prompt="Stop playing for now?", then=replace(verdict, line="quit"))
            case Prefer(name, value), _ if name.replace(" ", "_") == "wake_word":
                return Verdict("ask", prompt=f"Answer to {value} from now on?", then=verdict)
            case Response(Roll(total=None) as roll), Dice() as question:
                again = self._to_confirm is not None and self._read(self._to_confirm.line) == reading
                so_far = self._faces if waited < FOLLOW_UP_SECONDS and not heard.among_talk else ()
                verdict = replace(verdict, wait="none") if heard.among_talk else verdict
                return answering.with_dice(verdict, so_far, roll, question, heard.sure or again)
            case Order(command, guessed=True), _ if called and heard.confidence < _A_GUESS and not command.enquiry:
                return Verdict("ask", unsure=True, prompt=f"I heard: {line} Is that right?", then=verdict)
            case Response(), _ if not heard.sure:
                return Verdict("drop", line)
        return verdict

    def _overheard(self, line: str, heard: Transcript, waited: float) -> Verdict:
        """Without the wake word: an answer, a correction of dice just read back, or a named declaration."""
        question, said = self.scene.question, wake.words(line)
        prompt, talk = self._is_prompt(waited), Verdict("ignore", line, "short" if said[6:] else "usual")
        if self._declares(line):
            meant, reading = self._understood(line)
            if _is_declaration(reading):
                return self._taken(meant, reading, heard, waited, called=False)
        following = bool(_CORRECTING.intersection(said[:3]) or {"repeat", "again"}.intersection(said[:4]))
        if not (question or (following and waited < ANSWER_SECONDS)):
            return talk
        if len(said) <= _LONGEST_BARE_ANSWER:
            meant, reading = self._understood(line)
            if self._is_plain(line, meant, reading, waited):
                verdict = self._taken(meant, reading, heard, waited, called=False)
                return talk if heard.among_talk and verdict.action == "ask" and not verdict.then else verdict
            if isinstance(reading, Response | Correction) and len(said) <= 3 and waited < 2 * ANSWER_SECONDS:
                worth_a_sound = prompt or self._is_plain(line, meant, reading, 0.0, regardless=True)
                return Verdict("drop", line) if worth_a_sound else talk
        for opening in answering.openings(line) if prompt or self.awaits_dice(0) else ():
            meant, reading = self._understood(opening)
            ends = line[len(opening)] != "," or isinstance(question, Dice)
            if ends and isinstance(reading, Response) and self._is_plain(opening, meant, reading, waited):
                verdict = self._taken(meant, reading, replace(heard, among_talk=True), waited, called=False)
                alone = isinstance(question, Dice) and question.count == 1 and line[len(opening)] == ","
                if (verdict.action == "submit" or verdict.then) and not alone:
                    return replace(verdict, wait="none") if verdict.action == "submit" else verdict
                break
        if question and prompt and (len(said) <= 3 or isinstance(question, Text)) and not self._talk:
            return Verdict("drop", line, unsure=not isinstance(question, Dice | Text))
        return talk

    def _declares(self, line: str) -> bool:
        if not self.scene.declarers or line.rstrip().endswith("?"):
            return False
        return any(wake.opens_with(each, self.scene.declarers) for each in (line, self.names.respelt(line, LOOSE)))

    def _is_plain(self, line: str, meant: str, reading: Reading, waited: float, regardless: bool = False) -> bool:
        """Whether it could hardly be anything but a reply. `regardless` overlooks any talk since the question."""
        question, prompt = self.scene.question, regardless or self._is_prompt(waited)
        in_time = waited < ANSWER_SECONDS
        if answering.in_full(line, question, self.scene.offered):
            return in_time and (
                prompt or (is_yes_or_no(question) and not wake.without_fillers(line).startswith("yes "))
            )
        match reading, question:
            case Response(Roll(faces, total=total)), Dice(count=count):
                whole = total is not None or len(faces) == count > 1
                return in_time and not line.rstrip().endswith("?") and (whole or wake.has_number(line) or prompt)
            case Response(Pick() as pick), Choice() as choice:
                in_time = prompt if pick.option in ("yes", "no", "wait") else in_time
                return in_time and answering.is_specific(meant, pick, choice)
            case Correction(dice), _:
                fits = len(dice.roll.faces) in self.scene.rolls or dice.roll.total is not None
                return in_time and fits and (prompt or len(dice.roll.faces) > 1)
            case Simple("repeat"), _:
                return in_time and len(wake.words(line)) <= 4
            case Simple("cancel"), _ if "cancel" in wake.words(line):
                return in_time
            case _, Choice(about="confirm" | "clarify") as choice if prompt and not isinstance(reading, Unclear):
                skill = isinstance(reading, Order) and bool(reading.said) and bool(self.names.terms)
                named = skill and all(word in self.names.terms or word in _LINKS for word in wake.words(meant))
                return named or any(answering.is_specific(meant, Pick(each.name), choice) for each in choice.options)
        return False

    def _extended(self, fragment: str) -> Verdict | None:
        """The last line with more words, if together they plainly mean something else."""
        last, said = self._last, wake.words(fragment)
        if not last or fragment.rstrip().endswith("?") or not wake.without_fillers(fragment):
            return None
        linked, begun = said[0] in _LINKS, last.line.rstrip(" .,!…")
        if len(said) > (_LONGEST_BARE_ANSWER if linked or wake.words(begun)[-1] in _DANGLING else _LONGEST_FRAGMENT):
            return None
        fragment = fragment[0].lower() + fragment[1:] if linked else fragment
        line = self.names.respelt(f"{begun} {fragment}")
        before, after = last.read(last.line), last.read(line)
        match before, after:
            case Response(Roll() as first), Response(Roll() as second):
                changed = first == second and before != after
            case Order(first), Order(second):
                changed = (first, before.dice) != (second, after.dice) and (linked or not after.guessed)
            case _:
                changed = before != after and (_is_exact(after) or (linked and isinstance(after, Order)))
        return Verdict("submit", line, self._wait(line, after), called=True, extends=True) if changed else None

    def _wait(self, line: str, reading: Reading) -> Wait:
        match reading, self.scene.question:
            case Response(Pick(option, target)), Choice(options=options):
                aimed = any(each.aimed and each.name == option for each in options)
                return "usual" if aimed and target is None else "short"
            case Doubt(about="clarify") | Unclear(), _ if len(wake.words(line)) <= 2:
                return "long"
        return "long" if wake.words(line)[-1] in _DANGLING or line.endswith(("...", "…")) else "usual"


def _is_exact(reading: Reading) -> bool:
    match reading:
        case Order(guessed=guessed):
            return not guessed
        case Response(Pick(words=words)):
            return not words
    return isinstance(reading, Response | Request | Several)


def _is_declaration(reading: Reading) -> bool:
    if isinstance(reading, Order):
        return not (reading.guessed and reading.command.aside)
    return isinstance(reading, Several) or (isinstance(reading, Doubt) and reading.understood is not None)
