"""The story so far, from the beats of earlier turns."""

from collections.abc import Sequence
from dataclasses import replace

from companion.engine.beats import Beat
from companion.narration.moments import group, moment_of
from companion.narration.passage import Passage
from companion.narration.writer import Writer

_TURNING_POINTS = {"short": 3, "medium": 6, "long": 10}
_WEIGHTS = {"death": 5, "ending": 4, "opening": 4, "out": 3, "surrender": 3, "reprieve": 3, "retreat": 2, "wound": 2}
_WEIGHTS |= {"attack": 3, "effort": 2, "flight": 2, "counter": 1, "contest": 1}


def recap(passage: Passage) -> list[str]:
    """The turning points in the past tense, and then how things stand. Its length does not grow with the campaign."""
    beats = [beat for turn in passage.earlier_beats() for beat in turn]
    # A recap may well say what the last one said.
    writer = Writer(replace(passage, beats=(), earlier_prose=()))
    for beat in _turning_points(beats, _TURNING_POINTS[passage.length]):
        moment = moment_of(beat, passage)
        writer.say(("recap", moment))
        if beat.kind == "opening":
            writer.say(("recap-stakes", moment))
    scenes = [beat.kind for beat in beats if beat.kind in ("opening", "ending")]
    if scenes[-1:] != ["ending"]:
        _as_things_stand(writer, beats)
    if not writer.sentences:
        writer.say(("recap-nothing", moment_of(Beat("detail"), passage)))
    return [sentence.text for sentence in writer.sentences]


def _turning_points(beats: Sequence[Beat], most: int) -> list[Beat]:
    """The weightiest, the later before the earlier, and of one person's wounds only the last."""
    latest: dict[object, int] = {}
    for at, beat in enumerate(beats):
        decisive = beat.standing == "finished" if beat.kind in ("attack", "effort") else beat.result != "failure"
        unnamed_task = beat.kind == "effort" and (beat.target or not beat.subject)
        if beat.kind in _WEIGHTS and decisive and not unnamed_task:
            latest[(beat.kind, beat.target.name) if beat.kind in ("wound", "counter") and beat.target else at] = at
    kept = sorted(latest.values(), key=lambda at: (_WEIGHTS[beats[at].kind], at))[-most:]
    return [beats[at] for at in sorted(kept)]


def _as_things_stand(writer: Writer, beats: Sequence[Beat]) -> None:
    passage = writer.passage
    present = [actor for actor in passage.stage.cast if actor.status == "active"]
    arena = passage.stage.arena
    for player in (False, True):
        for standing in ("failing", "worn") if player else ("failing", "worn", "fresh"):
            if alike := tuple(each for each in present if each.player == player and each.standing == standing):
                moment = moment_of(Beat("portrait", target=alike[0], arena=arena), passage).tagged(standing)
                writer.say(("recap-now", moment.with_noun("target", group(alike, passage))))
    tasks = [beat for beat in beats[-12:] if beat.kind == "effort" and beat.subject and not beat.target]
    if tasks and tasks[-1].standing in ("worn", "failing"):
        writer.say(("recap-task", moment_of(tasks[-1], passage)))
    if last := next((beat for beat in beats[::-1][:2] if beat.kind == "threat"), None):
        writer.say(("recap-threat", moment_of(last, passage)))
