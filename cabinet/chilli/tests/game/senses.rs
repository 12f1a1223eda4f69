use chilli::BadChilliPeppers;
use chilli::sounds::Sfx;
use draw::rgb;
use sim_base::bot::Skill::{Expert, Idle, Masher, Novice};
use sim_base::{Game, Input, Outcome, secs};
use sim_chilli::Event;
use sound::Cue;
use stage::LevelId::{Custom, Number};
use stage::lights::temperature;
use stage::{Cartridge, Flow, LevelFile, Scene, Sounds, Telling};
use testkit::{FlashWatch, assert_never_allocates, assert_well_mixed, assert_within_flash_limit};
use testkit::{picture_after, played_out};

use crate::Played;

#[test]
fn every_setting_keeps_to_the_flash_limit() {
    for level in 1..=6 {
        let played = Played::new(Number(level), Expert, 2)
            .until(|game| game.stage + 1 == game.level.stages.len());
        assert_eq!(assert_within_flash_limit(played), Outcome::Won);
    }
}

#[test]
fn lighting_and_putting_out_in_the_dark_keeps_to_the_flash_limit() {
    let played = Played::new(Number(6), Masher, 1);
    assert_eq!(assert_within_flash_limit(played), Outcome::Lost);
}

#[test]
fn a_boosted_run_past_fire_and_roofs_keeps_to_the_flash_limit() {
    assert_within_flash_limit(Played::new(Number(4), Novice, 11));
}

#[test]
fn play_never_allocates() {
    assert_never_allocates(Played::new(Number(2), Expert, 1));
    assert_never_allocates(Played::new(Number(6), Novice, 1));
}

#[test]
fn the_mix_is_clean_and_level() {
    assert_well_mixed(Played::new(Number(3), Novice, 1));
}

/// The number of story scenes that it shows when left alone, within the flash limit.
fn scenes_in(scene: &mut dyn Scene) -> usize {
    let is_page = |cue: &Cue| matches!(cue, Cue::Effect { effect, .. } if std::ptr::eq(*effect, Sfx::Page.effect()));
    let (mut sounds, mut watch, mut pages) = (Sounds::default(), FlashWatch::default(), 0);
    while scene.step(&Input::default(), &mut sounds) == Flow::Stay {
        pages += sounds.drain().filter(is_page).count();
        watch.see(scene);
    }
    pages
}

#[test]
fn three_scenes_open_the_story_and_one_follows_each_recipe() {
    let opening = &mut Telling::<BadChilliPeppers>::of(BadChilliPeppers::story());
    assert_eq!(scenes_in(opening), 3);
    let [won, lost] =
        [Expert, Idle].map(|skill| played_out::<BadChilliPeppers>(Number(1), skill, 1));
    let ending = |game, level| BadChilliPeppers::ending(game, Number(level), false);
    for level in 1..=6 {
        assert_eq!(scenes_in(ending(&won, level).as_mut()), 1);
    }
    assert_eq!(scenes_in(ending(&lost, 1).as_mut()), 0);
}

fn custom(settings: &str, map: &str) -> Played {
    let head = "name = 'Test'\ndish = 'cake'\nsetting = 'cellar'\nseconds = 20";
    let text = format!("{head}\n{settings}\nstages = [{{ ingredient = 'egg' }}]\nmap = '{map}'");
    Played::from_file(LevelFile::load(Custom, &text).unwrap(), Idle, 1)
}

#[test]
fn every_setting_covers_the_screen_round_a_tiny_map_and_is_darker_in_the_dark() {
    for setting in [
        "kitchen", "garden", "beach", "ranch", "piazza", "cellar", "cave",
    ] {
        let light = |is_dark: bool| {
            let head = format!("name = 'Test'\ndish = 'cake'\nsetting = '{setting}'\nseconds = 10");
            let rest =
                format!("dark = {is_dark}\nstages = [{{ ingredient = 'egg' }}]\nmap = '1@%#'");
            let open = || {
                let file = LevelFile::load(Custom, &format!("{head}\n{rest}"));
                Played::from_file(file.unwrap(), Idle, 1)
            };
            testkit::assert_covers_the_screen(open());
            let picture = picture_after(&mut open().round, secs(6.0));
            picture
                .pixels()
                .iter()
                .map(|pixel| pixel >> 8 & 0xFF)
                .sum::<u32>()
        };
        assert!(light(true) < light(false) * 3 / 4, "{setting}");
    }
}

#[test]
fn the_bar_drains_and_the_bank_warms_on_the_side_of_danger() {
    let played = custom("", "1@.............s").after(secs(4.0));
    let calm = played.round.lights();
    assert_eq!(calm.switches, [temperature(-1.0); 16]);
    let played = played.until(|game| game.enemies[0].walker.nearest().x == 2);
    let near = played.round.lights();
    let red = |index: usize| embedded_graphics::pixelcolor::RgbColor::r(&near.switches[index]);
    assert!(red(7) > 150 && red(7) > red(4) + 30, "{near:?}");
    assert!(calm.bar[7] != rgb(0) && near.bar[7] == rgb(0) && near.bar[0] != rgb(0));
    played.until(|game| matches!(game.events(), [Event::Caught(_)]));
}

#[test]
fn the_dark_hides_an_enemy_until_there_is_light_on_it() {
    let is_seen = |between: &str| {
        let picture = |enemy| {
            let mut played = custom("dark = true", &format!("1@.......{between}#{enemy}#"));
            picture_after(&mut played.round, secs(7.0))
        };
        picture("s").pixels() != picture("t").pixels()
    };
    assert!(!is_seen(".") && is_seen("^"));
}
