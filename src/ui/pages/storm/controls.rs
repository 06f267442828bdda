//! The controls that shape a storm, which other pages show too.

use leptos::prelude::*;

use super::formula::formula;
use crate::ui::state::Notebook;
use crate::ui::widgets::Section;

/// Each section's path and colour, in the order of the plots.
const SECTIONS: [(&str, &str); 9] = [
    ("storm", "intensity"),
    ("channels.sky", "sky"),
    ("channels.cumulus", "cumulus"),
    ("channels.rain", "rain"),
    ("channels.lightning", "lightning"),
    ("channels.wind", "wind"),
    ("channels.fog", "fog"),
    ("channels.surge", "surge"),
    ("player", "comfort"),
];

/// The stages, the seven channels and the player.
#[component]
pub fn StormSections(
    /// Whether they start folded, as on a page where they are not the main thing.
    #[prop(optional)]
    folded: bool,
) -> impl IntoView {
    let tuning = Notebook::get().tuning;
    SECTIONS.map(|(path, colour)| {
        let formula = Signal::derive(move || formula(tuning.read().model(), path));
        view! { <Section path colour formula folded /> }
    })
}
