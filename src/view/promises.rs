//! Putting typed promises about sessions into a tuning.

use crate::tuning::edit::{states, targets};
use crate::tuning::{Measure, ReadyState, Target, Tuning, TuningError};

const AN_AVERAGE: &str = "That is taken as the average of all sessions. To ask it of single ones, add a promise that \
                          says of how many, such as “in 9 sessions out of 10”.";

/// A tuning with some promises in place of the target at an index, and with the ready states that they need.
/// It comes with what the designer must be told, if anything.
pub fn with_promises(
    tuning: &Tuning,
    index: usize,
    promises: &[Target],
) -> Result<(Tuning, Option<String>), TuningError> {
    let mut next = tuning.clone();
    let mut news = Vec::new();
    news.extend(
        (promises.len() > 1).then(|| format!("That is {} promises, so each has a row.", promises.len())),
    );
    if promises.iter().any(|target| !target.metric.is_promise()) {
        news.push(AN_AVERAGE.to_owned());
    }
    for key in promises.iter().flat_map(Target::figures).filter_map(Measure::state) {
        if let Some(ready) = ReadyState::with_key(&key).filter(|_| next.states.find(&key).is_none()) {
            let key = states::provide(&mut next, ready)?;
            news.extend(next.states.find(&key).map(|state| {
                format!(
                    "Added the state {}, which is on while {}.",
                    state.label(),
                    states::in_words(&next, state)
                )
            }));
        }
    }
    let list = [&next.targets[..index], promises, &next.targets[index + 1..]].concat();
    targets::set(&mut next, &list)?;
    Ok((next, (!news.is_empty()).then(|| news.join(" "))))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::SessionLanguage;

    fn typed(phrase: &str) -> Result<(Tuning, Option<String>), TuningError> {
        let (mut tuning, usual) = (Tuning::default(), Target::starter(Measure::Sessions));
        targets::set(&mut tuning, &[usual.clone(), Target::starter(Measure::Matches)]).unwrap();
        with_promises(&tuning, 0, &SessionLanguage::of(&tuning).read(phrase, &usual).unwrap())
    }

    #[test]
    fn a_promise_brings_the_ready_state_that_it_needs_and_says_so() {
        let (tuning, news) =
            typed("it rains in three races out of ten, never in the first five minutes").unwrap();
        assert_eq!(Vec::from_iter(tuning.state_keys()), ["raining"]);
        assert_eq!(
            Vec::from_iter(tuning.targets.iter().map(|target| target.metric.key())),
            ["sessions", "sessions", "matches"]
        );
        let news = news.unwrap();
        assert!(
            news.starts_with("That is 2 promises, so each has a row. Added the state Raining, which"),
            "{news}"
        );
        assert_eq!(typed("exactly one storm").unwrap().1, None);
        let (tuning, news) = typed("it rains 20% of the time").unwrap();
        assert!(news.unwrap().starts_with("That is taken as the average"));
        let sentence = "Across sessions, it rains for 19 to 21% of the time on average";
        assert_eq!(tuning.targets[0].sentence(&tuning), sentence);
        assert!(typed("never snows").unwrap_err().to_string().contains("Snowing needs a channel"));
    }
}
