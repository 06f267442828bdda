//! What the library checks beyond each parameter's own rule, restated once for all the ports: the keys by which
//! one part of a tuning names another, and the groups that are `checked by` a function.
//!
//! `tests/corpus/references.case` holds the two to the same answers. A new parameter needs no line here unless it
//! takes part in such a check.

use serde_json::{Value as Json, json};

use crate::param::{Group, Parameter};
use crate::plan::{Channel, Driver, FairWeather, KindStage, Look, OwnChannel, StormSettings};
use crate::regions::Area;
use crate::tuning::{Measure, Statistic, article_storm};

const TAKEN: &str = "needs another key: that one is taken";

/// Adds the relations to the rule of a whole tuning.
pub fn add_to(tuning: &mut Json) {
    add_references(tuning);
    add_demands(tuning);
    add_day_rules(tuning);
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
        at(tuning, &format!("ownChannels.*.terms.*.{member}"))["orNames"] =
            json!({ "list": ["drivers"], "among": Driver::BUILT_IN, "since": 3 });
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

/// Besides its options, a choice may take one of some `prefixes` and the key that it `names`, or be `numbered`.
fn add_target_rules(tuning: &mut Json) {
    let metric_is = |holds: fn(Measure) -> bool| {
        among("metric", Measure::built_in().filter(|&measure| holds(measure)).map(Measure::key))
    };
    let (least, most) = Statistic::PERCENTILES.into_inner();
    let target = at(tuning, "targets.*");
    target["members"]["statistic"] = json!({
        "sort": "choice",
        "options": ["mean", "median", "share"],
        "numbered": { "prefix": "p", "least": least, "most": most },
    });
    let is_share = || among("statistic", ["share"]);
    let is_promise = || metric_is(|measure| measure == Measure::Matches);
    never(target, [metric_is(Measure::is_flag), not(is_share())], "needs the statistic share");
    never(target, [not(metric_is(Measure::is_flag)), is_share()], "needs mean or a percentile");
    never(target, [is_promise(), empty("where")], "needs at least one condition in where");
    never(target, [not(is_promise()), not(empty("where"))], "has conditions, so its metric must be matches");
    never(target, [metric_is(|measure| !measure.takes_kind()), not(empty("kind"))], "can't name a kind");
    never(
        target,
        [not(metric_is(|measure| !measure.is_of_storms())), not(empty("place"))],
        "can't name a place",
    );
    for path in ["targets.*", "targets.*.where.*"] {
        let bounded = at(tuning, path);
        bounded["members"]["metric"]["prefixes"] = json!(["peak.", "lowest."]);
        bounded["members"]["metric"]["names"] =
            json!({ "what": "own channel with a peak", "list": ["ownChannels"], "unless": "wraps" });
        never(bounded, [empty("min"), empty("max")], "needs a min, a max or both");
        for bound in ["min", "max"] {
            let is_outside = json!({ "key": bound, "is": "outsideZeroToOne" });
            never(bounded, [metric_is(Measure::is_fraction), is_outside], "needs bounds from 0 to 1");
        }
    }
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
