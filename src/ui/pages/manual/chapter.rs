//! The chapter on show, scrolled to the part that was asked for.

use leptos::prelude::*;
use wasm_bindgen::JsCast;
use web_sys::Element;

use super::{Arrival, Reader};
use crate::ui::dom::reveal;
use crate::ui::{Memo, effect};
use crate::view::manual::{Chapter, html};

pub(super) fn text(reader: Reader) -> AnyView {
    let part = reader.reading.part;
    let key = Memo::new(move |_| Chapter::of(&part.read()).0.key);
    effect(move || {
        let part = part.get();
        reader.arrive(move |arrival| scroll_to(&part, &arrival));
    });
    view! { <article inner_html=move || html(Chapter::of(key.get()).0, picture_address) /> }.into_any()
}

/// The site has the pictures beside it. The one-file notebook has them inside.
fn picture_address(file: &str) -> String {
    let inside = document().query_selector(&format!("meta[name='{file}']")).ok().flatten();
    inside.and_then(|inside| inside.get_attribute("content")).unwrap_or_else(|| file.to_owned())
}

fn scroll_to(part: &str, arrival: &Arrival) {
    let Some(heading) = document().get_element_by_id(part) else { return };
    heading.scroll_into_view();
    if let Arrival::Passage(text) = arrival
        && let Some(passage) = passage_with(text)
    {
        passage.set_class_name("found");
        // The heading stays in sight if both fit.
        reveal(".manual .found");
    }
}

/// Spaces and the marks between cells differ between the index and the page, so only letters and digits count.
fn passage_with(text: &str) -> Option<Element> {
    let letters = |text: &str| text.replace(|letter: char| !letter.is_alphanumeric(), "");
    let wanted = letters(text);
    let all = document().query_selector_all(".manual :is(p, li, tr, pre)").ok()?;
    let mut passages = (0..all.length()).filter_map(|index| all.get(index));
    passages
        .find(|node| letters(&node.text_content().unwrap_or_default()) == wanted)
        .map(JsCast::unchecked_into)
}
