//! The look of the arcade's own screens: a neon horizon, plates, rings and the credit line.

use std::fmt::Display;
use std::sync::LazyLock;

use draw::{
    Colour, Frame, HEIGHT, Pen, Point, Rectangle, Sprite, WIDTH, area, at, gradient, mix, rgb,
};
use embedded_graphics::prelude::*;
use sim_base::Ticks;
use stage::fonts::{DARK, FONTS, GOLD, PAPER, WHITE};
use stage::motion::{pulse, wave};
use stage::prompt::{self, Control};

use crate::till::Till;

pub const MIDDLE: i32 = WIDTH / 2;
pub const AMBER: Colour = rgb(0xE69F00);
pub const SKY_BLUE: Colour = rgb(0x56B4E9);
pub const RED: Colour = rgb(0xF25F55);
pub const GREEN: Colour = rgb(0x8AD95A);
pub const SLATE: Colour = rgb(0x504A82);
/// The middle of the line at the foot of the screen.
pub const FOOT: Point = at(MIDDLE, 330);

const HORIZON: i32 = 236;
const DEPTH: i32 = HEIGHT - HORIZON;
const SKY: [Colour; 4] = [rgb(0x130D2B), rgb(0x2A1757), rgb(0x6B2A78), rgb(0xE8607A)];
const GROUND: [Colour; 3] = [rgb(0x5A2470), rgb(0x21134A), rgb(0x130D2B)];
const PLATE: [Colour; 2] = [rgb(0x2A2148), rgb(0x191230)];

/// Dusk over a skyline, with a floor of light that rolls towards the player.
pub fn draw_backdrop(frame: &mut Frame, age: Ticks) {
    draw_scenery(frame, age);
    draw_stars(frame, age);
    draw_floor_lines(frame, age);
}

pub fn draw_scenery(frame: &mut Frame, age: Ticks) {
    for y in (0..HORIZON).step_by(4) {
        frame.fill(
            area(0, y, WIDTH, 4),
            gradient(&SKY, y as f32 / HORIZON as f32),
        );
    }
    draw_skyline(frame, age as i32 / 12, 26, 62, rgb(0x58246E));
    draw_skyline(frame, age as i32 / 5, 38, 40, rgb(0x241448));
    frame.draw(&FLOOR, at(0, HORIZON));
}

pub fn draw_stars(frame: &mut Frame, age: Ticks) {
    for star in 0..70 {
        let (x, y, side) = (
            star * 7919 % WIDTH,
            star * star * 37 % 160,
            1 + star % 7 / 6,
        );
        let twinkle = pulse(age + 23 * star as Ticks, 150);
        frame.wash(area(x, y, side, side), PAPER, 0.2 + 0.6 * twinkle);
    }
}

pub fn draw_floor_lines(frame: &mut Frame, age: Ticks) {
    for line in 0..9 {
        let nearness = (line as f32 + (age % 50) as f32 / 50.0) / 9.0;
        let down = (nearness * nearness * DEPTH as f32) as i32;
        frame.wash(area(0, HORIZON + down, WIDTH, 1), SKY_BLUE, glow(down));
    }
}

/// Of the floor's lines, so far below the horizon.
fn glow(down: i32) -> f32 {
    0.25 + 0.5 * down as f32 / DEPTH as f32
}

pub static FLOOR: LazyLock<Sprite> = LazyLock::new(|| {
    Sprite::bake(Size::new(WIDTH as u32, DEPTH as u32), |frame| {
        for y in (0..DEPTH).step_by(2) {
            let colour = gradient(&GROUND, (y - y % 4) as f32 / DEPTH as f32);
            frame.fill(area(0, y, WIDTH, 2), colour);
            for ray in -9_i32..=9 {
                let x = MIDDLE + ray * (y + 54) * 5 / 8;
                frame.wash(area(x, y, 1 + ray.abs(), 2), SKY_BLUE, 0.6 * glow(y));
            }
        }
    })
});

fn draw_skyline(frame: &mut Frame, scrolled: i32, width: i32, tallest: i32, colour: Colour) {
    for block in scrolled / width..=(scrolled + WIDTH) / width {
        let (left, height) = (
            block * width - scrolled,
            12 + block % 97 * (block % 97) * 13 % tallest,
        );
        frame.fill(
            area(left, HORIZON - height, width - block % 3, height),
            colour,
        );
        frame.fill(
            area(left, HORIZON - height, width - block % 3, 1),
            mix(colour, SKY[3], 0.4),
        );
        for window in (0..height / 7 * 3).filter(|window| (window * 5 + block * 3) % 7 < 2) {
            let spot = area(
                left + 4 + window % 3 * (width / 4),
                HORIZON - height + 4 + window / 3 * 7,
                2,
                3,
            );
            frame.fill(spot, mix(colour, AMBER, 0.55));
        }
    }
}

