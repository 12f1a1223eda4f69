"""Each deck's six wall textures, one above another: floor, wall, feature, pipes, lamp, trim.

A corridor runs from left to right across all of them.
"""

from dataclasses import dataclass

import numpy as np
from airbrush import Picture, blur, clouds, gradient, path, sheet, tone

from totalis.plating import Plate, chamfered, stencil


@dataclass(frozen=True)
class Finish:
    dark: str
    metal: str
    panel: str
    paint: str
    lamp: str
    sign: str


DECKS = {
    "dock": Finish("2A3046", "7C8498", "A4ACBC", "F09A34", "BFE6FF", "BAY 1"),
    "habitat": Finish("2C5470", "50889C", "9C9CA4", "E07848", "FFE3A8", "HAB"),
    "foundry": Finish("26222C", "706C78", "94806E", "E0A830", "FF9A3C", "HOT"),
    "archive": Finish("1C2038", "5C6484", "848CAC", "9470E0", "5FE4FF", "DATA"),
    "core": Finish("201A2A", "666074", "8C849C", "C84898", "FF6AC8", "88"),
}


def floor(name: str, deck: Finish) -> Plate:
    plate = Plate(deck.dark, seed=1)
    for x in (0, 64):
        for top, bottom in ((2, 40), (88, 126)):
            cover = plate.panel((x + 1, top, x + 63, bottom), deck.metal, rivets=True)
            tread = np.sin((plate.x + plate.y) * np.pi / 4) * np.sin(
                (plate.x - plate.y) * np.pi / 4
            )
            plate.emboss(cover * (tread > 0.55), 0.35, soft=0.3)
    if name in ("dock", "habitat"):
        plate.panel((1, 43, 127, 85), deck.metal if name == "dock" else deck.paint, 0.8)
        for x in (24, 88):
            arrow = [(x, 50), (x + 10, 50), (x + 24, 64), (x + 10, 78), (x, 78), (x + 14, 64)]
            plate.paint(plate.polygon(arrow) * 0.75, deck.paint if name == "dock" else deck.panel)
    else:
        glow = np.exp(-(((plate.y - 64) / 12) ** 2)) * (0.5 + 0.1 * clouds((128, 128), 4, 8, 4))
        plate.paint(glow, deck.lamp)
        bars = (plate.x % 8 < 3) | ((plate.y - 42) % 14 < 2.5)
        plate.emboss(plate.rect(0, 42, 128, 86) * bars, 0.9, deck.metal, 0.3)
    for y in (41, 87):
        plate.lamp(plate.rect(54, y - 1, 74, y + 1), deck.lamp, 2)
    return plate


def wall(name: str, deck: Finish) -> Plate:
    plate = Plate(deck.dark, seed=2)
    plate.panel((1, 106, 127, 127), deck.metal)
    for x in (10, 50, 90):
        plate.louvres((x, 111, x + 28, 122), deck.metal, 4)
    plate.pipe((0, 3, 128, 11), deck.metal, (32, 96))
    if name == "archive":
        for x in (2, 44, 86):
            plate.panel((x, 15, x + 40, 103), deck.metal)
            for y in range(19, 98, 12):
                plate.panel((x + 3, y, x + 37, y + 10), deck.panel, 0.7, 1)
                plate.emboss(plate.rect(x + 16, y + 4, x + 34, y + 6), -0.7, deck.dark)
                shade = str(plate.rng.choice([deck.lamp, deck.lamp, "7CFFB0", "C79BFF"]))
                plate.lamp(
                    plate.rect(x + 6, y + 4, x + int(plate.rng.integers(8, 13)), y + 6), shade, 1.5
                )
    elif name == "core":
        plate.panel((1, 15, 127, 103), deck.metal, rivets=True)
        for trace in (
            "0,40 24,40 40,56 88,56 104,40 128,40",
            "0,80 30,80 38,72 90,72 98,80 128,80",
        ):
            plate.emboss(plate.stroke(path(trace), 6), -1, deck.dark)
            plate.lamp(plate.stroke(path(trace), 1.4) * 0.7, deck.lamp, 2)
        plate.panel((42, 22, 86, 46), deck.panel, cut=8)
        plate.panel((44, 82, 84, 98), deck.panel, cut=5)
    elif name == "foundry":
        plate.panel((1, 15, 127, 103), deck.panel, rivets=True)
        for corners in ("14,24 50,24 14,74", "64,30 100,92 28,92", "78,24 114,24 114,74"):
            hole = plate.polygon(path(corners))
            plate.emboss(hole, -1.4, deck.dark)
            plate.emboss(hole * (plate.x % 6 < 3), 0.5, deck.metal, 0.3)
        plate.hazard((0, 96, 128, 103), deck.paint)
    else:
        for x in (1, 65):
            plate.panel((x, 15, x + 62, 72), deck.panel, cut=6, rivets=True)
            plate.panel((x, 75, x + 62, 103), deck.panel)
        plate.panel((14, 28, 50, 58), deck.panel, -0.7, 5)
        plate.louvres((80, 28, 114, 46), deck.metal)
        plate.paint(plate.rect(0, 81, 128, 91) + plate.rect(0, 94, 128, 96), deck.paint)
        plate.lamp(plate.rect(82, 55, 86, 58) + plate.rect(90, 55, 94, 58), "7CFFB0", 1.5)
    return plate


