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
    let Some(field) = notebook.described.read_untracked().field(&path).cloned() else { return ().into_any() };
    let Declaration { label, help, .. } = *field.declared;
    let stored = StoredValue::new(path.clone());
    let watch = || {
        let path = path.clone();
        notebook.watch(move |described| described.at(&path).map(Value::brief))
    };
    let put = move |input: Input| notebook.change(|tuning| tuning.put(&stored.read_value(), input));
    let show_help = move |_| notebook.help.set(format!("{label}: {help}"));
    let row = |class, control: AnyView| {
        view! {
            <label class=class on:pointerenter=show_help>
                <span>{label}</span>
                {control}
            </label>
        }
        .into_any()
    };
    match field.value {
        Value::Number(..) => view! { <NumberControl binding=Binding::of(&path) /> }.into_any(),
        Value::Curve(_, rule) => view! { <CurveEditor path label rule /> }.into_any(),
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
            let write = move |event: leptos::ev::Event| {
                let (path, text) = (stored.get_value(), Input::Text(event_target_value(&event)));
                _ = notebook
                    .adjust(&path, |tuning| tuning.put(&path, text))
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
                        on:change=move |_| notebook.release()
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
                        on:change=move |_| notebook.release()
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

fn members(path: &str) -> AnyView {
    match DEFAULTS.at(path) {
        Some(Value::Group(fields)) => fields
            .iter()
            .map(|field| view! { <Control path=join(path, field.declared.key) /> })
            .collect_view()
            .into_any(),
        _ => view! { <Control path /> }.into_any(),
    }
}

/// A part of the controls that folds away, with a note on how it works.
#[component]
pub fn Section(
    /// The group or curve that gives it its title, its note and, without children, its controls.
    #[prop(optional)]
    path: &'static str,
    /// Replaces the declared title.
    #[prop(optional)]
    title: Option<&'static str>,
    /// Replaces the declared note.
    #[prop(optional)]
    about: Option<&'static str>,
    /// Its formula, with today's numbers in it.
    #[prop(optional, into)]
    formula: Option<Signal<String>>,
    /// The name of a colour in the style sheet, for its mark and sliders.
    #[prop(default = "accent")]
    colour: &'static str,
    /// Whether it starts folded.
    #[prop(optional)]
    folded: bool,
    #[prop(optional)] children: Option<Children>,
) -> impl IntoView {
    let notebook = Notebook::get();
    let field = DEFAULTS.field(path);
    let title = title.or(field.map(|field| field.declared.label));
    let about = about.or(field.map(|field| field.declared.help));
    let changed = notebook
        .watch(move |described| Some(field.is_some_and(|field| described.at(path) != Some(&field.value))));
    // The formula is only worked out while it can be seen.
    let explaining = RwSignal::new(false);
    let explanation = move || {
        let help = |field: &crate::param::Field| {
            view! {
                <dt>{field.declared.label}</dt>
                <dd>{field.declared.help}</dd>
            }
        };
        view! {
            {formula.map(|formula| view! { <pre>{formula}</pre> })}
            <dl>{field.map(|field| field.value.fields().iter().map(help).collect_view())}</dl>
        }
    };
    let note = about.map(|about| {
        view! {
            <details class="note" on:toggle=move |_| explaining.set(true)>
                <summary>"How this works"</summary>
                <p>{about}</p>
                {move || explaining.get().then(explanation)}
            </details>
        }
    });
    view! {
        <details
            class="section"
            class:changed=move || changed.get()
            data-section=path
            open=!folded
            style=format!("--colour:var(--{colour})")
        >
            <summary>
                <h2>{title}</h2>
            </summary>
            {children.map_or_else(|| members(path), |children| children())}
            {note}
        </details>
    }
}
