"""The chilli, his enemies and the Baron. Each stands on the pen's origin, at any size."""

import math
from dataclasses import dataclass

from pen import Pen
from pixelart import INK, Canvas, Colour, Ramp, colour, sheet

from peppers.tones import (
    BLAZE,
    CHINA,
    FIRE,
    FROST,
    GREEN,
    PINK,
    PLUM,
    RED,
    ROCK,
    SLIME,
    WHITE,
    WIND,
)


@dataclass(frozen=True)
class Pose:
    view: str = "front"
    face: str = "grin"
    stride: float = 0
    """From -1 to 1."""
    bob: float = 0
    arms: float = 0
    """From 0, hanging, to 1, over the head."""


def flame(pen: Pen, phase: float, tones: Ramp = FIRE) -> None:
    """A flame 10 wide and about 16 tall."""
    a, b, c = (math.sin((phase + lag) * math.tau) for lag in (0, 0.33, 0.66))
    path = (
        f"0,0 -4.4,-1.6 -5,-6 {-4.2 + b * 0.7},{-11 + c * 1.6}! -2.2,-8.2! {-1.6 + c * 0.5},-12 "
        f"{a * 1.8},{-16 + b}! {2.2 + c * 0.4},-11 2.6,-7.6! {4.4 + c * 0.6},{-10.4 + a * 1.6}! "
        "5,-5 4,-1.4"
    )
    pen.fill(pen.blob(path), tones[2], tones[1])
    for tone, size in ((3, 0.76), (4, 0.48), (5, 0.24)):
        pen.fill(pen.at(0, -0.5, size, wide=-1 if tone == 4 else 1).blob(path), tones[tone])


def eye(pen: Pen, x: float, y: float, side: int, face: str, skin: Colour, look: float = 0) -> None:
    """`side` is -1 for the eye on our left; brows slope down to the nose."""
    at = pen.at(x, y, wide=side)
    if face == "out":
        at.fill(at.limb("-2,-2 2,2", 0.7) | at.limb("2,-2 -2,2", 0.7), INK)
        return
    if face in ("blink", "joy"):
        at.fill(at.limb(f"-2.2,1 0,{-1.2 if face == 'joy' else 1.4} 2.2,1", 0.75), INK)
        return
    white = at.oval(0, 0, 2.9, 3.3)
    at.fill(white, WHITE, INK if pen.large else None)
    size = 0.9 if face == "shock" else 1.5
    at.fill(at.oval(look * side - 0.5, 0.5, size, size * 1.3) & white, INK)
    if pen.large:
        pen.fill(pen.oval(x + look - 0.5 * side - 0.5, y, 0.5), WHITE)
    if face != "shock":
        inner, outer = (-3.6, -1.6) if face == "sad" else (-1.5, -3.9)
        at.fill(at.poly(f"-3.4,{inner} 3.4,{outer} 3.4,-4 -3.4,-4") & white, skin)
        at.fill(at.limb(f"-2.7,{inner} 3,{outer}", 0.85, 0.7), INK)


def mouth(pen: Pen, face: str) -> None:
    if face in ("roar", "joy", "shock", "out"):
        hole = pen.blob("-3.6,-1! 0,-0.6 3.6,-1! 2.6,3 0,4.2 -2.6,3")
        hole = pen.oval(0, 1.2, 2, 2.4) if face in ("shock", "out") else hole
        pen.fill(hole, INK)
        pen.fill(hole & pen.oval(0, 3.6, 2.2, 1.7), FIRE[4] if face == "roar" else PINK[2])
        pen.fill(hole & pen.box(-2.4, -0.6, 4.8, 1.1), WHITE)
    elif face == "puff":
        pen.fill(pen.oval(0, 1, 1.5), INK, FROST[4])
    elif face == "sad":
        pen.fill(pen.limb("-2.8,2 0,0.4 2.8,2", 0.65), INK)
    else:
        teeth = pen.blob("-3.6,-0.2! 0,0.2 4,-1! 2.4,1.9 -1.4,2.1")
        pen.fill(teeth, WHITE, INK)
        if pen.large:
            pen.fill(teeth & (pen.line("-1,0 -1,3") | pen.line("1.4,-1 1.4,3")), CHINA[1])


