//! The lighting of dark levels.
//!
//! Lights are summed on a coarse grid, each point of which holds how much light there is and where
//! it comes from. Every pixel is then shaded by its own normal, so the cost hardly grows with the
//! number of fires.

use std::sync::LazyLock;

use bytemuck::{cast, cast_slice, cast_slice_mut};
use draw::{Frame, HEIGHT, Point, Rectangle, WIDTH, at};
use sim_base::grid::{Cell, Cells, Direction, SIDE};
use sim_chilli::{Chilli, tuning};
use wide::{i16x8, i32x4, u8x16, u16x8, u32x4};

use super::{CELL, FIELD, middle_of, middle_of_cell};

/// The pixels along each side of a grid point.
const GRAIN: i32 = 4;
const COLUMNS: i32 = WIDTH / GRAIN;
const ROWS: i32 = HEIGHT / GRAIN;
const FULL: i32 = 255;
/// Ticks for which a fire's light outlasts it, so that lighting and putting out cannot strobe.
const AFTERGLOW: u8 = 40;
/// A light fades out this far beyond the reach that the rules give it.
const PENUMBRA: i32 = 36;
/// Blue, green and red, out of 256: a cold night, and what full firelight adds to it.
const AMBIENT: [u16; 3] = [104, 56, 50];
const FIRELIGHT: [u16; 3] = [134, 190, 206];
/// What full light adds in the air, whatever it falls on.
const GLOW: [u16; 3] = [0, 8, 26];

/// Rightward and downward towards the light, its strength, and padding.
type Light = [i16; 4];

struct Lamp {
    radius: i32,
    points: Vec<Light>,
}

/// The player's, and a fire's.
static LAMPS: LazyLock<[Lamp; 2]> =
    LazyLock::new(|| [tuning::PLAYER_LIGHT, tuning::FIRE_LIGHT].map(Lamp::new));

pub fn preload() {
    LazyLock::force(&LAMPS);
}

impl Lamp {
    fn new(reach: u16) -> Self {
        let radius = (i32::from(reach) * CELL / i32::from(tuning::CELL) + PENUMBRA) / GRAIN;
        let point = |index: i32| {
            let [x, y] = [index % (2 * radius), index / (2 * radius)]
                .map(|along| (radius - along) as f32 - 0.5);
            let distance = (x * x + y * y).sqrt();
            let near = ((1.0 - distance / radius as f32) * 1.5).clamp(0.0, 1.0);
            let strength = near * near * (3.0 - 2.0 * near) * FULL as f32;
            let slant = strength / (distance + 2.0);
            [x * slant, y * slant, strength, 0.0].map(|part| part as i16)
        };
        let points = (0..4 * radius * radius).map(point).collect();
        Self { radius, points }
    }

    fn shine(&self, grid: &mut [Light], on_screen: Point) {
        let side = 2 * self.radius;
        let corner = on_screen / GRAIN - at(self.radius, self.radius);
        let (left, right) = (corner.x.max(0), (corner.x + side).min(COLUMNS));
        let rows = corner.y.max(FIELD.top_left.y / GRAIN)..(corner.y + side).min(ROWS);
        for y in rows.filter(|_| left < right) {
            let sums = &mut grid[(y * COLUMNS + left) as usize..(y * COLUMNS + right) as usize];
            let adds = &self.points[((y - corner.y) * side + left - corner.x) as usize..];
            let pairs = sums.as_flattened_mut().iter_mut().zip(adds.as_flattened());
            pairs.for_each(|(sum, add)| *sum = sum.saturating_add(*add));
        }
    }
}

pub struct Darkness {
    colours: Frame,
    /// How far each pixel leans right and down, out of 128.
    normals: Vec<[i16; 2]>,
    range: Rectangle,
    grid: Vec<Light>,
    /// The cells that still give light, and for how much longer each would with no fire.
    glowing: Cells,
    glows_for: [[u8; SIDE]; SIDE],
}

impl Darkness {
    pub fn new(colours: Frame, normals: &Frame, range: Rectangle) -> Self {
        let lean = |pixel: &u32| [pixel >> 16, pixel >> 8].map(|part| i16::from(part as u8) - 128);
        Self {
            colours,
            normals: normals.pixels().iter().map(lean).collect(),
            range,
            grid: vec![[0; 4]; (COLUMNS * ROWS) as usize],
            glowing: Cells::default(),
            glows_for: [[0; SIDE]; SIDE],
        }
    }

    fn follow_fire(&mut self, fire: &Cells) {
        fire.iter().for_each(|cell| self.glowing.insert(cell));
        for cell in { self.glowing }.iter() {
            let left = &mut self.glows_for[usize::from(cell.y)][usize::from(cell.x)];
            *left = if fire.contains(cell) {
                AFTERGLOW
            } else {
                *left - 1
            };
            if *left == 0 {
                self.glowing.remove(cell);
            }
        }
    }

