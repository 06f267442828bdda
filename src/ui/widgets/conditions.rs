//! A list of conditions, each of which can be changed or removed.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Icon, icon, icon_button, paired_field, problem_line, select};
use crate::analysis::{Condition, StageName, Vocabulary};
use crate::plan::{KindPlan, Plan};
use crate::storm::Metric;
use crate::ui::state::Notebook;
use crate::ui::{Memo, effect};
use crate::view::conditions::{Fields, Metrics, Subjects, subject, with_stage_toggled};
use crate::view::menu::{Choices, plain_choices};

/// Figures that were typed in one row, and why they can't be used.
#[derive(Clone, PartialEq)]
pub struct RefusedFigures {
    row: usize,
    problem: String,
}

#[derive(Clone, Copy)]
struct Editor {
    name: StoredValue<String>,
    subjects: Signal<Arc<dyn Subjects>>,
    conditions: Signal<Vec<Condition>>,
    on_change: Callback<Vec<Condition>>,
    refused: RwSignal<Option<RefusedFigures>>,
}

impl Editor {
    fn change(self, change: impl FnOnce(&mut Vec<Condition>)) {
        let mut conditions = self.conditions.get_untracked();
        change(&mut conditions);
        self.refused.set(None);
        self.on_change.run(conditions);
    }

    fn replace(self, row: usize, condition: Condition) {
        self.change(|conditions| conditions.get_mut(row).map_or((), |old| *old = condition));
    }

    fn add(self) {
        self.change(|conditions| conditions.extend(self.subjects.get_untracked().one_more(conditions)));
    }

    /// Why the figures that a row shows were refused.
    fn problem(self, row: usize) -> Option<String> {
        self.refused.get().filter(|refused| refused.row == row).map(|refused| refused.problem)
    }

    fn condition(self, row: usize) -> Option<Condition> {
        self.conditions.read().get(row).cloned()
    }

    fn field_name(self, row: usize, field: &str) -> String {
        format!("{}.{row}.{field}", self.name.read_value().as_str())
    }
}

/// The words of one of the tuning's kinds. Making them takes a millisecond, so a drag doesn't. A metric that
/// is switched off stays among them while one of some conditions is on it.
pub fn vocabulary_of(
    notebook: Notebook,
    kind: impl Fn(&Plan) -> KindPlan<'_> + Copy + Send + Sync + 'static,
    conditions: impl Fn() -> Vec<Condition> + Send + Sync + 'static,
) -> Signal<Arc<Vocabulary>> {
    let named = Memo::new(move |_| {
        let plan = notebook.trailing.read().plan();
        let stages: Vec<_> =
            kind(&plan).stages.iter().map(|stage| (stage.key, stage.label.clone())).collect();
        let ranges: Vec<_> = plan.own.iter().map(|row| [row.min, plan.calm[row.slot()], row.max]).collect();
        let kinds: Vec<_> = plan.kinds().map(|kind| (kind.key, kind.label.clone())).collect();
        let asked = conditions().into_iter().filter_map(|condition| Metric::find(&plan, condition.metric()?));
        let kept: Vec<_> = asked.filter(|metric| !metric.is_shown(&plan)).collect();
        (kept, (kind(&plan).index, Metric::shown(&plan), stages, ranges, kinds))
    });
    let make = move |_: Option<&_>| {
        let (kept, _) = named.get();
        // The kind may hang on the conditions, and new words on every edit would rebuild the field in focus.
        untrack(|| Arc::new(Vocabulary::keeping(kind(&notebook.trailing.read().plan()), &kept)))
    };
    Memo::new_with_compare(make, |_, _| true).into()
}

/// The [rows](condition_editor) of a search or a promise.
#[component]
pub fn ConditionEditor(
    /// What the names of its fields begin with.
    #[prop(into)]
    name: String,
    /// Whether it offers only what a promise can hold: at least one condition, each a flag or inclusive bounds.
    #[prop(optional)]
    bounds_only: bool,
    /// The metrics and stages to choose from.
    vocabulary: Signal<Arc<Vocabulary>>,
    /// The conditions in force.
    conditions: Signal<Vec<Condition>>,
    /// Hears of the whole list after each edit.
    on_change: Callback<Vec<Condition>>,
    /// Set while a field shows a figure that is not in force, when nothing should run on the conditions.
    refused: RwSignal<Option<RefusedFigures>>,
) -> impl IntoView {
    let subjects =
        move || Arc::new(Metrics { vocabulary: vocabulary.get(), bounds_only }) as Arc<dyn Subjects>;
    condition_editor(name, Signal::derive(subjects), conditions, on_change, refused)
}

/// A row for each condition, and a button that adds one.
pub fn condition_editor(
    name: String,
    subjects: Signal<Arc<dyn Subjects>>,
    conditions: Signal<Vec<Condition>>,
    on_change: Callback<Vec<Condition>>,
    refused: RwSignal<Option<RefusedFigures>>,
) -> AnyView {
    let editor = Editor { name: StoredValue::new(name), subjects, conditions, on_change, refused };
    let is_full = move || subjects.get().one_more(&conditions.read()).is_none();
    view! {
        <div class="condition-list" role="group" aria-label="Conditions">
            <For
                each=move || 0..conditions.read().len()
                key=|&row| row
                children=move |row| condition_row(editor, row)
            />
            <button disabled=is_full on:click=move |_| editor.add()>{icon(Icon::Plus)} "Add condition"</button>
        </div>
    }
    .into_any()
}

