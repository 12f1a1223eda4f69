//! The picture, sound, lights and levels of Enki.

mod art;
mod lettering;
mod screens;
pub mod sounds;
mod view;
mod world;

use std::sync::LazyLock;

use sim_base::bot::Controls;
use sim_enki::{Enki, Pilot};
use sound::Effect;
use stage::prompt::Control;
use stage::{Cartridge, LevelId, MenuSound, Scene, Story};

use sounds::Sfx;

pub struct EnkiRide;

impl Cartridge for EnkiRide {
    type Game = Enki<'static>;
    type Policy = Pilot;
    type View = view::RideView;

    const NAME: &str = "enki";
    const TITLE: &str = "Enki";
    const PROMPTS: &[(Control, &str)] = &[(Control::Stick, "Steer"), (Control::A, "Jump")];
    const LEVELS: &[(LevelId, &str)] = stage::levels!(1 2 3 4 5 6 7 8 9 10 11 12 13);
    const CONTROLS: &[Controls] = &[Controls::Stick, Controls::Body];
    const RUNS_ON: bool = true;

    fn preload() {
        std::thread::scope(|scope| {
            scope.spawn(|| {
                sounds::preload();
                stage::prompt::preload();
                LazyLock::force(&art::HUD);
                LazyLock::force(&art::MODELS);
            });
            render::preload();
            LazyLock::force(&art::TEXTURES);
        });
    }

    fn title() -> Box<dyn Scene> {
        Box::new(screens::Poster::default())
    }

    fn story() -> &'static Story {
        &screens::STORY
    }

    fn ending(game: &Enki, level: LevelId, is_last: bool) -> Box<dyn Scene> {
        Box::new(screens::Ending::new(game, level, is_last))
    }

    fn menu_sound(sound: MenuSound) -> &'static Effect {
        match sound {
            MenuSound::Move => Sfx::Swerve.effect(),
            MenuSound::Start => Sfx::Go.effect(),
            MenuSound::Page => Sfx::Page.effect(),
        }
    }
}
