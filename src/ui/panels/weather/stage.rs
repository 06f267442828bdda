//! The controls of one stage.

use leptos::prelude::*;

use crate::param::{Value, join};
use crate::tuning::edit::stages;
use crate::tuning::{Item, Tuning};
use crate::ui::state::Notebook;
use crate::ui::widgets::{
    Binding, Control, Icon, NumberControl, icon, item_name, item_tools, keyed_views, settings_of,
    shows_tools, toggle, view_at,
};
use crate::ui::{Memo, effect};
use crate::view::formula;

/// What applies to a stage is in sight, and the rest is folded under its name.
pub fn stage(notebook: Notebook, item: Memo<Item>) -> AnyView {
    let tuning = notebook.tuning;
    let path = Memo::new(move |_| notebook.path_of(item.get()));
    let name = item_name(notebook, item.into());
    let unfolded = RwSignal::new(shows_tools(notebook, item.get()).get());
    effect(move || shows_tools(notebook, item.get()).set(unfolded.get()));
    // The slider under the pointer stays where it is until it is let go.
    let aims = Memo::new(move |before| match (notebook.dragging.get(), before) {
        (true, Some(&before)) => before,
        _ => item.get().stage_in(&tuning.read()).is_some_and(|stage| stage.aim > 0.0),
    });
    let is_in_sight = move |key: &str| {
        matches!(key, "ticks" | "minTicks" | "maxTicks" | "spread")
            || key == if aims.get() { "level" } else { "bias" }
    };
    let folded = controls(path, move |key| !is_in_sight(key));
    let mode = move |label, aiming: bool| {
        let choose =
            move || notebook.change(|tuning| stages::set_aiming(tuning, item.get_untracked(), aiming));
        toggle(label, Signal::derive(move || aims.get() == aiming), Box::new(choose))
    };
    let tools = move || {
        view! {
            {item_tools(item.into())}
            <div class="segments" role="group" aria-label="How it moves">
                {mode("Wanders", false)}
                {mode("Goes to a level", true)}
            </div>
        }
    };
    view! {
        <div class="stage" class:article=move || !notebook.shows_kinds() role="group" aria-label=move || name.get() data-stage=move || path.get()>
            <details
                prop:open=unfolded
                on:toggle=move |event| unfolded.set(event_target::<web_sys::HtmlDetailsElement>(&event).open())
            >
                <summary class="item-head" title="Rename, move, copy or remove this stage, or change how it moves">
                    <b>{move || name.get()}</b>
                    {view_at(path, move |path| step_range(notebook, path))}
                    {icon(Icon::Pencil)}
                </summary>
                <div class="item-fold">{move || unfolded.get().then(|| untrack(tools))} {folded}</div>
            </details>
            {controls(path, is_in_sight)}
        </div>
    }
    .into_any()
}

/// A control for each setting of the stage at a path whose key is wanted.
fn controls(
    stage: Memo<Option<String>>,
    is_wanted: impl Fn(&str) -> bool + Copy + Send + Sync + 'static,
) -> AnyView {
    let paths = move || {
        let Some(stage) = stage.get() else { return Vec::new() };
        let mut keys: Vec<&str> =
            settings_of(&stage).map(|declared| declared.key).filter(|key| is_wanted(key)).collect();
        // The luck in a step comes after what it is added to.
        keys.sort_by_key(|key| *key == "spread");
        keys.into_iter().map(|key| join(&stage, key)).collect()
    };
    keyed_views(paths, move |index| {
        let path = paths().swap_remove(index);
        if !(path.ends_with(".level") || path.ends_with(".bias")) {
            return view! { <Control path /> }.into_any();
        }
        let binding = Binding::of(&path)
            .with_side_effects(move |tuning: &mut Tuning, value| stages::steer(tuning, &path, value));
        view! { <NumberControl binding /> }.into_any()
    })
}

/// How far a step of the stage at a path goes, in words.
pub fn step_range(notebook: Notebook, stage: &str) -> AnyView {
    let stage = stage.to_owned();
    let words = notebook.watch(move |described| {
        let stage: &Value = described.at(&stage)?;
        let number = |key| stage.number(key).map_or(0.0, |(number, _)| number);
        Some(formula::step(number("bias"), number("spread"), (number("aim") > 0.0).then(|| number("level"))))
    });
    let words = notebook.trailing_text(move || words.get());
    view! { <small>{move || words.get()}</small> }.into_any()
}
