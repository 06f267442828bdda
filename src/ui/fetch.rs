//! Code that is fetched after the first plot.
//!
//! `scripts/build` turns on the `split` feature and cuts the page's module at each `fetch!`. Whatever only that
//! expression reaches goes into the chunk that it names. Other builds stay whole, and have the value at once.

use std::rc::Rc;

use futures::FutureExt;
use futures::future::LocalBoxFuture;
use leptos::prelude::*;
use leptos::task::spawn_local;

/// Awaits a chunk, and gives the value of an expression in it, or None if the chunk can't be had. Each use needs
/// a name of its own, and lists the variables that the expression takes.
macro_rules! fetch {
    ($name:ident($($variable:ident: $type:ty),*) from $chunk:ident: $output:ty = $value:expr) => {{
        #[cfg_attr(feature = "split", wasm_split_helpers::wasm_split($chunk, fallible))]
        fn $name($($variable: $type),*) -> Result<$output, wasm_split_helpers::SplitLoaderError> {
            Ok($value)
        }
        let fetched = $name($($variable),*);
        #[cfg(feature = "split")]
        let fetched = fetched.await;
        fetched.ok()
    }};
}

/// A view that only a click brings up, such as a dialog's body. Its chunk is asked for just after the first plot.
macro_rules! tool_view {
    ($name:ident($($variable:ident: $type:ty),*) => $view:expr) => {
        $crate::ui::fetch::when_fetched(Box::new(move || {
            Box::pin(async move {
                $crate::ui::fetch::fetch!(
                    $name($($variable: $type),*) from tools: $crate::ui::fetch::Build = std::rc::Rc::new(move || $view)
                )
            })
        }))
    };
}

pub(super) use {fetch, tool_view};

/// Builds a view whose code has arrived.
pub type Build = Rc<dyn Fn() -> AnyView>;

type Fetch = Box<dyn Fn() -> LocalBoxFuture<'static, Option<Build>>>;

/// Shows a view as soon as its code is there, which is usually at once.
pub fn when_fetched(fetch: Fetch) -> AnyView {
    let (fetch, outcome) = (StoredValue::new_local(fetch), RwSignal::new_local(None));
    let ask = move || {
        let mut pending = fetch.read_value()();
        match (&mut pending).now_or_never() {
            Some(build) => outcome.set(Some(build)),
            None => spawn_local(async move { _ = outcome.try_set(Some(pending.await)) }),
        }
    };
    ask();
    let show = move || match outcome.get() {
        Some(Some(build)) => untrack(&*build),
        Some(None) => not_fetched("dialog-body", "This part of Stormbook", Box::new(ask)),
        None => view! { <p class="muted">"Loading…"</p> }.into_any(),
    };
    show.into_any()
}

/// Says why some code didn't arrive, and offers the two ways on.
pub fn not_fetched(class: &'static str, what: &'static str, try_again: Box<dyn Fn()>) -> AnyView {
    let cause = if window().navigator().on_line() {
        "Either its host can't be reached, or Stormbook has been updated since this tab was opened and \
         needs a reload."
    } else {
        "The browser is offline. The pages that you have opened already still work."
    };
    view! {
        <div class=class role="alert">
            <p>{what} " couldn't be fetched. " {cause} " Your tuning is kept."</p>
            <div class="row">
                <button on:click=move |_| try_again()>"Try again"</button>
                <button on:click=move |_| _ = location().reload()>"Reload"</button>
            </div>
        </div>
    }
    .into_any()
}
