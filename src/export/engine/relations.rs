//! What the library checks beyond each parameter's own rule, restated once for all the ports: the keys by which
//! one part of a tuning names another, and the groups that are `checked by` a function.
//!
//! `tests/corpus/references.case` holds the two to the same answers. A new parameter needs no line here unless it
//! takes part in such a check.

use serde_json::{Value as Json, json};

use crate::param::{Group, Key, Parameter};
use crate::plan::{Channel, Driver, FairWeather, KindStage, Look, OwnChannel, StormSettings};
use crate::regions::Area;
use crate::timeline::StateFigure;
use crate::tuning::{Measure, Statistic, article_storm};
use crate::{storm, timeline};

const TAKEN: &str = "needs another key: that one is taken";

/// Adds the relations to the rule of a whole tuning.
pub fn add_to(tuning: &mut Json) {
    add_references(tuning);
    add_demands(tuning);
    add_day_rules(tuning);
    add_state_rules(tuning);
    // The article's stages are the members of "storm" that a tuning with kinds lacks.
    for (key, member) in at(tuning, "storm")["members"].as_object_mut().into_iter().flatten() {
        if !StormSettings::KEYS.iter().any(|(kept, _)| kept == key) {
            member["unless"] = json!("kinds");
        }
    }
    // Without kinds it can only name the article's storm, and then files leave it out.
    at(tuning, "kind")["since"] = json!(1);
    add_target_rules(tuning);
    at(tuning, "locked.*")["isPath"] = json!(true);
}

/// A text, or the key of an item, `names` one `among` some fixed keys or an item of a `list`. While that is empty
/// it names one of `otherwise`. An item whose switch `unless` is on can't be named. A text that is `free` needn't
/// name anything.
fn add_references(tuning: &mut Json) {
    let keys = |channels: &[Channel]| channels.iter().map(|channel| channel.key()).collect::<Json>();
    let kind = json!({ "what": "kind", "list": ["kinds"], "otherwise": [article_storm().key] });
    let place = json!({ "what": "place", "list": ["schedule", "places"] });
    let channel = json!({ "what": "channel", "list": ["ownChannels"], "among": keys(&Channel::SEVEN) });
    let source = json!({
        "what": "driver or earlier channel",
        "list": ["ownChannels"],
        "unless": "wraps",
        "among": keys(&Channel::SOURCES),
    });
    let mut any_source = source.clone();
    any_source["what"] = json!("driver, or channel that is no angle");
    let own_driver = json!({ "what": "driver", "list": ["drivers"] });
    let driver = json!({ "what": "driver", "list": ["drivers"], "among": Driver::BUILT_IN });
    let fair_channel =
        json!({ "what": "channel that has fair weather", "among": keys(&FairWeather::CHANNELS) });
    let mut refer = |path: &str, names: &Json, free: &[&str]| {
        at(tuning, path)["names"] = names.clone();
        at(tuning, path)["free"] = json!(free);
    };
    refer("kind", &kind, &[""]);
    refer("kinds.*.gains.*", &channel, &[]);
    refer("kinds.*.after.*", &kind, &[]);
    refer("fairWeather.*", &fair_channel, &[]);
    refer("fairWeather.*.terms.*.source", &driver, &[]);
    refer("fairWeather.*.terms.*.times", &driver, &[""]);
    refer("ownChannels.*.terms.*.source", &source, &[]);
    refer("ownChannels.*.terms.*.times", &source, &[""]);
    refer("schedule.seasons.*.odds.*", &kind, &[]);
    refer("schedule.places.*.odds.*", &kind, &[]);
    refer("schedule.places.*.gains.*", &channel, &[]);
    refer("schedule.places.*.levels.*", &own_driver, &[]);
    refer("schedule.cues.*.kind", &kind, &[""]);
    refer("states.*.where.*.source", &any_source, &[]);
    refer("regions.areas.*.place", &place, &["", Area::WORLD_CLOCK]);
    refer("targets.*.kind", &kind, &[""]);
    refer("targets.*.place", &place, &[""]);
    let look = Look::default().describe(&());
    for part in look.fields().iter().map(|part| part.declared.key) {
        let names = if part == "altitude" { &own_driver } else { &channel };
        refer(&format!("look.{part}"), names, &["", look.text(part)]);
    }
}

