//! Merging untyped input into typed parameters, each of which is held to its rule on the way.

use super::advice::{advice, shortened};
use super::{Input, List, Number, NumberError, join, parse_number, quoted, same_key};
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

    /// An error at a member of the current path.
    pub(super) fn error_at(&self, key: &str, problem: impl ToString) -> ParamError {
        ParamError { path: join(&self.path, key), problem: problem.to_string() }
    }

    pub(super) fn expected(&self, what: &str, input: &Input) -> ParamError {
        self.error(format!("must be {what}, not {input}"))
    }

    pub(super) fn within(&mut self, key: &str, merge: &mut dyn FnMut(&mut Self) -> Merged) -> Merged {
        let outer = self.path.len();
        self.path = join(&self.path, key);
        merge(self)?;
        self.path.truncate(outer);
        Ok(())
    }

    /// What an item may leave out is not worth a notice.
    pub(super) fn without_notices(&mut self, merge: &mut dyn FnMut(&mut Self) -> Merged) -> Merged {
        let noticed = self.left_out.len();
        merge(self)?;
        self.left_out.truncate(noticed);
        Ok(())
    }

    /// Hands each entry of a group to `member`, under its declared key. Each key comes with the format that
    /// added it.
    pub fn group(
        &mut self,
        keys: &[(&'static str, u32)],
        input: &Input,
        member: &mut dyn FnMut(&str, &Input, &mut Self) -> Merged,
    ) -> Merged {
        let Input::Group(entries) = input else { return Err(self.expected("an object", input)) };
        let mut unseen: Vec<&str> =
            keys.iter().filter(|(_, since)| *since == 1).map(|(key, _)| *key).collect();
        for (given, value) in entries {
            let Some(&(key, _)) = keys.iter().find(|(key, _)| same_key(key, given)) else {
                let advice = advice(given, &keys.iter().map(|(key, _)| *key).collect::<Vec<_>>());
                return Err(self.error_at(&shortened(given), format!("is not a setting. {advice}")));
            };
            unseen.retain(|&other| other != key);
            self.within(key, &mut |merge| member(key, value, merge))?;
        }
        self.left_out.extend(unseen.iter().map(|key| join(&self.path, key)));
        Ok(())
    }

    /// Refuses a group in which the lower end of a range exceeds the upper.
    pub fn check_order(&self, lower: &str, upper: &str, number_at: &dyn Fn(&str) -> Option<f64>) -> Merged {
        match (number_at(lower), number_at(upper)) {
            (Some(low), Some(high)) if low > high => {
                let low = plain(low);
                let upper = join(&self.path, upper);
                let high = plain(high);
                Err(self.error_at(lower, format!("is {low}, which exceeds the maximum {upper}, {high}")))
            }
            _ => Ok(()),
        }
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
        match input {
            Input::List(inputs) => {
                self.check_count(rule.most, inputs.len())?;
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
        Ok(())
    }

    pub(super) fn check_count(&self, most: usize, count: usize) -> Merged {
        if count > most {
            Err(self.error(format!("may hold at most {most} items, not {count}")))
        } else {
            Ok(())
        }
    }

    /// Refuses a new item that leaves out one of some keys.
    pub(super) fn require(&self, keys: &[&str], input: &Input) -> Merged {
        match keys.iter().find(|key| input.get(key).is_none()) {
            Some(key) if matches!(input, Input::Group(_)) => {
                Err(self.error(format!("needs a value for {key}")))
            }
            _ => Ok(()),
        }
    }
}
