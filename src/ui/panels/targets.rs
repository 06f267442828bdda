//! Targets: what the weather should do, and whether it does.

use std::collections::BTreeSet;

use leptos::ev;
use leptos::prelude::*;

use super::promise::{PromiseConditions, breach_view};
use super::reading::reading_view;
use super::solve::Solver;
use crate::jobs::JobTuning;
use crate::jobs::population::{Check, PREVIEW_STORMS};
use crate::notation::Caption;
use crate::population::DEFAULT_STORMS;
use crate::storm::Metric;
use crate::tuning::edit::targets;
use crate::tuning::{Measure, Statistic, Target, Tuning, WEATHER_SECTIONS};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon, icon_button, select};
use crate::ui::worker::{compute, compute_remembered};
use crate::ui::{Memo, effect};

/// The list of targets, with the solver below it.
#[component]
pub fn Targets(
    /// What a new target is on. By default it is the duration, and then the lethal share.
    #[prop(optional)]
    suggested: Option<Measure>,
    /// The key of the place that a new target on hours of play is in.
    #[prop(optional, into)]
    place: Signal<String>,
) -> impl IntoView {
    let notebook = Notebook::get();
    let targets = Memo::new(move |_| notebook.tuning.read().targets.clone());
    let count = Memo::new(move |_| targets.read().len());
    let job = move |storms| {
        let paths = [&WEATHER_SECTIONS[..], &["targets"]].concat();
        (count.get() > 0).then(|| Check(JobTuning::only(&notebook.tuning.read(), &paths), storms))
    };
    let quick = compute("quick", move || job(PREVIEW_STORMS));
    let sure = compute_remembered("verdicts", "questions", move || {
        job(DEFAULT_STORMS).filter(|_| !notebook.dragging.get())
    });
    let readings =
        Memo::new(move |_| if sure.is_current.get() { sure.reply.get() } else { quick.reply.get() });
    let stale = move || !sure.is_current.get() && !quick.is_current.get();

    // The rows that show a bound or a condition that was refused. Nothing is said of those, and nothing is solved.
    let [refused, refused_promises] = [(); 2].map(|()| RwSignal::new(BTreeSet::new()));
    let is_blocked = Memo::new(move |_| {
        [refused, refused_promises]
            .iter()
            .any(|rows| rows.read().first().is_some_and(|&index| index < count.get()))
    });

    let row = move |index: usize| {
        let target = Memo::new(move |_| targets.read().get(index).cloned().unwrap_or_default());
        let texts = RwSignal::new(target.get_untracked().typed_bounds());
        let reading = move || {
            let (reading, target) = (readings.get()?.get(index)?.clone(), target.read());
            let is_as_typed =
                *texts.read() == target.typed_bounds() && !refused_promises.read().contains(&index);
            (reading.measure == target.metric && is_as_typed).then_some(reading)
        };
        let is_promise = Memo::new(move |_| target.read().metric == Measure::Matches);
        let save = Callback::new(move |changed| edit(notebook, |targets| targets[index] = changed));
        let on_refusal = Callback::new(move |is_refused| {
            refused_promises
                .try_update(|rows| if is_refused { rows.insert(index) } else { rows.remove(&index) });
        });
        let promise = move || {
            let breach = Signal::derive(move || reading()?.breach);
            view! {
                <PromiseConditions index target save on_refusal />
                {breach_view(target, breach, Signal::derive(stale))}
            }
        };
        view! {
            <div class="target">
                <TargetFields index target texts refused />
                <div class="reading" class:stale=stale>
                    {move || reading().map(reading_view)}
                </div>
                {icon_button(
                    Icon::Close,
                    format!("Remove target {}", index + 1),
                    move || edit(notebook, |targets| _ = targets.remove(index)),
                )}
                {move || is_promise.get().then(promise)}
            </div>
        }
    };
    let add_promise = move |_| {
        let promise = starter(&notebook.tuning.read_untracked(), Measure::Matches);
        edit(notebook, |targets| targets.push(promise));
    };
    let add = move |_| {
        let usual = if count.get_untracked() == 0 { Metric::DurationMinutes } else { Metric::Lethal };
        let target = starter(&notebook.tuning.read_untracked(), suggested.unwrap_or(Measure::Storm(usual)));
        edit(notebook, |targets| targets.push(Target { place: place.get_untracked(), ..target }));
    };
    view! {
        <section class="card">
            <div class="card-head">
                <h2>"Targets"</h2>
                <span class="row">
                    <button on:click=add>{icon(Icon::Plus)} "Add target"</button>
                    <button
                        title="A target on the share of storms that meet several conditions at once"
                        on:click=add_promise
                    >
                        {icon(Icon::Plus)}
                        "Add promise"
                    </button>
                </span>
            </div>
            <For each=move || 0..count.get() key=|&index| index children=row />
            {move || match count.get() {
                0 => {
                    view! {
                        <p class="muted">
                            "Say what you want of the weather. Each target is checked as you tune, "
                            "and the solver can find values that meet them all."
                        </p>
                    }
                        .into_any()
                }
                _ => view! { <Solver is_blocked /> }.into_any(),
            }}
        </section>
    }
}