/// What format 3 asks besides.
///
/// - A text that `names` nothing may instead name what its `orNames` allows, unless the switch `notWith` beside it
///   is on. That is an addition of the format `since`, as a member with a `since` is when it has left its default.
/// - An item that `differsFrom` a list may not have the key of one there.
/// - An item may not have one of the keys that are `taken`, if the file states the format `since`, or the tuning
///   has an addition of it.
fn add_day_rules(tuning: &mut Json) {
    for member in ["source", "times"] {
        at(tuning, &format!("ownChannels.*.terms.*.{member}"))["orNames"] = any_driver();
    }
    at(tuning, "ownChannels.*.terms.*.source")["orNames"]["notWith"] = json!("change");
    at(tuning, "ownChannels.*")["taken"] = json!({ "among": Driver::DAY_COLUMNS, "since": 3 });
    at(tuning, "drivers.*")["differsFrom"] = json!(["ownChannels"]);
    never(at(tuning, "drivers.*"), [among("key", Driver::reserved_keys())], TAKEN);
    never(at(tuning, "fairWeather.*"), [empty("terms")], "needs a value for terms");
    never(
        at(tuning, "ownChannels.*"),
        [not(zero("wraps")), not(zero("exposure"))],
        "wraps, so its exposure must be 0",
    );
    never(
        at(tuning, "schedule"),
        [not(zero("leadMinutes")), not(zero("openingCalmMinutes"))],
        "can't have both leadMinutes and openingCalmMinutes",
    );
}

fn add_state_rules(tuning: &mut Json) {
    never(at(tuning, "states.*"), [empty("where")], "needs at least one condition in where");
    let condition = at(tuning, "states.*.where.*");
    condition["members"]["source"]["orNames"] = any_driver();
    never(
        condition,
        [over("min", "max"), not(among("source", Driver::BUILT_IN))],
        "has a min over its max, which only hour and year can have",
    );
}

fn any_driver() -> Json {
    json!({ "list": ["drivers"], "among": Driver::BUILT_IN, "since": 3 })
}

fn add_demands(tuning: &mut Json) {
    never(at(tuning, "kinds.*"), [empty("stages")], "needs a value for stages");
    never(at(tuning, "kinds.*.stages.*"), [among("key", KindStage::RESERVED_KEYS)], TAKEN);
    never(at(tuning, "ownChannels.*"), [among("key", OwnChannel::reserved_keys())], TAKEN);
    demand(at(tuning, "ownChannels.*"), json!({ "sort": "under", "key": "min", "other": "max" }));
    never(at(tuning, "ownChannels.*"), [empty("terms")], "needs a value for terms");
    never(
        at(tuning, "schedule.cues.*"),
        [among("action", ["start"]), empty("kind")],
        "needs a value for kind",
    );
}

/// Besides its options, a choice may be `numbered`, or be one of some `prefixes` and a key of what that one names.
/// Its `additions` are the options that make a tuning one of a later format, whichever its file states.
fn add_target_rules(tuning: &mut Json) {
    let (least, most) = Statistic::PERCENTILES.into_inner();
    let target = at(tuning, "targets.*");
    target["members"]["statistic"] = json!({
        "sort": "choice",
        "options": ["mean", "median", "share"],
        "numbered": { "prefix": "p", "least": least, "most": most },
    });
    target["members"]["metric"]["additions"] =
        json!({ "among": metric_is(|measure| measure.since() == 3)["among"], "since": 3 });
    let is_share = || among("statistic", ["share"]);
    let is_share_only = metric_is(|measure| measure.is_flag() && !matches!(measure, Measure::Timeline(_)));
    let is_promise = || metric_is(Measure::is_promise);
    let is_of_storms = || metric_is(Measure::is_of_storms);
    let mixed_up = "has a storm's figure in a promise about sessions, or a session's in one about storms";
    never(target, [is_promise(), is_of_storms(), any("where", &not(is_of_storms()))], mixed_up);
    never(target, [is_promise(), not(is_of_storms()), any("where", &is_of_storms())], mixed_up);
    never(target, [is_share_only, not(is_share())], "needs the statistic share");
    never(target, [not(metric_is(Measure::is_flag)), is_share()], "needs mean or a percentile");
    never(target, [is_promise(), empty("where")], "needs at least one condition in where");
    never(
        target,
        [not(is_promise()), not(empty("where"))],
        "has conditions, so its metric must be matches or sessions",
    );
    never(target, [not(metric_is(Measure::takes_kind)), not(empty("kind"))], "can't name a kind");
    never(target, [is_of_storms(), not(empty("place"))], "can't name a place");
    for path in ["targets.*", "targets.*.where.*"] {
        add_rules_of_bounds(at(tuning, path));
    }
}

