//! Which screen follows which, and what happens when one of them panics.

use std::cell::Cell;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::rc::Rc;
use std::sync::LazyLock;

use devices::Counts;
use draw::Frame;
use sim_base::{Buttons, Input};
use sound::Cue;
use stage::flash::LightGuard;
use stage::{Flow, LevelId, Lights, Scene, Sounds, Wipe};

use crate::attract::Attract;
use crate::chooser::{Choice, Chooser};
use crate::context::Context;
use crate::continuing::Continuing;
use crate::initials::Initials;
use crate::playing::{Exit, Playing};
use crate::service::Service;
use crate::sounds::Sfx;
use crate::till::Till;
use crate::{Ledger, Request, Settings, Slot, World, draw_silhouette};

enum Screen {
    Attract(Box<Attract>),
    Chooser(Box<Chooser>),
    Playing(Playing),
    Initials(Initials),
    Continuing(Continuing),
    Service(Box<Service>),
}

/// A screen to open once the wipe has closed.
#[derive(Clone, Copy)]
enum Next {
    Attract,
    Scores {
        game: usize,
        place: Option<usize>,
    },
    Chooser {
        game: usize,
    },
    Play {
        game: usize,
        from: Option<LevelId>,
    },
    Initials {
        game: usize,
        place: usize,
        lost_on: Option<LevelId>,
    },
    Continue {
        game: usize,
        level: LevelId,
        place: Option<usize>,
    },
    Service,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Showing {
    Attract {
        is_greeting: bool,
    },
    Chooser,
    Game {
        name: &'static str,
        level: Option<LevelId>,
    },
    Initials,
    Continue,
    Service,
}

pub struct Arcade {
    context: Context,
    screen: Screen,
    next: Option<Next>,
    wipe: Wipe,
    lights: LightGuard,
    /// Set by a panic in drawing, for the next tick to deal with.
    has_panicked: Cell<bool>,
    panics: u32,
}

impl Arcade {
    /// `games` must not be empty. A game that the last run of the program cut short is refunded.
    pub fn new(games: Vec<Rc<dyn Slot>>, ledger: Ledger, settings: Settings, seed: u64) -> Self {
        let mut context = Context::new(games, Till::open(ledger, settings), seed);
        Sfx::preload();
        LazyLock::force(&crate::look::FLOOR);
        let screen = Screen::Attract(Box::new(Attract::new(&mut context)));
        Self {
            context,
            screen,
            next: None,
            wipe: Wipe::opening(),
            lights: LightGuard::default(),
            has_panicked: false.into(),
            panics: 0,
        }
    }

    pub fn world(&mut self) -> &mut World {
        &mut self.context.world
    }

    pub fn ledger(&self) -> &Ledger {
        self.context.till.ledger()
    }

    pub fn settings(&self) -> &Settings {
        self.context.till.settings()
    }

    /// Rises with every change of the ledger or the settings.
    pub fn revision(&self) -> u64 {
        self.context.till.revision()
    }

    /// The credits on screen.
    pub fn credits_shown(&self) -> u32 {
        self.context.till.shown().0
    }

    /// How many it has recovered from, in play or in the attract mode.
    pub fn panics(&self) -> u32 {
        self.panics
    }

    pub fn take_request(&mut self) -> Option<Request> {
        self.context.request.take()
    }

    /// Whether the lights are for the strip as it is wired, as while learning the wiring.
    pub fn has_raw_lights(&self) -> bool {
        matches!(&self.screen, Screen::Service(service) if service.has_raw_lights())
    }

    /// The service menu's lines as they read, the chosen one marked with `>`.
    pub fn service_lines(&self) -> Vec<String> {
        match &self.screen {
            Screen::Service(service) => service.lines(&self.context),
            _ => Vec::new(),
        }
    }

    /// Whether a wipe covers the picture, so that nobody would see a slow frame.
    pub fn is_wiped(&self) -> bool {
        self.wipe.is_closed()
            || matches!(&self.screen, Screen::Attract(attract) if attract.is_wiped())
    }

