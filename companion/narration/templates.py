"""The narrator that needs no model: the player's words and an author's cues come first, and a style fills the gaps."""

import re
from collections.abc import Callable
from dataclasses import replace
from itertools import takewhile

from companion.engine.beats import Beat
from companion.engine.text import as_sentence
from companion.narration import colour, deeds, doings, grammar, plan, topics
from companion.narration.moments import Moment, cue_nouns, group, in_sentence, moment_of, thing
from companion.narration.passage import Passage
from companion.narration.writer import Sentence, Writer

__all__ = ["Sentence", "compose", "line_for"]

_ATTEMPTS = ("attack", "effort", "contest", "setup", "study", "defence", "avert", "flight")
_ECHO_TURNS = 8
"""A player who says the same thing every turn does not want it read back every turn."""


def compose(passage: Passage) -> list[Sentence]:
    """The prose of a turn. The same passage always gives the same prose."""
    writer = Writer(passage)
    finishing, answered = None, 0  # a finishing blow, whose target falls only after the last beat of its answer
    for at in plan.worth_telling(passage.beats):
        if finishing is not None and at > answered:
            _fall(writer, finishing)
            finishing = None
        writer.beat, beat = at, passage.beats[at]
        if until := plan.last_stand(passage.beats, at):
            finishing, answered, beat = at, until, replace(beat, standing="", cues=(), degree=3)
        writer.sparing = "target" * any(it.chosen or it.said for it in passage.beats[at + 1 : at + 2])
        if beat.chosen:
            _chosen(writer, beat)
        else:
            tell = _attempt if beat.kind in _ATTEMPTS and beat.actor else _TELLINGS.get(beat.kind, _simple)
            tell(writer, beat, moment_of(beat, passage))
    if finishing is not None:
        _fall(writer, finishing)
    if passage.length == "long":
        colour.close(writer)
    return writer.sentences


def line_for(beat: Beat, passage: Passage) -> tuple[str, Beat]:
    """A line for the GM to read out, and the beat that tells just that. It is the move's own cue, if it has one."""
    writer = Writer(replace(passage, beats=(beat,), seed=f"{passage.seed}/{beat.kind}/{beat.subject}"))
    moment = moment_of(beat, passage)
    if not (writer.cue(beat.cues, cue_nouns(beat, moment, passage), stale=True) or writer.say((beat.kind, moment))):
        return "", beat
    chosen, card = replace(beat, cues=(writer.last,), chosen=True), Writer(passage)
    _chosen(card, chosen)
    return " ".join(sentence.text for sentence in card.sentences), chosen


def _fall(writer: Writer, at: int) -> None:
    writer.beat, beat = at, writer.passage.beats[at]
    moment = moment_of(beat, writer.passage)
    if any(each.kind == "threat" for each in writer.passage.beats[at:]):
        writer.say(("last-threat", moment))
    elif not _cue(writer, beat, moment):
        writer.say(("last-stand", moment))


def _chosen(writer: Writer, beat: Beat) -> None:
    moment = moment_of(beat, writer.passage)
    if not writer.cue(beat.cues, {**moment.nouns, **cue_nouns(beat, moment, writer.passage)}, stale=True):
        writer.say((beat.kind, moment))


def _simple(writer: Writer, beat: Beat, moment: Moment) -> None:
    if not _cue(writer, beat, moment):
        writer.say((beat.kind, moment))


def _cue(writer: Writer, beat: Beat, moment: Moment, *, outcome: bool = True) -> bool:
    """No stock line can say what a named threat or complication is, so its own cue is told even a second time."""
    nouns, stale = cue_nouns(beat, moment, writer.passage), beat.kind in ("threat", "complication")
    return bool(beat.cues) and writer.cue(beat.cues, nouns, outcome=outcome, stale=stale)


def _attempt(writer: Writer, beat: Beat, moment: Moment) -> None:
    """The deed, and then how it went."""
    passage = writer.passage
    if beat.kind in ("setup", "defence") and not beat.words and _cue(writer, beat, moment):
        # The cue of a foe's own is the deed. A failure shows in the blow that follows.
        if beat.result != "failure" and beat.kind == "defence":
            writer.say((beat.kind, moment))
        return
    own = plan.is_told_by_its_author(passage.beats, writer.beat) or _own_words(writer, beat, moment)
    if own and (beat.kind, beat.result) == ("defence", "failure"):
        return  # what follows shows how it went
    if not own and writer.beat and plan.is_met(passage.beats, writer.beat - 1) and writer.say(("held", moment)):
        return
    if plan.is_met(passage.beats, writer.beat) and _met(writer, beat, moment, told=own):
        return
    rest = passage.beats[writer.beat :]
    if plan.is_answered(rest) or (own and (plan.is_undone(rest) or _goes_on_from(writer, beat, moment))):
        return
    if beat.words and not own and beat.kind in ("effort", "contest"):  # the skill may belie what was said
        moment = replace(moment, tags=moment.tags - {doings.approach_of(beat.skill)})
    if beat.others and not own and beat.kind != "defence" and passage.length != "short":
        writer.say(("together", moment))
    _from_stock(writer, beat, moment, own=own)


