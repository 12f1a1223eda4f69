//! The operator's menu, worked with the stick alone: up and down choose, right opens or raises,
//! left goes back or lowers. A opens too; B and the service button go back.

mod checks;
mod pages;
mod panel_wizard;
mod remap_wizard;
mod reports;
mod rows;
mod switch_test;

use draw::{Frame, WIDTH, area, at};
use sim_base::{Buttons, Input, Repeat, Ticks, secs};
use stage::fonts::{ALERT, DIM, FONTS, GOLD, WHITE};
use stage::{Flow, Lights, Sounds};

use crate::context::Context;
use crate::look::{self, MIDDLE, SKY_BLUE};
use crate::sounds::Sfx;
use pages::Page;
use rows::{Action, Row};

const PATIENCE: Ticks = secs(180.0);
const REFRESH: Ticks = secs(1.0);
const ROWS_SHOWN: usize = 11;
const ROW_HEIGHT: i32 = 22;
const LEFT: i32 = 56;
const RIGHT: i32 = WIDTH - LEFT;

/// A test or wizard that takes over the screen. The service button always leaves it.
trait Tool {
    fn step(&mut self, input: &Input, context: &mut Context, sounds: &mut Sounds) -> Flow;

    /// What it says just now: a heading, and an instruction.
    fn words(&self, context: &Context) -> (&'static str, String);

    /// What it has found wrong.
    fn report(&self) -> &str {
        ""
    }

    fn draw(&self, frame: &mut Frame, context: &Context);

    fn lights(&self) -> Lights {
        Lights::default()
    }

    fn has_raw_lights(&self) -> bool {
        false
    }
}

pub struct Service {
    /// The pages opened on the way here, each with its chosen row.
    trail: Vec<(Page, usize)>,
    rows: Vec<Row>,
    /// A row that cannot be undone has been chosen once, and waits to be chosen again.
    is_asking: bool,
    tool: Option<Box<dyn Tool>>,
    repeat: Repeat,
    idle: Ticks,
}

impl Service {
    pub fn new(context: &Context) -> Self {
        let (trail, rows) = (vec![(Page::Main, 0)], Page::Main.rows(context));
        Self {
            trail,
            rows,
            is_asking: false,
            tool: None,
            repeat: Repeat::default(),
            idle: 0,
        }
    }

    pub fn step(
        &mut self,
        input: &Input,
        is_service: bool,
        context: &mut Context,
        sounds: &mut Sounds,
    ) -> Flow {
        let is_worked = !input.pressed.is_empty()
            || input.throws().next().is_some()
            || context.world.touch.is_some();
        self.idle = if is_worked { 0 } else { self.idle + 1 };
        let steps = self.repeat.steps(input) | (input.pressed - Buttons::STICK);
        if let Some(tool) = &mut self.tool {
            if tool.step(input, context, sounds) == Flow::Done || is_service {
                self.tool = None;
            }
        } else if is_service || steps.contains(Buttons::B) {
            self.trail.pop();
        } else if !steps.is_empty() {
            self.work(steps, input.pressed, context, sounds);
        }
        let Some((page, chosen)) = self.trail.last_mut().filter(|_| self.idle < PATIENCE) else {
            return Flow::Done;
        };
        if !steps.is_empty() || is_service || self.idle.is_multiple_of(REFRESH) {
            self.rows = page.rows(context);
            *chosen = (*chosen).min(self.rows.len() - 1);
        }
        self.is_asking &= !is_service && !steps.contains(Buttons::B);
        Flow::Stay
    }

    /// Holding the stick repeats moves and adjustments; anything else takes a fresh press.
    fn work(
        &mut self,
        steps: Buttons,
        pressed: Buttons,
        context: &mut Context,
        sounds: &mut Sounds,
    ) {
        let Some((_, chosen)) = self.trail.last_mut() else {
            return;
        };
        let (count, forward) = (self.rows.len(), Buttons::RIGHT | Buttons::A);
        if steps.intersects(Buttons::UP | Buttons::DOWN) {
            *chosen = (*chosen
                + if steps.contains(Buttons::UP) {
                    count - 1
                } else {
                    1
                })
                % count;
            self.is_asking = false;
            return Sfx::Move.play(sounds);
        }
        match &self.rows[*chosen].action {
            Action::Adjust(adjust) if steps.intersects(forward | Buttons::LEFT) => {
                let outputs = context.world.sound_outputs.clone();
                context.till.set(|settings| {
                    adjust(
                        settings,
                        if steps.intersects(forward) { 1 } else { -1 },
                        &outputs,
                    )
                });
            }
            _ if pressed.contains(Buttons::LEFT) && self.is_asking => self.is_asking = false,
            // Leaving takes a deliberate choice, so that one push too many does not.
            _ if pressed.contains(Buttons::LEFT) => {
                self.trail.truncate((self.trail.len() - 1).max(1))
            }
            _ if !pressed.intersects(forward) => return,
            Action::Open(page) => self.trail.push((*page, 0)),
            Action::Start(tool) => self.tool = Some(tool()),
            Action::Confirm(_) if !self.is_asking => self.is_asking = true,
            Action::Do(deed) | Action::Confirm(deed) => {
                self.is_asking = false;
                return deed(context, sounds);
            }
            Action::Back => _ = self.trail.pop(),
            Action::Adjust(_) | Action::None => return,
        }
        Sfx::Tick.play(sounds);
    }

