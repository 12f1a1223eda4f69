//! The sound of each event, heard from where Bubbles is; the air stones; the music's mood.

use render::{Vec3, vec3};
use sim_base::{Game, Ticks};
use sim_goldfish::{Event, Goldfish, Limb, Species};
use sound::Cue;
use stage::music::MAJOR_SCALE;
use stage::{Listener, Sounds};

use crate::sounds::{Music, Sfx};

/// Within these distances an event, and an air stone, are at their loudest.
const EVENT_NEAR: f32 = 7.0;
const STONE_NEAR: f32 = 5.0;
/// The gain of what is heard all the time.
const CHATTER: f32 = 0.62;

pub fn update(game: &Goldfish, age: Ticks, sounds: &mut Sounds) {
    let pose = game.hero.pose;
    let ears = Listener {
        at: pose.at,
        ahead: pose.ahead(),
        right: pose.right(),
        near: EVENT_NEAR,
    };
    if age == 1 {
        sounds.cue(Cue::Tune(Music::Polka.tune()));
        sounds.cue(Cue::Mood(game.boss().is_some().into()));
    }
    for event in game.events() {
        match *event {
            Event::BossEntered(_) => sounds.cue(Cue::Mood(1)),
            Event::Died => sounds.cue(Cue::Muffle(true)),
            Event::Returned => sounds.cue(Cue::Muffle(false)),
            Event::Killed { species, combo, .. } => {
                let semitones = MAJOR_SCALE[usize::from(combo - 1) % MAJOR_SCALE.len()];
                sounds.cue(ears.effect(Sfx::Chime.effect(), pose.at, semitones));
                if species.is_boss() {
                    sounds.play(Sfx::Woohoo.effect());
                }
            }
            _ => {}
        }
        let (sfx, at, semitones) = voice(*event, pose.at);
        let (pan, gain) = ears.hears(at);
        let is_news = matches!(
            sfx,
            Sfx::Ouch | Sfx::Woohoo | Sfx::Warning | Sfx::BossEnters | Sfx::Meow | Sfx::Giggle
        );
        let gain = gain * if is_news { 1.0 } else { CHATTER };
        sounds.cue(Cue::Effect {
            effect: sfx.effect(),
            pan,
            gain,
            semitones,
        });
    }
    let ears = Listener {
        near: STONE_NEAR,
        ..ears
    };
    for (slot, stone) in (0..).zip(game.level.tank.air_stones) {
        // The column of bubbles sounds all the way up. The second starts late, lest they be in step.
        if age > 37 * u32::from(slot) {
            sounds.cue(ears.looped(
                slot,
                Sfx::Air.effect(),
                vec3(stone.x, pose.at.y / 2.0, stone.y),
            ));
        }
    }
}

/// An event's effect, place and pitch.
fn voice(event: Event, hero: Vec3) -> (Sfx, Vec3, f32) {
    let pitch = |species| match species {
        Species::Purple => 3.0,
        Species::Green => -1.0,
        Species::Puffer => -9.0,
        Species::Piranha => -12.0,
        Species::Angler => -6.0,
    };
    match event {
        Event::Go | Event::Returned => (Sfx::Go, hero, 0.0),
        Event::Spat => (Sfx::Plop, hero, 0.0),
        Event::Dashed => (Sfx::Dash, hero, 0.0),
        Event::Bumped => (Sfx::Bump, hero, 0.0),
        Event::Hurt(_) => (Sfx::Ouch, hero, 0.0),
        Event::Died => (Sfx::BellyUp, hero, 0.0),
        Event::FishPuffed(species, at) => (Sfx::FishPuff, at, pitch(species) / 2.0),
        Event::FishSpat(species, at) => (Sfx::FishSpit, at, pitch(species)),
        Event::FishHurt(species, at) => (Sfx::FishHurt, at, pitch(species)),
        Event::Killed { species, at, .. } => (Sfx::FishDie, at, pitch(species)),
        Event::Popped(at) => (Sfx::Pop, at, 0.0),
        Event::BossEntered(_) => (Sfx::BossEnters, hero, 0.0),
        Event::Announced(_) => (Sfx::Warning, hero, 0.0),
        Event::WaterClouded => (Sfx::Warning, hero, -5.0),
        Event::Attacked(Species::Puffer, at) => (Sfx::Spines, at, 0.0),
        Event::Attacked(Species::Piranha, at) => (Sfx::Charge, at, 0.0),
        Event::Attacked(_, at) => (Sfx::Gulp, at, 0.0),
        Event::BossLanded(at) => (Sfx::Plunge, at, -7.0),
        Event::Dropped(_, at) => (Sfx::Splash, at, 0.0),
        Event::Ate(_) => (Sfx::Woohoo, hero, 0.0),
        Event::SnailAte(at) => (Sfx::Munch, at, 0.0),
        Event::Croaked(at) => (Sfx::Croak, at, 0.0),
        Event::Clung => (Sfx::Squelch, hero, 0.0),
        Event::ShookOff => (Sfx::Squelch, hero, 7.0),
        Event::ChestOpened(at) => (Sfx::Creak, at, 0.0),
        Event::Looted(_) => (Sfx::Chime, hero, 12.0),
        Event::Learned => (Sfx::Chime, hero, 7.0),
        Event::Loomed(Limb::Paw) => (Sfx::Meow, hero, 0.0),
        Event::Loomed(Limb::Hand) => (Sfx::Giggle, hero, 0.0),
        Event::Plunged(_, at) => (Sfx::Plunge, at, 0.0),
    }
}
