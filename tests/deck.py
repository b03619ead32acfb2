"""The deck, spelled out apart from the code under test."""

RANKS = ["A", *map(str, range(2, 11)), "J", "Q", "K"]
CARDS = [rank + suit for suit in "HDSC" for rank in RANKS] + ["JOKER1", "JOKER2"]
