"""Each fish's skin and fins on one texture, and the eyes and mouths that they share.

A skin's upper half is one side of the body, nose at the left. Below it are the tail, and then the
dorsal fin above a side fin.
"""

from dataclasses import dataclass

import numpy as np
from airbrush import Picture, clouds, gradient, sheet

from aquarium.gloss import INK, PEARL, RED, blob, fatten, lay, line, oval, plump


@dataclass(frozen=True)
class Breed:
    back_to_belly: str
    root_to_tip: str
    tail: str
    dorsal: str
    marks: str = ""
    mark_colour: str = INK


VEIL = "1,27! 14,16 34,4 55,3 61,12 54,21 58,27 44,33! 58,40 55,47 60,55 50,61 30,57 13,46 1,37!"
FORK = "1,27! 20,16 40,6 60,3! 50,19 36,32! 50,45 60,61! 40,58 20,48 1,37!"
FAN = "1,27! 22,15 42,8 52,15 56,24 54,32! 56,40 52,49 42,56 22,49 1,37!"
RAGS = "1,27! 22,12 56,3! 46,16! 61,21! 46,28! 60,36! 45,41! 57,58! 24,52 1,37!"
SAIL = "3,31! 9,14 22,3 34,5 44,11 55,14 61,22 54,31!"
MOHAWK = "3,31! 10,4! 18,16! 25,2! 31,16! 41,5! 43,19! 56,12! 54,31!"
SHARK = "6,31! 18,12 44,2! 40,16 50,31!"
PADDLE = "1,13! 22,6 46,3 58,8 55,15! 59,22 46,28 22,25 1,19!"

BREEDS = {
    "bubbles": Breed(
        "e6401a ff7a1f ffab2e ffd466 fff3cf", "d9471f f2661f ff8a29 ffb352 ffe0a3", VEIL, SAIL
    ),
    "purple": Breed(
        "8f3de6 ad52f5 c470ff de9eff f0c2ff", "9a4df0 d15cff f58fff", FAN, SAIL, "spots", "f29eff"
    ),
    "green": Breed(
        "35a82e 6fd92e aef03d e6ff8a fbffd6", "4dbd2e c4f03d fff07a", FORK, MOHAWK, "bars", "156b45"
    ),
    "puffer": Breed(
        "a8661f cc8f29 e6ad3d f0c975 f5dba1", "d98f33 ffd166 8ae6ff", FAN, SAIL, "spots", "6b3a24"
    ),
    "piranha": Breed(
        "3d4f8f 6b85bd b3c4e6 ff7a59 f23d3d", "47579e 8a6bb3 ff5c52", RAGS, SHARK, "bars", "2b2f6b"
    ),
    "angler": Breed(
        "8f2470 c23d8a e8669e ffa3ad ffd1bd",
        "8f2470 d94da6 73f2ff",
        RAGS,
        MOHAWK,
        "spots",
        "8afff0",
    ),
}


