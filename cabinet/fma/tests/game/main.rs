//! F=MA as it is seen and heard.

mod pictures;
mod senses;

use fma::ForceEqualsMa;
use sim_base::bot::Skill;
use stage::{LevelFile, LevelId};

type Played = testkit::Played<ForceEqualsMa>;

fn swarm(skill: Skill) -> Played {
    let file = LevelFile::load(LevelId::Custom, include_str!("../../levels/swarm.toml"));
    Played::from_file(file.unwrap(), skill, 1)
}

#[test]
fn the_tutorial_teaches_a_novice_in_half_a_minute_and_cannot_be_lost() {
    use sim_base::{Game, Outcome, secs};
    for (skill, most) in [
        (Skill::Novice, 30.0),
        (Skill::Idle, 80.0),
        (Skill::Masher, 80.0),
    ] {
        for seed in 1..=10 {
            let game = testkit::played_out::<ForceEqualsMa>(LevelId::Tutorial, skill, seed);
            assert_eq!(game.outcome(), Outcome::Won);
            assert!(game.now < secs(most), "{skill:?} {seed}: {}", game.now);
        }
    }
}
