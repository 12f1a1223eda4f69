use draw::Frame;
use fma::ForceEqualsMa;
use sim_base::Game;
use sim_base::bot::Skill::{Expert, Idle, Masher, Novice};
use sim_fma::droid::Kind;
use sim_fma::{Event, Fma};
use stage::LevelId::{Number, Tutorial};
use stage::{Cartridge, Telling};
use testkit::{assert_covers_the_screen, assert_golden, picture_after, played_out};

use crate::{Played, swarm};

fn after(mut played: Played, ticks: u32) -> Frame {
    picture_after(&mut played.round, ticks)
}

#[test]
fn the_title_and_the_story() {
    assert_golden!("title", picture_after(ForceEqualsMa::title().as_mut(), 120));
    assert_golden!(
        "story",
        picture_after(&mut Telling::<ForceEqualsMa>::default(), 580)
    );
}

#[test]
fn the_first_lesson() {
    assert_golden!("tutorial", after(Played::new(Tutorial, Idle, 1), 90));
}

#[test]
fn a_corridor_of_each_deck() {
    let in_cell = |level, cell| {
        after(
            Played::new(Number(level), Expert, 1).until(|game| game.agent.body.place.cell == cell),
            0,
        )
    };
    assert_golden!("habitat", in_cell(1, 5));
    assert_golden!("foundry", in_cell(2, 28));
    assert_golden!("archive", in_cell(3, 5));
}

#[test]
fn a_hit() {
    let is_kill = |event: &Event| {
        matches!(
            event,
            Event::Destroyed {
                kind: Kind::Drone,
                ..
            }
        )
    };
    let played = Played::new(Number(2), Expert, 1).until(|game| game.events().iter().any(is_kill));
    assert_golden!("hit", after(played, 5));
}

#[test]
fn the_core_and_the_swarm() {
    let is_guarded = |game: &Fma| {
        game.droids.len() > 8
            && game.core().is_some_and(|core| {
                (core.at() - game.agent.at())
                    .normalize()
                    .dot(game.agent.gaze.forward())
                    > 0.9
            })
    };
    assert_golden!(
        "core",
        after(Played::new(Number(4), Expert, 1).until(is_guarded), 0)
    );
    assert_golden!("busiest", after(swarm(Idle), 260));
}

#[test]
fn both_endings() {
    let ending = |skill| {
        let game = played_out::<ForceEqualsMa>(Number(4), skill, 1);
        picture_after(ForceEqualsMa::ending(&game, Number(4), true).as_mut(), 150)
    };
    assert_golden!("victory", ending(Expert));
    assert_golden!("defeat", ending(Idle));
}

#[test]
fn a_deck_cleared_and_a_banner() {
    let game = played_out::<ForceEqualsMa>(Number(1), Expert, 1);
    let mut ending = ForceEqualsMa::ending(&game, Number(1), false);
    assert_golden!("cleared", picture_after(ending.as_mut(), 150));
    let is_shut = |event: &_| matches!(event, sim_fma::Event::DoorMoved { is_shut: true, .. });
    let mut played =
        Played::new(Number(2), Expert, 1).until(|game| game.events().iter().any(is_shut));
    assert_golden!("lockdown", picture_after(&mut played.round, 20));
}

/// Walls are painted with no backdrop, so a gap between them would show the frame before.
#[test]
fn the_walls_leave_no_gap() {
    for level in [Tutorial, Number(1), Number(2), Number(3), Number(4)] {
        assert_covers_the_screen(Played::new(level, Novice, 3));
    }
    assert_covers_the_screen(Played::new(Number(2), Masher, 3));
}
