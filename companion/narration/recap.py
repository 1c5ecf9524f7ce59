"""The story so far: what it is about, what has been learned, who was lost, and how it stands or how it ended."""

import re
from collections.abc import Sequence
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.text import as_sentence, listed
from companion.narration import colour, grammar
from companion.narration.moments import Moment, group, in_sentence, moment_of, thing
from companion.narration.passage import Passage
from companion.narration.word_lists import word_lists
from companion.narration.writer import Writer

_TURNING_POINTS = {"short": 3, "medium": 6, "long": 10}
_WEIGHTS = {"death": 5, "ending": 4, "opening": 4, "out": 3, "surrender": 3, "reprieve": 3, "retreat": 2, "wound": 2}
_WEIGHTS |= {"attack": 3, "effort": 2, "flight": 2, "counter": 1, "contest": 1, "intention": 4}


def recap(passage: Passage) -> list[str]:
    """Its length does not grow with the campaign."""
    tale, most = passage.brief().tale, _TURNING_POINTS[passage.length]
    beats = [beat for turn in passage.earlier_beats() for beat in turn]
    beats = beats[max((at for at, beat in enumerate(beats) if beat.kind == "text" and beat.subject), default=0) :]
    # A recap may well say what the last one said.
    writer = Writer(replace(passage, beats=(), earlier_prose=()))
    _quote(writer, *tale.earlier[-(most // 3) :])
    if tale.title:
        _quote(writer, f"{'Then came' if tale.earlier else 'The story is'} “{tale.title}”.")
    # A scenario's summary may be a mere blurb, or words that were read out to open it.
    stale = bool(tale.learned) and re.search(r"(?i)\byou\b", tale.premise)
    if tale.title or (colour.is_whole(tale.premise or "-") and not stale):
        _quote(writer, *grammar.sentences(tale.premise)[:most])
    found = [each for each in tale.learned if "“" not in each] or tale.learned[-1:]  # talk counts if nothing else does
    if learned := [each for each in found[-max(2, most // 2) :] if writer.is_new(each)]:
        _discoveries(writer, learned)
    for beat in _turning_points(beats, most // 2 if tale.premise else most):
        if not (tale.ending and beat.kind in ("ending", "opening", "intention", "attack", "death")):
            _turning_point(writer, beat)
    deaths = [beat.target.name for beat in beats if beat.kind == "death" and beat.target]
    if fallen := [name for name in tale.fallen if name not in tale.ending and (tale.ending or name not in deaths)]:
        _quote(writer, f"{listed(fallen)} did not survive.")
    _quote(writer, tale.ending)
    if writer.sentences and not tale.ending:
        _as_things_stand(writer, beats)
    _quote(writer, *(as_sentence(f"Still open: {thread}") for thread in tale.threads[-(most // 3) :]))
    return [sentence.text for sentence in writer.sentences]


def _quote(writer: Writer, *texts: str) -> None:
    for sentence in (each for text in texts for each in grammar.sentences(text)):
        if writer.is_allowed(sentence) and writer.is_new(sentence):
            writer.quote(sentence, outcome=True)


def _discoveries(writer: Writer, learned: Sequence[str]) -> None:
    """The first, the second and the last are each led into. One of several sentences, or with speech, stands alone."""
    for at, text in enumerate(learned):
        order = "first" if not at else "last" if at == len(learned) - 1 else "second" if at == 1 else ""
        moment = Moment(frozenset([order]), {"text": thing(in_sentence(text, writer.passage))})
        plain = len(grammar.sentences(text)) == 1 and not re.search('["“:]', text) and _opens_plainly(text, writer)
        if not (plain and writer.is_allowed(text) and writer.say(("recap-learned", moment))):
            _quote(writer, text)


def _opens_plainly(text: str, writer: Writer) -> bool:
    """Whether its first word is known to keep its capital, or to lose it, in the middle of a sentence."""
    return word_lists().has(text.split()[0], "determiners", "openers") or in_sentence(text, writer.passage)[0].isupper()


def _turning_point(writer: Writer, beat: Beat) -> None:
    moment = moment_of(beat, writer.passage)
    writer.say(("recap", moment), fresh=True)
    if beat.kind == "opening":
        writer.say(("recap-stakes", moment))


def _turning_points(beats: Sequence[Beat], most: int) -> list[Beat]:
    """The weightiest, the later before the earlier, and of one person's wounds only the last."""
    latest: dict[object, int] = {}
    for at, beat in enumerate(beats):
        decisive = beat.standing == "finished" if beat.kind in ("attack", "effort") else beat.result != "failure"
        decisive = decisive and (beat.kind != "intention" or bool(beat.standing))
        unnamed_task = beat.kind == "effort" and (beat.target or not beat.subject)
        if beat.kind in _WEIGHTS and decisive and not unnamed_task:
            latest[(beat.kind, beat.target.name) if beat.kind in ("wound", "counter") and beat.target else at] = at
    kept = sorted(latest.values(), key=lambda at: (_WEIGHTS[beats[at].kind], at))[-most:]
    for end in [at for at in kept if beats[at].kind == "ending"]:  # an ending means nothing without its beginning
        kept += [at for at in latest.values() if at < end and beats[at].kind == "opening"][-1:]
    points = [beats[at] for at in sorted(set(kept))]
    return [beat for before, beat in zip([None, *points], points, strict=False) if not _adds_nothing(beat, before)]


def _adds_nothing(beat: Beat, before: Beat | None) -> bool:
    """A win, straight after the blow or the surrender that was the win."""
    return beat.kind == "ending" and beat.outcome == "won" and bool(before and before.kind in ("attack", "surrender"))


def _as_things_stand(writer: Writer, beats: Sequence[Beat]) -> None:
    passage = writer.passage
    if [beat.kind for beat in beats if beat.kind in ("opening", "ending", "attack")][-1:] in ([], ["ending"]):
        party = tuple(actor for actor in passage.stage.cast if actor.player and actor.status != "dead")
        moment = moment_of(Beat("portrait", others=party), passage)
        if people := passage.people[:4]:
            moment = moment.with_noun("actor", group(people, passage))
        writer.say(("recap-here", moment.tagged("another" if people else "self")))
        return
    present = [actor for actor in passage.stage.cast if actor.status == "active"]
    arena = passage.stage.arena
    for player in (False, True):
        for standing in ("failing", "worn"):
            if alike := tuple(each for each in present if each.player == player and each.standing == standing):
                moment = moment_of(Beat("portrait", target=alike[0], arena=arena), passage).tagged(standing)
                writer.say(("recap-now", moment.with_noun("target", group(alike, passage))))
    tasks = [beat for beat in beats[-12:] if beat.kind == "effort" and beat.subject and not beat.target]
    if tasks and tasks[-1].standing in ("worn", "failing"):
        writer.say(("recap-task", moment_of(tasks[-1], passage)))
    if last := next((beat for beat in beats[::-1][:2] if beat.kind == "threat"), None):
        writer.say(("recap-threat", moment_of(last, passage)))
