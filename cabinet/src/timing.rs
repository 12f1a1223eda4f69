//! How well the loop keeps time, for the service menu and `--timing`.

use std::time::Duration;

use serde::Serialize;
use sim_base::TICK_SECONDS;

const TICK_MS: f32 = 1000.0 * TICK_SECONDS;
/// A frame and a half.
const LONGEST_GAP_MS: f32 = 25.0;
const MOST_SOUND_WAIT_MS: f32 = 25.0;

#[derive(Serialize)]
pub struct Timing {
    /// Each frame's ticks and drawing.
    pub work: Spans,
    /// From one frame's start to the next. A late one is a dropped frame.
    pub gaps: Spans,
    /// From a tick's start until a sound of that tick was mixed into SDL's buffer.
    pub sounds: Spans,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            work: Spans::within(TICK_MS),
            gaps: Spans::within(LONGEST_GAP_MS),
            sounds: Spans::within(MOST_SOUND_WAIT_MS),
        }
    }
}

#[derive(Default, Serialize)]
pub struct Spans {
    pub count: u64,
    /// Those over the limit.
    pub late: u64,
    limit_ms: f32,
    mean_ms: f64,
    pub most_ms: f32,
}

impl Spans {
    fn within(limit_ms: f32) -> Self {
        Self {
            limit_ms,
            ..Self::default()
        }
    }

    pub fn add(&mut self, span: Duration) {
        let ms = 1000.0 * span.as_secs_f32();
        self.count += 1;
        self.late += u64::from(ms > self.limit_ms);
        self.mean_ms += (f64::from(ms) - self.mean_ms) / self.count as f64;
        self.most_ms = self.most_ms.max(ms);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn late_frames_are_counted() {
        let mut work = Timing::default().work;
        for ms in [4, 40, 16] {
            work.add(Duration::from_millis(ms));
        }
        assert_eq!((work.count, work.late), (3, 1));
        assert_eq!((work.mean_ms.round(), work.most_ms.round()), (20.0, 40.0));
    }
}
