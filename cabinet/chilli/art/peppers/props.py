"""What stands on a cell of furniture, 32 by 40 before it is enlarged, and on top of walls."""

from collections.abc import Callable

import numpy as np
from pen import Pen
from pixelart import INK, Canvas, Ramp, sheet

from peppers.cast import flame
from peppers.grain import noise
from peppers.tones import (
    CHINA,
    COCOA,
    CREAM,
    FIRE,
    FROST,
    GREEN,
    HAY,
    HEDGE,
    ICE,
    ORANGE,
    PINK,
    PLUM,
    RED,
    SAND,
    SLIME,
    STEEL,
    TEAL,
    TILE,
    WHITE,
    WOOD,
    YELLOW,
)
from peppers.walls import relief

Painter = Callable[[Pen, int], None]
SWAY = (0, 1, 0, -1)


def stove(pen: Pen, variant: int) -> None:
    pen.solid(pen.box(3, 22, 26, 17, 2), STEEL, 1, ink=True)
    pen.fill(pen.box(7, 30, 18, 6, 1), FIRE[2], INK)
    pen.fill(pen.box(8, 33, 16, 3), FIRE[4])
    pen.solid(pen.box(3, 14, 26, 13, 2), STEEL[1:], 1, ink=True)
    pen.solid(pen.box(7, 11, 18, 12, 4), (TILE, FROST[:5])[variant], ink=True)
    pen.solid(pen.oval(16, 11, 9.6, 4), CHINA, ink=True)
    pen.solid(pen.oval(16, 8.6, 2.4, 2), COCOA)


def lamp(pen: Pen, variant: int) -> None:
    """A street lamp in a tub, or a cypress hung with lights."""
    if variant:
        cypress(pen, variant)
        return
    pen.solid(pen.poly("6,31 26,31 24,39 8,39"), TILE)
    pen.solid(pen.oval(16, 29, 11.5, 5), HEDGE[1:])
    pen.solid(pen.limb("16,29 16,14", 2, 1.3), STEEL[:4], ink=True)
    pen.fill(pen.poly("10,5 22,5 20,15 12,15"), FIRE[4], INK)
    pen.fill(pen.oval(16, 9.6, 3, 4), WHITE)
    pen.solid(pen.poly("8,6 16,0 24,6"), STEEL[:4], ink=True)
    for x, y in ((9, 28), (22, 30), (13, 31), (21, 26)):
        pen.fill(pen.oval(x, y, 1.6), PINK[2])


def planter(pen: Pen, variant: int) -> None:
    pen.solid(pen.poly("6,24 26,24 23,38 9,38"), TILE)
    pen.solid(pen.box(4, 21, 24, 6, 2), TILE, 1)
    pen.solid(pen.oval(16, 14, 13, 10), HEDGE)
    for x, y in ((9, 13), (17, 7), (23, 14), (15, 17)):
        pen.solid(pen.oval(x, y, 3.4), (PINK, FROST[1:])[variant])
        pen.fill(pen.oval(x, y, 1.2), YELLOW[3])


def palm(pen: Pen, variant: int) -> None:
    at = pen.at(16, 0, wide=1 - 2 * variant)
    at.solid(at.oval(0, 34, 13, 4.6), SAND)
    for y in range(33, 12, -4):
        at.solid(at.box(-4 + (33 - y) / 14, y - 3, 7, 5, 2), WOOD)
    for tip in ("-9,12 -12,22", "10,12 12,22", "-7,5 -14,9", "8,5 14,9", "-1,5 -4,2", "3,15 2,20"):
        at.solid(at.limb(f"1,11 {tip}", 1.6, 3.4, 0.6), GREEN)


def cactus(pen: Pen, variant: int) -> None:
    at = pen.at(16, 0, wide=1 - 2 * variant)
    at.solid(at.oval(0, 35, 13, 3.6), TILE)
    at.solid(at.limb("0,25 -9,23 -10.5,13", 3.2) | at.limb("0,20 9,18 10.5,9", 3.2), GREEN)
    trunk = at.solid(at.limb("0,31 0,8", 5), GREEN)
    at.fill(
        trunk & (at.line("-2,6 -2,36") | at.line("2,6 2,36")) & (pen.canvas.y % 4 > 1), GREEN[0]
    )
    at.solid(at.oval(2, 4, 3, 2.4), PINK)


