//! "Add": pictures of the ready states in this world, and a state of the designer's own.

use std::sync::Arc;

use leptos::prelude::*;

use super::row::fold_key;
use crate::notation::duration;
use crate::param::{Key, KeyedList};
use crate::plan::{Roster, State};
use crate::plot::Margins;
use crate::plot::timeline::{spells, state_colour};
use crate::timeline::{Timeline, is_quick_to_play};
use crate::tuning::edit::{keys, states};
use crate::tuning::{ReadyState, Settings};
use crate::ui::dom::{after_paint, reveal, select_text};
use crate::ui::pages::timeline::traces::Traces;
use crate::ui::plot::{Canvas, Painter};
use crate::ui::widgets::{Icon, dialog, icon, is_unfolded};

/// The least and the most play that a picture shows.
const HOURS: (f64, f64) = (3.0, 10.0);

#[derive(Clone, Copy)]
struct Gallery {
    traces: Traces,
    is_open: RwSignal<bool>,
}

/// The button, and the dialog that it opens.
pub fn opener(traces: Traces) -> AnyView {
    let gallery = Gallery { traces, is_open: RwSignal::new(false) };
    let about = "A name for some weather, such as raining or night";
    view! {
        <button class="quiet add" title=about aria-haspopup="dialog" on:click=move |_| gallery.is_open.set(true)>
            {icon(Icon::Plus)}
            "Add state"
        </button>
        {dialog("Add a state", gallery.is_open, Box::new(move || gallery.view()))}
    }
    .into_any()
}

impl Gallery {
    fn view(self) -> AnyView {
        let mut settings = Settings::clone(&self.traces.notebook.tuning.read());
        keys::make_way(&mut settings);
        // One that is there already is shown as the designer has it.
        let as_it_is = |(ready, fitted)| {
            let present = states::find(&settings, ready).and_then(|key| settings.states.find(&key));
            (ready, present.cloned().unwrap_or(fitted))
        };
        let (offered, all): (Vec<ReadyState>, Vec<State>) =
            states::offered(&settings).into_iter().map(as_it_is).unzip();
        let preview = Settings { states: KeyedList(all), ..settings.clone() };
        let plan = preview.plan_in(&self.traces.place.read());
        let plan = if is_quick_to_play(&plan) { plan } else { plan.in_the_long_run() };
        let hours = plan.timeline.hours.clamp(HOURS.0, HOURS.1);
        let played = Timeline::new(&plan, settings.world_seed, hours).ok().map(Arc::new);
        let card = |(index, ready)| {
            let words = states::in_words(&preview, &preview.states[index]);
            self.card(ready, states::find(&settings, ready), words, picture(played.clone(), index, ready))
        };
        view! {
            <div class="dialog-body">
                <h3>"Ready to use"</h3>
                <div class="gallery states">{offered.into_iter().enumerate().map(card).collect_view()}</div>
                <p class="muted">
                    {format!("Each is fitted to your weather, and shown over {} of this world.", duration(hours * 60.0))}
                </p>
                <button data-once on:click=move |_| self.add_own()>"A state of your own"</button>
            </div>
        }
        .into_any()
    }

    /// A ready state. One that is there already leads to its row.
    fn card(self, ready: ReadyState, present: Option<Key>, words: String, picture: AnyView) -> AnyView {
        let (name, about) = ready.words();
        let remark = if present.is_some() { "Added already".to_owned() } else { format!("While {words}") };
        let choose = move |_| {
            self.is_open.set(false);
            let add = || self.traces.notebook.try_change(|tuning| states::provide(tuning, ready));
            present.or_else(add).into_iter().for_each(|key| self.show(key, present.is_some()));
        };
        view! {
            <button data-once aria-label=name aria-description=format!("{about}. {remark}") on:click=choose>
                {picture}
                <b>{name}</b>
                <small>{about}</small>
                <small class="reach">{remark.clone()}</small>
            </button>
        }
        .into_any()
    }

    fn add_own(self) {
        self.is_open.set(false);
        if let Some(key) = self.traces.notebook.try_change(states::add) {
            self.show(key, true);
            after_paint(move || select_text(&format!("[name='states.{key}.name']")));
        }
    }

    fn show(self, key: Key, unfolds: bool) {
        is_unfolded(self.traces.notebook, &fold_key(key)).set(unfolds);
        after_paint(move || reveal(&format!(".state[data-state='{key}']")));
    }
}

/// The spells of the state at an index.
fn picture(played: Option<Arc<Timeline>>, index: usize, ready: ReadyState) -> AnyView {
    let colour = state_colour(&Roster::default(), ready.key());
    let draw = move |painter: &Painter| {
        let Some(played) = &played else { return };
        let frame = painter.frame(Margins::default(), (0.0, played.hours * 3600.0), (0.0, 1.0));
        painter.draw(frame, &spells(frame, played, index, colour));
    };
    view! { <Canvas label="Over hours of play" draw /> }.into_any()
}
