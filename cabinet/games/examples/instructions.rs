//! Counts the instructions of frames in every level and menu, and fails if the 99th percentile is
//! over its limit. `scripts/frame-cost.sh` runs it for aarch64, under QEMU's counting plugin.
//!
//! Arguments: the seed, the number of ticks between the frames counted, and part of a name.

use std::hint::black_box;
use std::io::{PipeReader, PipeWriter, Read};
use std::process::ExitCode;

use arcade::{Arcade, Ledger, Settings, Showing};
use draw::Frame;
use games::{GameName, Job};
use sim_base::bot::Skill;
use sim_base::{Buttons, Input, Ticks, secs};
use sound::{Mixer, SAMPLE_RATE};
use stage::{Cartridge, Flow, LevelFile, LevelId, Lights, Scene, Sounds, Telling};
use testkit::Played;

const FLAT: u64 = 1_500_000;
const DARK: u64 = 3_500_000;
const DEEP: u64 = 6_000_000;
const SOUND: u64 = 1_000_000;
const LONGEST: Ticks = secs(60.0);
const MENU_TIME: Ticks = secs(8.0);

fn limit(game: &str, level: Option<LevelId>) -> u64 {
    match (game, level) {
        ("chilli", Some(LevelId::Number(5 | 6))) => DARK,
        ("captain" | "chilli", _) => FLAT,
        // Ten times the fish.
        ("goldfish", Some(LevelId::Custom)) => 3 * DEEP,
        _ => DEEP,
    }
}

/// The plugin answers `syncfs` on a pipe by writing its count to it.
struct Counter(PipeReader, PipeWriter);

impl Counter {
    fn now(&mut self) -> u64 {
        let mut count = [0; 8];
        rustix::fs::syncfs(&self.1).ok();
        let waiting = rustix::io::ioctl_fionread(&self.0);
        assert_eq!(waiting, Ok(8), "run this by scripts/frame-cost.sh");
        self.0.read_exact(&mut count).unwrap();
        u64::from_le_bytes(count)
    }
}

fn threads() -> usize {
    std::fs::read_dir("/proc/self/task").unwrap().count()
}

/// The counts of some frames, and of some ticks' sound.
#[derive(Default)]
struct Counts {
    frames: Vec<u64>,
    mixes: Vec<u64>,
}

struct Meter {
    counter: Counter,
    /// QEMU has some of its own.
    usual_threads: usize,
    seed: u64,
    every: Ticks,
    only: String,
    /// By name and limit.
    counts: Vec<((String, u64), Counts)>,
}

impl Meter {
    fn measure(&mut self, name: &str, limit: u64, ticks: Ticks, scene: &mut dyn Scene) {
        let (mut frame, mut texture) = (Frame::screen(), Frame::screen().pixels().to_vec());
        let (mut mixer, mut samples) = (Mixer::default(), [0; 2 * SAMPLE_RATE as usize / 60]);
        let (mut sounds, key) = (Sounds::default(), (name.to_owned(), limit));
        if !name.contains(&self.only) {
            return;
        }
        if self.counts.last().is_none_or(|(last, _)| *last != key) {
            self.counts.push((key, Counts::default()));
        }
        let (_, counts) = self.counts.last_mut().expect("just made");
        // The plugin would count the art that another core is making for the next level.
        while threads() > self.usual_threads {
            std::thread::yield_now();
        }
        for tick in 1..=ticks {
            let began = self.counter.now();
            let flow = scene.step(&Input::default(), &mut sounds);
            if tick % self.every.min(ticks / 12) == 0 {
                scene.draw(&mut frame);
                black_box(scene.lights());
                // As `SDL_UpdateTexture` does.
                black_box(&mut texture).copy_from_slice(frame.pixels());
                counts.frames.push(self.counter.now() - began);
            }
            let began = self.counter.now();
            sounds.drain().for_each(|cue| mixer.cue(cue));
            // Sound is slow to emulate, so it is mixed for two seconds in every seven.
            if tick % secs(7.0) > secs(5.0) {
                mixer.mix(black_box(&mut samples));
                counts.mixes.push(self.counter.now() - began);
            }
            if flow == Flow::Done {
                return;
            }
        }
    }

    /// Prints the table, and tells whether all of it is within the limits.
    fn report(self) -> bool {
        println!("millions of instructions frames median    99%  limit  sound");
        let mut is_within_limits = !self.counts.is_empty();
        for ((name, limit), Counts { frames, mixes }) in self.counts {
            let count = frames.len();
            let [[usual, worst], [_, mix]] = [frames, mixes].map(|mut counts| {
                counts.sort();
                [50, 99].map(|percent| counts.get(counts.len() * percent / 100).map_or(0, |n| *n))
            });
            let is_over = worst > limit || mix > SOUND;
            is_within_limits &= !is_over;
            let [usual, worst, limit, mix] = [usual, worst, limit, mix].map(|n| n as f64 / 1e6);
            let verdict = if is_over { "  OVER" } else { "" };
            println!("{name:24} {count:6} {usual:6.2} {worst:6.2} {limit:6.1} {mix:6.2}{verdict}");
        }
        is_within_limits
    }

