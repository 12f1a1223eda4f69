use goldfish::HomicidalGoldfish;
use sim_base::bot::Skill::{Idle, Masher, Novice};
use sim_base::{Game, Outcome, secs};
use stage::LevelId::{Custom, Number, Tutorial};
use stage::{Cartridge, Flow, LevelFile};
use testkit::{picture_after, played_out};

use crate::Played;

type File = LevelFile<HomicidalGoldfish>;

#[test]
fn the_tutorial_is_short_and_costs_nothing() {
    for skill in [Idle, Masher, Novice] {
        let game = played_out::<HomicidalGoldfish>(Tutorial, skill, 1);
        assert_eq!(
            (game.outcome(), game.carry().lives, game.carry().score),
            (Outcome::Won, 3, 0)
        );
        assert!(game.now < secs(40.0));
    }
}

#[test]
fn the_benchmarks_tank_has_ten_times_the_fish_of_the_last() {
    let [crowded, last] = [
        File::load(Custom, include_str!("../../levels/tenfold.toml")),
        File::built_in(Number(3)),
    ]
    .map(|file| file.unwrap().level.victims());
    assert_eq!(crowded, 10 * last);
}

#[test]
fn tanks_at_the_limits_are_drawn_and_come_to_an_end() {
    let bare = r#"
        name = ""
        scenery = "bedroom"
        time = 30
        spit = { speed = 6, volley = 1, puff = 0, every = 0 }
        boss = { kind = "piranha", health = 1, quota = 0, at = [11, 11], attack_every = 0 }
        schools = []
        tank = { size = [30, 10, 30], air_stones = [[0, 0], [0, 0]] }
    "#;
    // Everything is heaped on the spot where Bubbles starts.
    let heaped = r#"
        name = "Größe 水槽"
        scenery = "lounge"
        time = 30
        spit = { speed = 30, volley = 5, puff = 0, every = 0 }
        boss = { kind = "puffer", health = 255, quota = 0, at = [0, 33], attack_every = 0 }
        schools = [{ kind = "green", count = 160, at = [0, 0, 33] }]
        critters = [{ kind = "starfish", at = [0, 33] }, { kind = "frog", at = [0, 33] }]
        every = { heart = 0.1, pill = 0.1, intruder = 0.1 }
        intruders = ["hand", "paw"]
        [tank]
        size = [80, 20, 80]
        air_stones = [[0, 33], [36, 36]]
        chest = [0, 33]
        props = [
            { kind = "wreck", at = [0, 33], size = 2 },
            { kind = "idol", at = [0, 33], size = 2 },
            { kind = "castle", at = [0, 36], size = 0.3 },
        ]
    "#;
    for text in [bare, heaped] {
        let mut played = Played::from_file(File::load(Custom, text).unwrap(), Masher, 1);
        while played.step() == Flow::Stay {
            assert!(played.round.game().now < secs(90.0));
            picture_after(&mut played.round, 0);
            played = played.after(20);
        }
        let mut ending = HomicidalGoldfish::ending(played.round.game(), Custom, true);
        picture_after(ending.as_mut(), 100);
    }
}

#[test]
fn a_refusal_names_its_line() {
    let text = File::built_in(Number(1))
        .unwrap()
        .text
        .replace("time = 140", "time = 3");
    let error = File::load(Custom, &text).err().unwrap();
    assert_eq!(
        error.to_string(),
        "line 3: time must be from 30 to 500 seconds"
    );
}
