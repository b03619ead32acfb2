"""Seeded streams, dice, cards and exact odds."""
