"""Textures that tile: gravel, water, stone, wood and fur; and the bubbles and rings."""

import numpy as np
from airbrush import Field, Picture, blur, clouds, gradient, sheet, tone

from aquarium.gloss import INK, RED, line, plump

GRAVELS = {
    "shop": "2e9ef0 33bdeb 2e8ff0 47d1db 3da6ff 2e9ef0 33c7c9 9e9eff"
    " 3da6ff ff85c7 33b8f0 2e9ef0 47d9a3 ffb352",
    "bedroom": "1fa8c2 29bdc2 1f94bd 33c7b8 1fa8c2 2e8fd1 29bdc2 ff7aa8 1f94bd 29bdc2 ffa35c",
    "lounge": "3a3d73 454785 33356b 4f4a8c 3d4a80 3a3d73 454785"
    " 40407a 33356b 4f4a8c 3d4a80 2e94ad a8479e",
}


def cells(side: int, count: int, seed: int, warp: float = 0) -> tuple[Field, Field, Field, Field]:
    """Jittered cells that tile: each pixel's cell, its offset across and down, and its margin."""
    rng, pitch, picture = np.random.default_rng(seed), side / count, Picture(side, side)
    x = picture.x + warp * clouds((side, side), seed, pitch / 4, pitch / 4)
    y = picture.y + warp * clouds((side, side), seed + 1, pitch / 4, pitch / 4)
    jitter = rng.uniform(0.1, 0.9, (2, count, count))
    around = [
        ((x // pitch).astype(int) + i, (y // pitch).astype(int) + j)
        for i in (-1, 0, 1)
        for j in (-1, 0, 1)
    ]
    dx = np.array([x / pitch - i - jitter[0, i % count, j % count] for i, j in around])
    dy = np.array([y / pitch - j - jitter[1, i % count, j % count] for i, j in around])
    names = np.array([i % count * count + j % count for i, j in around], dtype=np.float64)
    reach = np.hypot(dx, dy)
    nearest, ranked = reach.argmin(axis=0)[None], np.sort(reach, axis=0)
    name, across, down = (np.take_along_axis(it, nearest, 0)[0] for it in (names, dx, dy))
    return name, across, down, ranked[1] - ranked[0]


def gravel(codes: str) -> Picture:
    bed, tones = Picture(256, 256), np.array([tone(code) for code in codes.split()])
    bed.paint(1, tones[0] * (0.6, 0.58, 0.76))
    drifts = clouds((256, 256), 3, 18, 18)
    ripples = np.sin(bed.y * np.pi / 8 + 2 * clouds((256, 256), 4, 14, 14))
    sand = tones[1] * (1.04 + 0.07 * ripples + 0.02 * clouds((256, 256), 5, 0.6, 0.6))[..., None]
    bed.paint(np.clip(drifts * 3 + 1.5, 0, 1), sand)
    for count, seed, most, reach in ((30, 5, 0.6, -0.3), (14, 9, 0.42, 0.1)):
        name, across, down, margin = cells(256, count, seed, 0.5)
        picks = np.random.default_rng(seed).integers(len(tones), size=count * count)
        cover = np.clip(
            np.minimum(margin - 0.07, most - np.hypot(across, down)) * 256 / count, 0, 1
        )
        # A pebble is kept or left out whole, by the drift at its middle.
        rows, columns = (
            (it - off * 256 / count).astype(int) % 256
            for it, off in ((bed.y, down), (bed.x, across))
        )
        cover *= drifts[rows, columns] < reach
        light = 0.95 - 0.3 * across - 0.4 * down
        bed.paint(np.roll(cover, (2, 1), (0, 1)) * 0.3, tones[0] * (0.5, 0.52, 0.7))
        bed.paint(cover, tones[picks[name.astype(int)]] * light[..., None])
    return bed


def net(side: int, count: int, seed: int, width: float) -> Field:
    margin = cells(side, count, seed, side / count / 13)[3]
    return blur(np.exp(-margin / width), 0.8)


def caustics() -> Picture:
    light = Picture(256, 256)
    light.paint(1, net(256, 3, 3, 0.04)[..., None] * tone("262b3d"))
    return light


def ripples() -> Picture:
    water = Picture(128, 128)
    level = 0.25 + 0.1 * clouds((128, 128), 2, 9, 9) + 0.75 * net(128, 3, 8, 0.16)
    water.paint(1, gradient("85b8f0 b8dbf7 ffffff", level))
    return water


def stone() -> Picture:
    rock = Picture(128, 128)
    _, across, down, margin = cells(128, 4, 6, 2)
    level = 0.62 - 0.2 * across - 0.3 * down + 0.05 * clouds((128, 128), 1, 1, 1)
    rock.paint(1, gradient("5c66a8 858fcc adb3e0 d1d1f0", level - 0.45 * np.exp(-margin * 22)))
    moss = clouds((128, 128), 7, 8, 6) + 0.45 * clouds((128, 128), 3, 1.2, 1.2)
    rock.paint(np.clip((moss - 0.9) * 3, 0, 0.85), gradient("4d9e73 a6d96b", moss - 1))
    return rock


def courses(rows: int, columns: int, tones: str, grain: float) -> Picture:
    wall = Picture(128, 128)
    row = wall.y * rows // 128
    along = wall.x * columns / 128 + row * 0.5
    shades = np.random.default_rng(2).uniform(-0.13, 0.13, (rows, columns))
    level = (
        0.68
        + shades[row.astype(int), along.astype(int) % columns]
        - 0.22 * (wall.y * rows / 128 % 1)
    )
    joint = (wall.y % (128 / rows) < 1.6) | (along % 1 < columns * 1.6 / 128)
    wall.paint(1, gradient(tones, level + 0.06 * clouds((128, 128), 4, grain, 0.7) - 0.42 * joint))
    wall.paint(np.clip(clouds((128, 128), 9, 7, 5) - 1.1, 0, 0.6), "4d9e73")
    return wall


def fur() -> Picture:
    coat = Picture(128, 128)
    hairs = clouds((128, 128), 5, 0.6, 3)
    stripes = np.sin(coat.y * np.pi / 16 + 0.7 * clouds((128, 128), 2, 10, 14) + 0.3 * hairs)
    coat.paint(
        1, gradient("8f4724 c9702e f2a64d ffd48f", 0.58 + 0.06 * hairs - 0.42 * (stripes > 0.35))
    )
    return coat


def orbs() -> Picture:
    """Air, Bubbles' spit, an enemy's spit, a burst ring, a star, a pearl, tape, a chevron."""
    air, spit, venom, burst, star, pearl = (Picture(64, 64) for _ in range(6))
    reach = np.hypot(air.x - 32, air.y - 32) / 30
    angle = np.arctan2(air.y - 32, air.x - 32)
    disc = air.disc(32, 32, 30)
    air.paint(disc * (0.05 + 0.75 * reach**7), "7ad1ff")
    spit.paint(disc, "14479e")
    spit.paint(
        spit.disc(32, 32, 27), gradient("47bdf5 7ae6ff ffffff", reach**2 + (air.y - 32) / 90)
    )
    spikes = np.clip((0.9 + 0.13 * np.cos(9 * angle) - reach) * 30, 0, 1)
    venom.paint(spikes, "470a33")
    venom.paint(
        np.clip((0.76 + 0.1 * np.cos(9 * angle) - reach) * 30, 0, 1),
        gradient("fff2a6 ff6b4d e0144d", reach * 1.3),
    )
    pearl.paint(disc, "5c3380")
    pearl.paint(
        pearl.disc(32, 32, 27),
        gradient("ffffff ffe6f2 c9a1e6 ffd9f2", np.hypot(air.x - 24, air.y - 22) / 42),
    )
    for ball in (air, spit, venom, pearl):
        ball.paint(ball.disc(22, 20, 6.5) + ball.disc(42, 45, 2.5), "ffffff")
    burst.paint(
        np.clip((0.09 + 0.06 * np.cos(10 * angle) - np.abs(reach - 0.86)) * 30, 0, 1), "ffffff"
    )
    points = [
        (32 + r * np.sin(i * np.pi / 5), 34 - r * np.cos(i * np.pi / 5))
        for i, r in enumerate([30, 14] * 5)
    ]
    star.paint(star.polygon(points), gradient("ffffff ffe066 ffa62b", reach))
    tape, chevron = Picture(64, 64), Picture(64, 64)
    tape.paint(1, INK)
    stripes = gradient("f2384d ffd966", 0.5 + 6 * np.sin((tape.x + tape.y / 3) * np.pi / 16))
    tape.paint(tape.rect(-1, 10, 65, 54), stripes * (1.1 - tape.y / 200)[..., None])
    plump(chevron, line(chevron, "13,46! 32,18! 51,46", 17), RED, 3, 4, 0.1)
    return sheet([[cell] for cell in (air, spit, venom, burst, star, pearl, tape, chevron)])
