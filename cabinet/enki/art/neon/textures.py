"""What wraps the models. All of it is lit from within."""

import numpy as np
from airbrush import Picture, blur, clouds, gradient, path, sheet

from neon.lettering import word
from neon.palette import AMBER, CYAN, PINK, Scenery

LANE_PIXELS = 72


def road(scenery: Scenery) -> Picture:
    """Quiet across its length, so that it does not strobe at speed."""
    road, rng = Picture(256, 256), np.random.default_rng(7)
    sheen = 0.5 + 0.13 * clouds(road.x.shape, 3, 3, 60)
    in_lane = ((road.x - 20) % LANE_PIXELS) / LANE_PIXELS
    road.paint(1, gradient(scenery.deck, sheen + 0.5 * np.sin(in_lane * np.pi) - 0.25))
    for lane in range(3):
        left = 20 + lane * LANE_PIXELS
        for top in (0, 128):
            for column in rng.permutation(5)[:3]:
                x, y = left + 14 + 11 * int(column), top + int(rng.integers(8, 40))
                jog, run = int(rng.choice([-6, 6])), int(rng.integers(16, 38))
                trace = [(x, y), (x, y + run), (x + jog, y + run + 9), (x + jog, y + 2 * run)]
                road.paint(road.stroke(trace, 1) * 0.13, scenery.lane)
                road.paint((road.disc(x, y, 2.2) + road.disc(*trace[-1], 2.2)) * 0.22, scenery.lane)
    road.paint((road.y % 128 < 2) * 0.5, "05030f")
    road.paint((abs(road.y % 128 - 3) < 1) * 0.1, scenery.lane)
    for x in (92, 164):
        road.paint(blur(road.rect(x - 1, -9, x + 1, 300), 5) * 1.3, scenery.lane)
        road.paint(road.rect(x - 1, -9, x + 1, 300) * 0.4, scenery.lane)
        road.neon(
            road.rect(x - 1, 0, x + 1, 256) * (abs(road.y % 128 - 64) < 34), scenery.lane, 1.2
        )
    shoulder = abs(road.x - 128) > 109
    road.paint(shoulder * 0.6, "07051a")
    road.paint(shoulder * ((road.y - abs(road.x - 128) * 1.5) % 64 < 22) * 0.16, scenery.lane)
    edges = road.rect(18, -9, 21, 300) + road.rect(235, -9, 238, 300)
    road.paint(blur(edges, 8) * 1.6, scenery.lane)
    road.neon(edges, scenery.lane, 1.5)
    return road


def wall(scenery: Scenery) -> Picture:
    wall, rng = Picture(64, 128), np.random.default_rng(scenery.seed)
    wall.paint(1, gradient(scenery.wall, 0.25 + 0.6 * (wall.x % 16 < 2) + 0.3 * (wall.y % 32 < 2)))
    colours = scenery.windows.split()
    for top in range(3, 128, 4):
        is_busy = rng.random() < 0.36
        colour = colours[rng.choice(3, p=[0.55, 0.3, 0.15])]
        for left in (x for x in range(0, 64, 4) if x % 16):
            pane = wall.rect(left - 1, top, left + 2, top + 2)
            if top % 32 < 29 and rng.random() < (0.7 if is_busy else 0.08):
                wall.paint(pane * rng.uniform(0.3, 0.9) + blur(pane, 1.6) * 0.15, colour)
            else:
                wall.paint(pane * 0.45, "05031a")
    return wall


def packet() -> Picture:
    """A cube of light in a dark cage, stamped as mail."""
    cube = Picture(64, 64)
    across, down = abs(cube.x - 32), abs(cube.y - 32)
    from_middle = np.maximum(across, down)
    cube.paint(1, gradient("fff6c2 ffc933 ff8a1f", np.hypot(cube.x - 28, cube.y - 26) / 36))
    bits = np.random.default_rng(1).random((16, 16)).repeat(4, 0).repeat(4, 1)
    cube.paint((bits > 0.72) * 0.3 * (cube.x % 4 < 3) * (cube.y % 4 < 3), "ffffff")
    cube.paint(cube.stroke(path("16,20 48,20 48,44 16,44 16,20 32,34 48,20"), 3.6), "6b1638")
    cage = (from_middle > 27) | ((across + down > 46) & (from_middle > 20))
    cube.paint(blur(cage * 1.0, 2.5), "e0481a")
    cube.paint(cage * 1.0, gradient("5a3f8f 21123f", cube.y / 64))
    for x, y in path("5,5 59,5 5,59 59,59"):
        cube.neon(cube.disc(x, y, 1.8), AMBER, 1.2)
    cube.paint((from_middle > 31) * 1.0, AMBER)
    return cube


