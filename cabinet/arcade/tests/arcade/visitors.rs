use arcade::{Ledger, Settings, Showing};
use sim_base::{Body, Buttons, Pose, Switch, SwitchId, secs};
use stage::{LevelId, Scene};
use testkit::FlashWatch;

use crate::machine::{MOMENT, Machine, priced, with_scores};

fn first_entry(machine: &Machine) -> (&str, u32) {
    let entry = &machine.ledger().table("captain")[0];
    (&entry.initials, entry.score)
}

#[test]
fn the_attract_loop_has_sound_and_lights_and_its_bots_enter_no_score() {
    let mut machine = Machine::free();
    let before = machine.wait(MOMENT).lights();
    assert_ne!(machine.wait(MOMENT).lights(), before);
    assert!(machine.wait(secs(300.0)).is_attracting() && !machine.heard.is_empty());
    assert_eq!(*machine.ledger(), Ledger::default());
}

#[test]
fn with_attract_sound_off_only_a_coin_is_heard() {
    let mut machine = Machine::with(
        Settings {
            attract_sound: false,
            ..priced(1)
        },
        Ledger::default(),
    );
    assert_eq!(machine.wait(secs(120.0)).heard.len(), 0);
    assert_eq!(machine.insert(1).heard.len(), 1);
}

#[test]
fn the_attract_loop_and_a_waggled_chooser_keep_to_the_flash_limit() {
    let (mut machine, mut watch) = (
        Machine::with(Settings::default(), Ledger::default()),
        FlashWatch::default(),
    );
    (0..secs(55.0)).for_each(|_| watch.see(&**machine.wait(1)));
    machine.tap(Buttons::START);
    (0..secs(5.0)).for_each(|_| watch.see(&**machine.tap(Buttons::RIGHT)));
    assert_eq!(machine.showing(), Showing::Chooser);
}

#[test]
fn the_chooser_starts_the_chosen_game_and_costs_nothing_if_nobody_chooses() {
    let mut machine = Machine::with(
        Settings {
            games_off: Vec::new(),
            ..priced(1)
        },
        Ledger::default(),
    );
    assert_eq!(
        machine.insert(1).press(Buttons::START).showing(),
        Showing::Chooser
    );
    assert!(machine.wait(secs(26.0)).is_attracting() && machine.ledger().credits == 1);
    machine
        .press(Buttons::START)
        .press(Buttons::RIGHT)
        .press(Buttons::A);
    assert!(matches!(
        machine.showing(),
        Showing::Game { name: "faulty", .. }
    ));
}

#[test]
fn the_tutorial_is_offered_after_every_attract_and_for_endless_play_too() {
    let mut machine = Machine::free();
    machine.start_level_one().lose().wait(secs(60.0));
    machine
        .press(Buttons::START)
        .press(Buttons::RIGHT)
        .press(Buttons::START);
    assert_eq!(machine.level(), Some(LevelId::Tutorial));
    assert_eq!(
        machine.press(Buttons::START).level(),
        Some(LevelId::Endless)
    );
}

#[test]
fn a_paid_game_starts_by_itself_after_its_story() {
    assert_eq!(
        Machine::free()
            .press(Buttons::START)
            .wait(secs(30.0))
            .level(),
        Some(LevelId::Tutorial)
    );
}

#[test]
fn a_deserted_game_returns_to_attract_unless_something_moves() {
    let stirs: [fn(&mut Machine); 4] = [
        |_| {},
        |machine| machine.latch.tap(Buttons::UP),
        |machine| {
            machine
                .latch
                .throw(SwitchId::at(0, 0).unwrap(), Switch::Heat)
        },
        |machine| {
            machine.latch.see(
                true,
                Some(Body {
                    pose: Pose::Left,
                    offset_mm: 0,
                }),
            )
        },
    ];
    let is_left = stirs.map(|stir| {
        let mut machine = Machine::free();
        machine.latch.see(
            true,
            Some(Body {
                pose: Pose::Mid,
                offset_mm: 0,
            }),
        );
        stir(machine.start_level_one().wait(secs(50.0)));
        machine.wait(secs(6.0)).is_attracting()
    });
    assert_eq!(is_left, [true, false, false, false]);
}

#[test]
fn holding_start_for_three_seconds_leaves() {
    let mut machine = Machine::free();
    machine.start_level_one().latch.hold(Buttons::START);
    machine.wait(secs(2.9)).latch.hold(Buttons::empty());
    assert!(machine.wait(MOMENT).level().is_some());
    machine.latch.hold(Buttons::START);
    assert!(machine.wait(secs(3.0) + MOMENT).is_attracting());
}

