//! What must hold in every game on the list.

use arcade::{Arcade, Ledger, Settings};
use draw::Frame;
use games::{GameName, Job};
use sim_base::bot::Skill;
use sim_base::{Buttons, InputLatch, secs};
use stage::prompt::Control;
use stage::{Campaign, Cartridge, LevelId, Opening, Scene, Shelf, Sounds};
use testkit::Played;

#[test]
fn every_level_covers_the_whole_screen() {
    struct Cover;
    impl Job for Cover {
        type Output = ();

        fn run<C: Cartridge>(self) {
            for (level, _) in C::LEVELS.iter().filter(|(id, _)| *id != LevelId::Endless) {
                println!("{} {level}", C::NAME);
                testkit::assert_covers_the_screen(Played::<C>::new(*level, Skill::Novice, 3));
            }
        }
    }
    GameName::all().iter().for_each(|game| game.run(Cover));
}

/// Whether a press changes the very frame that follows its tick.
fn shows_at_once<S: Scene>(open: impl Fn() -> S, button: Buttons) -> bool {
    let [left_alone, pressed] = [Buttons::empty(), button].map(|buttons| {
        let (mut scene, mut latch, mut frame) = (open(), InputLatch::default(), Frame::screen());
        latch.hold(buttons);
        scene.step(&latch.take(), &mut Sounds::default());
        scene.draw(&mut frame);
        frame.to_png()
    });
    left_alone != pressed
}

fn after<S: Scene>(mut scene: S, presses: &[Buttons]) -> S {
    let mut latch = InputLatch::default();
    for buttons in presses {
        latch.tap(*buttons);
        (0..secs(1.5)).for_each(|_| _ = scene.step(&latch.take(), &mut Sounds::default()));
    }
    scene
}

#[test]
fn every_pictured_control_shows_in_the_next_frame() {
    struct Press;
    impl Job for Press {
        type Output = ();

        fn run<C: Cartridge>(self) {
            let in_play = || {
                let played = Played::<C>::new(LevelId::Number(1), Skill::Idle, 3);
                played.after(secs(4.5)).round
            };
            for (control, action) in C::PROMPTS {
                let button = match control {
                    Control::Stick => Buttons::RIGHT,
                    Control::A => Buttons::A,
                    Control::B => Buttons::B,
                    Control::C => Buttons::C,
                    _ => continue,
                };
                assert!(shows_at_once(in_play, button), "{} {action}", C::NAME);
            }
            let campaign = || Campaign::<C>::new(Shelf::load().unwrap(), Opening::Title, 1);
            let at_title = || after(campaign(), &[Buttons::empty()]);
            assert!(shows_at_once(at_title, Buttons::START), "{}", C::NAME);
        }
    }
    GameName::all().iter().for_each(|game| game.run(Press));
}

#[test]
fn so_does_a_press_in_the_attract_mode_or_the_chooser() {
    let arcade = |presses| {
        let games = GameName::install_all().unwrap();
        after(
            Arcade::new(games, Ledger::default(), Settings::default(), 1),
            presses,
        )
    };
    assert!(shows_at_once(|| arcade(&[Buttons::C]), Buttons::START));
    for button in [Buttons::LEFT, Buttons::RIGHT, Buttons::START] {
        assert!(
            shows_at_once(|| arcade(&[Buttons::START]), button),
            "{button:?}"
        );
    }
}
