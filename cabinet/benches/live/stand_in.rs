//! The panel's logic at the far end of a pty, which can be pulled and plugged in again.

use std::io::{Read, Write};
use std::path::PathBuf;
use std::time::{Duration, Instant};
use std::{fs, thread};

use panel::wire::{self, Decoder};
use panel::{Command, Contact, Contacts, Panel};
use serialport::{SerialPort, TTYPort};

const SCAN: Duration = Duration::from_millis(1);
const REPORT_EVERY: Duration = Duration::from_millis(50);

pub struct StandIn {
    name: PathBuf,
    ends: Option<(TTYPort, TTYPort)>,
    panel: Panel,
    decoder: Decoder,
    switched_on: Instant,
    reported: Instant,
    pub closed: Contacts,
}

impl StandIn {
    pub fn plugged_in_at(name: PathBuf) -> Self {
        let mut stand_in = Self {
            name,
            ends: None,
            panel: Panel::new(),
            decoder: Decoder::default(),
            switched_on: Instant::now(),
            reported: Instant::now(),
            closed: Contacts::NONE,
        };
        stand_in.plug_in();
        stand_in
    }

    /// Ports are inherited, so only one made after the cabinet has started hangs up when pulled.
    pub fn replug(&mut self) {
        fs::remove_file(&self.name).unwrap();
        self.ends = None;
        self.wait(Duration::from_millis(400));
        self.plug_in();
        self.wait_for_the_cabinet();
    }

    fn plug_in(&mut self) {
        let (mut far_end, near_end) = TTYPort::pair().unwrap();
        far_end.set_timeout(Duration::ZERO).unwrap();
        std::os::unix::fs::symlink(near_end.name().unwrap(), &self.name).unwrap();
        self.ends = Some((far_end, near_end));
    }

    pub fn wait_for_the_cabinet(&mut self) {
        let start = Instant::now();
        while !self.scan() {
            assert!(start.elapsed().as_secs() < 60, "the cabinet is silent");
            thread::sleep(SCAN);
        }
        self.wait(Duration::from_millis(300));
    }

    /// Tells whether the cabinet greeted it.
    pub fn scan(&mut self) -> bool {
        let now = self.switched_on.elapsed().as_micros() as u64;
        let has_changed = self.panel.read(self.closed, now);
        let Some((end, _)) = &mut self.ends else {
            return false;
        };
        let (mut bytes, mut is_greeted) = ([0; 1024], false);
        let length = end.read(&mut bytes).unwrap_or(0);
        for byte in &bytes[..length] {
            if let Some(Ok(Command::Greet(greeting))) = self.decoder.push(*byte) {
                self.panel.greet(&greeting, now);
                is_greeted = true;
            }
        }
        if has_changed || is_greeted || self.reported.elapsed() > REPORT_EVERY {
            end.write_all(&wire::encode(self.panel.report())).ok();
            self.reported = Instant::now();
        }
        is_greeted
    }

    pub fn wait(&mut self, time: Duration) {
        let start = Instant::now();
        while start.elapsed() < time {
            self.scan();
            thread::sleep(SCAN);
        }
    }

    /// Closes a contact for so many milliseconds, and leaves it open for so many.
    pub fn pulse(&mut self, contact: Contact, milliseconds: [u64; 2]) {
        for (is_closed, time) in [true, false].into_iter().zip(milliseconds) {
            self.closed = self.closed.with(contact, is_closed);
            self.wait(Duration::from_millis(time));
        }
    }
}
