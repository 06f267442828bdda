//! The manual, which opens beside any page so that its steps can be followed there.

mod chapter;
mod hits;

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::HtmlElement;

use crate::ui::dom::{focus, follow_here};
use crate::ui::state::Reading;
use crate::ui::widgets::{Icon, icon, icon_button};
use crate::ui::{Memo, on_change};
use crate::view::manual::{CONTENTS, Hit, part_in_query};

/// What was on show, for going back to.
#[derive(Clone)]
struct Step {
    part: String,
    query: String,
    scroll: i32,
}

/// Where a part is scrolled to when it comes on show.
#[derive(Clone, Default)]
enum Arrival {
    #[default]
    Heading,
    /// The passage with this text.
    Passage(String),
    Scroll(i32),
}

#[derive(Clone, Copy)]
struct Reader {
    reading: Reading,
    /// While this has words, their hits stand in for the chapter.
    query: RwSignal<String>,
    steps: RwSignal<Vec<Step>>,
    arrival: StoredValue<Option<Arrival>>,
    body: NodeRef<leptos::html::Div>,
}

/// Builds it.
pub fn page() -> AnyView {
    let reading = Reading::get();
    let reader = Reader {
        reading,
        query: RwSignal::default(),
        steps: RwSignal::default(),
        arrival: StoredValue::default(),
        body: NodeRef::new(),
    };
    let is_wide = RwSignal::new(false);
    let is_searching = Memo::new(move |_| !reader.query.read().trim().is_empty());
    let hits = hits::for_query(reader.query);
    // A link on the page asks for a part, whatever was being sought.
    on_change(
        move || reading.part.track(),
        move || {
            if !matches!(*reader.arrival.read_value(), Some(Arrival::Scroll(_))) {
                reader.query.set(String::new());
            }
        },
    );
    let opener = document().active_element().map(JsCast::unchecked_into::<HtmlElement>);
    let opener = StoredValue::new_local(opener);
    let close = move || {
        opener.read_value().as_ref().map(HtmlElement::focus);
        reading.close();
    };
    view! {
        <style>{include_str!("../../../../style/manual.css")}</style>
        <aside class="manual" class:wide=is_wide aria-label="Manual" on:keydown=move |event| if event.key() == "Escape" { close() }>
            <div class="manual-head">
                <button class="quiet" aria-label="Back" title="Back" disabled=move || reader.steps.read().is_empty() on:click=move |_| reader.go_back()>
                    {icon(Icon::Left)}
                </button>
                <button class="quiet" on:click=move |_| reader.open(CONTENTS.0, Arrival::Heading)>"Contents"</button>
                {reader.search_field(hits)}
                <button class="quiet widen" aria-label="Widen the manual" title="Widen the manual" aria-pressed=move || is_wide.get().to_string() on:click=move |_| is_wide.set(!is_wide.get_untracked())>
                    {icon(Icon::Wide)}
                </button>
                {icon_button(Icon::Close, "Close the manual", close)}
            </div>
            <div class="manual-body" tabindex="0" node_ref=reader.body on:click=move |event| reader.follow_link(&event, hits)>
                {move || match is_searching.get() {
                    true => untrack(|| hits::list(reader, hits)),
                    false => untrack(|| chapter::text(reader)),
                }}
            </div>
        </aside>
    }
    .into_any()
}

impl Reader {
    fn search_field(self, hits: Memo<Vec<Hit>>) -> AnyView {
        let open_first = move |event: leptos::ev::SubmitEvent| {
            event.prevent_default();
            if let Some(hit) = hits.get_untracked().into_iter().next() {
                self.open(&hit.part, Arrival::Passage(hit.passage));
            }
        };
        view! {
            <form role="search" on:submit=open_first>
                <input
                    type="search"
                    class="prose"
                    aria-label="Search the manual"
                    placeholder="Search the manual"
                    prop:value=self.query
                    on:input=move |event| self.query.set(event_target_value(&event))
                />
            </form>
        }
        .into_any()
    }

    fn follow_link(self, event: &web_sys::MouseEvent, hits: Memo<Vec<Hit>>) {
        let link = event_target::<web_sys::Element>(event).closest("a").ok().flatten();
        let address = link.and_then(|link| link.get_attribute("href")).unwrap_or_default();
        let Some(part) = part_in_query(&address) else { return };
        let hit = hits.get_untracked().into_iter().find(|hit| hit.part == part);
        follow_here(event, || {
            self.open(part, hit.map_or(Arrival::Heading, |hit| Arrival::Passage(hit.passage)))
        });
    }

    fn open(self, part: &str, arrival: Arrival) {
        let scroll = self.body.get_untracked().map_or(0, |body| body.scroll_top());
        let left =
            Step { part: self.reading.part.get_untracked(), query: self.query.get_untracked(), scroll };
        self.steps.write().push(left);
        self.show(part.to_owned(), String::new(), arrival);
    }

    fn go_back(self) {
        let step = self.steps.write().pop();
        if let Some(Step { part, query, scroll }) = step {
            self.show(part, query, Arrival::Scroll(scroll));
        }
    }

    fn show(self, part: String, query: String, arrival: Arrival) {
        self.arrival.set_value(Some(arrival));
        self.query.set(query);
        self.reading.part.set(part);
        // What was pressed is about to go.
        focus(".manual-body");
    }

    /// Scrolls what has just been built to where it was asked for.
    fn arrive(self, elsewhere: impl FnOnce(Arrival) + 'static) {
        request_animation_frame(move || {
            let Some(body) = self.body.try_get_untracked().flatten() else { return };
            match self.arrival.write_value().take().unwrap_or_default() {
                Arrival::Scroll(top) => body.set_scroll_top(top),
                arrival => {
                    body.set_scroll_top(0);
                    elsewhere(arrival);
                }
            }
        });
    }
}
