//! A tank and all that can be in it, for play and for the screens around it alike.

pub mod critters;
pub mod figure;
mod focus;
mod garden;
mod gravel;
pub mod ornaments;
mod room;
mod scenery;
mod sunbeams;
mod water;

use std::cell::Cell;

use draw::{Frame, mix, rgb};
use render::*;
use sim_base::Ticks;
use sim_goldfish::level::Scenery;
use sim_goldfish::{Pose, Tank};

use focus::Focus;
use scenery::Set;
pub use water::draw_air;

/// The room is painted for this focal length.
pub const FOCAL: f32 = 382.0;
/// The screens around the game have large actors.
const STAGED_BUSTLE: f32 = 74_000.0;
pub const INK: Vec3 = shade_of(0x1B1038);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    /// Solid things that are out of focus: whatever is too close or far off.
    Blur,
    /// Shadows and glows, over the scenery.
    Haze,
    Focus,
}

pub struct Aquarium {
    pub tank: Tank,
    pub age: Ticks,
    /// From 0 to 1.
    pub foulness: f32,
    /// About how many sharp pixels the actors cover.
    pub bustle: f32,
    set: Set,
    gravel: gravel::Gravel,
    garden: garden::Garden,
    water: water::Water,
    sunbeams: sunbeams::Sunbeams,
}

impl Aquarium {
    pub fn new(tank: &Tank, scenery: Scenery) -> Self {
        let set = Set::load(scenery);
        Self {
            tank: tank.clone(),
            age: 0,
            foulness: 0.0,
            bustle: 0.0,
            gravel: gravel::Gravel::new(tank, set.gravel),
            garden: garden::Garden::new(tank),
            water: water::Water::new(tank),
            sunbeams: sunbeams::Sunbeams::new(set.shafts),
            set,
        }
    }

    /// For a camera that keeps still, under which the props may be bright.
    pub fn floodlit(mut self) -> Self {
        self.set.light = Vec3::ONE;
        self.gravel.floodlight();
        self.bustle = STAGED_BUSTLE;
        self
    }

    pub fn step(&mut self) {
        self.age += 1;
        self.gravel.ripple(self.age);
    }

    /// `actors` is called for each layer, and has thinner fog.
    pub fn draw(&self, frame: &mut Frame, camera: &Camera, actors: impl Fn(&mut Pass, Layer)) {
        let (set, age) = (&self.set, self.age);
        let murky = |clean| mix(clean, rgb(0x2E5C1F), 0.8 * self.foulness);
        let fog = Fog {
            colour: murky(set.water),
            from: 14.0,
            to: 76.0 - 26.0 * self.foulness,
        };
        let thin = Fog {
            from: 14.0,
            to: 110.0,
            ..fog
        };
        let lighting = Lighting {
            fog: thin,
            ..daylight()
        };
        let focus = Cell::new(Focus::default());
        let furnish = |pass: &mut Pass, layer| {
            pass.lighting.fog = fog;
            pass.lighting.ambient *= set.light;
            let suns = pass.lighting.suns.iter_mut();
            suns.for_each(|sun| sun.shade *= 0.7 * set.light);
            let is_due = |pass: &Pass, bulk| focus.get().layer_of(pass, bulk) == layer;
            ornaments::draw_props(pass, &self.tank, is_due, age);
            self.garden.draw_plants(pass, set, is_due, age);
        };
        let scenery = |pass: &mut Pass| {
            actors(pass, Layer::Blur);
            let props = self.tank.props.iter().map(ornaments::bulk);
            focus.set(Focus::new(
                pass,
                props.chain(self.garden.bulks()),
                self.bustle,
            ));
            furnish(pass, Layer::Blur);
            ornaments::draw_air_stones(pass, &self.tank);
            self.garden.draw_hedges(pass, set, age);
            self.gravel.draw(pass);
            self.water.draw_solid(pass, murky(set.surface), age);
            ornaments::draw_shadows(pass, &self.tank);
            self.water.draw_light(pass, &self.tank, age);
            pass.lighting.fog = thin;
            actors(pass, Layer::Haze);
        };
        let room = |small: &mut Frame, halved: &Camera| set.room.draw(small, halved, age);
        layered_scene(frame, camera, &lighting, room, scenery, |pass| {
            furnish(pass, Layer::Focus);
            pass.lighting = lighting.clone();
            actors(pass, Layer::Focus);
        });
        self.sunbeams.draw(frame, camera, age);
    }
}

