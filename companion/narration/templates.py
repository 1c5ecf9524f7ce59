"""The narrator that needs no model: it tells beats from the templates of a style."""

from collections.abc import Callable
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.text import as_sentence
from companion.narration import colour, deeds, grammar, topics
from companion.narration.moments import Moment, cue_nouns, moment_of, thing
from companion.narration.passage import Passage
from companion.narration.writer import Sentence, Writer

__all__ = ["Sentence", "compose", "line_for"]

_ATTEMPTS = ("attack", "effort", "contest", "setup", "study", "defence", "avert", "flight")
_ECHO_TURNS = 8
"""A player who says the same thing every turn does not want it read back every turn."""


def compose(passage: Passage) -> list[Sentence]:
    """The prose of a turn. The same passage always gives the same prose."""
    writer = Writer(passage)
    told = 0
    for index, beat in enumerate(passage.beats):
        if index < told:
            continue
        writer.beat = index
        moment = moment_of(beat, passage)
        if beat.kind == "strike" and _strike_and_harm(writer, beat, moment):
            told = index + 2
        else:
            (_attempt if beat.kind in _ATTEMPTS else _TELLINGS.get(beat.kind, _simple))(writer, beat, moment)
    colour.close(writer)
    return writer.sentences


def line_for(beat: Beat, passage: Passage) -> str:
    """A line for the GM to read out. It is the move's own cue wherever there is one, since it stands for that move."""
    writer = Writer(replace(passage, beats=(beat,), seed=f"{passage.seed}/{beat.kind}/{beat.subject}"))
    moment = moment_of(beat, passage)
    if not writer.cue(beat.cues, cue_nouns(beat, moment, passage), stale=True):
        writer.say((beat.kind, moment))
    return " ".join(sentence.text for sentence in writer.sentences)


def _simple(writer: Writer, beat: Beat, moment: Moment) -> None:
    if not _cue(writer, beat, moment):
        writer.say((beat.kind, moment))


def _cue(writer: Writer, beat: Beat, moment: Moment, *, outcome: bool = True) -> bool:
    return bool(beat.cues) and writer.cue(beat.cues, cue_nouns(beat, moment, writer.passage), outcome=outcome)


def _attempt(writer: Writer, beat: Beat, moment: Moment) -> None:
    """The deed and how it went, as one sentence or two, and then where that leaves things."""
    short = writer.passage.length == "short"
    if beat.kind in ("setup", "defence") and _cue(writer, beat, moment):
        # The cue of a foe's own is the deed. A failure shows in the blow that follows.
        if beat.result != "failure" and beat.kind == "defence":
            writer.say((beat.kind, moment))
        return
    if beat.others and not short:
        writer.say(("together", moment))
    deed = (f"try-{beat.kind}", moment)
    if words := _own_words(writer, beat, moment):
        deed = ("own-words", moment.with_noun("deed", thing(words)))
    elif beat.kind in ("effort", "contest", "avert") and writer.chance.random() < 0.7 and _fits_any_task(moment):
        deed = ("try", moment)
    result = (beat.kind, moment)
    joint = "and" if beat.result == "success" else "but"
    apart = not (short or writer.chance.random() < 0.7) and writer.say(deed)
    if apart or not writer.say(deed, result, joined_by=joint):
        writer.say(result)
    if beat.result != "success":
        return
    if beat.standing == "finished":
        if not _cue(writer, beat, moment):
            writer.say((f"after-{beat.kind}", moment))
    elif beat.kind in ("study", "setup") and beat.subject:
        writer.say(("advantage", moment))
    elif not short and not _cue(writer, beat, moment, outcome=False) and _is_news(writer, beat):
        writer.say((f"after-{beat.kind}", moment), outcome=False)


def _fits_any_task(moment: Moment) -> bool:
    return moment.tags.isdisjoint({"named", "armed"}) or moment.tags.isdisjoint({"effort", "armed"})


def _is_news(writer: Writer, beat: Beat) -> bool:
    """A turning point is always worth a sentence, and the rest only at length."""
    turned = beat.target is not None and beat.standing != beat.target.standing and beat.standing != "fresh"
    return bool(beat.standing) and (turned or writer.chance.random() < colour.RICHNESS[writer.passage.length] / 2)


def _own_words(writer: Writer, beat: Beat, moment: Moment) -> str | None:
    if not (beat.words and beat.actor):
        return None
    words = deeds.retold(beat.words, beat.actor, moment.nouns["actor"], writer.passage.stage.cast)
    return words if words and writer.is_allowed(words) and not writer.heard_lately(words, _ECHO_TURNS) else None


def _declared(writer: Writer, beat: Beat, moment: Moment) -> None:
    """A deed without a roll is told in the player's words if there are any."""
    words = _own_words(writer, beat, moment)
    said = words and writer.is_new(words) and writer.say(("own-words", moment.with_noun("deed", thing(words))))
    if not said or writer.passage.length != "short":
        writer.say((beat.kind, moment))


