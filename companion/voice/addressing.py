"""Which of the things said in a room are for the companion, and what to do about each."""

import re
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import Literal

from rapidfuzz.fuzz import partial_ratio

from companion.engine.questions import Choice, Dice, Pick, Question, Roll, Text
from companion.engine.requests import Correction, Prefer, Simple
from companion.language.readings import Doubt, Order, Reading, Response, Several, Unclear
from companion.voice import wake

ATTENTION_SECONDS = 8.0
"""How long the wake word alone, or the talk key, holds the companion's ear."""
FOLLOW_UP_SECONDS = 15.0
"""How long after the companion has spoken a correction, a "repeat" or a free answer is taken to be for it."""

_LONGEST_BARE_ANSWER = 14
_LONGEST_BARE_CHOICE = 5
_STOP = re.compile(r"(?:(?:stop|hush|quiet|enough)(?: it| talking| there| reading)? ?)+|be quiet|that's enough|shut up")
_RESUME = re.compile(
    r"(?:resume|start|continue|keep) listening|resume|listen(?: again)?|wake up|unpause(?: listening)?"
)
_READ_OUT = re.compile(
    r"(?:read|reed|red) (?:(?:it|that|them) (?:out|aloud)"
    r"|(?:out |me |us )?(?:the|my) (?:options|choices|reactions)(?: out)?)"
    r"|what are (?:the|my) (?:options|choices|reactions)|options"
)
_YES = re.compile(r"(?:(?:yes|yeah|yep|sure|do it|go ahead|confirm|correct|please) ?)+")
_NO = re.compile(r"(?:(?:no|nope|cancel|don't|never mind|thanks) ?)+")
_CORRECTING = frozenset(["no", "nope", "sorry", "actually", "correction", "wait", "oops", "make", "meant", "mean"])
_DANGLING = frozenset(
    ["with", "using", "the", "a", "an", "and", "to", "for", "on", "at", "against", "of", "by", "um", "uh", "er"]
)

Action = Literal["ignore", "attend", "hush", "submit", "confirm", "decline", "read out"]
Wait = Literal["short", "usual", "long"]


@dataclass(frozen=True)
class Scene:
    """How the game stands, as far as it bears on who is being addressed."""

    wake_word: str = ""
    needs_wake_word: bool = False
    question: Question | None = None
    declarers: tuple[str, ...] = ()
    """While a round is being declared, everyone who could be named."""
    has_secrets: bool = False
    """The last turn held something that was not spoken."""


@dataclass(frozen=True)
class Verdict:
    action: Action
    line: str = ""
    wait: Wait = "usual"
    """How much quiet must follow before the utterance is taken to be over."""
    called: bool = False
    """It was certainly meant for the companion, so it deserves a reply even if it makes no sense."""
    unsure: bool = False
    """It is worth listening to again."""
    prompt: str = ""
    then: "Verdict | None" = None
    """What is done if the prompt is agreed to."""


IGNORE = Verdict("ignore")


@dataclass(frozen=True)
class Overlap:
    """What the companion was saying while an utterance was heard."""

    words: str = ""
    audible: bool = False
    """The sound of it is in the utterance."""