def feature(name: str, deck: Finish) -> Plate:
    plate = Plate(deck.dark, seed=3)
    plate.panel((1, 1, 127, 127), deck.metal, rivets=True)
    if name == "habitat":
        bed = plate.panel((12, 16, 116, 100), "10261F", -1.5, 10)
        for _ in range(150):
            x, y = plate.rng.uniform(16, 112), plate.rng.triangular(30, 92, 98)
            dx, dy = plate.rng.uniform(-7, 7), plate.rng.uniform(-10, -4)
            leaf = [
                (x, y),
                (x + dx / 2 - 3, y + dy / 2),
                (x + dx, y + dy),
                (x + dx / 2 + 3, y + dy / 2),
            ]
            green = str(plate.rng.choice(["2F7A45", "4C9A48", "23603F", "78B050"]))
            plate.emboss(plate.polygon(leaf) * bed, 0.12, green, 0.4)
        for _ in range(9):
            x, y = plate.rng.uniform(22, 106), plate.rng.uniform(50, 90)
            plate.emboss(plate.disc(x, y, 2.2), 0.6, "E0703C")
        plate.lamp(plate.rect(26, 18, 102, 21), "F0B0FF", 6)
        plate.panel((8, 98, 120, 116), deck.panel, rivets=True)
    elif name in ("foundry", "core"):
        plate.emboss(plate.disc(64, 62, 50), 1.2, deck.panel)
        plate.emboss(plate.disc(64, 62, 41), -2, deck.dark)
        radius, angle = np.hypot(plate.x - 64, plate.y - 62), np.arctan2(plate.y - 62, plate.x - 64)
        plate.paint(plate.disc(64, 62, 40) * np.clip(1.1 - radius / 50, 0, 1), deck.lamp)
        blades = plate.disc(64, 62, 41) * np.clip(3 * np.sin(9 * angle + radius / 9) + 1.3, 0, 1)
        plate.emboss(blades, 0.8, deck.metal)
        plate.emboss(plate.disc(64, 62, 12), 1.2, deck.panel)
        for turn in np.linspace(0, 2 * np.pi, 12, endpoint=False):
            plate.emboss(plate.disc(64 + 45.5 * np.cos(turn), 62 + 45.5 * np.sin(turn), 1.6), 1)
        plate.hazard((10, 115, 118, 123), deck.paint)
    else:
        plate.panel((10, 10, 118, 46), deck.paint, 0.6, 6)
        plate.paint(stencil(plate, deck.sign, 64, 28, 3.2, 3.4), "DDE3EA")
        plate.screen((16, 58, 70, 96), deck.lamp if name == "archive" else "6CF0C0")
        plate.screen((82, 58, 112, 78), "FFC060")
        plate.louvres((80, 86, 114, 118), deck.metal)
        for x in range(16, 68, 9):
            plate.panel((x, 106, x + 7, 114), deck.panel, cut=1)
    return plate


def pipes(name: str, deck: Finish) -> Plate:
    plate = Plate(deck.dark, seed=4)
    for top in (1, 98):
        plate.panel((1, top, 127, top + 29), deck.metal, rivets=True)
    if name in ("habitat", "archive"):
        for x in range(0, 128, 32):
            plate.panel((x + 1, 33, x + 31, 78), deck.panel, 1.2, 5)
            plate.louvres((x + 7, 41, x + 25, 70), deck.metal, 6)
        plate.pipe((0, 82, 128, 94), deck.paint, (32, 96))
    else:
        plate.pipe((0, 34, 128, 66), deck.panel, (20, 108))
        plate.pipe((0, 70, 128, 82), deck.paint, (64,))
        plate.pipe((0, 85, 128, 94), deck.metal, (40, 88))
    return plate


