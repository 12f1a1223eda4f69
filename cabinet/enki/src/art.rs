//! Every model, texture and sheet.

use std::sync::LazyLock;

use draw::{Colour, Frame, Ink, Point, Rectangle, Sheet, Sprite, area, at, rgb};
use render::{Mesh, Texture, Vec3, parts, shade_of};
use stage::{Loan, png, sheet};

pub const NIGHT: Colour = rgb(0x0A0620);
pub const GLARE: Colour = rgb(0xD8F6FF);
pub const CYAN: Vec3 = shade_of(0x4DF3FF);
pub const PINK: Vec3 = shade_of(0xFF3D9A);
pub const AMBER: Vec3 = shade_of(0xFFB627);
pub const EMBER: Vec3 = shade_of(0xFF5A1A);
pub const GREEN: Vec3 = shade_of(0x52FF7A);
pub const GOLD: Vec3 = shade_of(0xFFDF8A);

pub const ICE_INK: Ink = Ink::new(0xFFFFFF, 0xA8EEFF, NIGHT);
pub const ROSE_INK: Ink = Ink::new(0xFFD0EA, 0xFF7AC2, NIGHT);
pub const FUEL_INK: Ink = Ink::new(0xE3FFD6, 0x52FF7A, NIGHT);
pub const ALARM_INK: Ink = Ink::new(0xFFE0B8, 0xFF7A1F, NIGHT);

/// A building or fitting, and its neon, which takes the scenery's colour.
pub struct Trimmed {
    pub body: Mesh,
    pub trim: Mesh,
}

pub struct Models {
    pub head: Mesh,
    pub eyes: Mesh,
    pub torso: Mesh,
    pub arm: [Mesh; 2],
    pub leg: [Mesh; 2],
    pub boot: Mesh,
    pub scarf: Mesh,
    pub board: Mesh,
    pub deck: Mesh,
    pub kerbs: Mesh,
    pub rails: Mesh,
    pub packet: Mesh,
    /// Low, then high.
    pub pylons: [Mesh; 2],
    pub crystal: Mesh,
    pub shard: Mesh,
    pub gate: Mesh,
    pub portal: Mesh,
    pub dart: Mesh,
    pub towers: [Trimmed; 3],
    pub monolith: Trimmed,
    pub lamps: Trimmed,
    pub arch: Trimmed,
    pub halo: Trimmed,
    pub obelisks: Trimmed,
    pub archives: Trimmed,
}

pub static MODELS: LazyLock<Models> = LazyLock::new(|| {
    let (mut rider, mut line) = (parts!("rider", "enki"), parts!("line", "enki"));
    let (mut hazards, mut city) = (parts!("hazards", "enki"), parts!("city", "enki"));
    let (gate, dart) = (city("gate"), city("dart"));
    let mut trimmed = |name: &str| Trimmed {
        body: city(name),
        trim: city(&format!("{name}_trim")),
    };
    Models {
        head: rider("head"),
        eyes: rider("eyes"),
        torso: rider("torso"),
        arm: ["upper_arm", "forearm"].map(&mut rider),
        leg: ["thigh", "shin"].map(&mut rider),
        boot: rider("boot"),
        scarf: rider("scarf"),
        board: rider("board"),
        deck: line("deck"),
        kerbs: line("kerbs"),
        rails: line("rails"),
        packet: hazards("packet"),
        pylons: ["low_pylons", "high_pylons"].map(&mut hazards),
        crystal: hazards("crystal"),
        shard: hazards("shard"),
        gate,
        portal: Mesh::disc(&[0.0, 0.35, 0.6, 0.82, 1.0], 24, |out, turn| {
            let swirl = 0.5 + 0.5 * (out * 6.0 - turn * 6.0).sin();
            0.12 + out.powi(4) * 0.66 + swirl * out * 0.22
        }),
        dart,
        towers: ["slab", "spire", "drum"].map(&mut trimmed),
        monolith: trimmed("monolith"),
        lamps: trimmed("lamps"),
        arch: trimmed("arch"),
        halo: trimmed("halo"),
        obelisks: trimmed("obelisks"),
        archives: trimmed("archives"),
    }
});

pub struct Textures {
    pub packet: Texture,
    /// Low, then high.
    pub firewalls: [Texture; 2],
    pub flames: [Texture; 8],
    pub ribbon: Texture,
    pub shock: Texture,
    pub signs: [Texture; 4],
    pub tablets: Texture,
}

