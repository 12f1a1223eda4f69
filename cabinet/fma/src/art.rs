//! Every model, texture and sheet.

use std::sync::{Arc, LazyLock};

use draw::{Colour, Frame, Ink, Rectangle, Sheet, Sprite, rgb};
use render::{Arrow, Mesh, Texture, Vec3, parts, shade_of};
use sim_fma::level::Theme;
use stage::{Loan, png, sheet};

pub const VOID: Colour = rgb(0x0A0E1E);
pub const CYAN: Vec3 = shade_of(0x6FE8FF);
pub const AMBER: Vec3 = shade_of(0xFFB84A);
pub const FIRE: Vec3 = shade_of(0xFF8030);
pub const PINK: Vec3 = shade_of(0xFF5CA8);
pub const GREEN: Vec3 = shade_of(0x6CFFA8);
pub const LILAC: Vec3 = shade_of(0xC08CFF);

pub const ICE_INK: Ink = Ink::new(0xFFFFFF, 0xA8E8FF, VOID);
pub const AMBER_INK: Ink = Ink::new(0xFFF0B8, 0xFFB84A, VOID);
pub const PINK_INK: Ink = Ink::new(0xFFD8E8, 0xFF7AB0, VOID);
pub const GREEN_INK: Ink = Ink::new(0xE0FFEC, 0x7CFFB0, VOID);

pub fn colour_of(shade: Vec3) -> Colour {
    let [r, g, b] = (shade * 255.0).to_array().map(|level| level as u8);
    Colour::new(r, g, b)
}

pub struct Models {
    /// Four steps of a walk, for each `Build`.
    pub spiders: [[Mesh; 4]; 3],
    pub drone: Mesh,
    pub turret_base: Mesh,
    pub turret_head: Mesh,
    pub core: Mesh,
    pub core_ring: Mesh,
    pub shard: Mesh,
    pub cargo: Mesh,
    pub shuttle: Mesh,
    pub tank: Mesh,
    pub tank_ends: Mesh,
    pub gyro_base: Mesh,
    pub gyro_ring: Mesh,
    pub repair_base: Mesh,
    pub cross: Mesh,
    pub log: Mesh,
    pub guns: [Mesh; 3],
    pub hand: Mesh,
    /// Torso, helmet, upper arm, forearm, thigh and shin.
    pub agent: [Mesh; 6],
    pub station: Mesh,
}

pub static MODELS: LazyLock<Models> = LazyLock::new(|| {
    let (mut droids, mut props, mut cast) = (
        parts!("droids", "fma"),
        parts!("props", "fma"),
        parts!("cast", "fma"),
    );
    let mut guns = parts!("guns", "fma");
    let mut walk = |name| std::array::from_fn(|step| droids(&format!("{name}_{step}")));
    Models {
        spiders: ["spider", "far_spider", "throng_spider"].map(&mut walk),
        drone: droids("drone"),
        turret_base: droids("turret_base"),
        turret_head: droids("turret_head"),
        core: droids("core"),
        core_ring: droids("core_ring"),
        shard: droids("shard"),
        cargo: props("crate"),
        shuttle: props("shuttle"),
        tank: props("tank"),
        tank_ends: props("tank_ends"),
        gyro_base: props("gyro_base"),
        gyro_ring: props("gyro_ring"),
        repair_base: props("repair_base"),
        cross: props("cross"),
        log: props("log"),
        guns: ["pulse", "cannon", "anchor"].map(&mut guns),
        hand: guns("hand"),
        agent: ["torso", "helmet", "upper_arm", "forearm", "thigh", "shin"].map(&mut cast),
        station: cast("station"),
    }
});

pub struct Textures {
    pub window: Texture,
    pub panel: Texture,
    pub door: Texture,
    /// Coolant, plants and a sleeper.
    pub tanks: [Texture; 3],
    pub vent: Texture,
    pub cargo: Texture,
    pub hull: Texture,
    pub coolant: Texture,
    pub field: Texture,
    pub blast: [Texture; 8],
    pub flare: Texture,
    pub shock: Texture,
    pub ray: Texture,
    pub bolt: Texture,
    pub shield: Texture,
}

pub static TEXTURES: LazyLock<Textures> = LazyLock::new(|| Textures {
    window: Texture::from_png(png!("textures/window")),
    panel: Texture::from_png(png!("textures/panel")),
    tanks: Texture::frames_from_png(png!("textures/tanks")),
    door: Texture::from_png(png!("textures/door")),
    vent: Texture::from_png(png!("textures/vent")),
    cargo: Texture::from_png(png!("textures/crate")),
    hull: Texture::from_png(png!("textures/hull")),
    coolant: Texture::from_png(png!("textures/coolant")),
    field: Texture::from_png(png!("textures/field")),
    blast: Texture::frames_from_png(png!("textures/blast")),
    flare: Texture::from_png(png!("textures/flare")),
    shock: Texture::from_png(png!("textures/shock")),
    ray: Texture::from_png(png!("textures/ray")),
    bolt: Texture::from_png(png!("textures/bolt")),
    shield: Texture::from_png(png!("textures/shield")),
});

