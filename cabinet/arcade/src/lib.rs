//! Attract mode, credits, scores and the service menu.
//!
//! It does no I/O and reads no clock. Before each tick its host fills in the [`World`]; after it,
//! the host saves the [`Ledger`] and applies the [`Settings`] if they have changed.

mod arcade;
mod attract;
mod chooser;
mod context;
mod continuing;
mod initials;
mod ledger;
mod look;
mod playing;
mod presence;
mod service;
mod settings;
mod slot;
mod sounds;
mod table;
mod till;
mod world;

pub use arcade::{Arcade, Showing};
pub use ledger::{Audits, Entry, GameAudit, Ledger};
pub use presence::draw_silhouette;
pub use settings::{Rotation, Settings, Within};
pub use slot::{Installed, Slot};
pub use world::{Export, Health, Request, World};
