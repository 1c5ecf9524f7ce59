"""The game as front ends show it: the board, what can be done, and its odds."""
