//! Easing, oscillation and shake.

use std::f32::consts::TAU;

use draw::{Point, at};
use rand::RngExt;
use sim_base::{Rng, Ticks};

/// How much of `length` has passed, from 0 to 1.
pub fn progress(age: Ticks, length: Ticks) -> f32 {
    (age as f32 / length as f32).min(1.0)
}

pub fn ease_out(share: f32) -> f32 {
    let left = 1.0 - share;
    1.0 - left * left * left
}

/// Eases out past the end and settles back.
pub fn overshoot(share: f32) -> f32 {
    let before = share - 1.0;
    1.0 + before * before * (2.7 * before + 1.7)
}

/// A sine wave from -1 to 1.
pub fn wave(age: Ticks, period: Ticks) -> f32 {
    ((age % period) as f32 / period as f32 * TAU).sin()
}

/// A sine wave from 0 to 1.
pub fn pulse(age: Ticks, period: Ticks) -> f32 {
    0.5 + 0.5 * wave(age, period)
}

/// Moves a value a share of the way to its target.
pub fn approach(value: &mut f32, target: f32, share: f32) {
    *value += (target - *value) * share;
}

/// Rolls the score on show towards the real one, quickly and then a point at a time.
pub fn roll_up(shown: &mut u32, score: u32) {
    *shown = score.min(*shown + score.saturating_sub(*shown).div_ceil(6));
}

/// A figure that has been counted a share of the way up.
pub fn counted(figure: u32, share: f32) -> u32 {
    (f64::from(figure) * f64::from(share)) as u32
}

/// A random point in the cube from -1 to 1.
pub fn scatter<V: From<[f32; 3]>>(rng: &mut Rng) -> V {
    [(); 3].map(|()| rng.random_range(-1.0..1.0)).into()
}

/// A jolt of the whole picture: down, back up, and to rest.
///
/// Detail that is shaken to and fro flickers, so a jolt is one bounce and the next must wait.
pub struct Shake {
    pixels: f32,
    age: Ticks,
}

impl Default for Shake {
    fn default() -> Self {
        Self {
            pixels: 0.0,
            age: Self::REST,
        }
    }
}

impl Shake {
    const BOUNCE: [f32; 9] = [1.0, 1.0, 1.0, 1.0, -0.5, -0.5, -0.5, -0.5, 0.0];
    const REST: Ticks = 45;

    pub fn jolt(&mut self, pixels: f32) {
        if self.age >= Self::REST && crate::comfort::allows_shake() {
            *self = Self { pixels, age: 0 };
        }
    }

    pub fn step(&mut self) {
        self.age += 1;
    }

    pub fn offset(&self) -> Point {
        let pixels = self.pixels * Self::BOUNCE[(self.age as usize).min(Self::BOUNCE.len() - 1)];
        at((pixels / 2.0) as i32, pixels.round() as i32)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn figures_end_exactly_on_the_score_however_large() {
        let mut shown = 0;
        for score in [u32::MAX, 7] {
            (0..200).for_each(|_| roll_up(&mut shown, score));
            assert_eq!((shown, counted(score, 1.0)), (score, score));
        }
    }
}
