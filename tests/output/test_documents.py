"""Which files a document may take, whom it credits, and where the next one starts."""

from pathlib import Path

import pytest

from tests.pages import Pdf


def files(almanac, words):
    outcome = almanac.ok(words)
    return Path(outcome.out.splitlines()[0]).stem, "another document" in outcome.err


def test_another_note_gets_files_of_its_own_and_an_edited_one_keeps_them(almanac, write):
    write("inn.md", "Six pence")
    write("ferry.md", "Two pence")
    assert files(almanac, "page inn.md --for players") == ("page-players", False)
    assert files(almanac, "page ferry.md --for players") == ("page-players-2", True)
    write("ferry.md", "Three pence")
    assert files(almanac, "page ferry.md --for players") == ("page-players-2", True)
    assert "Six pence" in Pdf("build/page-players.pdf")
    assert "Three pence" in Pdf("build/page-players-2.pdf")


@pytest.mark.parametrize(
    ("first", "second", "is_another"),
    [
        ("chests --count 1", "chests --count 1 --level 2", True),
        ("travel --days 1", "travel --days 1 --region hills", True),
        ("chests --count 1", "chests --count 2 --level 1 --paper a4 --note '1: x'", False),
    ],
)
def test_a_new_draft_replaces_its_files_and_nothing_else_does(almanac, first, second, is_another):
    usual, _ = files(almanac, f"{first} --seed a")
    assert files(almanac, f"{second} --seed a") == (usual + "-2" * is_another, is_another)


def test_the_players_files_give_away_nothing_of_the_seed_or_the_region(almanac):
    almanac.ok("travel --for players --seed a --region hills -o a.html")
    almanac.ok("travel --for players --seed b --region swamp -o b.html")
    assert Path("a.html").read_bytes() == Path("b.html").read_bytes()


def test_a_file_is_ours_only_while_it_is_as_we_wrote_it(almanac, write):
    write("notes.html", "<p>Install gm-almanac before Friday.</p>")
    assert "did not make" in almanac.refuses("thief -o notes.html")
    almanac.ok("thief --seed a")
    for path in Path("build").iterdir():
        path.write_bytes(path.read_bytes() + b"\n% my notes")
        assert "was changed" in almanac.refuses(f"thief -o {path}")
    assert files(almanac, "thief --seed a") == ("thief-a-2", True)


def test_output_from_before_seals_is_still_known_as_ours(almanac, write):
    head = '<html lang="en" class="large">\n<head>\n<meta charset="utf-8">\n'
    write("old.html", f'<!DOCTYPE html>\n{head}<meta name="generator" content="gm-almanac">\n')
    almanac.ok("thief -o old.html")


LICENSED = "source: Bog Tables\nlicense: CC BY 4.0\ntables: {bog: [Sedge, Peat]}"


@pytest.mark.parametrize("edition", ["gm", "players"])
def test_a_printed_table_is_credited_in_every_edition(almanac, write, edition):
    write("bog.yaml", LICENSED)
    page = almanac.html(f"table bog.yaml --count 2 --for {edition}")
    assert "Bog Tables, CC BY 4.0" in page
    assert "model-written" not in page


def test_what_is_only_looked_at_or_hidden_is_not_credited(almanac, write):
    write("content/tables/bog.yaml", LICENSED)
    write("content/regions/far.yaml", "source: Far Book\nextends: hills")
    write("p.md", "Open\n\n> [!gm]\n> ((bog))\n")
    assert "Bog Tables" in almanac.html("page p.md")
    assert "Bog Tables" not in almanac.html("page p.md --for players")
    assert "Far Book" in almanac.html("travel --region far")
    assert "Far Book" not in almanac.html("travel --region far --for players")
    assert "Far Book" not in almanac.html("travel --region plains --slain 'Exiled Slugprince'")


@pytest.mark.parametrize(
    ("section", "named"),
    [
        ("{sheet: page, source: p.md}", []),
        ("target20", ["Collins’s.</p>", "model-written"]),
        ("undead", ["undead of executions", "hobby blogs", "model-written"]),
        ("travel", ["swamp’s cast", "hobby blogs", "model-written"]),
    ],
)
def test_the_back_cover_names_only_what_is_printed(almanac, write, section, named):
    write("p.md", "My own words")
    write("r.yaml", f"cover: yes\nsections: [{section}]")
    back = almanac.html("build r.yaml").partition("Credits</h1>")[2]
    claims = [
        "Collins’s.</p>",
        "undead of executions",
        "swamp’s cast",
        "hobby blogs",
        "model-written",
    ]
    assert [claim for claim in claims if claim in back] == sorted(named, key=claims.index)


def next_time(almanac, words):
    command = almanac.ok(f"{words} -o x.html").out.partition("Next time: almanac ")[2]
    return {section["id"]: section for section in almanac.json(command)["sections"]}


def test_each_list_carries_on_from_its_own_end_unless_it_is_pinned(almanac, write):
    write("r.yaml", "seed: a\nsections: [undead, chests, {sheet: rooms, first: 1, count: 4}]")
    it = next_time(almanac, "build r.yaml")
    firsts = it["undead"]["hauntings"][0], it["chests"]["chests"][0], it["rooms"]["rooms"][0]
    assert [entry["number"] for entry in firsts] == [6 + 1, 12 + 1, 1]
    assert '"chests"' in almanac.refuses("build r.yaml --first chets:3")
    write("r.yaml", "first: {chests: 5}\nsections: [chests]")
    assert almanac.sheet("build r.yaml")["chests"][0]["number"] == 5


SIX = "weekdays: [A, B, C, D, E, F]\nmonths: [{name: Hay, days: 30, season: summer}]"


def test_no_day_is_skipped_with_a_six_day_week(almanac, write):
    write("content/calendars/six.yaml", SIX)
    command = almanac.ok("build prep --calendar six -o x.html").out.partition("almanac ")[2]
    travel, encounters = almanac.json(f"{command} --for players")["sections"][:2]
    assert (travel["days"][0]["day"], encounters["days"][0]["day"]) == (28 + 1, 4 * 6 + 1)
    assert len(almanac.pdf("encounters --calendar six --route swamp:28 --seed heron")) == 1


def test_a_pocket_zine_on_small_paper_names_a_paper_that_works(almanac):
    assert "--paper a4" in almanac.refuses("build pocket --paper a5")


def test_a_copy_keeps_its_credit_until_the_gm_has_rewritten_it(almanac, write):
    write("r.yaml", "cover: yes\nsections: [{sheet: page, source: swamp-powers}]")
    almanac.ok("copy pages/swamp-powers")
    assert all(it in almanac.html("build r.yaml") for it in ("hobby blogs", "model-written"))
    write("content/pages/swamp-powers.md", "# Powers\n\nAll my own work.\n")
    assert not any(it in almanac.html("build r.yaml") for it in ("hobby blogs", "model-written"))


def test_a_players_calendar_for_other_dates_is_another_document(almanac):
    usual, _ = files(almanac, "encounters --weeks 1 --for players")
    other = "encounters --weeks 1 --for players --calendar ordinary --start 2024-03-01"
    assert files(almanac, other) == (f"{usual}-2", True)


def test_next_time_says_that_hand_drawn_cards_would_come_again(almanac, write):
    write("r.yaml", "sections: [{sheet: chests, cards: 3S 4H}]")
    assert "change the recipe's cards" in almanac.ok("build r.yaml -o r.html").out
    assert "cards" not in almanac.ok("chests --cards '3S 4H' -o r.html").out
