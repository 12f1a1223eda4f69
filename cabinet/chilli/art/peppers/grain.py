"""Seamless textures, and the flattening that lets them scroll."""

import numpy as np
from pixelart import Canvas, Field, Mask


def noise(canvas: Canvas, seed: int, grain: float) -> Field:
    """From about -1 to 1, in blots about `grain` across, and seamless."""
    white = np.random.default_rng(seed).normal(size=canvas.x.shape)
    down, across = np.meshgrid(*(np.fft.fftfreq(n) for n in white.shape), indexing="ij")
    soft = np.fft.ifft2(np.fft.fft2(white) * np.exp(-(across**2 + down**2) * (grain * 2) ** 2)).real
    scaled: Field = soft / soft.std() / 2
    return scaled


def stones(canvas: Canvas, seed: int, pitch: int, jitter: float) -> tuple[Field, Field]:
    """Seamless paving: how far each pixel is from a joint, and its stone's shade, -1 to 1."""
    rng = np.random.default_rng(seed)
    distances = []
    for row in range(canvas.height // pitch):
        for column in range(canvas.width // pitch):
            x, y = (np.array([column + row % 2 / 2, row + 0.5]) + rng.normal(0, jitter, 2)) * pitch
            dx = (canvas.x - x + canvas.width / 2) % canvas.width - canvas.width / 2
            dy = (canvas.y - y + canvas.height / 2) % canvas.height - canvas.height / 2
            distances.append((abs(dx) ** 3 + abs(dy) ** 3) ** (1 / 3))
    nearest = np.sort(distances, axis=0)
    return nearest[1] - nearest[0], rng.uniform(-1, 1, len(distances))[np.argmin(distances, axis=0)]


def calm(canvas: Canvas, where: Mask, span: float = 0.09) -> None:
    """Flattens a texture until it cannot count as flashing when it scrolls.

    A swing is 0.1 in relative luminance, or a change in a red that is 80% of all the light.
    """
    light = (canvas.pixels[where][:, :3] / 255) ** 2.2
    luminance = light @ np.array([0.2126, 0.7152, 0.0722])
    low, high = np.percentile(luminance, [4, 96])
    mean = light.mean(axis=0)
    light = mean + (light - mean) * min(1, span / max(high - low, 1e-6))
    light[:, 0] = np.minimum(light[:, 0], 2.6 * light[:, 1:].sum(axis=1))
    canvas.pixels[where, :3] = (light ** (1 / 2.2) * 255).round()
