"""What a line of dialogue is asked to do, as in "begging them not to go to the ballroom", and its words for that."""

import re
from typing import NamedTuple

from companion.engine.beats import Actor
from companion.engine.text import words_in
from companion.narration import grammar
from companion.narration.ideas import sorts
from companion.narration.word_lists import word_lists

_OCCASION = re.compile(
    r"(?i)(?:as|when|while|if|after|once|on) (\S+?)(['’](?:s|re)| is| are| was| gets?(?= \w+(?:ed|ght)\b)| being)? (.+)"
)
_ANSWERS = {
    "accusing": "denying",
    "threatening": "frightened",
    "raging": "frightened",
    "catching": "evading",
    "bribing": "bargaining",
    "offering": "bargaining",
    "insulting": "retorting",
    "taunting": "retorting",
    "pleading": "agreeing",
    "beseeching": "agreeing",
    "refusing": "raging",
    "ordering": "defying",
    "demanding": "refusing",
    "comforting": "thanking",
    "praising": "thanking",
    "thanking": "parting",
    "promising": "thanking",
    "apologising": "agreeing",
    "lying": "doubting",
    "explaining": "surprised",
    "saying": "surprised",
}
"""What somebody does when the other is done to them."""
_OF_ANOTHER = {"demanding": "ordering", "wanting": "asking", "beseeching": "pleading", "saying": "ordering"}
"""Where it is the listener who is to act: "wanting them to leave"."""
_LISTENER = re.compile(
    r"(?:(?:to|at|with) )?(?:(?:the \w+|all) of )?(?:them|him|her|us|everyone|everybody"
    r"|(?:the|his|her) (?:party|players|group|crowd|heroes|others|rest|men|troops|friends|guests|crew|villagers)"
    r"|the \w+(?= of \w+ing | (?:not )?to | that )|[A-Z][\w-]+(?: [A-Z][\w-]+)*)"
    r"(?: (?=not to |to |that |about |of |for |an? |the |some |(?:\w+ ){1,3}(?:is|are|has) |[a-z]+$)|$)"
)
_LINKS = {
    "not-to": r"(?:not to|to not|never to) ",
    "to": r"to (?!the |an? |his |her |their |[A-Z])",
    "that": r"(?:that|because) |(?=(?:s?he|they|it|there|nothing|nobody|everything|someone|something)['’ ])"
    r"|(?=(?!about |for |to )(?:(?!who |that |which )[\w']+ ){1,4}?(?:is|are|was|were|has|have|will) )",
    "about": r"(?:about|regarding|of|over|at|with|against|by) ",
    "for": r"for ",
    "object": r"(?=(?:the|an?|some|his|her|their|more|\d+|two|three|four|five|ten|\w+ty|half) )|(?=[a-z]+$)",
}
_CONTRACTED = {"'s": "'m", "’s": "'m"}
_LONGEST, _LONGEST_CALLED = 14, 2
_A_SHOCK = re.compile(r"(?:see|hear|learn|find|discover|realis|realiz|notic|recogni)")
_MANNER = re.compile(r"(?:^|,(?= ))(?: ?something(?= about ))|,? (?:as if|as though|in an? \w+ (?:voice|tone)).*")
_AN_UTTERANCE = re.compile(
    r"\b(?:an?|some|his|her) (?:\w+ )?(bribe|excuse|apology|threat|warning|insult|compliment|lie|welcome"
    r"|greeting|deal|confession)s?\b ?"
)


class Cue(NamedTuple):
    intent: str = ""
    link: str = ""
    words: str = ""
    """What follows the link, as the speaker would put it."""


