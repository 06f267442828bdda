//! Leptos's effects, with their closures boxed. Unboxed, each use adds a copy of the machinery to the download.

use leptos::prelude::Effect;

/// Runs soon, and again whenever a signal that it read has changed.
pub fn effect(run: impl FnMut() + 'static) {
    fn boxed(run: Box<dyn FnMut()>) {
        Effect::new(run);
    }
    boxed(Box::new(run));
}

/// Calls `react` whenever a signal that `track` reads has changed. What `react` reads is not followed.
pub fn on_change(track: impl Fn() + 'static, react: impl Fn() + 'static) {
    fn boxed(track: Box<dyn Fn()>, react: Box<dyn Fn()>) {
        Effect::watch(track, move |(), _, _| react(), false);
    }
    boxed(Box::new(track), Box::new(react));
}
