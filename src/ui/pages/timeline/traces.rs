//! What the Timeline page's plots show, and how each is drawn.

use std::cell::Cell;

use leptos::prelude::*;

use crate::notation::rounded;
use crate::scale::Span;
use crate::storm::sky_colour;
use crate::timeline::{Column, Episode, TimeError, Timeline, envelope, time_ticks};
use crate::ui::Memo;
use crate::ui::plot::{Align, Plot, TimeAxis, steady_end};
use crate::ui::state::Notebook;

/// About one for each pixel of a wide plot.
const COLUMNS: u32 = 1000;
const CURSOR_SECONDS: f64 = 5.0;

thread_local! {
    /// The world and the view that a storm was opened from, to come back to.
    static LEFT_AT: Cell<Option<(u32, Span)>> = const { Cell::new(None) };
}

/// A level that is drawn, as its place in `Weather::levels`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Level {
    Intensity = 0,
    Sky = 1,
    Rain = 3,
    Lightning = 4,
    Wind = 5,
    Tide = 8,
    Sea = 9,
    Rip = 10,
}

impl Level {
    /// Its colour in the style sheet, its name and its unit.
    pub fn names(self) -> (&'static str, &'static str, &'static str) {
        match self {
            Self::Intensity => ("intensity", "Intensity", ""),
            Self::Sky => ("sky", "Sky", ""),
            Self::Rain => ("rain", "Rain", ""),
            Self::Lightning => ("lightning", "Lightning", "per min"),
            Self::Wind => ("wind", "Wind", ""),
            Self::Tide => ("tide", "Tide", "m"),
            Self::Sea => ("surge", "Sea level", "m"),
            Self::Rip => ("rip", "Rip current", "m/s"),
        }
    }

    /// Its greatest value in some columns.
    pub fn most(self, columns: &[Column]) -> f64 {
        columns.iter().map(|column| column.most[self as usize]).fold(f64::MIN, f64::max)
    }
}

/// The world on show, with its axis of seconds.
#[derive(Clone, Copy)]
pub struct Traces {
    pub notebook: Notebook,
    pub timeline: Memo<Result<Timeline, TimeError>>,
    pub axis: TimeAxis,
    /// All of the timeline. The rows' heights come from this, so they hold still under a zoom.
    whole: Memo<Vec<Column>>,
    /// What is in view.
    pub columns: Memo<Vec<Column>>,
}

impl Traces {
    pub fn new(notebook: Notebook) -> Self {
        let tuning = notebook.tuning;
        let timeline = Memo::new(move |_| {
            tuning.with(|tuning| Timeline::new(&tuning.world(), tuning.world_seed, tuning.timeline.hours))
        });
        let span = Signal::derive(move || (0.0, tuning.read().timeline.hours * 3600.0));
        let axis = TimeAxis::new(span, CURSOR_SECONDS.into());
        if let Some((_, view)) =
            LEFT_AT.take().filter(|&(seed, _)| seed == tuning.read_untracked().world_seed)
        {
            axis.show(view);
        }
        let cut =
            move |span| tuning.with(|tuning| envelope(&tuning.world(), tuning.world_seed, span, COLUMNS));
        let whole = Memo::new(move |_| cut(span.get()));
        let columns = Memo::new(move |_| {
            tuning.track();
            if axis.is_zoomed() { cut(axis.view.get()) } else { whole.get() }
        });
        Self { notebook, timeline, axis, whole, columns }
    }

    /// The storm at a time, or near enough to it to be what the pointer meant.
    pub fn storm_at(self, seconds: f64) -> Option<Episode> {
        let (from, to) = self.axis.view.get();
        self.timeline.read().as_ref().ok()?.storm_near(seconds, (to - from) / 200.0).cloned()
    }

    /// Goes to the Storm page.
    pub fn open(self, seed: u32) {
        LEFT_AT.set(Some((self.notebook.tuning.read_untracked().world_seed, self.axis.view.get_untracked())));
        self.notebook.show_storm(seed);
    }

    /// The y axis of a level's row.
    pub fn range(self, level: Level) -> Signal<Span> {
        let floor =
            if matches!(level, Level::Intensity | Level::Rain | Level::Lightning) { 5.0 } else { 1.0 };
        let top = steady_end(move || level.most(&self.whole.read()).max(floor));
        let tide = steady_end(move || self.notebook.tuning.read().timeline.tide_metres.max(1.0));
        Signal::derive(move || (if level == Level::Sea { -tide.get() } else { 0.0 }, top.get()))
    }

