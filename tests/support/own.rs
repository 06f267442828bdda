//! Tunings with kinds, own channels and targets on them, made from the parameter declarations.

use proptest::prelude::*;
use serde_json::{Value as Json, json};
use stormbook::Tuning;
use stormbook::plan::Channel;

use super::dice::{Dice, items};

impl Dice {
    /// Makes each range run upwards and each key name something, as no single rule can.
    fn mend(&mut self, file: &mut Json) {
        let keys = |channels: &[Channel]| {
            channels.iter().map(|channel| channel.key().into_owned()).collect::<Vec<_>>()
        };
        let (mut sources, mut scalable) = (keys(&Channel::SOURCES), keys(&Channel::SEVEN));
        let mut metrics = ["peakMinute", "noticeMinutes", "shelterMinutes"].map(String::from).to_vec();
        for channel in items(file, "ownChannels") {
            order(channel, [("min", 0.0), ("max", 100.0)]);
            if channel["min"] == channel["max"] {
                (channel["min"], channel["max"]) = (json!(-1e6), json!(1e6));
            }
            for term in items(channel, "terms") {
                term["source"] = json!(self.pick(&sources));
                term["times"] = json!(if self.under(3) == 0 { self.pick(&sources) } else { String::new() });
            }
            let key = channel["key"].as_str().expect("a key").to_owned();
            metrics.extend([format!("peak.{key}"), format!("lowest.{key}")]);
            sources.push(key.clone());
            scalable.push(key);
        }
        let mut kinds = vec![json!("")];
        for kind in items(file, "kinds") {
            items(kind, "stages").for_each(|stage| order(stage, [("minTicks", 0.0), ("maxTicks", 0.0)]));
            let (gains, first) =
                (items(kind, "gains").map(Json::take).collect::<Vec<_>>(), self.under(scalable.len()));
            let keys = scalable.iter().cycle().skip(first).take(scalable.len());
            kind["gains"] = gains
                .iter()
                .zip(keys)
                .map(|(gain, key)| json!({ "key": key, "gain": gain["gain"].as_f64().unwrap_or(0.0) }))
                .collect();
            kinds.push(kind["key"].clone());
        }
        file["kind"] = self.pick(&kinds);
        let conditions =
            json!([{ "metric": self.pick(&metrics), "min": -2.5 }, { "metric": "lethal", "max": 0 }]);
        let targets = [
            json!({ "metric": self.pick(&metrics), "statistic": "p95", "max": 7, "kind": self.pick(&kinds) }),
            json!({ "metric": "matches", "statistic": "share", "min": 0.9, "kind": self.pick(&kinds), "where": conditions }),
        ];
        file["targets"] = json!(targets[..self.under(3)]);
    }
}

/// Each end of the range comes with its default.
fn order(group: &mut Json, ends: [(&str, f64); 2]) {
    let [first, second] = ends.map(|(key, default)| group[key].as_f64().unwrap_or(default));
    (group[ends[0].0], group[ends[1].0]) = (json!(first.min(second)), json!(first.max(second)));
}

/// Tunings in which the lists, switches and choices of format 2 vary, on top of any channels and player.
pub fn own_weathers() -> impl Strategy<Value = Tuning> {
    (super::tunings(&["seed", "worldSeed", "storm", "channels", "player", "timeline"]), 0..u32::MAX / 2)
        .prop_map(|(base, seed)| {
            let (mut dice, shapes) = (Dice::new(seed), Tuning::default().described());
            let mut file: Json = serde_json::from_str(&base.to_json()).expect("a file is JSON");
            file["formatVersion"] = json!(2);
            for section in ["kinds", "off", "ownChannels"] {
                if dice.under(4) > 0 {
                    file[section] = dice.any(shapes.at(section).expect("a section"), &[]);
                }
            }
            if file.get("kinds").is_some() {
                file["storm"] = json!({ "tickSeconds": file["storm"]["tickSeconds"] });
            }
            dice.mend(&mut file);
            Tuning::from_json(&file.to_string()).expect("an allowed tuning")
        })
}
