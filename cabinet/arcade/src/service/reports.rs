//! The pages of the service menu that only tell.

use std::fmt::Display;

use devices::Verdict;
use stage::fonts::{FONTS, WHITE};

use super::rows::{Action, Row, row};
use super::{LEFT, RIGHT, switch_test};
use crate::context::Context;
use crate::look::wrapped;

const TOO_HOT_CELSIUS: f32 = 80.0;

fn fact(label: impl Display, value: impl Display, is_alarming: bool) -> Row {
    Row {
        is_alarming,
        ..row(label, value, Action::None)
    }
}

pub(super) fn audits(context: &Context) -> impl Iterator<Item = Row> {
    let ledger = context.till.ledger();
    let line = |label: String, recent: u64, ever: u64| {
        fact(label, format_args!("{recent}  /  {ever}"), false)
    };
    let pairs = ledger
        .since_reset
        .counters()
        .into_iter()
        .zip(ledger.lifetime.counters());
    let whole =
        pairs.map(move |((name, recent), (_, ever))| line(format!("All {name}"), recent, ever));
    let games = context.games.iter().flat_map(move |game| {
        let [recent, ever] =
            [&ledger.since_reset, &ledger.lifetime].map(|audits| audits.games.get(game.name()));
        ever.into_iter()
            .flat_map(|audit| audit.counters())
            .map(move |(name, ever)| {
                let recent =
                    recent.and_then(|audit| audit.counters().find(|(same, _)| *same == name));
                line(
                    format!("{}: {name}", game.title()),
                    recent.map_or(0, |(_, count)| count),
                    ever,
                )
            })
    });
    [fact("", "since the reset  /  lifetime", false)]
        .into_iter()
        .chain(whole)
        .chain(games)
}

pub(super) fn health(context: &Context) -> Vec<Row> {
    let health = context.world.health;
    let seen = |label, flag: Option<bool>| {
        let value = flag.map_or("not reported", |was| {
            if was {
                "YES, since switching on"
            } else {
                "none"
            }
        });
        fact(label, value, flag == Some(true))
    };
    let temperature = health.celsius.map_or("not reported".to_owned(), |celsius| {
        format!("{celsius:.0}°C")
    });
    let mut rows = vec![
        fact(
            "Temperature",
            temperature,
            health.celsius >= Some(TOO_HOT_CELSIUS),
        ),
        seen("Undervoltage", health.undervoltage),
        seen("Throttling", health.throttling),
        fact(
            "Late frames",
            format_args!("{} of {}", health.late_frames, health.frames),
            false,
        ),
        fact(
            "Slowest frame",
            format_args!("{:.1} ms", health.slowest_frame_ms),
            false,
        ),
    ];
    rows.extend(switch_test::stuck(context).map(|control| fact("Stuck", control, true)));
    for finding in &context.world.findings {
        let (text, is_problem) = (finding.to_string(), finding.verdict == Verdict::Problem);
        rows.extend(
            wrapped(FONTS.small.pen(WHITE), &text, RIGHT - LEFT)
                .map(|line| fact(line, "", is_problem)),
        );
    }
    rows
}
