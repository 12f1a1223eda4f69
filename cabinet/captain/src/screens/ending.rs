//! Victory and defeat: a picture, and a card that tallies the score or says what went wrong.

use std::sync::Arc;

use draw::{Frame, Point, Sheet, WIDTH, area, at};
use rand::RngExt;
use sim_base::{Game, Input, Outcome, Rng, Ticks, secs};
use sim_captain::enemy::EnemyKind;
use sim_captain::{Captain, Score};
use sound::Cue;
use stage::fonts::{ALERT, DIM, FONTS, GOLD, GOOD, WHITE};
use stage::motion::{counted, ease_out, overshoot, progress};
use stage::prompt::{self, Control};
use stage::{DEAF_FOR, Flow, LevelId, Lights, Particles, Scene, Sounds, is_dismissed};

use crate::art::{ACTORS, Card, DEFEAT, HUD, Icon, Speck, VICTORY};
use crate::sounds::{Music, Sfx};
use crate::view::scatter;
use crate::words;

const CARD: Point = at(404, 24);
const CARD_WIDTH: i32 = 220;
const SLIDE: Ticks = 30;
/// Stars land, and then lines are counted, one beat apart.
const BEAT: Ticks = 18;
const FIRST_STAR: Ticks = SLIDE + 6;
const FIRST_LINE: Ticks = FIRST_STAR + 3 * BEAT;
const TALLIED: Ticks = FIRST_LINE + 4 * BEAT;
const LIFE: Ticks = secs(10.0);

enum Verdict {
    Saved { stars: u8, is_last: bool },
    Burst { last_meal: EnemyKind, wave: u16 },
}

pub struct Ending {
    poster: Arc<Sheet>,
    verdict: Verdict,
    level: LevelId,
    score: Score,
    age: Ticks,
    confetti: Particles,
    rng: Rng,
}

impl Ending {
    pub fn new(game: &Captain, level: LevelId, is_last: bool) -> Self {
        let verdict = match (game.outcome(), game.man().last_meal()) {
            (Outcome::Lost, Some(last_meal)) => Verdict::Burst {
                last_meal,
                wave: game.timeline().wave(),
            },
            _ => Verdict::Saved {
                stars: game.man().stars(),
                is_last,
            },
        };
        let (score, rng) = (
            game.score().clone(),
            sim_base::rng(game.building().decor(), 2),
        );
        Self {
            poster: match verdict {
                Verdict::Saved { .. } => VICTORY.take(),
                Verdict::Burst { .. } => DEFEAT.take(),
            },
            verdict,
            level,
            score,
            age: 0,
            confetti: Particles::new(200),
            rng,
        }
    }

    fn draw_stars(&self, frame: &mut Frame, middle: Point, earned: u8) {
        for star in 0..3 {
            let socket = middle + at((i32::from(star) - 1) * 46, if star == 1 { -6 } else { 0 });
            frame.draw_centred(HUD.stars.get(0, 0), socket);
            let lands = FIRST_STAR + Ticks::from(star) * BEAT;
            if let Some(age) = self.age.checked_sub(lands).filter(|_| star < earned) {
                let fall = ((1.0 - overshoot(progress(age, 12))) * 24.0) as i32;
                frame.draw_centred(HUD.stars.get(1, 0), socket - at(0, fall));
            }
        }
    }

    fn draw_tally(&self, frame: &mut Frame, corner: Point) {
        let score = &self.score;
        let lines = [
            (ACTORS.portraits.first(), "Sweets", score.sweets),
            (HUD.icon(Icon::Bolt), "Power saved", score.saved_power),
            (HUD.icon(Icon::Clock), "Early calls", score.early_calls),
            (HUD.icon(Icon::Crown), "Stars", score.stars),
        ];
        let mut total = score.carried;
        for (line, (icon, name, points)) in (0..).zip(lines) {
            let left = corner + at(0, 22 * line as i32);
            frame.draw_centred(icon, left + at(24, 4));
            FONTS.small.pen(DIM).write(frame, left + at(40, 0), name);
            if let Some(age) = self.age.checked_sub(FIRST_LINE + line * BEAT) {
                let counted = counted(points, progress(age, BEAT));
                FONTS
                    .body
                    .pen(WHITE)
                    .right()
                    .write(frame, left + at(CARD_WIDTH - 16, -1), counted);
                total = total.saturating_add(counted);
            }
        }
        frame.fill(
            area(corner.x + 16, corner.y + 88, CARD_WIDTH - 32, 1),
            draw::rgb(0x504A82),
        );
        FONTS
            .small
            .pen(DIM)
            .centred()
            .write(frame, corner + at(CARD_WIDTH / 2, 96), "SCORE");
        FONTS
            .banner
            .pen(GOLD)
            .centred()
            .write(frame, corner + at(CARD_WIDTH / 2, 113), total);
    }

