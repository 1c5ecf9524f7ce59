"""`companion roll`"""

from random import Random
from typing import Annotated

from typer import Argument

from companion.cli.flags import AsJson, Seed
from companion.cli.printing import show, show_json
from companion.engine.errors import CompanionError


def roll(
    expression: Annotated[list[str], Argument(metavar="EXPRESSION", help="As in 2d6+1, 4dF, 4d6kh3 or two d six.")],
    seed: Seed = None,
    as_json: AsJson = False,
) -> None:
    """Roll dice."""
    from companion.engine.notation import throw
    from companion.language.notation import read_expression

    if flag := next((word for word in expression if word.startswith("--")), None):
        raise CompanionError(f"There is no flag {flag}. A roll takes --seed and --json.")
    dice = read_expression(" ".join(expression))
    thrown = throw(dice, Random(seed))
    if as_json:
        show_json({"expression": str(dice), "faces": thrown.faces, "total": thrown.total})
        return
    fudge = [handful.fudge for handful in dice.handfuls for _ in range(handful.count)]
    faces = ("-0+"[face + 1] if signed else face for face, signed in zip(thrown.faces, fudge, strict=True))
    drawn = " ".join(f"[{face}]" if kept else f"({face})" for face, kept in zip(faces, thrown.kept, strict=True))
    show(f"{dice}: {drawn}{f' {dice.modifier:+}' if dice.modifier else ''} = {thrown.total}")
