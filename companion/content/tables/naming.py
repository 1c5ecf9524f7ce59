"""Names that tell a file's tables apart."""

from collections import Counter, defaultdict
from collections.abc import Callable, Sequence

from companion.content.tables import markup
from companion.content.tables.columns import RESULT, word
from companion.content.tables.drafts import Draft
from companion.engine.limits import NAME_CHARACTERS
from companion.engine.text import capitalised


def tell_apart(drafts: Sequence[Draft], file_name: str) -> None:
    """Tables that share a title take in their column's heading, what they lie under or their id; or else a number."""

    def after(draft: Draft, words: str) -> str:
        return words if draft.name == file_name else f"{draft.title}: {words}"

    def by_heading(draft: Draft) -> str:
        return draft.title if word(draft.heading) in ("", *RESULT) else after(draft, markup.plain(draft.heading))

    def under(levels: int) -> Callable[[Draft], str]:
        return lambda draft: " ".join(dict.fromkeys((*map(markup.plain, draft.within[-levels:]), draft.title)))

    ways: list[Callable[[Draft], str]] = [
        by_heading,
        *map(under, (1, 2, 3, 4)),
        lambda draft: after(draft, capitalised(draft.block.replace("-", " "))) if draft.block else draft.title,
    ]
    groups: dict[str, list[Draft]] = defaultdict(list)
    for draft in drafts:
        groups[draft.title.casefold()].append(draft)
    for group in (group for group in groups.values() if len(group) > 1):
        tried = ([way(draft)[:NAME_CHARACTERS] for draft in group] for way in ways)
        names = max(tried, key=lambda names: len({name.casefold() for name in names}))
        for number, (draft, name) in enumerate(zip(group, names, strict=True), 1):
            draft.ids += (f"{draft.title[:74]} {number}",) * (number > 1)
            draft.name = name
    seen: Counter[str] = Counter()
    for draft in drafts:
        seen[title := draft.title.casefold()] += 1
        if seen[title] > 1:
            draft.name = f"{draft.title[:74]} {seen[title]}"
