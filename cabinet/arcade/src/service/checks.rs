//! The small tools: the LED test, the screen pattern, the sensor view and barring initials.

use draw::{Colour, Frame, HEIGHT, SCREEN, WIDTH, area, at, gradient, rgb};
use embedded_graphics::prelude::*;
use embedded_graphics::primitives::{Circle, Line, PrimitiveStyle};
use sensor::{DepthView, Pixel};
use sim_base::{Buttons, Input, Ticks, secs};
use stage::fonts::{DARK, FONTS, PAPER, WHITE};
use stage::{Flow, Lights, Sounds};

use super::{LEFT, Tool};
use crate::context::Context;
use crate::initials::Wheels;
use crate::look::{self, AMBER, GREEN, MIDDLE, SKY_BLUE, SLATE};

fn is_left(input: &Input) -> Flow {
    Flow::done_if(input.pressed.intersects(Buttons::LEFT | Buttons::B))
}

/// The panel's lights as they should look, with one ringed.
pub fn draw_lights(frame: &mut Frame, lights: &Lights, ringed: Option<usize>) {
    for (index, colour) in (0..).zip(lights.all()) {
        let middle = match index {
            ..16 => at(MIDDLE - 72 + index % 4 * 48, 90 + index / 4 * 44),
            _ => at(MIDDLE - 126 + (index - 16) * 36, 278),
        };
        let rim = if ringed == Some(index as usize) {
            (34, AMBER)
        } else {
            (28, SLATE)
        };
        for (diameter, colour) in [rim, (24, DARK), (20, colour)] {
            let Ok(()) = Circle::with_center(middle, diameter)
                .into_styled(PrimitiveStyle::with_fill(colour))
                .draw(frame);
        }
    }
}

/// Only one light, in the order of `Lights::all`.
pub fn one_light(index: usize, colour: Colour) -> Lights {
    let mut lights = Lights::default();
    lights
        .switches
        .iter_mut()
        .chain(&mut lights.bar)
        .nth(index)
        .into_iter()
        .for_each(|light| *light = colour);
    lights
}

pub fn all_lights(colour: Colour) -> Lights {
    Lights {
        switches: [colour; _],
        bar: [colour; _],
        ..Lights::default()
    }
}

#[derive(Default)]
pub struct LedTest {
    age: Ticks,
}

impl LedTest {
    const COLOURS: [(&str, u32); 4] = [
        ("red", 0xFF0000),
        ("green", 0x00FF00),
        ("blue", 0x0000FF),
        ("white", 0xFFFFFF),
    ];
    const BEAT: Ticks = secs(0.4);
    const BEATS_PER_COLOUR: usize = 4;

    /// Each colour on every light, then each light by itself.
    fn now(&self) -> Result<(&'static str, u32), usize> {
        let colours = Self::COLOURS.len() * Self::BEATS_PER_COLOUR;
        let beat = (self.age / Self::BEAT) as usize % (colours + Lights::COUNT);
        Self::COLOURS
            .get(beat / Self::BEATS_PER_COLOUR)
            .copied()
            .ok_or_else(|| beat - colours)
    }
}

impl Tool for LedTest {
    fn step(&mut self, input: &Input, _: &mut Context, _: &mut Sounds) -> Flow {
        self.age += 1;
        is_left(input)
    }

    fn words(&self, _: &Context) -> (&'static str, String) {
        let now = self.now().map_or_else(
            |light| format!("Light {} alone", light + 1),
            |(name, _)| format!("All {name}"),
        );
        ("LED TEST", format!("{now}. Left leaves."))
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        draw_lights(frame, &self.lights(), None);
    }

    fn lights(&self) -> Lights {
        self.now().map_or_else(
            |light| one_light(light, PAPER),
            |(_, code)| all_lights(rgb(code)),
        )
    }
}

#[derive(Default)]
pub struct Pattern;

impl Tool for Pattern {
    fn step(&mut self, input: &Input, context: &mut Context, _: &mut Sounds) -> Flow {
        for (direction, by) in [(Buttons::UP, -1), (Buttons::DOWN, 1)] {
            if input.pressed.contains(direction) {
                context.till.set(|settings| settings.overscan.nudge(by));
            }
        }
        is_left(input)
    }

