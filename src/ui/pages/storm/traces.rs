//! What the Storm page's plots show, and how each is drawn. The page and the PNG both draw with this.

use leptos::prelude::*;

use super::crowd::Crowd;
use crate::scale::Span;
use crate::storm::{Channel, Sample, Stage, Storm, sky_colour};
use crate::ui::Memo;
use crate::ui::plot::{Align, Ink, Plot, TimeAxis, steady_end};
use crate::ui::state::Notebook;

/// The storm on show, with its axes.
#[derive(Clone, Copy)]
pub struct Traces {
    notebook: Notebook,
    pub(super) storm: Memo<Storm>,
    /// The storm that figures and read-outs tell of, from [`Notebook::trailing`].
    pub(super) told: Memo<Storm>,
    /// The same seed under the baseline.
    ghost: Memo<Option<Storm>>,
    pub(super) crowd: Crowd,
    pub(super) axis: TimeAxis,
    /// The top of each weather channel's axis.
    tops: [Memo<f64>; 8],
}

impl Traces {
    pub(super) fn new(notebook: Notebook) -> Self {
        let tuning = notebook.tuning;
        let storm = Memo::new(move |_| tuning.with(|tuning| tuning.storm(tuning.seed)));
        let ghost = Memo::new(move |_| {
            notebook.baseline.read().as_ref().map(|baseline| baseline.storm(tuning.read().seed))
        });
        // Each axis has a floor that doesn't depend on the seed, so that a small storm looks small.
        let end = steady_end(move || {
            let stages = &tuning.read().stages;
            let usual = stages.infancy.ticks + stages.front.max_ticks + stages.culmination.max_ticks;
            let ticks = storm.read().samples().len() as f64;
            let ghost_minutes = ghost.read().as_ref().map_or(0.0, |ghost| ghost.summary().duration_minutes);
            (f64::from(usual).min(4.0 * ticks).max(ticks).max(10.0) * stages.tick_minutes())
                .max(ghost_minutes)
        });
        let crowd = Crowd::new(notebook, end);
        let tops = Channel::WEATHER.map(|channel| {
            steady_end(move || {
                let channels = &tuning.read().channels;
                let floor = match channel {
                    Channel::Intensity => 5.0,
                    Channel::Rain => channels.rain.range_over(0.0, 6.0).1,
                    Channel::Lightning => channels.lightning.range_over(0.0, 6.0).1,
                    _ => 1.0,
                };
                let most = |storm: &Storm| {
                    storm.samples().iter().map(|sample| channel.of(sample)).fold(1.0, f64::max)
                };
                most(&storm.read())
                    .max(ghost.read().as_ref().map_or(0.0, most))
                    .max(crowd.top(channel))
                    .max(floor)
            })
        });
        let tick = Signal::derive(move || tuning.read().stages.tick_minutes());
        Self {
            notebook,
            storm,
            told: Memo::new(move |_| notebook.trailing.with(|tuning| tuning.storm(tuning.seed))),
            ghost,
            crowd,
            axis: TimeAxis::new(Signal::derive(move || (0.0, end.get())), tick),
            tops,
        }
    }

    /// The sample under the cursor or, without one, at the storm's peak.
    pub(super) fn pointed_sample(self) -> Sample {
        let storm = self.told.read();
        let minute = self.axis.cursor.get().unwrap_or(storm.summary().peak_minute);
        let tick = (minute / self.notebook.trailing.read().stages.tick_minutes()).round() as usize;
        storm.samples()[tick.min(storm.samples().len() - 1)]
    }

    /// The y axis of a channel's row.
    pub(super) fn range(self, channel: Channel) -> Span {
        (0.0, self.tops.get(channel as usize).map_or(100.0, Get::get))
    }

    /// Draws a channel's row. Comfort's row has health in it too.
    pub(super) fn draw(self, plot: Plot<'_>, channel: Channel) {
        let (painter, storm) = (plot.painter, self.storm.read());
        for (_, span) in stage_spans(&storm).into_iter().skip(1).step_by(2) {
            plot.rectangle(span, plot.frame.y.data, painter.ink("text").fade(0.04));
        }
        plot.y_axis();
        plot.clipped(|| self.draw_traces(plot, channel));
    }

