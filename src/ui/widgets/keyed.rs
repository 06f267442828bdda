//! Views for the items of a list that the designer can change.

use leptos::prelude::*;

use crate::plan::{Channel, Roster};
use crate::storm::Metric;
use crate::ui::Memo;
use crate::view::numbering::numbered;

/// A view for each key, which lasts as long as its key is in the list. `build` is given the key's place.
///
/// Controls are bound to paths, so a key must change whenever its view's paths do. Read the keys from the whole
/// tuning, and give none for an item that is gone: a list within a list may be asked before its parent is.
pub fn keyed_views(
    keys: impl Fn() -> Vec<String> + Send + Sync + 'static,
    build: impl Fn(usize) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    /// Not generic, so that the page holds one copy of it.
    fn list(
        keys: Memo<Vec<String>>,
        build: std::sync::Arc<dyn Fn(usize) -> AnyView + Send + Sync>,
    ) -> AnyView {
        view! {
            <For
                each=move || keys.get().into_iter().enumerate()
                key=|(_, key)| key.clone()
                children=move |(index, _)| untrack(|| build(index))
            />
        }
        .into_any()
    }
    list(Memo::new(move |_| keys()), std::sync::Arc::new(build))
}

/// A view for each item of a list in which a first name gives an item another key. The view outlasts that, and
/// so does the field in which the name is being typed. `build` is given the item as it is at any time.
pub fn renamable_views<T: Copy + PartialEq + Send + Sync + 'static>(
    items: impl Fn() -> Vec<T> + Send + Sync + 'static,
    build: impl Fn(Memo<T>) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    let all = Memo::new(move |before: Option<&Vec<_>>| numbered(before.map_or(&[], Vec::as_slice), items()));
    let keys = move || all.read().iter().map(|(number, _)| number.to_string()).collect();
    keyed_views(keys, move |index| {
        let (number, first) = all.read()[index];
        let now = move || all.read().iter().find(|(other, _)| *other == number).map(|(_, item)| *item);
        build(Memo::new(move |before| now().or(before.copied()).unwrap_or(first)))
    })
}

/// A view that is bound to a path, and is made anew for another. There is none while there is no path.
pub fn view_at(
    path: Memo<Option<String>>,
    build: impl Fn(&str) -> AnyView + Send + Sync + 'static,
) -> AnyView {
    keyed_views(move || path.get().into_iter().collect(), move |_| build(&path.get().unwrap_or_default()))
}

/// The key of a view that is built with a channel's names and colour, and so is made anew when those change.
pub fn channel_identity(channel: Channel, roster: &Roster) -> String {
    format!("{:?}", (channel, channel.label(roster), channel.unit(roster), channel.slot(roster)))
}

/// The key of a view that is built with a metric's names and colour.
pub fn metric_identity(metric: Metric, roster: &Roster) -> String {
    metric.key().into_owned() + &channel_identity(metric.channel(), roster)
}
