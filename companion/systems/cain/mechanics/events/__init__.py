"""Everything that can happen, and how each changes the state. `who`, `ally`, `foe` and `tag` are ids."""
