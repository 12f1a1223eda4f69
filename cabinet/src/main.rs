//! The arcade program: the command line, the window, and the files that it reads and writes.

mod capture;
mod cli;
mod commands;
mod controls;
mod health;
mod live;
mod sdl;
mod steward;
mod supervisor;
mod timing;
mod unattended;

use std::io;
use std::process::ExitCode;

use clap::Parser;

const CHECK_FAILED: u8 = 1;
const BAD_INPUT: u8 = 2;
const NO_DISPLAY: u8 = 3;

/// Left to itself, glibc keeps the buffers that pictures were decoded in: 10 MB and more.
#[cfg(target_env = "gnu")]
#[allow(unsafe_code)]
fn give_back_large_buffers() {
    // SAFETY: it only sets a number, and no other thread exists yet.
    unsafe { libc::mallopt(libc::M_MMAP_THRESHOLD, 64 * 1024) };
}

fn main() -> ExitCode {
    #[cfg(target_env = "gnu")]
    give_back_large_buffers();
    sdl::sound_cards::reserve();
    let Err(error) = commands::run(cli::Cli::parse()) else {
        return ExitCode::SUCCESS;
    };
    if error
        .downcast_ref::<io::Error>()
        .is_some_and(|io| io.kind() == io::ErrorKind::BrokenPipe)
    {
        return ExitCode::SUCCESS;
    }
    eprintln!("cabinet: {error:#}");
    ExitCode::from(match error {
        _ if error.is::<commands::CheckFailed>() => CHECK_FAILED,
        _ if error.is::<sdl::NoDisplay>() => NO_DISPLAY,
        _ => BAD_INPUT,
    })
}
