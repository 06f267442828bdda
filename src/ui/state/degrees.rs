//! The one choice of °C or °F, which holds on every page. It is how temperatures are shown, and no part of the tuning.

use leptos::ev;
use leptos::prelude::*;

use super::{BrowserStorage, Notebook, Notice};
use crate::degrees::Degrees;
use crate::tuning::edit::{news, scales};
use crate::tuning::{Tuning, TuningError};
use crate::workspace::{Document, Storage};

const KEY: &str = "stormbook.degrees";

/// What was last chosen in this browser, in any tab. A link can set another for its own tab.
pub(super) fn stored_choice() -> RwSignal<Option<Degrees>> {
    let read = || Degrees::named(&BrowserStorage::Local.get(KEY)?);
    let chosen = RwSignal::new(read());
    window_event_listener(ev::storage, move |event| {
        if event.key().as_deref() == Some(KEY) {
            chosen.set(read());
        }
    });
    chosen
}

impl Notebook {
    /// Shows temperatures on a scale, from now on.
    pub fn choose_degrees(self, degrees: Degrees) {
        self.places.degrees.set(Some(degrees));
        _ = BrowserStorage::Local.set(KEY, degrees.letter());
        // A message that stands in the other scale is out of date.
        let is_stale = |notice: &mut Notice| notice.text.contains(degrees.other().unit());
        self.notices.current.maybe_update(|current| current.take_if(is_stale).is_some());
    }

    /// Makes a change to any tuning, with the temperatures that it adds on the scale on show.
    pub fn adding<T>(
        self,
        tuning: &mut Tuning,
        add: impl FnOnce(&mut Tuning) -> Result<T, TuningError>,
    ) -> Result<T, TuningError> {
        scales::adding_on(tuning, self.degrees.get_untracked(), add)
    }

    /// Converts the game's own temperatures to the scale on show, as one undo step. The baseline's go along.
    pub fn convert_temperatures(self) {
        let (mut next, degrees) = (self.document(), self.degrees.get_untracked());
        if let Err(error) = scales::convert_all(&mut next.tuning, degrees) {
            return self.notices.error(format!("{error}."));
        }
        let baseline = next.baseline.as_ref().map(|baseline| scales::like(baseline, &next.tuning));
        let stand_ins = news::of_stand_ins(&next.tuning, &self.tuning.read_untracked());
        self.update(|tab| tab.edit(Document { baseline, ..next }));
        self.notices.tell(format!("{} {}", news::of_new_scale(degrees), stand_ins.unwrap_or_default()));
    }
}
