"""The visor's instruments and the portraits."""

import numpy as np
from airbrush import Picture, gradient, path, sheet

from totalis.plating import Plate, chamfered

FRAME, DARK, GLASS = "56648A", "0A0E1E", "0C1630"
CYAN, AMBER, PINK, GREEN = "6FE8FF", "FFC24A", "FF5C9A", "7CFFB0"


def rimmed(picture: Picture) -> Picture:
    """With a dark outline, and no soft edge, which is dear to draw."""
    solid = picture.alpha > 0.4
    grown = solid | np.any(
        [np.roll(solid, step, axis) for step in (1, -1) for axis in (0, 1)], axis=0
    )
    result = Picture(picture.width, picture.height)
    result.paint(grown * 1.0, DARK)
    result.paint(picture.alpha * solid, picture.colour / np.maximum(picture.alpha, 1e-6)[..., None])
    return result


def housing(width: int, height: int, outline: str, wells: list[tuple[int, int, int, int]]) -> Plate:
    plate = Plate(None, width, height, width)
    plate.emboss(plate.polygon(path(outline)), 1.6, FRAME, 0.9)
    for well in wells:
        plate.panel(well, GLASS, -1.5, 3)
    return plate


def vitals() -> Picture:
    """Bottom left: health, lives and speed."""
    plate = housing(
        214,
        72,
        "2,2 60,2 74,14 172,14 184,26 184,48 206,70 2,70",
        [(36, 20, 172, 37), (80, 41, 172, 57)],
    )
    plate.panel((14, 41, 76, 57), GLASS, -1.5, 3)
    plate.hazard((14, 62, 90, 66), AMBER, 10)
    plate.louvres((100, 61, 176, 68), FRAME, 3)
    plate.lamp(plate.rect(17, 26, 31, 31) + plate.rect(21.5, 21.5, 26.5, 35.5), GREEN, 2)
    plate.lamp(plate.rect(16, 8, 54, 10), CYAN, 2)
    return rimmed(plate.finish(0.6))


def armoury() -> Picture:
    """Bottom right: the three guns."""
    plate = housing(190, 52, "188,2 188,50 2,50 22,30 22,12 32,2", [(30, 8, 174, 36)])
    plate.hazard((100, 42, 176, 46), AMBER, 10)
    plate.louvres((30, 41, 90, 48), FRAME, 3)
    return rimmed(plate.finish(0.6))


def tab() -> Picture:
    """Top corners: air and score."""
    plate = housing(140, 42, "2,2 138,2 116,24 116,32 108,40 2,40", [(14, 14, 108, 35)])
    plate.lamp(plate.rect(60, 7, 110, 9), CYAN, 2)
    return rimmed(plate.finish(0.6))


def rim() -> Picture:
    """The helmet's edge above the visor, and below it."""

    def edge(is_lower: bool) -> Picture:
        plate = Plate("2C3454", 640, 14, 3)
        for x in range(0, 640, 64):
            plate.panel((x + 1, 3 * is_lower, x + 63, 11 + 3 * is_lower), "46527A", 1, 2)
            plate.emboss(plate.disc(x + 7, 6 + 2 * is_lower, 1.4), 0.9)
        for x in (166, 442) if not is_lower else (240, 304, 368):
            plate.lamp(plate.rect(x, 5 + 2 * is_lower, x + 32, 7 + 2 * is_lower), CYAN, 1.5)
        picture = plate.finish(0.6)
        picture.paint((picture.y < 1 if is_lower else picture.y > 13) * 1.0, DARK)
        return picture

    return sheet([[edge(False)], [edge(True)]])


def mirror() -> Picture:
    plate = housing(184, 70, "2,2 182,2 164,20 164,58 154,68 30,68 20,58 20,20", [])
    plate.emboss(plate.polygon(chamfered(26, 12, 158, 64, 6)), -1.5, DARK)
    plate.lamp(plate.rect(70, 6, 114, 8), AMBER, 2)
    picture = rimmed(plate.finish(0.6))
    hole = picture.polygon(chamfered(28, 14, 156, 62, 5)) > 0.5
    picture.alpha[hole], picture.colour[hole] = 0, 0
    return picture


def marks() -> Picture:
    """Sights, lock, velocity, its opposite, the way on, a threat, a life, a lost life."""

    def mark(colour: str, *strokes: str, ring: float = 0, width: float = 2) -> Picture:
        picture = Picture(40, 40)
        for stroke in strokes:
            picture.paint(picture.stroke(path(stroke), width), colour)
        if ring:
            picture.paint(picture.disc(20, 20, ring + 1) - picture.disc(20, 20, ring - 0.8), colour)
        return rimmed(picture)

    def helmet(shell: str, visor: str) -> Picture:
        plate = Plate(None, 40, 40)
        plate.emboss(plate.disc(20, 19.5, 7) + plate.rect(15, 23, 25, 27), 1.5, shell, 1)
        plate.emboss(plate.polygon(chamfered(15, 16, 25, 23, 2)), -0.6, visor)
        return rimmed(plate.finish(0))

    corners = [
        f"{x},{y + dy} {x},{y} {x + dx},{y}"
        for x, dx in ((4, 8), (36, -8))
        for y, dy in ((4, 8), (36, -8))
    ]
    cells = [
        mark("E8FAFF", "8,20 14,20", "26,20 32,20", "20,8 20,14", "20,26 20,32", "20,20 20.1,20"),
        mark(PINK, *corners, width=2.6),
        mark(GREEN, "8,20 13,20", "27,20 32,20", "20,9 20,13", ring=6),
        mark(GREEN, "16,16 24,24", "24,16 16,24", ring=7),
        mark(AMBER, "20,9 31,20 20,31 9,20 20,9", "20,17 23,20 20,23 17,20 20,17", width=2.4),
        mark(PINK, "13,14 27,14 20,24 13,14", width=2.4),
        helmet("E8ECF4", "F09A28"),
        helmet("39425E", "1A2038"),
    ]
    return sheet([cells])


