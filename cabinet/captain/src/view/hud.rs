//! The standing readouts round the building: score, battery, belly, weather and what comes next.

use draw::{Frame, Point, Rectangle, WIDTH, area, at};
use sim_base::{Game, TICKS_PER_SECOND, Ticks};
use sim_captain::Captain;
use sim_captain::enemy::EnemyKind;
use sim_captain::tuning::{AC_UNITS_PER_S, COMBO_WINDOW};
use stage::fonts::{ALERT, DARK, DIM, FONTS, GOLD, GOOD, HOT, WHITE};
use stage::motion::{pulse, roll_up, wave};

use crate::art::{ACTORS, CHERRY, Card, FLAME, HUD, Icon};
use crate::words;

const MARGIN: i32 = 16;
const CARD_WIDTH: i32 = 54;
const RIGHT: i32 = WIDTH - MARGIN - CARD_WIDTH;
const BATTERY: Point = at(MARGIN + 5, 44);
const CELLS: i32 = 8;
const CELL_HEIGHT: i32 = 12;

pub struct Dashboard {
    /// Rolls up to the real score.
    score: u32,
}

impl Dashboard {
    pub fn new(game: &Captain) -> Self {
        Self {
            score: game.carry().score,
        }
    }

    pub fn update(&mut self, game: &Captain) {
        roll_up(&mut self.score, game.carry().score);
    }

    pub fn draw(&self, frame: &mut Frame, game: &Captain, age: Ticks) {
        if !game.level().practice {
            self.draw_score(frame, game);
            draw_next(frame, game, weather_card_height(game));
            draw_weather(frame, game);
        }
        draw_battery(frame, game, age);
        draw_belly(frame, game);
    }

    fn draw_score(&self, frame: &mut Frame, game: &Captain) {
        let width = FONTS
            .heading
            .pen(GOLD)
            .write(frame, at(MARGIN + 2, MARGIN + 2), self.score);
        let (combo, left) = (game.score().combo, at(MARGIN + width + 10, MARGIN + 2));
        if combo > 1 {
            let span = FONTS
                .body
                .pen(HOT)
                .write(frame, left, format_args!("x{combo}"));
            let remaining = span * game.score().combo_left as i32 / COMBO_WINDOW as i32;
            frame.fill(area(left.x - 1, left.y + 14, span + 2, 4), DARK);
            frame.fill(area(left.x, left.y + 15, remaining, 2), FLAME);
        }
    }
}

pub fn draw_card(frame: &mut Frame, card: Card, over: Rectangle) {
    frame.draw_nine_slice(HUD.card(card), over);
}

fn draw_battery(frame: &mut Frame, game: &Captain, age: Ticks) {
    let battery = game.battery();
    let is_alarmed = battery.is_low() || game.is_blacked_out();
    let corner = BATTERY + at(i32::from(battery.is_low() && age % 6 < 3), 0);
    let colour = match battery.fullness() {
        _ if is_alarmed => 3,
        ..0.35 => 2,
        _ => 1,
    };
    let (window, height) = (corner + at(8, 14), CELLS * CELL_HEIGHT);
    let charged = (battery.fullness() * height as f32).ceil() as i32;
    for (top, rows, style) in [
        (0, height - charged, 0),
        (height - charged, charged, colour),
    ] {
        frame.clipped(area(window.x, window.y + top, 28, rows), |frame| {
            (0..CELLS).for_each(|cell| {
                frame.draw(HUD.charge.get(style, 0), window + at(0, cell * CELL_HEIGHT))
            });
        });
    }
    frame.draw(HUD.battery.first(), corner);
    let sign = if is_alarmed {
        Icon::Warning
    } else {
        Icon::Bolt
    };
    frame.draw_centred(HUD.icon(sign), window + at(14, height / 2));

    if battery.spin() > 0.0 {
        draw_dynamo(frame, corner + at(22, 62), battery.spin(), age);
    }

    let net = battery.recharge() - game.running_units() as f32 * AC_UNITS_PER_S;
    draw_card(
        frame,
        if is_alarmed { Card::Alert } else { Card::Plain },
        area(MARGIN, 164, CARD_WIDTH, 26),
    );
    let (ink, tenths) = (
        if net < 0.0 { ALERT } else { GOOD },
        (net.abs() * 10.0).round() as u32,
    );
    let flow = format_args!(
        "{}{}.{}",
        if net < 0.0 { '-' } else { '+' },
        tenths / 10,
        tenths % 10
    );
    FONTS
        .small
        .pen(ink)
        .centred()
        .write(frame, at(MARGIN + CARD_WIDTH / 2, 172), flow);
}

