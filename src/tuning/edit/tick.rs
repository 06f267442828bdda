//! Keeping storms as they are under another tick.

use super::lulls;
use crate::curve::{Curve, Point};
use crate::notation::significant;
use crate::plan::{KindRow, Plan, Source, for_another_tick};
use crate::storm::{Run, Tick, Walk};
use crate::tuning::{Settings, Tuning, TuningError};

/// How many storms are measured, of all kinds together.
const MEASURED_STORMS: u32 = 160;

/// Converts a tuning whose tick has been changed, so that its storms are again as long, as strong and as
/// gusty as they were under the old one.
pub fn convert_from(tuning: &mut Tuning, old_seconds: f64) -> Result<(), TuningError> {
    let seconds = tuning.storm.tick_seconds;
    let mut old = tuning.clone();
    old.set("storm.tickSeconds", old_seconds)?;
    let old_plan = old.plan();
    lulls::reshape(tuning, |settings| {
        for kind in settings.kinds.iter_mut() {
            *kind = for_another_tick(kind.clone(), old_seconds, seconds);
        }
        match_gusts(settings, &old_plan);
        match_reactions(settings, &old_plan);
        // Format 1 has no key for the fade, and a shipped game must go on reading the file.
        if old.format_version() > 1 {
            let fade = f64::from(settings.schedule.fade_ticks) * old_seconds / seconds;
            settings.schedule.fade_ticks = (fade.round() as u32).clamp(1, 200);
        }
        Ok(())
    })
}

/// A gust is a step over the tick's length. How much sharper small steps make it depends on how much of each
/// step is luck, and on the curves, so that is measured.
fn match_gusts(settings: &mut Settings, old: &Plan) {
    let sharper = sharpening(old, &settings.plan(), |tick| tick.drive);
    for gain in [&mut settings.channels.wind.gust_gain, &mut settings.channels.fog.gust_gain] {
        *gain = significant(*gain / sharper, 3).min(100.0);
    }
}

/// Stretches the terms that react to change by how much sharper it has become. It goes in order, since one may read another's channel.
fn match_reactions(settings: &mut Settings, old: &Plan) {
    for (channel, row) in old.own.iter().enumerate() {
        for (index, term) in row.terms.iter().enumerate().filter(|(_, term)| term.change) {
            let Source::Channel(source) = term.source else { continue };
            let sharper = sharpening(old, &settings.plan(), |tick| tick.levels[source]);
            let stretch = |&Point { x, y }: &Point| Point { x: significant(x * sharper, 4), y };
            if let Ok(curve) = Curve::new(term.curve.points().iter().map(stretch).collect()) {
                settings.own_channels[channel].terms[index].curve = curve;
            }
        }
    }
}

/// The names of the kinds of which some storms are still alive on the last tick that a storm can have.
pub(super) fn kinds_out_of_ticks(settings: &Settings) -> Vec<String> {
    let plan = settings.plan();
    let kinds = plan.kinds().filter(|kind| (0..MEASURED_STORMS).any(|seed| is_endless(kind, seed)));
    kinds.map(|kind| kind.label.clone()).collect()
}

fn is_endless(kind: &KindRow, seed: u32) -> bool {
    let mut walk = Walk::new(kind, seed);
    while walk.advance(kind) {}
    !walk.died
}

/// How many times faster some value changes at its fastest in the storms of one plan than in those of an old one.
fn sharpening(old: &Plan, new: &Plan, value: impl Fn(&Tick) -> f64) -> f64 {
    let [old, new] = [old, new].map(|plan| fastest_changes(plan, &value));
    if old > 0.0 && new > 0.0 { new / old } else { 1.0 }
}

/// The sum over some storms of a value's fastest change in a minute.
fn fastest_changes(plan: &Plan, value: &dyn Fn(&Tick) -> f64) -> f64 {
    let seeds = 0..MEASURED_STORMS / plan.kinds().len() as u32;
    let fastest = |mut run: Run<'_>| {
        let mut most = 0.0_f64;
        while !run.walk.is_over() && run.advance() {
            most = most.max((value(run.ticks.latest()) - value(run.ticks.before())).abs());
        }
        most * plan.ticks_per_minute
    };
    plan.kinds().flat_map(|kind| seeds.clone().map(move |seed| Run::new(kind, seed))).map(fastest).sum()
}
