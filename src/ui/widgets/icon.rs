//! Line icons on a grid of 16.

use leptos::prelude::*;

/// An icon, as the path that draws it.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for what it shows")]
pub enum Icon {
    Bolt,
    Close,
    Copy,
    Dice,
    Down,
    Fold,
    Left,
    Minus,
    Pause,
    Pencil,
    Play,
    Plus,
    Question,
    Redo,
    Reset,
    Right,
    Star,
    Tall,
    Target,
    Trash,
    Undo,
    Up,
    Wide,
}

/// Draws an icon in the colour of the text around it.
pub fn icon(icon: Icon) -> AnyView {
    let path = match icon {
        Icon::Bolt => "M9 1.5 3.5 9h4L7 14.5 12.5 7h-4z",
        Icon::Close => "m4 4 8 8m0-8-8 8",
        Icon::Copy => "M5.5 5.5h8v8h-8zm5 0v-3h-8v8h3",
        Icon::Dice => {
            "M4.5 2h7Q14 2 14 4.5v7q0 2.5-2.5 2.5h-7Q2 14 2 11.5v-7Q2 2 4.5 2zm.8 3.3h.2M8 8h.1m2.4 2.6h.2m-.2-5.3h.2m-5.4 5.3h.2"
        }
        Icon::Down => "m4 6 4 4 4-4",
        Icon::Fold => "m5 2.5 3 3 3-3M3 8h10m-8 5.5 3-3 3 3",
        Icon::Left => "M10 3.5 5.5 8l4.5 4.5",
        Icon::Minus => "M3 8h10",
        Icon::Pause => "M5.5 3v10m5-10v10",
        Icon::Pencil => "m2.5 13.5.7-3.2 7.8-7.8L13.5 5l-7.8 7.8zM9.5 4 12 6.5",
        Icon::Play => "M4.5 2.5v11L13 8z",
        Icon::Plus => "M3 8h10M8 3v10",
        Icon::Question => {
            "M8 1.5a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM6.1 6.3a1.9 1.9 0 1 1 2.8 1.6q-.9.4-.9 1.2m0 2.3v.1"
        }
        Icon::Redo => "m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",
        Icon::Reset => "M3 3v3.5h3.5M3.2 6.5A5 5 0 1 1 3.5 10.5",
        Icon::Right => "M6 3.5 10.5 8 6 12.5",
        Icon::Star => "m8 1.8 1.9 4 4.3.6-3.1 3 .7 4.3L8 11.7l-3.8 2 .7-4.3-3.1-3 4.3-.6z",
        Icon::Tall => "m5 5 3-3 3 3M8 2v12m-3-3 3 3 3-3",
        Icon::Up => "m4 10 4-4 4 4",
        Icon::Target => "M8 2a6 6 0 1 0 0 12A6 6 0 0 0 8 2zm0 3.8a2.2 2.2 0 1 0 0 4.4 2.2 2.2 0 0 0 0-4.4z",
        Icon::Trash => "M2.5 4.5h11M6 4.5v-2h4v2m-6 0 .6 9h6.8l.6-9",
        Icon::Undo => "m5.5 3-3 3 3 3m-3-3h7a3.5 3.5 0 0 1 0 7H7",
        Icon::Wide => "m5 5-3 3 3 3M2 8h12m-3-3 3 3-3 3",
    };
    view! {
        <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
            <path d=path />
        </svg>
    }
    .into_any()
}

/// A button that shows only an icon. Its name is its tooltip too.
pub fn icon_button(shown: Icon, name: impl Into<String>, action: impl Fn() + 'static) -> AnyView {
    fn button(shown: Icon, name: String, action: Box<dyn Fn()>) -> AnyView {
        let title = name.clone();
        // What is removed makes way for the next row, whose button the second click would hit.
        let removes = matches!(shown, Icon::Close | Icon::Trash);
        view! {
            <button class="quiet" aria-label=name title=title data-once=removes on:click=move |_| action()>
                {icon(shown)}
            </button>
        }
        .into_any()
    }
    button(shown, name.into(), Box::new(action))
}
