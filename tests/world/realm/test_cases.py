"""A settlement's first haunting of each kind has a case, which a gazetteer tells."""

import re

import pytest

from generator.world.undead import Casebook, UndeadRules

REALM = """
seed: s
hexes:
  0101: {region: hills, site: settlement, name: Sop, cruelty: stern}
  0102: {region: hills, site: none}
"""
UNDEAD = """
cruelty: {stern: 4}
usual-ruler: stern
creatures:
  - {name: Drip, execution: drowning, fate: drowned, where: The well, remedy: Mop it.,
     timer: It dries., stats: HD 1}
cases:
  drip:
    - trade: a cooper
      crime: leaking
      where: The cask
      sign: A puddle.
      truth: "[Victim] never leaked."
      plea: Bess of [town] pays ((1d1)) gp.
      rest: Bung it.
"""


@pytest.fixture
def told(almanac, write):
    write("r.yaml", REALM)
    write("content/rules/undead.yaml", UNDEAD)

    def told(words=""):
        (kind,) = almanac.sheet(f"guide --show hauntings --realm r.yaml {words}")["undead"]
        return kind["text"]

    return told


def test_the_first_victim_has_the_case_and_the_rest_have_the_remedy(told):
    text = told()
    assert text.count("drowned for") == 4 and "Mop it" in text
    assert re.search(
        r"\. (.+), a cooper, drowned for leaking\..* The truth\. \1 never leaked", text
    )
    assert text.count("Who cares. Bess of Sop pays 1 gp. Laid to rest. Bung it.") == 1


def test_an_abridged_book_has_only_the_case(told):
    text = told("--abridged")
    assert text.count("drowned for") == 1 and "Sop (0101): The cask. A puddle." in text
    assert "Bung it" in text and "Mop it" not in text and "It dries" not in text


def test_a_saved_realm_keeps_its_case_until_the_crime_is_changed(told, almanac, write, here):
    whole = told()
    almanac.ok("realm r.yaml -o saved.yaml")
    saved = (here / "saved.yaml").read_text("utf-8")
    write("r.yaml", saved)
    assert told("--abridged") == whole
    write("r.yaml", saved.replace("for leaking", "for not leaking"))
    assert "Bess" not in told()


def test_a_cases_sign_is_not_given_to_all_of_its_kind(told, almanac, write):
    write("content/rules/undead.yaml", UNDEAD.replace("timer:", "signs: Damp., timer:"))
    page = almanac.html("settlement --realm r.yaml")
    assert "Damp." in page and "A puddle." not in page


def test_a_case_changes_no_victims_name(almanac, write):
    def names():
        text = str(almanac.sheet("guide --show hauntings --realm r.yaml"))
        return re.findall(r"\. ([^.,]+), an? [^.,]+, drowned", text)

    write("r.yaml", REALM)
    write("content/rules/undead.yaml", UNDEAD)
    with_cases = names()
    write("content/rules/undead.yaml", UNDEAD.partition("cases:")[0])
    assert len(with_cases) == 4 and names() == with_cases


def test_the_casebook_is_read_only_when_the_rules_ask_for_it(told, write):
    rules, label, cases = UNDEAD.partition("cases:")
    write("content/rules/cases.yaml", label + cases.replace("Bung it", "Caulk it"))
    write("content/rules/undead.yaml", rules)
    assert "Caulk it" not in told()
    write("content/rules/undead.yaml", rules + "casebook: yes")
    assert "Caulk it" in told()
    write("content/rules/undead.yaml", UNDEAD + "casebook: yes")
    assert "Bung it" in told()


def test_the_gms_own_crimes_are_not_replaced_by_our_cases(almanac, write):
    write("r.yaml", REALM)
    write("content/tables/crimes.txt", "whistling\nhumming\nsinging\ndrumming\n")
    text = str(almanac.sheet("guide --show hauntings --realm r.yaml"))
    assert len(re.findall(r" for \w+ing\.", text)) == 4 and "Who cares" not in text


def test_a_slot_that_a_case_cannot_fill_is_named(almanac, write):
    write("content/rules/undead.yaml", UNDEAD.replace("[town]", "[ruin]"))
    assert "ruin" in almanac("check").out + almanac("check").err


def test_every_bundled_undead_has_cases_that_start_in_town(bundled):
    book, creatures = bundled.rules(Casebook).cases, bundled.rules(UndeadRules).creatures
    cases = [it for some in book.values() for it in some]
    assert len(book) == len(creatures) and min(map(len, book.values())) >= 9
    assert len({it.crime for it in cases}) == len(cases)
    assert all("[town]" in it.plea for it in cases)
