import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from companion.engine.errors import CompanionError
from companion.language.notation import read_expression


@pytest.mark.parametrize(
    ("said", "understood"),
    [
        ("3D10 - 2", "3d10-2"),
        ("1D20+4 perception", "1d20+4"),
        ("two dee eight plus one", "2d8+1"),
        ("four d six, keep the highest three", "4d6kh3"),
        ("d20 with advantage", "2d20kh1"),
        ("four fudge dice", "4dF"),
        ("a twelve-sided die", "1d12"),
    ],
)
def test_dice_as_typed_or_said(said, understood):
    assert str(read_expression(said)) == understood


@pytest.mark.parametrize(
    ("said", "cause"),
    [("", "no dice"), ("2d", "sides"), ("2d6*2", "`\\*`"), ("1001d6", "1,000"), ("d6" * 1001, "2,000")],
)
def test_what_is_not_understood_is_refused_and_never_rolled_as_something_else(said, cause):
    with pytest.raises(CompanionError, match=cause):
        read_expression(said)


@settings(max_examples=400)
@given(st.text("0123456789dDfFkhl+-% ", max_size=14) | st.text(max_size=14))
def test_any_text_is_refused_or_reads_back_as_itself(text):
    try:
        expression = read_expression(text)
    except CompanionError:
        return
    assert str(read_expression(str(expression))) == str(expression)
