//! Every sheet, and what its rows and columns mean.

use std::sync::LazyLock;

use draw::{Colour, Point, Sheet, Sprite, at, rgb};
use sim_captain::building::{RoomKind, Side};
use sim_captain::enemy::Weakness;
use stage::{Loan, Painter, Story, sheet};

pub const COALS: Colour = rgb(0xA83A1A);
pub const FLAME: Colour = rgb(0xE69F00);
pub const DEEP_ICE: Colour = rgb(0x0072B2);
pub const ICE: Colour = rgb(0x56B4E9);
pub const LIME: Colour = rgb(0x8AD95A);
pub const CHERRY: Colour = rgb(0xF25F55);

/// A sheet drawn facing right, with its mirror image.
pub struct Sided([Sheet; 2]);

impl Sided {
    pub fn facing(&self, side: Side) -> &Sheet {
        &self.0[side as usize]
    }
}

impl From<Sheet> for Sided {
    fn from(right: Sheet) -> Self {
        Self([right.mirrored(), right])
    }
}

pub struct Actors {
    /// By `EnemyKind`.
    pub sweets: [Sided; 6],
    pub portraits: Sheet,
    pub remains: Sheet,
    pub balloons: Sheet,
    pub man: Sheet,
    pub burst: Sheet,
    pub captain: Sided,
}

pub static ACTORS: LazyLock<Actors> = LazyLock::new(|| Actors {
    sweets: [
        sheet!("actors/scoop", 6, 6),
        sheet!("actors/cocoa", 6, 6),
        sheet!("actors/jelly", 6, 6),
        sheet!("actors/bonbon", 6, 10),
        sheet!("actors/pie", 6, 6),
        sheet!("actors/sundae", 6, 6),
    ]
    .map(Sided::from),
    portraits: sheet!("actors/portraits", 6, 1),
    remains: sheet!("actors/remains", 6, 1),
    balloons: sheet!("actors/balloon", 4, 3),
    man: sheet!("actors/man", 12, 6),
    burst: sheet!("actors/burst", 10, 1),
    captain: sheet!("actors/captain", 4, 5).into(),
});

pub struct Outlook {
    pub sky: Sheet,
    pub city: Sheet,
}

macro_rules! outlooks {
    ($($weather:literal),*) => {
        [$(Loan::new(|| Outlook {
            sky: sheet!(concat!("world/sky_", $weather)),
            city: sheet!(concat!("world/city_", $weather)),
        })),*]
    };
}

/// By `Weather`.
pub static OUTLOOKS: [Loan<Outlook>; 5] = outlooks!("fair", "heatwave", "snow", "storm", "night");

pub struct RoomArt {
    /// A row for each arrangement.
    pub furniture: Sided,
    /// The moving part: a row for each state.
    pub live: Sided,
    pub live_at: Point,
}

pub struct World {
    /// A row for each `Weather`.
    pub clouds: Sheet,
    pub birds: Sheet,
    pub cars: Sided,
    rooms: [RoomArt; 9],
    pub walls: Sheet,
    pub props: Sheet,
    pub hangings: Sheet,
    pub slab: Sheet,
    /// Wall, doorway.
    pub partition: Sheet,
    /// Wall, window, street door. "Facing right" is the building's left side.
    pub facade: Sided,
    pub roof: Sheet,
    pub roof_end: Sided,
    pub roof_props: Sheet,
    pub vent: Sheet,
    /// Rows: off, heating, cooling.
    pub unit: Sheet,
    pub frost: Sheet,
    pub scorch: Sheet,
}

impl World {
    pub fn room(&self, kind: RoomKind) -> &RoomArt {
        &self.rooms[kind as usize]
    }
}

macro_rules! room {
    ($name:literal, $states:literal, $live_at:expr) => {
        RoomArt {
            furniture: sheet!(concat!("world/room_", $name), 1, 3).into(),
            live: sheet!(concat!("world/room_", $name, "_live"), 4, $states).into(),
            live_at: $live_at,
        }
    };
}

