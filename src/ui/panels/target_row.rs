//! One target: its menus, its bounds and its verdict.

use std::collections::BTreeSet;
use std::sync::Arc;

use leptos::prelude::*;

use super::breach::breach_view;
use super::measure_select::measure_select;
use super::promise::Promise;
use super::reading::reading_view;
use crate::analysis::{SessionLanguage, TargetResult};
use crate::tuning::edit::targets;
use crate::tuning::{Measure, Offered, Target};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, Turn, icon_button, paired_field, problem_line, select};
use crate::ui::worker::Refined;
use crate::ui::{Memo, effect};
use crate::view::targets::{MeasureWalk, kind_choices, places_for, statistic_choices};

#[derive(Clone, Copy)]
pub(super) struct TargetRow {
    notebook: Notebook,
    index: usize,
    target: Memo<Target>,
    /// What the two bounds' fields hold.
    texts: RwSignal<[String; 2]>,
    /// Why those were refused.
    problem: RwSignal<Option<String>>,
    /// Whether a promise shows a condition that was refused.
    is_promise_refused: RwSignal<bool>,
    /// The bounds that were last typed in those fields.
    last_typed: StoredValue<Option<[String; 2]>>,
}

impl TargetRow {
    /// The row lists itself in `refused` while it shows anything that is not in the tuning.
    pub fn new(index: usize, refused: RwSignal<BTreeSet<usize>>) -> Self {
        let notebook = Notebook::get();
        let target =
            Memo::new(move |_| notebook.tuning.read().targets.get(index).cloned().unwrap_or_default());
        let texts = RwSignal::new(target.read_untracked().typed_bounds());
        let problem = RwSignal::new(None);
        let is_promise_refused = RwSignal::new(false);
        effect(move || {
            texts.set(target.read().typed_bounds());
            problem.set(None);
        });
        effect(move || {
            let is_refused = problem.read().is_some() || is_promise_refused.get();
            refused.maybe_update(|rows| if is_refused { rows.insert(index) } else { rows.remove(&index) });
        });
        Self {
            notebook,
            index,
            target,
            texts,
            problem,
            is_promise_refused,
            last_typed: StoredValue::new(None),
        }
    }

    fn edit_list(self, change: impl FnOnce(&mut Vec<Target>)) {
        self.notebook.change(|tuning| {
            let mut targets = tuning.targets.to_vec();
            change(&mut targets);
            targets::set(tuning, &targets)
        });
    }

    fn save(self, changed: Target) {
        self.edit_list(|targets| targets[self.index] = changed);
    }

    fn path(self, key: &str) -> String {
        format!("targets.{}.{key}", self.index)
    }

    /// The verdict, unless it is on something else than the row shows.
    fn reading(self, readings: Refined<Vec<TargetResult>>) -> Option<TargetResult> {
        let reading = readings.reply()?.get(self.index)?.clone();
        let target = self.target.read();
        let is_as_typed = *self.texts.read() == target.typed_bounds() && !self.is_promise_refused.get();
        (reading.measure == target.metric && is_as_typed).then_some(reading)
    }

    /// What a typed promise about sessions starts from. Its sentence holds its share, so one that gives no share
    /// doesn't take over that of the sentence before. Bounds that were just typed beside it are kept.
    fn usual_promise(self) -> Target {
        let target = self.target.get_untracked();
        match self.last_typed.get_value() == Some(target.typed_bounds()) {
            true => target,
            false => Target { place: target.place, ..Target::starter(Measure::Sessions) },
        }
    }

