//! Finding storms by describing them.

use std::sync::Arc;

use leptos::prelude::*;

use crate::analysis::{Condition, PhraseError, Vocabulary, kind_asked, read_phrase};
use crate::jobs::JobTuning;
use crate::jobs::population::Search;
use crate::storm::Storm;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{ConditionEditor, card_heading, storm_cards, vocabulary_of};
use crate::ui::worker::compute_remembered;
use crate::view::manual::Part;
use crate::view::thumbnails::{search_example, second_figure};

/// What a search found, ready to show.
#[derive(Clone, PartialEq)]
struct Results {
    sentence: String,
    storms: Vec<Storm>,
}

#[component]
pub(super) fn SearchBox() -> impl IntoView {
    let notebook = Notebook::get();
    let phrase = notebook.remembered("search phrase", String::new);
    let conditions = notebook.remembered("search conditions", Vec::<Condition>::new);
    let vocabulary = vocabulary_of(
        notebook,
        move |plan| kind_asked(plan.shown(), &conditions.read()),
        move || conditions.get(),
    );
    let example = Memo::new(move |_| search_example(&notebook.trailing.read().plan()));
    let refusal = notebook.remembered("search refusal", || None::<PhraseError>);
    let refused_figures = RwSignal::new(None);

    let ask = move |text: String| {
        let parsed = read_phrase(notebook.tuning.read_untracked().plan().shown(), &text);
        phrase.set(text);
        refused_figures.set(None);
        refusal.set(parsed.as_ref().err().cloned());
        conditions.set(parsed.unwrap_or_default());
    };
    let submit = move |event: leptos::ev::SubmitEvent| {
        event.prevent_default();
        let typed = phrase.get_untracked();
        ask(if typed.trim().is_empty() { example.get_untracked() } else { typed });
    };
    // The phrase follows the conditions, so that the two never disagree.
    let edit = Callback::new(move |edited: Vec<Condition>| {
        phrase.set(vocabulary.read_untracked().phrase(&edited));
        refusal.set(None);
        conditions.set(edited);
    });
    let is_asked = Memo::new(move |_| !conditions.read().is_empty() && refused_figures.read().is_none());

    view! {
        <section class="card">
            {card_heading("Find a storm", Part("population/finding-a-storm"))}
            <form class="row search" on:submit=submit>
                <input
                    type="search"
                    class="prose"
                    aria-label="Describe a storm"
                    aria-invalid=move || refusal.read().is_some().then_some("true")
                    placeholder=move || example.get()
                    prop:value=phrase
                    on:input=move |event| phrase.set(event_target_value(&event))
                />
                <button>"Search"</button>
            </form>
            {move || refusal.get().map(|error| refusal_view(error, ask))}
            <ConditionEditor
                name="search"
                vocabulary
                conditions=conditions.into()
                on_change=edit
                refused=refused_figures
            />
            {results_view(vocabulary, conditions, is_asked)}
        </section>
    }
}

fn refusal_view(error: PhraseError, ask: impl Fn(String) + Copy + 'static) -> impl IntoView {
    let offer = |correction: String| {
        let label = format!("Search for “{correction}”");
        view! {
            <button class="correction" on:click=move |_| ask(correction.clone())>
                {label}
            </button>
        }
    };
    view! {
        <p class="problem" role="alert">
            {error.to_string()}
        </p>
        {error.correction.map(offer)}
    }
}

fn results_view(
    vocabulary: Signal<Arc<Vocabulary>>,
    conditions: RwSignal<Vec<Condition>>,
    is_asked: Memo<bool>,
) -> impl IntoView {
    let notebook = Notebook::get();
    let found = compute_remembered("search results", "questions", move || {
        let search =
            || Search { tuning: JobTuning::storms(&notebook.tuning.read()), conditions: conditions.get() };
        (is_asked.get() && !notebook.dragging.get()).then(search)
    });
    // The last results stay, greyed, until the next arrive, so that the page doesn't jump under the pointer.
    let results = Memo::new(move |last: Option<&Option<Results>>| {
        let Some(found) = found.current() else {
            return last.cloned().flatten().filter(|_| is_asked.get());
        };
        let understood = vocabulary.read().phrase(&conditions.read());
        let plan = notebook.tuning.read_untracked().plan();
        let kind = kind_asked(plan.shown(), &conditions.read());
        let storms = found.seeds.iter().map(|&seed| Storm::new(kind, seed)).collect();
        Some(Results { sentence: format!("{}: {understood}.", found.tally()), storms })
    });
    let sentence = move || match &*results.read() {
        Some(results) if found.is_current.get() => results.sentence.clone(),
        _ => "Looking…".to_owned(),
    };
    let thumbnails = move || {
        let storms = results.get()?.storms;
        let second = second_figure(&notebook.tuning.read_untracked().plan(), &conditions.read_untracked());
        Some(storm_cards(notebook, storms, second))
    };
    move || {
        is_asked.get().then(|| {
            view! {
                <p class="muted" role="status">
                    {sentence}
                </p>
                <div class="cards thumbnails" class:stale=move || !found.is_current.get()>
                    {thumbnails}
                </div>
            }
        })
    }
}
