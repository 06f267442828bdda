//! The Timeline's world: whether it is on show, its place and altitudes, and its recording.

use leptos::prelude::*;

use crate::jobs::JobTuning;
use crate::jobs::island::RecordWorld;
use crate::scale::Span;
use crate::terrain::{Recording, WorldPlayback};
use crate::tuning::{Altitudes, AreaVisit, WEATHER_SECTIONS};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{ExampleStorms, SeedPicker, segments, select};
use crate::ui::worker::{Computed, compute};
use crate::view::areas::visit_on_show;
use crate::view::menu::{place_choices, place_on_show};

#[derive(Clone, Copy)]
pub struct World {
    notebook: Notebook,
    /// Until the switch is used, a tuning with a day plays its world and any other a storm alone.
    asked: RwSignal<Option<bool>>,
    /// Whether it is on show, and not a storm alone.
    pub is_shown: Memo<bool>,
    asked_place: RwSignal<Option<String>>,
    /// The key of its place, which is empty for none.
    place: Memo<String>,
    pub asked_visit: RwSignal<Option<AreaVisit>>,
    /// The area that it is seen from, while that area's storms are on show.
    pub visit: Memo<Option<AreaVisit>>,
    /// The second of play that was asked for.
    pub chosen_seconds: RwSignal<Option<f64>>,
    /// The altitudes as they are unless the designer types a rise.
    pub usual_altitudes: Memo<Option<Altitudes>>,
    pub asked_rise: RwSignal<Option<f64>>,
    /// What the island's heights stand for, if the weather goes by them.
    pub altitudes: Memo<Option<Altitudes>>,
    pub recording: Computed<Recording>,
}

impl World {
    pub fn new(notebook: Notebook, is_generated: Signal<bool>) -> Self {
        let tuning = notebook.tuning;
        let asked = notebook.linked("world", None::<bool>);
        let has_day = notebook.at_rest(move || tuning.read().plan().day.is_used);
        let is_shown = Memo::new(move |_| asked.get().unwrap_or_else(|| has_day.get()));
        let asked_place = notebook.linked("place", None::<String>);
        let place = Memo::new(move |_| place_on_show(&tuning.read(), asked_place.read().as_deref()));
        let asked_visit = notebook.linked("area", None::<AreaVisit>);
        let visit = Memo::new(move |_| {
            visit_on_show(&tuning.read(), asked_visit.get().filter(|_| is_shown.get())?, &place.read())
        });
        let chosen_seconds = notebook.linked("time", None::<f64>);
        let usual_altitudes = Memo::new(move |_| {
            let tuning = is_shown.get().then(|| tuning.read())?;
            let land = &tuning.terrain;
            let metres =
                if is_generated.get() { land.land.hill_metres } else { land.heightmap.highest_metres };
            tuning.altitudes(&place.read(), metres)
        });
        let asked_rise = notebook.linked("rise", None::<f64>);
        let altitudes = Memo::new(move |_| {
            let usual = usual_altitudes.get()?;
            let rise =
                asked_rise.get().and_then(|rise| Altitudes::RISE.check(rise).ok()).unwrap_or(usual.rise);
            Some(Altitudes { rise, ..usual })
        });

        // Apart from the job, so that no frame of play copies the tuning.
        let weather = Memo::new(move |_| {
            let areas = visit.get().map(|_| "regions");
            let paths = || [&WEATHER_SECTIONS[..], &["look", "worldSeed"], areas.as_slice()].concat();
            is_shown.get().then(|| JobTuning::only(&tuning.read(), &paths()))
        });
        let span = span_to_record(notebook, visit, chosen_seconds);
        let recording = compute("world", move || {
            let rise = altitudes.read().as_ref().map_or(0.0, |altitudes| altitudes.rise);
            Some(RecordWorld {
                tuning: weather.get()?,
                place: place.get(),
                rise,
                span: span.get(),
                visit: visit.get(),
            })
        });
        Self {
            notebook,
            asked,
            is_shown,
            asked_place,
            place,
            asked_visit,
            visit,
            chosen_seconds,
            usual_altitudes,
            asked_rise,
            altitudes,
            recording,
        }
    }

    /// None until the first recording has come.
    pub fn playback(self) -> Option<WorldPlayback> {
        let recording = self.recording.reply.get()?;
        let (tuning, place) = (self.notebook.tuning.read(), self.place.read());
        let plan = match self.visit.get() {
            Some(visit) => tuning.on_visit(visit).plan_in(&place),
            None => tuning.plan_in(&place),
        };
        Some(WorldPlayback { recording, plan: plan.over_the_land() })
    }

    /// The choice between a storm alone and the world.
    pub fn switch(self) -> AnyView {
        let options = [("A storm alone", false), ("The Timeline", true)];
        let is_chosen = move |is_world| self.is_shown.get() == is_world;
        segments("What plays", options, is_chosen, move |is_world| self.asked.set(Some(is_world)))
    }

    /// The choices of which island, and of which storm or place.
    pub fn tools(self) -> AnyView {
        let choices = move || match self.is_shown.get() {
            true => untrack(|| self.place_menu()),
            false => view! { <SeedPicker path="seed" /> <ExampleStorms /> }.into_any(),
        };
        view! { <SeedPicker path="worldSeed" /> {choices} }.into_any()
    }

    fn place_menu(self) -> AnyView {
        let options = move || place_choices(&self.notebook.trailing.read());
        select(
            "place",
            "Place",
            options,
            move || Some(self.place.get()),
            move |key| self.asked_place.set(Some(key)),
        )
    }
}

/// The seconds about the playhead that are worth having ready.
fn span_to_record(
    notebook: Notebook,
    visit: Memo<Option<AreaVisit>>,
    chosen_seconds: RwSignal<Option<f64>>,
) -> Memo<Span> {
    let tuning = notebook.tuning;
    let hours = Memo::new(move |_| {
        tuning.with(|tuning| visit.get().map_or(tuning.timeline.hours, |visit| visit.session_hours(tuning)))
    });
    Memo::new(move |_| {
        let seconds = chosen_seconds.get().unwrap_or(0.0);
        Recording::span_about(seconds, hours.get() * 3600.0, tuning.read().storm.tick_seconds)
    })
}
