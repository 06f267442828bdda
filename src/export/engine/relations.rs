//! What the library checks beyond each parameter's own rule, restated once for all the ports: the keys by which
//! one part of a tuning names another, and the groups that are `checked by` a function.
//!
//! `tests/corpus/references.case` holds the two to the same answers. A new parameter needs no line here unless it
//! takes part in such a check.

use serde_json::{Value as Json, json};

use crate::param::{Group, Parameter};
use crate::plan::{Channel, KindStage, Look, OwnChannel, StormSettings};
use crate::regions::Area;
use crate::tuning::article_storm;

/// Adds the relations to the rule of a whole tuning.
pub fn add_to(tuning: &mut Json) {
    add_references(tuning);
    add_demands(tuning);
    // The article's stages are the members of "storm" that a tuning with kinds lacks.
    for (key, member) in at(tuning, "storm")["members"].as_object_mut().into_iter().flatten() {
        if !StormSettings::KEYS.iter().any(|(kept, _)| kept == key) {
            member["unless"] = json!("kinds");
        }
    }
    // Without kinds it can only name the article's storm, and then files leave it out.
    at(tuning, "kind")["since"] = json!(1);
    // An own channel's metrics are no fixed choice. Games ignore targets, so nothing looks these up.
    for metric in ["targets.*.metric", "targets.*.where.*.metric"] {
        *at(tuning, metric) = json!({ "sort": "text", "longest": 100 });
    }
}

/// A text, or the key of an item, `names` one `among` some fixed keys or an item of a `list`. While that is empty
/// it names one of `otherwise`. A text that is `free` needn't name anything.
fn add_references(tuning: &mut Json) {
    let keys = |channels: &[Channel]| channels.iter().map(|channel| channel.key()).collect::<Json>();
    let kind = json!({ "what": "kind", "list": ["kinds"], "otherwise": [article_storm().key] });
    let place = json!({ "what": "place", "list": ["schedule", "places"] });
    let channel = json!({ "what": "channel", "list": ["ownChannels"], "among": keys(&Channel::SEVEN) });
    let source =
        json!({ "what": "earlier channel", "list": ["ownChannels"], "among": keys(&Channel::SOURCES) });
    let mut refer = |path: &str, names: &Json, free: &[&str]| {
        at(tuning, path)["names"] = names.clone();
        at(tuning, path)["free"] = json!(free);
    };
    refer("kind", &kind, &[""]);
    refer("kinds.*.gains.*", &channel, &[]);
    refer("ownChannels.*.terms.*.source", &source, &[]);
    refer("ownChannels.*.terms.*.times", &source, &[""]);
    refer("schedule.seasons.*.odds.*", &kind, &[]);
    refer("schedule.places.*.odds.*", &kind, &[]);
    refer("schedule.cues.*.kind", &kind, &[""]);
    refer("regions.areas.*.place", &place, &["", Area::WORLD_CLOCK]);
    refer("targets.*.kind", &kind, &[""]);
    refer("targets.*.place", &place, &[""]);
    let look = Look::default().describe(&());
    for part in look.fields().iter().map(|part| part.declared.key) {
        refer(&format!("look.{part}"), &channel, &["", look.text(part)]);
    }
}

/// A member is `atMost` or `under` another, is not `reserved`, or is `needed`: always, or while the `other` is
/// `among` some choices.
fn add_demands(tuning: &mut Json) {
    let columns: Json = OwnChannel::reserved_keys().collect();
    for (path, demanded) in [
        ("kinds.*", json!({ "sort": "needed", "key": "stages" })),
        ("kinds.*.stages.*", json!({ "sort": "reserved", "key": "key", "among": KindStage::RESERVED_KEYS })),
        ("ownChannels.*", json!({ "sort": "reserved", "key": "key", "among": columns })),
        ("ownChannels.*", json!({ "sort": "under", "key": "min", "other": "max" })),
        ("ownChannels.*", json!({ "sort": "needed", "key": "terms" })),
        (
            "schedule.cues.*",
            json!({ "sort": "needed", "key": "kind", "other": "action", "among": ["start"] }),
        ),
    ] {
        demand(at(tuning, path), demanded);
    }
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
