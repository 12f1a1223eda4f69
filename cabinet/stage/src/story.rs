//! Illustrated panels with typed-out captions, played from a timeline.

use std::marker::PhantomData;

use draw::{Colour, Frame, HEIGHT, Ink, SCREEN, Sprite, WIDTH, area, at, mix, rgb};
use serde::{Deserialize, Serialize};
use sim_base::timeline::{Beat, Script, Step, Timeline, World};
use sim_base::{Buttons, Input, Ticks};

use crate::fonts::{DARK, FONTS, PAPER, WHITE};
use crate::motion::{ease_out, progress};
use crate::prompt::{self, Control};
use crate::{Cartridge, Flow, Lights, LoadError, MenuSound, Scene, Sounds, parse_toml};

const SLIDE: Ticks = 24;
const PANEL_MIDDLE_Y: i32 = 138;
const CAPTION_TOP: i32 = 268;
const WRITING_TOP: i32 = 70;
const WRITING_PITCH: i32 = 32;
const WRITING: Ink = Ink {
    top: rgb(0x66382F),
    bottom: rgb(0x48202A),
    edge: rgb(0xFDF1D2),
};

#[derive(Clone, Debug, PartialEq)]
struct Words;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
enum Nothing {}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
enum Cue {
    /// Counted from 1.
    Panel(usize),
    Say(String),
    /// Up to five lines, written on the panel itself until the next one comes.
    Write(String),
}

impl Script for Words {
    type Cue = Cue;
    type Signal = Nothing;
    type Enemy = Nothing;
    type SpawnPoint = Nothing;
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct StoryFile {
    timeline: Vec<Step<Words>>,
}

/// Makes a panel. They are in memory only while their story is being told.
pub type Painter = fn() -> Sprite;

pub struct Story {
    timeline: Vec<Step<Words>>,
    panels: Vec<Painter>,
    page: Colour,
    tune: Option<&'static sound::Tune>,
}

impl Story {
    pub fn load(text: &str, panels: &[Painter], page: Colour) -> Result<Self, LoadError> {
        let StoryFile { timeline } = parse_toml(text)?;
        for step in &timeline {
            if let Step::Cue(Cue::Panel(number)) = step
                && !(1..=panels.len()).contains(number)
            {
                return Err(LoadError::Invalid(format!(
                    "the story has no panel {number}"
                )));
            }
        }
        Ok(Self {
            timeline,
            panels: panels.to_vec(),
            page,
            tune: None,
        })
    }

    /// Gives it music of its own; otherwise whatever is playing goes on.
    pub fn with_tune(self, tune: &'static sound::Tune) -> Self {
        let tune = Some(tune);
        Self { tune, ..self }
    }
}

/// A story being told.
pub struct Telling<C> {
    story: &'static Story,
    timeline: Timeline<'static, Words>,
    panels: Vec<Sprite>,
    panel: Option<usize>,
    leaving: Option<usize>,
    caption: &'static str,
    writing: &'static str,
    age: Ticks,
    panel_age: Ticks,
    caption_age: Ticks,
    has_prompts: bool,
    cartridge: PhantomData<C>,
}

impl<C: Cartridge> Default for Telling<C> {
    fn default() -> Self {
        Self::of(C::story())
    }
}

impl<C: Cartridge> Telling<C> {
    /// Tells any of a game's stories, such as a scene between two levels.
    pub fn of(story: &'static Story) -> Self {
        Self {
            story,
            timeline: Timeline::new(&story.timeline),
            panels: story.panels.iter().map(|paint| paint()).collect(),
            panel: None,
            leaving: None,
            caption: "",
            writing: "",
            age: 0,
            panel_age: 0,
            caption_age: 0,
            has_prompts: true,
            cartridge: PhantomData,
        }
    }

    /// For a story that nobody has paid for, whose buttons do nothing.
    pub fn without_prompts() -> Self {
        Self {
            has_prompts: false,
            ..Self::default()
        }
    }

