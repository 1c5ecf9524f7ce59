"""The state as tracks, choices and odds."""
