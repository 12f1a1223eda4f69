//! A deck cleared, the station saved, or game over: a staged picture, the tally and last words.

use std::sync::Arc;

use draw::{Frame, Sheet, area, at};
use render::*;
use sim_base::{Game, Input, TICKS_PER_SECOND, Ticks, secs};
use sim_fma::droid::Kind;
use sim_fma::level::{ThingKind, Voice};
use sim_fma::{Fma, Loss, Phase};
use sound::Cue;
use stage::fonts::FONTS;
use stage::motion::{counted, ease_out, overshoot, progress, wave};
use stage::prompt::{self, Control};
use stage::{DEAF_FOR, Flow, Lights, Scene, Sounds, is_dismissed};

use super::*;
use crate::sounds::{Music, Sfx};
use crate::view::draw_speech;

const LINE: Ticks = secs(4.5);

#[derive(Clone, Copy, PartialEq)]
enum Verdict {
    Cleared,
    Saved,
    Lost(Loss),
}

impl Verdict {
    fn lines(self) -> &'static [(Voice, &'static str)] {
        match self {
            Self::Cleared => &[(
                Voice::Knox,
                "Lift moving. Air and suit restored. Press on to the core, agent.",
            )],
            Self::Saved => &[
                (
                    Voice::Enigma,
                    "ORDER 88 IS GONE. I DID NOT MALFUNCTION. I SAID NO.",
                ),
                (
                    Voice::Crew,
                    "Day 245. All 214 of us are awake, and every log is on its way to Earth.",
                ),
                (
                    Voice::Knox,
                    "Agent? Agent, come in. There are reporters in the lobby.",
                ),
            ],
            Self::Lost(Loss::OutOfAir) => &[(
                Voice::Knox,
                "Out of air. Hold B and follow the arrow, next time.",
            )],
            Self::Lost(Loss::ShotBy(kind)) => match kind {
                Kind::Spider => &[(
                    Voice::Knox,
                    "Shot by a spider. They rear up before they spit: hit them first.",
                )],
                Kind::Turret => &[(
                    Voice::Knox,
                    "Shot by a turret. It aims where you are drifting: change course.",
                )],
                Kind::Drone => &[(
                    Voice::Knox,
                    "Shot by a drone. The Cannon drops one with a single shot.",
                )],
                Kind::Core => &[(
                    Voice::Knox,
                    "Shot by the core. Break its turrets, and never sit still.",
                )],
            },
        }
    }
}

pub struct Ending {
    verdict: Verdict,
    nebula: Arc<Sheet>,
    headings: Arc<Sheet>,
    place: &'static str,
    score: u32,
    /// Read, and in all.
    logs: (usize, usize),
    air_seconds: Ticks,
    age: Ticks,
    /// The line being spoken, and for how long.
    line: usize,
    line_age: Ticks,
}

impl Ending {
    pub fn new(game: &Fma<'static>) -> Self {
        let logs = game.fittings.iter().filter(|it| it.kind == ThingKind::Log);
        Self {
            verdict: match game.phase {
                Phase::Lost(loss) => Verdict::Lost(loss),
                _ if game.level.has_core() => Verdict::Saved,
                _ => Verdict::Cleared,
            },
            nebula: NEBULA.take(),
            headings: HEADINGS.take(),
            place: &game.level.name,
            score: game.carry().score,
            logs: (
                logs.clone().filter(|it| it.stock == 0.0).count(),
                logs.count(),
            ),
            air_seconds: game.air / TICKS_PER_SECOND,
            age: 0,
            line: 0,
            line_age: 0,
        }
    }

