//! Paints a level's floor, walls and light once, from sheets that are then let go.

use draw::{Colour, Frame, Point, Rectangle, Sheet, Sprite, area, at, rgb};
use sim_base::grid::Cell;
use sim_chilli::{Level, Setting};

use super::CELL;

/// How far a wall rises over the cell behind it.
const RISE: i32 = 8;
/// The row at which a wall's tile is cut into quarters, and its height.
const RIDGE: i32 = 11;
const TILE_HEIGHT: i32 = 40;
/// The sets of neighbours that a wall has tiles for.
const JOINS: usize = 5;
const SHADOW_LENGTH: i32 = 12;
const FACING_UP: u32 = 0x8080FF;
const LAMP_REACH: i32 = 104;

/// The columns of a props sheet: frames in the wind, and then these.
pub const SWAY: usize = 4;
const PROP_SHADOW: usize = SWAY;
const PROP_NORMALS: usize = SWAY + 1;

/// A setting's PNG files and colours.
struct Kit {
    floor: &'static [u8],
    /// Lies in the middle of the map.
    inlay: &'static [u8],
    /// Rows: the map's inner walls, its border, and the normals of each.
    walls: &'static [u8],
    props: &'static [u8],
    /// Four things that lie on top of walls.
    trinkets: &'static [u8],
    /// Multiplies each colour, out of 128.
    light: &'static [u8],
    shadow: Colour,
    /// The red, green and blue light that each prop adds round itself.
    lamp: [i32; 3],
}

macro_rules! kit {
    ($name:literal, $shadow:literal, $lamp:expr) => {
        kit!($name, $shadow, $lamp, floor inlay walls props trinkets light)
    };
    ($name:literal, $shadow:literal, $lamp:expr, $($file:ident)*) => {
        Kit {
            $($file: stage::png!("settings/", $name, "/", stringify!($file)),)*
            shadow: rgb($shadow),
            lamp: $lamp,
        }
    };
}

impl Kit {
    fn of(setting: Setting) -> Self {
        match setting {
            Setting::Kitchen => kit!("kitchen", 0x141C40, [50, 20, 0]),
            Setting::Garden => kit!("garden", 0x0A2440, [0; 3]),
            Setting::Beach => kit!("beach", 0x5C3860, [0; 3]),
            Setting::Ranch => kit!("ranch", 0x30143C, [0; 3]),
            Setting::Piazza => kit!("piazza", 0x161238, [92, 46, -22]),
            Setting::Cellar => kit!("cellar", 0x150E26, [0; 3]),
            Setting::Cave => kit!("cave", 0x0C1040, [44, 4, 20]),
        }
    }
}

/// A cell that is not floor.
struct Block {
    cell: Point,
    /// In the picture.
    corner: Point,
    kind: Kind,
    /// A number to vary it by.
    variety: usize,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    Wall,
    Border,
    Prop,
}

pub struct Terrain<'level> {
    level: &'level Level,
    range: Rectangle,
    kit: Kit,
    walls: Sheet,
    pub props: Sheet,
}

impl<'level> Terrain<'level> {
    /// `range` is the part of the map to paint.
    pub fn new(level: &'level Level, range: Rectangle) -> Self {
        let kit = Kit::of(level.setting);
        Self {
            level,
            range,
            walls: Sheet::from_png(kit.walls, 4 * JOINS, 4),
            props: Sheet::from_png(kit.props, PROP_NORMALS + 1, 2),
            kit,
        }
    }

    /// All but the props.
    pub fn colours(&self) -> Frame {
        let mut frame = Frame::new(self.range.size);
        self.paint_floor(&mut frame);
        self.paint_shadows(&mut frame);
        self.paint_walls(&mut frame, 0);
        let trinkets = Sheet::from_png(self.kit.trinkets, 4, 1);
        for block in self.blocks().filter(|block| block.kind != Kind::Prop) {
            if (block.cell.x + block.cell.y) % 2 == 0 && block.variety % 3 == 0 {
                let trinket = trinkets.get(block.variety / 3, 0);
                frame.draw_centred(trinket, block.corner + at(CELL / 2, RIDGE - RISE));
            }
        }
        self.light(&mut frame);
        frame
    }

    pub fn normals(&self) -> Frame {
        let mut frame = Frame::new(self.range.size);
        frame.fill(
            Rectangle::new(Point::zero(), self.range.size),
            rgb(FACING_UP),
        );
        self.paint_walls(&mut frame, 2);
        self.paint_props(&mut frame, PROP_NORMALS);
        frame
    }

    /// Each prop's top left in the picture, and its row of the sheet.
    pub fn prop_places(&self) -> impl Iterator<Item = (Point, usize)> {
        let props = self.blocks().filter(|block| block.kind == Kind::Prop);
        props.map(
            |Block {
                 corner, variety, ..
             }| {
                let foot = corner + at(CELL / 2, CELL);
                (self.props.first().standing_on(foot), variety % 2)
            },
        )
    }

    pub fn paint_props(&self, frame: &mut Frame, column: usize) {
        for (corner, row) in self.prop_places() {
            frame.draw(self.props.get(column, row), corner);
        }
    }

    fn size(&self) -> Point {
        at(self.level.map.width.into(), self.level.map.height.into())
    }

    fn kind_at(&self, Point { x, y }: Point) -> Option<Kind> {
        let (map, size) = (&self.level.map, self.size());
        let cell = Cell {
            x: x as u8,
            y: y as u8,
        };
        if map.floor.contains(cell) {
            None
        } else if map.props.contains(cell) {
            Some(Kind::Prop)
        } else if area(1, 1, size.x - 2, size.y - 2).contains(at(x, y)) {
            Some(Kind::Wall)
        } else {
            Some(Kind::Border)
        }
    }

