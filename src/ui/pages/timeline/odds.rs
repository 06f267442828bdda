//! The grid of odds: kinds across, seasons and places down, and in each cell the share of storms that results.

use leptos::prelude::*;
use wasm_bindgen::JsCast;

use super::figures::ManyWorlds;
use super::odds_rows::{add_buttons, place_head, remove_button, season_head};
use super::traces::Traces;
use crate::jobs::timeline::{MeasureShares, MeasuredShares};
use crate::notation::{counted, plain};
use crate::param::{Decides, Declaration, Key, join};
use crate::plan::GamePart;
use crate::plot::colour;
use crate::timeline::Metric;
use crate::tuning::edit::schedule;
use crate::tuning::{OddsRow, Target, Tuning};
use crate::ui::dom::{after_paint, is_within, reveal};
use crate::ui::panels::wants_odds;
use crate::ui::state::{DEFAULTS, Notebook};
use crate::ui::widgets::{
    Binding, Icon, NumberControl, Turn, card_heading, icon, keyed_views, only_with, renamable_views,
    settings_of, view_at,
};
use crate::ui::worker::{Computed, compute};
use crate::ui::{Memo, effect};
use crate::view::manual::Part;
use crate::view::odds::{self, places_and_areas, rate_in_words, share_in_words};
use crate::view::odds_block;

const KEY: &str = "A kind's weight is multiplied by its odds in the season and in the place. Each bar is the share of storms \
                   that results in long play, cooldowns and hours included.";

const NO_STORM: &str = "The share of calms that end in no storm, so that another calm follows";

#[derive(Clone, Copy)]
struct Grid {
    traces: Traces,
    measured: ManyWorlds,
    shares: Computed<MeasuredShares>,
    /// Whether anything but odds of 0 lets a calm end in no storm.
    has_empty_calms: Memo<bool>,
}

/// Whether there are kinds, seasons or places, and so odds to set.
pub fn has_odds(notebook: Notebook) -> bool {
    let schedule = &notebook.tuning.read().schedule;
    notebook.shows_kinds() || !schedule.seasons.is_empty() || !schedule.places.is_empty()
}

/// The grid, or nothing while there are no odds to set.
pub fn grid(traces: Traces, measured: ManyWorlds) -> AnyView {
    let tuning = traces.notebook.tuning;
    let is_wanted = wants_odds(traces.notebook);
    effect(move || {
        if is_wanted.get() {
            is_wanted.set(false);
            after_paint(|| reveal(".odds"));
        }
    });
    // Every cell is bound to a kind's path, so the whole is made anew when the kinds change.
    let keys = move || {
        let kinds = tuning.read().kind_keys().collect::<Vec<_>>().join(",");
        has_odds(traces.notebook)
            .then(|| format!("{kinds} {}", traces.notebook.shows_kinds()))
            .into_iter()
            .collect()
    };
    keyed_views(keys, move |_| {
        let job = move || MeasureShares::new(&tuning.read(), &traces.place.read());
        let shares = compute("quick", move || Some(traces.trailing.read(job)));
        let has_empty_calms = Memo::new(move |_| {
            let tuning = traces.notebook.trailing.read();
            tuning.schedule.fair_weight > 0.0 || tuning.kinds.iter().any(|kind| kind.hours.is_some())
        });
        Grid { traces, measured, shares, has_empty_calms }.view()
    })
}

impl Grid {
    fn view(self) -> AnyView {
        let traces = self.traces;
        let tuning = self.traces.notebook.tuning;
        let kinds: Vec<Key> = tuning.read().kind_keys().map(Key::new).collect();
        let of_kinds = traces.notebook.shows_kinds().then(|| self.rows_of_kinds(&kinds));
        let head = |(index, &kind): (usize, &Key)| {
            let name = move || traces.plan.read().kind(&kind).map(|kind| kind.label.clone());
            view! {
                <th scope="col" style=coloured(colour::of_kind(index).name)>
                    <span class="pair">{name}</span>
                </th>
            }
        };
        let heads = kinds.iter().enumerate().map(head).collect_view();
        let rates = self.rates(&kinds);
        let is_busy = move || (!self.shares.is_current.get()).to_string();
        view! {
            <section class="card odds" aria-busy=is_busy>
                <div class="card-head">
                    {card_heading("Odds", Part("schedule/odds"))}
                    <small>{KEY}</small>
                    {add_buttons(traces)}
                </div>
                <div class="odds-scroll" on:paste=move |event| paste_block(traces.notebook, &event)>
                    <table>
                        <thead>
                            <tr>
                                <td />
                                {heads}
                                {move || self.has_empty_calms.get().then(|| view! { <th scope="col" title=NO_STORM>"No storm"</th> })}
                                <td colspan="2" />
                            </tr>
                        </thead>
                        <tbody>{of_kinds}</tbody>
                        {self.rows(kinds.clone(), "schedule.seasons", seasons)}
                        {self.rows(kinds.clone(), "schedule.places", places)}
                        <tfoot>{rates}</tfoot>
                    </table>
                </div>
                <small class="odds-foot">{move || places_and_areas(&traces.notebook.trailing.read())}</small>
            </section>
        }
        .into_any()
    }

