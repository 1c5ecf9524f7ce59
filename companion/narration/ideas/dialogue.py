"""Lines for somebody to say, in their own voice and to the point that was asked for."""

import re
from collections.abc import Iterator
from itertools import chain, islice

from companion.engine.text import as_sentence, bare_name, words_in
from companion.narration import grammar
from companion.narration.ideas import sorts
from companion.narration.ideas.cues import Cue, cue_in
from companion.narration.ideas.muse import Muse, in_turn
from companion.narration.moments import in_sentence, thing
from companion.narration.slots import Noun
from companion.world.brief import Figure
from companion.world.ideas import Keep

_QUOTES = '"“”'
_SLOTS = {"to": "aim", "not-to": "aim", "that": "news"}
_ALIKE = {"object": "about", "for": "about", "about": "for"}
"""A link that will do where an intent has no lines for the one that was used."""


def lines(muse: Muse) -> Iterator[Keep]:
    figure = muse.subject or next(iter((*muse.brief.people, *muse.brief.foes)), None)
    if figure is None:
        return
    if (form := sorts.sort_named(figure.name, "pieces")) and not (figure.voice or figure.actor.description):
        yield from map(Keep, muse.rows("piece", form))  # as in "what would the note say?"
        return
    asked = muse.about.startswith("about ")
    yield from spoken(muse, figure, Cue() if asked else cue_in(muse.about, figure.actor))


def spoken(muse: Muse, figure: Figure, cue: Cue) -> Iterator[Keep]:
    """Their own words on a topic come first. A question that they have no words for is kept as a new topic."""
    noun, topic = muse.noun(figure), re.sub(r"(?i)^(?:.*?\b(?:about|regarding)|on) ", "", muse.about).strip(" ?.")
    asked = {word for word in words_in(topic) if len(word) > 3} | {bare_name(topic)}
    own = [it for it in figure.topics if asked & {*words_in(it.topic), bare_name(it.topic)}]
    own = [it for it in own if not cue.intent or (cue.intent in ("explaining", "saying") and not it.known)]
    if cue.intent == "confessing" and figure.secrets and not cue.link:
        secret = {"actor": noun, "text": thing(in_sentence(figure.secrets[0], muse.passage))}
        yield from map(Keep, islice(muse.rows("confession", nouns=secret), 1))
    for fact in own or [it for it in figure.topics if not (muse.about or it.known)][:1]:
        words = f"{grammar.agreeing('say', noun.plural)}, “{as_sentence(fact.text.strip(_QUOTES))}”"
        yield Keep(f"Asked about {fact.topic}, {noun.name} {words}", figure.name, figure.kind, fact.topic)
    nouns = {"actor": noun, "dear": Noun(sorts.pet_name(figure), thing=True)}
    if sorts.sort_of(figure) in sorts.VOICELESS and not (figure.voice or figure.topics):
        yield from map(Keep, muse.rows("speech", "voiceless", nouns=nouns))
        return
    questioned = not cue.intent and bool(re.match(r"(?i)about |.*\bask", muse.about))
    pointed = _pointed(muse, cue, nouns) if not questioned else iter(())
    nouns |= {"text": thing(topic)} if re.fullmatch(r"(?:the |[A-Z])[\w' -]{2,30}", topic) else {}
    nouns |= {"aim": thing(aim)} if (aim := muse.aim(figure, speaking=True)) else {}
    intents = [cue.intent] if cue.intent else _intents(muse, figure, topic * questioned, bool(own))
    voiced = (
        in_turn(*(muse.rows("speech", each, manner, nouns=nouns) for each in intents))
        for manner in dict.fromkeys((sorts.manner_of(figure), sorts.UNSORTED))
    )
    for row in chain(pointed, *voiced):
        yield Keep(row, figure.name, figure.kind, topic[:60]) if questioned and not own else Keep(row)


def _pointed(muse: Muse, cue: Cue, nouns: dict[str, Noun]) -> Iterator[str]:
    """Lines with the request's own words in them."""
    words = cue.words
    for hero in (each.name for each in muse.brief.heroes if each is not muse.subject):
        words = words.replace(f"{hero}'s", "your")
    nouns = {**nouns, _SLOTS.get(cue.link, "text"): thing(words)}
    pools = [(cue.intent, cue.link), (cue.intent, _ALIKE.get(cue.link, "")), ("saying", cue.link)] * bool(cue.link)
    for pool in pools:
        if first := next(rows := muse.rows("speech-on", *pool, nouns=nouns), ""):
            return chain([first], islice(rows, 1 if pool[0] == "saying" and cue.intent else None))
    return iter(())


def _intents(muse: Muse, figure: Figure, question: str, knows: bool) -> list[str]:
    """Nobody is ignorant of their own affairs."""
    if question:
        personal = any(grammar.pronoun(figure.actor.pronouns, case) in words_in(question) for case in grammar.CASES)
        return ["evading", "refusing"] if knows or personal else ["unknowing", *["evading"] * bool(figure.secrets)]
    if figure.kind == "foe":
        return ["threatening", "wanting", "taunting"]
    if figure.kind == "character":
        return ["greeting"] if muse.struggle == "calm" else ["rallying", "defying"]
    return ["greeting" if muse.struggle == "calm" else "pleading", "wanting"]
