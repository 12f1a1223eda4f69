//! What a game gives the cabinet.

use draw::Frame;
use serde::de::DeserializeOwned;
use sim_base::bot::{Controls, Policy};
use sim_base::{Game, Ticks};
use sound::Effect;

use crate::prompt::Control;
use crate::{LevelId, Lights, Scene, Sounds, Story};

/// Shows one level in play. It reads the rules and never changes them; its randomness is its own.
pub trait View<G> {
    /// In a demo, the game is already under way.
    fn new(game: &G, level: LevelId) -> Self;

    /// Called once after every step, and on through the aftermath.
    fn update(&mut self, game: &G, sounds: &mut Sounds);

    fn draw(&self, game: &G, frame: &mut Frame);

    fn lights(&self, game: &G) -> Lights;

    /// How long the last moments of a decided level play on.
    fn aftermath(game: &G) -> Ticks;
}

/// The sounds of shared screens, which each game makes in its own voice.
#[derive(Clone, Copy, Debug)]
pub enum MenuSound {
    Move,
    Start,
    Page,
}

/// A mistake in one of a level's timelines.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Finding {
    /// 0 is the level's own, and the rest follow as written.
    pub timeline: usize,
    /// Counted from 1; 0 is the timeline as a whole.
    pub step: usize,
    pub message: String,
}

pub trait Cartridge: 'static {
    type Game: Game<'static, Level: DeserializeOwned + Sync + 'static>;
    type Policy: Policy<Self::Game>;
    type View: View<Self::Game>;

    /// Its name on the command line.
    const NAME: &str;
    /// Its name for visitors.
    const TITLE: &str;
    /// Its controls, each with a word for what it does, as pictured in the attract mode.
    const PROMPTS: &[(Control, &str)];
    /// The text of its built-in level files, in the order of play.
    const LEVELS: &[(LevelId, &str)];
    /// Each way of playing that its bots must manage; the first is the usual one.
    const CONTROLS: &[Controls];
    /// Whether a won level leads straight into the next, with no ending, wipe or break in the music.
    const RUNS_ON: bool = false;
    /// A level file that is busier than any in play, for benchmarks.
    const CROWDED: Option<&str> = None;

    /// Decodes all its art and sound, so that none is first needed in mid-play.
    fn preload();

    /// The picture and music behind the title's menu.
    fn title() -> Box<dyn Scene>;

    fn story() -> &'static Story;

    /// The screen after a level is won or lost. `is_last` if the run ends with it.
    fn ending(game: &Self::Game, level: LevelId, is_last: bool) -> Box<dyn Scene>;

    fn menu_sound(sound: MenuSound) -> &'static Effect;

    /// The mistakes in a level's timelines that only this game can know of. The level has been
    /// read but not validated.
    fn audit(_level: &<Self::Game as Game<'static>>::Level) -> Vec<Finding> {
        Vec::new()
    }
}
