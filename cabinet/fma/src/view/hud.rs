//! The instruments round the edge of the visor, and the banners.

use draw::{Colour, Frame, Point, area, at, mix, rgb};
use sim_base::{Game, TICKS_PER_SECOND, Ticks, secs};
use sim_fma::agent::Gun;
use sim_fma::tuning::*;
use sim_fma::{Event, Fma, Loss, Phase};
use stage::LevelId;
use stage::fonts::FONTS;
use stage::motion::{ease_out, progress, pulse, roll_up};

use super::gun::{ICON, PICTURES, shade_of_gun};
use crate::art::*;

const VITALS: Point = at(0, 288);
const ARMOURY: Point = at(450, 308);
const BANNER: Ticks = secs(2.0);
const UNLIT: Colour = rgb(0x1C2848);

pub struct Instruments {
    /// What the health gauge showed a moment ago, so that a wound leaves a trail.
    trailing_health: f32,
    shown_score: u32,
    banner: Option<Banner>,
    /// Since the banner went up; the level's name has the first turn.
    banner_age: Ticks,
    deck: Option<u8>,
}

impl Instruments {
    pub fn new(game: &Fma, level: LevelId) -> Self {
        Self {
            trailing_health: FULL_HEALTH,
            shown_score: game.carry().score,
            banner: None,
            banner_age: 0,
            deck: if let LevelId::Number(number) = level {
                Some(number)
            } else {
                None
            },
        }
    }

    pub fn update(&mut self, game: &Fma) {
        self.banner_age += 1;
        self.trailing_health = (self.trailing_health - 0.4).max(game.agent.health);
        roll_up(&mut self.shown_score, game.carry().score);
        for event in game.events() {
            let banner = match event {
                Event::Downed(Loss::OutOfAir) => Banner::OutOfAir,
                Event::Downed(Loss::ShotBy(_)) => Banner::SuitBreached,
                Event::Revived => Banner::NewSuit,
                Event::DoorMoved { is_shut: true, .. } => Banner::Lockdown,
                Event::Won { .. } if game.level.has_core() => Banner::CoreDestroyed,
                Event::WaveEnded if is_unlocking(game) => Banner::SectorClear,
                _ => continue,
            };
            (self.banner, self.banner_age) = (Some(banner), 0);
        }
    }

    pub fn draw(&self, frame: &mut Frame, game: &Fma, age: Ticks) {
        draw_rim(frame);
        self.draw_vitals(frame, game, age);
        draw_armoury(frame, game);
        frame.draw(SHEETS.mirror.first(), at(228, 0));
        frame.draw(SHEETS.tabs[0].first(), at(0, 0));
        frame.draw(SHEETS.tabs[1].first(), at(500, 0));
        let seconds = game.air.div_ceil(TICKS_PER_SECOND);
        let ink = if game.air < LOW_AIR && age % 60 < 40 {
            PINK_INK
        } else {
            ICE_INK
        };
        FONTS.body.pen(ink).write(
            frame,
            at(19, 19),
            if game.air < LOW_AIR { "AIR!" } else { "AIR" },
        );
        FONTS.body.pen(ink).right().write(
            frame,
            at(103, 19),
            format_args!("{}:{:02}", seconds / 60, seconds % 60),
        );
        FONTS.body.pen(AMBER_INK).right().write(
            frame,
            at(620, 19),
            format_args!("{:06}", self.shown_score),
        );
        draw_foes(frame, game);
        self.draw_banner(frame, game);
    }

    fn draw_vitals(&self, frame: &mut Frame, game: &Fma, age: Ticks) {
        frame.draw(SHEETS.vitals.first(), VITALS);
        let health = match game.agent.health {
            ..=LOW_HEALTH => mix(rgb(0xC04868), rgb(0xFF9AB0), pulse(age, 45)),
            _ => colour_of(GREEN),
        };
        for cell in 0..20 {
            let holds = |health: f32| health > cell as f32 * FULL_HEALTH / 20.0;
            let colour = match (holds(game.agent.health), holds(self.trailing_health)) {
                (true, _) => health,
                (false, true) => rgb(0xFFE8D0),
                (false, false) => UNLIT,
            };
            draw_cell(
                frame,
                VITALS + at(40 + cell * 13 / 2, 23),
                at(5, 11),
                colour,
            );
        }
        for life in 0..Fma::LIVES {
            let mark = if life < game.carry().lives {
                Mark::Life
            } else {
                Mark::LostLife
            };
            frame.draw_centred(
                SHEETS.mark(mark),
                VITALS + at(26 + 19 * i32::from(life), 49),
            );
        }
        let speed = game.agent.speed();
        for cell in 0..15 {
            let lit = colour_of(CYAN.lerp(AMBER, cell as f32 / 14.0));
            let colour = if speed > (cell as f32 + 0.25) * TOP_SPEED / 15.0 {
                lit
            } else {
                UNLIT
            };
            let height = 3 + cell * 4 / 7;
            draw_cell(
                frame,
                VITALS + at(84 + 4 * cell, 55 - height),
                at(3, height),
                colour,
            );
        }
        let ink = if game.agent.is_braking {
            AMBER_INK
        } else {
            ICE_INK
        };
        FONTS
            .body
            .pen(ink)
            .right()
            .write(frame, VITALS + at(170, 43), speed.round() as u8);
    }

