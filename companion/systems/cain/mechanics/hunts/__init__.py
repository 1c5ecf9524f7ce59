"""Hunts and careers: all that happens between conflicts."""
