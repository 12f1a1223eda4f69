"""The room round each tank, all the way round, as a fish sees it: blurred and through water."""

import numpy as np
from airbrush import Picture, blur, gradient

from aquarium.gloss import blob, line, oval

WIDTH, HEIGHT, HORIZON = 1200, 160, 72


def framed(room: Picture, box: tuple[float, float, float, float], frame: str, inside: str) -> None:
    left, top, right, bottom = box
    room.paint(room.rect(left - 3, top - 3, right + 3, bottom + 3), frame)
    room.paint(room.rect(*box), gradient(inside, (room.y - top) / (bottom - top)))


def window(room: Picture, left: float, sky: str, curtain: str) -> None:
    framed(room, (left, 26, left + 100, 92), "f2f2e6", sky)
    room.paint(room.disc(left + 74, 44, 9), "fffbe0")
    room.paint(
        room.rect(left + 48, 26, left + 52, 92) + room.rect(left, 57, left + 100, 60), "f2f2e6"
    )
    for x in (left - 16, left + 94):
        room.paint(room.rect(x, 18, x + 22, 102), gradient(curtain, 0.5 + 0.5 * np.sin(room.x)))


def lamp(room: Picture, x: float, y: float, glow: str) -> None:
    room.paint(np.exp(-((room.x - x) ** 2 + (room.y - y) ** 2) / 1100) * 0.75, glow)
    room.paint(room.rect(x - 0.7, 0, x + 0.7, y), "33294d")
    room.paint(oval(room, x, y, 9, 10), gradient(f"ffffff {glow}", np.abs(room.x - x) / 8))


def shelves(room: Picture, left: float, wide: float, wares: str, seed: int) -> None:
    rng = np.random.default_rng(seed)
    framed(room, (left, 30, left + wide, 124), "8f5c38", "47332e 33242b")
    for y in (52, 76, 100, 124):
        x = left + 3
        while x < left + wide - 12:
            width, height = rng.uniform(4, 10), rng.uniform(11, 19)
            room.paint(room.rect(x, y - height, x + width, y), str(rng.choice(wares.split())))
            room.paint(room.rect(x, y - height * 0.6, x + width, y - height * 0.35) * 0.6, "ffffff")
            x += width + 1.5
        room.paint(room.rect(left, y, left + wide, y + 3), "b37a47")


def cat(room: Picture, x: float) -> None:
    def at(path: str) -> str:
        return " ".join(
            f"{x + float(word.split(',')[0])},{word.split(',')[1]}" for word in path.split()
        )

    room.paint(oval(room, x, 140, 50, 52), "c9702e")
    room.paint(
        blob(room, at("-38,24! -14,42 14,42 38,24! 42,60 48,82 26,102 -26,102 -48,82 -42,60")),
        "f29e47",
    )
    for way in (-1, 1):
        room.paint(
            room.polygon([(x + way * 35, 32), (x + way * 21, 44), (x + way * 36, 52)]), "ff9e9e"
        )
        room.paint(oval(room, x + way * 10, 89, 13, 9), "fff2db")
        room.paint(oval(room, x + way * 20, 68, 13, 10), "33241f")
        room.paint(oval(room, x + way * 20, 68, 11, 8), "eaff66")
        room.paint(oval(room, x + way * 19, 68, 2.8, 8), "1b1038")
        room.paint(room.stroke([(x + way * 6, 63), (x + way * 34, 56)], 5), "a34f24")
        for tilt in (-6, 2, 10):
            room.paint(room.stroke([(x + way * 18, 88), (x + way * 62, 86 + tilt)], 1), "ffffff")
    room.paint(room.polygon([(x - 6, 80), (x + 6, 80), (x, 87)]), "e0597a")


def boy(room: Picture, x: float) -> None:
    room.paint(oval(room, x, 150, 58, 46), gradient("e63d47 ffffff", np.sin(room.y / 2.5) * 5))
    room.paint(oval(room, x, 70, 39, 40) + oval(room, x, 72, 47, 9), "ffc79e")
    fringe = np.clip(48 + 5 * np.abs((room.x - x) / 6 % 2 - 1) - room.y, 0, 1)
    room.paint(oval(room, x, 58, 43, 36) * fringe, "8f451f")
    for way in (-1, 1):
        room.paint(oval(room, x + way * 15, 66, 10, 9), "ffffff")
        room.paint(room.disc(x + way * 13, 67, 4.5), "1b1038")
        room.paint(room.disc(x + way * 27, 82, 7) * 0.6, "ff8a80")
    room.paint(oval(room, x, 78, 6, 4), "e69470")
    room.paint(oval(room, x, 86, 20, 15) * (room.y > 87), "661f33")
    room.paint(room.rect(x - 13, 87, x - 2, 93) + room.rect(x + 3, 87, x + 13, 93), "ffffff")