pub static WORLD: LazyLock<World> = LazyLock::new(|| World {
    clouds: sheet!("world/clouds", 4, 5),
    birds: sheet!("world/birds", 4, 1),
    cars: sheet!("world/cars", 4, 1).into(),
    rooms: [
        room!("atrium", 4, at(28, 4)),
        room!("pool", 3, at(40, 22)),
        room!("kitchen", 2, at(32, 12)),
        room!("servers", 2, at(28, 8)),
        room!("office", 2, at(28, 16)),
        room!("fan", 1, at(54, 20)),
        room!("coldstore", 1, at(4, 34)),
        room!("boiler", 3, at(28, 0)),
        room!("den", 1, at(2, 18)),
    ],
    walls: sheet!("world/walls", 8, 1),
    props: sheet!("world/props", 16, 1),
    hangings: sheet!("world/hangings", 12, 1),
    slab: sheet!("world/slab"),
    partition: sheet!("world/partition", 2, 1),
    facade: sheet!("world/facade", 3, 1).into(),
    roof: sheet!("world/roof"),
    roof_end: sheet!("world/roof_end").into(),
    roof_props: sheet!("world/roof_props", 6, 1),
    vent: sheet!("world/vent", 4, 1),
    unit: sheet!("world/unit", 4, 3),
    frost: sheet!("world/frost", 1, 3),
    scorch: sheet!("world/scorch", 4, 3),
});

#[derive(Clone, Copy)]
pub enum Card {
    Plain,
    Alert,
    Gold,
}

#[derive(Clone, Copy)]
pub enum Icon {
    Bolt = 2,
    Clock = 3,
    Warning = 4,
    Belly = 6,
    Tick = 8,
    Crown = 11,
}

/// The rows of the particle sheet.
#[derive(Clone, Copy)]
pub enum Speck {
    Flame,
    Snowflake,
    Steam,
    PinkDrip,
    Shard,
    Spark,
    Sprinkle,
    Star,
    Heart,
    GreenDrip,
}

pub struct Hud {
    cards: Sheet,
    icons: Sheet,
    marks: Sheet,
    pub weather: Sheet,
    /// Empty, earned.
    pub stars: Sheet,
    pub battery: Sheet,
    /// Empty, green, amber, red.
    pub charge: Sheet,
    /// Top left, top right, bottom left, bottom right.
    pub brackets: [Sprite; 4],
    /// Right, left, up, down.
    pub chevrons: Sheet,
    /// Columns by `Switch`; the second row is lit.
    pub toggles: Sheet,
    pub pin: Sheet,
    pub specks: Sheet,
}

impl Hud {
    pub fn card(&self, card: Card) -> &Sprite {
        self.cards.get(card as usize, 0)
    }

    pub fn icon(&self, icon: Icon) -> &Sprite {
        self.icons.get(icon as usize, 0)
    }

    /// A flame or a snowflake.
    pub fn mark(&self, of: Weakness) -> &Sprite {
        self.marks.get(of as usize, 0)
    }
}

pub static HUD: LazyLock<Hud> = LazyLock::new(|| {
    let left = sheet!("hud/cursor").first().clone();
    let right = left.mirrored();
    Hud {
        cards: sheet!("hud/card", 3, 1),
        icons: sheet!("hud/icons", 12, 1),
        marks: sheet!("hud/marks", 3, 1),
        weather: sheet!("hud/weather", 5, 1),
        stars: sheet!("hud/stars", 2, 1),
        battery: sheet!("hud/battery"),
        charge: sheet!("hud/charge", 4, 1),
        brackets: [
            left.clone(),
            right.clone(),
            left.upside_down(),
            right.upside_down(),
        ],
        chevrons: sheet!("hud/route", 4, 1),
        toggles: sheet!("hud/toggle", 3, 2),
        pin: sheet!("hud/bubble"),
        specks: sheet!("hud/particles", 4, 10),
    }
});

pub struct Title {
    pub logo: Sheet,
    pub sunset: Sheet,
    pub hero: Sheet,
    pub army: Sheet,
}

pub static TITLE: Loan<Title> = Loan::new(|| Title {
    logo: sheet!("scenes/logo"),
    sunset: sheet!("scenes/title"),
    hero: sheet!("scenes/title_hero", 4, 1),
    army: sheet!("scenes/title_sweets", 4, 1),
});

pub static VICTORY: Loan<Sheet> = Loan::new(|| sheet!("scenes/victory"));
pub static DEFEAT: Loan<Sheet> = Loan::new(|| sheet!("scenes/defeat"));

pub static STORY: LazyLock<Story> = LazyLock::new(|| {
    let panels: &[Painter] = &[
        || sheet!("scenes/story_1").first().clone(),
        || sheet!("scenes/story_2").first().clone(),
        || sheet!("scenes/story_3").first().clone(),
    ];
    Story::load(include_str!("../levels/story.toml"), panels, rgb(0x54308A)).expect("story.toml")
});
