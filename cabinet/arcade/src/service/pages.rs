//! What is on each page of the service menu.

use sim_base::Difficulty;
use sound::Cue;
use stage::Sounds;

use super::checks::{BarInitials, LedTest, Pattern, SensorView};
use super::panel_wizard::PanelWizard;
use super::remap_wizard::RemapWizard;
use super::reports;
use super::rows::{Action, Row, adjust, confirm, open, row, toggle, tool};
use super::switch_test::SwitchTest;
use crate::context::Context;
use crate::sounds::Sfx;
use crate::{Audits, Export, Request, Rotation, Settings};

#[derive(Clone, Copy)]
pub enum Page {
    Main,
    Tests,
    Sound,
    Picture,
    Games,
    Controls,
    Scores,
    Table(usize),
    Barred,
    Audits,
    Health,
}

fn cycle<T: Clone + PartialEq>(value: &mut T, all: &[T], by: i8) {
    let now = all.iter().position(|known| known == value).unwrap_or(0);
    *value = all[(now as isize + isize::from(by)).rem_euclid(all.len() as isize) as usize].clone();
}

fn percent(value: u8) -> String {
    format!("{value}%")
}

impl Page {
    pub fn title(self, context: &Context) -> &'static str {
        match self {
            Self::Main => "SERVICE",
            Self::Tests => "TESTS",
            Self::Sound => "SOUND",
            Self::Picture => "PICTURE",
            Self::Games => "GAMES AND PRICE",
            Self::Controls => "CONTROLS",
            Self::Scores => "SCORES",
            Self::Table(game) => context.games[game].title(),
            Self::Barred => "BARRED INITIALS",
            Self::Audits => "AUDITS",
            Self::Health => "HEALTH",
        }
    }

    pub(super) fn rows(self, context: &Context) -> Vec<Row> {
        let settings = context.till.settings();
        let mut rows = match self {
            Self::Main => main(context),
            Self::Tests => vec![
                tool::<SwitchTest>("Switch test"),
                tool::<LedTest>("LED test"),
                tool::<Pattern>("Screen pattern"),
                tool::<SensorView>("Sensor view"),
            ],
            Self::Sound => sound(settings),
            Self::Picture => picture(settings),
            Self::Games => games(context),
            Self::Controls => controls(settings),
            Self::Scores => {
                let tables = context
                    .games
                    .iter()
                    .enumerate()
                    .map(|(game, slot)| open(slot.title(), Self::Table(game)));
                tables
                    .chain([open("Barred initials", Self::Barred)])
                    .collect()
            }
            Self::Table(game) => table(context, context.games[game].name()),
            Self::Barred => barred(settings),
            Self::Audits => {
                let reset = |context: &mut Context| {
                    context
                        .till
                        .change(|ledger| ledger.since_reset = Audits::default())
                };
                reports::audits(context)
                    .chain([confirm("Reset the first column", "", reset)])
                    .collect()
            }
            Self::Health => reports::health(context),
        };
        rows.push(row(
            if matches!(self, Self::Main) {
                "Leave"
            } else {
                "Back"
            },
            "",
            Action::Back,
        ));
        rows
    }
}

fn main(context: &Context) -> Vec<Row> {
    let add_credit = |context: &mut Context, sounds: &mut Sounds| {
        context.till.change(|ledger| {
            ledger.credits = ledger.credits.saturating_add(1);
            ledger.audit(|audits| audits.service_credits += 1);
        });
        Sfx::Coin.play(sounds);
    };
    let is_alarming = reports::health(context).iter().any(|row| row.is_alarming);
    let mut rows = vec![
        open("Tests", Page::Tests),
        open("Sound", Page::Sound),
        open("Picture", Page::Picture),
        open("Games and price", Page::Games),
        open("Controls", Page::Controls),
        open("Scores", Page::Scores),
        open("Audits", Page::Audits),
        Row {
            is_alarming,
            ..open("Health", Page::Health)
        },
        row(
            "Add a service credit",
            context.till.ledger().credits,
            Action::Do(Box::new(add_credit)),
        ),
    ];
    rows.extend(export(context.world.export));
    rows.push(confirm("Shut down", "", |context| {
        context.request = Some(Request::ShutDown)
    }));
    rows
}

fn export(export: Export) -> Option<Row> {
    let value = match export {
        Export::Unavailable => return None,
        Export::Offered => "",
        Export::Writing => "writing: leave the power on",
        Export::Written => "written",
        Export::Failed => "failed: see Health",
    };
    Some(Row {
        is_alarming: export == Export::Failed,
        ..confirm("Export backup and diagnostics", value, |context| {
            context.request = Some(Request::Export)
        })
    })
}