def chilli(pen: Pen, pose: Pose, skin: Ramp = RED, girth: float = 1) -> None:
    """About 24 wide and 36 tall. From the side he faces right."""
    is_side = pose.view == "side"
    for side in (-1, 1):
        swing = pose.stride * side
        x = swing * 5 if is_side else side * 4.2
        y = -max(0, swing) * (1.5 if is_side else 3)
        pen.fill(pen.limb(f"{side * 2},-10 {x},{y - 2}", 1), INK)
        toe = 1 if is_side else side
        shoe = pen.solid(pen.oval(x + toe, y - 1.6, 3.5, 2.1), CHINA, ink=True)
        pen.fill(shoe & pen.box(x + toe - 0.6, y - 4, 1.2, 3), skin[2])
    body = pen.at(0, -pose.bob, turn=5 * is_side, wide=girth)
    tail = body.at(0, 0, wide=-1 if pose.view == "back" else 1)
    shape = (
        "0,-29.5 7.6,-28 10,-21 8,-12.5 2,-6.6 -6,-4.6 -13.5,-8.5! -8,-10 -8.4,-15 -10,-22 -7.6,-28"
    )
    for side in () if is_side else (-1, 1):
        lift = pose.arms * 15 + pose.stride * side * -2
        arm(body, f"{side * 8},-16 {side * 11.5},{-14.5 - lift / 3} {side * 13},{-12 - lift}")
    body.solid(tail.blob(shape), skin, 2.2, ink=True)
    body.fill(body.limb("-7.4,-21 -7,-24.5", 0.7), skin[4])
    stem = f"0,-29 0.4,-33 {-2.5 - pose.stride},-35.6 {-5.5 - pose.stride},-34.6"
    body.solid(body.limb(stem, 2, 1.3, 1.3), GREEN, ink=True)
    cap = "0,-31.6 6,-30.4 9,-26! 4.6,-27.6! 2.4,-25.6! -0.4,-27.6!"
    cap += " -3.6,-25.8! -5,-27.8! -9,-26! -6,-30.4"
    body.solid(body.blob(cap), GREEN, 1, ink=pen.large)
    if is_side:
        arm(body, f"-2,-14 {-2 - pose.stride * 3},-12 {-1 - pose.stride * 6},-10.5")
        eye(body, 2, -20.5, -1, pose.face, skin[2], 0.4)
        eye(body.at(7.6, -20.5, wide=0.75), 0, 0, 1, pose.face, skin[2], 1.2)
        mouth(body.at(5, -14.4, wide=0.75), pose.face)
    elif pose.view == "front":
        for side in (-1, 1):
            eye(body, side * 3.9, -20.5, side, pose.face, skin[2])
        mouth(body.at(0.4, -14.4), pose.face)


def arm(pen: Pen, path: str) -> None:
    x, y = (float(n) for n in path.split()[-1].split(","))
    pen.fill(pen.limb(path, 0.9), INK)
    pen.solid(pen.oval(x, y, 2.1), CHINA, ink=True)


def magma(pen: Pen, phase: float) -> None:
    ball = pen.at(0, -13 - abs(math.sin(phase * math.tau)) * 2)
    rolled = ball.at(0, 0, turn=phase * 120)
    molten = ball.oval(0, 0, 13)
    ball.fill(molten, RED[2], INK)
    ball.fill(molten & ball.oval(-1, -1, 11.4), FIRE[3])
    ball.fill(molten & ball.oval(-1, -1, 10) & ~ball.oval(1, 1, 10), FIRE[5])
    for slab in range(3):
        crust = rolled.at(0, 0, turn=slab * 120).poly("10,-3.4 12.6,-5 14.2,-1 13.4,3.6 10.4,3")
        ball.canvas.bevel(crust, ROCK[:3])
    face = "-9,-5.6 -4.6,-8 -1,-7 0,-4.6 2,-7.6 9,-5.6 8,1 6,2 6,7 0,8.6 -6,7 -8.4,2"
    ball.canvas.bevel(ball.poly(face), ROCK[:3])
    for side in (-1, 1):
        at = ball.at(0, 0, wide=side)
        at.fill(at.blob("1.2,-1.8! 8,-6! 7.2,-0.6 3.6,0.6"), FIRE[5], INK)
        at.fill(at.oval(4, -1.2, 1.1, 1.3), FIRE[0])
    jaw = "-5.5,3 -3,4.6 -1.5,3 0,4.6 1.5,3 3,4.6 5.5,3 4,7.4 1.5,6.4 0,8 -1.5,6.4 -4,7.4"
    ball.fill(ball.at(0, -0.6, 0.9).poly(jaw), FIRE[4], FIRE[1])