def arrows() -> Picture:
    """The way on, a foe, and where a wound came from."""

    def arrow(outline: str, colours: str) -> Picture:
        picture = Picture(44, 44)
        picture.paint(
            picture.polygon(path(outline)), gradient(colours, np.clip((picture.x - 8) / 30, 0, 1))
        )
        return rimmed(picture)

    return sheet(
        [
            [
                arrow("40,22 21,6 21,15 7,15 12,22 7,29 21,29 21,38", "D07818 FFC24A FFF4C0"),
                arrow("40,22 14,6 21,22 14,38", "B02868 FF5C9A FFD8E8"),
                arrow("33,22 28,10 20,3 24,14 25,22 24,30 20,41 28,34", "FF5030 FF7A4A FFE0B0"),
            ]
        ]
    )


def portraits() -> Picture:
    """K.N.O.X., Enigma and the crew, each with two frames of speech."""

    def portrait(who: int, is_open: bool) -> Picture:
        plate = Plate(("1A2A50", "2A1030", "12302A")[who], 48, 48, who)
        radius = np.hypot(plate.x - 24, plate.y - 24)
        if who == 1:
            plate.emboss(plate.disc(24, 24, 21), 1.4, "62547C")
            spokes = np.sin(8 * np.arctan2(plate.y - 24, plate.x - 24)) > 0.85
            plate.emboss(spokes * plate.disc(24, 24, 21), -0.8, "2A1E3C")
            plate.emboss(plate.disc(24, 24, 14), -1.6, "14081C")
            plate.lamp(np.clip(3 - np.abs(radius - 7 - 1.5 * is_open), 0, 1), PINK, 3)
            plate.lamp(plate.disc(24, 24, 2), "FFFFFF", 1)
        else:
            suit, skin, hair = (("2A3452", "D0A488", "A8B0C0"), ("3A9C90", "B87A56", "3A2430"))[
                who // 2
            ]
            plate.emboss(plate.disc(24, 58, 22), 1.4, suit, 1.2)
            plate.emboss(
                plate.disc(24, 19, 11.5 + who) + plate.disc(24, 5, 2.5 * who), 0.8, hair, 1
            )
            plate.paint(plate.polygon(path("19,34 29,34 24,46")), "D8DEE8" if who == 0 else skin)
            plate.emboss(
                plate.polygon(path("15,17 22,13 33,16 33,27 28,35 20,35 15,27")), 1, skin, 1.2
            )
            plate.emboss(plate.rect(23, 22, 25, 27), 0.5)
            if who == 0:
                plate.paint(
                    plate.rect(14, 19, 23, 24)
                    + plate.rect(25, 19, 34, 24)
                    + plate.rect(22, 19, 26, 21),
                    DARK,
                )
                plate.paint(plate.rect(16, 20, 19, 21) + plate.rect(27, 20, 30, 21), CYAN)
                plate.paint(plate.rect(23, 38, 25, 48), "C04048")
            else:
                for x in (18, 27):
                    plate.paint(plate.rect(x - 1, 21, x + 4, 24), "F0ECE8")
                    plate.paint(
                        plate.rect(x + 0.5, 21, x + 2.5, 24) + plate.rect(x - 1, 18, x + 4, 19),
                        hair,
                    )
            plate.paint(plate.rect(21, 30, 27, 31 + 2 * is_open), "50202C")
        plate.finish(0.3)
        plate.colour *= (1 - 0.12 * (plate.y // 1 % 2))[..., None]
        return plate

    return sheet([[portrait(who, is_open) for is_open in (False, True)] for who in range(3)])


def plate() -> Picture:
    """A steel frame, to be cut in three by three."""
    frame = Plate(None, 54, 54)
    frame.emboss(frame.polygon(path("2,8 8,2 52,2 52,46 46,52 2,52")), 1.6, FRAME, 0.9)
    frame.panel((7, 7, 47, 47), GLASS, -1.5, 3)
    frame.lamp(frame.rect(9, 3.5, 15, 5.5), CYAN, 0.8)
    frame.lamp(frame.rect(39, 48.5, 45, 50.5), AMBER, 0.8)
    picture = rimmed(frame.finish(0))
    hole = picture.polygon(chamfered(8, 8, 46, 46, 3)) > 0.5
    picture.alpha[hole], picture.colour[hole] = 0, 0
    return picture
