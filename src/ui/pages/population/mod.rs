//! The Population page: what thousands of storms do, and how to make them do something else.

mod baseline;
mod count;
mod histogram;
mod locks;
mod refine;
mod scatter;
mod search;
mod sensitivity;
mod shares;
mod solve;
mod targets;

use std::sync::Arc;

pub use baseline::PinButton;
use leptos::prelude::*;
pub use targets::Targets;

use self::refine::Refinement;
use super::storm::StormSections;
use crate::jobs::population::{GLANCE_STORMS, Glance, Glimpse};
use crate::jobs::{self, Sent};
use crate::population::Survey;
use crate::storm::Metric;
use crate::ui::Memo;
use crate::ui::frame::download::save_from_worker;
use crate::ui::frame::{Export, full_link};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Controls, View};
use crate::ui::worker::{Computed, compute};

/// The figures on show: a glance that follows a drag, replaced by more storms once it rests.
#[derive(Clone, Copy)]
struct Figures {
    /// How many storms are wanted.
    count: RwSignal<u32>,
    glance: Computed<Glimpse>,
    refinement: Refinement,
    survey: Memo<Option<Arc<Survey>>>,
}

impl Figures {
    fn new(notebook: Notebook) -> Self {
        let count = notebook.storms;
        let job = Memo::new(move |_| Glance {
            tuning: Sent::storms(&notebook.tuning.read()),
            baseline: notebook.baseline.read().as_ref().map(Sent::storms),
            count: count.get().min(GLANCE_STORMS),
        });
        let glance = compute("glance", move || Some(job.get()));
        let refinement = Refinement::start(notebook, job, count);
        let survey = Memo::new(move |_| {
            refinement.survey.get().or_else(|| Some(Arc::new(glance.reply.get()?.survey.clone())))
        });
        Self { count, glance, refinement, survey }
    }

    /// Whether more storms are still on their way.
    fn is_refining(self) -> bool {
        let made = self.survey.read().as_ref().map(|survey| survey.outcomes.count());
        (self.is_stale() || made != Some(self.count.get())) && self.refinement.failure.read().is_none()
    }

    /// Whether the figures on show belong to an earlier tuning.
    fn is_stale(self) -> bool {
        self.refinement.survey.read().is_none() && !self.glance.is_current.get()
    }
}

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let figures = Figures::new(notebook);
    let report =
        move || save_from_worker(notebook, "-report.html", jobs::export::Export::Report(full_link(notebook)));
    let tools = view! {
        <PinButton />
        <button on:click=move |_| report() title="One page on this retune, to print or send">
            "Save report"
        </button>
    };
    let stale = move || figures.is_stale();
    super::styled(view! {
        <View
            purpose="See what thousands of storms do, set targets for them, and let the solver meet those."
            tools=tools.into_any()
            exports=vec![Export::new("Report for a lead", "HTML", report)]
        >
            <count::Count figures />
            <div class="population" class:stale=stale aria-busy=move || stale().to_string()>
                <shares::Shares figures />
                <div class="cards histograms">
                    {Metric::AMOUNTS.map(|metric| view! { <histogram::Histogram figures metric /> })}
                </div>
            </div>
            <Targets />
            <baseline::Comparison figures />
            <div class="cards halves">
                <sensitivity::Sensitivity figures />
                <scatter::Scatter figures />
            </div>
            <search::SearchBox />
        </View>
        <Controls>
            <StormSections />
        </Controls>
    })
}
