//! What the page says of an edit that reaches further than its control shows.

use super::{channels, gains, keys, parts, sources, states, tick};
use crate::degrees::Degrees;
use crate::notation::{duration, grouped, listed, plain};
use crate::plan::{Channel, GamePart, Kind, MAX_TICKS, OwnChannel};
use crate::storm::Storm;
use crate::tuning::{Measure, Settings, Target, dangling};

/// How many storms of each kind are compared before they are said to be as they were.
const COMPARED_STORMS: u32 = 5;

/// The kinds that have a channel: "every kind", "Blizzard only" or "every kind but Drizzle".
pub fn kinds_with(settings: &Settings, channel: &str) -> String {
    let (with, without): (Vec<_>, Vec<_>) = settings.kinds.iter().partition(|kind| kind.gain(channel) > 0.0);
    let names = |kinds: Vec<&Kind>| listed(&kinds.into_iter().map(Kind::label).collect::<Vec<_>>());
    match (with.len(), without.len()) {
        (_, 0) => "every kind".to_owned(),
        (0, _) => "no kind".to_owned(),
        (some, rest) if some > rest + 1 => format!("every kind but {}", names(without)),
        _ => format!("{} only", names(with)),
    }
}

/// Tells of a channel that has been added.
pub fn of_channel(now: &Settings, before: &Settings, channel: &str) -> String {
    let is_given = |own: &&OwnChannel| {
        let is_new = before.own_channels.find(&own.key).is_none();
        !own.key.is(channel) && (is_new || kinds_with(before, &own.key) != kinds_with(now, &own.key))
    };
    let sources: Vec<_> = now.own_channels.iter().filter(is_given).collect();
    let brought = if sources.is_empty() { String::new() } else { format!(", with {}", names(&sources)) };
    format!("{} has been added for {}{brought}.", sources::label(now, channel), kinds_with(now, channel))
}

/// Tells of a kind that has been added.
pub fn of_kind(now: &Settings, before: &Settings, kind: &str) -> String {
    let name = now.kinds.find(kind).map_or(kind, Kind::label);
    let brought: Vec<_> =
        now.own_channels.iter().filter(|own| before.own_channels.find(&own.key).is_none()).collect();
    let mut news = format!("{name} has been added as a kind");
    if !brought.is_empty() {
        news += &format!(", with {} for it alone", names(&brought));
    }
    let withheld = gains::channels_without(now, kind);
    if !withheld.is_empty() {
        news += &format!(". It goes without {}", names(&withheld));
    }
    match kinds_changed(now, before).as_slice() {
        [] => news + ". The other kinds' storms are as they were.",
        changed => format!("{news}. The channels that it needs have also changed {}.", listed(changed)),
    }
}

/// Tells of a part of the day that has been added, if it brought or changed more than its row shows.
pub fn of_thing(now: &Settings, before: &Settings, name: &str) -> Option<String> {
    let is_new = |label: &&str| *label != name && before.own_channels.iter().all(|own| own.label() != *label);
    let channels = now.own_channels.iter().map(OwnChannel::label).filter(is_new);
    let mut brought: Vec<String> = channels.map(str::to_owned).collect();
    let seasons = now.schedule.seasons.len() > before.schedule.seasons.len();
    brought.extend(seasons.then(|| "four seasons".to_owned()));
    let places = now.schedule.places.iter().skip(before.schedule.places.len());
    brought.extend(places.map(|place| format!("the place {}", place.label())));

    let mut news = Vec::new();
    if now.kinds.len() > before.kinds.len() {
        news.push(format!("{name} has been added as a kind."));
    } else if !brought.is_empty() {
        news.push(format!("{name} has been added, with {}.", listed(&brought)));
    }
    if now.schedule.fair_weight != before.schedule.fair_weight {
        news.push(format!(
            "So that it gets its turn, calms are now {} to {} min and most end in no storm. Other storms come about as often as before.",
            plain(now.timeline.min_gap_minutes),
            plain(now.timeline.max_gap_minutes),
        ));
    }
    for channel in
        Channel::SEVEN.into_iter().filter(|&channel| before.is_off(channel) && !now.is_off(channel))
    {
        news.push(format!(
            "{} is switched on again, with a gain of 0 in storms.",
            sources::label(now, &channel.key())
        ));
    }
    for state in now.states.iter().filter(|state| before.states.find(&state.key) != Some(state)) {
        let is_on_rainfall = now.look.rain != before.look.rain && state.reads(&now.look.rain);
        let rainfall = sources::label(now, &now.look.rain);
        news.extend(is_on_rainfall.then(|| format!("{} now goes by {rainfall}.", state.label())));
    }
    news.extend(of_new_keys(now, before));
    (!news.is_empty()).then(|| news.join(" "))
}

