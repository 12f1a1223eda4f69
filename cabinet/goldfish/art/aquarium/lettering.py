"""Fat, wet capitals, and the logo."""

import math

import numpy as np
from airbrush import Field, Picture, sheet
from capitals import ROUNDED
from pen import curve

from aquarium.gloss import AQUA, GOLD, INK, PEARL, RED, fatten, plump, soften


def letter(on: Picture, name: str, x: float, y: float, height: float, tilt: float = 0) -> Field:
    weight = height * 0.25
    unit, cos, sin = (height - weight) / 6, math.cos(tilt), math.sin(tilt)
    cover = np.zeros(on.x.shape)
    for stroke in ROUNDED[name].split("|"):
        points = [((u - 2) * unit, (v - 3) * unit) for u, v in curve(stroke, closed=False)]
        placed = [(x + u * cos - v * sin, y + u * sin + v * cos) for u, v in points]
        cover = np.maximum(cover, on.stroke(placed, weight))
    return cover


def alphabet(height: int, *inks: str) -> Picture:
    def cell(name: str, tones: str) -> Picture:
        side, edge = height + 2 * (3 + height // 12), 1 + height // 16
        picture = Picture(side, side)
        face = letter(picture, name, side / 2, side / 2 - 1, height)
        rim = fatten(face, edge)
        picture.paint(np.maximum(rim, np.roll(rim, edge, axis=0)) // 0.51, INK)
        plump(picture, face, tones, height / 16, 0, 0.42 - 0.55 * picture.y / side)
        return picture

    return sheet([[cell(name, tones) for name in ROUNDED] for tones in inks])


def alphabets() -> dict[str, Picture]:
    return {"large": alphabet(32, GOLD, RED), "small": alphabet(16, GOLD, PEARL)}


def logo() -> Picture:
    picture, rng = Picture(390, 150), np.random.default_rng(8)

    def word(text: str, y: float, height: float, bow: float) -> list[Field]:
        widths = [
            {"I": 0.42, "M": 0.98, "L": 0.74, "F": 0.74}.get(name, 0.83) * height for name in text
        ]
        middles = np.cumsum(widths) - np.array(widths) / 2 - sum(widths) / 2
        return [
            letter(
                picture,
                name,
                195 + x,
                y + bow * (x / 170) ** 2 + rng.uniform(-2, 2),
                height,
                x / 1500 + rng.uniform(-0.06, 0.06),
            )
            for name, x in zip(text, middles, strict=True)
        ]

    upper, lower = word("HOMICIDAL", 33, 41, 14), word("GOLDFISH", 92, 58, 12)
    for index, face in enumerate(upper):
        rows, columns = np.nonzero(face > 0.5)
        x, y = float(columns[rows.argmax()]), float(rows.max())
        drop = (11, 0, 7, 13, 0, 9, 0, 12, 6)[index]
        upper[index] = np.maximum(
            face,
            picture.stroke([(x, y - 3), (x, y + drop - 3)], 4) + picture.disc(x, y + drop - 3, 3.2),
        ).clip(0, 1)
    whole = fatten(np.max(upper + lower, axis=0), 7)
    picture.paint(np.roll(fatten(whole, 3), 5, axis=0), INK)
    plump(picture, fatten(whole, 2), AQUA, 2, 1, 0.15)
    picture.paint(fatten(np.max(upper + lower, axis=0), 5) + (soften(whole, 7) > 0.8), "1f2470")
    for face in lower:
        plump(picture, face, GOLD, 3.6, 2, (98 - picture.y) / 95)
    for face in upper:
        plump(picture, face, RED, 2.6, 2, (32 - picture.y) / 110)
    for x, y, radius in ((22, 40, 9), (11, 62, 5), (366, 36, 11), (377, 62, 5), (351, 14, 5)):
        plump(picture, picture.disc(x, y, radius), AQUA, radius / 3, 1, 0.1)
    return picture
