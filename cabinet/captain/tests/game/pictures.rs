use captain::CaptainAc;
use sim_base::Game;
use sim_base::bot::Skill::{Expert, Idle, Masher};
use sim_captain::Event;
use stage::LevelId::{Custom, Number, Tutorial};
use stage::{Campaign, Cartridge, LevelFile, Opening, Shelf};
use testkit::{assert_golden, picture_after, played_out};

use crate::Played;

#[test]
fn the_title_and_then_the_story() {
    let mut campaign = Campaign::<CaptainAc>::new(Shelf::load().unwrap(), Opening::Title, 1);
    assert_golden!("title", picture_after(&mut campaign, 120));
    assert_golden!("story", picture_after(&mut campaign, 1100));
}

#[test]
fn a_lesson() {
    assert_golden!(
        "lesson",
        picture_after(&mut Played::new(Tutorial, Idle, 1).round, 300)
    );
}

#[test]
fn a_hit_in_a_crowd() {
    let is_hit = |event: &Event| matches!(event, Event::Defeated { combo: 2.., .. });
    let mut played = Played::new(Number(5), Expert, 1)
        .until(|game| game.enemies().len() > 7 && game.events().iter().any(is_hit));
    assert_golden!("hit", picture_after(&mut played.round, 9));
}

#[test]
fn a_blackout() {
    let mut played = Played::new(Number(3), Masher, 1).until(|game| game.is_blacked_out());
    assert_golden!("blackout", picture_after(&mut played.round, 45));
}

#[test]
fn a_large_building_scrolled() {
    let file = LevelFile::load(Custom, include_str!("../../levels/tower.toml")).unwrap();
    let mut played =
        Played::from_file(file, Expert, 1).until(|game| game.controls().window().floor > 0);
    assert_golden!("tower", picture_after(&mut played.round, 40));
}

#[test]
fn both_endings() {
    let ending = |skill| {
        let game = played_out::<CaptainAc>(Number(1), skill, 1);
        picture_after(CaptainAc::ending(&game, Number(1), false).as_mut(), 200)
    };
    assert_golden!("victory", ending(Expert));
    assert_golden!("defeat", ending(Idle));
}
