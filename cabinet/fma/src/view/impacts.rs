//! Tracers, fireballs, sparks, wreckage, and the dust by which drift is seen.

use draw::{Frame, area, rgb};
use heapless::Deque;
use rand::RngExt;
use render::*;
use sim_base::{Game, Rng, Ticks};
use sim_fma::agent::{Gun, Muzzle};
use sim_fma::droid::Kind;
use sim_fma::{Event, Fma};
use stage::motion::{ease_out, progress, scatter};

use super::gun::{MUZZLES, shade_of_gun};
use crate::art::*;
use crate::world::Detail;

const TRACER: Ticks = 7;
const BLAST: Ticks = 32;
const LARGE_BLASTS_APART: Ticks = 28;
/// Dust fills a cube this wide round the agent.
const DUST_SPAN: f32 = 14.0;
/// However near it is, no effect looks larger than this share of its distance. That keeps down
/// both flashing and the cost of a frame.
const WIDEST: f32 = 0.13;

#[derive(Clone, Copy)]
struct Shot {
    gun: Gun,
    to: Vec3,
    age: Ticks,
}

struct Blast {
    at: Vec3,
    radius: f32,
    /// One that comes hard on the heels of a large one is small and lights nothing.
    is_large: bool,
    age: Ticks,
}

pub struct Impacts {
    /// The latest from each muzzle.
    shots: [Option<Shot>; 2],
    blasts: Deque<Blast, 3>,
    sparks: Sparks,
    wreckage: Sparks,
    /// Where the core was, and how long it has been breaking up.
    meltdown: Option<(Vec3, Ticks)>,
    dust: [Vec3; 70],
    rng: Rng,
}

impl Default for Impacts {
    fn default() -> Self {
        let mut rng = sim_base::rng(0, 0);
        Self {
            shots: [None; 2],
            blasts: Deque::new(),
            sparks: Sparks::new(36),
            wreckage: Sparks::new(16),
            meltdown: None,
            dust: [(); _].map(|()| scatter::<Vec3>(&mut rng) * DUST_SPAN / 2.0),
            rng,
        }
    }
}

impl Impacts {
    fn spray(&mut self, at: Vec3, shade: Vec3, count: u32, speed: f32) {
        for _ in 0..count {
            let (velocity, life) = (
                scatter::<Vec3>(&mut self.rng) * speed,
                self.rng.random_range(12..26),
            );
            self.sparks.add(Spark {
                at,
                velocity,
                drag: 0.05,
                radius: 0.3,
                shade,
                life,
                ..Spark::default()
            });
        }
    }

    fn explode(&mut self, at: Vec3, radius: f32) {
        let is_large = !self
            .blasts
            .iter()
            .any(|it| it.is_large && it.age < LARGE_BLASTS_APART);
        if self.blasts.is_full() {
            self.blasts.pop_front();
        }
        self.blasts
            .push_back(Blast {
                at,
                radius,
                is_large,
                age: 0,
            })
            .ok();
        self.spray(at, AMBER, 9, 0.12 * radius);
        for _ in 0..6 {
            let velocity = scatter::<Vec3>(&mut self.rng) * 0.05 * radius;
            self.wreckage.add(Spark {
                at,
                velocity,
                drag: 0.01,
                radius: radius / 2.6,
                life: 70,
                ..Spark::default()
            });
        }
    }

    pub fn update(&mut self, game: &Fma, camera: &Camera) {
        for shot in &mut self.shots {
            *shot = shot
                .map(|it| Shot {
                    age: it.age + 1,
                    ..it
                })
                .filter(|it| it.age < TRACER);
        }
        self.blasts.iter_mut().for_each(|blast| blast.age += 1);
        self.blasts.retain(|blast| blast.age < BLAST);
        self.sparks.step(Vec3::ZERO);
        self.wreckage.step(Vec3::ZERO);
        if let Some((at, age)) = self.meltdown {
            self.meltdown = Some((at, age + 1));
            if age % (LARGE_BLASTS_APART / 2) == 0 {
                let offset = scatter::<Vec3>(&mut self.rng) * 5.0;
                self.explode(at + offset, 5.5);
            }
        }
        for event in game.events() {
            match *event {
                Event::Fired { gun, muzzle, to } => {
                    self.shots[muzzle as usize] = Some(Shot { gun, to, age: 0 });
                    if muzzle == Muzzle::Ahead {
                        self.spray(to.move_towards(camera.eye, 0.8), shade_of_gun(gun), 3, 0.15);
                    }
                }
                Event::Hit { at } => self.spray(at, AMBER, 4, 0.25),
                Event::Deflected { at } => {
                    self.spray(at.move_towards(camera.eye, 5.5), CYAN, 4, 0.3)
                }
                Event::Destroyed {
                    kind: Kind::Core,
                    at,
                    ..
                } => self.meltdown = Some((at, 0)),
                Event::Destroyed { kind, at, .. } => {
                    self.explode(at.move_towards(camera.eye, 1.0), 2.1 * kind.spec().radius)
                }
                Event::Spawned { at, .. } => self.spray(at, PINK, 3, 0.15),
                Event::Fizzled { at } => self.spray(at, PINK, 2, 0.1),
                Event::LogRead { at, .. } => self.spray(at, AMBER, 10, 0.12),
                Event::Repairing if game.now.is_multiple_of(3) => {
                    let offset = scatter::<Vec3>(&mut self.rng) * 2.0;
                    self.spray(
                        camera.eye.move_towards(camera.target, 5.0) + offset,
                        GREEN,
                        1,
                        0.04,
                    );
                }
                _ => {}
            }
        }
    }

