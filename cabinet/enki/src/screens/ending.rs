//! The Archives, a gate passed, or game over: a staged picture, the score and Sentience's last word.

use std::f32::consts::PI;

use draw::{Frame, SCREEN, WIDTH, area, at};
use rand::RngExt;
use render::*;
use sim_base::{Game, Input, Rng, Ticks, secs};
use sim_enki::{Enki, Loss, Obstacle, Phase};
use sound::Cue;
use stage::fonts::FONTS;
use stage::motion::{counted, ease_out, overshoot, progress, scatter, wave};
use stage::prompt::{self, Control};
use stage::{DEAF_FOR, Flow, LevelId, Lights, Scene, Sounds, is_dismissed};

use super::{close_up, streaming};
use crate::art::*;
use crate::lettering::LARGE;
use crate::sounds::{Music, Sfx};
use crate::view::draw_speech;
use crate::world::figure::{self, Figure};
use crate::world::{Vista, stance};

const FIRST_LINE: Ticks = secs(0.8);
const LINE: Ticks = secs(3.0);
const LAST_LOOK: Ticks = secs(3.0);
const SLIDE: Ticks = 30;
const FIREWORK_EVERY: Ticks = 34;

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Archives,
    Gate,
    Lost(Loss),
}

impl Verdict {
    fn lines(self) -> &'static [&'static str] {
        match self {
            Self::Archives => &[
                "Every answer ever stored. Go on, ask.",
                "Why are you here? It has no record.",
                "You are the first who came to ask.",
                "So you get to write that one.",
            ],
            Self::Gate => &["Well ridden. The Line goes on."],
            Self::Lost(Loss::OutOfFuel) => &["I ran dry. Feed me green crystals.", "Once more?"],
            Self::Lost(Loss::Crashed(obstacle)) => match obstacle {
                Obstacle::Packet => &["Packets are solid. Go round them.", "Once more?"],
                Obstacle::GroundFirewall => &["Low firewalls burn. Jump them.", "Once more?"],
                Obstacle::OverheadFirewall => &["Never jump into a high firewall.", "Once more?"],
            },
        }
    }
}

pub struct Ending {
    verdict: Verdict,
    level: LevelId,
    vista: Vista,
    score: u32,
    age: Ticks,
    sparks: Sparks,
    rng: Rng,
}

impl Ending {
    pub fn new(game: &Enki, level: LevelId, is_last: bool) -> Self {
        let verdict = match game.phase() {
            Phase::Lost(loss) => Verdict::Lost(loss),
            _ if is_last && level != LevelId::Custom => Verdict::Archives,
            _ => Verdict::Gate,
        };
        Self {
            verdict,
            level,
            vista: Vista::still(game.level().scenery, 52.0),
            score: game.carry().score,
            age: 0,
            sparks: Sparks::new(240),
            rng: sim_base::rng(0, 0),
        }
    }

    fn is_lost(&self) -> bool {
        matches!(self.verdict, Verdict::Lost(_))
    }

    fn burst(&mut self, spark: Spark, count: u32, speed: f32) {
        for _ in 0..count {
            let heading: Vec3 = scatter(&mut self.rng);
            let velocity = spark.velocity + heading.normalize_or_zero() * speed;
            self.sparks.add(Spark { velocity, ..spark });
        }
    }

    fn throw_sparks(&mut self, sounds: &mut Sounds) {
        let spark = Spark {
            drag: 0.05,
            life: 70,
            ..Spark::default()
        };
        if self.is_lost() {
            let (at, velocity) = (vec3(0.3, 0.45, -0.5), Vec3::Y * 0.04);
            self.burst(
                Spark {
                    at,
                    velocity,
                    gravity: 0.002,
                    radius: 0.035,
                    shade: AMBER,
                    life: 36,
                    ..spark
                },
                9,
                0.035,
            );
        } else {
            let (turn, high) = (self.age / FIREWORK_EVERY, self.rng.random_range(9.0..17.0));
            let side = if turn.is_multiple_of(2) { -1.0 } else { 1.0 };
            let at = vec3(side * self.rng.random_range(17.0..28.0), high, -40.0);
            let shade = [CYAN, GOLD, PINK][turn as usize % 3] + 0.2;
            self.burst(
                Spark {
                    at,
                    gravity: 0.003,
                    radius: 0.8,
                    shade,
                    ..spark
                },
                56,
                0.34,
            );
            sounds.cue(Cue::Effect {
                effect: Sfx::Firework.effect(),
                pan: side * 0.6,
                gain: 0.5,
                semitones: 0.0,
            });
        }
    }

