//! The picture, sound, lights and levels of Captain AC.

mod art;
mod screens;
pub mod sounds;
mod view;
mod words;

use std::sync::LazyLock;

use sim_base::bot::Controls;
use sim_captain::{Captain, Planner};
use sound::Effect;
use stage::prompt::Control;
use stage::{Cartridge, LevelId, MenuSound, Scene, Story};

use sounds::Sfx;

pub struct CaptainAc;

impl Cartridge for CaptainAc {
    type Game = Captain<'static>;
    type Policy = Planner;
    type View = view::PlayView;

    const NAME: &str = "captain";
    const TITLE: &str = "Captain AC";
    const PROMPTS: &[(Control, &str)] = &[
        (Control::Stick, "Room"),
        (Control::SwitchUp, ""),
        (Control::A, "Heat"),
        (Control::SwitchDown, ""),
        (Control::B, "Cool"),
    ];
    const LEVELS: &[(LevelId, &str)] = stage::levels!(tutorial 1 2 3 4 5 endless);
    const CONTROLS: &[Controls] = &[Controls::Switches, Controls::Stick];

    fn preload() {
        std::thread::scope(|scope| {
            scope.spawn(|| {
                sounds::preload();
                stage::prompt::preload();
                LazyLock::force(&art::ACTORS);
            });
            LazyLock::force(&art::WORLD);
            LazyLock::force(&art::HUD);
        });
    }

    fn title() -> Box<dyn Scene> {
        Box::new(screens::Poster::default())
    }

    fn story() -> &'static Story {
        &art::STORY
    }

    fn ending(game: &Captain, level: LevelId, is_last: bool) -> Box<dyn Scene> {
        Box::new(screens::Ending::new(game, level, is_last))
    }

    fn menu_sound(sound: MenuSound) -> &'static Effect {
        match sound {
            MenuSound::Move => Sfx::CursorMove.effect(),
            MenuSound::Start => Sfx::Start.effect(),
            MenuSound::Page => Sfx::Page.effect(),
        }
    }
}
