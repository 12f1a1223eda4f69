//! The built program, driven as its users drive it.

mod commands;
mod desktop;
mod home;
mod operator;
mod sensor_play;
mod timeline;
mod window;

use home::Home;
