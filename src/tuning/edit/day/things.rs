//! Finding the things in a tuning.

use super::snow_line::SnowLine;
use crate::param::Key;
use crate::plan::{Channel, Term};
use crate::tuning::Settings;
use crate::tuning::edit::sources::{self, TermAt};

/// The channels that can have fair weather. Clouds come before the shade that they cast.
pub const FAIR_CHANNELS: [Channel; 4] = [Channel::Cumulus, Channel::Sky, Channel::Wind, Channel::Fog];

/// One part of the day's weather.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Thing {
    /// A term of the fair weather, with the later ones that read the same one of the tuning's drivers.
    Fair(TermAt),
    /// The terms by which an own channel reads drivers.
    Channel(Key),
    /// Rain that falls as snow where it is cold.
    SnowLine,
    /// The hours at which a kind comes.
    Hours(Key),
}

/// All that a tuning has.
pub fn things(settings: &Settings) -> Vec<Thing> {
    let fair = fair_terms(settings);
    let leads = |(index, (place, term)): (usize, &(TermAt, Term))| {
        let is_led = fair[..index].iter().any(|(_, earlier)| go_together(settings, earlier, term));
        (!is_led).then_some(Thing::Fair(*place))
    };
    let channels = settings.own_channels.keys().into_iter().map(Thing::Channel);
    let kinds = settings.kinds.iter().filter(|kind| kind.hours.is_some());
    (fair.iter().enumerate().filter_map(leads))
        .chain(channels.filter(|thing| !thing.terms(settings).is_empty()))
        .chain(SnowLine::of(settings).map(|_| Thing::SnowLine))
        .chain(kinds.map(|kind| Thing::Hours(kind.key)))
        .collect()
}

impl Thing {
    /// The terms that it is made of.
    pub fn terms(self, settings: &Settings) -> Vec<(TermAt, Term)> {
        match self {
            Self::Fair(first) => {
                let Some(lead) = first.get(settings) else { return Vec::new() };
                let belongs =
                    |(place, term): &(TermAt, Term)| *place == first || go_together(settings, &lead, term);
                fair_terms(settings).into_iter().filter(belongs).collect()
            }
            Self::Channel(key) => sources::terms_of(settings, key)
                .filter(|(_, term)| sources::reads_a_driver(settings, term))
                .collect(),
            Self::SnowLine => SnowLine::of(settings).map(|line| line.terms(settings)).unwrap_or_default(),
            Self::Hours(_) => Vec::new(),
        }
    }

    /// The thing that a term of the fair weather is part of.
    pub(super) fn with(settings: &Settings, place: TermAt) -> Self {
        let has_it = |thing: &Self| thing.terms(settings).iter().any(|(other, _)| *other == place);
        things(settings).into_iter().find(has_it).unwrap_or(Self::Fair(place))
    }
}

fn fair_terms(settings: &Settings) -> Vec<(TermAt, Term)> {
    FAIR_CHANNELS.iter().flat_map(|channel| sources::terms_of(settings, Key::new(&channel.key()))).collect()
}

/// Everything reads the hour, so that makes no two terms one thing.
fn go_together(settings: &Settings, one: &Term, other: &Term) -> bool {
    one.source == other.source && settings.drivers.find(&one.source).is_some()
}