def firewall(is_high: bool) -> Picture:
    """Burning bricks, with arrows that say which way to go."""
    wall = Picture(64, 32)
    tones = "6e0f66 c71f85 ff5ca8" if is_high else "ffb02e f2571b a3141f"
    course = wall.y // 8
    joints = (wall.y % 8 < 1) | ((wall.x + 8 * course) % 16 < 1)
    wall.paint(0.8 if is_high else 0.95, gradient(tones, wall.y / 32 + 0.12 * (wall.y % 8 / 8)))
    wall.paint(joints * 0.7, "ffc2e6" if is_high else "ffe08a")
    wall.neon((abs(wall.y - 16) > 14.5) * 1.0, PINK if is_high else AMBER, 1.5, 0.8)
    tip, tail = (22, 10) if is_high else (10, 22)
    arrow = [(20.0, tail), (32, tip), (44, tail)]
    wall.paint(wall.stroke(arrow, 9), "3b0724")
    wall.paint(wall.stroke(arrow, 5), "ffffff")
    return wall


def flames() -> Picture:
    """Eight frames of a loop, one above another."""
    frames = []
    tongues = clouds((32, 64), 2, 1.8, 4)
    for frame in range(8):
        fire = Picture(64, 32)
        heat = fire.y / 26 - 0.3 + 0.2 * np.roll(tongues, -4 * frame, axis=0)
        heat *= np.clip((32 - abs(fire.x - 32)) / 5, 0, 1) * np.clip(fire.y / 6, 0, 1)
        fire.paint(heat * 3.5, gradient("d6203a ff6a1a ffc23d fff3b8", heat))
        frames.append([fire])
    return sheet(frames)


def ribbon() -> Picture:
    """A neon tube and its glow, along y."""
    tube = Picture(32, 32)
    away = abs(tube.x - 16) / 16
    tube.paint(np.maximum((away < 0.16) * 1.0, 0.5 * (1 - away) ** 2), "ffffff")
    return tube


def shock() -> Picture:
    wave = Picture(64, 64)
    out = np.hypot(wave.x - 32, wave.y - 32) / 31
    wave.paint(out**7 * np.clip((1 - out) * 22, 0, 1) * 1.4, "ffffff")
    return wave


def signs() -> Picture:
    """Four hoardings, one above another."""
    boards = []
    for text, colour in [("OBEY", PINK), ("SEND", CYAN), ("SYNC", "b79bff"), ("404", AMBER)]:
        board = Picture(128, 64)
        board.paint(board.rect(4, 4, 124, 60) * (0.72 + 0.1 * (board.y % 4 < 2)), "0d0830")
        board.neon(board.stroke(path("14,5 123,5 123,49 113,59 5,59 5,14 14,5"), 2), colour)
        board.neon(word(board, text, 64, 18, 28), colour, 3)
        boards.append([board])
    return sheet(boards)


def tablets() -> Picture:
    """The walls of the Archives: bays of glowing wedge script."""
    wall, rng = Picture(128, 64), np.random.default_rng(4)
    wall.paint(1, gradient("ffe6a8 f2b35e a85a5e", wall.y / 64))
    for left in range(0, 128, 32):
        bay = wall.polygon([(left + x, y) for x, y in path("8,64 8,16 18,6 28,16 28,64")])
        wall.paint(blur(bay, 2.5), "7a3d5e")
        wall.paint(bay, "21135c")
        for y in range(19, 58, 9):
            for x in (left + 10, left + 19):
                wedge = [(0, 0), (7, 2), (0, 5)] if rng.random() < 0.5 else [(0, 0), (6, 0), (3, 7)]
                mark = wall.polygon([(x + dx, y + dy) for dx, dy in wedge])
                wall.neon(mark * rng.uniform(0.5, 1), CYAN, 1.5, 0.4)
    return wall
