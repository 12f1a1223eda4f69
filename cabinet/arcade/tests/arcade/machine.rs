//! A cabinet to put coins in, with Captain AC and a copy of it that breaks.

use std::ops::{Deref, DerefMut};

use arcade::{Arcade, Installed, Ledger, Settings, Showing};
use captain::CaptainAc;
use draw::Frame;
use sim_base::bot::Controls;
use sim_base::{Buttons, InputLatch, Ticks, secs};
use sim_captain::Captain;
use sound::{Cue, Effect};
use stage::prompt::Control;
use stage::{Cartridge, LevelId, Lights, MenuSound, Scene, Sounds, Story, View};

/// Long enough for any change of screen.
pub const MOMENT: Ticks = secs(1.0);

/// Panics when the cursor goes upstairs.
pub struct Faulty;
pub struct FaultyView(<CaptainAc as Cartridge>::View);

impl View<Captain<'static>> for FaultyView {
    fn new(game: &Captain<'static>, level: LevelId) -> Self {
        Self(View::new(game, level))
    }

    fn update(&mut self, game: &Captain<'static>, sounds: &mut Sounds) {
        assert!(
            !game.level().practice || game.controls().cursor().floor == 0,
            "a deliberate fault"
        );
        self.0.update(game, sounds);
    }

    fn draw(&self, game: &Captain<'static>, frame: &mut Frame) {
        assert!(
            !game.level().practice || game.controls().cursor().column == 0,
            "a deliberate fault"
        );
        self.0.draw(game, frame);
    }

    fn lights(&self, game: &Captain<'static>) -> Lights {
        self.0.lights(game)
    }

    fn aftermath(game: &Captain<'static>) -> Ticks {
        <CaptainAc as Cartridge>::View::aftermath(game)
    }
}

impl Cartridge for Faulty {
    type Game = Captain<'static>;
    type Policy = <CaptainAc as Cartridge>::Policy;
    type View = FaultyView;

    const NAME: &str = "faulty";
    const TITLE: &str = "Faulty";
    const PROMPTS: &[(Control, &str)] = &[];
    const LEVELS: &[(LevelId, &str)] = CaptainAc::LEVELS;
    const CONTROLS: &[Controls] = CaptainAc::CONTROLS;

    fn preload() {}

    fn title() -> Box<dyn Scene> {
        CaptainAc::title()
    }

    fn story() -> &'static Story {
        CaptainAc::story()
    }

    fn ending(game: &Self::Game, level: LevelId, is_last: bool) -> Box<dyn Scene> {
        CaptainAc::ending(game, level, is_last)
    }

    fn menu_sound(sound: MenuSound) -> &'static Effect {
        CaptainAc::menu_sound(sound)
    }
}

pub struct Machine {
    arcade: Arcade,
    pub latch: InputLatch,
    /// Whether saves are reaching the disk.
    pub is_saving: bool,
    pub heard: Vec<Cue>,
}

impl Deref for Machine {
    type Target = Arcade;

    fn deref(&self) -> &Arcade {
        &self.arcade
    }
}

impl DerefMut for Machine {
    fn deref_mut(&mut self) -> &mut Arcade {
        &mut self.arcade
    }
}

pub fn priced(coins: i8) -> Settings {
    let mut settings = Settings {
        games_off: vec!["faulty".into()],
        ..Settings::default()
    };
    settings.coins_per_credit.nudge(coins);
    settings
}

impl Machine {
    pub fn free() -> Self {
        Self::with(priced(0), Ledger::default())
    }

    pub fn priced(coins: i8) -> Self {
        Self::with(priced(coins), Ledger::default())
    }

    pub fn with(settings: Settings, ledger: Ledger) -> Self {
        let games = vec![
            Installed::<CaptainAc>::load().unwrap(),
            Installed::<Faulty>::load().unwrap(),
        ];
        let arcade = Arcade::new(games, ledger, settings, 1);
        Self {
            arcade,
            latch: InputLatch::default(),
            is_saving: true,
            heard: Vec::new(),
        }
    }

    /// Cuts the power and switches on again.
    pub fn restart(&self) -> Self {
        Self::with(self.settings().clone(), self.ledger().clone())
    }

    pub fn wait(&mut self, ticks: Ticks) -> &mut Self {
        let mut sounds = Sounds::default();
        for _ in 0..ticks {
            if self.is_saving {
                self.arcade.world().settled = self.arcade.revision();
            }
            self.arcade.step(&self.latch.take(), &mut sounds);
            self.heard.extend(sounds.drain());
        }
        self
    }

    pub fn tap(&mut self, buttons: Buttons) -> &mut Self {
        self.latch.tap(buttons);
        self.wait(1)
    }

    pub fn press(&mut self, buttons: Buttons) -> &mut Self {
        self.tap(buttons).wait(MOMENT)
    }

    pub fn insert(&mut self, coins: u32) -> &mut Self {
        self.world().counts.coins = coins;
        self.wait(2)
    }

    pub fn press_service(&mut self) -> &mut Self {
        self.world().counts.service = 1;
        self.wait(MOMENT)
    }

    pub fn is_attracting(&self) -> bool {
        matches!(self.showing(), Showing::Attract { .. })
    }

    pub fn level(&self) -> Option<LevelId> {
        match self.showing() {
            Showing::Game { level, .. } => level,
            _ => None,
        }
    }

    /// Through the title and past the tutorial.
    pub fn start_level_one(&mut self) -> &mut Self {
        self.press(Buttons::START)
            .press(Buttons::START)
            .press(Buttons::START);
        assert_eq!(self.level(), Some(LevelId::Number(1)));
        self
    }

    /// Calls every wave, which scores, and stops none, until the game is over.
    pub fn lose(&mut self) -> &mut Self {
        while self.level().is_some() {
            self.tap(Buttons::C).wait(30);
        }
        self.wait(MOMENT)
    }

    /// Goes down the service menu to a line, by its start, and pushes the stick right.
    pub fn choose(&mut self, line: &str) -> &mut Self {
        for _ in 0..self.service_lines().len() {
            if self
                .service_lines()
                .iter()
                .any(|shown| shown.starts_with(&format!(">{line}")))
            {
                return self.tap(Buttons::RIGHT).wait(1);
            }
            self.tap(Buttons::DOWN);
        }
        panic!("no line {line} in {:?}", self.service_lines());
    }

    pub fn reads(&self, words: &str) -> bool {
        self.service_lines().iter().any(|line| line.contains(words))
    }

    pub fn picture(&self) -> Frame {
        let mut frame = Frame::screen();
        self.draw(&mut frame);
        frame
    }
}

pub fn with_scores(scores: &[(&str, u32)]) -> Ledger {
    let entry = |&(initials, score): &(&str, u32)| arcade::Entry {
        initials: initials.into(),
        score,
        assisted: false,
    };
    Ledger {
        scores: [("captain".into(), scores.iter().map(entry).collect())].into(),
        ..Ledger::default()
    }
}
