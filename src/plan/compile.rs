//! From a tuning's sections to a plan, and from that to the plan of one place and start.

use super::{
    Backdrop, Channel, Channels, DayRows, Driver, DriverLevels, DriverValues, FairWeather, Gains, Kind,
    KindRow, Levels, OwnChannel, OwnRow, Parts, Plan, Player, Rates, Roster, ScheduleRows, ScheduleSettings,
    Source, Start, State, StateRow, Switchable, Term, TermRow, TimelineSettings, driver, slot,
};
use crate::param::same_key;

/// The parts of a tuning that decide its weather. Every key in them names something.
#[derive(Clone, Copy, Debug)]
#[allow(missing_docs, reason = "each is the section of a tuning with that name")]
pub struct Sections<'a> {
    pub tick_seconds: f64,
    /// The key of the kind on show.
    pub shown: &'a str,
    /// At least one.
    pub kinds: &'a [Kind],
    pub channels: &'a Channels,
    pub off: &'a [Switchable],
    pub drivers: &'a [Driver],
    pub fair_weather: &'a [FairWeather],
    pub own_channels: &'a [OwnChannel],
    pub states: &'a [State],
    pub player: &'a Player,
    pub parts: Parts,
    pub timeline: &'a TimelineSettings,
    pub schedule: &'a ScheduleSettings,
}

impl Sections<'_> {
    /// Looks up every name, and works out what is the same on every tick.
    pub fn compile(&self) -> Plan {
        let tick_minutes = self.tick_seconds / 60.0;
        let is_on = |channel| !self.off.iter().any(|off| off.channel() == channel);
        let day = DayRows::new(self.drivers, self.fair_weather, is_on);
        let mut own = Vec::new();
        for channel in self.own_channels {
            let terms = channel.terms.iter().map(|term| self.term(term, &day)).collect();
            own.push(OwnRow::new(&own, channel, terms, tick_minutes));
        }
        let states = self.states.iter().map(|state| self.state(state, &day)).collect();
        let mut plan = Plan {
            tick_seconds: self.tick_seconds,
            tick_minutes,
            ticks_per_minute: 1.0 / tick_minutes,
            channels: self.channels.clone(),
            player: self.player.clone(),
            parts: self.parts,
            rates: Rates::new(self.channels, self.player, tick_minutes),
            day,
            own,
            states,
            roster: Roster::of(self.own_channels, self.states),
            still_air: self.still_air(),
            calm: Levels::default(),
            timeline: self.timeline.clone(),
            schedule: ScheduleRows::new(self.schedule, self.kinds),
            steady: Backdrop::default(),
            kinds: self.kinds.iter().map(|kind| KindRow::new(kind, self.kinds)).collect(),
            shown: self.kinds.iter().position(|kind| kind.key.is(self.shown)).unwrap_or(0),
            off: self.off.to_vec(),
        };
        plan.find_what_moves();
        plan.prepare_storms_alone();
        plan.move_to_place(None);
        plan
    }

    fn still_air(&self) -> [f64; slot::OWN] {
        let (channels, mut calm) = (self.channels, [0.0; slot::OWN]);
        calm[slot::SKY] = channels.sky.at(0.0);
        calm[slot::CUMULUS] = channels.cumulus.at(0.0);
        calm[slot::RAIN] = channels.rain.at(0.0);
        calm[slot::LIGHTNING] = channels.lightning.at(calm[slot::RAIN]);
        calm[slot::WIND] = channels.wind.cloud_gain * calm[slot::CUMULUS];
        calm[slot::FOG] = channels.fog.cloud_gain * calm[slot::CUMULUS];
        for off in self.off {
            calm[off.slot()] = 0.0;
        }
        calm
    }

    fn term(&self, term: &Term, day: &DayRows) -> TermRow {
        TermRow {
            source: self.source(&term.source, day).expect("a tuning's sources have been checked"),
            times: self.source(&term.times, day),
            parameters: term.clone(),
        }
    }

    fn state(&self, state: &State, day: &DayRows) -> StateRow {
        let sources = state.conditions.iter().map(|condition| self.source(&condition.source, day));
        StateRow {
            sources: sources.collect::<Option<_>>().expect("a tuning's sources have been checked"),
            parameters: state.clone(),
        }
    }

    /// An own channel comes first, since before format 3 one may be keyed `hour` or `year`.
    fn source(&self, key: &str, day: &DayRows) -> Option<Source> {
        let own = self.own_channels.iter().position(|channel| channel.key.is(key));
        let built_in = || Channel::WEATHER.iter().position(|channel| same_key(&channel.key(), key));
        let slot = own.map(|index| slot::OWN + index).or_else(built_in);
        slot.map(Source::Channel).or_else(|| day.index_of(key).map(Source::Driver))
    }
}

