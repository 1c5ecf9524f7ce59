"""The narrator that needs no model: it tells beats from the templates of a style."""

from collections.abc import Callable
from dataclasses import replace

from companion.engine.beats import Beat
from companion.narration import colour, deeds, grammar, topics
from companion.narration.moments import Moment, cue_nouns, moment_of, thing
from companion.narration.passage import Passage
from companion.narration.teller import Sentence, Teller

__all__ = ["Sentence", "compose", "line_for"]

_ATTEMPTS = ("attack", "effort", "contest", "setup", "study", "defence", "avert", "flight")
_ECHO_TURNS = 8
"""A player who says the same thing every turn does not want it read back every turn."""


def compose(passage: Passage) -> list[Sentence]:
    """The prose of a turn. The same passage always gives the same prose."""
    teller = Teller(passage)
    told = 0
    for index, beat in enumerate(passage.beats):
        if index < told:
            continue
        teller.beat = index
        moment = moment_of(beat, passage)
        if beat.kind == "strike" and _strike_and_harm(teller, beat, moment):
            told = index + 2
        else:
            (_attempt if beat.kind in _ATTEMPTS else _TELLINGS.get(beat.kind, _simple))(teller, beat, moment)
    colour.close(teller)
    return teller.sentences


def line_for(beat: Beat, passage: Passage) -> str:
    """A line for the GM to read out. It is the move's own cue wherever there is one, since it stands for that move."""
    teller = Teller(replace(passage, beats=(beat,), seed=f"{passage.seed}/{beat.kind}/{beat.subject}"))
    moment = moment_of(beat, passage)
    if not teller.cue(beat.cues, cue_nouns(beat, moment, passage), stale=True):
        teller.say((beat.kind, moment))
    return " ".join(sentence.text for sentence in teller.sentences)


def _simple(teller: Teller, beat: Beat, moment: Moment) -> None:
    if not _cue(teller, beat, moment):
        teller.say((beat.kind, moment))


def _cue(teller: Teller, beat: Beat, moment: Moment, *, outcome: bool = True) -> bool:
    return bool(beat.cues) and teller.cue(beat.cues, cue_nouns(beat, moment, teller.passage), outcome=outcome)


def _attempt(teller: Teller, beat: Beat, moment: Moment) -> None:
    """The deed and how it went, as one sentence or two, and then where that leaves things."""
    short = teller.passage.length == "short"
    if beat.kind in ("setup", "defence") and _cue(teller, beat, moment):
        # The cue of a foe's own is the deed. A failure shows in the blow that follows.
        if beat.result != "failure" and beat.kind == "defence":
            teller.say((beat.kind, moment))
        return
    if beat.others and not short:
        teller.say(("together", moment))
    deed = (f"try-{beat.kind}", moment)
    if words := _own_words(teller, beat, moment):
        deed = ("own-words", moment.with_noun("deed", thing(words)))
    elif beat.kind in ("effort", "contest", "avert") and teller.chance.random() < 0.7 and _fits_any_task(moment):
        deed = ("try", moment)
    result = (beat.kind, moment)
    joint = "and" if beat.result == "success" else "but"
    apart = not (short or teller.chance.random() < 0.7) and teller.say(deed)
    if apart or not teller.say(deed, result, joined_by=joint):
        teller.say(result)
    if beat.result != "success":
        return
    if beat.standing == "finished":
        if not _cue(teller, beat, moment):
            teller.say((f"after-{beat.kind}", moment))
    elif beat.kind in ("study", "setup") and beat.subject:
        teller.say(("advantage", moment))
    elif not short and not _cue(teller, beat, moment, outcome=False) and _is_news(teller, beat):
        teller.say((f"after-{beat.kind}", moment), outcome=False)


def _fits_any_task(moment: Moment) -> bool:
    return moment.tags.isdisjoint({"named", "armed"}) or moment.tags.isdisjoint({"effort", "armed"})


def _is_news(teller: Teller, beat: Beat) -> bool:
    """A turning point is always worth a sentence, and the rest only at length."""
    turned = beat.target is not None and beat.standing != beat.target.standing and beat.standing != "fresh"
    return bool(beat.standing) and (turned or teller.chance.random() < colour.RICHNESS[teller.passage.length] / 2)


def _own_words(teller: Teller, beat: Beat, moment: Moment) -> str | None:
    if not (beat.words and beat.actor):
        return None
    words = deeds.retold(beat.words, beat.actor, moment.nouns["actor"], teller.passage.stage.cast)
    return words if words and teller.is_allowed(words) and not teller.heard_lately(words, _ECHO_TURNS) else None


def _declared(teller: Teller, beat: Beat, moment: Moment) -> None:
    """A deed without a roll is told in the player's words if there are any."""
    words = _own_words(teller, beat, moment)
    said = words and teller.is_new(words) and teller.say(("own-words", moment.with_noun("deed", thing(words))))
    if not said or teller.passage.length != "short":
        teller.say((beat.kind, moment))


