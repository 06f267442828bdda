//! Format 2 in files and links.

use serde_json::{Value, json};
use stormbook::Tuning;
use stormbook::tuning::Link;
use stormbook::tuning::edit::locks;

use super::{changed, game};

#[test]
fn a_tuning_that_uses_nothing_new_is_written_as_it_was_released() {
    for sample in ["1-defaults", "1-everything"] {
        let read = |ending| {
            std::fs::read_to_string(format!("tests/lasting/{sample}.{ending}")).unwrap().replace("\r\n", "\n")
        };
        let (file, link) = (read("json"), read("link"));
        let with_empty_lists = file.replace(
            "\"formatVersion\": 1,",
            r#""formatVersion": 2, "kinds": [], "off": [], "kind": "storm","#,
        );
        for tuning in [&file, &with_empty_lists].map(|text| Tuning::from_json(text).unwrap()) {
            assert_eq!(tuning.to_json(), file);
            let written = Link { tuning, ..Link::from_address(&link).unwrap() }.readable_fragment();
            assert_eq!(written, link.trim()[link.find('#').unwrap()..]);
        }
    }
}

/// The article's storm, spelt as a kind.
fn as_kinds(rest: &str) -> String {
    let mut tuning = Tuning::default();
    tuning.set("kinds.storm.variety", 0.5).expect("every kind has a variety");
    let entries = tuning.to_readable_link().replace("&kinds.storm.variety=0.5", "");
    entries.replace("&end", &format!("&{rest}&end"))
}

#[test]
fn the_article_s_storm_is_the_same_tuning_in_either_spelling() {
    let mut tuning = Tuning::from_link(&as_kinds("locked=kinds.storm.stages.front")).unwrap();
    assert_eq!(tuning, Tuning::from_link("#locked=storm.front").unwrap());
    tuning.set("kinds.storm.stages.front.bias", 0.3).unwrap();
    tuning.set("storm.infancy.ticks", 9.0).unwrap();
    assert_eq!(tuning.get("storm.front.bias"), Some(0.3));
    assert_eq!(tuning.get("kinds.storm.stages.infancy.maxTicks"), Some(9.0));
    assert_eq!(tuning.format_version(), 1);
}

#[test]
fn a_baseline_is_read_against_the_spelling_that_its_link_has() {
    let link = Link::from_address(&as_kinds("baseline=pinned&was.kinds.storm.variety=0.2")).unwrap();
    assert_eq!(link.tuning, Tuning::default());
    assert_eq!(link.baseline.unwrap().get("kinds.storm.variety"), Some(0.2));
}

#[test]
fn a_lock_that_format_1_cannot_spell_is_kept() {
    for lock in ["kinds.storm.variety", "kinds.storm.stages.front.aim", "kinds.storm.stages.infancy.minTicks"]
    {
        let tuning = Tuning::from_link(&as_kinds(&format!("locked={lock}"))).unwrap();
        let read = Tuning::from_json(&tuning.to_json()).unwrap();
        assert!(read == tuning && read.format_version() == 2 && locks::is_locked(&read, lock), "{lock}");
    }
}

#[test]
fn each_addition_makes_it_format_2_and_brings_only_its_own_keys() {
    for (entries, added) in [
        ("off=surge", &["off"][..]),
        (
            "kinds=gust&kinds.gust.stages=blow&kinds.gust.stages.blow.minTicks=3&kinds.gust.stages.blow.maxTicks=4",
            &["kind", "kinds"],
        ),
        (
            "ownChannels=mud&ownChannels.mud.terms.0.source=rain&ownChannels.mud.terms.0.curve=0:0,1:1",
            &["ownChannels"],
        ),
        ("targets=noticeMinutes:p5:1:", &[]),
    ] {
        let tuning = Tuning::from_link(&format!("#{entries}")).unwrap();
        let file: Value = serde_json::from_str(&tuning.to_json()).unwrap();
        let new_keys =
            ["kind", "kinds", "off", "ownChannels"].into_iter().filter(|key| file.get(key).is_some());
        assert_eq!((&file["formatVersion"], &Vec::from_iter(new_keys)[..]), (&json!(2), added));
        assert_eq!(tuning.to_link().replace("&kind=gust", ""), format!("#v=2&seed=18974&{entries}&end"));
    }
}

#[test]
fn paths_go_by_key_and_so_survive_reordering() {
    let link = game("survival.json")
        .to_readable_link()
        .replace("kinds=drizzle,storm,hurricane", "kinds=hurricane,drizzle,storm");
    let tuning = Tuning::from_link(&link).unwrap();
    assert_eq!(tuning.kind_keys().next(), Some("hurricane"));
    assert_eq!(tuning.get("kinds.hurricane.stages.eye.level"), Some(0.3));
    assert_eq!(tuning.storm(5), game("survival.json").storm(5));
}

#[test]
fn a_baseline_may_have_other_kinds_and_channels() {
    let tunings = [Tuning::default(), game("snow.json"), game("survival.json"), game("match.json")];
    for (tuning, baseline) in
        tunings.iter().flat_map(|tuning| tunings.iter().map(move |other| (tuning, other)))
    {
        let link = Link { tuning: tuning.clone(), baseline: Some(baseline.clone()), ..Link::default() };
        assert_eq!(Link::from_address(&link.fragment()), Ok(link));
    }
}

#[test]
fn keys_are_read_in_any_letter_case() {
    let tidy = changed("snow.json", "targets=peak.snowDepth:p50:1::flurry");
    assert_eq!(changed("snow.json", "targets=Peak.SnowDepth:p50:1::Flurry"), tidy);
    let shouted = tidy
        .to_json()
        .replace("\"source\": \"snowfall\"", "\"Source\": \"SNOWFALL\"")
        .replace("\"store\"", "\"Store\"");
    assert_eq!(Tuning::from_json(&shouted), Ok(tidy));
}