def cypress(pen: Pen, variant: int) -> None:
    pen.solid(pen.poly("7,29 25,29 23,38 9,38"), CREAM)
    pen.solid(pen.box(5, 26, 22, 5, 2), CREAM, 1)
    crown = pen.solid(pen.blob("16,1! 23,10 27,21 22,27 10,27 5,21 9,10"), HEDGE, 3)
    pen.shadow(crown & (noise(pen.canvas, variant, 1.2) > 0.35))
    for x, y in ((12, 13), (20, 17), (14, 22), (17, 8))[: 4 * variant]:
        pen.fill(pen.oval(x, y, 1.6), YELLOW[2])


def barrel(pen: Pen, variant: int) -> None:
    body = pen.solid(pen.blob("5,9! 27,9! 30,22 27,35 16,38.5 5,35 2,22"), WOOD)
    for x in (8, 13, 19, 24):
        pen.shadow(body & pen.line(f"{x},9 {x + (x - 16) / 5},22 {x},38"))
    for y in (17, 29):
        pen.solid(body & pen.limb(f"1,{y} 16,{y + 3} 31,{y}", 1.4), STEEL, 1)
    pen.solid(pen.oval(16, 9, 11.5, 6), WOOD, 1)
    pen.fill(pen.oval(16, 9, 8.5, 4), (WOOD[3], CREAM[3])[variant], WOOD[1])


def crystal(pen: Pen, variant: int) -> None:
    tones = (PINK, TEAL)[variant]
    for x, turn, size in ((12, -26, 0.7), (20, 24, 0.76), (16, 0, 1)):
        at = pen.at(x, 36, size, turn)
        at.fill(at.poly("-5,0 -6,-25 0,-34 6,-25 5,0"), tones[2], SLIME[0])
        at.fill(at.poly("-5,0 -6,-25 0,-34 -2,-24 -2,0"), tones[4])
        at.fill(at.poly("5,0 6,-25 0,-34 2,-24 2,0"), tones[1])
    pen.solid(pen.oval(16, 36, 13, 3), ICE)


def crockery(pen: Pen, variant: int) -> None:
    if variant == 0:
        for y in (3, 1, -1):
            pen.solid(pen.oval(0, y, 9, 5), CHINA, 1, ink=True)
        pen.fill(pen.oval(0, -1, 5, 2.6), CHINA[1])
    elif variant == 1:
        pen.solid(pen.limb("5,1 13,-3", 1.6), COCOA, ink=True)
        pen.solid(pen.oval(-2, 1, 8, 6), STEEL[:4], ink=True)
        pen.fill(pen.oval(-2, 0.5, 5.6, 3.6), STEEL[0])
    elif variant == 2:
        for x in (-3, 1, 4):
            pen.solid(pen.limb(f"{x / 2},0 {x * 1.4},-11", 0.8, 1.8), WOOD[1:], ink=True)
        pen.solid(pen.box(-5, -4, 10, 10, 3), RED, ink=True)
    else:
        pen.solid(pen.limb("5,1 9,-1 10,-5", 1.4), FROST[1:], ink=True)
        pen.solid(pen.oval(0, 0, 7, 6), FROST[1:], ink=True)
        pen.solid(pen.oval(0, -6, 2), CHINA, ink=True)


def cat(pen: Pen) -> None:
    pen.solid(pen.oval(2, 1, 8, 5) | pen.limb("8,3 11,7 8,11", 1.5), STEEL[:4], ink=True)
    ears = pen.poly("-10,-2 -10,-8 -6,-4") | pen.poly("-6,-4 -2,-8 -2,-2")
    pen.solid(pen.oval(-6, 0, 4.6, 4) | ears, STEEL[:4], ink=True)
    pen.fill(pen.box(-9, 0, 2, 1) | pen.box(-5, 0, 2, 1), YELLOW[3])


def bird(pen: Pen, tones: Ramp) -> None:
    pen.solid(pen.poly("5,-7 9,-5.6 5,-4.4"), ORANGE, ink=True)
    pen.solid(pen.blob("-9,-3! -2,-3 2,-9 6,-6 5,1 -2,3"), tones, ink=True)
    pen.fill(pen.box(3, -7, 1, 2), INK)
    pen.fill(pen.limb("-5,-1.4 0,0", 0.6, 1.4), tones[1])


def blossom(pen: Pen, variant: int) -> None:
    if variant == 3:
        bird(pen, FROST[1:])
        return
    for x, y in ((-8, 1), (-1, -4), (7, -1), (1, 4), (-9, -5))[variant:]:
        petals = pen.oval(x, y, 3.2, 1.6) | pen.oval(x, y, 1.6, 3.2)
        pen.fill(petals, (PINK[2], CREAM[3], SLIME[3])[variant], HEDGE[1])
        pen.fill(pen.oval(x, y, 1.1), YELLOW[2])


