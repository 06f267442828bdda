//! Code that is fetched after the first plot.
//!
//! `scripts/build` turns on the `split` feature and cuts the page's module at each `fetch!`. Whatever only that
//! expression reaches goes into the chunk that it names. Other builds stay whole, and have the value at once.

use std::rc::Rc;
use std::time::Duration;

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

/// A view whose code is in a chunk.
macro_rules! fetched_view {
    ($name:ident($($variable:ident: $type:ty),*) from $chunk:ident => $view:expr) => {
        $crate::ui::fetch::when_fetched(Box::new(move || {
            Box::pin(async move {
                $crate::ui::fetch::fetch!(
                    $name($($variable: $type),*) from $chunk: $crate::ui::fetch::Build = std::rc::Rc::new(move || $view)
                )
            })
        }))
    };
}

/// A view in the `editors` chunk that lies over the plots. Until then it is nothing, and has no room to keep.
macro_rules! overlaid_view {
    ($name:ident($($variable:ident: $type:ty),*) => $view:expr) => {{
        let preload = $crate::ui::fetch::Preload::get();
        let show = move || {
            (preload.editors() == $crate::ui::fetch::Editors::Here)
                .then(|| $crate::ui::fetch::fetched_view!($name($($variable: $type),*) from editors => $view))
        };
        show.into_any()
    }};
}

pub(super) use {fetch, fetched_view, overlaid_view};

/// How far the `editors` chunk has come. It holds whatever changes the storm on the Storm page: the controls, the
/// seed, the handles and the notes.
#[derive(Clone, Copy, PartialEq)]
pub enum Editors {
    Awaited,
    Missing,
    Here,
}

/// Fetches the chunks that every visit needs, one after the other so that they don't share a slow connection:
/// the editors, then the `tools` behind dialogs and downloads. Work can so be saved even if the network goes.
#[derive(Clone, Copy)]
pub struct Preload(RwSignal<Editors>);

impl Preload {
    /// Begins once the first plot is painted, and is provided to all components below.
    pub fn provide() {
        let preload =
            Self(RwSignal::new(if cfg!(feature = "split") { Editors::Awaited } else { Editors::Here }));
        request_animation_frame(move || set_timeout(move || preload.run(), Duration::ZERO));
        provide_context(preload);
    }

    /// The one that was provided, from within any component.
    pub fn get() -> Self {
        expect_context()
    }

    pub fn editors(self) -> Editors {
        self.0.get()
    }

    /// Fetches whatever isn't here yet.
    pub fn run(self) {
        spawn_local(async move {
            let editors =
                fetch!(any_editor() from editors: Editors = Editors::Here).unwrap_or(Editors::Missing);
            self.0.maybe_update(|before| std::mem::replace(before, editors) != editors);
            fetch!(any_tool() from tools: () = ());
        });
    }
}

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
