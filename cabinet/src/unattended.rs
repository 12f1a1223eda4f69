//! Runs the arcade: feeds it the machine's news, saves what it changes, and does what it asks.

use std::thread;
use std::time::Duration;

use anyhow::Result;
use arcade::{Arcade, Request, Settings, Showing};
use clap::ValueEnum;
use devices::{Counts, Finding, RawControl, Verdict};
use sensor::Status;
use sim_base::{Input, secs};
use stage::{Flow, Scene, Sounds};
use storage::config::Memory;
use storage::{Saved, Store};

use crate::cli::Global;
use crate::health::Monitor;
use crate::live::{Host, Live};
use crate::sdl::NoDisplay;
use crate::steward::{self, Exporter};
use crate::supervisor::{Standing, Supervisor};
use games::Recording;
use games::{GameName, any_seed};

const DISPLAY_RETRY: Duration = Duration::from_millis(250);
const CHECK_UP_EVERY: u64 = secs(3.0) as u64;
/// As evdev numbers them.
const KEY_ESCAPE: RawControl = RawControl::Key(1);
const KEY_TAB: RawControl = RawControl::Key(15);

struct Unattended {
    arcade: Arcade,
    store: Store,
    memory: Memory,
    config_mistake: Option<String>,
    monitor: Monitor,
    supervisor: Supervisor,
    exporter: Exporter,
    /// The revision last given to the store, and the settings last given to the machine.
    saved_revision: Option<u64>,
    applied: Settings,
    ticks: u64,
    is_shutting_down: bool,
}

pub fn run(global: &Global, waits_for_display: bool) -> Result<()> {
    let (
        store,
        Saved {
            ledger,
            settings: mut memory,
        },
    ) = Store::open(&global.data_dir());
    let config_mistake = global
        .read_config(&mut memory)
        .err()
        .map(|mistake| format!("{mistake:#}"));
    store
        .troubles()
        .iter()
        .chain(&config_mistake)
        .for_each(|trouble| eprintln!("cabinet: {trouble}"));
    let settings = memory.settings();
    // The first picture waits only for what it shows.
    thread::spawn(GameName::preload_all);
    let mut supervisor = Supervisor::find();
    let mut live = open_display(global, &settings, waits_for_display, &mut supervisor)?;
    let games = GameName::install_all()?;
    let mut host = Unattended {
        arcade: Arcade::new(games, ledger, settings.clone(), any_seed()),
        store,
        memory,
        config_mistake,
        monitor: Monitor::start(),
        supervisor,
        exporter: Exporter::default(),
        saved_revision: None,
        applied: settings,
        ticks: 0,
        is_shutting_down: false,
    };
    host.arcade.world().export = steward::offer();
    let ended = live.run(&mut host);
    host.arcade.interrupt();
    host.keep_up(&mut live);
    let powers_off = host.is_shutting_down && live.window.owns_display();
    // The last save must be on the disk before the power goes.
    drop(host);
    if powers_off {
        steward::power_off()?;
    }
    ended.map(drop)
}

fn open_display(
    global: &Global,
    settings: &Settings,
    waits: bool,
    supervisor: &mut Supervisor,
) -> Result<Live> {
    let mut has_said_so = false;
    loop {
        match Live::open(global, settings) {
            Err(why) if waits && why.is::<NoDisplay>() => {
                if !std::mem::replace(&mut has_said_so, true) {
                    eprintln!("cabinet: {why}; waiting for one");
                }
                supervisor.beat();
                thread::sleep(DISPLAY_RETRY);
            }
            opened => return opened,
        }
    }
}

impl Unattended {
    /// Applies and saves whatever has changed.
    fn keep_up(&mut self, live: &mut Live) {
        let revision = self.arcade.revision();
        if self.saved_revision.replace(revision) == Some(revision) {
            return;
        }
        if self.applied != *self.arcade.settings() {
            self.applied.clone_from(self.arcade.settings());
            self.memory.remember(&self.applied);
            live.configure(&self.applied);
        }
        self.store.save(
            revision,
            Saved {
                ledger: self.arcade.ledger().clone(),
                settings: self.memory.clone(),
            },
        );
    }

