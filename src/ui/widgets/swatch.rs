//! An entry of a key to colours.

use leptos::prelude::*;

/// A name after a patch of its colour.
pub fn swatch(name: String, colour: [u8; 3]) -> AnyView {
    view! {
        <span class="pair" style=format!("--colour:{}", css_colour(colour))>
            {name}
        </span>
    }
    .into_any()
}

/// A colour as a style sheet writes it.
pub fn css_colour([red, green, blue]: [u8; 3]) -> String {
    format!("rgb({red} {green} {blue})")
}
