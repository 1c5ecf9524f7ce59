"""Listening and speaking. Nothing here is imported, opened or downloaded until a flag asks for it."""

from companion.voice.session import Voice, check_paths

__all__ = ["Voice", "check_paths"]
