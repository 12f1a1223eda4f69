//! Learns which of a controller's buttons and axes is which control. Because it asks for each
//! direction too, it also puts right a stick that is mounted upside down or sideways.

use std::sync::Arc;

use devices::{Control, Remap, Touch};
use draw::{Frame, at};
use sim_base::{Input, Ticks, secs};
use stage::fonts::{DIM, FONTS, GOLD, WHITE};
use stage::{Flow, Sounds};

use super::Tool;
use crate::context::Context;
use crate::look::{self, AMBER, MIDDLE};
use crate::sounds::Sfx;

const ASKED: [Control; 9] = {
    use Control::*;
    [Up, Down, Left, Right, A, B, C, Start, Coin]
};
const PATIENCE: Ticks = secs(8.0);
/// The press that opened the wizard, or answered the last question, must be over first.
const DEAF_FOR: Ticks = secs(0.3);

#[derive(Default)]
pub struct RemapWizard {
    /// The controller's port and name, once it has been touched.
    controller: Option<(Arc<str>, Arc<str>)>,
    asked: usize,
    remap: Remap,
    waited: Ticks,
}

impl RemapWizard {
    fn answer(&mut self, touch: Touch) -> bool {
        match &self.controller {
            None => self.controller = Some((touch.port, touch.device)),
            Some((port, _))
                if *port == touch.port && !self.remap.buttons.contains_key(&touch.raw) =>
            {
                self.remap.buttons.insert(touch.raw, ASKED[self.asked]);
                self.asked += 1;
            }
            Some(_) => return false,
        }
        true
    }
}

impl Tool for RemapWizard {
    fn step(&mut self, _: &Input, context: &mut Context, sounds: &mut Sounds) -> Flow {
        self.waited += 1;
        let touch = context
            .world
            .touch
            .take()
            .filter(|_| self.waited > DEAF_FOR);
        if touch.is_some_and(|touch| self.answer(touch)) {
            self.waited = 0;
            Sfx::Confirm.play(sounds);
        }
        let Some((port, _)) = &self.controller else {
            return Flow::done_if(self.waited >= PATIENCE);
        };
        if self.waited >= PATIENCE {
            (self.asked, self.waited) = (self.asked + 1, 0);
        }
        if self.asked == ASKED.len() && !self.remap.buttons.is_empty() {
            context.till.set(|settings| {
                // What was not asked for, such as switches on an encoder's buttons, stays.
                let known = settings
                    .controls
                    .remap
                    .entry(port.to_lowercase())
                    .or_default();
                known.buttons.retain(|_, control| {
                    !self.remap.buttons.values().any(|learnt| learnt == control)
                });
                known.buttons.extend(&self.remap.buttons);
            });
        }
        Flow::done_if(self.asked == ASKED.len())
    }

    fn words(&self, _: &Context) -> (&'static str, String) {
        let instruction = match self.controller {
            None => "Press anything on the controller to remap.".to_owned(),
            Some(_) => format!(
                "Work its {} control, or wait to leave it as it is.",
                ASKED[self.asked]
            ),
        };
        ("REMAP A CONTROLLER", instruction)
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        look::draw_ring(
            frame,
            at(MIDDLE, 196),
            150,
            1.0 - self.waited as f32 / PATIENCE as f32,
            AMBER,
        );
        let Some((port, name)) = &self.controller else {
            return;
        };
        FONTS
            .body
            .pen(WHITE)
            .centred()
            .write(frame, at(MIDDLE, 66), format_args!("{name:.48}"));
        FONTS
            .small
            .pen(DIM)
            .centred()
            .write(frame, at(MIDDLE, 86), port);
        FONTS
            .banner
            .pen(GOLD)
            .centred()
            .write(frame, at(MIDDLE, 180), ASKED[self.asked]);
    }
}
