//! What a log may be of. The page and the command line try the same things.

use super::day::LoggedDrivers;
use super::matching::by_heading;
use super::{Log, LogError, Reference, Subject};
use crate::Tuning;
use crate::plan::Channel;
use crate::timeline::Weather;

/// What is known of a log from outside it. That overrules what it says of itself.
#[derive(Clone, Debug, Default)]
pub struct Given {
    /// The place of its storm's kind among the plan's.
    pub kind: Option<usize>,
    /// Its storm's seed.
    pub seed: Option<u32>,
    /// Its world's seed.
    pub world_seed: Option<u32>,
    /// The key of its place. An empty one is no place.
    pub place: Option<String>,
    /// What the page is showing, which is tried first.
    pub on_show: Option<Subject>,
}

/// The storm and the timelines that a log may be of, going by what is given and else by its columns: only a
/// clock has a sea or a world, only a storm alone has a player, and only our storms' tables count minutes.
pub fn candidates(log: &Log, tuning: &Tuning, given: &Given) -> Result<Vec<Reference>, LogError> {
    let named_world = given.world_seed.or(log.world_seed);
    let named_place = match &given.place {
        Some(place) => Some(place.clone()),
        None => logged_place(log, tuning)?,
    };
    let start = LoggedDrivers::new(log, &tuning.plan()).start();
    let plan_in = |place: &str| {
        let mut plan = tuning.plan_in(place);
        plan.begin_at(start);
        plan
    };
    let plan = plan_in(named_place.as_deref().unwrap_or_default());
    let kind = given.kind.unwrap_or(plan.shown().index);
    let seed = given.seed.unwrap_or(tuning.seed());
    let world_seed = named_world.unwrap_or(tuning.world_seed());

    let logged = by_heading(log, &[&Weather::columns(&plan)[..], &Channel::PLAYER].concat(), &plan.roster);
    let has_any = |channels: &[Channel]| logged.iter().flatten().any(|channel| channels.contains(channel));
    let says_where = named_world.is_some() || named_place.is_some();
    let is_of_a_clock = says_where || has_any(&Channel::SEA);
    let names_a_storm = given.seed.is_some() || given.kind.is_some();
    let shows_a_timeline = matches!(given.on_show, Some(Subject::Timeline { .. }));
    let may_be_a_timeline = !names_a_storm && (is_of_a_clock || shows_a_timeline || !log.counts_minutes());

    let mut references = Vec::new();
    if !is_of_a_clock {
        references.push(Reference::storm(&plan, kind, seed));
    }
    if may_be_a_timeline {
        references.push(Reference::timeline(&plan, world_seed));
    }
    if is_of_a_clock || !has_any(&Channel::PLAYER) {
        references.push(Reference::opening_storm(&plan, kind, seed, world_seed));
    }
    if may_be_a_timeline && !says_where {
        references.extend(tuning.place_keys().map(|place| Reference::timeline(&plan_in(place), world_seed)));
    }
    for reference in &mut references {
        reference.is_on_show = given.on_show.as_ref() == Some(&reference.subject);
    }
    references.sort_by_key(|reference| !reference.is_on_show);
    Ok(references)
}

/// A game's own column named `place` may mean anything, unless the log names its world too.
fn logged_place(log: &Log, tuning: &Tuning) -> Result<Option<String>, LogError> {
    let Some(place) = &log.place else { return Ok(None) };
    match tuning.place_keys().find(|key| key.eq_ignore_ascii_case(place)) {
        Some(key) => Ok(Some(key.to_owned())),
        None if log.world_seed.is_none() || place.is_empty() => Ok(None),
        None => Err(LogError::UnknownPlace(place.clone())),
    }
}