def papered(wall: str, stripe: str, floor: str) -> Picture:
    room = Picture(WIDTH, HEIGHT)
    room.paint(1, gradient(wall, room.y / 110))
    room.paint((room.x % 20 < 8) * 0.3, stripe)
    room.paint(room.y - 108, floor)
    row = np.floor(np.maximum(room.y - 110, 0) ** 0.62)
    room.paint((room.y > 110) * ((room.x // 30 + row // 2) % 2) * 0.85, stripe)
    room.paint(room.rect(0, 104, WIDTH, 110), gradient(f"{stripe} {floor}", (room.y - 104) / 8))
    return room


def drowned(room: Picture, water: str, murk: float) -> Picture:
    """It sinks wholly into the water's colour at the top and bottom, where it is stretched."""
    room.colour = np.dstack([blur(room.colour[..., band], 0.9) for band in range(3)])
    ends = np.maximum((30 - room.y) / 26, np.maximum(room.y - 92, 0) ** 2 / 66**2)
    for x, y, radius in np.random.default_rng(6).uniform((9, 30, 2), (1191, 96, 6), (70, 3)):
        room.paint(room.disc(x, y, radius) * 0.3 - room.disc(x, y, radius - 1) * 0.1, "ffffff")
    room.colour *= (0.78, 0.8, 1)
    room.colour[..., 2] += 0.3 * room.colour[..., 1]
    room.paint(murk + (1 - murk) * np.clip(ends, 0, 1), gradient(water, room.y / HEIGHT))
    return room


def shop() -> Picture:
    room, rng = papered("7ae6d1 52c7cc", "47b3c7", "29338f"), np.random.default_rng(1)
    for left in (90, 850):
        window(room, left, "8fd9ff ffffff", "d9475c ff8f8f")
    for left in (240, 700, 1090):
        shelves(room, left, 95, "ff5c5c ffd147 5cc9ff 8fe05c ff8fd1", left)
    for left in (370, 440, 510):
        for top in (38, 72):
            framed(room, (left, top, left + 58, top + 26), "29335c", "b3ffff 33b3d9 e6cc8f")
            for x, y in rng.uniform((8, 5), (50, 17), (3, 2)):
                room.paint(oval(room, left + x, top + y, 4, 2.4), "ff7a24")
    cat(room, 635)
    for x in (35, 1015):
        lamp(room, x, 46, "fff2a6")
    return drowned(room, "29a6ff 148ff5 0f7ae6 0a66d1", 0.3)


def bedroom() -> Picture:
    room = papered("4d66b3 33478f", "7a94e0", "4d3d52")
    for left in (150, 780):
        window(room, left, "291f66 b34d8f ffa659", "2e8f66 66d18f")
    for left in (330, 1060):
        shelves(room, left, 90, "e64747 ffc933 47a3ff 66cc52", left)
    framed(room, (455, 34, 505, 98), "f2e6cc", "14143d 47297a")
    room.paint(blob(room, "480,40! 489,58 487,78! 495,88! 465,88! 473,78! 471,58"), "f2f2ff")
    room.paint(room.disc(480, 60, 4) + blob(room, "475,88! 485,88! 480,98!"), "ff7a33")
    boy(room, 600)
    cat(room, 975)
    for x in (60, 705):
        lamp(room, x, 50, "ffd175")
    return drowned(room, "1a99ad 0d7a9e 08668f 085780", 0.34)


def lounge() -> Picture:
    room = papered("47245c 291447", "8f5c47", "1f1438")
    for left in (130, 400, 930):
        shelves(room, left, 110, "47e6a6 ffb833 ff5ca6 5cb8ff", left)
    palm = [
        "600,98 603,74 598,52",
        "598,52 580,42 566,54",
        "598,52 616,40 632,52",
        "598,52 582,56 576,70",
        "598,52 616,56 622,70",
    ]
    glass = [
        "770,44 816,44",
        "770,44 793,72",
        "816,44 793,72",
        "793,72 793,94",
        "780,95 806,95",
        "800,56 818,32",
    ]
    swell = ["290,60 305,50 320,60 335,50 350,60", "290,76 305,66 320,76 335,66 350,76"]
    for strokes, colour in ((palm, "47ffa6"), (glass, "ff5cc9"), (swell, "5ce0ff")):
        tubes = np.max([line(room, stroke, 2.6) for stroke in strokes], axis=0)
        room.paint(blur(tubes, 12) * 3, colour)
        room.neon(tubes, colour)
    cat(room, 1130)
    for x, glow in ((50, "ff8f47"), (545, "ff5c8f"), (690, "ffc947"), (875, "ff8f47")):
        lamp(room, x, 48, glow)
    return drowned(room, "293d8f 1c296e 171f59 121747", 0.4)
