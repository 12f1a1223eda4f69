//! Learns how a panel was really wired: each toggle's place and way up, and the LEDs' colour order
//! and places. Nothing changes until it has reached its end.

use devices::{ColourOrder, Contacts, Wiring};
use draw::{Colour, Frame, rgb};
use sim_base::{Buttons, Input, SwitchId};
use stage::fonts::PAPER;
use stage::{Flow, Lights, Sounds};

use super::Tool;
use super::checks::{all_lights, draw_lights, one_light};
use crate::context::Context;
use crate::sounds::Sfx;

/// In the order of red, green and blue.
const LOOKS: [Buttons; 3] = [Buttons::LEFT, Buttons::UP, Buttons::RIGHT];
const PROBES: [Colour; 2] = [rgb(0xFF0000), rgb(0x00FF00)];

#[derive(Clone, Copy, Default)]
enum Stage {
    /// So that the next contact to close is one that was thrown up, not one let go.
    #[default]
    Centre,
    Toggle,
    Red,
    Green {
        red_looked: usize,
    },
    Light {
        along_strip: usize,
        cursor: usize,
    },
}

#[derive(Default)]
pub struct PanelWizard {
    stage: Stage,
    contacts: Option<Contacts>,
    /// These three are numbered from 1, as in `Wiring`.
    switches: Vec<u8>,
    upside_down: Vec<u8>,
    leds: [u8; Lights::COUNT],
    colour_order: Option<ColourOrder>,
}

impl PanelWizard {
    fn learn_toggle(&mut self, newly_closed: Contacts, is_skipped: bool) -> Option<Stage> {
        let mut toggles = newly_closed.iter().filter_map(|contact| contact.toggle());
        let thrown = toggles.find(|(pair, _)| !self.switches.contains(&(pair + 1)));
        let numbered = thrown.map(|(pair, is_second)| (pair + 1, is_second));
        let (pair, is_second_contact) = numbered.or(is_skipped.then_some((0, false)))?;
        self.switches.push(pair);
        self.upside_down
            .extend(is_second_contact.then_some(self.switches.len() as u8));
        Some(if self.switches.len() < SwitchId::COUNT {
            Stage::Toggle
        } else {
            Stage::Red
        })
    }

    fn learn_light(
        &mut self,
        along_strip: usize,
        cursor: usize,
        pressed: Buttons,
    ) -> Option<Stage> {
        let moves = [
            (Buttons::LEFT, -1),
            (Buttons::RIGHT, 1),
            (Buttons::UP, -4),
            (Buttons::DOWN, 4),
        ];
        let step: isize = moves
            .into_iter()
            .filter(|(way, _)| pressed.contains(*way))
            .map(|(_, by)| by)
            .sum();
        let moved = |by: isize| (cursor as isize + by).rem_euclid(Lights::COUNT as isize) as usize;
        if pressed.contains(Buttons::A) {
            self.leds[cursor] = along_strip as u8 + 1;
        }
        match pressed.intersects(Buttons::A | Buttons::B) {
            true => Some(Stage::Light {
                along_strip: along_strip + 1,
                cursor: moved(1),
            }),
            false => (step != 0).then(|| Stage::Light {
                along_strip,
                cursor: moved(step),
            }),
        }
    }

    fn wiring(&self) -> Result<Wiring, String> {
        Ok(Wiring {
            switches: self.switches.clone().try_into()?,
            upside_down: self.upside_down.clone().try_into()?,
            leds: self.leds.to_vec().try_into()?,
            colour_order: self.colour_order.unwrap_or(ColourOrder::Grb),
        })
    }
}

impl Tool for PanelWizard {
    fn step(&mut self, input: &Input, context: &mut Context, sounds: &mut Sounds) -> Flow {
        let (raw, pressed) = (context.world.raw, input.pressed);
        if !raw.has_panel {
            return Flow::done_if(pressed.intersects(Buttons::LEFT | Buttons::B));
        }
        let newly_closed = raw
            .contacts
            .without(self.contacts.replace(raw.contacts).unwrap_or(raw.contacts));
        let look = LOOKS.iter().position(|way| pressed.contains(*way));
        let first_light = Stage::Light {
            along_strip: 0,
            cursor: 0,
        };
        let next = match self.stage {
            Stage::Centre => pressed
                .intersects(Buttons::A | Buttons::RIGHT)
                .then_some(Stage::Toggle),
            Stage::Toggle => self.learn_toggle(newly_closed, pressed.contains(Buttons::B)),
            Stage::Red if pressed.contains(Buttons::B) => Some(first_light),
            Stage::Red => look.map(|red_looked| Stage::Green { red_looked }),
            Stage::Green { red_looked } => look.map(|green_looked| {
                self.colour_order = ColourOrder::from_looks(red_looked, green_looked);
                if self.colour_order.is_some() {
                    first_light
                } else {
                    Stage::Red
                }
            }),
            Stage::Light {
                along_strip,
                cursor,
            } => self.learn_light(along_strip, cursor, pressed),
        };
        if let Some(next) = next {
            self.stage = next;
            Sfx::Tick.play(sounds);
        }
        let is_done = matches!(
            self.stage,
            Stage::Light {
                along_strip: Lights::COUNT,
                ..
            }
        );
        if is_done {
            let wiring = self.wiring().expect("no number is learnt twice");
            context
                .till
                .set(|settings| settings.controls.wiring = wiring);
        }
        Flow::done_if(is_done)
    }

    fn words(&self, context: &Context) -> (&'static str, String) {
        let instruction = match self.stage {
            _ if !context.world.raw.has_panel => "No panel is connected. Left leaves.",
            Stage::Centre => "Put every switch in the middle, then press A.",
            Stage::Toggle => "Throw the ringed switch UP. B if it is not there.",
            Stage::Red => "The LEDs look: left red, up green, right blue. B: dark.",
            Stage::Green { .. } => "And now: left red, up green, right blue.",
            Stage::Light { .. } => "Ring the LED that is lit and press A. B if none is.",
        };
        ("LEARN THE WIRING", instruction.to_owned())
    }

    fn draw(&self, frame: &mut Frame, _: &Context) {
        let ringed = match self.stage {
            Stage::Toggle => Some(self.switches.len()),
            Stage::Light { cursor, .. } => Some(cursor),
            Stage::Centre | Stage::Red | Stage::Green { .. } => None,
        };
        draw_lights(frame, &Lights::default(), ringed);
    }

    fn lights(&self) -> Lights {
        match self.stage {
            Stage::Centre | Stage::Toggle => Lights::default(),
            Stage::Red => all_lights(PROBES[0]),
            Stage::Green { .. } => all_lights(PROBES[1]),
            Stage::Light { along_strip, .. } => one_light(along_strip, PAPER),
        }
    }

    fn has_raw_lights(&self) -> bool {
        true
    }
}
