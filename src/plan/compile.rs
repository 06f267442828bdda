//! From a tuning's sections to a plan.

use super::{
    Channel, Channels, Kind, KindRow, Levels, OwnChannel, OwnRow, Plan, Player, Rates, Roster, Scale,
    ScheduleRows, ScheduleSettings, Switchable, Term, TermRow, TimelineSettings, slot,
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
    pub own_channels: &'a [OwnChannel],
    pub player: &'a Player,
    pub timeline: &'a TimelineSettings,
    pub schedule: &'a ScheduleSettings,
}

impl Sections<'_> {
    /// Looks up every name, and works out what is the same on every tick.
    pub fn compile(&self) -> Plan {
        let tick_minutes = self.tick_seconds / 60.0;
        let mut calm = self.calm_of_the_seven();
        let mut own = Vec::new();
        for (index, channel) in self.own_channels.iter().enumerate() {
            let terms = channel.terms.iter().map(|term| self.term(term)).collect();
            let row = OwnRow::new(index, channel, terms, &calm, tick_minutes);
            calm[row.slot()] = row.calm_value();
            own.push(row);
        }
        let kind = |kind| KindRow::new(kind, self.scales(kind, &calm), self.own_channels);
        Plan {
            tick_seconds: self.tick_seconds,
            tick_minutes,
            ticks_per_minute: 1.0 / tick_minutes,
            channels: self.channels.clone(),
            player: self.player.clone(),
            rates: Rates::new(self.channels, self.player, tick_minutes),
            own,
            roster: Roster::of(self.own_channels),
            calm,
            timeline: self.timeline.clone(),
            schedule: ScheduleRows::new(self.schedule, self.kinds),
            kinds: self.kinds.iter().map(kind).collect(),
            shown: self.kinds.iter().position(|kind| kind.key.is(self.shown)).unwrap_or(0),
            off: self.off.to_vec(),
        }
    }

    fn calm_of_the_seven(&self) -> Levels {
        let (channels, mut calm) = (self.channels, [0.0; slot::COUNT]);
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

    fn scales(&self, kind: &Kind, calm: &Levels) -> Vec<Scale> {
        let scale = |(channel, slot): (Channel, usize)| {
            let is_off = self.off.iter().any(|off| off.channel() == channel);
            let gain = if is_off { 0.0 } else { kind.gain(&channel.key()) };
            let most = if matches!(channel, Channel::Sky | Channel::Cumulus) { 1.0 } else { f64::INFINITY };
            (gain != 1.0).then_some(Scale { slot, calm: calm[slot], gain, most })
        };
        Channel::SEVEN.into_iter().zip(slot::SKY..).filter_map(scale).collect()
    }

    fn term(&self, term: &Term) -> TermRow {
        let slot_of = |key: &str| match self.own_channels.iter().position(|channel| channel.key.is(key)) {
            Some(index) => Some(slot::OWN + index),
            None => Channel::WEATHER.iter().position(|channel| same_key(&channel.key(), key)),
        };
        TermRow {
            source: slot_of(&term.source).expect("a tuning's sources have been checked"),
            times: slot_of(&term.times),
            parameters: term.clone(),
        }
    }
}
