"""The rules, which are pure: commands in, events out."""
