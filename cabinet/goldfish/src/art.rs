//! The built-in models, textures and sheets, and what their rows and columns mean.

use std::sync::LazyLock;

use draw::Sheet;
use render::{Arrow, Mesh, Texture};
use stage::{png, sheet};

macro_rules! models {
    ($name:ident: $kind:ident = $file:literal { $($part:ident)* }) => {
        pub struct $kind {
            $(pub $part: Mesh,)*
        }

        pub static $name: LazyLock<$kind> = LazyLock::new(|| {
            let mut take = render::parts!($file, "goldfish");
            $kind {
                $($part: take(stringify!($part)),)*
            }
        });
    };
}

models!(CREATURES: Creatures = "creatures" {
    body_close body body_mid body_far mouth mouth_mid tail dorsal paddle spines crown pirate_hat lure spine
    shell slug frog frog_kicking starfish heart pill foreleg toes hand hand_grabbing
});

models!(ORNAMENTS: Ornaments = "ornaments" {
    rock spire castle castle_trim wreck wreck_trim idol idol_trim diver diver_arm air_stone
    chest chest_trim lid lid_trim
});

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Eye {
    Ball,
    /// With its pupil, for the distance.
    Whole,
    Patch,
    Keen,
    Shocked,
    Dead,
    Dizzy,
    Happy,
    Brow,
}

#[derive(Clone, Copy)]
pub enum Mouth {
    Grin,
    Pucker,
    Yell,
    Smile,
    Scowl,
    Fangs,
    Agape,
}

#[derive(Clone, Copy)]
pub enum Orb {
    Air,
    Spit,
    Venom,
    Burst,
    Star,
    Pearl,
    Tape,
    Chevron,
}

pub struct Textures {
    eyes: [Texture; 9],
    mouths: [Texture; 7],
    orbs: [Texture; 8],
    /// Bubbles, and then each `Species`.
    pub skins: [Texture; 6],
    pub ripples: Texture,
    pub stone: Texture,
    pub bricks: Texture,
    pub planks: Texture,
    pub fur: Texture,
}

pub static TEXTURES: LazyLock<Textures> = LazyLock::new(|| {
    macro_rules! textures {
        ($($name:literal)*) => { [$(Texture::from_png(png!("textures/", $name))),*] };
    }
    let [ripples, stone, bricks, planks, fur] =
        textures!("ripples" "stone" "bricks" "planks" "fur");
    Textures {
        eyes: Texture::frames_from_png(png!("textures/eyes")),
        mouths: Texture::frames_from_png(png!("textures/mouths")),
        orbs: Texture::frames_from_png(png!("textures/orbs")),
        skins: textures!(
            "skin_bubbles" "skin_purple" "skin_green" "skin_puffer" "skin_piranha" "skin_angler"
        ),
        ripples,
        stone,
        bricks,
        planks,
        fur,
    }
});

impl Eye {
    pub fn texture(self) -> &'static Texture {
        &TEXTURES.eyes[self as usize]
    }
}

impl Mouth {
    pub fn texture(self) -> &'static Texture {
        &TEXTURES.mouths[self as usize]
    }
}

impl Orb {
    pub fn texture(self) -> &'static Texture {
        &TEXTURES.orbs[self as usize]
    }
}

#[derive(Clone, Copy)]
pub enum Icon {
    Heart,
    NoHeart,
    Life,
    Victim,
    Dead,
    Pill,
    Warning,
    Clock,
}

impl Icon {
    pub fn sprite(self) -> &'static draw::Sprite {
        HUD.icons.get(self as usize, 0)
    }
}

#[derive(Clone, Copy)]
pub enum Pointer {
    Purple,
    Green,
    Boss,
    Treat,
    Danger,
}

impl Pointer {
    pub fn arrow(self) -> &'static Arrow {
        &HUD.arrows[self as usize]
    }
}

pub struct Hud {
    /// Digits, letters and `!`, in gold and then in red or, when small, white.
    pub large: Sheet,
    pub small: Sheet,
    icons: Sheet,
    /// The water behind a portrait, Bubbles' rim and a boss's.
    pub portholes: Sheet,
    pub plate: Sheet,
    /// Whole plates, which are quicker to draw: for health, the score and the boss.
    pub dashboard: Sheet,
    /// Red, white and gold.
    pub gauges: Sheet,
    /// Four corners, in reading order.
    pub sight: Sheet,
    arrows: [Arrow; 5],
}

pub static HUD: LazyLock<Hud> = LazyLock::new(|| {
    let arrows = sheet!("hud/arrows", 5, 1);
    Hud {
        large: sheet!("hud/letters_large", 37, 2),
        small: sheet!("hud/letters_small", 37, 2),
        icons: sheet!("hud/icons", 8, 1),
        portholes: sheet!("hud/portholes", 3, 1),
        plate: sheet!("hud/plate"),
        dashboard: sheet!("hud/dashboard", 1, 3),
        gauges: sheet!("hud/gauges", 1, 3),
        sight: sheet!("hud/sight", 4, 1),
        arrows: std::array::from_fn(|index| Arrow::new(arrows.get(index, 0))),
    }
});