def _strike_and_harm(teller: Teller, beat: Beat, moment: Moment) -> bool:
    """Tell a blow and its cost in one breath, unless the blow has a cue that deserves a sentence to itself."""
    passage = teller.passage
    harm = next(iter(passage.beats[teller.beat + 1 :]), None)
    if not (harm and harm.kind == "harm" and harm.target and beat.target and harm.target.name == beat.target.name):
        return False
    cost = moment_of(harm, passage)
    cued = _cue(teller, beat, moment)
    joined = not cued and (passage.length == "short" or teller.chance.random() < 0.6)
    if not (joined and teller.say(("strike", moment), ("harm", cost), joined_by="and")):
        if not cued:
            teller.say(("strike", moment))
        teller.beat += 1
        teller.say(("harm", cost))
    _after_harm(teller, harm, cost)
    return True


def _harm(teller: Teller, beat: Beat, moment: Moment) -> None:
    _simple(teller, beat, moment)
    _after_harm(teller, beat, moment)


def _after_harm(teller: Teller, beat: Beat, moment: Moment) -> None:
    later = teller.passage.beats[teller.beat + 1 :]
    worse = any(each.target == beat.target and each.kind in ("wound", "death", "reprieve", "out") for each in later)
    if teller.passage.length != "short" and beat.standing == "failing" and not worse and _is_news(teller, beat):
        teller.say(("after-harm", moment), outcome=False)


def _opening(teller: Teller, beat: Beat, moment: Moment) -> None:
    passage = teller.passage
    authored = bool(beat.cues) and teller.cue(beat.cues, cue_nouns(beat, moment, passage), stale=True)
    if not authored:
        teller.say(("setting", moment), outcome=False)
        for _ in range({"short": 0, "medium": 1, "long": 2}[passage.length]):
            colour.detail(teller, moment)
        if not any(each.kind == "arrival" for each in passage.beats):
            teller.say(("opening", moment))
    if passage.length != "short" and not authored:
        teller.say(("stakes", moment))


def _arrival(teller: Teller, beat: Beat, moment: Moment) -> None:
    _simple(teller, beat, moment)
    if beat.actor and not beat.cues and teller.passage.length != "short":
        colour.describe(teller, beat.actor.description, moment.with_noun("target", moment.nouns["actor"]))


def _round(teller: Teller, beat: Beat, moment: Moment) -> None:
    if beat.degree:
        teller.say(("round", moment))


def _ending(teller: Teller, beat: Beat, moment: Moment) -> None:
    if not _cue(teller, beat, moment):
        teller.say(("ending", moment))
        teller.say(("prize", moment))
    if teller.passage.length == "long":
        teller.say(("aftermath", moment), outcome=False)


def _text(teller: Teller, beat: Beat, moment: Moment) -> None:
    """An author's words lose the sentences that cross a line, and a veil falls where one is called for."""
    veiled = False
    for sentence in grammar.sentences(beat.text):
        if topics.touches(sentence, teller.passage.lines):
            continue
        if not topics.touches(sentence, teller.passage.veils):
            teller.quote(sentence, outcome=True)
        elif not veiled:
            veiled = teller.say(("veil", moment))


def _portrait(teller: Teller, beat: Beat, moment: Moment) -> None:
    if beat.target:
        colour.describe(teller, beat.target.description, moment, again=True)
        _cue(teller, beat, moment, outcome=False)
        state = beat.target.status if beat.target.status != "active" else beat.target.standing
        teller.say(("portrait", moment.tagged({"dead": "death"}.get(state, state))))
        if beat.target.wounds and beat.target.status == "active":
            teller.say(("old-wound", moment), outcome=False)
    elif beat.subject:
        known = [each for each in teller.passage.stage.details if beat.subject.lower() in each.lower()]
        if not any([colour.describe(teller, each, moment, again=True) for each in known[:2]]):  # noqa: C419
            teller.say(("portrait-of-thing", moment))
    else:
        teller.say(("setting", moment))
        if not any([colour.detail(teller, moment, again=True) for _ in range(2)]):  # noqa: C419
            teller.say(("atmosphere", moment))


def _idea(teller: Teller, beat: Beat, moment: Moment) -> None:
    """A prompt for the GM, from what the scene's and the foe's authors wrote for as long as that is fresh."""
    if beat.kind == "detail" and colour.detail(teller, moment):
        return
    if beat.kind == "motive" and beat.text and not teller.heard_lately(moment.nouns.get("text", thing("")).name, 6):
        if teller.say(("known-motive", moment)):
            return
    _simple(teller, beat, moment)


_TELLINGS: dict[str, Callable[[Teller, Beat, Moment], None]] = {
    "opening": _opening,
    "arrival": _arrival,
    "round": _round,
    "ending": _ending,
    "guard": _declared,
    "help": _declared,
    "harm": _harm,
    "text": _text,
    "portrait": _portrait,
    "detail": _idea,
    "twist": _idea,
    "motive": _idea,
}
