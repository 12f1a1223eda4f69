//! What must hold in the rules of every game on the list.

use games::{GameName, Job};
use sim_base::bot::{Bot, Skill};
use sim_base::{Game, Input, state_hash};
use stage::{Cartridge, LevelFile, LevelId};

#[test]
fn the_state_is_small_follows_from_the_seed_and_differs_between_seeds() {
    struct Repeat;
    impl Job for Repeat {
        type Output = ();

        fn run<C: Cartridge>(self) {
            let (name, bytes) = (C::NAME, size_of::<C::Game>());
            assert!(bytes < 64 * 1024, "{name} has {bytes} bytes of state");
            for (level, _) in C::LEVELS {
                let file = LevelFile::<C>::built_in(*level)
                    .unwrap_or_else(|error| panic!("{name} {level}: {error}"));
                let hash = |seed| {
                    let mut game = C::Game::new(&file.level, C::Game::fresh_start(seed));
                    let mut bot = Bot::<C::Policy>::new(Skill::Novice, C::CONTROLS[0], seed);
                    bot.play(&mut game, 1200, |_| {});
                    state_hash(&game)
                };
                assert_eq!(hash(1), hash(1), "{name} {level}");
                assert_ne!(hash(1), hash(2), "{name} {level}");
            }
        }
    }
    GameName::all().iter().for_each(|game| game.run(Repeat));
}

/// A view steps on past the outcome and a headless replay does not, yet both must hash alike.
#[test]
fn a_decided_level_keeps_its_hash() {
    struct Linger;
    impl Job for Linger {
        type Output = ();

        fn run<C: Cartridge>(self) {
            for skill in [Skill::Idle, Skill::Expert] {
                let mut game = testkit::played_out::<C>(LevelId::Number(1), skill, 1);
                let decided = state_hash(&game);
                game.step(&Input::default());
                let hint = "are its events left out with #[serde(skip)]?";
                assert_eq!(state_hash(&game), decided, "{}: {hint}", C::NAME);
            }
        }
    }
    GameName::all().iter().for_each(|game| game.run(Linger));
}
