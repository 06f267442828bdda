//! Settings that defeat themselves.

use crate::notation::rounded;
use crate::storm::{MAX_TICKS, Model, Walk};

/// Enough storms to see a habit, and few enough to walk on every move of a slider.
const SAMPLE: u32 = 200;

/// A way in which a tuning is allowed, but unlikely to be what was meant.
#[derive(Clone, Debug, PartialEq, thiserror::Error)]
pub enum Warning {
    /// Some storms outlast the tick limit.
    #[error(
        "Storms may never end: some are still alive at tick {MAX_TICKS}. Raise the kill term, or lower the bias in death."
    )]
    Endless,
    /// The rain curve stays below where the lightning curve starts.
    #[error("Lightning is out of reach: its curve is 0 for all rain up to {}, the most there can be.", rounded(*.most_rain))]
    LightningImpossible {
        /// The top of the rain curve.
        most_rain: f64,
    },
    /// The curves allow lightning, but storms don't get that far.
    #[error("Lightning is out of reach: none of {SAMPLE} trial storms rains hard enough for it.")]
    LightningUnseen,
    /// Most storms end almost at once.
    #[error(
        "Storms die at birth: most end in infancy or just after. Give infancy a bias of at least its spread, and the front a bias above 0."
    )]
    Stillborn,
}

/// Whatever is worth a warning in a model.
pub fn warnings(model: Model<'_>) -> Vec<Warning> {
    let Model { stages, channels, .. } = model;
    let (mut walked, mut endless, mut stillborn, mut peak) = (0, 0, 0, 0.0_f64);
    // Endless storms are slow to walk, and a few make the point.
    while walked < SAMPLE && endless < 10 {
        let mut walk = Walk::new(stages, walked);
        walked += 1;
        while walk.advance(stages) {
            peak = peak.max(walk.intensity);
        }
        endless += u32::from(!walk.died);
        stillborn += u32::from(walk.died && walk.tick <= stages.infancy.ticks + 2);
    }

    let reach = |intensity| {
        let (least_rain, most_rain) = channels.rain.range_over(0.0, intensity);
        (channels.lightning.range_over(least_rain, most_rain).1 > 0.0, most_rain)
    };
    let (possible, most_rain) = reach(f64::MAX);
    let (seen, _) = reach(peak);
    let stillborn = stillborn > walked / 2;
    let checks = [
        (endless > 0, Warning::Endless),
        (stillborn, Warning::Stillborn),
        (!possible, Warning::LightningImpossible { most_rain }),
        (possible && !seen && !stillborn && walked == SAMPLE, Warning::LightningUnseen),
    ];
    checks.into_iter().filter_map(|(applies, warning)| applies.then_some(warning)).collect()
}
