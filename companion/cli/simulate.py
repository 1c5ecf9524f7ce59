"""`companion simulate`"""

import sys
from collections.abc import Mapping
from typing import TYPE_CHECKING, Annotated

from typer import Argument, Option

from companion.cli.flags import AsJson, Plain
from companion.cli.printing import show_json
from companion.engine.text import counted, percent

if TYPE_CHECKING:
    from companion.cli.screen import Screen

_BAR = 36
_MOST_ROUNDS_CHARTED = 12


def simulate(
    scenario: Annotated[str, Argument(metavar="SCENARIO", help="A starter's name or a scenario file.")],
    games: Annotated[int, Option("--games", "-n", min=1, max=1_000_000, metavar="N", help="How many times.")] = 2000,
    seed: Annotated[int, Option(metavar="N", help="The same seed gives the same figures.")] = 0,
    player: Annotated[
        str | None, Option(metavar="careful|naive", help="Play a whole hunt or trouble in this way, not one conflict.")
    ] = None,
    plain: Plain = False,
    as_json: AsJson = False,
) -> None:
    """Play a scenario's conflict many times, as sensible players would, and chart how it goes."""
    from rich.console import Console
    from rich.progress import track

    from companion.cli.screen import Screen
    from companion.content.scenarios import read_scenario
    from companion.play import simulation

    opening, tally = read_scenario(scenario), simulation.Tally()
    system, state = opening.system, opening.set_out(seed).state
    bouts = (
        simulation.chapters(system, state, player, games, seed)
        if player
        else simulation.bouts(system, state, games, seed)
    )
    quiet = plain or not sys.stderr.isatty()
    for bout in track(bouts, "Playing", games, console=Console(stderr=True), transient=True, disable=quiet):
        tally.add(bout)
    if as_json:
        rounds = {str(length): tally.rounds[length] for length in sorted(tally.rounds)}
        show_json({"games": games, "results": tally.results, "rounds": rounds, "harm": tally.harm})
        return
    screen, lengths = Screen(plain), dict[str, int]()
    for length in sorted(tally.rounds):
        label = str(length) if length < _MOST_ROUNDS_CHARTED else f"{_MOST_ROUNDS_CHARTED} or more"
        lengths[label] = lengths.get(label, 0) + tally.rounds[length]
    screen.say(f"{opening.scenario.title or scenario}, played {counted(games, 'time')}", "bold")
    _chart(screen, "Outcome", dict(tally.results.most_common()))
    _chart(screen, "Rounds", lengths)
    _chart(screen, "The players' characters end", {each: tally.harm[each] for each in simulation.CONDITIONS.values()})


def _chart(screen: "Screen", title: str, counts: Mapping[str, int]) -> None:
    total, block = sum(counts.values()), "" if screen.plain else "█" if screen.can_show("█") else "#"
    screen.gap()
    screen.say(title, "bold")
    for label, count in counts.items():
        if count:
            bar = screen.text(block * round(_BAR * count / total), "cyan")
            screen.write(screen.text(f"{label:>11} {percent(count / total):>8} ") + bar)
