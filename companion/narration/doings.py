"""What sort of deed a player's words describe, and how a skill goes about things. prompts/words.yaml has the words."""

import re
from collections.abc import Iterator
from itertools import takewhile

from companion.engine.beats import Beat
from companion.engine.text import words_in
from companion.narration import grammar
from companion.narration.means import means_in
from companion.narration.word_lists import word_lists

_BY_TOOL = {"heavy": "clubbing", "blade": "cutting", "pole": "thrusting", "shot": "shooting"}
_BARE_HANDED = ("punching", "grappling")
_BLOWS = ("hurling", *_BARE_HANDED, *_BY_TOOL.values())
_BEFORE_A_VERB = re.compile(r"and|then|to|i|he|she|\w+ly")
_SEEKING = ("looking", "searching", "listening", "watching", "checking")
_REACH = 5
"""How far after its verb the second word of a phrase may stand: "makes a short, angry speech"."""


def approach_of(skill: str) -> str:
    approaches = word_lists().approaches
    words = re.findall(r"[a-z]+", skill.lower())
    forms = (form for word in words for form in (word, word.removesuffix("s"), word[:-3], f"{word[:-3]}e"))
    return next((approaches[form] for form in forms if form in approaches), "")


def task_of(beat: Beat) -> str:
    """The last deed in the line that suits the skill, since what comes before it only leads up to it."""
    approach, suits = approach_of(beat.skill), word_lists().suits
    sorts = [sort for sort in _sorts(beat) if sort not in _BLOWS]
    return next((it for it in reversed(sorts) if not approach or approach in suits.get(it, (approach,))), "")


def blow_of(beat: Beat, tool: str) -> str:
    """A blow goes by its verb or its weapon, if it is aimed at its target."""
    if not _is_aimed(beat):
        return "indirect"
    sorts = [sort for sort in _sorts(beat) if sort in _BLOWS]
    verb = "hurling" if "hurling" in sorts else "".join(sorts[-1:])
    if verb == "hurling" and "to" in _words(beat) and "at" not in _words(beat):
        return "indirect"  # what is thrown to somebody is no missile
    by_hand = verb in _BARE_HANDED and not means_in(beat.words)
    unusual = (verb, tool) in (("thrusting", "heavy"), ("clubbing", "shot"), ("clubbing", "pole"))
    return verb if by_hand or verb == "hurling" or unusual else _BY_TOOL.get(tool, verb)


def _is_aimed(beat: Beat) -> bool:
    """In "smashes the lamp with her crowbar", "her" is not the target."""
    assert beat.actor and beat.target
    names = {form for word in words_in(beat.target.name) for form in (word, word.removesuffix("s"))} - {"the", "of"}
    pronouns = {"it", "its", "him", "his", "her", "them", "their"}
    if beat.actor.pronouns != beat.target.pronouns:
        pronouns.discard(grammar.pronoun(beat.actor.pronouns, "their"))
    words = [re.sub(r"['’]s?$", "", word) for word in _words(beat)[1:]]
    return not (names | pronouns).isdisjoint(words) or not any(word_lists().has(it, "determiners") for it in words)


def _words(beat: Beat) -> list[str]:
    return list(words_in(re.sub('["“][^"”]*["”]?', "", beat.said or beat.words)))


def _has_somebody(rest: list[str], beat: Beat) -> bool:
    """Whether a verb's object could be a person. One also gets a door, or gets across, to do a thing oneself."""
    named = rest and re.search(rf"\b{re.escape(rest[0].title())}\b", beat.said or beat.words)
    return bool(named) or bool(rest and word_lists().has(rest[0], "objects", "determiners"))


def _sorts(beat: Beat) -> Iterator[str]:
    known, words, own = word_lists(), _words(beat), words_in(beat.actor.name if beat.actor else "")
    urged = ""
    for at, (before, word) in enumerate(zip(("and", *words), words, strict=False)):
        if urged and before in ("to", "into"):
            if urged not in known.doings and approach_of(beat.skill) in known.suits["coaxing"]:
                yield "coaxing"
            return  # the rest is for somebody else to do
        if word in _SEEKING or (word.endswith("ing") and before in ("by", "at", *words_in(beat.skill))):
            verb = grammar.from_participle(word)
        elif _BEFORE_A_VERB.fullmatch(before) or before in own:
            verb = grammar.plain_form(word) or word
        else:
            continue
        if known.has(verb, "urgings") and _has_somebody(words[at + 1 :], beat):
            urged = verb
        verbs = (verb, "do") if known.has(verb, "light") else (verb,)
        clause = takewhile(lambda it: it not in ("to", "and", "then"), words[at + 1 : at + 1 + _REACH])
        phrases = (f"{each}-{later}" for later in clause for each in verbs)
        if sort := next((known.doings[it] for it in (*phrases, verb) if it in known.doings), ""):
            yield sort
