//! A promise's conditions, as a phrase and as rows.

use std::sync::Arc;
use std::time::Duration;

use leptos::prelude::*;

use crate::analysis::{Condition, SessionLanguage, Vocabulary, conditions_of, promise_with};
use crate::param::NumberedList;
use crate::plan::{KindPlan, Plan};
use crate::tuning::Target;
use crate::ui::dom::reveal;
use crate::ui::state::Notebook;
use crate::ui::widgets::{ConditionEditor, problem_line, vocabulary_of};
use crate::ui::{Memo, effect};
use crate::view::promises::with_promises;

pub(super) fn kind_of<'a>(target: &Target, plan: &'a Plan) -> KindPlan<'a> {
    plan.kind(&target.kind).unwrap_or(plan.kind_at(0))
}

/// The words of promises about the tuning's sessions. Making them takes milliseconds, so only a new name does.
pub(super) fn session_language(notebook: Notebook) -> Memo<Arc<SessionLanguage>> {
    let names = Memo::new(move |_| {
        let tuning = notebook.trailing.read();
        let places = tuning.schedule.places.iter().map(|place| (place.key, place.label().to_owned()));
        let kinds = tuning.kinds.iter().map(|kind| (kind.key, kind.label().to_owned()));
        let switches = (tuning.off.clone(), tuning.parts());
        (notebook.roster.get(), switches, places.collect::<Vec<_>>(), kinds.collect::<Vec<_>>())
    });
    let make = move |_: Option<&_>| {
        names.track();
        Arc::new(SessionLanguage::of(&notebook.tuning.read_untracked()))
    };
    Memo::new_with_compare(make, |_, _| true)
}

/// A promise in its row of the list of targets.
#[derive(Clone, Copy)]
pub(super) struct Promise {
    pub index: usize,
    pub target: Memo<Target>,
    pub language: Memo<Arc<SessionLanguage>>,
    /// Saves the changed target.
    pub save: Callback<Target>,
    /// Set while a field holds words or a figure that were refused.
    pub is_refused: RwSignal<bool>,
}

/// Why an edit was refused, as a whole sentence.
type Outcome = Result<(), String>;

/// How one sort of promise is put into words and rows, and changed by them.
struct Wording {
    label: &'static str,
    example: &'static str,
    vocabulary: Signal<Arc<Vocabulary>>,
    phrase: Signal<String>,
    take_phrase: Callback<String, Outcome>,
    take_rows: Callback<Vec<Condition>, Outcome>,
}

impl Promise {
    /// What a storm must be like to keep it.
    pub fn about_storms(self) -> AnyView {
        let Self { target, language, save, .. } = self;
        let notebook = Notebook::get();
        let vocabulary = vocabulary_of(
            notebook,
            move |plan| kind_of(&target.read(), plan),
            move || conditions_of(&target.read().conditions),
        );
        let take_rows = move |rows: Vec<Condition>| {
            let plan = notebook.tuning.read_untracked().plan();
            promise_with(&target.get_untracked(), &rows, &plan).map(|promise| save.run(promise))
        };
        let take_phrase = move |typed: String| {
            let plan = notebook.tuning.read_untracked().plan();
            let read =
                language.get_untracked().read_about_storms(kind_of(&target.get_untracked(), &plan), &typed);
            take_rows(read.map_err(|error| error.to_string())?)
        };
        self.view(Wording {
            label: "What a storm must be like",
            example: "peaks between 12 and 16 minutes, at least a minute of warning",
            vocabulary,
            phrase: Signal::derive(move || {
                vocabulary.read().phrase(&conditions_of(&target.read().conditions))
            }),
            take_phrase: Callback::new(take_phrase),
            take_rows: Callback::new(take_rows),
        })
    }

