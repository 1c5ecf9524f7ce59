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
    "offering": "thanking",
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
    "blaming": "denying",
    "arresting": "cornered",
    "recruiting": "bargaining",
    "betraying": "betrayed",
    "dying": "grieving",
    "hurt": "worrying",
    "grieving": "comforting",
    "frightened": "comforting",
    "confessing": "disappointed",
    "boasting": "doubting",
    "flirting": "flirting",
    "greeting": "greeting",
    "parting": "parting",
    "bargaining": "bargaining",
    "agreeing": "thanking",
    "rallying": "defying",
    "rejoicing": "rejoicing",
    "cornered": "cornered",
}
"""What somebody does when the other is done to them."""
_HANDED = re.compile(r"(?:hands?|gives?|brings?|returns?) (?:over |back |him |her )*(?:the|his|her|it)\b")
_OF_ANOTHER = {"demanding": "ordering", "wanting": "asking", "beseeching": "pleading", "saying": "ordering"}
"""Where it is the listener who is to act: "wanting them to leave"."""
_LISTENER = re.compile(
    r"(?:(?:to|at|with) )?(?:(?:the \w+|all) of )?(?:them|him|her|us|everyone|everybody"
    r"|(?:the|his|her) (?:party|players|group|crowd|heroes|others|rest|men|troops|friends|guests|crew|villagers)"
    r"|the \w+(?= of \w+ing | (?:not )?to | that )|[A-Z][\w-]+(?: [A-Z][\w-]+)*)"
    r"(?: (?=not to |to |that |about |of |for |an? |the |some |(?:\w+ ){1,3}(?:is|are|has) |s?he |they |it |[a-z]+$)|$)"
)
_LINKS = {
    "not-to": r"(?:not to|to not|never to) ",
    "to": r"to (?!the |an? |his |her |their |[A-Z])",
    "why": r"why (?=(?:s?he|they|it|the \w+)['’ ])",
    "wh": r"(?:about |to know )?(?=(?:what|where|who|whether|if|how (?:much|many|long)) )|(?=how )",
    "that": r"(?:that|because) |(?=(?:s?he|they|it|there|nothing|nobody|everything|someone|something)['’ ])"
    r"|(?=(?!about |for |to )(?:(?!wh(?:o|ich|at|y|ere|en) |that |how |if |and |s?he |they )[\w']+ ){1,4}?"
    r"(?:is|are|was|were|has|have|will) )",
    "about": r"(?:about|regarding|of|over|at|with|against|by) ",
    "doing": r"on (?=[a-z]+ing\b)",
    "for": r"for ",
    "object": r"(?=(?:the|an?|some|his|her|their|more|\d+|two|three|four|five|ten|\w+ty|half) )"
    r"|(?=(?!(?:up|down|off|out|away|over|back|again|\w+ly|\w+sel(?:f|ves))$)[a-z]+$)",
}
_CARRIERS = ("saying", "calling", "explaining", "frightened", "confiding")
"""They give way to a word that follows at once, as in "shouts an insult"."""
_A_GAP = re.compile(r",? (?:out |them |everyone )?(?:an? |some |his |her )?")
_OF_A_THIRD = ("blaming", "vouching", "introducing", "jealous")
_A_THIRD = re.compile(r"(?:of |for )?(the (?!party|players)\w+|[A-Z][\w-]+(?: [A-Z][\w-]+)*)(?= for | to |,|$)")
_PARTED = re.compile(r"(?<=[a-z]) (?:[A-Z]\w+|every(?:one|body)|the party)(?= (?:up|down|off|out|away|a lesson)\b)")
_OF_GOODS = "offering demanding wanting selling bargaining promising ordering refusing bribing announcing".split()
"""Only these take a bare or an indefinite object, which is otherwise half of an idiom: "cracking a smile"."""
_NO_OBJECT = re.compile(r"\w (?:as|to|on|into|onto|at|off|up|down|out|over|away|aside|a?round|from you|for you)\b")
"""The verb goes on after its object, as in "claiming the well as his own", so the words fit no other verb."""
_AT_A_PRICE = re.compile(r"to .+ (?:if|in (?:return|exchange)|for (?:an? (?:price|share|fee|cut)|half|\d+|money))\b")
_LEAVE = re.compile(r"(?:if|whether) s?he (?:can|may|could|might) ([^,]+)")
_A_WAY = re.compile(r"(?:an?|the) (?:\w+ )?(?:lift|ride|ticket|key|way|road|passage|map|invitation|answer) to ")
_SHOUTED = re.compile(r"(?:shout|yell|scream)s? (?=when |as |if )")
_IDIOMS = {
    "pretending": r"\b(?:hiding it|not to show|putting on a brave)",
    "conceding": r"\b(?:admit|accept|know)\w* .*\b(?:beaten|defeat|has lost)\b",
    "rejoicing": r"\b(?:see|find|get)\w* .+ (?:again|alive|safe|back)\b",
    "scolding": r"\btell\w* (?:\w+ ){1,2}off\b",
    "self-blaming": r"\bblam\w+ \w+sel(?:f|ves)\b",
    "laying-claim": r"\bclaim\w* (?:the|his|her|their) (?!.*\b(?:is|are|was|were|has|have)\b)",
    "inspecting": r"\b(?:demand\w* (?:their )?tickets|(?:check|inspect)\w* (?:their )?(?:tickets|papers|passports))$",
    "handing-over": r"^(?:giv|hand)ing (?:over |back |them |[A-Z]\w+ )(?:the|his|her) (?!.*(?:word|bless|news))",
    "herding": r"\b(?:order|send|shoo|hurry)\w* (?:them|every\w+|the \w+) (?:back|out|off|inside|to the|into)\b",
    "breaking-news": r"\b(?:giv|bring)\w* .*\bbad news$",
    "relenting": r"^showing mercy",
    "presenting": r"\b(?:welcom|greet|address)\w* the (?:\w+ )?(?:boys and girls|audience|viewers|listeners)",
    "hosting": r"\b(?:welcom|greet|introduc)\w* (?:the|an?) (?:\w+ )?(?:contestant|challenger|competitor|act)s?\b",
    "feeding": r"\b(?:press|urg|forc)\w* (?:more )?(?:food|cake|tea|soup|drinks?|seconds) on\b",
    "phoning": r"\bon the (?:tele)?phone\b",
    "hurt": r"^(?:as|when|while) (?:it|he|she) (?:burns|is (?:hit|shot|struck))",
    "self-introducing": r"^introduc\w+ \w+self\b",
    "greeting": r"^(?:entering|arriving at|walking into) the \w+$",
    "surviving": r"^after the (?:battle|fight)$",
}
_CEREMONIES = {
    "summoning": r"(?:call|summon)\w* .*?\b(?:to|for) (dinner|lunch|supper|breakfast|tea|bed|prayers?|school)$",
    "welcoming": r"welcom\w+ (?:\w+ ){0,2}?to ((?:the |[A-Z])[\w' -]+)$",
    "auctioning": r"(?:(?:open|start|tak|call|invit)\w* (?:the |for )?bid(?:ding|s)|auction(?:s|ing)(?: off)?)"
    r"(?: (?:on |for )?([^,]+))?$",
    "proposing": r"(?:suggest|propos)\w+ (?:that )?(?:they|we|everyone|everybody) (?:should |all )?"
    r"(?!are|were|have|had|might|may|could|did|know|\w+ed\b)([^,]+)$",
    "pointing": r"point\w+ (?:out|at|to) ((?:the|an?) (?:[\w'-]+ ?){1,3})$",
    "wondering": r"wonder\w+ (?:aloud )?((?:wh\w+|how|if) [^,]+)$",
    "declaring": r"(?:declar|pronounc)\w+ (the (?:[\w'-]+ ){1,3}?(?:open|closed|shut|over|dead|void|safe)\b[^,]*)$",
    "sending": r"send\w+ (?:[\w'-]+ ){1,3}?(?:off |out )?to ((?:fetch|find|get|bring|look|tell|warn|check|ask) [^,]+)$",
    "reporting": r"report\w+ ((?:the|an?) (?:[\w'-]+ ){0,2}?[\w'-]+)(?: (?:over|on|to|by) .+)?$",
    "pricing": r"(?:nam|stat|quot|sett?)\w+ (?:his|her|their|an?|the) price (?:for|of|on) ([^,]+)$",
}
"""Set forms of words, each with what it is of."""
_A_TASK = re.compile(
    r"(?!(?:be|hav|los|see|hear|feel|notic|find|realis|realiz|watch|dropp|fall|clutch|hold|wear|star|nurs|lean|look|wait"
    r"|enter|sitt|stand|bleed|\w*th)ing)([a-z]{2,}ing) "
    r"((?:(?:out|up|down|off|over|through|for|at) )?(?:the|an?|some) (?!.* and \w+ing)[^,]+)"
)
_LOUD = re.compile(r"\b(?:scream|shout|yell|shriek|bellow|cr(?:y|ies)|frantic)")
_IN_OWN_WORDS = re.compile(r",? ?\bin (?:his|her|their|its) own words,?|,? what (?:does|do|would) \w+ (?:say|shout)$")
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
    text = _MANNER.sub("", _IN_OWN_WORDS.sub("", text.strip(" ,.?!"))).strip(" ,")
    if idiom := next((intent for intent, words in _IDIOMS.items() if re.search(words, text)), ""):
        return Cue(idiom)
    for intent, words in _CEREMONIES.items():
        if named := re.match(words, text):
            said = _in_the_mouth(named[1] or "", speaker)
            return Cue(intent, "about" * bool(said), said)
    if shouted := _SHOUTED.match(text):
        cue = cue_in(text[shouted.end() :], speaker)
        return Cue("alarming") if cue.intent in ("", "reacting", "surprised", "warning") else cue
    text = re.sub(r"^(?:as|when|while|after|on) (?!being|\w*thing)(?=[a-z]+ing\b)", "", text)
    text = re.sub(r"^showing (?=(?:no |some )?(?!off|them|up|a?round)[a-z]+$)", "", text)  # "showing surprise"
    text, theirs, passive = _PARTED.sub("", text), False, False
    if found := _OCCASION.fullmatch(text):
        own = found[1].lower() in (grammar.pronoun(speaker.pronouns, "they"), *words_in(speaker.name))
        own = own or (speaker.pronouns == "they" and found[1] in ("he", "she"))
        passive = bool(re.match(r"\w+ed\b|caught", found[3] if found[2] else found[1]))
        text, theirs = found[3] if own or not passive else text, passive or not own
    signs = sorts.signs_in(text, "intents")
    opened = bool(signs) and not signs[0].start
    if len(signs) > 1 and signs[0].sort in _CARRIERS and _A_GAP.fullmatch(text, signs[0].end, signs[1].start):
        signs = signs[1:]
    if not theirs and _LOUD.search(text) and (warning := next((it for it in signs if it.sort == "warning"), None)):
        return _linked("alarming", text[warning.end :].lstrip(", "), speaker)
    if text.startswith("why ") and not theirs:
        return _linked("justifying", text, speaker)
    if re.search(r"\b(?:see|notic)\w* .*['’]s ", text) and signs and signs[0].sort == "hurt":
        return Cue("worrying")
    if not theirs and (named := _AN_UTTERANCE.search(text)) and (sort := sorts.sort_in(named[1], "intents")):
        return _linked(sort, text[named.end() :], speaker)  # it names the speech, and is no part of it
    if (
        not theirs
        and (bare := _linked("", text, speaker)).link in ("about", "that")
        and not (opened or re.match("(?:at|with|by) ", text))
    ):
        return bare
    if theirs and _HANDED.match(text):
        return Cue("receiving")
    if not signs:
        return Cue("reacting" if theirs else "surprised" if found and _A_SHOCK.match(text) else "")
    linked = (cue for sign in signs if (cue := _linked(sign.sort, text[sign.end :].lstrip(", "), speaker)).link)
    cue = next(linked, Cue(signs[0].sort))
    if not theirs:
        return cue._replace(intent="alarming") if _LOUD.match(text) and cue.link in ("to", "not-to") else cue
    if cue.intent == "asking":
        return Cue("" if cue.link in ("about", "that", "wh", "why", "") else "refusing")
    return Cue(_ANSWERS.get(cue.intent, cue.intent if passive else "reacting"))