    fn draw_verdict(&self, frame: &mut Frame, top: Point) {
        let (heading, note) = (
            FONTS.heading.pen(GOOD).centred(),
            FONTS.small.pen(WHITE).centred(),
        );
        match self.verdict {
            Verdict::Saved { stars, is_last } => {
                heading.write(
                    frame,
                    top,
                    if is_last { "DIET SAVED!" } else { "ALL CLEAR!" },
                );
                match self.level {
                    LevelId::Number(number) if !is_last => note.write(
                        frame,
                        top + at(0, 26),
                        format_args!("Level {number} is safe"),
                    ),
                    _ => note.write(frame, top + at(0, 26), "The sweets give up"),
                };
                self.draw_stars(frame, top + at(0, 68), stars);
            }
            Verdict::Burst { last_meal, wave } => {
                FONTS
                    .heading
                    .pen(ALERT)
                    .centred()
                    .write(frame, top, "HE BURST!");
                let (name, advice) = words::sweet(last_meal);
                note.write(
                    frame,
                    top + at(0, 26),
                    format_args!("Wave {wave}: the {name} did it"),
                );
                let sweet = ACTORS.portraits.get(last_meal as usize, 0);
                frame.draw_centred(sweet, top + at(-8, 54));
                frame.draw_centred(HUD.mark(last_meal.traits().weakness), top + at(12, 54));
                FONTS
                    .small
                    .pen(GOLD)
                    .centred()
                    .write(frame, top + at(0, 71), advice);
            }
        }
    }
}

impl Scene for Ending {
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        let (music, stars) = match self.verdict {
            Verdict::Saved { stars, .. } => (Music::Victory, stars),
            Verdict::Burst { .. } => (Music::Defeat, 0),
        };
        if self.age == 0 {
            sounds.cue(Cue::Tune(music.tune()));
        }
        self.age += 1;
        if let Some(star) =
            (0..stars).find(|&star| self.age == FIRST_STAR + Ticks::from(star) * BEAT)
        {
            let semitones = [0.0, 4.0, 7.0][usize::from(star)];
            sounds.cue(Cue::Effect {
                effect: Sfx::Star.effect(),
                pan: 0.3,
                gain: 1.0,
                semitones,
            });
        }
        if (FIRST_LINE..TALLIED).contains(&self.age) && self.age.is_multiple_of(4) {
            sounds.play(Sfx::Tally.effect());
        }
        self.confetti.step();
        let speck = if stars > 0 && self.age.is_multiple_of(5) {
            Speck::Star
        } else {
            Speck::Sprinkle
        };
        let from = at(
            self.rng.random_range(0..CARD.x),
            self.rng.random_range(-10..60),
        );
        scatter(
            &mut self.confetti,
            &mut self.rng,
            speck,
            from,
            self.age % 2,
            1.0,
        );

        Flow::done_if(is_dismissed(input, self.age) || self.age >= LIFE)
    }

    fn draw(&self, frame: &mut Frame) {
        let (card, onward) = match self.verdict {
            Verdict::Saved { is_last: false, .. } => (Card::Gold, "Next level"),
            Verdict::Saved { is_last: true, .. } => (Card::Gold, "Finish"),
            Verdict::Burst { .. } => (Card::Alert, "Finish"),
        };
        frame.draw(self.poster.first(), Point::zero());
        self.confetti.draw(frame, &HUD.specks, Point::zero());
        let to_go = (1.0 - ease_out(progress(self.age, SLIDE))) * (WIDTH - CARD.x) as f32;
        let corner = CARD + at(to_go as i32, 0);
        frame.draw_nine_slice(HUD.card(card), area(corner.x, corner.y, CARD_WIDTH, 312));
        self.draw_verdict(frame, corner + at(CARD_WIDTH / 2, 18));
        self.draw_tally(frame, corner + at(0, 118));
        if self.age > DEAF_FOR {
            prompt::draw_row(
                frame,
                corner + at(CARD_WIDTH / 2, 286),
                &[(Control::Start, onward)],
                self.age,
            );
        }
    }

    fn lights(&self) -> Lights {
        let mut lights = Lights::rolling(self.age);
        lights.set_bar(1.0 - progress(self.age, LIFE), GOLD.bottom);
        lights
    }
}
