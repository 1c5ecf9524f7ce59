"""A whole turn as a story, and prompts for the Story Guide."""
