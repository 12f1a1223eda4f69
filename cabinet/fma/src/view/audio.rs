//! The sound of each event, from where it happened, and the music's mood.

use render::Vec3;
use sim_base::{Game, Outcome, Ticks, secs};
use sim_fma::agent::{Gun, Muzzle};
use sim_fma::droid::Kind;
use sim_fma::tuning::{LOW_AIR, LOW_HEALTH};
use sim_fma::{Aim, Event, Fma, Phase};
use sound::Cue;
use stage::music::Conductor;
use stage::{Listener, Sounds};

use crate::sounds::{Music, Sfx};

const FULL_GAIN_WITHIN: f32 = 16.0;
const WARN_EVERY: Ticks = secs(1.5);
/// The music stays tense for this long after the last droid is seen.
const WARINESS: Ticks = secs(3.0);

#[derive(Default)]
pub struct Audio {
    conductor: Conductor,
    wary_for: Ticks,
    was_locked: bool,
}

impl Audio {
    pub fn update(&mut self, game: &Fma, sounds: &mut Sounds) {
        let ahead = game.agent.gaze.forward();
        let right = ahead.cross(Vec3::Y).normalize();
        let ears = Listener {
            at: game.agent.at(),
            ahead,
            right,
            near: FULL_GAIN_WITHIN,
        };
        self.conduct(game, sounds);
        for event in game.events() {
            match event {
                Event::Downed(_) => sounds.cue(Cue::Muffle(true)),
                Event::Revived => sounds.cue(Cue::Muffle(false)),
                _ => {}
            }
            if let Some((sfx, source, semitones)) = voice(*event, game, &ears) {
                sounds.cue(ears.effect(sfx.effect(), source, semitones));
            }
        }
        let is_locked = matches!(game.locks[0], Some(Aim::Droid(_)));
        if !std::mem::replace(&mut self.was_locked, is_locked) && is_locked {
            sounds.play(Sfx::Lock.effect());
        }
        let is_in_peril = game.air < LOW_AIR || game.agent.health <= LOW_HEALTH;
        if is_in_peril && game.phase == Phase::Flying && game.now.is_multiple_of(WARN_EVERY) {
            sounds.play(Sfx::Warning.effect());
        }
        play_loops(game, &ears, sounds);
    }

    fn conduct(&mut self, game: &Fma, sounds: &mut Sounds) {
        let mut seen = game.droids.iter().filter(|droid| droid.is_in_sight);
        self.wary_for = if seen.next().is_some() {
            WARINESS
        } else {
            self.wary_for.saturating_sub(1)
        };
        let mood = match self.wary_for {
            0 => 0,
            _ if game.level.has_core() => 2,
            _ => 1,
        };
        self.conductor.follow(Music::Station.tune(), mood, sounds);
    }
}

fn play_loops(game: &Fma, ears: &Listener, sounds: &mut Sounds) {
    let is_running = game.outcome() == Outcome::Running;
    let walkers = game
        .droids
        .iter()
        .filter(|it| it.kind == Kind::Spider && it.is_in_sight && it.body.velocity.length() > 1.0);
    let nearest = walkers
        .map(|it| it.at())
        .min_by(|a, b| a.distance(ears.at).total_cmp(&b.distance(ears.at)));
    let (pan, gain) = nearest
        .filter(|_| is_running)
        .map_or((0.0, 0.0), |it| ears.hears(it));
    sounds.cue(Cue::Loop {
        slot: 0,
        effect: Sfx::Skitter.effect(),
        pan,
        gain,
    });
    let gain = if game.agent.is_braking && is_running {
        (0.3 + game.agent.speed() / 8.0).min(1.0)
    } else {
        0.0
    };
    sounds.cue(Cue::Loop {
        slot: 1,
        effect: Sfx::Jets.effect(),
        pan: 0.0,
        gain,
    });
}

/// An event's effect, source and pitch.
fn voice(event: Event, game: &Fma, ears: &Listener) -> Option<(Sfx, Vec3, f32)> {
    let here = ears.at;
    let pitch = |kind| match kind {
        Kind::Spider => 2.0,
        Kind::Drone => 0.0,
        Kind::Turret => -3.0,
        Kind::Core => -9.0,
    };
    Some(match event {
        Event::Fired { gun, muzzle, .. } => {
            let sfx = match gun {
                Gun::Pulse => Sfx::Pulse,
                Gun::Cannon => Sfx::Cannon,
                Gun::Anchor => Sfx::Anchor,
            };
            match muzzle {
                Muzzle::Ahead => (sfx, here, 0.0),
                Muzzle::Behind => (sfx, here - ears.ahead * ears.near, -6.0),
            }
        }
        Event::Anchored { speed } if speed > 4.0 => (Sfx::Bump, here, -4.0),
        Event::Swapped => (Sfx::Swap, here, 2.0 * game.agent.gun as u8 as f32),
        // A gentle bump sounds as if it were farther off.
        Event::Bumped { speed, normal } => (Sfx::Bump, here - normal * 160.0 / speed, 0.0),
        Event::Knocked { at } => (Sfx::Knock, at, 0.0),
        Event::Hit { at } => (Sfx::Hit, at, 0.0),
        Event::Deflected { at } => (Sfx::Deflect, at, 0.0),
        Event::Destroyed { kind, at, .. } => (Sfx::Blast, at, pitch(kind)),
        Event::Spawned { kind, at } => (Sfx::Hatch, at, pitch(kind)),
        Event::TookAim { at } => (Sfx::Charge, at, 0.0),
        Event::Shot { kind, at } => (Sfx::Bolt, at, pitch(kind)),
        Event::Fizzled { at } => (Sfx::Deflect, here + (at - here) * 3.0, -10.0),
        Event::Wounded { from } => (Sfx::Wound, here + from * ears.near / 2.0, 0.0),
        Event::Downed(_) => (Sfx::Down, here, 0.0),
        Event::Repairing if game.now.is_multiple_of(6) => {
            (Sfx::Repair, here, game.agent.health / 8.0)
        }
        Event::LogRead { at, .. } => (Sfx::Log, at, 0.0),
        Event::DoorMoved { is_shut: true, .. } => (Sfx::Alarm, here, 0.0),
        Event::DoorMoved { at, .. } => (Sfx::Door, at, 0.0),
        Event::Checkpoint | Event::Revived => (Sfx::Chime, here, -5.0),
        Event::Learnt | Event::WaveEnded => (Sfx::Chime, here, 0.0),
        Event::Won { .. } => (Sfx::Log, here, 5.0),
        Event::Said => (Sfx::Radio, here, [0.0, -9.0, 3.0][game.speech.0 as usize]),
        Event::Anchored { .. } | Event::Repairing | Event::WaveStarted | Event::Finished { .. } => {
            return None;
        }
    })
}