fn condition_row(editor: Editor, row: usize) -> AnyView {
    // The fields are made anew only for another subject, so that an edit doesn't take the focus from them.
    let key = Memo::new(move |_| Some(subject(&editor.condition(row)?).to_owned()));
    let fields = move || {
        let key = key.get()?;
        Some(match editor.subjects.get().fields(&key) {
            Fields::Flag => flag_field(editor, row, key),
            Fields::Amount { unit, comparisons } => amount_fields(editor, row, key, unit, comparisons),
            Fields::Stages(stages) => stage_fields(editor, row, stages),
            Fields::Kind(kinds) => kind_field(editor, row, kinds),
            Fields::Gone => view! { <span class="muted">{key} " is no longer measured"</span> }.into_any(),
        })
    };
    let remove =
        move || editor.change(|conditions| drop((row < conditions.len()).then(|| conditions.remove(row))));
    let is_removable =
        Memo::new(move |_| !editor.subjects.get().needs_one() || editor.conditions.read().len() > 1);
    view! {
        <div class="condition row" role="group" aria-label=format!("Condition {}", row + 1)>
            {subject_menu(editor, row, key)}
            {fields}
            {move || is_removable.get().then(|| icon_button(Icon::Close, "Remove condition", remove))}
            {problem_line(move || editor.problem(row))}
        </div>
    }
    .into_any()
}

fn subject_menu(editor: Editor, row: usize, key: Memo<Option<String>>) -> AnyView {
    let (name, label) = editor.subjects.get_untracked().menu_names();
    select(
        editor.field_name(row, name),
        label,
        move || editor.subjects.get().menu(&key.get().unwrap_or_default()),
        move || key.get(),
        move |key| editor.replace(row, editor.subjects.get().starter(&key)),
    )
}

fn flag_field(editor: Editor, row: usize, key: String) -> AnyView {
    let chosen = move || match editor.condition(row)? {
        Condition::Flag(_, wanted) => Some(if wanted { "yes" } else { "no" }.to_owned()),
        _ => None,
    };
    let choose = move |answer: String| editor.replace(row, Condition::Flag(key.clone(), answer == "yes"));
    select(editor.field_name(row, "wanted"), "Yes or no", || plain_choices(["yes", "no"]), chosen, choose)
}

fn kind_field(editor: Editor, row: usize, kinds: Choices) -> AnyView {
    select(
        editor.field_name(row, "kind"),
        "Kind",
        move || kinds.clone(),
        move || editor.condition(row)?.kind().map(str::to_owned),
        move |key| editor.replace(row, Condition::Kind(key)),
    )
}

fn stage_fields(editor: Editor, row: usize, stages: Vec<StageName>) -> AnyView {
    let stages = StoredValue::new(stages);
    let ticked = move || match editor.condition(row) {
        Some(Condition::EndsIn(keys)) => keys,
        _ => Vec::new(),
    };
    let checkbox = |StageName { key, name }: StageName| {
        let key = StoredValue::new(key);
        let toggle = move |_| {
            editor.replace(row, with_stage_toggled(&stages.get_value(), &ticked(), &key.get_value()))
        };
        // Every storm ends in some stage, so the last tick stays.
        view! {
            <label>
                <input
                    type="checkbox"
                    prop:checked=move || ticked().contains(&key.get_value())
                    disabled=move || ticked() == [key.get_value()]
                    on:change=toggle
                />
                {name}
            </label>
        }
    };
    stages.get_value().into_iter().map(checkbox).collect_view().into_any()
}

fn amount_fields(editor: Editor, row: usize, key: String, unit: String, comparisons: Choices) -> AnyView {
    let key = StoredValue::new(key);
    let subjects = move || editor.subjects.get_untracked();
    let comparison = Memo::new(move |_| match editor.condition(row)? {
        Condition::Amount(_, comparison) => Some(comparison),
        _ => None,
    });
    let set = move |comparison| editor.replace(row, Condition::Amount(key.get_value(), comparison));
    let is_refused = move || editor.problem(row).is_some();
    let in_force =
        move || comparison.get().map(|sort| subjects().typed(&key.get_value(), sort)).unwrap_or_default();
    let texts = RwSignal::new(untrack(in_force));
    effect(move || {
        if !is_refused() {
            texts.set(in_force());
        }
    });

    let commit = move || {
        let Some(sort) = comparison.get() else { return };
        match subjects().read(&key.get_value(), sort, &texts.get()) {
            Ok(comparison) => set(comparison),
            Err(problem) => editor.refused.set(Some(RefusedFigures { row, problem })),
        }
    };
    let chosen = move || Some(comparison.get()?.name().to_owned());
    let choose = move |name: String| {
        comparison
            .get()
            .and_then(|comparison| subjects().with_sort(&key.get_value(), comparison, &name))
            .map_or((), set)
    };
    let sort_menu = match comparisons.len() {
        1 => view! { <small>{chosen}</small> }.into_any(),
        _ => select(
            editor.field_name(row, "comparison"),
            "Comparison",
            move || comparisons.clone(),
            chosen,
            choose,
        ),
    };
    let name =
        move |index: usize| Memo::new(move |_| Some(subjects().figure_names(comparison.get()?)[index]));
    let (first_name, second_name) = (name(0), name(1));
    let field = move |index: usize, name: &str, label: &'static str| {
        paired_field(editor.field_name(row, name), texts, index, is_refused, commit)
            .attr("aria-label", label)
            .into_any()
    };
    let is_range = Memo::new(move |_| comparison.get().is_some_and(|sort| sort.figures().1.is_some()));
    let second = move |name| view! { <small>"to"</small> {field(1, name, "Second figure")} };
    view! {
        {sort_menu}
        {move || first_name.get().map(|name| field(0, name, "Figure"))}
        {move || second_name.get().filter(|_| is_range.get()).map(second)}
        <small>{unit}</small>
    }
    .into_any()
}
