"""Names, pronouns and verbs."""

import re
from typing import Literal

from companion.engine.beats import Actor
from companion.engine.text import ends_as_plural, one_line
from companion.engine.values import Pronouns
from companion.narration.word_lists import word_lists

Person = Pronouns | Literal["you"]

CASES = ("they", "them", "their", "theirs", "themself")
_PRONOUNS = {
    "he": ("he", "him", "his", "his", "himself"),
    "she": ("she", "her", "her", "hers", "herself"),
    "it": ("it", "it", "its", "its", "itself"),
    "they": ("they", "them", "their", "theirs", "themselves"),
    "you": ("you", "you", "your", "yours", "yourself"),
}
_IRREGULAR = {"be": ("is", "are"), "are": ("is", "are"), "is": ("is", "are"), "was": ("was", "were")} | {
    "were": ("was", "were"),
    "have": ("has", "have"),
    "has": ("has", "have"),
    "don't": ("doesn't", "don't"),
}
_UNCHANGING = {"can", "cannot", "can't", "could", "will", "would", "may", "might", "must", "should", "had", "did"}
_SENTENCE_END = re.compile(r"(?<=[.!?…])(?<!\b[A-Z]\.)(?<!\b[DMS][rst]\.)(?<!\bMrs\.)\s+(?=[\"“‘']?[A-Z])")

_SHORT_VOWEL = re.compile(r"(?:[^aeiouy]*|s?qu|gu)[aeiouy][^aeiouwxy]")
_SILENT_E = re.compile(
    r"(?:(?:[^aeiou]|qu|gu)(?:[aeiou][bdks]|[aiu][lmr]|[au]t|[iu]n|ap|ol)|[iu]at|[vcu]|[^tz]z|[^n]g|[^aeiourlw]l|[^s]s"
    r"|[^aeiour]r|(?:chan|ran|en|lun|crin|spon|oun|^hin|pin(?<!^pin))g|(?:ea|ee|oa|[aiy]|clo|soo)th|^[bhptw]ast|com"
    r"|(?:m|ev|n|qu)ot|(?:un|gn|nv|c)it|(?:pl|omp|del|cr)et|creat|(?:postp|at|cond|thr|int|ph)on|(?:ter|con)ven"
    r"|(?:pl|st|ad|gn)or|(?:terf|adh|coh|persev|rev)er|^(?:elop|ach|ax))$"
)
_AS_SPELT = re.compile(
    r"add|ebb|egg|err|purr|whirr|butt|boycott|combat|murmur|(?:un|nit)pick|(?!gass|quizz|focuss).*(?:ss|ff|zz)"
    r"|(?!patroll|controll|extoll|diall).*[aiou]ll(?<!shall)(?<!gnall)(?<!pirall)(?<!pedall)"
    r"|(?:mis|fore|re|out)?(?:[^aeiou]+|qu)ell(?<!repell)(?<!rebell)(?<!revell)"
)
"""What is left of these without the -ing is the verb."""
_LONGEST_NAME = 4
_ORDINALS = "first second third fourth fifth sixth seventh eighth ninth tenth eleventh twelfth".split()


def pronoun(person: Person, case: str) -> str:
    """`case` is the form that "they" would take."""
    return _PRONOUNS[person][CASES.index(case)]


def agreeing(verb: str, plural: bool) -> str:
    """A verb in the present tense. "You" and "they" count as plural."""
    if verb in _IRREGULAR:
        return _IRREGULAR[verb][plural]
    if plural or verb in _UNCHANGING:
        return verb
    if re.search(r"(s|x|z|ch|sh|[^aeiou]o)$", verb):
        return f"{verb}es"
    return f"{verb[:-1]}ies" if re.search(r"[^aeiou]y$", verb) else f"{verb}s"


def stem_of(word: str) -> str | None:
    """The plain form of a verb that the lexicon knows: `slashes` gives `slash`."""
    word = word.lower()
    guesses = (word, word[:-1], word[:-2], f"{word[:-3]}y") if word.endswith("s") else (word,)
    known = (guess for guess in guesses if word_lists().has(guess, "attempts", "verbs", "lethal", "contacts", "deeds"))
    return next((guess for guess in known if word in (guess, agreeing(guess, False))), None)


def plain_form(word: str) -> str | None:
    """As `stem_of`, for a word that follows a subject, and so is a verb even if the lexicon lacks it."""
    if known := {"is": "be", "has": "have", "was": "was", "does": "do"}.get(word) or stem_of(word):
        return known
    guesses = (f"{word[:-3]}y", word[:-2], word[:-1]) if re.search(r"(?:ie|sse|xe|che|she)s$", word) else (word[:-1],)
    fitting = (each for each in guesses if agreeing(each, False) == word)
    return None if word_lists().is_grammar(word) else next(fitting, None)


