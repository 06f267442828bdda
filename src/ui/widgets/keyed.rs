//! Views for the items of a list that the designer can change.

use leptos::prelude::*;

use crate::plan::Channel;
use crate::storm::Metric;
use crate::ui::Memo;

/// A view for each key, which lasts as long as its key is in the list. `build` is given the key's place.
///
/// Controls are bound to paths, so a key must change whenever its view's paths do. Read the keys from the tuning
/// itself, and give none for an item that is gone: a list within a list may be asked before its parent is.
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

/// The key of a channel's view. A channel holds its names and its place, so the view goes when any of those does.
pub fn channel_identity(channel: &Channel) -> String {
    [channel.key(), channel.label(), channel.unit(), channel.slot().unwrap_or(0).to_string().into()]
        .join("\n")
}

/// The same for a metric.
pub fn metric_identity(metric: &Metric) -> String {
    let channel = metric.own_channel().map(|tag| channel_identity(&Channel::Own(tag)));
    metric.key().into_owned() + &channel.unwrap_or_default()
}
