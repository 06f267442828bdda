//! What must hold of any driver's own answers, whatever the library's are.

use std::collections::BTreeSet;

use super::case::{Case, number};

/// The first promise that the answers to a case break.
pub fn broken(case: &Case, answers: &[&str]) -> Option<String> {
    let orders: Vec<&str> = case.steps.iter().map(|step| step.order.as_str()).collect();
    let mut listener = Listener::default();
    (0..answers.len()).find_map(|index| {
        let (orders, answers) = (&orders[..=index], &answers[..=index]);
        let repeated = case.steps[index].repeats.map(|back| answers[index - back]);
        let fault = unlike_the_first_time(answers[index], repeated)
            .or_else(|| moved_by_a_retune(orders, answers))
            .or_else(|| listener.hear(orders, answers[index]))
            .or_else(|| listener.hear_of_states(orders, answers[index]))?;
        Some(format!("step {index}, `{}`: {fault}", orders[index]))
    })
}

fn value<'a>(answer: &'a str, name: &str) -> &'a str {
    let mut words = answer.split_whitespace().filter_map(|word| word.split_once('='));
    words.find(|word| word.0 == name).map_or("", |word| word.1)
}

/// A loaded clock has the bits of one that never stopped.
fn unlike_the_first_time(answer: &str, first: Option<&str>) -> Option<String> {
    let first = first.filter(|first| *first != answer)?;
    let difference = answer.split_whitespace().zip(first.split_whitespace()).find(|(now, then)| now != then);
    Some(format!("after a load it differs from the clock that never stopped: {difference:?}"))
}

/// No retune moves the storm overhead, or its intensity.
fn moved_by_a_retune(orders: &[&str], answers: &[&str]) -> Option<String> {
    let ([.., "weather", "retune", "weather"], [.., before, _, after]) = (orders, answers) else {
        return None;
    };
    let has_moved = |name: &&str| match [before, after].map(|answer| number(value(answer, name))) {
        [Some(before), Some(after)] => (before - after).abs() > 1e-9 * before.abs().max(1.0),
        _ => value(before, name) != value(after, name),
    };
    let is_calm = value(before, "kind").is_empty();
    let names = ["kind", "intensity", "seed", "stormSeconds"];
    let name = names.into_iter().take(if is_calm { 2 } else { 4 }).find(has_moved)?;
    Some(format!("the retune moved {name} from {} to {}", value(before, name), value(after, name)))
}

/// A game that starts its rain on one event and stops it on the other.
#[derive(Default)]
struct Listener {
    /// The seed and the kind of the storm that it believes in.
    storm: Option<(String, String)>,
    states: BTreeSet<String>,
}

impl Listener {
    /// Every `began` has its `ended`, and after a frame of no length the game believes in the storm overhead.
    fn hear(&mut self, orders: &[&str], answer: &str) -> Option<String> {
        if let [.., "frames 1 0 0", "weather"] = orders {
            let overhead = Some(name_of(answer)).filter(|(_, kind)| !kind.is_empty());
            return (self.storm != overhead).then(|| format!("told of {:?} under {overhead:?}", self.storm));
        }
        if orders.last().is_some_and(|order| order.starts_with("clock")) && answer.trim() == "done=1" {
            self.storm = None;
            self.states.clear();
        }
        let words: Vec<&str> = answer.split_whitespace().collect();
        for event in words.windows(3) {
            let storm = || Some(name_of(&event.join(" ")));
            let (wanted, next) = match event[0].split('=').next() {
                Some("began") => (None, storm()),
                Some("newStage") => (storm(), storm()),
                Some("ended") => (storm(), None),
                _ => continue,
            };
            if self.storm != wanted {
                return Some(format!("{event:?} comes while it is told of {:?}", self.storm));
            }
            self.storm = next;
        }
        None
    }

    /// The same of each state.
    fn hear_of_states(&mut self, orders: &[&str], answer: &str) -> Option<String> {
        if let [.., "frames 1 0 0", "weather"] = orders {
            let on = value(answer, "on").split_terminator(',').map(str::to_owned).collect();
            return (self.states != on).then(|| format!("told of {:?} while {on:?} are on", self.states));
        }
        let words: Vec<&str> = answer.split_whitespace().collect();
        let is_unpaired = |event: &&[&str]| match (event[0].split('=').next(), value(event[1], "key")) {
            (Some("stateBegan"), key) => !self.states.insert(key.to_owned()),
            (Some("stateEnded"), key) => !self.states.remove(key),
            _ => false,
        };
        words.windows(2).find(is_unpaired).map(|event| format!("{event:?} tells what it believed already"))
    }
}

fn name_of(words: &str) -> (String, String) {
    (value(words, "seed").to_owned(), value(words, "kind").to_owned())
}

#[test]
fn each_promise_can_be_broken() {
    use super::case::Step;
    let began = "began=1 seed=7 kind=hail stage=front";
    let cases: [&[(&str, &str)]; 7] = [
        &[("frames 1 1 0", began), ("frames 1 1 0", began)],
        &[("frames 1 1 0", began), ("skip 9 0", "ended=2 seed=8 kind=hail stage=front")],
        &[("frames 1 0 0", began), ("weather", "kind= seed=7")],
        &[("weather", "kind=a intensity=1"), ("retune", "done=1"), ("weather", "kind=a intensity=1.001")],
        &[("frames 1 1 0", "stateBegan=1 key=wet"), ("skip 9 0", "stateEnded=2 key=dark")],
        &[("frames 1 0 0", "stateBegan=1 key=wet"), ("weather", "kind= on=wet,dark")],
        &[("state", "time=x1"), ("state", "time=x2")],
    ];
    for script in cases {
        let repeats = |index: usize, order: &str| (index > 0 && order == "state").then_some(1);
        let step = |(index, (order, _)): (usize, &(&str, &str))| Step {
            repeats: repeats(index, order),
            ..Step::new(*order)
        };
        let case = Case { name: String::new(), steps: script.iter().enumerate().map(step).collect() };
        let answers: Vec<&str> = script.iter().map(|(_, answer)| *answer).collect();
        assert!(broken(&case, &answers).is_some(), "{script:?}");
        assert_eq!(broken(&case, &answers[..1]), None);
    }
}