def _from_stock(writer: Writer, beat: Beat, moment: Moment, *, own: bool) -> None:
    """Cues and a style's lines, for what the doer's `own` words have left untold."""
    begun = own or any(each.kind == "text" for each in writer.passage.beats[: writer.beat])
    general = beat.kind in ("effort", "avert") and _fits_any_task(moment) and writer.chance.random() < 0.7
    deed, result = ("try" if general else f"try-{beat.kind}", moment), (beat.kind, moment)
    # A foe's cues for a hit are written for blows, and words in a fight are none.
    cued = bool(beat.cues) and not (own and beat.kind in ("setup", "defence"))
    cued = cued and (beat.standing == "finished" or not {"words", "fight"} <= moment.tags)
    if own or cued:
        if not begun:
            writer.say(deed)
        if cued and _cue(writer, beat, moment):
            return
        if beat.standing != "finished":
            writer.say(result)
    elif _is_a_task(beat) and beat.kind == "effort":
        if not (begun or writer.say(deed)):
            writer.say(("try", moment))
        _how_it_went(writer, beat, moment)
    elif begun or not any(
        writer.say(each, result, joined_by="and" if beat.result == "success" else "but")
        for each in (deed, ("try", moment))
    ):
        writer.say(result)
    if beat.result == "success":
        _what_it_leaves(writer, beat, moment)


def _met(writer: Writer, beat: Beat, moment: Moment, *, told: bool) -> bool:
    """Tell an attack, its defence and then the result, if the defence has words or a cue to be told in."""
    defence = writer.passage.beats[writer.beat + 1]
    if not (defence.words or defence.cues):
        return False
    if not told:
        writer.say(("try-attack", moment))
    if defence.result != "failure":
        return True  # its own beat tells how it went
    held = moment_of(defence, writer.passage)
    if not _own_words(writer, defence, held):
        _cue(writer, defence, held)
    if beat.result == "success" and beat.standing != "finished" and not beat.cues:
        writer.say(("past-defence", moment))
        _what_it_leaves(writer, beat, moment)
    else:
        _from_stock(writer, beat, moment, own=True)
    return True


def _goes_on_from(writer: Writer, beat: Beat, moment: Moment) -> bool:
    """Finish a deed that has been told in its doer's words."""
    success = beat.result == "success"
    if beat.cues or beat.standing == "finished":
        return False
    if _is_a_task(beat) or (beat.kind == "effort" and not success):
        told = _how_it_went(writer, beat, moment)
        if told and beat.kind == "effort":
            writer.join(moment.nouns["actor"], "and" if success else "but")
        return told
    if beat.kind == "effort":
        return writer.say(("headway", moment))
    if "indirect" in moment.tags:  # nothing was swung, so nothing lands or misses
        moment = replace(moment, tags=moment.tags - {"blows"})
    if "uncanny" in moment.tags or not writer.say(("outcome", moment), fresh=True):
        return False
    if beat.kind == "attack":
        writer.run_on(moment.nouns.get("target"))
    if success:
        _what_it_leaves(writer, beat, moment)
    return True


def _is_a_task(beat: Beat) -> bool:
    """Whether one roll settles it."""
    return beat.kind in ("effort", "contest") and not (beat.standing or beat.cues or beat.result == "tie")


def _how_it_went(writer: Writer, beat: Beat, moment: Moment) -> bool:
    """By the sort of deed, or else by the skill's approach, or else in words that fit any task."""
    task = moment.tagged("effort")
    if re.match(r"(?:[A-Z]\w+ )+and [A-Z]|[Ww]e ", beat.said):  # it is not the roller's deed alone
        task = replace(task, nouns={role: noun for role, noun in task.nouns.items() if role != "actor"})
    pools = ("feat", "outcome") if beat.result == "success" and beat.degree > 1 else ("outcome",)
    if beat.kind == "contest":  # it has lines that name the rival
        tried = (*pools, "contest-by")
    else:
        tried = tuple(f"{pool}{suffix}" for suffix in ("", "-by", "-any") for pool in pools)
    return any(writer.say((pool, task), fresh=True) for pool in tried) or writer.say((beat.kind, moment))


