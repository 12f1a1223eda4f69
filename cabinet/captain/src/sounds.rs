//! Captain AC's effects and music, built in from `assets/sound` and parsed on first use.

stage::effects! {
    HeatOn = "heat_on",
    CoolOn = "cool_on",
    SwitchOff = "switch_off",
    CursorMove = "cursor_move",
    Denied = "denied",
    Spawn = "spawn",
    /// A sweet comes in by door or window.
    Enter = "enter",
    /// A sweet goes up a duct.
    Vent = "vent",
    /// A stage of melting.
    Sizzle = "sizzle",
    /// A stage of freezing.
    Crackle = "crackle",
    Melted = "melted",
    Frozen = "frozen",
    /// A sweet enjoys the wrong temperature.
    Boosted = "boosted",
    ShellCrack = "shell_crack",
    Detour = "detour",
    BossRoar = "boss_roar",
    BossSplit = "boss_split",
    /// Remains land.
    Splat = "splat",
    /// A sweet nears the man.
    Danger = "danger",
    Eat = "eat",
    Burp = "burp",
    Swell = "swell",
    Burst = "burst",
    /// One warning beep.
    LowPower = "low_power",
    Blackout = "blackout",
    PowerBack = "power_back",
    WaveStart = "wave_start",
    WaveClear = "wave_clear",
    CallWave = "call_wave",
    Countdown = "countdown",
    /// Pitched low, to be raised step by step.
    Combo = "combo",
    Weather = "weather",
    Thunder = "thunder",
    Oven = "oven",
    /// A caption appears.
    Prompt = "prompt",
    /// A tutorial step is done.
    Success = "success",
    /// A score tick.
    Tally = "tally",
    Star = "star",
    Start = "start",
    Page = "page",
    /// A quiet loop of running air conditioners.
    Hum = "hum",
}

stage::tunes! {
    Title = "title",
    /// Moods: 0 calm, 1 busy, 2 frantic.
    Play = "play",
    /// A fanfare, then a loop.
    Victory = "victory",
    /// A lament, then a loop.
    Defeat = "defeat",
}

#[cfg(test)]
mod tests {
    use super::*;
    use sound::Cue;
    use testkit::listen::*;

    testkit::sound_tests!(quiet: Hum);

    #[test]
    fn the_hum_is_quiet_and_steady_across_its_seam() {
        let hum = Cue::Loop {
            slot: 0,
            effect: Sfx::Hum.effect(),
            pan: 0.0,
            gain: 1.0,
        };
        for tenth in record(&[hum], 5.0).chunks(9_600).skip(2) {
            assert!(
                (-35.0..-30.0).contains(&decibels(tenth)),
                "{:.1} dB",
                decibels(tenth)
            );
        }
    }

    #[test]
    fn the_effects_heard_most_have_several_takes() {
        use Sfx::*;
        for sfx in [
            HeatOn, CoolOn, SwitchOff, CursorMove, Spawn, Enter, Vent, Sizzle, Crackle, Melted,
            Frozen, Splat, Eat,
        ] {
            assert!(sfx.effect().takes() >= 2, "{sfx:?}");
        }
    }

    #[test]
    fn play_quickens_through_three_moods() {
        let tune = Music::Play.tune();
        assert_eq!(tune.moods(), 3);
        assert!(tune.seconds(0) > tune.seconds(1) && tune.seconds(1) > tune.seconds(2));
    }

    #[test]
    fn the_endings_open_with_three_to_four_seconds_of_their_own() {
        for music in [Music::Victory, Music::Defeat] {
            assert!(
                (3.0..=4.0).contains(&music.tune().opening_seconds()),
                "{music:?}"
            );
        }
    }
}
