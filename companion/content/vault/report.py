"""What an import did, in words and as a scenario's YAML."""

from collections.abc import Iterator

import yaml

from companion.content.vault.outlining import Import
from companion.engine import codec
from companion.engine.text import counted, listed
from companion.world.outline import size_of


def as_yaml(result: Import) -> str:
    return yaml.safe_dump({"world": codec.dump_briefly(result.outline)}, sort_keys=False, allow_unicode=True, width=120)


def summary(result: Import, done: bool) -> Iterator[str]:
    """It quotes no secret, since a solo player may be reading."""
    kinds = [note.kind for note in result.new]
    size = size_of(*map(kinds.count, ("place", "person", "thing")))
    hidden = sum(note.hidden for note in result.new)
    if result.new:
        yield f"{'Added' if done else 'Would add'} {size}{f' ({hidden} hidden)' if hidden else ''}."
    if result.grown:
        yield f"{'Added' if done else 'Would add'} to {listed(note.name for note in result.grown)}."
    if result.unchanged:
        yield f"Nothing is new in {counted(len(result.unchanged), 'note')}."
    taken = [*result.new, *result.grown]
    if unsure := dict.fromkeys(why for note in taken for why in note.unsure):
        yield f"Kept secret, since nothing says that the table may know it: {'; '.join(unsure)}."
    if skipped := [note for note in taken if note.skipped]:
        yield f"Code blocks and embeds are not read, in {listed(note.file.name for note in skipped)}."
    for heading, faults in (("Imported in part:", result.remarks), ("Left out:", result.left_out)):
        if faults:
            yield heading
            yield from sorted(f"  {fault}" for fault in faults)
