//! One figure of a summary.

use leptos::prelude::*;

/// A labelled figure. A row of them goes in a `<dl class="figures">`.
#[component]
pub fn Figure(
    /// Its key, for `data-metric`.
    metric: &'static str,
    /// Its name.
    label: &'static str,
    /// Its full value, for `data-value`.
    #[prop(into)]
    value: Signal<String>,
    /// Its value as people read it.
    #[prop(into)]
    text: Signal<String>,
    /// A remark below it.
    #[prop(optional, into)]
    note: Signal<String>,
    /// Whether it is bad news.
    #[prop(optional, into)]
    alarming: Signal<bool>,
) -> impl IntoView {
    view! {
        <div class="figure" class:alarming=alarming data-metric=metric data-value=value>
            <dt>{label}</dt>
            <dd>
                <b>{text}</b>
                " "
                <small>{note}</small>
            </dd>
        </div>
    }
}
