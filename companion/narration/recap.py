"""The story so far: what it is about, what has been learned, who was lost, and how it stands or how it ended."""

import re
from collections.abc import Sequence
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.text import as_sentence, listed, words_in
from companion.narration import discoveries, grammar
from companion.narration.moments import Moment, group, moment_of
from companion.narration.passage import Passage
from companion.narration.word_lists import word_lists
from companion.narration.writer import Writer
from companion.world.pins import AGREED

_TURNING_POINTS = {"short": 3, "medium": 6, "long": 10}
_WEIGHTS = {"death": 5, "surrender": 4, "attack": 4, "retreat": 4, "out": 3, "reprieve": 3, "wound": 2, "effort": 2}
_WEIGHTS |= {"flight": 2, "counter": 1, "contest": 1}
_AFTER_THE_SUBJECT = re.compile(r" (?:who|whose|which|that|where|when|in which) ")


def recap(passage: Passage, premise: bool = True) -> list[str]:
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
    stale = bool(tale.learned) and (not premise or re.search(r"(?i)\byou\b", tale.premise))
    if tale.title or (has_a_verb(tale.premise) and not stale):
        _quote(writer, *grammar.sentences(tale.premise)[:most])
    struggles = _struggles(beats, most)
    draws = [each[-1] for each in struggles if each[-1].outcome == "draw"]
    terms = [each for each in passage.facts if each.startswith(AGREED)][-1:] if draws and not tale.ending else []
    known = [each for each in tale.learned if each not in terms]
    found = [each for each in known if "“" not in each] or known[-1:]  # talk counts if nothing else does
    discoveries.tell(writer, list(filter(writer.is_new, discoveries.distinct(found)))[-max(3, most // 2 + 1) :])
    for at, struggle in enumerate(struggles):
        if tale.ending:
            struggle = [each for each in struggle if each.kind in _WEIGHTS and each.kind not in ("attack", "death")]
        _struggle(writer, struggle, bool(at), terms if struggle and draws and struggle[-1] is draws[-1] else [])
    deaths = [beat.target.name for each in struggles for beat in each if beat.kind == "death" and beat.target]
    if fallen := [name for name in tale.fallen if name not in tale.ending and (tale.ending or name not in deaths)]:
        _quote(writer, f"{listed(fallen)} did not survive.")
    _quote(writer, tale.ending)
    if writer.sentences and not tale.ending:
        _as_things_stand(writer, beats)
    _quote(writer, *(as_sentence(f"Still open: {thread}") for thread in tale.threads[-(most // 3) :]))
    return [sentence.text for sentence in writer.sentences]


def has_a_verb(text: str) -> bool:
    """Whether it surely opens with a sentence, and not with the likes of "A quiz where answers cost memories"."""
    words, known = words_in(_AFTER_THE_SUBJECT.split("".join(grammar.sentences(text)[:1]))[0]), word_lists()
    for before, word, after in zip(words, words[1:], [*words[2:], ""], strict=False):
        if known.has(before, "determiners", "prepositions") or before == "to" or after == "of":
            continue
        agrees = word.endswith("s") or words[0] not in ("a", "an")
        governs = re.search(r"[^su]s$|ed$", word) and known.has(after, "determiners")
        if known.has(word, "auxiliaries") or governs or (agrees and grammar.stem_of(word)):
            return True
    return False


def _quote(writer: Writer, *texts: str) -> None:
    for sentence in (each for text in texts for each in grammar.sentences(text)):
        if writer.is_allowed(sentence) and writer.is_new(sentence):
            writer.quote(sentence, outcome=True)


def _struggles(beats: Sequence[Beat], most: int) -> list[list[Beat]]:
    """The latest conflicts, each as its start, its turning points and its end, and whatever has happened since."""
    ends = [at + 1 for at, beat in enumerate(beats) if beat.kind == "ending"]
    runs = [beats[start:end] for start, end in zip([0, *ends], [*ends, len(beats)], strict=True)]
    told = []
    for run in runs[-3 - most // 10 :]:
        starts = [at for at, it in enumerate(run) if it.kind == "opening" or (it.kind == "intention" and it.standing)]
        rest = [it for it in run[min(starts, default=0) :] if it.kind != "contest" or not ends]
        last = [it for it in run[-1:] if it.kind == "ending"]
        told.append([*(run[at] for at in starts[-1:]), *_turning_points(rest, max(2, most // 2)), *last])
    return list(filter(None, told))


def _turning_points(beats: Sequence[Beat], most: int) -> list[Beat]:
    """The weightiest, the later before the earlier, and of one person's wounds only the last."""
    latest: dict[object, int] = {}
    for at, beat in enumerate(beats):
        decisive = beat.standing == "finished" if beat.kind in ("attack", "effort") else beat.result != "failure"
        unnamed_task = beat.kind == "effort" and (beat.target or not beat.subject)
        if beat.kind in _WEIGHTS and decisive and not unnamed_task:
            latest[(beat.kind, beat.target.name) if beat.kind in ("wound", "counter") and beat.target else at] = at
    kept = sorted(latest.values(), key=lambda at: (_WEIGHTS[beats[at].kind], at))[-most:]
    if any(beats[at].kind == "wound" for at in kept):  # they are told together
        kept += [at for at in latest.values() if beats[at].kind == "wound" and at not in kept]
    return [beats[at] for at in sorted(kept, key=lambda at: (beats[at].kind != "wound", at))]


def _struggle(writer: Writer, beats: Sequence[Beat], again: bool, terms: Sequence[str]) -> None:
    passage = writer.passage
    won = any(beat.kind == "ending" and beat.outcome == "won" for beat in beats)
    hurt = tuple(beat.target for beat in beats if beat.kind == "wound" and beat.target)
    for before, beat in zip([None, *beats], beats, strict=False):
        moment = moment_of(beat, passage)
        if beat.kind in ("opening", "intention"):
            if passage.length == "short" and beat.others:
                moment = Moment(moment.tags | {"nowhere"}, {k: v for k, v in moment.nouns.items() if k != "there"})
            if not (again and writer.say(("recap-again", moment))):
                writer.say(("recap", moment))
            if beat.kind == "opening" and not won:
                writer.say(("recap-stakes", moment))
        elif beat.kind == "wound":
            if beat.target is hurt[0] and len(hurt) > 1:
                writer.say(("recap-hurt", moment.with_noun("others", group(hurt, passage))), fresh=True)
            elif len(hurt) == 1:
                writer.say(("recap", moment), fresh=True)
        elif beat.kind != "ending":
            writer.say(("recap", moment))
        elif terms:
            writer.say(("recap-terms", moment))
            _quote(writer, *terms)
        elif not writer.say(("recap-gain", moment)) and not (won and before and before.kind in ("attack", "surrender")):
            writer.say(("recap", moment))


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
