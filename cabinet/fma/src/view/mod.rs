//! One level on screen, as the agent sees it. Each part follows the rules' state and events for
//! itself; this file only sets the order in which they move and are drawn.

mod audio;
mod gun;
mod hud;
mod impacts;
mod lights;
mod radio;
mod sights;

use std::sync::LazyLock;

use draw::{Frame, Rectangle, area};
use render::*;
use sim_base::{Game, Outcome, Ticks, secs};
use sim_fma::tuning::{DOWN, TOP_SPEED};
use sim_fma::{Event, Fma, Phase};
use stage::motion::{Shake, approach};
use stage::{LevelId, Lights, Sounds, View};

use crate::art::VOID;
use crate::world::{Detail, Interior, Layer, sky};

pub use radio::draw_speech;

/// The helmet's rim covers the rest, which spares the drawing of it.
const VISOR: Rectangle = area(0, 14, 640, 332);
const MIRROR: Rectangle = area(256, 14, 128, 48);
/// The mirror's camera is up to this far ahead, so that a wall at the agent's back is not a blur.
const MIRROR_LEAD: f32 = 3.0;
/// The lens widens with speed.
const FOCAL: [f32; 2] = [330.0, 285.0];
/// Bright walls that sweep past would flash, so the nearest lose a share of their light: the first
/// at rest, and the second in motion.
const DIMMING: [f32; 2] = [0.15, 0.46];
/// Of red, green and blue: dimmed walls turn blue rather than grey.
const DIMMED: Vec3 = vec3(1.1, 1.04, 0.5);
const DIMMING_REACH: f32 = 42.0;
/// With his nose to a wall one lamp or stripe fills the view, so his own shadow falls on it.
const SHADOW: f32 = 0.42;
const SHADOW_REACH: f32 = 6.0;
const AFTERMATH: Ticks = secs(1.6);
const CORE_AFTERMATH: Ticks = secs(3.2);

pub fn preload() {
    LazyLock::force(&gun::PICTURES);
    LazyLock::force(&sky::STARS);
}

pub struct VisorView {
    age: Ticks,
    focal: f32,
    dimming: f32,
    shadow: f32,
    mirror_lead: f32,
    /// How far the visor has blacked out, from 0 to 1.
    blackout: f32,
    shake: Shake,
    interior: Interior,
    impacts: impacts::Impacts,
    gun: gun::HeldGun,
    sights: sights::Sights,
    hud: hud::Instruments,
    radio: radio::Radio,
    audio: audio::Audio,
}

impl VisorView {
    fn camera(&self, game: &Fma) -> Camera {
        let eye = game.agent.at();
        let camera = Camera::looking(eye, eye + game.agent.gaze.forward() * 10.0);
        Camera {
            focal: self.focal,
            near: 0.3,
            far: 85.0,
            viewport: VISOR,
            ..camera
        }
    }

    fn draw_world(&self, frame: &mut Frame, game: &Fma, camera: Camera, detail: Detail) {
        let place = game
            .station
            .locate(camera.eye, game.agent.body.place.cell());
        let sight = self.interior.sight(game, camera, place.cell(), detail);
        self.interior
            .draw(frame, game, &sight, self.age, |pass, layer| {
                match (layer, detail) {
                    (Layer::Solid, Detail::Full) => self.impacts.draw_solid(pass),
                    (Layer::Light, _) => self.impacts.draw_light(pass, detail),
                    (Layer::Lamps, Detail::Full) => {
                        let (at, shade) = (camera.eye, -self.dimming * DIMMED);
                        pass.lighting
                            .lamps
                            .push(Lamp {
                                at,
                                shade,
                                reach: DIMMING_REACH,
                            })
                            .ok();
                        self.impacts.light_walls(pass);
                    }
                    (Layer::Lamps | Layer::Solid, Detail::Plain) => {}
                }
            });
    }
}

