//! The effects and music of Homicidal Goldfish.

stage::effects! {
    Plop = "plop",
    Ouch = "ouch",
    Woohoo = "woohoo",
    Dash = "dash",
    Bump = "bump",
    BellyUp = "belly_up",
    Go = "go",
    /// The four sounds of other fish, which each species makes at its own pitch.
    FishPuff = "fish_puff",
    FishSpit = "fish_spit",
    FishHurt = "fish_hurt",
    FishDie = "fish_die",
    Pop = "pop",
    /// Raised step by step along a combo.
    Chime = "chime",
    BossEnters = "boss_enters",
    Warning = "warning",
    Spines = "spines",
    Charge = "charge",
    Gulp = "gulp",
    Splash = "splash",
    Munch = "munch",
    Croak = "croak",
    Squelch = "squelch",
    Creak = "creak",
    Meow = "meow",
    Giggle = "giggle",
    Plunge = "plunge",
    /// An air stone's loop.
    Air = "air",
}

stage::tunes! {
    Title = "title",
    /// The hunt, and a faster mood for a boss.
    Polka = "polka",
    Victory = "victory",
    Defeat = "defeat",
}

#[cfg(test)]
mod tests {
    use super::*;

    testkit::sound_tests!(quiet: Air);
}
