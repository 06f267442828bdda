//! Random values of any declared shape.

use serde_json::{Value as Json, json};
use stormbook::param::{Addressing, Number, Value};
use stormbook::random::{Random, Stream};

/// Names that test whatever shows or reads one.
const TEXTS: [&str; 12] =
    ["", "Wind", "Eye", "Eye", "%", "cm", "in", "°C", "over 2", "<b>&=#,:", "嵐 🌩", "per min"];

pub struct Dice(Random);

impl Dice {
    pub fn new(seed: u32) -> Self {
        Self(Random::new(seed, Stream::WALK))
    }

    pub fn under(&mut self, count: usize) -> usize {
        (self.0.unit() * count as f64) as usize
    }

    pub fn pick<T: Clone>(&mut self, options: &[T]) -> T {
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

    /// Anything of a shape that each of its own rules allows. Half of what may be left out is, and so are the
    /// members that format 3 added to older groups.
    pub fn any(&mut self, shape: &Value, required: &[&str]) -> Json {
        match shape {
            Value::Number(_, rule) | Value::Optional(_, rule) => json!(self.number(rule)),
            Value::Switch(_) => json!(self.under(2) == 0),
            Value::Text(..) => json!(self.pick(&TEXTS)),
            Value::Choice(_, keys) => json!(self.pick(keys)),
            Value::Curve(_, rule) | Value::NoCurve(rule) => {
                let mut xs: Vec<f64> =
                    (0..self.count(2, 16)).map(|_| self.number(&rule.x).min(9e5) - 0.5).collect();
                xs.sort_by(f64::total_cmp);
                let point = |(index, x): (u8, f64)| json!({ "x": x.max(-1e6) + 0.002 * f64::from(index), "y": self.number(&rule.y) });
                (0..).zip(xs).map(point).collect()
            }
            Value::Group(fields) => {
                let mut group = json!({});
                for field in fields.iter().filter(|field| field.declared.since < 3) {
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
}

pub fn items<'a>(group: &'a mut Json, key: &str) -> impl DoubleEndedIterator<Item = &'a mut Json> + use<'a> {
    group.get_mut(key).and_then(Json::as_array_mut).into_iter().flatten()
}
