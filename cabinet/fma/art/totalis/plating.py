"""Paints machined surfaces: a colour, a relief lit from the top left, and lamps that ignore it."""

from collections.abc import Sequence

import numpy as np
from airbrush import Field, Picture, blur, clouds, tone
from capitals import ANGULAR
from pixelart import Point


def chamfered(left: float, top: float, right: float, bottom: float, cut: float) -> list[Point]:
    return [
        (left + cut, top),
        (right - cut, top),
        (right, top + cut),
        (right, bottom - cut),
        (right - cut, bottom),
        (left + cut, bottom),
        (left, bottom - cut),
        (left, top + cut),
    ]


def stencil(picture: Picture, text: str, x: float, y: float, unit: float, weight: float) -> Field:
    """Lettering centred on a point, six units high."""
    cover: Field = np.zeros(picture.alpha.shape)
    left = x - (len(text) * 6 - 2) * unit / 2
    for index, letter in enumerate(text):
        for stroke in () if letter == " " else ANGULAR[letter].split("|"):
            points = [
                (left + (6 * index + int(knot[0])) * unit, y + (int(knot[1]) - 3) * unit)
                for knot in stroke.split()
            ]
            cover = np.maximum(cover, picture.stroke(points, weight))
    return cover


class Plate(Picture):
    def __init__(
        self, colour: str | None, width: int = 128, height: int = 128, seed: int = 0
    ) -> None:
        super().__init__(width, height)
        self.relief: Field = np.zeros((height, width))
        self.lamps: list[tuple[Field, str, float]] = []
        self.rng = np.random.default_rng(seed)
        self.seed = seed
        if colour:
            self.paint(1, colour)

    def emboss(
        self, cover: Field, height: float, colour: str | None = None, soft: float = 0.6
    ) -> None:
        self.relief += blur(cover, soft) * height
        if colour:
            self.paint(cover, tone(colour) * self.rng.uniform(0.94, 1.05))

    def panel(
        self,
        box: Sequence[float],
        colour: str,
        height: float = 1,
        cut: float = 3,
        rivets: bool = False,
    ) -> Field:
        left, top, right, bottom = box
        cover = self.polygon(chamfered(left, top, right, bottom, cut))
        self.emboss(cover, height, colour)
        for x in (left + 5, right - 5) if rivets else ():
            for y in (top + 5, bottom - 5):
                self.emboss(self.disc(x, y, 1.5), 0.9)
        return cover

    def pipe(self, box: Sequence[float], colour: str, clamps: Sequence[float] = ()) -> None:
        """Along the longer side of the box."""
        left, top, right, bottom = box
        is_level = right - left > bottom - top
        across = (self.y - top) / (bottom - top) if is_level else (self.x - left) / (right - left)
        cover = self.rect(left, top, right, bottom)
        roundness = np.sqrt(np.clip(1 - (2 * across - 1) ** 2, 0, 1))
        shine = 0.45 + 0.55 * roundness + 0.35 * np.exp(-(((across - 0.33) / 0.1) ** 2))
        self.paint(cover, tone(colour) * shine[..., None])
        self.relief += (roundness + 0.5 - self.relief) * cover
        for at in clamps:
            band = (
                (at - 3, top - 1, at + 3, bottom + 1)
                if is_level
                else (left - 1, at - 3, right + 1, at + 3)
            )
            self.emboss(self.rect(*band), 0.9)

    def louvres(self, box: Sequence[float], colour: str, pitch: float = 5) -> None:
        cover = self.panel(box, "0C0E1A", -1.2, 2)
        slats = np.clip(1.6 * np.sin((self.y - box[1]) * 2 * np.pi / pitch - 1.5) + 0.6, 0, 1)
        self.emboss(cover * slats, 0.8, colour, 0.3)

    def hazard(self, box: Sequence[float], colour: str = "C9A032", pitch: float = 16) -> None:
        cover = self.rect(*box)
        self.emboss(cover, 0.5, "23222E")
        self.paint(
            cover * np.clip(4 * np.sin((self.x + self.y) * 2 * np.pi / pitch) + 0.5, 0, 1), colour
        )

    def lamp(self, cover: Field, colour: str, spread: float = 3) -> None:
        self.lamps.append((cover, colour, spread))

    def screen(self, box: Sequence[float], colour: str) -> None:
        """Lines of read-out behind dark glass."""
        left, top, right, bottom = box
        self.panel((left - 3, top - 3, right + 3, bottom + 3), "262A3C", 0.8, 2)
        self.emboss(self.rect(*box), -1, "0A1420")
        text: Field = np.zeros(self.alpha.shape)
        for y in range(int(top) + 3, int(bottom) - 2, 4):
            for x in range(int(left) + 3, int(self.rng.uniform(left + 8, right - 3)), 8):
                text += self.rect(x, y, min(x + int(self.rng.integers(2, 8)), right - 2), y + 1.5)
        self.lamp(text * 0.75, colour, 2)

    def finish(self, grime: float = 1) -> Picture:
        def slope(axis: int) -> Field:
            return (np.roll(self.relief, -1, axis) - np.roll(self.relief, 1, axis)) / 2

        shape, low = self.relief.shape, self.relief.min()
        span = max(float(self.relief.max() - low), 1e-6)
        hollow = np.clip(blur((self.relief - low) / span, 3) * span + low - self.relief, 0, 1)
        dirt = (
            0.035 * clouds(shape, self.seed, 9, 9)
            + 0.025 * clouds(shape, self.seed + 1, 1, 12)
            + 0.015 * clouds(shape, self.seed + 2, 0.6, 0.6)
        )
        light = np.clip(
            1 + 0.55 * slope(1) + 0.8 * slope(0) - 0.6 * hollow + grime * dirt, 0.25, 1.7
        )
        # Shadows go blue and highlights warm.
        self.colour *= light[..., None] ** np.array([1.12, 1.0, 0.8])
        for cover, colour, spread in self.lamps:
            self.colour += (blur(cover, spread) * self.alpha * 0.8)[..., None] * tone(colour)
            self.paint(cover, tone(colour) * 0.65 + 0.35)
        return self