#[test]
fn a_stuck_start_button_starts_one_game_and_does_not_leave_it() {
    let mut machine = Machine::priced(1);
    machine.insert(3).latch.hold(Buttons::START);
    assert!(!machine.wait(secs(20.0)).is_attracting());
    assert_eq!(machine.wait(secs(300.0)).ledger().credits, 2);
}

#[test]
fn the_score_is_saved_before_the_initials_are_asked_for() {
    let mut machine = Machine::free();
    machine.start_level_one().is_saving = false;
    while machine.ledger().table("captain").is_empty() {
        machine.tap(Buttons::C).wait(30);
    }
    assert!(machine.wait(secs(30.0)).level().is_some());
    machine.is_saving = true;
    assert_eq!(machine.wait(2).showing(), Showing::Initials);
    assert_eq!(first_entry(&machine.restart()).0, "---");
}

#[test]
fn initials_are_entered_by_stick_alone() {
    let mut machine = Machine::free();
    machine.start_level_one().lose();
    for push in [
        Buttons::DOWN,
        Buttons::RIGHT,
        Buttons::UP,
        Buttons::RIGHT,
        Buttons::LEFT,
        Buttons::UP,
        Buttons::RIGHT,
        Buttons::RIGHT,
    ] {
        machine.tap(push);
    }
    assert_eq!(first_entry(&machine).0, "B.A");
    assert_eq!(machine.wait(MOMENT).showing(), Showing::Continue);
    assert!(machine.wait(secs(11.0)).is_attracting());
}

#[test]
fn barred_initials_are_refused_even_when_time_runs_out() {
    let settings = Settings {
        barred_initials: vec!["baa".into()],
        ..priced(0)
    };
    let mut machine = Machine::with(settings, Ledger::default());
    machine
        .start_level_one()
        .lose()
        .tap(Buttons::DOWN)
        .press(Buttons::START);
    assert_eq!(machine.showing(), Showing::Initials);
    assert_eq!(
        first_entry(machine.tap(Buttons::DOWN).wait(secs(30.0))).0,
        "---"
    );
}

#[test]
fn a_table_holds_ten_and_a_lower_score_goes_straight_to_the_continue() {
    let mut high = Machine::with(priced(0), with_scores(&[("TOP", 90_000); 10]));
    assert_eq!(high.start_level_one().lose().showing(), Showing::Continue);
    let mut low = Machine::with(priced(0), with_scores(&[("LOW", 5); 10]));
    assert_eq!(
        low.start_level_one().lose().ledger().table("captain").len(),
        10
    );
    assert!(first_entry(&low).1 > 5);
}

#[test]
fn a_score_with_a_jumping_friend_is_marked() {
    let mut machine = Machine::free();
    machine.start_level_one().latch.see(
        true,
        Some(Body {
            pose: Pose::Jump,
            offset_mm: 0,
        }),
    );
    assert!(machine.lose().ledger().table("captain")[0].assisted);
}

#[test]
fn someone_who_walks_up_is_greeted_once() {
    let mut machine = Machine::free();
    machine.world().sensor.body = Some(Body {
        pose: Pose::Mid,
        offset_mm: 0,
    });
    assert_eq!(
        machine.wait(1).showing(),
        Showing::Attract { is_greeting: true }
    );
    assert_eq!(
        machine.wait(secs(20.0)).showing(),
        Showing::Attract { is_greeting: false }
    );
}

#[test]
fn a_paid_game_allocates_nothing_from_frame_to_frame() {
    let (mut machine, mut frame) = (Machine::priced(1), draw::Frame::screen());
    <captain::CaptainAc as stage::Cartridge>::preload();
    machine.insert(1).start_level_one().heard.reserve(9999);
    let allocations = allocation_counter::measure(|| {
        (0..600).for_each(|_| machine.tap(Buttons::A).draw(&mut frame))
    });
    assert_eq!(allocations.count_total, 0);
}

#[test]
fn the_mode_that_was_left_selected_is_the_one_that_starts() {
    let mut machine = Machine::free();
    machine
        .press(Buttons::START)
        .press(Buttons::RIGHT)
        .wait(secs(16.0));
    assert_eq!(
        machine.press(Buttons::START).level(),
        Some(LevelId::Endless)
    );
}

#[test]
fn the_attract_mode_offers_a_blank_moment_between_its_acts() {
    let mut machine = Machine::free();
    let wiped = (0..secs(40.0)).filter(|_| machine.wait(1).is_wiped());
    assert_eq!(wiped.count(), 3);
}
