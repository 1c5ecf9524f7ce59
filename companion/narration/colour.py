"""Sentences that settle nothing: the place, old wounds, how people look."""

import re
from dataclasses import replace

from companion.engine.beats import Beat
from companion.engine.text import listed, words_in
from companion.narration import grammar
from companion.narration.moments import Moment, in_sentence, moment_of, thing
from companion.narration.slots import Noun
from companion.narration.word_lists import word_lists
from companion.narration.writer import Writer
from companion.world.looking import in_view

_EXCHANGE = {"attack", "effort", "setup", "study", "defence", "avert", "guard", "help", "strike", "harm", "lull"}
_ORDINARY = _EXCHANGE | {"round", "shield", "unharmed", "complication"}


def close(writer: Writer) -> None:
    """End an ordinary exchange with a look around. A wound, a threat or an ending is left to have the last word."""
    passage = writer.passage
    kinds = {beat.kind for beat in passage.beats}
    if not (kinds <= _ORDINARY and kinds & _EXCHANGE):
        return
    first = passage.beats[0]
    scene = moment_of(Beat("portrait", arena=first.arena, skill=first.skill), passage)
    hurt = first.actor if first.actor and first.actor.wounds else None
    if hurt and writer.chance.random() < 0.4:
        writer.say(("old-wound", moment_of(replace(first, target=hurt), passage)), outcome=False)
    if not (writer.chance.random() < 0.6 and detail(writer, scene)):
        writer.say(("atmosphere", scene), outcome=False)


def detail(writer: Writer, moment: Moment) -> bool:
    """One of the things that the scene's author put there, unless it was told lately."""
    details = list(writer.passage.stage.details)
    writer.chance.shuffle(details)
    fresh = (each for each in details if not writer.heard_lately(each.rstrip("."), 1))
    return any(describe(writer, each, moment, frame="notice") for each in fresh)


def scenery(writer: Writer) -> None:
    """All of them."""
    details = [each for each in writer.passage.stage.details if writer.is_allowed(each)]
    phrases = [in_sentence(each, writer.passage) for each in details if not is_whole(each)]
    for sentence in (*[in_view(listed(phrases))] * bool(phrases), *filter(is_whole, details)):
        writer.quote(sentence, outcome=True)


def describe(writer: Writer, text: str, moment: Moment, *, frame: str = "", again: bool = False) -> bool:
    """Tell an author's description: whole sentences as they stand, and a mere phrase in a frame."""
    text = text.strip()
    if not text or (not again and writer.heard_lately(text.rstrip("."), len(writer.passage.earlier_prose))):
        return False
    told = False
    for sentence in grammar.sentences(text):
        if not writer.is_allowed(sentence):
            continue
        if not told and "target" in moment.nouns and not frame and _names_nobody(sentence, moment.nouns["target"]):
            writer.say(("sight", moment.with_noun("text", thing(in_sentence(sentence, writer.passage)))), outcome=again)
        elif is_whole(sentence) or told:
            writer.quote(sentence, outcome=False)
        else:
            phrase = thing(in_sentence(sentence, writer.passage))
            framed = moment.with_noun("text", phrase)
            framed = framed.with_noun("exists", thing("there are" if phrase.plural else "there is"))
            writer.say((frame or ("looks" if "target" in moment.nouns else "notice"), framed), outcome=again)
        told = True
    return told


def _names_nobody(sentence: str, whom: Noun) -> bool:
    """As "Women in hairnets." does, which passes for whole but cannot stand alone."""
    words, known = words_in(sentence), word_lists()
    first = "".join(words[:1])
    named = not set(words_in(whom.name)[-1:]).isdisjoint(words)
    named = named or known.has(first, "subjects") or first in ("his", "her", "its")
    return is_whole(sentence) and not (named or any(known.has(word, "auxiliaries") for word in words))


def is_whole(sentence: str) -> bool:
    """A capital and a full stop make a sentence, but for the likes of "A tall man with a hook."."""
    if not (sentence[0].isupper() and re.search(r"[.!?…][\"”’']?$", sentence)):
        return False
    if not re.match(r"An? ", sentence):
        return True
    head = re.split(r",| (?:who|that|which|whose|with) ", sentence)[0].split()[2:]
    owned = (word_lists().is_grammar(before) for before in sentence.split()[1:])  # "a knot of roots" has no verb
    verbs = (re.search(r"[^su']s$", word) and not noun for word, noun in zip(head, owned, strict=False))
    return any(word_lists().has(word, "auxiliaries") for word in head) or any(verbs)