def ceiling(name: str, deck: Finish) -> Plate:
    plate = Plate(deck.dark, seed=5)
    for top in (1, 91):
        for x in (1, 65):
            plate.panel((x, top, x + 62, top + 36), "4C5064", rivets=True)
            plate.louvres((x + 14, top + 10, x + 48, top + 26), "4C5064")
    plate.panel((-4, 41, 132, 87), deck.metal, 1.3)
    plate.panel((5, 52, 123, 76), deck.dark, -1.2, 6)
    tubes = (58, 70) if name in ("dock", "archive") else (64,)
    for y in tubes:
        plate.lamp(plate.stroke([(16, y), (112, y)], 9 / len(tubes)), deck.lamp, 7)
    return plate


def trim(_: str, deck: Finish) -> Plate:
    """Ribs above, and a strip light below. Both are shown at full brightness."""
    plate = Plate("1C1E2E", seed=6)
    for top in (0, 32):
        plate.panel((0, top + 1, 128, top + 31), deck.metal, 1.2, 4, rivets=True)
        plate.hazard((10, top + 7, 34, top + 25), deck.paint, 12)
        plate.hazard((94, top + 7, 118, top + 25), deck.paint, 12)
        plate.panel((40, top + 7, 88, top + 25), deck.dark, -1)
        plate.lamp(plate.rect(45, top + 12, 83, top + 20), deck.lamp, 3)
    for top in (65, 108):
        for x in (1, 65):
            plate.panel((x, top, x + 62, top + 19), "3C4054", rivets=True)
    plate.lamp(plate.rect(0, 93, 128, 99), deck.lamp, 6)
    return plate


def panel() -> Picture:
    """Quiet plating, which all decks share and their light colours."""
    plate = Plate("262A3A", seed=13)
    for top in (0, 64):
        plate.panel((1, top + 1, 127, top + 63), "868C9C", 1.2, 5, rivets=True)
    plate.panel((16, 16, 78, 48), "7A8092", -0.7, 6)
    plate.louvres((88, 18, 114, 46), "868C9C", 7)
    plate.panel((14, 80, 44, 112), "949AA8", 0.7, 4)
    for y in (86, 96, 106):
        plate.emboss(plate.stroke([(58, y), (112, y)], 3), -0.8)
    return plate.finish(1.3)


def tanks() -> Picture:
    """One side of a tank of coolant, of plants, and with a sleeper."""

    def side(kind: int) -> Picture:
        plate = Plate("606884", 32, 128, kind)
        glass = plate.panel((4, 14, 28, 104), "000000", -1.2, 5)
        plate.hazard((0, 118, 32, 126), "E0A830", 8)
        plate.louvres((7, 107, 25, 116), "8A92AA", 3)
        plate.lamp(plate.rect(10, 5, 22, 8), "7CFFB0", 1.5)
        plate.finish()
        tones = ("0E3858 1C7090 48A8B8", "143828 306C44 80A860", "142C6C 2C64B8 60A0E0")[kind]
        glow = 0.25 + 0.6 * (plate.y / 104) ** 2 + 0.2 * np.exp(-(((plate.x - 12) / 4) ** 2))
        plate.paint(glass, gradient(tones, glow))
        if kind == 2:
            limbs = ["16,44 16,68", "11,46 9,70", "21,46 23,70", "14,68 13,96", "18,68 19,96"]
            for limb in limbs:
                plate.paint(plate.stroke(path(limb), 9 if limb is limbs[0] else 3.6), "182858")
            plate.paint(plate.disc(16, 33, 4.5), "C0B0C0")
        for x, y in plate.rng.uniform((8, 22), (24, 100), (40 if kind == 1 else 12, 2)):
            leaf = plate.stroke([(16, y + 5), (x, y)], 2.4)
            plate.paint(
                glass * (leaf if kind == 1 else plate.disc(x, y, 1.1)),
                "2C7C34" if kind == 1 else "D8FFFF",
            )
        return plate

    return sheet([[side(kind)] for kind in range(3)])


def deck_sheet(name: str) -> Picture:
    painters = (floor, wall, feature, pipes, ceiling, trim)
    walls = sheet([[painter(name, DECKS[name]).finish()] for painter in painters])
    # Coloured shadows swing less than black ones as they sweep past, and look less dingy.
    walls.colour = np.maximum(walls.colour, tone(DECKS[name].dark) * 0.6 + walls.colour * 0.45)
    return walls


