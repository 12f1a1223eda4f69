"""The street outside the Baron's sweet shop: where the story starts, and where a loser ends."""

import numpy as np
from pen import Pen, tint
from pixelart import INK, Canvas, grow, ramp

from peppers import food
from peppers.cast import Pose, baron, cane, chilli, slime, tornado
from peppers.grain import noise
from peppers.lettering import word
from peppers.props import cat
from peppers.scenes import PANEL, brickwork
from peppers.tones import (
    BRICK,
    CHINA,
    CLAY,
    COBBLE,
    COCOA,
    CREAM,
    FIRE,
    FROST,
    HAY,
    PINK,
    PLUM,
    STEEL,
    TEAL,
    WHITE,
)
from peppers.trim import twinkle


def skyline(pen: Pen, foot: int) -> None:
    c, rng = pen.canvas, np.random.default_rng(4)
    c.shade(c.x > 0, ramp("1d1430 2c1a40 3a2468 55308a 8a4494"), c.y / foot, 0.7)
    c.fill(rng.random(c.x.shape) < 0.002 * (1 - c.y / foot), CREAM[2])
    for tone, rise in ((PLUM[2], 0.6), (PLUM[1], 0.36)):
        for x in range(-10, c.width, 44):
            top = foot * (1 - rise * rng.uniform(0.6, 1.1))
            roof = pen.poly(f"{x - 3},{top} {x + 20},{top - 15} {x + 43},{top}")
            house = pen.box(x, top, 40, foot)
            pen.fill(house | roof | pen.box(x + 28, top - 17, 6, 16), tone)
            panes = house & (abs((c.x - x) % 13 - 7) < 2.5) & (abs((c.y - top) % 18 - 10) < 3.5)
            is_lit = np.sin((c.x - x) // 13 * 7.1 + (c.y - top) // 18 * 3.3 + x) > 0.3
            pen.fill(panes & is_lit, FIRE[3] if tone == PLUM[1] else PLUM[4])


def pavement(pen: Pen, kerb: int) -> None:
    c = pen.canvas
    row = np.log(np.maximum(c.y - kerb + 22, 1)) * 5.5
    along = (c.x - c.width / 2) / (np.maximum(c.y - kerb, 0) * 0.2 + 22) + row // 1 / 2
    is_road = c.y >= kerb
    c.shade(is_road, COBBLE[1:], 0.35 + np.sin(along // 1 * 12.9 + row // 1 * 7.7) * 0.25)
    c.fill(is_road & (row % 1 < 0.3), COBBLE[4])
    c.fill(is_road & ((row % 1 < 0.16) | (along % 1 < 0.05)), COBBLE[0])
    pen.solid(pen.box(-4, kerb - 3, c.width + 8, 7), STEEL, 1, ink=True)


def awning(pen: Pen, left: int, top: int, stripes: int) -> None:
    for index in range(stripes):
        stripe = pen.box(left + index * 20, top, 20, 28, 9) | pen.box(left + index * 20, top, 20, 9)
        pen.solid(stripe, (PINK, CHINA)[index % 2], 2, ink=True)


def window(pen: Pen, left: int, top: int, width: int, height: int) -> None:
    pen.solid(pen.box(left - 7, top - 7, width + 14, height + 14, 3), TEAL, 2, ink=True)
    glass = pen.box(left, top, width, height)
    pen.fill(glass, INK, INK)
    pen.canvas.shade(glass, FIRE[3:], (pen.canvas.y - top) / height, 0.7)


def bin_with_cat(pen: Pen) -> None:
    body = pen.solid(pen.poly("-17,-42 17,-42 14,0 -14,0"), STEEL, ink=True)
    for x in (-9, -3, 3, 9):
        pen.shadow(body & pen.limb(f"{x},-36 {x * 0.85},-5", 0.8))
    pen.solid(pen.box(-20, -47, 40, 7, 3), STEEL[1:], ink=True)
    cat(pen.at(0, -56, 1.9))


def thrown_out() -> Canvas:
    pen = Pen.blank(*PANEL)
    c = pen.canvas
    skyline(pen, 176)
    pen.fill(pen.oval(44, 34, 19) & ~pen.oval(54, 29, 17), CREAM[3])
    shop = pen.box(168, -2, 320, 180)
    brickwork(pen, shop, BRICK)
    pen.fill(grow(shop) & ~shop, INK)
    pavement(pen, 176)
    window(pen, 190, 70, 104, 78)
    food.cake(pen.at(244, 120, 1.25))
    window(pen, 330, 66, 96, 108)
    tint(c, pen.poly("330,181 426,181 420,220 210,220"), HAY, 0.3)
    awning(pen, 162, 40, 16)
    pen.solid(pen.box(222, 2, 200, 40, 8), PLUM[1:], 2, ink=True)
    word(pen.at(320, 9, 0.74), "SWEETS", PINK[2:], PINK, 0)
    for x in (300, 462):
        cane(pen.at(x, 146, 3, wide=1 if x < 400 else -1))
    bin_with_cat(pen.at(26, 200, 1.1))
    baron(pen.at(378, 200, 3.1), "roar", "-10,-20 -19,-24")
    slime(pen.at(446, 216, 1.8), 0.2)
    for y in (100, 118, 136):
        pen.fill(pen.limb(f"190,{y} 222,{y - 6} 250,{y - 2}", 1.8, 0.4), WHITE, INK)
    pen.shadow(pen.oval(140, 204, 40, 6))
    chilli(pen.at(190, 176, 3.5, -48), Pose(face="shock", arms=0.9, stride=1))
    for x, y, paint in ((116, 34, food.tomato), (70, 84, food.garlic), (232, 192, food.carrot)):
        paint(pen.at(x, y, 1.3, x))
    for x, y in ((84, 160), (150, 40), (120, 196)):
        twinkle(pen.at(x, y), 1.2)
    return c


def defeat() -> Canvas:
    pen = Pen.blank(640, 360)
    c = pen.canvas
    skyline(pen, 200)
    shop = pen.box(-2, -2, 246, 284)
    brickwork(pen, shop | (c.y > 170), PLUM[1:])
    pen.fill(grow(shop) & ~shop & (c.y < 171), INK)
    pavement(pen, 280)
    window(pen, 22, 84, 200, 150)
    inside, glass = pen.layer(), pen.box(22, 84, 200, 150)
    tornado(inside.at(56, 196, 2.3), 0.2)
    baron(inside.at(160, 286, 4.1, 6), "joy", "-11,-21 -18,-28")
    inside.canvas.pixels[~glass] = 0
    pen.merge(inside)
    awning(pen, -8, 50, 13)
    pen.solid(pen.box(22, 8, 200, 44, 8), PLUM[1:], 2, ink=True)
    word(pen.at(120, 17, 0.76), "SWEETS", PINK[2:], PINK, 0)
    bin_with_cat(pen.at(610, 350, 0.9))
    tint(c, pen.poly("22,286 222,286 290,360 -30,360") & (c.y % 2 < 1), CLAY, 0.2)
    for x, y, half in ((96, 330, 74), (330, 344, 44), (530, 338, 40)):
        puddle = pen.oval(x, y, half, half / 6)
        pen.fill(puddle, FROST[0], COBBLE[4])
        pen.fill(puddle & (c.y % 4 < 1) & (noise(c, 2, 5) > 0.1), FROST[2])
    pan = pen.at(176, 338, turn=-8)
    pan.solid(pan.limb("18,0 46,-3", 3), COCOA, ink=True)
    pan.solid(pan.oval(0, 0, 23, 9), STEEL[:4], ink=True)
    pan.fill(pan.oval(0, -1, 18, 5.4), STEEL[0])
    for x, y, paint in ((24, 338, food.tomato), (256, 336, food.carrot), (286, 344, food.mushroom)):
        paint(pen.at(x, y, 1.1, x))
    return c