fn edit(notebook: Notebook, change: impl FnOnce(&mut Vec<Target>)) {
    notebook.change(|tuning| {
        let mut targets = tuning.targets.clone();
        change(&mut targets);
        targets::set(tuning, &targets)
    });
}

/// A target on a measure. With several kinds, a storm's figure is of the kind on show.
fn starter(tuning: &Tuning, measure: Measure) -> Target {
    let names_kind = tuning.kinds.len() > 1 && measure.is_of_storms();
    Target {
        kind: if names_kind { tuning.kind().to_owned() } else { String::new() },
        ..Target::starter(measure)
    }
}

/// A choice of every measure that is on show, grouped by what it is a figure of.
pub fn measure_select(
    name: String,
    chosen: Signal<Measure>,
    choose: impl Fn(Measure) + 'static,
) -> impl IntoView {
    let Notebook { trailing: tuning, roster, .. } = Notebook::get();
    let measures = Memo::new(move |_| {
        let mut measures = Measure::shown(&tuning.read().plan());
        // A target stays when its channel is switched off.
        measures.extend(Some(chosen.get()).filter(|chosen| !measures.contains(chosen)));
        measures
    });
    let options = move |of_storms: bool| {
        let option = move |measure: Measure| {
            let Caption { label, unit, .. } = measure.caption(&roster.read());
            let unit = Some(unit).filter(|unit| unit.ends_with("hour")).unwrap_or_default();
            view! {
                <option value=measure.key() prop:selected=move || chosen.get() == measure>
                    {format!("{label} {unit}")}
                </option>
            }
        };
        move || {
            measures
                .get()
                .into_iter()
                .filter(|measure| measure.is_of_storms() == of_storms)
                .map(option)
                .collect_view()
        }
    };
    let change = move |event: ev::Event| {
        let key = event_target_value(&event);
        measures.get_untracked().into_iter().filter(|measure| measure.key() == key).for_each(&choose);
    };
    view! {
        <select name=name aria-label="Metric" on:change=change>
            <optgroup label="Of each storm">{options(true)}</optgroup>
            <optgroup label="Of hours of play">{options(false)}</optgroup>
        </select>
    }
}

/// Which kind a target is on, where there is a choice.
fn kind_select(index: usize, target: Memo<Target>) -> impl IntoView {
    let notebook = Notebook::get();
    let options = Memo::new(move |_| {
        let (tuning, measure) = (notebook.trailing.read(), target.read().metric);
        let kinds = &tuning.kinds;
        let all = (!measure.is_of_storms()).then(|| (String::new(), "All kinds".to_owned()));
        let each = kinds.iter().map(|kind| (kind.key.to_string(), kind.label().to_owned()));
        (kinds.len() > 1 && measure.takes_kind()).then(|| all.into_iter().chain(each).collect::<Vec<_>>())
    });
    // Without a kind, a storm's figure is of the first, and an hour's of all.
    let chosen = Signal::derive(move || match target.get().kind {
        kind if kind.is_empty() => Some(options.get()?.first()?.0.clone()),
        kind => Some(kind),
    });
    move || {
        let choose = move |kind: String| edit(notebook, |targets| targets[index].kind = kind);
        options.get().map(|options| {
            select((format!("targets.{index}.kind"), "Kind".to_owned()), options, chosen, Box::new(choose))
        })
    }
}

/// Where a target on hours of play is measured, if the tuning has places.
fn place_select(index: usize, target: Memo<Target>) -> impl IntoView {
    let notebook = Notebook::get();
    let options = Memo::new(move |_| {
        place_options(&notebook.trailing.read()).filter(|_| !target.read().metric.is_of_storms())
    });
    let chosen = Signal::derive(move || Some(target.get().place));
    move || {
        let choose = move |place: String| edit(notebook, |targets| targets[index].place = place);
        options.get().map(|options| {
            select((format!("targets.{index}.place"), "Place".to_owned()), options, chosen, Box::new(choose))
        })
    }
}

