//! The command line.

use std::path::PathBuf;

use anyhow::Result;
use arcade::Settings;
use clap::{Args, Parser, Subcommand};
use storage::config::Memory;

use crate::commands::{Bots, Config, Input, Play, Replay, Scores, Sim, Timeline, Track};
use games::GameName;

/// Captain AC Arcade. With no command, starts the arcade.
#[derive(Parser)]
#[command(version)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub global: Global,
    /// Exit at once if there is no display, rather than wait for one
    #[arg(long)]
    pub no_wait: bool,
}

#[derive(Args, Clone)]
pub struct Global {
    /// Fill the screen, with no drawn panel
    #[arg(long, global = true)]
    pub fullscreen: bool,
    /// On leaving, print how well frames and sounds kept time, as JSON on standard error
    #[arg(long, global = true)]
    pub timing: bool,
    /// Where scores and audits are kept [default: ~/.local/share/captain-ac]
    #[arg(long, global = true, value_name = "DIR")]
    pub data_dir: Option<PathBuf>,
    /// The settings file [default: cabinet.toml in the data folder]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
}

impl Global {
    pub fn data_dir(&self) -> PathBuf {
        self.data_dir
            .clone()
            .unwrap_or_else(|| dirs::data_dir().unwrap_or_default().join("captain-ac"))
    }

    /// Takes the settings file into what the data folder remembers.
    pub fn read_config(&self, memory: &mut Memory) -> Result<()> {
        let path = self
            .config
            .clone()
            .unwrap_or_else(|| self.data_dir().join("cabinet.toml"));
        memory.read(&path, self.config.is_some(), &GameName::names())
    }

    /// For commands that save nothing. Unlike the arcade, they stop at a mistake.
    pub fn settings(&self) -> Result<Settings> {
        let mut memory = storage::read(&self.data_dir()).unwrap_or_default().settings;
        self.read_config(&mut memory)?;
        Ok(memory.settings())
    }
}

#[derive(Subcommand)]
pub enum Command {
    /// Go straight into a game
    Play(Play),
    /// List each game's levels as JSON
    Levels,
    /// Have a bot play one level with no display, as fast as it can
    Sim(Sim),
    /// Play recorded inputs again
    Replay(Replay),
    /// Measure every bot on every level against the difficulty table
    Bots(Bots),
    /// Draw a level's timelines as an SVG, and report their mistakes
    Timeline(Timeline),
    /// Print the settings in force as JSON, or name the mistake in the file
    Config(Config),
    /// Print the score tables and audits as JSON
    Scores(Scores),
    /// Print a backup of the scores, the audits and the service menu's settings
    Backup,
    /// Take in a backup, unless the data folder has records of its own
    Restore { file: PathBuf },
    /// Run the body tracker on the depth camera or a clip, printing a line of JSON a frame
    Track(Track),
    /// Print what the panel and controllers do, as JSON, and answer with the LEDs
    Input(Input),
    /// Say what hardware was found, what is wrong and how to fix it
    Doctor,
    /// Restart the panel's Pico as a USB drive that takes new firmware
    FlashPanel,
}
