//! After a tank: Bubbles gloats over its boss, or the boss over Bubbles.

use std::f32::consts::PI;

use draw::{Frame, WIDTH, area, at};
use render::*;
use sim_base::{Game, Input, Outcome, Ticks, secs};
use sim_goldfish::{Goldfish, Harm, Limb, Species};
use sound::Cue;
use stage::fonts::{FONTS, GOLD, WHITE};
use stage::motion::{counted, ease_out, overshoot, progress, wave};
use stage::prompt::{self, Control};
use stage::{DEAF_FOR, Flow, LevelId, Lights, Scene, Sounds, is_dismissed};

use super::{fizzing, hovering};
use crate::art::{Eye, Mouth, Orb};
use crate::lettering::{LARGE_GOLD, LARGE_RED};
use crate::sounds::{Music, Sfx};
use crate::view::{draw_caption, draw_plate};
use crate::world::figure::{self, Figure, face};
use crate::world::{Aquarium, Layer, camera, cutout, draw_air, scatter};

const LONGEST: Ticks = secs(11.0);
const ROW_EVERY: Ticks = 24;

pub struct Ending {
    aquarium: Aquarium,
    boss: Species,
    /// What had the last word, if the tank was lost.
    harm: Option<Harm>,
    is_finale: bool,
    rows: [(&'static str, u32); 3],
    score: u32,
}

impl Ending {
    pub fn new(game: &Goldfish, level: LevelId, is_last: bool) -> Self {
        let is_won = game.outcome() == Outcome::Won;
        Self {
            aquarium: Aquarium::new(&game.level.tank, game.level.scenery).floodlit(),
            boss: game.level.boss.map_or(Species::Green, |boss| boss.kind),
            harm: game.hero.last_harm.filter(|_| !is_won),
            is_finale: is_won && is_last && level != LevelId::Custom,
            rows: [
                ("Fish", game.kills.into()),
                ("Best combo", game.best_combo.into()),
                ("Bonus", game.bonus),
            ],
            score: game.carry().score,
        }
    }

    /// Where the scene is staged: Bubbles' starting place, which is clear in any sensible tank.
    fn spot(&self, x: f32, y: f32, z: f32) -> Vec3 {
        vec3(x, y, self.aquarium.tank.half().y - 7.0 + z)
    }

    fn cast(&self, age: Ticks) -> [Figure; 2] {
        let belly_up = |mut figure: Figure| {
            figure.place *= Affine3A::from_rotation_z(0.88 * PI);
            Figure {
                vigour: 0.15,
                ..figure.wearing(figure::DEAD)
            }
        };
        if self.harm.is_some() {
            let smug = face(Eye::Happy, Mouth::Agape, 0.8);
            let boss = hovering(
                Some(self.boss),
                self.spot(-6.2, 5.6 + 0.1 * wave(age, 30), -8.0),
                0.8,
                age,
            );
            return [
                belly_up(hovering(None, self.spot(-0.6, 3.9, -0.9), -0.6, age)),
                boss.wearing(smug),
            ];
        }
        let mut hero = hovering(
            None,
            self.spot(-0.5, 4.2 + 0.15 * wave(age, 60), -0.2),
            0.7 + 0.2 * wave(age, 120),
            2 * age,
        );
        if age % 200 > 110 {
            hero.face = figure::GLAD;
        }
        [
            hero,
            belly_up(hovering(
                Some(self.boss),
                self.spot(-7.8, 2.6, -8.5),
                0.6,
                0,
            )),
        ]
    }

    fn draw_tally(&self, frame: &mut Frame, age: Ticks) {
        let left = WIDTH - (226.0 * overshoot(progress(age, 26))) as i32;
        draw_plate(frame, area(left, 108, 204, 176));
        for (row, (name, figure)) in (0..).zip(self.rows) {
            if age >= ROW_EVERY * (row as Ticks + 1) {
                let y = 124 + 22 * row;
                FONTS.body.pen(WHITE).write(frame, at(left + 18, y), name);
                FONTS
                    .body
                    .pen(GOLD)
                    .right()
                    .write(frame, at(left + 186, y), figure);
            }
        }
        let counted = counted(self.score, ease_out(progress(age, 4 * ROW_EVERY)));
        LARGE_GOLD.write(frame, at(left + 102, 214), counted);
        if age > DEAF_FOR {
            prompt::draw_row(frame, at(left + 102, 258), &[(Control::A, "Next")], age);
        }
    }
}

fn advice(harm: Harm) -> &'static str {
    match harm {
        Harm::Spit => "Spat on. When a fish puffs up, rise or dive.",
        Harm::Boss(Species::Puffer) => "Spiked. Keep away from the King's depth.",
        Harm::Boss(Species::Piranha) => "Bitten. Get out of the Captain's lane.",
        Harm::Boss(_) => "Swallowed. Turn tail and swim hard.",
        Harm::Limb(Limb::Paw) => "The cat got you. Mind the ring.",
        Harm::Limb(Limb::Hand) => "Grabbed. Mind the ring.",
        Harm::Frog => "Kicked. A frog croaks before it leaps.",
        Harm::FoulWater => "The water went foul. Sink the boss sooner.",
    }
}

impl Scene for Ending {
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        let age = self.aquarium.age;
        if age == 0 {
            let music = if self.harm.is_some() {
                Music::Defeat
            } else {
                Music::Victory
            };
            sounds.cue(Cue::Tune(music.tune()));
        } else if age.is_multiple_of(ROW_EVERY) && age <= 3 * ROW_EVERY {
            sounds.play(Sfx::Plop.effect());
        }
        self.aquarium.step();
        Flow::done_if(age >= LONGEST || is_dismissed(input, age))
    }

    fn draw(&self, frame: &mut Frame) {
        let age = self.aquarium.age;
        let camera = camera(
            self.spot(0.2 * wave(age, 600), 4.4, 4.8),
            self.spot(0.0, 3.9, -6.0),
        );
        self.aquarium.draw(frame, &camera, |pass, layer| {
            if layer != Layer::Focus {
                return;
            }
            self.cast(age).iter().for_each(|figure| figure.draw(pass));
            for index in 0..18 {
                let risen = ((age + 23 * index) % 260) as f32 / 260.0;
                let at = self.spot(
                    12.0 * scatter(index) - 7.0 + 0.2 * wave(age + 40 * index, 90),
                    9.0 * risen - 0.4,
                    -2.5,
                );
                if self.harm.is_none() && index % 2 == 0 {
                    pass.billboard(at, Vec2::splat(0.22), cutout(Orb::Star.texture()));
                } else {
                    draw_air(pass, at, 0.16);
                }
            }
        });
        let (capitals, words) = match (self.harm, self.is_finale) {
            (Some(_), _) => (LARGE_RED, "FLUSHED!"),
            (None, true) => (LARGE_GOLD, "ALONE AT LAST!"),
            (None, false) => (LARGE_GOLD, "TANK CLEANED!"),
        };
        capitals.afloat(age).write(frame, at(WIDTH / 2, 46), words);
        self.draw_tally(frame, age);
        if let Some(harm) = self.harm {
            draw_caption(frame, advice(harm), None, age);
        }
    }

    fn lights(&self) -> Lights {
        fizzing(self.aquarium.age)
    }
}
