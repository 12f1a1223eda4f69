"""The small things: particles, markers, the plates of the display and the recipe card."""

import numpy as np
from pen import Pen
from pixelart import INK, Canvas, colour, grow, sheet, shift

from peppers.cast import flame
from peppers.grain import noise
from peppers.tones import (
    CHINA,
    CREAM,
    FIRE,
    FROST,
    GREEN,
    PINK,
    PLUM,
    RED,
    SAND,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)


def twinkle(pen: Pen, size: float) -> None:
    pen.fill(
        pen.at(0, 0, size).poly("0,-7 1.5,-1.5 7,0 1.5,1.5 0,7 -1.5,1.5 -7,0 -1.5,-1.5"), YELLOW[3]
    )
    pen.fill(pen.at(0, 0, size).poly("0,-3.6 2,0 0,3.6 -2,0"), WHITE)


def speck_sheet() -> Canvas:
    """Smoke, ember, snowflake, twinkle, dust, petal, candy, and three of confetti."""
    pens = [Pen.blank(16, 16) for _ in range(10)]
    smoke, ember, snow, star, dust, petal, candy, *confetti = (pen.at(8, 8) for pen in pens)
    for pen, tones in ((smoke, STEEL[1:]), (dust, CREAM)):
        pen.fill(pen.oval(0, 0, 7.4), tones[1])
        pen.fill(pen.oval(-0.8, -0.8, 6.2), tones[2])
        pen.fill(pen.oval(-2.2, -2.2, 3.2), tones[3])
    ember.fill(ember.poly("0,-5 3.6,0 0,5 -3.6,0"), FIRE[3], FIRE[2])
    ember.fill(ember.oval(0, 0, 1.8), FIRE[5])
    for turn in (0, 60, 120):
        snow.fill(snow.at(0, 0, turn=turn).limb("-5.4,0 5.4,0", 0.9), FROST[4])
    snow.fill(snow.oval(0, 0, 2), WHITE)
    twinkle(star, 1)
    petal.solid(petal.blob("-5,0! 0,-3 5,0 0,3"), PINK[1:])
    candy.solid(candy.box(-5, -2.4, 10, 4.8, 1), CHINA)
    candy.fill(candy.poly("-1,-2.4 3,-2.4 1,2.4 -3,2.4"), RED[2])
    for pen, tones in zip(confetti, (RED, GREEN, YELLOW), strict=True):
        pen.solid(pen.box(-5, -2.4, 10, 4.8), tones[1:], 1)
    return sheet([[pen.canvas] for pen in pens])


def mark_sheet() -> Canvas:
    """Pointers down, up, right and left; a shadow; a warning; a glint at two sizes; a badge."""
    pens = [Pen.blank(48, 48) for _ in range(9)]
    for pen, turn in zip(pens, (180, 0, 90, 270), strict=False):
        at = pen.at(24, 24, turn=turn)
        at.solid(at.poly("0,-22 8,-12 -8,-12") | at.oval(0, 0, 15), YELLOW, 1)
        at.fill(at.oval(0, 0, 12.6), PLUM[1])
        pen.inked()
    pens[4].fill(pens[4].oval(25, 24, 12, 4.4), colour("1d1430", 110))
    sign = pens[5].at(24, 24)
    sign.solid(sign.poly("0,-10 10,8 -10,8"), YELLOW, 1, ink=True)
    sign.fill(sign.box(-1, -4, 2, 6) | sign.box(-1, 4, 2, 2), INK)
    pens[8].fill(pens[8].oval(24, 24, 8.6), PLUM[1], YELLOW[1])
    pens[8].inked()
    twinkle(pens[6].at(24, 24), 0.8)
    twinkle(pens[7].at(24, 24), 1.5)
    return sheet([[pen.canvas for pen in pens]])


def plate() -> Canvas:
    """A slate in a wooden frame, to be cut in three by three."""
    canvas = Canvas(24, 24)
    canvas.bevel(canvas.rect(1, 1, 22, 22, 4), WOOD[1:4], INK)
    canvas.fill(canvas.rect(4, 4, 16, 16, 2), PLUM[1])
    canvas.fill(canvas.rect(4, 4, 16, 16, 2) & ~canvas.rect(5, 5, 16, 16, 2), INK)
    for x in (2, 21):
        for y in (3, 20):
            canvas.pixels[y, x] = YELLOW[3]
    return canvas


