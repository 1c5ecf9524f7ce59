"""Campaigns on disk: the save file and its log, the scenarios that they start from, and what is made of them."""
