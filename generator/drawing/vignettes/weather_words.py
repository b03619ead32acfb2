"""Which mark agrees with a line of weather."""

import re

# The first that fits is taken: a snowstorm is snow, and freezing fog is fog.
_WORDS = (
    ("strange", r"aurora|mirage|falling star|comet|eclipse|(three|second) suns?|ball lightning"),
    ("strange", r"rain of|red (rain|snow)|(armies|war|city) in the|upward|corpse|ghost|blue fire"),
    ("", r"(firefly|leaf) storm|spore cloud|midge clouds|frozen speech|before rain"),
    ("", r"eye of the storm|cold fire"),
    ("moon", r"moon on \w+|starlit"),
    ("frost", r"(crusted|firm|lying|rotten( old)?|squeaking) snow|snow glare|snowfields"),
    ("flood", r"storm surge|breaks its banks"),
    ("rain", r"gully.washer|sky bursts"),
    ("wind", r"cyclone|(\w+-(lifting|felling)|uprooting|wrecking) storm|wall of \w+ dust"),
    ("wind", r"sandstorm|dust(er| devils| wall| storm)|dune blizzard|(blowing|stinging) sand"),
    ("hail", r"hail\w*|pellets"),
    ("frost", r"ice storm"),
    ("rain", r"rain on \w+"),
    ("snow", r"snow(?!melt)\w*|blizzard|flurries|sleet|whiteout|flakes|powder|drifts|spindrift"),
    ("storm", r"thunder\w*|lightning|storms?|tempest"),
    ("rain", r"rains?|showers?|drizzle|mizzle|downpour|deluge|cloudbursts?|squalls?|sprinkles?"),
    ("rain", r"soakings|drench|torrent|spatter|drops$"),
    ("fog", r"fog|mist|murk|haze|smoke|cloud (on|to) the (ground|path|ankles)"),
    ("wind", r"\w*winds?|gales?|breeze|gust\w*|blustery|\w+erly|\w+drafts?|blow\w*|southwester"),
    ("frost", r"frost\w*|freez\w+|frozen|ice|iced|icicles|rime|cold|chill"),
    ("heat", r"heat|hot|scorch\w+|sultry|muggy|drought|baking|burning high|parched"),
    ("cloud", r"clouds?|overcast|gr[ae]y|gloom|sunless"),
    ("flood", r"floods?|spate|meltwater|surge|surf|rollers|swell|waves|whitecaps|tide|brimming"),
    ("damp", r"dew|damp|dank|drip\w*|thaw|melt|snowmelt|slush|mud|wet"),
    ("moon", r"moon|starry|(clear|warm|bitter) night"),
    ("sun", r"sun|sunshine|sunny|clear|bright|mild|golden|fair|blue sky|(and blue|blue and)"),
)


def drawing_for(text: str) -> str:
    """The mark for a line of weather, or "". Its effect, after a colon, is not read."""
    name = " ".join(text.partition(":")[0].casefold().split())
    return next((mark for mark, words in _WORDS if re.search(rf"\b(?:{words})\b", name)), "")
