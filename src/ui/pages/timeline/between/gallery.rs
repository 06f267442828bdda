//! "Add": pictures of the ready things, and plain ones to shape.

use leptos::prelude::*;

use super::row;
use crate::param::Key;
use crate::plan::Channel;
use crate::plot::{Item, Look, Margins};
use crate::scale::hull;
use crate::timeline::{Column, envelope, is_quick_to_play};
use crate::tuning::edit::day::{self, FAIR_CHANNELS, SnowLine, Thing};
use crate::tuning::edit::{news, sources};
use crate::tuning::{ReadyThing, Tuning, TuningError};
use crate::ui::dom::{after_paint, reveal};
use crate::ui::pages::timeline::traces::Traces;
use crate::ui::plot::{Canvas, Painter};
use crate::ui::widgets::{Icon, dialog, icon, is_unfolded};
use crate::view::behind::BASELINE;
use crate::view::day::words;

/// How much play a picture shows at most, and in how many columns.
const MOST_HOURS: f64 = 10.0;
const COLUMNS: u32 = 160;

#[derive(Clone, Copy)]
struct Gallery {
    traces: Traces,
    is_open: RwSignal<bool>,
}

/// The button, and the dialog that it opens.
pub fn opener(traces: Traces) -> AnyView {
    let gallery = Gallery { traces, is_open: RwSignal::new(false) };
    let about = "Weather that is there all day, such as a breeze";
    view! {
        <button class="quiet add" title=about aria-haspopup="dialog" data-add-thing on:click=move |_| gallery.is_open.set(true)>
            {icon(Icon::Plus)}
            "Add"
        </button>
        {dialog("Add to the day", gallery.is_open, Box::new(move || gallery.view()))}
    }
    .into_any()
}

impl Gallery {
    fn view(self) -> AnyView {
        let tuning = self.traces.notebook.tuning.get();
        let fair = FAIR_CHANNELS.map(|channel| {
            let name = format!("{} by the hour", sources::label(&tuning, &channel.key()));
            self.plain(name, Box::new(move |tuning| day::add_fair(tuning, channel)))
        });
        let hours = |(kind, name): (Key, &str)| {
            self.plain(format!("Hours for {name}"), Box::new(move |tuning| day::add_hours(tuning, kind)))
        };
        let at_any_hour = tuning.kinds.iter().filter(|kind| kind.hours.is_none());
        view! {
            <div class="dialog-body">
                <h3>"Ready to use"</h3>
                <div class="gallery">{ReadyThing::ALL.map(|ready| self.card(ready))}</div>
                <h3>"Draw your own curve over the day"</h3>
                <div class="row">{fair} {at_any_hour.map(|kind| hours((kind.key, kind.label()))).collect_view()}</div>
            </div>
        }
        .into_any()
    }

    /// A ready thing, with a picture of what it would do. One that is there already leads to its row.
    fn card(self, ready: ReadyThing) -> AnyView {
        let (name, about) = ready.words();
        let mut preview = self.traces.notebook.tuning.get_untracked();
        let present = day::find(&preview, ready);
        let outcome = present.map_or_else(|| day::add(&mut preview, ready), Ok);
        let remark = match &outcome {
            Ok(_) => present.map(|_| "Added already".to_owned()),
            Err(error) => Some(self.traces.notebook.in_page_words(error)),
        };
        let is_refused = outcome.is_err();
        let trace = outcome.map(|thing| Trace::of(&preview, thing, &self.traces.place.read_untracked()));
        let choose = move |_| match present {
            Some(thing) => self.show(thing, true),
            None => self.add(name, &|tuning| day::add(tuning, ready), false),
        };
        view! {
            <button data-once aria-label=name aria-description=remark.clone().unwrap_or(about.to_owned()) disabled=is_refused on:click=choose>
                <Canvas label="Over hours of play" draw=move |painter: &Painter| trace.iter().for_each(|trace| trace.draw(painter)) />
                <b>{name}</b>
                <small>{about}</small>
                {remark.clone().map(|remark| view! { <small class="reach">{remark}</small> })}
            </button>
        }
        .into_any()
    }

    fn plain(self, name: String, add: Box<Add<'static>>) -> AnyView {
        let label = name.clone();
        view! { <button data-once on:click=move |_| self.add(&name, &add, true)>{label}</button> }.into_any()
    }

    fn add(self, name: &str, add: &Add<'_>, unfolds: bool) {
        let notebook = self.traces.notebook;
        let before = notebook.tuning.get_untracked();
        self.is_open.set(false);
        let Some(thing) = notebook.try_change(|tuning| notebook.adding(tuning, add)) else { return };
        let now = notebook.tuning.get_untracked();
        if let Some(news) = news::of_thing(&now, &before, name) {
            notebook.notices.tell(news);
        }
        if let Some(high) = SnowLine::highest_place(&now).filter(|_| thing == Thing::SnowLine) {
            self.traces.show_place(&high.key);
            let low = now.schedule.places.iter().find(|place| place.key != high.key);
            if let Some(low) = low.filter(|_| notebook.baseline.read_untracked().is_none()) {
                self.traces.behind.replace(BASELINE, &low.key);
            }
        }
        self.show(thing, unfolds);
    }

    fn show(self, thing: Thing, unfolds: bool) {
        self.is_open.set(false);
        is_unfolded(self.traces.notebook, &row::name_of(thing)).set(unfolds);
        after_paint(move || reveal(&format!("[data-thing='{}']", row::name_of(thing))));
    }
}

type Add<'a> = dyn Fn(&mut Tuning) -> Result<Thing, TuningError> + 'a;

/// A thing's channel over hours of play.
struct Trace {
    line: Item,
    seconds: f64,
    range: (f64, f64),
}

impl Trace {
    fn of(tuning: &Tuning, thing: Thing, place: &str) -> Self {
        let high = SnowLine::highest_place(tuning).filter(|_| thing == Thing::SnowLine);
        let plan = tuning.plan_in(high.map_or(place, |high| &high.key));
        // A long head start would have to be played first, once for each picture.
        let plan = if is_quick_to_play(&plan) { plan } else { plan.in_the_long_run() };
        let lying = plan.channel(&tuning.look.lying_snow).filter(|_| thing == Thing::SnowLine);
        let channel: Channel = lying.unwrap_or_else(|| words::channel(tuning, thing));
        let seconds = tuning.timeline.hours.min(MOST_HOURS) * 3600.0;
        let range_of = Column::range_of(channel, &plan.roster);
        let columns = envelope(&plan, tuning.world_seed, (0.0, seconds), COLUMNS);
        let points: Vec<_> = columns.iter().map(|column| (column.seconds, range_of(column).1)).collect();
        let (low, high) = hull(points.iter().map(|point| (point.1, point.1))).unwrap_or_default();
        Self {
            line: Item::line(points, Look::of(channel, &plan.roster).colour, 1.25),
            seconds,
            range: (low, high + 1e-6),
        }
    }

    fn draw(&self, painter: &Painter) {
        let margins = Margins { top: 4.0, bottom: 4.0, ..Margins::default() };
        painter
            .draw(painter.frame(margins, (0.0, self.seconds), self.range), std::slice::from_ref(&self.line));
    }
}
