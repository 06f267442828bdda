//! Controls made from the declarations, by path.

use leptos::prelude::*;

use super::curve_editor::CurveEditor;
use super::{Binding, NumberControl};
use crate::param::{Declaration, Input, Value, join};
use crate::ui::state::{DEFAULTS, Notebook};

/// The right control for whatever is at a path. A group gives all its members under a heading.
#[component]
pub fn Control(
    /// A path of the tuning file, which may lead into a list.
    #[prop(into)]
    path: String,
) -> AnyView {
    let notebook = Notebook::get();
    let Some(field) = notebook.described.read_untracked().field(&path).cloned() else {
        // Its item may just have been removed. A path that no tuning could have is a slip in the page's code.
        assert!(DEFAULTS.shape_at(&path).is_some(), "{path} is not a setting");
        return ().into_any();
    };
    let Declaration { label, help, .. } = *field.declared;
    let stored = StoredValue::new(path.clone());
    let watch = || {
        let path = path.clone();
        notebook.watch(move |described| described.at(&path).map(Value::brief))
    };
    let put = move |input: Input| notebook.change(|tuning| tuning.put(&stored.read_value(), input));
    let show_help = move |_| notebook.help.set(format!("{label}: {help}"));
    let row = |class, control| labelled(class, label, help, control);
    match field.value {
        Value::Number(..) => view! { <NumberControl binding=Binding::of(&path) /> }.into_any(),
        Value::Curve(_, rule) => view! { <CurveEditor path label=label.to_owned() rule=*rule /> }.into_any(),
        Value::Group(_) => view! {
            <fieldset>
                <legend on:pointerenter=show_help>{label}</legend>
                {members(&path)}
            </fieldset>
        }
        .into_any(),
        Value::Switch(_) => {
            let state = watch();
            let checked = move || *state.read() == Value::Switch(true).brief();
            let toggle = move |event| put(Input::Switch(event_target_checked(&event)));
            row(
                "choice",
                view! { <input type="checkbox" name=path prop:checked=checked on:change=toggle /> }
                    .into_any(),
            )
        }
        Value::Choice(_, keys) => {
            let chosen = watch();
            let options = keys
                .into_iter()
                .map(|key| view! { <option prop:selected=move || *chosen.read() == key>{key}</option> });
            let choose = move |event| put(Input::Text(event_target_value(&event)));
            row(
                "choice",
                view! {
                    <select name=path on:change=choose>
                        {options.collect_view()}
                    </select>
                }
                .into_any(),
            )
        }
        Value::Text(_, rule) => {
            let gesture = notebook.gesture();
            let write = move |event: leptos::ev::Event| {
                let (path, text) = (stored.get_value(), Input::Text(event_target_value(&event)));
                _ = gesture
                    .adjust(|tuning| tuning.put(&path, text))
                    .map_err(|error| notebook.notices.error(error));
            };
            let (written, longest) = (watch(), rule.longest.to_string());
            let text = move || written.get();
            let field = if rule.longest > 500 {
                view! {
                    <textarea
                        name=path
                        rows="5"
                        maxlength=longest
                        prop:value=text
                        on:input=write
                        on:change=move |_| gesture.release()
                    />
                }
                .into_any()
            } else {
                view! {
                    <input
                        type="text"
                        name=path
                        maxlength=longest
                        prop:value=text
                        on:input=write
                        on:change=move |_| gesture.release()
                    />
                }
                .into_any()
            };
            row("prose", field)
        }
        // Each list has an editor of its own.
        Value::List { .. } | Value::Optional(..) => ().into_any(),
    }
}

/// A switch or a menu beside its label, for one that [`Control`] can't make from a declaration.
pub fn choice_row(label: &'static str, help: &'static str, control: AnyView) -> AnyView {
    labelled("choice", label, help, control)
}

fn labelled(class: &'static str, label: &'static str, help: &'static str, control: AnyView) -> AnyView {
    let notebook = Notebook::get();
    let show_help = move |_| notebook.help.set(format!("{label}: {help}"));
    view! {
        <label class=class data-help=(class == "choice").then_some(help) on:pointerenter=show_help>
            <span>{label}</span>
            {control}
        </label>
    }
    .into_any()
}

/// A control for each member of the group at a path, or the one control for anything else.
pub fn members(path: &str) -> AnyView {
    let keys = Notebook::get().described.read_untracked().at(path).map(Value::addresses).unwrap_or_default();
    if keys.is_empty() {
        return view! { <Control path /> }.into_any();
    }
    keys.iter().map(|key| view! { <Control path=join(path, key) /> }).collect_view().into_any()
}
