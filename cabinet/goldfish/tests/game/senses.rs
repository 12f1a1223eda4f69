use draw::rgb;
use goldfish::HomicidalGoldfish;
use sim_base::bot::Skill::{Expert, Idle, Masher, Novice};
use sim_base::{Game, Outcome};
use sim_goldfish::{Event, Goldfish};
use stage::LevelId::Number;
use stage::{Cartridge, Scene};
use testkit::*;

use crate::Played;

#[test]
fn winning_the_brightest_tank_keeps_to_the_flash_limit() {
    assert_eq!(
        assert_within_flash_limit(Played::new(Number(1), Expert, 1)),
        Outcome::Won
    );
}

#[test]
fn mashing_through_the_darkest_tank_keeps_to_the_flash_limit() {
    assert_eq!(
        assert_within_flash_limit(Played::new(Number(3), Masher, 1)),
        Outcome::Lost
    );
}

/// Bubbles is hit beside a boss, a paw or a starfish, and much that is bright moves at once.
#[test]
fn close_fights_keep_to_the_flash_limit() {
    for (level, skill, seed, climax) in [
        (1, Masher, 4, 5861),
        (2, Novice, 12, 4508),
        (3, Masher, 4, 3241),
        (3, Novice, 8, 3158),
        (3, Novice, 9, 5776),
    ] {
        let mut played = Played::new(Number(level), skill, seed).after(climax - 120);
        let (mut watch, mut was_hit) = (FlashWatch::default(), false);
        for _ in 0..180 {
            played.step();
            watch.see(&played.round);
            let events = played.round.game().events();
            was_hit |= events.iter().any(|event| matches!(event, Event::Hurt(_)));
        }
        assert!(was_hit, "seed {seed} of tank {level} has no hit there");
    }
}

#[test]
fn the_title_and_the_victory_keep_to_the_flash_limit_and_the_victory_ends() {
    let won = played_out::<HomicidalGoldfish>(Number(2), Expert, 1);
    let ending = HomicidalGoldfish::ending(&won, Number(2), false);
    assert!(!ends_within_flash_limit(HomicidalGoldfish::title(), 700));
    assert!(ends_within_flash_limit(ending, 700));
}

#[test]
fn play_never_allocates() {
    assert_never_allocates(Played::new(Number(2), Expert, 1));
}

#[test]
fn the_mix_is_clean_and_level() {
    for (level, skill) in [(1, Novice), (3, Expert)] {
        assert_well_mixed(Played::new(Number(level), skill, 1));
    }
}

#[test]
fn the_leds_show_health_and_the_side_that_danger_is_on() {
    let is_on_the_left = |game: &Goldfish| {
        let bearings: Vec<_> = game
            .dangers()
            .map(|it| game.hero.pose.bearing(it.at))
            .collect();
        game.hero.health == 3 && matches!(bearings[..], [1.5..1.64])
    };
    let lights = Played::find(Number(1), Idle, is_on_the_left).round.lights();
    let red = lights
        .switches
        .map(|colour| u8::from(colour == rgb(0xFF2A1A)));
    assert_eq!(red, [0, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 0, 0, 0, 0]);
    assert_eq!(
        lights.bar.map(|colour| u8::from(colour != rgb(0))),
        [1, 1, 1, 1, 1, 1, 0, 0]
    );
}
