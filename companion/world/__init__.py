"""What can be done in any game: pinned facts, lines and veils, house rules and loose dice."""
