"""The illustrations: the title, the road, the cellar and the stage."""

import math

import numpy as np
from pen import Pen, tint
from pixelart import INK, Canvas, Mask, Ramp, grow, ramp, sheet, shift

from peppers import food
from peppers.cast import Pose, baron, chilli, flame, magma, slime, tornado
from peppers.grain import noise
from peppers.props import barrel, cactus, stores
from peppers.tones import (
    BRICK,
    CHINA,
    CLAY,
    COBBLE,
    CREAM,
    FIRE,
    FROST,
    GREEN,
    ORANGE,
    PINK,
    PLUM,
    RED,
    STEEL,
    TEAL,
    WHITE,
    WOOD,
    YELLOW,
)
from peppers.trim import paper, twinkle

PANEL = (480, 220)
DUSK = ramp("1d1430 2c1a40 452452 66305f 91406a c24e58 e8703f f7a23c ffd966")
DAY = ramp("2f8fc4 4aabd6 78c8e0 b0e2e0 f0f0cc")


def desert(pen: Pen, sky: Ramp, horizon: int, hills: Ramp, ground: Ramp) -> None:
    c = pen.canvas
    c.shade(c.x > 0, sky, c.y / horizon, 0.7)
    if sky is DUSK:
        stars = np.random.default_rng(1).random(c.x.shape) < 0.002 * (1 - c.y / horizon * 2)
        c.fill(stars, CREAM[2])
        c.shade(pen.oval(c.width * 0.52, horizon - 14, 70), FIRE[4:], (horizon - c.y) / 70, 0.6)
    for x, y, size in ((0.1, 0.42, 1.2), (0.86, 0.3, 1), (0.68, 0.62, 0.8), (0.3, 0.7, 0.7)):
        at = pen.at(x * c.width, y * horizon, size)
        cloud = at.box(-46, 0, 92, 8, 4) | at.oval(-12, 0, 20, 8) | at.oval(14, 1, 16, 5)
        c.fill(cloud, sky[5] if sky is DUSK else WHITE)
        c.fill(cloud & ~shift(cloud, 0, -2), sky[6] if sky is DUSK else sky[3])
    for layer, tone in enumerate(hills):
        ridge = noise(c, 20 + layer, 34)[0] + abs(c.x[0] / c.width - 0.52) * 2 - 0.5
        rise = (
            np.clip(ridge * 5, 0, 1) * (44 - layer * 15) + noise(c, layer, 4)[0] * 2 + 8 - layer * 3
        )
        mesa = c.y > horizon - rise
        c.fill(mesa, tone)
        pen.shadow(
            mesa
            & (
                ((c.y + noise(c, layer, 14) * 3) % 11 < 1)
                | ~shift(mesa, -5, 0) & (c.x < c.width - 5)
            )
        )
    depth = (c.y - horizon) / (c.height - horizon)
    c.shade(c.y > horizon, ground, 0.9 - depth * 0.8 + noise(c, 3, 5) * 0.08, 0.6)
    for x, y in np.random.default_rng(2).uniform((0, horizon + 8), (c.width, c.height), (46, 2)):
        pen.shadow(pen.oval(x, y, 2 + (y - horizon) / 12, 1.2))


def bunting(pen: Pen, left: float, right: float, y: float, sag: float) -> None:
    def height(x: float) -> float:
        return y + sag * math.sin((x - left) / (right - left) * math.pi)

    pen.fill(
        pen.line(" ".join(f"{x},{height(x)}" for x in np.linspace(left, right, 9).tolist())), INK
    )
    for index, x in enumerate(range(int(left) + 14, int(right) - 6, 24)):
        flag = pen.poly(f"{x - 8},{height(x - 8)} {x + 8},{height(x + 8)} {x},{height(x) + 17}")
        pen.solid(flag, (RED, YELLOW, GREEN, TEAL)[index % 4], 1, ink=True)


