"""The words that Foundry VTT shows for a game system's inline commands, such as `[[/save dex 12]]`."""

import re

_ABILITIES = {name[:3].lower(): name for name in "Strength Dexterity Constitution Intelligence Wisdom Charisma".split()}
_SKILLS = {
    **{
        name[:3].lower(): name for name in "Acrobatics Arcana Athletics Deception History Insight Investigation".split()
    },
    **{name[:3].lower(): name for name in "Medicine Nature Persuasion Religion Stealth Survival".split()},
    "ani": "Animal Handling",
    "itm": "Intimidation",
    "prc": "Perception",
    "prf": "Performance",
    "slt": "Sleight of Hand",
}
_FORMULA = re.compile(r"[-+*/()0-9d ]*[0-9][-+*/()0-9d ]*")
_OF_LOOK = ("format", "average", "extended", "apply", "activity", "traits", "options", "showdc")


def enriched(command: str, arguments: str) -> tuple[str, str]:
    """Any dice that it rolls, and the words that follow them."""
    command = command.lower()
    pairs = re.findall(r'(?:(\w+)[=:])?("[^"]*"|[^\s|]+)', re.sub(r"[\[\]]", " ", arguments.partition("#")[0]))
    named = {key.lower(): value.strip('"') for key, value in pairs if key}
    words = [value.strip('"') for key, value in pairs if key.lower() not in (*_OF_LOOK, "dc") and value not in _OF_LOOK]
    numbers = [word for word in words if _FORMULA.fullmatch(word) or word in "+-*"]
    names = [word for word in words if word not in numbers]
    if command in ("damage", "heal", "healing"):
        long = command == "damage" and named.get("format") == "long"
        return " ".join(numbers), " ".join([*names, *["damage"] * long])
    if command in ("save", "check", "skill", "tool", "concentration"):
        dc = named.get("dc") or "".join(numbers)
        tested = " ".join(_ABILITIES.get(name) or _SKILLS.get(name) or name.capitalize() for name in names)
        kind = ("saving throw" if command == "save" else "check") * (named.get("format") == "long")
        return "", " ".join(filter(None, (f"DC {dc}" * bool(dc), tested or command, kind)))
    return "", " ".join(words) or command
