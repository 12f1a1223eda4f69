//! Bubbles, stars, numbers and jolts that follow from events.

use draw::{Frame, Point};
use rand::RngExt;
use render::*;
use sim_base::{Game, Rng};
use sim_goldfish::tuning::TREASURE_POINTS;
use sim_goldfish::{Event, Goldfish, HeroState, Treat};
use stage::Popups;
use stage::fonts::{ALERT, COLD, FONTS, GOLD, GOOD};
use stage::motion::{Shake, scatter};

use super::cast::deference;
use crate::art::Orb;
use crate::world::{cutout, draw_air};

pub struct Effects {
    air: Sparks,
    stars: Sparks,
    popups: Popups,
    shake: Shake,
    rng: Rng,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            air: Sparks::new(56),
            stars: Sparks::new(24),
            popups: Popups::default(),
            shake: Shake::default(),
            rng: sim_base::rng(0, 0xB0B),
        }
    }
}

impl Effects {
    pub fn update(&mut self, game: &Goldfish) {
        self.air.step(Vec3::ZERO);
        self.stars.step(Vec3::ZERO);
        self.popups.step();
        self.shake.step();
        let hero = &game.hero;
        let every = if hero.state.now == HeroState::Dashing {
            5
        } else {
            26
        };
        if game.now.is_multiple_of(every) {
            self.blow(hero.pose.at - hero.pose.ahead() * 1.2, 1, 0.05);
        }
        if hero.pill_for > 0 && game.now.is_multiple_of(6) {
            self.sparkle(hero.pose.at, 1, 0.07);
        }
        for event in game.events() {
            self.show(*event, game);
        }
    }

    fn show(&mut self, event: Event, game: &Goldfish) {
        let hero = game.hero.pose.at;
        let mut say = |at: Vec3, ink, words: &dyn std::fmt::Display| {
            let spot = super::camera(game).project(at + Vec3::Y * 1.8);
            if let Some(spot) = spot.filter(|spot| draw::SCREEN.contains(*spot)) {
                self.popups.add(
                    spot.component_max(draw::at(60, 100))
                        .component_min(draw::at(580, 300)),
                    FONTS.heading.pen(ink),
                    words,
                );
            }
        };
        match event {
            Event::Hurt(_) => {
                if game.hero.is_in_play() {
                    say(hero + Vec3::Y, ALERT, &"OUCH!");
                }
                self.shake.jolt(2.0);
                self.sparkle(hero, 4, 0.16);
            }
            Event::Killed { at, points, .. } => {
                if !game.is_practice() {
                    say(at, GOLD, &points);
                }

                self.sparkle(at, 7, 0.24);
                self.blow(at, 10, 0.2);
            }
            Event::Ate(treat) => {
                say(
                    hero,
                    if treat == Treat::Heart { GOOD } else { COLD },
                    &"WOOHOO!",
                );
                self.sparkle(hero, 8, 0.16);
            }
            Event::Looted(at) => {
                say(hero, GOLD, &TREASURE_POINTS);
                self.sparkle(at, 10, 0.2);
            }
            Event::FishHurt(_, at) => {
                self.sparkle(at, 2, 0.22);
                self.blow(at, 2, 0.14);
            }
            Event::Plunged(_, at) | Event::BossLanded(at) => {
                self.shake.jolt(4.0);
                self.blow(at - Vec3::Y, 18, 0.36);
            }
            Event::Attacked(_, at) => self.blow(at, 10, 0.35),
            Event::Dropped(_, at)
            | Event::ChestOpened(at)
            | Event::SnailAte(at)
            | Event::Croaked(at) => self.blow(at, 6, 0.12),
            Event::Returned | Event::ShookOff => self.blow(hero, 10, 0.16),
            _ => {}
        }
    }

    fn spark(&mut self, at: Vec3, speed: f32) -> Spark {
        let way: Vec3 = scatter(&mut self.rng);
        Spark {
            at: at + way * 0.5,
            velocity: way.normalize_or_zero() * speed,
            drag: 0.08,
            radius: self.rng.random_range(0.7..1.3),
            life: self.rng.random_range(30..50),
            ..Spark::default()
        }
    }

    fn blow(&mut self, at: Vec3, count: u32, speed: f32) {
        for _ in 0..count {
            let spark = self.spark(at, speed);
            self.air.add(Spark {
                gravity: -0.005,
                ..spark
            });
        }
    }

    fn sparkle(&mut self, at: Vec3, count: u32, speed: f32) {
        for _ in 0..count {
            let spark = self.spark(at, speed);
            self.stars.add(Spark { life: 28, ..spark });
        }
    }

    pub fn draw(&self, pass: &mut Pass) {
        for star in self.stars.iter() {
            let size = 0.3 * star.radius * star.vigour() * deference(pass, star.at, 2.5);
            pass.billboard(star.at, Vec2::splat(size), cutout(Orb::Star.texture()));
        }
        for bubble in self.air.iter() {
            draw_air(pass, bubble.at, 0.22 * bubble.radius * bubble.vigour());
        }
    }

    pub fn draw_over(&self, frame: &mut Frame) {
        frame.nudge(self.shake.offset());
        self.popups.draw(frame, Point::zero());
    }
}
