//! Which sound goes with what, and the mood of the music.

use sim_base::{Game, Outcome, Switch, SwitchId, TICKS_PER_SECOND, secs};
use sim_captain::building::RoomKind;
use sim_captain::enemy::{EnemyKind, Weakness};
use sim_captain::{Captain, Event, Weather};
use sound::Cue;
use stage::Sounds;
use stage::music::{Conductor, MAJOR_SCALE};

use crate::sounds::{Music, Sfx};

/// The numbers of enemies at which the music turns busy, then frantic.
const MOOD_STEPS: [usize; 2] = [3, 8];
const WARNING_BEEP: u32 = secs(0.5);

#[derive(Default)]
pub struct Audio {
    conductor: Conductor,
    humming_units: usize,
    low_for: u32,
}

/// Plays a sound from a place across the building.
pub fn play_at(sounds: &mut Sounds, game: &Captain, sound: Sfx, x: f32) {
    let half = f32::from(game.building().width().min(SwitchId::SIDE)) / 2.0;
    let across = (x - f32::from(game.controls().window().column) - half) / half;
    sounds.cue(Cue::Effect {
        effect: sound.effect(),
        pan: 0.6 * across.clamp(-1.0, 1.0),
        gain: 1.0,
        semitones: 0.0,
    });
}

impl Audio {
    pub fn update(&mut self, game: &Captain, sounds: &mut Sounds) {
        if game.outcome() == Outcome::Running {
            self.follow_mood(game, sounds);
            self.follow_power(game, sounds);
        }
        let ticks_off = |left| left > 0 && left <= secs(3.0) && left % TICKS_PER_SECOND == 0;
        if game.timeline().break_left().is_some_and(ticks_off) && game.outcome() == Outcome::Running
        {
            sounds.play(Sfx::Countdown.effect());
        }
        game.events()
            .iter()
            .for_each(|event| react(game, *event, sounds));
    }

    fn follow_mood(&mut self, game: &Captain, sounds: &mut Sounds) {
        let weight = |kind| {
            if kind == EnemyKind::Sundae {
                MOOD_STEPS[1]
            } else {
                1
            }
        };
        let crowd: usize = game.enemies().iter().map(|enemy| weight(enemy.kind)).sum();
        let mood = MOOD_STEPS.iter().filter(|step| crowd >= **step).count() as u8;
        self.conductor.follow(Music::Play.tune(), mood, sounds);
    }

    fn follow_power(&mut self, game: &Captain, sounds: &mut Sounds) {
        let units = game.running_units();
        if std::mem::replace(&mut self.humming_units, units) != units {
            let gain = (units as f32 / 4.0).sqrt().min(1.0);
            sounds.cue(Cue::Loop {
                slot: 0,
                effect: Sfx::Hum.effect(),
                pan: 0.0,
                gain,
            });
        }
        self.low_for = if game.battery().is_low() {
            self.low_for + 1
        } else {
            0
        };
        if self.low_for % WARNING_BEEP == 1 {
            sounds.play(Sfx::LowPower.effect());
        }
    }
}

fn react(game: &Captain, event: Event, sounds: &mut Sounds) {
    let building = game.building();
    let (den, centre) = (
        building.room(building.den()).middle().x,
        f32::from(game.controls().window().column) + 2.0,
    );
    let by_weakness = |way, melting, freezing| {
        if way == Weakness::Heat {
            melting
        } else {
            freezing
        }
    };
    let (sound, x) = match event {
        Event::Switched { room, to } => {
            let room = building.room(room);
            if (room.kind, to) == (Some(RoomKind::Kitchen), Switch::Heat) {
                play_at(sounds, game, Sfx::Oven, room.middle().x);
            }
            (
                [Sfx::HeatOn, Sfx::SwitchOff, Sfx::CoolOn][to as usize],
                room.middle().x,
            )
        }
        Event::CursorMoved => (
            Sfx::CursorMove,
            f32::from(game.controls().cursor().column) + 0.5,
        ),
        Event::Cranked => (Sfx::Detour, 0.0),
        Event::Denied => (Sfx::Denied, centre),
        // Beeps for as long as it lasts instead.
        Event::PowerLow => return,
        Event::Blackout | Event::PowerBack => {
            sounds.cue(Cue::Muffle(event == Event::Blackout));
            (
                if event == Event::Blackout {
                    Sfx::Blackout
                } else {
                    Sfx::PowerBack
                },
                centre,
            )
        }
        Event::WeatherChanged(Weather::Storm) => (Sfx::Thunder, centre),
        Event::WeatherChanged(_) => (Sfx::Weather, centre),
        Event::Forecast(_) | Event::Said => (Sfx::Prompt, centre),
        Event::Learnt => (Sfx::Success, centre),
        Event::WaveStarted => (Sfx::WaveStart, centre),
        Event::WaveEnded { .. } => (Sfx::WaveClear, centre),
        Event::WaveCalled { .. } => (Sfx::CallWave, centre),
        Event::Spawned(kind, from) => (
            if kind == EnemyKind::Sundae {
                Sfx::BossRoar
            } else {
                Sfx::Spawn
            },
            building.spawn_point(from).x,
        ),
        Event::Entered(at) => (Sfx::Enter, at.x),
        Event::Vented(at) => (Sfx::Vent, at.x),
        Event::Detoured(at) => (Sfx::Detour, at.x),
        Event::Worsened(at, way) => (by_weakness(way, Sfx::Sizzle, Sfx::Crackle), at.x),
        Event::Helped(at) => (Sfx::Boosted, at.x),
        Event::ShellCracked(at) => (Sfx::ShellCrack, at.x),
        Event::Defeated { enemy, combo, .. } => {
            if combo > 1 {
                let semitones = MAJOR_SCALE[usize::from(combo - 1).min(MAJOR_SCALE.len() - 1)];
                sounds.cue(Cue::Effect {
                    effect: Sfx::Combo.effect(),
                    pan: 0.0,
                    gain: 1.0,
                    semitones,
                });
            }
            let ordinary = by_weakness(enemy.weakness, Sfx::Melted, Sfx::Frozen);
            (
                if enemy.kind == EnemyKind::Sundae {
                    Sfx::BossSplit
                } else {
                    ordinary
                },
                enemy.at.x,
            )
        }
        Event::Danger => (Sfx::Danger, den),
        Event::Ate { .. } => (Sfx::Eat, den),
        Event::Burst => return sounds.cue(Cue::Silence),
        Event::Won => (Sfx::Success, centre),
    };
    play_at(sounds, game, sound, x);
}
