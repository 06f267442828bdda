//! A game's log over the plots, and whether it matches them.

use std::sync::Arc;

use leptos::prelude::*;

use crate::jobs::JobTuning;
use crate::jobs::game_log::{CompareLog, Compared, LoggedColumn};
use crate::plan::Channel;
use crate::ui::fetch::fetched_view;
use crate::ui::files::DroppedLog;
use crate::ui::plot::Plot;
use crate::ui::state::Notebook;
use crate::ui::widgets::select;
use crate::ui::worker::{Computed, compute};
use crate::ui::{Memo, effect};

/// The dropped log, held against what one page shows.
#[derive(Clone, Copy)]
pub struct GameLog {
    dropped: RwSignal<Option<DroppedLog>>,
    /// The place whose timeline is on show, or None for the storm.
    place: Option<Memo<String>>,
    /// What the panel has last heard from the worker.
    compared: RwSignal<Option<Arc<Compared>>>,
}

impl GameLog {
    /// Against the timeline of a place or, with None, the storm on show.
    pub fn new(notebook: Notebook, place: Option<Memo<String>>) -> Self {
        Self { dropped: DroppedLog::shown(notebook), place, compared: RwSignal::new(None) }
    }

    /// Draws a channel's columns, on an axis whose unit is some seconds.
    pub fn draw(self, plot: Plot<'_>, channel: Channel, unit_seconds: f64) {
        let Some(compared) = self.compared.get() else {
            return;
        };
        for column in compared.columns.iter().filter(|column| column.key == channel.key()) {
            let points: Vec<_> =
                column.points.iter().map(|&(seconds, value)| (seconds / unit_seconds, value)).collect();
            plot.clipped(|| plot.dashed(&points, plot.painter.ink("bad"), 1.5));
        }
    }

    /// The verdict, and a menu for each column. Without a log it is nothing.
    pub fn view(self) -> AnyView {
        let name = Memo::new(move |_| self.dropped.read().as_ref().map(|log| log.name.clone()));
        let panel = move |log| fetched_view!(log_panel(log: GameLog) from tools => log.panel());
        (move || name.read().is_some().then(|| panel(self))).into_any()
    }

    fn compare(self) -> Computed<Compared> {
        let notebook = Notebook::get();
        let computed = compute("game log", move || {
            let DroppedLog { bytes, by_hand, .. } = self.dropped.get()?;
            let (tuning, place) = (JobTuning(notebook.tuning.get()), self.place.map(|place| place.get()));
            // A log may be many megabytes, which is too much to send on every frame of a drag.
            (!notebook.dragging.get()).then_some(CompareLog { bytes, tuning, place, by_hand })
        });
        effect(move || self.compared.set(computed.reply.get()));
        on_cleanup(move || _ = self.compared.try_set(None));
        computed
    }

    fn panel(self) -> AnyView {
        let name = self.dropped.read().as_ref().map(|log| log.name.clone()).unwrap_or_default();
        let (Computed { reply, is_current }, file) = (self.compare(), name.clone());
        let verdict = move || match reply.get() {
            None => "Reading…".to_owned(),
            Some(compared) if compared.matches.is_none() => format!("{file} {}", compared.verdict),
            Some(compared) => compared.verdict.clone(),
        };
        let state = move || match reply.get().filter(|_| is_current.get()).map(|compared| compared.matches) {
            None => "working",
            Some(None) => "refused",
            Some(Some(true)) => "matches",
            Some(Some(false)) => "differs",
        };
        let others = move || {
            reply.get().map(|compared| {
                compared.others.iter().map(|text| format!("Also, {text}. ")).collect::<String>()
            })
        };
        // The menus are made anew only when their headings or choices change, so that one keeps the focus.
        let shape = Memo::new(move |_| {
            let names = |compared: &Compared| {
                compared.columns.iter().map(|column| column.name.clone()).collect::<Vec<_>>()
            };
            reply.get().map(|compared| (names(&compared), compared.channels.clone())).unwrap_or_default()
        });
        let menus = move || {
            shape.with(|(names, channels)| names.iter().map(|name| self.menu(name, channels)).collect_view())
        };
        view! {
            <section class="game-log" aria-label="The game's log" data-state=state>
                <b class="pair line">{name}</b>
                <p role="status">{verdict}</p>
                <button on:click=move |_| self.dropped.set(None)>"Remove"</button>
                <details hidden=move || shape.read().0.is_empty()>
                    <summary>"Columns and other differences"</summary>
                    <p>{others}</p>
                    <div>{menus}</div>
                </details>
            </section>
        }
        .into_any()
    }

    fn menu(self, heading: &str, channels: &[(String, String)]) -> AnyView {
        let (read, written) = (heading.to_owned(), heading.to_owned());
        let chosen = Signal::derive(move || {
            let by_hand =
                self.dropped.read().as_ref()?.by_hand.iter().find(|(other, _)| *other == read).cloned();
            let is_it = |column: &&LoggedColumn| column.name == read;
            by_hand
                .map(|(_, key)| key)
                .or_else(|| Some(self.compared.get()?.columns.iter().find(is_it)?.key.clone()))
        });
        let choose = move |key: String| {
            if let Some(log) = &mut *self.dropped.write() {
                log.by_hand.retain(|(other, _)| *other != written);
                log.by_hand.push((written.clone(), key));
            }
        };
        let options =
            [(String::new(), "Leave out".to_owned())].into_iter().chain(channels.iter().cloned()).collect();
        let menu = select(
            (format!("log.{heading}"), format!("The channel of {heading}")),
            options,
            chosen,
            Box::new(choose),
        );
        view! { <label>{heading.to_owned()} {menu}</label> }.into_any()
    }
}