    pub fn relight(&mut self, game: &Chilli, origin: Point) {
        self.follow_fire(&game.fire);
        let [player, fire] = &*LAMPS;
        self.grid.fill([0; 4]);
        player.shine(&mut self.grid, origin + middle_of(&game.player.walker));
        // Amid other fires the light is full anyway, so every second one there is spared.
        let is_amid = |cell: &Cell| {
            Direction::ALL
                .iter()
                .all(|way| self.glowing.contains(cell.step(*way)))
        };
        let is_needed = |cell: &Cell| (cell.x + cell.y).is_multiple_of(2) || !is_amid(cell);
        for cell in self.glowing.iter().filter(is_needed) {
            fire.shine(&mut self.grid, origin + middle_of_cell(cell));
        }
        for light in &mut self.grid {
            let strength = i32::from(light[2]);
            if strength > FULL {
                let share = (FULL << 12) / strength;
                *light = light.map(|part| ((i32::from(part) * share) >> 12) as i16);
            }
        }
    }

    /// From 0 to 1, at the point of the screen that is nearest.
    pub fn light_at(&self, on_screen: Point) -> f32 {
        let Point { x, y } = on_screen / GRAIN;
        let index = y.clamp(0, ROWS - 1) * COLUMNS + x.clamp(0, COLUMNS - 1);
        f32::from(self.grid[index as usize][2]) / FULL as f32
    }

    pub fn draw(&self, frame: &mut Frame, origin: Point) {
        let (corner, stride) = (-origin - self.range.top_left, self.range.size.width as i32);
        let rows = frame
            .pixels_and_slack_mut()
            .chunks_exact_mut(WIDTH as usize);
        for (y, row) in (0..HEIGHT).zip(rows).skip(FIELD.top_left.y as usize) {
            let start = ((corner.y + y) * stride + corner.x) as usize;
            let colours: &[[u32; 4]] = cast_slice(&self.colours.pixels()[start..][..row.len()]);
            let normals: &[[i16; 8]] = cast_slice(&self.normals[start..][..row.len()]);
            let lights = &self.grid[(y / GRAIN * COLUMNS) as usize..];
            let fours: &mut [[u32; 4]] = cast_slice_mut(row);
            for (((to, colours), normals), light) in
                fours.iter_mut().zip(colours).zip(normals).zip(lights)
            {
                *to = shade(*colours, *normals, *light);
            }
        }
    }
}

#[inline(always)]
fn shade(colours: [u32; 4], normals: [i16; 8], light: Light) -> [u32; 4] {
    // Each pixel is two lanes: blue and red in their low bytes, green in the first's high byte.
    let lanes = |first: u16, second: u16| cast::<_, u16x8>([[first, second]; 4]);
    let mut blue_red = lanes(AMBIENT[0], AMBIENT[2]);
    let mut green = u16x8::splat(AMBIENT[1]);
    let mut glow = u8x16::splat(0);
    if light[2] > 0 {
        let towards: i16x8 = cast([[light[0], light[1]]; 4]);
        let facing = i16x8::from(normals).dot(towards) >> 7_u32;
        let level = facing + i32x4::splat(i32::from(light[2]) * 7 / 8);
        let level: u32x4 = cast(level.max(i32x4::splat(0)).min(i32x4::splat(FULL)));
        let level: u16x8 = cast(level | (level << 16_u32));
        blue_red += (level * lanes(FIRELIGHT[0], FIRELIGHT[2])) >> 8_u32;
        green += (level * FIRELIGHT[1]) >> 8_u32;
        let (blue_red, green) = (level * lanes(GLOW[0], GLOW[2]), level * GLOW[1]);
        glow = cast(join(blue_red, green));
    }
    let colours: u16x8 = cast(colours);
    let lit = join(
        (colours & u16x8::splat(0xFF)) * blue_red,
        (colours >> 8_u32) * green,
    );
    cast(cast::<_, u8x16>(lit).saturating_add(glow))
}

/// Pixels from the high bytes of two products.
#[inline(always)]
fn join(blue_red: u16x8, green: u16x8) -> u16x8 {
    (blue_red >> 8_u32) | (green & u16x8::splat(0xFF00))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_side_that_faces_the_light_is_the_bright_one() {
        let leans = [-100, 0, 0, 0, 100, 0, 0, 100];
        let red = |light| shade([0xFF_FFFF; 4], leans, light).map(|pixel| pixel >> 16 & 0xFF);
        let [left, flat, right, down] = red([-120, 0, 128, 0]);
        assert!(left > flat + 40 && flat > right + 40 && down == flat);
        let [left, _, right, _] = red([120, 0, 128, 0]);
        assert!(right > left + 80);
        assert_eq!(red([0; 4]), [49; 4]);
    }
}
