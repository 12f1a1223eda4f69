"""Every model. Each faces +z with y up, but for the guns, which point away, along -z."""

import math
from dataclasses import replace

import numpy as np
from modelling import SQUARE, Face, Material, Point, Shape, loft, moved, paired, ring, turned, warp

MATERIALS = {
    "shell": Material("F2F0EA"),
    "steel": Material("9AA6C4"),
    "iron": Material("525C7E"),
    "dark": Material("262A42"),
    "orange": Material("FF8A2A"),
    "gold": Material("F0B840"),
    "blue": Material("3C78D8"),
    "violet": Material("8A5CC8"),
    "plum": Material("B0387C"),
    "glass": Material("16305C", 0.8),
    "visor": Material("FFA830", 0.8),
    "eye": Material("FF4A7A", 1),
    "white": Material("FFFFFF", 1),
    "cyan": Material("6FF0FF", 1),
    "green": Material("6CFFA8", 1),
    "jade": Material("38D888", 0.3),
    "amber": Material("FFC860", 1),
    "lilac": Material("D09CFF", 1),
    "gunmetal": Material("78809C"),
    "leg": Material("FFA040", 0.7),
    "lit": Material("FFFFFF", 0.8),
}


def lathe(profile: str, sides: int, flat: float = 1, smooth: bool = False) -> Shape:
    """Round the y axis, rising: "y,radius material y,radius material ... y,radius"."""
    words = profile.split()
    stops = [[float(number) for number in word.split(",")] for word in words[::2]]
    rings = [
        ring(y, radius, radius * flat, sides) if radius else [(0.0, y, 0.0)] * sides
        for y, radius in stops
    ]
    return loft(rings, " ".join(words[1::2]), smooth)


def barrel(profile: str, sides: int, flat: float = 1, smooth: bool = False) -> Shape:
    """The same round the z axis."""
    return turned(lathe(profile, sides, flat, smooth), "x", 90)


def block(centre: Point, half: Point, material: str, cut: float = 0) -> Shape:
    hx, hy, hz = half

    def outline(y: float, inset: float) -> list[Point]:
        x, z = hx - inset, hz - inset
        corners = [
            (-x + cut, z),
            (x - cut, z),
            (x, z - cut),
            (x, -z + cut),
            (x - cut, -z),
            (-x + cut, -z),
            (-x, -z + cut),
            (-x, z - cut),
        ]
        return [(a, y, b) for a, b in dict.fromkeys(corners)]

    rings = [
        outline(-hy, cut / 2),
        outline(-hy + cut, 0),
        outline(hy - cut, 0),
        outline(hy, cut / 2),
    ]
    rings = rings if cut else rings[::3]
    shape = loft(rings, " ".join([material] * (len(rings) - 1)))
    return moved([*shape, Face(rings[-1], material), Face(rings[0][::-1], material)], *centre)


def strut(
    a: Point,
    b: Point,
    radii: tuple[float, float],
    material: str,
    sides: int = 3,
    smooth: bool = True,
) -> Shape:
    start, axis = np.array(a), np.array(b) - np.array(a)
    length = float(np.linalg.norm(axis))
    across = np.cross(axis, (0.01, 0.3, 1) if abs(axis[1]) > 0.9 * length else (0, 1, 0))
    across = across / np.linalg.norm(across)
    frame = np.array([across, axis / length, np.cross(across, axis / length)])

    def place(x: float, y: float, z: float) -> Point:
        px, py, pz = start + np.array([x, y, z]) @ frame
        return px, py, pz

    return warp(lathe(f"0,{radii[0]} {material} {length},{radii[1]}", sides, smooth=smooth), place)