    pub fn draw_solid(&self, pass: &mut Pass) {
        for shard in self.wreckage.iter() {
            let tumble = Quat::from_axis_angle(
                shard.velocity.cross(Vec3::ONE).normalize_or(Vec3::X),
                shard.age as f32 * 0.15,
            );
            let size = (shard.radius * shard.vigour())
                .min(shard.at.distance(pass.camera().eye) * WIDEST / 2.0);
            pass.mesh(
                &MODELS.shard,
                Affine3A::from_rotation_translation(tumble, shard.at) * scaled(size),
                Look::LIT,
            );
        }
    }

    pub fn light_walls(&self, pass: &mut Pass) {
        if let Some(blast) = self.blasts.iter().rfind(|it| it.is_large) {
            let shade = FIRE * 0.8 * (1.0 - progress(blast.age, BLAST));
            pass.lighting
                .lamps
                .push(Lamp {
                    at: blast.at,
                    shade,
                    reach: 11.0,
                })
                .ok();
        }
    }

    pub fn draw_light(&self, pass: &mut Pass, detail: Detail) {
        let eye = pass.camera().eye;
        let capped = |at: Vec3, radius: f32| Vec2::splat(radius.min(at.distance(eye) * WIDEST));
        for Blast {
            at,
            radius,
            is_large,
            age,
        } in &self.blasts
        {
            let fire = Look::GLASS.textured(&TEXTURES.blast[*age as usize * 8 / BLAST as usize]);
            let share = if *is_large { 1.0 } else { 0.55 };
            pass.billboard(*at, capped(*at, *radius / share) * share, fire);
        }
        let flare = Look::GLOW.textured(&TEXTURES.flare);
        for (muzzle, shot) in Muzzle::BOTH.into_iter().zip(self.shots) {
            let Some(Shot { gun, to, age }) = shot else {
                continue;
            };
            let (shade, left) = (shade_of_gun(gun), 1.0 - progress(age, TRACER));
            let spot = to.move_towards(eye, 1.0);
            pass.billboard(spot, capped(spot, 3.0) * left / 2.0, flare.tinted(shade));
            if detail == Detail::Full {
                draw_discharge(pass, muzzle, Shot { gun, to, age });
            }
        }
        if detail == Detail::Full {
            for spark in self.sparks.iter() {
                let size = capped(spark.at, 10.0 * spark.radius * spark.vigour()) / 10.0;
                pass.billboard(spark.at, size * 1.6, flare.tinted(spark.shade));
            }
        }
    }

    /// Specks that hang in the air, drawn out into streaks by speed.
    pub fn draw_motes(&self, frame: &mut Frame, game: &Fma, camera: &Camera) {
        let ahead = game.agent.gaze.forward();
        let centre = camera.eye + ahead * DUST_SPAN * 0.3;
        for mote in self.dust {
            let offset = (mote - centre).rem_euclid(Vec3::splat(DUST_SPAN)) - DUST_SPAN / 2.0;
            let (place, opacity) = (centre + offset, 0.55 - offset.length() / DUST_SPAN);
            if opacity <= 0.0 || (place - camera.eye).dot(ahead) < 1.5 {
                continue;
            }
            let [head, tail] =
                [0.0, 0.02].map(|ago| camera.project(place + game.agent.body.velocity * ago));
            let Some((head, tail)) = head.zip(tail) else {
                continue;
            };
            let steps = (tail - head).abs().component_max(draw::at(1, 1));
            let steps = steps.x.max(steps.y).min(14);
            for step in 0..steps {
                let spot = head + (tail - head) * step / steps;
                frame.wash(
                    area(spot.x, spot.y, 1, 1),
                    rgb(0xD8F0FF),
                    2.0 * opacity * (1.0 - step as f32 / steps as f32),
                );
            }
        }
    }
}

/// The flash at a muzzle and, from the front one, the tracer.
fn draw_discharge(pass: &mut Pass, muzzle: Muzzle, Shot { gun, to, age }: Shot) {
    const DEPTH: f32 = 0.5;
    let (camera, shade, left) = (
        *pass.camera(),
        shade_of_gun(gun),
        1.0 - progress(age, TRACER),
    );
    let ahead = (camera.target - camera.eye).normalize();
    let right = ahead.cross(camera.up).normalize();
    let (pixels, unit) = (
        MUZZLES[muzzle as usize] - camera.viewport.center(),
        DEPTH / camera.focal,
    );
    let mouth = camera.eye
        + ahead * DEPTH
        + (right * pixels.x as f32 + ahead.cross(right) * pixels.y as f32) * unit;
    let size = if gun == Gun::Pulse { 1.0 } else { 1.7 };
    let flare = Look::GLOW
        .textured(&TEXTURES.flare)
        .tinted(shade.lerp(Vec3::ONE, 0.25));
    if muzzle == Muzzle::Behind {
        return pass.billboard(
            mouth,
            Vec2::splat((40.0 + 24.0 * size) * unit),
            flare.faded(left),
        );
    }
    pass.billboard(mouth, Vec2::splat(36.0 * size * unit * left), flare);
    let from = camera.eye + (mouth - camera.eye) * 5.0;
    let ray = Look::GLOW
        .textured(&TEXTURES.ray)
        .tinted(shade.lerp(Vec3::ONE, 0.3));
    let tail = from.lerp(to, (1.0 - left).powi(3));
    pass.beam(
        tail,
        to,
        0.07 * size * (1.0 + 3.0 * (1.0 - left)),
        ray.faded(left + 0.3),
    );
    if gun == Gun::Anchor {
        let spread = ease_out(1.0 - left) * to.distance(camera.eye) * WIDEST;
        pass.billboard(
            to.move_towards(camera.eye, 1.5),
            Vec2::splat(spread),
            Look::GLOW.textured(&TEXTURES.shock).tinted(shade),
        );
    }
}
