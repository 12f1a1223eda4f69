//! The loop that plays to an empty room: for each game its logo, a bot's play, and its scores or
//! its story.

use devices::Verdict;
use draw::{Frame, WIDTH, area, at};
use sim_base::{Input, Ticks, secs};
use sound::Cue;
use stage::fonts::{ALERT, FONTS, GOLD, WHITE};
use stage::{Flow, Lights, Scene, Sounds, Wipe, prompt};

use crate::context::Context;
use crate::look::{self, FOOT, MIDDLE, RED};
use crate::presence::Greeter;
use crate::table;

const PROBLEM_TURN: Ticks = secs(6.0);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Act {
    Logo,
    Demo,
    Scores,
    Story,
}

const ACTS: [(Act, Ticks); 4] = [
    (Act::Logo, secs(8.0)),
    (Act::Demo, secs(22.0)),
    (Act::Scores, secs(7.0)),
    (Act::Story, secs(15.0)),
];

pub struct Attract {
    game: usize,
    act: usize,
    /// `None` for the scores.
    scene: Option<Box<dyn Scene>>,
    /// The place to point out in the table.
    newest: Option<usize>,
    age: Ticks,
    is_leaving: bool,
    wipe: Wipe,
    greeter: Greeter,
    /// Heard only if the operator allows.
    sounds: Sounds,
}

impl Attract {
    pub fn new(context: &mut Context) -> Self {
        let first = context.games_on().next().unwrap_or(0);
        Self::at(first, Act::Logo, None, context)
    }

    /// After a game, its table comes first.
    pub fn after_game(game: usize, newest: Option<usize>, context: &mut Context) -> Self {
        Self::at(game, Act::Scores, newest, context)
    }

    fn at(game: usize, act: Act, newest: Option<usize>, context: &mut Context) -> Self {
        let mut attract = Self {
            game,
            act: act as usize,
            scene: None,
            newest,
            age: 0,
            is_leaving: false,
            wipe: Wipe::opening(),
            greeter: Greeter::default(),
            sounds: Sounds::default(),
        };
        attract.raise_curtain(context);
        attract
    }

    /// Frees its art before the next scene's comes.
    pub fn drop_scene(&mut self) {
        self.scene = None;
    }

    fn raise_curtain(&mut self, context: &mut Context) {
        self.drop_scene();
        let seed = context.next_seed();
        let game = &context.games[self.game];
        self.scene = match ACTS[self.act].0 {
            Act::Logo => Some(game.poster()),
            Act::Demo => Some(game.demo(seed)),
            Act::Scores => None,
            Act::Story => Some(game.story()),
        };
        (self.age, self.is_leaving) = (0, false);
    }

    pub fn game(&self) -> usize {
        self.game
    }

    pub fn is_wiped(&self) -> bool {
        self.wipe.is_closed()
    }

    pub fn is_greeting(&self) -> bool {
        self.greeter.is_greeting()
    }

    pub fn step(&mut self, context: &mut Context, sounds: &mut Sounds) {
        self.wipe.step(self.is_leaving);
        if self.is_leaving && self.wipe.is_closed() {
            self.move_on(context);
        }
        self.age += 1;
        let flow = self
            .scene
            .as_mut()
            .map(|scene| scene.step(&Input::default(), &mut self.sounds));
        self.is_leaving |= flow == Some(Flow::Done) || self.age >= ACTS[self.act].1;
        self.greeter.step(&context.world.sensor, &mut self.sounds);
        let is_heard = context.till.settings().attract_sound;
        self.sounds
            .drain()
            .filter(|_| is_heard)
            .for_each(|cue| sounds.cue(cue));
    }

    fn move_on(&mut self, context: &mut Context) {
        if ACTS[self.act].0 == Act::Demo {
            self.sounds.cue(Cue::Silence);
        }
        (self.act, self.newest) = ((self.act + 1) % ACTS.len(), None);
        if self.act == 0 {
            self.game = context.game_beside(self.game, 1);
        }
        self.raise_curtain(context);
        // The title's tune carries on under the scores and the story.
        if ACTS[self.act].0 == Act::Scores {
            context.games[self.game]
                .poster()
                .step(&Input::default(), &mut self.sounds);
        }
    }

    pub fn draw(&self, frame: &mut Frame, context: &Context) {
        let game = context.games[self.game].as_ref();
        match &self.scene {
            Some(scene) => scene.draw(frame),
            None => table::draw(frame, context.till.ledger(), game, self.newest, self.age),
        }
        self.wipe.draw(frame, self.is_leaving);
        // In a demo the foot of the screen takes turns, until somebody has paid.
        let has_paid = context.till.shown() != (0, 0);
        if ACTS[self.act].0 == Act::Demo && self.age % secs(8.0) < secs(5.0) && !has_paid {
            look::draw_strip(frame);
            prompt::draw_row(frame, FOOT + at(30, 0), game.prompts(), self.age);
            FONTS
                .body
                .pen(GOLD)
                .write(frame, at(20, FOOT.y - 5), "DEMO");
        } else {
            look::draw_credit_line(frame, &context.till, "Press Start", self.age);
        }
        self.greeter.draw(frame);
        draw_problem(frame, context);
    }

    pub fn lights(&self) -> Lights {
        match &self.scene {
            Some(scene) if ACTS[self.act].0 == Act::Demo => scene.lights(),
            _ => Lights::rolling(self.age),
        }
    }
}

/// Shows the operator each thing that is wrong, in turn.
fn draw_problem(frame: &mut Frame, context: &Context) {
    let mut problems = context
        .world
        .findings
        .iter()
        .filter(|finding| finding.verdict == Verdict::Problem);
    let turn = context.now / u64::from(PROBLEM_TURN) % problems.clone().count().max(1) as u64;
    let Some(problem) = problems.nth(turn as usize) else {
        return;
    };
    let lines = [(ALERT, Some(&problem.what)), (WHITE, problem.cure.as_ref())]
        .into_iter()
        .flat_map(|(ink, text)| {
            let pen = FONTS.small.pen(ink).centred();
            look::wrapped(pen, text.map_or("", String::as_str), WIDTH - 64)
                .take(3)
                .map(move |line| (pen, line))
        });
    let mut shown = heapless::Vec::<_, 6>::new();
    shown.extend(lines);
    look::draw_plate(
        frame,
        area(16, 16, WIDTH - 32, 16 + 14 * shown.len() as i32),
        RED,
    );
    for (row, (pen, line)) in (0..).zip(shown) {
        pen.write(frame, at(MIDDLE, 26 + 14 * row), line);
    }
}
