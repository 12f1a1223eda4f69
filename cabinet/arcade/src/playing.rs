//! A game in play, and the two ways out of it: holding Start, and walking away.

use draw::{Frame, area, at};
use sim_base::{Body, Buttons, Input, Outcome, TICKS_PER_SECOND, Ticks, secs};
use stage::fonts::{ALERT, FONTS, WHITE};
use stage::prompt::{self, Control};
use stage::{Flow, LevelId, Lights, RunEnd, Sounds};

use crate::context::Context;
use crate::look::{self, AMBER, MIDDLE, RED};
use crate::slot::Run;
use crate::sounds::Sfx;

const HOLD_TO_LEAVE: Ticks = secs(3.0);
/// A press that only skips something shows no ring.
const RING_AFTER: Ticks = secs(0.4);
const WARN_AFTER: Ticks = secs(45.0);
const WARNING: Ticks = secs(10.0);
/// Less than this is a bystander swaying.
const BODY_STEP_MM: u16 = 120;

pub enum Exit {
    Over,
    Left,
    Abandoned,
}

pub struct Playing {
    pub game: usize,
    pub run: Box<dyn Run>,
    /// Once the run is in the books: its place in the table, if it has one.
    booked: Option<Option<usize>>,
    ticks: u64,
    idle: Ticks,
    last_body: Option<Body>,
    /// Only a hold that began in the game counts, so a stuck Start ends nothing.
    start_held: Option<Ticks>,
}

impl Playing {
    /// Spends the credit.
    pub fn begin(game: usize, from: Option<LevelId>, context: &mut Context) -> Self {
        let seed = context.next_seed();
        context.till.charge(context.games[game].name());
        let run = context.games[game].run(from, seed, context.till.settings().difficulty);
        Self {
            game,
            run,
            booked: None,
            ticks: 0,
            idle: 0,
            last_body: None,
            start_held: None,
        }
    }

    pub fn step(
        &mut self,
        input: &Input,
        context: &mut Context,
        sounds: &mut Sounds,
    ) -> Option<Exit> {
        self.ticks += 1;
        self.idle = if self.is_active(input) {
            0
        } else {
            self.idle + 1
        };
        self.start_held = match input.held.contains(Buttons::START) {
            true if input.pressed.contains(Buttons::START) => Some(1),
            true => self.start_held.map(|ticks| ticks + 1),
            false => None,
        };
        if self.idle >= WARN_AFTER && self.idle.is_multiple_of(TICKS_PER_SECOND) {
            Sfx::Tick.play(sounds);
        }
        let flow = self.run.step(input, sounds);
        if self
            .run
            .standing()
            .is_some_and(|end| end.outcome != Outcome::Running)
        {
            self.book(context);
        }
        match flow {
            Flow::Done => Some(Exit::Over),
            Flow::Stay if self.start_held >= Some(HOLD_TO_LEAVE) => Some(Exit::Left),
            Flow::Stay => (self.idle >= WARN_AFTER + WARNING).then_some(Exit::Abandoned),
        }
    }

    fn is_active(&mut self, input: &Input) -> bool {
        let has_moved = input.body.zip(self.last_body).is_some_and(|(now, last)| {
            now.pose != last.pose || now.offset_mm.abs_diff(last.offset_mm) > BODY_STEP_MM
        });
        if has_moved || self.last_body.is_none() {
            self.last_body = input.body;
        }
        has_moved || !input.pressed.is_empty() || input.throws().next().is_some()
    }

    /// Enters the score and the audits, once, and tells the score's place.
    pub fn book(&mut self, context: &mut Context) -> Option<usize> {
        *self.booked.get_or_insert_with(|| {
            let (name, end) = (context.games[self.game].name(), self.run.standing());
            context.till.file_worked();
            context.till.change(|ledger| {
                ledger.credit_in_play = false;
                ledger.audit_game(name, |audit| {
                    audit.seconds += self.ticks / u64::from(TICKS_PER_SECOND);
                    if let Some(RunEnd {
                        level,
                        outcome: Outcome::Lost,
                        ..
                    }) = end
                    {
                        *audit.losses.entry(level.to_string()).or_default() += 1;
                    }
                });
                end.and_then(|end| ledger.enter(name, end.score, end.is_assisted))
            })
        })
    }

    /// Ends a game that the player did not get to finish.
    pub fn refund(&mut self, context: &mut Context) {
        context.till.change(crate::Ledger::refund);
        self.book(context);
    }

    /// The level that a continue would resume.
    pub fn lost_on(&self) -> Option<LevelId> {
        self.run
            .standing()
            .filter(|end| end.outcome == Outcome::Lost)
            .map(|end| end.level)
    }

    pub fn draw(&self, frame: &mut Frame) {
        self.run.draw(frame);
        if let Some(held) = self.start_held.filter(|held| *held > RING_AFTER) {
            look::draw_plate(frame, area(MIDDLE - 100, 116, 200, 128), AMBER);
            look::draw_ring(
                frame,
                at(MIDDLE, 166),
                62,
                held as f32 / HOLD_TO_LEAVE as f32,
                AMBER,
            );
            prompt::draw(frame, at(MIDDLE, 166), Control::Start, 30);
            FONTS
                .body
                .pen(WHITE)
                .centred()
                .write(frame, at(MIDDLE, 216), "Hold to leave");
        } else if let Some(warned) = self.idle.checked_sub(WARN_AFTER) {
            let left = WARNING.saturating_sub(warned);
            look::draw_plate(frame, area(MIDDLE - 130, 96, 260, 168), RED);
            FONTS
                .heading
                .pen(ALERT)
                .centred()
                .write(frame, at(MIDDLE, 110), "STILL THERE?");
            look::draw_ring(
                frame,
                at(MIDDLE, 178),
                62,
                left as f32 / WARNING as f32,
                RED,
            );
            FONTS.heading.pen(WHITE).centred().write(
                frame,
                at(MIDDLE, 170),
                left.div_ceil(TICKS_PER_SECOND),
            );
            prompt::draw_row(
                frame,
                at(MIDDLE, 238),
                &[(Control::Stick, "Move to play on")],
                warned,
            );
        }
    }

    pub fn lights(&self) -> Lights {
        self.run.lights()
    }
}
