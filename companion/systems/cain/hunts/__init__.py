"""What lies around and between conflicts: making executioners, generated hunts, rest, verdicts and advancement."""