def slime(pen: Pen, phase: float, face: str = "grin") -> None:
    squash = math.sin(phase * math.tau) * 0.1
    at = pen.at(0, 0, 1 - squash, wide=(1 + squash) / (1 - squash))
    tip = 3 + math.cos(phase * math.tau) * 3
    shape = (
        f"0,0.6 7,0 13.5,-1.6 12,-7 10,-16 4,-22 {tip},-27! -3,-23 -10,-16 -12,-7 -13.5,-1.6 -7,0"
    )
    body = at.solid(at.blob(shape), SLIME, 2.4, ink=True)
    at.fill(at.limb("-8,-14 -6,-18 -3.4,-20", 0.6, 1.1), SLIME[4])
    for x, y, size in ((8, -4, 1.3), (-8.5, -4.5, 1), (5, -18, 0.9)):
        at.fill(body & at.oval(x, y, size), SLIME[3])
    for side in (-1, 1):
        eye(at, side * 4.2, -12.5, side, face, SLIME[2])
    if face != "grin":
        mouth(at.at(0, -6.5), "sad")
        return
    at.fill(at.blob("-5.6,-7.4! 0,-6.6 5.6,-7.4! 3.4,-3 -3.4,-3"), INK)
    for x in (-2.8, 2.8):
        at.fill(at.poly(f"{x - 1.4},-7 {x + 1.4},-7 {x},-3.8"), WHITE)


def tornado(pen: Pen, phase: float, face: str = "grin") -> None:
    for tier in range(7):
        x = math.sin(phase * math.tau + tier * 0.9) * (2.6 - tier * 0.28)
        y, half = -2 - tier * 4.2, 3 + tier * 1.75
        ring = pen.solid(pen.oval(x, y, half, 2.4 + tier * 0.35), WIND, 1.2, ink=pen.large)
        streak = ((phase * 2 + tier * 0.37) % 1 * 2 - 1) * half
        pen.fill(ring & pen.limb(f"{x + streak - 3},{y + 1} {x + streak + 3},{y + 1}", 0.6), WHITE)
    pen.fill(pen.oval(x, y - 1, 9, 2), WIND[0])
    pen.fill(pen.oval(x + math.cos(phase * math.tau) * 2, y - 0.4, 5, 1), WIND[1])
    for side in (-1, 1):
        eye(pen, side * 4, -18.5, side, "grin", WIND[2])
    mouth(pen.at(0, -12.5), "shock" if face == "puff" else "sad")
    for leaf in range(2):
        turn = (phase + leaf / 2) * math.tau
        pen.fill(pen.oval(math.cos(turn) * 14, -9 + math.sin(turn) * 3, 1.6, 1.1), GREEN[3])


def cane(pen: Pen, girth: float = 2.6) -> None:
    """Centred on the origin, about 22 tall."""
    stick = pen.limb("3,10 3,0 3,-5 0.6,-9 -3.4,-9 -5.6,-5.6 -5.6,-3.6", girth)
    pen.solid(stick, CHINA, 1, ink=True)
    for y in range(-14, 14, 6):
        stripe = stick & pen.poly(f"-12,{y + 7} 9,{y - 5} 9,{y - 2} -12,{y + 10}")
        pen.fill(stripe, RED[2])
        pen.shadow(stripe & ~pen.at(-1, -0.6).limb("3,10 3,-5 0.6,-9 -3.4,-9 -5.6,-3.6", girth))


def baron(pen: Pen, face: str = "grin", reach: str = "-8,-16 -14,-19") -> None:
    """A candy cane in a top hat, about 46 tall."""
    pen.solid(pen.blob("-4,-22! 5,-22! 11,-10 13,-1! 3,-3! -9,-1! -7,-12"), PLUM[1:], ink=True)
    arm(pen, f"-2,-17 {reach}")
    for side in (-1, 1):
        pen.solid(pen.oval(side * 4, -1, 4, 1.7), PLUM[1:], ink=True)
    body = pen.limb("0,-5 0,-20 0,-30 3,-36 9,-36 12,-31 12,-27", 3.6, 5, 3.4)
    pen.solid(body, CHINA, 1.2, ink=True)
    for y in (-2, -9, -16, -39):
        pen.fill(body & pen.poly(f"-6,{y} 6,{y - 5} 6,{y - 2} -6,{y + 3}"), RED[2])
    pen.fill(body & (pen.poly("7,-30 10,-42 13,-41") | pen.box(8, -29, 9, 2.6)), RED[2])
    for side in (-1, 1):
        eye(pen.at(0, -29, 0.7), side * 3.6, 0, side, face, CHINA[2], -0.6)
    mouth(pen.at(0, -22.6, 0.6), face)
    for side in (-1, 1):
        at = pen.at(0, 0, wide=side)
        at.solid(at.limb("0.4,-25.4 3.6,-24.2 6.6,-25 7,-27", 0.9, 1.2, 0.3), GREEN, ink=True)
    hat = pen.at(0, -36.5, turn=-16)
    hat.solid(hat.poly("-4,0 -5,-10 5,-10 4,0"), PLUM[1:], 1, ink=True)
    hat.fill(hat.box(-4.1, -3.4, 8.2, 2), GREEN[2])
    hat.solid(hat.box(-7.5, -1, 15, 2, 1), PLUM[1:], ink=True)