    fn measure_arcade(&mut self) {
        let games = GameName::install_all().unwrap();
        let mut arcade = Arcade::new(games, Ledger::default(), Settings::default(), self.seed);
        let press = |arcade: &mut Arcade, pressed| {
            let mut input = Input::default();
            for tick in 0..secs(1.0) {
                input.pressed = if tick == 0 { pressed } else { Buttons::empty() };
                arcade.world().settled = arcade.revision();
                arcade.step(&input, &mut Sounds::default());
            }
        };
        for (name, seconds) in [("logo", 8.0), ("demo", 22.0), ("scores", 7.0)] {
            self.measure(&format!("attract {name}"), FLAT, secs(seconds), &mut arcade);
            // The tick that opens the next act is a change of screen, which is timed elsewhere.
            while !arcade.is_wiped() {
                arcade.step(&Input::default(), &mut Sounds::default());
            }
        }
        press(&mut arcade, Buttons::START);
        for game in GameName::names() {
            // Its previews make it one of the screens in 3D.
            self.measure(&format!("chooser at {game}"), DEEP, MENU_TIME, &mut arcade);
            press(&mut arcade, Buttons::RIGHT);
        }
        // Calling every wave of Captain AC scores, and soon loses.
        (0..3).for_each(|_| press(&mut arcade, Buttons::START));
        while arcade.showing() != Showing::Initials {
            press(&mut arcade, Buttons::C);
        }
        self.measure("initials", FLAT, MENU_TIME, &mut arcade);
        while arcade.showing() != Showing::Continue {
            press(&mut arcade, Buttons::A);
        }
        self.measure("continue", FLAT, MENU_TIME, &mut arcade);
        arcade.world().counts.service = 1;
        press(&mut arcade, Buttons::empty());
        self.measure("service menu", FLAT, MENU_TIME, &mut arcade);
    }
}

struct ByBot<C: Cartridge>(Played<C>);

impl<C: Cartridge> Scene for ByBot<C> {
    fn step(&mut self, _: &Input, sounds: &mut Sounds) -> Flow {
        let flow = self.0.step();
        self.0.sounds.drain().for_each(|cue| sounds.cue(cue));
        flow
    }

    fn draw(&self, frame: &mut Frame) {
        self.0.round.draw(frame);
    }

    fn lights(&self) -> Lights {
        self.0.round.lights()
    }
}

impl Job for &mut Meter {
    type Output = ();

    fn run<C: Cartridge>(self) {
        let (game, usual) = (C::NAME, limit(C::NAME, None));
        let mut screens = vec![
            ("title", C::title()),
            ("story", Box::new(Telling::<C>::default())),
        ];
        for (level, _) in C::LEVELS {
            let mut played = ByBot(Played::<C>::new(*level, Skill::Novice, self.seed));
            let limit = limit(game, Some(*level));
            self.measure(&format!("{game} in play"), limit, LONGEST, &mut played);
        }
        if let Some(text) = C::CROWDED {
            let file = LevelFile::<C>::load(LevelId::Custom, text).unwrap();
            for skill in [Skill::Idle, Skill::Novice] {
                let mut played = ByBot(Played::from_file(file, skill, self.seed));
                let limit = limit(game, Some(file.id));
                self.measure(&format!("{game} crowded"), limit, secs(20.0), &mut played);
            }
        }
        for (name, skill) in [("victory", Skill::Expert), ("defeat", Skill::Idle)] {
            let level = LevelId::Number(1);
            let ended = testkit::played_out::<C>(level, skill, self.seed);
            screens.push((name, C::ending(&ended, level, true)));
        }
        for (name, mut scene) in screens {
            self.measure(&format!("{game} {name}"), usual, MENU_TIME, scene.as_mut());
        }
    }
}

fn main() -> ExitCode {
    let word = |index| std::env::args().nth(index).unwrap_or_default();
    let (reader, writer) = std::io::pipe().unwrap();
    let mut meter = Meter {
        counter: Counter(reader, writer),
        usual_threads: threads(),
        seed: word(1).parse().expect("a seed"),
        every: word(2).parse().expect("a number of ticks"),
        only: word(3),
        counts: Vec::new(),
    };
    GameName::preload_all();
    GameName::all().iter().for_each(|game| game.run(&mut meter));
    meter.measure_arcade();
    ExitCode::from(u8::from(!meter.report()))
}