    fn draw_writing(&self, frame: &mut Frame) {
        let mut typed = self.panel_age.saturating_sub(SLIDE) as usize;
        for (row, line) in (0..).zip(self.writing.lines()) {
            let left = (WIDTH - FONTS.heading.width_of(line)) / 2;
            let corner = at(left, WRITING_TOP + row * WRITING_PITCH);
            let pen = FONTS.heading.pen(WRITING);
            pen.write(frame, corner, format_args!("{line:.typed$}"));
            typed = typed.saturating_sub(line.len());
        }
    }

    /// Slanted stripes that drift behind the panels.
    fn draw_page(&self, frame: &mut Frame) {
        let page = self.story.page;
        frame.fill(SCREEN, page);
        for y in (0..HEIGHT).step_by(2) {
            let stripe = mix(page, DARK, 0.15 + 0.4 * y as f32 / HEIGHT as f32);
            let shift = (self.age as i32 / 2 + y / 2) % 64;
            for x in (-shift..WIDTH).step_by(64) {
                frame.fill(area(x, y, 32, 2), stripe);
            }
        }
    }
}

fn draw_panel(frame: &mut Frame, panel: &Sprite, middle_x: i32) {
    let picture =
        draw::Rectangle::new(panel.centred_on(at(middle_x, PANEL_MIDDLE_Y)), panel.size());
    frame.wash_shadow(picture.offset(6), at(5, 6), DARK, 0.6);
    for (outer, inner, colour) in [(6, 5, DARK), (5, 1, PAPER), (1, 0, DARK)] {
        let edges = draw::edges(picture.offset(outer), outer - inner);
        edges.into_iter().for_each(|edge| frame.fill(edge, colour));
    }
    frame.draw(panel, picture.top_left);
}

impl<C: Cartridge> Scene for Telling<C> {
    fn step(&mut self, input: &Input, sounds: &mut Sounds) -> Flow {
        if let Some(tune) = self.story.tune.filter(|_| self.age == 0) {
            sounds.cue(sound::Cue::Tune(tune));
        }
        self.timeline.tick();
        for age in [&mut self.age, &mut self.panel_age, &mut self.caption_age] {
            *age += 1;
        }
        // A page turns only once it has arrived, which also keeps mashing within the flash limit.
        let pressed = input.pressed.intersects(Buttons::ACTIONS) && self.panel_age > SLIDE;
        let world = World {
            pressed,
            enemies_left: 0,
            signals: &[],
        };
        while let Some(beat) = self.timeline.next_beat(&world) {
            match beat {
                Beat::Cue(Cue::Panel(number)) => {
                    self.leaving = self.panel.replace(number - 1);
                    (self.panel_age, self.caption, self.writing) = (0, "", "");
                    sounds.play(C::menu_sound(MenuSound::Page));
                }
                Beat::Cue(Cue::Say(caption)) => (self.caption, self.caption_age) = (caption, 0),
                Beat::Cue(Cue::Write(lines)) => self.writing = lines,
                _ => {}
            }
        }
        Flow::done_if(self.timeline.is_finished())
    }

    fn draw(&self, frame: &mut Frame) {
        self.draw_page(frame);
        let to_go = ((1.0 - ease_out(progress(self.panel_age, SLIDE))) * WIDTH as f32) as i32;
        for (panel, x) in [(self.leaving, -WIDTH / 2), (self.panel, WIDTH / 2)] {
            if let Some(panel) = panel {
                draw_panel(frame, &self.panels[panel], x + to_go);
            }
        }
        self.draw_writing(frame);
        let left = (WIDTH - FONTS.heading.width_of(self.caption)) / 2;
        let typed = format_args!("{:.*}", self.caption_age as usize, self.caption);
        FONTS
            .heading
            .pen(WHITE)
            .write(frame, at(left, CAPTION_TOP), typed);
        let prompts = [(Control::A, "Next"), (Control::Start, "Skip")];
        if self.has_prompts {
            prompt::draw_row(frame, at(WIDTH / 2, 326), &prompts, self.age);
        }
    }

    fn lights(&self) -> Lights {
        Lights::rolling(self.age)
    }
}
