"""How much ink a picture takes, from a rough proof of it."""

from PIL import Image, ImageDraw, ImageStat

from generator.drawing.picture import CLIP, INK, UNCLIP, Picture

_DOTS = 1.5  # to a point. No line is thinner than one, as on a home printer.
_TRUE = 0.95  # of the proof's ink: nine in ten drawings take less than this in a PDF


def ink_on(picture: Picture) -> float:
    """In square points. Its lettering is not counted, and a dashed line counts as whole."""
    size = (int(picture.width * _DOTS) + 1, int(picture.height * _DOTS) + 1)
    proof, under = Image.new("L", size), list[tuple[Image.Image, Image.Image]]()
    for style, lines in picture.marks:
        paths = [[(p.real * _DOTS, p.imag * _DOTS) for p in it] for it in lines if len(it) > 1]
        if style == UNCLIP:
            earlier, window = under.pop()
            proof = Image.composite(proof, earlier, window)
            continue
        if style == CLIP:
            under.append((proof.copy(), Image.new("L", size)))
        pen = ImageDraw.Draw(under[-1][1] if style == CLIP else proof)
        for path in paths if style.fill else ():
            pen.polygon(path, 255 * (style == CLIP or style.fill == INK))
        for path in paths if style.stroke and style != CLIP else ():
            pen.line(path, 255 * (style.stroke == INK), max(1, round(style.width * _DOTS)))
    return ImageStat.Stat(proof).sum[0] / 255 / _DOTS**2 * _TRUE
