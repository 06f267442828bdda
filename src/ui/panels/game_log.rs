//! A game's log over the plots, and whether it matches them.

use std::sync::Arc;

use leptos::prelude::*;

use crate::game_log::{TimeChoice, TimeUnit};
use crate::jobs::JobTuning;
use crate::jobs::game_log::{CompareLog, Compared, LoggedColumn};
use crate::plan::Channel;
use crate::plot::{Item, colour};
use crate::ui::files::DroppedLog;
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

    /// A line for each of a channel's columns, on an axis whose unit is some seconds.
    pub fn lines(self, channel: Channel, unit_seconds: f64) -> Vec<Item> {
        let Some(compared) = self.compared.get() else { return Vec::new() };
        let line = |column: &LoggedColumn| {
            let points = column.points.iter().map(|&(seconds, value)| (seconds / unit_seconds, value));
            Item::dashed(points.collect(), colour::BAD, 1.5)
        };
        compared.columns.iter().filter(|column| column.key == channel.key()).map(line).collect()
    }

    /// The verdict, and a menu for each column. Without a log it is nothing.
    pub fn view(self) -> AnyView {
        let name = Memo::new(move |_| self.dropped.read().as_ref().map(|log| log.name.clone()));
        (move || name.read().is_some().then(|| untrack(|| self.panel()))).into_any()
    }

    fn compare(self) -> Computed<Compared> {
        let notebook = Notebook::get();
        let computed = compute("game log", move || {
            let DroppedLog { bytes, by_hand, time, .. } = self.dropped.get()?;
            let (tuning, place) = (JobTuning(notebook.tuning.get()), self.place.map(|place| place.get()));
            // A log may be many megabytes, which is too much to send on every frame of a drag.
            (!notebook.dragging.get()).then_some(CompareLog { bytes, tuning, place, by_hand, time })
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
            Some(compared) => format!("{} {}", compared.verdict, compared.remarks.join(" ")),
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
        let headings =
            Memo::new(move |_| reply.get().map(|compared| compared.headings.clone()).unwrap_or_default());
        // It stays open once a choice has been asked for, so that the unit can be chosen too.
        let asks_for_time = Memo::new(move |asked: Option<&bool>| {
            asked == Some(&true) || reply.get().is_some_and(|compared| compared.time.is_none())
        });
        view! {
            <section class="game-log" aria-label="The game's log" data-state=state>
                <b class="pair line">{name}</b>
                <p role="status">{verdict}</p>
                <button on:click=move |_| self.dropped.set(None)>"Remove"</button>
                <details hidden=move || headings.read().is_empty() open=move || asks_for_time.get()>
                    <summary>"Columns and other differences"</summary>
                    <p>{others}</p>
                    <div>{move || self.time_menus(headings.get())} {menus}</div>
                </details>
            </section>
        }
        .into_any()
    }

    /// The column of times that is in use.
    fn time(self) -> Option<TimeChoice> {
        self.compared.get()?.time.clone()
    }

    fn choose_time(self, time: Option<TimeChoice>) {
        if let Some(log) = &mut *self.dropped.write() {
            log.time = time;
        }
    }

    fn time_menus(self, headings: Vec<String>) -> AnyView {
        let unchosen = (String::new(), "Choose…".to_owned());
        let column_menu = select(
            ("logTime".to_owned(), "The column of times".to_owned()),
            [unchosen]
                .into_iter()
                .chain(headings.into_iter().map(|heading| (heading.clone(), heading)))
                .collect(),
            Signal::derive(move || Some(self.time().map(|time| time.heading).unwrap_or_default())),
            Box::new(move |heading| {
                self.choose_time((!heading.is_empty()).then_some(TimeChoice { heading, unit: None }))
            }),
        );
        let unit = move || self.time().and_then(|time| time.unit).unwrap_or(TimeUnit::Seconds);
        let choose_unit = move |name: String| {
            let time = untrack(|| self.time());
            self.choose_time(time.map(|time| TimeChoice { unit: TimeUnit::named(&name), ..time }));
        };
        let unit_menu = select(
            ("logTimeUnit".to_owned(), "The unit of the times".to_owned()),
            TimeUnit::ALL.map(|unit| (unit.name().to_owned(), unit.name().to_owned())).into(),
            Signal::derive(move || Some(unit().name().to_owned())),
            Box::new(choose_unit),
        );
        view! {
            <label>"Time" {column_menu}</label>
            <label>"in" {unit_menu}</label>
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