def chilli_sheet(skin: Ramp = RED) -> Canvas:
    """For front, back and side: four of standing, six of running, and the two breaths."""
    rows = []
    for view in ("front", "back", "side"):
        poses = [Pose(view, "blink" if n == 3 else "grin", bob=n % 2) for n in range(4)]
        turns = [math.sin(n / 6 * math.tau) for n in range(6)]
        poses += [Pose(view, stride=turn, bob=n % 3) for n, turn in enumerate(turns)]
        poses += [Pose(view, face, 0.6, -1, 0.4) for face in ("roar", "puff")]
        rows.append(poses)
    cheers = [Pose(face="joy", bob=n, arms=0.7 + n / 10, stride=n / 4) for n in (0, 2, 3, 1)]
    woes = [
        Pose(face=face, bob=-1 - n % 2, arms=0.3 * (face == "out"))
        for face in ("out", "sad")
        for n in range(4)
    ]
    frames = []
    for poses in [*rows, cheers + woes]:
        pens = [Pen.blank(52, 58) for _ in poses]
        for pen, pose in zip(pens, poses, strict=True):
            chilli(pen.at(26, 55, 1.3), pose, skin)
            pen.inked().outline(WHITE)
        frames.append([pen.canvas for pen in pens])
    return sheet(frames)


def enemy_sheet() -> Canvas:
    """Magma, slime and tornado on the move, and then each at a standstill."""
    pens = [[Pen.blank(48, 48) for _ in range(8)] for _ in range(6)]
    for step in range(8):
        at, phase = [row[step].at(24, 46, 1.2) for row in pens], step / 8
        magma(at[0], phase)
        slime(at[1], phase)
        tornado(at[2], phase)
        magma(at[3], phase)
        slime(at[4], phase, "sad")
        tornado(at[5], phase, "puff")
    return sheet([[pen.inked() for pen in row] for row in pens])


def fire_sheet() -> Canvas:
    """A block of fire flickering, and one springing up."""

    def block(phase: float, size: float) -> Canvas:
        pen = Pen.blank(40, 48)
        at = pen.at(20, 45, size)
        a, b, c = (math.sin((phase + lag) * math.tau) for lag in (0, 0.33, 0.66))
        pen.fill(at.oval(0, -3, 19, 5.6), colour("ff7a28", 110))
        # One broad body: neighbours merge, so a field of fire has few edges to flicker.
        body = at.blob(
            f"0,0 -13,-1 -17,-8 -15,-15 {-13 + b * 2},{-24 + c * 2.5}! -8,-18! {-5 + c},-25 "
            f"{a * 3},{-34 + b * 2}! {5 + c},-24 8,-18! {13 + c * 2},{-25 + a * 2.5}! "
            "15,-15 17,-8 13,-1"
        )
        pen.fill(body, BLAZE[1], FIRE[1])
        pen.canvas.shade(body, BLAZE[1:4], (pen.canvas.y - 14) / 26, 0.6)
        heart = f"0,-1.5 -6,-4 -6,-10 {-3 + b},-13 {b * 2},{-20 + a * 2}! {3 + b},-13 6,-9 5.5,-4"
        pen.fill(at.blob(heart), BLAZE[4])
        pen.fill(at.at(0, -1.5, 0.5).blob(heart), BLAZE[5])
        return pen.canvas

    sizes = (0.35, 0.55, 0.75, 0.95, 1.08, 1.1, 1.06, 1.02)
    return sheet([[block(n / 8, 1) for n in range(8)], [block(0, size) for size in sizes]])
