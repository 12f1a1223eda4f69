//! The change between screens: a field of diamonds that swells across the picture.

use draw::{Frame, HEIGHT, WIDTH, area};

use crate::fonts::DARK;

const TICKS: i32 = 18;
const CELL: i32 = 40;
/// How far the last column of diamonds trails the first, in pixels of their radius.
const LAG: i32 = 32;

pub struct Wipe {
    closed_by: i32,
}

impl Wipe {
    pub fn opening() -> Self {
        Self { closed_by: TICKS }
    }

    pub fn step(&mut self, is_closing: bool) {
        self.closed_by = (self.closed_by + if is_closing { 1 } else { -1 }).clamp(0, TICKS);
    }

    /// Starts to close within the tick of a press, so that the very next frame shows it.
    pub fn answer(&mut self) {
        self.step(true);
    }

    pub fn is_closed(&self) -> bool {
        self.closed_by == TICKS
    }

    pub fn draw(&self, frame: &mut Frame, is_closing: bool) {
        if self.closed_by == 0 {
            return;
        }
        for left in (0..WIDTH).step_by(CELL as usize) {
            let lag = LAG * if is_closing { left } else { WIDTH - left } / WIDTH;
            let radius = (CELL + LAG) * self.closed_by / TICKS - lag;
            for y in 0..HEIGHT {
                let half = (radius - (y % CELL - CELL / 2).abs()).min(CELL / 2);
                frame.fill(area(left + CELL / 2 - half, y, 2 * half, 1), DARK);
            }
        }
    }
}
