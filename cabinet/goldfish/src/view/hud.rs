//! The top of the screen: Bubbles' health at the left, the score, and the boss at the right.

use std::f32::consts::PI;
use std::sync::LazyLock;

use draw::{Frame, Point, Rectangle, Sprite, WIDTH, area, at};
use render::{Camera, Vec3, standing, vec3};
use sim_base::{Game, TICKS_PER_SECOND, Ticks};
use sim_goldfish::tuning::*;
use sim_goldfish::{Goldfish, HeroState, Species};
use stage::fonts::{ALERT, FONTS, WHITE};
use stage::motion::{approach, pulse, roll_up};
use stage::prompt::{self, Control};

use super::boss_name;
use super::cast::WINCE;
use crate::art::{HUD, Icon};
use crate::lettering::{SMALL_GOLD, SMALL_WHITE};
use crate::world::figure::{self, Breed, Figure};
use crate::world::{self};

const HERO: Point = at(44, 40);
const BOSS: Point = at(WIDTH - 44, 40);

#[derive(Clone, Copy)]
enum Gauge {
    Red,
    White,
    Gold,
}

/// Bubbles and the three bosses: at ease, hurt, dead and glad.
pub static PORTRAITS: LazyLock<[[Sprite; 4]; 4]> = LazyLock::new(|| {
    let sitters = [
        None,
        Some(Species::Puffer),
        Some(Species::Piranha),
        Some(Species::Angler),
    ];
    let moods = [
        None,
        Some(figure::HURT),
        Some(figure::DEAD),
        Some(figure::GLAD),
    ];
    sitters.map(|breed| moods.map(|face| portrait(breed, face)))
});

fn portrait(breed: Breed, face: Option<figure::Face>) -> Sprite {
    let (turn, size) = if breed.is_none() {
        (0.4, 1.0)
    } else {
        (-0.35, 2.5)
    };
    let camera = Camera {
        viewport: area(0, 0, 72, 72),
        focal: 150.0,
        ..world::camera(vec3(0.0, 0.3, 7.0) * size, Vec3::Y * 0.16 * size)
    };
    let mut sitter = Figure::new(breed, standing(Vec3::ZERO, PI + turn), 0.0);
    (sitter.face, sitter.vigour) = (face.unwrap_or(sitter.face), 0.0);
    Sprite::bake(camera.viewport.size, |frame| {
        render::scene(frame, &camera, &world::daylight(), |pass| sitter.draw(pass));
    })
}

pub fn draw_plate(frame: &mut Frame, over: Rectangle) {
    frame.draw_nine_slice(HUD.plate.first(), over);
}

fn draw_gauge(frame: &mut Frame, gauge: Gauge, corner: Point, pixels: f32) {
    frame.clipped(
        area(corner.x, corner.y, pixels.ceil() as i32, 10),
        |frame| {
            frame.draw(HUD.gauges.get(0, gauge as usize), corner);
        },
    );
}

fn draw_porthole(frame: &mut Frame, middle: Point, rim: usize, portrait: &Sprite) {
    for sprite in [HUD.portholes.first(), HUD.portholes.get(rim, 0), portrait] {
        frame.draw_centred(sprite, middle);
    }
}

pub struct Dashboard {
    /// Both trail the truth.
    score: u32,
    boss_health: f32,
}

impl Dashboard {
    pub fn new(game: &Goldfish) -> Self {
        Self {
            score: game.carry().score,
            boss_health: 0.0,
        }
    }

    pub fn update(&mut self, game: &Goldfish) {
        roll_up(&mut self.score, game.carry().score);
        approach(&mut self.boss_health, boss_share(game), 0.05);
    }

