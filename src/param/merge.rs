//! Merging untyped input into typed parameters: the one place where values are checked.

use super::{CurveRule, Input, List, Number, NumberError, Text, Value, fold_key, join, parse_number, plain};
use crate::curve::{Curve, Point};

/// A type that a declared field can have.
pub trait Parameter {
    /// What a declaration must say about a field of this type.
    type Rule: 'static;

    /// The value together with its rule.
    fn describe(&self, rule: &'static Self::Rule) -> Value;

    /// Takes whatever the input gives and keeps the rest. An error may leave the value half changed,
    /// so merge into a copy.
    fn merge(
        &mut self,
        rule: &'static Self::Rule,
        input: &Input,
        merge: &mut Merge,
    ) -> Result<(), ParamError>;
}

/// An enum that is saved as one of a few keys.
pub trait Choice: Copy {
    /// Every option.
    fn options() -> Vec<Self>;
    /// This option's key in files and links.
    fn key(self) -> &'static str;
}

/// A value that was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path} {problem}")]
pub struct ParamError {
    /// Where it is in the file.
    pub path: String,
    /// What is wrong, in words that follow the path or a label.
    pub problem: String,
}

type Merged = Result<(), ParamError>;

/// Where a merge has got to, and what it has noticed.
#[derive(Debug, Default)]
pub struct Merge {
    path: String,
    /// The paths that the input did not mention.
    pub left_out: Vec<String>,
}

impl Merge {
    /// An error at the current path.
    pub fn error(&self, problem: impl ToString) -> ParamError {
        ParamError { path: self.path.clone(), problem: problem.to_string() }
    }

    fn expected(&self, what: &str, input: &Input) -> ParamError {
        self.error(format!("must be {what}, not {input}"))
    }

    fn within(&mut self, key: &str, merge: &mut dyn FnMut(&mut Self) -> Merged) -> Merged {
        let outer = self.path.len();
        self.path = join(&self.path, key);
        merge(self)?;
        self.path.truncate(outer);
        Ok(())
    }

    /// Hands each entry of a group to `member`, under its declared key.
    pub fn group(
        &mut self,
        keys: &[&'static str],
        input: &Input,
        member: &mut dyn FnMut(&str, &Input, &mut Self) -> Merged,
    ) -> Merged {
        let Input::Group(entries) = input else { return Err(self.expected("an object", input)) };
        let mut unseen = keys.to_vec();
        for (given, value) in entries {
            let folded = fold_key(given);
            let Some(&key) = keys.iter().find(|key| fold_key(key) == folded) else {
                let problem = format!("is not a setting. {}", advice(given, keys));
                return Err(ParamError { path: join(&self.path, &shortened(given)), problem });
            };
            unseen.retain(|&other| other != key);
            self.within(key, &mut |merge| member(key, value, merge))?;
        }
        self.left_out.extend(unseen.iter().map(|key| join(&self.path, key)));
        Ok(())
    }

    /// Refuses a group in which the lower end of a range exceeds the upper.
    pub fn check_order(&self, group: &Value) -> Merged {
        for field in group.fields() {
            let key = field.declared.key;
            if let Some((low, rule)) = group.number(key)
                && let Some(upper) = rule.at_most
                && let Some((high, _)) = group.number(upper)
                && low > high
            {
                let upper = join(&self.path, upper);
                let problem =
                    format!("is {}, which exceeds the maximum {upper}, {}", plain(low), plain(high));
                return Err(ParamError { path: join(&self.path, key), problem });
            }
        }
        Ok(())
    }

    fn number(&self, rule: &Number, input: &Input) -> Result<f64, ParamError> {
        let number = match input {
            Input::Number(number) => *number,
            Input::Text(text) => {
                parse_number(text, &|number| rule.check(number).is_ok()).map_err(|error| match error {
                    NumberError::NotANumber => self.expected("a number", input),
                    NumberError::Ambiguous { .. } => self.error(error),
                })?
            }
            _ => return Err(self.expected("a number", input)),
        };
        rule.check(number).map_err(|problem| self.error(problem))
    }

    /// A list as input replaces all items; a group changes single ones, by position.
    fn items<T: Clone>(
        &mut self,
        items: &mut Vec<T>,
        rule: List<T>,
        input: &Input,
        item: &mut dyn FnMut(&mut T, &Input, &mut Self) -> Merged,
    ) -> Merged {
        let noticed = self.left_out.len();
        match input {
            Input::List(inputs) if inputs.len() > rule.most => {
                return Err(self.error(format!(
                    "may hold at most {} items, not {}",
                    rule.most,
                    inputs.len()
                )));
            }
            Input::List(inputs) => {
                *items = vec![rule.item; inputs.len()];
                for (index, (slot, input)) in items.iter_mut().zip(inputs).enumerate() {
                    self.within(&index.to_string(), &mut |merge| {
                        merge.require(rule.required, input)?;
                        item(slot, input, merge)
                    })?;
                }
            }
            Input::Group(entries) => {
                let count = items.len();
                for (key, input) in entries {
                    let slot = key.parse().ok().and_then(|index: usize| items.get_mut(index));
                    let problem =
                        || format!("is a list of {count}, counted from 0, with no item {}", quoted(key));
                    let slot = slot.ok_or_else(|| self.error(problem()))?;
                    self.within(key, &mut |merge| item(slot, input, merge))?;
                }
            }
            _ => return Err(self.expected("a list", input)),
        }
        // What an item may leave out is not worth a notice.
        self.left_out.truncate(noticed);
        Ok(())
    }

    fn require(&self, keys: &[&str], input: &Input) -> Merged {
        let Input::Group(entries) = input else { return Ok(()) };
        let given = |key: &str| entries.iter().any(|(other, _)| fold_key(other) == fold_key(key));
        match keys.iter().find(|key| !given(key)) {
            Some(key) => Err(self.error(format!("needs a value for {key}"))),
            None => Ok(()),
        }
    }
}

impl Parameter for f64 {
    type Rule = Number;

