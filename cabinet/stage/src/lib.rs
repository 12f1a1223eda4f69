//! What the picture, sound and lights of every game share. Nothing here does I/O or reads a clock.

mod campaign;
mod cartridge;
pub mod comfort;
pub mod desk;
pub mod emitters;
pub mod flash;
pub mod fonts;
mod level;
pub mod lights;
mod listener;
mod loan;
pub mod motion;
pub mod music;
mod pace;
mod particles;
mod popups;
pub mod prompt;
mod round;
mod scene;
mod sound_assets;
mod story;
mod take;
mod title;
mod toml_text;
mod wipe;

pub use campaign::{Campaign, Opening, RunEnd};
pub use cartridge::{Cartridge, Finding, MenuSound, View};
pub use level::{LevelFile, LevelId, LoadError, Shelf};
pub use lights::Lights;
pub use listener::Listener;
pub use loan::{Loan, Reservation};
pub use pace::Pacer;
pub use particles::{Particle, Particles};
pub use popups::Popups;
pub use round::{Replay, Round};
pub use scene::{DEAF_FOR, Flow, Scene, Sounds, is_dismissed};
pub use story::{Painter, Story, Telling};
pub use take::{Report, Take};
pub use toml_text::parse_toml;
pub use wipe::Wipe;

/// The bytes of a PNG in the calling crate's `assets` folder, from the parts of its path.
#[macro_export]
macro_rules! png {
    ($($part:expr),+) => {
        include_bytes!(concat!(env!("CARGO_MANIFEST_DIR"), "/assets/", $($part,)+ ".png"))
    };
}

/// A sheet built into the calling crate from its `assets` folder: file, columns, rows.
#[macro_export]
macro_rules! sheet {
    ($file:expr) => {
        $crate::sheet!($file, 1, 1)
    };
    ($file:expr, $columns:expr, $rows:expr) => {
        draw::Sheet::from_png($crate::png!($file), $columns, $rows)
    };
}
