//! Turns the stick or the body into a lane and a jump, and decides which of them is playing.

use serde::Serialize;
use sim_base::{Body, Buttons, Input, Pose, Ticks};

use crate::Lane;
use crate::pattern::MIDDLE;
use crate::tuning::*;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub enum Steerer {
    Stick,
    Body,
}

/// What the player asks for on one tick.
pub(crate) struct Wish {
    /// May be one beyond either railing.
    pub lane: i8,
    pub jumps: bool,
}

/// Each of lean and step is -1, 0 or 1.
#[derive(Clone, Copy, Debug, Default, Serialize)]
struct Stance {
    lean: i8,
    step: i8,
    is_jumping: bool,
}

impl Stance {
    fn follow(self, body: Body) -> Self {
        let side = body.offset_mm.signum() as i8;
        let enough = if side == self.step {
            STEP_BACK_MM
        } else {
            STEP_OUT_MM
        };
        let has_stepped = body.offset_mm.saturating_abs() >= enough;
        Self {
            lean: match body.pose {
                Pose::Left => -1,
                Pose::Mid => 0,
                Pose::Right => 1,
                Pose::Jump => self.lean,
            },
            step: if has_stepped { side } else { 0 },
            is_jumping: body.pose == Pose::Jump,
        }
    }

    fn lane(self) -> i8 {
        MIDDLE as i8 + (self.lean + self.step).signum()
    }
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct Steering {
    pub by: Steerer,
    pub has_sensor: bool,
    pub stick_idle_for: Ticks,
    pub seen_for: Ticks,
    pub unseen_for: Ticks,
    /// None until a body has been seen, so that its first report is no gesture.
    stance: Option<Stance>,
    /// The side last leant to, and for how much longer a lean to the other is a sway.
    last_lean: (i8, Ticks),
}

impl Steering {
    pub fn new(by: Steerer) -> Self {
        Self {
            by,
            has_sensor: false,
            stick_idle_for: if by == Steerer::Body { STICK_KEEPS } else { 1 },
            seen_for: 0,
            unseen_for: 0,
            stance: None,
            last_lean: (0, 0),
        }
    }

    pub fn read(&mut self, input: &Input, lane: Lane) -> Wish {
        self.has_sensor = input.has_sensor;
        (self.seen_for, self.unseen_for) = match input.body {
            Some(_) => (self.seen_for + 1, 0),
            None => (0, self.unseen_for + 1),
        };
        let before = self.stance;
        if let Some(body) = input.body {
            self.stance = Some(before.unwrap_or_default().follow(body));
        } else if self.unseen_for > UNSEEN_FOR {
            self.stance = None;
        }
        let change = before.zip(self.stance);
        let has_leapt = change.is_some_and(|(was, is)| is.is_jumping && !was.is_jumping);
        let has_moved = change.is_some_and(|(was, is)| was.lane() != is.lane());
        let is_meant =
            self.follow_sway() || has_leapt || has_moved && self.stick_idle_for >= STICK_FORSAKEN;

        self.stick_idle_for += 1;
        if input.pressed.intersects(Buttons::STICK | Buttons::ACTIONS) {
            (self.by, self.stick_idle_for) = (Steerer::Stick, 0);
        } else if is_meant && self.stick_idle_for.min(self.seen_for) >= STICK_KEEPS {
            self.by = Steerer::Body;
        }
        let pressed = |button| i8::from(input.pressed.contains(button));
        match self.by {
            Steerer::Stick => Wish {
                lane: lane as i8 + pressed(Buttons::RIGHT) - pressed(Buttons::LEFT),
                jumps: input.pressed.intersects(Buttons::ACTIONS),
            },
            Steerer::Body => Wish {
                lane: self.stance.map_or(lane as i8, Stance::lane),
                jumps: has_leapt,
            },
        }
    }

    /// Tells whether the body has just leant the other way.
    fn follow_sway(&mut self) -> bool {
        let (lean, (side, left)) = (self.stance.map_or(0, |it| it.lean), self.last_lean);
        self.last_lean = match lean {
            0 => (side, left.saturating_sub(1)),
            _ => (lean, SWAY_WITHIN),
        };
        left > 0 && lean == -side
    }

    pub fn grace(&self) -> Ticks {
        match self.by {
            Steerer::Stick => STICK_GRACE,
            Steerer::Body => BODY_GRACE,
        }
    }
}
