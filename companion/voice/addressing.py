"""Which of the things said in a room are for the companion, and what to do about each."""

from dataclasses import replace
from math import inf

from rapidfuzz.fuzz import partial_ratio

from companion.engine.command import Command
from companion.engine.questions import Choice, Dice, Roll, Text
from companion.engine.requests import Correction, Prefer, Simple
from companion.language.readings import Doubt, Order, Reading, Response, Unclear, is_action
from companion.voice import answering, controls, script, wake
from companion.voice.answering import ANSWER_SECONDS, FOLLOW_UP_SECONDS
from companion.voice.expecting import FACES, FUDGE_FACES, YES_OR_NO, ending_run, words_for, written
from companion.voice.fragments import LastLine, extended, wait_after
from companion.voice.meanings import Read, dice_in, is_declaration, is_exact, understood
from companion.voice.names import LOOSE, Names
from companion.voice.rolls import unchanged, with_dice
from companion.voice.transcripts import Run, Transcript
from companion.voice.verdicts import IGNORE, NO_OVERLAP, Overlap, Scene, Verdict
from companion.world.fiction import Narrate

ATTENTION_SECONDS = 8.0
"""How long the wake word alone, or the talk key, holds the companion's ear."""
FRAGMENT_SECONDS = 2.0
"""How soon after a line more words may be the rest of it."""

_LONGEST_BARE_ANSWER = 14
_A_GUESS = -0.9
"""Below this confidence, a line that is not in the game's own wording is said back before it is played."""
_TALK = 3
"""So many words that are not for the companion mean that the table has moved on."""
_CORRECTING = frozenset(["no", "nope", "sorry", "actually", "correction", "wait", "oops", "make", "meant", "mean"])


