"""The frames and icons that are laid over the picture."""

import numpy as np
from airbrush import Picture, gradient, sheet

from aquarium.gloss import AQUA, GOLD, INK, LIME, PEARL, RED, VIOLET, blob, fatten, line, plump

HEART = "12,7! 16,3.5 21,6 20.5,12.5 12,21! 3.5,12.5 3,6 8,3.5"
FISH = "2,12! 7,6.5 13,7 17,11! 22,6.5! 21,12 22,17.5! 17,13! 13,17 7,17.5"
HUSK = "1b1038 232a5c 33407a 47599e"


def icons() -> Picture:
    """A heart, its gap, a life, a victim, a dead one, a pill, a warning, a clock."""
    cells = [Picture(24, 24) for _ in range(8)]
    heart, gap, life, victim, dead, pill, warning, clock = cells
    plump(heart, blob(heart, HEART), RED, 2.2, 2)
    plump(gap, blob(gap, HEART), HUSK, 2.2, 2)
    for cell, tones in ((life, GOLD), (victim, VIOLET), (dead, PEARL)):
        plump(cell, blob(cell, FISH), tones, 1.6, 1)
    for cell in (life, victim):
        cell.paint(cell.disc(7.5, 10.5, 2.6), "ffffff")
        cell.paint(cell.disc(7, 10.8, 1.4), INK)
    dead.paint(line(dead, "5.5,9 10,13.5", 1.4) + line(dead, "10,9 5.5,13.5", 1.4), INK)
    capsule = line(pill, "7,17 17,7", 10)
    plump(pill, capsule, GOLD, 1.8, 1, 0.15)
    plump(pill, capsule * (pill.x > pill.y), AQUA, 1.8, 0)
    plump(warning, fatten(blob(warning, "12,4! 21,19! 3,19!"), 1), GOLD, 1.2, 1, 0.2)
    warning.paint(line(warning, "12,8.5 12,13", 2.6) + warning.disc(12, 17, 1.5), INK)
    plump(clock, clock.disc(12, 12, 9), LIME, 2, 1, 0.15)
    clock.paint(line(clock, "12,6! 12,12! 16,14", 2), INK)
    return sheet([cells])


def portholes() -> Picture:
    """The water behind a portrait, and the rims of Bubbles and of a boss."""
    water, brass, iron = (Picture(60, 60) for _ in range(3))
    water.paint(water.disc(30, 30, 24), gradient("9ef2ff 2ea3e0 1f4799", water.y / 56))
    for rim, tones in ((brass, GOLD), (iron, RED)):
        plump(rim, rim.disc(30, 30, 28) - rim.disc(30, 30, 23), tones, 1.4, 1)
        for turn in np.arange(8) * np.pi / 4 + 0.39:
            x, y = 30 + 25.5 * np.cos(turn), 30 + 25.5 * np.sin(turn)
            rim.paint(rim.disc(x + 0.4, y + 0.5, 1.6), tones.split()[0])
            rim.paint(rim.disc(x, y, 1.1), "ffffff")
    return sheet([[water, brass, iron]])


def plate(tile: int) -> Picture:
    """To be cut in three by three."""
    side = 3 * tile
    picture = Picture(side, side)
    dx, dy = (np.maximum(np.abs(axis - side / 2) - tile / 2, 0) for axis in (picture.x, picture.y))
    inside = tile - np.hypot(dx, dy)
    picture.paint(inside, INK)
    picture.paint(
        inside - 1.5,
        gradient("c4fbff 47bdf0 47bdf0 1f6bc2", (picture.y / tile).round(1).clip(0, 3) / 3),
    )
    picture.paint(inside - 3.5, "141a4d")
    picture.paint((inside - 5).clip(0, 1) * (1 - picture.y / tile).clip(0, 1), "33529e")
    picture.paint((inside - 5).clip(0, 1) * 0.4, "1f2e73")
    return picture


def dashboard() -> Picture:
    """The plate stretched to the sizes for health, the score and the boss."""

    def stretched(width: int, height: int) -> Picture:
        def picks(length: int) -> list[int]:
            return [*range(12), *[18] * (length - 24), *range(24, 36)]

        small, whole = plate(12), Picture(178, 46)
        grid = np.ix_(picks(height), picks(width))
        whole.colour[:height, :width], whole.alpha[:height, :width] = (
            small.colour[grid],
            small.alpha[grid],
        )
        return whole

    return sheet([[stretched(*size)] for size in ((132, 46), (112, 32), (178, 46))])


def gauges() -> Picture:
    """Liquid for a boss's health, for what it has just lost, and for time."""
    rows = [Picture(132, 10) for _ in range(3)]
    for row, tones in zip(rows, (RED, PEARL, GOLD), strict=True):
        plump(
            row,
            row.stroke([(5, 5), (127, 5)], 10),
            tones,
            2,
            0,
            0.08 * np.sin((row.x + row.y) / 2.5),
        )
    return sheet([[row] for row in rows])


def arrows() -> Picture:
    """To a purple fish, a green one, a boss, a treat and a danger."""
    cells = [Picture(32, 32) for _ in range(5)]
    for cell, tones in zip(cells, (VIOLET, LIME, GOLD, AQUA), strict=False):
        plump(cell, fatten(blob(cell, "27,16! 10,25! 14,16! 10,7!"), 1), tones, 1.5, 2, 0.1)
    for x in (4, 14):
        plump(cells[4], line(cells[4], f"{x + 3},8! {x + 11},16! {x + 3},24", 5), RED, 1.2, 2, 0.1)
        whole = sheet([cells])
    # Hard edges turn more cleanly than soft ones.
    hard = whole.alpha // 0.51
    whole.colour *= (hard / np.maximum(whole.alpha, 0.5))[..., None]
    whole.alpha = hard
    return whole


def sight() -> Picture:
    """The four corners of the mark on Bubbles' quarry."""
    cells = [Picture(14, 14) for _ in range(4)]
    for index, cell in enumerate(cells):
        corner = line(cell, "3.5,11 5,5 11,3.5", 3)[:: 1 - index // 2 * 2, :: 1 - index % 2 * 2]
        plump(cell, corner, GOLD, 1, 1, 0.3)
    return sheet([cells])