    pub fn view(self, readings: Refined<Vec<TargetResult>>, language: Memo<Arc<SessionLanguage>>) -> AnyView {
        let Self { notebook, index, target, problem, .. } = self;
        let is_stale = Signal::derive(move || readings.is_stale());
        let promised = Memo::new(move |_| Some(target.read().metric).filter(|metric| metric.is_promise()));
        let promise = move |measure: Measure| {
            let save = Callback::new(move |changed| self.save(changed));
            let promise = Promise { index, target, language, save, is_refused: self.is_promise_refused };
            let conditions = match measure.is_of_storms() {
                true => promise.about_storms(),
                false => promise.about_sessions(move || self.usual_promise()),
            };
            (
                conditions,
                breach_view(target, Signal::derive(move || self.reading(readings)?.breach), is_stale),
            )
        };
        let sentence = Memo::new(move |_| target.read().sentence(&notebook.trailing.read()));
        let remove = move || self.edit_list(|targets| _ = targets.remove(index));
        let frame = NodeRef::<leptos::html::Div>::new();
        let turn = Turn::new(&self.path("row"), move || frame.get().map(Into::into));
        let fields = move || (self.menus(), self.bounds(), problem_line(move || problem.get())).into_any();
        let conditions = move || promised.get().map(|measure| untrack(|| promise(measure)));
        view! {
            <div
                class="target"
                class:unbuilt=move || turn.is_waiting()
                style=move || turn.room()
                node_ref=frame
                on:focusin=move |_| turn.take()
            >
                <div class="row">{turn.view(Box::new(fields))}</div>
                <div class="reading" class:stale=is_stale>
                    {move || self.reading(readings).map(reading_view)}
                </div>
                {icon_button(Icon::Close, format!("Remove target {}", index + 1), remove)}
                <p class="target-sentence" hidden=move || promised.get() == Some(Measure::Sessions)>
                    {move || sentence.get()}
                </p>
                {turn.view(Box::new(move || conditions.into_any()))}
            </div>
        }
        .into_any()
    }

    fn menus(self) -> impl IntoView {
        let Self { notebook, target, .. } = self;
        let measure = Signal::derive(move || target.read().metric);
        let kind = select(
            self.path("kind"),
            "Kind",
            move || kind_choices(&notebook.trailing.read(), measure.get()),
            move || Some(target.read().kind_in(&notebook.trailing.read()).unwrap_or_default().to_owned()),
            move |kind| self.save(Target { kind, ..target.get() }),
        );
        let place = select(
            self.path("place"),
            "Place",
            move || places_for(&notebook.trailing.read(), measure.get()),
            move || Some(target.get().place),
            move |place| self.save(Target { place, ..target.get() }),
        );
        let walk = StoredValue::new(MeasureWalk::default());
        let choose_measure = move |measure| {
            let changed = walk.write_value().step(target.get(), measure, &notebook.tuning.read());
            self.save(changed);
        };
        let statistic = select(
            self.path("statistic"),
            "Statistic",
            move || statistic_choices(target.read().statistic),
            move || Some(target.read().statistic.to_string()),
            move |name| notebook.change(|tuning| tuning.put(&self.path("statistic"), name.as_str().into())),
        );
        (kind, place, measure_select(self.path("metric"), Offered::All, measure, choose_measure), statistic)
    }

    fn bounds(self) -> impl IntoView {
        let Self { notebook, target, texts, problem, .. } = self;
        let commit = move || {
            let typed = target.get().with_typed_bounds(&texts.get(), &notebook.roster.get());
            problem.set(typed.clone().err());
            if let Ok(typed) = typed {
                texts.set(typed.typed_bounds());
                self.last_typed.set_value(Some(typed.typed_bounds()));
                self.save(typed);
            }
        };
        let bound = move |end: usize, key: &str, label: &'static str| {
            let field = paired_field(self.path(key), texts, end, move || problem.read().is_some(), commit);
            view! { <label><small>{label}</small> {field.attr("placeholder", "any")}</label> }
        };
        view! {
            <span class="row">
                {bound(0, "min", "from")} {bound(1, "max", "to")}
                <small class="unit">{move || target.read().metric.caption(&notebook.roster.read()).unit}</small>
                <small>{move || target.read().as_intervals().map(|intervals| format!("({intervals})"))}</small>
            </span>
        }
    }
}
