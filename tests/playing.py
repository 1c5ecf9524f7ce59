"""Random legal play, through the same lines that a person would type."""

from companion.engine.questions import Choice, Dice

STARTERS = ("baggage", "flit", "switchboard", "ferry", "guildhall", "wreckers")


def answer(question, chance):
    if isinstance(question, Dice):
        faces = "+0-" if question.fudge else "123456"[: question.sides]
        return " ".join(chance.choice(faces) for _ in range(question.count))
    return chance.choice(question.options).name if isinstance(question, Choice) else question.default


def play_out(game, line, chance, usual=False):
    """Say a line and answer its questions, at random or with the `usual` answers. The last turn, with its prose."""
    turn = game.say(line)
    for _ in range(200):
        assert turn.ok, f"{line}: {turn.ruling}"
        if not turn.question:
            list(game.tell(turn))
            return turn
        plain = usual and not isinstance(turn.question, Dice)
        turn = game.say(
            getattr(turn.question, "advised", "") or turn.question.default if plain else answer(turn.question, chance)
        )
    raise AssertionError(f"the questions of {line} never end")


def random_move(game, chance):
    """Mostly the best moves, so that a conflict is not over before it has begun."""
    moves = [move.line for move in game._campaign.moves(with_odds=False)]
    return chance.choices(
        moves, [0.02 if " give" in line or line == "accept" else 1 / (rank + 2) for rank, line in enumerate(moves)]
    )[0]
