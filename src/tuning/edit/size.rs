//! How long and how strong a kind's storms are, and changing its stages to make them otherwise.

use crate::param::{Input, join};
use crate::plan::{Kind, KindPlan, KindStage, MAX_TICKS, strengthened, stretched};
use crate::storm::Walk;
use crate::tuning::{Spelling, Tuning, TuningError};

/// So many walks take about a millisecond, and give a median within a few per cent.
const MEASURED_STORMS: u32 = 1000;
/// Fewer are walked if they are very long.
const MEASURED_TICKS: u32 = 200_000;
/// With fewer ticks than this for each stage, a storm has lost its shape.
const LEAST_TICKS_A_STAGE: f64 = 1.5;
/// The longest of all storms may outlast the longest that was measured by about so much.
const HEADROOM: f64 = 1.2;

/// The median duration and the median peak of a kind's storms.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Size {
    /// The duration, fade-out included.
    pub minutes: f64,
    /// The peak intensity.
    pub peak: f64,
}

/// A kind's storms as some walks show them.
#[derive(Clone, Copy, Debug)]
pub struct Measured {
    /// Their size.
    pub size: Size,
    /// The least and the greatest minutes that stretching the stages can give.
    pub reach: (f64, f64),
}

/// Walks some of a kind's storms. It is too slow for every move of a drag.
pub fn measure(kind: KindPlan<'_>) -> Measured {
    let (mut ticks, mut peaks, mut walked) = (Vec::new(), Vec::new(), 0);
    for seed in 0..MEASURED_STORMS {
        let (mut walk, mut peak) = (Walk::new(&kind, seed), 0.0_f64);
        while walk.advance(&kind) {
            peak = peak.max(walk.intensity);
        }
        ticks.push(f64::from(walk.tick));
        peaks.push(peak);
        walked += walk.tick;
        if walked > MEASURED_TICKS {
            break;
        }
    }
    let stages = || kind.timed_stages().iter().map(|stage| stage.max_ticks).filter(|&ticks| ticks > 0);
    let longest = ticks.iter().fold(f64::from(stages().sum::<u32>()), |most, &one| most.max(one));
    let typical = median(&mut ticks);
    let least = LEAST_TICKS_A_STAGE * (stages().count() + 1) as f64;
    let most = typical * f64::from(MAX_TICKS) / (HEADROOM * longest);
    let minutes = |ticks: f64| ticks * kind.plan.tick_minutes;
    Measured {
        size: Size { minutes: minutes(typical), peak: median(&mut peaks) },
        reach: (minutes(least.min(typical)), minutes(most.max(typical))),
    }
}

fn median(values: &mut [f64]) -> f64 {
    *values.select_nth_unstable_by(values.len() / 2, f64::total_cmp).1
}

/// Gives a kind the stages that it had as `origin`, made so many times as long and so many times as strong.
/// The article's storm stays in format 1.
pub fn scale(tuning: &mut Tuning, origin: &Kind, longer: f64, stronger: f64) -> Result<(), TuningError> {
    let Kind { stages, death, .. } = strengthened(stretched(origin.clone(), longer), stronger);
    // Writing only these values is quicker than an edit, which reads the whole tuning back.
    let mut input = Input::group();
    let mut write = |path: String, values: &[(&str, f64)]| {
        values.iter().for_each(|&(key, value)| _ = input.insert(&join(&path, key), value.into()));
    };
    for &KindStage { key, min_ticks, max_ticks, bias, spread, level, .. } in stages.iter() {
        let lengths = [("minTicks", min_ticks.into()), ("maxTicks", max_ticks.into())];
        let steps = [("bias", bias), ("spread", spread), ("level", level)];
        write(Spelling::Kinds.path_of_stage(origin.key, key), &[&lengths[..], &steps].concat());
    }
    let fading = [("bias", death.bias), ("spread", death.spread), ("killPerTick", death.kill_per_tick)];
    write(join(&Spelling::Kinds.path_of_kind(origin.key), "death"), &fading);
    tuning.apply(Spelling::Kinds, &input)
}
