"""What a turn means as a story, in terms that belong to no one game. Narrators see these and never the events."""

from typing import Literal

from companion.engine.values import Audience, Pronouns, Value

BeatKind = Literal[
    # The scene
    "opening",  # A conflict begins. `others` are the opposition, `subject` the place, `text` what is at stake.
    "arrival",  # `actor` joins the scene.
    "round",  # A new round begins. `degree` is how near a time limit is: 0 with none, 3 for the last round.
    "ending",  # It ends as `outcome` says, for the players. `others` are the winners, `text` what they gain.
    # What someone tries. `result` says how it went, and `others` are helpers.
    "attack",  # `actor` goes at `target`, by any means. On a success `standing` is how the target is left.
    "effort",  # `actor` works at the goal or obstacle `subject`, if any. `standing` is how much is done.
    # With a `target`, the obstacle is a trouble that the target caused.
    "contest",  # `actor` and `target` measure themselves against each other once. Nobody is harmed.
    "setup",  # `actor` prepares an opening for `target`, who may be the actor.
    "study",  # `actor` sizes up `target`. `subject` is an advantage that was found.
    # With no actor, it is the discovery `text` about `target`.
    "defence",  # `actor` holds off `target`.
    "avert",  # `actor` tries to stop the threat of `target`.
    "flight",  # `actor` tries to get away. On a success they are out of the scene.
    # What someone does without a roll
    "guard",  # `actor` moves to cover `target`.
    "help",  # `actor` joins in with `target`.
    "shield",  # `actor` softens what was coming to `target`.
    "counter",  # `actor` turns the weakness `subject` against `target`.
    "intention",  # `actor` now wants `text`. With the standing "fresh", a conflict with `target` begins over it.
    # What the opposition does. `subject` is the name of the move, and `degree` its size.
    "strike",  # `actor` (None for the scene itself) goes at `target`. What it costs is a beat of its own.
    "threat",  # `actor` readies something against `target`, which can still be stopped.
    "complication",  # `actor` brings about the trouble `subject`. With the outcome "lost", progress is undone.
    "lull",  # `actor` lets the moment pass.
    # What becomes of `target`. `actor`, if any, is the cause.
    "harm",  # Hurt, shaken or tired, by `degree`. `standing` is how they are left.
    "unharmed",  # A blow came to nothing.
    "wound",  # A lasting injury. If `standing` is "failing", the next will kill.
    "condition",  # The lasting affliction `subject`.
    "death",
    "reprieve",  # Should have died, and did not.
    "recovery",
    "out",  # Alive, but can take no more part.
    "surrender",  # Gives way by choice.
    "retreat",  # A foe withdraws, unbeaten.
    # Words that settle nothing
    "text",  # `text` is told as it was written: a clue, an answer. With `subject`, it opens a chapter of that title.
    "deed",  # `text` is a line of fiction as it was typed, by `actor` if it speaks in the first person.
    "listening",  # `actor` has been told something, and has no words on it.
    "given",  # `actor` is handed the thing `subject`, and has no words on it.
    "shown",  # `actor` is shown the thing `subject`, and has no words on it.
    "portrait",  # A description of `target`, or of the thing `subject`, or with neither of the place.
    "motive",  # What `actor` wants, `text`, has come to light.
    "idea",  # `text` is a suggestion, which is true only if somebody keeps it.
    "recap",  # `text` is the story so far.
]

Result = Literal["", "success", "failure", "tie"]
Outcome = Literal["", "won", "lost", "draw", "fled", "retreated", "time"]
Standing = Literal["", "fresh", "worn", "failing", "finished"]
"""How far gone someone is, or how far along a task. A finished foe is beaten, which is not to say dead."""
Arena = Literal["fight", "chase", "debate", "stealth", "contest"]
"""What kind of struggle this is. Only in a fight is harm a matter of blows."""


class Actor(Value):
    name: str
    """As it is shown in rulings."""
    pronouns: Pronouns = "they"
    plural: bool = False
    """The name takes a plural verb: the cultists advance."""
    player: bool = False
    """A player's character, whose words and decisions no narrator may invent."""
    description: str = ""
    article: bool | None = False
    """Prose puts "the" before the name. With None, the narrator guesses from the name."""
    status: Literal["active", "dead", "fled", "out"] = "active"
    wounds: int = 0
    """Lasting injuries. In a beat, those carried into it."""
    standing: Standing = "fresh"


class Beat(Value):
    """Who did what to whom, how well, at what cost. `BeatKind` says what the fields mean for each kind."""

    kind: BeatKind
    actor: Actor | None = None
    target: Actor | None = None
    others: tuple[Actor, ...] = ()
    result: Result = ""
    degree: int = 0
    """1 slight, 2 solid, 3 overwhelming."""
    standing: Standing = ""
    outcome: Outcome = ""
    subject: str = ""
    text: str = ""
    skill: str = ""
    """The game's name for the ability used or, for harm, the one that caused it. It is never told as such."""
    means: str = ""
    """A weapon or tool that the rules know of."""
    words: str = ""
    """The player's own words for the deed, without their subject: `swings the fire axe at the choir`."""
    said: str = ""
    """The whole line that those words are from."""
    arena: Arena = "fight"
    cues: tuple[str, ...] = ()
    """Sentences with slots, written for this moment by a foe's or a scenario's author. One is told."""
    chosen: bool = False
    """The GM picked its one cue from a card, so that cue is told and no other."""
    audience: Audience = "table"
    declared: bool = False
    """The deed was declared ahead of its roll, so its words may be those of an earlier turn."""


class Stage(Value):
    """Where the story stands, after the turn."""

    place: str = ""
    details: tuple[str, ...] = ()
    """Things to notice here, each a whole sentence or a noun phrase."""
    stakes: str = ""
    cast: tuple[Actor, ...] = ()
    arena: Arena = "fight"
