"""Keeps scenery within the flash limit.

The whole tank sweeps past as Bubbles turns, and a swing of 0.1 in relative luminance counts as a
flash. So all scenery shares one narrow band of luminance, low enough for that to be a wide range to
the eye, and gets the rest of its contrast from hue.
"""

import numpy as np
from airbrush import Picture

WEIGHTS = np.array([0.2126, 0.7152, 0.0722])


def subdued(picture: Picture, darkest: float, lightest: float, vividness: float = 1.25) -> Picture:
    """Puts all but the darkest 3% and the lightest 8% between two luminances."""
    alpha = picture.alpha[..., None]
    linear = (picture.colour / np.maximum(alpha, 1e-6)).clip(1e-3, 1) ** 2.2
    level = np.log(linear @ WEIGHTS)
    low, high = np.percentile(level[picture.alpha > 0.5], (3, 92))
    wanted = darkest * (lightest / darkest) ** ((level - low) / (high - low)).clip(-0.1, 1.3)
    vivid = linear**vividness
    vivid *= (wanted / (vivid @ WEIGHTS))[..., None]
    picture.colour = vivid.clip(0, 1) ** (1 / 2.2) * alpha
    return picture
