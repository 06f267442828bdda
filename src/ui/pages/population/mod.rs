//! The Population page: what thousands of storms do, and how to make them do something else.

mod baseline;
mod count;
mod histogram;

mod refine;
mod scatter;
mod search;
mod sensitivity;
mod shares;

use std::sync::Arc;

use leptos::prelude::*;

use self::refine::Refinement;
use crate::jobs::JobTuning;
use crate::jobs::population::{PREVIEW_STORMS, Preview, Previewed};
use crate::population::{DEFAULT_STORMS, MAX_STORMS, PopulationFigures};
use crate::storm::Metric;
use crate::ui::Memo;
use crate::ui::files::{Export, save_report};
use crate::ui::panels::{
    BaselineKey, PinButton, StormSections, Targets, kind_tabs, part_switches, storm_sheet,
};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Controls, Later, View, keyed_views, metric_identity};
use crate::ui::worker::{Computed, compute_remembered};

/// The figures on show: a preview that follows a drag, replaced by more storms once it rests.
#[derive(Clone, Copy)]
struct Figures {
    /// How many storms are wanted.
    count: Memo<u32>,
    typed_count: RwSignal<f64>,
    preview: Computed<Previewed>,
    refinement: Refinement,
    measured: Memo<Option<Arc<PopulationFigures>>>,
}

impl Figures {
    fn new(notebook: Notebook) -> Self {
        let typed_count = notebook.linked("storms", f64::from(DEFAULT_STORMS));
        // A link may ask for any number.
        let count = Memo::new(move |_| (typed_count.get() as u32).clamp(count::FEWEST, MAX_STORMS));
        let job = Memo::new(move |_| Preview {
            tuning: JobTuning::storms(&notebook.tuning.read()),
            baseline: notebook.baseline.read().as_ref().map(JobTuning::storms),
            count: count.get().min(PREVIEW_STORMS),
        });
        let preview = compute_remembered("population", "quick", move || Some(job.get()));
        let refinement = Refinement::start(notebook, job, count);
        let measured = Memo::new(move |_| {
            refinement.measured.get().or_else(|| Some(Arc::new(preview.reply.get()?.figures.clone())))
        });
        Self { count, typed_count, preview, refinement, measured }
    }

    /// Whether more storms are still on their way.
    fn is_refining(self) -> bool {
        let made = self.measured.read().as_ref().map(|measured| measured.outcomes.count());
        (self.is_stale() || made != Some(self.count.get())) && !self.refinement.failure.stands()
    }

    /// Whether the figures on show belong to an earlier tuning.
    fn is_stale(self) -> bool {
        self.refinement.measured.read().is_none() && !self.preview.is_current.get()
    }
}

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let figures = Figures::new(notebook);
    let report = move || save_report(notebook);
    let tools = view! {
        <BaselineKey />
        <PinButton />
        <button on:click=move |_| report() title="The story of this retune, to print or send">
            "Save report"
        </button>
    };
    let stale = move || figures.is_stale();
    let amounts = Memo::new(move |_| {
        let metrics = Metric::shown(&notebook.trailing.read().plan());
        metrics.into_iter().filter(|metric| !metric.is_flag()).collect::<Vec<_>>()
    });
    let histogram = move |index: usize| {
        view! { <histogram::Histogram figures metric=amounts.read()[index] /> }.into_any()
    };
    super::styled(view! {
        <View
            purpose="See what thousands of storms do, set targets for them, and let the solver meet those."
            tools=tools.into_any()
            exports=vec![Export::new("Report for a lead", "HTML", report)]
        >
            {storm_sheet(notebook.trailing)}
            <count::Count figures />
            <div class="population" class:stale=stale aria-busy=move || stale().to_string()>
                <shares::Shares figures />
                <div class="cards histograms">
                    {keyed_views(move || amounts.read().iter().map(|&metric| metric_identity(metric, &notebook.roster.read())).collect(), histogram)}
                </div>
            </div>
            <Later>
                <Targets />
                <baseline::Comparison figures />
                <div class="cards halves">
                    <sensitivity::Sensitivity figures />
                    <scatter::Scatter figures />
                </div>
                <search::SearchBox />
            </Later>
        </View>
        <Controls head=kind_tabs()>
            {part_switches()}
            <StormSections />
        </Controls>
    })
}
