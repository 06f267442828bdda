//! The place and the time that a storm was opened from, which the page goes on showing it in.

use leptos::prelude::*;

use crate::Tuning;
use crate::plot::timeline::Day;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::aside;

#[derive(Clone, Copy)]
pub struct Met {
    notebook: Notebook,
    place: RwSignal<String>,
    minute: RwSignal<Option<f64>>,
}

impl Met {
    pub fn new(notebook: Notebook) -> Self {
        Self {
            notebook,
            place: notebook.linked("place", String::new()),
            minute: notebook.linked("minute", None),
        }
    }

    /// A tuning as it is there and then, if that differs.
    fn there(self, tuning: &Tuning) -> Option<Tuning> {
        tuning.as_met(&self.place.read(), self.minute.get()?)
    }

    /// Reads a tuning as the page shows it.
    pub fn with<T>(self, tuning: &Tuning, read: impl FnOnce(&Tuning) -> T) -> T {
        read(self.there(tuning).as_ref().unwrap_or(tuning))
    }

    /// The line that says so.
    pub fn note(self) -> AnyView {
        let words = Memo::new(move |_| {
            let minute = self.minute.get()?;
            let tuning = self.there(&self.notebook.trailing.read())?;
            let plan = tuning.plan();
            let place =
                tuning.schedule.places.find(&self.place.read()).map(|place| format!(" in {}", place.label()));
            let hour = Day::of(&plan).map(|day| format!(" at {}", day.clock_text(60.0 * minute)));
            let season = plan
                .schedule
                .season_at(minute)
                .map(|season| format!(" in {}", plan.schedule.seasons[season].label));
            let setting: String = [place, hour, season].into_iter().flatten().collect();
            Some(format!("This is the storm as the Timeline has it{setting}, with the day standing still."))
        });
        let leave = move || {
            self.place.set(String::new());
            self.minute.set(None);
        };
        aside(words, "Show it alone".to_owned().into(), leave)
    }
}
