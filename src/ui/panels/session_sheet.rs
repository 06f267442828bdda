//! Twenty sessions at a glance.

use std::sync::Arc;

use leptos::prelude::*;

use super::sketches::{LABEL, WORKER, draw_sketch, open_world, sketch_key};
use crate::analysis::Sketch;
use crate::jobs::sketches::SketchWorlds;
use crate::scale::{Span, steady_end};
use crate::tuning::Target;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Painter};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon_button};
use crate::ui::worker::compute;
use crate::view::sessions::{
    Standing, extent_in_words, metrics_for, name, peak, promises_in, standing, tally, windows,
};
use crate::view::thumbnails::{SHEET_STORMS, sheet_seeds, turned};

#[derive(Clone, Copy)]
struct Sheet {
    notebook: Notebook,
    place: Memo<String>,
    /// Those of the place, each with its number.
    promises: Memo<Vec<(usize, Target)>>,
    windows: Memo<Vec<Span>>,
    sketches: ReadSignal<Option<Arc<Vec<Sketch>>>>,
    peak: Memo<f64>,
}

/// The sessions of twenty worlds in a row, in a place and on one scale. A click opens one.
pub fn session_sheet(place: Memo<String>) -> AnyView {
    let notebook = Notebook::get();
    let number = notebook.linked("sheet", 0_usize);
    let promises = Memo::new(move |_| promises_in(&notebook.trailing.read(), &place.read()));
    let played = compute(WORKER, move || {
        let metrics =
            metrics_for(promises.read().iter().map(|(_, promise)| promise), &notebook.roster.read());
        Some(SketchWorlds::new(
            &notebook.trailing.read(),
            &place.read(),
            sheet_seeds(number.get()).collect(),
            metrics,
        ))
    });
    let sketches = played.reply;
    let sheet = Sheet {
        notebook,
        place,
        promises,
        windows: Memo::new(move |_| windows(promises.read().iter().map(|(_, promise)| promise))),
        sketches,
        peak: Memo::new(move |before: Option<&f64>| {
            steady_end(
                notebook.axis_to_hold(before.copied()),
                peak(&*sketches.get().unwrap_or_default()),
                notebook.dragging.get(),
            )
        }),
    };
    let extent = Memo::new(move |_| extent_in_words(&sketches.get()?));
    let key =
        move || Some(sketch_key(sketches.get()?.first()?, &sheet.windows.read(), &notebook.roster.read()));
    let turn = move |by: isize| move || number.update(|number| *number = turned(*number, by));
    view! {
        <section class="sheet of-sessions" aria-label="Twenty sessions" aria-busy=move || (!played.is_current.get()).to_string()>
            <div class="sheet-head">
                <small class="sketch-key">{move || extent.get()} {key}</small>
                {icon_button(Icon::Left, "Earlier twenty", turn(-1))}
                {icon_button(Icon::Right, "Later twenty", turn(1))}
            </div>
            <div class="sheet-storms">{(0..SHEET_STORMS).map(|index| sheet.cell(index)).collect_view()}</div>
            {move || sheet.tallies()}
        </section>
    }
    .into_any()
}

impl Sheet {
    fn with_sketch<T>(self, index: usize, read: impl FnOnce(&Sketch) -> T) -> Option<T> {
        self.sketches.read().as_ref()?.get(index).map(read)
    }

    fn cell(self, index: usize) -> AnyView {
        let Self { notebook, place, promises, windows, peak, .. } = self;
        let seed = Memo::new(move |_| self.with_sketch(index, |sketch| sketch.seed));
        let name = Memo::new(move |_| self.with_sketch(index, |sketch| name(sketch, &promises.read())));
        let marks = Memo::new(move |_| {
            let marks = |sketch: &Sketch| {
                let promises = promises.read();
                let all = promises.iter().map(|(number, promise)| (*number, standing(sketch, promise)));
                all.filter(|(_, standing)| *standing != Standing::Plain).collect::<Vec<_>>()
            };
            self.with_sketch(index, marks).unwrap_or_default()
        });
        let draw = move |painter: &Painter| {
            self.with_sketch(index, |sketch| {
                draw_sketch(painter, sketch, peak.get(), &windows.read(), &notebook.roster.read())
            });
        };
        let open = move |_| {
            seed.get_untracked().map_or((), |seed| open_world(notebook, &place.get_untracked(), seed))
        };
        let breaks = move || marks.read().iter().any(|(_, standing)| *standing == Standing::Breaks);
        view! {
            <div class:breaks=breaks>
                <button aria-label=move || name.get() title=move || name.get() data-world=move || seed.get() data-once on:click=open>
                    <Canvas label=LABEL draw />
                    <small>
                        <span>{move || seed.get().map(|seed| format!("World {seed}"))}</span>
                        {move || marks.get().into_iter().map(|(number, standing)| mark(number, standing == Standing::Breaks)).collect_view()}
                    </small>
                </button>
            </div>
        }
        .into_any()
    }

    fn tallies(self) -> Option<AnyView> {
        let (sketches, promises) = (self.sketches.get()?, self.promises.get());
        let roster = self.notebook.roster.read();
        let line = |(number, promise): &(usize, Target)| {
            let is_broken = sketches.iter().any(|sketch| standing(sketch, promise) == Standing::Breaks);
            view! { <li>{mark(*number, is_broken)} " " {tally(&sketches, promise, &roster)}</li> }
        };
        Some(match promises.is_empty() {
            true => view! { <small>"Add a promise under Targets, and the sessions that break it are marked here."</small> }.into_any(),
            false => view! {
                <ul class="tallies">{promises.iter().map(line).collect_view()}</ul>
                <small>"A red number on a session is a promise that it breaks. A grey one is a promise that it counts towards."</small>
            }
            .into_any(),
        })
    }
}

/// A promise's number.
fn mark(number: usize, is_broken: bool) -> AnyView {
    view! { <b class="promise-mark" class:broken=is_broken>{number}</b> }.into_any()
}