def task_in(text: str, speaker: Actor) -> str:
    """What they are busy with, to follow "to", unless its verb is a way of speaking: "count the passengers"."""
    found = _A_TASK.fullmatch(text)
    if not found or any(not sign.start and sign.sort != "working" for sign in sorts.signs_in(text, "intents")):
        return ""
    rest = _in_the_mouth(found[2], speaker)
    return f"{grammar.from_participle(found[1])} {rest}" if rest else ""


def _linked(intent: str, rest: str, speaker: Actor) -> Cue:
    intent = "dealing" if intent == "offering" and _AT_A_PRICE.match(rest) else intent
    rest = re.sub(r"^\w+ly ", "", rest)
    if intent in _OF_A_THIRD and (named := _A_THIRD.match(rest)):
        return Cue(intent, "object", named[1])
    if intent == "blaming" and re.match(r"them|the (?:party|players)", rest):
        intent = "accusing"
    if listener := _LISTENER.match(rest):
        rest = rest[listener.end() :]
        intent = _OF_ANOTHER.get(intent, intent) if re.match("(?:not )?to ", rest) else intent
    if intent == "asking" and (leave := _LEAVE.match(rest)):
        return Cue(intent, "to", f"let me {words}") if (words := _in_the_mouth(leave[1], speaker)) else Cue(intent)
    if (intent == "greeting" and len(rest.split()) > _LONGEST_CALLED) or (
        intent not in ("", *_OF_GOODS) and re.fullmatch(r"an? \w+|[a-z]+", rest)
    ):
        return Cue(intent)
    for link, opening in _LINKS.items():
        if (found := re.match(opening, rest)) and (words := _in_the_mouth(rest[found.end() :].split(",")[0], speaker)):
            if intent == "accusing" and link == "about" and re.match(r"(?!\w*thing)[a-z]{2,}ing\b", words):
                return Cue(intent, "doing", words)
            if link == "object" and _NO_OBJECT.search(words) and not _A_WAY.match(words):
                break
            if speaker.plural and not listener and re.match(r"(?:\w+ )?their ", rest):
                words = re.sub(r"^your ", "our ", words)
            if listener and not listener[0].islower():
                words = re.sub(r"^(?:his|her) ", "your ", words)
            elif not listener and intent in ("pleading", "asking") and (link == "to" or words.startswith("be ")):
                words = f"let me {words.removeprefix('be let ')}"  # it is the speaker who would do it
            return Cue(
                intent, *(("that", words[4:]) if link == "about" and words.startswith("how ") else (link, words))
            )
    return Cue(intent)


def _in_the_mouth(text: str, speaker: Actor) -> str:
    """ "He has lost his keys to them" becomes "I have lost my keys to you". It is empty where that is not safe."""
    words, known = re.sub(r"\bthe (?:party|players)\b", "them", text).split(), word_lists()
    if not 0 < len(words) <= _LONGEST:
        return ""
    turned = {"they": "you", "them": "you", "their": "your", "themselves": "yourselves"}
    person = speaker.pronouns
    if (
        person in ("they", "it")
        and not speaker.plural
        and (first := re.match(r"[^A-Z]*?\b(?:(he|him|his)|she|her)\b", text))
    ):
        person = "he" if first[1] else "she"  # the request says what was not known of them
    if person in ("he", "she"):
        own = (grammar.pronoun(person, case) for case in ("they", "them", "their", "themself"))
        turned |= dict(zip(own, ("I", "me", "my", "myself"), strict=True))
    for at, word in enumerate(words):
        stem, ending = re.match(r"([^'’]*)(.*)", word).groups()  # type: ignore[union-attr]
        after = words[at + 1] if at + 1 < len(words) else ""
        if stem == "her" and person == "she" and (not after or known.is_grammar(after)):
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
