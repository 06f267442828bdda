//! Keeping storms as they are under another tick.

use crate::curve::{Curve, Point};
use crate::notation::significant;
use crate::plan::{Death, Kind, KindRow, KindStage, MAX_TICKS, Plan};
use crate::storm::{Run, Tick, Walk};
use crate::tuning::{Tuning, TuningError};

/// How many storms are measured, of all kinds together.
const MEASURED_STORMS: u32 = 160;

impl Tuning {
    /// Converts a tuning whose tick has been changed, so that its storms are again as long, as strong and as
    /// gusty as they were under the old one.
    #[doc(hidden)]
    pub fn convert_from_tick(&mut self, old_seconds: f64) -> Result<(), TuningError> {
        let (seconds, mut old) = (self.storm.tick_seconds, self.clone());
        old.set("storm.tickSeconds", old_seconds)?;
        let old_plan = old.plan();
        self.reshape(|tuning| {
            for kind in tuning.kinds.iter_mut() {
                *kind = for_another_tick(kind.clone(), old_seconds, seconds);
            }
            tuning.match_gusts(&old_plan);
            tuning.match_reactions(&old_plan);
            // Format 1 has no key for the fade, and a shipped game must go on reading the file.
            if old.format_version() > 1 {
                let fade = f64::from(tuning.schedule.fade_ticks) * old_seconds / seconds;
                tuning.schedule.fade_ticks = (fade.round() as u32).clamp(1, 200);
            }
            Ok(())
        })
    }

    /// A gust is a step over the tick's length. How much sharper small steps make it depends on how much of each
    /// step is luck, and on the curves, so that is measured.
    fn match_gusts(&mut self, old: &Plan) {
        let sharper = sharpening(old, &self.plan(), |tick| tick.drive);
        for gain in [&mut self.channels.wind.gust_gain, &mut self.channels.fog.gust_gain] {
            *gain = significant(*gain / sharper, 3).min(100.0);
        }
    }

    /// The same for the terms that react to change, in order, since one may read another's channel.
    fn match_reactions(&mut self, old: &Plan) {
        for (channel, row) in old.own.iter().enumerate() {
            for (index, term) in row.terms.iter().enumerate().filter(|(_, term)| term.change) {
                let sharper = sharpening(old, &self.plan(), |tick| tick.levels[term.source]);
                let stretch = |&Point { x, y }: &Point| Point { x: significant(x * sharper, 4), y };
                if let Ok(curve) = Curve::new(term.curve.points().iter().map(stretch).collect()) {
                    self.own_channels[channel].terms[index].curve = curve;
                }
            }
        }
    }

    /// The names of the kinds of which some storms are still alive on the last tick that a storm can have.
    pub(super) fn kinds_out_of_ticks(&self) -> Vec<String> {
        let plan = self.plan();
        let kinds = plan.kinds().filter(|kind| (0..MEASURED_STORMS).any(|seed| is_endless(kind, seed)));
        kinds.map(|kind| kind.label.clone()).collect()
    }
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

/// A kind made for one tick, changed to take as long and go as far under another.
pub fn for_another_tick(mut kind: Kind, from_seconds: f64, to_seconds: f64) -> Kind {
    if from_seconds == to_seconds {
        return kind;
    }
    let longer = to_seconds / from_seconds;
    kind.stages.iter_mut().for_each(|stage| convert_stage(stage, longer));
    let Death { bias, spread, kill_per_tick } = kind.death;
    kind.death = Death {
        bias: scaled(bias, longer),
        spread: scaled(spread, longer.sqrt()),
        kill_per_tick: scaled(kill_per_tick, longer * longer),
    };
    kind
}

fn convert_stage(stage: &mut KindStage, longer: f64) {
    let ticks = |ticks: u32| ((f64::from(ticks) / longer).round() as u32).clamp(ticks.min(1), MAX_TICKS);
    let old_ticks = stage.mean_ticks();
    (stage.min_ticks, stage.max_ticks) = (ticks(stage.min_ticks), ticks(stage.max_ticks));
    // Lengths are whole, so the steps go by how many there are in the end.
    let fewer = if old_ticks > 0.0 { old_ticks / stage.mean_ticks() } else { longer };
    // Luck adds up with the square root of the number of steps. But if it was too small to end the storm, it must stay so.
    let is_safe = stage.can_end && stage.spread <= stage.bias;
    stage.bias = scaled(stage.bias, fewer);
    stage.spread = scaled(stage.spread, if is_safe { fewer } else { fewer.sqrt() });
}

fn scaled(step: f64, factor: f64) -> f64 {
    significant(step * factor, 3).clamp(-10.0, 10.0)
}