    fn describe(&self, rule: &Number) -> Value {
        Value::Number(*self, *rule)
    }

    fn merge(&mut self, rule: &Number, input: &Input, merge: &mut Merge) -> Merged {
        *self = merge.number(rule, input)?;
        Ok(())
    }
}

impl Parameter for u32 {
    type Rule = Number;

    fn describe(&self, rule: &Number) -> Value {
        Value::Number(f64::from(*self), Number { whole: true, ..*rule })
    }

    fn merge(&mut self, rule: &Number, input: &Input, merge: &mut Merge) -> Merged {
        *self = merge.number(&Number { whole: true, ..*rule }, input)? as u32;
        Ok(())
    }
}

impl Parameter for Option<f64> {
    type Rule = Number;

    fn describe(&self, rule: &Number) -> Value {
        Value::Optional(*self, *rule)
    }

    fn merge(&mut self, rule: &Number, input: &Input, merge: &mut Merge) -> Merged {
        *self = match input {
            Input::Nothing => None,
            Input::Text(text) if text.trim().is_empty() => None,
            _ => Some(merge.number(rule, input)?),
        };
        Ok(())
    }
}

impl Parameter for bool {
    type Rule = ();

    fn describe(&self, (): &()) -> Value {
        Value::Switch(*self)
    }

    fn merge(&mut self, (): &(), input: &Input, merge: &mut Merge) -> Merged {
        *self = match input {
            Input::Switch(on) => *on,
            Input::Text(text) if text.eq_ignore_ascii_case("true") => true,
            Input::Text(text) if text.eq_ignore_ascii_case("false") => false,
            _ => return Err(merge.expected("true or false", input)),
        };
        Ok(())
    }
}

impl Parameter for String {
    type Rule = Text;

    fn describe(&self, rule: &Text) -> Value {
        Value::Text(self.clone(), *rule)
    }

    fn merge(&mut self, rule: &Text, input: &Input, merge: &mut Merge) -> Merged {
        let Input::Text(text) = input else { return Err(merge.expected("text in quotes", input)) };
        if text.chars().count() > rule.longest {
            return Err(merge.error(format!("may be at most {} characters long", rule.longest)));
        }
        self.clone_from(text);
        Ok(())
    }
}

impl<T: Choice> Parameter for T {
    type Rule = ();

    fn describe(&self, (): &()) -> Value {
        Value::Choice(self.key(), T::options().into_iter().map(T::key).collect())
    }

    fn merge(&mut self, (): &(), input: &Input, merge: &mut Merge) -> Merged {
        let Input::Text(text) = input else { return Err(merge.expected("text in quotes", input)) };
        let options = T::options();
        let unknown = || {
            let keys: Vec<&str> = options.iter().map(|option| option.key()).collect();
            merge.error(format!("is {input}, which is unknown. {}", advice(text, &keys)))
        };
        *self =
            *options.iter().find(|option| fold_key(option.key()) == fold_key(text)).ok_or_else(unknown)?;
        Ok(())
    }
}

impl Parameter for Curve {
    type Rule = CurveRule;

    fn describe(&self, rule: &'static CurveRule) -> Value {
        Value::Curve(self.clone(), rule)
    }

    fn merge(&mut self, rule: &'static CurveRule, input: &Input, merge: &mut Merge) -> Merged {
        let list = List { most: Self::MAX_POINTS, required: &["x", "y"], item: Point { x: 0.0, y: 0.0 } };
        let mut points = self.points().to_vec();
        merge.items(&mut points, list, input, &mut |point, input, merge| {
            merge.group(list.required, input, &mut |key, input, merge| match key {
                "x" => point.x.merge(&rule.x, input, merge),
                _ => point.y.merge(&rule.y, input, merge),
            })
        })?;
        *self = Self::new(points).map_err(|error| merge.error(error))?;
        Ok(())
    }
}

impl<T: Parameter + Clone + Default> Parameter for Vec<T> {
    type Rule = List<T::Rule>;

    fn describe(&self, rule: &'static Self::Rule) -> Value {
        Value::List {
            items: self.iter().map(|item| item.describe(&rule.item)).collect(),
            blank: Box::new(T::default().describe(&rule.item)),
            most: rule.most,
            required: rule.required,
        }
    }

    fn merge(&mut self, rule: &'static Self::Rule, input: &Input, merge: &mut Merge) -> Merged {
        let list = List { most: rule.most, required: rule.required, item: T::default() };
        merge.items(self, list, input, &mut |item, input, merge| item.merge(&rule.item, input, merge))
    }
}

/// The key that `given` is most likely a misspelling of.
pub fn nearest<'a>(given: &str, keys: &[&'a str]) -> Option<&'a str> {
    let given = fold_key(&shortened(given));
    let distances = keys.iter().map(|&key| (strsim::osa_distance(&given, &fold_key(key)), key));
    distances.filter(|&(distance, key)| distance <= key.len().div_ceil(4)).min().map(|(_, key)| key)
}

fn advice(given: &str, keys: &[&str]) -> String {
    match nearest(given, keys) {
        Some(key) => format!("Did you mean {key}?"),
        None => format!("Choose from {}.", keys.join(", ")),
    }
}

/// Someone's text, made fit to stand in a message.
pub fn quoted(text: &str) -> String {
    format!("\"{}\"", shortened(text))
}

/// Cuts text to a readable length, and drops the control characters that could steer a terminal.
fn shortened(text: &str) -> String {
    let mut characters = text.chars().filter(|character| !character.is_control());
    let start: String = characters.by_ref().take(60).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
