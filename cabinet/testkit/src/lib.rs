//! The checks that every game must pass, for its tests to call.

mod golden;
pub mod listen;

use draw::Frame;
use sim_base::bot::{Bot, PATIENCE, Skill};
use sim_base::{Game, Input, Outcome, Ticks};
use sound::{Mixer, SAMPLE_RATE};
use stage::flash::FlashMeter;
use stage::{Cartridge, Flow, LevelFile, LevelId, Round, Scene, Sounds};

pub use golden::assert_matches_file;

/// A level with a bot at the controls.
pub struct Played<C: Cartridge> {
    pub round: Round<C>,
    pub sounds: Sounds,
    bot: Bot<C::Policy>,
}

impl<C: Cartridge> Played<C> {
    pub fn new(level: LevelId, skill: Skill, seed: u64) -> Self {
        Self::from_file(LevelFile::built_in(level).unwrap(), skill, seed)
    }

    pub fn from_file(file: &'static LevelFile<C>, skill: Skill, seed: u64) -> Self {
        let round = Round::new(file, C::Game::fresh_start(seed));
        Self {
            round,
            sounds: Sounds::default(),
            bot: Bot::new(skill, C::CONTROLS[0], seed),
        }
    }

    /// Plays a tick, leaving only its own cues in `sounds`.
    pub fn step(&mut self) -> Flow {
        self.sounds.drain().for_each(drop);
        self.round
            .step(&self.bot.input(self.round.game()), &mut self.sounds)
    }

    /// # Panics
    /// If the level ends first.
    pub fn until(mut self, has_come: impl Fn(&C::Game) -> bool) -> Self {
        while !has_come(self.round.game()) {
            assert_eq!(self.step(), Flow::Stay, "the level ended first");
        }
        self
    }

    /// The first such moment on the first seed that has one.
    pub fn find(level: LevelId, skill: Skill, has_come: impl Fn(&C::Game) -> bool) -> Self {
        let found = (1..40).find_map(|seed| {
            let mut played = Self::new(level, skill, seed);
            while !has_come(played.round.game()) {
                (played.step() == Flow::Stay).then_some(())?;
            }
            Some(played)
        });
        found.expect("no seed has such a moment")
    }

    pub fn after(mut self, ticks: Ticks) -> Self {
        for _ in 0..ticks {
            self.step();
        }
        self
    }
}

/// A level as a bot leaves it, played with no view.
pub fn played_out<C: Cartridge>(level: LevelId, skill: Skill, seed: u64) -> C::Game {
    let file = LevelFile::<C>::built_in(level).unwrap();
    let mut game = C::Game::new(&file.level, C::Game::fresh_start(seed));
    Bot::<C::Policy>::new(skill, C::CONTROLS[0], seed).play(&mut game, PATIENCE, |_| {});
    game
}

/// The scene's picture after it has been left alone for a while.
pub fn picture_after(scene: &mut dyn Scene, ticks: Ticks) -> Frame {
    for _ in 0..ticks {
        scene.step(&Input::default(), &mut Sounds::default());
    }
    let mut frame = Frame::screen();
    scene.draw(&mut frame);
    frame
}

/// Watches a scene for flashing, on screen and on the LEDs. Show it every tick.
pub struct FlashWatch {
    meter: FlashMeter,
    frame: Frame,
    ticks: Ticks,
}

impl Default for FlashWatch {
    fn default() -> Self {
        Self {
            meter: FlashMeter::default(),
            frame: Frame::screen(),
            ticks: 0,
        }
    }
}

impl FlashWatch {
    /// # Panics
    /// If the second that ends with this tick broke the flash limit.
    pub fn see(&mut self, scene: &dyn Scene) {
        self.ticks += 1;
        scene.draw(&mut self.frame);
        if self.meter.screen_exceeds(&self.frame) {
            let picture = std::env::temp_dir().join(format!("flash-{}.png", self.ticks));
            std::fs::write(&picture, self.frame.to_png()).unwrap();
            panic!(
                "the screen flashes at tick {}; see {}",
                self.ticks,
                picture.display()
            );
        }
        assert!(
            !self.meter.lights_exceed(&scene.lights()),
            "an LED flashes at tick {}",
            self.ticks
        );
    }
}

/// Plays a level to its end under a [`FlashWatch`], and tells how it came out.
pub fn assert_within_flash_limit<C: Cartridge>(mut played: Played<C>) -> Outcome {
    let mut watch = FlashWatch::default();
    while watch.ticks < PATIENCE && played.step() == Flow::Stay {
        watch.see(&played.round);
    }
    played.round.game().outcome()
}

/// Leaves a screen alone under a [`FlashWatch`], and tells whether it ends within so many ticks.
pub fn ends_within_flash_limit(mut scene: Box<dyn Scene>, ticks: Ticks) -> bool {
    let mut watch = FlashWatch::default();
    (0..ticks).any(|_| {
        watch.see(scene.as_ref());
        scene.step(&Input::default(), &mut Sounds::default()) == Flow::Done
    })
}

/// Nothing of the last frame shows through, at any moment of a level.
pub fn assert_covers_the_screen<C: Cartridge>(mut played: Played<C>) {
    while played.step() == Flow::Stay {
        played = played.after(96);
        let [over_black, over_white] = [0, 0xFF_FFFF].map(|stale| {
            let mut frame = Frame::screen();
            frame.fill(draw::SCREEN, draw::rgb(stale));
            played.round.draw(&mut frame);
            frame
        });
        let pairs = over_black.pixels().iter().zip(over_white.pixels());
        let holes = pairs.filter(|(a, b)| (*a ^ *b) & 0xFF_FFFF != 0).count();
        assert_eq!(holes, 0, "at tick {}", played.round.ticks());
    }
}

/// Steps, draws and lights a level to its end without one allocation.
pub fn assert_never_allocates<C: Cartridge>(mut played: Played<C>) {
    C::preload();
    let mut frame = Frame::screen();
    let allocations = allocation_counter::measure(|| {
        while played.step() == Flow::Stay {
            played.round.draw(&mut frame);
            std::hint::black_box(played.round.lights());
        }
    });
    assert_eq!(allocations.count_total, 0);
}

/// A whole level's sound never clips and is as loud as every other game's, to within 3 dB.
pub fn assert_well_mixed<C: Cartridge>(mut played: Played<C>) {
    const LOUDNESS_DBFS: std::ops::Range<f64> = -18.5..-15.5;
    let (mut mixer, mut samples) = (Mixer::default(), [0; 2 * SAMPLE_RATE as usize / 60]);
    let mut heard = Vec::new();
    while played.step() == Flow::Stay {
        played.sounds.drain().for_each(|cue| mixer.cue(cue));
        mixer.mix(&mut samples);
        heard.extend(samples);
    }
    let is_clean = |sample: &i16| sample.unsigned_abs() < i16::MAX as u16;
    assert!(heard.iter().all(is_clean), "clipped");
    let loudness = listen::decibels(&heard);
    assert!(LOUDNESS_DBFS.contains(&loudness), "{loudness:.1} dBFS");
}
