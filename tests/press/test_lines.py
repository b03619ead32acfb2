"""Where lines of type break."""

from generator.press.weasy import loaded, our_fonts

WORDS = "it takes three rounds to break the door"


def lines_of(width):
    html = f'<p style="font: 12px Almanac Narrow; width: {width}">{WORDS} <b>down</b></p>'
    (page,) = loaded()[0].HTML(string=html).render(font_config=our_fonts()).pages
    return [it for it in page._page_box.descendants() if type(it).__name__ == "LineBox"]


def test_words_that_fit_a_line_but_for_their_last_space_stay_on_it():
    (line,) = lines_of("600px")
    with_its_space = line.children[0].width
    first, _ = lines_of(f"{with_its_space - 1}px")
    assert first.children[0].text == WORDS
