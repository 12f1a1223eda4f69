//! What a tick costs, and how long a scene takes to open.

use std::fmt;
use std::hint::black_box;
use std::time::{Duration, Instant};

use draw::Frame;
use sim_base::bot::Skill;
use sound::{Mixer, SAMPLE_RATE};
use stage::{Cartridge, Flow, LevelFile, Scene};
use testkit::Played;

const SECOND: usize = 60;
/// Everything counts at its best over this many plays, which sheds the machine's noise.
const PLAYS: usize = 3;

/// Step (bot, rules and view), draw (picture and lights) and mix.
#[derive(Clone, Copy)]
pub struct Cost(pub [Duration; 3]);

impl fmt::Display for Cost {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [step, draw, mix] = self.0;
        write!(f, "step {step:.1?}, draw {draw:.1?}, mix {mix:.1?}")
    }
}

fn play<C: Cartridge>(file: &'static LevelFile<C>) -> Vec<Cost> {
    let (mut played, mut frame) = (Played::from_file(file, Skill::Expert, 1), Frame::screen());
    let (mut mixer, mut samples) = (Mixer::default(), [0; 2 * SAMPLE_RATE as usize / SECOND]);
    let mut ticks = Vec::new();
    loop {
        let start = Instant::now();
        if played.step() == Flow::Done {
            return ticks;
        }
        let stepped = Instant::now();
        played.round.draw(black_box(&mut frame));
        black_box(played.round.lights());
        let drawn = Instant::now();
        played.sounds.drain().for_each(|cue| mixer.cue(cue));
        mixer.mix(black_box(&mut samples));
        ticks.push(Cost([stepped - start, drawn - stepped, drawn.elapsed()]));
    }
}

/// The mean tick of the expert's quietest second, and of the busiest.
pub fn extremes<C: Cartridge>(file: &'static LevelFile<C>) -> [Cost; 2] {
    let plays = [(); PLAYS].map(|()| play(file));
    let best =
        |tick: usize, part: usize| plays.iter().map(|play| play[tick].0[part]).min().unwrap();
    let mean = |second: usize| {
        let ticks = second * SECOND..(second + 1) * SECOND;
        let sum = |part| ticks.clone().map(|tick| best(tick, part)).sum::<Duration>();
        Cost([0, 1, 2].map(|part| sum(part) / SECOND as u32))
    };
    let mut seconds: Vec<_> = (0..plays[0].len() / SECOND).map(mean).collect();
    seconds.sort_by_key(|cost| cost.0.iter().sum::<Duration>());
    [seconds[0], seconds[seconds.len() - 1]]
}

/// From asking for a scene to its first picture.
pub fn opening(open: impl Fn() -> Box<dyn Scene>) -> Duration {
    let mut frame = Frame::screen();
    let time = |_| {
        let start = Instant::now();
        open().draw(black_box(&mut frame));
        start.elapsed()
    };
    (0..PLAYS).map(time).min().unwrap()
}
