"""The words that call for each vignette of a site, by the map's drawing of that site.

The first that fits is taken, and with none it is the vignette that has the map's name.
"""

ANY = ""  # as words: whatever the look says
NONE = ""  # as a vignette: a thing so unlike any of ours that it is better left undrawn
