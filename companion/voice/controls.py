"""What may be said to the voice itself, which never reaches the game."""

import re

from companion.voice import wake

STOP = re.compile(r"(?:(?:stop|hush|quiet|enough)(?: it| talking| there| reading)? ?)+|be quiet|that's enough|shut up")
RESUME = re.compile(r"(?:resume|start|continue|keep) listening|resume|listen(?: again)?|wake up|unpause(?: listening)?")
READ_OUT = re.compile(
    r"(?:read|reed|red) (?:(?:it|that|them) (?:out|aloud)"
    r"|(?:out |me |us )?(?:the|my) (?:options|choices|reactions)(?: out)?)"
    r"|what are (?:the|my) (?:options|choices|reactions)|options"
)
READ_ON = re.compile(r"(?:more|other|any other|next) (?:options|choices|reactions)")
YES = re.compile(r"(?:(?:yes|yeah|yep|sure|do it|go ahead|confirm|correct|that's right|right|please) ?)+")
PLAIN_YES = re.compile(r"(?:(?:yeah )?(?:yes|confirm|correct|that's right|that's correct)(?: please| it is)? ?)+")
NO = re.compile(r"(?:(?:no|nope|don't|never mind|thanks) ?)+")

_LIKE_STOP = frozenset("stopped stops star stuff stock stomp top shop job".split())
"""What a recogniser makes of a lone "stop" whose end is lost under the companion's voice."""


def stops(line: str, loosely: bool) -> bool:
    if loosely and wake.without_fillers(line) in _LIKE_STOP:
        return True
    return any(STOP.fullmatch(wake.without_fillers(part)) for part in re.split("[.!?]", line))
