//! Own channels and their terms.

use super::kinds::or_else;
use super::{ForKinds, place_in, unused_name};
use crate::curve::{Curve, Point};
use crate::notation::tidy;
use crate::param::{CurveRule, Key, Number, Value, covers};
use crate::plan::{Channel, Mode, OwnChannel, Term};
use crate::scale::{Span, round_step};
use crate::tuning::{ReadyChannel, Tuning, TuningError};

/// How far a term's plot reaches beyond its points, so that they can be dragged further.
const HEADROOM: f64 = 1.4;

#[doc(hidden)]
impl Tuning {
    /// Adds an own channel for the kinds that it suits. Its key is made from `name` or, if that is blank, from the
    /// ready one's.
    pub fn add_channel(&mut self, ready: &ReadyChannel, name: &str) -> Result<Key, TuningError> {
        self.add_channel_for(ready, name, ready.usual_kinds)
    }

    /// Adds an own channel for some kinds, which also get the ready channels that it reads.
    pub fn add_channel_for(
        &mut self,
        ready: &ReadyChannel,
        name: &str,
        kinds: ForKinds,
    ) -> Result<Key, TuningError> {
        self.reshape(|tuning| {
            let is_meant = |key: &&str| kinds == ForKinds::Every || *key == tuning.kind();
            let meant: Vec<Key> = tuning.kind_keys().filter(is_meant).map(Key::new).collect();
            Ok(tuning.push_channel(ready, name, &meant))
        })
    }

    pub(in crate::tuning) fn push_channel(&mut self, ready: &ReadyChannel, name: &str, kinds: &[Key]) -> Key {
        for source in ready.ready_sources() {
            match self.own_channels.find(&source.key()) {
                Some(present) => self.give_channel(present.key, kinds),
                None => _ = self.push_channel(source, "", kinds),
            }
        }
        let mut channel = ready.channel();
        // A channel that is off would leave the new one flat.
        for term in channel
            .terms
            .iter_mut()
            .filter(|term| self.off.iter().any(|off| off.channel().key() == term.source))
        {
            term.source = Channel::Intensity.key().into_owned();
        }
        // The key comes from the name as asked for, since other ready channels read this one by it.
        let wanted = or_else(name, ready.name);
        let key = Key::from_name(wanted, "channel", |key| {
            OwnChannel::is_reserved(key) || self.own_channels.find(key).is_some()
        });
        let name = unused_name(wanted, self.own_channels.iter().map(OwnChannel::label));
        self.own_channels.push(OwnChannel { key, name, ..channel });
        self.keep_new_channel_to(kinds);
        key
    }

    /// What an own channel's terms can read: intensity, those of the seven that are on but for surge, and the
    /// own channels before it.
    pub fn sources_for(&self, channel: &str) -> Vec<Channel> {
        let is_on = |source: &Channel| self.off.iter().all(|off| off.channel() != *source);
        let earlier = self.own_channels.iter().take_while(|other| !other.key.is(channel));
        let earlier = earlier.map(|other| Channel::Own(other.key));
        Channel::SOURCES.into_iter().filter(is_on).chain(earlier).collect()
    }

    /// Adds a term that reads intensity and makes a small difference, and gives its place.
    pub fn add_term(&mut self, channel: &str) -> Result<usize, TuningError> {
        self.reshape(|tuning| {
            let channel = tuning.channel_mut(channel)?;
            let share = if channel.mode == Mode::Store { 0.01 } else { 0.1 };
            let curve = Curve::through(&[
                (0.0, 0.0),
                (4.0, round_step((share * (channel.max - channel.min)).max(1e-6))),
            ]);
            channel.terms.push(Term { curve, ..Term::default() });
            Ok(channel.terms.len() - 1)
        })
    }

    /// Removes a term, unless it is the channel's last. Locks on later terms follow them.
    pub fn remove_term(&mut self, channel: &str, index: usize) -> Result<(), TuningError> {
        self.reshape(|tuning| {
            tuning.term_mut(channel, index)?;
            tuning.take_term(place_in(&tuning.own_channels, channel)?, index);
            Ok(())
        })
    }

