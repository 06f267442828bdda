//! A target's figure, as the list of targets and a proposal both show it.

use leptos::prelude::*;

use crate::analysis::TargetResult;

/// A figure with its verdict and its error.
pub(super) fn reading_view(reading: TargetResult) -> impl IntoView {
    let words = reading.verdict.words();
    view! {
        <span class="verdict" data-verdict=words>
            {words}
        </span>
        " "
        <b>{reading.figure()}</b>
        " "
        <small>{reading.certainty()}</small>
        {reading.caveat.map(|caveat| view! { <small class="caveat">{format!("Checked although {caveat}.")}</small> })}
    }
}
