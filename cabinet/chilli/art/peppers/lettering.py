"""The logo and the headings."""

import numpy as np
from capitals import ROUNDED
from pen import Pen, swell
from pixelart import INK, Canvas, Ramp, grow, sheet, shift

from peppers import food
from peppers.cast import flame
from peppers.tones import (
    CREAM,
    GREEN,
    ORANGE,
    RED,
    SLIME,
    WHITE,
    WIND,
    YELLOW,
)


def word(page: Pen, text: str, tones: Ramp, side: Ramp, arch: float = 1) -> None:
    """Fat letters on a slight arch, centred on the pen."""
    widths = [
        {"I": 14, "!": 14, " ": 12, "L": 27, "E": 29, "M": 36, "W": 36}.get(letter, 31)
        for letter in text
    ]
    x = -sum(widths) / 2
    for letter, width in zip(text, widths, strict=True):
        middle, x = x + width / 2, x + width
        if letter == " ":
            continue
        pen = page.at(middle, arch * middle**2 / 1500, turn=arch * middle / 20)
        grid = pen.at(-9.6, 0, 4.7, wide=1.02)
        shape = np.any([grid.limb(stroke, 0.96) for stroke in ROUNDED[letter].split("|")], axis=0)
        block = np.any([shift(shape, step // 2, step) for step in range(7)], axis=0)
        pen.fill(swell(block, 2), INK)
        pen.fill(block, side[0])
        pen.canvas.shade(
            shape, tones, 1 - (pen.canvas.y - pen.place(0, -5)[1]) / (38 * pen.size), 0.5
        )
        pen.fill(shape & ~shift(shape, -1, -2), side[1])
        pen.fill(shape & ~shift(shape, 1, 2), WHITE)


def logo() -> Canvas:
    frames = []
    letters = Pen.blank(400, 170)
    word(letters.at(200, 114, 1.08), "PEPPERS", GREEN[2:], GREEN)
    word(letters.at(246, 56, 1.42), "CHILLI", [RED[2], RED[2], RED[3], ORANGE[3]], RED)
    word(letters.at(76, 58, 1.0, -12), "BAD", YELLOW[2:], ORANGE)
    for side in (-1, 1):
        food.life(letters.at(200 + side * 146, 136, 2, wide=-side))
    letters.canvas.outline(INK)
    letters.fill(grow(letters.canvas.opaque()) & ~letters.canvas.opaque(), CREAM[3])
    letters.canvas.outline(INK)
    for step in range(6):
        page = Pen.blank(400, 170)
        for index, x in enumerate((150, 338, 180, 308, 212, 278, 245)):
            flame(page.at(x, 84, 3.3 + index // 2 * 0.5, (x - 245) / 9), step / 6 + index * 0.37)
        page.canvas.paste(letters.canvas, 0, 0)
        frames.append([page.canvas])
    return sheet(frames)


def headings() -> Canvas:
    """In the order of the game's `Heading`."""
    gold, green = (YELLOW[2:], ORANGE), (GREEN[2:], GREEN)
    red = ([RED[2], RED[3], RED[3], ORANGE[3]], RED)
    rows = []
    for text, (tones, side) in (
        ("SCORCHED!", (ORANGE[2:], RED)),
        ("SLIMED!", (SLIME[2:], SLIME)),
        ("BLOWN AWAY!", (WIND[1:], WIND)),
        ("TIME TO COOK!", green),
        ("ORDER UP!", gold),
        ("DELICIOUS!", green),
        ("CHAMPIONS!", gold),
        ("OUT OF TIME", red),
        ("OUT OF LIVES", red),
    ):
        pen = Pen.blank(390, 72)
        word(pen.at(194, 14, 1.08), text, tones, side, 0.35)
        pen.canvas.outline(CREAM[3])
        pen.canvas.outline(INK)
        rows.append([pen.canvas])
    return sheet(rows)
