//! The planet on show, which two workers keep current: one coarse and quick, the other in full.

use std::sync::Arc;

use leptos::prelude::*;
use leptos::task::spawn_local;

use crate::climate::Layer;
use crate::jobs::Sent;
use crate::jobs::climate::{AreaAt, Atlas, DrawMap, Position, ReadPlace, Reading};
use crate::ui::Memo;
use crate::ui::pages::Page;
use crate::ui::state::Notebook;
use crate::ui::worker::{Worker, compute};

/// It is only handles, so it is copied freely into closures.
#[derive(Clone, Copy)]
pub struct World {
    notebook: Notebook,
    /// The parts of the tuning that make the planet.
    pub tuning: Memo<Sent>,
    pub layer: RwSignal<Layer>,
    /// The best likeness of the planet so far.
    pub atlas: RwSignal<Option<Arc<Atlas>>>,
    /// Whether that is the planet in full.
    pub is_refined: Memo<bool>,
    /// The place that was last pointed at, and its readings.
    pub pointer: RwSignal<Position>,
    pub place: ReadSignal<Option<Arc<Vec<Reading>>>>,
}

impl World {
    pub fn new(notebook: Notebook) -> Self {
        let tuning = Memo::new(move |_| Sent::only(&notebook.tuning.read(), &["climate", "worldSeed"]));
        let (layer, pointer) = (RwSignal::new(Layer::Landscape), RwSignal::new((0.0, 0.0)));
        let at_rest = move || (!notebook.dragging.get()).then(|| tuning.get());
        // Another map of the same planet is quick in full, so the preview doesn't flash up for it.
        let preview = compute("preview", move || {
            Some(DrawMap { tuning: tuning.get(), layer: layer.get_untracked(), coarse: true })
        });
        let detail = compute("detail", move || {
            Some(DrawMap { tuning: at_rest()?, layer: layer.get(), coarse: false })
        });
        // A reading waits for the map, so that it never sets the worker to an older planet.
        let place = compute("detail", move || {
            detail.is_current.get().then(|| ReadPlace(tuning.get(), pointer.get()))
        });

        let atlas = RwSignal::new(None);
        Effect::new(move || {
            let coarse = preview.reply.get();
            if !detail.is_current.get_untracked() {
                atlas.set(coarse);
            }
        });
        Effect::new(move || {
            if detail.is_current.get() {
                atlas.set(detail.reply.get());
            }
        });
        Self { notebook, tuning, layer, atlas, is_refined: detail.is_current, pointer, place: place.reply }
    }

    /// Adds the place under the pointer to the Regions page.
    pub fn add_area(self) {
        let notebook = self.notebook;
        let job = AreaAt(Sent(notebook.tuning.get_untracked()), self.pointer.get_untracked());
        spawn_local(async move {
            match Worker::named("detail").run(&job).await {
                Ok((area, told)) => notebook.change(|tuning| {
                    tuning.add_area(area)?;
                    notebook.notices.offer(told, "Open Regions", move || notebook.go_to(Page::Regions));
                    Ok(())
                }),
                Err(error) => notebook.notices.error(format!("{error} No area was added.")),
            }
        });
    }
}
