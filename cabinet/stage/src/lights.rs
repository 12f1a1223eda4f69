//! What the panel's LEDs show. The drawn panel and a wired one get the same values.

use draw::{Colour, gradient, rgb};
use sim_base::{SwitchId, Ticks};

use crate::motion::wave;

pub const BAR_LENGTH: usize = 8;
pub const OFF: Colour = rgb(0);

/// Colours as the eye should see them, before any gamma or current limit.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lights {
    pub switches: [Colour; SwitchId::COUNT],
    pub bar: [Colour; BAR_LENGTH],
    /// The switches that ask to be thrown, each with how brightly it pulses just now.
    pub beckoning: [u8; SwitchId::COUNT],
}

impl Default for Lights {
    fn default() -> Self {
        Self {
            switches: [OFF; _],
            bar: [OFF; _],
            beckoning: [0; _],
        }
    }
}

impl Lights {
    pub const COUNT: usize = SwitchId::COUNT + BAR_LENGTH;

    /// Warmth and cold rolling slowly across the panel, for screens where nothing is at stake.
    pub fn rolling(age: Ticks) -> Self {
        let at = |offset: usize| temperature(wave(age + 20 * offset as Ticks, 200));
        Self {
            switches: std::array::from_fn(|index| at(index % 4 + index / 4)),
            bar: std::array::from_fn(at),
            ..Self::default()
        }
    }

    /// Lights a share of the bar, the last LED in part.
    pub fn set_bar(&mut self, share: f32, colour: Colour) {
        gauge(self.bar.iter_mut(), share, colour);
    }

    pub fn all(&self) -> impl Iterator<Item = Colour> {
        self.switches.into_iter().chain(self.bar)
    }
}

/// Lights a share of any run of LEDs, from the first.
pub fn gauge<'a>(leds: impl ExactSizeIterator<Item = &'a mut Colour>, share: f32, colour: Colour) {
    let lit = share * leds.len() as f32;
    for (index, led) in leds.enumerate() {
        *led = draw::mix(OFF, colour, lit - index as f32);
    }
}

/// The shared ramp from coldest, -1, through a dim mild to hottest, 1.
pub fn temperature(warmth: f32) -> Colour {
    const RAMP: [Colour; 5] = [
        rgb(0x0072B2),
        rgb(0x56B4E9),
        rgb(0x4A4844),
        rgb(0xE69F00),
        rgb(0xD55E00),
    ];
    gradient(&RAMP, (warmth + 1.0) / 2.0)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_bar_fills_from_its_first_light() {
        let mut lights = Lights::default();
        lights.set_bar(2.5 / 8.0, rgb(0x00FE00));
        assert_eq!(lights.bar[..4], [0x00FE00, 0x00FE00, 0x007F00, 0].map(rgb));
    }
}
