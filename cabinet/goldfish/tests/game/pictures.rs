use draw::Frame;
use goldfish::HomicidalGoldfish;
use sim_base::bot::Skill::{self, Expert, Idle, Novice};
use sim_goldfish::{FishState, Goldfish, HeroState, IntruderState};
use stage::LevelId::{self, Number, Tutorial};
use stage::{Cartridge, Telling};
use testkit::{assert_golden, picture_after, played_out};

use crate::Played;

/// The first such moment on the first seed that has one.
fn moment(level: LevelId, skill: Skill, has_come: impl Fn(&Goldfish) -> bool) -> Frame {
    picture_after(&mut Played::find(level, skill, has_come).round, 0)
}

fn is_in_view(game: &Goldfish, at: render::Vec3) -> bool {
    let (pose, range) = (game.hero.pose, game.hero.pose.at.distance(at));
    (0.25..0.6).contains(&pose.bearing(at).abs())
        && (5.0..11.0).contains(&range)
        && game.hero.safe_for == 0
}

#[test]
fn the_title_and_the_story() {
    assert_golden!(
        "title",
        picture_after(HomicidalGoldfish::title().as_mut(), 120)
    );
    assert_golden!(
        "story",
        picture_after(&mut Telling::<HomicidalGoldfish>::default(), 340)
    );
}

#[test]
fn the_tutorial() {
    assert_golden!("tutorial", moment(Tutorial, Idle, |game| game.now == 170));
}

#[test]
fn his_eyes_pop() {
    let is_hurt =
        |game: &Goldfish| game.hero.state.now == HeroState::Hurt && game.hero.state.age == 16;
    assert_golden!("hit", moment(Number(1), Novice, is_hurt));
}

#[test]
fn each_boss_announces_its_attack() {
    let is_announcing = |game: &Goldfish| {
        game.boss().is_some_and(|boss| {
            let is_due = boss.state.now == FishState::Announcing && boss.state.age > 25;
            is_due && boss.since_hit > 12 && is_in_view(game, boss.pose.at)
        })
    };
    assert_golden!("puffer", moment(Number(1), Expert, is_announcing));
    assert_golden!("piranha", moment(Number(2), Expert, is_announcing));
    assert_golden!("angler", moment(Number(3), Novice, is_announcing));
}

#[test]
fn the_cats_paw() {
    let is_in = |game: &Goldfish| {
        game.intruder.as_ref().is_some_and(|paw| {
            let is_ahead = game.hero.pose.bearing(paw.tip).abs() < 0.9;
            let is_down = paw.state.now == IntruderState::Groping && paw.state.age > 6;
            is_down && is_ahead && game.hero.is_in_play()
        })
    };
    assert_golden!("paw", moment(Number(1), Idle, is_in));
}

#[test]
fn both_endings() {
    let ending = |level, skill| {
        let game = played_out::<HomicidalGoldfish>(level, skill, 1);
        picture_after(HomicidalGoldfish::ending(&game, level, true).as_mut(), 100)
    };
    assert_golden!("victory", ending(Number(3), Expert));
    assert_golden!("defeat", ending(Number(2), Idle));
}
