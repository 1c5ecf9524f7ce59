"""What the beats allow a narrator to say of each person."""

from collections.abc import Iterator

from companion.engine.beats import Actor, Beat
from companion.narration.passage import Passage

Fact = tuple[str, str]
"""A kind of claim, as prompts/claims.yaml names them, and whom it is about. No name means the scene."""

_ATTEMPTS = ("attack", "effort", "contest", "setup", "study", "defence", "avert", "flight")
_BEFALLS = {
    "harm": ("hurt",),
    "condition": ("hurt",),
    "wound": ("hurt", "bloodied", "maimed"),
    "reprieve": ("hurt", "bloodied", "maimed", "alive"),
    "death": ("hurt", "bloodied", "maimed", "beaten", "dead"),
    "out": ("hurt", "bloodied", "beaten"),
    "surrender": ("beaten", "yields"),
    "retreat": ("escapes", "yields"),
    "unharmed": ("unhurt",),
    "recovery": ("healed",),
}
_OPPOSITES = {
    "unhurt": "hurt",
    "alive": "dead",
    "held": "escapes",
    "misses": "hits",
    "fails": "succeeds",
    "succeeds": "fails",
    "goes on": "over",
    "unbeaten": "beaten",
}
"""These are false only when their opposite happened. Every other claim is false unless it happened."""


class Truth:
    def __init__(self, passage: Passage) -> None:
        self.cast = passage.everyone
        self.of_beats = [set(_facts(beat, self.cast)) for beat in passage.beats]
        self._happened: set[Fact] = set().union(*self.of_beats)
        self._happened |= {(kind, "") for kind, _ in self._happened}
        self._granted = {fact for actor in self.cast for fact in _granted(actor, passage)}
        self._granted |= {(kind, "") for kind, _ in self._granted}

    def allows(self, kind: str, name: str) -> bool:
        if (kind, name) in self._happened or (kind, name) in self._granted:
            return True
        return kind in _OPPOSITES and (_OPPOSITES[kind], name) not in self._happened


def _facts(beat: Beat, cast: list[Actor]) -> Iterator[Fact]:
    actor, target = (who.name if who else "" for who in (beat.actor, beat.target))
    yield from ((kind, target) for kind in _BEFALLS.get(beat.kind, ()))
    if beat.kind in _BEFALLS:
        if "hurt" in _BEFALLS[beat.kind]:
            yield "hits", actor
        if beat.kind == "unharmed":
            yield "misses", actor
        if beat.kind == "harm" and beat.arena == "fight":
            yield "bloodied", target
    elif beat.kind == "ending":
        yield from _ending(beat, cast)
    elif beat.kind in _ATTEMPTS:
        yield from _attempt(beat, actor, target)
    if beat.standing == "finished" and beat.kind in ("attack", "harm") and beat.target:
        yield "beaten", target
        if _is_destroyed(beat.target) and beat.arena == "fight":
            yield "dead", target


def _attempt(beat: Beat, actor: str, target: str) -> Iterator[Fact]:
    won = beat.result == "success"
    for name in (actor, *(helper.name for helper in beat.others)):
        yield "succeeds" if won else "fails", name
        if beat.kind == "attack":
            yield "hits" if won else "misses", name
        if beat.kind == "flight":
            yield "escapes" if won else "held", name
    if beat.kind == "attack" and won:
        yield "hurt", target
        if beat.arena == "fight":
            yield "bloodied", target
    if beat.kind == "contest" and beat.result != "tie":
        yield from (("wins", actor if won else target), ("beaten", target if won else actor))
    if beat.kind in ("defence", "avert") and won:
        yield "misses", target


def _ending(beat: Beat, cast: list[Actor]) -> Iterator[Fact]:
    yield "over", ""
    for actor in cast:
        if beat.outcome in ("won", "lost"):
            yield "wins" if actor.player == (beat.outcome == "won") else "beaten", actor.name
        elif beat.outcome in ("fled", "retreated") and actor.player == (beat.outcome == "fled"):
            yield "escapes", actor.name
        elif beat.outcome == "retreated":
            yield "wins", actor.name


def _granted(actor: Actor, passage: Passage) -> Iterator[Fact]:
    """What may be said of someone though this turn does not say it."""
    kinds = {"dead": ["dead", "beaten", "maimed", "marked"], "fled": ["escapes"], "out": ["beaten", "marked"]}.get(
        actor.status, []
    )
    deeds = [beat for beat in passage.beats if actor.name in (who.name for who in (beat.actor, *beat.others) if who)]
    suffered = [beat for beat in passage.beats if beat.target and beat.target.name == actor.name]
    struck = [beat for beat in suffered if beat.kind == "attack" and beat.result == "success"]
    if actor.wounds or actor.standing != "fresh" or struck or any(each.kind in _HURTS for each in suffered):
        kinds.append("marked")
    if actor.standing == "finished":
        kinds += ["beaten", "dead"] if _is_destroyed(actor) else ["beaten"]
    # A monster or a mob can lose a piece of itself to any good blow and fight on.
    if _is_destroyed(actor) and any(beat.arena == "fight" for beat in struck):
        kinds.append("maimed")
    if deeds or not actor.player:
        kinds.append("acts")
    if not actor.player or any(beat.arena != "fight" or beat.words or beat.text for beat in deeds if _is_talk(beat)):
        kinds.append("speaks")
    if not actor.player or any(each.kind == "surrender" for each in suffered) or "intention" in (b.kind for b in deeds):
        kinds.append("decides")
    return ((kind, actor.name) for kind in kinds)


_HURTS = [kind for kind, facts in _BEFALLS.items() if "hurt" in facts]
_TALK = ("say", "tell", "ask", "shout", "call", "taunt", "plead", "persuad", "argu", "order", "talk", "beg", "lie")


def _is_talk(beat: Beat) -> bool:
    return (
        beat.arena == "debate"
        or '"' in beat.said + beat.text
        or any(word.startswith(_TALK) for word in f"{beat.words} {beat.skill}".lower().split())
    )


def _is_destroyed(actor: Actor) -> bool:
    """To finish a person is only to beat them, but a monster or a mob is made an end of."""
    return not actor.player and (actor.pronouns == "it" or actor.plural)
