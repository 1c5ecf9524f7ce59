"""The game in browsers: a table's screen, players' phones and a GM's view. It needs the `web` extra."""
