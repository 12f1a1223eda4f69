//! Hints and warnings at the foot of the screen. Each slides in and out, and two may stand side by side.

use draw::{Frame, Point, WIDTH, area, at};
use sim_base::{Game, Ticks, secs};
use sim_goldfish::level::Deed;
use sim_goldfish::tuning::FOUL_WARNING;
use sim_goldfish::{Goldfish, Harm, Limb, Species};
use stage::fonts::{FONTS, GOLD, WHITE};
use stage::motion::{ease_out, progress};
use stage::prompt::{self, Control};

use super::draw_plate;
use crate::art::Icon;

const SLIDE: Ticks = 12;
const HEIGHT: i32 = 30;
const REST: i32 = 329;
const ROOM: i32 = WIDTH - 32;
const AT_ONCE: usize = 2;

struct Caption {
    words: heapless::String<40>,
    control: Option<Control>,
    /// Rises to `SLIDE` while it is wanted, and then falls.
    shown: Ticks,
}

#[derive(Default)]
pub struct Captions(heapless::Vec<Caption, AT_ONCE>);

impl Captions {
    pub fn update(&mut self, game: &Goldfish) {
        self.show(|| wanted(game));
    }

    fn show<'a, All: Iterator<Item = (&'a str, Option<Control>)>>(
        &mut self,
        wanted: impl Fn() -> All,
    ) {
        let wanted = || {
            let fitting = wanted().take(AT_ONCE).scan(0, |taken, caption| {
                let is_first = *taken == 0;
                *taken += width_of(caption.0);
                (is_first || *taken <= ROOM).then_some(caption)
            });
            fitting.fuse()
        };
        for caption in &mut self.0 {
            caption.shown = match wanted().any(|(words, _)| caption.words == words) {
                true => SLIDE.min(caption.shown + 1),
                false => caption.shown.saturating_sub(1),
            };
        }
        self.0.retain(|caption| caption.shown > 0);
        for (words, control) in wanted() {
            if let Some(caption) = self.0.iter_mut().find(|caption| caption.words == words) {
                caption.control = control;
            } else {
                let (words, shown) = (words.try_into().expect("a level's captions are short"), 1);
                // With no room, it waits for one to slide away.
                self.0
                    .push(Caption {
                        words,
                        control,
                        shown,
                    })
                    .ok();
            }
        }
    }

    pub fn draw(&self, frame: &mut Frame, age: Ticks) {
        let room = |it: &Caption| (width_of(&it.words) as f32 * risen(it.shown)) as i32;
        let mut left = (WIDTH - self.0.iter().map(room).sum::<i32>()) / 2;
        for caption in &self.0 {
            let middle = at(left + room(caption) / 2, row_of(caption.shown));
            draw_at(frame, &caption.words, caption.control, middle, age);
            left += room(caption);
        }
    }
}

/// One caption, which slides up from below.
pub fn draw_caption(frame: &mut Frame, words: &str, control: Option<Control>, age: Ticks) {
    draw_at(frame, words, control, at(WIDTH / 2, row_of(age)), age);
}

fn risen(shown: Ticks) -> f32 {
    ease_out(progress(shown, SLIDE))
}

fn row_of(shown: Ticks) -> i32 {
    REST + ((draw::HEIGHT + HEIGHT / 2 - REST) as f32 * (1.0 - risen(shown))) as i32
}

fn width_of(words: &str) -> i32 {
    FONTS.body.width_of(words) + 54
}

/// A caption with no control has a warning sign.
fn draw_at(frame: &mut Frame, words: &str, control: Option<Control>, middle: Point, age: Ticks) {
    let width = width_of(words);
    let (left, y) = (middle.x - width / 2, middle.y);
    draw_plate(frame, area(left, y - HEIGHT / 2, width, HEIGHT));
    match control {
        Some(control) => prompt::draw(frame, at(left + 21, y), control, age),
        None => frame.draw_centred(Icon::Warning.sprite(), at(left + 21, y - 1)),
    }
    let pen = FONTS.body.pen(if control.is_some() { WHITE } else { GOLD });
    pen.write(frame, at(left + 40, y - 6), words);
}

/// The most urgent first.
fn wanted<'a>(game: &'a Goldfish) -> impl Iterator<Item = (&'a str, Option<Control>)> {
    let is_heeded = game.hero.is_in_play() && game.outcome() == sim_base::Outcome::Running;
    let control = match game.shown {
        None | Some(Deed::Turn | Deed::Dive | Deed::Eat) => Control::Stick,
        Some(Deed::Kill) => Control::A,
        Some(Deed::Dash) => Control::B,
    };
    let told = (!game.caption.is_empty()).then_some((game.caption, Some(control)));
    let dangers = game.dangers().filter_map(|danger| match danger.harm {
        Harm::Limb(Limb::Paw) => Some("The cat! Keep clear!"),
        Harm::Limb(Limb::Hand) => Some("A hand! Keep clear!"),
        Harm::Boss(Species::Puffer) => Some("Spines! Rise or dive!"),
        Harm::Boss(Species::Piranha) => Some("He's charging! Rise or dive!"),
        Harm::Boss(_) => Some("She's gulping! Turn and flee!"),
        Harm::Spit | Harm::Frog | Harm::FoulWater => None,
    });
    let is_clouding = (FOUL_WARNING - secs(4.0)..FOUL_WARNING).contains(&game.time_left());
    let foul = (is_clouding || game.time_left() == 0).then_some("The water's turning foul. Hurry!");
    let warnings = dangers.chain(foul).filter(|_| !game.is_practice());
    let clung = game
        .is_clung_to()
        .then_some(("Swim hard to shake it off!", Some(Control::B)));
    let all = warnings.map(|words| (words, None)).chain(clung).chain(told);
    all.filter(move |_| is_heeded)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn two_stand_at_once_and_each_slides_away_before_the_next_comes() {
        let mut captions = Captions::default();
        let mut after = |ticks, wanted: &'static [&'static str]| {
            (0..ticks).for_each(|_| captions.show(|| wanted.iter().map(|words| (*words, None))));
            let told = |it: &Caption| format!("{}{}", it.words, it.shown);
            captions.0.iter().map(told).collect::<Vec<_>>()
        };
        assert_eq!(after(30, &["a", "b"]), ["a12", "b12"]);
        assert_eq!(after(5, &["c", "b"]), ["a7", "b12"]);
        assert_eq!(after(9, &["c", "b"]), ["b12", "c3"]);
        assert!(after(SLIDE, &[]).is_empty());
        const WIDE: [&str; 2] = ["WWWWWWWWWWWWWWWWWWWWWWWW", "MMMMMMMMMMMMMMMMMMMMMMMM"];
        assert_eq!(after(SLIDE, &WIDE), [format!("{}12", WIDE[0])]);
    }
}
