//! Banners across the middle.

use draw::{Frame, WIDTH, at};
use sim_base::Ticks;
use sim_goldfish::tuning::BOSS_ENTRY;
use sim_goldfish::{Goldfish, HeroState, Phase, Species};
use stage::LevelId;
use stage::fonts::{FONTS, WHITE};

use crate::lettering::{LARGE_GOLD, LARGE_RED};

const BANNER: draw::Point = at(WIDTH / 2, 104);
const UNDER_BANNER: draw::Point = at(WIDTH / 2, 130);

pub fn boss_name(species: Species) -> &'static str {
    match species {
        Species::Puffer => "King Puff",
        Species::Piranha => "Captain Chomp",
        Species::Angler => "Madame Glim",
        Species::Purple | Species::Green => "Fish",
    }
}

pub struct Notices {
    level: LevelId,
}

impl Notices {
    pub fn new(level: LevelId) -> Self {
        Self { level }
    }

    pub fn draw(&self, frame: &mut Frame, game: &Goldfish, age: Ticks) {
        let (time, under) = (game.phase.age, FONTS.heading.pen(WHITE).centred());
        match (game.phase.now, game.boss()) {
            _ if game.hero.state.now == HeroState::Dying => {
                LARGE_RED
                    .afloat(game.hero.state.age)
                    .write(frame, BANNER, "BELLY UP!");
            }
            (Phase::Ready, _) => {
                let (banner, spot) = (LARGE_GOLD.afloat(time), at(WIDTH / 2, 282));
                match self.level {
                    LevelId::Number(number) => {
                        banner.write(frame, spot, format_args!("TANK {number}"))
                    }
                    _ => banner.write(frame, spot, "READY"),
                }
                under.write(frame, spot + at(0, 26), &game.level.name);
            }
            (Phase::BossFight, Some(boss)) if time < BOSS_ENTRY => {
                LARGE_RED.afloat(time).write(frame, BANNER, "BOSS!");
                under.write(frame, UNDER_BANNER, boss_name(boss.species));
            }
            (Phase::Triumph | Phase::Won, Some(_)) => {
                let time = if game.phase.now == Phase::Won {
                    age
                } else {
                    time
                };
                LARGE_GOLD
                    .afloat(time)
                    .write(frame, at(WIDTH / 2, 312), "SUNK!");
            }
            _ => {}
        }
    }
}
