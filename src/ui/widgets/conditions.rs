//! A list of conditions on a storm, each of which can be changed or removed.

use std::sync::Arc;

use leptos::prelude::*;

use super::{Icon, icon, icon_button, select};
use crate::analysis::{Comparison, Condition, KindName, StageName, Term, Vocabulary};
use crate::plan::{KindPlan, Plan};
use crate::storm::Metric;
use crate::ui::state::Notebook;
use crate::ui::{Memo, effect};

/// Stands for the last stage in the menu of metrics.
const END_STAGE: &str = "endStage";
/// Stands for the kind, which is no metric either.
const KIND: &str = "kind";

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

    /// Adds a condition on the first metric that has none.
    fn add(self) {
        let vocabulary = self.vocabulary.get_untracked();
        self.change(|conditions| {
            let is_free = |term: &&Term| conditions.iter().all(|other| other.metric() != Some(&term.key));
            let term = vocabulary.terms().iter().find(is_free).or(vocabulary.terms().first());
            conditions.extend(term.map(Term::starter));
        });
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
    let key = Memo::new(move |_| match editor.condition(row)? {
        Condition::Amount(key, _) | Condition::Flag(key, _) => Some(key),
        Condition::EndsIn(_) => Some(END_STAGE.to_owned()),
        Condition::Kind(_) => Some(KIND.to_owned()),
    });
    let fields = move || {
        let (key, vocabulary) = (key.get()?, editor.vocabulary.get());
        Some(match vocabulary.term(&key) {
            Some(term) if term.is_flag => flag_field(editor, row, key),
            Some(term) => amount_fields(editor, row, term.clone()),
            None if key == END_STAGE => stage_fields(editor, row, vocabulary.stages()),
            None if key == KIND => kind_field(editor, row, vocabulary.kinds()),
            None => view! { <span class="muted">{key} " is no longer measured"</span> }.into_any(),
        })
    };
    let remove =
        move || editor.change(|conditions| drop((row < conditions.len()).then(|| conditions.remove(row))));
    let is_removable = Memo::new(move |_| !editor.bounds_only || editor.conditions.read().len() > 1);
    let problem = move || {
        let refused = editor.refused.get().filter(|refused| refused.row == row)?;
        Some(view! {
            <p class="problem" role="alert">
                {refused.problem}
            </p>
        })
    };
    view! {
        <div class="condition row" role="group" aria-label=format!("Condition {}", row + 1)>
            {metric_menu(editor, row, key)}
            {fields}
            {move || is_removable.get().then(|| icon_button(Icon::Close, "Remove condition", remove))}
            {problem}
        </div>
    }
    .into_any()
}

fn metric_menu(editor: Editor, row: usize, key: Memo<Option<String>>) -> impl IntoView {
    // Only a phrase adds a kind, so there is never a second.
    let is_kind = Memo::new(move |_| key.read().as_deref() == Some(KIND));
    move || {
        let vocabulary = editor.vocabulary.get();
        let metrics = vocabulary.terms().iter().map(|term| (term.key.clone(), term.label.clone()));
        let options = metrics
            .chain((!editor.bounds_only).then(|| (END_STAGE.to_owned(), "Ends in".to_owned())))
            .chain(is_kind.get().then(|| (KIND.to_owned(), "Kind".to_owned())))
            .collect();
        let choose = move |key: String| {
            let first_stage = vocabulary.stages().iter().take(1).map(|stage| stage.key.clone());
            let ending = || Condition::EndsIn(first_stage.collect());
            editor.replace(row, vocabulary.term(&key).map_or_else(ending, Term::starter));
        };
        let chosen = Signal::derive(move || key.get());
        select((editor.field_name(row, "metric"), "Metric".to_owned()), options, chosen, Box::new(choose))
    }
}

fn flag_field(editor: Editor, row: usize, key: String) -> AnyView {
    let chosen = Signal::derive(move || match editor.condition(row)? {
        Condition::Flag(_, wanted) => Some(if wanted { "yes" } else { "no" }.to_owned()),
        _ => None,
    });
    let options = ["yes", "no"].map(|answer| (answer.to_owned(), answer.to_owned())).into();
    let choose = move |answer: String| editor.replace(row, Condition::Flag(key.clone(), answer == "yes"));
    select((editor.field_name(row, "wanted"), "Yes or no".to_owned()), options, chosen, Box::new(choose))
}