    fn rows_of_kinds(self, kinds: &[Key]) -> AnyView {
        let row = |&Declaration { key: member, label, .. }| {
            let heading = heading(label, &format!("kinds.any.{member}"));
            let cell = |(index, kind): (usize, &Key)| {
                let share = (member == "weight").then(|| self.share(None, Some(*kind)));
                cell(colour::of_kind(index).name, bound(&format!("kinds.{kind}.{member}")), share)
            };
            view! {
                <tr>
                    <th scope="row">{heading}</th>
                    {kinds.iter().enumerate().map(cell).collect_view()}
                    {self.no_storm(move || (member == "weight").then(|| self.empty_calms(None)).into_any())}
                    <td colspan="2" />
                </tr>
            }
        };
        settings_of("kinds.any")
            .filter(|declared| declared.decides == Decides::Play && declared.key != "hours")
            .map(row)
            .collect_view()
            .into_any()
    }

    /// The seasons or the places, which are the list at a path.
    fn rows(self, kinds: Vec<Key>, path: &str, list: fn(&Tuning) -> Vec<OddsRow>) -> AnyView {
        let title = DEFAULTS.field(path).map(|field| field.declared.label);
        let item = format!("{path}.any");
        let column =
            |declared: &Declaration| view! { <td>{heading(declared.label, &join(&item, declared.key))}</td> };
        let tuning = self.traces.notebook.tuning;
        let over_kinds = kinds.iter().map(|_| view! { <td>"Odds ×"</td> }).collect_view();
        view! {
            <tbody>
                <tr class="group">
                    <th scope="rowgroup">{title}</th>
                    {over_kinds}
                    {self.no_storm(|| ().into_any())}
                    {columns(&item).into_iter().map(column).collect_view()}
                </tr>
                {renamable_views(move || list(&tuning.read()), move |row| self.row(row, kinds.clone()))}
            </tbody>
        }
        .into_any()
    }

    fn row(self, row: Memo<OddsRow>, kinds: Vec<Key>) -> AnyView {
        let traces = self.traces;
        let head = match row.get() {
            OddsRow::Season(_) => season_head(traces, row),
            OddsRow::Place(_) => place_head(traces, row),
        };
        let path = Memo::new(move |_| {
            Some(row.get().path()).filter(|path| traces.notebook.described.read().at(path).is_some())
        });
        let frame = NodeRef::<leptos::html::Tr>::new();
        let turn = Turn::new("odds", move || frame.get().map(Into::into));
        view! {
            <tr data-odds=move || path.get() class:unbuilt=move || turn.is_waiting() node_ref=frame on:focusin=move |_| turn.take()>
                <th scope="row"><div>{head} {remove_button(traces, row)}</div></th>
                {turn.view(Box::new(move || view_at(path, move |_| self.cells(row.get(), &kinds))))}
            </tr>
        }
        .into_any()
    }

    fn cells(self, row: OddsRow, kinds: &[Key]) -> AnyView {
        let odds = |(index, &kind): (usize, &Key)| {
            cell(
                colour::of_kind(index).name,
                odds_binding(self.traces, row, kind),
                Some(self.share(Some(row), Some(kind))),
            )
        };
        let setting = |declared: &Declaration| cell("muted", bound(&join(&row.path(), declared.key)), None);
        let settings = columns(&row.path()).into_iter().map(setting).collect_view();
        (
            kinds.iter().enumerate().map(odds).collect_view(),
            self.no_storm(move || self.empty_calms(Some(row))),
            settings,
        )
            .into_any()
    }

    /// A cell under "No storm", while there is such a column.
    fn no_storm(self, content: impl Fn() -> AnyView + Send + 'static) -> AnyView {
        let cell = move || view! { <td class="no-storm" style=coloured("faint")>{content()}</td> };
        (move || self.has_empty_calms.get().then(|| untrack(&cell))).into_any()
    }

    fn empty_calms(self, row: Option<OddsRow>) -> AnyView {
        view! { <div>{self.share(row, None)} <small>"of calms"</small></div> }.into_any()
    }

    /// A kind's share, or that of no storm, in a row or, without one, in all the play on show.
    fn share(self, row: Option<OddsRow>, kind: Option<Key>) -> AnyView {
        let share = Memo::new(move |_| self.shares.reply.read().as_ref()?.share(row, kind));
        let text = move || share.get().map(share_in_words);
        view! {
            <b class="kind-share" data-share=move || share.get().map(plain) style=move || format!("--share:{}", plain(share.get().unwrap_or(0.0)))>
                {text}
            </b>
        }
        .into_any()
    }

    /// How often each kind comes in a session, with a way to make a target of that.
    fn rates(self, kinds: &[Key]) -> AnyView {
        let row = |(metric, label): (Metric, &'static str)| {
            let kinds = kinds.to_vec();
            only_with(metric.needs().find_map(GamePart::of_channel), move || {
                view! {
                    <tr>
                        <th scope="row">{label}</th>
                        {kinds.iter().map(|&kind| self.rate(kind, metric, label)).collect_view()}
                        {self.no_storm(|| ().into_any())}
                        <td colspan="2" />
                    </tr>
                }
                .into_any()
            })
        };
        [
            (Metric::StormsPerHour, "Comes in a session"),
            (Metric::LethalStormsPerHour, "Kills a player outside"),
        ]
        .map(row)
        .into_any()
    }