def truck(pen: Pen) -> None:
    """A food van, 100 long, standing on the origin."""
    pen.shadow(pen.oval(0, 0, 56, 4))
    food.life(pen.at(-8, -63, 1.3, 50))
    body = pen.blob("-48,-8! -48,-46 -42,-52! 22,-52! 32,-48 40,-30! 49,-26 50,-8!")
    pen.solid(body, TEAL, 2, ink=True)
    pen.solid(body & pen.box(-50, -22, 102, 15), CREAM, 1)
    pen.solid(pen.poly("20,-46 29,-46 36,-30 20,-30"), FROST[1:], 1, ink=True)
    pen.fill(pen.box(-40, -44, 52, 20), FIRE[4], INK)
    for index, paint in enumerate((food.tomato, food.cheese, food.lettuce, food.carrot)):
        paint(pen.at(-33 + index * 12.5, -29, 0.45))
    pen.solid(pen.box(-43, -25, 58, 3, 1), WOOD, ink=True)
    for index in range(8):
        pen.solid(pen.box(-44 + index * 7.5, -49, 7.5, 10, 3), (RED, CHINA)[index % 2], 1)
    for index in range(4):
        flame(pen.at(14 - index * 9, -14, 0.8 - index * 0.08, -90), index / 4)
    pen.solid(pen.oval(48, -21, 2.4, 3), YELLOW, ink=True)
    pen.solid(pen.box(-51, -10, 104, 4, 2), STEEL, ink=True)
    for x in (-28, 31):
        pen.solid(pen.oval(x, -7, 8.5), PLUM, ink=True)
        pen.solid(pen.oval(x, -7, 4), CHINA, ink=True)


def band(pen: Pen, phase: float, face: str = "grin") -> None:
    """The chilli with his two cousins behind him."""
    for x, y, size, skin, girth in (
        (-21, -4, 0.8, GREEN, 0.85),
        (21, -4, 0.72, YELLOW, 1.3),
        (0, 0, 1, RED, 1),
    ):
        beat = math.sin((phase + x / 60) * math.tau)
        pen.shadow(pen.oval(x, y, 11 * size, 2))
        arms = 0.85 + beat * 0.15 if face == "joy" else 0.25 + beat * 0.15
        chilli(pen.at(x, y, size), Pose(face=face, bob=beat * 0.6, arms=arms), skin, girth)


def title() -> Canvas:
    pen = Pen.blank(640, 360)
    desert(pen, DUSK, 262, [PLUM[4], PLUM[3]], [PLUM[1], PLUM[2], PLUM[3], CLAY[0]])
    c = pen.canvas
    # Rays step the sky up its own ramp.
    rays = np.arctan2(c.y - 248, c.x - 333) * 11 / math.pi % 1 < 0.42
    for darker, lighter in reversed(list(zip(DUSK[1:], DUSK[2:], strict=False))):
        c.fill(rays & (c.y < 214) & (c.pixels == darker).all(axis=2), lighter)
    road = pen.poly("310,262 356,262 560,362 106,362")
    c.shade(road, DUSK[2:8], 1 - (c.y - 262) / 130 - abs(c.x - 333) / (c.y - 236) / 4, 0.7)
    c.fill(grow(road) & ~road & (c.y > 262), DUSK[7])
    c.fill(
        pen.poly("332,262 334,262 339,362 327,362") & (np.log(abs(c.y - 250) + 1) * 3 % 1 < 0.6),
        DUSK[7],
    )
    for x, y, size in ((232, 274, 1.1), (420, 272, 0.9), (-2, 270, 2.6), (640, 266, 2.2)):
        far = pen.layer()
        cactus(far.at(x - 16 * size, y - 38 * size, size), 0)
        tint(far.canvas, far.canvas.opaque(), PLUM, 0.1)
        pen.merge(far)
    for x, y, size in ((70, 60, 1.3), (102, 84, 0.9), (566, 52, 1.1), (596, 78, 0.8)):
        wings = "-11,0 -5,-4 0,1! 5,-4 11,0"
        pen.fill(pen.at(x, y, size).limb(wings, 0.4, 1.5, 0.4), INK)
    truck(pen.at(330, 284, 1.25))
    for x, y, half in (
        (47, 327, 32),
        (118, 340, 38),
        (189, 327, 30),
        (574, 319, 40),
        (470, 344, 30),
        (598, 345, 36),
    ):
        pen.fill(pen.oval(x, y, half, 4), INK)
    return pen.canvas


def title_cast() -> Canvas:
    """The band, and facing them the Baron's gang."""
    rows = []
    for step in range(6):
        heroes, gang, phase = Pen.blank(240, 200), Pen.blank(240, 200), step / 6
        band(heroes.at(118, 194, 3.4), phase)
        baron(gang.at(168, 172 + step % 3, 3.3))
        tornado(gang.at(78, 128 + step % 3, 2.4), phase)
        slime(gang.at(198, 198, 2.2), phase)
        magma(gang.at(70, 198, 2.2), phase)
        rows.append([heroes.inked(), gang.inked()])
    return sheet(rows)


