"""What a line is taken to mean, without playing it."""

from companion.language.readings import Doubt, Order


def meanings(played, line):
    """What is done, or else all that is offered."""
    reading = played.game.read(line)
    if isinstance(reading, Doubt):
        return [reading.understood, *reading.options]
    return [played.game._campaign.wording(reading.command if isinstance(reading, Order) else reading)]
