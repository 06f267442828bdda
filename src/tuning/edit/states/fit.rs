//! Fitting a ready state to a tuning: which channel it reads, from what value, and how long it holds.

use crate::notation::tidy;
use crate::param::NumberedList;
use crate::plan::{Channel, Driver, Plan, State, StateCondition};
use crate::scale::{Span, hull};
use crate::timeline::{BRIEF_MINUTES, Column, envelope};
use crate::tuning::edit::{day, sources};
use crate::tuning::ready::states::NIGHT_HOURS;
use crate::tuning::{ReadyState, Settings, TuningError};

/// A trial is this many stretches of play, each long enough for a few storms.
const STRETCHES: u32 = 9;
const TICKS_IN_A_STRETCH: f64 = 1000.0;
/// A longer hold would outlast the weather that it names.
const LONGEST_HOLD_MINUTES: f64 = 5.0;

/// What a ready state goes by in one tuning.
enum Basis {
    /// A channel that must rise from its least.
    Rise(Channel),
    /// Bounds that are the same in any weather.
    Fixed(StateCondition),
}

/// Whether the tuning has what a ready state reads, and has it switched on. It plays no weather.
pub fn is_offered(settings: &Settings, ready: ReadyState) -> bool {
    basis(settings, ready).is_ok()
}

/// Each ready state that is offered, as it would be added.
pub fn offered(settings: &Settings) -> Vec<(ReadyState, State)> {
    let trial = Trial::of(settings);
    let fit = |ready| Some((ready, trial.state(settings, ready, basis(settings, ready).ok()?)));
    ReadyState::ALL.into_iter().filter_map(fit).collect()
}

pub(super) fn fitted(settings: &Settings, ready: ReadyState) -> Result<State, TuningError> {
    let basis = basis(settings, ready).map_err(|lack| TuningError::value(ready.words().0, &lack))?;
    Ok(Trial::of(settings).state(settings, ready, basis))
}

/// A hold that keeps even a state on a gusty channel from flickering.
pub fn steady_minutes(settings: &Settings) -> f64 {
    hold(settings, ReadyState::Windy)
}

fn hold(settings: &Settings, ready: ReadyState) -> f64 {
    match ready.held_ticks() * settings.storm.tick_minutes() {
        0.0 => 0.0,
        minutes => ((2.0 * minutes).round() / 2.0).clamp(BRIEF_MINUTES, LONGEST_HOLD_MINUTES),
    }
}

/// The error follows the state's name.
fn basis(settings: &Settings, ready: ReadyState) -> Result<Basis, String> {
    let playing = |key: &str, part: &str| {
        let own = settings.own_channels.find(key).filter(|own| !own.wraps).map(|own| Channel::Own(own.key));
        let built_in = Channel::built_in(key).filter(|channel| Channel::SOURCES.contains(channel));
        own.or(built_in).ok_or_else(|| format!("needs a channel that {part}, and this weather has none"))
    };
    let channel = match ready {
        ReadyState::Raining => playing(&settings.look.rain, "falls as rain")?,
        ReadyState::Snowing => playing(&settings.look.snow, "falls as snow")?,
        ReadyState::Dusty => playing(&settings.look.sand, "blows as sand")?,
        ReadyState::Thundering => Channel::Lightning,
        ReadyState::Stormy => Channel::Intensity,
        ReadyState::Misty => Channel::Fog,
        ReadyState::Windy => Channel::Wind,
        ReadyState::Cloudy => Channel::Cumulus,
        ReadyState::Freezing => {
            let (key, max) =
                day::freezing_point(settings).ok_or("needs a temperature, and this weather has none")?;
            return Ok(Basis::Fixed(StateCondition { source: key.to_string(), max, ..Default::default() }));
        }
        ReadyState::Night => {
            let (min, max) = NIGHT_HOURS;
            return Ok(Basis::Fixed(StateCondition { source: Driver::HOUR.to_owned(), min, max }));
        }
    };
    if settings.is_off(channel) {
        return Err(format!("needs {}, which is switched off", sources::label(settings, &channel.key())));
    }
    Ok(Basis::Rise(channel))
}

/// The extremes of some stretches of a tuning's weather. The world is always the same one, and so is the fit.
struct Trial {
    plan: Plan,
    stretches: Vec<Column>,
}

impl Trial {
    fn of(settings: &Settings) -> Self {
        let plan = settings.plan().in_the_long_run();
        let seconds = f64::from(STRETCHES) * TICKS_IN_A_STRETCH * settings.storm.tick_seconds;
        Self { stretches: envelope(&plan, 0, (0.0, seconds), STRETCHES), plan }
    }

    fn state(&self, settings: &Settings, ready: ReadyState, basis: Basis) -> State {
        let condition = match basis {
            Basis::Fixed(condition) => condition,
            Basis::Rise(channel) => {
                let source = channel.key().into_owned();
                let (low, high) = sources::span(settings, &source, false);
                let (least, peak) = self.reach(channel).unwrap_or((low, high));
                // A hurricane must not raise the bar for a drizzle.
                let rise = ready.share_of_peak() * (peak - least).min(high - low);
                let digit = libm::exp10(libm::log10(rise).floor());
                let min = tidy(((least + rise) / digit).round() * digit);
                StateCondition { source, min, ..StateCondition::default() }
            }
        };
        State {
            key: ready.key(),
            name: ready.words().0.to_owned(),
            least_minutes: hold(settings, ready),
            conditions: NumberedList(vec![condition]),
        }
    }

    /// A channel's least, and its peak in the middle one of the stretches in which it rises.
    fn reach(&self, channel: Channel) -> Option<Span> {
        let ranges = self.stretches.iter().map(Column::range_of(channel, &self.plan.roster));
        let (least, _) = hull(ranges.clone())?;
        let mut peaks: Vec<f64> = ranges.map(|(_, most)| most).filter(|most| *most > least + 1e-6).collect();
        peaks.sort_by(f64::total_cmp);
        Some((least, *peaks.get(peaks.len() / 2)?))
    }
}