    /// Draws a level's row.
    pub fn draw(self, plot: Plot<'_>, level: Level) {
        let (painter, columns) = (plot.painter, self.columns.read());
        let ink = painter.ink(level.names().0);
        let most = |level: Level| trace(&columns, |column| column.most[level as usize]);
        if level == Level::Intensity {
            self.shade_shelter(plot);
        }
        plot.y_axis();
        let points = most(level);
        if level == Level::Sea {
            // Where a tide is narrower than a column, its high and low water become a band.
            let (low, high) =
                (trace(&columns, |column| column.least[Level::Tide as usize]), most(Level::Tide));
            plot.band(&high, &points, ink.fade(0.3));
            plot.band(&low, &high, painter.ink("tide").fade(0.5));
            plot.line(&points, ink, 1.0);
            plot.line(&high, painter.ink("tide"), 1.0);
        } else {
            plot.area(&points, ink.fade(0.2));
            plot.line(&points, ink, 1.0);
        }
    }

    fn shade_shelter(self, plot: Plot<'_>) {
        let columns = self.columns.read();
        let half = (columns[1].seconds - columns[0].seconds) / 2.0;
        for run in columns.chunk_by(|left, right| left.must_shelter == right.must_shelter) {
            if run[0].must_shelter {
                let span = (run[0].seconds - half, run[run.len() - 1].seconds + half);
                plot.rectangle(span, plot.frame.y.data, plot.painter.ink("health").fade(0.25));
            }
        }
    }

    /// Draws each storm as a block, with its length where there is room.
    pub fn draw_storms(self, plot: Plot<'_>) {
        let (painter, x, (top, bottom)) = (plot.painter, plot.frame.x, plot.vertical());
        let Ok(timeline) = &*self.timeline.read() else { return };
        let mut drawn_to = f64::MIN;
        for storm in timeline.storms_within(x.data) {
            let (from, to) = storm.span();
            let (left, right) = (x.to_screen(from).max(x.screen.0), x.to_screen(to).min(x.screen.1));
            if right <= drawn_to {
                continue;
            }
            // A hairline parts storms that come back to back.
            drawn_to = (right - 1.0).max(left + 1.0);
            let (fill, text) = if storm.summary.lethal {
                (painter.ink("health"), "page")
            } else {
                (painter.ink("faint").fade(0.45), "text")
            };
            painter.rectangle((left, drawn_to), (top, bottom), fill);
            let length = format!("{} min", rounded(storm.summary.duration_minutes.round().max(0.1)));
            let long = format!("{length}{}", if storm.summary.lethal { ", lethal" } else { "" });
            let fits = |label: &&str| right - left > 5.8 * label.len() as f64 + 4.0;
            if let Some(label) = [&long, &length, length.trim_end_matches(" min")].into_iter().find(fits) {
                painter.text(
                    label,
                    (left.midpoint(right), top.midpoint(bottom)),
                    Align::Centre,
                    painter.ink(text),
                );
            }
        }
    }

    /// Draws the sky's colour at each moment.
    pub fn draw_sky(self, plot: Plot<'_>) {
        let pixel = |column: &Column| {
            let [red, green, blue] = sky_colour(column.most[Level::Sky as usize]);
            [red, green, blue, 255]
        };
        let pixels: Vec<u8> = self.columns.read().iter().flat_map(pixel).collect();
        plot.painter.image(&pixels, COLUMNS, plot.frame.x.screen, plot.vertical());
    }

    /// Draws a mark for each strike. Marks that touch are drawn as one.
    pub fn draw_strikes(self, plot: Plot<'_>) {
        let Ok(timeline) = &*self.timeline.read() else { return };
        let mut marks: Vec<Span> = Vec::new();
        for left in
            timeline.strikes_within(plot.frame.x.data).map(|seconds| plot.frame.x.to_screen(seconds).floor())
        {
            match marks.last_mut() {
                Some(mark) if left <= mark.1 => mark.1 = left + 1.0,
                _ => marks.push((left, left + 1.0)),
            }
        }
        for mark in marks {
            plot.painter.rectangle(mark, plot.vertical(), plot.painter.ink("lightning"));
        }
    }
}

/// Draws round times along the top of a strip.
pub fn draw_times(plot: Plot<'_>) {
    let (painter, x) = (plot.painter, plot.frame.x);
    for (seconds, text) in time_ticks(x.data, (x.screen.1 - x.screen.0) / 54.0) {
        let across = x.to_screen(seconds);
        painter.rectangle((across - 0.5, across + 0.5), (0.0, 4.0), painter.ink("faint"));
        let position = (across.min(painter.width - 3.1 * text.len() as f64), 13.0);
        painter.text(&text, position, Align::Centre, painter.ink("muted"));
    }
}

/// A level's points, without those in the middle of a flat stretch, as most of a timeline is calm.
fn trace(columns: &[Column], value: impl Fn(&Column) -> f64) -> Vec<(f64, f64)> {
    let flats = columns.chunk_by(|left, right| value(left) == value(right));
    let ends = flats.flat_map(|flat| flat.iter().step_by((flat.len() - 1).max(1)));
    ends.map(|column| (column.seconds, value(column))).collect()
}
