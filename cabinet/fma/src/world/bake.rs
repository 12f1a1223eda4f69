//! Turns a station into walls with their light painted in, once for each level.

use render::{Lamp, Vec2, Vec3, Vertex, Wall, vec2};
use sim_fma::Fma;
use sim_fma::level::ThingKind;
use sim_fma::station::{SIDES, Station, Tile};

use crate::art::{CYAN, Deck, GREEN, TEXTURES};

/// How much of a wall one copy of its texture covers.
const TEXTURE_SPAN: f32 = 5.5;
const CELLS_PER_LAMP: usize = 3;
/// A lamp lights no cell that is more than this many from its own.
const LAMP_CELLS: usize = 3;
const BAND_REACH: f32 = 7.5;
/// Ribs stand out by less than the agent's radius, so the camera never enters one.
const RIB_HEIGHT: f32 = 0.55;
const RIB_HALF_LENGTH: f32 = 0.5;
pub const PIT_DEPTH: f32 = 1.6;
const VENT_HALF_SIDE: f32 = 1.5;
/// A wall narrower than this shows half a texture.
const NARROW: f32 = 2.4;
/// For each tube of light: its side, how far round that it lies, and its place in `Deck::tubes`.
const TUBES: [(usize, f32, usize); 4] = [(1, 0.85, 0), (11, 0.15, 0), (4, 0.12, 1), (8, 0.88, 1)];
/// Half a tube's width, and what each unit of a section's height adds to it.
const TUBE_GIRTH: [f32; 2] = [0.08, 0.022];
const SQUARE: [Vec2; 4] = [Vec2::ZERO, Vec2::X, Vec2::ONE, Vec2::Y];

/// What one cell looks like.
pub struct Cell {
    /// The bed of its pit, which is painted before the walls.
    pub coolant: Option<Facet>,
    pub walls: Vec<Facet>,
    pub tubes: [Facet; TUBES.len()],
    /// The slopes, facing back and on, of a ridge round its first ring; there may be none.
    pub rib: [Vec<Facet>; 2],
    pub has_windows: bool,
    /// Where its ceiling's lamp glows.
    pub lamp: Option<Vec3>,
    /// The light in its middle.
    pub light: Vec3,
}

/// The first six are the rows of a deck's sheet; trim holds ribs above and a strip light below.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Surface {
    Floor,
    Wall,
    Feature,
    Pipes,
    Lamp,
    Trim,
    Panel,
    Window,
    Vent,
    Coolant,
    Tube,
}

/// A wall that names its texture, since the deck's textures are only on loan.
#[derive(Clone, Copy)]
pub struct Facet {
    pub corners: [Vertex; 4],
    surface: Surface,
}

impl Facet {
    pub fn on<'deck>(&self, deck: &'deck Deck) -> Wall<'deck> {
        Wall {
            corners: self.corners,
            texture: match self.surface {
                Surface::Panel => &TEXTURES.panel,
                Surface::Window => &TEXTURES.window,
                Surface::Vent => &TEXTURES.vent,
                Surface::Coolant => &TEXTURES.coolant,
                Surface::Tube => &TEXTURES.ray,
                own => &deck.walls[own as usize],
            },
            has_holes: self.surface == Surface::Window,
        }
    }
}

struct Baker<'a> {
    game: &'a Fma<'a>,
    station: &'a Station,
    deck: &'a Deck,
    /// Each with the cell that it is in.
    lamps: Vec<(usize, Lamp)>,
}

pub fn bake(game: &Fma, deck: &Deck) -> Vec<Cell> {
    let mut baker = Baker {
        game,
        station: &game.station,
        deck,
        lamps: Vec::new(),
    };
    baker.hang_lamps();
    (0..game.station.cells())
        .map(|cell| baker.cell(cell))
        .collect()
}

fn has_lamp(cell: usize) -> bool {
    cell % CELLS_PER_LAMP == 2
}

