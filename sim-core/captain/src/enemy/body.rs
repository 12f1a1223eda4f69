//! An enemy's own temperature, and what that does to it.

use sim_base::TICK_SECONDS;

use super::{Enemy, EnemyKind, Weakness};
use crate::event::{Event, Events};
use crate::tuning::*;

/// Helped less than this, an enemy does not show it.
const GLEEFUL_ABOVE: f32 = 0.15;

impl Weakness {
    fn opposite(self) -> Self {
        match self {
            Self::Heat => Self::Cold,
            Self::Cold => Self::Heat,
        }
    }

    /// How far a temperature is past this weakness's threshold, from 0 to 1.
    pub fn severity(self, celsius: f32) -> f32 {
        let past = match self {
            Self::Heat => celsius - MELTS_ABOVE_C,
            Self::Cold => FREEZES_BELOW_C - celsius,
        };
        (past / FULL_EFFECT_C).clamp(0.0, 1.0)
    }
}

impl Enemy {
    /// From 0 to 1.
    pub fn harm(&self) -> f32 {
        self.weakness.severity(self.celsius)
    }

    /// How much the wrong temperature is doing for it, from 0 to 1.
    pub fn help(&self) -> f32 {
        self.weakness.opposite().severity(self.celsius)
    }

    pub fn is_gleeful(&self) -> bool {
        self.help() > GLEEFUL_ABOVE
    }

    /// How far it has melted or frozen, from 0 when healthy up to 3.
    pub fn stage(&self) -> u8 {
        [0.9, 0.6, 0.3]
            .iter()
            .filter(|&&below| self.health < below)
            .count() as u8
    }

    pub fn has_shell(&self) -> bool {
        self.kind == EnemyKind::Bonbon && self.weakness == Weakness::Cold
    }

    pub fn cells_per_s(&self) -> f32 {
        let mood = 1.0 + HELPED_SPEED_UP * self.help() - HARMED_SLOW_DOWN * self.harm();
        self.kind.traits().cells_per_s * self.strength.pace * mood
    }

    /// Spends a tick in air of this temperature.
    pub(crate) fn soak(&mut self, air_c: f32, stirring: f32, events: &mut Events) {
        let (stage, was_gleeful) = (self.stage(), self.is_gleeful());
        self.celsius += (air_c - self.celsius) * ENEMY_LAG_PER_S * stirring * TICK_SECONDS;
        let per_s = match self.harm() {
            0.0 => HEALING_PER_S * self.help(),
            harm => -harm.max(LEAST_HARM) / (self.kind.traits().lasts_s * self.strength.toughness),
        };
        self.health = (self.health + per_s * TICK_SECONDS).clamp(0.0, 1.0);

        if self.health == 0.0 && self.has_shell() {
            (self.health, self.weakness, self.celsius) = (1.0, Weakness::Heat, FREEZES_BELOW_C);
            events.report(Event::ShellCracked(self.at));
        } else if self.stage() > stage {
            events.report(Event::Worsened(self.at, self.weakness));
        } else if self.is_gleeful() && !was_gleeful {
            events.report(Event::Helped(self.at));
        }
    }
}