    pub fn showing(&self) -> Showing {
        match &self.screen {
            Screen::Attract(attract) => Showing::Attract {
                is_greeting: attract.is_greeting(),
            },
            Screen::Chooser(_) => Showing::Chooser,
            Screen::Playing(playing) => Showing::Game {
                name: self.context.games[playing.game].name(),
                level: playing.run.standing().map(|end| end.level),
            },
            Screen::Initials(_) => Showing::Initials,
            Screen::Continuing(_) => Showing::Continue,
            Screen::Service(_) => Showing::Service,
        }
    }

    /// Closes the books on any game in play, before the program ends.
    pub fn interrupt(&mut self) {
        if let Screen::Playing(playing) = &mut self.screen {
            playing.refund(&mut self.context);
        }
    }

    fn advance(&mut self, input: &Input, counts: Counts, sounds: &mut Sounds) {
        if counts.service > 0 && !matches!(self.screen, Screen::Service(_)) {
            self.interrupt();
            self.next = Some(Next::Service);
        }
        self.wipe.step(self.next.is_some());
        // Initials are asked for only once the score is safe.
        let is_ready = |next: &mut Next| {
            !matches!(next, Next::Initials { .. }) || self.context.till.is_settled()
        };
        if let Some(next) = self
            .next
            .take_if(|next| self.wipe.is_closed() && is_ready(next))
        {
            self.open(next, sounds);
        } else if self.next.is_none() {
            let next = self.step_screen(input, counts, sounds);
            self.next = next.inspect(|_| self.wipe.answer());
        }
        self.lights.show(match &self.screen {
            Screen::Attract(attract) => attract.lights(),
            Screen::Chooser(chooser) => chooser.lights(),
            Screen::Playing(playing) => playing.lights(),
            Screen::Initials(initials) => initials.lights(),
            Screen::Continuing(continuing) => continuing.lights(),
            Screen::Service(service) => service.lights(),
        });
    }

    fn step_screen(&mut self, input: &Input, counts: Counts, sounds: &mut Sounds) -> Option<Next> {
        let context = &mut self.context;
        match &mut self.screen {
            Screen::Attract(attract) => {
                attract.step(context, sounds);
                input
                    .pressed
                    .contains(Buttons::START)
                    .then(|| start(attract.game(), context, sounds))?
            }
            Screen::Chooser(chooser) => Some(match chooser.step(input, context, sounds)? {
                Choice::Play(game) => Next::Play { game, from: None },
                Choice::Nobody => Next::Attract,
            }),
            Screen::Playing(playing) => {
                let exit = playing.step(input, context, sounds)?;
                let (game, place) = (playing.game, playing.book(context));
                let lost_on = playing.lost_on().filter(|_| matches!(exit, Exit::Over));
                Some(match (exit, place) {
                    (Exit::Abandoned, _) => Next::Attract,
                    (_, Some(place)) => Next::Initials {
                        game,
                        place,
                        lost_on,
                    },
                    (_, None) => after_initials(game, None, lost_on),
                })
            }
            Screen::Initials(initials) => (initials.step(input, context, sounds) == Flow::Done)
                .then(|| after_initials(initials.game, Some(initials.place), initials.lost_on)),
            Screen::Continuing(offer) => Some(
                match offer.step(input, context, counts.coins > 0, sounds)? {
                    true => Next::Play {
                        game: offer.game,
                        from: Some(offer.level),
                    },
                    false => Next::Scores {
                        game: offer.game,
                        place: offer.place,
                    },
                },
            ),
            Screen::Service(service) => (service.step(input, counts.service > 0, context, sounds)
                == Flow::Done)
                .then_some(Next::Attract),
        }
    }

