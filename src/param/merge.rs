//! Merging untyped input into typed parameters: the one place where values are checked.

use super::advice::{advice, shortened};
use super::{Input, List, Number, NumberError, Value, fold_key, join, parse_number, quoted};
use crate::notation::plain;

/// A value that was refused.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{path} {problem}")]
pub struct ParamError {
    /// Where it is in the file.
    pub path: String,
    /// What is wrong, in words that follow the path or a label.
    pub problem: String,
}

pub(super) type Merged = Result<(), ParamError>;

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

    pub(super) fn expected(&self, what: &str, input: &Input) -> ParamError {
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

    pub(super) fn number(&self, rule: &Number, input: &Input) -> Result<f64, ParamError> {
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
    pub(super) fn items<T: Clone>(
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
