//! The Review page: snapshots of the tuning, side by side, and the storms that were starred.

mod comparison;
mod snapshots;
mod stars;

use leptos::prelude::*;

use crate::ui::files::{Export, save_notebook, save_report};
use crate::ui::panels::{StormSections, kind_tabs, part_switches};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Controls, View};

/// Builds the page.
pub fn page() -> AnyView {
    let notebook = Notebook::get();
    let tools = view! {
        <button title="One file with the tuning, its baseline, snapshots and stars, which Import opens" on:click=move |_| save_notebook(notebook)>
            "Save notebook"
        </button>
        <button title="The story of this review, to print or send" on:click=move |_| save_report(notebook)>
            "Save report"
        </button>
    };
    super::styled(view! {
        <View
            purpose="Keep snapshots as you tune, compare them on the same storms, and tell the story to your team."
            tools=tools.into_any()
            exports=vec![Export::new("Report for a lead", "HTML", move || save_report(notebook))]
        >
            {snapshots::snapshots()}
            {comparison::comparison()}
            {stars::stars()}
        </View>
        <Controls head=kind_tabs()>
            {part_switches()}
            <StormSections />
        </Controls>
    })
}
