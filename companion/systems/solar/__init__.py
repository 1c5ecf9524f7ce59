"""The Solar System, with its extended conflict, Bringing Down the Pain."""
