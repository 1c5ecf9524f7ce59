"""Every bundled line, for every pronoun and number."""

import re
from itertools import product

import pytest
import yaml

from companion.content import folders
from companion.narration import grammar, styles
from companion.narration.moments import thing
from companion.narration.slots import Mentions, Noun, agreed, template
from companion.narration.word_lists import word_lists

PEOPLE = [
    Noun("you", "you"),
    Noun("Zed", "he"),
    Noun("Zia", "she"),
    Noun("Zo", "they"),
    Noun("the Zorg", "it"),
    Noun("the Zorgs", "they", plural=True),
]
OTHER = Noun("Quill", "he")
THINGS = {role: thing("the qat") for role in styles.ROLES} | {"dear": Noun("", thing=True)}
OPENS = r"(?:^|[.;:!?] |\b(?:and|but|while|until|when) )"
WRONG = re.compile(
    rf"[{{}}]|\byou's|\byou'(?!\w)|\bZorgs's|\b(the|a) \1\b|\bthemself\b"
    rf"|{OPENS}(?:you|they|the Zorgs) (?:is|was|has|does)\b"
    r"|(?:^|[.;:!?] )(?:he|she|it|Zed|Zia|Zo|the Zorg) (?:are|were|have|do)\b"
    r"|(?:^|[.;:!?] )(?:him|them) ",
    re.IGNORECASE,
)
MANY_DO = re.compile(r"(?:^|[.;:!?] )(?:you|they|the Zorgs) (\w+s)\b", re.IGNORECASE)
ONE_DOES = re.compile(r"(?:^|[.;:!?] )(?:Zed|Zia|Zo|the Zorg) (\w+)\b", re.IGNORECASE)


def faults(line, roles, as_written=False):
    parsed = template(line)
    for text, role, noun, known in product(parsed.variants(), roles & parsed.roles, PEOPLE, (False, True)):
        nouns = THINGS | dict.fromkeys(("actor", "target", "foe", "others", "absent"), OTHER) | {role: noun}
        mentions = Mentions()
        if known:
            mentions.fill(f"{{{role}:wait}}", nouns)
        told = mentions.fill(agreed(text, nouns) if as_written else text, nouns, as_written=as_written)
        unquoted = re.sub(r"“[^”]*”", "Q", told)
        plural_with_s = any(grammar.stem_of(verb) not in (None, verb) for verb in MANY_DO.findall(unquoted))
        bare = any(
            word_lists().has(verb, "attempts") and verb not in ("put", "set", "cut", "hit", "read")
            for verb in ONE_DOES.findall(unquoted)
        )
        if WRONG.search(unquoted) or plural_with_s or bare:
            yield told


@pytest.mark.parametrize("name", [*styles.names(), "ideas"])
def test_every_template_agrees_with_whoever_fills_it(name):
    pools = styles.tables().pools if name == "ideas" else styles.load(name).pools
    own = (pool for each in pools.values() for pool in each if name == "ideas" or not pool.borrowed)
    roles = {"actor", "target", "foe", "others", "absent"}
    assert not [fault for pool in own for line in pool.lines for fault in faults(line, roles)]


def texts(data):
    if isinstance(data, dict | list):
        parts = [each for key, each in data.items() if key != "intentions"] if isinstance(data, dict) else data
        return [text for each in parts for text in texts(each)]
    return [data] if isinstance(data, str) else []


def test_every_cue_agrees_with_its_target():
    files = folders.bundled("rules").rglob("*.yaml")
    cues = [
        text
        for file in files
        if file.stem != "phrasings"
        for text in texts(yaml.load(file.read_text("utf-8"), yaml.CSafeLoader))
    ]
    assert not [fault for cue in cues if "{target" in cue for fault in faults(cue, {"target"}, as_written=True)]


def test_the_check_sees_a_line_that_does_not_agree():
    assert list(faults("{target} falls", {"target"}))
    assert not list(faults("{target} falls, and rolls.", {"target"}, as_written=True))
