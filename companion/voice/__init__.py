"""Listening and speaking. Nothing here is imported, opened or downloaded until a flag asks for it."""
