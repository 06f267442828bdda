//! The list of cues among the controls, and the changes that the flags share with it.

use leptos::prelude::*;

use super::traces::Traces;
use crate::notation::duration;
use crate::plan::{FileAction, FileCue};
use crate::plot::colour;
use crate::timeline::time_text;
use crate::tuning::Tuning;
use crate::tuning::edit::schedule;
use crate::ui::Memo;
use crate::ui::dom::{after_paint, reveal};
use crate::ui::state::Notebook;
use crate::ui::widgets::{
    Binding, Control, Icon, NumberControl, Section, SeedPicker, icon_button, keyed_views, other_settings,
    select,
};
use crate::view::manual::Part;

/// The menu's value for a calm. No kind has such a key.
const CALM: &str = "-calm";

/// The cue at an index. Once it is gone, its last value stays.
pub fn watch_cue(notebook: Notebook, index: usize) -> Memo<FileCue> {
    Memo::new(move |before| {
        notebook.tuning.read().schedule.cues.get(index).or(before).cloned().unwrap_or_default()
    })
}

/// What a cue does, in a word or three.
pub fn cue_name(traces: Traces, cue: &FileCue) -> String {
    match cue.action {
        FileAction::Start => traces.kind_name(&cue.kind).unwrap_or_else(|| "Storm".to_owned()),
        FileAction::Calm => format!("Calm, {}", duration(cue.minutes)),
    }
}

/// The name of its colour in the style sheet.
pub fn cue_colour(traces: Traces, cue: &FileCue) -> &'static str {
    let kind = traces.plan.read().kind(&cue.kind).map(|kind| kind.index);
    kind.filter(|_| cue.action == FileAction::Start).map_or(colour::MUTED, colour::of_kind).name
}

/// Why the cue of an index starts no storm, if it doesn't.
pub fn cue_warning(traces: Traces, index: usize) -> Option<&'static str> {
    let warning =
        "Its storm never comes in this world: the next cue falls before the one overhead has faded.";
    traces.overtaken_cues.read().contains(&index).then_some(warning)
}

/// A cue for the very storm that the Storm page has on show, or for its seed in another kind.
fn start_cue(tuning: &Tuning, minute: f64, kind: &str) -> FileCue {
    FileCue::start(minute, kind, tuning.seed)
}

/// Adds a cue that starts a storm, opens its controls and gives its index.
pub fn add_cue(traces: Traces, minute: f64) -> Option<usize> {
    let index = traces
        .notebook
        .try_change(|tuning| schedule::add_cue(tuning, start_cue(tuning, minute, tuning.kind())))?;
    choose(traces, index);
    Some(index)
}

/// Opens a cue's controls, and brings them into view.
pub fn choose(traces: Traces, index: usize) {
    traces.chosen_cue.set(Some(index));
    after_paint(move || reveal(&format!("[data-cue-controls='{index}']")));
}

/// Removes a cue as one undo step.
pub fn remove_cue(traces: Traces, index: usize) {
    traces.notebook.change(|tuning| schedule::replace_cue(tuning, index, None));
    traces.chosen_cue.set(None);
}

/// The section of the controls.
pub fn section(traces: Traces) -> AnyView {
    let tuning = traces.notebook.tuning;
    let count = Memo::new(move |_| tuning.read().schedule.cues.len());
    let about = "A cue starts a storm or holds a calm at a set minute, whatever the odds. A storm that is overhead then \
                 fades first. A game can give the same cues while it runs, as for a quest.";
    view! {
        <Section manual=Part("schedule/cues") title="Cues".to_owned() about>
            {keyed_views(move || (0..count.get()).map(|index| index.to_string()).collect(), move |index| entry(traces, index))}
            <p class="muted" hidden=move || { count.get() > 0 }>
                "None yet. Click the lane under the plots to start a storm or hold a calm at that minute."
            </p>
            <Control path="schedule.fadeTicks" />
        </Section>
    }
    .into_any()
}

