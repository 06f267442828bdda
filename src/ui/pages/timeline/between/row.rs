//! The row of one thing: its name and summary, which open to its sliders or its curve.

use leptos::prelude::*;

use crate::plot::Look;
use crate::tuning::Item;
use crate::tuning::edit::day::{self, Thing};
use crate::tuning::edit::sources::TermAt;
use crate::tuning::edit::{news, terms};
use crate::ui::Memo;
use crate::ui::dom::{focus, reveal};
use crate::ui::panels::{term_curve, term_head};
use crate::ui::state::Notebook;
use crate::ui::widgets::{
    Binding, CurveEditor, Icon, NumberControl, fold, icon_button, item_name, keyed_views,
};
use crate::view::day::dials::{Dial, Turns, dials, shows_curve};
use crate::view::day::words;

/// What the names of its sliders begin with, and what tells its row from the others.
pub fn name_of(thing: Thing) -> String {
    match thing {
        Thing::Fair(TermAt { channel, index }) => format!("fair.{channel}.{index}"),
        Thing::Channel(key) => format!("channel.{key}"),
        Thing::SnowLine => "snowLine".to_owned(),
        Thing::Hours(kind) => format!("hours.{kind}"),
    }
}

pub fn row(notebook: Notebook, thing: Thing) -> AnyView {
    let name = Memo::new(move |_| words::name(&notebook.trailing.read(), thing));
    let summary = Memo::new(move |_| words::summary(&notebook.trailing.read(), thing));
    let channel = Memo::new(move |_| words::channel(&notebook.trailing.read(), thing));
    let head = view! {
        <b>{move || name.get()}</b>
        <small title=move || summary.get()>{move || summary.get()}</small>
    };
    let remove = move || {
        let name = name.get_untracked();
        focus("[data-add-thing]");
        if let Some(uses) = notebook.try_change(|tuning| day::remove(tuning, thing)) {
            notebook.simplify();
            notebook.notices.tell(news::of_removal(&name, &uses));
        }
    };
    view! {
        <div class="thing" data-thing=name_of(thing) style=move || Look::of(channel.get(), &notebook.roster.read()).colour.style()>
            {fold(&name_of(thing), head.into_any(), Box::new(move || body(notebook, thing, name)))}
            {move || icon_button(Icon::Close, format!("Remove {} from the day", name.read()), remove)}
        </div>
    }
    .into_any()
}

fn body(notebook: Notebook, thing: Thing, name: Memo<String>) -> AnyView {
    let sliders = || sliders(notebook, thing, name);
    match thing {
        Thing::Fair(_) => {
            let in_full = move || {
                each_term(notebook, thing, |place, shows_curve| {
                    view! { <div class="term">{term_head(place)} {(!shows_curve).then(|| term_curve(place))}</div> }.into_any()
                })
            };
            let curves = each_term(notebook, thing, |place, shows_curve| {
                shows_curve.then(|| term_curve(place)).into_any()
            });
            let head = view! { <small>"What it reads"</small> }.into_any();
            [curves, sliders(), fold(&format!("terms of {}", name_of(thing)), head, Box::new(in_full))]
                .into_any()
        }
        Thing::Channel(_) | Thing::SnowLine => {
            let show = move |_| {
                let channel = words::channel(&notebook.tuning.read_untracked(), thing);
                let section = format!("[data-section='ownChannels.{}']", channel.key());
                reveal(&section);
                focus(&format!("{section} > summary"));
            };
            view! { {sliders()} <button class="quiet add" on:click=show>"Go to its curves"</button> }
                .into_any()
        }
        Thing::Hours(kind) => {
            let path = format!("kinds.{kind}.hours");
            let rule = terms::curve_rule(&notebook.tuning.read(), &notebook.described.read(), &path);
            let label = format!("{} hours", item_name(notebook, Item::Kind(kind).into()).read());
            rule.map(|rule| view! { <CurveEditor path label rule /> }).into_any()
        }
    }
}

/// A view for each of a thing's terms, given whether the row shows that term's curve.
fn each_term(notebook: Notebook, thing: Thing, build: fn(TermAt, bool) -> AnyView) -> AnyView {
    let places = notebook.at_rest(move || {
        let tuning = notebook.tuning.read();
        thing
            .terms(&tuning)
            .into_iter()
            .map(|(place, _)| (place, shows_curve(&tuning, place)))
            .collect::<Vec<_>>()
    });
    let keys = move || places.read().iter().map(|entry| format!("{entry:?}")).collect();
    keyed_views(keys, move |index| {
        let (place, shows_curve) = places.read()[index];
        build(place, shows_curve)
    })
}

fn sliders(notebook: Notebook, thing: Thing, name: Memo<String>) -> AnyView {
    let all = Memo::new(move |before: Option<&Vec<Dial>>| match before {
        Some(before) if notebook.dragging.get() => before.clone(),
        _ => dials(&notebook.tuning.read(), thing, before),
    });
    let keys = move || all.read().iter().map(|dial| format!("{dial:?} {}", name.read())).collect();
    keyed_views(keys, move |index| {
        let Dial { turns, name: field, label } = all.read()[index].clone();
        let Some(mut binding) = binding(notebook, turns, &format!("{}.{field}", name_of(thing)), &label)
        else {
            return ().into_any();
        };
        binding.full_label = format!("{} · {label}", name.read());
        view! { <NumberControl binding /> }.into_any()
    })
}

/// The binding of what a slider turns, if the tuning has it.
pub fn binding(notebook: Notebook, turns: Turns, name: &str, label: &str) -> Option<Binding> {
    let read = move || turns.value(&notebook.tuning.read_untracked());
    read()?;
    let rule = turns.rule(&notebook.tuning.read_untracked());
    let write = move |tuning: &mut _, value| turns.set(tuning, value);
    // A curve that is dragged through flat must come out with its shape.
    Some(
        Binding::derived(name, label, turns.help(), rule, notebook.watch(move |_| read()), write)
            .with_side_effects(write),
    )
}
