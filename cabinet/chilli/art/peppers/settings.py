"""What each setting is made of."""

from collections.abc import Callable
from dataclasses import dataclass

from pixelart import Canvas

from peppers import ground, props, walls
from peppers.tones import CLAY, COBBLE, EARTH, FLAG, ICE, MESA, OCHRE, SLATE, STONE, TEAL


@dataclass(frozen=True)
class Setting:
    floor: Callable[[Canvas], None]
    inlay: Callable[[], Canvas]
    inner: walls.Painter
    outer: walls.Painter
    prop: props.Painter
    sway: float
    trinket: props.Painter
    light: Callable[[], Canvas]

    def pictures(self) -> dict[str, Canvas]:
        floor = Canvas(*ground.SIZE)
        self.floor(floor)
        return {
            "floor": floor,
            "inlay": self.inlay(),
            "walls": walls.wall_sheet(self.inner, self.outer),
            "props": props.prop_sheet(self.prop, self.sway),
            "trinkets": props.trinket_sheet(self.trinket),
            "light": self.light(),
        }


def indoors() -> Canvas:
    return ground.daylight("707480 808080 8a8680", 0.3)


SETTINGS = {
    "kitchen": Setting(
        ground.kitchen,
        ground.rug,
        walls.counter,
        walls.worktop,
        props.stove,
        0,
        props.crockery,
        lambda: ground.daylight("5c6480 808080 a8967c", 0.1, 0, 0.34),
    ),
    "garden": Setting(
        ground.garden,
        ground.patio,
        walls.hedge,
        walls.garden_wall,
        props.planter,
        1.6,
        props.blossom,
        lambda: ground.daylight("54688c 808080 a09470", 0.3, 0.2, 0.1),
    ),
    "beach": Setting(
        ground.beach,
        ground.towels,
        walls.hut,
        walls.sea,
        props.palm,
        2.4,
        props.flotsam,
        lambda: ground.daylight("686080 7a7474 86806e", 0.3, 0, 0.16),
    ),
    "ranch": Setting(
        ground.ranch,
        lambda: ground.medallion(OCHRE, CLAY, MESA, 5, 9),
        walls.bales,
        walls.cliff,
        props.cactus,
        0.9,
        props.tack,
        lambda: ground.daylight("5c548c 807878 9c8a70", 0.3, 0, 0.24),
    ),
    "piazza": Setting(
        ground.piazza,
        lambda: ground.medallion(TEAL, COBBLE, STONE[1:], 12),
        walls.house,
        walls.terrace,
        props.lamp,
        0.9,
        props.rooftop,
        lambda: ground.daylight("585c8c 747088 8c8080", 0.34),
    ),
    "cellar": Setting(
        ground.cellar,
        lambda: ground.medallion(EARTH, FLAG, OCHRE, 8, 14),
        walls.masonry,
        walls.rack,
        props.barrel,
        0,
        props.stores,
        indoors,
    ),
    "cave": Setting(
        ground.cave,
        lambda: ground.medallion(ICE, SLATE, ICE, 6, 14),
        walls.ice,
        walls.frozen_rock,
        props.crystal,
        0,
        props.shards,
        indoors,
    ),
}
