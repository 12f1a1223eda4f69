//! The way through one game: title, story, tutorial, levels and their endings, and round again.

use draw::Frame;
use sim_base::{Buttons, Difficulty, Game, Input, Outcome, Start, Ticks, secs};
use sound::Cue;

use crate::story::Telling;
use crate::title::{Choice, Title};
use crate::wipe::Wipe;
use crate::{
    Cartridge, Flow, LevelFile, LevelId, Lights, MenuSound, Report, Round, Scene, Shelf, Sounds,
    Take,
};

/// A second press of Start this soon is impatience, not a wish to skip the lesson.
const DOUBLE_PRESS: Ticks = secs(0.6);

/// Where a campaign begins.
pub enum Opening<C: Cartridge> {
    Title,
    Level(&'static LevelFile<C>),
}

enum Screen<C: Cartridge> {
    Title(Title<C>),
    Story(Box<Telling<C>>),
    Round(Box<Round<C>>),
    Ending {
        scene: Box<dyn Scene>,
        then: Next<C>,
    },
}

enum Next<C: Cartridge> {
    Title,
    Story,
    Level(&'static LevelFile<C>, Start),
    /// Of the level on screen, and what follows it.
    Ending(Box<Next<C>>),
}

pub struct Campaign<C: Cartridge> {
    shelf: Shelf<C>,
    screen: Screen<C>,
    /// What the closing wipe will open on.
    next: Option<Next<C>>,
    wipe: Wipe,
    seed: u64,
    /// The levels played to their end, if they are being kept.
    takes: Option<Vec<Take>>,
    last_report: Option<Report>,
    difficulty: Difficulty,
    /// One run that has been paid for, rather than free play round and round.
    is_on_credit: bool,
    /// The mode that was chosen at the title, for a tutorial to lead to.
    after_tutorial: Option<&'static LevelFile<C>>,
    is_assisted: bool,
    end: Option<RunEnd>,
}

/// Where a run stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct RunEnd {
    pub level: LevelId,
    /// Still running if the player left.
    pub outcome: Outcome,
    pub score: u32,
    pub is_assisted: bool,
}

impl<C: Cartridge> Campaign<C> {
    /// The first level played has `seed`, and each later one the next number.
    pub fn new(shelf: Shelf<C>, opening: Opening<C>, seed: u64) -> Self {
        Self::at_difficulty(shelf, opening, seed, Difficulty::Normal)
    }

    pub fn at_difficulty(
        shelf: Shelf<C>,
        opening: Opening<C>,
        seed: u64,
        difficulty: Difficulty,
    ) -> Self {
        let mut campaign = Self {
            screen: Screen::Title(Title::new(&shelf)),
            shelf,
            next: None,
            wipe: Wipe::opening(),
            seed,
            takes: None,
            last_report: None,
            difficulty,
            is_on_credit: false,
            after_tutorial: None,
            is_assisted: false,
            end: None,
        };
        if let Opening::Level(file) = opening {
            campaign.open(
                Next::Level(file, campaign.fresh_start()),
                &mut Sounds::default(),
            );
        }
        campaign
    }

    /// Makes it one run: every mode opens with the tutorial, the story leads into play, and the
    /// scene is done where it would go back to the title.
    pub fn on_credit(self) -> Self {
        Self {
            is_on_credit: true,
            ..self
        }
    }

    /// How the run stands, once it has reached a level.
    pub fn standing(&self) -> Option<RunEnd> {
        self.end
    }

    fn fresh_start(&self) -> Start {
        Start {
            difficulty: self.difficulty,
            ..C::Game::fresh_start(self.seed)
        }
    }

    pub fn keep_takes(&mut self) {
        self.takes = Some(Vec::new());
    }

    /// The levels played since [`Self::keep_takes`], the one in play included.
    pub fn takes(&self) -> Vec<Take> {
        self.takes
            .iter()
            .flatten()
            .cloned()
            .chain(self.round().map(Round::take))
            .collect()
    }

    /// How the latest level stands.
    pub fn report(&self) -> Option<Report> {
        self.round()
            .map(Round::report)
            .or_else(|| self.last_report.clone())
    }

    /// The level on screen.
    pub fn round(&self) -> Option<&Round<C>> {
        match &self.screen {
            Screen::Round(round) => Some(round),
            Screen::Title(_) | Screen::Story(_) | Screen::Ending { .. } => None,
        }
    }

    fn scene(&self) -> &dyn Scene {
        match &self.screen {
            Screen::Title(title) => title,
            Screen::Story(telling) => telling.as_ref(),
            Screen::Round(round) => round.as_ref(),
            Screen::Ending { scene, .. } => scene.as_ref(),
        }
    }

