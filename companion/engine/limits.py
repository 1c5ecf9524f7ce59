"""How big an input may be. Past a limit comes a quick refusal that names it."""

LINE_CHARACTERS = 2_000
NAME_CHARACTERS = 80
DICE = 1_000
FILE_BYTES = 20 * 1024 * 1024
FILE_DEPTH = 50
TABLE_DEPTH = 20
UTTERANCE_SECONDS = 30
BEATEN_FOES = 8
"""Past this many, the earlier half leave the story, so that they slow nothing down."""
ENTITIES = 10_000
NOTE_CHARACTERS = 600
