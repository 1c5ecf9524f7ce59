"""Places, people and things from a folder of Markdown notes, such as an Obsidian vault."""
