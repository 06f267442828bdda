//! The controls that shape the weather: kinds, stages, channels and the player.

mod built_in;
mod commonness;
mod gain;
mod gallery;
mod own_channel;
mod own_range;
mod parts;
mod size;
mod stage;
mod stages;
mod tabs;
mod terms;
mod tick;
mod typical;

pub use commonness::wants_odds;
use leptos::prelude::*;
pub use parts::switches as part_switches;
pub use size::before_resizing;
pub use stages::show_stage;
pub use tabs::kind_tabs;
pub use terms::{term_curve, term_head};

use super::games::ready_games;
use crate::plan::{Channel, GamePart};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Section, keyed_views, only_with};
use crate::view::formula;
use crate::view::manual::Part;

/// The stages of the kind on show, then the channels in the order of their plots, then the player.
#[component]
pub fn StormSections(
    /// Whether they start folded, as on a page where they are not the main thing.
    #[prop(optional)]
    folded: bool,
    /// Whether the stages start open all the same.
    #[prop(optional)]
    stages_open: bool,
) -> impl IntoView {
    let tuning = Notebook::get().trailing;
    let own_keys = move || tuning.read().own_channel_keys().map(str::to_owned).collect();
    let player = Signal::derive(move || formula::player(&tuning.read().plan()));
    view! {
        <div class="row additions">{gallery::add_kind()} {gallery::add_channel()} {ready_games()}</div>
        {stages::section(folded && !stages_open)}
        {Channel::SEVEN.map(|channel| only_with(GamePart::of_channel(channel), move || built_in::section(channel, folded)))}
        {keyed_views(own_keys, move |index| own_channel::section(index, folded))}
        {only_with(GamePart::Player, move || view! { <Section manual=Part("model/the-player") path="player" colour="comfort" formula=player folded /> }.into_any())}
    }
}
