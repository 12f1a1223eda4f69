//! The flash limit where the games meet, and on far more plays than each game's own tests make.

use std::panic::catch_unwind;

use arcade::{Arcade, Ledger, Settings};
use games::{GameName, Job};
use rayon::prelude::*;
use sim_base::bot::Skill;
use sim_base::{Buttons, InputLatch, Ticks, secs};
use stage::{Cartridge, LevelId, Scene, Sounds};
use testkit::{FlashWatch, Played};

fn watch_the_arcade(seed: u64, ticks: Ticks, press: impl Fn(Ticks) -> Buttons) {
    let games = GameName::install_all().unwrap();
    let mut arcade = Arcade::new(games, Ledger::default(), Settings::default(), seed);
    let (mut latch, mut watch) = (InputLatch::default(), FlashWatch::default());
    for tick in 0..ticks {
        latch.tap(press(tick));
        arcade.step(&latch.take(), &mut Sounds::default());
        watch.see(&arcade);
    }
}

/// The slower pushes give each preview time to appear.
#[test]
fn no_rhythm_of_the_stick_makes_the_chooser_flash() {
    for every in [3, 25, 29, 34] {
        watch_the_arcade(1, secs(5.0), |tick| match tick {
            0 => Buttons::START,
            _ if tick % every == 0 => Buttons::RIGHT,
            _ => Buttons::empty(),
        });
    }
}

fn seed() -> u64 {
    let seed = std::env::var("SEED").map_or(games::any_seed(), |seed| seed.parse().unwrap());
    println!("SEED={seed}");
    seed
}

/// Each level by each bot that plays; it tells which plays broke the limit.
struct Sweep(u64);

impl Job for Sweep {
    type Output = Vec<String>;

    fn run<C: Cartridge>(self) -> Vec<String> {
        let levels = C::LEVELS.iter().map(|(level, _)| *level);
        let mut plays: Vec<_> = levels
            .filter(|level| *level != LevelId::Endless)
            .flat_map(|level| [Skill::Masher, Skill::Novice, Skill::Expert].map(|it| (level, it)))
            .collect();
        // `ONLY="fma 2"` or `ONLY=Masher` picks plays by their names.
        let name = |(level, skill): &(LevelId, Skill)| format!("{} {level} {skill:?}", C::NAME);
        let only = std::env::var("ONLY").unwrap_or_default();
        plays.retain(|play| only.split(' ').all(|word| name(play).contains(word)));
        println!("{}: {} plays", C::NAME, plays.len());
        let breach = |(level, skill): (LevelId, Skill)| {
            let play =
                || testkit::assert_within_flash_limit(Played::<C>::new(level, skill, self.0));
            catch_unwind(play).is_err().then(|| name(&(level, skill)))
        };
        plays.into_par_iter().filter_map(breach).collect()
    }
}

#[test]
#[ignore = "`make soak` runs it"]
fn no_level_flashes_on_a_new_seed() {
    let seed = seed();
    let breaches = GameName::all()
        .iter()
        .flat_map(|game| game.run(Sweep(seed)));
    assert_eq!(Vec::from_iter(breaches), [""; 0]);
}

#[test]
#[ignore = "`make soak` runs it"]
fn nor_does_the_attract_mode() {
    let seed = seed();
    watch_the_arcade(seed, secs(54.0) * GameName::all().len() as Ticks, |_| {
        Buttons::empty()
    });
}