/// A cue's line and, while it is chosen, its controls.
fn entry(traces: Traces, index: usize) -> AnyView {
    let cue = watch_cue(traces.notebook, index);
    let is_chosen = Memo::new(move |_| traces.chosen_cue.get() == Some(index));
    let is_there = move || index < traces.notebook.tuning.read().schedule.cues.len();
    let keys = move || {
        let key = || format!("{:?} {}", cue.read().action, traces.plan.read().timeline.hours);
        (is_chosen.get() && is_there()).then(key).into_iter().collect()
    };
    let is_late = move || cue.read().minute > traces.plan.read().timeline.hours * 60.0;
    view! {
        <div class="area cue" data-cue-controls=index.to_string() style=move || format!("--colour:var(--{})", cue_colour(traces, &cue.read()))>
            <div class="row">
                <button
                    class="quiet pair"
                    aria-expanded=move || is_chosen.get().to_string()
                    on:click=move |_| traces.chosen_cue.set((!is_chosen.get_untracked()).then_some(index))
                >
                    <span>{move || cue_name(traces, &cue.read())}</span>
                    <small>
                        {move || time_text(cue.read().minute * 60.0, cue.read().minute.fract() != 0.0)}
                        {move || is_late().then_some(", after the session")}
                    </small>
                </button>
                {icon_button(Icon::Close, format!("Remove cue {}", index + 1), move || remove_cue(traces, index))}
            </div>
            {move || cue_warning(traces, index).map(|warning| view! { <p class="muted" role="status">{warning}</p> })}
            {move || is_chosen.get().then(|| action_menu(traces, index, cue))}
            {keyed_views(keys, move |_| numbers(traces, index, cue.read().action))}
        </div>
    }
    .into_any()
}

/// One menu for the action and the kind, as a designer thinks of them as one choice.
fn action_menu(traces: Traces, index: usize, cue: Memo<FileCue>) -> AnyView {
    let options = Memo::new(move |_| {
        let name = |key: &str| traces.kind_name(key).unwrap_or_else(|| "a storm".to_owned());
        let starts = traces
            .plan
            .read()
            .kinds()
            .map(|kind| (kind.key.to_string(), format!("Start {}", name(&kind.key))))
            .collect();
        [starts, vec![(CALM.to_owned(), "Hold a calm".to_owned())]].concat()
    });
    let chosen = Signal::derive(move || {
        cue.with(|cue| Some(if cue.action == FileAction::Calm { CALM } else { &cue.kind }.to_owned()))
    });
    let choose = move |key: String| {
        let cue = cue.get_untracked();
        traces.notebook.change(|tuning| {
            let changed = match (key.as_str(), cue.action) {
                (CALM, _) => FileCue::calm(cue.minute, (tuning.timeline.hours * 6.0).round().max(1.0)),
                (kind, FileAction::Start) => FileCue::start(cue.minute, kind, cue.seed),
                (kind, _) => start_cue(tuning, cue.minute, kind),
            };
            schedule::replace_cue(tuning, index, Some(changed))
        });
    };
    let label = format!("What cue {} does", index + 1);
    select(
        format!("schedule.cues.{index}.action"),
        label,
        move || options.get(),
        move || chosen.get(),
        choose,
    )
}

fn numbers(traces: Traces, index: usize, action: FileAction) -> AnyView {
    let path = |member: &str| format!("schedule.cues.{index}.{member}");
    let session_minutes = traces.plan.read().timeline.hours * 60.0;
    // Sliders that span the session suit a short match as well as a long campaign.
    let minutes = |member: &str| {
        let mut binding = Binding::of(&path(member));
        (binding.rule.soft.1, binding.default) = (session_minutes.ceil(), None);
        binding.rule.step = if session_minutes > 60.0 { 1.0 } else { 0.25 };
        view! { <NumberControl binding /> }.into_any()
    };
    let rest = if action == FileAction::Calm {
        minutes("minutes")
    } else {
        view! { <SeedPicker path=path("seed") /> }.into_any()
    };
    let others =
        other_settings(&format!("schedule.cues.{index}"), &["minute", "action", "kind", "seed", "minutes"]);
    [minutes("minute"), rest, others].into_any()
}
