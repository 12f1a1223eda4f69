//! The score, the recipe's progress, the clock, pointers to what is out of sight, and notices.

use draw::{Frame, HEIGHT, Point, Rectangle, WIDTH, area, at, rgb};
use sim_base::grid::Direction;
use sim_base::{Game, Ticks, secs};
use sim_chilli::tuning::{CHAIN_WITHIN, HURRY, LONGEST_CHAIN};
use sim_chilli::{Chilli, Control, Event, Kind, Walker};
use stage::fonts::{ALERT, DIM, FONTS, GOLD, HOT, WHITE};
use stage::motion::{ease_out, overshoot, progress, roll_up, wave};
use stage::prompt;

use super::{FIELD, cast, middle_of_cell};
use crate::art::{ART, Heading, Item, Mark, NIGHT, PENCIL};
use crate::screens::card;

const PLATE: i32 = 38;
/// The middle line of the counter's slates, and the middle of its ticket.
const MIDDLE: i32 = 26;
const TICKET: i32 = 403;
const SLOT: i32 = 34;
const PUZZLED: Ticks = secs(0.4);
const HINT: Ticks = secs(5.0);
const SLIDE: Ticks = 16;
const BANNER: Ticks = secs(1.1);
/// Where an ingredient counts as in sight, and where pointers stand.
const IN_SIGHT: Rectangle = area(-8, 46, WIDTH + 16, HEIGHT - 36);
const POINTERS: Rectangle = area(36, 78, WIDTH - 72, HEIGHT - 114);
const PIPS: Rectangle = area(24, 60, WIDTH - 48, HEIGHT - 84);

struct Banner {
    heading: Heading,
    age: Ticks,
    /// Clear of the player.
    y: i32,
}

pub struct Hud {
    age: Ticks,
    shown_score: u32,
    stage_age: Ticks,
    pick_age: Ticks,
    /// Since the recipe card was put away.
    play_age: Ticks,
    banner: Option<Banner>,
}

impl Hud {
    pub fn new(game: &Chilli) -> Self {
        Self {
            age: 0,
            shown_score: game.carry().score,
            stage_age: 0,
            pick_age: SLIDE,
            play_age: 0,
            banner: None,
        }
    }

    pub fn update(&mut self, game: &Chilli, origin: Point) {
        self.age += 1;
        self.pick_age += 1;
        self.play_age += Ticks::from(game.card_for == 0);
        self.stage_age += Ticks::from(game.card_for == 0);
        roll_up(&mut self.shown_score, game.carry().score);
        if let Some(banner) = &mut self.banner {
            banner.age += 1;
        }
        self.banner
            .take_if(|banner| banner.age > BANNER && game.is_in_play());
        for event in game.events() {
            let heading = match event {
                Event::Picked { .. } => {
                    self.pick_age = 0;
                    continue;
                }
                Event::StageBegan => {
                    self.stage_age = 0;
                    continue;
                }
                Event::Caught(Kind::Magma) => Heading::Scorched,
                Event::Caught(Kind::Slime) => Heading::Slimed,
                Event::Caught(Kind::Tornado) => Heading::BlownAway,
                Event::OutOfTime => Heading::OutOfTime,
                Event::Won if game.level.practice => Heading::TimeToCook,
                Event::Won => Heading::OrderUp,
                _ => continue,
            };
            let is_high = (origin + middle_of_cell(game.player.walker.cell)).y < 200;
            let (age, y) = (0, if is_high { 280 } else { 96 });
            self.banner = Some(Banner { heading, age, y });
        }
    }

