"""The game's nouns and their rules."""
