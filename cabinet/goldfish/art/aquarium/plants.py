"""Plants, each rooted at the middle of its lower edge, and the hedge that lines the glass."""

import math
from collections.abc import Callable
from dataclasses import dataclass

import numpy as np
from airbrush import Picture, gradient, sheet, tone
from pixelart import Point

from aquarium.gloss import fatten, lay


@dataclass(frozen=True)
class Flora:
    """Ramps, darkest first."""

    leaf: str
    grass: str
    bloom: str
    coral: str


FLORAS = {
    "shop": Flora(
        "0f5c57 1f9460 52c25c b8e673",
        "146b66 2ba36b 8fd96b",
        "8f2466 e04d7a ff9494 ffd9b3",
        "a3295c f2665c ffc978",
    ),
    "bedroom": Flora(
        "2e1f73 7a38a3 c754b3 ffa3c7",
        "0a5261 14997a 6be6a3",
        "0a4d5c 149470 47d975 c2ff8f",
        "4733a3 8f66f2 e0b8ff",
    ),
    "lounge": Flora(
        "143370 1f66a3 24a8b8 73e6d1",
        "33247a 5c3db3 a66be6",
        "661f80 b82e9e f25cb3 ffb3d9",
        "a3452e e6852e ffd959",
    ),
}

Rng = np.random.Generator


def arc(root: Point, lean: float, curl: float, length: float) -> list[Point]:
    points = [root]
    for step in range(12):
        turn, (x, y) = lean + curl * step / 12, points[-1]
        points.append((x + math.sin(turn) * length / 12, y - math.cos(turn) * length / 12))
    return points


def leaf(
    on: Picture, spine: list[Point], width: float, tones: str, light: float, frill: float = 0
) -> None:
    """Lit on its left half, and lighter towards its tip."""
    middle = np.array(spine)
    share = np.linspace(0, 1, len(spine))
    along = np.gradient(middle, axis=0)
    girth = width * np.sin(np.pi * (0.06 + 0.94 * share)) ** 0.7 * (1 + frill * np.sin(share * 19))
    aside = along[:, ::-1] * (1, -1) / np.hypot(*along.T)[:, None] * np.nan_to_num(girth)[:, None]
    left, right = ([(x, y) for x, y in middle + way * aside] for way in (1, -1))
    cover = on.polygon(left + right[::-1])
    level = light + 0.4 * np.hypot(on.x - spine[0][0], on.y - spine[0][1]) / math.dist(
        spine[0], spine[-1]
    )
    on.paint(fatten(cover, 1), tone(tones.split()[0]) * 0.8)
    on.paint(cover, gradient(tones, level))
    on.paint(on.polygon(left + spine[::-1]), gradient(tones, level + 0.22))
    if width > 5:
        on.paint(on.stroke(spine[2:-1], width / 7) * 0.8, gradient(tones, level + 0.5))


def kelp(flora: Flora, rng: Rng) -> Picture:
    plant = Picture(128, 512)
    stem = [(64 + 8 * math.sin(y / 52), float(y)) for y in range(510, 66, -21)]
    plant.paint(plant.stroke(stem, 5), flora.leaf.split()[0])
    for index, node in reversed(list(enumerate(stem))):
        way = 1 if index % 2 else -1
        spine = arc(node, way * rng.uniform(0.8, 1.1), -way * 1.0, rng.uniform(68, 86))
        leaf(plant, spine, 10, flora.leaf, index / 70, 0.1)
    return plant


def tuft(tones: str, rng: Rng, count: int, width: float, spread: float) -> Picture:
    plant = Picture(128, 128)
    for index in range(count):
        lean = spread * ((index * 0.618) % 1 * 2 - 1)
        length = (122 - 58 * index / count) * (1 - 0.42 * abs(lean))
        spine = arc(
            (64 + lean * 12, 128), lean * 0.6, lean * 0.8 + rng.uniform(-0.25, 0.25), length
        )
        leaf(plant, spine, width, tones, 0.05 + 0.35 * index / count, 0.05)
    return plant


def coral(flora: Flora, rng: Rng) -> Picture:
    plant = Picture(128, 128)
    cover, tips = plant.alpha.copy(), []
    limbs: list[tuple[Point, float, int]] = [((64, 128), lean, 0) for lean in (-0.6, 0, 0.6)]
    for root, lean, depth in limbs:
        spine = arc(root, lean, -lean * 0.5, (40 - 7 * depth) * rng.uniform(0.8, 1.05))
        cover = np.maximum(cover, plant.stroke(spine, 9 - 1.4 * depth))
        if depth < 2 or (depth == 2 and abs(lean) < 0.4):
            limbs += [
                (spine[-1], lean * 0.55 + way * rng.uniform(0.4, 0.7), depth + 1) for way in (-1, 1)
            ]
        else:
            tips.append(spine[-1])
    plant.paint(fatten(cover, 1), tone(flora.coral.split()[0]) * 0.7)
    lit = cover - np.roll(cover, (1, 3), (0, 1))
    plant.paint(cover, gradient(flora.coral, 0.75 - plant.y / 190 + 0.3 * lit))
    for x, y in tips:
        plant.paint(plant.disc(x, y, 3), flora.coral.split()[-1])
    return plant


BUSHES: list[Callable[[Flora, Rng], Picture]] = [
    lambda flora, rng: tuft(flora.leaf, rng, 11, 8.5, 0.85),
    lambda flora, rng: tuft(flora.bloom, rng, 13, 6, 0.9),
    lambda flora, rng: tuft(flora.grass, rng, 20, 2.8, 0.6),
    coral,
]


def bushes(flora: Flora) -> Picture:
    return sheet([[grow(flora, np.random.default_rng(3))] for grow in BUSHES])


def hedge(flora: Flora) -> Picture:
    """Tiles from side to side."""
    rng, wide = np.random.default_rng(5), Picture(1024, 192)
    rows = [(2, x, 0) for x in range(0, 512, 57)]
    rows += [
        (kind, 20 + 73 * place, 14 + 9 * (place % 3))
        for place, kind in enumerate((0, 1, 0, 3, 0, 1, 0))
    ]
    rows += [(2, x, 62) for x in range(10, 512, 64)]
    for kind, x, sunk in rows:
        plant = BUSHES[kind](flora, rng)
        plant.colour *= 0.72 + sunk / 200
        lay(wide, plant, x, sunk + int(rng.integers(1, 2 + (sunk == 0) * 30)))
    strip = Picture(512, 128)
    strip.paint(np.clip((strip.y - 100) / 4, 0, 1), flora.grass.split()[0])
    for left in (0, 512):
        part = Picture(512, 128)
        part.colour, part.alpha = (it[:128, left : left + 512] for it in (wide.colour, wide.alpha))
        lay(strip, part, 0, 0)
    return strip
