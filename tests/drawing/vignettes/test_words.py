"""Choosing a drawing by the words of an entry."""

import pytest

from generator.drawing.vignettes import chests, looks, sites, weather, weather_words


@pytest.mark.parametrize(
    ("text", "drawing"),
    [
        ("Sea chest crusted with barnacles", "barnacled-trunk"),
        ("Sea chest", "trunk"),
        ("Puppeteer’s trunk, strings hanging out", "puppet-trunk"),
        ("Crate marked THIS WAY UP on every side", "marked-crate"),
        ("Crate marked FRAGILE", "crate"),
        ("Painted wedding chest, faces scraped off", "wedding-chest"),
        ("Army pay chest on broken wheels", "pay-chest"),
        ("WINE  TUN with a hatch in one end", "hatched-cask"),
        ("Tax collector’s coffer, much dented", "strongbox"),
        ("Urn in a chest", "urn"),
        ("Stuffed bear with a sack in its belly", ""),
        ("Chest of drawers", ""),
        ("Chestnut turnip", ""),
        ("Traveling wardrobe, lying on its back", "wardrobe"),
        ("Wardrobe full of moths", "cabinet"),
        ("Toad-shaped box", ""),
        ("", ""),
    ],
)
def test_a_container_is_drawn_as_what_it_is(text, drawing):
    assert chests.drawing_for(text) == drawing
    assert not drawing or drawing in chests.CHESTS


@pytest.mark.parametrize(
    ("text", "mark"),
    [
        ("Clear and calm: landmarks show for miles", "sun"),
        ("Overcast: no sun or stars to go by", "cloud"),
        ("Cloud on the ground: lost on 4 in 6", "fog"),
        ("Roof-high snowstorm", "snow"),
        ("Sandstorm", "wind"),
        ("Freezing fog", "fog"),
        ("Rain on deep snow", "rain"),
        ("Rain of frogs", "strange"),
        ("Hail and lightning", "hail"),
        ("Night thunder", "storm"),
        ("Iron cold", "frost"),
        ("Rivers in flood", "flood"),
        ("Heavy dew", "damp"),
        ("Dead calm", ""),
        ("Crusted snow", "frost"),
        ("Uprooting storm", "wind"),
        ("Storm surge", "flood"),
        ("Heat wave", "heat"),
        ("Warm, starry night", "moon"),
        ("Soft ground: carts stick after rain", ""),
    ],
)
def test_weather_is_marked_by_its_name_and_not_its_effect(text, mark):
    assert weather_words.drawing_for(text) == mark
    assert not mark or mark in weather.WEATHER


@pytest.mark.parametrize(
    ("site", "look", "vignette"),
    [
        ("ruin/wreck", "A gilded barge, bow down in the mud.", "barge"),
        ("ruin/wreck", "A broken hull.", "wreck"),
        ("ruin/wreck", "A gilded COACH.", "manor-coach"),
        ("ruin/wreck", "A rusted screw as long as a barn.", ""),
        ("landmark/gibbet", "A double gibbet, its two skeletons still kicking.", ""),
        ("landmark/gibbet", "An empty double gibbet.", "gibbet"),
        ("settlement/town", "A town with two of everything.", "twin-town"),
        ("ruin/statue", "A stone queen, sitting.", ""),
        ("ruin/mill", "A windmill with a broken wheel.", "mill"),
        ("ruin/mill", "A tide mill with a broken wheel.", "watermill"),
        ("ruin/chapel", "A roofless chapel.", "chapel"),
        ("ruin/chapel", "A chapel stuffed to the rafters with wool.", "oratory"),
        ("ruin/cave", "A pitch-black cave.", "cave"),
        ("ruin/statue", "", ""),
        ("landmark/statue", "A squat wooden idol.", "idol"),
        ("landmark/statue", "A bronze goat.", ""),
        ("landmark/bones", "A mammoth’s skeleton on its knees.", "tusker"),
        ("landmark/bones", "A bird’s rib cage, with an elephant’s skeleton inside.", "roc-cage"),
        ("landmark/bones", "A fish’s skeleton, its jaws propped open.", "pike"),
        ("landmark/bones", "A wolf’s jaws, as big as a gate.", ""),
        ("landmark/falls", "A waterfall frozen in mid-leap, with a boat in it.", "frozen-leap"),
        ("landmark/falls", "A waterfall with a boat at its brink.", ""),
        ("landmark/tree", "A dead elm.", "snag"),
        ("landmark/stones", "Twelve gray stones in a line.", "stone-row"),
        ("settlement/town", "A stockaded town of coopers.", "stockaded-town"),
        ("settlement/village", "Crowded huts, each with a goat.", "huts"),
        ("settlement/harbor", "", "harbor"),
        ("settlement/town", "A walled town.", "town"),
        ("settlement/town", "Towers rise over an UNWALLED town.", "market"),
        ("settlement/town", "A town with no walls and a toll gate.", "market"),
        ("settlement/town", "Steep roofs and wallflowers.", "market"),
        ("settlement/town", "Tall warehouses round a square.", "warehouses"),
        ("settlement/town", "Low mounds and chimneys.", "turf-houses"),
        ("landmark/bridge", "A sagging rope bridge.", "rope-bridge"),
        ("ruin/tower", "A tower on wooden legs.", "walking-tower"),
    ],
)
def test_a_site_is_drawn_as_its_words_say_or_not_at_all(site, look, vignette):
    assert sites.drawing_for(*site.split("/"), look) == vignette


@pytest.mark.parametrize(
    ("look", "count"),
    [
        ("Twelve gray stones in a line.", 12),
        ("TWO huge,  mossy stones.", 2),
        ("A ring of 9 stones, with two crows.", 9),
        ("A pair of stones.", 2),
        ("Four hundred gray stones.", 100),
        ("Twenty feet of stones.", 0),
        ("Ten-foot stones.", 0),
        ("Two crows that sit all day on the stones.", 0),
        ("Someone’s stones.", 0),
    ],
)
def test_a_look_says_how_many_there_are(look, count):
    assert looks.counted(looks.plain(look), "stones") == count


@pytest.mark.parametrize(
    ("look", "phrase", "number"),
    [
        ("a four-decked warship", "#-decked", 4),
        ("a half-decked boat with two masts", "#-decked", 0),
        ("shields, all but seven turned", "all but #", 7),
        ("shields, all but seventy turned", "all but #", 0),
    ],
)
def test_a_number_is_read_from_its_phrase(look, phrase, number):
    assert looks.number_in(look, phrase) == number
