//! Paints the walls and doors in sight, from far to near.

use std::sync::Arc;

use draw::{Frame, Rectangle};
use heapless::Vec as Few;
use render::*;
use sim_base::Ticks;
use sim_fma::Fma;
use sim_fma::level::{DoorKind, MOST_SECTIONS};
use sim_fma::station::{Ring, SIDES, Station, Tile};

use super::bake::{Cell, Facet, bake};
use super::{Detail, Sight, sky};
use crate::art::{self, Deck, GREEN, PINK, TEXTURES};

const FOG_FROM: f32 = 10.0;
const TUBE_REACH: f32 = 64.0;
const TUBE_BRIGHT_FROM: f32 = 20.0;
const DOOR_SLIDE: f32 = 0.06;
/// Beyond this a rib is under two pixels thick.
const RIB_REACH: f32 = 62.0;

pub struct Interior {
    pub deck: Arc<Deck>,
    cells: Vec<Cell>,
    /// How far each of the game's doors has slid open, from 0 to 1.
    gaps: Few<f32, MOST_SECTIONS>,
}

impl Interior {
    pub fn new(game: &Fma) -> Self {
        let deck = art::deck(game.level.look);
        let gaps = game.doors.iter().map(|_| 0.0).collect();
        Self {
            cells: bake(game, &deck),
            deck,
            gaps,
        }
    }

    pub fn update(&mut self, game: &Fma) {
        for (gap, door) in self.gaps.iter_mut().zip(&game.doors) {
            let is_shut = game.station.is_shut(door.ring.into());
            *gap = (*gap + if is_shut { -DOOR_SLIDE } else { DOOR_SLIDE }).clamp(0.0, 1.0);
        }
    }

    pub fn light_in(&self, cell: usize) -> Vec3 {
        self.cells[cell].light
    }

    fn gap(&self, game: &Fma, ring: usize) -> f32 {
        match game
            .doors
            .iter()
            .position(|door| usize::from(door.ring) == ring)
        {
            Some(door) => self.gaps[door],
            None if game.station.is_shut(ring) => 0.0,
            None => 1.0,
        }
    }

    pub fn sight(&self, game: &Fma, camera: Camera, cell: usize, detail: Detail) -> Sight {
        Sight::new(&game.station, camera, cell, detail, |ring| {
            self.gap(game, ring) == 0.0
        })
    }

    pub fn fog(&self, sight: &Sight) -> Fog {
        Fog {
            colour: self.deck.fog,
            from: FOG_FROM,
            to: sight.camera.far,
        }
    }

    /// All that walls leave uncovered: the view from the windows, and the fog at the far end.
    pub fn draw_backdrop(&self, frame: &mut Frame, station: &Station, sight: &Sight) {
        let mut windows = sight
            .cells
            .clone()
            .filter(|cell| self.cells[*cell].has_windows);
        match (windows.next(), sight.detail) {
            (_, Detail::Plain) => frame.fill(sight.camera.viewport, self.deck.fog),
            (Some(cell), Detail::Full) => {
                let section = station.cells_of(station.rings()[cell].section.into());
                sky::draw(frame, &sight.camera, &station.rings()[section.start]);
            }
            (None, Detail::Full) => {}
        }
        for last in sight.portals.iter().filter_map(|portals| portals.last()) {
            if !station.is_shut(last.ring) {
                frame.fill(last.opening, self.deck.fog);
            }
        }
    }

    pub fn draw_walls(&self, pass: &mut Pass, game: &Fma, sight: &Sight, age: Ticks) {
        // In the mirror, tubes and ribs would be about a pixel thick.
        let (whole, has_trim) = (sight.camera.viewport, sight.detail == Detail::Full);
        for (is_ahead, portals) in [false, true].into_iter().zip(&sight.portals) {
            for (step, portal) in portals.iter().enumerate().rev() {
                self.draw_door(pass, game, portal.ring, portal.opening);
                if let Some(before) = step.checked_sub(1).map(|it| portals[it].opening) {
                    let cell = portal.ring - usize::from(is_ahead);
                    self.draw_cell(pass, cell, before, age);
                    if has_trim {
                        self.draw_tubes(pass, cell, before);
                        self.draw_rib(pass, &game.station, portal.ring, before);
                    }
                }
            }
        }
        self.draw_cell(pass, sight.cell, whole, age);
        if has_trim {
            self.draw_tubes(pass, sight.cell, whole);
            for ring in [sight.cell, sight.cell + 1] {
                self.draw_rib(pass, &game.station, ring, whole);
            }
        }
    }

    fn paint(&self, pass: &mut Pass, facets: &[Facet], within: Rectangle) {
        pass.walls(facets.iter().map(|facet| facet.on(&self.deck)), within);
    }

    fn draw_cell(&self, pass: &mut Pass, cell: usize, within: Rectangle, age: Ticks) {
        if let Some(mut coolant) = self.cells[cell].coolant {
            coolant
                .corners
                .iter_mut()
                .for_each(|it| it.uv.x += (age % 256) as f32 / 256.0);
            self.paint(pass, &[coolant], within);
        }
        self.paint(pass, &self.cells[cell].walls, within);
    }

