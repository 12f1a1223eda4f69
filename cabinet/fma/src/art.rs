//! Every model, texture and sheet.

use std::sync::LazyLock;

use draw::{Colour, Ink, Sheet, Sprite, rgb};
use render::{Arrow, Mesh, Model, Texture, Vec3, shade_of};
use sim_fma::level::Theme;
use stage::{Loan, sheet};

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

macro_rules! png {
    ($name:expr) => {
        include_bytes!(concat!("../assets/textures/", $name, ".png"))
    };
}

/// A function that takes the named parts out of a model.
macro_rules! parts {
    ($name:literal) => {{
        let obj = include_str!(concat!("../assets/models/", $name, ".obj"));
        let mut model =
            Model::from_obj(obj, include_str!("../assets/models/fma.mtl")).expect($name);
        move |part: &str| model.take(part).expect($name)
    }};
}

pub struct Models {
    /// Four steps of a walk, in detail and for the distance.
    pub spider: [Mesh; 4],
    pub far_spider: [Mesh; 4],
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
    pub agent: Mesh,
    pub station: Mesh,
}

pub static MODELS: LazyLock<Models> = LazyLock::new(|| {
    let (mut droids, mut props, mut cast) = (parts!("droids"), parts!("props"), parts!("cast"));
    let mut guns = parts!("guns");
    let mut walk = |name| std::array::from_fn(|step| droids(&format!("{name}_{step}")));
    Models {
        spider: walk("spider"),
        far_spider: walk("far_spider"),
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
        agent: cast("agent"),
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
    window: Texture::from_png(png!("window")),
    panel: Texture::from_png(png!("panel")),
    tanks: Texture::frames_from_png(png!("tanks")),
    door: Texture::from_png(png!("door")),
    vent: Texture::from_png(png!("vent")),
    cargo: Texture::from_png(png!("crate")),
    hull: Texture::from_png(png!("hull")),
    coolant: Texture::from_png(png!("coolant")),
    field: Texture::from_png(png!("field")),
    blast: Texture::frames_from_png(png!("blast")),
    flare: Texture::from_png(png!("flare")),
    shock: Texture::from_png(png!("shock")),
    ray: Texture::from_png(png!("ray")),
    bolt: Texture::from_png(png!("bolt")),
    shield: Texture::from_png(png!("shield")),
});

/// How one deck looks.
pub struct Deck {
    pub walls: [Texture; 6],
    pub fog: Colour,
    pub ambient: Vec3,
    pub lamp: Vec3,
    /// The light of its pits and floor.
    pub accent: Vec3,
}

impl Deck {
    fn new(png: &[u8], [fog, ambient, lamp, accent]: [u32; 4]) -> Self {
        Self {
            walls: Texture::frames_from_png(png),
            fog: rgb(fog),
            ambient: shade_of(ambient),
            lamp: shade_of(lamp),
            accent: shade_of(accent),
        }
    }
}

/// By `Theme`.
static DECKS: LazyLock<[Deck; 5]> = LazyLock::new(|| {
    [
        Deck::new(png!("dock"), [0x0C142C, 0x38446C, 0xE8ECF0, 0xE08830]),
        Deck::new(png!("habitat"), [0x0A1824, 0x2C4058, 0xFFD8A0, 0x20A098]),
        Deck::new(png!("foundry"), [0x1C1018, 0x3C3858, 0xF0D8C0, 0xFF8428]),
        Deck::new(png!("archive"), [0x080E2C, 0x343C70, 0xB0F0FF, 0x9860FF]),
        Deck::new(png!("core"), [0x160A24, 0x484070, 0xC8D8FF, 0xFF50A8]),
    ]
});

pub fn deck(theme: Theme) -> &'static Deck {
    &DECKS[theme as usize]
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
    pub mirror: Sheet,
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

pub static SHEETS: LazyLock<Sheets> = LazyLock::new(|| {
    let (tab, arrows) = (sheet!("hud/tab"), sheet!("hud/arrows", 3, 1));
    let [way_arrow, foe_arrow, wound_arrow] = [0, 1, 2].map(|it| Arrow::new(arrows.get(it, 0)));
    let mirrored = tab.mirrored();
    Sheets {
        vitals: sheet!("hud/vitals"),
        armoury: sheet!("hud/armoury"),
        tabs: [tab, mirrored],
        mirror: sheet!("hud/mirror"),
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
pub static NEBULA: Loan<Sheet> = Loan::new(|| sheet!("textures/nebula").compact());

pub fn preload() {
    LazyLock::force(&MODELS);
    LazyLock::force(&TEXTURES);
    LazyLock::force(&DECKS);
    LazyLock::force(&SHEETS);
}
