use draw::rgb;
use enki::EnkiRide;
use sim_base::bot::Skill::{Expert, Idle, Masher, Novice};
use sim_base::{Game, Outcome};
use sim_enki::{Enki, Obstacle};
use sound::Cue;
use stage::LevelId::Number;
use stage::{Cartridge, Scene};
use testkit::*;

use crate::Played;

#[test]
fn every_scenery_keeps_to_the_flash_limit_at_its_fastest() {
    for level in [3, 6, 8, 11, 13] {
        let played = Played::new(Number(level), Expert, 1);
        assert_eq!(assert_within_flash_limit(played), Outcome::Won);
    }
}

#[test]
fn mashing_and_crashing_keep_to_the_flash_limit() {
    for level in [1, 7, 13] {
        let played = Played::new(Number(level), Masher, 2);
        assert_eq!(assert_within_flash_limit(played), Outcome::Lost);
    }
}

#[test]
fn the_title_and_the_victory_keep_to_the_flash_limit_and_the_victory_ends() {
    let won = played_out::<EnkiRide>(Number(13), Expert, 1);
    let ending = EnkiRide::ending(&won, Number(13), true);
    assert!(!ends_within_flash_limit(EnkiRide::title(), 1000));
    assert!(ends_within_flash_limit(ending, 1000));
}

#[test]
fn play_never_allocates() {
    assert_never_allocates(Played::new(Number(10), Novice, 1));
}

#[test]
fn the_mix_is_clean_and_level() {
    for level in [1, 13] {
        assert_well_mixed(Played::new(Number(level), Expert, 1));
    }
}

#[test]
fn the_music_builds_with_the_levels() {
    let mood = |level| {
        let mut played = Played::new(Number(level), Idle, 1).after(1);
        let mut cues = played.sounds.drain();
        cues.find_map(|cue| {
            if let Cue::Mood(mood) = cue {
                Some(mood)
            } else {
                None
            }
        })
    };
    assert_eq!([1, 4, 7, 9, 12].map(mood), [0, 1, 2, 3, 4].map(Some));
}

#[test]
fn the_leds_show_fuel_lives_and_the_open_lane() {
    let is_only_left_open = |game: &Enki| {
        game.course().in_flight().first().is_some_and(|row| {
            let packets = row
                .cells
                .map(|cell| cell.obstacle == Some(Obstacle::Packet));
            row.at == game.now() + 9 && packets == [false, true, true]
        })
    };
    let is_time = |game: &Enki| game.carry().lives == 2 && is_only_left_open(game);
    let round = Played::find(Number(1), Idle, is_time).round;
    let (lights, fuel) = (round.lights(), round.game().fuel());
    let lit = lights.switches.map(|colour| u8::from(colour != rgb(0)));
    assert_eq!(lit, [1, 1, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0, 1, 0, 0, 0]);
    let bar = lights
        .bar
        .iter()
        .filter(|colour| **colour != rgb(0))
        .count();
    assert!(
        (bar as f32 - 8.0 * fuel).abs() <= 1.0 && bar < 8,
        "{bar} for {fuel}"
    );
}
