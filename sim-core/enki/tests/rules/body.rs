use sim_base::mime::{CAMERA_DELAY, TICKS_PER_FRAME};
use sim_base::{Buttons, Pose, secs};
use sim_enki::{Event, Phase, Steerer};

use crate::{PLAIN, Ride, level};

#[test]
fn the_player_has_ten_seconds_to_step_back_unless_seen_or_on_the_stick() {
    let waiting = || {
        let mut ride = Ride::on(level(PLAIN), &[]);
        ride.leave();
        ride
    };
    assert_eq!(waiting().until(Phase::Ready), secs(10.0));
    assert_eq!(waiting().tap(Buttons::LEFT).game.phase(), Phase::Ready);
    let mut seen = waiting();
    assert!(seen.stand(Pose::Mid, 0).until(Phase::Ready) < secs(1.0));
    assert_eq!(seen.game.steerer(), Steerer::Body);
}

#[test]
fn the_lane_is_where_one_leans_or_steps_and_a_jump_keeps_it() {
    let mut ride = Ride::by_body(&[]);
    let stances = [
        (Pose::Left, 0, 0),
        (Pose::Jump, 0, 0),
        (Pose::Mid, 220, 1),
        (Pose::Mid, 300, 2),
        (Pose::Mid, 220, 2),
        (Pose::Right, 400, 2),
        (Pose::Left, 400, 1),
        (Pose::Mid, i16::MIN, 0),
    ];
    for (pose, offset, lane) in stances {
        assert_eq!(ride.stand(pose, offset).lane(), lane, "{pose:?} {offset}");
    }
    assert_eq!(ride.count(|event| *event == Event::Jumped), 1);
}

#[test]
fn a_body_reported_late_may_move_as_late_as_a_hand_on_the_stick() {
    let delay = (CAMERA_DELAY + TICKS_PER_FRAME - 1) as i32;
    for (pattern, button, pose) in [
        (".#. ... ...", Buttons::LEFT, Pose::Left),
        ("___ ... ...", Buttons::A, Pose::Jump),
    ] {
        let by_stick = |when: &i32| {
            Ride::by_stick(&[pattern])
                .reach(*when)
                .tap(button)
                .wait(40)
                .lives()
                == 3
        };
        let by_body = |when: &i32| {
            Ride::by_body(&[pattern])
                .reach(when + delay)
                .stand(pose, 0)
                .wait(40)
                .lives()
                == 3
        };
        let latest = (-20..4).rfind(by_stick);
        assert!(latest.is_some_and(|when| when < 3));
        assert_eq!((-20..4).rfind(by_body), latest, "{pattern}");
    }
}

#[test]
fn stepping_out_pauses_and_stepping_in_counts_down() {
    let mut ride = Ride::by_body(&[]);
    assert!(ride.leave().until(Phase::Paused) < secs(0.2));
    let (now, fuel) = (ride.game.now(), ride.game.fuel());
    ride.wait(secs(5.0)).events.clear();
    ride.stand(Pose::Mid, 0).until(Phase::Counting);
    assert_eq!((ride.game.now(), ride.game.fuel()), (now, fuel));
    ride.until(Phase::Riding);
    assert_eq!(
        ride.events,
        [Event::Count(3), Event::Count(2), Event::Count(1), Event::Go]
    );
}

#[test]
fn a_pause_ends_by_itself_and_hands_over_to_the_stick() {
    let mut ride = Ride::by_body(&[]);
    ride.leave().until(Phase::Paused);
    assert_eq!(ride.until(Phase::Counting), secs(15.0));
    ride.until(Phase::Won);
    assert_eq!(ride.game.steerer(), Steerer::Stick);
}

#[test]
fn the_stick_takes_over_at_once_and_a_body_only_when_the_stick_has_rested() {
    let mut ride = Ride::by_body(&[]);
    assert_eq!(ride.tap(Buttons::RIGHT).stand(Pose::Left, 0).lane(), 2);
    assert_eq!(
        ride.wait(secs(4.0)).lane(),
        2,
        "standing still is no gesture"
    );
    ride.stand(Pose::Mid, 0).wait(secs(0.5));
    ride.stand(Pose::Right, 0);
    assert_eq!(ride.stand(Pose::Left, 0).lane(), 0);
}

#[test]
fn a_watcher_who_shifts_about_cannot_take_over_and_one_who_jumps_can() {
    let mut ride = Ride::by_stick(&[]);
    ride.stand(Pose::Mid, 0).wait(secs(3.5));
    for (pose, offset, seconds) in [
        (Pose::Left, 0, 0.5),
        (Pose::Mid, -400, 0.2),
        (Pose::Left, 0, 0.2),
        (Pose::Mid, 400, 2.1),
        (Pose::Right, 400, 0.2),
    ] {
        assert_eq!(ride.stand(pose, offset).wait(secs(seconds)).lane(), 1);
    }
    assert_eq!(ride.game.steerer(), Steerer::Stick);
    assert_eq!(ride.stand(Pose::Jump, 0).game.steerer(), Steerer::Body);
}

#[test]
fn one_lean_takes_over_from_a_stick_that_has_been_left() {
    let mut ride = Ride::by_stick(&[]);
    ride.stand(Pose::Mid, 0).wait(secs(8.0));
    assert_eq!(ride.stand(Pose::Left, 0).lane(), 0);
}

#[test]
fn a_bystander_cannot_take_over_just_after_a_gate() {
    let mut ride = Ride::by_stick(&[]);
    ride.until(Phase::Won);
    let mut next = Ride::new(level(PLAIN), [], ride.onward());
    assert_eq!(next.stand(Pose::Right, 0).stand(Pose::Left, 0).lane(), 1);
}

#[test]
fn a_passer_by_cannot_take_over_from_a_resting_stick() {
    let mut ride = Ride::by_stick(&[]);
    ride.wait(secs(3.0)).stand(Pose::Right, 0);
    assert_eq!(ride.stand(Pose::Left, -400).lane(), 1);
}

#[test]
fn the_press_that_ends_a_pause_is_no_jump() {
    let mut ride = Ride::by_body(&[]);
    ride.leave().until(Phase::Paused);
    ride.tap(Buttons::A).until(Phase::Riding);
    assert_eq!(ride.wait(10).count(|event| *event == Event::Jumped), 0);
}

#[test]
fn a_diagonal_push_steers_and_does_not_jump() {
    let mut ride = Ride::by_stick(&[]);
    assert_eq!(ride.tap(Buttons::LEFT | Buttons::UP).wait(10).lane(), 0);
    assert_eq!(ride.count(|event| *event == Event::Jumped), 0);
}
