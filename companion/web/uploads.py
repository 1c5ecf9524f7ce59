"""A file from a page. It is put on disk, so that it meets the same readers as any other."""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from companion.content import files
from companion.content.files.faults import folded
from companion.engine.errors import CompanionError

_A_PATH = re.compile(r"[/\\:]|^~")


@contextmanager
def on_disk(name: str, content: bytes) -> Iterator[Path]:
    """Its faults name the file as its owner knows it."""
    with TemporaryDirectory() as folder:
        file = Path(folder) / (re.sub(r"[^\w .-]", "_", name)[-60:].strip(" .") or "upload")
        file.write_bytes(content)
        try:
            yield file
        except CompanionError as error:
            raise CompanionError(str(error).replace(str(file), file.name).replace(folder, "the upload")) from None


def check_stands_alone(scenario: Path) -> None:
    """An uploaded scenario may use the library's foes and tables, but may not reach for this machine's files."""
    document = files.read_yaml(scenario)
    sections = document.data.items() if isinstance(document.data, Mapping) else ()
    for key, foes in ((key, foes) for key, foes in sections if folded(key) == "foes" and isinstance(foes, Mapping)):
        for name, foe in foes.items():
            for part in ("use", "table"):
                if isinstance(foe, Mapping) and _A_PATH.search(str(foe.get(part, ""))):
                    raise document.fault((key, name, part), "An upload cannot name other files. Write the foe out.")
