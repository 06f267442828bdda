//! Cases at every declared limit: just inside it, just outside it, and in a file that says it is of format 1.

use std::collections::BTreeSet;

use serde_json::{Value as Json, json};
use stormbook::Tuning;
use stormbook::param::{Number, Value, join};
use stormbook::tuning::WEATHER_SECTIONS;

use super::case::{Case, Step};

/// The article's storm has parameters that a tuning with kinds lacks, so both are walked.
pub fn cases() -> Vec<Case> {
    let mut walk = Walk::default();
    for base in ["{}", include_str!("../../corpus/every-list.json")] {
        let tuning = Tuning::from_json(base).expect("a tuning");
        walk.whole = serde_json::from_str(&tuning.to_json()).expect("JSON");
        walk.base = serde_json::from_str(base).expect("JSON");
        walk.visit(&tuning.described(), &Place::default());
    }
    let unfilled: Vec<_> = walk.empty_lists.difference(&walk.filled_lists).collect();
    assert!(unfilled.is_empty(), "tests/corpus/every-list.json needs an item in {unfilled:?}");
    walk.cases
}

/// Where a value is: as refusals name it, and as the steps to it in the file.
#[derive(Default)]
struct Place {
    path: String,
    steps: Vec<String>,
}

impl Place {
    fn within(&self, name: &str, step: &str) -> Self {
        Self { path: join(&self.path, name), steps: [&self.steps[..], &[step.to_owned()]].concat() }
    }

    fn find<'a>(&self, file: &'a mut Json) -> &'a mut Json {
        self.steps.iter().fold(file, |json, step| match step.parse::<usize>() {
            Ok(index) => &mut json[index],
            Err(_) => &mut json[step],
        })
    }
}

#[derive(Default)]
struct Walk {
    base: Json,
    whole: Json,
    seen: BTreeSet<String>,
    empty_lists: BTreeSet<String>,
    filled_lists: BTreeSet<String>,
    cases: Vec<Case>,
}

impl Walk {
    fn visit(&mut self, value: &Value, place: &Place) {
        match value {
            Value::Group(fields) => {
                for field in fields {
                    self.visit(&field.value, &place.within(field.declared.key, field.declared.key));
                }
            }
            Value::NoCurve(_) => unreachable!("tests/corpus/every-list.json needs a curve at {}", place.path),
            Value::List { items, most, .. } => self.list(items.first(), *most, place),
            _ if !self.seen.insert(place.path.clone()) => {}
            Value::Number(_, rule) | Value::Optional(_, rule) => self.number(rule, place),
            Value::Curve(curve, rule) => {
                let last = (curve.points().len() - 1).to_string();
                for point in [place.within("0", "0"), place.within(&last, &last)] {
                    self.number(&rule.x, &point.within("x", "x"));
                    self.number(&rule.y, &point.within("y", "y"));
                }
            }
            Value::Text(_, rule) => {
                self.inside(place, json!("k".repeat(rule.longest)));
                self.inside(place, json!("🌩".repeat(rule.longest.min(200))));
                self.inside(place, json!("k".repeat(rule.longest + 1)));
            }
            Value::Choice(_, options) => {
                options.iter().for_each(|option| self.inside(place, json!(option.to_uppercase())));
                self.inside(place, json!("neither"));
            }
            Value::Switch(on) => {
                self.inside(place, json!(!on));
                self.outside(place, json!(1));
            }
        }
    }

    fn number(&mut self, rule: &Number, place: &Place) {
        let (least, most) = rule.hard;
        let margin = |limit: f64| if rule.whole { 1.0 } else { 1e-6 * limit.abs().max(1.0) };
        self.inside(place, json!(least));
        self.inside(place, json!(most));
        self.outside(place, json!(least - margin(least)));
        self.outside(place, json!(most + margin(most)));
        if rule.whole {
            self.outside(place, json!(least + 0.5));
        }
    }

    fn list(&mut self, first: Option<&Value>, most: usize, place: &Place) {
        let Some(first) = first else {
            self.empty_lists.insert(place.path.clone());
            return;
        };
        if !self.filled_lists.insert(place.path.clone()) {
            return;
        }
        let items = place.find(&mut self.whole).clone();
        let item = &items[0];
        // The items that are there stay, since others may name them.
        let copy = |index: usize| {
            let mut copy = item.clone();
            if let Some(key) = copy.get_mut("key") {
                *key = json!(format!("copy{index}"));
            }
            items.get(index).cloned().unwrap_or(copy)
        };
        self.inside(place, json!([]));
        self.inside(place, (0..most).map(copy).collect());
        self.outside(place, (0..=most).map(copy).collect());
        let item_place = place.within(item["key"].as_str().unwrap_or("0"), "0");
        for key in item.as_object().into_iter().flat_map(|members| members.keys()) {
            let mut partial = item.clone();
            partial.as_object_mut().expect("a group").remove(key);
            self.inside(&item_place, partial);
        }
        self.visit(first, &item_place);
    }

    /// The library says whether it is taken, since a value may break some other rule.
    fn inside(&mut self, place: &Place, value: Json) {
        let mut file = self.file_with(place, value);
        let mut steps = vec![Step::read(file.to_string())];
        if let Ok(tuning) = Tuning::from_json(&file.to_string()) {
            if WEATHER_SECTIONS.contains(&place.steps[0].as_str()) {
                let start = format!("start 0 {} 7", tuning.kind());
                steps.extend(["sample - 7 9", "clock -", &start, "frames 2 200 0", "weather"].map(Step::new));
            }
            if self.base == json!({}) {
                file["formatVersion"] = json!(1);
                steps.push(Step::read(file.to_string()));
            }
        }
        self.cases.push(Case { name: format!("inside {}", place.path), steps });
    }

    fn outside(&mut self, place: &Place, value: Json) {
        let recorded = format!("refused={}", place.path);
        let step = Step { recorded, ..Step::read(self.file_with(place, value).to_string()) };
        self.cases.push(Case { name: format!("outside {}", place.path), steps: vec![step] });
    }

    /// The base, with one section written out whole and one value in that changed.
    fn file_with(&self, place: &Place, value: Json) -> Json {
        let mut file = self.base.clone();
        let section = &place.steps[0];
        file[section] = self.whole[section].clone();
        *place.find(&mut file) = value;
        file
    }
}
