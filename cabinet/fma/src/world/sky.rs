//! What lies outside the windows.

use std::f32::consts::TAU;
use std::sync::LazyLock;

use draw::{Frame, Rectangle, Size, area, gradient, rgb};
use rand::RngExt;
use render::{Camera, Vec3, vec3};
use sim_fma::station::Ring;

use crate::art::SHEETS;

pub static STARS: LazyLock<[Vec3; 420]> = LazyLock::new(|| {
    let mut rng = sim_base::rng(0, 0);
    [(); _].map(|()| {
        let (height, turn): (f32, f32) = (rng.random_range(-0.7..0.7), rng.random_range(0.0..TAU));
        vec3(turn.cos(), height, turn.sin())
    })
});

/// The galaxy's band, which lies level with the decks.
fn draw_glow(frame: &mut Frame, camera: &Camera, ahead: Vec3) {
    const BAND: i32 = 6;
    let colours = [0x6C2C88, 0x3C2078, 0x1C1858, 0x0E1030].map(rgb);
    let Rectangle { top_left, size } = camera.viewport;
    for y in (0..size.height as i32).step_by(BAND as usize) {
        let height = ahead.y + (size.height as i32 / 2 - y) as f32 / camera.focal;
        let band = area(top_left.x, top_left.y + y, size.width as i32, BAND);
        frame.fill(band, gradient(&colours, 2.2 * height.abs()));
    }
}

/// The planet and its moon hang where they are best seen from the corridor that starts at `ring`.
pub fn draw(frame: &mut Frame, camera: &Camera, ring: &Ring) {
    let (ahead, centre) = (
        (camera.target - camera.eye).normalize(),
        camera.viewport.center(),
    );
    draw_glow(frame, camera, ahead);
    let right = ahead.cross(camera.up).normalize();
    let down = ahead.cross(right);
    let spot = |way: Vec3| {
        let scale = camera.focal / way.dot(ahead);
        (way.dot(ahead) > 0.3).then(|| {
            centre
                + draw::at(
                    (way.dot(right) * scale) as i32,
                    (way.dot(down) * scale) as i32,
                )
        })
    };
    for (index, star) in STARS.iter().enumerate() {
        if let Some(spot) = spot(*star) {
            let (side, colour) =
                [(2, 0xE8F0FF), (1, 0xFFE8C0), (2, 0x6878C0), (1, 0xB0C0F0)][index % 4];
            frame.fill(Rectangle::new(spot, Size::new_equal(side)), rgb(colour));
        }
    }
    for (body, aside) in [(SHEETS.planet.first(), -0.75), (SHEETS.moon.first(), 0.8)] {
        if let Some(spot) = spot((ring.forward + ring.right * aside + Vec3::Y * 0.1).normalize()) {
            frame.draw_centred(body, spot);
        }
    }
}
