//! What one tick costs in each game's quietest and busiest second, and how long its screens take
//! to open.

mod tenfold;
mod ticks;

use std::time::{Duration, Instant};

use arcade::{Arcade, Installed, Ledger, Settings, Showing};
use games::{GameName, Job};
use sim_base::bot::Skill;
use sim_base::{Buttons, Game, Input};
use stage::{Cartridge, LevelFile, LevelId, Round, Scene, Shelf, Sounds, Telling};

use ticks::{extremes, opening};

const SLOWEST_OPENING: Duration = Duration::from_millis(100);

struct Measure;

impl Job for Measure {
    type Output = ();

    fn run<C: Cartridge>(self) {
        let (name, slot) = (C::NAME, Installed::<C>::load().unwrap());
        let levels: Vec<_> = Shelf::<C>::load().unwrap().numbered().collect();
        let level = |&file| opening(|| Box::new(Round::new(file, C::Game::fresh_start(1))));
        let demo = |seed| opening(|| slot.demo(seed));
        let ending = |skill| {
            let ended = testkit::played_out::<C>(levels[0].id, skill, 1);
            opening(|| C::ending(&ended, levels[0].id, true))
        };
        let openings = [
            ("title", Some(opening(C::title))),
            ("story", Some(opening(|| Box::new(Telling::<C>::default())))),
            ("level", levels.iter().map(level).max()),
            ("demo", (0..levels.len() as u64).map(demo).max()),
            (
                "ending",
                [Skill::Expert, Skill::Idle].map(ending).into_iter().max(),
            ),
        ];
        for (screen, slowest) in openings {
            println!(
                "{name}, opening the slowest {screen}: {:.1?}",
                slowest.unwrap()
            );
            assert!(slowest < Some(SLOWEST_OPENING));
        }
        let ([quietest, _], [_, busiest]) =
            (extremes(levels[0]), extremes(levels[levels.len() - 1]));
        println!("{name}, quietest second of the first level: {quietest}");
        println!("{name}, busiest second of the last level: {busiest}");
        if let Some(text) = C::CROWDED {
            let [_, busiest] = extremes(LevelFile::<C>::load(LevelId::Custom, text).unwrap());
            println!("{name}, busiest second when crowded: {busiest}");
        }
    }
}

/// Its first opening makes every game's still, all in one tick.
fn time_the_chooser() {
    let games = GameName::install_all().unwrap();
    let mut arcade = Arcade::new(games, Ledger::default(), Settings::default(), 1);
    let (mut input, mut taken) = (Input::default(), Duration::ZERO);
    input.pressed = Buttons::START;
    while arcade.showing() != Showing::Chooser {
        let start = Instant::now();
        arcade.step(&input, &mut Sounds::default());
        taken = start.elapsed();
    }
    println!("opening the chooser for the first time: {taken:.1?}");
    assert!(taken < SLOWEST_OPENING);
}

fn main() {
    GameName::preload_all();
    time_the_chooser();
    GameName::all().iter().for_each(|game| game.run(Measure));
    tenfold::measure();
}
