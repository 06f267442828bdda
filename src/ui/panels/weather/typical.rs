//! The hour and the time of year at which a kind's storms are shown alone.

use leptos::prelude::*;

use crate::param::{Key, Parameter};
use crate::plan::{Driver, Kind};
use crate::tuning::Tuning;
use crate::tuning::edit::sources::{self, Cycle};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Binding, NumberControl};

/// Those members of a kind.
pub const MEMBERS: [&str; 2] = ["typicalHour", "typicalYear"];

/// A control for each that some term reads. One that has been set stays, so that it can be reset.
pub fn controls(notebook: Notebook, kind: Key) -> AnyView {
    let control = |(member, driver): (&'static str, &'static str)| {
        let path = format!("kinds.{kind}.{member}");
        let is_set = notebook
            .watch(move |described| Some(described.field(&path).is_some_and(|field| !field.is_left_out)));
        // No control may go because of the value that it is given.
        let has_been_set = Memo::new(move |before: Option<&bool>| {
            notebook.shows_kinds() && (is_set.get() || before == Some(&true))
        });
        let is_shown = Memo::new(move |_| {
            let tuning = notebook.trailing.read();
            has_been_set.get() || (Cycle::of(&tuning, driver).is_some() && sources::is_read(&tuning, driver))
        });
        move || {
            is_shown
                .get()
                .then(|| untrack(|| view! { <NumberControl binding=binding(notebook, kind, member) /> }))
        }
    };
    [(MEMBERS[0], Driver::HOUR), (MEMBERS[1], Driver::YEAR)].map(control).into_any()
}

/// The article's storm has no path to these until one is set.
fn binding(notebook: Notebook, kind: Key, member: &str) -> Binding {
    let blank = Kind::default().describe(&());
    let (default, rule) = blank.number(member).expect("a kind has a typical hour and year");
    let declared = blank.field(member).expect("that is a member").declared;
    let path = format!("kinds.{kind}.{member}");
    let (watched, written) = (path.clone(), path.clone());
    let value =
        notebook.watch(move |described| Some(described.number(&watched).map_or(default, |(value, _)| value)));
    let write = move |tuning: &mut Tuning, value| tuning.set(&written, value);
    let mut binding = Binding::derived(&path, declared.label, declared.help, rule, value, write);
    binding.default = Some(default);
    binding
}
