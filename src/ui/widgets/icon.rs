//! Line icons on a grid of 16.

use leptos::prelude::*;

/// An icon, as the path that draws it.
#[derive(Clone, Copy, PartialEq, Eq)]
#[allow(missing_docs, reason = "each is named for what it shows")]
pub enum Icon {
    Bolt,
    Close,
    Dice,
    Down,
    Left,
    Minus,
    Pause,
    Play,
    Plus,
    Redo,
    Reset,
    Right,
    Undo,
}

/// Draws an icon in the colour of the text around it.
pub fn icon(icon: Icon) -> AnyView {
    let path = match icon {
        Icon::Bolt => "M9 1.5 3.5 9h4L7 14.5 12.5 7h-4z",
        Icon::Close => "m4 4 8 8m0-8-8 8",
        Icon::Dice => {
            "M4.5 2h7Q14 2 14 4.5v7q0 2.5-2.5 2.5h-7Q2 14 2 11.5v-7Q2 2 4.5 2zm.8 3.3h.2M8 8h.1m2.4 2.6h.2m-.2-5.3h.2m-5.4 5.3h.2"
        }
        Icon::Down => "m4 6 4 4 4-4",
        Icon::Left => "M10 3.5 5.5 8l4.5 4.5",
        Icon::Minus => "M3 8h10",
        Icon::Pause => "M5.5 3v10m5-10v10",
        Icon::Play => "M4.5 2.5v11L13 8z",
        Icon::Plus => "M3 8h10M8 3v10",
        Icon::Redo => "m10.5 3 3 3-3 3m3-3h-7a3.5 3.5 0 0 0 0 7H9",
        Icon::Reset => "M3 3v3.5h3.5M3.2 6.5A5 5 0 1 1 3.5 10.5",
        Icon::Right => "M6 3.5 10.5 8 6 12.5",
        Icon::Undo => "m5.5 3-3 3 3 3m-3-3h7a3.5 3.5 0 0 1 0 7H7",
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
        view! {
            <button class="quiet" aria-label=name title=title on:click=move |_| action()>
                {icon(shown)}
            </button>
        }
        .into_any()
    }
    button(shown, name.into(), Box::new(action))
}
