//! The picture, sound, lights and levels of F=MA.

mod art;
mod screens;
pub mod sounds;
mod view;
mod world;

use sim_base::bot::Controls;
use sim_fma::level::Level;
use sim_fma::{Fma, Operative};
use sound::Effect;
use stage::prompt::Control;
use stage::{Cartridge, Finding, LevelId, MenuSound, Scene, Story};

use sounds::Sfx;

pub struct ForceEqualsMa;

impl Cartridge for ForceEqualsMa {
    type Game = Fma<'static>;
    type Policy = Operative;
    type View = view::VisorView;

    const NAME: &str = "fma";
    const TITLE: &str = "F=MA";
    const PROMPTS: &[(Control, &str)] = &[
        (Control::Stick, "Aim"),
        (Control::A, "Fire"),
        (Control::B, "Fly"),
        (Control::C, "Gun"),
    ];
    const LEVELS: &[(LevelId, &str)] = stage::levels!(tutorial 1 2 3 4);
    const CONTROLS: &[Controls] = &[Controls::Stick];
    const CROWDED: Option<&str> = Some(include_str!("../levels/swarm.toml"));

    fn preload() {
        sounds::preload();
        stage::prompt::preload();
        render::preload();
        art::preload();
        view::preload();
    }

    fn title() -> Box<dyn Scene> {
        Box::new(screens::Poster::default())
    }

    fn story() -> &'static Story {
        &screens::STORY
    }

    fn ending(game: &Fma<'static>, _: LevelId, _: bool) -> Box<dyn Scene> {
        Box::new(screens::Ending::new(game))
    }

    fn menu_sound(sound: MenuSound) -> &'static Effect {
        match sound {
            MenuSound::Move => Sfx::Swap.effect(),
            MenuSound::Start => Sfx::Cannon.effect(),
            MenuSound::Page => Sfx::Radio.effect(),
        }
    }

    fn audit(level: &Level) -> Vec<Finding> {
        let mut findings = Vec::new();
        sim_fma::audit::audit(level, |it| {
            findings.push(Finding {
                timeline: it.timeline,
                step: it.step,
                message: it.problem.to_string(),
            });
        });
        findings
    }
}
