//! The picture, sound, lights and levels of Bad Chilli Peppers.

mod art;
mod screens;
pub mod sounds;
pub mod sprays;
mod view;

use std::sync::LazyLock;

use sim_base::bot::Controls;
use sim_chilli::{Chilli, Forager};
use sound::Effect;
use stage::prompt::Control;
use stage::{Cartridge, LevelId, MenuSound, Scene, Story};

use sounds::Sfx;

pub struct BadChilliPeppers;

impl Cartridge for BadChilliPeppers {
    type Game = Chilli<'static>;
    type Policy = Forager;
    type View = view::PlayView;

    const NAME: &str = "chilli";
    const TITLE: &str = "Bad Chilli Peppers";
    const PROMPTS: &[(Control, &str)] = &[
        (Control::Stick, "Run"),
        (Control::A, "Fire"),
        (Control::B, "Put out"),
    ];
    const LEVELS: &[(LevelId, &str)] = stage::levels!(tutorial 1 2 3 4 5 6);
    const CONTROLS: &[Controls] = &[Controls::Stick];

    fn preload() {
        sounds::preload();
        stage::prompt::preload();
        view::preload();
        LazyLock::force(&art::ART);
    }

    fn title() -> Box<dyn Scene> {
        Box::new(screens::Poster::default())
    }

    fn story() -> &'static Story {
        &art::STORIES[0]
    }

    fn ending(game: &Chilli<'static>, level: LevelId, is_last: bool) -> Box<dyn Scene> {
        Box::new(screens::Ending::new(game, level, is_last))
    }

    fn menu_sound(sound: MenuSound) -> &'static Effect {
        match sound {
            MenuSound::Move => Sfx::Tally.effect(),
            MenuSound::Start => Sfx::Go.effect(),
            MenuSound::Page => Sfx::Page.effect(),
        }
    }
}
