"""Keeping a campaign: starting one, bringing tables into it, and checking it."""
