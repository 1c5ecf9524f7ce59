"""The rules, with no files, clock or words."""
