//! Targets: what the weather should do, and whether it does.

use leptos::ev;
use leptos::prelude::*;

use super::solve::Solver;
use crate::analysis::{Reading, WEATHER_SECTIONS};
use crate::jobs::Sent;
use crate::jobs::population::{Check, GLANCE_STORMS};
use crate::notation::{plain, tidy};
use crate::param::{Choice, Input, Parameter};
use crate::population::DEFAULT_STORMS;
use crate::storm::Metric;
use crate::tuning::{Measure, Statistic, Target, Tuning, TuningError};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon, icon_button};
use crate::ui::worker::compute;

/// The list of targets, with the solver below it.
#[component]
pub fn Targets(
    /// What a new target is on. By default it is the duration, and then the lethal share.
    #[prop(optional)]
    suggested: Option<Measure>,
) -> impl IntoView {
    let notebook = Notebook::get();
    let targets = Memo::new(move |_| notebook.tuning.read().targets.clone());
    let count = Memo::new(move |_| targets.read().len());
    let job = move |storms| {
        let paths = [&WEATHER_SECTIONS[..], &["targets"]].concat();
        (count.get() > 0).then(|| Check(Sent::only(&notebook.tuning.read(), &paths), storms))
    };
    let quick = compute("glance", move || job(GLANCE_STORMS));
    let sure = compute("questions", move || job(DEFAULT_STORMS).filter(|_| !notebook.dragging.get()));
    let readings =
        Memo::new(move |_| if sure.is_current.get() { sure.reply.get() } else { quick.reply.get() });
    let stale = move || !sure.is_current.get() && !quick.is_current.get();

    let row = move |index: usize| {
        let target = Memo::new(move |_| targets.read().get(index).cloned().unwrap_or_default());
        let reading = move || {
            readings.get()?.get(index).copied().filter(|reading| reading.measure == target.read().metric)
        };
        view! {
            <div class="target">
                <TargetFields index target />
                <div class="reading" class:stale=stale>
                    {move || reading().map(reading_view)}
                </div>
                {icon_button(
                    Icon::Close,
                    format!("Remove target {}", index + 1),
                    move || edit(notebook, |targets| _ = targets.remove(index)),
                )}
            </div>
        }
    };
    let add = move |_| {
        let usual = if count.get_untracked() == 0 { Metric::DurationMinutes } else { Metric::Lethal };
        edit(notebook, |targets| targets.push(Target::starter(suggested.unwrap_or(Measure::Storm(usual)))));
    };
    view! {
        <section class="card">
            <div class="card-head">
                <h2>"Targets"</h2>
                <button on:click=add>{icon(Icon::Plus)} "Add target"</button>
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
                _ => view! { <Solver /> }.into_any(),
            }}
        </section>
    }
}

/// A figure with its verdict and its error.
pub(super) fn reading_view(reading: Reading) -> impl IntoView {
    let words = reading.verdict.words();
    view! {
        <span class="verdict" data-verdict=words>
            {words}
        </span>
        " "
        <b>{reading.figure()}</b>
        " "
        <small>{reading.certainty()}</small>
    }
}

fn with_targets(tuning: &mut Tuning, change: impl FnOnce(&mut Vec<Target>)) -> Result<(), TuningError> {
    let mut targets = tuning.targets.clone();
    change(&mut targets);
    tuning.put("targets", Input::List(targets.iter().map(|target| target.describe(&()).to_input()).collect()))
}

fn edit(notebook: Notebook, change: impl FnOnce(&mut Vec<Target>)) {
    notebook.change(|tuning| with_targets(tuning, change));
}

/// A choice of every measure, grouped by what it is a figure of.
pub(super) fn measure_select(
    name: String,
    chosen: Signal<Measure>,
    choose: impl Fn(Measure) + 'static,
) -> impl IntoView {
    let options = move |of_storms: bool| {
        let measures = Measure::options()
            .into_iter()
            .filter(|measure| matches!(measure, Measure::Storm(_)) == of_storms);
        let option = |measure: Measure| {
            let unit = if measure.unit().ends_with("hour") { measure.unit() } else { "" };
            view! {
                <option value=measure.key() prop:selected=move || chosen.get() == measure>
                    {format!("{} {unit}", measure.label())}
                </option>
            }
        };
        measures.map(option).collect_view()
    };
    let change = move |event: ev::Event| {
        let key = event_target_value(&event);
        Measure::options().into_iter().filter(|measure| measure.key() == key).for_each(&choose);
    };
    view! {
        <select name=name aria-label="Metric" on:change=change>
            <optgroup label="Of each storm">{options(true)}</optgroup>
            <optgroup label="Of hours of play">{options(false)}</optgroup>
        </select>
    }
}

#[component]
fn TargetFields(index: usize, target: Memo<Target>) -> impl IntoView {
    let notebook = Notebook::get();
    let measure = Signal::derive(move || target.read().metric);
    let choose_measure = move |measure| edit(notebook, |targets| targets[index] = Target::starter(measure));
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
    let scale = move || if target.read().metric.is_fraction() { 100.0 } else { 1.0 };
    let saved = move || {
        [target.read().min, target.read().max]
            .map(|bound| bound.map(|bound| plain(tidy(bound * scale()))).unwrap_or_default())
    };
    let texts = RwSignal::new(untrack(saved));
    let problem = RwSignal::new(None::<String>);
    Effect::new(move || {
        texts.set(saved());
        problem.set(None);
    });
    let commit = move || {
        let result = target.get_untracked().with_typed_bounds(&texts.get_untracked());
        problem.set(result.map(|typed| edit(notebook, |targets| targets[index] = typed)).err());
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
                <small class="unit">{move || target.read().metric.unit()}</small>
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