/// A dark plate with cut corners, a shadow, and a rim lit from the top left.
pub fn draw_plate(frame: &mut Frame, over: Rectangle, rim: Colour) {
    const BAND: i32 = 4;
    // The sides of a layer are `shown` wide; the next layer covers what lies between them.
    let rounded = |frame: &mut Frame, inset: i32, shown: i32, stops: &[Colour]| {
        let shape = over.offset(-inset);
        let (Point { x, y }, size) = (shape.top_left, at(0, 0) + shape.size);
        let mut row = 0;
        while row < size.y {
            let colour = gradient(stops, row as f32 / size.y as f32);
            let from_end = row.min(size.y - 1 - row);
            if from_end < 2 * BAND || row + 3 * BAND > size.y {
                let cut = (3 - from_end).max(0);
                frame.fill(area(x + cut, y + row, size.x - 2 * cut, 1), colour);
                row += 1;
            } else {
                let side = shown.min((size.x + 1) / 2);
                for left in [x, x + size.x - side] {
                    frame.fill(area(left, y + row, side, BAND), colour);
                }
                row += BAND;
            }
        }
    };
    frame.wash_shadow(over.offset(-2), at(5, 6), DARK, 0.5);
    rounded(frame, 0, 1, &[DARK; 2]);
    rounded(
        frame,
        1,
        2,
        &[mix(rim, PAPER, 0.5), rim, mix(rim, DARK, 0.45)],
    );
    rounded(frame, 3, WIDTH, &PLATE);
}

/// A ring filled clockwise from the top.
pub fn draw_ring(frame: &mut Frame, middle: Point, diameter: u32, share: f32, colour: Colour) {
    let (radius, half) = (diameter as i32 / 2, diameter as i32 / 16 + 1);
    let is_within = |spot: Point, half: i32| {
        ((radius - half).pow(2)..(radius + half).pow(2)).contains(&(spot.x.pow(2) + spot.y.pow(2)))
    };
    let (sin, cos) = (share * std::f32::consts::TAU).sin_cos();
    let is_filled = |spot: Point| {
        let is_before_end = spot.x as f32 * cos + spot.y as f32 * sin < 0.0;
        match share > 0.5 {
            true => share >= 1.0 || spot.x >= 0 || is_before_end,
            false => spot.x >= 0 && is_before_end,
        }
    };
    let reach = radius + half + 2;
    let hole = radius - half - 2;
    let spots = (-reach..reach).flat_map(|y| {
        let across = |radius: i32| (radius.pow(2) - y.pow(2)).max(0).isqrt();
        let (inner, outer) = (across(hole), across(reach) + 1);
        (-outer..-inner + 1)
            .chain(inner..outer)
            .map(move |x| at(x, y))
    });
    let pixels = spots.filter(|spot| is_within(*spot, half + 2)).map(|spot| {
        let colour = match is_within(spot, half) {
            true if is_filled(spot) => colour,
            true => SLATE,
            false => DARK,
        };
        Pixel(middle + spot, colour)
    });
    let Ok(()) = frame.draw_iter(pixels);
}

pub fn draw_heading(frame: &mut Frame, top: i32, words: impl Display, age: Ticks) {
    FONTS.banner.pen(GOLD).centred().write(
        frame,
        at(MIDDLE, top + (wave(age, 140) * 2.0) as i32),
        words,
    );
}

/// A dark strip that keeps a line of prompts readable over any picture.
pub fn draw_strip(frame: &mut Frame) {
    frame.wash(area(0, FOOT.y - 16, WIDTH, HEIGHT), DARK, 0.92);
    frame.fill(area(0, FOOT.y - 17, WIDTH, 1), SLATE);
}

/// What a visitor must do to play, and what they have paid.
pub fn draw_credit_line(frame: &mut Frame, till: &Till, action: &str, age: Ticks) {
    draw_strip(frame);
    let (price, (credits, coins)) = (till.settings().coins_per_credit.get(), till.shown());
    let (left, right) = (at(24, FOOT.y - 5), at(WIDTH - 24, FOOT.y - 5));
    let pen = FONTS.body.pen(WHITE);
    if price == 0 || credits > 0 {
        prompt::draw_row(frame, FOOT, &[(Control::Start, action)], age);
    } else {
        let beckon = at(0, (pulse(age, 40) * 3.0) as i32 - 10);
        FONTS
            .heading
            .pen(GOLD)
            .centred()
            .write(frame, FOOT + beckon, "INSERT COIN");
    }
    match price {
        0 => pen.right().write(frame, right, "FREE PLAY"),
        _ => pen
            .right()
            .write(frame, right, format_args!("CREDITS {credits}")),
    };
    if price > 1 {
        pen.write(frame, left, format_args!("COINS {coins} OF {price}"));
    }
}

/// Breaks text at spaces into lines that the pen can fit in a width.
pub fn wrapped<'text>(
    pen: Pen,
    mut text: &'text str,
    width: i32,
) -> impl Iterator<Item = &'text str> {
    std::iter::from_fn(move || {
        let ends = text
            .match_indices(' ')
            .map(|(end, _)| end)
            .chain([text.len()]);
        let fitting = ends
            .clone()
            .take_while(|end| pen.font.width_of(&text[..*end]) <= width)
            .last();
        let (line, rest) = text.split_at(fitting.or(ends.min())?);
        text = rest.trim_start();
        (!line.is_empty()).then_some(line)
    })
}
