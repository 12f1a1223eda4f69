"""Floors that repeat every 16 cells by 12, what is laid in their middles, and the light on them."""

import math

import numpy as np
from pen import Pen, blur
from pixelart import Canvas, Field, Mask, Ramp, colour, grow, ramp, shift

from peppers.grain import calm, noise, stones
from peppers.tones import (
    CLAY,
    COBBLE,
    CREAM,
    EARTH,
    FLAG,
    GRASS,
    HAY,
    ICE,
    LAGOON,
    LINO,
    MESA,
    OCHRE,
    PINK,
    PLUM,
    SAND,
    SLATE,
    STONE,
    TEAL,
    WHITE,
    YELLOW,
)

SIZE = (512, 384)
INLAY = (288, 224)


def chequer(canvas: Canvas) -> Field:
    return (canvas.x // 32 + canvas.y // 32) % 2


def everywhere(canvas: Canvas, tones: Ramp, level: Field, dither: float = 0.3) -> None:
    canvas.shade(canvas.x > 0, tones, level, dither)


def joints(seed: int, pitch: int, jitter: float) -> tuple[Field, Field]:
    joint, shade = stones(Canvas(128, 128), seed, pitch, jitter)
    return np.tile(joint, (3, 4)), np.tile(shade, (3, 4))


def strew(canvas: Canvas, where: Mask, share: float, rows: str, tones: Ramp) -> None:
    """Small things, too quiet to be taken for ingredients. Digits in `rows` are tones."""
    chance = np.random.default_rng([len(rows), *tones[1]]).random(canvas.x.shape)
    legend = {str(index): tone for index, tone in enumerate(tones)}
    legend |= {"y": YELLOW[2], "g": GRASS[0]}
    for y, x in np.argwhere(where & (chance < share)):
        canvas.stamp(int(x), int(y), rows, legend)


TUFT = "..4.. 4.3.4 .323. .111."
PEBBLE = ".443. 43332 .2220 ..00."
FLOWER = ".3. 3y3 .3. .g. gg."


def paving(canvas: Canvas, tones: Ramp, pitch: int, jitter: float) -> Mask:
    joint, shade = joints(pitch, pitch, jitter)
    everywhere(canvas, tones[1:], 0.48 + shade * 0.14 + noise(canvas, 1, 22) * 0.14, 0.2)
    gap = joint < 1.5
    canvas.fill(np.roll(gap, 1, 0) & (shade > -0.3), tones[4])
    canvas.fill(gap, tones[0])
    return gap


def kitchen(c: Canvas) -> None:
    gleam = (abs(c.x % 32 + c.y % 32 - 16) < 3) * 0.2
    everywhere(c, LINO, 0.3 + chequer(c) * 0.4 + gleam + noise(c, 1, 1) * 0.04, 0)
    c.fill((c.x % 32 < 1) | (c.y % 32 < 1), LINO[4])
    c.fill((c.x % 32 > 31) | (c.y % 32 > 31), LINO[0])
    calm(c, c.opaque())


def garden(c: Canvas) -> None:
    everywhere(c, GRASS, 0.45 + chequer(c) * 0.1 + noise(c, 2, 16) * 0.2 + noise(c, 3, 1) * 0.1)
    wear = abs(noise(c, 14, 110)) + noise(c, 5, 1.5) * 0.035
    path = wear < 0.13
    c.shade(path, EARTH[1:], 0.75 - wear * 4 + noise(c, 6, 2) * 0.16, 0.4)
    c.fill(path & ~np.roll(path, 2, 0), EARTH[0])
    c.fill(~path & np.roll(path, 1, 0), GRASS[4])
    strew(c, ~path, 0.004, TUFT, GRASS)
    calm(c, c.opaque())
    strew(c, wear < 0.07, 0.003, PEBBLE, STONE)
    for seed, tones in enumerate((CREAM, PINK, ICE)):
        strew(c, (noise(c, 30 + seed, 14) > 0.8) & (wear > 0.2), 0.008, FLOWER, tones)


def beach(c: Canvas) -> None:
    dune = noise(c, 4, 34)
    everywhere(c, SAND, 0.5 + chequer(c) * 0.06 + dune * 0.3 + noise(c, 7, 1) * 0.06, 0.5)
    ripple = (c.y + np.sin(c.x / 32 * math.tau) * 1.5 + noise(c, 5, 20) * 12) % 12
    c.fill((ripple < 1) & (dune > 0), SAND[4])
    c.fill((abs(ripple - 1.5) < 0.5) & (dune > 0), SAND[1])
    calm(c, c.opaque(), 0.16)
    pool = dune + noise(c, 8, 5) * 0.05 < -0.72
    c.fill(blur(pool, 3) > 0.12, SAND[0])
    c.shade(
        pool, ramp("6fb8a8 7cc4b4 9ad4bc"), 1.6 + dune * 1.4 + (abs(noise(c, 9, 4)) < 0.07), 0.5
    )
    c.fill(pool & ~shift(pool, -1, -1), CREAM[3])
    strew(c, ~pool, 0.00012, "..434.. .43434. 4343433 .33433. ..111..", PINK)
    strew(c, dune < -0.3, 0.0008, PEBBLE, STONE)
    strew(c, dune > 0.7, 0.004, TUFT, GRASS)


def ranch(c: Canvas) -> None:
    damp = noise(c, 7, 26)
    everywhere(c, CLAY, 0.55 + chequer(c) * 0.06 + damp * 0.26 + noise(c, 2, 1.4) * 0.08, 0.4)
    crack = (joints(8, 16, 0.3)[0] < 1.1) & (damp > 0.25)
    c.fill(np.roll(crack, 1, 0), CLAY[4])
    c.fill(crack, CLAY[0])
    scrub = damp + noise(c, 9, 1.4) * 0.2 < -0.5
    sage = ramp("4f4a38 62603c 747242 86844a a09a58")
    c.shade(scrub, sage[1:4], 0.5 + noise(c, 3, 1) * 0.4)
    rut = abs(abs((c.y + np.sin(c.x / 512 * math.tau) * 50) % 384 - 240) - 9) < 1.6
    c.fill(np.roll(rut, 1, 0), CLAY[3])
    c.fill(rut & (noise(c, 4, 3) > -0.5), CLAY[1])
    strew(c, damp < -0.35, 0.008, TUFT, sage)
    calm(c, c.opaque())
    strew(c, ~scrub, 0.0005, PEBBLE, MESA)


def piazza(c: Canvas) -> None:
    gap = paving(c, COBBLE, 16, 0.07)
    c.fill(grow(gap) & (noise(c, 4, 18) + noise(c, 5, 1) * 0.4 > 0.7), colour("3f6558"))
    calm(c, c.opaque(), 0.07)
    strew(c, noise(c, 6, 16) > 0.6, 0.003, ".32 21.", OCHRE)


def cellar(c: Canvas) -> None:
    paving(c, FLAG, 32, 0.08)
    strew(c, noise(c, 6, 16) > 0.5, 0.012, "33... ..222", HAY)
    calm(c, c.opaque(), 0.07)
    strew(c, c.x > 0, 0.0004, PEBBLE, FLAG)


def cave(c: Canvas) -> None:
    paving(c, SLATE, 32, 0.3)
    drift = noise(c, 5, 20) + noise(c, 6, 2) * 0.1
    c.shade(drift > 0.4, ramp("7064d8 8080e8"), drift - 0.1, 0.6)
    calm(c, c.opaque(), 0.08)
    strew(c, c.x > 0, 0.0005, ".3. 343 .3.", ICE)


def medallion(rim: Ramp, field: Ramp, rays: Ramp, points: int, pitch: float = 7) -> Canvas:
    """A star in rings of small stones."""
    c = Canvas(*INLAY)
    across, down = c.x - c.width / 2, (c.y - c.height / 2) * 1.25
    radius, turn = np.hypot(across, down), np.arctan2(down, across) / math.tau
    ring = radius // pitch
    along = turn * np.round((ring + 0.5) * math.tau * 0.8)
    level = 0.5 + np.sin(ring * 7 + along // 1 * 12.9) * 0.3
    spike = turn * points % 1 - 0.5
    c.shade(radius < 126, rim[1:3], level)
    c.shade(radius < 112, field[1:3], level)
    c.shade((abs(radius - 101) < 4) | (abs(radius - 66) < 3), rim[1:3], level)
    c.shade(radius < 97 - abs(spike) * 110, rays[1:4], 0.3 + (spike > 0) * 0.25 + level * 0.1)
    c.shade(radius < 28, rim[1:3], level)
    mortar = c.opaque() & ((radius % pitch < 1) | (along % 1 < 0.8 / pitch))
    c.pixels[mortar, :3] = c.pixels[mortar, :3] * 0.8
    calm(c, c.opaque())
    return c


def rug() -> Canvas:
    c = Canvas(*INLAY)
    oval = np.hypot((c.x - 144) / 1.4, c.y - 112)
    braid = (c.x + c.y * (oval // 5 % 2 * 2 - 1)) % 6 < 3
    for radius, tones in (
        (92, PLUM[2:]),
        (77, STONE[1:]),
        (67, PLUM[2:]),
        (42, TEAL),
        (27, STONE[1:]),
    ):
        c.shade(oval < radius, tones[1:3], braid * 0.9)
    calm(c, c.opaque(), 0.07)
    c.outline(PLUM[2])
    return c


def patio() -> Canvas:
    """Flagstones, with the lawn growing between them."""
    c = Canvas(*INLAY)
    joint, shade = stones(c, 3, 24, 0.18)
    is_near = np.hypot((c.x - 144) / 1.25, c.y - 112) + shade * 14 < 66
    flags = blur(is_near & (joint > 2.6), 1.4) > 0.6
    c.fill(shift(flags, 1, 2), GRASS[0])
    c.shade(flags, STONE[2:4], 0.55 + shade * 0.3 + noise(c, 1, 1.5) * 0.2)
    c.fill(flags & ~shift(flags, 1, 1), STONE[4])
    calm(c, c.opaque(), 0.12)
    return c


def towels() -> Canvas:
    pen = Pen.blank(*INLAY)
    for x, y, turn, tones in ((84, 150, -18, PINK), (206, 74, 12, LAGOON), (196, 164, 70, YELLOW)):
        at = pen.at(x, y, turn=turn)
        at.fill(at.box(-26, -12, 54, 28, 2), SAND[0])
        at.fill(at.box(-27, -14, 54, 28, 2), tones[3], tones[2])
        for stripe in (-22, -16, 13, 19):
            at.fill(at.box(stripe, -14, 3, 28), WHITE)
    calm(pen.canvas, pen.canvas.opaque(), 0.2)
    return pen.canvas


def daylight(tones: str, clouds: float, leaves: float = 0, beams: float = 0) -> Canvas:
    """What each colour is multiplied by, out of 128: from the deepest shade to full sun."""
    c = Canvas(*SIZE)
    cover = noise(c, 41, 46)
    level = 0.6 + cover * clouds + np.sin((c.x / 256 - c.y / 384) * math.tau) * beams
    level -= (noise(c, 42, 3.2) * 0.55 - cover > 0.22) * leaves
    stops = np.array(ramp(tones))
    steps = [np.interp(np.linspace(0, 2, 14), range(3), part) for part in stops.T]
    everywhere(c, [(int(r), int(g), int(b), 255) for r, g, b, _ in np.transpose(steps)], level, 0.9)
    return c
