//! Everything that stands on the floor, drawn from the back row to the front.

use std::f32::consts::TAU;

use draw::{Frame, Point, Sprite, at};
use sim_base::grid::{Cell, Direction, SIDE};
use sim_base::{Game, Ticks, secs};
use sim_chilli::tuning::{GLINT, WARNING};
use sim_chilli::{Activity, Breath, Chilli, Enemy, Event, Player, State, Walker};
use stage::fonts::PAPER;
use stage::motion::{ease_out, progress, pulse, wave};

use super::dark::Darkness;
use super::{middle_of, middle_of_cell};
use crate::art::{ART, Figure, Item, Mark, NIGHT};

/// From the middle of a cell to where feet touch it.
pub const FEET: Point = at(0, 10);
const SOLE: Point = at(0, 3);
const BREATH_POSE: Ticks = 16;
const SPRING_UP: Ticks = 16;
const DROP_IN: Ticks = 20;
const SIDE_VIEW: usize = 2;
const FEELINGS: usize = 3;
const BOOST_FADE: Ticks = secs(1.0);
const BOOST_PERIOD: Ticks = secs(0.7);

pub struct Cast {
    age: Ticks,
    state_age: Ticks,
    stage_age: Ticks,
    breath: (Breath, Ticks),
    lit_at: [[Ticks; SIDE]; SIDE],
}

impl Default for Cast {
    fn default() -> Self {
        Self {
            age: SPRING_UP,
            state_age: 0,
            stage_age: DROP_IN,
            breath: (Breath::Fire, 0),
            lit_at: [[0; SIDE]; SIDE],
        }
    }
}

/// Draws things as much as the light shows them.
struct Painter<'a> {
    frame: &'a mut Frame,
    origin: Point,
    darkness: Option<&'a Darkness>,
}

impl Painter<'_> {
    /// Tells whether it could be seen.
    fn stand(&mut self, sprite: &Sprite, middle: Point, lift: i32, opacity: f32) -> bool {
        let middle = self.origin + middle;
        let light = self.darkness.map_or(1.0, |dark| dark.light_at(middle));
        let opacity = opacity * ((light - 0.08) * 6.0).min(1.0);
        if opacity <= 0.0 {
            return false;
        }
        let (shadow, feet) = (ART.mark(Mark::Shadow), middle + FEET);
        let corner = sprite.standing_on(feet + SOLE - at(0, lift));
        self.frame
            .draw_faded(shadow, shadow.centred_on(feet), opacity);
        self.frame.draw_faded(sprite, corner, opacity);
        if light < 0.7 {
            self.frame
                .draw_shape(sprite, corner, NIGHT, (0.7 - light) * 0.6 * opacity);
        }
        true
    }
}

impl Cast {
    pub fn update(&mut self, game: &Chilli) {
        for age in [&mut self.age, &mut self.state_age, &mut self.stage_age] {
            *age += 1;
        }
        self.breath.1 = self.breath.1.saturating_sub(1);
        for event in game.events() {
            match *event {
                Event::Breathed(breath) => self.breath = (breath, BREATH_POSE),
                Event::Lit(Cell { x, y }) => self.lit_at[usize::from(y)][usize::from(x)] = self.age,
                Event::StageBegan => self.stage_age = 0,
                Event::Caught(_) | Event::Won | Event::OutOfTime => self.state_age = 0,
                _ => {}
            }
        }
    }

    pub fn draw(
        &self,
        game: &Chilli,
        frame: &mut Frame,
        origin: Point,
        darkness: Option<&Darkness>,
    ) {
        let painter = &mut Painter {
            frame,
            origin,
            darkness,
        };
        for y in 0..game.level.map.height {
            for x in 0..game.level.map.width {
                self.draw_cell(game, painter, Cell { x, y });
            }
            for enemy in game
                .enemies
                .iter()
                .filter(|enemy| enemy.walker.nearest().y == y)
            {
                self.draw_enemy(game, painter, enemy);
            }
        }
    }

    fn draw_cell(&self, game: &Chilli, painter: &mut Painter, cell: Cell) {
        let middle = middle_of_cell(cell);
        let beat = self.age + Ticks::from(cell.x) * 13 + Ticks::from(cell.y) * 29;
        if game.fire.contains(cell) {
            let sprite = match self.age - self.lit_at[usize::from(cell.y)][usize::from(cell.x)] {
                young @ ..SPRING_UP => ART.fire.get(young as usize / 2, 1),
                _ => ART.fire.get(beat as usize / 7, 0),
            };
            let corner = sprite.standing_on(painter.origin + middle + at(0, 16));
            painter.frame.draw(sprite, corner);
        }
        let mut show = |row: usize, drop: f32| {
            let lift = (wave(beat, 80) * 1.6 + (1.0 - ease_out(drop)) * 40.0) as i32;
            painter.stand(
                ART.items.get(beat as usize / 20, row),
                middle,
                lift,
                (drop * 2.0).min(1.0),
            )
        };
        if game.canes.contains(cell) {
            show(Item::Cane as usize, 1.0);
        } else if game.boosts.contains(cell) {
            show(Item::Boost as usize, 1.0);
        } else if game.ingredients.contains(cell) {
            let row = game.current_stage().ingredient as usize;
            let is_shown = show(row, progress(self.stage_age, DROP_IN));
            if let Some(age) = game.glint(cell).filter(|_| !is_shown && game.level.dark) {
                painter
                    .frame
                    .draw_centred(glint(age), painter.origin + middle);
            }
        }
    }