/// Makes all that this thread needs to draw a tank.
pub fn preload() {
    render::preload();
    let camera = camera(Vec3::Z, Vec3::ZERO);
    layered_scene(
        &mut Frame::new(draw::Size::new(2, 2)),
        &camera,
        &daylight(),
        |_, _| {},
        |_| {},
        |_| {},
    );
}

pub fn daylight() -> Lighting {
    let sun = |towards: Vec3, shade| Sun { towards, shade };
    Lighting {
        ambient: vec3(0.8, 0.73, 0.8),
        suns: [
            sun(vec3(-0.45, 0.8, 0.45), vec3(0.45, 0.48, 0.36)),
            sun(vec3(0.6, -0.35, -0.5), vec3(0.14, 0.2, 0.22)),
        ],
        ..Lighting::default()
    }
}

pub fn camera(eye: Vec3, target: Vec3) -> Camera {
    Camera {
        focal: FOCAL,
        near: 0.5,
        far: 130.0,
        ..Camera::looking(eye, target)
    }
}

pub fn posed(pose: Pose) -> Affine3A {
    standing(pose.at, pose.yaw)
}

/// How many of its layer's pixels one unit covers at a spot.
pub fn pixels_at(pass: &Pass, at: Vec3) -> f32 {
    pass.camera().focal / pass.camera().eye.distance(at).max(0.5)
}

pub fn cutout(texture: &Texture) -> Look<'_> {
    Look {
        blend: Blend::Cutout,
        sides: Sides::Both,
        ..Look::UNLIT.textured(texture)
    }
}

/// A number from 0 to 1 that is always the same for one index.
pub fn scatter(index: u32) -> f32 {
    let mixed = (index ^ 0x9E37).wrapping_mul(0x85EB_CA6B);
    ((mixed ^ (mixed >> 15)).wrapping_mul(0xC2B2_AE35) >> 16) as f32 / 65536.0
}

/// A surface over the unit square, whose front is on the side from which u runs right and v down.
fn grid(across: u16, down: u16, vertex: impl Fn(Vec2) -> (Vec3, Vec2, Vec3)) -> Mesh {
    let corner = |column: u16, row: u16| {
        let (position, uv, shade) =
            vertex(vec2(column.into(), row.into()) / vec2(across.into(), down.into()));
        Vertex {
            position,
            uv,
            shade,
            ..Vertex::default()
        }
    };
    let vertices = (0..=down).flat_map(|row| (0..=across).map(move |column| (column, row)));
    let firsts =
        (0..down).flat_map(|row| (0..across).map(move |column| row * (across + 1) + column));
    let halves = |first: u16| {
        let below = first + across + 1;
        [[first, below, below + 1], [first, below + 1, first + 1]]
    };
    let vertices = vertices.map(|(column, row)| corner(column, row)).collect();
    Mesh::new(vertices, firsts.flat_map(halves).collect())
}

/// The tank's corners on the gravel, clockwise from above, with the first again at the end.
fn corners(tank: &Tank) -> [Vec3; 5] {
    let signs = [
        (-1.0, -1.0),
        (1.0, -1.0),
        (1.0, 1.0),
        (-1.0, 1.0),
        (-1.0, -1.0),
    ];
    signs.map(|(x, z)| vec3(x * tank.half().x, 0.0, z * tank.half().y))
}
