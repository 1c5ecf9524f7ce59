"""What may be a name, in any game."""

from companion.engine.errors import Refusal
from companion.engine.limits import NAME_CHARACTERS
from companion.engine.text import one_line


def clean_name(name: str) -> str:
    name = one_line(name)
    if not any(character.isalnum() for character in name) or len(name) > NAME_CHARACTERS:
        raise Refusal(f"A name needs a letter or a digit, and at most {NAME_CHARACTERS} characters.")
    return name
