"""A campaign as something to read or share: what the table saw, without undone turns or the GM's secrets."""
