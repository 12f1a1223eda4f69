"""Walls that join up. Each quarter of a cell is cut from the tile that has the same neighbours.

A tile is 32 by 40: a top that ends at row 22 unless the wall goes on, over a front 18 high.
Patterns repeat every two cells.
"""

from collections.abc import Callable

import numpy as np
from pen import blur
from pixelart import INK, Canvas, Field, Mask, Ramp, grow, sheet, shift

from peppers import grain
from peppers.tones import (
    BRICK,
    CHINA,
    CREAM,
    FIRE,
    FROST,
    GLACIER,
    GREEN,
    HAY,
    HEDGE,
    ICE,
    LAGOON,
    LEAF,
    MESA,
    OCHRE,
    PLUM,
    SLATE,
    STEEL,
    STONE,
    TEAL,
    TILE,
    WHITE,
    WOOD,
    YELLOW,
)

NEIGHBOURS = ("... .#. ...", "... ### ...", ".#. .#. .#.", ".#. ### .#.", "### ### ###")
PERIOD = Canvas(64, 64)


def noise(seed: int, size: float) -> Field:
    return np.tile(grain.noise(PERIOD, seed, size), (2, 2))


def stones(seed: int, pitch: int, jitter: float) -> tuple[Field, Field]:
    joint, shade = grain.stones(PERIOD, seed, pitch, jitter)
    return np.tile(joint, (2, 2)), np.tile(shade, (2, 2))


class Wall:
    """A cell and its neighbours, to be painted as one."""

    def __init__(self, plan: str, left: int, top: int) -> None:
        self.canvas = c = Canvas(128, 128)
        self.cells: Mask = np.zeros(c.x.shape, dtype=np.bool_)
        for y, row in enumerate(plan.split(), -1):
            for x, mark in enumerate(row, -1):
                self.cells |= c.rect(left + 32 * x, top + 32 * y, 32, 32) & (mark == "#")
        self.top = self.front = self.cells
        self.drop: Field = c.y * 0
        """Rows down the front, from 1."""

    def rise(self, radius: float = 0.6, ragged: float = 0) -> Canvas:
        lid = ~grow(~(self.cells & shift(self.cells, 0, -10)))
        self.top = lid & (blur(lid, radius) > 0.52 + ragged * (1 + noise(3, 1.6)))
        for step in range(17, 0, -1):
            self.drop[shift(self.top, 0, step) & ~self.top] = step
        self.front = self.drop > 0
        return self.canvas

    def finish(self, top: Ramp, front: Ramp, span: float = 0.09) -> None:
        """Lights the edges, shades the foot and inks the whole."""
        c = self.canvas
        grain.calm(c, self.top, span)
        c.fill(self.top & ~shift(self.top, -1, 0), top[1])
        c.fill(self.top & ~(shift(self.top, 1, 1) & shift(self.top, 0, -1)), top[-1])
        c.fill(self.front & ((self.drop == 1) | (self.drop > 16)), front[0])
        c.fill(grow(self.top | self.front) & ~self.top & ~self.front, INK)


def planks(c: Canvas, where: Mask, tones: Ramp) -> None:
    row = c.y // 8
    along = (c.x + row % 8 * 23) % 64
    streak = np.sin(c.y * np.pi / 2 + noise(1, 7) * 5) * 0.16
    c.shade(where, tones[2:4], 0.5 + np.sin(row % 8 * 4.1) * 0.25 + streak)
    c.fill(where & ((c.y % 8 > 7) | (along < 1)), tones[1])
    c.fill(where & (abs(along - 3.5) < 0.5) & (c.y % 8 == 3.5), tones[0])


