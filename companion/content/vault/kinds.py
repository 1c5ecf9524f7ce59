"""Whether a note is about a place, a person or a thing."""

from collections.abc import Sequence

from companion.engine.text import words_in

# Of several tags, the one whose kind comes first here decides.
_WORDS = {
    "session": "session sessionnote journal recap log",
    "player's character": "pc player party playercharacter",
    "template": "template",
    "person": "person people npc character nonplayercharacter cast villain ally contact",
    "thing": "thing item object prop artifact artefact treasure loot equipment gear weapon armor armour possession "
    "magicitem vehicle",
    "place": "place location locale room building site area region settlement city town village district landmark poi "
    "pointofinterest shop tavern inn temple dungeon",
    "foe": "foe monster creature bestiary statblock",
    "faction": "faction organization organisation group guild",
    "quest": "quest adventure plot encounter",
    "rule": "rule spell",
    "piece of lore": "lore event timeline deity god religion",
    "list of other notes": "index moc",
}
_KINDS = {word: kind for kind, words in _WORDS.items() for word in words.split()}


def kind_of(types: Sequence[str], tags: Sequence[str], folders: Sequence[str]) -> str | None:
    """By its `type`, its tags, its nearest folder, and last a nested tag: `location/docks` may be where someone is."""
    clues = (
        [part for each in types for part in each.split("/")],
        [tag.rpartition("/")[2] for tag in tags],
        *([folder] for folder in reversed(folders)),
        [part for tag in tags for part in tag.split("/")],
    )
    for labels in clues:
        if kinds := set(filter(None, map(kind_called, labels))):
            return next(kind for kind in _WORDS if kind in kinds)
    return None


def kind_called(label: str) -> str | None:
    """ "02 Minor NPCs" is people, but "Thornhaven City" is a name."""
    words = [word for word in words_in(label) if not word.isdigit()]
    whole = "".join(words).replace("pointsof", "pointof")
    plurals = [word for word in (whole, *reversed(words)) if word.endswith("s") or word == "people"]
    singulars = (form for word in plurals for form in (word.removesuffix("s"), word.removesuffix("ies") + "y"))
    return next((_KINDS[word] for word in (whole, *singulars) if word in _KINDS), None)
