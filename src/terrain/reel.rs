//! Some hours of a world, tick by tick and at several heights, so that any second of them is a look-up.

use glam::DVec2;
use serde::{Deserialize, Serialize};

use super::moment::{USUAL_DOWNWIND, blend};
use crate::plan::{Appearance, Channel, Gauges, Plan};
use crate::scale::Span;
use crate::timeline::{Corner, corners};

/// The mud of a flood dries from the top down, by this many metres a second.
const DRYING: f64 = 1.0 / 900.0;
/// In place of a kind, between storms.
const CALM: u8 = u8::MAX;

/// The weather at each of its corners, between which it runs straight. Lists go by frame.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Reel {
    /// In the order of their slots.
    channels: Vec<Channel>,
    #[serde(with = "super::block")]
    times: Vec<f64>,
    /// Every channel of a frame at the shore, and then those of the next.
    #[serde(with = "super::block")]
    levels: Vec<f64>,
    /// The kind of the storm that leads up to the frame.
    #[serde(with = "super::block")]
    kinds: Vec<u8>,
    #[serde(with = "super::block")]
    airs: Vec<[f64; 4]>,
    /// Every frame's appearance at the shore, and then at each greater height.
    #[serde(with = "super::block")]
    seen: Vec<[f32; 6]>,
}

/// What the picture remembers from all the time before a frame, and the wind's direction.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Air {
    /// How far the wind has carried the clouds since time 0, east and south.
    pub(super) drift: DVec2,
    /// Where the wind comes from, in turns clockwise from north. It is not wrapped, and so never jumps.
    turns: f64,
    pub(super) high_water: f64,
}

impl From<[f64; 4]> for Air {
    fn from([east, south, turns, high_water]: [f64; 4]) -> Self {
        Self { drift: DVec2::new(east, south), turns, high_water }
    }
}

impl From<Air> for [f64; 4] {
    fn from(air: Air) -> Self {
        [air.drift.x, air.drift.y, air.turns, air.high_water]
    }
}

impl Air {
    /// The way that the wind blows, east and south.
    pub(super) fn downwind(&self) -> DVec2 {
        let (east, north) = libm::sincos(self.turns * std::f64::consts::TAU);
        DVec2::new(-east, north)
    }

    /// The air at a corner that is some seconds later.
    fn after(self, seconds: f64, corner: &Corner, plan: &Plan, gauges: &Gauges) -> Self {
        let value = |channel| corner.value(channel, &plan.roster);
        let usual = || libm::atan2(-USUAL_DOWNWIND.x, USUAL_DOWNWIND.y) / std::f64::consts::TAU;
        let turned = Self { turns: gauges.wind_turns(value).unwrap_or_else(usual), ..self };
        // Clouds creep even in still air, and past a gale more speed would only blur them.
        let speed = 0.01 + 0.3 * value(Channel::Wind).min(1.5);
        let sea = plan.timeline.tide(corner.seconds) + value(Channel::Surge);
        Self {
            drift: self.drift + turned.downwind() * speed * seconds,
            high_water: sea.max(self.high_water - DRYING * seconds),
            ..turned
        }
    }
}

/// A place between two frames of a reel.
#[derive(Clone, Copy)]
pub(super) struct Between<'a> {
    reel: &'a Reel,
    next: usize,
    share: f64,
}

impl Reel {
    /// Plays a world once for each height, since what lies at one depends on all that has fallen there.
    ///
    /// `heights` has a plan for each, from the shore up. They must differ only in their drivers' levels.
    pub fn record(heights: &[Plan], gauges: &Gauges, world_seed: u32, span: Span) -> Self {
        let shore = &heights[0];
        let channels = Channel::WEATHER.into_iter().chain(shore.roster.channels()).collect();
        let mut reel = Self { channels, ..Self::default() };
        let mut air = Air::default();
        let mut before = 0.0;
        let mut blow = |corner: &Corner| {
            air = air.after(corner.seconds - before, corner, shore, gauges);
            before = corner.seconds;
            air
        };
        corners(shore, world_seed, (0.0, span.0), &mut |corner| _ = blow(corner));
        corners(shore, world_seed, span, &mut |corner| {
            reel.times.push(corner.seconds);
            reel.levels.extend(&corner.levels[..reel.channels.len()]);
            reel.kinds.push(corner.kind.map_or(CALM, |kind| kind as u8));
            reel.airs.push(blow(corner).into());
        });
        for plan in heights {
            corners(plan, world_seed, span, &mut |corner| {
                let seen: [f64; 6] = gauges.read(|channel, roster| corner.value(channel, roster)).into();
                reel.seen.push(seen.map(|part| part as f32));
            });
        }
        reel
    }

    /// A time beyond either end has the weather of that end.
    pub(super) fn at(&self, seconds: f64) -> Between<'_> {
        let next = self.times.partition_point(|&time| time < seconds).clamp(1, self.times.len() - 1);
        let (from, to) = (self.times[next - 1], self.times[next]);
        let share = if to > from { ((seconds - from) / (to - from)).clamp(0.0, 1.0) } else { 0.0 };
        Between { reel: self, next, share }
    }
}

impl Between<'_> {
    /// A channel at the shore, or 0 if the reel lacks it. An angle is not wrapped.
    pub(super) fn value(self, channel: Channel) -> f64 {
        let Reel { channels, levels, .. } = self.reel;
        let Some(slot) = channels.iter().position(|&other| other == channel) else { return 0.0 };
        let [before, after] = [self.next - 1, self.next].map(|frame| levels[frame * channels.len() + slot]);
        before + (after - before) * self.share
    }

    /// The place of the kind of the storm overhead.
    pub(super) fn kind(self) -> Option<usize> {
        Some(self.reel.kinds[self.next]).filter(|&kind| kind != CALM).map(usize::from)
    }

    pub(super) fn air(self) -> Air {
        blend(self.reel.airs[self.next - 1], self.reel.airs[self.next], self.share).into()
    }

    /// The appearance at one of the heights. Above the last that was played it is that one's.
    pub(super) fn seen(self, height: usize) -> Appearance {
        let Reel { times, seen, .. } = self.reel;
        let first = (height * times.len()).min(seen.len() - times.len());
        let [before, after] = [self.next - 1, self.next].map(|frame| seen[first + frame].map(f64::from));
        blend(before, after, self.share).into()
    }
}
