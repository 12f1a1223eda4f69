"""Writes every model, texture, sky and HUD sheet of Enki."""

from pathlib import Path

from modelling import write_mtl, write_obj

from neon import hud, lettering, line, rider, skies, textures
from neon.palette import MATERIALS, SCENERIES

ASSETS = Path(__file__).parents[2] / "assets"

write_mtl(ASSETS / "models/enki.mtl", MATERIALS)
for name, objects in {
    "rider": rider.parts(),
    "line": line.road(),
    "hazards": line.hazards(),
    "city": line.city(),
}.items():
    write_obj(ASSETS / f"models/{name}.obj", objects, "enki.mtl")

for name, picture in {
    **{f"skies/{name}": skies.sky(scenery) for name, scenery in SCENERIES.items()},
    **{f"textures/road_{name}": textures.road(scenery) for name, scenery in SCENERIES.items()},
    **{f"textures/wall_{name}": textures.wall(scenery) for name, scenery in SCENERIES.items()},
    "textures/packet": textures.packet(),
    "textures/firewall_low": textures.firewall(is_high=False),
    "textures/firewall_high": textures.firewall(is_high=True),
    "textures/flames": textures.flames(),
    "textures/ribbon": textures.ribbon(),
    "textures/shock": textures.shock(),
    "textures/signs": textures.signs(),
    "textures/tablets": textures.tablets(),
    "hud/logo": lettering.logo(),
    "hud/letters_large": lettering.alphabet(34),
    "hud/letters_small": lettering.alphabet(15),
    "hud/plate": hud.plate(),
    "hud/icons": hud.icons(),
    "hud/cells": hud.cells(),
    "hud/sentience": hud.sentience(),
    "hud/body": hud.body(),
}.items():
    picture.save(ASSETS / f"{name}.png")
