//! Enki's effects and music.

stage::effects! {
    Swerve = "swerve",
    /// Against the railing, or a jump that is still locked.
    Scrape = "scrape",
    Jump = "jump",
    Land = "land",
    /// Raised step by step along a chain.
    Crystal = "crystal",
    Chain = "chain",
    NearMiss = "near_miss",
    /// A row goes by.
    Whoosh = "whoosh",
    Smash = "smash",
    Burn = "burn",
    LowFuel = "low_fuel",
    PowerDown = "power_down",
    Ready = "ready",
    Count = "count",
    Go = "go",
    Gate = "gate",
    Pause = "pause",
    /// One syllable of Sentience's.
    Voice = "voice",
    Page = "page",
    Firework = "firework",
    /// A quiet loop.
    Engine = "engine",
}

stage::tunes! {
    Title = "title",
    /// A mood for each scenery, each faster and fuller.
    Ride = "ride",
    Victory = "victory",
    Defeat = "defeat",
}

#[cfg(test)]
mod tests {
    use super::*;

    testkit::sound_tests!(quiet: Engine);

    #[test]
    fn the_ride_quickens_through_five_moods() {
        let tune = Music::Ride.tune();
        assert_eq!(tune.moods(), 5);
        assert!((0..4).all(|mood| tune.seconds(mood) > tune.seconds(mood + 1)));
    }
}