/// Tells of the own channels that have had to give up their keys to the day.
pub fn of_new_keys(now: &Settings, before: &Settings) -> Option<String> {
    let changed =
        keys::in_the_way(before).into_iter().filter(|(old, _)| now.own_channels.find(old).is_none());
    let sentences = changed.filter_map(|(old, new)| {
        let name = now.own_channels.find(&new)?.label();
        Some(format!("The day needs the key {old}, so a game now calls your channel {name} {new}."))
    });
    sentences.reduce(|all, one| format!("{all} {one}"))
}

/// Tells of what goes on reading a channel that has been switched off, if anything does.
pub fn of_switching_off(settings: &Settings, channel: Channel) -> Option<String> {
    let key = channel.key();
    let own = channels::readers_of(settings, channel).into_iter().map(str::to_owned);
    let readers: Vec<String> = own.chain(states::hanging_on(settings, &key)).collect();
    let name = sources::label(settings, &key);
    (!readers.is_empty())
        .then(|| format!("{name} is now 0 for {}. Undo switches it on again.", listed(&readers)))
}

/// Tells of a part that has been switched off, and of the targets that go on reading it.
pub fn of_part_gone(settings: &Settings, part: GamePart) -> String {
    let roster = settings.roster();
    let is_of_it =
        |figure: Measure| figure.needs().any(|channel| GamePart::of_channel(channel) == Some(part));
    let reads_it = |target: &&Target| target.figures().any(is_of_it);
    let in_words = |target| dangling::target_in_words(target, &roster, settings);
    let readers: Vec<String> = settings.targets.iter().filter(reads_it).map(in_words).collect();
    let news =
        format!("Now hidden: {}. Tick {} to bring them back.", part.contents(), parts::switch_label(part));
    match readers.as_slice() {
        [] => news,
        [reader] => format!("{news} You still have {reader}, which is checked and marked so."),
        readers => format!("{news} {} targets on them are still checked, and marked so.", readers.len()),
    }
}

/// Tells of a [conversion](tick::convert_from) to another tick.
pub fn of_conversion(settings: &Settings) -> String {
    let news =
        "Lengths, steps and gusts now suit the new tick. Each seed gives another storm of the same sort.";
    match tick::kinds_out_of_ticks(settings).as_slice() {
        [] => news.to_owned(),
        kinds => format!(
            "{news} A storm stops after {} ticks, now {}, which cuts short the longest of {}.",
            grouped(MAX_TICKS),
            duration(f64::from(MAX_TICKS) * settings.storm.tick_minutes()),
            listed(kinds),
        ),
    }
}

/// Tells of the temperatures that have been converted to a scale.
pub fn of_new_scale(degrees: Degrees) -> String {
    format!(
        "Your game now receives {}, with freezing at {}. The curves, states and targets that read the temperature went \
         along, so the weather is the same. Undo takes it back.",
        degrees.unit(),
        plain(degrees.freezing())
    )
}

/// Tells of the channels that stand in for one whose scale has changed, if that took any.
pub fn of_stand_ins(settings: &Settings, before: &Settings) -> Option<String> {
    let added = settings.own_channels.iter().filter(|own| before.own_channels.find(&own.key).is_none());
    let names: Vec<_> = added.map(OwnChannel::label).collect();
    (!names.is_empty()).then(|| {
        format!("“{}” has been added, to keep its harm and what it multiplies as they were.", listed(&names))
    })
}

/// Tells of the game's day, if an edit elsewhere has changed its length.
pub fn of_day_length(now: &Settings, before: &Settings) -> Option<String> {
    let [minutes, earlier] = [now, before].map(|settings| settings.schedule.day_minutes);
    (minutes != earlier).then(|| {
        format!(
            "Your game's day, on the Timeline, now lasts {} instead of {}.",
            duration(minutes),
            duration(earlier)
        )
    })
}

/// Tells of an item that has been removed, and of its uses that went with it.
pub fn of_removal(name: &str, uses: &[String]) -> String {
    match uses {
        [] => format!("Removed {name}. Undo brings it back."),
        _ => format!("Removed {name}, and with it {}. Undo brings them back.", listed(uses)),
    }
}

/// The names of the earlier kinds whose storms now differ in any channel that they had.
fn kinds_changed(now: &Settings, before: &Settings) -> Vec<String> {
    let [plan, old_plan] = [now, before].map(Settings::plan);
    let has_changed = |key: &str, seed| match (old_plan.kind(key), plan.kind(key)) {
        (Some(old), Some(new)) => !is_same_storm(&Storm::new(old, seed), &Storm::new(new, seed)),
        _ => true,
    };
    let changed =
        old_plan.kinds().filter(|kind| (0..COMPARED_STORMS).any(|seed| has_changed(&kind.key, seed)));
    changed.map(|kind| kind.label.clone()).collect()
}

/// A new channel may make a storm's tail longer, and that is no change.
fn is_same_storm(old: &Storm, new: &Storm) -> bool {
    old.columns().into_iter().all(|channel| new.trace(channel).starts_with(&old.trace(channel)))
}

fn names(channels: &[&OwnChannel]) -> String {
    listed(&channels.iter().map(|channel| channel.label()).collect::<Vec<_>>())
}
