//! The story's panels, drawn from the game's own models.

use std::sync::LazyLock;

use draw::{Frame, Rectangle, Sprite, area, at, rgb};
use render::*;
use sim_base::Game;
use sim_fma::Fma;
use sim_fma::level::Level;
use sim_fma::station::Tile;
use stage::{Painter, Story, parse_toml};

use super::*;
use crate::world::droids::draw_core;
use crate::world::{Detail, Interior, Layer, aimed, posed};

const PANEL: Rectangle = area(0, 0, 480, 216);

pub static STORY: LazyLock<Story> = LazyLock::new(|| {
    let panels: &[Painter] = &[
        || Sprite::bake(PANEL.size, approach),
        || Sprite::bake(PANEL.size, protocol),
        || Sprite::bake(PANEL.size, boarding),
    ];
    let text = include_str!("../../levels/story.toml");
    Story::load(text, panels, rgb(0x18244C)).expect("the built-in story")
});

fn approach(frame: &mut Frame) {
    in_space(frame, &NEBULA.take(), at(420, 190), |pass| {
        draw_station(pass, vec3(10.0, 0.0, -92.0), 0);
        draw_shuttle(pass, turned(vec3(-10.5, -2.8, -29.0), [2.2, -0.15, 0.2]));
    });
}

/// A set in one of the levels, seen from the middle of a cell.
fn on_set(
    frame: &mut Frame,
    level: &str,
    cell: usize,
    cast: impl Fn(&mut Pass, Layer, &Fma, Affine3A),
) {
    let level: Level = parse_toml(level).expect("a built-in level");
    let game = Fma::new(&level, Fma::fresh_start(0));
    let (interior, eye) = (Interior::new(&game), game.station.middle_of(cell).at);
    let ahead = game.station.rings()[cell + 1].forward;
    let camera = Camera {
        focal: 280.0,
        far: 85.0,
        viewport: PANEL,
        ..Camera::looking(eye, eye + ahead)
    };
    let (sight, stage) = (
        interior.sight(&game, camera, cell, Detail::Full),
        aimed(eye, Vec3::Y, -ahead),
    );
    interior.draw(frame, &game, &sight, 0, |pass, layer| {
        cast(pass, layer, &game, stage)
    });
}

fn protocol(frame: &mut Frame) {
    on_set(
        frame,
        include_str!("../../levels/4.toml"),
        16,
        |pass, layer, _, stage| {
            let core = stage * turned(vec3(0.0, 0.0, -16.0), [-0.25, 0.1, 0.0]);
            match layer {
                Layer::Lamps => {}
                Layer::Solid => draw_core(pass, core, 60, Look::LIT),
                Layer::Light => pass.glow(core.transform_point3(Vec3::Z * 4.0), 3.0, PINK * 0.5),
            }
        },
    );
}

fn boarding(frame: &mut Frame) {
    on_set(
        frame,
        include_str!("../../levels/2.toml"),
        1,
        |pass, layer, game, stage| {
            let agent = Agent::firing(
                stage * turned(vec3(-2.2, -0.15, -5.0), [1.95, 0.0, 0.0]),
                0.8,
                0,
            );
            match layer {
                Layer::Lamps => {}
                Layer::Solid => {
                    agent.draw(pass);
                    for (cell, side) in [(3, 3), (4, 5), (4, 1), (5, 7)] {
                        let tile = Tile::new(cell, side);
                        let (feet, up) = (game.station.centre(tile), game.station.normal(tile));
                        draw_spider(
                            pass,
                            posed(feet + up * 0.8, up, Vec3::Z),
                            side as f32,
                            Build::Near,
                            Look::LIT,
                        );
                    }
                }
                Layer::Light => agent.draw_blast(pass, 4),
            }
        },
    );
}
