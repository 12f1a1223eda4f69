//! The arcade in real time, in a window under Xvfb, worked through an emulated panel.
//!
//! An argument gives the minutes for which visitors come.

#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/program/desktop.rs"]
mod desktop;
#[allow(dead_code, reason = "the tests use the rest")]
#[path = "../../tests/program/home.rs"]
mod home;
mod stand_in;
mod usage;

use std::time::{Duration, Instant};
use std::{fs, thread};

use games::GameName;
use panel::Contact;
use rand::RngExt;
use rand::seq::IndexedRandom;
use serde_json::Value;
use sim_base::Rng;

use desktop::Desktop;
use home::Home;
use stand_in::StandIn;

const FRAME: Duration = Duration::from_micros(16_667);
const PRESSES: usize = 200;
const SAVES: usize = 200;
const MOST_MEGABYTES: f64 = 64.0;
const MOST_SHARE_OF_A_CORE: f64 = 0.5;
const USUAL_MINUTES: u64 = 3;
/// The rows of the service menu's first line.
const FIRST_LINE: std::ops::Range<usize> = 63..64;

struct Venue {
    desktop: Desktop,
    panel: StandIn,
    home: Home,
    rng: Rng,
    coins: u64,
}

impl Venue {
    fn open() -> Self {
        let home = Home::new();
        let port = home.path("panel");
        let settings = format!("coins_per_credit = 1\n[controls]\nport = {port:?}");
        fs::write(home.path("cabinet.toml"), settings).unwrap();
        let mut program = home.command("--timing --data-dir .");
        program.env("SDL_AUDIODRIVER", "dummy");
        program.stderr(fs::File::create(home.path("log")).unwrap());
        let desktop = Desktop::running(program);
        let mut panel = StandIn::plugged_in_at(port);
        panel.wait_for_the_cabinet();
        let rng = sim_base::rng(1, 0);
        Self {
            desktop,
            panel,
            home,
            rng,
            coins: 0,
        }
    }

    fn insert_a_coin(&mut self) {
        self.panel.pulse(Contact::COIN, [40, 110]);
        self.coins += 1;
    }

    /// From closing a contact until the X server's screen shows it.
    fn time_a_press(&mut self, contact: Contact) -> Duration {
        let line = |desktop: &Desktop| desktop.rows(FIRST_LINE)[4 * 300..4 * 340].to_vec();
        let (before, start) = (line(&self.desktop), Instant::now());
        self.panel.closed = self.panel.closed.with(contact, true);
        while line(&self.desktop) == before {
            assert!(start.elapsed().as_secs() < 5, "a press was lost");
            self.panel.scan();
            thread::sleep(Duration::from_micros(200));
        }
        let taken = start.elapsed();
        self.panel
            .pulse(contact, [20, self.rng.random_range(50..100)]);
        taken
    }

    /// Pays, moves on to the next game, mashes, and leaves by the service menu.
    fn serve_a_visitor(&mut self, game: usize) {
        self.insert_a_coin();
        self.panel.pulse(Contact::START, [60, 1000]);
        (0..game).for_each(|_| self.panel.pulse(Contact::RIGHT, [60, 900]));
        (0..4).for_each(|_| self.panel.pulse(Contact::START, [60, 1000]));
        let stick = [Contact::LEFT, Contact::RIGHT, Contact::UP, Contact::DOWN];
        let worked = [stick, [Contact::A, Contact::A, Contact::B, Contact::C]].concat();
        for _ in 0..self.rng.random_range(40..160) {
            let contact = *worked.choose(&mut self.rng).unwrap();
            self.panel
                .pulse(contact, [self.rng.random_range(30..400), 30]);
        }
        self.panel.replug();
        (0..2).for_each(|_| self.panel.pulse(Contact::SERVICE, [60, 1000]));
        self.panel
            .wait(Duration::from_secs(self.rng.random_range(0..40)));
    }

    /// Checks the books and the log, and gives the program's own timing.
    fn close(mut self) -> Value {
        self.panel.wait(Duration::from_secs(1));
        self.desktop.quit();
        let log = fs::read_to_string(self.home.path("log")).unwrap();
        assert!(!log.contains("panicked"), "{log}");
        let books = self.home.json("scores --data-dir .");
        println!("{}", books["audits"]["lifetime"]);
        assert_eq!(books["audits"]["lifetime"]["coins"], self.coins);
        let timing = log.lines().last().unwrap();
        println!("{timing}");
        serde_json::from_str(timing).unwrap()
    }
}

/// All in the service menu, since a change of screen may take its time behind the wipe.
fn respond() {
    let mut venue = Venue::open();
    venue.panel.pulse(Contact::SERVICE, [60, 1500]);
    let contacts = [Contact::DOWN, Contact::UP]
        .into_iter()
        .cycle()
        .take(PRESSES);
    let mut presses: Vec<_> = contacts.map(|it| venue.time_a_press(it)).collect();
    presses.sort();
    let [median, slow] = [50, 99].map(|percent| presses[PRESSES * percent / 100]);
    println!("press to screen: median {median:.1?}, 99th percentile {slow:.1?}");
    for save in 0..SAVES {
        venue.insert_a_coin();
        if save % 20 == 0 {
            venue.panel.replug();
        }
    }
    println!("with {SAVES} saves and {} plugs pulled:", SAVES / 20);
    let timing = venue.close();
    assert!(slow < FRAME * 3 / 2, "a press missed the next frame");
    assert!(timing["sounds"]["count"].as_u64() > Some(SAVES as u64));
    for part in ["work", "gaps", "sounds"] {
        assert_eq!(timing[part]["late"], 0, "late {part}");
    }
}

fn endure(minutes: u64) {
    let (start, mut venue) = (Instant::now(), Venue::open());
    let process = venue.desktop.program.0.id();
    while start.elapsed().as_secs() < 60 * minutes {
        (0..GameName::all().len()).for_each(|game| venue.serve_a_visitor(game));
        let (seconds, [peak, now]) = (start.elapsed().as_secs(), usage::megabytes(process));
        println!("after {seconds} s of visitors: {now:.1} MB, and at most {peak:.1}");
    }
    let [peak, _] = usage::megabytes(process);
    let share = usage::processor_seconds(process) / start.elapsed().as_secs_f64();
    println!("it used {:.0}% of a core", 100.0 * share);
    venue.close();
    assert!(peak < MOST_MEGABYTES && share < MOST_SHARE_OF_A_CORE);
}

fn main() {
    match std::env::args().find_map(|word| word.parse().ok()) {
        Some(minutes) => endure(minutes),
        None => {
            respond();
            endure(USUAL_MINUTES);
        }
    }
}
