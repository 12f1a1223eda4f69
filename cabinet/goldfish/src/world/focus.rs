//! Which scenery is sharp. A sharp pixel costs three soft ones, so the smallest things go first, and
//! the more of the picture the actors fill, the less is left for scenery.

use render::{Pass, Vec3};

use super::{FOCAL, Layer};

/// The sharp pixels that scenery and actors share.
const SHARP_PIXELS: f32 = 84_000.0;
/// Beyond this the fog hides what sharpness would show.
const FARTHEST: f32 = 30.0;

/// A plant or an ornament.
#[derive(Clone, Copy)]
pub struct Bulk {
    pub foot: Vec3,
    pub width: f32,
    pub height: f32,
}

impl Bulk {
    /// The pixels that it would cover if sharp, counting each row's set-up as twelve more.
    fn pixels(self, eye: Vec3) -> Option<f32> {
        let range = sim_goldfish::flat(self.foot - eye).length();
        let scale = FOCAL / range.max(1.0);
        (range < FARTHEST).then_some((self.width * scale + 12.0) * self.height * scale)
    }
}

#[derive(Clone, Copy, Default)]
pub struct Focus {
    /// The pixels of the largest thing that is sharp.
    largest: f32,
}

impl Focus {
    pub fn new(pass: &Pass, scenery: impl Iterator<Item = Bulk>, actors_pixels: f32) -> Self {
        let seen = |it: &Bulk| pass.sees(it.foot + Vec3::Y * it.height / 2.0, 0.7 * it.height);
        let sizes = scenery
            .filter(seen)
            .filter_map(|it| it.pixels(pass.camera().eye));
        Self::sharing(sizes, SHARP_PIXELS - actors_pixels)
    }

    fn sharing(sizes: impl Iterator<Item = f32>, mut room: f32) -> Self {
        let mut sorted: heapless::Vec<f32, 128> = sizes.take(128).collect();
        sorted.sort_unstable_by(f32::total_cmp);
        let fitting = sorted.into_iter().take_while(|size| {
            room -= size;
            room >= 0.0
        });
        Self {
            largest: fitting.last().unwrap_or(0.0),
        }
    }

    pub fn layer_of(self, pass: &Pass, bulk: Bulk) -> Layer {
        match bulk.pixels(pass.camera().eye) {
            Some(pixels) if pixels <= self.largest => Layer::Focus,
            _ => Layer::Blur,
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_smallest_are_sharp_for_as_long_as_there_is_room() {
        let largest = |room| Focus::sharing([50.0, 10.0, 30.0].into_iter(), room).largest;
        assert_eq!(
            [-5.0, 39.0, 40.0, 90.0].map(largest),
            [0.0, 10.0, 30.0, 50.0]
        );
    }
}
