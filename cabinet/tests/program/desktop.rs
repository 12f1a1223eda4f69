//! A real X display with the program's window on it, worked by xdotool.

use std::io::{BufRead, BufReader};
use std::ops::Range;
use std::os::unix::fs::FileExt;
use std::process::{Child, Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use embedded_graphics::prelude::*;
use serde_json::Value;
use tempfile::TempDir;

use crate::Home;

/// Generous, because tests share the processor.
const PATIENCE: Duration = Duration::from_secs(240);
/// The screen and the drawn panel, unscaled.
const WIDTH: usize = 640;
const HEIGHT: usize = 488;

pub struct Process(pub Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

pub struct Desktop {
    pub program: Process,
    _server: Process,
    display: String,
    /// In memory, or the server would stall whenever the disk is being synced.
    screen_folder: TempDir,
}

impl Desktop {
    /// The display is exactly the window's size, so their coordinates are the same.
    pub fn open(home: &Home, arguments: &str) -> Self {
        let mut program = home.command(arguments);
        // No such sound driver exists, which must not matter.
        program.env("SDL_AUDIODRIVER", "none");
        Self::running(program)
    }

    pub fn running(mut program: Command) -> Self {
        let screen_folder = TempDir::new_in("/dev/shm").unwrap();
        let mut server = Command::new("Xvfb");
        server.args([
            "-displayfd",
            "1",
            "-nolisten",
            "tcp",
            "-noreset",
            "-screen",
            "0",
        ]);
        server
            .arg(format!("{WIDTH}x{HEIGHT}x24"))
            .arg("-fbdir")
            .arg(screen_folder.path());
        let mut server = Process(
            server
                .stdout(Stdio::piped())
                .stderr(Stdio::null())
                .spawn()
                .expect("Xvfb; see `make test`"),
        );
        let number = BufReader::new(server.0.stdout.as_mut().unwrap())
            .lines()
            .next()
            .unwrap()
            .unwrap();
        let display = format!(":{number}");

        program.env("DISPLAY", &display);
        program
            .env("SDL_RENDER_DRIVER", "software")
            .env("SDL_FRAMEBUFFER_ACCELERATION", "0");
        let program = Process(program.stdout(Stdio::piped()).spawn().unwrap());
        let desktop = Self {
            program,
            _server: server,
            display,
            screen_folder,
        };
        desktop.wait_for("the panel to be drawn", |screen| {
            screen.at(4, 400) != [0; 3]
        });
        desktop.xdotool("search --name Arcade windowfocus --sync");
        desktop
    }

    pub fn xdotool(&self, arguments: &str) {
        let mut xdotool = Command::new("xdotool");
        let status = xdotool
            .args(arguments.split_whitespace())
            .env("DISPLAY", &self.display)
            .status();
        assert!(
            status.expect("xdotool; see `make test`").success(),
            "xdotool {arguments}"
        );
    }

    pub fn screen(&self) -> Screen {
        Screen(self.rows(0..HEIGHT))
    }

    /// The bytes of some rows, far sooner than the whole screen's.
    pub fn rows(&self, rows: Range<usize>) -> Vec<u8> {
        let file = fs::File::open(self.screen_folder.path().join("Xvfb_screen0")).unwrap();
        let from_end = ((HEIGHT - rows.start) * WIDTH * 4) as u64;
        let mut bytes = vec![0; rows.len() * WIDTH * 4];
        file.read_exact_at(&mut bytes, file.metadata().unwrap().len() - from_end)
            .unwrap();
        bytes
    }

    pub fn wait_for(&self, what: &str, mut is_shown: impl FnMut(&Screen) -> bool) {
        let deadline = Instant::now() + PATIENCE;
        while !is_shown(&self.screen()) {
            assert!(Instant::now() < deadline, "waited in vain for {what}");
            thread::sleep(Duration::from_millis(50));
        }
    }

    pub fn has_ended(&mut self) -> bool {
        self.program.0.try_wait().unwrap().is_some()
    }

    pub fn wait_for_the_end(&mut self) {
        let deadline = Instant::now() + PATIENCE;
        while !self.has_ended() {
            assert!(Instant::now() < deadline, "the program did not end");
            thread::sleep(Duration::from_millis(50));
        }
    }

    /// Presses a key every so often, for screens that are deaf at first, until it has worked.
    pub fn press_until(&self, key: &str, what: &str, mut has_worked: impl FnMut(&Screen) -> bool) {
        self.wait_for(what, |screen| {
            has_worked(screen) || {
                self.xdotool(&format!("key {key}"));
                thread::sleep(Duration::from_millis(250));
                false
            }
        });
    }

    /// Leaves by Escape, and tells what the program printed.
    pub fn quit(mut self) -> Value {
        self.xdotool("key Escape");
        let printed = std::io::read_to_string(self.program.0.stdout.take().unwrap()).unwrap();
        assert!(self.program.0.wait().unwrap().success());
        serde_json::from_str(&printed).unwrap_or_default()
    }
}

pub struct Screen(Vec<u8>);

impl Screen {
    /// Red, green and blue.
    pub fn at(&self, x: usize, y: usize) -> [i32; 3] {
        [2, 1, 0].map(|channel| self.0[(y * WIDTH + x) * 4 + channel].into())
    }

    /// Whether nearly all of an area is as it is in a golden frame of the arcade's.
    pub fn matches(&self, golden: &[u8], over: draw::Rectangle) -> bool {
        let mut expected = draw::Frame::screen();
        expected.draw(
            draw::Sheet::from_png(golden, 1, 1).first(),
            draw::Point::zero(),
        );
        let is_alike = |point: &draw::Point| {
            let colour = expected.colour_at(*point);
            self.at(point.x as usize, point.y as usize)
                == [colour.r(), colour.g(), colour.b()].map(i32::from)
        };
        10 * over.points().filter(is_alike).count() > 9 * over.points().count()
    }

    /// How much redder than blue the drawn LED of a switch is.
    pub fn led_warmth(&self, column: usize, row: usize) -> i32 {
        let [red, _, blue] = self.at(250 + 56 * column, 379 + 30 * row);
        red - blue
    }
}
