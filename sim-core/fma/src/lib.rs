//! The rules and bots of F=MA: a station in zero gravity, where recoil is how you move.
//!
//! Space is right-handed with y up. Distances are in units and speeds in units a second.
#![no_std]
#![forbid(unsafe_code)]

pub mod agent;
pub mod audit;
mod bot;
pub mod droid;
mod event;
mod fitting;
mod game;
pub mod level;
mod name;
pub mod spider;
pub mod station;
pub mod sweep;
pub mod tuning;

pub use bot::Operative;
pub use event::{Event, Loss};
pub use fitting::Fitting;
pub use game::{Aim, Bolt, Crate, Door, Errand, Fma, Objective, Phase};
pub use name::Name;