/// What a target has in common with a condition of a promise.
fn add_rules_of_bounds(bounded: &mut Json) {
    let channel = json!({ "what": "own channel with a peak", "list": ["ownChannels"], "unless": "wraps" });
    let state = json!({ "what": "state", "list": ["states"] });
    let names = |measure: Measure| if measure.state().is_some() { state.clone() } else { channel.clone() };
    bounded["members"]["metric"]["prefixes"] =
        prefixed_measures().map(|measure| (measure.key(), names(measure))).collect();
    never(bounded, [empty("min"), empty("max")], "needs a min, a max or both");
    for bound in ["min", "max"] {
        let is_outside = json!({ "key": bound, "is": "outsideZeroToOne" });
        never(bounded, [metric_is(Measure::is_fraction), is_outside], "needs bounds from 0 to 1");
    }
}

/// The figures of an own channel and of a state whose keys are empty, so that each one's key is its prefix and a dot.
fn prefixed_measures() -> impl Iterator<Item = Measure> {
    let key = Key::default();
    let of_states = StateFigure::ALL.map(|figure| Measure::Timeline(timeline::Metric::OfState(figure, key)));
    [storm::Metric::Peak(key), storm::Metric::Lowest(key)].map(Measure::Storm).into_iter().chain(of_states)
}

fn metric_is(holds: fn(Measure) -> bool) -> Json {
    let measures = Measure::built_in().chain(prefixed_measures());
    among("metric", measures.filter(|&measure| holds(measure)).map(Measure::key))
}

/// Refuses a group whose members pass all of some tests.
fn never<const TESTS: usize>(group: &mut Json, tests: [Json; TESTS], reason: &str) {
    demand(group, json!({ "sort": "never", "all": tests.to_vec(), "reason": reason }));
}

fn empty(key: &str) -> Json {
    json!({ "key": key, "is": "empty" })
}

/// A switch that is off is 0.
fn zero(key: &str) -> Json {
    json!({ "key": key, "is": "zero" })
}

fn over(key: &str, other: &str) -> Json {
    json!({ "key": key, "is": "over", "other": other })
}

/// Whether an item of a list passes a test.
fn any(key: &str, test: &Json) -> Json {
    json!({ "key": key, "is": "any", "test": test })
}

/// A text with a dot goes by its prefix: `count.raining` is among choices that have `count.`.
fn among(key: &str, choices: impl IntoIterator<Item = impl Into<Json>>) -> Json {
    json!({ "key": key, "is": "among", "among": choices.into_iter().collect::<Json>() })
}

fn not(mut test: Json) -> Json {
    test["not"] = json!(true);
    test
}

/// Adds to what a group's rule asks of its members together.
pub fn demand(group: &mut Json, demanded: Json) {
    match &mut group["demands"] {
        Json::Array(demands) => demands.push(demanded),
        none => *none = json!([demanded]),
    }
}

/// The rule at a path, in which `*` is any item of a list.
fn at<'a>(tuning: &'a mut Json, path: &str) -> &'a mut Json {
    let step = |key| if key == "*" { "/item".to_owned() } else { format!("/members/{key}") };
    let pointer: String = path.split('.').map(step).collect();
    tuning.pointer_mut(&pointer).unwrap_or_else(|| panic!("{path} is not declared"))
}
