"""Prose from a language model, which is checked against the beats and never trusted with an outcome."""
