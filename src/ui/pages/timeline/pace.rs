//! How long a session is, and how often storms come in it.

use leptos::prelude::*;

use super::traces::Traces;
use crate::notation::{duration, plain, rounded, tidy};
use crate::param::Number;
use crate::plan::Plan;
use crate::timeline::{PaceError, storms_per_hour};
use crate::tuning::edit::schedule;
use crate::tuning::{Tuning, TuningError};
use crate::ui::widgets::{Binding, NumberControl, keyed_views};

/// The session's length in minutes, which a short one reads better in.
pub fn session_minutes(traces: Traces) -> AnyView {
    let help = "The same length in minutes, for a session as short as a match.";
    let rule = Number::slider(5.0, 180.0, 1.0).limits(5.0, 6000.0).unit("min");
    let value = traces.notebook.watch(|described| Some(tidy(described.number("timeline.hours")?.0 * 60.0)));
    let write = |tuning: &mut Tuning, minutes: f64| tuning.set("timeline.hours", minutes / 60.0);
    view! { <NumberControl binding=Binding::derived("sessionMinutes", "In minutes", help, rule, value, write) /> }.into_any()
}

/// Storms an hour in the place on show. It is no parameter: setting it sets the calms.
pub fn how_often(traces: Traces) -> AnyView {
    keyed_views(
        move || vec![traces.place.get()],
        move |_| how_often_in(traces, StoredValue::new(traces.place.get())),
    )
}

fn how_often_in(traces: Traces, place: StoredValue<String>) -> AnyView {
    let notebook = traces.notebook;
    let plan_of = move |tuning: &Tuning| tuning.plan_in(&place.read_value());
    // The rate of the plan that was last set or measured. A rate that was asked for stands as it was typed.
    let known = StoredValue::new(None::<(Plan, f64)>);
    let value = notebook.watch(move |_| {
        let plan = plan_of(&notebook.tuning.read_untracked());
        match &mut *known.write_value() {
            Some((known, rate)) if *known == plan => Some(*rate),
            // Measuring can wait for the end of another slider's drag.
            Some(_) if notebook.dragging.get_untracked() => None,
            known => {
                let rate = rounded(storms_per_hour(&plan)).parse().unwrap_or_default();
                Some(known.insert((plan, rate)).1)
            }
        }
    });
    // A slider can't show a refusal as a field does, so it goes as far as it can, and this says why it stopped.
    let stopped = RwSignal::new(None::<(Plan, PaceError)>);
    let write = move |tuning: &mut Tuning, wanted: f64| {
        let problem = schedule::set_storms_per_hour(tuning, &place.read_value(), wanted).err();
        let rate = match problem {
            None => wanted,
            Some(problem) if !notebook.dragging.get_untracked() => {
                let reason = problem.to_string();
                let problem = format!("can't be {}. {}", plain(wanted), reason.trim_end_matches('.'));
                return Err(TuningError::value("stormsPerHour", &problem));
            }
            Some(PaceError::TooOften { most }) => {
                schedule::set_calms(tuning, (0.0, 0.0))?;
                rounded(most).parse().unwrap_or_default()
            }
            Some(_) => value.get_untracked(),
        };
        known.set_value(Some((plan_of(tuning), rate)));
        stopped.set(problem.map(|problem| (plan_of(tuning), problem)));
        Ok(())
    };
    let help = "How many storms a session has for each hour, on average. Setting it makes both calms longer or shorter.";
    let rule = Number::slider(0.05, 4.0, 0.05).limits(0.01, 1000.0).unit("storms an hour");
    let binding = Binding::derived("stormsPerHour", "How often", help, rule, value, write);
    let note = move || match (&*stopped.read(), value.get()) {
        (Some((plan, problem)), _) if *plan == *traces.plan.read() => (problem.to_string(), true),
        (_, 0.0) => ("No storm comes in a session.".to_owned(), false),
        (_, rate) => (format!("That is one every {}.", duration(60.0 / rate)), false),
    };
    view! {
        <NumberControl binding />
        <p class="pace-note" class:stopped=move || note().1 role=move || note().1.then_some("status")>
            {move || note().0}
        </p>
    }
    .into_any()
}
