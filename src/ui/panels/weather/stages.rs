//! The stages of the kind on show.

use leptos::prelude::*;

use super::formula;
use crate::param::{Key, Value};
use crate::plan::Death;
use crate::tuning::Item;
use crate::ui::Memo;
use crate::ui::dom::{after_paint, reveal, select_text};
use crate::ui::state::Notebook;
use crate::ui::widgets::{
    Control, Icon, Section, icon, item_name, item_tools, keyed_views, members, shows_tools, toggle,
};

pub fn section(folded: bool) -> AnyView {
    let notebook = Notebook::get();
    let tuning = notebook.tuning;
    let formula = Signal::derive(move || formula::stages(tuning.read().plan().shown()));
    let kind_path = move || tuning.with(|tuning| tuning.path_of(Item::Kind(Key::new(tuning.kind()))));
    view! {
        <Section path="storm" colour="intensity" formula folded>
            <Control path="storm.tickSeconds" />
            {keyed_views(move || vec![kind_path()], move |_| kind(notebook, kind_path()))}
        </Section>
    }
    .into_any()
}

/// Scrolls to a stage's controls, once they are there.
pub fn show_stage(notebook: Notebook, stage: Item) {
    let path = notebook.tuning.read_untracked().path_of(stage);
    after_paint(move || reveal(&format!("[data-stage='{path}']")));
}

fn kind(notebook: Notebook, path: String) -> AnyView {
    let tuning = notebook.tuning;
    let (key, is_article) = tuning.with(|tuning| (Key::new(tuning.kind()), tuning.kinds.is_empty()));
    let items = move || {
        let tuning = tuning.read();
        let kinds = tuning.kinds();
        let kind = kinds.iter().find(|kind| kind.key == key && tuning.kinds.is_empty() == is_article);
        kind.iter()
            .flat_map(|kind| kind.stages.iter())
            .map(|stage| Item::Stage(key, stage.key))
            .collect::<Vec<_>>()
    };
    let keys = move || items().iter().map(|item| item.key().to_string()).collect();
    let add = move |_| {
        if let Some(added) = notebook.try_change(|tuning| tuning.add_stage(&key, "")) {
            let item = Item::Stage(key, added);
            let name = format!("[name='{}.name']", tuning.read_untracked().path_of(item));
            shows_tools(notebook, item).set(true);
            show_stage(notebook, item);
            after_paint(move || select_text(&name));
        }
    };
    let death = format!("{path}.death");
    view! {
        {(!is_article).then(|| view! { <Control path=format!("{path}.variety") /> })}
        {keyed_views(keys, move |index| stage(notebook, items()[index], is_article))}
        <button class="quiet add" on:click=add>
            {icon(Icon::Plus)}
            "Add stage"
        </button>
        <div class="stage" role="group" aria-label=Death::LABEL>
            <div class="item-head">
                <b>{Death::LABEL}</b>
                {step_range(notebook, &death)}
            </div>
            {members(&death)}
        </div>
    }
    .into_any()
}

/// What applies to a stage is in sight, and the rest is folded under its name.
fn stage(notebook: Notebook, item: Item, is_article: bool) -> AnyView {
    let path = StoredValue::new(notebook.tuning.read().path_of(item));
    let (name, unfolded) = (item_name(notebook, item), shows_tools(notebook, item));
    let control = move |key: &str| view! { <Control path=format!("{}.{key}", path.read_value()) /> };
    let aim = (!is_article).then(|| notebook.watch_number(&format!("{}.aim", path.read_value())));
    // The slider under the pointer stays where it is until it is let go.
    let aims = Memo::new(move |before| match before {
        Some(&before) if notebook.dragging.get() => before,
        _ => aim.is_some_and(|aim| aim.get() > 0.0),
    });
    let either = move |if_aiming: &'static str, if_wandering: &'static str| {
        let key = move || if aims.get() { if_aiming } else { if_wandering };
        let exists = move || notebook.tuning.read_untracked().name_of(item).is_some();
        keyed_views(
            move || exists().then(|| key().to_owned()).into_iter().collect(),
            move |_| control(key()).into_any(),
        )
    };
    let mode = move |label, aiming: bool| {
        let choose = move || notebook.change(|tuning| tuning.set_aiming(item, aiming));
        toggle(label, Signal::derive(move || aims.get() == aiming), Box::new(choose))
    };
    let tools = move || {
        view! {
            {item_tools(item)}
            <div class="segments" role="group" aria-label="How it moves">
                {mode("Wanders", false)}
                {mode("Goes to a level", true)}
            </div>
        }
    };
    let (in_sight, folded) = if is_article {
        (members(&path.read_value()), None)
    } else {
        (
            (control("minTicks"), control("maxTicks"), either("level", "bias"), control("spread")).into_any(),
            Some((control("aim"), either("bias", "level"), control("canEnd"))),
        )
    };
    view! {
        <div class="stage" class:article=is_article role="group" aria-label=move || name.get() data-stage=path.get_value()>
            <details
                prop:open=unfolded
                on:toggle=move |event| unfolded.set(event_target::<web_sys::HtmlDetailsElement>(&event).open())
            >
                <summary class="item-head" title="Rename, move, copy or remove this stage, or change how it moves">
                    <b>{move || name.get()}</b>
                    {step_range(notebook, &path.read_value())}
                    {icon(Icon::Pencil)}
                </summary>
                <div class="item-fold">{move || unfolded.get().then(|| untrack(tools))} {folded}</div>
            </details>
            {in_sight}
        </div>
    }
    .into_any()
}

fn step_range(notebook: Notebook, stage: &str) -> AnyView {
    let stage = stage.to_owned();
    let words = notebook.watch(move |described| {
        let stage: &Value = described.at(&stage)?;
        let number = |key| stage.number(key).map_or(0.0, |(number, _)| number);
        Some(formula::step(number("bias"), number("spread"), (number("aim") > 0.0).then(|| number("level"))))
    });
    let words = notebook.trailing_text(move || words.get());
    view! { <small>{move || words.get()}</small> }.into_any()
}
