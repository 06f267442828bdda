//! The section of an own channel.

use leptos::prelude::*;

use super::{gain, own_range, terms};
use crate::notation::listed;
use crate::param::Key;
use crate::plan::{Channel, Mode, OwnChannel};
use crate::plot::Look;
use crate::tuning::Item;
use crate::tuning::edit::channels;
use crate::ui::Memo;
use crate::ui::state::{DEFAULTS, Notebook};
use crate::ui::widgets::{
    Binding, Control, Icon, NumberControl, Section, choice_row, icon, item_name, item_tools, keyed_views,
    other_settings, shows_tools, toggle,
};
use crate::view::formula;
use crate::view::manual::Part;

const ABOUT: &str = "Each influence reads a source through its curve, and they are added up. A channel that follows \
                     moves towards that sum. One that builds up gains that much each minute.";

pub fn section(index: usize, folded: bool) -> AnyView {
    let notebook = Notebook::get();
    let key = notebook.tuning.read().own_channels[index].key;
    let item = Item::Channel(key);
    let path = format!("ownChannels.{key}");
    let own = Memo::new(move |before: Option<&OwnChannel>| {
        notebook.trailing.read().own_channels.find(&key).or(before).cloned().unwrap_or_default()
    });
    let colour = Memo::new(move |_| Look::of(Channel::Own(key), &notebook.roster.read()).colour.name);
    let formula = Signal::derive(move || formula::own(&own.read()));
    let sentence = move || formula::sources(&notebook.trailing.read(), &own.read());
    let unfolded = shows_tools(notebook, item);
    let mode = move |label, mode: Mode| {
        let choose = move || notebook.change(|tuning| channels::set_mode(tuning, &key, mode));
        toggle(label, Signal::derive(move || own.read().mode == mode), Box::new(choose))
    };
    let unit = format!("{path}.unit");
    view! {
        <div style=move || format!("--own:var(--{})", colour.read())>
            <Section manual=Part("own-weather/own-channels") path title=item_name(notebook, item.into()) about=ABOUT colour="own" formula folded can_wait=true>
                <details
                    prop:open=unfolded
                    on:toggle=move |event| unfolded.set(event_target::<web_sys::HtmlDetailsElement>(&event).open())
                >
                    <summary class="item-head sentence" title="Rename, move, copy or remove this channel, or change its sort">
                        <span>{sentence}</span>
                        {icon(Icon::Pencil)}
                    </summary>
                    <div class="item-fold">
                        {move || unfolded.get().then(|| untrack(|| item_tools(item.into())))}
                        <Control path=unit />
                        <div class="segments" role="group" aria-label="Sort of channel">
                            {mode("Follows", Mode::Follow)}
                            {mode("Builds up", Mode::Store)}
                        </div>
                        {wraps(notebook, own)}
                    </div>
                </details>
                {gain::control(Channel::Own(key))}
                {gain::kinds_note(key)}
                {terms::terms(key)}
                {numbers(notebook, key)}
            </Section>
        </div>
    }
    .into_any()
}

/// The switch that makes it an angle.
fn wraps(notebook: Notebook, own: Memo<OwnChannel>) -> AnyView {
    let key = own.read().key;
    let switch = move |event: leptos::ev::Event| {
        let checkbox: web_sys::HtmlInputElement = event_target(&event);
        match notebook.try_change(|tuning| channels::set_wraps(tuning, &key, checkbox.checked())) {
            Some(lost) if !lost.is_empty() => notebook
                .notices
                .tell(format!("An angle has no more or less, so it has lost {}.", listed(&lost))),
            Some(_) => {}
            None => checkbox.set_checked(!checkbox.checked()),
        }
    };
    let path = format!("ownChannels.{key}.wraps");
    let declared = DEFAULTS
        .shape_at("ownChannels.any")
        .and_then(|blank| blank.field("wraps"))
        .expect("it is declared")
        .declared;
    let checkbox =
        view! { <input type="checkbox" name=path prop:checked=move || own.read().wraps on:change=switch /> };
    choice_row(declared.label, declared.help, checkbox.into_any())
}

/// Its lag or decay, range and exposure.
fn numbers(notebook: Notebook, key: Key) -> AnyView {
    let mode = move || notebook.trailing.read().own_channels.find(&key).map(|own| own.mode);
    let lag_name = move || mode().map(|mode| if mode == Mode::Store { "Decay" } else { "Lag" }.to_owned());
    let lag = move |_| {
        let mut binding = Binding::of(&format!("ownChannels.{key}.minutes"));
        binding.label = lag_name().unwrap_or_default();
        view! { <NumberControl binding /> }.into_any()
    };
    view! {
        {keyed_views(move || lag_name().into_iter().collect(), lag)}
        {own_range::controls(notebook, key)}
        {other_settings(&format!("ownChannels.{key}"), &["unit", "mode", "minutes", "min", "max", "exposure", "wraps"])}
    }
    .into_any()
}