def _strike_and_harm(writer: Writer, beat: Beat, moment: Moment) -> bool:
    """Tell a blow and its cost in one breath, unless the blow has a cue that deserves a sentence to itself."""
    passage = writer.passage
    harm = next(iter(passage.beats[writer.beat + 1 :]), None)
    if not (harm and harm.kind == "harm" and harm.target and beat.target and harm.target.name == beat.target.name):
        return False
    cost = moment_of(harm, passage)
    cued = _cue(writer, beat, moment)
    joined = not cued and (passage.length == "short" or writer.chance.random() < 0.6)
    if not (joined and writer.say(("strike", moment), ("harm", cost), joined_by="and")):
        if not cued:
            writer.say(("strike", moment))
        writer.beat += 1
        writer.say(("harm", cost))
    _after_harm(writer, harm, cost)
    return True


def _harm(writer: Writer, beat: Beat, moment: Moment) -> None:
    _simple(writer, beat, moment)
    _after_harm(writer, beat, moment)


def _after_harm(writer: Writer, beat: Beat, moment: Moment) -> None:
    later = writer.passage.beats[writer.beat + 1 :]
    worse = any(each.target == beat.target and each.kind in ("wound", "death", "reprieve", "out") for each in later)
    if writer.passage.length != "short" and beat.standing == "failing" and not worse and _is_news(writer, beat):
        writer.say(("after-harm", moment), outcome=False)


def _opening(writer: Writer, beat: Beat, moment: Moment) -> None:
    passage = writer.passage
    authored = bool(beat.cues) and writer.cue(beat.cues, cue_nouns(beat, moment, passage), stale=True)
    if not authored:
        writer.say(("setting", moment), outcome=False)
        for _ in range({"short": 0, "medium": 1, "long": 2}[passage.length]):
            colour.detail(writer, moment)
        if not any(each.kind == "arrival" for each in passage.beats):
            writer.say(("opening", moment))
    if passage.length != "short" and not authored:
        writer.say(("stakes", moment))


def _arrival(writer: Writer, beat: Beat, moment: Moment) -> None:
    _simple(writer, beat, moment)
    if beat.actor and not beat.cues and writer.passage.length != "short":
        colour.describe(writer, beat.actor.description, moment.with_noun("target", moment.nouns["actor"]))


def _round(writer: Writer, beat: Beat, moment: Moment) -> None:
    if beat.degree:
        writer.say(("round", moment))


def _ending(writer: Writer, beat: Beat, moment: Moment) -> None:
    if not _cue(writer, beat, moment):
        writer.say(("ending", moment))
        writer.say(("prize", moment))
    if writer.passage.length == "long":
        writer.say(("aftermath", moment), outcome=False)


def _text(writer: Writer, beat: Beat, moment: Moment) -> None:
    """An author's words lose the sentences that cross a line, and a veil falls where one is called for."""
    veiled = False
    for sentence in grammar.sentences(beat.text):
        if topics.touches(sentence, writer.passage.lines):
            continue
        if not topics.touches(sentence, writer.passage.veils):
            writer.quote(sentence, outcome=True)
        elif not veiled:
            veiled = writer.say(("veil", moment))


def _deed(writer: Writer, beat: Beat, moment: Moment) -> None:
    """Fiction is told back in the narrator's person where that is safe, and otherwise as it was typed."""
    retold = deeds.turned(beat.text, moment.nouns["actor"]) if beat.actor else None
    _text(writer, replace(beat, text=as_sentence(retold or beat.text)), moment)


def _portrait(writer: Writer, beat: Beat, moment: Moment) -> None:
    if beat.target:
        colour.describe(writer, beat.target.description, moment, again=True)
        _cue(writer, beat, moment, outcome=False)
        state = beat.target.status if beat.target.status != "active" else beat.target.standing
        writer.say(("portrait", moment.tagged({"dead": "death"}.get(state, state))))
        if beat.target.wounds and beat.target.status == "active":
            writer.say(("old-wound", moment), outcome=False)
    elif beat.subject:
        known = [each for each in writer.passage.stage.details if beat.subject.lower() in each.lower()]
        if not any([colour.describe(writer, each, moment, again=True) for each in known[:2]]):  # noqa: C419
            writer.say(("portrait-of-thing", moment))
    else:
        writer.say(("setting", moment))
        if not any([colour.detail(writer, moment, again=True) for _ in range(2)]):  # noqa: C419
            writer.say(("atmosphere", moment))


def _idea(writer: Writer, beat: Beat, moment: Moment) -> None:
    """A prompt for the GM, from what the scene's and the foe's authors wrote for as long as that is fresh."""
    if beat.kind == "detail" and colour.detail(writer, moment):
        return
    if beat.kind == "motive" and beat.text and not writer.heard_lately(moment.nouns.get("text", thing("")).name, 6):
        if writer.say(("known-motive", moment)):
            return
    _simple(writer, beat, moment)


_TELLINGS: dict[str, Callable[[Writer, Beat, Moment], None]] = {
    "opening": _opening,
    "arrival": _arrival,
    "round": _round,
    "ending": _ending,
    "guard": _declared,
    "help": _declared,
    "harm": _harm,
    "text": _text,
    "deed": _deed,
    "portrait": _portrait,
    "detail": _idea,
    "twist": _idea,
    "motive": _idea,
}
