//! What the channels mean to the eye: which one falls as snow, which one lies, and which one limits sight.

use super::{Channel, Mode, OwnChannel, Plan, Roster};
use crate::param::{Key, parameters};

/// The article's heaviest rain. Whatever falls is measured on this scale.
const HEAVIEST: f64 = 5.0;

parameters! {
    /// The channel that plays each part on the Island and in the areas' weather.
    pub struct Look {
        /// The channel that falls as rain.
        #[param("rain", "Falls as rain", Key::REFERENCE)]
        pub rain: String = "rain".to_owned(),
        /// The channel that falls as snow.
        #[param("snow", "Falls as snow", Key::REFERENCE)]
        pub snow: String = "snowfall".to_owned(),
        /// The channel that blows as sand.
        #[param("sand", "Blows as sand", Key::REFERENCE)]
        pub sand: String = "dust".to_owned(),
        /// The channel that covers the ground in snow.
        #[param("lyingSnow", "Lies as snow", Key::REFERENCE)]
        pub lying_snow: String = "snowDepth".to_owned(),
        /// The channel that covers the ground in sand.
        #[param("lyingSand", "Lies as sand", Key::REFERENCE)]
        pub lying_sand: String = "sandDrift".to_owned(),
        /// The further this channel is from its calm value, the less can be seen.
        #[param("sight", "Limits sight", Key::REFERENCE)]
        pub sight: String = "visibility".to_owned(),
        /// The channel that says where the wind comes from. Its range is one turn, clockwise from north.
        #[param("windFrom", "Wind direction", Key::REFERENCE)]
        #[since(3)]
        pub wind_from: String = "windFrom".to_owned(),
        /// The driver that rises with the land, so that the heights have weather of their own.
        #[param("altitude", "Height of the land", Key::REFERENCE)]
        #[since(3)]
        pub altitude: String = "altitude".to_owned(),
    }
}

impl Look {
    /// Each part that a channel plays: its key in the file, and the key of its channel.
    pub fn parts_mut(&mut self) -> [(&'static str, &mut String); 7] {
        let Self { rain, snow, sand, lying_snow, lying_sand, sight, wind_from, altitude: _ } = self;
        [
            ("rain", rain),
            ("snow", snow),
            ("sand", sand),
            ("lyingSnow", lying_snow),
            ("lyingSand", lying_sand),
            ("sight", sight),
            ("windFrom", wind_from),
        ]
    }
}

/// What the weather looks like at one moment.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Appearance {
    /// How hard it rains, where 5 is the article's heaviest.
    pub rain: f64,
    /// How hard it snows, on the scale of the rain.
    pub snow: f64,
    /// How thickly sand blows, on the scale of the rain.
    pub sand: f64,
    /// How deep snow lies, from 0 to 1 at the channel's most.
    pub lying_snow: f64,
    /// How deep sand lies, from 0 to 1 at the channel's most.
    pub lying_sand: f64,
    /// How much of the sight of a calm is lost, from 0 to 1.
    pub haze: f64,
}

/// Turns one channel's value into a share of the furthest that it goes.
#[derive(Clone, Copy, Debug, PartialEq)]
struct Gauge {
    channel: Channel,
    zero: f64,
    full: f64,
}

impl Gauge {
    fn share(&self, value: f64) -> f64 {
        if self.full == self.zero { 0.0 } else { ((value - self.zero) / (self.full - self.zero)).max(0.0) }
    }
}

/// A [`Look`] with its channels looked up.
#[derive(Clone, Debug, PartialEq)]
pub struct Gauges {
    parts: [Option<Gauge>; 7],
    roster: Roster,
}

impl Gauges {
    /// A part whose channel the plan lacks is not played.
    pub fn new(look: &Look, plan: &Plan, own: &[OwnChannel]) -> Self {
        let mut look = look.clone();
        let parts = look.parts_mut().map(|(part, key)| {
            let channel = plan.channel(key)?;
            let (least, most) = match channel {
                Channel::Own(key) => reach(&own[plan.roster.index_of(key)?]),
                _ => (0.0, channel.usual_most()),
            };
            if part != "sight" {
                return Some(Gauge { channel, zero: least.max(0.0), full: most.max(0.0) });
            }
            // Visibility falls in a storm, and dust rises.
            let calm = plan.calm[channel.slot(&plan.roster)?];
            Some(Gauge { channel, zero: calm, full: if calm - least > most - calm { least } else { most } })
        });
        Self { parts, roster: plan.roster.clone() }
    }

    /// The appearance of the weather whose channels have these values.
    pub fn read(&self, value: impl Fn(Channel, &Roster) -> f64) -> Appearance {
        let share = |gauge: &Option<Gauge>| {
            gauge.as_ref().map_or(0.0, |gauge| gauge.share(value(gauge.channel, &self.roster)))
        };
        let [rain, snow, sand, lying_snow, lying_sand, haze, _] = self.parts.each_ref().map(share);
        Appearance {
            rain: HEAVIEST * rain,
            snow: HEAVIEST * snow,
            sand: HEAVIEST * sand,
            lying_snow: lying_snow.min(1.0),
            lying_sand: lying_sand.min(1.0),
            haze: haze.min(1.0),
        }
    }
}

/// A channel's limits are often far wider than its curves go, so one that follows them is measured by them.
fn reach(channel: &OwnChannel) -> (f64, f64) {
    if channel.mode == Mode::Store {
        return (channel.min, channel.max);
    }
    let furthest = |further: fn(f64, f64) -> f64| {
        let ends = channel
            .terms
            .iter()
            .filter_map(|term| term.curve.points().iter().map(|point| point.y).reduce(further));
        ends.sum::<f64>().clamp(channel.min, channel.max)
    };
    (furthest(f64::min), furthest(f64::max))
}
