"""Enki's own slanted capitals, and the logo."""

import numpy as np
from airbrush import Field, Picture, blur, gradient, path, sheet
from capitals import ANGULAR

from neon.palette import CYAN, INK, PINK

SLANT = 0.22
CHROME = "ffffff d6fbff 6fd6ff 3a63e0 ffe9fb ff8ad0 ff3d9a"


def word(on: Picture, text: str, middle: float, top: float, height: float) -> Field:
    weight = height * 0.21
    unit = (height - weight) / 6
    cover = np.zeros(on.x.shape)
    for place, letter in enumerate(text):
        left = middle + ((place - len(text) / 2) * 6.8 + 1.4) * unit
        for stroke in ANGULAR[letter].split("|"):
            knots = [(int(x), int(y)) for x, y in (tuple(knot) for knot in stroke.split())]
            points = [
                (left + (x + (3 - y) * SLANT) * unit, top + weight / 2 + y * unit) for x, y in knots
            ]
            cover = np.maximum(cover, on.stroke(points, weight))
    return cover


def fatter(cover: Field, pixels: float) -> Field:
    return np.clip(blur(cover, pixels * 0.7) * 9 - 0.5, 0, 1)


def alphabet(height: int) -> Picture:
    """A row in chrome and a row in gold."""

    def letter(name: str, tones: str) -> Picture:
        margin = 3 + height // 8
        cell = Picture(height + 2 * margin, height + 2 * margin)
        face = word(cell, name, cell.width / 2, margin, height)
        edge = fatter(face, 1 + height / 30)
        cell.paint(np.maximum(edge, np.roll(edge, 1 + height // 30, axis=0)), INK)
        cell.paint(face, gradient(tones, (cell.y - margin) / height))
        return cell

    cool = "ffffff e0fcff 7fe3ff ffffff ff9ad8" if height > 20 else "ffffff e0fcff 7fe3ff"
    return sheet(
        [[letter(name, tones) for name in ANGULAR] for tones in (cool, "fffbe0 ffd95e ff8f3d")]
    )


def logo() -> Picture:
    logo = Picture(400, 124)
    letters = [
        "0,0 70,0 62,16 20,16 20,27 54,27 47,42 20,42 20,54 68,54 68,70 12,70 0,58",
        "78,0 98,0 130,38 130,0 150,0 150,70 131,70 98,31 98,70 78,70",
        "160,0 180,0 180,26 208,0 236,0 198,34 252,88 224,88 180,44 180,70 160,70",
        "246,22 266,22 266,70 246,70",
        "246,0 272,0 266,15 246,15",
    ]
    face = np.zeros(logo.x.shape)
    for letter in letters:
        face += logo.polygon([(54 + x + (70 - y) * 0.3, 18 + y) for x, y in path(letter)])
    for y, left, right in [
        (34, 34, 62),
        (48, 12, 58),
        (62, 28, 54),
        (48, 342, 388),
        (62, 338, 370),
    ]:
        logo.neon(logo.stroke([(left, y), (right, y)], 2.5), CYAN, 2.5)
    body = np.max([np.roll(face, (step, step // 2), (0, 1)) for step in range(8)], axis=0)
    logo.paint(blur(body, 6) * 1.1, PINK)
    logo.paint(fatter(body, 3.4), "ff8ad0")
    logo.paint(fatter(body, 2.2), INK)
    logo.paint(body, gradient("3a1a85 8a1f8f", logo.y / 110))
    logo.paint(fatter(face, 1), INK)
    down = (logo.y - 18) / 70
    waist = 0.52 + 0.025 * np.sin(logo.x / 9)
    logo.paint(
        face, gradient(CHROME, np.where(down < waist, down * 0.96, 0.66 + (down - 0.5) * 0.66))
    )
    logo.paint(face * (1 - np.roll(face, (2, 1), (0, 1))), "ffffff")
    logo.paint(face * (1 - np.roll(face, (-2, -1), (0, 1))) * 0.55, "5a1a8f")
    flare = logo.polygon(path("76,5 78,16 92,18 78,20 76,31 74,20 60,18 74,16"))
    logo.neon(flare, "ffffff", 2)
    return logo