#[test]
#[expect(clippy::too_many_lines, reason = "it is one table of cases")]
fn bad_input_is_refused_by_its_path() {
    let many = |count: usize, item: Value| {
        let keyed = |index| {
            let mut item = item.clone();
            item["key"] = json!(format!("item{index}"));
            item
        };
        (0..count).map(keyed).collect::<Value>()
    };
    let file: Value = serde_json::from_str(&game("snow.json").to_json()).unwrap();
    let (kind, channel) = (&file["kinds"][1], &file["ownChannels"][0]);
    let promise = |conditions: Value| json!([{ "metric": "matches", "statistic": "share", "min": 0.9, "where": conditions }]);
    for (pointer, value, message) in [
        ("/formatVersion", json!(1), "kinds belongs to format 2, but formatVersion is 1"),
        ("/kind", json!("blizard"), "kind names \"blizard\", which is no kind. Did you mean blizzard?"),
        ("/storm", json!({ "front": { "bias": 1 } }), "storm.front can't be given beside kinds"),
        ("/kinds", many(17, kind.clone()), "kinds may hold at most 16 items, not 17"),
        ("/kinds/1/key", json!("blizZard"), "kinds.blizZard is in the list twice"),
        (
            "/kinds/1/key",
            json!("Light snow"),
            "kinds.1.key must be a lower-case letter and then letters and digits",
        ),
        ("/kinds/1/key", json!("a".repeat(33)), "kinds.1.key must be"),
        ("/kinds/1/variety", json!(1.5), "kinds.flurry.variety must be from 0 to 1"),
        ("/kinds/1/stages", json!([]), "kinds.flurry needs at least one stage"),
        ("/kinds/1/stages", many(13, kind["stages"][0].clone()), "kinds.flurry.stages may hold at most 12"),
        (
            "/kinds/1/stages/0",
            json!({ "key": "gust", "minTicks": 1 }),
            "kinds.flurry.stages.gust needs a value for maxTicks",
        ),
        ("/kinds/1/stages/0/key", json!("death"), "kinds.flurry.stages.death needs another key"),
        ("/kinds/1/stages/0/minTicks", json!(7), "kinds.flurry.stages.gather.minTicks is 7, which exceeds"),
        (
            "/kinds/1/stages/0/maxTicks",
            json!(2001),
            "kinds.flurry.stages.gather.maxTicks must be from 0 to 2000",
        ),
        ("/kinds/0/gains/0/key", json!("intensity"), "kinds.blizzard.gains.intensity names \"intensity\""),
        ("/off/0", json!("intensity"), "off.0 is \"intensity\", which is unknown"),
        ("/ownChannels", many(17, channel.clone()), "ownChannels may hold at most 16"),
        ("/ownChannels/5/key", json!("seaLevel"), "ownChannels.seaLevel needs another key"),
        ("/ownChannels/5/key", json!("minute"), "ownChannels.minute needs another key"),
        ("/ownChannels/0/max", json!(0), "ownChannels.snowfall needs a min that is under its max"),
        ("/ownChannels/0/max", json!(2e6), "ownChannels.snowfall.max must be from -1000000 to 1000000"),
        (
            "/ownChannels/0/mode",
            json!("stor"),
            "ownChannels.snowfall.mode is \"stor\", which is unknown. Did you mean store?",
        ),
        (
            "/ownChannels/0/terms",
            json!(vec![&channel["terms"][0]; 5]),
            "ownChannels.snowfall.terms may hold at most 4",
        ),
        (
            "/ownChannels/0/terms/0/source",
            json!("surge"),
            "ownChannels.snowfall.terms.0.source names \"surge\", which is no source",
        ),
        (
            "/ownChannels/0/terms/0/source",
            json!("snowfall"),
            "ownChannels.snowfall.terms.0.source is \"snowfall\", but",
        ),
        (
            "/ownChannels/0/terms/0/times",
            json!("chill"),
            "ownChannels.snowfall.terms.0.times is \"chill\", but",
        ),
        ("/locked", json!(["kinds.hail"]), "locked.0 is \"kinds.hail\", which is no path"),
        (
            "/targets",
            json!([{ "metric": "peak.mud", "statistic": "mean", "max": 1 }]),
            "targets.0.metric names \"mud\"",
        ),
        (
            "/targets",
            json!([{ "metric": "lethal", "statistic": "share", "max": 1, "kind": "hail" }]),
            "targets.0.kind names \"hail\"",
        ),
        (
            "/targets",
            json!([{ "metric": "rainShare", "statistic": "mean", "max": 1, "kind": "flurry" }]),
            "targets.0 can't name a kind",
        ),
        ("/targets", promise(json!([])), "targets.0 needs at least one condition"),
        (
            "/targets",
            promise(json!([{ "metric": "lethal" }])),
            "targets.0.where.0 needs a min, a max or both",
        ),
        (
            "/targets",
            promise(json!([{ "metric": "rainShare", "max": 1 }])),
            "targets.0 is a promise about storms, but rainShare is a figure of a session",
        ),
        (
            "/targets",
            promise(json!([{ "metric": "lowest.mud", "max": 1 }])),
            "targets.0.where.0.metric names \"mud\"",
        ),
    ] {
        let mut bad = file.clone();
        *bad.pointer_mut(pointer).unwrap() = value;
        let refusal = Tuning::from_json(&bad.to_string()).expect_err(message).to_string();
        assert!(refusal.starts_with(message), "{pointer}: {refusal}");
    }
}