    fn words(&self, _: &Context) -> (&'static str, String) {
        (
            "SCREEN PATTERN",
            "Up and down fit the green frame to the screen. Left leaves.".to_owned(),
        )
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        const BARS: [u32; 8] = [
            0xFFFFFF, 0xFFFF00, 0x00FFFF, 0x00FF00, 0xFF00FF, 0xFF0000, 0x0000FF, 0,
        ];
        frame.fill(SCREEN, rgb(0x101010));
        for line in (0..WIDTH).step_by(40) {
            frame.fill(area(line, 0, 1, HEIGHT), rgb(0x808080));
            frame.fill(area(0, line + 20, WIDTH, 1), rgb(0x808080));
        }
        (0..)
            .zip(BARS)
            .for_each(|(bar, code)| frame.fill(area(160 + 40 * bar, 100, 40, 80), rgb(code)));
        (0..16).for_each(|step| {
            frame.fill(
                area(160 + 20 * step, 180, 20, 40),
                rgb(0x111111 * step as u32),
            )
        });
        (0..160).for_each(|stripe| frame.fill(area(160 + 2 * stripe, 220, 1, 40), rgb(0xFFFFFF)));
        let Ok(()) = Circle::with_center(SCREEN.center(), 320)
            .into_styled(PrimitiveStyle::with_stroke(PAPER, 2))
            .draw(frame);
        for (inset, colour) in [(0, GREEN), (1, GREEN), (16, AMBER)] {
            frame.wash_outline(SCREEN.offset(-inset), colour, 1.0);
        }
        FONTS
            .body
            .pen(WHITE)
            .centred()
            .write(frame, at(MIDDLE, 278), self.words(context).1);
    }
}

#[derive(Default)]
pub struct SensorView;

impl Tool for SensorView {
    fn step(&mut self, input: &Input, _: &mut Context, _: &mut Sounds) -> Flow {
        is_left(input)
    }

    fn words(&self, _: &Context) -> (&'static str, String) {
        (
            "SENSOR VIEW",
            "Stand in the green zone. Left leaves.".to_owned(),
        )
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        const SCALE: i32 = 4;
        const DEPTH: [Colour; 4] = [PAPER, AMBER, rgb(0x7F4DB8), rgb(0x1B2A63)];
        let (reading, view) = (&context.world.sensor, &context.world.sensor.view);
        let picture = area(
            LEFT,
            64,
            DepthView::WIDTH as i32 * SCALE,
            DepthView::HEIGHT as i32 * SCALE,
        );
        let spot = |[x, y]: Pixel| picture.top_left + at(x.into(), y.into()) * SCALE;
        frame.fill(picture, rgb(0));
        for (x, y) in
            (0..DepthView::HEIGHT).flat_map(|y| (0..DepthView::WIDTH).map(move |x| (x, y)))
        {
            let Some(depth) = view.depth_mm(x, y) else {
                continue;
            };
            let colour = gradient(&DEPTH, f32::from(depth) / f32::from(DepthView::FARTHEST_MM));
            let colour = if view.in_zone(x, y) {
                draw::mix(colour, GREEN, 0.5)
            } else {
                colour
            };
            let corner = spot([x as i16, y as i16]);
            frame.fill(area(corner.x, corner.y, SCALE, SCALE), colour);
        }
        frame.clipped(picture, |frame| {
            let zone = view.floor.into_iter().flat_map(|floor| {
                (0..4).map(move |n| (floor.zone[n], floor.zone[(n + 1) % 4], GREEN))
            });
            for (from, to, colour) in
                zone.chain(view.spine.map(|spine| (spine.neck, spine.torso, SKY_BLUE)))
            {
                let Ok(()) = Line::new(spot(from), spot(to))
                    .into_styled(PrimitiveStyle::with_stroke(colour, 3))
                    .draw(frame);
            }
            for joint in view
                .spine
                .into_iter()
                .flat_map(|spine| [spine.neck, spine.torso])
            {
                let Ok(()) = Circle::with_center(spot(joint), 9)
                    .into_styled(PrimitiveStyle::with_fill(PAPER))
                    .draw(frame);
            }
        });
        let floor = view.floor.map(|floor| {
            format!(
                "Camera {} mm up, {}° down",
                floor.camera_height_mm, floor.tilt_degrees
            )
        });
        let body = reading
            .body
            .map(|body| format!("Player: {:?}, {} mm across", body.pose, body.offset_mm));
        let facts = [
            reading.status.to_string(),
            floor.unwrap_or("No floor".into()),
            body.unwrap_or("No player".into()),
        ];
        let pen = FONTS.small.pen(WHITE);
        for (line, text) in (0..).zip(
            facts
                .iter()
                .flat_map(|fact| look::wrapped(pen, fact, 196).chain([""])),
        ) {
            pen.write(frame, at(392, 68 + 14 * line), text);
        }
    }
}

#[derive(Default)]
pub struct BarInitials(Wheels);

impl Tool for BarInitials {
    fn step(&mut self, input: &Input, context: &mut Context, sounds: &mut Sounds) -> Flow {
        let flow = self.0.step(input, sounds);
        let initials = self.0.text().to_lowercase();
        if flow == Flow::Done && !context.till.settings().bars(&initials) {
            context
                .till
                .set(|settings| settings.barred_initials.push(initials));
        }
        flow
    }

    fn words(&self, _: &Context) -> (&'static str, String) {
        (
            "BAR INITIALS",
            "Up and down choose; right goes on.".to_owned(),
        )
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        self.0.draw(frame, at(MIDDLE, 180), 0);
    }
}
