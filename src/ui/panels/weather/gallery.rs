//! "Add kind" and "Add channel": a name, and pictures of what to start from.

use leptos::prelude::*;

use crate::param::Key;
use crate::plan::Channel;
use crate::plot::{self, Look, Margins, colour};
use crate::tuning::edit::{channels, gains, kinds, news};
use crate::tuning::{
    CHANNEL_SORTS, ForKinds, READY_CHANNELS, READY_KINDS, ReadyChannel, Tuning, TuningError,
};
use crate::ui::dom::{after_paint, focus, reveal};
use crate::ui::plot::{Canvas, Painter, draw_thumbnail};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, dialog, icon, select, tell_of_kind};
use crate::view::menu::choices;

/// Adds something under a name, which may be blank, and gives its key.
type Add = dyn Fn(&mut Tuning, &str) -> Result<Key, TuningError> + Send + Sync;

#[derive(Clone, Copy)]
struct Gallery {
    notebook: Notebook,
    is_open: RwSignal<bool>,
    name: RwSignal<String>,
    /// Draws a tuning to which the thing of a key has been added.
    draw: fn(&Painter, &Tuning, Key),
    /// Brings that thing into sight.
    show: fn(Key),
    /// Says what else came with it, given the tuning before.
    tell: fn(Notebook, &Tuning, Key),
}

pub fn add_kind() -> AnyView {
    opener("Add kind", "Another sort of storm, with stages of its own", kinds)
}

pub fn add_channel() -> AnyView {
    opener("Add channel", "Something of your game's own, such as snow depth", channels)
}

/// The button, and the dialog that it opens.
fn opener(title: &'static str, about: &'static str, body: fn(RwSignal<bool>) -> AnyView) -> AnyView {
    let is_open = RwSignal::new(false);
    view! {
        <button class="quiet" title=about aria-haspopup="dialog" on:click=move |_| is_open.set(true)>
            {icon(Icon::Plus)}
            {title}
        </button>
        {dialog(title, is_open, Box::new(move || body(is_open)))}
    }
    .into_any()
}

fn kinds(is_open: RwSignal<bool>) -> AnyView {
    let gallery =
        Gallery::new(is_open, draw_kind, |_| reveal(".controls .additions"), tell_if_without_channels);
    let tuning = gallery.notebook.tuning.read();
    let shown = Key::new(tuning.kind());
    let name = tuning.plan().shown().label.clone();
    let copy = gallery.card(
        format!("Copy of {name}"),
        "The kind on show",
        None,
        Box::new(move |tuning, name| kinds::copy(tuning, &shown, name)),
    );
    let shapes = READY_KINDS.map(|shape| {
        gallery.card(
            shape.name.to_owned(),
            shape.about,
            None,
            Box::new(|tuning, name| kinds::add(tuning, shape, name)),
        )
    });
    let cards = view! {
        <h3>"What kind of storm?"</h3>
        <div class="gallery">{copy} {shapes}</div>
        <p class="muted">"These are shapes alone. The Preset menu can add a blizzard or a sandstorm with its channels."</p>
    };
    gallery.view(cards.into_any())
}

fn tell_if_without_channels(notebook: Notebook, before: &Tuning, kind: Key) {
    if !gains::channels_without(&notebook.tuning.read_untracked(), &kind).is_empty() {
        tell_of_kind(notebook, before, kind);
    }
}

fn channels(is_open: RwSignal<bool>) -> AnyView {
    let gallery = Gallery::new(is_open, draw_channel, show_channel, tell_of_channel);
    let tuning = gallery.notebook.tuning.read();
    let only_shown = (tuning.kinds.len() > 1).then(|| format!("{} only", tuning.plan().shown().label));
    // Until the designer chooses, each channel is for the kinds that it suits.
    let chosen = RwSignal::new(None::<ForKinds>);
    let card = |ready: &'static ReadyChannel| {
        let kinds = move || chosen.get().unwrap_or(ready.usual_kinds);
        let reach = only_shown.clone().map(|only_shown| {
            Signal::derive(move || match kinds() {
                ForKinds::Shown => format!("For {only_shown}"),
                ForKinds::Every => "For every kind".to_owned(),
            })
        });
        let add =
            move |tuning: &mut Tuning, name: &str| channels::add_for(tuning, ready, name, untrack(kinds));
        gallery.card(ready.name.to_owned(), ready.about, reach, Box::new(add))
    };
    let cards = view! {
        {only_shown.clone().map(|only_shown| kinds_menu(only_shown, chosen))}
        <h3>"Make your own"</h3>
        <div class="gallery">{CHANNEL_SORTS.map(card)}</div>
        <h3>"Ready to use"</h3>
        <div class="gallery">{READY_CHANNELS.map(card)}</div>
    };
    gallery.view(cards.into_any())
}

