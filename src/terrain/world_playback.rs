//! The Timeline's world over the map, at any moment.

use std::sync::Arc;

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::daylight::sun_at;
use super::{Frost, Moment, Reel, Session, ease};
use crate::plan::{Channel, KindPlan, Plan};
use crate::scale::Span;

/// A new reel is needed every so many ticks. Each reaches half as far again to either side, so that the next is there
/// long before play gets to its end.
const REEL_TICKS: f64 = 4096.0;
/// The share of a low fog that still fills the air above it.
const FOG_OVER_MIST: f64 = 0.17;

/// All of a world that takes long to work out.
#[derive(Debug, Serialize, Deserialize)]
pub struct Recording {
    /// The whole session in outline.
    pub session: Session,
    /// The hours about the playhead in full.
    pub reel: Reel,
    /// The cold of the area that those hours are seen from. Without an area it is empty.
    pub frost: Frost,
}

impl Recording {
    /// The seconds that a reel should span, for a playhead in a session of some length.
    pub fn span_about(seconds: f64, session_seconds: f64, tick_seconds: f64) -> Span {
        let step = REEL_TICKS * tick_seconds;
        if session_seconds <= 2.0 * step {
            return (0.0, session_seconds);
        }
        let start = (seconds.clamp(0.0, session_seconds) / step).floor() * step;
        ((start - step / 2.0).max(0.0), (start + 1.5 * step).min(session_seconds))
    }
}

/// A session of a world in one place. Times are seconds of play.
#[derive(Clone, Debug)]
pub struct WorldPlayback {
    /// It may be of a slightly older tuning than the plan.
    pub recording: Arc<Recording>,
    /// Gives the hour, the tide and the names of things.
    pub plan: Plan,
}

/// A recording is too large to compare, and so equals only itself.
impl PartialEq for WorldPlayback {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.recording, &other.recording) && self.plan == other.plan
    }
}

impl WorldPlayback {
    /// The whole session in outline.
    pub fn session(&self) -> &Session {
        &self.recording.session
    }

    /// The weather at a time.
    pub fn at(&self, seconds: f64) -> Moment {
        let now = self.recording.reel.at(seconds);
        let layers = std::array::from_fn(|height| self.recording.frost.over(now.seen(height), seconds));
        let plain = Moment::new(&|channel| now.value(channel), layers, self.plan.timeline.tide(seconds));
        // Fog under a fair sky lies low. A storm's is stirred up through the air.
        let mist = plain.fog * f64::from(1.0 - ease(0.2, 0.45, plain.sky as f32));
        let air = now.air();
        Moment {
            fog: plain.fog - (1.0 - FOG_OVER_MIST) * mist,
            mist,
            high_water: air.high_water.max(plain.sea),
            downwind: air.downwind(),
            sun: sun_at(self.plan.schedule.hour_at(seconds / 60.0)),
            ..plain
        }
    }

    /// How far the wind has carried the clouds by a time, east and south.
    pub fn cloud_drift(&self, seconds: f64) -> DVec2 {
        self.recording.reel.at(seconds).air().drift
    }

    /// A channel at the shore, as a game's clock would report it.
    pub fn value_at(&self, channel: Channel, seconds: f64) -> f64 {
        let value = self.recording.reel.at(seconds).value(channel);
        match channel {
            Channel::Own(key) => self.plan.own_row(key).map_or(value, |row| row.reported(value)),
            _ => value,
        }
    }

    /// The kind of the storm overhead at a time.
    pub fn kind_at(&self, seconds: f64) -> Option<KindPlan<'_>> {
        self.plan.kinds().nth(self.recording.reel.at(seconds).kind()?)
    }

    /// Every time in the session at which it is some hour.
    pub fn times_of_hour(&self, hour: f64) -> Vec<f64> {
        let schedule = &self.plan.schedule;
        let first = (hour - schedule.start_hour).rem_euclid(24.0);
        let hour_seconds = schedule.day_minutes * 60.0 / 24.0;
        let times = (0_u32..).map(|day| (first + 24.0 * f64::from(day)) * hour_seconds);
        times.take_while(|&seconds| seconds <= self.session().seconds).collect()
    }
}
