"""Writes every picture, or only the pictures and settings named on the command line."""

import argparse
from collections.abc import Callable
from pathlib import Path

from pixelart import Canvas

from peppers import cast, food, lettering, scenes, tones, town, trim
from peppers.settings import SETTINGS

ASSETS = Path(__file__).parents[2] / "assets"
PICTURES: dict[str, Callable[[], Canvas]] = {
    "chilli": cast.chilli_sheet,
    "chilli_gold": lambda: cast.chilli_sheet(tones.YELLOW),
    "chilli_orange": lambda: cast.chilli_sheet(tones.ORANGE),
    "enemies": cast.enemy_sheet,
    "fire": cast.fire_sheet,
    "items": food.item_sheet,
    "dishes": food.dish_sheet,
    "specks": trim.speck_sheet,
    "marks": trim.mark_sheet,
    "plate": trim.plate,
    "counter": trim.counter,
    "links": trim.links,
    "halo": trim.halo,
    "card": trim.card,
    "scenes/logo": lettering.logo,
    "scenes/headings": lettering.headings,
    "scenes/title": scenes.title,
    "scenes/title_cast": scenes.title_cast,
    "scenes/thrown_out": town.thrown_out,
    "scenes/on_the_road": scenes.on_the_road,
    "scenes/lights_out": scenes.lights_out,
    "scenes/crowned": scenes.crowned,
    "scenes/letter": scenes.letter,
    "scenes/victory": scenes.victory,
    "scenes/defeat": town.defeat,
    "scenes/ending_cast": scenes.ending_cast,
}

parser = argparse.ArgumentParser(prog="peppers", description=__doc__)
NAMES = [*PICTURES, *SETTINGS]
parser.add_argument("names", nargs="*", choices=[[], *NAMES], metavar="NAME")
for name in parser.parse_args().names or NAMES:
    if name in SETTINGS:
        for part, picture in SETTINGS[name].pictures().items():
            picture.save(ASSETS / f"settings/{name}/{part}.png")
    else:
        PICTURES[name]().save(ASSETS / f"{name}.png")