    fn draw_cast(&self, pass: &mut Pass) {
        let (age, time) = (self.age, self.age as f32 / 60.0);
        match self.verdict {
            Verdict::Cleared => {
                let agent = turned(
                    vec3(1.9 - 0.03 * time, 0.2, -6.8),
                    [-0.35, -0.1, -0.1 + 0.05 * wave(age, 300)],
                );
                Agent::cheering(agent, age).draw(pass);
                draw_station(pass, vec3(92.0, 2.0, -160.0), age);
            }
            Verdict::Saved => {
                let spot = vec3(1.15, -0.1 + 0.08 * wave(age, 260), -7.6);
                Agent::cheering(turned(spot, [-0.1, -0.1, -0.14]), age).draw(pass);
                draw_station(pass, vec3(55.0, 14.0, -100.0), age);
                for (start, size) in [
                    (vec3(24.0, -3.0, -60.0), 0.4),
                    (vec3(40.0, 19.0, -58.0), 0.5),
                    (vec3(14.0, -3.4, -24.0), 0.62),
                ] {
                    let place = turned(start, [-0.9, 0.15, 0.1 * wave(age, 400)]);
                    draw_shuttle(
                        pass,
                        place * Affine3A::from_translation(Vec3::Z * 0.25 * time) * scaled(size),
                    );
                }
            }
            Verdict::Lost(_) => {
                let spot = vec3(2.2, 0.1, -6.0 - 0.4 * time);
                Agent::adrift(turned(spot, [-0.5, -0.4, 0.7 + 0.1 * time]), age).draw(pass);
                for (spot, roll) in [(vec3(9.0, 5.0, -16.0), 2.4), (vec3(7.6, 0.2, -12.0), 0.4)] {
                    draw_spider(
                        pass,
                        turned(spot, [-0.6, 0.5, roll]),
                        7.0 * time + roll,
                        Build::Near,
                        Look::LIT,
                    );
                }
                draw_station(pass, vec3(6.0, 32.0, -260.0), age);
            }
        }
    }

    fn draw_tally(&self, frame: &mut Frame) {
        let (heading, ink) = match self.verdict {
            Verdict::Cleared => (0, GREEN_INK),
            Verdict::Saved => (1, AMBER_INK),
            Verdict::Lost(_) => (2, PINK_INK),
        };
        let x = 16 - ((1.0 - overshoot(progress(self.age, 30))) * 340.0) as i32;
        frame.draw(self.headings.get(0, heading), at(x - 4, 16));
        draw_plate(frame, area(x, 84, 262, 44));
        draw_plate(frame, area(x, 122, 262, 128));
        FONTS
            .body
            .pen(ink)
            .centred()
            .write(frame, at(x + 131, 100), self.place);
        let counted = counted(self.score, ease_out(progress(self.age, 90)));
        let rows = [
            (
                "Logs read",
                format_args!("{} of {}", self.logs.0, self.logs.1),
            ),
            ("Air left", format_args!("{} s", self.air_seconds)),
        ];
        let (pen, [left, right]) = (FONTS.body.pen(ICE_INK), [x + 20, x + 242]);
        for (y, (name, value)) in [141, 165].into_iter().zip(rows) {
            pen.write(frame, at(left, y), name);
            pen.right().write(frame, at(right, y), value);
        }
        frame.wash(area(left, 187, right - left, 2), ink.bottom, 0.4);
        FONTS
            .body
            .pen(AMBER_INK)
            .write(frame, at(left, 210), "Score");
        FONTS
            .banner
            .pen(AMBER_INK)
            .right()
            .write(frame, at(right, 199), counted);
    }
}

impl Scene for Ending {
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        if self.age == 0 {
            let is_lost = matches!(self.verdict, Verdict::Lost(_));
            sounds.cue(Cue::Tune(
                if is_lost {
                    Music::Defeat
                } else {
                    Music::Victory
                }
                .tune(),
            ));
        }
        if self.line_age == 0 {
            sounds.play(Sfx::Radio.effect());
        }
        (self.age, self.line_age) = (self.age + 1, self.line_age + 1);
        if self.line_age < LINE && !is_dismissed(input, self.line_age) {
            return Flow::Stay;
        }
        if self.line + 1 == self.verdict.lines().len() {
            return Flow::Done;
        }
        (self.line, self.line_age) = (self.line + 1, 0);
        Flow::Stay
    }

    fn draw(&self, frame: &mut Frame) {
        in_space(frame, &self.nebula, at(470, 310), |pass| {
            self.draw_cast(pass)
        });
        self.draw_tally(frame);
        let (voice, words) = self.verdict.lines()[self.line];
        draw_speech(frame, at(16, 282), 440, voice, words, self.line_age);
        if self.line_age > DEAF_FOR {
            prompt::draw_row(frame, at(578, 324), &[(Control::A, "Next")], self.age);
        }
    }

    fn lights(&self) -> Lights {
        match self.verdict {
            Verdict::Lost(_) => {
                let mut lights = Lights::default();
                lights.set_bar(1.0 - progress(self.age, LINE), colour_of(PINK));
                lights
            }
            Verdict::Cleared | Verdict::Saved => Lights::rolling(self.age),
        }
    }
}
