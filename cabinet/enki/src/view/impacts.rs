//! Sparks, shards, shock waves, shake and the numbers that pop up.

use draw::{Frame, Point, WIDTH, at, rgb};
use heapless::Deque;
use rand::RngExt;
use render::*;
use sim_base::{Game, Rng, Ticks};
use sim_enki::{Enki, Event};
use stage::Popups;
use stage::fonts::FONTS;
use stage::motion::{Shake, ease_out, progress, scatter};

use super::rider::Animation;
use crate::art::*;
use crate::world::hazards::shade_of_obstacle;

const RIPPLE: Ticks = 20;
const NEARER: f32 = 0.55;
const ALARM: Ticks = 36;

struct Ripple {
    at: Vec3,
    shade: Vec3,
    radius: f32,
    is_flat: bool,
    age: Ticks,
}

pub struct Impacts {
    sparks: Sparks,
    shards: Sparks,
    ripples: Deque<Ripple, 6>,
    popups: Popups,
    shake: Shake,
    hurt_ago: Ticks,
    rng: Rng,
}

impl Default for Impacts {
    fn default() -> Self {
        Self {
            sparks: Sparks::new(96),
            shards: Sparks::new(32),
            ripples: Deque::new(),
            popups: Popups::default(),
            shake: Shake::default(),
            hurt_ago: ALARM,
            rng: sim_base::rng(0, 0),
        }
    }
}

impl Impacts {
    pub fn update(&mut self, game: &Enki, rider: &Animation, speed: f32) {
        // Slower than the road, or they would be gone before they were seen.
        let drift = Vec3::Z * (0.2 * speed).min(0.07);
        self.sparks.step(drift);
        self.shards.step(drift);
        for ripple in &mut self.ripples {
            ripple.age += 1;
            ripple.at.x = rider.at().x;
        }
        self.ripples.retain(|ripple| ripple.age < RIPPLE);
        self.popups.step();
        self.shake.step();
        self.hurt_ago += 1;
        for event in game.events() {
            self.react(*event, rider);
        }
    }

    fn react(&mut self, event: Event, rider: &Animation) {
        let board = rider.at();
        let (chest, road) = (board + vec3(0.0, 0.9, -0.6), board.with_y(0.06));
        // At the side of the road, so as to hide neither him nor the way ahead.
        let beside = |y: i32| at(if board.x > 0.5 { 104 } else { WIDTH - 104 }, y);
        let mut say = |from: Point, ink, words: std::fmt::Arguments| {
            self.popups.add(from, FONTS.heading.pen(ink), words);
        };
        match event {
            Event::Crystal { .. } => {
                self.spray(chest, GREEN, 8, 0.13);
                self.ripple(chest, GREEN, 1.0, false);
            }
            Event::Chain { points, .. } => {
                say(beside(250), FUEL_INK, format_args!("CHAIN +{points}"));
            }
            Event::NearMiss { points } => {
                say(beside(222), ROSE_INK, format_args!("CLOSE! +{points}"));
                self.spray(board, PINK, 10, 0.16);
            }
            Event::Hit { obstacle, hurts } => {
                if hurts {
                    say(beside(190), ALARM_INK, format_args!("-1 LIFE"));
                    self.hurt_ago = 0;
                }
                self.shatter(chest, shade_of_obstacle(obstacle));
            }
            Event::Jumped | Event::Landed => {
                self.ripple(road, CYAN, 2.2, true);
                self.spray(road, CYAN, 6, 0.1);
            }
            Event::Scraped => self.spray(board + Vec3::X * board.x.signum() * 0.7, AMBER, 10, 0.12),
            _ => {}
        }
    }

    fn spark(&mut self, at: Vec3, shade: Vec3, speed: f32) -> Spark {
        let heading: Vec3 = scatter(&mut self.rng);
        Spark {
            at: at + heading * 2.0 * speed,
            velocity: (heading + Vec3::Y * 0.4) * speed,
            gravity: 0.003,
            drag: 0.05,
            radius: self.rng.random_range(0.08..0.16),
            shade,
            life: self.rng.random_range(18..32),
            age: 0,
        }
    }

    fn spray(&mut self, at: Vec3, shade: Vec3, count: u32, speed: f32) {
        for _ in 0..count {
            let spark = self.spark(at, shade + 0.25, speed);
            self.sparks.add(spark);
        }
    }

    fn shatter(&mut self, at: Vec3, shade: Vec3) {
        self.shake.jolt(6.0);
        self.ripple(at, shade, 2.9, false);
        self.spray(at, shade, 30, 0.3);
        for _ in 0..22 {
            let spark = self.spark(at, shade, 0.26);
            let (radius, life) = (spark.radius * 2.0, spark.life + 16);
            self.shards.add(Spark {
                radius,
                life,
                ..spark
            });
        }
    }

    fn ripple(&mut self, at: Vec3, shade: Vec3, radius: f32, is_flat: bool) {
        self.ripples
            .push_back(Ripple {
                at,
                shade,
                radius,
                is_flat,
                age: 0,
            })
            .ok();
    }

    /// The newest ripple lights whatever is near it.
    pub fn light(&self, pass: &mut Pass) {
        pass.lighting
            .lamps
            .extend(self.ripples.back().map(|ripple| Lamp {
                at: ripple.at + Vec3::Z * 1.6,
                shade: ripple.shade * (1.0 - progress(ripple.age, RIPPLE)),
                reach: 3.0 * ripple.radius,
            }));
    }

    pub fn draw_solid(&self, pass: &mut Pass) {
        for shard in self.shards.iter() {
            let spin = Quat::from_scaled_axis(shard.at * 2.0);
            let size = Vec3::splat(shard.radius * shard.vigour());
            let place = Affine3A::from_scale_rotation_translation(size, spin, shard.at);
            pass.mesh(
                &MODELS.shard,
                place,
                Look {
                    flush: shard.shade * 0.4,
                    ..Look::LIT.tinted(shard.shade)
                },
            );
        }
    }

    pub fn draw_light(&self, pass: &mut Pass) {
        self.sparks.draw(pass, Look::halo(Vec3::ONE));
        for ripple in &self.ripples {
            let spread = progress(ripple.age, RIPPLE);
            let radius = ripple.radius * (0.3 + 0.7 * ease_out(spread));
            let shade = ripple.shade * (1.0 - spread);
            if ripple.is_flat {
                pass.ripple(ripple.at, Vec3::Y, radius, shade);
            } else {
                // Drawn nearer and smaller, it looks the same but is not cut by the road.
                let eye = pass.camera().eye;
                pass.ripple(
                    eye.lerp(ripple.at, NEARER),
                    eye - ripple.at,
                    radius * NEARER,
                    shade,
                );
            }
        }
    }

    pub fn draw_over(&self, frame: &mut Frame) {
        frame.nudge(self.shake.offset());
        let alarm = 1.0 - progress(self.hurt_ago, ALARM);
        frame.wash_sides(rgb(0xFF4A1F), 0.55 * alarm);
        self.popups.draw(frame, Point::zero());
    }
}