fn kind_field(editor: Editor, row: usize, kinds: &[KindName]) -> AnyView {
    let chosen = Signal::derive(move || editor.condition(row)?.kind().map(str::to_owned));
    let options = kinds.iter().map(|kind| (kind.key.clone(), kind.label.clone())).collect();
    let choose = move |key| editor.replace(row, Condition::Kind(key));
    select((editor.field_name(row, "kind"), "Kind".to_owned()), options, chosen, Box::new(choose))
}

fn stage_fields(editor: Editor, row: usize, stages: &[StageName]) -> AnyView {
    let ticked = move || match editor.condition(row) {
        Some(Condition::EndsIn(keys)) => keys,
        _ => Vec::new(),
    };
    let checkbox = |StageName { key, name }: StageName| {
        let key = StoredValue::new(key);
        let toggle = move |_| {
            let (before, vocabulary) = (untrack(ticked), editor.vocabulary.get_untracked());
            let keys = vocabulary.stages().iter().map(|stage| stage.key.clone());
            let after = keys.filter(|other| before.contains(other) != (*other == key.get_value()));
            editor.replace(row, Condition::EndsIn(after.collect()));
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
    let (unit, term) = (term.unit.clone(), StoredValue::new(term));
    let comparison = Memo::new(move |_| match editor.condition(row)? {
        Condition::Amount(_, comparison) => Some(comparison),
        _ => None,
    });
    let set = move |comparison| editor.replace(row, Condition::Amount(term.get_value().key, comparison));
    let is_refused = move || editor.refused.read().as_ref().is_some_and(|refused| refused.row == row);
    let in_force = move || {
        let (first, second) = comparison.get().map(Comparison::figures).unwrap_or_default();
        [first, second.unwrap_or(first)].map(|value| term.read_value().shown(value).to_string())
    };
    let texts = RwSignal::new(untrack(in_force));
    effect(move || {
        if !is_refused() {
            texts.set(in_force());
        }
    });

    // Both figures are read together, so that a range can be retyped in either order.
    let commit = move |sort: Comparison| {
        let vocabulary = editor.vocabulary.get_untracked();
        match read_figures(&vocabulary, &term.get_value(), sort, &texts.get_untracked()) {
            Ok(comparison) => set(comparison),
            Err(problem) => editor.refused.set(Some(RefusedFigures { row, problem })),
        }
    };
    let choose_sort = move |name: String| {
        let (first, second) = comparison.get_untracked().map(Comparison::figures).unwrap_or_default();
        Comparison::all(first, second.unwrap_or(first))
            .into_iter()
            .filter(|sort| sort.name() == name)
            .for_each(set);
    };
    let is_bound = |sort: &Comparison| {
        matches!(sort, Comparison::AtLeast(_) | Comparison::AtMost(_) | Comparison::Between(..))
    };
    let sorts = Comparison::all(0.0, 0.0).into_iter().filter(|sort| !editor.bounds_only || is_bound(sort));
    let sorts = sorts.map(|sort| (sort.name().to_owned(), sort.name().to_owned())).collect();
    let chosen_sort = Signal::derive(move || Some(comparison.get()?.name().to_owned()));
    let field = move |index: usize, name: &str, label: &'static str| {
        view! {
            <input
                type="text"
                class="number"
                name=editor.field_name(row, name)
                aria-label=label
                autocomplete="off"
                aria-invalid=move || is_refused().then_some("true")
                prop:value=move || texts.read()[index].clone()
                on:input=move |event| texts.write()[index] = event_target_value(&event)
                on:change=move |_| comparison.get_untracked().map_or((), commit)
            />
        }
    };
    let is_range = Memo::new(move |_| comparison.get().is_some_and(|sort| sort.figures().1.is_some()));
    let second_field = move || {
        is_range.get().then(|| {
            view! {
                <small>"to"</small>
                {field(1, "to", "Second figure")}
            }
        })
    };
    view! {
        {select((editor.field_name(row, "comparison"), "Comparison".to_owned()), sorts, chosen_sort, Box::new(choose_sort))}
        {field(0, "figure", "Figure")}
        {second_field}
        <small>{unit}</small>
    }
    .into_any()
}

/// A sort of comparison, with the figures that were typed for it.
fn read_figures(
    vocabulary: &Vocabulary,
    term: &Term,
    sort: Comparison,
    [first, second]: &[String; 2],
) -> Result<Comparison, String> {
    let read = |text| vocabulary.parse_value(term, text).map_err(|error| error.to_string());
    let low = read(first)?;
    let high = if sort.figures().1.is_some() { read(second)? } else { low };
    if low > high {
        return Err("The first figure is over the second.".to_owned());
    }
    Ok(sort.with_figures(low, high))
}