impl View<Fma<'_>> for VisorView {
    fn new(game: &Fma, level: LevelId) -> Self {
        Self {
            age: 0,
            focal: FOCAL[0],
            dimming: DIMMING[0],
            shadow: 0.0,
            mirror_lead: 0.0,
            blackout: 0.0,
            shake: Shake::default(),
            interior: Interior::new(game),
            impacts: impacts::Impacts::default(),
            gun: gun::HeldGun::new(game),
            sights: sights::Sights::default(),
            hud: hud::Instruments::new(game, level),
            radio: radio::Radio::default(),
            audio: audio::Audio::default(),
        }
    }

    fn update(&mut self, game: &Fma, sounds: &mut Sounds) {
        self.age += 1;
        let haste = game.agent.speed() / TOP_SPEED;
        approach(
            &mut self.focal,
            FOCAL[0] + (FOCAL[1] - FOCAL[0]) * haste,
            0.05,
        );
        let motion = (3.0 * haste + self.gun.swing()).min(1.0);
        let dimming = DIMMING[0] + (DIMMING[1] - DIMMING[0]) * motion;
        let rate = if dimming > self.dimming { 0.1 } else { 0.012 };
        approach(&mut self.dimming, dimming, rate);
        let wall = game
            .station
            .cast(game.agent.body.place, game.agent.gaze.forward());
        let to_wall = wall.at.distance(game.agent.at());
        let shadow = SHADOW * motion * (2.0 - 2.0 * to_wall / SHADOW_REACH).clamp(0.0, 1.0);
        let rate = if shadow > self.shadow { 0.1 } else { 0.012 };
        approach(&mut self.shadow, shadow, rate);
        approach(&mut self.mirror_lead, MIRROR_LEAD, 0.1);
        self.mirror_lead = self.mirror_lead.min(to_wall / 2.0);
        let is_out = matches!(game.phase, Phase::Down(..) | Phase::Lost(_));
        approach(
            &mut self.blackout,
            if is_out { 1.0 } else { 0.0 },
            if is_out { 3.0 / DOWN as f32 } else { 0.12 },
        );
        self.shake.step();
        for event in game.events() {
            match event {
                Event::Wounded { .. } | Event::Downed(_) => self.shake.jolt(4.0),
                Event::Bumped { speed, .. } | Event::Anchored { speed } if *speed > 12.0 => {
                    self.shake.jolt(3.0)
                }
                _ => {}
            }
        }
        let camera = self.camera(game);
        self.interior.update(game);
        self.gun.update(game);
        self.impacts.update(game, &camera);
        self.sights.update(game, &camera);
        self.hud.update(game);
        self.radio.update(game);
        self.audio.update(game, sounds);
    }

    fn draw(&self, game: &Fma, frame: &mut Frame) {
        let camera = self.camera(game);
        self.draw_world(frame, game, camera, Detail::Full);
        // Its last traces would cost a whole wash in the busy frames that follow.
        frame.wash(VISOR, VOID, self.shadow - 0.04);
        self.impacts.draw_motes(frame, game, &camera);
        self.gun.draw(frame, game, self.age);
        if self.shake.offset() != draw::Point::zero() {
            // Or a jolt would bring into view what the last frame left there.
            hud::draw_rim(frame);
            frame.nudge(self.shake.offset());
        }
        frame.wash(VISOR, VOID, self.blackout * 0.9);
        let target = 2.0 * camera.eye - camera.target;
        let behind = Camera {
            eye: camera.eye.move_towards(camera.target, self.mirror_lead),
            target,
            focal: 70.0,
            far: 45.0,
            viewport: MIRROR,
            ..camera
        };
        self.draw_world(frame, game, behind, Detail::Plain);
        mirror(frame, MIRROR);
        self.radio.draw(frame, game, self.age);
        if game.phase == Phase::Flying {
            self.sights.draw(frame, game, &camera, &behind, self.age);
        }
        self.hud.draw(frame, game, self.age);
    }

    fn lights(&self, game: &Fma) -> Lights {
        lights::of(game, self.age)
    }

    fn aftermath(game: &Fma) -> Ticks {
        match game.outcome() {
            Outcome::Won if game.level.has_core() => CORE_AFTERMATH,
            Outcome::Won => AFTERMATH / 2,
            _ => AFTERMATH,
        }
    }
}

/// Left for right, so that what is behind on the left shows on the left.
fn mirror(frame: &mut Frame, over: Rectangle) {
    let shown = frame.drawable(over);
    let (corner, size) = (shown.top_left, shown.size);
    let rows = frame
        .pixels_and_slack_mut()
        .chunks_exact_mut(draw::WIDTH as usize);
    for row in rows.skip(corner.y as usize).take(size.height as usize) {
        row[corner.x as usize..][..size.width as usize].reverse();
    }
}
