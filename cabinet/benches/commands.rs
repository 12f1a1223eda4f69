//! How long each command and the first picture take, and how much memory live play holds.

#[allow(dead_code, reason = "the live benchmark uses the rest")]
#[path = "live/usage.rs"]
mod usage;

use std::os::unix::net::UnixDatagram;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};
use std::{fs, thread};

use games::GameName;
use tempfile::TempDir;

const RUNS: usize = 5;
const MEMORY_TARGET_MB: f64 = 64.0;
const FIRST_PICTURE_TARGET: Duration = Duration::from_millis(300);
/// For each game.
const ATTRACT_SECONDS: u64 = 54;
const TOWER: &str = include_str!("../captain/levels/tower.toml");

const COMMANDS: [&str; 11] = [
    "levels",
    "config",
    "scores",
    "sim captain --level 5 --ticks 0",
    "sim captain --level 5 --ticks 1 --draw",
    "sim captain --level 1",
    "sim captain --level 5 --record inputs",
    "replay inputs --headless",
    "sim captain --level 5 --draw",
    "sim captain --level-file largest.toml --draw",
    "sim captain --level 1 --gif play.gif",
];

fn cabinet(folder: &TempDir, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_cabinet"));
    command
        .args(arguments.split_whitespace())
        .args(["--data-dir", "."]);
    command.current_dir(folder).stdout(Stdio::null());
    command
}

fn live(folder: &TempDir, arguments: &str) -> Command {
    let mut live = cabinet(folder, arguments);
    live.envs([
        ("SDL_VIDEODRIVER", "dummy"),
        ("SDL_AUDIODRIVER", "dummy"),
        ("SDL_RENDER_DRIVER", "software"),
    ]);
    live
}

/// Until the arcade tells its supervisor that a frame has been shown.
fn first_picture() -> Duration {
    let folder = TempDir::new().unwrap();
    let path = folder.path().join("supervisor");
    let (socket, mut message) = (UnixDatagram::bind(&path).unwrap(), [0; 256]);
    socket
        .set_read_timeout(Some(100 * FIRST_PICTURE_TARGET))
        .unwrap();
    let start = Instant::now();
    let mut arcade = live(&folder, "")
        .env("NOTIFY_SOCKET", path)
        .spawn()
        .unwrap();
    while !message.starts_with(b"READY=1") {
        socket.recv(&mut message).unwrap();
    }
    let taken = start.elapsed();
    arcade.kill().unwrap();
    arcade.wait().unwrap();
    taken
}

fn peak_megabytes(folder: &TempDir, arguments: &str, seconds: u64) -> f64 {
    let mut live = live(folder, arguments).spawn().unwrap();
    thread::sleep(Duration::from_secs(seconds));
    let [peak, _] = usage::megabytes(live.id());
    live.kill().unwrap();
    live.wait().unwrap();
    peak
}

fn main() {
    let folder = TempDir::new().unwrap();
    let largest = TOWER
        .replace("width = 8", "width = 16")
        .replace("floors = 10", "floors = 16");
    fs::write(folder.path().join("largest.toml"), largest).unwrap();
    let first = (0..RUNS).map(|_| first_picture()).min().unwrap();
    println!("cabinet: first picture {first:.1?}");
    assert!(first < FIRST_PICTURE_TARGET);
    let each_game = |command: &'static str| {
        let games = GameName::names().into_iter();
        games.map(move |game| command.replace("GAME", game))
    };
    let others = ["sim GAME --level 3", "sim GAME --level 3 --ticks 1 --draw"];
    let others = others.into_iter().flat_map(each_game);
    for arguments in &Vec::from_iter(COMMANDS.map(String::from).into_iter().chain(others)) {
        let time = |_| {
            let start = Instant::now();
            assert!(cabinet(&folder, arguments).status().unwrap().success());
            start.elapsed()
        };
        println!(
            "cabinet {arguments}: {:.1?}",
            (0..RUNS).map(time).min().unwrap()
        );
    }
    let sessions = ["", "play captain --level-file largest.toml"].map(String::from);
    for arguments in sessions.into_iter().chain(each_game("play GAME --level 3")) {
        let attract = ATTRACT_SECONDS * GameName::all().len() as u64;
        let seconds = if arguments.is_empty() { attract } else { 5 };
        let peak = peak_megabytes(&folder, &arguments, seconds);
        println!("cabinet {arguments}: peak memory {peak:.1} MB");
        assert!(
            peak < MEMORY_TARGET_MB,
            "over the target of {MEMORY_TARGET_MB} MB"
        );
    }
}
