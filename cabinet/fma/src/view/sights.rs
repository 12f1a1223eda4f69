//! What the visor draws over the world: sights, locks, the velocity marker, arrows and scores.

use draw::{Frame, Point, Rectangle, SCREEN, area, at};
use render::{Bearing, Camera, Vec3, vec2};
use sim_base::{Game, Ticks};
use sim_fma::level::{DoorKind, ThingKind};
use sim_fma::{Aim, Errand, Event, Fma};
use stage::Popups;
use stage::fonts::FONTS;
use stage::motion::{progress, wave};

use crate::art::*;

const MIDDLE: Point = at(320, 180);
/// Arrows stand on this, clear of the instruments.
const BORDER: Rectangle = area(150, 92, 340, 176);
const WOUND: Ticks = 50;
/// Slower than this, the way of the drift means little.
const LEAST_SHOWN_SPEED: f32 = 1.5;
const LABEL_REACH: f32 = 30.0;

#[derive(Default)]
pub struct Sights {
    popups: Popups,
    /// The way that the last wound came from, and its age.
    wound: Option<(Vec3, Ticks)>,
}

impl Sights {
    pub fn update(&mut self, game: &Fma, camera: &Camera) {
        self.popups.step();
        self.wound = self
            .wound
            .map(|(from, age)| (from, age + 1))
            .filter(|(_, age)| *age < WOUND);
        let spot = |place| {
            camera
                .project(place)
                .filter(|it| SCREEN.offset(-40).contains(*it))
                .unwrap_or(at(320, 110))
        };
        for event in game.events() {
            match *event {
                Event::Destroyed { at, points, .. } | Event::LogRead { at, points }
                    if points > 0 =>
                {
                    self.popups.add(
                        spot(at) - draw::at(0, 24),
                        FONTS.body.pen(AMBER_INK),
                        format_args!("+{points}"),
                    );
                }
                Event::Checkpoint => {
                    self.popups
                        .add(at(320, 152), FONTS.body.pen(GREEN_INK), "CHECKPOINT")
                }
                Event::Wounded { from } => self.wound = Some((from, 0)),
                _ => {}
            }
        }
    }

    pub fn draw(
        &self,
        frame: &mut Frame,
        game: &Fma,
        camera: &Camera,
        behind: &Camera,
        age: Ticks,
    ) {
        draw_labels(frame, game, camera);
        draw_objective(frame, game, camera, age);
        let velocity = game.agent.body.velocity;
        if velocity.length() > LEAST_SHOWN_SPEED {
            for (way, mark) in [(velocity, Mark::Velocity), (-velocity, Mark::Backwards)] {
                if let Some(spot) = camera
                    .project(camera.eye + way)
                    .filter(|it| BORDER.offset(30).contains(*it))
                {
                    frame.draw_centred(SHEETS.mark(mark), spot);
                }
            }
        }
        for droid in game.droids.iter().filter(|droid| droid.menace() > 0.0) {
            if let Some(bearing) = camera.bearing(droid.at(), BORDER.offset(-26)) {
                SHEETS.foe_arrow.draw(frame, bearing, 0.3 + droid.menace());
            }
        }
        frame.draw_centred(SHEETS.mark(Mark::Sights), MIDDLE);
        if let Some((aim, spot)) =
            game.locks[0].and_then(|it| Some((it, camera.project(game.position_of(it))?)))
        {
            draw_lock(frame, game, aim, spot);
        }
        if let Some(spot) = game.locks[1].and_then(|it| behind.project(game.position_of(it))) {
            frame.clipped(behind.viewport, |frame| {
                frame.draw_centred(
                    SHEETS.mark(Mark::Threat),
                    at(2 * MIDDLE.x - spot.x, spot.y - 8),
                );
            });
        }
        if let Some((from, age)) = self.wound {
            let turn = game.agent.gaze.turn_to(from);
            let towards = vec2(turn.x, -turn.y).normalize_or(render::Vec2::NEG_Y);
            let at = MIDDLE + at((towards.x * 44.0) as i32, (towards.y * 44.0) as i32);
            SHEETS.wound_arrow.draw(
                frame,
                Bearing { at, towards },
                2.0 - 2.0 * progress(age, WOUND),
            );
        }
        self.popups.draw(frame, Point::zero());
    }
}

fn draw_lock(frame: &mut Frame, game: &Fma, aim: Aim, spot: Point) {
    let Aim::Droid(index) = aim else {
        return frame.draw_faded(SHEETS.mark(Mark::Lock), spot - at(20, 20), 0.35);
    };
    frame.draw_centred(SHEETS.mark(Mark::Lock), spot);
    let width = (game.droids[usize::from(index)].health_share() * 30.0).ceil() as i32;
    frame.fill(area(spot.x - 16, spot.y + 21, 32, 5), VOID);
    frame.fill(area(spot.x - 15, spot.y + 22, width, 3), colour_of(PINK));
}

fn draw_objective(frame: &mut Frame, game: &Fma, camera: &Camera, age: Ticks) {
    let (errand, place) = (game.objective.errand, game.objective.at);
    // A narrower view than the real one, so that the arrow takes over before the instruments.
    let inner = Camera {
        viewport: BORDER.offset(14),
        ..*camera
    };
    let bob = wave(age, 50) * 3.0;
    match (inner.bearing(place, BORDER), camera.project(place)) {
        (Some(Bearing { at: spot, towards }), _) => {
            let arrow = if errand == Errand::Destroy {
                &SHEETS.foe_arrow
            } else {
                &SHEETS.way_arrow
            };
            let at = spot + at((towards.x * bob) as i32, (towards.y * bob) as i32);
            arrow.draw(frame, Bearing { at, towards }, 1.0);
        }
        (None, Some(spot)) if errand != Errand::Destroy => {
            frame.draw_centred(SHEETS.mark(Mark::Waypoint), spot)
        }
        (None, Some(spot)) if game.locks[0].is_none() => {
            frame.draw_centred(SHEETS.mark(Mark::Threat), spot - at(0, 22 + bob as i32));
        }
        (None, _) => {}
    }
}

fn draw_labels(frame: &mut Frame, game: &Fma, camera: &Camera) {
    let mut label = |place: Vec3, ink, words| {
        if let Some(spot) = camera.project(place).filter(|it| {
            BORDER.offset(20).contains(*it) && place.distance(camera.eye) < LABEL_REACH
        }) {
            FONTS
                .body
                .pen(ink)
                .centred()
                .write(frame, spot + at(0, 20), words);
        }
    };
    let agent = game.agent.body.place;
    for fitting in game
        .fittings
        .iter()
        .filter(|it| it.stock > 0.0 && game.station.is_clear(agent, it.place))
    {
        match fitting.kind {
            ThingKind::Repair => label(fitting.place.at, GREEN_INK, "REPAIR"),
            _ => label(fitting.place.at, AMBER_INK, "LOG"),
        }
    }
    let ring = game.station.open_around(agent.cell()).end;
    let is_sealed = game
        .doors
        .iter()
        .any(|it| usize::from(it.ring) == ring && it.lock == Some(DoorKind::Locked));
    if is_sealed
        && game
            .station
            .is_clear(agent, game.station.middle_of(ring - 1))
    {
        label(game.station.rings()[ring].centre, PINK_INK, "SEALED");
    }
}
