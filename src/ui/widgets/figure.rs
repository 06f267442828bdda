//! The figures of a summary.

use leptos::prelude::*;

use crate::notation::FigureText;
use crate::ui::Memo;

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

/// A [`Figure`] that is worked out whole. `read` gives None until it can be.
pub fn figure_of(
    metric: &str,
    label: &str,
    read: impl Fn() -> Option<FigureText> + Send + Sync + 'static,
) -> AnyView {
    // A space that doesn't break holds the row's height meanwhile.
    let figure = Memo::new(move |_| read().unwrap_or_else(|| FigureText::without_value("…", "\u{a0}")));
    let part = |of: fn(&FigureText) -> &String| Signal::derive(move || of(&figure.read()).clone());
    view! {
        <Figure
            metric
            label
            value=part(|figure| &figure.value)
            text=part(|figure| &figure.text)
            note=part(|figure| &figure.note)
            alarming=Signal::derive(move || figure.read().is_alarming)
        />
    }
    .into_any()
}

/// A row of figures, which the keyboard can scroll.
pub fn figure_row(name: &'static str, figures: impl IntoIterator<Item = AnyView>) -> AnyView {
    view! { <dl class="figures" tabindex="0" aria-label=name>{Vec::from_iter(figures)}</dl> }.into_any()
}
