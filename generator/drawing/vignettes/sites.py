"""Which vignette agrees with a site's words. The map has one symbol for every sort of mill."""

from functools import lru_cache

from generator.drawing.vignettes.calls import ANY, NONE, landmarks, ruins, settlements
from generator.drawing.vignettes.looks import plain, says

_CALLS = {"ruin": ruins.CALLS, "landmark": landmarks.CALLS, "settlement": settlements.CALLS}


@lru_cache(maxsize=1024)  # There are more patterns than `re` keeps compiled.
def drawing_for(kind: str, drawing: str, look: str) -> str:
    """The vignette, or "", of a ruin, landmark or settlement that has this drawing on the map."""
    look = plain(look)
    for name, words in _CALLS.get(kind, {}).get(drawing, {}).items():
        if words == ANY or says(look, words):
            return name
    return drawing


def called_for(kind: str) -> list[str]:
    """Every vignette that words can choose for this kind of site."""
    return [name for its in _CALLS[kind].values() for name in its if name != NONE]


def is_at_sea(look: str) -> bool:
    return says(plain(look), "offshore|on a (reef|stack|tidal rock)|sea fort")
