//! Measures effects and tunes as the mixer plays them.

use std::fmt::Debug;

use sound::{Cue, Effect, Mixer, SAMPLE_RATE, Tune};

const MUSIC_DECIBELS: f64 = -20.0;

/// Tests the `Sfx` and `Music` in scope. Name the effects that may stay under the music.
#[macro_export]
macro_rules! sound_tests {
    (quiet: $($quiet:ident),*) => {
        #[test]
        fn effects_rise_above_the_music() {
            for sfx in Sfx::ALL.iter().filter(|sfx| ![$(Sfx::$quiet),*].contains(*sfx)) {
                $crate::listen::assert_rises_above_music(sfx, sfx.effect());
            }
        }

        #[test]
        fn every_tune_is_long_and_level() {
            for music in Music::ALL {
                $crate::listen::assert_long_and_level(music, music.tune());
            }
        }
    };
}

pub fn record(cues: &[Cue], seconds: f32) -> Vec<i16> {
    let mut mixer = Mixer::default();
    cues.iter().for_each(|&cue| mixer.cue(cue));
    let mut samples = vec![0; 2 * (seconds * SAMPLE_RATE as f32) as usize];
    mixer.mix(&mut samples);
    samples
}

pub fn decibels(samples: &[i16]) -> f64 {
    let energy = |&sample: &i16| (f64::from(sample) / 32_768.0).powi(2);
    10.0 * (samples.iter().map(energy).sum::<f64>() / samples.len() as f64).log10()
}

pub fn assert_rises_above_music(name: impl Debug, effect: &'static Effect) {
    let cue = Cue::Effect {
        effect,
        pan: 0.0,
        gain: 1.0,
        semitones: 0.0,
    };
    let samples = record(&[cue], 1.0);
    let loudest = samples
        .windows(4_800)
        .step_by(480)
        .map(decibels)
        .fold(f64::MIN, f64::max);
    assert!(
        loudest > MUSIC_DECIBELS + 1.0,
        "{name:?} reaches {loudest:.1} dB"
    );
}

/// It loops after at least 32 bars, and in every mood is as loud as all other music.
pub fn assert_long_and_level(name: impl Debug, tune: &'static Tune) {
    assert!(tune.looped_bars() >= 32, "{name:?}");
    for mood in 0..tune.moods() as u8 {
        let level = decibels(&record(
            &[Cue::Tune(tune), Cue::Mood(mood)],
            tune.seconds(mood),
        ));
        assert!(
            (level - MUSIC_DECIBELS).abs() < 1.5,
            "{name:?} {mood}: {level:.1} dB"
        );
    }
}
