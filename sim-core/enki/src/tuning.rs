//! The numbers that shape the ride. Speeds and spacing are level data.

use sim_base::mime::{CAMERA_DELAY, TICKS_PER_FRAME};
use sim_base::{Ticks, secs};

/// The pull towards the chosen lane and the loss of sideways speed, each tick.
pub const SWERVE_PULL: f32 = 0.12;
pub const SWERVE_DAMPING: f32 = 0.55;

pub const FLIGHT: Ticks = 40;
pub const JUMP_METRES: f32 = 1.7;
pub const GRAVITY_METRES_PER_TICK2: f32 = 8.0 * JUMP_METRES / (FLIGHT * FLIGHT) as f32;
/// Above this the board clears a ground firewall, and Enki meets an overhead one.
pub const CLEARANCE_METRES: f32 = 0.55;
pub const JUMP_BUFFER: Ticks = secs(0.1);

/// How long after a row arrives the rider may still get clear of it.
pub const STICK_GRACE: Ticks = 4;
pub const BODY_GRACE: Ticks = STICK_GRACE + CAMERA_DELAY + TICKS_PER_FRAME - 1;
/// These two are for easy, normal and hard. Leeway adds to the grace.
pub const LEEWAY: [Ticks; 3] = [4, 0, 0];
pub const TANK_PERCENT: [Ticks; 3] = [150, 100, 65];
pub const HIT_FREEZE: Ticks = 7;

/// A side-step of this much takes the outer lane, which is kept until the lesser distance.
pub const STEP_OUT_MM: i16 = 260;
pub const STEP_BACK_MM: i16 = 180;
/// A body takes over only once it has stayed, and the stick has rested, this long: it may be a
/// passer-by's.
pub const STICK_KEEPS: Ticks = secs(3.0);
/// It must then jump, or lean one way and the other within this time, which a watcher does not.
pub const SWAY_WITHIN: Ticks = secs(2.0);
/// Nobody who is playing leaves the stick this long, so then any lean or step will do.
pub const STICK_FORSAKEN: Ticks = secs(8.0);
pub const SEEN_FOR: Ticks = secs(0.7);
pub const UNSEEN_FOR: Ticks = secs(0.15);
pub const STEP_BACK_WAIT: Ticks = secs(10.0);
pub const LONGEST_PAUSE: Ticks = secs(15.0);
pub const READY: Ticks = secs(1.5);
pub const COUNT: Ticks = secs(0.6);
pub const COUNTS: Ticks = 3;

/// Added to a level's gap before its first row.
pub const RUN_UP: Ticks = secs(1.2);
/// Crystals that follow one in a pattern's last row, and the time between them.
pub const TRAIL: Ticks = 2;
pub const TRAIL_STEP: Ticks = 9;
pub const CRYSTAL_FUEL: Ticks = secs(1.0);
pub const LOW_FUEL_SHARE: f32 = 0.3;

pub const TICKS_PER_POINT: Ticks = 6;
/// Leaving a packet's lane or the ground this late is a near miss.
pub const NEAR_MISS_WINDOW: Ticks = 11;
pub const NEAR_MISS_POINTS: u32 = 25;
/// Every so many crystals without a miss earn a bonus, which grows a few times.
pub const CHAIN_LINKS: u16 = 5;
pub const CHAIN_POINTS: u32 = 20;
pub const CHAIN_MOST_STEPS: u16 = 5;
