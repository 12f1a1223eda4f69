//! The sheets, and what their rows and columns mean.

use std::sync::LazyLock;

use draw::{Colour, Ink, Sheet, Sprite, rgb};
use sim_chilli::Ingredient;
use stage::emitters::Tumbled;
use stage::{Loan, Painter, Story, sheet};

use crate::sounds::Music;

pub const NIGHT: Colour = rgb(0x150E26);
/// For writing on the recipe card.
pub const PENCIL: Ink = Ink {
    top: rgb(0x66382F),
    bottom: rgb(0x48202A),
    edge: rgb(0xFDF1D2),
};

/// The rows of `items` that follow the ingredients.
#[derive(Clone, Copy)]
pub enum Item {
    Cane = Ingredient::Cherry as isize + 1,
    Boost,
    Clock,
    Life,
    Tick,
}

/// The columns of `marks` that follow a pointer for each `Direction`.
#[derive(Clone, Copy)]
pub enum Mark {
    Shadow = 4,
    Warning,
    Glint,
    BrightGlint,
    Badge,
}

#[derive(Clone, Copy)]
pub enum Heading {
    Scorched,
    Slimed,
    BlownAway,
    TimeToCook,
    OrderUp,
    Delicious,
    Champions,
    OutOfTime,
    OutOfLives,
}

pub struct Figure {
    pub sheet: Sheet,
    pub leftward: Sheet,
}

pub struct Art {
    /// Front, back and side: four frames standing, six running, fire and frost. Then a row with
    /// four frames each of cheering, knocked out and sad.
    pub chilli: Figure,
    /// The two colours that he blends between while boosted.
    pub boosted: [Figure; 2],
    /// A row for each `Kind` on the move, and then for each at a standstill.
    pub enemies: Sheet,
    /// Burning, and springing up.
    pub fire: Sheet,
    pub items: Sheet,
    /// Each ingredient at half size.
    pub pips: Vec<Sprite>,
    pub dishes: Sheet,
    pub specks: Tumbled,
    pub marks: Sheet,
    pub plate: Sheet,
    pub counter: Sheet,
    /// The chain's flames: out, and alight.
    pub links: Sheet,
    pub halo: Sheet,
    /// A row for each `Heading`.
    headings: Sheet,
    pub card: Sheet,
}

pub static ART: LazyLock<Art> = LazyLock::new(|| {
    let figure = |sheet: Sheet| Figure {
        leftward: sheet.mirrored(),
        sheet,
    };
    let items = sheet!("items", 4, 23);
    let pip = |row| items.get(0, row).turned(0.0, 0.5);
    Art {
        chilli: figure(sheet!("chilli", 12, 4)),
        boosted: [sheet!("chilli_gold", 12, 4), sheet!("chilli_orange", 12, 4)].map(figure),
        enemies: sheet!("enemies", 8, 6),
        fire: sheet!("fire", 8, 2),
        pips: (0..Item::Cane as usize).map(pip).collect(),
        items,
        dishes: sheet!("dishes", 7, 1),
        specks: Tumbled::new(&sheet!("specks", 1, 10)),
        marks: sheet!("marks", 9, 1),
        plate: sheet!("plate"),
        counter: sheet!("counter"),
        links: sheet!("links", 4, 2),
        halo: sheet!("halo"),
        headings: sheet!("scenes/headings", 1, 9).compact(),
        card: sheet!("card"),
    }
});

impl Art {
    pub fn item(&self, item: Item) -> &Sprite {
        self.items.get(0, item as usize)
    }

    pub fn ingredient(&self, ingredient: Ingredient) -> &Sprite {
        self.items.get(0, ingredient as usize)
    }

    pub fn heading(&self, heading: Heading) -> &Sprite {
        self.headings.get(0, heading as usize)
    }

    pub fn mark(&self, mark: Mark) -> &Sprite {
        self.marks.get(mark as usize, 0)
    }
}

/// Animations run down the rows.
pub struct Title {
    pub logo: Sheet,
    pub sunset: Sheet,
    /// The band, and the Baron's gang.
    pub cast: Sheet,
}

pub const POSTER_FRAMES: usize = 6;

pub static TITLE: Loan<Title> = Loan::new(|| Title {
    logo: sheet!("scenes/logo", 1, POSTER_FRAMES),
    sunset: sheet!("scenes/title"),
    cast: sheet!("scenes/title_cast", 2, POSTER_FRAMES),
});

pub static VICTORY: Loan<Sheet> = Loan::new(|| sheet!("scenes/victory"));
pub static DEFEAT: Loan<Sheet> = Loan::new(|| sheet!("scenes/defeat"));
/// Glad, and sad.
pub static ENDING_CAST: Loan<Sheet> = Loan::new(|| sheet!("scenes/ending_cast", 2, POSTER_FRAMES));

/// The opening, and then what follows each recipe. Panels are counted within each.
pub static STORIES: LazyLock<[Story; 7]> = LazyLock::new(|| {
    let letter: Painter = || sheet!("scenes/letter").first().clone();
    let tell = |text, panels: &[Painter]| {
        let story = Story::load(text, panels, rgb(0x8A2A36)).expect("a built-in story");
        story.with_tune(Music::Story.tune())
    };
    let opening: [Painter; 3] = [
        || sheet!("scenes/thrown_out").first().clone(),
        letter,
        || sheet!("scenes/on_the_road").first().clone(),
    ];
    [
        tell(include_str!("../story/opening.toml"), &opening),
        tell(include_str!("../story/after_1.toml"), &[letter]),
        tell(include_str!("../story/after_2.toml"), &[letter]),
        tell(include_str!("../story/after_3.toml"), &[letter]),
        tell(
            include_str!("../story/after_4.toml"),
            &[|| sheet!("scenes/lights_out").first().clone()],
        ),
        tell(include_str!("../story/after_5.toml"), &[letter]),
        tell(
            include_str!("../story/after_6.toml"),
            &[|| sheet!("scenes/crowned").first().clone()],
        ),
    ]
});
