//! The arcade's own sounds.

stage::effects! {
    Coin = "coin",
    Move = "move",
    Confirm = "confirm",
    Refuse = "refuse",
    Tick = "tick",
    Cheer = "cheer",
}

impl Sfx {
    pub fn play(self, sounds: &mut stage::Sounds) {
        sounds.play(self.effect());
    }
}
