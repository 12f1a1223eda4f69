//! Particles, numbers and jolts.

use draw::{Frame, HEIGHT, Point, WIDTH, at};
use sim_base::grid::Cell;
use sim_base::{Game, TICKS_PER_SECOND, Ticks, secs};
use sim_chilli::tuning::{BOOST, CANE_COST, WARNING};
use sim_chilli::{Activity, Breath, Chilli, Event, Kind, Setting, State, Walker};
use stage::Popups;
use stage::emitters::{Emitter, Emitters, Spray};
use stage::fonts::{ALERT, COLD, FONTS, GOLD, WHITE};
use stage::motion::Shake;

use super::cast::FEET;
use super::{middle_of, middle_of_cell};
use crate::sprays::*;

const OVERHEAD: Point = at(0, -46);
/// Clear of the points of an ingredient just gathered.
const UNDERFOOT: Point = at(0, 32);
const SMOULDER: Ticks = secs(0.7);

enum Anchor {
    Player,
    Cell(Cell),
}

pub struct Effects {
    emitters: Emitters<Anchor>,
    popups: Popups,
    shake: Shake,
}

impl Default for Effects {
    fn default() -> Self {
        Self {
            emitters: emitters(),
            popups: Popups::default(),
            shake: Shake::default(),
        }
    }
}

impl Effects {
    pub fn update(&mut self, game: &Chilli, origin: Point) {
        self.popups.step();
        self.shake.step();
        self.emitters.step(|anchor| match anchor {
            Anchor::Player => game.is_in_play().then(|| middle_of(&game.player.walker)),
            Anchor::Cell(cell) => Some(middle_of_cell(*cell)),
        });
        self.stir(game, origin);
        for event in game.events() {
            self.show(game, *event);
        }
    }

    pub fn draw_particles(&self, frame: &mut Frame, origin: Point) {
        self.emitters.draw(frame, origin);
    }

    pub fn draw_overlay(&self, frame: &mut Frame, origin: Point) {
        self.popups.draw(frame, origin);
        frame.nudge(self.shake.offset());
    }

    fn attach(&mut self, anchor: Anchor, spray: &'static Spray, rate: f32, ticks: Ticks) {
        self.emitters.attach(Emitter {
            anchor,
            spray,
            rate,
            ticks,
        });
    }

    /// What goes on all the time.
    fn stir(&mut self, game: &Chilli, origin: Point) {
        let emitters = &mut self.emitters;
        let (weather, rate) = match game.level.setting {
            Setting::Garden | Setting::Piazza => (&PETAL, 0.08),
            Setting::Kitchen | Setting::Beach | Setting::Ranch => (&MOTE, 0.15),
            Setting::Cellar => (&MOTE, 0.03),
            Setting::Cave => (&SNOW, 0.2),
        };
        emitters.burst(weather, at(WIDTH, HEIGHT) / 2 - origin, rate);
        for cell in game.fire.iter() {
            emitters.burst(&EMBER, middle_of_cell(cell) - at(0, 8), 0.06);
        }
        match game.player.state {
            State::Moving => emitters.burst(&DUST, middle_of(&game.player.walker) + FEET, 0.25),
            State::Won => {
                for spray in &CONFETTI {
                    emitters.burst(spray, at(WIDTH / 2, 0) - origin, 1.0);
                }
            }
            State::Idle | State::Dead | State::OutOfTime => {}
        }
        for enemy in game
            .enemies
            .iter()
            .filter(|enemy| game.is_lit(&enemy.walker))
        {
            let middle = middle_of(&enemy.walker);
            match (enemy.kind, enemy.activity) {
                (Kind::Magma, Activity::Moving) => emitters.burst(&EMBER, middle, 0.3),
                (Kind::Tornado, Activity::Moving) => emitters.burst(&DUST, middle + FEET, 0.3),
                (_, Activity::Blowing(_)) => emitters.burst(&FROST, ahead_of(&enemy.walker), 0.4),
                _ => {}
            }
        }
    }

    fn show(&mut self, game: &Chilli, event: Event) {
        let player = middle_of(&game.player.walker);
        match event {
            Event::Picked {
                at, chain, points, ..
            } => {
                let middle = middle_of_cell(at);
                self.emitters
                    .burst(&TWINKLE, middle, 8.0 + f32::from(chain));
                let pen = FONTS.body.pen(if chain > 1 { GOLD } else { WHITE });
                if !game.level.practice {
                    self.popups.add(middle + OVERHEAD, pen, points);
                }
            }
            Event::AteCane(cell) => {
                self.emitters.burst(&CANDY, middle_of_cell(cell), 16.0);
                let words = format_args!("-{} sec", CANE_COST / TICKS_PER_SECOND);
                self.popups
                    .add(player + UNDERFOOT, FONTS.heading.pen(ALERT), words);
                self.shake.jolt(3.0);
            }
            Event::Boosted => {
                self.attach(Anchor::Player, &TRAIL, 0.7, BOOST);
                self.popups
                    .add(player + OVERHEAD, FONTS.body.pen(COLD), "Turbo!");
            }
            Event::Breathed(breath) => {
                let spray = match breath {
                    Breath::Fire => &SPARK,
                    Breath::Frost => &FROST,
                };
                self.emitters
                    .burst(spray, ahead_of(&game.player.walker), 12.0);
            }
            Event::Lit(cell) => self.emitters.burst(&SPARK, middle_of_cell(cell), 8.0),
            Event::PutOut(cell) => {
                self.emitters.burst(&FROST, middle_of_cell(cell), 5.0);
                self.emitters.burst(&SMOKE, middle_of_cell(cell), 5.0);
                self.attach(Anchor::Cell(cell), &SMOKE, 0.35, SMOULDER);
            }
            Event::BurntCane(cell) => self.emitters.burst(&CANDY, middle_of_cell(cell), 12.0),
            Event::Arriving(_, cell) => self.attach(Anchor::Cell(cell), &SMOKE, 0.15, WARNING / 2),
            Event::Bounced(cell) if game.is_lit(&Walker::standing(cell)) => {
                self.emitters.burst(&SPARK, middle_of_cell(cell), 5.0);
            }
            Event::Caught(_) => {
                self.emitters.burst(&BLAST, player, 36.0);
                self.shake.jolt(7.0);
            }
            Event::Revived | Event::Won => self.emitters.burst(&BLAST, player, 20.0),
            Event::OutOfTime => self.shake.jolt(4.0),
            Event::Began | Event::StageBegan | Event::BoostEnded | Event::Bounced(_) => {}
        }
    }
}

fn ahead_of(walker: &Walker) -> Point {
    let [x, y] = walker.facing.offset();
    middle_of(walker) + at(x.into(), y.into()) * 20 - at(0, 4)
}