def flotsam(pen: Pen, variant: int) -> None:
    if variant == 0:
        buoy = pen.solid(pen.oval(0, 0, 9, 7.4) & ~pen.oval(0, 0, 4, 3), CHINA, 1, ink=True)
        pen.fill(buoy & (pen.box(-2, -9, 4, 18) | pen.box(-10, -2, 20, 4)), RED[2])
    elif variant == 1:
        arms = [pen.at(0, 0, turn=turn).limb("0,0 0,-6", 2.2, 1) for turn in range(10, 360, 72)]
        pen.solid(np.any(arms, axis=0), PINK, ink=True)
    elif variant == 2:
        bird(pen.at(0, 1, 1.2), CHINA)
    else:
        for radius in (8, 5.4, 2.8):
            pen.fill(pen.oval(0, 0, radius, radius * 0.7), SAND[1], WOOD[1])


def tack(pen: Pen, variant: int) -> None:
    if variant == 0:
        pen.solid(pen.blob("-12,-2! -5,1 5,1 12,-2! 8,5 -8,5"), WOOD, ink=True)
        pen.solid(pen.blob("-5,1! -5,-7 0,-6! 5,-7 5,1!"), WOOD, ink=True)
        pen.fill(pen.box(-5, -1, 10, 2), TEAL[2])
    elif variant == 1:
        pen.solid(pen.limb("-4,5 -5,-1 0,-5 5,-1 4,5", 1.5), STEEL[1:], ink=True)
    elif variant == 2:
        bird(pen.at(0, 1, 1.2, wide=-1), CREAM)
        pen.fill(pen.oval(-4, -10, 2.4, 1.6), RED[2], INK)
    else:
        pen.fill(pen.limb("-9,3 -3,-2 4,2 9,-4", 0.8), HAY[4], HAY[1])


def rooftop(pen: Pen, variant: int) -> None:
    if variant == 0:
        cat(pen)
    elif variant == 1:
        bird(pen, CHINA)
    else:
        x = variant * 9 - 26
        pen.shadow(pen.box(x + 3, -2, 11, 9))
        pen.solid(pen.box(x, -8, 9, 12), CREAM, 1, ink=True)
        pen.solid(pen.box(x - 1, -11, 11, 5), TILE, 1, ink=True)
        pen.fill(pen.box(x + 2, -10, 5, 2), INK)


def stores(pen: Pen, variant: int) -> None:
    if variant == 0:
        cat(pen)
    elif variant == 1:
        pen.solid(pen.oval(0, 4, 6, 2.6), YELLOW, ink=True)
        pen.solid(pen.box(-2, -5, 4, 9), CREAM, ink=True)
        flame(pen.at(0, -6, 0.45), 0.2)
    else:
        for x in (-6, 0, 6)[variant - 2 :]:
            bottle = pen.box(x - 2.4, -4, 4.8, 10, 1.6) | pen.box(x - 1, -10, 2, 8)
            pen.solid(bottle, (GREEN, PLUM[1:])[variant % 2], ink=True)
            pen.fill(pen.box(x - 2, 0, 4, 3), CREAM[2])


def shards(pen: Pen, variant: int) -> None:
    crystal(pen.at(variant * 3 - 12, -13, 0.42 + variant % 3 * 0.04), variant % 2)


def prop_sheet(paint: Painter, sway: float) -> Canvas:
    """For each of two props: four frames in the wind, its shadow and its normals."""
    rows = []
    for variant in range(2):
        pen = Pen.blank(72, 56)
        paint(pen.at(36 - 16 * 1.3, 2, 1.3), variant)
        still, frames = pen.inked(), []
        for lean in SWAY:
            frames.append(Canvas(72, 56))
            for y in range(56):
                bend = round(lean * sway * max(0, 1 - y / 40))
                frames[-1].pixels[y] = np.roll(still.pixels[y], bend, axis=0)
        shadow = Canvas(72, 56)
        for y in range(56):
            cast = np.roll(still.opaque()[y], round((54 - y) * 0.42))
            shadow.pixels[round(55 - (55 - y) * 0.36), cast] = INK
        rows.append([*frames, shadow, relief(still, still.opaque(), 4)])
    return sheet(rows)


def trinket_sheet(paint: Painter) -> Canvas:
    pens = [Pen.blank(32, 32) for _ in range(4)]
    for variant, pen in enumerate(pens):
        paint(pen.at(16, 16), variant)
    return sheet([[pen.canvas for pen in pens]])