def flank(breed: Breed, side: int) -> Picture:
    skin = Picture(side, side // 2)
    along, down = skin.x / side, skin.y / skin.height
    skin.paint(1, gradient(breed.back_to_belly, down + 0.012 * clouds(down.shape, 1, 3, 3)))
    row = np.floor(along * 15)
    across = (down * 11 + row / 2) % 1 - 0.5
    arc = (along * 15 % 1 + 2.2 * across**2) % 1
    is_scaled = np.clip((along - 0.3) * 14, 0, 1) * np.clip((0.86 - down) * 6, 0, 1)
    skin.paint(is_scaled * arc**2 * 0.24, "fff7d9")
    skin.paint(is_scaled * (arc < 0.2) * 0.3, breed.back_to_belly.split()[0])
    if breed.marks == "bars":
        bars = np.sin(along * 33 + np.abs(down - 0.3) * 6) - 2.2 * down + 0.55
        skin.paint(np.clip(bars * 5, 0, 0.8) * (along > 0.3), breed.mark_colour)
    if breed.marks == "spots":
        rng = np.random.default_rng(4)
        for x in np.arange(0.3, 0.9, 0.11):
            for y in (0.09, 0.28, 0.47):
                dx, dy = rng.uniform(-0.03, 0.03, 2)
                spot = skin.disc(
                    (x + dx) * side, (y + 2 * dy) * side / 2, side * rng.uniform(0.016, 0.028)
                )
                skin.paint(spot * 0.85, breed.mark_colour)
    skin.paint(line(skin, "30,17 33,25 32,33 28,40", 1.3, side / 100) * 0.55, "7a1f33")
    skin.paint(
        np.exp(-(((along - 0.17) / 0.05) ** 2) - ((down - 0.55) / 0.08) ** 2) * 0.55, "ff5c7a"
    )
    skin.paint(
        np.exp(-(((along - 0.42) / 0.17) ** 4) - ((down - 0.14) / 0.035) ** 2) * 0.5, "ffffff"
    )
    return skin


def fin(breed: Breed, path: str, size: tuple[int, int], root: tuple[float, float]) -> Picture:
    picture, scale = Picture(*size), size[0] / 64
    cover = blob(picture, path, scale)
    dx, dy = picture.x / scale - root[0], picture.y / scale - root[1]
    reach = np.hypot(dx, dy)
    span = reach[cover > 0.5]
    picture.paint(fatten(cover, 1.2 * scale), INK)
    picture.paint(cover, gradient(breed.root_to_tip, (reach - span.min()) / np.ptp(span) * 1.1))
    rays = np.sin(np.arctan2(dy, dx) * 26)
    picture.paint(cover * np.clip(rays - 0.3, 0, 1) * 0.4, breed.back_to_belly.split()[0])
    picture.paint(cover * np.clip(-rays - 0.6, 0, 1) * 0.3, "ffffff")
    return picture


def skin(breed: Breed, side: int) -> Picture:
    whole, half = Picture(side, side), side // 2
    lay(whole, flank(breed, side), 0, 0)
    lay(whole, fin(breed, breed.tail, (half, half), (-6, 32)), 0, half)
    lay(whole, fin(breed, breed.dorsal, (half, half // 2), (8, 62)), half, half)
    lay(whole, fin(breed, PADDLE, (half, half // 2), (-14, 16)), half, half * 3 // 2)
    return whole


def eyes() -> Picture:
    """A ball, a whole eye, a patch; pupils that are keen, shocked, dead, dizzy, happy; a brow."""
    cells = [Picture(64, 64) for _ in range(9)]
    ball, far, patch, keen, shocked, dead, dizzy, happy, brow = cells
    for eye in (ball, far):
        eye.paint(eye.disc(32, 32, 31), INK)
        light = 1.02 - np.hypot(eye.x - 25, eye.y - 22) ** 2 / 1750
        eye.paint(eye.disc(32, 32, 27.5), gradient(PEARL, light))
    far.paint(far.disc(32, 34, 14), INK)
    plump(patch, patch.disc(32, 32, 28), "120a26 241a45 3a2f66 5c5294", 8, 3)
    for stroke in ("22,24 42,42", "42,24 22,42"):
        patch.paint(line(patch, stroke, 5), "f2e9d9")
    keen.paint(keen.disc(32, 32, 30), INK)
    keen.paint(keen.disc(32, 32, 26), gradient("1b1038 1f4fa8 3dd1f2", keen.y / 58))
    keen.paint(keen.disc(32, 30, 17), INK)
    keen.paint(keen.disc(22, 20, 8.5) + keen.disc(42, 43, 4), "ffffff")
    shocked.paint(shocked.disc(32, 32, 13), INK)
    dead.paint(line(dead, "9,9 55,55", 14) + line(dead, "55,9 9,55", 14), INK)
    turns = np.linspace(0, 13, 60)
    dizzy.paint(
        dizzy.stroke([(32 + 2.1 * t * np.cos(t), 32 + 2.1 * t * np.sin(t)) for t in turns], 7), INK
    )
    happy.paint(line(happy, "7,44 18,22 32,16 46,22 57,44", 13), INK)
    brow.paint(blob(brow, "30,1 56,14 58,44 36,63! 22,40 4,14"), INK)
    return sheet([[cell] for cell in cells])


def maw(path: str, lips: str, teeth: int = 0, tongue: bool = True) -> Picture:
    """`teeth` is the length of its fangs."""
    mouth = Picture(128, 64)
    gape = blob(mouth, path)
    plump(mouth, fatten(gape, 4), lips, 2.5, 2)
    mouth.paint(fatten(gape, 1), INK)
    mouth.paint(gape, gradient("2b0a2e 6b1238", mouth.y / 64))
    if tongue:
        mouth.paint(gape * oval(mouth, 66, 55, 21, 15), gradient(RED, 1.1 - mouth.y / 80))
    for index, x in enumerate(range(16, 116, 8) if teeth else ()):
        rows = np.flatnonzero(gape[:, x] > 0.5)
        if len(rows) > 5:
            root, way = (rows[0], 1) if index % 2 else (rows[-1] + 1, -1)
            fang = mouth.polygon(
                [(x - 7, root - 4 * way), (x + 7, root - 4 * way), (x, root + way * teeth)]
            )
            mouth.paint(fatten(fang, 1) * gape, INK)
            mouth.paint(fang * gape, gradient("ffffff fff2d1 c9c4e6", (mouth.x - x + 5) / 10))
    return mouth


def mouths() -> Picture:
    """A wicked grin, a pucker, a yell, a smile, a scowl, fangs, and fangs agape."""
    peach = "b8341c f2662e ff9a52 ffd9a1"
    grin = maw("12,12! 38,22 64,25 90,22 116,10! 102,38 64,54 26,39", peach, 15, tongue=False)
    pucker = maw("64,21 76,25 79,33 75,41 64,45 53,41 49,33 52,25", RED, tongue=False)
    yell = maw("64,9 88,14 98,38 90,54 64,52 38,54 30,38 40,14", peach)
    smile = maw("34,22! 64,28 94,22! 82,41 64,47 46,41", RED)
    scowl = maw("26,44! 40,24 64,18 88,24 102,44! 64,39", RED, 11, tongue=False)
    fangs = maw("9,16! 36,20 64,17 92,20 119,16! 104,44 64,54 24,44", RED, 22, tongue=False)
    agape = maw("10,30! 30,12 64,8 98,12 118,30! 100,51 64,56 28,51", RED, 15)
    return sheet([[grin], [pucker], [yell], [smile], [scowl], [fangs], [agape]])
