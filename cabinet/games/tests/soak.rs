//! The whole arcade on a fake clock, with visitors who mash, pay and wander off, an operator who
//! mashes too, a panel that gets unplugged, and power cuts.

use std::alloc::System;
use std::rc::Rc;
use std::time::Duration;

use arcade::{Arcade, Ledger, Settings, Showing, Slot};
use cap::Cap;
use draw::Frame;
use games::GameName;
use panel::{Contact, Contacts, Panel, Tuning};
use rand::RngExt;
use sim_base::{Buttons, InputLatch, Rng, Switch, SwitchId, TICKS_PER_SECOND};
use stage::{Pacer, Scene, Sounds};

const HOUR: Duration = Duration::from_secs(3600);
const MILLISECONDS_WRAP: Duration = Duration::from_millis(1 << 32);
const FRAME: Duration = Duration::from_nanos(16_683_333);
const DRAWN_EVERY: u64 = 1201;
const PRICE: u8 = 2;
/// With nobody there, every screen gives way to the attract mode within this.
const PATIENCE_SECONDS: u32 = 240;
/// Room for the score tables and audits to fill.
const MOST_GROWTH_BYTES: i64 = 64 * 1024;
/// These lines of the service menu would spoil the sums.
const HANDS_OFF: [&str; 2] = [">Coins per credit", ">Clear the credits"];

/// It counts across threads, since art may be made on one and freed on another.
#[global_allocator]
static HEAP: Cap<System> = Cap::new(System, usize::MAX);

struct Venue {
    arcade: Arcade,
    panel: Panel,
    link: panel::Ledger,
    is_plugged_in: bool,
    latch: InputLatch,
    rng: Rng,
    clock: Duration,
    pacer: Pacer,
    frames: u64,
    frame: Frame,
    coins_inserted: u64,
}

impl Venue {
    fn new(seed: u64, clock: Duration) -> Self {
        let mut settings = Settings::default();
        settings.coins_per_credit.nudge(PRICE as i8);
        Self {
            arcade: Arcade::new(installed(), Ledger::default(), settings, seed),
            panel: Panel::new(),
            link: panel::Ledger::default(),
            is_plugged_in: true,
            latch: InputLatch::default(),
            rng: sim_base::rng(seed, 0),
            clock,
            pacer: Pacer::new(clock),
            frames: 0,
            frame: Frame::screen(),
            coins_inserted: 0,
        }
    }

    fn pass_frame(&mut self, closed: Contacts) {
        self.clock += FRAME.max(self.pacer.rest(self.clock));
        self.frames += 1;
        let micros = self.clock.as_micros() as u64;
        self.panel.read(closed, micros);
        if self.is_plugged_in {
            let greeting = self.link.greeting(Tuning::default());
            self.panel.greet(&greeting, micros);
            let news = self.link.read(self.panel.report()).expect("an answer");
            let counts = &mut self.arcade.world().counts;
            counts.coins += u32::from(news.coins);
            counts.service += u32::from(news.service());
        }
        for _ in 0..self.pacer.ticks(self.clock) {
            self.arcade.world().settled = self.arcade.revision();
            self.arcade.step(&self.latch.take(), &mut Sounds::default());
        }
        if self.frames.is_multiple_of(DRAWN_EVERY) {
            self.arcade.draw(&mut self.frame);
        }
        assert_eq!(self.arcade.panics(), 0, "at {:?}", self.clock);
    }

    fn wait(&mut self, seconds: u32) {
        (0..seconds * TICKS_PER_SECOND).for_each(|_| self.pass_frame(Contacts::NONE));
    }

    fn pulse(&mut self, contact: Contact) {
        for closed in [Contacts::from_iter([contact]), Contacts::NONE] {
            (0..4).for_each(|_| self.pass_frame(closed));
        }
    }

    fn mash(&mut self, times: u32, buttons: Buttons) {
        for _ in 0..times {
            let lines = self.arcade.service_lines();
            let is_spared = |line: &String| HANDS_OFF.iter().any(|words| line.starts_with(words));
            self.latch.hold(Buttons::empty());
            match lines.iter().any(is_spared) {
                true => self.latch.tap(Buttons::DOWN),
                false if lines.is_empty() => self
                    .latch
                    .hold(Buttons::from_bits_retain(self.rng.random()) & buttons),
                false => self
                    .latch
                    .tap(Buttons::from_bits_retain(1 << self.rng.random_range(0..6))),
            }
            let to = Switch::ALL[self.rng.random_range(0..3)];
            self.latch.throw(SwitchId::random(&mut self.rng), to);
            (0..self.rng.random_range(1..30)).for_each(|_| self.pass_frame(Contacts::NONE));
        }
        self.latch.hold(Buttons::empty());
    }