    pub fn draw(&self, game: &Chilli, frame: &mut Frame, origin: Point) {
        if game.card_for == 0 && game.is_in_play() {
            self.draw_pointers(game, frame, origin);
            self.draw_hint(game, frame, origin);
            self.draw_way_out(game, frame, origin);
        }
        frame.draw(ART.counter.first(), Point::zero());
        self.draw_score(game, frame);
        self.draw_chain(game, frame);
        self.draw_recipe(game, frame);
        self.draw_clock(game, frame);
        if let Some(Banner { heading, age, y }) = self.banner {
            let x = WIDTH / 2 + ((1.0 - overshoot(progress(age, SLIDE))) * 300.0) as i32;
            frame.draw_centred(ART.heading(heading), at(x, y));
        }
        if self.play_age < SLIDE {
            let gone = progress(self.play_age, SLIDE);
            let drop = (overshoot(progress(self.age, 24)) - 1.0 + gone * gone) * 310.0;
            frame.wash(FIELD, NIGHT, 0.55 * (1.0 - gone));
            card::draw_recipe(frame, at(130, 70 + drop as i32), game.level, self.age);
        }
    }

    fn draw_score(&self, game: &Chilli, frame: &mut Frame) {
        if game.level.practice {
            prompt::draw_row(
                frame,
                at(87, MIDDLE),
                &[(prompt::Control::Start, "Skip")],
                self.age,
            );
            return;
        }
        for life in 0..i32::from(Chilli::LIVES) {
            let sprite = ART.item(Item::Life);
            let corner = sprite.centred_on(at(26 + life * 14, MIDDLE));
            match life < game.carry().lives.into() {
                true => frame.draw(sprite, corner),
                false => frame.draw_shape(sprite, corner, rgb(0x452452), 1.0),
            }
        }
        let pen = FONTS.heading.pen(GOLD).right();
        pen.write(frame, at(157, MIDDLE - 9), self.shown_score);
    }

    /// A flame for each link of the chain, over the time that is left to add one.
    fn draw_chain(&self, game: &Chilli, frame: &mut Frame) {
        const LEFT: i32 = 204;
        const PITCH: i32 = 9;
        let jump = ((1.0 - ease_out(progress(self.pick_age, SLIDE))) * 4.0) as i32;
        let pen = FONTS.body.pen(if game.chain > 1 { HOT } else { DIM });
        pen.write(
            frame,
            at(176, MIDDLE - 6 - jump),
            format_args!("x{}", game.chain.max(1)),
        );
        for link in 0..LONGEST_CHAIN {
            let flame = ART.links.get(
                self.age as usize / 8 + usize::from(link),
                (link < game.chain).into(),
            );
            frame.draw_centred(flame, at(LEFT + 4 + PITCH * i32::from(link), MIDDLE - 3));
        }
        let left = PITCH * i32::from(LONGEST_CHAIN) * game.chain_for as i32 / CHAIN_WITHIN as i32;
        frame.fill(area(LEFT, MIDDLE + 8, left, 3), HOT.bottom);
        frame.fill(area(LEFT, MIDDLE + 8, left, 1), HOT.top);
    }

    fn draw_recipe(&self, game: &Chilli, frame: &mut Frame) {
        const COUNT: i32 = 34;
        let width = game.level.stages.len() as i32 * SLOT + COUNT;
        let mut middle = at(TICKET + (SLOT - width) / 2, MIDDLE);
        for (index, stage) in game.level.stages.iter().enumerate() {
            let sprite = ART.ingredient(stage.ingredient);
            if index == game.stage {
                let jump = (1.0 - ease_out(progress(self.pick_age, SLIDE))) * 6.0;
                frame.draw_centred(sprite, middle - at(0, jump as i32));
                let (pen, left) = (FONTS.heading.pen(PENCIL).centred(), game.ingredients.len());
                pen.write(frame, middle + at(SLOT / 2 + COUNT / 2, -9), left);
                middle.x += COUNT;
            } else {
                frame.draw_faded(sprite, sprite.centred_on(middle), 0.4);
            }
            if index < game.stage {
                frame.draw_centred(ART.item(Item::Tick), middle);
            }
            middle.x += SLOT;
        }
    }

    fn draw_clock(&self, game: &Chilli, frame: &mut Frame) {
        let is_short = game.time_left < HURRY && !game.level.practice;
        let rattle = if is_short { self.age as usize / 4 } else { 0 };
        let clock = ART.items.get(rattle, Item::Clock as usize);
        frame.draw_centred(clock, at(WIDTH - 97, MIDDLE));
        let (seconds, ink) = (game.seconds_left(), if is_short { ALERT } else { WHITE });
        let time = format_args!("{}:{:02}", seconds / 60, seconds % 60);
        FONTS
            .heading
            .pen(ink)
            .write(frame, at(WIDTH - 78, MIDDLE - 9), time);
    }