    fn draw_banner(&self, frame: &mut Frame, game: &Fma) {
        // The last banner of a life or a level stays up.
        let left = match game.phase {
            Phase::Flying if game.lesson.is_some() => 0,
            Phase::Flying => BANNER.saturating_sub(self.banner_age),
            Phase::Won if !game.level.has_core() => 0,
            Phase::Down(..) | Phase::Won | Phase::Lost(_) => BANNER,
        };
        if left == 0 {
            return;
        }
        let opening = ease_out(progress(self.banner_age.min(left), 12));
        let opened = |width: i32, top, height| {
            let half = (width as f32 / 2.0 * opening) as i32;
            area(320 - half, top, 2 * half, height)
        };
        if let Some(banner) = self.banner {
            let words = SHEETS.banners.get(0, banner as usize);
            return frame.clipped(opened(words.width(), 80, 64), |frame| {
                frame.draw_centred(words, at(320, 108));
            });
        }
        let plate = opened(FONTS.heading.width_of(&game.level.name) + 16, 92, 46);
        draw_plate(
            frame,
            area(plate.top_left.x - 18, 92, plate.size.width as i32 + 36, 46),
        );
        frame.clipped(plate, |frame| {
            FONTS
                .heading
                .pen(ICE_INK)
                .centred()
                .write(frame, at(320, 105), &game.level.name);
        });
        if let Some(deck) = self.deck.filter(|_| opening == 1.0) {
            FONTS.body.pen(AMBER_INK).centred().write(
                frame,
                at(320, 77),
                format_args!("DECK {deck}"),
            );
        }
    }
}

pub fn draw_rim(frame: &mut Frame) {
    let [upper, lower] = [0, 1].map(|row| SHEETS.rim.get(0, row));
    frame.draw(upper, Point::zero());
    frame.draw(lower, at(0, draw::HEIGHT - lower.height()));
}

/// Whether a door has been told to open and is about to.
fn is_unlocking(game: &Fma) -> bool {
    game.doors
        .iter()
        .any(|door| door.lock.is_none() && game.station.is_shut(door.ring.into()))
}

/// One segment of a gauge, lit from above.
fn draw_cell(frame: &mut Frame, corner: Point, size: Point, colour: Colour) {
    frame.fill(
        area(corner.x, corner.y, size.x, size.y),
        mix(colour, VOID, 0.3),
    );
    frame.fill(area(corner.x, corner.y, size.x, size.y / 2), colour);
}

fn draw_armoury(frame: &mut Frame, game: &Fma) {
    frame.draw(SHEETS.armoury.first(), ARMOURY);
    let gun = game.agent.gun;
    let (corner, colour) = (ARMOURY + at(32, 8), colour_of(shade_of_gun(gun)));
    let loaded = 1.0 - progress(game.agent.reload, gun.spec().reload);
    frame.wash(
        area(
            corner.x,
            corner.y + 2,
            (loaded * ICON.width as f32) as i32,
            24,
        ),
        colour,
        0.22,
    );
    frame.draw(&PICTURES.icons[gun as usize], corner);
    for (slot, it) in (0..).zip(Gun::ALL) {
        let colour = if it == gun { colour } else { UNLIT };
        draw_cell(frame, corner + at(118, 4 + 7 * slot), at(19, 6), colour);
    }
    let name = match game.agent.gun {
        Gun::Pulse => "PULSE",
        Gun::Cannon => "CANNON",
        Gun::Anchor => "ANCHOR",
    };
    FONTS
        .body
        .pen(ICE_INK)
        .right()
        .write(frame, ARMOURY + at(172, -14), name);
}

/// The core's health, or how many droids are about.
fn draw_foes(frame: &mut Frame, game: &Fma) {
    let open = game.station.open_around(game.agent.body.place.cell());
    let count = game
        .droids
        .iter()
        .filter(|droid| open.contains(&droid.cell()))
        .count();
    match game.core().filter(|core| open.contains(&core.cell())) {
        Some(core) => {
            let (words, ink, shade) = match game.is_shielded(core) {
                true => ("SHIELDED", ICE_INK, CYAN),
                false => ("CORE", PINK_INK, PINK),
            };
            FONTS.body.pen(ink).right().write(frame, at(622, 60), words);
            frame.fill(area(500, 45, 123, 11), VOID);
            for cell in 0..30 {
                let colour = if core.health_share() * 30.0 > cell as f32 {
                    colour_of(shade)
                } else {
                    UNLIT
                };
                draw_cell(frame, at(502 + 4 * cell, 47), at(3, 7), colour);
            }
        }
        None if count > 0 => {
            FONTS.body.pen(PINK_INK).right().write(
                frame,
                at(622, 47),
                format_args!("DROIDS {count}"),
            );
        }
        None => {}
    }
}