impl Plan {
    /// Plays the place at an index, or no place.
    pub fn move_to_place(&mut self, index: Option<usize>) {
        self.schedule.place = index;
        let place = index.map(|index| &*self.schedule.places[index]);
        self.day.levels = self.day.levels_in(place);
        for kind in 0..self.kinds.len() {
            let row = &self.kinds[kind];
            self.kinds[kind].gains_here =
                if place.is_some() { Gains::new(self, row, place) } else { row.gains_alone.clone() };
        }
        self.prepare_steady_backdrop();
    }

    /// Plays the place of a key, or no place for an empty or unknown key. False if the key is unknown.
    pub fn move_to_place_called(&mut self, key: &str) -> bool {
        self.move_to_place(self.schedule.places.iter().position(|row| row.key.is(key)));
        self.schedule.place.is_some() || key.is_empty()
    }

    /// Has play begin where a game says. False if that is in an unknown season: the tuning's time of year then holds.
    pub fn begin_at(&mut self, start: Start) -> bool {
        let is_known = self.schedule.begin_at(start);
        self.prepare_steady_backdrop();
        is_known
    }

    fn find_what_moves(&mut self) {
        let fair_terms = self.day.fair.iter().flat_map(|row| &row.terms);
        let of_fair_weather = fair_terms.flat_map(|term| [Some(term.source), term.times]).flatten();
        let of_states = self.states.iter().flat_map(|row| row.sources.iter().copied());
        let of_others =
            self.own.iter().flat_map(OwnRow::sources).chain(of_states).filter_map(|source| match source {
                Source::Driver(index) => Some(index),
                Source::Channel(_) => None,
            });
        let read: Vec<usize> = of_fair_weather.chain(of_others).collect();
        self.day.moves = read.iter().any(|&index| match index {
            driver::HOUR => true,
            driver::YEAR => !self.schedule.seasons.is_empty(),
            _ => self.day.drivers[index - driver::OWN].drift != 0.0,
        });
        let has_hours = self.kinds.iter().any(|kind| kind.hours.is_some());
        let day_of =
            |schedule: &ScheduleSettings| [schedule.day_minutes, schedule.start_hour, schedule.start_year];
        let has_own_day = day_of(&self.schedule) != day_of(&ScheduleSettings::default());
        self.day.is_used = !read.is_empty() || !self.day.drivers.is_empty() || has_hours || has_own_day;
    }

    fn prepare_storms_alone(&mut self) {
        let levels = self.day.levels_in(None);
        for index in 0..self.kinds.len() {
            let kind = &self.kinds[index];
            let gains = Gains::new(self, kind, None);
            let drivers = standing_still(kind.typical_hour, kind.typical_year, &levels);
            let (typical, calm) = Backdrop::with_calm_row(self, drivers);
            let kind = &mut self.kinds[index];
            (kind.gains_alone, kind.typical, kind.calm) = (gains, typical, calm);
        }
        self.calm = self.shown().calm;
    }

    fn prepare_steady_backdrop(&mut self) {
        let drivers =
            standing_still(self.schedule.hour_at(0.0), self.schedule.year_at(0.0), &self.day.levels);
        self.steady = Backdrop::with_calm_row(self, drivers).0;
    }
}

fn standing_still(hour: f64, year: f64, levels: &DriverLevels) -> DriverValues {
    let mut values = DriverValues::default();
    values[driver::HOUR] = hour;
    values[driver::YEAR] = year;
    values[driver::OWN..].copy_from_slice(levels);
    values
}