def counter() -> Canvas:
    """The food van's hatch across the top of the screen: slates under an awning."""
    pen = Pen.blank(640, 46)
    c = pen.canvas
    c.shade(c.x > 0, WOOD[1:4], 0.5 + np.sin(c.y * 1.4 + noise(c, 1, 9)[0] * 4) * 0.2)
    for y, tone in ((42, WOOD[4]), (43, WOOD[2]), (44, WOOD[1]), (45, INK)):
        c.fill(c.y // 1 == y, tone)
    for left, width in ((12, 150), (168, 112), (526, 102)):
        c.fill(c.rect(left, 11, width, 31, 4), WOOD[4])
        c.fill(c.rect(left, 10, width, 31, 4), INK)
        c.shade(c.rect(left + 1, 12, width - 2, 28, 3), PLUM[:3], (c.y - 4) / 40, 0.6)
    ticket = c.rect(288, 8, 230, 32) | c.rect(288, 8, 230, 34) & (c.x % 6 < 3)
    pen.shadow(shift(ticket, 2, 2))
    c.fill(grow(ticket), INK)
    c.shade(ticket, CREAM[1:4], (c.y - 2) / 26 + noise(c, 2, 4) * 0.1, 0.5)
    for index in range(32):
        scallop = c.rect(index * 20, -12, 20, 22, 7)
        pen.shadow(shift(scallop, 1, 3) & ~scallop)
        c.fill(grow(scallop) & (c.y > 3), INK)
        c.shade(scallop, (RED, CREAM)[index % 2][1:4], 0.1 + c.y / 11, 0.5)
    return c


def links() -> Canvas:
    rows = [[Pen.blank(14, 20) for _ in range(4)] for _ in range(2)]
    for step, (out, alight) in enumerate(zip(*rows, strict=True)):
        flame(out.at(7, 18, 0.55), 0, [PLUM[3]] * 6)
        flame(alight.at(7, 18, 0.98, wide=0.85), step / 4)
    return sheet([[pen.canvas for pen in row] for row in rows])


def halo() -> Canvas:
    """The pool of light in which the chilli stands."""
    c = Canvas(68, 40)
    for radius, alpha in ((34, 22), (29, 44), (24, 70)):
        c.fill(c.ellipse(34, 20, radius, radius * 0.58), colour("ffd966", alpha))
    c.fill(c.ellipse(34, 20, 20, 11), colour("fff4c2", 230))
    c.fill(c.ellipse(34, 20, 18, 9.4), colour("ffb040", 110))
    c.fill(c.ellipse(34, 20, 12, 5), colour("1d1430", 120))
    return c


def paper(width: int, height: int, first_rule: int, pitch: int) -> Pen:
    pen = Pen.blank(width, height)
    c = pen.canvas
    edge = (abs(c.x / width - 0.5) * 2) ** 8 + (abs(c.y / height - 0.5) * 2) ** 8
    c.shade(c.x > 0, CREAM[2:4], 0.85 + noise(c, 1, 9) * 0.2 - edge * 0.5, 0.6)
    c.fill((c.y >= first_rule) & ((c.y - first_rule) % pitch < 1) & (c.x % 4 < 3), SAND[2])
    return pen


def card() -> Canvas:
    """A gingham heading over ruled paper, taped up."""
    pen = paper(360, 216, 78, 30)
    c = pen.canvas
    band = c.y < 44
    c.shade(band, [RED[1], RED[2], RED[3]], 0.1 + (c.x // 8 % 2 + c.y // 8 % 2) * 0.35)
    c.fill(shift(band, 0, 2) & ~band, CREAM[1])
    pen.fill(pen.oval(92, 130, 76, 68), CREAM[3], CREAM[1])
    doily = pen.oval(92, 130, 71, 63) & ~pen.oval(92, 130, 69, 61)
    c.fill(doily & (np.arctan2(c.y - 130, c.x - 92) * 24 / np.pi % 1 < 0.55), TEAL[3])
    shape = c.rect(1, 1, 358, 214, 6)
    c.pixels[~shape] = 0
    c.fill(shape & ~shift(shape, -1, -2), CREAM[0])
    page = Pen.blank(380, 232)
    page.fill(page.box(15, 14, 358, 214, 6), colour("1d1430", 110))
    page.canvas.paste(pen.inked(), 10, 8)
    for x, turn in ((22, -35), (358, 35)):
        tape = page.at(x, 17, turn=turn)
        tape.solid(tape.poly("-18,-6 18,-6 16,-2 18,2 16,6 -18,6 -16,2 -18,-2"), SAND, 1)
    return page.canvas