def _what_it_leaves(writer: Writer, beat: Beat, moment: Moment) -> None:
    if beat.standing == "finished":
        writer.say((f"after-{beat.kind}", moment))
        writer.run_on(moment.nouns.get("target"))
    elif beat.kind in ("study", "setup") and beat.subject:
        writer.say(("advantage", moment))
    elif _is_news(writer, beat) and not plan.answers_back(writer.passage.beats, writer.beat):
        writer.say((f"after-{beat.kind}", moment), outcome=False)


def _fits_any_task(moment: Moment) -> bool:
    return moment.tags.isdisjoint({"named", "armed"}) or moment.tags.isdisjoint({"effort", "armed"})


def _is_news(writer: Writer, beat: Beat) -> bool:
    """Whether somebody has just come near their end, or at length, has just been worn down."""
    worth = {"short": (), "medium": ("failing",), "long": ("failing", "worn")}[writer.passage.length]
    return beat.target is not None and beat.standing in worth and beat.standing != beat.target.standing


def _own_words(writer: Writer, beat: Beat, moment: Moment) -> bool:
    if not (beat.words and beat.actor):
        return False
    words = deeds.retold(beat, moment.nouns["actor"], writer.passage.everyone)
    stale = beat.standing != "finished" and writer.heard_lately(words, _ECHO_TURNS)
    if not words or not writer.is_allowed(words):
        return False
    if stale:
        words = f"{words[:-1]} again."
        if re.search(r"[,.!?“]| again ", words[:-1]) or writer.heard_lately(words, _ECHO_TURNS):
            return writer.say(("repeat", moment))
    doer, target = moment.nouns["actor"], moment.nouns.get("target")
    if target and target != doer and target.person in ("he", "she"):
        if not writer.has_named(target):
            words = deeds.with_the_target_named(words, target, doer)
        elif target.person == doer.person:
            words = deeds.with_the_target_named(words, replace(target, name=target.short or target.name), doer)
    writer.quote(words, outcome=True, about=[it for it in (doer, target) if it])
    return True


def _declared(writer: Writer, beat: Beat, moment: Moment) -> None:
    if not _own_words(writer, beat, moment):
        _simple(writer, beat, moment)


def _strike(writer: Writer, beat: Beat, moment: Moment) -> None:
    """A miss is told, unless the next beat does that."""
    _declared(writer, beat, moment)
    beats, at = writer.passage.beats, writer.beat
    shown = plan.is_met(beats, at) or any(it.kind == "unharmed" or it.result == "tie" for it in beats[at + 1 : at + 2])
    if beat.result == "failure" and not shown and (beat.words or beat.arena == "fight"):
        writer.say(("outcome" if beat.words else "unharmed", moment.tagged("attack")), fresh=True)


def _intention(writer: Writer, beat: Beat, moment: Moment) -> None:
    if not _cue(writer, beat, moment) and not (beat.standing and writer.say(("quarrel", moment))):
        writer.say((beat.kind, moment))


def _harm(writer: Writer, beat: Beat, moment: Moment) -> None:
    """A blow that an author has described needs no stock line for what it costs. Several who share it share one."""
    passage = writer.passage
    before = passage.beats[writer.beat - 1] if writer.beat else None
    if before and before.kind == "harm":
        return
    alike = tuple(
        it.target for it in takewhile(lambda it: it.kind == "harm", passage.beats[writer.beat :]) if it.target
    )
    described = bool(before and before.kind == "strike" and before.cues and before.subject) and passage.length != "long"
    if len({each.name for each in alike}) > 1:
        if not (before and before.cues):
            writer.say(("harm-all", moment.with_noun("target", group(alike, passage))))
    elif _is_news(writer, beat) and beat.standing == "failing":
        writer.say(("after-harm", moment))
    elif before and before.kind == "defence" and before.words and not beat.cues:
        writer.say(("past-defence", moment))
    elif not described and not (passage.length == "short" and before and before.kind in ("strike", "counter")):
        _simple(writer, beat, moment)


def _condition(writer: Writer, beat: Beat, moment: Moment) -> None:
    """Its name is a label in the rules, which only a style of the user's own may have a use for."""
    if not _cue(writer, beat, moment):
        writer.say(("condition", moment.tagged("nameless")))


def _complication(writer: Writer, beat: Beat, moment: Moment) -> None:
    if not (beat.outcome and writer.say(("setback", moment))):
        _simple(writer, beat, moment)


def _wound(writer: Writer, beat: Beat, moment: Moment) -> None:
    _simple(writer, beat, moment)
    if beat.standing == "failing" and writer.passage.length != "short":
        writer.say(("brink", moment), outcome=False)


