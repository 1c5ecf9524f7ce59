"""Everything that can happen, and how each changes the state. Characters are named by id."""