/// The choice of the kinds that a new channel is for.
fn kinds_menu(only_shown: String, chosen: RwSignal<Option<ForKinds>>) -> AnyView {
    let options = [("usual", "The kinds that it suits"), ("shown", &only_shown), ("every", "Every kind")];
    let options = choices(options);
    let choose = move |value: String| {
        chosen.set(match value.as_str() {
            "shown" => Some(ForKinds::Shown),
            "every" => Some(ForKinds::Every),
            _ => None,
        })
    };
    let menu = select("forKinds", "For", move || options.clone(), || Some("usual".to_owned()), choose);
    view! { <label class="row">"For" {menu}</label> }.into_any()
}

fn show_channel(key: Key) {
    reveal(&format!("[data-section='ownChannels.{key}']"));
    reveal(&format!("main [data-channel='{key}']"));
}

fn tell_of_channel(notebook: Notebook, before: &Tuning, channel: Key) {
    if before.kinds.len() > 1 {
        notebook.notices.tell(news::of_channel(&notebook.tuning.read_untracked(), before, &channel));
    }
}

impl Gallery {
    fn new(
        is_open: RwSignal<bool>,
        draw: fn(&Painter, &Tuning, Key),
        show: fn(Key),
        tell: fn(Notebook, &Tuning, Key),
    ) -> Self {
        Self { notebook: Notebook::get(), is_open, name: RwSignal::default(), draw, show, tell }
    }

    /// The field for a name, over the choices.
    fn view(self, cards: AnyView) -> AnyView {
        let go_on = |event: leptos::ev::KeyboardEvent| {
            if event.key() == "Enter" && !event_target_value(&event).is_empty() {
                focus(".gallery button");
            }
        };
        view! {
            <div class="dialog-body">
                <label class="prose">
                    <span>"Name " <small>"Leave it empty to use the name of the picture that you choose."</small></span>
                    <input
                        type="text"
                        maxlength="200"
                        autocomplete="off"
                        on:input=move |event| self.name.set(event_target_value(&event))
                        on:keyup=go_on
                    />
                </label>
                {cards}
            </div>
        }
        .into_any()
    }

    /// A choice, with a picture of what it would do to the storm on show.
    fn card(
        self,
        name: String,
        about: &'static str,
        reach: Option<Signal<String>>,
        add: Box<Add>,
    ) -> AnyView {
        let mut preview = self.notebook.tuning.get_untracked();
        let added = add(&mut preview, "");
        let choose = move |_| {
            self.is_open.set(false);
            let before = self.notebook.tuning.get_untracked();
            let add = |tuning: &mut Tuning| add(tuning, &self.name.read_untracked());
            if let Some(key) = self.notebook.try_change(|tuning| self.notebook.adding(tuning, add)) {
                (self.tell)(self.notebook, &before, key);
                after_paint(move || (self.show)(key));
            }
        };
        let draw = move |painter: &Painter| added.iter().for_each(|&key| (self.draw)(painter, &preview, key));
        view! {
            <button data-once aria-label=name.clone() aria-description=about on:click=choose>
                <Canvas label="Over one storm" draw />
                <b>{name.clone()}</b>
                <small>{about}</small>
                {reach.map(|reach| view! { <small class="reach">{reach}</small> })}
            </button>
        }
        .into_any()
    }
}

fn draw_kind(painter: &Painter, tuning: &Tuning, _: Key) {
    let storm = tuning.storm(tuning.seed);
    let summary = storm.summary();
    draw_thumbnail(painter, &storm, (summary.duration_minutes.max(45.0), summary.peak_intensity.max(5.5)));
}

fn draw_channel(painter: &Painter, tuning: &Tuning, key: Key) {
    let storm = tuning.storm(tuning.seed);
    let plan = tuning.plan();
    let channel = plan.channel(&key).unwrap_or(Channel::Intensity);
    let minutes = (0.0, 1.6 * storm.summary().duration_minutes);
    for (channel, ink) in
        [(Channel::Intensity, colour::FAINT.fade(0.5)), (channel, Look::of(channel, storm.roster()).colour)]
    {
        let points = storm.trace(channel);
        let (low, high) =
            points.iter().fold((0.0, 1e-6), |(low, high), point| (point.1.min(low), point.1.max(high)));
        let margins = Margins { top: 4.0, bottom: 4.0, ..Margins::default() };
        let range =
            plot::Turn::of(&plan, channel).map_or((low, high), |turn| turn.axis(turn.swept(points.clone())));
        let frame = painter.frame(margins, minutes, range);
        painter.draw(frame, &plot::folded(&plan, channel, frame, vec![plot::Item::line(points, ink, 1.5)]));
    }
}