pub static TEXTURES: LazyLock<Textures> = LazyLock::new(|| Textures {
    packet: Texture::from_png(png!("textures/packet")),
    firewalls: [
        Texture::from_png(png!("textures/firewall_low")),
        Texture::from_png(png!("textures/firewall_high")),
    ],
    flames: Texture::frames_from_png(png!("textures/flames")),
    ribbon: Texture::from_png(png!("textures/ribbon")),
    shock: Texture::from_png(png!("textures/shock")),
    signs: Texture::frames_from_png(png!("textures/signs")),
    tablets: Texture::from_png(png!("textures/tablets")),
});

/// The point of a sky that lies straight ahead on the horizon.
pub const SKY_ANCHOR: Point = at(384, 280);

pub struct Backdrop {
    pub sky: Sheet,
    pub road: Texture,
    pub wall: Texture,
    /// The colour of the sky at the horizon.
    pub fog: Colour,
    /// The railings, then the city's trim.
    pub neon: [Vec3; 2],
}

macro_rules! backdrop {
    ($name:literal, $fog:literal, $rails:literal, $trim:literal) => {
        Loan::new(|| Backdrop {
            sky: sheet!(concat!("skies/", $name)),
            road: Texture::from_png(png!("textures/road_", $name)),
            wall: Texture::from_png(png!("textures/wall_", $name)),
            fog: rgb($fog),
            neon: [$rails, $trim].map(shade_of),
        })
    };
}

/// By `Scenery`.
pub static BACKDROPS: [Loan<Backdrop>; 5] = [
    backdrop!("outskirts", 0xF2578A, 0xFF4FB0, 0x6FF0FF),
    backdrop!("downtown", 0x3585DB, 0x4DF3FF, 0xFF6AD5),
    backdrop!("foundry", 0xB0584A, 0x7FA8FF, 0xFF8A5C),
    backdrop!("cache", 0x5436B8, 0xB07BFF, 0x8FF0FF),
    backdrop!("approach", 0xF0977F, 0xFFD07A, 0xFFF0C0),
];

#[derive(Clone, Copy)]
pub enum Icon {
    Life,
    LostLife,
    Crystal,
    Archives,
    Marker,
}

/// The rows of the sheet of gestures.
#[derive(Clone, Copy)]
pub enum Mime {
    Lean,
    Jump,
    StepBack,
}

pub struct Hud {
    pub logo: Sheet,
    pub large: Sheet,
    pub small: Sheet,
    plate: Sheet,
    icons: Sheet,
    /// Empty, full and low.
    pub cells: Sheet,
    /// Four stages of speech, then shut.
    pub sentience: Sheet,
    pub body: Sheet,
}

impl Hud {
    /// Dark glass with cut corners. Washing its middle is far cheaper than tiling it.
    pub fn draw_plate(&self, frame: &mut Frame, over: Rectangle) {
        const CORNER: i32 = 8;
        let (glass, edge) = (rgb(0x0D0830), rgb(0x5A56C7));
        let (Point { x, y }, size) = (over.top_left, at(0, 0) + over.size);
        let inner = size - at(2 * CORNER, 2 * CORNER);
        frame.wash(area(x + CORNER, y + 2, inner.x, size.y - 4), glass, 0.82);
        for side in [0, 1] {
            let far = (size - at(3, 3)) * side;
            let left = x + 2 + side * (size.x - CORNER - 2);
            frame.wash(area(left, y + CORNER, CORNER - 2, inner.y), glass, 0.82);
            frame.fill(area(x + CORNER, y + 1 + far.y, inner.x, 1), edge);
            frame.fill(area(x + 1 + far.x, y + CORNER, 1, inner.y), edge);
            for end in [0, 1] {
                let corner = at(x + side * (size.x - CORNER), y + end * (size.y - CORNER));
                frame.draw(self.plate.get(2 * side as usize, 2 * end as usize), corner);
            }
        }
    }

    pub fn icon(&self, icon: Icon) -> &Sprite {
        self.icons.get(icon as usize, 0)
    }
}

pub static HUD: LazyLock<Hud> = LazyLock::new(|| Hud {
    logo: sheet!("hud/logo"),
    large: sheet!("hud/letters_large", 37, 2),
    small: sheet!("hud/letters_small", 37, 2),
    plate: sheet!("hud/plate", 3, 3),
    icons: sheet!("hud/icons", 5, 1),
    cells: sheet!("hud/cells", 3, 1),
    sentience: sheet!("hud/sentience", 5, 1),
    body: sheet!("hud/body", 4, 3),
});
