use sim_base::{Buttons, Game, InputLatch, Outcome, secs};
use sim_fma::Fma;
use sim_fma::audit::audit;

use crate::scene::*;

fn refusal(layout: &str, script: &str) -> String {
    level(layout, script).validate().unwrap_err().to_string()
}

#[test]
fn a_wrong_layout_is_refused_with_its_cause() {
    let long = "{ length = 100, size = [9, 9] },".repeat(6);
    for (right, wrong, cause) in [
        (
            "length = 40",
            "length = nan",
            "section 2: length is NaN, but must be from 5 to 100",
        ),
        (
            "length = 40",
            "length = 10, turn = 90",
            "section 2 bends too tightly",
        ),
        (
            "length = 40",
            "length = 40, climb = 60",
            "section 2 climbs or dives",
        ),
        (
            "sections = [",
            &format!("sections = [{long}"),
            "over the limit of 128 rings",
        ),
        (
            "length = 100",
            "length = 100, pit = true",
            "thing 1 is a vent over a pit",
        ),
        (
            "length = 100",
            "length = 100, door = \"auto\"",
            "first section cannot have a door",
        ),
        ("id = \"roof\"", "id = \"floor\"", "`floor` is used twice"),
        ("in = \"beyond\"", "in = \"attic\"", "thing 3 is in `attic`"),
        ("clock = 12", "clock = 13", "thing 2: clock is 13"),
    ] {
        let message = refusal(&HALL.replace(right, wrong), IDLE);
        assert!(message.contains(cause), "{message}");
    }
}

#[test]
fn a_wait_that_can_never_end_is_refused() {
    for (signal, cause) in [
        (
            "reach = \"beyond\"",
            "the door of `beyond` is not open by then",
        ),
        (
            "look = \"outside\"",
            "the door of `beyond` is not open by then",
        ),
        ("look = \"ghost\"", "no thing has the id `ghost`"),
        ("death = \"drone\"", "no drone has been spawned by then"),
        ("core-below = 50", "no core has been spawned by then"),
        ("finished = \"ghost\"", "no event has the id `ghost`"),
    ] {
        let script = IDLE.replace(
            "wait = 600",
            &format!("pause = {{ until.event.{signal}, at_most = 9 }}"),
        );
        assert_eq!(
            refusal(HALL, &script),
            format!("timeline step 1: this wait can never end: {cause}")
        );
    }
    assert!(
        refusal(HALL, &wave_of(1, "spider", "outside"))
            .starts_with("timeline step 3: this wait can never end")
    );
    assert!(refusal(HALL, "timeline = []").contains("nothing opens the door of `beyond`"));
}

#[test]
fn two_events_that_wait_for_each_other_are_found() {
    let events = r#"events = [{ id = "hen", when.finished = "egg", timeline = [] },
        { id = "egg", when.finished = "hen", timeline = [] }]"#;
    let mut findings = Vec::new();
    audit(&level(HALL, &format!("{IDLE}\n{events}")), |it| {
        findings.push(it.to_string())
    });
    assert_eq!(
        findings,
        ["event 1: this wait can never end: the event `egg` cannot have finished by then"]
    );
}

#[test]
fn a_core_that_an_event_spawns_is_refused() {
    let wave = wave_of(1, "core", "floor");
    let message = refusal(HALL, &format!("{IDLE}\n[[events]]\nid = \"boss\"\n{wave}"));
    assert!(
        message.starts_with("event 1 step 2: only the level's own"),
        "{message}"
    );
}

#[test]
fn a_core_that_is_shut_out_or_locked_away_is_refused() {
    let with_core = |vent: &str, cues: &str| {
        let spawn = format!("{{ spawn = {{ enemy = 'core', from = '{vent}' }} }}");
        let wave = "{ wave = { enemies = 1, next_at = 1 } }";
        format!("timeline = [{wave}, {spawn}, 'end-wave', {cues}]")
    };
    let trap = "{ cue.open = 'beyond' }, { cue.shut = 'beyond' }";
    assert!(
        refusal(HALL, &with_core("floor", trap)).starts_with("timeline step 5: shutting `beyond`")
    );
    assert_eq!(level(HALL, &with_core("outside", trap)).validate(), Ok(()));
    assert!(refusal(HALL, &with_core("outside", "")).contains("the core can never be reached"));
    let wait = "{ pause = { until.event.death = 'core', at_most = 9 } }, { cue.open = 'beyond' }";
    assert!(refusal(HALL, &with_core("outside", wait)).ends_with("`beyond` is not open by then"));
}

#[test]
fn machinery_that_plugs_a_corridor_is_refused() {
    let corridor = |size: u8, things: &[(&str, f32, u8)]| {
        let thing = |(kind, along, clock): &(&str, f32, u8)| {
            format!("{{ kind = '{kind}', in = 'a', along = {along:?}, clock = {clock} }},")
        };
        let things: String = things.iter().map(thing).collect();
        let section = format!("{{ id = 'a', length = 100, size = [{size}, {size}] }}");
        level(
            &format!("sections = [{section}]\nthings = [{things}]"),
            "timeline = []",
        )
    };
    let ring = [3, 6, 9, 12].map(|clock| ("gyro", 0.5, clock));
    for plugged in [
        corridor(7, &[("tank", 0.5, 6)]),
        corridor(7, &[("shuttle", 0.5, 3)]),
        corridor(11, &ring),
    ] {
        let message = plugged.validate().unwrap_err().to_string();
        assert!(message.contains("leaves no way past"), "{message}");
        let (mut game, mut latch) = (
            Fma::new(&plugged, Fma::fresh_start(1)),
            InputLatch::default(),
        );
        latch.hold(Buttons::B);
        (0..secs(30.0)).for_each(|_| game.step(&latch.take()));
        assert_eq!(game.outcome(), Outcome::Running);
    }
    let slalom = [("gyro", 0.3, 3), ("gyro", 0.5, 9), ("gyro", 0.7, 12)];
    for open in [corridor(7, &[]), corridor(11, &slalom), corridor(18, &ring)] {
        assert_eq!(open.validate(), Ok(()));
    }
}
