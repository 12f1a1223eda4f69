//! Shows every contact, and names those that are stuck or long unused.

use devices::Control;
use draw::{Frame, Rectangle, area, at};
use sim_base::{Buttons, Input, Ticks, secs};
use stage::fonts::{ALERT, DIM, FONTS, GOOD, HOT, WHITE};
use stage::{Flow, Sounds};

use super::{LEFT, RIGHT, Tool};
use crate::context::Context;
use crate::look::{self, AMBER, GREEN, RED, SLATE};
use crate::sounds::Sfx;

const STUCK_AFTER: Ticks = secs(10.0);
const UNUSED_AFTER_PLAYS: u64 = 25;
const PATIENCE: Ticks = secs(20.0);

/// A toggle may stand closed for ever, but never both ways at once.
pub fn stuck(context: &Context) -> impl Iterator<Item = Control> {
    let is_stuck = |(control, closed_for): &(Control, &Ticks)| match *control {
        Control::Heat(id) => **closed_for > 0 && context.closed.contains(Control::Cool(id)),
        Control::Cool(id) => **closed_for > 0 && context.closed.contains(Control::Heat(id)),
        _ => **closed_for >= STUCK_AFTER,
    };
    Control::all()
        .zip(&context.closed_for)
        .filter(is_stuck)
        .map(|(control, _)| control)
}

#[derive(Default)]
pub struct SwitchTest {
    quiet_for: Ticks,
    unused: Vec<Control>,
    faults: String,
}

impl Tool for SwitchTest {
    fn step(&mut self, input: &Input, context: &mut Context, sounds: &mut Sounds) -> Flow {
        self.quiet_for += 1;
        if context.closed_for.contains(&1) {
            self.quiet_for = 0;
            Sfx::Move.play(sounds);
        }
        // Coin and service arrive as counts, too briefly to be seen closed.
        let is_watched = |control: &Control| !matches!(control, Control::Coin | Control::Service);
        let is_unused =
            |control: &Control| context.till.plays_since_worked(*control) >= UNUSED_AFTER_PLAYS;
        self.unused = Control::all()
            .filter(is_watched)
            .filter(is_unused)
            .collect();
        let list = |heading: &str, controls: Vec<Control>| {
            let names: Vec<_> = controls.iter().map(Control::to_string).collect();
            (!names.is_empty()).then(|| format!("{heading}: {}.", names.join(", ")))
        };
        let faults = [
            list("Stuck", stuck(context).collect()),
            list("Long unused", self.unused.clone()),
        ];
        self.faults = faults.into_iter().flatten().collect::<Vec<_>>().join(" ");
        Flow::done_if(input.held.contains(Buttons::A | Buttons::B) || self.quiet_for >= PATIENCE)
    }

    fn words(&self, _: &Context) -> (&'static str, String) {
        (
            "SWITCH TEST",
            "Work each control. A and B together leave.".to_owned(),
        )
    }

    fn report(&self) -> &str {
        &self.faults
    }

    fn draw(&self, frame: &mut Frame, context: &Context) {
        for (index, control) in (0..).zip(Control::all()) {
            let (rim, ink) = match control {
                _ if stuck(context).any(|stuck| stuck == control) => (RED, ALERT),
                _ if context.closed.contains(control) => (GREEN, GOOD),
                _ if self.unused.contains(&control) => (AMBER, HOT),
                _ => (SLATE, DIM),
            };
            let tile = tile(index, control);
            look::draw_plate(frame, tile, rim);
            FONTS
                .small
                .pen(ink)
                .centred()
                .write(frame, tile.center() - at(0, 4), control);
        }
        let coins = format_args!("Coins so far: {}", context.till.ledger().lifetime.coins);
        FONTS.small.pen(WHITE).write(frame, at(LEFT, 232), coins);
        let pen = FONTS.small.pen(ALERT);
        for (line, text) in (0..3).zip(look::wrapped(pen, &self.faults, RIGHT - LEFT)) {
            pen.write(frame, at(LEFT, 268 + 14 * line), text);
        }
    }
}

/// Buttons in two columns, and the toggles as they lie on the panel.
fn tile(index: i32, control: Control) -> Rectangle {
    let toggle = |id: sim_base::SwitchId, drop| {
        area(
            268 + 80 * i32::from(id.column()),
            62 + 50 * i32::from(id.row()) + drop,
            76,
            23,
        )
    };
    match control {
        Control::Heat(id) => toggle(id, 0),
        Control::Cool(id) => toggle(id, 22),
        _ => area(LEFT + index % 2 * 94, 62 + index / 2 * 32, 88, 28),
    }
}
