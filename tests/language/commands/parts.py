"""What commands are made of, with new names that hold words of the game."""

from hypothesis import strategies as st

build, one_of, just, pick = st.builds, st.one_of, st.just, st.sampled_from
few, maybe = st.integers(1, 9), pick([None, True, False])
names = pick(
    [
        "Weak Spot",
        "Éowyn's Luck",
        "Hard Rain",
        "the long way round",
        "Ace of 5",
        "Fire and Ice",
        "O'Neill",
        "Room 101",
        "Risk",
        "St. Jude",
    ]
)
texts = pick(["the door is locked", "hold the bridge, whatever it costs", "never attack with force", "find 3 keys"])


def some(strategy):
    return st.none() | strategy


def every(kind, /, **parts):
    """With the fields that are not given left at their defaults."""
    return st.fixed_dictionaries(parts).map(lambda values: kind(**values))
