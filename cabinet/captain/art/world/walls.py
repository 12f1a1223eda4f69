"""Eight wallpapers, each with a cornice, a dado, a skirting board and a strip of floor."""

import numpy as np
from pixelart import Mask, Ramp, colour, sheet

from .brush import Brush, Sheets
from .tones import IRON, LINEN, OAK, PLUM, RED, WALNUT, mix

SHADOW, LAMPLIGHT = colour("241a3c"), colour("ffe0a0")
PAPERS = "3f8068 77509a a05878 7f8648 357c80 92525a 987258 665fa8".split()
MOTIFS = {
    1: "...1... ..111.. .1.1.1. 111.111 .1.1.1. ..111.. ...1...",
    2: ".1. 101 .1. ... 0.0 .0.",
    3: "..1 .11 11. 0.. 0..",
}


def pattern(b: Brush, style: int, tones: Ramp) -> None:
    x, y = b.x.astype(int), b.y.astype(int)
    light, dark = mix(tones[2], tones[3], 0.7), mix(tones[2], tones[1], 0.55)
    b.bar(0, 0, 104, 58, tones[2])
    if style in MOTIFS:
        for row in range(5):
            for left in range(-13, 104, 13):
                b.figure(left + row % 2 * 6 + 3, row * 10 + 4, MOTIFS[style], [dark, light])
    elif style == 0:
        b.fill(x % 13 < 5, light)
        b.fill((x % 13 == 8) | (x % 13 == 9) & (y % 4 == 0), dark)
    elif style == 4:
        b.fill(((x + y) % 13 == 0) | ((x - y) % 13 == 0), dark)
        b.fill((np.abs(x % 13 - 6.5) < 1) & (y % 13 < 2), light)
    elif style == 5:
        b.bricks(x >= 0, [dark, dark, tones[2], light], 13, 5)
    elif style == 6:
        b.fill(x % 8 == 1, light)
        b.fill((x % 8 == 0) | (x % 8 == 4) & ((y + x * 5) % 23 < 5), dark)
    else:
        arc = np.hypot((x + y // 7 % 2 * 6.5) % 13 - 6, y % 7)
        b.fill(np.abs(arc - 6) < 0.55, dark)
        b.fill(np.abs(arc - 3) < 0.5, light)


def floor(b: Brush, style: int) -> None:
    strip: Mask = b.y > 52
    if style % 3 == 0:
        b.bricks(strip, OAK, 26, 3)
    elif style % 3 == 1:
        b.fill(strip, IRON[3])
        b.fill(strip & ((b.x + b.y // 1 + (b.y > 55) * 6.5) % 13 < 6.5), LINEN[1])
    else:
        carpet = RED if style == 2 else PLUM
        b.fill(strip, carpet[1])
        b.fill(strip & (b.every(4, 3, 0, 0) | b.every(4, 3, 2, 2)), carpet[2])
    b.tint(b.rect(0, 52, 104, 1), SHADOW, 0.5)
    b.tint(b.rect(0, 53, 104, 1), SHADOW, 0.25)


def wallpaper(style: int) -> Brush:
    b = Brush(104, 58)
    base = colour(PAPERS[style])
    tones = [mix(base, SHADOW, share) for share in (0.55, 0.28, 0)]
    tones += [mix(base, LAMPLIGHT, share) for share in (0.11, 0.25)]
    pattern(b, style, tones)
    if style not in (5, 6):
        dado = WALNUT if style in (0, 4) else [mix(tone, SHADOW, 0.2) for tone in tones]
        b.bar(0, 37, 104, 12, dado[2])
        for x in range(0, 104, 13):
            if style % 2 == 0:
                b.inset(x + 2, 40, 10, 7, dado)
            else:
                b.fill(b.rect(x, 38, 1, 10) | b.rect(x + 6, 38, 1, 10), dado[1])
        b.plank(0, 35, 104, [dado[1], dado[1], dado[3], dado[4]])
    for reach in (24, 35, 46):
        b.tint(b.ellipse(52, 14, reach, reach * 0.72), LAMPLIGHT, 0.07)
    b.plank(0, 48, 104, [tones[0], tones[1], tones[2], tones[4]], 4)
    floor(b, style)
    b.plank(0, 0, 104, tones, 4)
    b.fill(b.rect(0, 2, 104, 1) & b.every(4, 1), tones[0])
    for depth in (2, 6, 9):
        b.tint(b.y < depth, SHADOW, 0.14)
    b.tint(b.rect(0, 9, 104, 2) & (b.every(2, 2, 0, 1) | b.every(2, 2, 1, 0)), SHADOW, 0.1)
    return b


def sheets() -> Sheets:
    return {"walls": sheet([[wallpaper(style) for style in range(8)]])}
