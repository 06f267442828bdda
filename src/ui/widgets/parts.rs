//! Views that a game without a sea or a player goes without.

use leptos::prelude::*;

use super::keyed_views;
use crate::plan::GamePart;
use crate::ui::state::Notebook;

/// A view that is there while the game has a part. With no part it always is.
pub fn only_with(
    part: impl Into<Option<GamePart>>,
    build: impl Fn() -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let Some(part) = part.into() else { return build() };
    let parts = Notebook::get().parts;
    keyed_views(move || Vec::from_iter(parts.get().has(part).then(String::new)), move |_| build())
}