def from_participle(word: str) -> str:
    """The plain form of a verb in -ing: by the lexicon, or else by its spelling."""
    bare = re.sub(r"^((?:un)?[dltv])ying$", r"\1ieing", word)[:-3]
    if _AS_SPELT.fullmatch(bare):
        return bare
    if re.search(r"([^aeiou])\1$|[aeiou][^aeiou]+ick$", bare):
        return bare[:-1]
    if _SHORT_VOWEL.fullmatch(bare):
        return f"{bare}e"
    known = (each for each in (bare, f"{bare}e") if stem_of(each) == each)
    return next(known, f"{bare}e" if _SILENT_E.search(bare) or bare in ("dy", "ey") else bare)


def called(actor: Actor) -> str:
    """The name as it stands in the middle of a sentence."""
    name = one_line(actor.name)
    if not actor.player and (numbered := re.fullmatch(r"(.+) ([1-9]|1[0-2])", name)):
        return f"the {_ORDINALS[int(numbered[2]) - 1]} {numbered[1].lower()}"
    return f"the {name}" if _has_article(actor) else re.sub(r"^The (?=\S)", "the ", name)


def possessive(name: str, plural: bool) -> str:
    return f"{name}'" if plural and name.endswith("s") else f"{name}'s"


def head_of(phrase: str) -> str:
    """The noun that a phrase is about: `hounds` in "the hounds of the marsh", `forms` in "forms gone soft"."""
    words, known = phrase.lower().split() or [""], word_lists()

    def ends_it(at: int) -> bool:
        described = not known.has(words[at - 1], "determiners") and at + 1 < len(words)
        trailing = described and re.search(r"\w{3}(?:ing|ed)$", words[at]) and len(words) > 3
        trailing = trailing and (at + 2 < len(words) or known.is_grammar(words[at + 1]))  # "the old swimming pool"
        after_plural = described and re.search(r"[^sui'’]s$", words[at - 1]) and not known.has(words[at - 1], "titles")
        return bool(
            known.has(words[at], "prepositions", "joins") or words[at - 1][-1] == "," or trailing or after_plural
        )

    return words[next((at for at in range(1, len(words)) if ends_it(at)), len(words)) - 1].strip(".,;:!?")


def shortened(phrase: str) -> str:
    """A long name as far as its noun: "the climbing frame", for one that is "folded against the wall"."""
    words, head = phrase.split(), head_of(phrase)
    end = next((at + 1 for at, word in enumerate(words) if word.lower().strip(".,;:!?") == head), len(words))
    return phrase if len(words) <= _LONGEST_NAME or "of" in words[end : end + 1] else " ".join(words[:end]).rstrip(",")


def seems_plural(phrase: str) -> bool:
    head = head_of(phrase)
    if re.match(r"(?i)(?:an?|one) ", phrase):
        return False
    if re.match(r"(?i)\w+ (?:people|men|women|children) ", phrase):
        return True
    return f"{head} and " in phrase.lower() or word_lists().has(head, "plurals") or ends_as_plural(head)


def is_many(actor: Actor) -> bool:
    """Where a sheet does not say, a foe called the Cultists is more than one."""
    common = _has_article(actor) or actor.name.lower().startswith("the ")
    return actor.plural or (
        not actor.player and actor.pronouns in ("it", "they") and common and seems_plural(actor.name)
    )


def takes_article(name: str) -> bool:
    """Whether a name says what someone is (the Ferryman, the Hollow Men) and not who (Varn, Mother Ash)."""
    first, *rest = name.split() or [""]
    words, head = word_lists(), head_of(name)
    if words.has(first, "determiners") or (rest and words.has(first, "titles")) or re.search(r"\d|['’]s\b", name):
        return False
    if any(word.lower() == "the" for word in rest) and not any(words.has(word, "prepositions") for word in rest):
        return False
    singular = re.sub(r"men$", "man", head).removesuffix("s")
    role = words.has(head, "roles", "plurals") or words.has(singular, "roles")
    return role or bool(re.search(r"(man|woman|[a-z]{3}ist|ling|keeper|ringer|maker|walker|eater|catcher)$", singular))


def _has_article(actor: Actor) -> bool:
    """Where a sheet does not say, a monster or a crowd is "the" unless its name is plainly its own."""
    if actor.article is not None:
        return actor.article
    first = (actor.name.split() or [""])[0]
    titled = " " in actor.name and word_lists().has(first, "roles") and not seems_plural(actor.name)
    titled = (titled or word_lists().has(first, "titles")) and not (actor.plural and seems_plural(actor.name))
    own = titled or word_lists().has(first, "determiners") or bool(re.search(r"\d|['’]s\b", actor.name))
    return takes_article(actor.name) or (not own and (actor.plural or actor.pronouns == "it"))


def sentences(text: str) -> list[str]:
    return [each for each in _SENTENCE_END.split(one_line(text)) if each]