def cue_in(text: str, speaker: Actor) -> Cue:
    text, theirs = _MANNER.sub("", text.strip(" ,.?!")).strip(), False
    if found := _OCCASION.fullmatch(text):
        own = found[1].lower() in (grammar.pronoun(speaker.pronouns, "they"), *words_in(speaker.name))
        own = own or (speaker.pronouns == "they" and found[1] in ("he", "she"))
        passive = bool(re.match(r"\w+ed\b|caught", found[3] if found[2] else found[1]))
        text, theirs = found[3] if own or not passive else text, passive or not own
    signs = sorts.signs_in(text, "intents")
    if re.search(r"\b(?:hiding it|not to show|putting on a brave)", text):
        return Cue("pretending")
    if re.search(r"\b(?:admit|accept|know)\w* .*\b(?:beaten|defeat|has lost)\b", text):
        return Cue("conceding")
    if re.search(r"\b(?:see|find|get)\w* .+ (?:again|alive|safe|back)\b", text):
        return Cue("rejoicing")
    if re.search(r"\btell\w* (?:\w+ ){1,2}off\b", text):
        return Cue("scolding")
    if re.search(r"\b(?:see|notic)\w* .*['’]s ", text) and signs and signs[0].sort == "hurt":
        return Cue("worrying")
    if not theirs and (named := _AN_UTTERANCE.search(text)) and (sort := _intent_of(named[1])):
        return _linked(sort, text[named.end() :], speaker)  # it names the speech, and is no part of it
    if (
        not theirs
        and (bare := _linked("", text, speaker)).link in ("about", "that")
        and not (signs and not signs[0].start)
    ):
        return bare
    if not signs:
        return Cue("surprised" if found and not theirs and _A_SHOCK.match(text) else "")
    linked = (cue for sign in signs if (cue := _linked(sign.sort, text[sign.end :].lstrip(", "), speaker)).link)
    cue = next(linked, Cue(signs[0].sort))
    if not theirs or (cue.intent not in _ANSWERS and cue.intent != "asking"):
        return Cue(cue.intent) if theirs else cue
    return (
        Cue(_ANSWERS[cue.intent])
        if cue.intent != "asking"
        else Cue("" if cue.link in ("about", "that", "") else "refusing")
    )


def _intent_of(utterance: str) -> str:
    return "apologising" if utterance == "excuse" else sorts.sort_in(utterance, "intents")


def _linked(intent: str, rest: str, speaker: Actor) -> Cue:
    rest = re.sub(r"^\w+ly ", "", rest)
    if listener := _LISTENER.match(rest):
        rest = rest[listener.end() :]
        intent = _OF_ANOTHER.get(intent, intent) if re.match("(?:not )?to ", rest) else intent
    if intent == "greeting" and len(rest.split()) > _LONGEST_CALLED:
        return Cue(intent)
    for link, opening in _LINKS.items():
        if (found := re.match(opening, rest)) and (words := _in_the_mouth(rest[found.end() :].split(",")[0], speaker)):
            return Cue(
                intent, "that" if link == "about" and re.match(r"how ", words) else link, words.removeprefix("how ")
            )
    return Cue(intent)


def _in_the_mouth(text: str, speaker: Actor) -> str:
    """ "He has lost his keys to them" becomes "I have lost my keys to you". It is empty where that is not safe."""
    words, known = re.sub(r"\bthe (?:party|players)\b", "them", text).split(), word_lists()
    if not 0 < len(words) <= _LONGEST:
        return ""
    turned = {"they": "you", "them": "you", "their": "your", "themselves": "yourselves"}
    if speaker.pronouns in ("he", "she"):
        own = (grammar.pronoun(speaker.pronouns, case) for case in ("they", "them", "their", "themself"))
        turned |= dict(zip(own, ("I", "me", "my", "myself"), strict=True))
    for at, word in enumerate(words):
        stem, ending = re.match(r"([^'’]*)(.*)", word).groups()  # type: ignore[union-attr]
        after = words[at + 1] if at + 1 < len(words) else ""
        if stem == "her" and speaker.pronouns == "she" and (not after or known.is_grammar(after)):
            words[at] = "me"
        elif turned.get(stem) == "I" and ending in _CONTRACTED:
            words[at] = "I've" if re.fullmatch(r"been|got|lost|seen|never|had", after) else "I'm"
        elif stem in turned:
            words[at] = turned[stem] + ending
        if words[at] == "I" and after:
            verb = at + 1 + (known.has(after, "adverbs", "small") and at + 2 < len(words))
            usual = {"is": "am", "isn't": "am not", "doesn't": "don't", "hasn't": "haven't"}
            words[verb] = (
                usual.get(words[verb]) or (words[verb].endswith("s") and grammar.plain_form(words[verb])) or words[verb]
            )
    return " ".join(words)