    fn serve_a_visitor(&mut self) {
        for _ in 0..self.rng.random_range(0..5) {
            self.pulse(Contact::COIN);
            self.coins_inserted += 1;
        }
        for _ in 0..self.rng.random_range(1..8) {
            self.mash(4, Buttons::all());
            let times = self.rng.random_range(0..200);
            self.mash(times, Buttons::all() - Buttons::START);
            match self.rng.random_range(0..40) {
                0..3 => self.set_plugged_in(!self.is_plugged_in),
                3 => self.cut_the_power(),
                4 => {
                    self.pulse(Contact::SERVICE);
                    self.mash(400, Buttons::empty());
                }
                _ => {}
            }
        }
    }

    fn set_plugged_in(&mut self, is_plugged_in: bool) {
        // A coin is the host's once its claim has been answered.
        self.wait(1);
        self.is_plugged_in = is_plugged_in;
        self.link.connect(self.rng.random());
    }

    fn cut_the_power(&mut self) {
        self.wait(1);
        let (ledger, settings) = (self.arcade.ledger().clone(), self.arcade.settings().clone());
        self.arcade = Arcade::new(installed(), ledger, settings, self.rng.random());
    }

    fn be_left_alone(&mut self) {
        self.set_plugged_in(true);
        let is_home = (0..PATIENCE_SECONDS).any(|_| {
            self.wait(1);
            matches!(self.arcade.showing(), Showing::Attract { .. })
        });
        assert!(is_home, "stuck on {:?}", self.arcade.showing());
    }

    /// It ends in the service menu, where no game holds any memory.
    fn open_for(&mut self, time: Duration, longest_lull_seconds: u32) {
        let closing = self.clock + time;
        while self.clock < closing {
            self.serve_a_visitor();
            self.be_left_alone();
            let lull = self.rng.random_range(0..longest_lull_seconds);
            self.wait(lull);
        }
        self.pulse(Contact::SERVICE);
        self.wait(1);
        assert_eq!(self.arcade.showing(), Showing::Service);
    }

    fn assert_sums_agree(&self) {
        let (ledger, audits) = (self.arcade.ledger(), &self.arcade.ledger().lifetime);
        let spent: u64 = audits.games.values().map(|game| game.credits).sum();
        assert_eq!(audits.coins, self.coins_inserted);
        assert_eq!(
            audits.coins,
            u64::from(PRICE) * audits.credits + u64::from(ledger.coins)
        );
        assert_eq!(
            audits.credits + audits.service_credits + audits.refunds,
            spent + u64::from(ledger.credits)
        );
    }
}

/// Levels are kept for good once loaded, so the power cuts share one set.
fn installed() -> Vec<Rc<dyn Slot>> {
    thread_local!(static GAMES: Vec<Rc<dyn Slot>> = GameName::install_all().unwrap());
    GAMES.with(Vec::clone)
}

/// The clock's milliseconds pass 2³² half way through.
fn soak(seed: u64, spells: u32, each: Duration, longest_lull_seconds: u32) {
    GameName::preload_all();
    let mut venue = Venue::new(seed, MILLISECONDS_WRAP - each * spells / 2);
    venue.wait(1);
    // The first visitor makes what the chooser keeps.
    venue.open_for(FRAME, 1);
    let at_first = HEAP.allocated() as i64;
    for spell in 1..=spells {
        venue.open_for(each, longest_lull_seconds);
        let growth = HEAP.allocated() as i64 - at_first;
        let audits = &venue.arcade.ledger().lifetime;
        println!("{spell}: {:?}, grown {growth} bytes", audits.counters());
        venue.assert_sums_agree();
        assert!(growth < MOST_GROWTH_BYTES);
    }
    let audits = &venue.arcade.ledger().lifetime;
    assert_eq!(audits.games.len(), GameName::all().len(), "{audits:?}");
    assert!(audits.refunds > 0 && venue.clock > MILLISECONDS_WRAP);
}

#[test]
fn three_busy_hours_leave_the_sums_right_and_the_memory_flat() {
    soak(1, 3, HOUR, 60);
}

#[test]
#[ignore = "`make soak` runs it"]
fn so_do_thirty_days() {
    soak(2, 30, 24 * HOUR, 1800);
}
