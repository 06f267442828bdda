//! Playing no more of a session, or of a storm, than some figures depend on.

use crate::param::Key;
use crate::plan::{Channel, Plan, Sections};
use crate::storm::Metric;
use crate::timeline::Depth;
use crate::tuning::{Measure, Settings};

/// What some figures read of the weather.
#[derive(Clone, Debug, PartialEq)]
pub struct Needs {
    /// How much of a session must be played.
    pub depth: Depth,
    /// Whether any of them is about the player.
    pub player: bool,
    /// The states that they count.
    states: Vec<Key>,
    /// The keys of the channels and the drivers that they read, directly or through others.
    sources: Vec<String>,
}

impl Needs {
    /// Those of some figures. A promise has none but those of its conditions.
    pub fn of(settings: &Settings, figures: impl IntoIterator<Item = Measure>) -> Self {
        let mut needs =
            Self { depth: Depth::Schedule, player: false, states: Vec::new(), sources: Vec::new() };
        figures.into_iter().for_each(|figure| needs.add(figure));
        needs.follow_back(settings);
        needs
    }

    fn add(&mut self, figure: Measure) {
        match figure {
            Measure::Storm(metric) => self.add_of_storm(metric),
            Measure::Timeline(metric) => {
                let declared = metric.declared();
                self.depth = self.depth.max(declared.depth);
                self.player |= declared.is_about_the_player;
                self.states.extend(metric.state());
                self.sources.extend(declared.needs.map(|channel| channel.key().into_owned()));
                self.sources
                    .extend((declared.depth == Depth::Sea).then(|| Channel::Surge.key().into_owned()));
            }
            Measure::Matches | Measure::Sessions => {}
        }
    }

    fn add_of_storm(&mut self, metric: Metric) {
        let is_of_intensity =
            [Metric::DurationMinutes, Metric::PeakIntensity, Metric::PeakMinute, Metric::Endless];
        if is_of_intensity.contains(&metric) {
            return;
        }
        self.depth = self.depth.max(Depth::Weather);
        match metric.own_channel() {
            Some(key) => self.sources.push(key.to_string()),
            None => {
                self.player = true;
                self.sources.extend(Channel::SEVEN.map(|channel| channel.key().into_owned()));
            }
        }
    }

    /// Adds all that its states and channels read. An own channel reads only those before it, so one pass will do.
    fn follow_back(&mut self, settings: &Settings) {
        for state in settings.states.iter().filter(|state| self.states.contains(&state.key)) {
            self.sources.extend(state.conditions.iter().map(|condition| condition.source.clone()));
        }
        if self.player {
            let felt = [Channel::Sky, Channel::Rain, Channel::Wind, Channel::Lightning];
            self.sources.extend(felt.map(|channel| channel.key().into_owned()));
        }
        for channel in settings.own_channels.iter().rev() {
            if self.reads(&channel.key) || (self.player && channel.exposure != 0.0) {
                self.sources.push(channel.key.to_string());
                self.sources
                    .extend(channel.terms.iter().flat_map(|term| [term.source.clone(), term.times.clone()]));
            }
        }
        for fair in settings.fair_weather.iter() {
            if self.reads(&fair.key) {
                self.sources
                    .extend(fair.terms.iter().flat_map(|term| [term.source.clone(), term.times.clone()]));
            }
        }
    }

    /// Whether they depend on the channel or the driver of a key.
    pub fn reads(&self, key: &str) -> bool {
        self.sources.iter().any(|source| source == key)
    }

    /// The weather without the own channels, fair weather, drivers and states that the figures don't depend on.
    /// What is left has the same bits as in the whole.
    pub fn plan(&self, settings: &Settings) -> Plan {
        let sections = Sections {
            own_channels: &kept(&settings.own_channels, |channel| self.reads(&channel.key)),
            fair_weather: &kept(&settings.fair_weather, |fair| self.reads(&fair.key)),
            drivers: &kept(&settings.drivers, |driver| self.reads(&driver.key)),
            states: &kept(&settings.states, |state| self.states.contains(&state.key)),
            ..settings.sections()
        };
        sections.compile()
    }
}

fn kept<T: Clone>(items: &[T], is_wanted: impl Fn(&&T) -> bool) -> Vec<T> {
    items.iter().filter(is_wanted).cloned().collect()
}
