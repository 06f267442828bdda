//! What a search of the manual finds.

use std::sync::LazyLock;

use leptos::prelude::*;

use super::Reader;
use crate::ui::{Memo, effect};
use crate::view::manual::{Hit, Index, query_for};

static INDEX: LazyLock<Index> = LazyLock::new(Index::of_manual);

/// The index isn't made until something is typed.
pub fn for_query(query: RwSignal<String>) -> Memo<Vec<Hit>> {
    Memo::new(move |_| if query.read().is_empty() { Vec::new() } else { INDEX.search(&query.read()) })
}

pub(super) fn list(reader: Reader, hits: Memo<Vec<Hit>>) -> AnyView {
    effect(move || {
        hits.track();
        reader.arrive(drop);
    });
    let count = move || match hits.read().len() {
        0 => format!("The manual has nothing on “{}”. Try another word for it.", reader.query.read().trim()),
        _ => "The best matches come first.".to_owned(),
    };
    view! {
        <p class="muted" role="status">{count}</p>
        <ol class="hits">{move || hits.get().into_iter().map(row).collect_view()}</ol>
    }
    .into_any()
}

fn row(Hit { part, chapter, heading, excerpt, .. }: Hit) -> AnyView {
    let word = |(word, is_sought): (String, bool)| match is_sought {
        true => view! { <mark>{word}</mark> " " }.into_any(),
        false => (word + " ").into_any(),
    };
    let chapter = (chapter != heading).then_some(chapter);
    view! {
        <li>
            <a href=query_for(&part)>
                <b>{heading}</b> " " <small>{chapter}</small>
                <p>{excerpt.into_iter().map(word).collect_view()}</p>
            </a>
        </li>
    }
    .into_any()
}