def _opening(writer: Writer, beat: Beat, moment: Moment) -> None:
    passage = writer.passage
    if beat.cues and writer.cue(beat.cues, cue_nouns(beat, moment, passage), stale=True):
        return
    for _ in range({"short": 0, "medium": 1, "long": 2}[passage.length]):
        colour.detail(writer, moment)
    if not any(each.kind in ("arrival", "intention") for each in passage.beats):
        writer.say(("opening", moment))
    if passage.length != "short":
        writer.say(("stakes", moment))


def _arrival(writer: Writer, beat: Beat, moment: Moment) -> None:
    named = any(beat.actor and beat.actor.name in it.text for it in writer.passage.beats)
    if _cue(writer, beat, moment) or named:
        return
    staged = any(each.kind == "opening" and each.cues for each in writer.passage.beats)
    written = beat.actor.description if beat.actor and not (beat.cues or beat.actor.player) else ""
    met = writer.heard_lately(written.rstrip("."), len(writer.passage.earlier_prose))
    if written and not met and writer.passage.length != "short":
        if writer.say(("entrance", moment.with_noun("text", thing(in_sentence(written, writer.passage))))):
            return
    if not (staged or plan.starts_with_a_blow(writer.passage.beats)):
        writer.say((beat.kind, moment))


def _ending(writer: Writer, beat: Beat, moment: Moment) -> None:
    """That it is over needs saying only if nothing else has shown it. The ruling says what the winners get."""
    if beat.cues and writer.cue(beat.cues, cue_nouns(beat, moment, writer.passage), stale=True):
        return
    shown = any(each.standing == "finished" or each.kind in ("death", "retreat") for each in writer.passage.beats)
    given = any(each.kind == "surrender" for each in writer.passage.beats)
    shown = shown or (beat.outcome == "draw" and writer.passage.beats[-1].kind == "text")  # the terms that were agreed
    if not shown and not (given and writer.say(("conceded", moment))):
        writer.say(("ending", moment))
    if writer.passage.length == "long":
        writer.say(("aftermath", moment), outcome=False)


def _text(writer: Writer, beat: Beat, moment: Moment) -> None:
    """An author's words lose the sentences that cross a line, and a veil falls where one is called for."""
    veiled = False
    if beat.text[:1].islower() and writer.beat and writer.passage.beats[writer.beat - 1].kind == "deed":
        if writer.sentences and writer.is_allowed(beat.text):  # a fragment, about the thing that the deed names
            beat = replace(beat, text=f"{writer.sentences.pop().text[:-1]}: {beat.text}")
    for sentence in grammar.sentences(beat.text):
        if topics.touches(sentence, writer.passage.lines):
            continue
        if not topics.touches(sentence, writer.passage.veils):
            writer.quote(sentence, outcome=True)
        elif not veiled:
            veiled = writer.say(("veil", moment))


def _deed(writer: Writer, beat: Beat, moment: Moment) -> None:
    retold = beat.actor and deeds.turned(beat.text, beat.actor, moment.nouns["actor"], writer.passage.everyone)
    _text(writer, replace(beat, text=retold or as_sentence(beat.text)), moment)


def _portrait(writer: Writer, beat: Beat, moment: Moment) -> None:
    """Only what is known. Where nothing is, ideas are offered in its place."""
    if beat.target:
        colour.describe(writer, beat.target.description, moment, again=True)
        state = beat.target.status if beat.target.status != "active" else beat.target.standing
        writer.say(("portrait", moment.tagged({"dead": "death"}.get(state, state))))
        if beat.target.wounds and beat.target.status == "active":
            writer.say(("old-wound", moment), outcome=False)
    elif beat.subject:
        writer.cue(beat.cues, cue_nouns(beat, moment, writer.passage), stale=True)
    else:
        colour.scenery(writer)


def _idea(writer: Writer, beat: Beat, moment: Moment) -> None:
    """It was made with the lines and veils in mind."""
    writer.sentences.append(Sentence(beat.text, writer.beat, outcome=True))


_TELLINGS: dict[str, Callable[[Writer, Beat, Moment], object]] = {
    "opening": _opening,
    "arrival": _arrival,
    "ending": _ending,
    "guard": _declared,
    "help": _declared,
    "strike": _strike,
    "lull": _declared,
    "recovery": _declared,
    "intention": _intention,
    "harm": _harm,
    "text": _text,
    "deed": _deed,
    "portrait": _portrait,
    "wound": _wound,
    "condition": _condition,
    "complication": _complication,
    "study": lambda writer, beat, moment: writer.say(("discovery", moment)),
    "motive": lambda writer, beat, moment: writer.say(("known-motive", moment)),
    "listening": lambda writer, beat, moment: writer.passage.you and writer.say((beat.kind, moment), outcome=False),
    "recap": _text,
    "idea": _idea,
}