    fn draw_traces(self, plot: Plot<'_>, channel: Channel) {
        let (painter, storm) = (plot.painter, self.storm.read());
        let (ink, points) = (painter.ink(channel.key()), trace(&storm, channel));
        if channel == Channel::Sky {
            draw_sky(plot, &storm);
        }
        self.crowd.draw(plot, channel);
        if let Some(ghost) = &*self.ghost.read() {
            plot.dashed(&trace(ghost, channel), painter.ink("accent").fade(0.75), 1.25);
        }
        match channel {
            Channel::Sky => {
                plot.line(&points, Ink::rgb([0; 3]).fade(0.55), 3.5);
                plot.line(&points, Ink::rgb([255; 3]), 1.5);
            }
            Channel::Comfort => {
                plot.line(&points, ink, 1.75);
                plot.line(&trace(&storm, Channel::Health), painter.ink("health"), 1.75);
            }
            _ => {
                if !self.crowd.shown.get() {
                    plot.area(&points, ink.fade(0.14));
                }
                plot.line(&points, ink, 1.75);
            }
        }
        if let Some(level) = self.lightning_threshold(channel) {
            plot.threshold(level, "lightning starts", painter.ink("lightning"));
        }
    }

    /// The level of intensity or rain above which there is lightning.
    fn lightning_threshold(self, channel: Channel) -> Option<f64> {
        let channels = &self.notebook.tuning.read().channels;
        let rain = channels.lightning.first_rise_past(0.0)?;
        match channel {
            Channel::Rain => Some(rain),
            Channel::Intensity => channels.rain.first_rise_past(rain),
            _ => None,
        }
    }

    /// Draws the stages as a ribbon, named where there is room.
    pub(super) fn draw_stages(self, plot: Plot<'_>) {
        let (painter, x) = (plot.painter, plot.frame.x);
        let (top, bottom) = plot.vertical();
        for (index, (stage, (from, to))) in stage_spans(&self.storm.read()).into_iter().enumerate() {
            let shade = if index % 2 == 1 { 0.1 } else { 0.05 };
            plot.rectangle((from, to), plot.frame.y.data, painter.ink("text").fade(shade));
            let (left, right) = (x.to_screen(from).max(x.screen.0), x.to_screen(to).min(x.screen.1));
            let fits = |name: &&str| right - left > 5.4 * name.len() as f64 + 2.0;
            if let Some(name) = [stage.name(), &stage.name()[..3]].into_iter().find(fits) {
                painter.text(
                    name,
                    (left.midpoint(right), top.midpoint(bottom)),
                    Align::Centre,
                    painter.ink("muted"),
                );
            }
        }
    }
}

fn trace(storm: &Storm, channel: Channel) -> Vec<(f64, f64)> {
    storm.samples().iter().map(|sample| (sample.minute, channel.of(sample))).collect()
}

/// Each stage that the storm reached, from the last tick of the one before to its own.
fn stage_spans(storm: &Storm) -> Vec<(Stage, Span)> {
    let mut start = 0.0;
    let span = |run: &[Sample]| {
        let last = run[run.len() - 1];
        (last.stage, (std::mem::replace(&mut start, last.minute), last.minute))
    };
    storm.samples().chunk_by(|left, right| left.stage == right.stage).map(span).collect()
}

/// Fills the row with the sky's colour at each moment. After the storm it is as on tick 0.
fn draw_sky(plot: Plot<'_>, storm: &Storm) {
    let samples = storm.samples();
    // Resizing the picture is slow, so it grows in large steps.
    let (tick, columns) = (samples[1].minute, samples.len().next_multiple_of(64));
    plot.rectangle(plot.frame.x.data, plot.frame.y.data, Ink::rgb(sky_colour(samples[0].sky)));
    let pixel = |sample: &Sample| {
        let [red, green, blue] = sky_colour(sample.sky);
        [red, green, blue, 255]
    };
    let pixels: Vec<u8> =
        (0..columns).flat_map(|index| pixel(samples.get(index).unwrap_or(&samples[0]))).collect();
    let across = (plot.frame.x.to_screen(-0.5 * tick), plot.frame.x.to_screen((columns as f64 - 0.5) * tick));
    plot.clipped(|| plot.painter.image(&pixels, columns as u32, across, plot.vertical()));
}
