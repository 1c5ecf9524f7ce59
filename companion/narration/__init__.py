"""Beats to prose: the template narrator, and the one that asks a model."""
