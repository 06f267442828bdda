//! Controls made from the declarations, by path.

use leptos::prelude::*;

use super::curve_editor::CurveEditor;
use super::{Binding, NumberControl};
use crate::param::{Declaration, Input, Text, Value, join};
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
    let declared = field.declared;
    match field.value {
        Value::Number(..) => view! { <NumberControl binding=Binding::of(&path) /> }.into_any(),
        Value::Curve(_, rule) => {
            view! { <CurveEditor path label=declared.label.to_owned() rule=*rule /> }.into_any()
        }
        Value::Group(_) => {
            let show_help = move |_| notebook.help.set(format!("{}: {}", declared.label, declared.help));
            view! {
                <fieldset>
                    <legend on:pointerenter=show_help>{declared.label}</legend>
                    {members(&path)}
                </fieldset>
            }
            .into_any()
        }
        Value::Switch(_) => choice_row(declared.label, declared.help, checkbox(notebook, path)),
        Value::Choice(_, keys) => choice_row(declared.label, declared.help, menu(notebook, path, keys)),
        Value::Text(_, rule) => {
            labelled("prose", declared.label, declared.help, text_field(notebook, path, rule))
        }
        // Each list has an editor of its own.
        Value::List { .. } | Value::Optional(..) | Value::NoCurve(_) => ().into_any(),
    }
}

/// The value at a path, in words.
fn watch_words(notebook: Notebook, path: String) -> RwSignal<String> {
    notebook.watch(move |described| described.at(&path).map(Value::brief))
}

fn checkbox(notebook: Notebook, path: String) -> AnyView {
    let name = path.clone();
    let state = watch_words(notebook, path.clone());
    let checked = move || *state.read() == Value::Switch(true).brief();
    let toggle =
        move |event| notebook.change(|tuning| tuning.put(&path, Input::Switch(event_target_checked(&event))));
    view! { <input type="checkbox" name=name prop:checked=checked on:change=toggle /> }.into_any()
}

fn menu(notebook: Notebook, path: String, keys: Vec<&'static str>) -> AnyView {
    let name = path.clone();
    let chosen = watch_words(notebook, path.clone());
    let option = |key| view! { <option prop:selected=move || *chosen.read() == key>{key}</option> };
    let choose =
        move |event| notebook.change(|tuning| tuning.put(&path, Input::Text(event_target_value(&event))));
    view! { <select name=name on:change=choose>{keys.into_iter().map(option).collect_view()}</select> }
        .into_any()
}

fn text_field(notebook: Notebook, path: String, Text { longest }: Text) -> AnyView {
    let name = path.clone();
    let gesture = notebook.gesture();
    let written = watch_words(notebook, path.clone());
    let text = move || written.get();
    let write = move |event: leptos::ev::Event| {
        let text = Input::Text(event_target_value(&event));
        _ = gesture.adjust(|tuning| tuning.put(&path, text)).map_err(|error| notebook.notices.error(error));
    };
    let release = move |_| gesture.release();
    let most = longest.to_string();
    if longest > 500 {
        view! { <textarea name=name rows="5" maxlength=most prop:value=text on:input=write on:change=release /> }.into_any()
    } else {
        view! { <input type="text" name=name maxlength=most prop:value=text on:input=write on:change=release /> }.into_any()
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

/// The declared members of the group or item at a path that are single settings. A key and a name are not.
pub fn settings_of(path: &str) -> impl Iterator<Item = &'static Declaration> + use<> {
    let members = DEFAULTS.shape_at(path).map_or(&[][..], Value::fields).iter();
    let leaves = members.filter(|member| member.value.is_leaf()).map(|member| member.declared);
    leaves.filter(|declared| !["key", "name"].contains(&declared.key))
}

/// A control for each [setting](settings_of) at a path, but for those that the caller places itself. A new
/// parameter so has a control without being listed anywhere.
pub fn other_settings(path: &str, placed: &[&str]) -> AnyView {
    let others = settings_of(path).filter(|declared| !placed.contains(&declared.key));
    others.map(|declared| view! { <Control path=join(path, declared.key) /> }).collect_view().into_any()
}
