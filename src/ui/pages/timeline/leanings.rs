//! What the grid of odds has no room for: a place's levels and gains, and a kind's odds after another storm.

use leptos::prelude::*;

use super::traces::Traces;
use crate::param::{Key, Keyed};
use crate::plan::{Channel, Gain, Odds};
use crate::plot::Look;
use crate::tuning::edit::{gains, schedule, sources};
use crate::tuning::{Tuning, TuningError};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::{Binding, NumberControl, Section, channel_identity, keyed_views, muted};
use crate::view::day::dials::{Turns, with_its_unit};
use crate::view::manual::Part;

const OF_A_PLACE: &str = "A place can have its own level of each driver, such as an altitude, and more or less of each \
                          channel in its storms. Its odds are in the grid under the plots.";
const AFTER: &str = "The weight of the kind on show is multiplied by one of these, for the kind of the last storm. \
                     Under 1 it seldom follows that kind, and over 1 it often does.";

/// The section of the place on show, if there is one.
pub fn of_place(Traces { notebook, place, .. }: Traces) -> AnyView {
    let name = Memo::new(move |_| {
        notebook.trailing.read().schedule.places.find(&place.read()).map(|place| place.label().to_owned())
    });
    let has_place = Memo::new(move |_| !place.read().is_empty());
    let body = move || {
        let key = move || name.get().map(|name| format!("{} {name}", place.read())).into_iter().collect();
        keyed_views(key, move |_| {
            let Some(key) = Key::parse(&place.read()) else { return ().into_any() };
            (
                levels(notebook, key),
                muted("Its storms bring this much of each channel:"),
                place_gains(notebook, key),
            )
                .into_any()
        })
    };
    let summary = Signal::derive(move || name.get().unwrap_or_default());
    let section = move || {
        view! { <Section manual=Part("whole-day/on-the-page") title="This place".to_owned() colour="land" about=OF_A_PLACE summary folded=true once_open=Box::new(body) /> }
    };
    (move || has_place.get().then(|| untrack(section))).into_any()
}

fn levels(notebook: Notebook, place: Key) -> AnyView {
    // A level's reset goes to the driver's own, so its control is made anew when that changes.
    let drivers = notebook.at_rest(move || notebook.tuning.read().drivers.clone());
    let keys = move || drivers.read().iter().map(|driver| format!("{driver:?}")).collect();
    keyed_views(keys, move |index| {
        let driver = drivers.read()[index].clone();
        let path = format!("schedule.places.{place}.levels.{}.level", driver.key);
        let label = with_its_unit(driver.label(), driver.unit.trim());
        let control = |mut binding: Binding| {
            binding.full_label =
                format!("{} · {label}", label_of(notebook, &format!("schedule.places.{place}")));
            binding.default = Some(driver.level);
            view! { <NumberControl binding /> }
        };
        super::between::binding(notebook, Turns::Level(driver.key, Some(place)), &path, &label)
            .map(control)
            .into_any()
    })
}

fn place_gains(notebook: Notebook, place: Key) -> AnyView {
    let channels = notebook.at_rest(move || {
        let tuning = notebook.tuning.read();
        let seven = Channel::SEVEN.into_iter().filter(|&channel| !tuning.is_off(channel));
        seven.chain(tuning.own_channels.keys().into_iter().map(Channel::Own)).collect::<Vec<_>>()
    });
    let keys = move || {
        channels.read().iter().map(|&channel| channel_identity(channel, &notebook.roster.read())).collect()
    };
    keyed_views(keys, move |index| {
        let channel = channels.read()[index];
        let key = Key::new(&channel.key());
        let label = sources::label(&notebook.tuning.read(), &key);
        let write = move |tuning: &mut Tuning, gain| gains::set_in_place(tuning, &place, key, gain);
        let control = factor::<Gain>(
            notebook,
            (&format!("schedule.places.{place}"), "gains", key, "gain"),
            &label,
            write,
        );
        view! { <div style=Look::of(channel, &notebook.roster.read()).colour.style()>{control}</div> }
            .into_any()
    })
}

/// The section of the kind on show. The article's storm has none.
pub fn after_another_storm(notebook: Notebook) -> AnyView {
    let tuning = notebook.tuning;
    let kinds = notebook.at_rest(move || {
        let tuning = tuning.read();
        let pair = |(last, name): (Key, &str)| (Key::new(tuning.kind()), last, format!("After {name}"));
        tuning.kinds.labels().into_iter().map(pair).collect::<Vec<_>>()
    });
    let control = move |index: usize| {
        let (kind, last, label) = kinds.read()[index].clone();
        let write = move |tuning: &mut Tuning, factor| schedule::set_odds_after(tuning, &kind, last, factor);
        factor::<Odds>(notebook, (&format!("kinds.{kind}"), "after", last, "factor"), &label, write)
    };
    let body =
        move || keyed_views(move || kinds.read().iter().map(|pair| format!("{pair:?}")).collect(), control);
    let summary = Memo::new(move |_| {
        notebook
            .trailing
            .with(|tuning| tuning.kinds.find(tuning.kind()).map_or("", |kind| kind.label()).to_owned())
    });
    let section = move || {
        view! { <Section manual=Part("schedule/odds") title="Odds after a storm".to_owned() about=AFTER summary folded=true once_open=Box::new(body) /> }
    };
    let shows_kinds = Memo::new(move |_| notebook.shows_kinds());
    (move || shows_kinds.get().then(|| untrack(section))).into_any()
}

/// The control of a row of a list that an owner has. A factor of 1 is not in the list, and so has no path to be set by.
fn factor<Row: Keyed>(
    notebook: Notebook,
    (owner, list, key, member): (&str, &str, Key, &str),
    label: &str,
    write: impl Fn(&mut Tuning, f64) -> Result<(), TuningError> + Send + Sync + 'static,
) -> AnyView {
    let blank = Row::default().describe(&());
    let (default, rule) = blank.number(member).expect("the row has that member");
    let help = blank.field(member).map_or("", |field| field.declared.help);
    let path = format!("{owner}.{list}.{key}.{member}");
    let watched = path.clone();
    let value = notebook
        .watch(move |described| Some(described.number(&watched).map_or(default, |(factor, _)| factor)));
    let mut binding = Binding::derived(&path, label, help, rule, value, write);
    (binding.full_label, binding.default) =
        (format!("{} · {label}", label_of(notebook, owner)), Some(default));
    view! { <NumberControl binding /> }.into_any()
}

fn label_of(notebook: Notebook, path: &str) -> String {
    notebook.described.read_untracked().full_label(path)
}
