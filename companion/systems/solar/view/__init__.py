"""What front ends show: the board, the legal moves and their odds."""
