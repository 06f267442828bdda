//! Samples, summaries and weather through serde.

use serde_json::{Value, json, to_value};
use stormbook::storm::Metric;
use stormbook::{Cue, Summary, Tuning, Weather};

use super::game;

fn blizzard() -> Summary {
    *game("snow.json").storm(42).summary()
}

fn in_a_storm(tuning: &Tuning) -> Weather {
    let mut clock = tuning.clock(1);
    clock.cue(&Cue::start(1.0, tuning.kind(), 42)).expect("a good cue");
    clock.advance_to(600.0).expect("a good time")
}

#[test]
fn a_sample_and_the_weather_have_every_channel_under_its_key() {
    let tuning = game("snow.json");
    let (storm, plan) = (tuning.storm(42), tuning.plan());
    let (sample, weather) = (storm.samples()[20], in_a_storm(&tuning));
    let (of_sample, of_weather) = (to_value(sample).unwrap(), to_value(weather).unwrap());
    for channel in storm.columns() {
        assert_eq!(of_sample[&*channel.key()], sample.get(channel, &plan.roster), "{channel:?}");
    }
    for channel in Weather::columns(&plan) {
        assert_eq!(of_weather[&*channel.key()], weather.get(channel, &plan.roster), "{channel:?}");
    }
    assert_eq!(of_weather["kind"], "blizzard");
    assert_eq!(to_value(tuning.clock(1).weather()).unwrap().get("kind"), Some(&Value::Null));
}

#[test]
fn a_channel_that_is_called_kind_hides_nothing() {
    let channel =
        json!({"key": "kind", "terms": [{"source": "rain", "curve": [{"x": 0, "y": 7}, {"x": 1, "y": 7}]}]});
    let tuning = Tuning::from_json(&json!({"ownChannels": [channel]}).to_string()).unwrap();
    let written = to_value(in_a_storm(&tuning)).unwrap();
    assert_eq!((&written["kind"], &written["storm.kind"]), (&json!(7.0), &json!("storm")));
}

#[test]
fn a_summary_has_every_metric_under_its_key() {
    let tuning = game("snow.json");
    let storm = tuning.storm(42);
    let written = to_value(storm.summary()).unwrap();
    for metric in Metric::all(&tuning.plan()) {
        let field = &written[&*metric.key()];
        assert_eq!(field.as_f64().or(field.as_bool().map(f64::from)), storm.figure(metric), "{metric:?}");
    }
}

#[test]
fn a_summary_comes_back_whole_from_text_sorted_fields_rows_and_bytes() {
    for summary in [blizzard(), *Tuning::default().storm(208).summary()] {
        let text = serde_json::to_string(&summary).unwrap();
        assert_eq!(serde_json::from_str::<Summary>(&text).unwrap(), summary);

        let mut sorted = to_value(summary).unwrap();
        sorted.sort_all_objects();
        assert_eq!(serde_json::from_value::<Summary>(sorted).unwrap(), summary);

        let mut table = csv::Writer::from_writer(Vec::new());
        table.serialize(summary).unwrap();
        let table = table.into_inner().unwrap();
        let row: Summary = csv::Reader::from_reader(&*table).deserialize().next().unwrap().unwrap();
        assert_eq!(row, summary);

        let bytes = postcard::to_allocvec(&(summary, 7_u8)).unwrap();
        assert_eq!(postcard::from_bytes::<(Summary, u8)>(&bytes).unwrap(), (summary, 7));
    }
}

#[test]
fn a_released_summary_still_reads() {
    let text = serde_json::to_string(&blizzard()).unwrap();
    let without_order = format!("{}}}", text.split_once(",\"ownOrder\"").unwrap().0);
    assert_eq!(serde_json::from_str::<Summary>(&without_order).unwrap(), blizzard());

    let released = ([1.5_f64; 9], Some(2.0_f64), [true; 4], "death");
    let bytes = postcard::to_allocvec(&(released, 7_u8)).unwrap();
    let (summary, next): (Summary, u8) = postcard::from_bytes(&bytes).unwrap();
    assert_eq!((summary.notice_minutes, summary.end_stage_key(), next), (Some(2.0), "death", 7));
}

#[test]
fn a_damaged_summary_is_refused_by_name() {
    let refusal = |damage: &dyn Fn(&mut Value)| {
        let mut written = to_value(blizzard()).unwrap();
        damage(&mut written);
        serde_json::from_value::<Summary>(written).unwrap_err().to_string()
    };
    let lost = refusal(&|written| drop(written.as_object_mut().unwrap().remove("lowest.snowDepth")));
    assert_eq!(lost, "missing field `lowest.snowDepth`");
    let too_many = refusal(&|written| written["ownOrder"] = "snowDepth ".repeat(17).into());
    assert_eq!(too_many, "a summary has at most 16 own channels, not 17");
    assert_eq!(refusal(&|written| written["endStage"] = "the end".into()), "\"the end\" is no key");
}
