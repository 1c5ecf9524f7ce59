"""Words to commands, with no model: phrasings and a lexicon from rules/, and each game's own reader of actions."""

from companion.language.understanding import understand
from companion.language.words import Words

__all__ = ["Words", "understand"]
