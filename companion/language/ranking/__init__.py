"""Ranking candidates against a line in somebody's own words. Exact wording never comes here, nor loads numpy."""
