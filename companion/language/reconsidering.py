"""A second look at a line that matched a phrasing, where the match may have been by chance."""

import re

from companion.engine.command import Command
from companion.language.choosing import Chooser
from companion.language.clause import Clause
from companion.language.readings import Order, Reading
from companion.language.scan import Scan
from companion.language.tokens import words_of
from companion.language.words import Words
from companion.world.looking import Describe
from companion.world.pins import Allow, Forget
from companion.world.talking import Ask, words_on

_THE_WHOLE = re.compile(
    r"(?i)\b(?:(?:the|this|our|my) (?:place|room|scene|surroundings|area|setting)|here|around|where|see\W*$)"
)


def reconsidered(order: Order, clause: Clause, words: Words) -> Reading:
    """A phrasing that ends in any words at all may have caught a paraphrase, or a line that only begins like it."""
    command, world = order.command, clause.state.world
    families: tuple[str, ...] = ()
    match command:
        case Describe(subject) if (
            subject and subject not in world.entities and "'s " not in subject and world.at(world.here)
        ):
            families = ("look", "around", "glimpse")
        case Ask(_, person, topic) if (
            topic and world[person].topics and not words_on(clause.state, world[person], topic)
        ):
            families = ("ask", "greet")
        case _ if not clause.stated_skills and _could_be_loose(command, clause) and clause.situation.objection(command):
            best = (other := Chooser(clause, words)).ranked[0][1]
            reading = other.reading() if best.cost != "free" else order
            return order if isinstance(reading, Order) and clause.situation.objection(reading.command) else reading
    chooser = Chooser(clause, words, families) if families else None
    if not chooser or (best := chooser.ranked[0][1]).family not in ("look", "around", "ask"):
        return order
    if best.family == "around" and not (_THE_WHOLE.search(clause.line) or _ends_with_the_place(chooser.scan)):
        return order  # it is some part of the place that is asked about
    return (
        chooser.reading()
        if chooser.touches(best) or chooser.scan.pronouns - {"it"} or chooser.scan.named("thing")
        else order
    )


def _ends_with_the_place(scan: Scan) -> bool:
    place = scan.state.world.place
    mention = scan.mention_of(place.id) if place else None
    return bool(place and mention and (mention.whole or words_of(place.name)[-1:] == (scan.words[-1],)))


def _could_be_loose(command: Command, clause: Clause) -> bool:
    """As in "forget the bridge, I'll climb", or "I admit defeat" when there is only a contest to accept."""
    wordy = isinstance(command, Forget | Allow) and len(clause.strays) > 2
    return wordy or (bool(clause.first("verb", "yield", "flee")) and not clause.is_terse)