    /// They show far into the fog, but are dull close by, where one that swept past would flash.
    fn draw_tubes(&self, pass: &mut Pass, cell: usize, within: Rectangle) {
        let (mut tubes, eye) = (self.cells[cell].tubes, pass.camera().eye);
        if tubes[0].corners[0].position.distance(eye) < TUBE_REACH {
            for corner in tubes.iter_mut().flat_map(|tube| &mut tube.corners) {
                corner.shade *= (corner.position.distance(eye) / TUBE_BRIGHT_FROM).clamp(0.4, 1.0);
            }
            let (lamps, fog) = (std::mem::take(&mut pass.lighting.lamps), pass.lighting.fog);
            (pass.lighting.fog.from, pass.lighting.fog.to) = (0.6 * TUBE_REACH, 1.15 * TUBE_REACH);
            self.paint(pass, &tubes, within);
            (pass.lighting.lamps, pass.lighting.fog) = (lamps, fog);
        }
    }

    fn draw_rib(&self, pass: &mut Pass, station: &Station, ring: usize, within: Rectangle) {
        let (it, camera) = (&station.rings()[ring], *pass.camera());
        if let Some(cell) = self
            .cells
            .get(ring)
            .filter(|_| it.centre.distance(camera.eye) < RIB_REACH.min(camera.far * 0.7))
        {
            let beyond = it.height_of(camera.eye);
            let is_past = beyond > 0.0;
            // Its far slope shows only from nearly beside it.
            if beyond.abs() < it.reach[0] + it.reach[3] {
                self.paint(pass, &cell.rib[usize::from(!is_past)], within);
            }
            self.paint(pass, &cell.rib[usize::from(is_past)], within);
        }
    }

    fn draw_door(&self, pass: &mut Pass, game: &Fma, ring: usize, within: Rectangle) {
        let gap = self.gap(game, ring);
        if gap == 1.0 {
            return;
        }
        let place = facing(&game.station.rings()[ring], pass.camera().eye);
        let shade = self
            .light_in(ring.min(self.cells.len() - 1))
            .lerp(Vec3::ONE, 0.35);
        let leaves = [-1.0_f32, 1.0].map(|way| Wall {
            corners: [Vec2::Y, Vec2::ONE, Vec2::X, Vec2::ZERO].map(|corner| {
                let x = way.min(0.0) + corner.x;
                let position =
                    place.transform_point3(vec3(x + way * gap * gap, 1.0 - 2.0 * corner.y, 0.0));
                Vertex {
                    position,
                    shade,
                    uv: vec2((x + 1.0) / 2.0, corner.y),
                    ..Vertex::default()
                }
            }),
            texture: &TEXTURES.door,
            has_holes: false,
        });
        pass.walls(leaves, within);
    }

    /// Lamps, the fields over pits, and the doors' signals.
    pub fn draw_glows(&self, pass: &mut Pass, game: &Fma, sight: &Sight) {
        let (station, eye) = (&game.station, sight.camera.eye);
        for cell in sight.cells.clone() {
            if let Some(lamp) = self.cells[cell].lamp {
                let strength = ((lamp.distance(eye) - 18.0) / 20.0).min(0.45);
                pass.billboard(
                    lamp,
                    vec2(3.0, 1.1),
                    Look::halo(self.deck.lamp).faded(strength),
                );
            }
            let floor = Tile::new(cell, SIDES / 2);
            if station.is_pit(floor) {
                draw_field(pass, station, floor, self.deck.accent);
            }
        }
        for (door, gap) in game.doors.iter().zip(&self.gaps) {
            let ring = usize::from(door.ring);
            if *gap == 0.0 && (sight.cells.start..=sight.cells.end).contains(&ring) {
                let (at, place) = (
                    station.rings()[ring].centre,
                    facing(&station.rings()[ring], eye),
                );
                let shade = if door.lock == Some(DoorKind::Locked) {
                    PINK
                } else {
                    GREEN
                };
                let size = (at.distance(eye) * 0.04).min(0.24);
                let [right, up] = [place.x_axis, place.y_axis].map(|it| Vec3::from(it) * size);
                pass.decal(
                    at.move_towards(eye, at.distance(eye) * 0.04),
                    right,
                    up,
                    Look::halo(shade),
                );
            }
        }
    }
}

/// The force field that keeps the agent out of a pit shows just where it is about to be touched.
fn draw_field(pass: &mut Pass, station: &Station, floor: Tile, shade: Vec3) {
    const SHOWS_WITHIN: f32 = 3.0;
    let (eye, normal) = (pass.camera().eye, station.normal(floor));
    let offset = eye - station.centre(floor);
    let height = offset.dot(normal);
    if height < SHOWS_WITHIN && station.flatten(floor, offset).abs().max_element() < 0.5 {
        let [round, along] = station
            .axes(floor)
            .map(|axis| axis.normalize() * height * 0.4);
        let field = Look::GLOW.textured(&TEXTURES.field).tinted(shade);
        pass.decal(
            eye - normal * height,
            round,
            along,
            field.faded(1.0 - height / SHOWS_WITHIN),
        );
    }
}

/// From a square two units wide to one that covers a ring and faces the eye.
fn facing(ring: &Ring, eye: Vec3) -> Affine3A {
    const OVERLAP: f32 = 0.1;
    let side = -ring.height_of(eye).signum();
    let axes = [
        ring.right * (ring.reach[3] + OVERLAP) * side,
        ring.up * (ring.reach[0] + OVERLAP),
        -ring.forward * side,
    ];
    Affine3A::from_cols(
        axes[0].into(),
        axes[1].into(),
        axes[2].into(),
        ring.centre.into(),
    )
}
