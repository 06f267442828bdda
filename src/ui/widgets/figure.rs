//! One figure of a summary.

use leptos::prelude::*;

/// A labelled figure. A row of them goes in a `<dl class="figures">`.
#[component]
pub fn Figure(
    /// Its key, for `data-metric`.
    #[prop(into)]
    metric: String,
    /// Its name.
    #[prop(into)]
    label: String,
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
    /// Whether it is folded away.
    #[prop(optional, into)]
    hidden: Signal<bool>,
) -> impl IntoView {
    view! {
        <div class="figure" class:alarming=alarming hidden=hidden data-metric=metric data-value=value>
            <dt>{label}</dt>
            <dd>
                <b>{text}</b>
                " "
                <small>{note}</small>
            </dd>
        </div>
    }
}
