//! How each row is drawn. The page and the PNG both draw with this.

use leptos::prelude::*;

use super::traces::Traces;
use crate::plan::{Channel, slot};
use crate::storm::{Sample, Storm, sky_colour};
use crate::ui::plot::{Align, Ink, Plot, colour_of};

impl Traces {
    /// Draws a channel's row. Comfort's row has health in it too.
    pub fn draw(self, plot: Plot<'_>, channel: Channel) {
        let (painter, storm) = (plot.painter, self.storm.read());
        for (_, span) in storm.stage_spans().into_iter().skip(1).step_by(2) {
            plot.rectangle(span, plot.frame.y.data, painter.ink("text").fade(0.04));
        }
        plot.y_axis();
        plot.clipped(|| self.draw_traces(plot, channel));
        self.game_log.draw(plot, channel, 60.0);
        if channel == Channel::Comfort {
            self.game_log.draw(plot, Channel::Health, 60.0);
        }
    }

    fn draw_traces(self, plot: Plot<'_>, channel: Channel) {
        let (painter, storm) = (plot.painter, self.storm.read());
        let (ink, points) = (painter.ink(&colour_of(channel, storm.roster())), storm.trace(channel));
        if channel == Channel::Sky {
            draw_sky(plot, &storm);
        }
        self.bands.draw(plot, channel);
        if let Some(baseline) = &*self.baseline_storm.read() {
            plot.dashed(&baseline.trace(channel), painter.ink("accent").fade(0.75), 1.25);
        }
        match channel {
            Channel::Sky => {
                plot.line(&points, Ink::rgb([0; 3]).fade(0.55), 3.5);
                plot.line(&points, Ink::rgb([255; 3]), 1.5);
            }
            Channel::Comfort => {
                plot.line(&points, ink, 1.75);
                plot.line(&storm.trace(Channel::Health), painter.ink("health"), 1.75);
            }
            _ => {
                if !self.bands.shown.get() {
                    plot.area(&points, ink.fade(0.14));
                }
                plot.line(&points, ink, 1.75);
            }
        }
        if let Some(level) = self.lightning_threshold(channel) {
            // On a phone the longer name would reach back into the storm.
            let name = if painter.width < 400.0 { "lightning" } else { "lightning starts" };
            plot.threshold(level, name, painter.ink("lightning"));
        }
    }

    /// The level of intensity or rain above which this kind has lightning.
    fn lightning_threshold(self, channel: Channel) -> Option<f64> {
        let plan = self.plan.read();
        let scale = |slot| plan.shown().scale(slot);
        let has_lightning = scale(slot::LIGHTNING).is_none_or(|scale| scale.gain > 0.0);
        let rain = plan.channels.lightning.first_rise_past(0.0).filter(|_| has_lightning)?;
        match (channel, scale(slot::RAIN)) {
            (Channel::Rain, None) => Some(rain),
            // Lightning goes by the rain before its gain.
            (Channel::Rain, Some(scale)) => (scale.gain > 0.0).then(|| scale.of(rain)),
            (Channel::Intensity, _) => plan.channels.rain.first_rise_past(rain),
            _ => None,
        }
    }

    /// What the page calls the stage of a key.
    pub fn stage_label(self, key: &str) -> String {
        self.plan.read().shown().stage_label(key).to_owned()
    }

    /// Draws the stages as a ribbon, named where there is room.
    pub fn draw_stages(self, plot: Plot<'_>) {
        let (painter, x) = (plot.painter, plot.frame.x);
        let (top, bottom) = plot.vertical();
        for (index, (stage, (from, to))) in self.storm.read().stage_spans().into_iter().enumerate() {
            let shade = if index % 2 == 1 { 0.1 } else { 0.05 };
            plot.rectangle((from, to), plot.frame.y.data, painter.ink("text").fade(shade));
            let (left, right) = (x.to_screen(from).max(x.screen.0), x.to_screen(to).min(x.screen.1));
            let (label, room) = (self.stage_label(stage), ((right - left - 2.0) / 5.8) as usize);
            let name = match label.chars().count() <= room {
                true => Some(label),
                false => (room >= 3).then(|| label.chars().take(room - 1).chain(['…']).collect()),
            };
            if let Some(name) = name {
                painter.text(
                    &name,
                    (left.midpoint(right), top.midpoint(bottom)),
                    Align::Centre,
                    painter.ink("muted"),
                );
            }
        }
    }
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
