//! The loop that shows a scene in real time, and everything that it shows it on.

use std::ops::ControlFlow;
use std::time::Instant;

use anyhow::{Context, Result};
use arcade::Settings;
use devices::{Counts, Devices, Place};
use draw::Frame;
use sensor::{Launch, Reading, Sensor, Status};
use sim_base::{Input, InputLatch};
use stage::comfort::{self, Softener};
use stage::desk::{self, Desk};
use stage::{Flow, Pacer, Scene, Sounds};

use crate::cli::Global;
use crate::controls;
use crate::sdl::{Speaker, Window};
use crate::timing::Timing;

pub struct Live {
    pub speaker: Speaker,
    pub window: Window,
    pub devices: Devices,
    /// What the depth sensor saw before this tick.
    pub reading: Reading,
    /// Whether the scene's lights bypass the wiring map.
    pub has_raw_lights: bool,
    pub timing: Timing,
    prints_timing: bool,
    sensor: Sensor,
    latch: InputLatch,
    softener: Option<Softener>,
    screen: Frame,
    desk: Desk,
    desk_frame: Frame,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ended {
    SceneDone,
    Quit,
}

/// What the loop shows: a scene, and whatever it needs from the machine round each tick.
pub trait Host {
    fn scene(&self) -> &dyn Scene;

    fn step(&mut self, input: &Input, counts: Counts, live: &mut Live, sounds: &mut Sounds)
    -> Flow;

    fn draw(&self, frame: &mut Frame, _: &Reading) {
        self.scene().draw(frame);
    }
}

/// A scene that needs nothing but input.
struct Plain<'scene>(&'scene mut dyn Scene);

impl Host for Plain<'_> {
    fn scene(&self) -> &dyn Scene {
        self.0
    }

    fn step(&mut self, input: &Input, _: Counts, _: &mut Live, sounds: &mut Sounds) -> Flow {
        self.0.step(input, sounds)
    }

    fn draw(&self, frame: &mut Frame, reading: &Reading) {
        self.0.draw(frame);
        arcade::draw_silhouette(frame, reading);
    }
}

impl Live {
    pub fn open(global: &Global, settings: &Settings) -> Result<Self> {
        let window = Window::open(global.fullscreen || settings.fullscreen)?;
        let place = if window.owns_display() {
            Place::Cabinet
        } else {
            Place::Desktop
        };
        let sensor = std::env::current_exe()
            .map(Launch::new)
            .and_then(Sensor::start);
        let mut live = Self {
            speaker: Speaker::new(&window),
            window,
            devices: Devices::start(settings.controls.clone(), place),
            reading: Reading::default(),
            has_raw_lights: false,
            timing: Timing::default(),
            prints_timing: global.timing,
            sensor: sensor.context("cannot start the body tracker")?,
            latch: InputLatch::default(),
            softener: None,
            screen: Frame::screen(),
            desk: Desk::default(),
            desk_frame: Frame::new(desk::SIZE),
        };
        live.configure(settings);
        Ok(live)
    }

    pub fn configure(&mut self, settings: &Settings) {
        self.window.configure(settings);
        self.speaker
            .configure(&settings.sound_output, settings.volume.share());
        self.devices.configure(settings.controls.clone());
        comfort::allow_shake(!settings.reduce_shake);
        self.softener = settings
            .reduce_flashing
            .then(|| self.softener.take().unwrap_or_default());
    }

    /// Counts the player's side-steps from where they stand now.
    pub fn recentre(&mut self) {
        self.sensor.recentre();
    }

    pub fn show(&mut self, scene: &mut dyn Scene) -> Result<Ended> {
        self.run(&mut Plain(scene))
    }

    pub fn run(&mut self, host: &mut dyn Host) -> Result<Ended> {
        let clock = Instant::now();
        let mut pacer = Pacer::new(clock.elapsed());
        let (mut input, mut sounds) = (Input::default(), Sounds::default());
        let mut last_began = None;
        loop {
            std::thread::sleep(pacer.rest(clock.elapsed()));
            let began = Instant::now();
            if let Some(before) = last_began.replace(began) {
                self.timing.gaps.add(began - before);
            }
            for _ in 0..pacer.ticks(began - clock) {
                let ControlFlow::Continue(counts) = self.read_devices() else {
                    return Ok(Ended::Quit);
                };
                input = self.latch.take();
                let flow = host.step(&input, counts, self, &mut sounds);
                sounds.drain().for_each(|cue| self.speaker.cue(cue, began));
                if flow == Flow::Done {
                    return Ok(Ended::SceneDone);
                }
            }
            self.draw(host, &input);
            self.timing.work.add(began.elapsed());
            self.speaker
                .waits()
                .for_each(|wait| self.timing.sounds.add(wait));
            self.window.present(&self.screen, &self.desk_frame)?;
        }
    }

    fn read_devices(&mut self) -> ControlFlow<(), Counts> {
        let keyed = self.window.poll(&mut self.latch)?;
        self.reading.clone_from(self.sensor.latest());
        self.latch.see(
            matches!(self.reading.status, Status::Camera(_)),
            self.reading.body,
        );
        let wired = self.devices.poll(&mut self.latch, self.window.held());
        ControlFlow::Continue(Counts {
            coins: wired.coins + keyed.coins,
            service: wired.service + keyed.service,
            ..wired
        })
    }

    fn draw(&mut self, host: &dyn Host, input: &Input) {
        let lights = host.scene().lights();
        match self.has_raw_lights {
            true => self.devices.show_raw(&controls::colours(&lights)),
            false => self.devices.show(&controls::colours(&lights)),
        }
        host.draw(&mut self.screen, &self.reading);
        if let Some(softener) = &mut self.softener {
            softener.apply(&mut self.screen);
        }
        if self.window.has_desk() {
            self.desk
                .draw(&mut self.desk_frame, &input.switches, &lights);
        }
    }
}

impl Drop for Live {
    fn drop(&mut self) {
        if self.prints_timing {
            eprintln!("{}", serde_json::to_string(&self.timing).expect("numbers"));
        }
    }
}