def window() -> Picture:
    plate = Plate("687088", seed=7)
    plate.panel((2, 2, 126, 126), "8C94A8", rivets=True)
    plate.emboss(plate.polygon(chamfered(7, 9, 121, 119, 16)), -1.2, "2A3148")
    plate.lamp(plate.rect(48, 122, 80, 124), "8FD8FF", 1.5)
    plate.finish()
    solid = plate.polygon(chamfered(11, 13, 117, 115, 14)) < 0.5
    plate.alpha *= solid
    plate.colour *= solid[..., None]
    return plate


def door() -> Picture:
    plate = Plate("262B3E", seed=8)
    for left, right in ((1, 63), (65, 127)):
        plate.panel((left, 1, right, 127), "66728C", 1.2)
    for left in (14, 78):
        plate.panel((left, 16, left + 36, 42), "7D89A2", 0.8, 7)
        plate.louvres((left + 2, 90, left + 34, 110), "66728C")
    plate.hazard((54, 0, 63, 128), pitch=14)
    plate.hazard((65, 0, 74, 128), pitch=14)
    plate.panel((0, 52, 128, 76), "3C455E", 0.9)
    plate.paint(
        stencil(plate, "KN", 29, 64, 2.2, 2.4) + stencil(plate, "OX", 99, 64, 2.2, 2.4), "C8D2E2"
    )
    plate.emboss(plate.disc(64, 64, 18), 1.4, "8A96AE")
    plate.emboss(plate.disc(64, 64, 13), -1.6, "10131F")
    return plate.finish()


def vent() -> Picture:
    plate = Plate("4A4658", 64, 64, 9)
    plate.hazard((0, 0, 64, 64), "D08A2A", 16)
    plate.panel((6, 6, 58, 58), "585470", 1, 10)
    plate.emboss(plate.disc(32, 32, 22), -2, "0A0812")
    radius, angle = np.hypot(plate.x - 32, plate.y - 32), np.arctan2(plate.y - 32, plate.x - 32)
    leaves = plate.disc(32, 32, 21) * (radius > 7) * (np.sin(6 * angle + radius / 4) > -0.75)
    plate.emboss(leaves, 0.8, "38344C")
    plate.lamp(plate.disc(32, 32, 3), "FF5C8A", 3)
    return plate.finish()


def crate() -> Picture:
    plate = Plate("39405A", 64, 64, 10)
    plate.panel((7, 7, 57, 57), "4F8FA8", -0.8, 5)
    for y in (13, 47):
        plate.emboss(plate.rect(12, y, 52, y + 4), 0.7)
    plate.paint(stencil(plate, "KNOX", 32, 32, 1.8, 1.9), "EEF2F4")
    for x in (0, 52):
        for y in (0, 52):
            plate.panel((x, y, x + 12, y + 12), "D8A23A", 1.2, 2)
    return plate.finish()


def hull() -> Picture:
    """Pale, for a model's own colours to tint."""
    plate = Plate("9AA0B4", 128, 128, 11)
    for box in (
        (1, 1, 79, 41),
        (81, 1, 127, 63),
        (1, 43, 35, 127),
        (37, 43, 79, 91),
        (81, 65, 127, 91),
        (37, 93, 127, 127),
    ):
        plate.panel(box, "ECEEF2", 0.6, 3, rivets=True)
    plate.louvres((46, 56, 70, 78), "C0C4D0")
    return plate.finish(0.8)


def coolant() -> Picture:
    """Stronger veins would flash as they swept past."""
    picture = Picture(64, 64)
    veins = np.abs(clouds((64, 64), 12, 4, 4))
    picture.paint(1, gradient("FFFFFF E8E4DC C4BCBC A498A8", np.clip(veins / 1.4, 0, 1)))
    return picture


def field() -> Picture:
    """A lattice of force."""
    picture = Picture(64, 64)
    lines = [
        [(0, 16), (11, 0), (32, 0), (43, 16), (32, 32), (11, 32), (0, 16)],
        [(43, 16), (64, 16)],
    ]
    cover = sum(
        picture.stroke([(x, y + dy) for x, y in line], 1.5) for line in lines for dy in (0, 32)
    )
    picture.paint(np.asarray(cover) * 0.8 + blur(np.clip(cover, 0, 1), 2) * 0.6, "FFFFFF")
    return picture
