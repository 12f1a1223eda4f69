//! Runs the built program.

use std::process::Command;

use serde_json::Value;
use tempfile::TempDir;

/// A folder to run the program in, with no display and nothing of the user's in reach.
pub struct Home(TempDir);

impl Home {
    pub fn new() -> Self {
        Self(TempDir::new().unwrap())
    }

    pub fn path(&self, name: &str) -> std::path::PathBuf {
        self.0.path().join(name)
    }

    pub fn command(&self, arguments: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_cabinet"));
        command
            .args(arguments.split_whitespace())
            .current_dir(self.0.path());
        command.env_clear().env("HOME", self.0.path());
        command
    }

    pub fn json(&self, arguments: &str) -> Value {
        let output = self.command(arguments).output().unwrap();
        assert!(
            output.status.success(),
            "{}",
            String::from_utf8_lossy(&output.stderr)
        );
        serde_json::from_slice(&output.stdout).unwrap()
    }

    /// The message of a command that must be refused as bad input.
    pub fn refusal(&self, arguments: &str) -> String {
        let output = self.command(arguments).output().unwrap();
        assert_eq!(
            (output.status.code(), output.stdout.len()),
            (Some(2), 0),
            "{arguments}"
        );
        String::from_utf8(output.stderr).unwrap()
    }
}
