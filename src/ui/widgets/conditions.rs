//! A list of conditions on a storm, each of which can be changed or removed.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Icon, icon, icon_button, paired_field, problem_line, select};
use crate::analysis::{Condition, StageName, Term, Vocabulary};
use crate::plan::{KindPlan, Plan};
use crate::storm::Metric;
use crate::ui::state::Notebook;
use crate::ui::{Memo, effect};
use crate::view::conditions::{
    END_STAGE, KIND, comparison_choices, one_more, read_figures, starter, subject, subject_choices,
    typed_figures, with_sort, with_stage_toggled,
};
use crate::view::menu::{choices, plain_choices};

/// Figures that were typed in one row, and why they can't be used.
#[derive(Clone, PartialEq)]
pub struct RefusedFigures {
    row: usize,
    problem: String,
}

#[derive(Clone, Copy)]
struct Editor {
    name: StoredValue<String>,
    bounds_only: bool,
    vocabulary: Signal<Arc<Vocabulary>>,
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
        self.change(|conditions| conditions.extend(one_more(&self.vocabulary.get_untracked(), conditions)));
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

/// The words of one of the tuning's kinds. Making them takes a millisecond, so a drag doesn't.
pub fn vocabulary_of(
    notebook: Notebook,
    kind: impl Fn(&Plan) -> KindPlan<'_> + Copy + Send + Sync + 'static,
) -> Signal<Arc<Vocabulary>> {
    let named = Memo::new(move |_| {
        let plan = notebook.trailing.read().plan();
        let stages: Vec<_> =
            kind(&plan).stages.iter().map(|stage| (stage.key, stage.label.clone())).collect();
        let ranges: Vec<_> = plan.own.iter().map(|row| [row.min, plan.calm[row.slot()], row.max]).collect();
        let kinds: Vec<_> = plan.kinds().map(|kind| (kind.key, kind.label.clone())).collect();
        (kind(&plan).index, Metric::shown(&plan), stages, ranges, kinds)
    });
    let make = move |_: Option<&_>| {
        named.track();
        // The kind may hang on the conditions, and new words on every edit would rebuild the field in focus.
        untrack(|| Arc::new(Vocabulary::of(kind(&notebook.trailing.read().plan()))))
    };
    Memo::new_with_compare(make, |_, _| true).into()
}

/// A row for each condition, and a button that adds one.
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
    let editor =
        Editor { name: StoredValue::new(name), bounds_only, vocabulary, conditions, on_change, refused };
    view! {
        <div class="condition-list" role="group" aria-label="Conditions">
            <For
                each=move || 0..conditions.read().len()
                key=|&row| row
                children=move |row| condition_row(editor, row)
            />
            <button on:click=move |_| editor.add()>{icon(Icon::Plus)} "Add condition"</button>
        </div>
    }
}

fn condition_row(editor: Editor, row: usize) -> AnyView {
    // The fields are made anew only for another metric, so that an edit doesn't take the focus from them.
    let key = Memo::new(move |_| Some(subject(&editor.condition(row)?).to_owned()));
    let fields = move || {
        let key = key.get()?;
        let vocabulary = editor.vocabulary.get();
        Some(match vocabulary.term(&key) {
            Some(term) if term.is_flag => flag_field(editor, row, key),
            Some(term) => amount_fields(editor, row, term.clone()),
            None if key == END_STAGE => stage_fields(editor, row, vocabulary.stages()),
            None if key == KIND => kind_field(editor, row),
            None => view! { <span class="muted">{key} " is no longer measured"</span> }.into_any(),
        })
    };
    let remove =
        move || editor.change(|conditions| drop((row < conditions.len()).then(|| conditions.remove(row))));
    let is_removable = Memo::new(move |_| !editor.bounds_only || editor.conditions.read().len() > 1);
    view! {
        <div class="condition row" role="group" aria-label=format!("Condition {}", row + 1)>
            {metric_menu(editor, row, key)}
            {fields}
            {move || is_removable.get().then(|| icon_button(Icon::Close, "Remove condition", remove))}
            {problem_line(move || editor.problem(row))}
        </div>
    }
    .into_any()
}

fn metric_menu(editor: Editor, row: usize, key: Memo<Option<String>>) -> AnyView {
    select(
        editor.field_name(row, "metric"),
        "Metric",
        move || {
            subject_choices(&editor.vocabulary.get(), editor.bounds_only, key.read().as_deref() == Some(KIND))
        },
        move || key.get(),
        move |key| editor.replace(row, starter(&editor.vocabulary.get(), &key)),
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

fn kind_field(editor: Editor, row: usize) -> AnyView {
    select(
        editor.field_name(row, "kind"),
        "Kind",
        move || choices(editor.vocabulary.get().kinds().iter().map(|kind| (&kind.key, &kind.label))),
        move || editor.condition(row)?.kind().map(str::to_owned),
        move |key| editor.replace(row, Condition::Kind(key)),
    )
}

fn stage_fields(editor: Editor, row: usize, stages: &[StageName]) -> AnyView {
    let ticked = move || match editor.condition(row) {
        Some(Condition::EndsIn(keys)) => keys,
        _ => Vec::new(),
    };
    let checkbox = |StageName { key, name }: StageName| {
        let key = StoredValue::new(key);
        let toggle = move |_| {
            editor.replace(row, with_stage_toggled(&editor.vocabulary.get(), &ticked(), &key.get_value()))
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
    stages.iter().cloned().map(checkbox).collect_view().into_any()
}

fn amount_fields(editor: Editor, row: usize, term: Term) -> AnyView {
    let term = StoredValue::new(term);
    let comparison = Memo::new(move |_| match editor.condition(row)? {
        Condition::Amount(_, comparison) => Some(comparison),
        _ => None,
    });
    let set = move |comparison| editor.replace(row, Condition::Amount(term.get_value().key, comparison));
    let is_refused = move || editor.problem(row).is_some();
    let in_force =
        move || comparison.get().map(|sort| typed_figures(&term.read_value(), sort)).unwrap_or_default();
    let texts = RwSignal::new(untrack(in_force));
    effect(move || {
        if !is_refused() {
            texts.set(in_force());
        }
    });

    let commit = move || {
        let Some(sort) = comparison.get() else { return };
        match read_figures(&editor.vocabulary.get(), &term.get_value(), sort, &texts.get()) {
            Ok(comparison) => set(comparison),
            Err(problem) => editor.refused.set(Some(RefusedFigures { row, problem })),
        }
    };
    let sort_menu = select(
        editor.field_name(row, "comparison"),
        "Comparison",
        move || comparison_choices(editor.bounds_only),
        move || Some(comparison.get()?.name().to_owned()),
        move |name| comparison.get().and_then(|comparison| with_sort(comparison, &name)).map_or((), set),
    );
    let field = move |index: usize, name: &str, label: &'static str| {
        paired_field(editor.field_name(row, name), texts, index, is_refused, commit).attr("aria-label", label)
    };
    let is_range = Memo::new(move |_| comparison.get().is_some_and(|sort| sort.figures().1.is_some()));
    view! {
        {sort_menu}
        {field(0, "figure", "Figure")}
        {move || is_range.get().then(|| view! { <small>"to"</small> {field(1, "to", "Second figure")} })}
        <small>{term.get_value().unit}</small>
    }
    .into_any()
}
