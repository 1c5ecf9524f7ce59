"""People correct themselves as they speak: "with force, no wait, coordination"."""

from collections.abc import Sequence

from companion.language.marks import NOTHING, PEOPLE, Mark

_REPLACEABLE = ("name", "skill", "kind", "number", "pool", "boon", "gear")
_MOST = 8


def repaired(marks: Sequence[Mark]) -> list[Mark]:
    """The line as it was finally meant. It is empty if the speaker took it all back."""
    marks = _without_denials(marks)
    for _ in range(_MOST):
        cut = next((index for index in range(len(marks)) if _repairs(marks, index)), None)
        if cut is None:
            break
        resume = cut
        while resume < len(marks) and marks[resume].any("repair", "break", "filler", "retraction"):
            resume += 1
        pause = marks[cut:resume]
        if resume == len(marks) and any(each.has("retraction") or each.has("repair", "strong") for each in pause):
            return []
        stop = next((index for index in range(resume, len(marks)) if _repairs(marks, index, resume)), len(marks))
        marks = _mended(marks[:cut], marks[resume:stop]) + marks[stop:]
    return marks


def _repairs(marks: Sequence[Mark], index: int, since: int = 0) -> bool:
    """A word of repair counts only after something that could be repaired, and "no" is not one in "no mercy"."""
    mark, after = marks[index], marks[index + 1] if index + 1 < len(marks) else NOTHING
    if not mark.any("repair", "retraction") or not any(each.any("verb", *_REPLACEABLE) for each in marks[since:index]):
        return False
    if mark.has("repair", "weak"):
        paused = marks[index - 1].has("break") or not marks[index - 1].names(*PEOPLE) or not after.any("verb", "kind")
        denied = mark.text == "no" and after.has("effort")  # "no burst"
        return paused and bool(after or mark.text == "no") and not (denied or (after and after.plain))
    return True


def _mended(said: list[Mark], meant: list[Mark]) -> list[Mark]:
    while said and said[-1].any("break", "filler"):
        said = said[:-1]
    old, new = (next((each for each in marks if each.has("verb")), None) for marks in (said, meant))
    if old and new and not new.has("verb", "roll"):
        subject = meant[: meant.index(new)]
        lead = [] if any(each.names(*PEOPLE) for each in subject) else said[: said.index(old)]
        meant = [each for each in meant if not (lead and each in subject and each.has("pronoun"))]
        same = old.senses["verb"] == new.senses["verb"] and not any(each.has("skill") for each in meant)
        kept = [each for each in said if same and each.has("skill")]
        return [*lead, *meant, *kept]
    said, rest, taken = list(said), [], set()
    for mark in meant:
        index = next((at for at in reversed(range(len(said))) if at not in taken and _alike(said[at], mark)), None)
        if index is None:
            rest.append(mark)
        else:
            said[index] = mark
            taken.add(index)
    seen = {each.text for each in said[-3:]}
    while taken and rest and (rest[0].any("article", "break") or rest[0].text in seen):
        rest.pop(0)
    if all(each.any("link", "article", "break", "filler") for each in rest):
        rest = []
    return said + rest


def _alike(old: Mark, new: Mark) -> bool:
    if new.named:
        return bool(old.named) and old.names("player") == new.names("player")
    return any(old.has(kind) and new.has(kind) for kind in _REPLACEABLE) or (old.has("deed") and new.has("deed"))


def _without_denials(marks: Sequence[Mark]) -> list[Mark]:
    """In "with force, not coordination" and "Mara instead of Oren", what is denied is dropped."""
    kept, index = [], 0
    while index < len(marks):
        mark, end = marks[index], index + 1
        if mark.has("denial") and not (index and marks[index - 1].any("be", "asking") and mark.text == "not"):
            while end < len(marks) and marks[end].any("article", "link"):
                end += 1
            if end < len(marks) and marks[end].any("name", "skill", "kind"):
                if any(_alike(other, marks[end]) for other in marks if other is not marks[end]):
                    index = end + 1
                    continue
        kept.append(mark)
        index += 1
    return kept