/// How one deck looks.
pub struct Deck {
    pub walls: [Texture; 6],
    pub fog: Colour,
    pub ambient: Vec3,
    pub lamp: Vec3,
    /// The light of its pits and floor.
    pub accent: Vec3,
    /// The tubes of light that run along it, above and below.
    pub tubes: [Vec3; 2],
}

impl Deck {
    fn new(png: &[u8], [fog, ambient, lamp, accent, upper, lower]: [u32; 6]) -> Self {
        Self {
            walls: Texture::frames_from_png(png),
            fog: rgb(fog),
            ambient: shade_of(ambient),
            lamp: shade_of(lamp),
            accent: shade_of(accent),
            tubes: [upper, lower].map(shade_of),
        }
    }
}

/// By `Theme`.
static DECKS: [Loan<Deck>; 5] = [
    Loan::new(|| {
        Deck::new(
            png!("textures/dock"),
            [0x204C94, 0x3C50A0, 0xE8F0FF, 0xE08830, 0xA0E8FF, 0xFFA838],
        )
    }),
    Loan::new(|| {
        Deck::new(
            png!("textures/habitat"),
            [0x0C5C88, 0x385CA0, 0xFFDCA8, 0x18A098, 0xFFE090, 0x40FFC8],
        )
    }),
    Loan::new(|| {
        Deck::new(
            png!("textures/foundry"),
            [0x542450, 0x50407C, 0xFFD8B0, 0xFF8428, 0x70C8FF, 0xFFB040],
        )
    }),
    Loan::new(|| {
        Deck::new(
            png!("textures/archive"),
            [0x30309C, 0x3C48A0, 0xB0F0FF, 0x9860FF, 0x50F0FF, 0xC878FF],
        )
    }),
    Loan::new(|| {
        Deck::new(
            png!("textures/core"),
            [0x581C68, 0x50489C, 0xC8D8FF, 0xFF50A8, 0x90B0FF, 0xFF70C0],
        )
    }),
];

pub fn deck(theme: Theme) -> Arc<Deck> {
    DECKS[theme as usize].take()
}

/// The rows of the sheet of banners.
#[derive(Clone, Copy)]
pub enum Banner {
    OutOfAir,
    SuitBreached,
    NewSuit,
    Lockdown,
    CoreDestroyed,
    SectorClear,
}

#[derive(Clone, Copy)]
pub enum Mark {
    Sights,
    Lock,
    Velocity,
    Backwards,
    Waypoint,
    Threat,
    Life,
    LostLife,
}

pub struct Sheets {
    pub vitals: Sheet,
    pub armoury: Sheet,
    /// Left and right.
    pub tabs: [Sheet; 2],
    /// Above the visor, and below it.
    pub rim: Sheet,
    pub mirror: Sheet,
    /// To be cut in three by three.
    plate: Sheet,
    pub banners: Sheet,
    marks: Sheet,
    pub way_arrow: Arrow,
    pub foe_arrow: Arrow,
    pub wound_arrow: Arrow,
    /// A row for each voice, with its mouth shut and open.
    pub portraits: Sheet,
    pub planet: Sheet,
    pub moon: Sheet,
}

impl Sheets {
    pub fn mark(&self, mark: Mark) -> &Sprite {
        self.marks.get(mark as usize, 0)
    }
}

/// Smoked glass, through which a droid still shows, in a steel frame.
pub fn draw_plate(frame: &mut Frame, over: Rectangle) {
    frame.wash(over.offset(-7), rgb(0x0C1630), 0.7);
    frame.draw_nine_slice(SHEETS.plate.first(), over);
}

pub static SHEETS: LazyLock<Sheets> = LazyLock::new(|| {
    let (tab, arrows) = (sheet!("hud/tab"), sheet!("hud/arrows", 3, 1));
    let [way_arrow, foe_arrow, wound_arrow] = [0, 1, 2].map(|it| Arrow::new(arrows.get(it, 0)));
    let mirrored = tab.mirrored();
    Sheets {
        vitals: sheet!("hud/vitals"),
        armoury: sheet!("hud/armoury"),
        tabs: [tab, mirrored],
        rim: sheet!("hud/rim", 1, 2),
        mirror: sheet!("hud/mirror"),
        plate: sheet!("hud/plate"),
        banners: sheet!("hud/banners", 1, 6),
        marks: sheet!("hud/marks", 8, 1),
        way_arrow,
        foe_arrow,
        wound_arrow,
        portraits: sheet!("hud/portraits", 2, 3),
        planet: sheet!("textures/planet"),
        moon: sheet!("textures/moon"),
    }
});

pub static LOGO: Loan<Sheet> = Loan::new(|| sheet!("hud/logo"));
/// A deck cleared, the crew saved, and game over.
pub static HEADINGS: Loan<Sheet> = Loan::new(|| sheet!("hud/headings", 1, 3));
pub static NEBULA: Loan<Sheet> = Loan::new(|| sheet!("textures/nebula").compact());

pub fn preload() {
    LazyLock::force(&MODELS);
    LazyLock::force(&TEXTURES);
    LazyLock::force(&SHEETS);
}
