//! The art and colours of each kind of tank. Only the one on screen is kept in memory.

use draw::{Colour, rgb};
use render::{Texture, Vec3, shade_of};
use sim_goldfish::level::Scenery;

use super::room::Room;
use stage::png;

pub struct Set {
    pub room: Room,
    /// A PNG.
    pub gravel: &'static [u8],
    pub kelp: Texture,
    /// Broad leaves, red leaves, grass and coral.
    pub bushes: [Texture; 4],
    pub hedge: Texture,
    pub water: Colour,
    pub surface: Colour,
    pub shafts: Vec3,
    /// Dims what is not an actor.
    pub light: Vec3,
}

macro_rules! set {
    ($name:literal, $water:literal, $surface:literal, $shafts:literal, $light:literal) => {
        Set {
            room: Room::from_png(png!("rooms/", $name)),
            gravel: png!("textures/gravel_", $name),
            kelp: Texture::from_png(png!("textures/kelp_", $name)),
            bushes: Texture::frames_from_png(png!("textures/bushes_", $name)),
            hedge: Texture::from_png(png!("textures/hedge_", $name)),
            water: rgb($water),
            surface: rgb($surface),
            shafts: shade_of($shafts),
            light: shade_of($light),
        }
    };
}

impl Set {
    pub fn load(scenery: Scenery) -> Self {
        match scenery {
            Scenery::Shop => set!("shop", 0x064FB8, 0x0F73E6, 0x1F3838, 0xA39ED6),
            Scenery::Bedroom => set!("bedroom", 0x03527A, 0x0A75A3, 0x30332B, 0xAD9EBD),
            Scenery::Lounge => set!("lounge", 0x1A1466, 0x3D33BD, 0x4D2447, 0xA38FD6),
        }
    }
}
