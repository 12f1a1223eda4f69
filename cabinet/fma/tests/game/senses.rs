use fma::ForceEqualsMa;
use fma::sounds::Sfx;
use sim_base::bot::Skill::{Expert, Idle, Masher, Novice};
use sim_base::{Game, Outcome, secs};
use sim_fma::Event;
use sim_fma::tuning::{FULL_HEALTH, TOP_SPEED};
use sound::Cue;
use stage::LevelId::{Number, Tutorial};
use stage::lights::OFF;
use stage::{Cartridge, Flow, Scene};
use testkit::*;

use crate::{Played, swarm};

fn watch(mut played: Played, seconds: f32) {
    let mut watch = FlashWatch::default();
    for _ in 0..secs(seconds) {
        played.step();
        watch.see(&played.round);
    }
}

#[test]
fn every_deck_keeps_to_the_flash_limit() {
    assert_eq!(
        assert_within_flash_limit(Played::new(Tutorial, Expert, 1)),
        Outcome::Won
    );
    for (level, from) in [(1, 0.0), (2, 0.0), (3, 25.0), (4, 10.0)] {
        watch(
            Played::new(Number(level), Expert, 1).after(secs(from)),
            20.0,
        );
    }
}

/// A novice swings to and fro, sweeping the pits and the core across the view.
#[test]
fn a_novice_keeps_to_the_flash_limit_over_pits_and_before_the_core() {
    for (level, seed, from) in [(2, 4, 12.0), (2, 4, 37.0), (4, 5, 46.0), (4, 3, 99.0)] {
        watch(
            Played::new(Number(level), Novice, seed).after(secs(from)),
            10.0,
        );
    }
}

/// Past the shuttle, swapping guns under a spider, and beside walls and tubes of light.
#[test]
fn a_waggled_stick_keeps_to_the_flash_limit() {
    for (level, from) in [
        (Tutorial, 26.0),
        (Tutorial, 53.0),
        (Number(1), 9.0),
        (Number(1), 62.0),
        (Number(2), 11.0),
    ] {
        watch(Played::new(level, Masher, 8101).after(secs(from)), 5.0);
    }
}

#[test]
fn so_does_waggling_it_with_the_visor_against_a_lamp_or_a_stripe() {
    for (level, from) in [(1, 198.0), (3, 205.0)] {
        watch(
            Played::new(Number(level), Masher, 8103).after(secs(from)),
            5.0,
        );
    }
}

#[test]
fn mashing_and_the_swarm_keep_to_the_flash_limit() {
    for played in [
        Played::new(Number(1), Masher, 1),
        swarm(Masher),
        swarm(Novice),
    ] {
        watch(played, 15.0);
    }
}

#[test]
fn the_title_and_the_endings_keep_to_the_flash_limit_and_the_endings_end() {
    let ending = |skill| {
        ForceEqualsMa::ending(
            &played_out::<ForceEqualsMa>(Number(4), skill, 1),
            Number(4),
            true,
        )
    };
    assert!(!ends_within_flash_limit(ForceEqualsMa::title(), secs(14.0)));
    for skill in [Expert, Idle] {
        assert!(ends_within_flash_limit(ending(skill), secs(14.0)));
    }
}

#[test]
fn play_never_allocates() {
    assert_never_allocates(Played::new(Number(1), Expert, 1));
}

#[test]
fn the_mix_is_clean_and_level() {
    for level in [1, 4] {
        assert_well_mixed(Played::new(Number(level), Expert, 1));
    }
}

#[test]
fn a_droid_is_heard_from_its_own_side() {
    let (mut played, mut heard) = (Played::new(Number(3), Expert, 1), 0);
    while played.step() == Flow::Stay {
        let game = played.round.game();
        let first = game.events().iter().find_map(|event| match event {
            Event::Spawned { at, .. } => Some(game.agent.gaze.turn_to(at - game.agent.at()).x),
            _ => None,
        });
        for cue in played.sounds.drain() {
            if let (Some(turn), Cue::Effect { effect, pan, .. }) = (first, cue)
                && std::ptr::eq(effect, Sfx::Hatch.effect())
            {
                assert!(pan * turn >= 0.0, "{pan} for {turn}");
                heard += usize::from(pan.abs() > 0.2);
            }
        }
    }
    assert!(heard > 5);
}

#[test]
fn the_leds_show_speed_and_health() {
    let played = Played::new(Number(4), Novice, 1)
        .until(|game| game.agent.health < 90.0 && game.agent.speed() > 5.0);
    let (lights, agent) = (played.round.lights(), &played.round.game().agent);
    let lit = |leds: &[draw::Colour]| leds.iter().filter(|it| **it != OFF).count() as f32;
    assert!((lit(&lights.bar) - 8.0 * agent.speed() / TOP_SPEED).abs() <= 1.0);
    assert!((lit(&lights.switches) - 16.0 * agent.health / FULL_HEALTH).abs() <= 1.0);
    assert_eq!(lights.switches[0], OFF);
}
