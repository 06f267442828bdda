//! What the Regions page looks at, and the workers' answers about it.

use std::sync::Arc;

use leptos::prelude::*;

use crate::degrees::Degrees;
use crate::jobs::JobTuning;
use crate::jobs::climate::{PlotAreas, TellWeather};
use crate::plot::colour;
use crate::regions::{Almanac, Bulletin, Trace};
use crate::scale::Span;
use crate::tuning::WEATHER_SECTIONS;
use crate::ui::plot::TimeAxis;
use crate::ui::state::Notebook;
use crate::ui::worker::compute;
use crate::ui::{Memo, effect};
use crate::view::areas::{minute_told, moved_choice, whole_minutes};

/// It is only handles, so it is copied freely into closures.
#[derive(Clone, Copy)]
pub struct RegionsState {
    pub notebook: Notebook,
    /// The parts of the tuning that make the areas' weather.
    pub tuning: Memo<JobTuning>,
    /// How many areas there are.
    pub count: Memo<usize>,
    /// The area that was last chosen, which may be gone since.
    pub chosen: RwSignal<usize>,
    /// The area that the read-outs, the words and the open controls are for.
    pub selected: Memo<usize>,
    /// The area whose strip the last press was on. One on a plot above is on none.
    pub pressed_strip: StoredValue<Option<usize>>,
    pub degrees: Memo<Degrees>,
    /// The days and months that they go by.
    pub almanac: Memo<Almanac>,
    pub axis: TimeAxis,
    /// The minute that was last clicked.
    pub pinned: RwSignal<Option<usize>>,
    /// The first that is in view of the cursor, the pin and where the cursor last was, or else an afternoon.
    pub minute: Memo<u32>,
    pub trace: ReadSignal<Option<Arc<Trace>>>,
    pub bulletin: ReadSignal<Option<Arc<Bulletin>>>,
}

impl RegionsState {
    pub fn new(notebook: Notebook) -> Self {
        let tuning = Memo::new(move |_| {
            let paths = [&["regions", "worldSeed", "look"][..], &WEATHER_SECTIONS].concat();
            JobTuning::only(&notebook.tuning.read(), &paths)
        });
        let count = Memo::new(move |_| tuning.read().0.regions.areas.len());
        let chosen = notebook.linked("area", 0_usize);
        let degrees = notebook.degrees;
        let selected = Memo::new(move |_| chosen.get().min(count.get().saturating_sub(1)));
        follow_chosen_area(tuning, chosen);
        let almanac = Memo::new(move |_| tuning.read().0.almanac());
        let axis = year_axis(almanac);

        let pointed = notebook.linked("minute", None::<usize>);
        effect(move || {
            if let Some(minute) = axis.cursor.get() {
                pointed.set(Some(minute as usize));
            }
        });
        let pinned = notebook.linked("pin", None::<usize>);
        let minute = Memo::new(move |_| {
            let [pinned, pointed] = [pinned, pointed].map(|minute| minute.get().map(|minute| minute as u32));
            minute_told(axis.view.get(), &[axis.cursor.get().map(|minute| minute as u32), pinned, pointed])
        });

        let trace = compute("preview", move || {
            Some(PlotAreas(tuning.get(), whole_minutes(axis.view.get()), degrees.get()))
        })
        .reply;
        let bulletin = compute("preview", move || {
            Some(TellWeather {
                tuning: tuning.get(),
                area: selected.get(),
                minute: minute.get(),
                degrees: degrees.get(),
            })
        });
        Self {
            notebook,
            pressed_strip: StoredValue::new(None),
            tuning,
            count,
            chosen,
            selected,
            degrees,
            almanac,
            axis,
            pinned,
            minute,
            trace,
            bulletin: bulletin.reply,
        }
    }

    /// Shows the day, month or year that the cursor was last in.
    pub fn show(self, minutes: f64) {
        let start = self.almanac.read_untracked().start_of(minutes, self.minute.get_untracked().into());
        self.axis.change(|window| window.show((start, start + minutes)));
    }

    /// An area's name. A view may ask for a moment after the area is removed.
    pub fn name(self, area: usize) -> String {
        self.tuning.read().0.regions.areas.get(area).map(|area| area.name.clone()).unwrap_or_default()
    }

    /// Some words of the bulletin.
    pub fn bulletin_text(self, part: impl Fn(&Bulletin) -> &str + Send + Sync + 'static) -> Signal<String> {
        let bulletin = self.bulletin;
        Signal::derive(move || bulletin.get().map(|bulletin| part(&bulletin).to_owned()).unwrap_or_default())
    }

    /// A view for each area, made anew only when their number changes.
    pub fn each_area(self, view: impl Fn(usize) -> AnyView + Send + 'static) -> AnyView {
        (move || (0..self.count.get()).map(|area| untrack(|| view(area))).collect_view()).into_any()
    }
}

/// The axis of the first year.
fn year_axis(almanac: Memo<Almanac>) -> TimeAxis {
    // March has both rain and snow to show. A new calendar moves every date, so it starts over.
    let march = move || {
        let almanac = almanac.get();
        let [_, month, _] = almanac.spans();
        let start = almanac.start_of(month, 2.0 * month);
        (start, start + month)
    };
    let year = Signal::derive(move || (0.0, almanac.read().spans()[2]));
    let axis = TimeAxis::new(year, 1.0.into(), Some(untrack(march)));
    let start_over = move |now: &Span, before: Option<&Span>, _| {
        if before != Some(now) {
            axis.change(|window| window.show(*now));
        }
    };
    Effect::watch(march, start_over, false);
    axis
}

/// Has the selection go with its area when others come or go above it.
fn follow_chosen_area(tuning: Memo<JobTuning>, chosen: RwSignal<usize>) {
    let names = move || tuning.read().0.regions.areas.iter().map(|area| area.name.clone()).collect();
    let follow = move |now: &Vec<String>, before: Option<&Vec<String>>, _| {
        if let Some(index) = before.and_then(|before| moved_choice(before, now, chosen.get_untracked())) {
            chosen.set(index);
        }
    };
    Effect::watch(names, follow, false);
}

/// The style that gives an element an area's colour.
pub fn coloured(area: usize) -> String {
    colour::of_area(area).style()
}
