//! Targets: what the weather should do, and whether it does.

use std::collections::BTreeSet;

use leptos::prelude::*;

use super::promise::session_language;
use super::solve::Solver;
use super::target_row::TargetRow;
use crate::jobs::JobTuning;
use crate::jobs::population::Check;
use crate::storm::Metric;
use crate::tuning::edit::targets;
use crate::tuning::{Measure, Target, WEATHER_SECTIONS};
use crate::ui::Memo;
use crate::ui::dom::select_text;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, card_heading, icon, muted};
use crate::ui::worker::compute_refined;
use crate::view::manual::Part;
use crate::view::targets::{severity, starter};

const INVITATION: &str = "Say what you want of the weather. Each target is checked as you tune, and the solver can \
                          find values that meet them all.";
const INVITATION_TO_PROMISE: &str = "Add a promise and say what you want of a session, such as “it rains in three races \
                                     out of ten, never in the first five minutes”. \
                                     A session is as long as the Timeline.";

/// The list of targets, with the solver below it.
#[component]
pub fn Targets(
    /// What a new target is on. By default it is the duration, and then how bad storms are. If it is a figure of
    /// play, a new promise is about sessions.
    #[prop(optional)]
    suggested: Option<Measure>,
    /// The key of the place that a new target or promise on hours of play is in.
    #[prop(optional, into)]
    place: Signal<String>,
) -> impl IntoView {
    let notebook = Notebook::get();
    let count = Memo::new(move |_| notebook.trailing.read().targets.len());
    let readings = compute_refined("verdicts", move |storms| {
        let paths = [&WEATHER_SECTIONS[..], &["targets"]].concat();
        (count.get() > 0).then(|| Check(JobTuning::only(&notebook.trailing.read(), &paths), storms))
    });
    // The rows that show a bound or a condition that was refused. While there are any, nothing is solved.
    let refused = RwSignal::new(BTreeSet::new());
    let is_blocked = Memo::new(move |_| refused.read().first().is_some_and(|&index| index < count.get()));
    let language = session_language(notebook);
    let row = move |index| TargetRow::new(index, refused).view(readings, language);

    let add = move |measure: Measure, place: String| {
        notebook.change(|tuning| {
            let target = Target { place, ..starter(tuning, measure) };
            targets::set(tuning, &[&tuning.targets[..], &[target]].concat())
        });
    };
    let add_target = move |_| {
        let usual = match count.get_untracked() {
            0 => Metric::DurationMinutes,
            _ => severity(&notebook.tuning.read_untracked().plan()),
        };
        add(suggested.unwrap_or(Measure::Storm(usual)), place.get_untracked());
    };
    let is_about_play = suggested.is_some_and(|measure| !measure.is_of_storms());
    let (promised, about, invitation) = match is_about_play {
        true => {
            (Measure::Sessions, "Say what should happen in what share of sessions", INVITATION_TO_PROMISE)
        }
        false => (
            Measure::Matches,
            "A target on the share of storms that meet several conditions at once",
            INVITATION,
        ),
    };
    let add_promise = move |_| {
        add(promised, place.get_untracked());
        if is_about_play {
            let field = format!("[name='targets.{}.where']", count.get_untracked().saturating_sub(1));
            request_animation_frame(move || select_text(&field));
        }
    };
    view! {
        <section class="card">
            <div class="card-head">
                {card_heading("Targets", Part("population/targets"))}
                <span class="row">
                    <button on:click=add_target>{icon(Icon::Plus)} "Add target"</button>
                    <button title=about on:click=add_promise>
                        {icon(Icon::Plus)}
                        "Add promise"
                    </button>
                </span>
            </div>
            <For each=move || 0..count.get() key=|&index| index children=row />
            {move || if count.get() == 0 { muted(invitation) } else { view! { <Solver is_blocked /> }.into_any() }}
        </section>
    }
}
