"""The pure rules of hunts and careers. `decide` wraps the rules of conflicts."""
