"""Writes every model, texture, room and HUD sheet of Homicidal Goldfish."""

from pathlib import Path

import numpy as np
from modelling import write_mtl, write_obj
from PIL import Image

from aquarium import creatures, hud, lettering, ornaments, plants, rooms, skins, surfaces
from aquarium.depths import subdued
from aquarium.shapes import MATERIALS

ASSETS = Path(__file__).parents[2] / "assets"

write_mtl(ASSETS / "models/goldfish.mtl", MATERIALS)
write_obj(ASSETS / "models/creatures.obj", creatures.models(), "goldfish.mtl")
write_obj(ASSETS / "models/ornaments.obj", ornaments.models(), "goldfish.mtl")

pictures = {
    "rooms/shop": subdued(rooms.shop(), 0.05, 0.12, 1.45),
    "rooms/bedroom": subdued(rooms.bedroom(), 0.035, 0.1, 1.4),
    "rooms/lounge": subdued(rooms.lounge(), 0.01, 0.075, 1.2),
    "textures/eyes": skins.eyes(),
    "textures/mouths": skins.mouths(),
    "textures/caustics": surfaces.caustics(),
    "textures/ripples": surfaces.ripples(),
    "textures/stone": surfaces.stone(),
    "textures/bricks": surfaces.courses(8, 4, "5c5c8f a6a1bf e6dee0 ffffff", 1),
    "textures/planks": surfaces.courses(8, 1, "331f24 734229 b3783d e6b36b", 9),
    "textures/fur": surfaces.fur(),
    "textures/orbs": surfaces.orbs(),
    "hud/logo": lettering.logo(),
    "hud/icons": hud.icons(),
    "hud/portholes": hud.portholes(),
    "hud/plate": hud.plate(12),
    "hud/dashboard": hud.dashboard(),
    "hud/gauges": hud.gauges(),
    "hud/arrows": hud.arrows(),
    "hud/sight": hud.sight(),
}
for name, alphabet in lettering.alphabets().items():
    pictures[f"hud/letters_{name}"] = alphabet
for name, breed in skins.BREEDS.items():
    pictures[f"textures/skin_{name}"] = skins.skin(breed, 256 if name == "bubbles" else 128)
for name, flora in plants.FLORAS.items():
    light = {"shop": 1, "bedroom": 0.92, "lounge": 0.75}[name]
    gravel = surfaces.gravel(surfaces.GRAVELS[name])
    pictures[f"textures/gravel_{name}"] = subdued(gravel, 0.07 * light, 0.115 * light, 1.3)
    for kind, plant in {
        "kelp": plants.kelp(flora, np.random.default_rng(1)),
        "bushes": plants.bushes(flora),
        "hedge": plants.hedge(flora),
    }.items():
        pictures[f"textures/{kind}_{name}"] = subdued(plant, 0.036 * light, 0.155 * light, 1.5)
for name, picture in pictures.items():
    path = ASSETS / f"{name}.png"
    picture.save(path)
    if name == "textures/caustics":
        Image.open(path).reduce((1, 2)).save(path, optimize=True)
    if name.startswith("rooms/"):
        # The game keeps a room in eight bits.
        Image.open(path).convert("RGB").quantize(256, kmeans=1).save(path, optimize=True)
    if name.removeprefix("textures/") in ("ripples", "fur"):
        # These are only ever seen out of focus.
        Image.open(path).reduce(2).save(path, optimize=True)