impl Baker<'_> {
    fn hang_lamps(&mut self) {
        let (station, deck) = (self.station, self.deck);
        for cell in 0..station.cells() {
            let (middle, reach) = (station.middle_of(cell).at, station.rings()[cell].reach);
            let (girth, floor) = (reach[0] + reach[3], Tile::new(cell, SIDES / 2));
            let mut hang = |at, shade, reach| self.lamps.push((cell, Lamp { at, shade, reach }));
            if has_lamp(cell) {
                let at = middle.lerp(station.centre(Tile::new(cell, 0)), 0.35);
                hang(at, deck.lamp * (6.0 / girth + 1.25), 3.0 + 0.9 * girth);
            }
            if station.is_pit(floor) {
                hang(
                    middle.lerp(station.centre(floor), 0.6),
                    deck.accent * 0.9,
                    0.85 * girth,
                );
            } else if cell % CELLS_PER_LAMP == 0 {
                hang(
                    middle.lerp(station.centre(floor), 0.55),
                    deck.accent * 0.9,
                    1.5 + 0.6 * girth,
                );
            }
        }
        for fitting in &self.game.fittings {
            let shade = match fitting.kind {
                ThingKind::Repair => GREEN,
                ThingKind::Tank => GREEN.lerp(CYAN, 0.6) * 0.7,
                ThingKind::Gyro | ThingKind::Shuttle => CYAN * 0.7,
                ThingKind::Vent | ThingKind::Log | ThingKind::Crate => continue,
            };
            let at = fitting.place.at + station.normal(fitting.tile);
            self.lamps.push((
                fitting.place.cell(),
                Lamp {
                    at,
                    shade,
                    reach: 10.0,
                },
            ));
        }
    }

    /// `normal` is none for the light in mid-air.
    fn light(&self, cell: usize, at: Vec3, normal: Option<Vec3>) -> Vec3 {
        let near = self
            .lamps
            .iter()
            .filter(|(its, _)| its.abs_diff(cell) <= LAMP_CELLS);
        let lit = near.map(|(its, lamp)| {
            let (way, distance) = (lamp.at - at).normalize_and_length();
            let facing = normal.map_or(0.6, |normal| 0.2 + 0.8 * way.dot(normal).max(0.0));
            // Each lamp throws a band round the walls, so that even a chamber has pools of light.
            let aside = (lamp.at - at).dot(self.station.rings()[*its].forward).abs();
            let band = (1.2 - aside / BAND_REACH).max(0.0);
            lamp.shade * facing * band * (1.0 - distance / lamp.reach).max(0.0)
        });
        let slant = normal.map_or(0.0, |normal| 0.12 * normal.x + 0.2 * normal.y);
        let light = self.deck.ambient * (1.0 + slant) + lit.sum::<Vec3>();
        light / light.max_element().max(1.0)
    }

    /// No part of it is darker than `least`.
    fn wall(
        &self,
        cell: usize,
        quad: [Vec3; 4],
        surface: Surface,
        uvs: [Vec2; 4],
        least: Vec3,
    ) -> Facet {
        let normal = (quad[2] - quad[0])
            .cross(quad[3] - quad[1])
            .normalize_or_zero();
        let corners = std::array::from_fn(|corner| Vertex {
            position: quad[corner],
            shade: self.light(cell, quad[corner], Some(normal)).max(least),
            uv: uvs[corner],
            ..Vertex::default()
        });
        Facet { corners, surface }
    }

    fn surface(&self, tile: Tile, width: f32) -> Surface {
        let (cell, rings) = (tile.cell(), self.station.rings());
        let section = &self.game.level.sections[usize::from(rings[cell].section)];
        let is_straight = rings[cell].reach == rings[cell + 1].reach;
        let is_bare =
            self.game.fittings.iter().all(|it| {
                it.tile != tile || matches!(it.kind, ThingKind::Crate | ThingKind::Shuttle)
            });
        let has_window = section.windows && is_straight && is_bare && width > NARROW;
        let is_featured = (cell + tile.side() / 6 * 2).is_multiple_of(4);
        match tile.side() {
            0 if has_lamp(cell) => Surface::Lamp,
            6 => Surface::Floor,
            5 | 7 => Surface::Trim,
            1 | 11 => Surface::Pipes,
            2 | 3 | 9 | 10 if has_window => Surface::Window,
            3 | 9 if width > 4.0 && is_featured => Surface::Feature,
            3 | 9 => Surface::Wall,
            4 | 8 if width > 4.5 && is_featured => Surface::Feature,
            4 | 8 if width > 4.5 => Surface::Wall,
            _ => Surface::Panel,
        }
    }

    fn cell(&self, cell: usize) -> Cell {
        let (station, rings, deck) = (self.station, self.station.rings(), self.deck);
        let (floor, ceiling) = (Tile::new(cell, SIDES / 2), Tile::new(cell, 0));
        let mut walls = Vec::with_capacity(SIDES);
        let coolant = station.is_pit(floor).then(|| self.dig(floor, &mut walls));
        for tile in (0..SIDES)
            .map(|side| Tile::new(cell, side))
            .filter(|it| !station.is_pit(*it))
        {
            let size = station.axes(tile).map(Vec3::length);
            let surface = self.surface(tile, size[0]);
            let least = Vec3::splat(match surface {
                Surface::Lamp => 0.9,
                Surface::Trim => 0.7,
                Surface::Feature => 0.6,
                _ => 0.0,
            });
            let wall = self.wall(
                cell,
                station.quad(tile),
                surface,
                mapping(tile, surface, size),
                least,
            );
            walls.push(wall);
        }
        let vents = self
            .game
            .fittings
            .iter()
            .filter(|it| it.kind == ThingKind::Vent && it.tile.cell() == cell);
        walls.extend(vents.map(|vent| self.vent(vent.tile)));
        walls.shrink_to_fit();
        let starts_section = cell > 0 && rings[cell - 1].section != rings[cell].section;
        let has_rib = starts_section || cell % CELLS_PER_LAMP == 1 && rings[cell].reach[0] < 7.0;
        Cell {
            coolant,
            has_windows: walls.iter().any(|wall| wall.surface == Surface::Window),
            walls,
            tubes: TUBES
                .map(|(side, share, row)| self.tube(Tile::new(cell, side), share, deck.tubes[row])),
            rib: if has_rib {
                self.rib(cell)
            } else {
                Default::default()
            },
            lamp: has_lamp(cell).then(|| station.centre(ceiling) + station.normal(ceiling) * 1.2),
            light: self.light(cell, station.middle_of(cell).at, None),
        }
    }

    /// It runs the way that the agent flies, so it can be bright without flickering.
    fn tube(&self, tile: Tile, share: f32, shade: Vec3) -> Facet {
        let corners = SQUARE.map(|Vec2 { x: along, y: round }| {
            let height = self.station.rings()[tile.cell() + along as usize].reach[0];
            let [from, to] = [0.0, 1.0].map(|end| self.station.point_on(tile, vec2(end, along)));
            let aside = (2.0 * round - 1.0) * (TUBE_GIRTH[0] + TUBE_GIRTH[1] * height);
            Vertex {
                position: from.lerp(to, share) + (to - from).normalize_or_zero() * aside,
                shade,
                uv: vec2(0.25 + 0.5 * round, 0.5),
                ..Vertex::default()
            }
        });
        Facet {
            corners,
            surface: Surface::Tube,
        }
    }

    fn vent(&self, tile: Tile) -> Facet {
        let half = Vec2::from(
            self.station
                .axes(tile)
                .map(|it| (VENT_HALF_SIDE / it.length()).min(0.5)),
        );
        let quad = SQUARE.map(|it| {
            self.station
                .point_on(tile, 0.5 + half * (2.0 * vec2(it.y, it.x) - 1.0))
        });
        self.wall(tile.cell(), quad, Surface::Vent, SQUARE, Vec3::splat(0.8))
    }

    /// Adds the sides of a trench in place of the floor, and returns its bed.
    fn dig(&self, tile: Tile, walls: &mut Vec<Facet>) -> Facet {
        let (cell, rim, rings) = (tile.cell(), self.station.quad(tile), self.station.rings());
        let bed: [_; 4] =
            std::array::from_fn(|it| rim[it] - rings[cell + [0, 1, 1, 0][it]].up * PIT_DEPTH);
        let neighbours = [None, Some(cell + 1), None, cell.checked_sub(1)];
        for (edge, neighbour) in neighbours.into_iter().enumerate() {
            if !neighbour.is_some_and(|it| self.station.is_pit(Tile::new(it, tile.side()))) {
                let next = (edge + 1) % 4;
                let side = [rim[edge], rim[next], bed[next], bed[edge]];
                walls.push(self.wall(cell, side, Surface::Pipes, SQUARE, self.deck.accent));
            }
        }
        let uvs = mapping(
            tile,
            Surface::Floor,
            self.station.axes(tile).map(Vec3::length),
        );
        let mut coolant = self.wall(cell, bed, Surface::Coolant, uvs, Vec3::ZERO);
        // Any brighter or redder, its veins would flash.
        let shade = self.deck.accent.lerp(Vec3::ONE, 0.07) * 0.8;
        coolant.corners.iter_mut().for_each(|it| it.shade = shade);
        coolant
    }

    fn rib(&self, cell: usize) -> [Vec<Facet>; 2] {
        let rings = self.station.rings();
        let corner = |side: usize| rings[cell].corners[side % SIDES];
        let crest = |side| corner(side).move_towards(rings[cell].centre, RIB_HEIGHT);
        let foot = |side, ring: usize| {
            corner(side).move_towards(rings[ring].corners[side % SIDES], RIB_HALF_LENGTH)
        };
        let uvs = [
            vec2(0.0, 0.0),
            vec2(0.0, 0.25),
            vec2(1.0, 0.25),
            vec2(1.0, 0.0),
        ];
        let slope = |quad| self.wall(cell, quad, Surface::Trim, uvs, Vec3::splat(0.75));
        let back = |side| {
            slope([
                foot(side, cell - 1),
                crest(side),
                crest(side + 1),
                foot(side + 1, cell - 1),
            ])
        };
        let on = |side| {
            slope([
                crest(side),
                foot(side, cell + 1),
                foot(side + 1, cell + 1),
                crest(side + 1),
            ])
        };
        [(0..SIDES).map(back).collect(), (0..SIDES).map(on).collect()]
    }
}

/// Whole copies of the texture, upright on both walls.
fn mapping(tile: Tile, surface: Surface, [width, length]: [f32; 2]) -> [Vec2; 4] {
    let copies = |side: f32| (side / TEXTURE_SPAN).round().max(1.0);
    let (start, across) = match surface {
        Surface::Trim => (0.5, 0.5),
        Surface::Pipes if width < NARROW => (0.25, 0.5),
        Surface::Panel if width < 1.5 * NARROW => (0.0, 0.5),
        Surface::Window => (0.0, 1.0),
        _ => (0.0, copies(width)),
    };
    let is_right = (1..SIDES / 2).contains(&tile.side());
    SQUARE.map(|corner| {
        let upright = if is_right {
            vec2(1.0 - corner.x, corner.y)
        } else {
            vec2(corner.x, 1.0 - corner.y)
        };
        vec2(upright.x * copies(length), start + upright.y * across)
    })
}
