"""Finding and reading bundled and users' files: settings, scenarios, sheets, tables and the rulebook."""
