//! What is special about each channel in a plot. Whatever makes items asks here, and treats all channels alike.

use super::{Colour, colour};
use crate::plan::{Channel, KindPlan, Plan, Roster, slot};
use crate::storm::sky_colour;

/// How a channel is shown.
#[derive(Clone, Copy)]
pub struct Look {
    /// Its colour, on every page.
    pub colour: Colour,
    /// The least top of its row for one storm. It doesn't depend on the seed, so that a small storm looks small.
    pub storm_top: fn(KindPlan<'_>) -> f64,
    /// The level of it above which a kind has lightning.
    pub lightning_level: fn(KindPlan<'_>) -> Option<f64>,
    /// The colour that each value gives to the row behind the line.
    pub backdrop: Option<fn(f64) -> [u8; 3]>,
    /// A channel that shares its row for one storm.
    pub companion: Option<Channel>,
    /// The least top of its row on a timeline. An own channel goes by its limits instead.
    pub timeline_top: f64,
    /// How far below zero that row goes, if this doesn't follow from the values.
    pub timeline_depth: Option<fn(&Plan) -> f64>,
    /// A channel that it rides on, and that is drawn under it.
    pub base: Option<Channel>,
    /// Whether a storm may push it either way from its calm value. Others only rise.
    pub is_two_sided: bool,
    /// Whether its row on a timeline is shaded while a player must shelter.
    pub shows_shelter: bool,
    /// Whether the strikes are marked under that row.
    pub shows_strikes: bool,
}

impl Look {
    /// The look of a channel. An own channel's colour goes by its place in the roster.
    pub fn of(channel: Channel, roster: &Roster) -> Self {
        match channel {
            Channel::Intensity => Self {
                storm_top: highest_aim,
                lightning_level: |kind| kind.plan.channels.rain.first_rise_past(rain_for_lightning(kind)?),
                timeline_top: 5.0,
                shows_shelter: true,
                ..Self::plain(colour::INTENSITY)
            },
            Channel::Sky => Self { backdrop: Some(sky_colour), ..Self::plain(colour::SKY) },
            Channel::Cumulus => Self::plain(colour::CUMULUS),
            Channel::Rain => Self {
                storm_top: |kind| kind.plan.channels.rain.range_over(0.0, 6.0).1.max(1.0),
                lightning_level: scaled_rain_for_lightning,
                timeline_top: 5.0,
                ..Self::plain(colour::RAIN)
            },
            Channel::Lightning => Self {
                storm_top: |kind| kind.plan.channels.lightning.range_over(0.0, 6.0).1.max(1.0),
                timeline_top: 5.0,
                shows_strikes: true,
                ..Self::plain(colour::LIGHTNING)
            },
            Channel::Wind => Self { timeline_top: 0.2, ..Self::plain(colour::WIND) },
            Channel::Fog => Self { timeline_top: 0.2, ..Self::plain(colour::FOG) },
            Channel::Surge => Self::plain(colour::SURGE),
            Channel::Comfort => Self {
                storm_top: |_| 100.0,
                companion: Some(Channel::Health),
                ..Self::plain(colour::COMFORT)
            },
            Channel::Health => Self::plain(colour::HEALTH),
            Channel::Tide => Self::plain(colour::TIDE),
            Channel::SeaLevel => Self {
                timeline_depth: Some(|plan| plan.timeline.tide_metres.max(1.0)),
                base: Some(Channel::Tide),
                ..Self::plain(colour::SURGE)
            },
            Channel::RipCurrent => Self::plain(colour::RIP),
            Channel::Own(key) => Self {
                is_two_sided: true,
                ..Self::plain(colour::of_own_channel(roster.index_of(key).unwrap_or(0)))
            },
        }
    }

    fn plain(colour: Colour) -> Self {
        Self {
            colour,
            storm_top: |_| 1.0,
            lightning_level: |_| None,
            backdrop: None,
            companion: None,
            timeline_top: 1.0,
            timeline_depth: None,
            base: None,
            is_two_sided: false,
            shows_shelter: false,
            shows_strikes: false,
        }
    }
}

fn highest_aim(kind: KindPlan<'_>) -> f64 {
    let aiming = kind.timed_stages().iter().filter(|stage| stage.aim > 0.0);
    aiming.map(|stage| 1.1 * stage.level).fold(5.0, f64::max)
}

/// Lightning goes by the rain before its gain.
fn rain_for_lightning(kind: KindPlan<'_>) -> Option<f64> {
    let has_lightning = kind.scale(slot::LIGHTNING).is_none_or(|scale| scale.gain > 0.0);
    kind.plan.channels.lightning.first_rise_past(0.0).filter(|_| has_lightning)
}

fn scaled_rain_for_lightning(kind: KindPlan<'_>) -> Option<f64> {
    let rain = rain_for_lightning(kind)?;
    kind.scale(slot::RAIN).map_or(Some(rain), |scale| (scale.gain > 0.0).then(|| scale.of(rain)))
}