    fn rate(self, kind: Key, metric: Metric, label: &'static str) -> AnyView {
        let Self { traces, measured, .. } = self;
        let rate = Memo::new(move |_| measured.now.read().as_ref()?.rate_of(kind, metric));
        let name = move || {
            format!("Add a target on {}: {label}", traces.kind_name(&kind).as_deref().unwrap_or("storms"))
        };
        let add = move |_| add_target(traces, metric, kind, rate.get_untracked().unwrap_or(0.0));
        view! {
            <td data-rate=format!("{kind}.{}", metric.key()) data-value=move || rate.get().map(plain)>
                <div>
                    <span>{move || rate.get().map(rate_in_words)}</span>
                    <button class="quiet" aria-label=name title=name data-once on:click=add>
                        {icon(Icon::Plus)}
                        "target"
                    </button>
                </div>
            </td>
        }
        .into_any()
    }
}

/// Takes several cells of a spreadsheet that are pasted on a number, as one undo step.
fn paste_block(notebook: Notebook, event: &web_sys::Event) {
    let pasted = event.unchecked_ref::<web_sys::ClipboardEvent>().clipboard_data();
    let text = pasted.and_then(|pasted| pasted.get_data("text/plain").ok()).unwrap_or_default();
    if !is_within(event, ".number") || !odds_block::is_block(&text) {
        return;
    }
    event.prevent_default();
    let field = event_target::<web_sys::HtmlInputElement>(event).name();
    if let Some(count) = notebook.try_change(|tuning| odds_block::paste(tuning, &field, &text)) {
        notebook.notices.tell(format!("Pasted {}.", counted(count, "cell", "cells")));
    }
}

/// The settings of the season or the place at a path. Both have calms, which come first so that they line up.
fn columns(path: &str) -> Vec<&'static Declaration> {
    let mut columns: Vec<_> = settings_of(path).collect();
    columns.sort_by_key(|declared| declared.key != "calm");
    columns
}

/// A label with the unit of the number at a path, such as "Length, min" or "Calms ×".
fn heading(label: &str, path: &str) -> String {
    odds::heading(
        label,
        DEFAULTS.shape_at(path).and_then(|blank| blank.number("")).map_or("", |(_, rule)| rule.unit),
    )
}

fn seasons(tuning: &Tuning) -> Vec<OddsRow> {
    tuning.schedule.seasons.iter().map(|season| OddsRow::Season(season.key)).collect()
}

fn places(tuning: &Tuning) -> Vec<OddsRow> {
    tuning.schedule.places.iter().map(|place| OddsRow::Place(place.key)).collect()
}

fn coloured(colour: &str) -> String {
    format!("--colour:var(--{colour})")
}

fn cell(colour: &str, binding: Binding, share: Option<AnyView>) -> AnyView {
    view! {
        <td style=coloured(colour)>
            <div>
                <NumberControl binding />
                {share}
            </div>
        </td>
    }
    .into_any()
}

/// The number at a path, which resets to what a file gets by leaving it out.
fn bound(path: &str) -> Binding {
    let mut binding = Binding::of(path);
    let is_free = path.ends_with(".minutes") || path.ends_with(".luck");
    let blank = DEFAULTS.shape_at(path).and_then(|blank| blank.number(""));
    binding.default = blank.filter(|_| !is_free).map(|(default, _)| default);
    binding
}

/// A factor of 1 is not in the tuning, and so has no path to be set by.
fn odds_binding(traces: Traces, row: OddsRow, kind: Key) -> Binding {
    let notebook = traces.notebook;
    let path = format!("{}.odds.{kind}.factor", row.path());
    let watched = path.clone();
    let described = notebook.described.read();
    let odds = described.shape_at(&format!("{}.odds.{kind}", row.path()));
    let (default, rule) = odds.and_then(|odds| odds.number("factor")).expect("odds have a factor");
    let value = notebook
        .watch(move |described| Some(described.number(&watched).map_or(default, |(factor, _)| factor)));
    let help = "Multiplies the kind's weight. At 0 it doesn't come.";
    let write = move |tuning: &mut Tuning, factor| schedule::set_odds(tuning, row, kind, factor);
    let name = traces.kind_name(&kind).unwrap_or_else(|| "Storms".to_owned());
    let mut binding = Binding::derived(&path, "Odds", help, rule, value, write);
    (binding.full_label, binding.default) =
        (format!("{} · {name} · Odds", described.full_label(&row.path())), Some(default));
    binding
}

/// Adds a target that the kind meets as it stands, for the designer to edit.
fn add_target(traces: Traces, metric: Metric, kind: Key, rate: f64) {
    traces.add_target(Target::on_rate(metric, &kind, &traces.place.get_untracked(), rate));
}
