//! What every screen works with.

use std::rc::Rc;

use devices::{Control, Controls};
use sim_base::{Input, Ticks};

use crate::chooser::Stills;
use crate::till::Till;
use crate::{Request, Slot, World};

pub(crate) struct Context {
    pub games: Vec<Rc<dyn Slot>>,
    pub stills: Stills,
    pub till: Till,
    pub world: World,
    pub request: Option<Request>,
    /// Ticks since switching on.
    pub now: u64,
    /// What is closed now, and for how long each control has been, by `Control::all`.
    pub closed: Controls,
    pub closed_for: Vec<Ticks>,
    seed: u64,
}

impl Context {
    pub fn new(games: Vec<Rc<dyn Slot>>, till: Till, seed: u64) -> Self {
        Self {
            stills: Stills::of(games.len()),
            games,
            till,
            world: World::default(),
            request: None,
            now: 0,
            closed: Controls::default(),
            closed_for: Control::all().map(|_| 0).collect(),
            seed,
        }
    }

    pub fn next_seed(&mut self) -> u64 {
        // A run takes the next few numbers for its levels.
        self.seed = self.seed.wrapping_add(1009);
        self.seed
    }

    pub fn games_on(&self) -> impl Iterator<Item = usize> + Clone {
        (0..self.games.len()).filter(|game| self.till.settings().is_on(self.games[*game].name()))
    }

    /// The nearest game that is on, to the left (-1) or right (1), going round.
    pub fn game_beside(&self, game: usize, side: isize) -> usize {
        let count = self.games.len() as isize;
        let mut round =
            (1..=count).map(|step| (game as isize + side * step).rem_euclid(count) as usize);
        round
            .find(|next| self.games_on().any(|on| on == *next))
            .unwrap_or(game)
    }

    pub fn watch_controls(&mut self, input: &Input) {
        let closed = self
            .world
            .raw
            .controls
            .union(Controls::of(input.held | input.pressed, &input.switches));
        self.till.note_worked(closed.without(self.closed));
        self.closed = closed;
        for (control, ticks) in Control::all().zip(&mut self.closed_for) {
            *ticks = if closed.contains(control) {
                ticks.saturating_add(1)
            } else {
                0
            };
        }
    }
}
