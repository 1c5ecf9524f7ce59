"""The parts of a turn, which `Game` puts together."""