def ball(centre: Point, radius: float, material: str, sides: int = 8) -> Shape:
    angles = np.linspace(0, math.pi, sides // 2 + 1)
    stops = [f"{-radius * math.cos(it):.3f},{radius * math.sin(it):.3f}" for it in angles]
    return moved(lathe(f" {material} ".join(stops), sides, smooth=True), *centre)


def hoop(radius: float, width: float, depth: float, bands: str, sides: int = 16) -> Shape:
    """Round the y axis. `bands` are the materials of its underside, rim, top and inside."""
    under, rim, top, inside = bands.split()
    low, high = radius - width, radius
    return lathe(
        f"{-depth},{low} {under} {-depth},{high} {rim} {depth},{high} {top} {depth},{low} "
        f"{inside} {-depth},{low}",
        sides,
    )


def around(shape: Shape, count: int, axis: str = "y", first: float = 0) -> Shape:
    return [
        face for step in range(count) for face in turned(shape, axis, first + 360 * step / count)
    ]


def plated(shape: Shape, tile: float) -> Shape:
    """With texture coordinates from the two axes that each face most lies along."""

    def mapped(face: Face) -> Face:
        u, v = ((2, 1), (2, 0), (0, 1))[int(np.argmax(np.abs(face.normal())))]
        return replace(face, uvs=[(point[u] / tile, point[v] / tile) for point in face.points])

    return [mapped(face) for face in shape]


def spider_legs(phase: float) -> list[tuple[Point, Point, Point]]:
    """Hip, knee and foot of six legs that step in two tripods."""
    legs = []
    for index in range(6):
        side, row = (1, -1)[index % 2], index // 2 - 1
        turn = math.tau * (phase + (index % 2 + row) % 2 / 2)
        stride, lift = 0.4 * math.cos(turn), 0.35 * max(0, -math.sin(turn))
        hip, knee = (0.4 * side, 0.0, 0.3 * row), (1.15 * side, 0.6 + lift, 0.85 * row + stride / 2)
        legs.append((hip, knee, ((1.85 - 0.25 * abs(row)) * side, -0.8 + lift, 1.5 * row + stride)))
    return legs


def spider(phase: float) -> Shape:
    abdomen = barrel("-1.5,0 dark -1.15,0.55 orange -0.65,0.72 shell -0.1,0.42", 6, 0.8, True)
    head = barrel("-0.15,0.42 shell 0.5,0.6 dark 0.8,0.4", 6, 0.75, True) + barrel(
        "0.8,0.4 eye 1,0", 6, 0.75, True
    )
    shape = (
        moved(abdomen, dy=0.2)
        + head
        + paired(strut((0.3, -0.2, 0.65), (0.15, -0.55, 1.3), (0.14, 0), "steel"))
    )
    for hip, knee, foot in spider_legs(phase):
        shape += strut(hip, knee, (0.14, 0.2), "shell") + strut(knee, foot, (0.26, 0), "leg")
    return shape


def far_spider(phase: float, is_in_throng: bool = False) -> Shape:
    """The same outline in a third of the triangles; both sides of its legs are drawn."""
    legs = spider_legs(phase)
    shape = barrel("-1.5,0 orange -0.8,0.72 shell 0.1,0.42 dark 0.7,0.42 eye 1,0", 5, 0.8, True)
    if is_in_throng:
        shape = turned(
            barrel("-1.5,0 orange -0.7,0.85 shell 0.5,0.5 eye 1,0", 3, 0.8, True), "z", 180
        )
        del legs[2:4]
    for hip, knee, foot in legs:
        elbow = (knee[0], knee[1] - 0.4, knee[2] + 0.2)
        halves = [
            Face([hip, elbow, knee], "leg", smooth=True),
            Face([knee, elbow, foot], "leg", smooth=True),
        ]
        shape += [face if face.normal()[1] > 0 else face.flipped() for face in halves]
    return shape


def droids() -> dict[str, Shape]:
    wing = [(0.6, 0.15, 0.5), (0.6, 0.15, -0.6), (1.5, 0.45, -0.7), (1.5, 0.45, 0.1)]
    pod = barrel("-1.1,0 cyan -0.95,0.26 dark -0.6,0.36 plum 0.3,0.36 shell 1.1,0", 5, smooth=True)
    gun = barrel("0.4,0.26 iron 1.7,0.17 gold 2.1,0.24 eye 2.1,0", 5, smooth=True)
    plate = moved(turned(lathe("0,1.9 steel 0.5,1.6 shell 0.7,0.6 eye 0.75,0", 5), "x", 90), dz=3.1)
    shapes = {
        **{f"spider_{step}": spider(step / 4) for step in range(4)},
        **{f"far_spider_{step}": far_spider(step / 4) for step in range(4)},
        **{f"throng_spider_{step}": far_spider(step / 4, True) for step in range(4)},
        "drone": barrel(
            "-1.1,0 iron -0.7,0.7 plum -0.1,0.95 shell 0.55,0.8 dark 0.8,0.5", 8, 0.85, True
        )
        + barrel("0.8,0.5 eye 0.95,0.2 white 1,0", 8, 0.85, True)
        + paired([Face(wing, "shell").flipped(), Face(wing, "iron")] + moved(pod, 1.55, 0.4, -0.1))
        + paired(
            strut((0.45, -0.5, 0.1), (0.6, -1.1, 0.5), (0.16, 0.14), "iron")
            + strut((0.6, -1.1, 0.5), (0.3, -1.1, 1.4), (0.18, 0), "gold")
        )
        + strut((0, 0.6, -0.2), (0, 1.5, -0.9), (0.25, 0), "plum"),
        "turret_base": lathe("-1.6,1.8 gold,dark -1.25,1.65 steel -1,0.8 iron -0.3,0.55", 10),
        "turret_head": barrel(
            "-1.2,0 iron -1,0.75 gold -0.2,1.1 shell 0.6,0.95 dark 0.85,0.5 eye 1,0", 6, 0.85
        )
        + paired(moved(gun, 0.95, -0.1) + block((1.05, -0.1, 0), (0.3, 0.45, 0.6), "iron")),
        "core": barrel(
            "-3.4,0 dark -2.4,2.4 dark,plum 0,3.4 iron,dark 2,2.8 steel 2.9,2.1 dark 2.8,1.7", 12
        )
        + barrel("2.8,1.7 eye 3.25,1.05 amber 3.4,0.7 dark 3.45,0.35 white 3.5,0", 12, smooth=True)
        + around(turned(plate, "y", 82), 6, "z")
        + around(
            strut((2.6, 0, 1.9), (3.6, 0, 3.6), (0.55, 0.4), "steel", 4)
            + strut((3.6, 0, 3.6), (2.4, 0, 5.2), (0.45, 0), "gold", 4),
            6,
            "z",
            30,
        ),
        "core_ring": hoop(6.4, 0.7, 0.45, "shell shell,orange shell cyan,dark", 14),
        "shard": lathe("-0.5,0 steel,orange,iron 0,0.3 shell,iron,dark 0.4,0", 3),
    }
    return {name: plated(it, 4) if "core" in name else it for name, it in shapes.items()}


def props() -> dict[str, Shape]:
    fuselage = barrel(
        "-6,0 cyan -5.9,1.1 dark -5,1.7 orange -4,2.1 shell 1.5,2.1 "
        "shell,shell,shell,glass,glass,glass,shell,shell 4,1.4 orange 5.6,0.6 dark 6,0",
        8,
        0.85,
    )
    wing = warp(
        block((0, 0, 0), (1, 0.16, 1), "shell"),
        lambda x, y, z: (3 + 1.4 * x, y - 0.5 - 0.3 * x, -2.2 + z * (1.9 - 0.8 * x) - x),
    )
    fin = warp(
        block((0, 0, 0), (0.14, 1, 1), "orange"),
        lambda x, y, z: (x, 2.6 + y, -3.8 + z * (1.2 - 0.5 * y) - y),
    )
    engine = moved(
        barrel("-2.2,0 cyan -2,0.6 dark -1.4,0.8 blue 1,0.8 steel 1.8,0.3 dark 1.8,0", 6),
        4.3,
        -0.8,
        -3,
    )
    arm = lathe("0,0.3 jade 0.6,0.3 green 0.74,0", 4)
    halo = barrel("0,0.9 steel -0.12,1.04 shell,shell,jade 0.12,1.04 steel 0,0.9", 12)
    cross = around(turned(arm, "y", 45), 4, "z") + halo
    return {
        "crate": [
            replace(face, uvs=SQUARE) for face in block((0, 0, 0), (0.95, 0.95, 0.95), "shell")
        ],
        "shuttle": plated(fuselage + fin + paired(wing + engine), 5),
        "tank": [replace(face, uvs=SQUARE) for face in lathe("-2.5,1.7 lit 3,1.7", 6)],
        "tank_ends": lathe("-3.2,2.4 iron -2.7,2.2 steel -2.5,1.7", 6)
        + lathe("3,1.7 steel 3.3,1.45 dark 3.3,1 iron 3.7,0.8 cyan 3.7,0", 6),
        "gyro_base": lathe("-3.1,2 gold,dark -2.8,1.8 iron -2.5,0.5 steel -0.8,0.25", 8)
        + ball((0, 0, 0), 0.95, "white", 6),
        "gyro_ring": hoop(2.6, 0.35, 0.22, "steel gold,iron steel cyan", 10),
        "repair_base": lathe(
            "-1.2,1.9 shell -0.7,1.7 iron -0.5,1.2 jade,dark -0.5,0.9 dark -0.6,0", 8
        ),
        "cross": cross,
        "log": block((0, 0, 0), (0.62, 0.8, 0.1), "gold")
        + block((0, 0.1, 0), (0.5, 0.56, 0.13), "glass")
        + [
            face
            for row in range(3)
            for face in block(
                (-0.08 * row, 0.42 - 0.3 * row, 0), (0.38 - 0.08 * row, 0.06, 0.16), "cyan"
            )
        ],
    }


def guns() -> dict[str, Shape]:
    def tube(profile: str, sides: int = 18) -> Shape:
        """Rising along -z."""
        return turned(lathe(profile, sides), "x", -90)

    def receiver(paint: str, light: str) -> Shape:
        return (
            block((0, 0, 0), (0.42, 0.4, 1.3), "gunmetal", 0.14)
            + block((0, 0.42, 0.1), (0.26, 0.12, 0.9), paint, 0.07)
            + block((-0.42, 0.03, 0.25), (0.06, 0.22, 0.62), "dark", 0.03)
            + [
                face
                for cell in range(4)
                for face in block((-0.48, 0.03, -0.17 + 0.28 * cell), (0.03, 0.13, 0.09), light)
            ]
            + paired(block((0.17, 0.64, -0.6), (0.04, 0.14, 0.1), "dark"))
            + block((0, 0.56, 0.5), (0.05, 0.02, 0.25), light)
            + tube("-2.6,0.4 dark -2.3,0.3 iron -1.2,0.34")
        )

    hand = strut((-0.3, -0.85, -1.1), (-1, -2.4, 1), (0.3, 0.55), "shell", 10)
    hand += strut((-0.36, -0.98, -0.92), (-0.46, -1.2, -0.62), (0.38, 0.42), "orange", 10)
    hand += block((-0.2, -0.62, -1.3), (0.34, 0.2, 0.48), "iron", 0.14)
    for z in (-1.72, -1.47, -1.22, -0.97):
        knuckle, joint, tip = (-0.5, -0.6, z + 0.1), (-0.6, -0.25, z), (-0.46, 0.06, z - 0.08)
        hand += ball(knuckle, 0.14, "orange") + strut(knuckle, joint, (0.12, 0.12), "shell", 8)
        hand += (
            ball(joint, 0.125, "iron")
            + strut(joint, tip, (0.115, 0.1), "shell", 8)
            + ball(tip, 0.1, "shell")
        )
    coils = " ".join(
        f"{1.5 + 0.3 * it:.2f},0.33 iron {1.62 + 0.3 * it:.2f},0.33 cyan" for it in range(4)
    )
    prong = strut((0.35, 0, -1.3), (0.85, 0, -2.3), (0.2, 0.17), "violet", 4, False) + strut(
        (0.85, 0, -2.25), (0.45, 0, -3.9), (0.2, 0.06), "shell", 4, False
    )
    shapes = {
        "hand": hand,
        "pulse": receiver("blue", "cyan")
        + tube(
            f"1.2,0.42 blue {coils} 2.7,0.33 steel 2.75,0.2 iron 3.5,0.2 steel 3.5,0.3 steel "
            "3.9,0.27 dark 3.9,0"
        )
        + block((0, 0.45, -2.1), (0.08, 0.06, 0.9), "shell", 0.03)
        + block((0, 0.45, -3.7), (0.03, 0.18, 0.08), "orange"),
        "cannon": receiver("orange", "amber")
        + tube(
            "1.1,0.4 dark 1.1,0.72 orange,orange,dark 2,0.72 iron 2.1,0.5 amber 2.25,0.5 "
            "steel 3.1,0.5 dark 3.1,0.72 gold,dark 3.3,0.76 iron 3.9,0.7 dark 3.9,0"
        )
        + around(block((0, 0.54, -2.65), (0.05, 0.1, 0.4), "iron"), 8, "z"),
        "anchor": receiver("violet", "lilac")
        + tube("1.2,0.45 iron 1.7,0.5 lilac 1.8,0.4 dark 2,0.15 steel 2.6,0.1")
        + around(prong, 3, "z", 90)
        + ball((0, 0, -2.9), 0.34, "lilac"),
    }
    return {name: plated(shape, 2.2) for name, shape in shapes.items()}


def agent() -> dict[str, Shape]:
    """Each part of a limb hangs from its joint."""

    def round_part(profile: str, flat: float = 1) -> Shape:
        return lathe(profile, 8, flat, True)

    torso = lathe(
        "-0.4,0 iron -0.25,0.34 iron -0.02,0.38 orange 0.12,0.36 iron 0.26,0.36 shell 0.7,0.56 "
        "shell 0.94,0.42 orange 1.08,0.3",
        10,
        0.8,
        True,
    )
    torso += block((0, 0.55, -0.54), (0.4, 0.48, 0.2), "iron", 0.1)
    torso += block((0, 0.6, 0.42), (0.22, 0.15, 0.06), "dark")
    torso += block((0, 0.6, 0.46), (0.15, 0.06, 0.04), "cyan")
    tank = round_part("-0.2,0.16 cyan -0.1,0.1 dark 0.05,0.17 blue 0.85,0.17 steel 1,0")
    torso += paired(moved(tank, 0.22, 0.15, -0.82))
    visor = barrel("0,0.4 dark 0.1,0.37 visor 0.22,0.26 visor 0.29,0", 12, 0.74, True)
    helmet = ball((0, 0, 0), 0.46, "shell", 12) + moved(visor, dz=0.24)
    helmet += strut((-0.22, 0.08, 0.46), (-0.08, 0.15, 0.48), (0.035, 0.025), "white")
    helmet += paired(strut((0.36, 0, -0.04), (0.53, 0, -0.04), (0.2, 0), "orange", 6))
    helmet += strut((-0.46, 0, -0.08), (-0.52, 0.72, -0.3), (0.035, 0.02), "steel")
    boot = block((0, -0.78, 0.12), (0.21, 0.14, 0.36), "orange", 0.09)
    return {
        "torso": torso,
        "helmet": helmet,
        "upper_arm": round_part(
            "-0.6,0 iron -0.48,0.16 shell -0.2,0.18 orange -0.18,0.27 orange "
            "0.12,0.24 orange 0.24,0"
        ),
        "forearm": round_part(
            "-0.76,0 iron -0.64,0.19 iron -0.46,0.17 blue -0.36,0.21 shell -0.08,0.17 iron 0.14,0"
        ),
        "thigh": round_part("-0.76,0.17 shell -0.4,0.24 blue -0.3,0.25 shell 0,0.25 iron 0.2,0"),
        "shin": round_part("-0.68,0.22 orange -0.5,0.24 shell -0.14,0.2 iron 0.06,0.22 iron 0.2,0")
        + boot,
    }


def station() -> Shape:
    spine = lathe(
        "-22,0 eye -19,1 iron -14,1.6 steel -13,4 eye,dark -12,4.4 steel -9,4.4 iron -7,2 "
        "steel -3,2 shell -2,5 cyan,dark -1,5.2 shell 2,5 iron 4,2 steel 10,2 shell "
        "11,3.6 amber,dark 12,3.6 shell 14,2.4 iron 15,0.4 steel 23,0",
        12,
    )
    wheel = lathe(
        "-1.6,15 iron -1.6,18 shell -0.5,19 amber,dark,amber,amber,dark 0.3,19 shell "
        "1.6,18 shell,shell,orange 1.6,15 steel -1.6,15",
        30,
    )
    spoke = strut((4, 0, 0), (15.4, 0, 0), (0.8, 0.8), "steel", 5, False) + block(
        (17, 0, 0), (2.6, 2.3, 1.7), "steel"
    )
    vane = strut((2, 8, 0), (17, 8, 0), (0.25, 0.25), "iron") + [
        face for it in range(3) for face in block((7 + 4 * it, 8, 0), (1.8, 0.1, 2.8), "blue")
    ]
    return plated(
        spine
        + wheel
        + around(spoke, 5)
        + around(vane, 2)
        + moved(hoop(10, 2, 0.9, "iron shell,cyan,shell steel iron", 18), dy=-10.5)
        + around(strut((4, -10.5, 0), (8.4, -10.5, 0), (0.5, 0.5), "iron"), 3),
        9,
    )
