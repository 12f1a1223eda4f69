//! Swaying plants: a hedge along the glass, and clumps by the props and on the open gravel.

use std::f32::consts::TAU;

use render::*;
use sim_base::Ticks;
use sim_goldfish::{Tank, flat};
use stage::motion::wave;

use super::focus::Bulk;
use super::scenery::Set;
use super::{corners, cutout, grid, scatter};

const HEDGE_HEIGHT: f32 = 5.2;
const HEDGE_TILE: f32 = 19.0;
const KELP_SPACING: f32 = 11.0;
/// A plant bows to the gravel as the camera comes from the second distance to the first.
const BOWS: [f32; 2] = [2.0, 8.0];

struct Plant {
    root: Vec3,
    /// One of the set's bushes, or kelp.
    bush: Option<usize>,
    height: f32,
}

impl Plant {
    fn bulk(&self) -> Bulk {
        let width = self.bush.map_or(self.height / 4.0, |_| self.height);
        Bulk {
            foot: self.root,
            width,
            height: self.height,
        }
    }
}

pub struct Garden {
    hedges: [Mesh; 4],
    plants: Vec<Plant>,
    /// Upright, a unit wide and high, in one piece and in three.
    sheets: [Mesh; 2],
}

impl Garden {
    pub fn new(tank: &Tank) -> Self {
        let corners = corners(tank);
        let sheet = |pieces| {
            grid(1, pieces, |share| {
                let shade = Vec3::ONE.lerp(vec3(0.8, 0.88, 1.0), share.y * share.y);
                (
                    vec3(share.x - 0.5, 1.0 - share.y, 0.0),
                    share * 0.99 + 0.005,
                    shade,
                )
            })
        };
        Self {
            hedges: std::array::from_fn(|side| hedge(corners[side], corners[side + 1])),
            plants: sow(tank),
            sheets: [sheet(1), sheet(3)],
        }
    }

    pub fn bulks(&self) -> impl Iterator<Item = Bulk> {
        self.plants.iter().map(Plant::bulk)
    }

    pub fn draw_plants(
        &self,
        pass: &mut Pass,
        set: &Set,
        is_due: impl Fn(&Pass, Bulk) -> bool,
        age: Ticks,
    ) {
        let eye = pass.camera().eye;
        for (index, plant) in (0..).zip(&self.plants) {
            if !is_due(pass, plant.bulk()) {
                continue;
            }
            let to_eye = flat(eye - plant.root);
            let risen = ((to_eye.length() - BOWS[0]) / (BOWS[1] - BOWS[0])).min(1.0);
            let height = plant.height * risen * (2.0 - risen);
            if risen <= 0.0 || !pass.sees(plant.root + Vec3::Y * height / 2.0, 0.7 * height) {
                continue;
            }
            let (texture, sheet, width) = match plant.bush {
                Some(bush) => (&set.bushes[bush], &self.sheets[0], height),
                None => (&set.kelp, &self.sheets[1], height / 4.0),
            };
            let front = to_eye.normalize();
            let place = Affine3A::from_cols(
                (Vec3::Y.cross(front) * width).into(),
                (Vec3::Y * height).into(),
                front.into(),
                plant.root.into(),
            );
            let reach = 0.07 * height / width;
            pass.bent(sheet, place, cutout(texture), 0.0, |_, vertex| {
                let up = vertex.position.y;
                let sway = wave(age + 37 * index + (90.0 * (1.0 - up)) as Ticks, 210);
                vertex.position + Vec3::X * reach * sway * up
            });
        }
    }

    pub fn draw_hedges(&self, pass: &mut Pass, set: &Set, age: Ticks) {
        for hedge in &self.hedges {
            pass.bent(
                hedge,
                Affine3A::IDENTITY,
                cutout(&set.hedge),
                0.5,
                |index, vertex| {
                    let Vec3 { x, y, z } = vertex.position;
                    let along = if x.abs() > z.abs() { Vec3::Z } else { Vec3::X };
                    vertex.position + along * 0.07 * y * wave(age + 50 * index as Ticks, 230)
                },
            );
        }
    }
}

fn hedge(from: Vec3, to: Vec3) -> Mesh {
    let tiles = (from.distance(to) / HEDGE_TILE).round();
    grid(3, 1, |share| {
        let position = from.lerp(to, share.x) + Vec3::Y * HEDGE_HEIGHT * (1.0 - share.y);
        let shade = Vec3::ONE.lerp(vec3(0.8, 0.88, 1.0), share.y);
        (
            position,
            vec2(share.x * tiles, 0.01 + 0.98 * share.y),
            shade,
        )
    })
}

fn sow(tank: &Tank) -> Vec<Plant> {
    let mut plants = Vec::new();
    let mut plant = |root: Vec3, bush: Option<usize>| {
        let vigour = 0.75 + 0.25 * scatter(plants.len() as u32);
        let height = vigour * bush.map_or(0.85 * tank.surface(), |_| 4.2);
        plants.push(Plant { root, bush, height });
    };
    for (side, ends) in (0..).zip(corners(tank).windows(2)) {
        let count = (ends[0].distance(ends[1]) / KELP_SPACING) as u32;
        for step in 0..count {
            let along = (step as f32 + 0.7 * scatter(9 * side + step)) / count as f32;
            plant(ends[0].lerp(ends[1], along) * 0.92, None);
        }
    }
    for (index, prop) in tank.props.iter().enumerate() {
        let turn = Vec2::from_angle(TAU * scatter(40 + index as u32)) * (prop.dome(0.3).x);
        let beside = vec3(turn.x, 0.0, turn.y);
        plant(prop.foot() + beside, Some(index % 4));
        plant(
            prop.foot() - beside,
            (index % 3 != 0).then_some((index + 1) % 4),
        );
    }
    for index in 0..6 {
        let spot =
            Vec2::from_angle(index as f32 * 2.4 + 0.9) * tank.half() * (0.25 + 0.08 * index as f32);
        let root = vec3(spot.x, 0.0, spot.y);
        let is_by_chest = tank.chest.is_some_and(|chest| chest.distance(spot) < 4.0);
        if tank.ground(root, 1.0) == 1.0 && !is_by_chest {
            plant(root, Some((index + 2) % 4));
        }
    }
    plants
}
