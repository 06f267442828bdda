//! The line that says which area the world is seen from.

use leptos::prelude::*;

use super::world::World;
use crate::notation::figure;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::aside;

/// It is there only on a visit from the Regions page.
pub fn note(world: World) -> AnyView {
    let tuning = Notebook::get().trailing;
    let words = Memo::new(move |_| {
        let tuning = tuning.read();
        let visit = world.visit.get()?;
        let name = &tuning.regions.areas.get(visit.area)?.name;
        let hours = Some(visit.session_hours(&tuning)).filter(|&hours| hours > tuning.timeline.hours);
        let longer = hours.map(|hours| format!(" To get there, this session lasts {}.", figure(hours, "h")));
        Some(format!(
            "Seen from the area {name}, whose temperature decides between rain and snow.{}",
            longer.unwrap_or_default()
        ))
    });
    aside(words, "Leave the area".to_owned().into(), move || world.asked_visit.set(None))
}
