//! The picture, sound, lights and levels of Homicidal Goldfish.

mod art;
mod lettering;
mod screens;
pub mod sounds;
mod view;
mod world;

use std::sync::LazyLock;

use sim_base::bot::Controls;
use sim_goldfish::{Goldfish, Hunter};
use sound::Effect;
use stage::prompt::Control;
use stage::{Cartridge, LevelId, MenuSound, Scene, Story};

use sounds::Sfx;

pub struct HomicidalGoldfish;

impl Cartridge for HomicidalGoldfish {
    type Game = Goldfish<'static>;
    type Policy = Hunter;
    type View = view::TankView;

    const NAME: &str = "goldfish";
    const TITLE: &str = "Homicidal Goldfish";
    const PROMPTS: &[(Control, &str)] = &[
        (Control::Stick, "Swim"),
        (Control::A, "Spit"),
        (Control::B, "Swim hard"),
    ];
    const LEVELS: &[(LevelId, &str)] = stage::levels!(tutorial 1 2 3);
    const CONTROLS: &[Controls] = &[Controls::Stick];
    const CROWDED: Option<&str> = Some(include_str!("../levels/tenfold.toml"));

    fn preload() {
        std::thread::scope(|scope| {
            scope.spawn(|| {
                sounds::preload();
                stage::prompt::preload();
                LazyLock::force(&art::HUD);
                LazyLock::force(&art::ORNAMENTS);
            });
            world::preload();
            LazyLock::force(&view::PORTRAITS);
            LazyLock::force(&art::TEXTURES);
        });
    }

    fn title() -> Box<dyn Scene> {
        Box::new(screens::Poster::default())
    }

    fn story() -> &'static Story {
        &screens::STORY
    }

    fn ending(game: &Goldfish, level: LevelId, is_last: bool) -> Box<dyn Scene> {
        Box::new(screens::Ending::new(game, level, is_last))
    }

    fn menu_sound(sound: MenuSound) -> &'static Effect {
        match sound {
            MenuSound::Move => Sfx::Plop.effect(),
            MenuSound::Start => Sfx::Woohoo.effect(),
            MenuSound::Page => Sfx::Splash.effect(),
        }
    }
}