    pub(super) fn take_term(&mut self, channel: usize, index: usize) {
        self.own_channels[channel].terms.remove(index);
        let terms = format!("ownChannels.{}.terms", self.own_channels[channel].key);
        let follow = |lock: String| {
            let parts: Vec<&str> = lock.split('.').filter(|key| !key.is_empty()).collect();
            match parts.get(3).and_then(|place| place.parse::<usize>().ok()).filter(|_| covers(&terms, &lock))
            {
                Some(place) if place == index => None,
                Some(place) if place > index => {
                    Some([&[&*terms, &(place - 1).to_string()], &parts[4..]].concat().join("."))
                }
                _ => Some(lock),
            }
        };
        self.locked = std::mem::take(&mut self.locked).into_iter().filter_map(follow).collect();
    }

    /// Makes a term read another source, or its change. The curve is stretched to the new source's range, so
    /// that it goes on mattering.
    pub fn set_term_source(
        &mut self,
        channel: &str,
        index: usize,
        source: &str,
        change: bool,
    ) -> Result<(), TuningError> {
        self.reshape(|tuning| {
            let old = tuning.term_mut(channel, index)?.clone();
            let (from, to) =
                (tuning.source_span(&old.source, old.change), tuning.source_span(source, change));
            let stretch = |&Point { x, y }: &Point| Point {
                x: tidy(to.0 + (x - from.0) / (from.1 - from.0) * (to.1 - to.0)).clamp(-1e6, 1e6),
                y,
            };
            let curve = Curve::new(old.curve.points().iter().map(stretch).collect()).unwrap_or(old.curve);
            *tuning.term_mut(channel, index)? =
                Term { source: source.to_owned(), change, times: old.times, curve };
            Ok(())
        })
    }

    /// The rule of the curve at a path. A term's has sliders that fit its source, its channel and its points.
    pub fn curve_rule(&self, described: &Value, path: &str) -> Option<CurveRule> {
        let Value::Curve(curve, rule) = described.at(path)? else { return None };
        let Some((channel, term)) = self.term_at(path) else { return Some(**rule) };
        let span = channel.max - channel.min;
        let inputs = if channel.mode == Mode::Store {
            (-span / 50.0, span / 50.0)
        } else {
            (channel.min, channel.max)
        };
        let fitted = |rule: Number, usual: Span, of: fn(&Point) -> f64| {
            let soft = curve
                .points()
                .iter()
                .map(of)
                .fold(usual, |(low, high), value| (low.min(value), high.max(value)));
            Number { soft, step: round_step((soft.1 - soft.0) / 200.0).max(Curve::MIN_GAP), ..rule }
        };
        let x = fitted(rule.x, self.source_span(&term.source, term.change), |point| point.x);
        Some(CurveRule { x, y: fitted(rule.y, inputs, |point| HEADROOM * point.y), ..**rule })
    }

    fn channel_mut(&mut self, key: &str) -> Result<&mut OwnChannel, TuningError> {
        let index = place_in(&self.own_channels, key)?;
        Ok(&mut self.own_channels[index])
    }

    fn term_mut(&mut self, channel: &str, index: usize) -> Result<&mut Term, TuningError> {
        let missing =
            || TuningError::value(&format!("ownChannels.{channel}.terms"), &format!("has no item {index}"));
        self.channel_mut(channel)?.terms.get_mut(index).ok_or_else(missing)
    }

    fn term_at(&self, path: &str) -> Option<(&OwnChannel, &Term)> {
        let mut keys = path.strip_prefix("ownChannels.")?.split('.');
        let channel = self.own_channels.find(keys.next()?)?;
        Some((channel, channel.terms.get(keys.nth(1)?.parse::<usize>().ok()?)?))
    }

    /// The values that a source, or its change in a minute, usually takes.
    fn source_span(&self, source: &str, change: bool) -> Span {
        let (low, high) = match (self.own_channels.find(source), Channel::built_in(source)) {
            (Some(own), _) => (own.min, own.max),
            (_, Some(Channel::Intensity | Channel::Rain)) => (0.0, 5.0),
            (_, Some(Channel::Lightning)) => (0.0, 20.0),
            _ => (0.0, 1.0),
        };
        if change { ((low - high) / 5.0, (high - low) / 5.0) } else { (low, high) }
    }
}