    /// It allocates, so it is done only between games.
    fn check_up(&mut self, live: &mut Live) {
        let mistake = self
            .config_mistake
            .iter()
            .map(|what| Finding::problem(what, "Until it is mended, the last good settings hold."));
        let storage = self
            .store
            .troubles()
            .into_iter()
            .map(|what| Finding::problem(what, "Play goes on. Check the data folder."));
        let sound = live
            .speaker
            .trouble()
            .map(|why| Finding::note(format!("No sound, and trying again: {why}")));
        let camera = match &live.reading.status {
            Status::NoCamera => Finding::note("No depth camera"),
            Status::Camera(name) => Finding::found(format!("Depth camera: {name}")),
            Status::Failing(why) => Finding::note(format!("The depth camera is failing: {why}")),
        };
        // In a window the keyboard and the drawn panel are enough, so visitors need no warning.
        let can_do_without = live.window.has_desk();
        let devices = live
            .devices
            .findings()
            .into_iter()
            .map(|finding| match finding.verdict {
                Verdict::Problem if can_do_without => Finding {
                    verdict: Verdict::Note,
                    ..finding
                },
                _ => finding,
            });
        let findings = steward::notices()
            .into_iter()
            .chain(mistake)
            .chain(storage)
            .chain(devices)
            .chain(sound)
            .chain(self.exporter.trouble())
            .chain([camera]);
        self.arcade.world().findings = findings.collect();
        self.supervisor.log(&self.arcade.world().findings);
        if self.arcade.showing() == Showing::Service {
            live.speaker.revive();
            self.arcade.world().sound_outputs = live.speaker.outputs();
        }
    }

    fn grant(&mut self, request: Request) {
        match request {
            Request::Export => self.exporter.start(self.arcade.world().health),
            Request::ShutDown => self.is_shutting_down = true,
            Request::KeepCrash { game, takes } => {
                let game = GameName::from_str(game, false).expect("installed under this name");
                self.store.keep_crash(Recording { game, takes }.to_bytes());
            }
        }
    }
}

impl Host for Unattended {
    fn scene(&self) -> &dyn Scene {
        &self.arcade
    }

    fn step(
        &mut self,
        input: &Input,
        mut counts: Counts,
        live: &mut Live,
        sounds: &mut Sounds,
    ) -> Flow {
        let (before, touch) = (self.arcade.showing(), live.devices.take_touch());
        let shifted = touch
            .as_ref()
            .map(|touch| touch.raw)
            .filter(|_| self.applied.allow_shifted_keys);
        counts.service += u32::from(shifted == Some(KEY_TAB));
        if self.ticks.is_multiple_of(CHECK_UP_EVERY) && !matches!(before, Showing::Game { .. }) {
            self.check_up(live);
        }
        // Opening a sound card can take several frames.
        if self.arcade.is_wiped() && self.ticks > 0 {
            live.speaker.revive();
        }
        self.ticks += 1;

        if live.timing.work.count > 0 {
            let raw = live.devices.raw();
            self.supervisor.report(Standing {
                showing: before,
                credits: self.arcade.credits_shown(),
                has_controls: raw.has_panel || raw.controllers > 0,
            });
        }
        let world = self.arcade.world();
        self.exporter.update(&mut world.export);
        (world.counts, world.touch, world.raw) = (counts, touch, live.devices.raw());
        world.settled = self.store.settled();
        world.sensor.clone_from(&live.reading);
        self.monitor.update(&mut world.health, &live.timing.work);
        self.arcade.step(input, sounds);

        if matches!(
            (before, self.arcade.showing()),
            (
                Showing::Game { level: None, .. },
                Showing::Game { level: Some(_), .. }
            )
        ) {
            live.recentre();
        }
        live.has_raw_lights = self.arcade.has_raw_lights();
        self.keep_up(live);
        if let Some(request) = self.arcade.take_request() {
            self.grant(request);
        }
        Flow::done_if(self.is_shutting_down || shifted == Some(KEY_ESCAPE))
    }
}
