//! F=MA's effects and music.

stage::effects! {
    Pulse = "pulse",
    Cannon = "cannon",
    Anchor = "anchor",
    Swap = "swap",
    Lock = "lock",
    Bump = "bump",
    Knock = "knock",
    Hit = "hit",
    Deflect = "deflect",
    Blast = "blast",
    Hatch = "hatch",
    Charge = "charge",
    Bolt = "bolt",
    Wound = "wound",
    Down = "down",
    Repair = "repair",
    Log = "log",
    Door = "door",
    Chime = "chime",
    Radio = "radio",
    Alarm = "alarm",
    Warning = "warning",
    /// Quiet loops: the nearest spider's feet, and the braking jets.
    Skitter = "skitter",
    Jets = "jets",
}

stage::tunes! {
    Title = "title",
    /// Its moods are exploring, fighting and the core.
    Station = "station",
    Victory = "victory",
    Defeat = "defeat",
}

#[cfg(test)]
mod tests {
    use super::*;

    testkit::sound_tests!(quiet: Skitter, Jets);
}