    fn draw_hint(&self, game: &Chilli, frame: &mut Frame, origin: Point) {
        let stage = game.current_stage();
        let shown_for = match game.level.practice {
            true => self.stage_age,
            false => self.stage_age.min(HINT.saturating_sub(self.stage_age)),
        };
        if stage.say.is_empty() || shown_for == 0 {
            return;
        }
        let top = HEIGHT - (ease_out(progress(shown_for, SLIDE)) * 42.0) as i32;
        let width = FONTS.body.width_of(&stage.say) + 64;
        let plate = area((WIDTH - width) / 2, top, width, PLATE);
        frame.draw_nine_slice(ART.plate.first(), plate);
        frame.clipped(plate, |frame| cast::draw_ghosts(game, frame, origin));
        let middle = at(WIDTH / 2, top + PLATE / 2);
        let control = match stage.control {
            Some(Control::Stick) => prompt::Control::Stick,
            Some(Control::A) => prompt::Control::A,
            Some(Control::B) => prompt::Control::B,
            None => {
                FONTS
                    .body
                    .pen(WHITE)
                    .centred()
                    .write(frame, middle - at(0, 5), &stage.say);
                return;
            }
        };
        prompt::draw_row(frame, middle, &[(control, &stage.say)], self.age);
    }

    /// Shows B to a player who keeps pushing against fire.
    fn draw_way_out(&self, game: &Chilli, frame: &mut Frame, origin: Point) {
        let (walker, pushed_for) = (game.player.walker, game.player.leaning_for);
        let ahead = walker.cell.step(walker.facing);
        if walker.to_go == 0 && pushed_for > PUZZLED && game.fire.contains(ahead) {
            prompt::draw(
                frame,
                origin + middle_of_cell(ahead),
                prompt::Control::B,
                self.age,
            );
        }
    }

    /// A pip for each ingredient out of sight, and a pointer to the nearest if none is in sight.
    fn draw_pointers(&self, game: &Chilli, frame: &mut Frame, origin: Point) {
        let ingredient = game.current_stage().ingredient;
        let on_screen = |cell| origin + middle_of_cell(cell);
        let is_away = |cell: &_| !IN_SIGHT.contains(on_screen(*cell));
        for cell in game.ingredients.iter().filter(is_away) {
            let edge = nearest_in(PIPS, on_screen(cell));
            if game.is_lit(&Walker::standing(cell)) {
                // Faint, so as not to be taken for something on the map.
                for sprite in [ART.mark(Mark::Badge), &ART.pips[ingredient as usize]] {
                    frame.draw_faded(sprite, sprite.centred_on(edge), 0.6);
                }
            } else if game.glint(cell).is_some() {
                frame.draw_centred(cast::glint(0), edge);
            }
        }
        let distance = |cell: &_| game.player.walker.cell.steps_to(*cell);
        if game.ingredients.iter().all(|cell| is_away(&cell))
            && let Some(cell) = game.ingredients.iter().min_by_key(distance)
        {
            let spot = nearest_in(POINTERS, on_screen(cell));
            let step = |way: &Direction| at(way.offset()[0].into(), way.offset()[1].into());
            let beyond = on_screen(cell) - spot;
            let along = |way: &Direction| step(way).x * beyond.x + step(way).y * beyond.y;
            let way = Direction::ALL
                .into_iter()
                .max_by_key(along)
                .expect("four ways");
            let spot = spot + step(&way) * (wave(self.age, 40) * 3.0) as i32;
            frame.draw_centred(ART.marks.get(way as usize, 0), spot);
            frame.draw_centred(ART.ingredient(ingredient), spot);
        }
    }
}

fn nearest_in(area: Rectangle, to: Point) -> Point {
    to.component_max(area.top_left)
        .component_min(area.top_left + area.size)
}