    fn open(&mut self, next: Next, sounds: &mut Sounds) {
        // The tune that ends a game plays on under the initials and the continue.
        if !matches!(next, Next::Initials { .. } | Next::Continue { .. }) {
            sounds.cue(Cue::Silence);
        }
        // One game's level and another's should not be in memory together.
        match &mut self.screen {
            Screen::Attract(attract) => attract.drop_scene(),
            Screen::Chooser(chooser) => chooser.drop_preview(),
            _ => {}
        }
        let context = &mut self.context;
        self.screen = match next {
            Next::Attract => Screen::Attract(Box::new(Attract::new(context))),
            Next::Scores { game, place } => {
                Screen::Attract(Box::new(Attract::after_game(game, place, context)))
            }
            Next::Chooser { game } => Screen::Chooser(Box::new(Chooser::new(game, context))),
            Next::Play { game, from } => Screen::Playing(Playing::begin(game, from, context)),
            Next::Initials {
                game,
                place,
                lost_on,
            } => Screen::Initials(Initials::new(game, place, lost_on)),
            Next::Continue { game, level, place } => {
                Screen::Continuing(Continuing::new(game, level, place))
            }
            Next::Service => Screen::Service(Box::new(Service::new(context))),
        };
    }

    fn recover(&mut self, sounds: &mut Sounds) {
        self.panics = self.panics.saturating_add(1);
        let (mut game, context) = (0, &mut self.context);
        if let Screen::Playing(playing) = &mut self.screen {
            game = playing.game;
            let takes = catch_unwind(AssertUnwindSafe(|| playing.run.takes())).unwrap_or_default();
            context.request = Some(Request::KeepCrash {
                game: context.games[game].name(),
                takes,
            });
            playing.refund(context);
        } else if let Screen::Attract(attract) = &self.screen {
            game = attract.game();
        }
        // A game that fails as it starts has been charged for too.
        context.till.change(Ledger::refund);
        // The score table runs none of a game's code, and the loop moves on from there.
        (self.next, self.wipe) = (None, Wipe::opening());
        self.open(Next::Scores { game, place: None }, sounds);
    }
}

fn start(shown: usize, context: &Context, sounds: &mut Sounds) -> Option<Next> {
    let mut on = context.games_on();
    let game = on
        .clone()
        .find(|game| *game == shown)
        .or(on.clone().next())
        .filter(|_| context.till.can_play());
    if game.is_some() {
        Sfx::Confirm
    } else {
        Sfx::Refuse
    }
    .play(sounds);
    game.map(|game| {
        if on.nth(1).is_some() {
            Next::Chooser { game }
        } else {
            Next::Play { game, from: None }
        }
    })
}

fn after_initials(game: usize, place: Option<usize>, lost_on: Option<LevelId>) -> Next {
    lost_on.map_or(Next::Scores { game, place }, |level| Next::Continue {
        game,
        level,
        place,
    })
}

impl Scene for Arcade {
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        let (context, counts) = (&mut self.context, &mut Counts::default());
        std::mem::swap(&mut context.world.counts, counts);
        context.now += 1;
        context.till.settle(context.world.settled);
        context.watch_controls(input);
        if counts.coins > 0 || counts.rejected > 0 {
            context.till.insert(*counts);
        }
        if counts.coins > 0 {
            Sfx::Coin.play(sounds);
        }
        let advance = AssertUnwindSafe(|| {
            self.has_panicked.take() || {
                self.advance(input, *counts, sounds);
                false
            }
        });
        if catch_unwind(advance).unwrap_or(true) {
            self.recover(sounds);
        }
        self.context.world.touch = None;
        Flow::Stay
    }

    fn draw(&self, frame: &mut Frame) {
        let context = &self.context;
        let drawn = catch_unwind(AssertUnwindSafe(|| match &self.screen {
            Screen::Attract(attract) => attract.draw(frame, context),
            Screen::Chooser(chooser) => chooser.draw(frame, context),
            Screen::Playing(playing) => playing.draw(frame),
            Screen::Initials(initials) => initials.draw(frame, context),
            Screen::Continuing(continuing) => continuing.draw(frame, context),
            Screen::Service(service) => service.draw(frame, context),
        }));
        if drawn.is_err() {
            // It may have been left clipped.
            *frame = Frame::screen();
            self.has_panicked.set(true);
        }
        if matches!(self.screen, Screen::Attract(_) | Screen::Playing(_)) {
            draw_silhouette(frame, &context.world.sensor);
        }
        self.wipe.draw(frame, self.next.is_some());
    }

    fn lights(&self) -> Lights {
        self.lights.shown()
    }
}