def brickwork(pen: Pen, where: Mask, tones: Ramp) -> None:
    c = pen.canvas
    row = c.y // 12
    along = c.x + row % 2 * 14
    c.shade(
        where,
        tones[1:3],
        (np.sin(along // 28 * 12.9 + row * 7.7) + 0.7) / 2 + noise(c, 1, 1) * 0.04,
    )
    c.fill(where & ((c.y % 12 < 1) | (along % 28 < 1)), tones[0])


def on_the_road() -> Canvas:
    pen = Pen.blank(*PANEL)
    desert(pen, DAY, 140, [CLAY[4], CLAY[2]], CLAY[2:])
    c = pen.canvas
    road = pen.blob("-20,150! 200,146 330,141! 344,141! 250,168 300,230! -20,230!")
    c.shade(road, COBBLE[1:4], 1.2 - c.y / 260 + noise(c, 4, 1) * 0.1, 0.5)
    c.fill(grow(road) & ~road, CREAM[2])
    c.fill(pen.limb("330,143 230,158 170,190 150,224", 0.5, 3) & (c.y % 16 < 9), YELLOW[3])
    pen.fill(pen.oval(250, 26, 21), FIRE[5])
    pen.fill(pen.oval(250, 26, 17), WHITE)
    for x, y in ((300, 30), (322, 20), (338, 36)):
        pen.fill(
            pen.limb(f"{x - 6},{y} {x - 3},{y - 3} {x},{y}! {x + 3},{y - 3} {x + 6},{y}", 0.7),
            FROST[1],
        )
    for x, y, size in ((262, 112, 0.8), (2, 84, 1.6), (436, 70, 2.1)):
        cactus(pen.at(x, y, size), 0)
    truck(pen.at(132, 186, 2.15))
    band(pen.at(356, 210, 3.2), 0.1, "joy")
    return pen.canvas


def lights_out() -> Canvas:
    pen = Pen.blank(*PANEL)
    c = pen.canvas
    brickwork(pen, c.y < 176, BRICK)
    brickwork(pen, c.y >= 176, COBBLE)
    for y in (38, 84):
        pen.solid(pen.box(40, y, 210, 6, 1), WOOD, 1, ink=True)
        for index, x in enumerate(range(60, 240, 34)):
            stores(pen.at(x, y - 10, 1.7), 2 + (index + y) % 2)
    for x, y in ((-18, 108), (34, 116), (8, 54), (206, 112)):
        barrel(pen.at(x, y, 2), 0)
    pen.solid(pen.box(286, 62, 36, 56, 3), STEEL, 2, ink=True)
    pen.fill(pen.limb("304,62 304,0", 2) | pen.limb("304,84 320,122", 2.4), INK)
    reach = np.hypot(c.x - 150, c.y - 110) + (c.x + c.y) % 2 * 7
    for radius in (70, 105, 140):
        pen.shadow(reach > radius)
    tint(c, reach > 175, PLUM[:3], 0.1)
    gloom = pen.layer()
    baron(gloom.at(378, 196, 3.4), "grin", "-9,-17 -17,-22")
    slime(gloom.at(442, 214, 2), 0.2)
    tint(gloom.canvas, ~(gloom.canvas.pixels == WHITE).all(axis=2), FROST[:4], -0.15)
    pen.merge(gloom)
    chilli(pen.at(128, 206, 3.6), Pose(face="shock", arms=0.6))
    flame(pen.at(176, 124, 2.8), 0.2)
    return c


def stage(pen: Pen, floor: int) -> None:
    c = pen.canvas
    rays = np.arctan2(c.y - floor, c.x - c.width / 2) * 9 / math.pi % 1 < 0.5
    glow = 1 - np.hypot(c.x - c.width / 2, c.y - floor) / c.width * 1.2
    c.shade(c.x > 0, DUSK[3:], glow * 0.8 + rays * 0.17, 0.6)
    boards = c.y > floor
    c.shade(
        boards,
        WOOD[1:4],
        0.9 - (c.y - floor) / (c.height - floor) * 0.7 + noise(c, 2, 3) * 0.02,
        0.5,
    )
    for x in range(-600, 1300, 60):
        pen.shadow(
            boards & pen.line(f"{c.width / 2 + (x - c.width / 2) * 0.6},{floor} {x},{c.height}")
        )
    pen.fill(boards & ~shift(boards, 0, 2), WOOD[0])
    for side in (1, -1):
        half = pen.at(c.width / 2, 0, wide=side).at(-c.width / 2, 0)
        for fold in (2, 1, 0):
            x = fold * 18
            drape = (
                f"{x - 12},-6! {x + 20},-6! {x * 0.7 + 14},{floor * 0.4} "
                f"{x * 0.3 + 8},{floor * 0.68}! "
                f"{x * 0.5 + 12},{floor + 10}! -12,{floor + 10}!"
            )
            half.solid(half.blob(drape), RED[:4], 3, ink=True)
        half.solid(half.box(-4, floor * 0.66, 28, 7, 3), YELLOW, ink=True)
        bunting(half, 0, c.width / 2, 2, 18)


def crowned() -> Canvas:
    pen = Pen.blank(*PANEL)
    stage(pen, 170)
    baron(pen.at(420, 200, 2.3, 8), "sad")
    band(pen.at(150, 208, 3.2), 0.2, "joy")
    cup = pen.at(318, 204, 2.2)
    food.sundae(cup.at(0, -47, 0.9))
    cup.solid(
        cup.limb("-14,-40 -24,-38 -20,-28 -10,-24", 1.6)
        | cup.limb("14,-40 24,-38 20,-28 10,-24", 1.6),
        YELLOW,
        ink=True,
    )
    cup.solid(
        cup.blob("-18,-45! 18,-45! 14,-27 3,-19! 3,-11! 9,-7! -9,-7! -3,-11! -3,-19! -14,-27"),
        YELLOW,
        ink=True,
    )
    cup.solid(cup.box(-14, -8, 28, 8, 1), WOOD, 1, ink=True)
    food.life(cup.at(0, -34, 0.6))
    for x, y in ((268, 70), (372, 84), (350, 44), (60, 60)):
        twinkle(pen.at(x, y), 1.3)
    return pen.canvas


def letter() -> Canvas:
    """The page on which the scenes of text are written."""
    pen = paper(*PANEL, 62, 32)
    pen.fill(pen.box(66, 0, 1, 220) | pen.box(69, 0, 1, 220), PINK[2])
    ring = pen.oval(430, 180, 34) & ~pen.oval(431, 179, 31)
    pen.fill(ring & (noise(pen.canvas, 4, 6) > -0.3), CREAM[1])
    for y, paint in ((40, food.life), (110, food.garlic), (180, food.tomato)):
        doodle = pen.layer()
        paint(doodle.at(33, y, 1.8, y / 8 - 14))
        pen.merge(doodle)
    return pen.canvas


def victory() -> Canvas:
    pen = Pen.blank(640, 360)
    stage(pen, 280)
    for x, y, turn, tones in ((84, 96, -8, TEAL), (188, 84, 9, PINK), (136, 122, 2, GREEN)):
        at = pen.at(x, y, turn=turn)
        pen.fill(pen.line(f"{x},{y + 24} {x + 4},{y + 60} 128,230"), INK)
        at.solid(at.oval(0, 0, 21, 25) | at.poly("0,22 4,30 -4,30"), tones, ink=True)
    # The audience, seen from behind.
    for index, x in enumerate(range(14, 660, 46)):
        fan = pen.layer()
        skin = (RED, GREEN, YELLOW, ORANGE)[index % 4]
        chilli(fan.at(x, 408 + index % 3 * 5, 2, index * 7 % 20 - 10), Pose("back", arms=1.1), skin)
        tint(fan.canvas, fan.canvas.opaque(), PLUM, -0.12)
        pen.merge(fan)
    return pen.canvas


def ending_cast() -> Canvas:
    """The band dancing, and the chilli in tears beside a gloating slime."""
    rows = []
    for step in range(6):
        glad, sad = Pen.blank(240, 150), Pen.blank(240, 150)
        band(glad.at(120, 144, 3.3), step / 6, "joy")
        at = sad.at(84, 144, 3.5)
        slime(sad.at(204, 146, 2.1), step / 6)
        chilli(at, Pose(face="sad", bob=-1 - step % 3 * 0.3))
        for side in (-1, 1):
            at.solid(at.oval(side * (6 + step * 0.5), -15 + step * 1.8, 1, 1.5), FROST[1:])
        rows.append([glad.inked(), sad.inked()])
    return sheet(rows)
