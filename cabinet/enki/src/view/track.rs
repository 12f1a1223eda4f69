//! Moves the world by, and lays the course's rows on it.

use render::{Pass, Vec3, vec3};
use sim_base::{TICK_SECONDS, Ticks};
use sim_enki::tuning::{BODY_GRACE, STICK_GRACE, TRAIL, TRAIL_STEP};
use sim_enki::{Enki, Loss, Phase, Row};
use stage::motion::{approach, ease_out, overshoot, progress};
use stage::{Loan, Reservation};

use crate::art::{BACKDROPS, Backdrop};
use crate::world::hazards::{self, Prop};
use crate::world::{LANE_WIDTH, Vista};

const LEVELS: f32 = 13.0;
/// The height of the Archives at the start and at the last gate.
const ARCHIVES: [f32; 2] = [34.0, 112.0];
const MOST_SWING: f32 = 24.0;
/// How far before the board's middle a row is when its grace runs out.
const NOSE: f32 = 1.0;
const APPEARING: Ticks = 22;
/// Behind the rider things shrink away, so as not to hide him.
const VANISH: [f32; 2] = [1.0, 6.0];
/// Obstacles dim as they draw level, for large bright things going by would break the flash limit.
const DIM: [f32; 2] = [-11.0, -1.0];

pub struct Track {
    vista: Vista,
    /// The scenery after this one, so that no gate has to wait for it.
    _coming: Option<Reservation<Backdrop>>,
    levels_done: f32,
    /// Metres a tick.
    speed: f32,
    /// How far the board has coasted since the ride was lost.
    overrun: f32,
}

impl Track {
    pub fn new(game: &Enki, number: Option<u8>) -> Self {
        let levels_done = f32::from(number.unwrap_or(1)) - 1.0;
        let mut vista = Vista::still(game.level().scenery, ARCHIVES[0]);
        vista.travelled = 1000.0 * levels_done;
        let coming = BACKDROPS
            .get(vista.scenery as usize + 1)
            .filter(|_| game.now() == 0);
        Self {
            _coming: coming.map(Loan::reserve),
            vista,
            levels_done,
            speed: 0.0,
            overrun: 0.0,
        }
    }

    pub fn vista(&self) -> &Vista {
        &self.vista
    }

    pub fn speed(&self) -> f32 {
        self.speed
    }

    pub fn update(&mut self, game: &Enki) {
        let (level, vista) = (game.level(), &mut self.vista);
        let full = level.speed_at(game.now()) * TICK_SECONDS;
        match game.phase() {
            Phase::Waiting | Phase::Ready | Phase::Riding | Phase::Won => self.speed = full,
            Phase::Stunned | Phase::Paused | Phase::Counting => self.speed = 0.0,
            Phase::Lost(loss) => {
                approach(
                    &mut self.speed,
                    0.0,
                    if loss == Loss::OutOfFuel { 0.05 } else { 0.2 },
                );
                self.overrun += self.speed;
            }
        }
        let done = progress(game.now(), level.length());
        let journey = (self.levels_done + done) / LEVELS;
        let weave = (0.007 * level.distance_at(game.now()) + self.levels_done * 2.0).sin();
        vista.age += 1;
        vista.travelled += self.speed;
        vista.archives = ARCHIVES[0] + (ARCHIVES[1] - ARCHIVES[0]) * journey * journey.sqrt();
        vista.swing = MOST_SWING * weave * (done.min(1.0 - done) * 5.0).min(1.0);
    }

    fn z_of(&self, game: &Enki, tick: Ticks) -> f32 {
        game.level().distance_at(game.now()) + self.overrun - game.level().distance_at(tick)
    }

    /// Nearest first.
    fn props(&self, game: &Enki) -> impl DoubleEndedIterator<Item = Prop> {
        let (level, course) = (game.level(), game.course());
        let behind = &course.behind()[course.behind().len().saturating_sub(4)..];
        let rows = behind.iter().chain(course.in_flight());
        rows.flat_map(move |row: &Row| {
            let z = self.z_of(game, row.at + STICK_GRACE) - NOSE;
            // A body has longer to get clear, and a row that can still hurt must not be behind.
            let z = if row.is_passed { z } else { z.min(-NOSE) };
            // A set takes off when the last row of the one two before it has gone.
            let last_row = level.first_row() + 2 * level.beat.ticks() + TRAIL * TRAIL_STEP;
            let took_off = Ticks::from(row.set)
                .checked_sub(2)
                .map_or(0, |set| last_row + set * level.period() + BODY_GRACE);
            let grown = overshoot(progress(game.now().saturating_sub(took_off), APPEARING));
            let left = ease_out(((VANISH[1] - z) / (VANISH[1] - VANISH[0])).clamp(0.0, 1.0));
            [0, 1, 2].map(|lane| Prop {
                cell: row.cells[lane],
                foot: self
                    .vista
                    .curved(vec3((lane as f32 - 1.0) * LANE_WIDTH, 0.0, z)),
                size: grown * left,
                brightness: ((DIM[1] - z) / (DIM[1] - DIM[0])).clamp(0.0, 1.0),
                age: self.vista.age + row.at + 11 * lane as Ticks,
            })
        })
        .filter(|prop| prop.size > 0.01)
    }

    fn gate(&self, game: &Enki) -> Option<Vec3> {
        let z = self.z_of(game, game.level().length());
        (z > -260.0).then(|| self.vista.curved(Vec3::Z * z))
    }

    /// What can hurt shows through the fog for longer than the scenery does.
    fn thin_fog(pass: &mut Pass) {
        (pass.lighting.fog.from, pass.lighting.fog.to) = (110.0, 340.0);
    }

    pub fn draw_solid(&self, pass: &mut Pass, game: &Enki) {
        Self::thin_fog(pass);
        self.props(game).for_each(|prop| prop.draw_solid(pass));
        if let Some(foot) = self.gate(game) {
            hazards::draw_gate(pass, foot, self.vista.age);
        }
    }

    pub fn draw_light(&self, pass: &mut Pass, game: &Enki) {
        Self::thin_fog(pass);
        if let Some(foot) = self.gate(game) {
            hazards::draw_portal(pass, foot, self.vista.age);
        }
        self.props(game)
            .rev()
            .for_each(|prop| prop.draw_light(pass));
    }
}