    fn draw_enemy(&self, game: &Chilli, painter: &mut Painter, enemy: &Enemy) {
        let (sprite, middle) = (enemy_sprite(game, enemy), middle_of(&enemy.walker));
        let Activity::Arriving(left) = enemy.activity else {
            painter.stand(sprite, middle, 0, 1.0);
            return;
        };
        painter.stand(
            sprite,
            middle,
            0,
            0.25 + 0.5 * progress(WARNING - left, WARNING),
        );
        let sign = painter.origin + middle - at(0, 32 + (wave(self.age, 30) * 2.0) as i32);
        painter.frame.draw_centred(ART.mark(Mark::Warning), sign);
    }

    /// The column and row of his sheet, and how high he is off the floor.
    fn pose(&self, player: &Player) -> (usize, usize, i32) {
        let (beat, row) = (
            self.age as usize,
            (player.walker.facing as usize).min(SIDE_VIEW),
        );
        let hop =
            |height: f32, ticks: Ticks| (wave(self.state_age, 2 * ticks).abs() * height) as i32;
        let stride = if player.boosted_for > 0 { 3 } else { 4 };
        match player.state {
            State::Won => (beat / 7 % 4, FEELINGS, hop(12.0, 28)),
            State::Dead if self.state_age < 30 => (4, FEELINGS, hop(22.0, 30)),
            State::Dead => (4 + beat / 10 % 4, FEELINGS, 0),
            State::OutOfTime => (8 + beat / 14 % 4, FEELINGS, 0),
            _ if self.breath.1 > 0 => (10 + self.breath.0 as usize, row, 0),
            State::Idle if player.leaning_for == 0 && beat % 200 < 8 => (3, row, 0),
            State::Idle if player.leaning_for == 0 => (beat / 20 % 2, row, 0),
            State::Idle | State::Moving => (4 + beat / stride % 6, row, 0),
        }
    }

    /// He goes over everything else, so that fire and smoke never hide him.
    pub fn draw_player(&self, player: &Player, frame: &mut Frame, origin: Point) {
        let (column, row, lift) = self.pose(player);
        let posed = |figure: &'static Figure| match player.walker.facing {
            Direction::Left => figure.leftward.get(column, row),
            _ => figure.sheet.get(column, row),
        };
        let (sprite, feet) = (
            posed(&ART.chilli),
            origin + middle_of(&player.walker) + FEET,
        );
        let corner = sprite.standing_on(feet + SOLE - at(0, lift));
        if player.safe_for > 0 {
            for offset in [at(-2, 0), at(2, 0), at(0, -2), at(0, 2)] {
                frame.draw_shape(
                    sprite,
                    corner + offset,
                    PAPER,
                    0.5 + 0.5 * pulse(self.age, 24),
                );
            }
        }
        frame.draw(sprite, corner);
        if player.state == State::Dead && self.state_age < 6 {
            frame.draw_shape(sprite, corner, PAPER, 0.9);
        } else if player.boosted_for > 0 && row != FEELINGS {
            let turn = player.boosted_for as f32 / BOOST_PERIOD as f32 * TAU;
            let strength = progress(player.boosted_for, BOOST_FADE);
            frame.draw_faded(posed(&ART.boosted[0]), corner, strength);
            frame.draw_faded(
                posed(&ART.boosted[1]),
                corner,
                strength * (0.5 - 0.5 * turn.cos()),
            );
        }
    }
}

/// The pool of light by which the player finds himself.
pub fn draw_halo(player: &Player, frame: &mut Frame, origin: Point) {
    frame.draw_centred(
        ART.halo.first(),
        origin + middle_of(&player.walker) + FEET - SOLE,
    );
}

/// Shows, through the hint's plate, the enemies and canes that it would hide.
pub fn draw_ghosts(game: &Chilli, frame: &mut Frame, origin: Point) {
    const FAINT: f32 = 0.4;
    let (cane, is_lit) = (ART.item(Item::Cane), |cell: &_| {
        game.is_lit(&Walker::standing(*cell))
    });
    for cell in game.canes.iter().filter(is_lit) {
        frame.draw_faded(cane, cane.centred_on(origin + middle_of_cell(cell)), FAINT);
    }
    for enemy in game
        .enemies
        .iter()
        .filter(|enemy| enemy.is_deadly() && game.is_lit(&enemy.walker))
    {
        let sprite = enemy_sprite(game, enemy);
        frame.draw_faded(
            sprite,
            sprite.standing_on(origin + middle_of(&enemy.walker) + FEET + SOLE),
            FAINT,
        );
    }
}

fn enemy_sprite(game: &Chilli, enemy: &Enemy) -> &'static Sprite {
    let is_stopped = matches!(enemy.activity, Activity::Waiting | Activity::Blowing(_));
    // By the rules' clock, so that they freeze with the game.
    let step = (Ticks::MAX - game.time_left) as usize / 5;
    ART.enemies
        .get(step, enemy.kind as usize + 3 * usize::from(is_stopped))
}

pub fn glint(age: Ticks) -> &'static Sprite {
    let is_brightest = (GLINT / 4..GLINT * 3 / 4).contains(&age);
    ART.mark(if is_brightest {
        Mark::BrightGlint
    } else {
        Mark::Glint
    })
}