    /// From the back to the front.
    fn blocks(&self) -> impl Iterator<Item = Block> {
        let Rectangle { top_left, size } = self.range;
        let (first, last) = (top_left / CELL, (top_left + size) / CELL);
        let row = move |y| (first.x - 1..=last.x).map(move |x| at(x, y));
        let cells = (first.y - 1..=last.y + 1).flat_map(row);
        cells.filter_map(move |cell @ Point { x, y }| {
            Some(Block {
                cell,
                corner: cell * CELL - top_left,
                kind: self.kind_at(cell)?,
                variety: (x * x * 73 + y * y * 151 + x * y * 19 + 5).unsigned_abs() as usize % 97,
            })
        })
    }

    fn paint_floor(&self, frame: &mut Frame) {
        let (floor, origin) = (Sheet::from_png(self.kit.floor, 1, 1), -self.range.top_left);
        let floor = floor.first();
        for (x, y) in (-1..3).flat_map(|y| (-1..3).map(move |x| (x, y))) {
            frame.draw(floor, origin + at(x * floor.width(), y * floor.height()));
        }
        let inlay = Sheet::from_png(self.kit.inlay, 1, 1);
        frame.draw_centred(inlay.first(), origin + self.size() * CELL / 2);
    }

    fn paint_shadows(&self, frame: &mut Frame) {
        // The beach's border is the sea, which lies flat.
        let is_flat = |kind| kind == Kind::Border && self.level.setting == Setting::Beach;
        let casts = |block: &Block| block.kind != Kind::Prop && !is_flat(block.kind);
        let shadows = Sprite::bake(self.range.size, |frame| {
            for Block { corner, .. } in self.blocks().filter(casts) {
                for step in 0..SHADOW_LENGTH {
                    let Point { x, y } = corner + at(step + 1, step * 2 / 3 + 1);
                    frame.fill(area(x, y, CELL - 1, CELL - 1), self.kit.shadow);
                }
            }
            self.paint_props(frame, PROP_SHADOW);
        });
        frame.draw_shape(&shadows, Point::zero(), self.kit.shadow, 0.36);
    }

    fn paint_walls(&self, frame: &mut Frame, first_row: usize) {
        for block in self.blocks().filter(|block| block.kind != Kind::Prop) {
            let joins = |x, y| self.kind_at(block.cell + at(x, y)) == Some(block.kind);
            let place = (block.cell.x & 1) + 2 * (block.cell.y & 1);
            let corner = block.corner - at(0, RISE);
            for (y, top, height) in [(-1, 0, RIDGE), (1, RIDGE, TILE_HEIGHT - RIDGE)] {
                for (x, left) in [(-1, 0), (1, CELL / 2)] {
                    let join = match (joins(x, 0), joins(0, y)) {
                        (true, true) if joins(x, y) => JOINS - 1,
                        (across, down) => usize::from(across) + 2 * usize::from(down),
                    };
                    let row = first_row + block.kind as usize;
                    let tile = self.walls.get(JOINS * place as usize + join, row);
                    let quarter = area(corner.x + left, corner.y + top, CELL / 2, height);
                    frame.clipped(quarter, |frame| frame.draw(tile, corner));
                }
            }
        }
    }

    /// Sun and shade, the props' lamps, and dusk towards the map's corners.
    fn light(&self, frame: &mut Frame) {
        let (sun, sun_width) = draw::decode_png(self.kit.light).expect("a colour PNG");
        let (width, half) = (self.range.size.width as usize, self.size() * CELL / 2);
        let lamps = self.blocks().filter(|block| block.kind == Kind::Prop);
        let lamps: Vec<_> = lamps.map(|it| it.corner + at(CELL / 2, CELL / 2)).collect();
        let dusk =
            |from_middle: i32, half: i32| 30 * from_middle.pow(2).min(half.pow(2)) / half.pow(2);
        let middle = half - self.range.top_left;
        let dusks: Vec<_> = (0..width as i32)
            .map(|x| dusk(x - middle.x, half.x))
            .collect();
        let mut glows = vec![0; width];
        let rows = frame.pixels_and_slack_mut().chunks_exact_mut(width);
        for ((y, row), sun) in (0..).zip(rows).zip(sun.chunks(sun_width).cycle()) {
            glows.fill(0);
            for lamp in lamps.iter().filter(|lamp| (lamp.y - y).abs() < LAMP_REACH) {
                for x in (lamp.x - LAMP_REACH).max(0)..(lamp.x + LAMP_REACH).min(width as i32) {
                    let far = (x - lamp.x).pow(2) + 3 * (y - lamp.y).pow(2) / 2;
                    let near = (256 - 256 * far / LAMP_REACH.pow(2)).max(0);
                    let glow = &mut glows[x as usize];
                    *glow += (256 - *glow) * near * near / 65536;
                }
            }
            let lights = sun.iter().cycle().zip(&glows).zip(&dusks);
            let row_dusk = dusk(y - middle.y, half.y);
            for (pixel, ((sun, glow), dusk)) in row.iter_mut().zip(lights) {
                let channel = |shift: u32, lamp: i32, dusk: i32| {
                    let light = (sun >> shift & 0xFF) as i32 + lamp * glow / 256 - dusk / 4;
                    (((*pixel >> shift & 0xFF) as i32 * light / 128).clamp(0, 255) as u32) << shift
                };
                let ([red, green, blue], dusk) = (self.kit.lamp, dusk + row_dusk);
                *pixel = channel(16, red, 2 * dusk)
                    | channel(8, green, 2 * dusk)
                    | channel(0, blue, dusk);
            }
        }
    }
}
