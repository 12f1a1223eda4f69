//! The effects and music, built in from `assets/sound`.

stage::effects! {
    /// Pitched low, to be raised along a chain.
    Pick = "pick",
    Cane = "cane",
    Breathe = "breathe",
    Blow = "blow",
    Ignite = "ignite",
    Hiss = "hiss",
    Caramel = "caramel",
    Boost = "boost",
    BoostEnd = "boost_end",
    Stage = "stage",
    Warning = "warning",
    Bounce = "bounce",
    Step = "step",
    Collision = "collision",
    Death = "death",
    Revive = "revive",
    /// Each of the last seconds.
    Tick = "tick",
    TimeUp = "time_up",
    Victory = "victory",
    Go = "go",
    Page = "page",
    Tally = "tally",
}

stage::tunes! {
    Title = "title",
    Tutorial = "tutorial",
    /// Moods: 0 daylight, 1 dark, 2 short of time.
    Play = "play",
    Story = "story",
}

#[cfg(test)]
mod tests {
    use super::*;

    testkit::sound_tests!(quiet: Step);
}
