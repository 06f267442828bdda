//! What the Island needs to know of a whole session, wherever in it the playhead stands.

use serde::{Deserialize, Serialize};

use crate::plan::{Channel, Plan, TimelineSettings, slot};
use crate::timeline::{Clock, Column, Corner, corners, envelope};

/// About one for each pixel of the scrubber.
const COLUMNS: u32 = 600;

/// A session's outline and landmarks. Times are seconds of play.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Session {
    /// Its length.
    pub seconds: f64,
    /// For evenly spaced stretches: the middle, the greatest intensity and the highest sea.
    #[serde(with = "super::block")]
    pub outline: Vec<[f64; 3]>,
    /// When each storm is at its strongest.
    #[serde(with = "super::block")]
    pub peaks: Vec<f64>,
    /// When the sea stands highest, and how high.
    pub worst: (f64, f64),
    /// The greatest surge, in metres.
    pub worst_surge: f64,
    /// When lightning strikes, in order.
    #[serde(with = "super::block")]
    pub strikes: Vec<f64>,
    /// The seed of each strike's bolt.
    #[serde(with = "super::block")]
    pub strike_seeds: Vec<u32>,
}

impl Session {
    /// Plays a world for the plan's hours.
    pub fn of(plan: &Plan, world_seed: u32) -> Self {
        let seconds = plan.timeline.hours * 3600.0;
        let [intensity, sea] =
            [Channel::Intensity, Channel::SeaLevel].map(|channel| Column::range_of(channel, &plan.roster));
        let outline = envelope(plan, world_seed, (0.0, seconds), COLUMNS);
        let outline = outline.iter().map(|column| [column.seconds, intensity(column).1, sea(column).1]);
        let mut session = Self { seconds, outline: outline.collect(), ..Self::default() };
        session.find_landmarks(plan, world_seed);
        let mut clock = Clock::new(plan.clone(), world_seed);
        clock.advance_to(seconds).expect("a session is far shorter than a clock");
        (session.strikes, session.strike_seeds) = clock
            .strikes()
            .map(|strike| (strike.seconds, strike.storm_seed.wrapping_add(strike.storm_second)))
            .unzip();
        session
    }

    fn find_landmarks(&mut self, plan: &Plan, world_seed: u32) {
        // The intensity and the time of the peak so far of the storm overhead.
        let mut peak = None::<(f64, f64)>;
        let mut before = (0.0, 0.0);
        corners(plan, world_seed, (0.0, self.seconds), &mut |&Corner { seconds, levels, kind }| {
            if kind.is_none() {
                self.peaks.extend(peak.take().map(|(_, seconds)| seconds));
            } else if peak.is_none_or(|(intensity, _)| levels[slot::INTENSITY] > intensity) {
                peak = Some((levels[slot::INTENSITY], seconds));
            }
            let now = (seconds, levels[slot::SURGE]);
            self.watch_sea(&plan.timeline, std::mem::replace(&mut before, now), now);
        });
        self.peaks.extend(peak.map(|(_, seconds)| seconds));
    }

    /// Takes in the surge from one time to another. The tide may turn between the two.
    fn watch_sea(&mut self, sea: &TimelineSettings, (from, first): (f64, f64), (to, last): (f64, f64)) {
        let period = sea.tide_period_seconds();
        let crest = ((from / period - TimelineSettings::CREST).ceil() + TimelineSettings::CREST) * period;
        let at_crest = (crest < to).then(|| (crest, first + (last - first) * (crest - from) / (to - from)));
        for (seconds, surge) in at_crest.into_iter().chain([(to, last)]) {
            if sea.tide(seconds) + surge > self.worst.1 {
                self.worst = (seconds, sea.tide(seconds) + surge);
            }
        }
        self.worst_surge = self.worst_surge.max(last);
    }
}