    pub fn lines(&self, context: &Context) -> Vec<String> {
        if let Some(tool) = &self.tool {
            let (heading, instruction) = tool.words(context);
            return vec![heading.to_owned(), instruction, tool.report().to_owned()];
        }
        let chosen = self.trail.last().map(|(_, chosen)| *chosen);
        let line = |(index, row): (usize, &Row)| {
            let mark = if chosen == Some(index) { ">" } else { "" };
            format!("{mark}{} {}", row.label, row.value)
                .trim_end()
                .to_owned()
        };
        self.rows.iter().enumerate().map(line).collect()
    }

    pub fn draw(&self, frame: &mut Frame, context: &Context) {
        look::draw_backdrop(frame, 0);
        look::draw_plate(frame, area(32, 16, WIDTH - 64, 328), SKY_BLUE);
        frame.fill(area(LEFT - 8, 54, RIGHT - LEFT + 16, 1), look::SLATE);
        let heading = |frame: &mut Frame, words: &str| {
            FONTS.heading.pen(GOLD).write(frame, at(LEFT, 28), words)
        };
        if let Some(tool) = &self.tool {
            let (title, instruction) = tool.words(context);
            heading(frame, title);
            FONTS
                .body
                .pen(WHITE)
                .centred()
                .write(frame, at(MIDDLE, 318), instruction);
            return tool.draw(frame, context);
        }
        let Some((page, chosen)) = self.trail.last() else {
            return;
        };
        heading(frame, page.title(context));
        FONTS.small.pen(DIM).right().write(
            frame,
            at(RIGHT, 34),
            format_args!("{} of {}", chosen + 1, self.rows.len()),
        );
        let first = chosen
            .saturating_sub(ROWS_SHOWN / 2)
            .min(self.rows.len().saturating_sub(ROWS_SHOWN));
        for (line, (index, row)) in
            (0..).zip(self.rows.iter().enumerate().skip(first).take(ROWS_SHOWN))
        {
            self.draw_row(frame, row, 62 + line * ROW_HEIGHT, index == *chosen);
        }
        let hint = match self.rows[*chosen].action {
            _ if self.is_asking => "Right: yes     Left: no",
            Action::Adjust(_) => "Up, down: choose     Left, right: change     B: back",
            _ => "Up, down: choose     Right or A: open     Left or B: back",
        };
        FONTS
            .small
            .pen(DIM)
            .centred()
            .write(frame, at(MIDDLE, 320), hint);
    }

    fn draw_row(&self, frame: &mut Frame, row: &Row, top: i32, is_chosen: bool) {
        if is_chosen {
            frame.fill(
                area(LEFT - 8, top, RIGHT - LEFT + 16, ROW_HEIGHT),
                draw::rgb(0x3F3573),
            );
            frame.fill(area(LEFT - 8, top, 3, ROW_HEIGHT), look::AMBER);
        }
        let font = if matches!(row.action, Action::None) {
            &FONTS.small
        } else {
            &FONTS.body
        };
        let ink = match is_chosen {
            _ if row.is_alarming => ALERT,
            true => GOLD,
            false => WHITE,
        };
        font.pen(ink).write(frame, at(LEFT, top + 5), &row.label);
        let (pen, right, value) = (font.pen(ink).right(), at(RIGHT, top + 5), &row.value);
        match row.action {
            _ if is_chosen && self.is_asking => {
                font.pen(ALERT).right().write(frame, right, "Sure?")
            }
            Action::Adjust(_) if is_chosen => {
                pen.write(frame, right, format_args!("<  {value}  >"))
            }
            Action::Open(_) | Action::Start(_) => {
                pen.write(frame, right, format_args!("{value}  >"))
            }
            _ => pen.write(frame, right, value),
        };
    }

    pub fn lights(&self) -> Lights {
        self.tool
            .as_ref()
            .map_or(Lights::rolling(0), |tool| tool.lights())
    }

    pub fn has_raw_lights(&self) -> bool {
        self.tool.as_ref().is_some_and(|tool| tool.has_raw_lights())
    }
}