class Addressing:
    """`judge` changes nothing, so it can be tried on an utterance that is not over. Time is that of the sound heard."""

    def __init__(self, read: Read, push_to_talk: bool = False) -> None:
        self._read = read
        self._push_to_talk = push_to_talk
        self.scene = Scene()
        self.names = Names()
        self.paused = False
        self._since_reply = self._since_called = self._since_line = inf
        self._talk = 0
        self._to_confirm: Verdict | None = None
        self._faces: Run = ()
        self._last: LastLine | None = None

    def follow(self, scene: Scene) -> None:
        """There has been a turn."""
        self.scene, self._since_reply, self._talk = scene, 0.0, 0
        self._to_confirm, self._faces, self._last = None, (), None

    def may_go_on(self, line: str, read: Read) -> None:
        """The turn came of a spoken line, which a fragment may yet extend."""
        self._last, self._since_line = LastLine(line, read), 0.0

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

    def expected(self) -> Run:
        """The few words that would answer what was last asked, if there are only a few."""
        words = () if self.paused else words_for(self.scene.question)
        if self._last and self._since_line < 2 * FRAGMENT_SECONDS and self._last.ends_with_dice and not words:
            return (*FACES, *FUDGE_FACES)
        return (*words, *YES_OR_NO) if self._to_confirm else words

    def dice_awaited(self, ago: float) -> int:
        question = self.scene.question
        return question.count if isinstance(question, Dice) and self._since_reply - ago < ANSWER_SECONDS else 0

    def awaits_dice(self, ago: float) -> bool:
        """Several of them, which talk is unlikely to hold by chance."""
        return self.dice_awaited(ago) > 1

    def makes_sense(self, text: str) -> bool:
        """As it stands, for the companion, and without a guess."""
        reading, free = self._understood(text)[1], self._listens_to_all()
        meant = is_exact(reading) and (free or isinstance(reading, Response | Correction | Simple))
        return meant or controls.stops(text, loosely=False)

    def runs_in(self, text: str) -> list[Run]:
        """What must be heard twice before it is believed: each roll of six-sided dice, or a bare yes or no."""
        line, question = wake.addressed(text, self.scene.wake_word), self.scene.question
        said = tuple(wake.words(text if line is None else line))
        if answering.WITH_YES.issuperset(said) and (answers := [(word,) for word in YES_OR_NO if word in said]):
            return list(answers)
        if not said or self.paused or (isinstance(question, Dice) and question.sides > len(FACES)):
            return []
        for_us = line is not None or self._listens_to_all() or _CORRECTING & {*said[:3]}
        if not (question or (for_us and wake.has_number(text))):
            return []
        return [run for run in dice_in(*self._understood(line or text)) if {*FACES, *FUDGE_FACES}.issuperset(run)]

    def may_end_in_dice(self, text: str) -> bool:
        """It is an action whose last words are no part of the rules, and would be its roll if they were set apart."""
        line = wake.addressed(text, self.scene.wake_word)
        action, dice, _ = ending_run(line or text)
        if len(dice) < 2 or not action or not (line or self._listens_to_all() or self._declares(action)):
            return False
        as_words, apart = (self._understood(each)[1] for each in (line or text, f"{action}, I rolled {written(dice)}"))
        if isinstance(as_words, Order):
            same = isinstance(apart, Order) and apart.command == as_words.command
            return same and is_action(as_words.command)
        return isinstance(as_words, Doubt | Unclear) and is_declaration(apart)

    def _listens_to_all(self) -> bool:
        return self.attentive() or not self.scene.needs_wake_word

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
        stops = controls.stops(line, loosely=not overlap.audible)
        if overlap.words and stops and not (called and not controls.STOP.fullmatch(plain)):
            return Verdict("hush", wait="short")
        free = called or not self.scene.needs_wake_word
        if self.paused:
            resuming = controls.RESUME.fullmatch(plain) and (called or plain.endswith("listening"))
            return Verdict("submit", "resume listening", called=True) if resuming and free else IGNORE
        if (free or self._is_prompt(waited)) and (verdict := self._replied(line, heard.sure, free)):
            return verdict
        if (free or (self.scene.question and waited < ANSWER_SECONDS)) and (verdict := self._reading_out(plain)):
            return verdict
        if word := self._misheard(line, called, waited):
            meant = Verdict("submit", word, called=True)
            return Verdict("ask", unsure=True, prompt=f"Did you say {word}?", then=meant)
        if free:
            verdict = self._taken(*self._understood(line), heard, waited, called)
        else:
            verdict = self._overheard(line, heard, waited)
        settled = verdict.action == "submit" and not verdict.unsure and is_exact(self._read(verdict.line))
        may_extend = heard.sure and not (settled or called or verdict.action == "ask")
        if may_extend and self._since_line - ago < FRAGMENT_SECONDS:
            return (self._last and extended(self._last, line, self.names, self.scene.question)) or verdict
        return verdict

    def _is_prompt(self, waited: float) -> bool:
        """Soon after the companion spoke, and before the table has turned to other talk."""
        return waited < FOLLOW_UP_SECONDS and self._talk < _TALK

    def _misheard(self, line: str, called: bool, waited: float) -> str | None:
        """A control word, for a word that means nothing as it stands."""
        said, asked = set(wake.without_fillers(line).split()), self.scene.question
        if isinstance(asked, Text) or said.issubset(self.names.terms):
            return None
        if not (called or (asked and self._is_prompt(waited) and not said.issubset(self.names.common))):
            return None
        word = controls.misheard(line, controls.CALLED if called else controls.UNCALLED)
        return word if word and not is_exact(self._understood(line)[1]) else None

    def _could_be_ours(self, text: str, overlap: Overlap) -> bool:
        """A short answer often repeats a word of the question, so its words alone do not condemn it."""
        said, ours = wake.words(text), wake.words(overlap.words)
        if overlap.audible and set(ours).issuperset(said):
            return True
        return len(said) > (2 if overlap.audible else 5) and partial_ratio(" ".join(said), " ".join(ours)) > 85

    def _replied(self, line: str, sure: bool, free: bool) -> Verdict | None:
        """To a question of the listener's own."""
        yes = controls.YES if free else controls.PLAIN_YES
        if self._to_confirm and sure and yes.fullmatch(" ".join(wake.words(line))):
            return replace(self._to_confirm, wait="short")
        if (self._to_confirm or self._faces) and controls.NO.fullmatch(wake.without_fillers(line)):
            again = isinstance(self.scene.question, Dice)
            if not again and self._to_confirm and dice_in(*self._understood(self._to_confirm.line)):
                return Verdict("decline", prompt="Nothing is done. Say it again, please.")
            return Verdict("decline", prompt=script.AGAIN if again else script.CARRYING_ON)
        return None

    def _reading_out(self, plain: str) -> Verdict | None:
        if controls.READ_ON.fullmatch(plain):
            return Verdict("read on", called=True)
        if not controls.READ_OUT.fullmatch(plain):
            return None
        verdict = Verdict("read out", called=True)
        if self.scene.has_secrets and not isinstance(self.scene.question, Choice):
            return Verdict("ask", prompt="That is for the GM alone. Read it to everyone?", then=verdict)
        return verdict

    def _understood(self, line: str) -> tuple[str, Reading]:
        return understood(line, self.scene, self.names, self._read)

    def _taken(self, line: str, reading: Reading, heard: Transcript, waited: float, called: bool) -> Verdict:
        unsure = isinstance(reading, Unclear) or (isinstance(reading, Order) and not is_declaration(reading))
        verdict = Verdict("submit", line, wait_after(line, reading, self.scene.question), called, unsure)
        match reading, self.scene.question:
            case Response(), _ if heard.made_up:
                return Verdict("drop", line)
            case Simple("quit"), _:
                return Verdict("ask", prompt="Stop playing for now?", then=replace(verdict, line="quit"))
            case Prefer(name, value), _ if name.replace(" ", "_") == "wake_word":
                return Verdict("ask", prompt=f"Answer to {value} from now on?", then=verdict)
            case Response(Roll(total=None) as roll), Dice() as question:
                again = self._to_confirm is not None and self._read(self._to_confirm.line) == reading
                so_far = self._faces if waited < FOLLOW_UP_SECONDS and not heard.among_talk else ()
                verdict = replace(verdict, wait="none") if heard.among_talk else verdict
                return with_dice(verdict, so_far, roll, question, heard.sure or again)
            case Order(command, guessed=True), _ if called and not command.enquiry and _is_garbled(heard, command):
                return Verdict("ask", unsure=True, prompt=f"I heard: {line} Is that right?", then=verdict)
            case _ if not heard.sure and (rolls := dice_in(line, reading)):
                faces = " and ".join(map(", ".join, rolls))
                return Verdict("ask", prompt=f"I heard {faces}. Is that right?", then=verdict)
            case Response(), _ if not heard.sure:
                return Verdict("drop", line)
        return verdict

    def _overheard(self, line: str, heard: Transcript, waited: float) -> Verdict:
        """Without the wake word: an answer, a correction of dice just read back, or a named declaration."""
        question, said = self.scene.question, wake.words(line)
        prompt, talk = self._is_prompt(waited), Verdict("ignore", line, "short" if said[6:] else "usual")
        if self._declares(line):
            meant, reading = self._understood(line)
            if is_declaration(reading):
                return self._taken(meant, reading, heard, waited, called=False)
        following = bool(_CORRECTING.intersection(said[:3]) or {"repeat", "again"}.intersection(said[:4]))
        if not (question or (following and waited < ANSWER_SECONDS)):
            return talk
        if len(said) <= _LONGEST_BARE_ANSWER:
            meant, reading = self._understood(line)
            if self._is_plain(line, meant, reading, waited, prompt):
                verdict = self._taken(meant, reading, heard, waited, called=False)
                return talk if heard.among_talk and verdict.action == "ask" and not verdict.then else verdict
            if isinstance(reading, Correction) and prompt and heard.sure and self.scene.rolls:
                if len(reading.dice.roll.faces) > 1:
                    return unchanged(reading.dice.roll, self.scene.rolls[0])
            answers = isinstance(reading, Correction) or (isinstance(reading, Response) and len(said) <= 3)
            if answers and waited < 2 * ANSWER_SECONDS:
                worth_a_sound = prompt or self._is_plain(line, meant, reading, 0.0, prompt=True)
                return Verdict("drop", line) if worth_a_sound else talk
        for opening in answering.openings(line) if prompt or self.awaits_dice(0) else ():
            meant, reading = self._understood(opening)
            ends = line[len(opening)] != "," or isinstance(question, Dice)
            if ends and isinstance(reading, Response) and self._is_plain(opening, meant, reading, waited, prompt):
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

    def _is_plain(self, line: str, meant: str, reading: Reading, waited: float, prompt: bool) -> bool:
        return answering.is_plain(line, meant, reading, self.scene, self.names, waited, prompt)


def _is_garbled(heard: Transcript, command: Command) -> bool:
    """A story of one word is a few words that Whisper ran together."""
    return heard.confidence < _A_GUESS or (isinstance(command, Narrate) and len(wake.words(command.text)) == 1)
