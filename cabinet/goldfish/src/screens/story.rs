//! The story's panels, drawn from the game's own models.

use std::sync::LazyLock;

use draw::{Rectangle, Sprite, area, rgb};
use render::*;
use sim_goldfish::{Species, Treat};
use stage::{Painter, Story};

use super::{home, hovering};
use crate::art::{Eye, Mouth, Orb};
use crate::world::figure::{self, Face, face};
use crate::world::{Layer, camera, critters, cutout, scatter};

const PANEL: Rectangle = area(0, 0, 440, 198);

fn panel(eye: Vec3, target: Vec3, cast: fn(&mut Pass)) -> Sprite {
    let tank = home();
    let camera = Camera {
        viewport: PANEL,
        focal: 350.0,
        ..camera(eye, target)
    };

    Sprite::bake(PANEL.size, |frame| {
        tank.draw(frame, &camera, |pass, layer| {
            if layer == Layer::Focus {
                cast(pass)
            }
        })
    })
}

pub static STORY: LazyLock<Story> = LazyLock::new(|| {
    let panels: &[Painter] = &[
        || panel(vec3(0.0, 3.6, 9.0), vec3(-3.0, 3.8, -4.0), bliss),
        || panel(vec3(0.0, 5.5, 14.0), vec3(0.0, 5.2, 0.0), invasion),
        || panel(vec3(0.0, 4.0, 9.0), vec3(0.0, 4.3, 0.0), vow),
    ];
    let text = include_str!("../../levels/story.toml");
    Story::load(text, panels, rgb(0x14579E)).expect("the built-in story")
});

fn flakes(pass: &mut Pass, around: Vec3, count: u32) {
    for index in 0..count {
        let offset = vec3(scatter(index), scatter(index + 30), scatter(index + 60)) - 0.5;
        let tint = [0xFFFFFF, 0xFF8A66, 0xC4FF8A].map(shade_of)[index as usize % 3];
        pass.billboard(
            around + offset * 2.0,
            Vec2::splat(0.11),
            cutout(Orb::Star.texture()).tinted(tint),
        );
    }
}

fn bliss(pass: &mut Pass) {
    hovering(None, vec3(0.2, 3.3, 3.2), -0.65, 12)
        .wearing(figure::GLAD)
        .draw(pass);
    critters::draw_treat(pass, Treat::Heart, vec3(1.9, 4.6, 2.6), 0.35, 0);
    flakes(pass, vec3(-1.9, 4.3, 3.6), 14);
}

fn invasion(pass: &mut Pass) {
    let aghast = Face {
        pop: 0.7,
        ..figure::HURT
    };
    hovering(None, vec3(-3.4, 4.3, 5.6), 1.0, 0)
        .wearing(aghast)
        .draw(pass);
    hovering(Some(Species::Green), vec3(0.7, 3.7, 3.5), -0.7, 9).draw(pass);
    hovering(Some(Species::Purple), vec3(-1.0, 6.9, 1.0), 1.0, 20)
        .wearing(figure::GLAD)
        .draw(pass);
    hovering(Some(Species::Puffer), vec3(5.0, 5.2, 1.2), -0.8, 30)
        .wearing(face(Eye::Happy, Mouth::Agape, 0.6))
        .draw(pass);
    flakes(pass, vec3(1.5, 6.4, 3.0), 12);
}

fn vow(pass: &mut Pass) {
    hovering(None, vec3(0.0, 3.85, 5.4), 0.12, 0).draw(pass);
    for (x, species) in [(-4.4, Species::Purple), (4.6, Species::Green)] {
        hovering(Some(species), vec3(x, 4.0, -1.0), -0.16 * x, 0)
            .wearing(figure::HURT)
            .draw(pass);
    }
}
