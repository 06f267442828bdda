//! The line that says which area the world is seen from.

use leptos::prelude::*;

use super::world::World;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::aside;

/// It is there only on a visit from the Regions page.
pub fn note(world: World) -> AnyView {
    let tuning = Notebook::get().trailing;
    let words = Memo::new(move |_| {
        let tuning = tuning.read();
        let name = &tuning.regions.areas.get(world.visit.get()?.area)?.name;
        Some(format!(
            "Seen from the area {name}: its temperature decides whether storms fall as rain or snow."
        ))
    });
    aside(words, "Leave the area".to_owned().into(), move || world.asked_visit.set(None))
}
