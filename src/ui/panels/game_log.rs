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
use crate::view::menu::{after_blank, plain_choices};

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

    /// Whether the log has a column for a channel in which the value changes.
    pub fn moves(self, channel: Channel) -> bool {
        let changes = |column: &LoggedColumn| column.points.windows(2).any(|pair| pair[0].1 != pair[1].1);
        let is_logged = |column: &LoggedColumn| column.key == channel.key() && changes(column);
        self.compared.read().as_ref().is_some_and(|compared| compared.columns.iter().any(is_logged))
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
            let tuning = JobTuning(notebook.tuning.get());
            let place = self.place.map(|place| place.get());
            // A log may be many megabytes, which is too much to send on every frame of a drag.
            (!notebook.dragging.get()).then_some(CompareLog { bytes, tuning, place, by_hand, time })
        });
        effect(move || self.compared.set(computed.reply.get()));
        on_cleanup(move || _ = self.compared.try_set(None));
        computed
    }

    fn panel(self) -> AnyView {
        let name = self.dropped.read().as_ref().map(|log| log.name.clone()).unwrap_or_default();
        let file = name.clone();
        let computed = self.compare();
        let reply = computed.reply;
        let verdict = move || match reply.get() {
            None => "Reading…".to_owned(),
            Some(compared) if compared.matches.is_none() => format!("{file} {}", compared.verdict),
            Some(compared) => format!("{} {}", compared.verdict, compared.remarks.join(" ")),
        };
        let state = move || match computed.current().map(|compared| compared.matches) {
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
        // The menus are made anew only when their headings change, so that one keeps the focus.
        let names = Memo::new(move |_| {
            reply
                .get()
                .iter()
                .flat_map(|compared| &compared.columns)
                .map(|column| column.name.clone())
                .collect::<Vec<_>>()
        });
        let menus = move || names.get().into_iter().map(|name| self.menu(name)).collect_view();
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
                    <div>{self.time_menus(headings)} {menus}</div>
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

    fn time_menus(self, headings: Memo<Vec<String>>) -> AnyView {
        let column_menu = select(
            "logTime",
            "The column of times",
            move || after_blank("Choose…", plain_choices(headings.get())),
            move || Some(self.time().map(|time| time.heading).unwrap_or_default()),
            move |heading| {
                self.choose_time((!heading.is_empty()).then_some(TimeChoice { heading, unit: None }))
            },
        );
        let unit = move || self.time().and_then(|time| time.unit).unwrap_or(TimeUnit::Seconds);
        let choose_unit = move |name: String| {
            let time = untrack(|| self.time());
            self.choose_time(time.map(|time| TimeChoice { unit: TimeUnit::named(&name), ..time }));
        };
        let units = || plain_choices(TimeUnit::ALL.map(TimeUnit::name));
        let unit_menu = select(
            "logTimeUnit",
            "The unit of the times",
            units,
            move || Some(unit().name().to_owned()),
            choose_unit,
        );
        view! {
            <label>"Time" {column_menu}</label>
            <label>"in" {unit_menu}</label>
        }
        .into_any()
    }

    /// The key of the channel that a column is taken for: by hand, or else by its heading.
    fn channel_of(self, heading: &str) -> Option<String> {
        let by_hand =
            self.dropped.read().as_ref()?.by_hand.iter().find(|(other, _)| other == heading).cloned();
        let matched =
            || Some(self.compared.get()?.columns.iter().find(|column| column.name == heading)?.key.clone());
        by_hand.map(|(_, key)| key).or_else(matched)
    }

    fn pair(self, heading: String, key: String) {
        if let Some(log) = &mut *self.dropped.write() {
            log.by_hand.retain(|(other, _)| *other != heading);
            log.by_hand.push((heading, key));
        }
    }

    fn menu(self, heading: String) -> AnyView {
        let channels =
            move || self.compared.get().map(|compared| compared.channels.clone()).unwrap_or_default();
        let column = StoredValue::new(heading.clone());
        let menu = select(
            format!("log.{heading}"),
            format!("The channel of {heading}"),
            move || after_blank("Leave out", channels()),
            move || self.channel_of(&column.read_value()),
            move |key| self.pair(column.get_value(), key),
        );
        view! { <label>{heading} {menu}</label> }.into_any()
    }
}
