"""Users' files, read as people save them, with faults that name the file, the line and the cause."""

from companion.content.files.decoding import read_text
from companion.content.files.document import Document, merged
from companion.content.files.formats import read_bundled, read_toml, read_yaml

__all__ = ["Document", "merged", "read_bundled", "read_text", "read_toml", "read_yaml"]
