//! Which channel each column of a log is.

use super::column::{before_unit, plain_name};
use super::{Log, LogError};
use crate::plan::{Channel, Roster};

/// Columns that someone has matched by hand: a heading, and a channel's key or else nothing.
pub type Pairing = (String, String);

fn channel_named(text: &str, channels: &[Channel], roster: &Roster) -> Option<Channel> {
    let name = Some(plain_name(text)).filter(|name| !name.is_empty())?;
    let by_label = || channels.iter().find(|channel| plain_name(&channel.label(roster)) == name);
    channels.iter().find(|channel| plain_name(&channel.key()) == name).or_else(by_label).copied()
}

/// The channel that a heading names, with the group that it stands in, as in `Weather/Rain`, or else "".
fn read_heading<'a>(heading: &'a str, channels: &[Channel], roster: &Roster) -> Option<(&'a str, Channel)> {
    let ungrouped = channel_named(heading, channels, roster).map(|channel| ("", channel));
    ungrouped.or_else(|| {
        let (group, name) = before_unit(heading).rsplit_once(['/', '.', ':'])?;
        Some((group, channel_named(name, channels, roster)?))
    })
}

/// A profiler also has columns such as `GPU/Fog`, so only one group counts: the one that is called after the
/// weather, or else the one with the most channels.
fn weathers_group<'a>(named: &[Option<(&'a str, Channel)>]) -> &'a str {
    let groups = || named.iter().flatten().map(|&(group, _)| group);
    let likeness = |&group: &&str| {
        let is_called_so = ["weather", "storm"].iter().any(|word| plain_name(group).contains(word));
        (is_called_so, groups().filter(|&other| other == group).count(), group.is_empty())
    };
    groups().max_by_key(likeness).unwrap_or_default()
}

/// The channel that each column's heading names, if any.
pub(super) fn by_heading(log: &Log, channels: &[Channel], roster: &Roster) -> Vec<Option<Channel>> {
    let named: Vec<_> =
        log.columns.iter().map(|column| read_heading(&column.name, channels, roster)).collect();
    let wanted = weathers_group(&named);
    let if_wanted =
        |(group, channel): (&str, Channel)| (group.is_empty() || group == wanted).then_some(channel);
    named.iter().map(|named| named.and_then(if_wanted)).collect()
}

/// The channel that each column is compared with, if any.
pub(super) fn match_columns(
    log: &Log,
    channels: &[Channel],
    roster: &Roster,
    by_hand: &[Pairing],
) -> Result<Vec<Option<Channel>>, LogError> {
    let mut matched = Vec::new();
    for (column, named) in log.columns.iter().zip(by_heading(log, channels, roster)) {
        let chosen = by_hand.iter().find(|(heading, _)| heading.eq_ignore_ascii_case(&column.name));
        let channel = chosen.map_or(named, |(_, key)| channel_named(key, channels, roster));
        if let Some(fault) = channel.and(column.fault.clone()) {
            return Err(fault);
        }
        matched.push(channel.filter(|_| column.has_numbers()));
    }
    if matched.iter().all(Option::is_none) {
        let keys: Vec<_> = channels.iter().map(|channel| channel.key()).collect();
        return Err(LogError::NoChannel(keys.join(", ")));
    }
    Ok(matched)
}
