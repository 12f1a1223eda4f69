//! The story's panels, drawn from the game's own models.

use std::f32::consts::PI;
use std::sync::LazyLock;

use draw::{Frame, Rectangle, Sprite, area, rgb};
use render::*;
use sim_enki::level::Scenery;
use sim_enki::pattern::Pattern;
use stage::{Painter, Story};

use super::close_up;
use crate::art::{CYAN, TEXTURES};
use crate::world::figure::{self, Figure};
use crate::world::hazards::{self, Prop};
use crate::world::{LANE_WIDTH, Vista, placed, stance};

const PANEL: Rectangle = area(0, 0, 480, 216);

pub static STORY: LazyLock<Story> = LazyLock::new(|| {
    let panels: &[Painter] = &[
        || Sprite::bake(PANEL.size, errand),
        || Sprite::bake(PANEL.size, meeting),
        || Sprite::bake(PANEL.size, setting_out),
    ];
    let text = include_str!("../../levels/story.toml");
    Story::load(text, panels, rgb(0x2A1566)).expect("the built-in story")
});

fn shot(eye: Vec3, target: Vec3, focal: f32) -> Camera {
    Camera {
        viewport: PANEL,
        ..close_up(eye, target, focal)
    }
}

/// A file of couriers, all alike, and one who looks round.
fn errand(frame: &mut Frame) {
    let vista = Vista::still(Scenery::Downtown, 0.0);
    let spot = |place: i32| vec3(-1.2 + 1.35 * place as f32, 0.0, -2.4 * place as f32);
    let solids = |pass: &mut Pass| {
        for place in 0..5 {
            let feet = standing(spot(place), PI - 0.75);
            let mut courier = Figure::new(feet, stance::CARRY, vec3(0.3, -0.45, -0.3), 0);
            if place == 0 {
                courier.stance.gaze = vec3(0.9, -0.05, -0.15);
            } else {
                courier.eyes = 0.3;
            }
            courier.draw(pass);
            let held = placed(vec3(0.0, 0.72, -0.62)) * scaled(0.3);
            hazards::draw_packet(pass, feet * held, 1.0);
        }
        for (x, y, z) in [(-3.6, 0.0, -5.0), (-3.4, 2.0, -5.2), (-2.6, 0.0, -10.0)] {
            hazards::draw_packet(pass, standing(vec3(x, y, z), 0.15 * y), 0.35);
        }
    };
    let shadows = |pass: &mut Pass| (0..5).for_each(|it| pass.shadow(spot(it), Vec3::Y, 0.7, 0.6));
    vista.draw(
        frame,
        &shot(vec3(-0.3, 1.5, 3.3), vec3(-0.3, 1.3, 0.0), 330.0),
        solids,
        shadows,
    );
}

fn meeting(frame: &mut Frame) {
    let vista = Vista::still(Scenery::Cache, 0.0);
    let enki = Figure::new(
        standing(vec3(-0.95, 0.0, 0.0), -2.05),
        stance::KNEEL,
        vec3(-0.8, 0.0, -0.1),
        9,
    );
    let board = standing(vec3(1.25, 0.72, -0.2), 2.1)
        * Affine3A::from_rotation_z(0.75)
        * Affine3A::from_rotation_x(0.22);
    let eye = board.transform_point3(vec3(0.0, 0.3, -0.95));
    let solids = |pass: &mut Pass| {
        pass.lighting.lamps.extend([Lamp {
            at: eye,
            shade: CYAN,
            reach: 4.0,
        }]);
        enki.draw(pass);
        figure::draw_board(pass, board, 1.0);
    };
    let lights = |pass: &mut Pass| {
        figure::draw_board_glow(pass, board, 1.0, 0);
        pass.shadow(vec3(-0.9, 0.0, 0.0), Vec3::Y, 0.8, 0.6);
        pass.glow(eye, 0.5, CYAN * 0.6);
        for (radius, strength) in [(0.4, 0.7), (0.65, 0.4), (0.95, 0.2)] {
            let ring = Look::GLOW.textured(&TEXTURES.shock).tinted(CYAN * strength);
            pass.billboard(eye, Vec2::splat(radius), ring);
        }
    };
    vista.draw(
        frame,
        &shot(vec3(0.2, 1.1, 3.3), vec3(0.2, 0.85, 0.0), 350.0),
        solids,
        lights,
    );
}

fn setting_out(frame: &mut Frame) {
    let vista = Vista::still(Scenery::Outskirts, 92.0);
    let board = standing(vec3(-1.0, 0.5, 0.0), -0.35) * Affine3A::from_rotation_x(0.15);
    let mut pose = stance::CRUISE;
    pose.hands[0] = vec3(-0.2, 1.75, -0.9);
    let enki = Figure::riding(board, pose, vec3(-1.3, 0.2, 0.5), 4);
    let rows = Pattern::parse("..* #.* __!")
        .expect("a well-formed pattern")
        .0;
    let props = (0..9).map(|index| Prop {
        cell: rows[index / 3][index % 3],
        foot: vec3(
            ((index % 3) as f32 - 1.0) * LANE_WIDTH,
            0.0,
            -4.0 - 7.0 * (index / 3) as f32,
        ),
        size: 1.0,
        brightness: 1.0,
        age: 7 * index as u32,
    });
    let solids = |pass: &mut Pass| {
        enki.draw(pass);
        figure::draw_board(pass, board, 1.0);
        props.clone().for_each(|prop| prop.draw_solid(pass));
    };
    let lights = |pass: &mut Pass| {
        props.clone().rev().for_each(|prop| prop.draw_light(pass));
        figure::draw_board_glow(pass, board, 1.0, 0);
    };
    vista.draw(
        frame,
        &shot(vec3(0.6, 1.9, 5.2), vec3(0.6, 1.55, 0.0), 310.0),
        solids,
        lights,
    );
}
