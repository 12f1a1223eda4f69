//! The tally after a recipe, and the scene of the story that follows it.

use std::sync::Arc;

use draw::{Frame, HEIGHT, Ink, Point, Sheet, WIDTH, area, at, rgb};
use sim_base::{Buttons, Game, Input, Ticks, secs};
use sim_chilli::tuning::LONGEST_CHAIN;
use sim_chilli::{Chilli, Level, State};
use sound::Cue;
use stage::emitters::Emitters;
use stage::fonts::FONTS;
use stage::motion::{counted, overshoot, progress};
use stage::prompt::{self, Control};
use stage::{Flow, LevelId, Lights, Scene, Sounds, Telling, is_dismissed};

use super::card;
use crate::BadChilliPeppers;
use crate::art::{
    ART, DEFEAT, ENDING_CAST, Heading, Item, PENCIL, POSTER_FRAMES, STORIES, VICTORY,
};
use crate::sounds::{Music, Sfx};
use crate::sprays::{CONFETTI, emitters};

const RED_PEN: Ink = Ink {
    top: rgb(0xE0302C),
    bottom: rgb(0xA3182F),
    ..PENCIL
};
const CARD: Point = at(246, 78);
const ENTRANCE: Ticks = 30;
const EACH_LINE: Ticks = 24;
const AT_MOST: Ticks = secs(7.0);
const TURN: Ticks = 20;

