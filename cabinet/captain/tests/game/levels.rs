use captain::CaptainAc;
use sim_base::bot::Skill::{Expert, Idle, Masher, Novice};
use sim_base::bot::{Bot, Controls, PATIENCE, Skill};
use sim_base::timeline::Step;
use sim_base::{Game, Outcome, Ticks, secs};
use sim_captain::{Captain, Level, Planner};
use stage::LevelId::{Custom, Endless, Number, Tutorial};
use stage::{Cartridge, LevelFile, LevelId};

const TOWER: &str = include_str!("../../levels/tower.toml");

fn level(id: LevelId) -> &'static Level {
    &LevelFile::<CaptainAc>::built_in(id).unwrap().level
}

fn play(id: LevelId, skill: Skill, seed: u64) -> (Outcome, Ticks) {
    let mut game = Captain::new(level(id), Captain::fresh_start(seed));
    let ticks =
        Bot::<Planner>::new(skill, Controls::Stick, seed).play(&mut game, 2 * PATIENCE, |_| {});
    (game.outcome(), ticks)
}

fn error_with(from: &str, to: &str) -> String {
    assert!(TOWER.contains(from));
    LevelFile::<CaptainAc>::load(Custom, &TOWER.replacen(from, to, 1))
        .err()
        .unwrap()
        .to_string()
}

#[test]
fn built_in_buildings_fit_the_switches() {
    for (id, _) in CaptainAc::LEVELS {
        assert!(
            level(*id).building.width <= 4 && level(*id).building.floors <= 4,
            "{id}"
        );
    }
}

#[test]
fn the_tutorial_cannot_be_lost_and_takes_under_a_minute() {
    for (skill, seed) in [Idle, Masher, Novice, Expert]
        .into_iter()
        .flat_map(|s| (0..10).map(move |n| (s, n)))
    {
        let (outcome, ticks) = play(Tutorial, skill, seed);
        assert!(
            outcome == Outcome::Won && ticks < secs(58.0),
            "{skill:?} {seed}: {ticks}"
        );
    }
}

#[test]
fn the_first_level_sends_one_kind_at_a_time() {
    for wave in level(Number(1))
        .timeline
        .split(|step| *step == Step::EndWave)
    {
        assert!(wave.iter().filter_map(Step::spawner).count() <= 1);
        assert!(
            !wave
                .iter()
                .any(|step| matches!(step, Step::Wave { next_at: 1.., .. }))
        );
    }
}

#[test]
fn each_level_sends_more_than_the_one_before() {
    let enemies = |number| -> u16 {
        level(Number(number))
            .timeline
            .iter()
            .filter_map(Step::spawner)
            .map(|spawner| spawner.count)
            .sum()
    };
    assert!((1..5).all(|number| enemies(number) < enemies(number + 1)));
}

#[test]
fn endless_play_outlasts_its_waves_and_still_ends() {
    for seed in 0..5 {
        let (outcome, ticks) = play(Endless, Expert, seed);
        assert!(
            outcome == Outcome::Lost && ticks > secs(150.0),
            "seed {seed}: {outcome:?} at {ticks}"
        );
    }
}

#[test]
fn a_mistake_in_a_level_is_named_with_its_line_or_its_limit() {
    assert_eq!(
        error_with("width = 8", "width = 17"),
        "line 28: building.width is 17, but must be from 1 to 16"
    );
    assert_eq!(
        error_with("pace = 1.4", "pace = nan"),
        "line 7: pace is NaN, but must be from 0.25 to 4"
    );
    assert_eq!(
        error_with("enemies = 8", "enemies = 9"),
        "line 12: timeline step 3: this wave announces 9 enemies but spawns 8"
    );
    assert_eq!(
        error_with("wait = 8", "wait = -1"),
        "line 14: a time must be from 0 to 600 seconds"
    );
    assert_eq!(
        error_with("The Tower", &"x".repeat(25)),
        "line 3: this text is over the limit of 24 bytes"
    );
    assert!(
        error_with("\"scoop\"", "\"scop\"")
            .starts_with("line 13: unknown variant `scop`; did you mean `scoop`?")
    );
    let long = error_with("{ wait = 8 },", &"{ wait = 8 },".repeat(300));
    assert!(
        long.ends_with("this list is over the limit of 256"),
        "{long}"
    );
}