def courses(wall: Wall, tones: Ramp) -> None:
    c, row = wall.canvas, wall.drop // 6
    along = (c.x + row % 2 * 8) % 64
    c.shade(wall.front, tones[1:3], 0.4 + np.sin(along // 16 * 5 + row * 2) * 0.3 + noise(2, 1) / 5)
    c.fill(wall.front & ((wall.drop % 6 == 0) | (along % 16 < 1)), tones[0])


def slabs(wall: Wall, tones: Ramp, pitch: int, jitter: float) -> None:
    c, (joint, shade) = wall.canvas, stones(5, pitch, jitter)
    c.shade(wall.top, tones[2:4], 0.6 + shade * 0.3 + noise(4, 1.4) * 0.25)
    c.fill(wall.top & shift(joint < 1.2, 1, 1), tones[4])
    c.fill(wall.top & (joint < 1.2), tones[1])


def counter(wall: Wall) -> None:
    c = wall.rise()
    planks(c, wall.top, WOOD)
    c.fill(wall.front, TEAL[1])
    door = wall.front & (abs(c.x % 16 - 8) < 7) & (abs(wall.drop - 10) < 6)
    c.bevel(door, TEAL[1:4], TEAL[0])
    c.fill(door & (abs(abs(c.x % 32 - 16) - 4) < 1) & (abs(wall.drop - 9) < 2), YELLOW[3])
    c.fill(wall.front & (wall.drop < 4), WOOD[1])
    wall.finish(WOOD, WOOD)


def worktop(wall: Wall) -> None:
    c = wall.rise()
    c.shade(wall.top, STEEL[1:4], 0.55 + np.sin((c.x + c.y) * np.pi / 32) * 0.2, 0.5)
    c.fill(wall.top & ((c.x % 64 < 1) | (c.y % 64 < 1)), STEEL[1])
    c.shade(wall.front, TILE[1:4], 0.3 + (c.x // 8 + wall.drop // 6) % 2 * 0.3)
    c.fill(wall.front & ((c.x % 8 < 1) | (wall.drop % 6 == 0)), TILE[0])
    wall.finish(STEEL, STEEL)


def hedge(wall: Wall) -> None:
    c = wall.rise(3, 0.12)
    leaves, clumps = noise(6, 1.3), noise(7, 4)
    lit = (leaves - np.roll(leaves, (1, 1), (0, 1))) * 0.3 + leaves * 0.12
    lit += (clumps - np.roll(clumps, (2, 2), (0, 1))) * 0.34
    c.shade(wall.top, LEAF[1:], 0.5 + lit + ~shift(wall.top, 3, 4) * 0.25)
    c.shade(wall.front, HEDGE[:4], 0.62 - wall.drop / 36 + lit * 0.8)
    grain.calm(c, wall.top, 0.17)
    c.fill(grow(c.opaque()) & ~c.opaque(), INK)


def garden_wall(wall: Wall) -> None:
    c = wall.rise(1.2)
    slabs(wall, STONE, 16, 0.14)
    courses(wall, STONE)
    wall.finish(STONE, STONE)
    ivy = (noise(8, 6) + noise(9, 1.2) * 0.5 > 0.3) & (wall.top | wall.front)
    c.fill(shift(ivy, 1, 2) & (wall.top | wall.front), HEDGE[1])
    c.shade(ivy, LEAF[:4], 0.55 + noise(6, 1.2) * 0.35 - wall.front * 0.3)


def hut(wall: Wall) -> None:
    c = wall.rise()
    planks(c, wall.top, TEAL)
    c.shade(wall.front, WOOD[:4], 0.55 + np.sin(c.x // 8 % 8 * 2.2) * 0.12 - wall.drop / 70)
    c.fill(wall.front & (c.x % 8 < 1), WOOD[0])
    rope = abs(wall.drop - 6 - 4 * abs(np.sin(c.x * np.pi / 32))) < 0.8
    c.fill(wall.front & rope, CREAM[1])
    c.fill(wall.front & (wall.drop < 4), TEAL[1])
    wall.finish(TEAL, TEAL)


def sea(wall: Wall) -> None:
    """It lies flat, on the cell itself."""
    c, water = wall.canvas, shift(wall.cells, 0, 8)
    depth = blur(water, 4) + noise(1, 5) * 0.09
    water &= depth > 0.56
    ripple = abs(noise(2, 5)) < 0.06
    c.shade(water, LAGOON[:4], (1.1 - depth) * 1.7 + noise(5, 9) * 0.1 + ripple * 0.3, 0.5)
    c.fill(water & (abs(depth - 0.88) < 0.02) & (noise(3, 3) > -0.3), LAGOON[4])
    c.fill(water & (depth + noise(4, 1) * 0.06 < 0.72), WHITE)


def bales(wall: Wall) -> None:
    c = wall.rise(2, 0.06)
    straw = np.sum([np.roll(noise(1, 0.6), step, 1) for step in range(6)], axis=0) / 4
    c.shade(wall.top, HAY[2:], 0.55 + straw * 0.5)
    c.shade(wall.front, HAY[:3], 0.75 + straw * 0.45 - wall.drop / 40)
    twine = abs(c.x % 32 - 16) == 7.5
    c.fill(wall.top & (twine | (c.y % 32 < 1)), HAY[1])
    c.fill(wall.front & (twine | (c.x % 32 < 1)), HAY[0])
    wall.finish(HAY, HAY, 0.12)


def cliff(wall: Wall) -> None:
    c = wall.rise(2.4, 0.14)
    slabs(wall, [PLUM[1], *MESA[:4]], 32, 0.3)
    strata = np.sin(wall.drop * 1.1 + noise(2, 6) * 2) * 0.2 + noise(5, 2)[0] * 0.2
    c.shade(wall.front, MESA[:3], 0.62 + strata - wall.drop / 50)
    wall.finish(MESA, MESA)


def house(wall: Wall, roof: Ramp = TILE, plaster: Ramp = OCHRE) -> None:
    """A hipped roof, each slope of which faces the nearest eave."""
    c = wall.rise()

    def reach(dx: int, dy: int, most: int) -> Field:
        steps = [shift(wall.top, dx * step, dy * step) for step in range(most)]
        run: Field = np.cumprod(steps, axis=0).sum(axis=0) / most
        return run

    eaves = np.array([reach(0, 1, 11), reach(1, 0, 16), reach(-1, 0, 16), reach(0, -1, 11)])
    slope = eaves.argmin(axis=0)
    is_side = (slope == 1) | (slope == 2)
    rib, lap = np.where(is_side, c.y, c.x), np.where(is_side, c.x, c.y)
    level = (
        np.array([0.7, 0.7, 0.3, 0.5])[slope]
        - ((rib % 4 < 1) | (lap % 8 < 1) & (rib % 8 < 4)) * 0.2
    )
    c.shade(wall.top, roof, level)
    c.shade(wall.front, plaster[:4], 0.4 + (wall.drop > 4) * 0.2 + noise(2, 2) * 0.08)
    pane = wall.front & (abs(c.x % 16 - 8) < 3) & (abs(wall.drop - 10) < 4)
    door = wall.front & (abs(c.x % 64 - 24) < 4) & (wall.drop > 6)
    c.fill((shift(pane, 3, 0) | shift(pane, -3, 0)) & wall.front & ~grow(door), GREEN[0])
    c.fill(pane, FIRE[4])
    c.fill(pane & (c.x % 64 > 48), PLUM[2])
    c.fill(pane & (wall.drop == 9), plaster[0])
    c.bevel(door, WOOD[:3], plaster[0])
    wall.finish(roof[:4], roof, 0.15)


def terrace(wall: Wall) -> None:
    house(wall, MESA, BRICK)


def masonry(wall: Wall) -> None:
    wall.rise(1.2)
    slabs(wall, BRICK, 16, 0.05)
    courses(wall, BRICK)
    wall.finish(BRICK, BRICK, 0.12)


def rack(wall: Wall) -> None:
    c = wall.rise()
    planks(c, wall.top, WOOD)
    c.fill(wall.front, WOOD[1])
    across, down = c.x % 8 - 4, (wall.drop - 2) % 7 - 3.5
    for radius, tone in ((3.4, WOOD[0]), (2.4, GREEN[1]), (1.1, CREAM[1])):
        c.fill(wall.front & (np.hypot(across, down) < radius), tone)
    wall.finish(WOOD, WOOD)


def ice(wall: Wall, tones: Ramp = GLACIER, cap: Ramp = GLACIER) -> None:
    c = wall.rise(2, 0.08)
    joint, shade = stones(2, 16, 0.3)
    c.shade(wall.top, cap[1:4], 0.6 + shade * 0.2 + noise(3, 4) * 0.2, 0.4)
    c.fill(wall.top & (joint < 0.9), cap[3])
    c.shade(wall.front, tones[:4], 0.6 + noise(4, 1.6)[0] * 0.3 - wall.drop / 44)
    wall.finish(cap, tones, 0.12)
    icicle = 3 + (3 - abs(c.x % 8 - 4)) * (1.6 + np.sin(c.x // 8 % 8 * 2.4))
    c.fill(wall.front & (wall.drop < icicle), ICE[2])
    c.fill(wall.front & (wall.drop < icicle) & (c.x % 8 < 4) & (c.x % 8 > 3), CHINA[2])


def frozen_rock(wall: Wall) -> None:
    ice(wall, SLATE, [FROST[0], *FROST[:4]])


def relief(picture: Canvas, form: Mask, roundness: float) -> Canvas:
    """Red grows to the right and green downwards, from 128 for a pixel that faces straight up."""
    brightness = picture.pixels[..., :3].mean(axis=2) / 255
    height = blur(np.pad(form, 8), roundness)[8:-8, 8:-8] * 9 + brightness * 2
    down, across = (-slope for slope in np.gradient(height))
    down = np.where(form, down, 1.2)
    facing = np.stack([across, down, np.ones_like(down)], axis=2)
    facing /= np.linalg.norm(facing, axis=2, keepdims=True)
    normals = Canvas(picture.width, picture.height)
    normals.pixels[..., :3] = (128 + facing * 127).astype(np.uint8) & 0xF8
    normals.pixels[..., 3] = 255
    normals.pixels[~picture.opaque()] = 0
    return normals


Painter = Callable[[Wall], None]


def wall_sheet(inner: Painter, outer: Painter) -> Canvas:
    """Five sets of neighbours at four places in the pattern; inner, outer, and their normals."""
    rows: list[list[Canvas]] = [[], [], [], []]
    for row, paint in enumerate((inner, outer)):
        for top, left in ((64, 64), (64, 32), (32, 64), (32, 32)):
            for plan in NEIGHBOURS:
                wall = Wall(plan, left, top)
                paint(wall)
                for index, whole in enumerate((wall.canvas, relief(wall.canvas, wall.top, 2.5))):
                    tile = Canvas(32, 40)
                    tile.pixels[:] = whole.pixels[top : top + 40, left : left + 32]
                    rows[row + 2 * index].append(tile)
    return sheet(rows)