/// The keys and names for a menu of places, unless the tuning has none.
pub fn place_options(tuning: &Tuning) -> Option<Vec<(String, String)>> {
    let places = tuning.schedule.places.iter().map(|place| (place.key.to_string(), place.label().to_owned()));
    (places.len() > 0).then(|| [(String::new(), "No place".to_owned())].into_iter().chain(places).collect())
}

#[component]
fn TargetFields(
    index: usize,
    target: Memo<Target>,
    /// What the two bounds' fields hold.
    texts: RwSignal<[String; 2]>,
    refused: RwSignal<BTreeSet<usize>>,
) -> impl IntoView {
    let notebook = Notebook::get();
    let measure = Signal::derive(move || target.read().metric);
    // Arrow keys walk the menu through metrics that have no kind or no place. Those come back with the next one
    // that has them, unless the target has been changed in some other way since.
    let last_choice = StoredValue::new(None::<(Target, Target)>);
    let choose_measure = move |measure: Measure| {
        let mut old = target.get_untracked();
        if let Some((_, earlier)) = last_choice.get_value().filter(|(made, _)| *made == old) {
            old.kind = if old.metric.takes_kind() { old.kind } else { earlier.kind };
            old.place = earlier.place;
        }
        let tuning = notebook.tuning.get_untracked();
        old.kind = old.kind_in(&tuning).unwrap_or_default().to_owned();
        let new = old.with_metric(measure, &tuning);
        last_choice.set_value(Some((new.clone(), old)));
        edit(notebook, |targets| targets[index] = new);
    };
    let statistics = move || {
        let current = target.read().statistic;
        let mut statistics = vec![Statistic::Mean];
        statistics.extend([1.0, 5.0, 10.0, 25.0, 50.0, 75.0, 90.0, 95.0, 99.0].map(Statistic::Percentile));
        statistics.retain(|_| current != Statistic::Share);
        statistics.extend(Some(current).filter(|current| !statistics.contains(current)));
        let option = |statistic: Statistic| {
            view! {
                <option value=statistic.to_string() prop:selected=statistic == current>
                    {statistic.label()}
                </option>
            }
        };
        statistics.into_iter().map(option).collect_view()
    };
    let choose_statistic = move |event| {
        notebook.change(|tuning| {
            tuning.put(&format!("targets.{index}.statistic"), event_target_value(&event).as_str().into())
        });
    };

    // Both bounds are read together, so that they can be retyped in either order.
    let problem = RwSignal::new(None::<String>);
    let set_problem = move |found: Option<String>| {
        refused.update(|rows| _ = if found.is_some() { rows.insert(index) } else { rows.remove(&index) });
        problem.set(found);
    };
    effect(move || {
        texts.set(target.read().typed_bounds());
        set_problem(None);
    });
    let commit = move || match target
        .get_untracked()
        .with_typed_bounds(&texts.get_untracked(), &notebook.roster.get_untracked())
    {
        Ok(typed) => {
            texts.set(typed.typed_bounds());
            set_problem(None);
            edit(notebook, |targets| targets[index] = typed);
        }
        Err(found) => set_problem(Some(found)),
    };
    let bound = move |end: usize, key: &str, label: &'static str| {
        view! {
            <label>
                <small>{label}</small>
                <input
                    type="text"
                    class="number"
                    name=format!("targets.{index}.{key}")
                    placeholder="any"
                    autocomplete="off"
                    aria-invalid=move || problem.read().is_some().then_some("true")
                    prop:value=move || texts.read()[end].clone()
                    on:input=move |event| texts.write()[end] = event_target_value(&event)
                    on:change=move |_| commit()
                />
            </label>
        }
    };
    view! {
        <div class="row">
            {kind_select(index, target)}
            {place_select(index, target)}
            {measure_select(format!("targets.{index}.metric"), measure, choose_measure)}
            <select
                name=format!("targets.{index}.statistic")
                aria-label="Statistic"
                on:change=choose_statistic
            >
                {statistics}
            </select>
            <span class="row">
                {bound(0, "min", "from")} {bound(1, "max", "to")}
                <small class="unit">{move || target.read().metric.caption(&notebook.roster.read()).unit}</small>
                <small>{move || target.read().as_intervals().map(|intervals| format!("({intervals})"))}</small>
            </span>
            {move || {
                problem
                    .get()
                    .map(|problem| {
                        view! {
                            <p class="problem" role="alert">
                                {problem}
                            </p>
                        }
                    })
            }}
        </div>
    }
}
