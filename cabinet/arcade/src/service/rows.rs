//! The kinds of line that a page of the service menu is made of.

use std::fmt::Display;

use stage::Sounds;

use super::Tool;
use super::pages::Page;
use crate::Settings;
use crate::context::Context;
use crate::sounds::Sfx;

/// Changes a setting by one step, 1 or -1, given the names of the sound outputs.
type Adjustment = Box<dyn Fn(&mut Settings, i8, &[String])>;
type Deed = Box<dyn Fn(&mut Context, &mut Sounds)>;

pub(super) enum Action {
    None,
    Back,
    Open(Page),
    Start(fn() -> Box<dyn Tool>),
    Adjust(Adjustment),
    Do(Deed),
    /// Asks first.
    Confirm(Deed),
}

pub(super) struct Row {
    pub label: String,
    pub value: String,
    pub action: Action,
    pub is_alarming: bool,
}

pub(super) fn row(label: impl Display, value: impl Display, action: Action) -> Row {
    Row {
        label: label.to_string(),
        value: value.to_string(),
        action,
        is_alarming: false,
    }
}

pub(super) fn open(label: &str, page: Page) -> Row {
    row(label, "", Action::Open(page))
}

pub(super) fn tool<T: Tool + Default + 'static>(label: &str) -> Row {
    row(label, "", Action::Start(|| Box::<T>::default()))
}

pub(super) fn adjust(
    label: &str,
    value: impl Display,
    change: impl Fn(&mut Settings, i8) + 'static,
) -> Row {
    row(
        label,
        value,
        Action::Adjust(Box::new(move |settings, by, _| change(settings, by))),
    )
}

pub(super) fn toggle(label: &str, is_on: bool, flag: fn(&mut Settings) -> &mut bool) -> Row {
    adjust(
        label,
        if is_on { "on" } else { "off" },
        move |settings, _| *flag(settings) ^= true,
    )
}

pub(super) fn confirm(
    label: impl Display,
    value: impl Display,
    deed: impl Fn(&mut Context) + 'static,
) -> Row {
    let with_sound = move |context: &mut Context, sounds: &mut Sounds| {
        deed(context);
        Sfx::Confirm.play(sounds);
    };
    row(label, value, Action::Confirm(Box::new(with_sound)))
}
