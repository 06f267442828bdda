//! The key to the map's colours.

use leptos::prelude::*;

use super::world::World;
use crate::climate::Legend;
use crate::ui::Memo;
use crate::ui::widgets::{css_colour, swatch};

pub fn legend(world: World) -> AnyView {
    let shown = Memo::new(move |_| world.atlas.get().map(|atlas| atlas.legend.clone()));
    let entries = move || match shown.get() {
        None => Vec::new(),
        Some(Legend::Kinds(kinds)) => kinds.into_iter().map(|(name, colour)| swatch(name, colour)).collect(),
        Some(Legend::Scale { colours, values, unit }) => {
            let colours: Vec<String> = colours.into_iter().map(css_colour).collect();
            let mark = |value: i32| view! { <span>{value.to_string()}</span> }.into_any();
            let bar = view! {
                <div class="scale" style=format!("--colours:{}", colours.join(","))>
                    {values.into_iter().map(mark).collect::<Vec<_>>()}
                </div>
            };
            vec![bar.into_any(), view! { <span>{unit}</span> }.into_any()]
        }
    };
    view! { <div class="row key">{entries}</div> }.into_any()
}
