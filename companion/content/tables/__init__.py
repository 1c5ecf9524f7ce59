"""Users' own roll tables. `values` and `rolling` are pure, for the rules to use; the rest reads files."""