    /// Its whole sentence. `usual` gives the share and the place of a phrase that has none.
    pub fn about_sessions(self, usual: impl Fn() -> Target + Send + Sync + 'static) -> AnyView {
        let Self { index, target, language, save, .. } = self;
        let notebook = Notebook::get();
        let take_rows = move |rows: Vec<Condition>| {
            let conditions = NumberedList(language.get_untracked().requirements(&rows));
            save.run(Target { conditions, ..target.get_untracked() });
            Ok(())
        };
        let take_phrase = move |typed: String| {
            let promises =
                language.get_untracked().read(&typed, &usual()).map_err(|error| error.to_string())?;
            let changed = with_promises(&notebook.tuning.get_untracked(), index, &promises);
            let (next, news) = changed.map_err(|error| notebook.in_page_words(&error))?;
            notebook.change(|tuning| {
                *tuning = next;
                Ok(())
            });
            news.into_iter().for_each(|news| notebook.notices.tell(news));
            // A state that came with it adds a strip and cards above, which push the promise down the page.
            let row = format!(".target:has([name='targets.{index}.metric'])");
            set_timeout(move || reveal(&row), Duration::from_millis(200));
            Ok(())
        };
        let vocabulary =
            Memo::new_with_compare(move |_| Arc::new(language.read().vocabulary().clone()), |_, _| true);
        self.view(Wording {
            label: "What a session must be like",
            example: "it rains in three races out of ten, never in the first five minutes",
            vocabulary: vocabulary.into(),
            phrase: Signal::derive(move || {
                language.read().phrase(&target.read(), &notebook.tuning.read_untracked())
            }),
            take_phrase: Callback::new(take_phrase),
            take_rows: Callback::new(take_rows),
        })
    }

    fn view(
        self,
        Wording { label, example, vocabulary, phrase, take_phrase, take_rows }: Wording,
    ) -> AnyView {
        let Self { index, target, is_refused, .. } = self;
        let conditions = Memo::new(move |_| conditions_of(&target.read().conditions));
        let typed = RwSignal::new(String::new());
        let problem = RwSignal::new(None);
        let refused_figures = RwSignal::new(None);
        let show_what_holds = move || {
            typed.set(phrase.get());
            problem.set(None);
            refused_figures.set(None);
        };
        effect(show_what_holds);
        effect(move || is_refused.set(problem.read().is_some() || refused_figures.read().is_some()));
        on_cleanup(move || _ = is_refused.try_set(false));

        let settle = move |outcome: Outcome| match outcome {
            // Other words for the same conditions change nothing, and are put right too.
            Ok(()) => untrack(show_what_holds),
            Err(refusal) => problem.set(Some(refusal)),
        };
        let commit = move |_| match typed.get_untracked() {
            blank if blank.trim().is_empty() => settle(Ok(())),
            text => settle(take_phrase.run(text)),
        };
        view! {
            <div class="promise">
                <textarea
                    rows="1"
                    class="prose"
                    name=format!("targets.{index}.where")
                    aria-label=label
                    aria-invalid=move || problem.read().is_some().then_some("true")
                    autocomplete="off"
                    placeholder=example
                    prop:value=typed
                    on:input=move |event| typed.set(event_target_value(&event))
                    on:change=commit
                    on:keydown=hand_over_on_enter
                />
                {problem_line(move || problem.get())}
                <ConditionEditor
                    name=format!("targets.{index}.where")
                    bounds_only=true
                    vocabulary
                    conditions=conditions.into()
                    on_change=Callback::new(move |rows| settle(take_rows.run(rows)))
                    refused=refused_figures
                />
            </div>
        }
        .into_any()
    }
}

/// The field wraps a long promise, but is otherwise a field of one line. Leaving it is what hands its text over.
fn hand_over_on_enter(event: leptos::ev::KeyboardEvent) {
    if event.key() == "Enter" && !event.is_composing() {
        event.prevent_default();
        let field: web_sys::HtmlElement = event_target(&event);
        _ = field.blur().and_then(|()| field.focus());
    }
}