pub struct Ending {
    poster: Arc<Sheet>,
    cast: Arc<Sheet>,
    level: &'static Level,
    is_won: bool,
    heading: Heading,
    lines: [(&'static str, u32); 3],
    score: u32,
    /// Chillies out of three: for the dish, for a full chain and for half the time to spare.
    heat: i32,
    age: Ticks,
    confetti: Emitters<()>,
    story: Option<Telling<BadChilliPeppers>>,
    /// Since the tally gave way to the story.
    story_age: Option<Ticks>,
}

impl Ending {
    pub fn new(game: &Chilli<'static>, id: LevelId, is_last: bool) -> Self {
        let is_won = game.player.state == State::Won;
        let stages = game.level.map.ingredients.iter().skip(game.stage + 1);
        let missing = game.ingredients.len() + stages.map(|cells| cells.len()).sum::<usize>();
        Self {
            poster: if is_won { &VICTORY } else { &DEFEAT }.take(),
            cast: ENDING_CAST.take(),
            level: game.level,
            is_won,
            heading: match game.player.state {
                State::Won if is_last && id != LevelId::Custom => Heading::Champions,
                State::Won => Heading::Delicious,
                State::OutOfTime => Heading::OutOfTime,
                State::Idle | State::Moving | State::Dead => Heading::OutOfLives,
            },
            lines: [
                ("Gathered", game.gathered),
                ("Best chain", game.best_chain.into()),
                match is_won {
                    true => ("Time bonus", game.time_bonus()),
                    false => ("Still to find", missing as u32),
                },
            ],
            score: game.carry().score,
            heat: i32::from(is_won)
                * (1 + i32::from(game.best_chain == LONGEST_CHAIN)
                    + i32::from(2 * game.time_left >= game.level.seconds.ticks())),
            age: 0,
            confetti: emitters(),
            story: match id {
                LevelId::Number(number) if is_won => {
                    STORIES.get(usize::from(number)).map(Telling::of)
                }
                _ => None,
            },
            story_age: None,
        }
    }

    /// How far a line has counted up, once it shows.
    fn counted(&self, line: usize) -> Option<f32> {
        let age = self.age.checked_sub(ENTRANCE + EACH_LINE * line as Ticks)?;
        Some(progress(age, EACH_LINE))
    }

    fn step_tally(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        if self.age == 0 {
            let music = if self.is_won {
                Music::Title
            } else {
                Music::Story
            };
            sounds.cue(Cue::Tune(music.tune()));
        }
        self.age += 1;
        let is_counting = self.counted(0).is_some() && self.counted(self.lines.len()).is_none();
        if is_counting && self.age.is_multiple_of(4) {
            sounds.play(Sfx::Tally.effect());
        }
        self.confetti.step(|()| None);
        for spray in CONFETTI.iter().filter(|_| self.is_won) {
            self.confetti.burst(spray, at(WIDTH / 2, -10), 0.3);
        }
        Flow::done_if(self.age >= AT_MOST || is_dismissed(input, self.age))
    }

    fn draw_tally(&self, frame: &mut Frame) {
        frame.draw(self.poster.first(), Point::zero());
        let step = self.age as usize / 6 % POSTER_FRAMES;
        frame.draw(self.cast.get((!self.is_won).into(), step), at(8, 182));
        self.confetti.draw(frame, Point::zero());
        if !self.is_won {
            draw_rain(frame, self.age as i32);
        }
        let to_go = ((1.0 - overshoot(progress(self.age, ENTRANCE))) * 300.0) as i32;
        frame.draw_centred(ART.heading(self.heading), at(CARD.x + 186, 50 - to_go));
        self.draw_card(frame, CARD + at(0, to_go));
        prompt::draw_row(
            frame,
            at(CARD.x + 190, 328),
            &[(Control::A, "Next")],
            self.age,
        );
    }

    fn draw_card(&self, frame: &mut Frame, corner: Point) {
        card::draw(frame, corner, self.level, self.age);
        let on_line = |x, index| corner + at(x, card::line(index));
        let pen = FONTS.body.pen(PENCIL);
        for (index, (name, figure)) in self.lines.into_iter().enumerate() {
            if let Some(share) = self.counted(index) {
                pen.write(frame, on_line(card::LEFT, index), name);
                let figure = counted(figure, share);
                pen.right()
                    .write(frame, on_line(card::RIGHT, index), figure);
            }
        }
        if self.counted(self.lines.len()).is_some() {
            pen.write(frame, on_line(card::LEFT, 3), "Heat");
            for place in 0..3 {
                let (chilli, x) = (ART.item(Item::Life), card::RIGHT - 62 + 26 * place);
                let corner = chilli.centred_on(on_line(x, 3) + at(0, 3));
                match place < self.heat {
                    true => frame.draw(chilli, corner),
                    false => frame.draw_shape(chilli, corner, PENCIL.top, 0.2),
                }
            }
            pen.write(frame, on_line(card::LEFT, 4), "Score");
            let pen = FONTS.heading.pen(RED_PEN).right();
            pen.write(frame, on_line(card::RIGHT, 4) - at(0, 6), self.score);
        }
    }
}

fn draw_rain(frame: &mut Frame, age: i32) {
    for drop in 0..90 {
        let y = (drop * 97 + age * (6 + drop % 3)) % (HEIGHT + 20) - 20;
        let x = drop * drop * 31 % (WIDTH + 60) - y / 6;
        frame.wash(area(x, y, 1, 6), rgb(0xA8E4F7), 0.25);
        frame.wash(area(x - 1, y + 6, 1, 6), rgb(0xA8E4F7), 0.5);
    }
}

impl Scene for Ending {
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        if let (Some(story), Some(age)) = (&mut self.story, &mut self.story_age) {
            *age += 1;
            let is_skipped = input.pressed.contains(Buttons::START);
            return Flow::done_if(story.step(input, sounds) == Flow::Done || is_skipped);
        }
        let flow = self.step_tally(input, sounds);
        if flow == Flow::Done && self.story.is_some() {
            self.story_age = Some(0);
            return Flow::Stay;
        }
        flow
    }

    fn draw(&self, frame: &mut Frame) {
        let edge = WIDTH - (progress(self.story_age.unwrap_or(0), TURN) * WIDTH as f32) as i32;
        frame.clipped(area(0, 0, edge, HEIGHT), |frame| self.draw_tally(frame));
        if let Some(story) = &self.story {
            frame.clipped(area(edge, 0, WIDTH - edge, HEIGHT), |frame| {
                story.draw(frame)
            });
        }
    }

    fn lights(&self) -> Lights {
        Lights::rolling(self.age + self.story_age.unwrap_or(0))
    }
}
