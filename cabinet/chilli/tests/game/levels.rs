use chilli::BadChilliPeppers;
use sim_base::bot::Skill::{Expert, Idle, Masher, Novice};
use sim_base::bot::{Bot, Controls, PATIENCE, Skill};
use sim_base::{Game, Outcome, Ticks, secs};
use sim_chilli::{Chilli, Forager};
use stage::LevelId::{Custom, Tutorial};
use stage::{LevelId, Shelf};

type LevelFile = stage::LevelFile<BadChilliPeppers>;

const SALAD: &str = include_str!("../../levels/1.toml");

fn play(id: LevelId, skill: Skill, seed: u64) -> (Chilli<'static>, Ticks) {
    let level = &LevelFile::built_in(id).unwrap().level;
    let mut game = Chilli::new(level, Chilli::fresh_start(seed));
    let ticks = Bot::<Forager>::new(skill, Controls::Stick, seed).play(&mut game, PATIENCE, |_| {});
    (game, ticks)
}

/// Of ten.
#[test]
fn the_tutorial_cannot_be_lost_and_takes_under_a_minute() {
    for skill in [Idle, Masher, Novice, Expert] {
        for seed in 0..5 {
            let (game, ticks) = play(Tutorial, skill, seed);
            assert!(
                game.outcome() == Outcome::Won && ticks < secs(60.0),
                "{skill:?} {seed}"
            );
            assert_eq!(game.carry(), Chilli::fresh_start(seed).carry);
        }
    }
}

#[test]
fn each_recipe_has_its_own_dish_and_setting_and_the_last_two_are_dark() {
    for (index, file) in (1..).zip(Shelf::<BadChilliPeppers>::load().unwrap().numbered()) {
        let level = &file.level;
        assert_eq!([level.dish as u32, level.setting as u32], [index; 2]);
        assert_eq!(level.seconds.ticks(), secs(90.0) + index * secs(10.0));
        assert_eq!(level.dark, index > 4);
    }
}

#[test]
fn a_file_saved_on_windows_in_capitals_is_the_same_level() {
    let hash = |text: &str| sim_base::state_hash(&LevelFile::load(Custom, text).unwrap().level);
    let saved = SALAD
        .replace('\n', " \r\n")
        .replace(".m..", ".M..")
        .replace("dish", "DISH");
    assert_eq!(hash(&saved), hash(SALAD));
}

#[test]
fn a_bad_level_is_refused_with_its_cause() {
    let (wide, tall) = ("#".repeat(33), "####################\n".repeat(21));
    for (from, to, cause) in [
        ("@", ".", "needs one @ for the player, and has 0"),
        ("*", "@", "and has 2"),
        ("*", "é", "row 10 of the map has a 'é'"),
        (
            "*",
            "**",
            "row 10 of the map has 21 cells, but the first has 20",
        ),
        ("*", &wide, "over the limit of 32 by 32"),
        (
            "####################\n",
            &tall,
            "over the limit of 32 by 32",
        ),
        (
            "2..........2",
            "ssssssssssss",
            "over the limit of 12 enemies",
        ),
        ("*", "4", "the map has a 4, but there is no stage 4"),
        ("#3..2", "3#..2", "row 2, column 1 is walled off"),
        (
            "stages = [",
            "stages = [{ ingredient = 'egg' },",
            "stage 4 has no ingredients",
        ),
        (
            "\"tomato\"",
            "'tomato', brings = 'slime'",
            "stage 2 brings an enemy",
        ),
        ("\"tomato\"", "'turnip'", "unknown variant `turnip`"),
        ("seconds = 100", "seconds = 0", "at least 10 seconds"),
        ("pace = 85", "pace = 0", "pace must be from 25 to 200"),
        (
            "Garden Salad",
            "A name that is far too long",
            "limit of 24 bytes",
        ),
    ] {
        let error = LevelFile::load(Custom, &SALAD.replacen(from, to, 1)).err();
        let error = error
            .unwrap_or_else(|| panic!("{to} was accepted"))
            .to_string();
        assert!(error.contains(cause), "{error}");
    }
}