/// Bolts that circle the battery while a friend jumps.
fn draw_dynamo(frame: &mut Frame, middle: Point, spin: f32, age: Ticks) {
    for bolt in 0..3 {
        let turn = age + 20 * bolt;
        let orbit = at(
            (wave(turn, 60) * 24.0) as i32,
            (wave(turn + 15, 60) * 50.0) as i32,
        );
        let sprite = HUD.icon(Icon::Bolt);
        frame.draw_faded(sprite, sprite.centred_on(middle + orbit), 2.0 * spin);
    }
}

fn draw_belly(frame: &mut Frame, game: &Captain) {
    let (eaten, appetite) = (
        i32::from(game.man().eaten()),
        i32::from(game.man().appetite()),
    );
    let is_critical = eaten + 1 >= appetite;
    draw_card(
        frame,
        if is_critical {
            Card::Alert
        } else {
            Card::Plain
        },
        area(MARGIN, 194, CARD_WIDTH, 44),
    );
    frame.draw(HUD.icon(Icon::Belly), at(MARGIN + 5, 200));
    let ink = if is_critical { ALERT } else { WHITE };
    FONTS.small.pen(ink).centred().write(
        frame,
        at(MARGIN + 35, 204),
        format_args!("{eaten}/{appetite}"),
    );
    let pips = appetite.min(10);
    for pip in 0..pips {
        let [left, right] = [pip, pip + 1].map(|edge| MARGIN + 7 + edge * 41 / pips);
        let colour = if pip * appetite < eaten * pips {
            CHERRY
        } else {
            draw::rgb(0x504A82)
        };
        frame.fill(area(left, 220, right - left - 1, 8), colour);
        frame.wash(
            area(left, 220, right - left - 1, 2),
            stage::fonts::PAPER,
            0.3,
        );
    }
}

fn weather_card_height(game: &Captain) -> i32 {
    if game.climate().forecast().is_some() {
        94
    } else {
        52
    }
}

fn draw_weather(frame: &mut Frame, game: &Captain) {
    let (climate, middle) = (game.climate(), RIGHT + CARD_WIDTH / 2);
    let card = if climate.forecast().is_some() {
        Card::Gold
    } else {
        Card::Plain
    };
    draw_card(
        frame,
        card,
        area(RIGHT, MARGIN, CARD_WIDTH, weather_card_height(game)),
    );
    frame.draw_centred(
        HUD.weather.get(climate.weather() as usize, 0),
        at(middle, MARGIN + 18),
    );
    let outside = format_args!("{}°", climate.outside_celsius().round() as i32);
    FONTS
        .small
        .pen(WHITE)
        .centred()
        .write(frame, at(middle, MARGIN + 33), outside);
    if let Some(forecast) = climate.forecast() {
        frame.draw(
            HUD.weather.get(forecast.weather as usize, 0),
            at(RIGHT + 7, MARGIN + 47),
        );
        let seconds = forecast.due_in.div_ceil(TICKS_PER_SECOND);
        FONTS
            .body
            .pen(GOLD)
            .centred()
            .write(frame, at(RIGHT + 40, MARGIN + 54), seconds);
        FONTS.small.pen(GOLD).centred().write(
            frame,
            at(middle, MARGIN + 74),
            words::weather(forecast.weather),
        );
    }
}

fn draw_next(frame: &mut Frame, game: &Captain, below: i32) {
    const ROW: i32 = 22;
    let mut counts = [0; EnemyKind::ALL.len()];
    game.timeline()
        .upcoming()
        .for_each(|(spawner, count)| counts[spawner.enemy as usize] += count);
    let coming = EnemyKind::ALL
        .into_iter()
        .zip(counts)
        .filter(|(_, count)| *count > 0);
    let (rows, top) = (coming.clone().count() as i32, MARGIN + below + 4);
    if rows == 0 {
        return;
    }
    draw_card(
        frame,
        Card::Plain,
        area(RIGHT, top, CARD_WIDTH, 27 + rows * ROW),
    );
    FONTS
        .small
        .pen(DIM)
        .centred()
        .write(frame, at(RIGHT + CARD_WIDTH / 2, top + 7), "SOON");
    for (row, (kind, count)) in (0..).zip(coming) {
        let corner = at(RIGHT + 7, top + 19 + row * ROW);
        frame.draw(ACTORS.portraits.get(kind as usize, 0), corner);
        FONTS
            .small
            .pen(WHITE)
            .centred()
            .write(frame, corner + at(31, 6), count);
    }
}

/// A bobbing offset for things that ask for attention.
pub fn nod(age: Ticks) -> Point {
    at(0, (pulse(age, 36) * 4.0) as i32)
}