class Addressing:
    """`judge` changes nothing, so it can be tried on an utterance that is not over. Time is that of the sound heard."""

    def __init__(self, read: Callable[[str], Reading], push_to_talk: bool = False) -> None:
        self._read = read
        self._push_to_talk = push_to_talk
        self.scene = Scene()
        self.paused = False
        self._since_reply = self._since_called = float("inf")
        self._to_confirm: Verdict | None = None
        self._asked_again = False

    def follow(self, scene: Scene) -> None:
        """There has been a turn."""
        self._asked_again &= scene.question == self.scene.question
        self.scene, self._since_reply, self._to_confirm = scene, 0.0, None

    def tick(self, seconds: float, *, speaking: bool = False) -> None:
        self._since_reply = 0.0 if speaking else self._since_reply + seconds
        self._since_called += seconds

    def attend(self) -> None:
        self._since_called = 0.0

    def attentive(self, ago: float = 0.0) -> bool:
        return self._since_called - ago < ATTENTION_SECONDS

    def deaf(self, ago: float = 0.0) -> bool:
        """Speech that began so long ago is not even to be recognised."""
        return self._push_to_talk and not self.attentive(ago)

    def note(self, verdict: Verdict) -> None:
        """The verdict has been acted on."""
        if verdict.action == "attend":
            self.attend()
        elif verdict.action != "ignore":
            self._asked_again |= verdict.unsure and not verdict.called
            self._since_called, self._since_reply, self._to_confirm = float("inf"), 0.0, verdict.then

    def judge(self, text: str, ago: float = 0.0, overlap: Overlap = Overlap()) -> Verdict:
        """What to do about a transcript of speech that began `ago` seconds before now."""
        if not wake.words(text):
            return IGNORE
        if overlap.words and self._could_be_ours(text, overlap):
            return self.interruption(text, overlap.words)
        line = wake.addressed(text, self.scene.wake_word)
        called = line is not None or self.attentive(ago)
        line = text if line is None else line
        plain, lately = wake.without_fillers(line), self._since_reply - ago < FOLLOW_UP_SECONDS
        if not line:
            return Verdict("ignore" if self.paused else "attend", wait="long")
        if overlap.words and _STOP.fullmatch(plain):
            return Verdict("hush", wait="short")
        if self.paused:
            resuming = _RESUME.fullmatch(plain) and (called or plain.endswith("listening"))
            if resuming and (called or not self.scene.needs_wake_word):
                return Verdict("submit", "resume listening", called=True)
            return IGNORE
        if self._to_confirm and (lately or called):
            if _YES.fullmatch(" ".join(wake.words(line))):
                return replace(self._to_confirm, wait="short")
            if _NO.fullmatch(plain):
                return Verdict("decline")
        if _READ_OUT.fullmatch(plain) and (
            called or not self.scene.needs_wake_word or (lately and self.scene.question)
        ):
            return self._reading_out()
        if called or not self.scene.needs_wake_word:
            return self._taken(line, self._read(line), called)
        return self._overheard(line, lately)

    def interruption(self, text: str, ours: str) -> Verdict:
        """Under the companion's own voice, only a word that it was not saying itself can be trusted."""
        if "stop" in wake.words(text) and not any(word.startswith("stop") for word in wake.words(ours)):
            return Verdict("hush", wait="short")
        wake_word = self.scene.wake_word
        if not self.paused and wake.mentions(text, wake_word) and not wake.mentions(ours, wake_word):
            return Verdict("attend")
        return IGNORE

    def _could_be_ours(self, text: str, overlap: Overlap) -> bool:
        """A short answer often repeats a word of the question, so its words alone do not condemn it."""
        said, wake_word = wake.words(text), self.scene.wake_word
        if wake.addressed(text, wake_word) and not wake.mentions(overlap.words, wake_word):
            return False
        return overlap.audible or (
            len(said) > 2 and partial_ratio(" ".join(said), " ".join(wake.words(overlap.words))) > 85
        )

    def _reading_out(self) -> Verdict:
        verdict = Verdict("read out", called=True)
        if self.scene.has_secrets and not isinstance(self.scene.question, Choice):
            return Verdict("confirm", prompt="That is for the GM alone. Read it to everyone?", then=verdict)
        return verdict

    def _taken(self, line: str, reading: Reading, called: bool) -> Verdict:
        unsure = isinstance(reading, Unclear) or self._dice_short(reading) != 0
        verdict = Verdict("submit", line, self._wait(line, reading), called, unsure)
        match reading:
            case Simple("quit"):
                return Verdict("confirm", prompt="Stop playing for now?", then=replace(verdict, line="quit"))
            case Prefer(name, value) if name.replace(" ", "_") == "wake_word":
                return Verdict("confirm", prompt=f"Answer to {value} from now on?", then=verdict)
        return verdict

    def _overheard(self, line: str, lately: bool) -> Verdict:
        """Without the wake word: an answer, a correction of dice just read back, or a named declaration."""
        question, said = self.scene.question, wake.words(line)
        declaring = wake.opens_with(line, self.scene.declarers) and not line.rstrip().endswith("?")
        answering = question is not None and len(said) <= _LONGEST_BARE_ANSWER
        correcting = lately and bool(_CORRECTING.intersection(said[:3]))
        repeating = lately and len(said) <= 4 and bool({"repeat", "again"}.intersection(said))
        if not (declaring or answering or correcting or repeating):
            return IGNORE
        reading = self._read(line)
        doubted = question is not None and question.about in ("confirm", "clarify")
        match reading:
            case Response(Pick(words=words)) if words:
                wanted = False
            case Response():
                wanted = answering and (lately or not isinstance(question, Text))
            case Correction() | Simple("repeat" | "cancel" | "why"):
                wanted = lately or answering
            case Unclear(chatter=chatter):
                wanted = answering and lately and not chatter and len(said) <= 4 and not self._asked_again
            case Order(command, guessed=True, said="") if command.aside:
                wanted = False
            case Order() | Doubt() | Several() if declaring:
                wanted = True
            case Doubt():
                wanted = answering and lately and doubted and len(said) <= _LONGEST_BARE_CHOICE
            case _:
                wanted = doubted and lately and len(said) <= _LONGEST_BARE_CHOICE
        if wanted:
            return self._taken(line, reading, called=False)
        return Verdict("ignore", unsure=isinstance(reading, Unclear) and lately and answering and len(said) <= 5)

    def _wait(self, line: str, reading: Reading) -> Wait:
        if missing := self._dice_short(reading):
            return "long" if missing > 0 else "usual"
        match reading, self.scene.question:
            case Response(Roll(total=None)), Dice():
                return "short"
            case Response(Pick(option, target)), Choice(options=options) if option != "no":  # as in "no, four six"
                aimed = any(each.aimed and each.name == option for each in options)
                return "usual" if aimed and target is None else "short"
        return "long" if wake.words(line)[-1] in _DANGLING else "usual"

    def _dice_short(self, reading: Reading) -> int:
        """By how many dice an answer falls short of the roll."""
        match reading, self.scene.question:
            case Response(Roll(faces, total=None)), Dice(count=count):
                return count - len(faces)
        return 0
