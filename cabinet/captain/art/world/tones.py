"""Quiet ramps for scenery: outline, shadow, face, light and glint."""

from pixelart import Colour, ramp


def mix(a: Colour, b: Colour, share: float) -> Colour:
    red, green, blue = (round(a[i] + (b[i] - a[i]) * share) for i in range(3))
    return (red, green, blue, a[3])


def faded(tone: Colour, alpha: int) -> Colour:
    return (tone[0], tone[1], tone[2], alpha)


OAK = ramp("44263f 673b49 89554a a97451 c69765")
WALNUT = ramp("301c3e 4c2a42 663a46 814f4c 9e6957")
IRON = ramp("28233e 373450 494864 616480 7f859b")
TIN = ramp("3a3854 5a5c78 7b8098 9ba3b3 bcc4ca")
LINEN = ramp("574265 8e778c b5a0a3 d2c1b2 e8dcc2")
BRASS = ramp("522f41 83543b ac7c3d cda24d ebcd78")
COPPER = ramp("4b2240 783644 9f5146 c07456 dfa076")
RED = ramp("461b43 6e2345 963049 b74e56 d4796f")
ROSE = ramp("542a56 86436e ae6084 cd8699 e5b1b1")
LEAF = ramp("1a3449 265654 357658 58985c 89b86b")
MINT = ramp("223d56 36676f 508f8a 75b29e a6d2b6")
PLUM = ramp("2b1d4d 432b69 5e4087 7e5da3 a485be")
DENIM = ramp("212553 303d71 445b8f 6280ad 8fadcb")
ICE = ramp("3f4d74 5f7c9e 86a8c0 b0cedc dcecf0")
WATER = ramp("163f71 1c618d 2c8aa7 5bbbc3 afebe3")
GLOW = ramp("83413e bc7541 e7a853 fdd67c ffefb5")
SPINES = (RED, LEAF, BRASS, DENIM, PLUM, LINEN, MINT)
