//! The planet on show, which two workers keep current: one coarse and quick, the other in full.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::Tuning;
use crate::climate::Layer;
use crate::jobs::JobTuning;
use crate::jobs::climate::{AreaAt, Atlas, DrawMap, Position, ReadPlace};
use crate::notation::FigureText;
use crate::regions::FittedArea;
use crate::tuning::Settings;
use crate::tuning::edit::areas;
use crate::ui::state::{LinkValue, Notebook, Page};
use crate::ui::worker::{Worker, compute};
use crate::ui::{Memo, effect};

/// It is only handles, so it is copied freely into closures.
#[derive(Clone, Copy)]
pub struct World {
    notebook: Notebook,
    /// The parts of the tuning that make the planet.
    pub tuning: Memo<JobTuning>,
    pub layer: RwSignal<Layer>,
    /// The best likeness of the planet so far.
    pub atlas: RwSignal<Option<Arc<Atlas>>>,
    /// Whether that is the planet in full.
    pub is_refined: Memo<bool>,
    /// The place that was last pointed at, and its readings.
    pub pointer: RwSignal<Position>,
    pub place: ReadSignal<Option<Arc<Vec<FigureText>>>>,
}

impl World {
    pub fn new(notebook: Notebook) -> Self {
        let tuning = Memo::new(move |_| JobTuning::only(&notebook.tuning.read(), &["climate", "worldSeed"]));
        let layer = notebook.linked("layer", Layer::Landscape);
        let pointer = notebook.remembered("planet pointer", || (0.0, 0.0));
        let degrees = notebook.degrees;
        let at_rest = move || (!notebook.dragging.get()).then(|| tuning.get());
        // Another map of the same planet is quick in full, so the preview doesn't flash up for it.
        let preview = compute("preview", move || {
            Some(DrawMap {
                tuning: tuning.get(),
                layer: layer.get_untracked(),
                coarse: true,
                degrees: degrees.get_untracked(),
            })
        });
        let detail = compute("detail", move || {
            Some(DrawMap { tuning: at_rest()?, layer: layer.get(), coarse: false, degrees: degrees.get() })
        });
        // A reading waits for the map, so that it never sets the worker to an older planet.
        let place = compute("detail", move || {
            detail.is_current.get().then(|| ReadPlace(tuning.get(), pointer.get(), degrees.get()))
        });

        let atlas = RwSignal::new(None);
        effect(move || {
            let coarse = preview.reply.get();
            if !detail.is_current.get_untracked() {
                atlas.set(coarse);
            }
        });
        effect(move || {
            if detail.is_current.get() {
                atlas.set(detail.reply.get());
            }
        });
        Self { notebook, tuning, layer, atlas, is_refined: detail.is_current, pointer, place: place.reply }
    }

    /// Adds the place under the pointer to the Regions page, and its storms to the schedule.
    pub fn add_area(self) {
        let notebook = self.notebook;
        let position = self.pointer.get_untracked();
        let asked = notebook.tuning.get_untracked();
        let job = AreaAt(JobTuning(asked.clone()), position, notebook.degrees.get_untracked());
        spawn_local(async move {
            match Worker::named("detail").run(&job).await {
                Ok((fitted, message)) => add_fitted_area(notebook, &asked, fitted, position, message),
                Err(error) => notebook.notices.error(format!("{error} No area was added.")),
            }
        });
    }
}

/// Adds an area that was fitted under the tuning `asked`, unless the designer has moved on since.
fn add_fitted_area(
    notebook: Notebook,
    asked: &Tuning,
    mut fitted: FittedArea,
    position: Position,
    message: String,
) {
    let mut now = Settings::clone(&notebook.tuning.read_untracked());
    let notices = notebook.notices;
    let open_regions = move || notebook.go_to(Page::Regions);
    fitted.area.continent = now.regions.continent_at(position);
    if let Some(twin) = now.regions.areas.iter().find(|other| other.name == fitted.area.name) {
        return notices.offer(format!("{} is an area already.", twin.name), "Open Regions", open_regions);
    }
    // Only earlier clicks may have come between.
    now.regions.areas.truncate(asked.regions.areas.len());
    now.schedule.places.truncate(asked.schedule.places.len());
    if now != **asked {
        return notices.tell("No area was added, since the tuning changed meanwhile. Click the spot again.");
    }
    notebook.change(|tuning| {
        let place = areas::add_fitted(tuning, fitted)?;
        notebook.prepare(Page::Regions, "area", &(tuning.regions.areas.len() - 1));
        // Those are the minutes that the Timeline shows too.
        notebook.prepare(Page::Regions, "zoom", &(0.0, 60.0 * tuning.timeline.hours));
        notebook.prepare(Page::Timeline, "place", &place.to_string());
        notices.offer_until_undone(message, "Open Regions", open_regions);
        Ok(())
    });
}

impl LinkValue for Layer {
    fn to_text(&self) -> String {
        self.label().to_ascii_lowercase()
    }

    fn from_text(text: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|layer| layer.label().eq_ignore_ascii_case(text))
    }
}
