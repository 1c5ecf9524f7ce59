"""A natural answer to a choice, where no option is named."""

from companion.engine.questions import Choice
from companion.language.clause import Clause
from companion.language.scan import Scan

_SURE = 0.7
_ALIKE, _AHEAD = 0.4, 0.12


def option_like(clause: Clause, choice: Choice) -> str | None:
    """A yes or a no in other words, or the option that is clearly nearest in meaning."""
    from companion.language.ranking.scoring import Ranking

    encoder, names = clause.situation.encoder(), [option.name for option in choice.options]
    kinds = Ranking(Scan(clause), encoder).kinds
    if plain := next((word for word in ("yes", "no") if word in names and kinds[word] >= _SURE), None):
        return plain
    if not encoder or len(names) < 2 or "yes" in names or kinds["talk"] > 1 - _SURE:
        return None
    said = encoder.vector(clause.line.lower())
    texts = {each.name: (each.name, f"{each.name}: {each.effect}") for each in choice.options}
    likeness = sorted((max(float(said @ encoder.vector(text)) for text in texts[name]), name) for name in names)
    (second, _), (best, name) = likeness[-2:]
    return name if best >= _ALIKE and best - second >= _AHEAD else None
