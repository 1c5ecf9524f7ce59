"""Entering a Secret or a Key from the table's own books, by answering a few questions."""

import re
from dataclasses import replace

from companion.engine.errors import Refusal
from companion.engine.names import clean_name
from companion.engine.questions import Choice, Option, Text
from companion.engine.text import SMALL_NUMBERS, one_line
from companion.systems.solar.mechanics.abilities import fitting
from companion.systems.solar.mechanics.sheets import (
    ENHANCEMENT,
    IMBUEMENT,
    POOLS,
    SPECIALTY,
    Character,
    Effect,
    Key,
    Pool,
    Secret,
)
from companion.systems.solar.mechanics.state import Guide
from companion.systems.solar.mechanics.titles import key_called, secret_called

_NUMBERS = SMALL_NUMBERS[:13]
_NOTHING = ("none", "nothing", "no", "free", "skip")
_EFFECTS = {"dice": r"\b(?:die|dice)\b", "harm": r"\b(?:harm|damage)\b", "armour": r"\barmou?r\b"}


def numbers_in(text: str) -> list[int]:
    words = re.findall(r"[0-9]{1,4}|[a-z]+", text.casefold())
    return [
        int(word) if word.isdigit() else _NUMBERS.index(word) for word in words if word.isdigit() or word in _NUMBERS
    ]


def pools_in(text: str) -> list[Pool]:
    return [
        pool for word in re.findall(r"[a-z]+", text.casefold()) for pool in POOLS if word.replace("our", "or") == pool
    ]


def ask_or_skip(guide: Guide, about: str, text: str) -> str:
    answer = one_line(guide.ask(Text(about, text, "none")))
    return "" if answer.casefold().rstrip(".") in _NOTHING else answer


def enter_secret(guide: Guide, character: Character, name: str) -> Secret:
    """One that the game or another character has needs no more than its name."""
    secret = secret_called(name, guide.rules)
    if secret.name in (ENHANCEMENT, SPECIALTY, IMBUEMENT) and not secret.subject:
        return replace(secret, subject=_subject(guide, character, secret.name))
    if secret.text:
        return secret
    if known := next(filter(None, (each.secret(secret.title) for each in guide.state.cast)), None):
        return known
    text = ask_or_skip(guide, "secret text", f"What does the Secret of {secret.title} do, in a sentence?")
    cost, pool = _cost(ask_or_skip(guide, "secret cost", "What does it cost to use? Such as `2 instinct`."))
    effect = ask_or_skip(guide, "secret effect", "What does it add to a roll? Such as `1 die`, `2 harm` or `1 armour`.")
    return replace(secret, text=text, cost=cost, pool=pool, effect=_effect(effect))


def enter_key(guide: Guide, name: str) -> Key:
    key = key_called(name, guide.rules)
    held = (
        each for character in guide.state.cast for each in character.keys if each.name.casefold() == name.casefold()
    )
    if known := key if key.text else next(held, None):
        return known
    text = ask_or_skip(guide, "key text", f"When is the Key of {key.name} hit, in a sentence?")
    options = (Option("motivation", "pays 1 or 3 XP"), Option("dramatic", "pays 1, 2 or 5 XP"))
    sort = guide.choose(Choice("key pays", "Which sort of Key is it?", options, "motivation")).option
    buyoff = ask_or_skip(guide, "key buyoff", "What would buy it off?")
    return Key(key.name, text, (1, 3) if sort == "motivation" else (1, 2, 5), buyoff)


def _subject(guide: Guide, character: Character, secret: str) -> str:
    text, default = {
        ENHANCEMENT: ("Which ability is enhanced?", next(iter(fitting(character, "check", guide.rules)), "endure")),
        SPECIALTY: ("What narrow field is the specialty?", "night work"),
        IMBUEMENT: (
            "Which weapon or armour is imbued?",
            next(iter({**character.weapons, **character.armour}), "Sword"),
        ),
    }[secret]
    return clean_name(guide.ask(Text("secret subject", text, default, brief=True, who=character.name)))


def _cost(answer: str) -> tuple[int, Pool | None]:
    numbers, pools = numbers_in(answer), pools_in(answer)
    if answer and (len(numbers) != 1 or numbers[0] > 99 or len(pools) > 1):
        raise Refusal("Give the cost as a number and a pool, such as `2 instinct`, or say `none`.")
    return numbers[0] if numbers else 0, pools[0] if pools else None


def _effect(answer: str) -> Effect:
    amounts = {}
    for part in filter(str.strip, re.split(r",|\band\b", answer.casefold())):
        kinds, numbers = [kind for kind, words in _EFFECTS.items() if re.search(words, part)], numbers_in(part) or [1]
        if len(kinds) != 1 or len(numbers) != 1 or not 1 <= numbers[0] <= 6 or re.search(r"penalty|-\s*\d", part):
            raise Refusal("Give 1 to 6 bonus dice, harm or armour, such as `1 die and 2 harm`, or say `none`.")
        amounts[kinds[0]] = numbers[0]
    return Effect(**amounts)