fn sound(settings: &Settings) -> Vec<Row> {
    let choose_output = |settings: &mut Settings, by, outputs: &[String]| {
        cycle(
            &mut settings.sound_output,
            &[&[String::new()], outputs].concat(),
            by,
        );
    };
    let output = Some(settings.sound_output.as_str()).filter(|name| !name.is_empty());
    let tone = |label, pan| {
        let cue = Cue::Effect {
            effect: Sfx::Cheer.effect(),
            pan,
            gain: 1.0,
            semitones: 0.0,
        };
        row(
            label,
            "",
            Action::Do(Box::new(move |_, sounds| sounds.cue(cue))),
        )
    };
    vec![
        adjust("Volume", percent(settings.volume.get()), |settings, by| {
            settings.volume.nudge(5 * by)
        }),
        toggle("Attract sound", settings.attract_sound, |settings| {
            &mut settings.attract_sound
        }),
        row(
            "Output",
            format_args!("{:.40}", output.unwrap_or("automatic")),
            Action::Adjust(Box::new(choose_output)),
        ),
        tone("Test the left speaker", -1.0),
        tone("Test the right speaker", 1.0),
    ]
}

fn picture(settings: &Settings) -> Vec<Row> {
    vec![
        adjust(
            "Brightness",
            percent(settings.brightness.get()),
            |settings, by| settings.brightness.nudge(5 * by),
        ),
        adjust(
            "LED brightness",
            percent(settings.controls.led_brightness),
            |settings, by| {
                settings.controls.led_brightness = settings
                    .controls
                    .led_brightness
                    .saturating_add_signed(5 * by)
                    .min(100);
            },
        ),
        adjust(
            "Overscan",
            percent(settings.overscan.get()),
            |settings, by| settings.overscan.nudge(by),
        ),
        adjust(
            "Rotation",
            format_args!("{}°", settings.rotation.degrees()),
            |settings, by| {
                cycle(&mut settings.rotation, &Rotation::ALL, by);
            },
        ),
        toggle("Reduce shake", settings.reduce_shake, |settings| {
            &mut settings.reduce_shake
        }),
        toggle("Reduce flashing", settings.reduce_flashing, |settings| {
            &mut settings.reduce_flashing
        }),
    ]
}

fn games(context: &Context) -> Vec<Row> {
    let settings = context.till.settings();
    let price = match settings.coins_per_credit.get() {
        0 => "free play".to_owned(),
        coins => coins.to_string(),
    };
    let difficulty = settings.difficulty.pick(["easy", "normal", "hard"]);
    let mut rows = vec![
        adjust("Coins per credit", price, |settings, by| {
            settings.coins_per_credit.nudge(by)
        }),
        adjust("Difficulty", difficulty, |settings, by| {
            cycle(&mut settings.difficulty, &Difficulty::ALL, by)
        }),
    ];
    let is_one_left = context.games_on().count() == 1;
    rows.extend(context.games.iter().map(|game| {
        let (name, is_on) = (game.name(), settings.is_on(game.name()));
        adjust(
            game.title(),
            if is_on { "on" } else { "off" },
            move |settings, _| {
                settings.games_off.retain(|off| off != name);
                if is_on && !is_one_left {
                    settings.games_off.push(name.to_owned());
                }
            },
        )
    }));
    let clear = |context: &mut Context| {
        context
            .till
            .change(|ledger| (ledger.credits, ledger.coins) = (0, 0))
    };
    rows.push(confirm(
        "Clear the credits",
        context.till.ledger().credits,
        clear,
    ));
    rows
}

fn controls(settings: &Settings) -> Vec<Row> {
    let forget =
        |context: &mut Context| context.till.set(|settings| settings.controls.remap.clear());
    vec![
        tool::<RemapWizard>("Remap a controller"),
        confirm("Forget every remap", settings.controls.remap.len(), forget),
        tool::<PanelWizard>("Learn the panel's wiring"),
        confirm("Forget the wiring", "", |context| {
            context
                .till
                .set(|settings| settings.controls.wiring = Default::default())
        }),
        adjust(
            "Shortest coin pulse",
            format_args!("{} ms", settings.controls.coin_pulse_ms),
            |settings, by| {
                settings.controls.coin_pulse_ms = settings
                    .controls
                    .coin_pulse_ms
                    .saturating_add_signed(by)
                    .clamp(1, 100);
            },
        ),
        toggle(
            "Escape quits, Tab opens this",
            settings.allow_shifted_keys,
            |settings| &mut settings.allow_shifted_keys,
        ),
    ]
}

fn table(context: &Context, game: &'static str) -> Vec<Row> {
    let entries = context
        .till
        .ledger()
        .table(game)
        .iter()
        .enumerate()
        .map(|(place, entry)| {
            confirm(
                format_args!("Delete {}. {}", place + 1, entry.initials),
                entry.score,
                move |context| {
                    context.till.change(|ledger| {
                        _ = ledger.scores.get_mut(game).map(|table| table.remove(place))
                    });
                },
            )
        });
    let clear =
        move |context: &mut Context| context.till.change(|ledger| _ = ledger.scores.remove(game));
    entries
        .chain([confirm("Delete the whole table", "", clear)])
        .collect()
}

fn barred(settings: &Settings) -> Vec<Row> {
    let listed = settings
        .barred_initials
        .iter()
        .enumerate()
        .map(|(index, initials)| {
            confirm(
                format_args!("Allow {} again", initials.to_uppercase()),
                "",
                move |context| {
                    context
                        .till
                        .set(|settings| _ = settings.barred_initials.remove(index));
                },
            )
        });
    [tool::<BarInitials>("Bar more initials")]
        .into_iter()
        .chain(listed)
        .collect()
}
