//! Fuel, lives, the way to the gate and the score.

use draw::{Align, Frame, Point, WIDTH, area, at, rgb};
use sim_base::{Game, Ticks};
use sim_enki::tuning::LOW_FUEL_SHARE;
use sim_enki::{Enki, Event};
use stage::fonts::FONTS;
use stage::motion::{approach, progress, pulse, roll_up};

use crate::art::{ALARM_INK, FUEL_INK, GLARE, HUD, Icon, NIGHT};
use crate::lettering::SMALL;

const TOP: i32 = 16;
const HEIGHT: i32 = 28;
const MIDDLE: i32 = TOP + HEIGHT / 2;
const LEFT: i32 = 16;
const RIGHT: i32 = WIDTH - 16;
const PLATE_WIDTH: i32 = 168;
const CELLS: i32 = 16;
const CELL_PITCH: i32 = 8;
const GLINT: Ticks = 14;
const LIFE_FALLS: Ticks = 40;

pub struct Dashboard {
    number: Option<u8>,
    fuel: f32,
    score: u32,
    fed_ago: Ticks,
    hurt_ago: Ticks,
}

impl Dashboard {
    pub fn new(game: &Enki, number: Option<u8>) -> Self {
        Self {
            number,
            fuel: 0.0,
            score: game.carry().score,
            fed_ago: GLINT,
            hurt_ago: LIFE_FALLS,
        }
    }

    pub fn update(&mut self, game: &Enki) {
        approach(&mut self.fuel, game.fuel(), 0.15);
        roll_up(&mut self.score, game.carry().score);
        self.fed_ago += 1;
        self.hurt_ago += 1;
        for event in game.events() {
            match event {
                Event::Crystal { .. } => self.fed_ago = 0,
                Event::Hit { hurts: true, .. } => self.hurt_ago = 0,
                _ => {}
            }
        }
    }

    pub fn draw(&self, frame: &mut Frame, game: &Enki, age: Ticks) {
        for left in [LEFT, RIGHT - PLATE_WIDTH] {
            HUD.draw_plate(frame, area(left, TOP, PLATE_WIDTH, HEIGHT));
        }
        self.draw_fuel(frame, game, age);
        self.draw_lives(frame, game.carry().lives);
        self.draw_way(frame, game);
        let score = SMALL.gold().aligned(Align::Right);
        score.write(
            frame,
            at(RIGHT - 10, MIDDLE),
            format_args!("{:05}", self.score),
        );
        if let Some(number) = self.number {
            let corner = at(RIGHT - PLATE_WIDTH + 9, MIDDLE);
            SMALL
                .aligned(Align::Left)
                .write(frame, corner, format_args!("L{number}"));
        }
        if game.chain() >= 3 {
            let corner = at(RIGHT - 12, MIDDLE + 29);
            frame.draw_centred(HUD.icon(Icon::Crystal), corner);
            let pen = FONTS.body.pen(FUEL_INK).right();
            pen.write(
                frame,
                corner + at(-12, -5),
                format_args!("CHAIN {}", game.chain()),
            );
        }
    }

    fn draw_fuel(&self, frame: &mut Frame, game: &Enki, age: Ticks) {
        let is_low = game.fuel() < LOW_FUEL_SHARE;
        let glint = 1.0 - progress(self.fed_ago, GLINT);
        frame.draw_centred(
            HUD.icon(Icon::Crystal),
            at(LEFT + 17, MIDDLE - (3.0 * glint) as i32),
        );
        for cell in 0..CELLS {
            let corner = at(LEFT + 30 + cell * CELL_PITCH, MIDDLE - 6);
            let (lit, share) = (
                HUD.cells.get(1 + usize::from(is_low), 0),
                self.fuel * CELLS as f32 - cell as f32,
            );
            frame.draw(HUD.cells.first(), corner);
            frame.draw_faded(lit, corner, share);
            frame.draw_shape(lit, corner, GLARE, 0.6 * glint * share.min(1.0));
        }
        if is_low {
            let nudge = (3.0 * pulse(age, 40)) as i32;
            FONTS
                .body
                .pen(ALARM_INK)
                .write(frame, at(LEFT + 84, MIDDLE + 25 - nudge), "LOW FUEL");
        }
    }

    fn draw_lives(&self, frame: &mut Frame, lives: u8) {
        let spot = |life: u8| at(LEFT + 14 + 25 * i32::from(life), MIDDLE + 29);
        for life in 0..Enki::LIVES {
            let icon = if life < lives {
                Icon::Life
            } else {
                Icon::LostLife
            };
            frame.draw_centred(HUD.icon(icon), spot(life));
        }
        let (icon, fallen) = (HUD.icon(Icon::Life), progress(self.hurt_ago, LIFE_FALLS));
        let drop = at(
            (14.0 * fallen) as i32,
            (fallen * (70.0 * fallen - 26.0)) as i32,
        );
        frame.draw_faded(
            icon,
            icon.centred_on(spot(lives) + drop),
            2.0 - 2.0 * fallen,
        );
    }

    /// The whole journey, with a notch for each gate.
    fn draw_way(&self, frame: &mut Frame, game: &Enki) {
        const START: Point = at(WIDTH / 2 - 110, MIDDLE - 4);
        const LENGTH: i32 = 208;
        let (done, gates) = self.number.map_or((0, 1), |number| (number - 1, 13));
        let share = (f32::from(done) + progress(game.now(), game.level().length())) / gates as f32;
        let reached = (share * LENGTH as f32) as i32;
        frame.fill(area(START.x - 1, START.y - 3, LENGTH + 2, 6), NIGHT);
        frame.fill(area(START.x, START.y - 2, LENGTH, 4), rgb(0x47427F));
        frame.fill(area(START.x, START.y - 2, reached, 4), rgb(0x2AB4E6));
        frame.fill(area(START.x, START.y - 2, reached, 2), rgb(0xB8F8FF));
        for gate in 1..gates {
            frame.fill(
                area(START.x + gate * LENGTH / gates - 1, START.y - 2, 2, 4),
                NIGHT,
            );
        }
        frame.draw_centred(HUD.icon(Icon::Archives), START + at(LENGTH + 10, -2));
        frame.draw_centred(HUD.icon(Icon::Marker), START + at(reached, 0));
    }
}
