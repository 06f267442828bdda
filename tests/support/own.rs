//! Tunings with kinds, own channels and targets on them, made from the parameter declarations.

use proptest::prelude::*;
use serde_json::{Value as Json, json};
use stormbook::Tuning;
use stormbook::param::{Addressing, Number, Value};
use stormbook::plan::Channel;
use stormbook::random::{Random, Stream};

/// Names that test whatever shows or reads one.
const TEXTS: [&str; 12] =
    ["", "Wind", "Eye", "Eye", "%", "cm", "in", "°C", "over 2", "<b>&=#,:", "嵐 🌩", "per min"];

struct Dice(Random);

impl Dice {
    fn under(&mut self, count: usize) -> usize {
        (self.0.unit() * count as f64) as usize
    }

    fn pick<T: Clone>(&mut self, options: &[T]) -> T {
        options[self.under(options.len())].clone()
    }

    /// Mostly a few, and sometimes as many as there may be.
    fn count(&mut self, least: usize, most: usize) -> usize {
        if self.under(12) == 0 { most } else { least + self.under(4).min(most - least) }
    }

    fn number(&mut self, rule: &Number) -> f64 {
        let value = match self.under(24) {
            0 => rule.hard.0,
            1 => rule.hard.1,
            2 => self.0.between(rule.hard.0, rule.hard.1),
            _ => self.0.between(rule.soft.0, rule.soft.1),
        };
        if rule.whole { value.round() } else { value }
    }

    /// Anything of a shape that each of its own rules allows. Half of what may be left out is.
    fn any(&mut self, shape: &Value, required: &[&str]) -> Json {
        match shape {
            Value::Number(_, rule) | Value::Optional(_, rule) => json!(self.number(rule)),
            Value::Switch(_) => json!(self.under(2) == 0),
            Value::Text(..) => json!(self.pick(&TEXTS)),
            Value::Choice(_, keys) => json!(self.pick(keys)),
            Value::Curve(_, rule) => {
                let mut xs: Vec<f64> =
                    (0..self.count(2, 16)).map(|_| self.number(&rule.x).min(9e5) - 0.5).collect();
                xs.sort_by(f64::total_cmp);
                let point = |(index, x): (u8, f64)| json!({ "x": x.max(-1e6) + 0.002 * f64::from(index), "y": self.number(&rule.y) });
                (0..).zip(xs).map(point).collect()
            }
            Value::Group(fields) => {
                let mut group = json!({});
                for field in fields {
                    if required.contains(&field.declared.key) || self.under(3) > 0 {
                        group[field.declared.key] = self.any(&field.value, &[]);
                    }
                }
                group
            }
            Value::List { blank, most, required, addressing, .. } => {
                let count = self.count(1, *most);
                let item = |index| {
                    let mut item = self.any(blank, required);
                    if *addressing == Addressing::Key {
                        item["key"] = json!(format!("item{index}"));
                    }
                    item
                };
                (0..count).map(item).collect()
            }
        }
    }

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

fn items<'a>(group: &'a mut Json, key: &str) -> impl Iterator<Item = &'a mut Json> + use<'a> {
    group.get_mut(key).and_then(Json::as_array_mut).into_iter().flatten()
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
            let (mut dice, shapes) = (Dice(Random::new(seed, Stream::WALK)), Tuning::default().described());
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