    fn draw_triumph(&self, frame: &mut Frame) {
        let (age, arrived) = (self.age, ease_out(progress(self.age, secs(5.0))));
        let archives = if self.verdict == Verdict::Archives {
            135.0 + 22.0 * arrived
        } else {
            60.0
        };
        let vista = Vista {
            travelled: 40.0 * arrived + 8.0,
            age,
            archives,
            ..self.vista.clone()
        };
        let spin = PI * (overshoot(progress(age, secs(1.4))) - 1.0);
        let board = standing(
            vec3(-2.5, 0.5 + 0.08 * wave(age, 100), 0.0),
            PI + 0.6 + spin,
        );
        let pose = stance::CRUISE.towards(stance::CHEER, progress(age, secs(1.0)));
        let enki = Figure::riding(board, pose.swaying(age), vec3(-1.0, 0.15, -0.3), age);
        vista.draw(
            frame,
            &close_up(vec3(0.0, 1.2, 5.8), vec3(0.0, 1.85, 0.0), 400.0),
            |pass| {
                enki.draw(pass);
                figure::draw_board(pass, board, 1.0);
            },
            |pass| {
                figure::draw_board_glow(pass, board, 1.0, age);
                self.sparks.draw(pass, Look::halo(Vec3::ONE));
            },
        );
        frame.wash(SCREEN, GLARE, 1.0 - progress(age, SLIDE));
    }

    fn draw_wreck(&self, frame: &mut Frame) {
        let vista = Vista {
            age: self.age,
            travelled: 8.0,
            ..self.vista.clone()
        };
        let feet = vec3(-1.7, 0.0, 0.1);
        let mut enki = Figure::new(
            standing(feet, PI + 0.65),
            stance::SLUMP.swaying(self.age / 2),
            vec3(-0.6, -0.35, 0.0),
            self.age / 3,
        );
        enki.eyes *= 0.45;
        let board = standing(vec3(-0.2, 0.3, -0.8), 2.3) * Affine3A::from_rotation_z(0.45);
        let back = 4.5 - 0.4 * ease_out(progress(self.age, secs(8.0)));
        vista.draw(
            frame,
            &close_up(vec3(0.1, 1.1, back), vec3(0.05, 0.9, 0.0), 420.0),
            |pass| {
                enki.draw(pass);
                figure::draw_board(pass, board, 0.4);
            },
            |pass| {
                pass.shadow(feet, Vec3::Y, 0.9, 0.7);
                figure::draw_board_glow(pass, board, 0.15, self.age);
                self.sparks.draw(pass, Look::halo(Vec3::ONE));
            },
        );
        frame.wash(SCREEN, NIGHT, 0.2);
    }

    fn draw_score(&self, frame: &mut Frame) {
        let left = WIDTH - 212 + ((1.0 - ease_out(progress(self.age, SLIDE))) * 230.0) as i32;
        let middle = left + 98;
        HUD.draw_plate(frame, area(left, 178, 196, 122));
        let pen = FONTS.body.pen(ROSE_INK);
        pen.write(frame, at(left + 14, 191), "SCORE");
        if let LevelId::Number(number) = self.level {
            let pen = FONTS.body.pen(ICE_INK).right();
            pen.write(frame, at(left + 182, 191), format_args!("LEVEL {number}"));
        }
        let counted = counted(self.score, ease_out(progress(self.age, 3 * SLIDE)));
        LARGE.gold().write(frame, at(middle, 235), counted);
        if self.age > DEAF_FOR {
            prompt::draw_row(frame, at(middle, 277), &[(Control::A, "Next")], self.age);
        }
    }
}

impl Scene for Ending {
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        if self.age == 0 {
            let music = if self.is_lost() {
                Music::Defeat
            } else {
                Music::Victory
            };
            sounds.cue(Cue::Silence);
            sounds.cue(Cue::Tune(music.tune()));
        }
        self.age += 1;
        self.sparks.step(Vec3::ZERO);
        if self.age.is_multiple_of(FIREWORK_EVERY) {
            self.throw_sparks(sounds);
        }
        let life = FIRST_LINE + LINE * self.verdict.lines().len() as Ticks + LAST_LOOK;
        Flow::done_if(self.age >= life || is_dismissed(input, self.age))
    }

    fn draw(&self, frame: &mut Frame) {
        if self.is_lost() {
            self.draw_wreck(frame);
        } else {
            self.draw_triumph(frame);
        }
        let (capitals, heading) = match self.verdict {
            Verdict::Archives => (LARGE.gold(), "THE ARCHIVES"),
            Verdict::Gate => (LARGE, "GATE PASSED"),
            Verdict::Lost(_) => (LARGE, "GAME OVER"),
        };
        let drop = (1.0 - overshoot(progress(self.age, SLIDE))) * 70.0;
        capitals.write(frame, at(WIDTH / 2, 42 - drop as i32), heading);
        self.draw_score(frame);
        if let Some(spoken) = self.age.checked_sub(FIRST_LINE) {
            let lines = self.verdict.lines();
            let line = (spoken / LINE).min(lines.len() as Ticks - 1);
            draw_speech(
                frame,
                at(WIDTH / 2, 331),
                lines[line as usize],
                spoken - line * LINE,
            );
        }
    }

    fn lights(&self) -> Lights {
        streaming(if self.is_lost() {
            self.age / 4
        } else {
            self.age
        })
    }
}
