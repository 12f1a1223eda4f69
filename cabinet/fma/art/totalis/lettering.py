"""The logo, and headings and banners in its manner."""

import numpy as np
from airbrush import Field, Picture, blur, gradient, path, sheet

from totalis.hud import DARK
from totalis.plating import stencil

MINT = "FFFFFF D8FFE8 7CF0B0 28A878 146050 58D898 E0FFEC"
GOLD = "FFFFFF FFF4C0 FFD060 E08828 8C3C20 FFB040 FFF4C0"
ROSE = "FFFFFF FFE0EC FF9CC0 D84888 701C5C F078A8 FFE0EC"


def forged(text: str, tones: str, width: int, unit: float, middle: float) -> Picture:
    """Slanted, bevelled and standing out from the picture."""
    picture, depth = Picture(width, round(unit * 8 + 14)), round(unit * 0.9)
    y = unit * 4 + 3
    face = np.clip(stencil(picture, text, middle, y, unit, unit * 1.5), 0, 1)
    for row, along in enumerate(face):
        face[row] = np.interp(picture.x[0] + (row - y) / 4, picture.x[0], along)
    rim = (blur(face, 1.3) > 0.08) * 1.0
    for step in range(depth, 0, -1):
        side = DARK if step > depth - 2 else tones.split()[4]
        picture.paint(np.roll(rim, (step, step // 2), (0, 1)), side)
    picture.paint(rim, DARK)
    slope_y, slope_x = np.gradient(blur(face, 1))
    metal = gradient(tones, np.clip((picture.y - y) / unit / 8 + 0.46, 0, 1))
    picture.paint(face, np.clip(metal * (1.1 + 0.7 * slope_x + 1.1 * slope_y)[..., None], 0, 1))
    return picture


def headings() -> Picture:
    rows = (("DECK CLEAR", MINT), ("CREW SAVED", GOLD), ("SIGNAL LOST", ROSE))
    return sheet([[forged(text, tones, 400, 5.7, len(text) * 17.1 + 8)] for text, tones in rows])


def banners() -> Picture:
    rows = (
        ("OUT OF AIR", ROSE),
        ("SUIT BREACHED", ROSE),
        ("NEW SUIT", MINT),
        ("LOCKDOWN", ROSE),
        ("CORE DESTROYED", GOLD),
        ("SECTOR CLEAR", MINT),
    )
    return sheet([[forged(text, tones, 336, 3.7, 168)] for text, tones in rows])


def logo() -> Picture:
    """Heavy slanted steel, with the equals sign as two blasts of recoil."""
    picture = Picture(372, 116)

    def shape(*outlines: str) -> Field:
        slanted = [[(x + (100 - y) * 0.25 + 6, y) for x, y in path(it)] for it in outlines]
        cover: Field = np.max([picture.polygon(it) for it in slanted], axis=0)
        return cover

    letters = shape(
        "4,100 4,26 18,12 80,12 72,34 28,34 28,48 64,48 58,68 28,68 28,100",
        "146,100 146,12 171,12 195,50 219,12 244,12 244,100 221,100 221,52 195,90 169,52 169,100",
        "252,100 252,34 274,12 334,12 334,100 311,100 311,78 275,78 275,100",
    ) - shape("275,59 275,43 285,33 311,33 311,59")
    bars = shape("74,41 84,36 138,36 138,53 84,53 66,48", "70,68 84,63 138,63 138,80 84,80 60,75")
    body = np.clip(letters + bars, 0, 1)
    rim = (blur(body, 1.5) > 0.08) * 1.0
    picture.paint(blur(body, 4) * 1.1, "2A78E8")
    for depth in range(7, 0, -1):
        picture.paint(
            np.roll(rim, (depth, depth // 2), (0, 1)),
            DARK if depth > 5 else "1E2C5C",
        )
    picture.paint(rim, DARK)
    slope_y, slope_x = np.gradient(blur(body, 1.8))
    light = (1 + 1.6 * slope_x + 2.6 * slope_y)[..., None]
    steel = gradient(
        "FFFFFF D0F0FF 8CC4F0 4A78C0 26387C 7CB4E8 E8FAFF", np.clip((picture.y - 12) / 88, 0, 1)
    )
    picture.paint(letters, np.clip(steel * light, 0, 1))
    fire = gradient("D8402C FF8A28 FFD860 FFFBE0", np.clip((picture.x - 76) / 80, 0, 1))
    picture.paint(bars, np.clip(fire * light, 0, 1))
    return picture