    fn step_screen(&mut self, input: &Input, sounds: &mut Sounds) -> Option<Next<C>> {
        let (pressed_start, first) = (input.pressed.contains(Buttons::START), C::LEVELS[0].0);
        match &mut self.screen {
            Screen::Title(title) => match (title.step(input, sounds), title.choice()) {
                (Flow::Stay, _) => None,
                (Flow::Done, Choice::Play(id)) => self.begin(id, sounds),
                (Flow::Done, Choice::Idle(id)) if self.is_on_credit && id != first => {
                    self.begin(id, sounds)
                }
                (Flow::Done, Choice::Idle(_)) => Some(Next::Story),
            },
            Screen::Story(telling) => match telling.step(input, sounds) {
                _ if pressed_start => self.begin(first, sounds),
                Flow::Stay => None,
                Flow::Done if self.is_on_credit => self.begin(first, sounds),
                Flow::Done => Some(Next::Title),
            },
            Screen::Round(round) => {
                let is_skipped = pressed_start
                    && round.level() == LevelId::Tutorial
                    && round.ticks() > DOUBLE_PRESS;
                let is_done = round.step(input, sounds) == Flow::Done || is_skipped;
                self.follow_round(is_done)
            }
            Screen::Ending { scene, then } => (scene.step(input, sounds) == Flow::Done)
                .then(|| std::mem::replace(then, Next::Title)),
        }
    }

    fn begin(&mut self, mode: LevelId, sounds: &mut Sounds) -> Option<Next<C>> {
        sounds.play(C::menu_sound(MenuSound::Start));
        let chosen = self.shelf.get(mode)?;
        let tutorial = self
            .shelf
            .get(LevelId::Tutorial)
            .filter(|_| self.is_on_credit);
        self.after_tutorial = (mode != LevelId::Tutorial).then_some(chosen);
        self.is_assisted = false;
        Some(Next::Level(tutorial.unwrap_or(chosen), self.fresh_start()))
    }

    /// Notes how the run stands and, once the round is done, tells what follows it.
    fn follow_round(&mut self, is_done: bool) -> Option<Next<C>> {
        let Screen::Round(round) = &self.screen else {
            return None;
        };
        let (game, level) = (round.game(), round.level());
        let chosen = self.after_tutorial.filter(|_| level == LevelId::Tutorial);
        let following = chosen
            .or(self.shelf.after(level))
            .filter(|_| game.outcome() != Outcome::Lost);
        self.is_assisted |= game.is_assisted();
        self.end = Some(RunEnd {
            level,
            outcome: if following.is_some() {
                Outcome::Running
            } else {
                game.outcome()
            },
            score: game.carry().score,
            is_assisted: self.is_assisted,
        });
        if !is_done {
            return None;
        }
        let start = Start {
            carry: game.carry(),
            ..self.fresh_start()
        };
        let then = following.map_or(Next::Title, |file| Next::Level(file, start));
        Some(match level {
            LevelId::Tutorial => then,
            _ if C::RUNS_ON && following.is_some() => then,
            _ => Next::Ending(Box::new(then)),
        })
    }

    fn runs_on_to(&self, next: &Next<C>) -> bool {
        C::RUNS_ON && matches!((&self.screen, next), (Screen::Round(_), Next::Level(..)))
    }

    fn open(&mut self, next: Next<C>, sounds: &mut Sounds) {
        if let Screen::Round(round) = &self.screen {
            if !self.runs_on_to(&next) {
                sounds.cue(Cue::Silence);
            }
            self.last_report = Some(round.report());
            if let Some(takes) = &mut self.takes {
                takes.push(round.take());
            }
        }
        self.screen = match next {
            Next::Title => Screen::Title(Title::new(&self.shelf)),
            Next::Story => Screen::Story(Box::default()),
            Next::Level(file, start) => {
                self.seed = self.seed.wrapping_add(1);
                Screen::Round(Box::new(Round::new(file, start)))
            }
            Next::Ending(then) => {
                let round = self.round().expect("an ending follows a level");
                let scene = C::ending(round.game(), round.level(), matches!(*then, Next::Title));
                Screen::Ending { scene, then: *then }
            }
        };
    }
}

impl<C: Cartridge> Scene for Campaign<C> {
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        if self.is_on_credit && matches!(self.next, Some(Next::Title)) {
            return Flow::Done;
        }
        self.wipe.step(self.next.is_some());
        if let Some(next) = self.next.take_if(|_| self.wipe.is_closed()) {
            self.open(next, sounds);
        }
        if self.next.is_none() {
            match self.step_screen(input, sounds) {
                Some(next) if self.runs_on_to(&next) => self.open(next, sounds),
                next => self.next = next.inspect(|_| self.wipe.answer()),
            }
        }
        Flow::Stay
    }

    fn draw(&self, frame: &mut Frame) {
        self.scene().draw(frame);
        self.wipe.draw(frame, self.next.is_some());
    }

    fn lights(&self) -> Lights {
        self.scene().lights()
    }
}
