"""Writes every model, texture and sheet of F=MA."""

from pathlib import Path

from modelling import write_mtl, write_obj

from totalis import effects, hud, lettering, models, walls

ASSETS = Path(__file__).parents[2] / "assets"

write_mtl(ASSETS / "models/fma.mtl", models.MATERIALS)
for name, objects in {
    "droids": models.droids(),
    "props": models.props(),
    "guns": models.guns(),
    "cast": {**models.agent(), "station": models.station()},
}.items():
    write_obj(ASSETS / f"models/{name}.obj", objects, "fma.mtl")

for deck in walls.DECKS:
    walls.deck_sheet(deck).save(ASSETS / f"textures/{deck}.png")

for folder, painters in {
    "textures": [
        walls.window,
        walls.panel,
        walls.tanks,
        walls.door,
        walls.vent,
        walls.crate,
        walls.hull,
        walls.coolant,
        walls.field,
    ]
    + [
        effects.blast,
        effects.flare,
        effects.shock,
        effects.ray,
        effects.bolt,
        effects.shield,
        effects.planet,
        effects.moon,
        effects.nebula,
    ],
    "hud": [
        hud.vitals,
        hud.armoury,
        hud.tab,
        hud.rim,
        hud.mirror,
        hud.marks,
        hud.arrows,
        hud.portraits,
        hud.plate,
        lettering.logo,
        lettering.headings,
        lettering.banners,
    ],
}.items():
    for painter in painters:
        painter().save(ASSETS / f"{folder}/{painter.__name__}.png")
