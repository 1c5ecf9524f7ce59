"""What both games share: places, people and things, what is known of them, the notebook and the oracles."""