    pub fn draw(&self, frame: &mut Frame, game: &Goldfish, age: Ticks) {
        draw_health(frame, game, age);
        if game.is_practice() {
            return prompt::draw_row(frame, at(WIDTH - 64, 32), &[(Control::Start, "Skip")], age);
        }
        frame.draw(HUD.dashboard.get(0, 1), at(WIDTH / 2 - 56, 16));
        SMALL_WHITE.write(frame, at(WIDTH / 2, 33), self.score);
        if game.combo > 1 && game.combo_for > 0 {
            let combo = SMALL_GOLD.afloat(COMBO_WINDOW - game.combo_for + 8);
            combo.write(
                frame,
                at(WIDTH / 2, 59),
                format_args!("COMBO X{}", game.combo),
            );
            let left = 96.0 * game.combo_for as f32 / COMBO_WINDOW as f32;
            frame.clipped(area(0, 72, WIDTH, 4), |frame| {
                draw_gauge(frame, Gauge::Gold, at(WIDTH / 2 - 48, 69), left)
            });
        }
        self.draw_boss(frame, game);
        if game.time_left() < FOUL_WARNING {
            frame.draw_centred(Icon::Clock.sprite(), at(BOSS.x - 14, 88));
            FONTS.heading.pen(ALERT).write(
                frame,
                at(BOSS.x, 80),
                game.time_left().div_ceil(TICKS_PER_SECOND),
            );
        }
    }

    fn draw_boss(&self, frame: &mut Frame, game: &Goldfish) {
        let Some(plan) = game.level.boss else { return };
        let portraits = &PORTRAITS[plan.kind as usize - Species::Green as usize];
        let (corner, name) = (at(BOSS.x - 166, 24), at(BOSS.x - 34, 41));
        frame.draw(HUD.dashboard.get(0, 2), at(BOSS.x - 178, 16));
        if let Some(boss) = game.boss() {
            draw_gauge(frame, Gauge::White, corner, 132.0 * self.boss_health);
            draw_gauge(frame, Gauge::Red, corner, 132.0 * boss_share(game));
            FONTS
                .body
                .pen(WHITE)
                .right()
                .write(frame, name, boss_name(boss.species));
            let mood = if boss.is_alive() {
                usize::from(boss.since_hit < WINCE)
            } else {
                2
            };
            return draw_porthole(frame, BOSS, 2, &portraits[mood]);
        }
        frame.draw_centred(Icon::Victim.sprite(), corner + at(10, 5));
        let to_go = plan.quota.saturating_sub(game.kills);
        SMALL_GOLD.write(frame, corner + at(76, 6), format_args!("{to_go} TO GO"));
        let wait = (READY + BOSS_DUE)
            .saturating_sub(game.now)
            .div_ceil(TICKS_PER_SECOND);
        FONTS
            .body
            .pen(WHITE)
            .right()
            .write(frame, name, format_args!("Boss in {wait}"));
        draw_porthole(frame, BOSS, 2, &portraits[0]);
        frame.draw_shape(
            &portraits[0],
            portraits[0].centred_on(BOSS),
            draw::rgb(0x1B1038),
            0.9,
        );
    }
}

fn boss_share(game: &Goldfish) -> f32 {
    f32::from(game.boss().map_or(0, |boss| boss.health)) / f32::from(game.full_boss_health())
}

fn draw_health(frame: &mut Frame, game: &Goldfish, age: Ticks) {
    let hero = &game.hero;
    frame.draw(HUD.dashboard.first(), at(HERO.x, 16));
    for heart in 0..HEALTH {
        let icon = if heart < hero.health {
            Icon::Heart
        } else {
            Icon::NoHeart
        };
        let beat = if hero.health == 1 && heart == 0 {
            3.0 * pulse(age, 24)
        } else {
            0.0
        };
        frame.draw_centred(
            icon.sprite(),
            at(HERO.x + 43 + 23 * i32::from(heart), 31 - beat as i32),
        );
    }
    for life in 0..game.carry().lives {
        frame.draw_centred(
            Icon::Life.sprite(),
            at(HERO.x + 43 + 23 * i32::from(life), 49),
        );
    }
    let mood = match hero.state.now {
        HeroState::Cruising | HeroState::Dashing => 0,
        HeroState::Hurt => 1,
        HeroState::Dying => 2,
        HeroState::Cheering => 3,
    };
    draw_porthole(frame, HERO, 1, &PORTRAITS[0][mood]);
    if hero.pill_for > 0 {
        draw_plate(frame, area(28, 76, 92, 24));
        draw_gauge(
            frame,
            Gauge::Gold,
            at(41, 83),
            72.0 * hero.pill_for as f32 / PILL_TIME as f32,
        );
        frame.draw_centred(Icon::Pill.sprite(), at(29, 88));
    }
}
