//! What the solver has proposed, in words.

use crate::analysis::Solution;
use crate::notation::counted;
use crate::tuning::Tuning;

/// A solution, with what was solved.
pub struct Proposal {
    pub question: Tuning,
    pub solution: Solution,
}

impl Proposal {
    pub fn changes_nothing(&self) -> bool {
        self.solution.ways[0].tuning == self.question
    }

    pub fn headline(&self) -> String {
        let ways = &self.solution.ways;
        let targets = self.question.targets.iter().zip(&ways[0].readings);
        let missed: Vec<String> = targets
            .filter(|(_, reading)| !reading.met)
            .map(|(target, _)| target.name_in(&self.question))
            .collect();
        match ways.len() {
            _ if !missed.is_empty() => format!("Not reached: {}.", missed.join("; ")),
            _ if self.changes_nothing() => "Every target is met already.".to_owned(),
            1 => format!("{}: this meets every target.", ways[0].title),
            count => format!("Each of these {count} ways meets every target."),
        }
    }

    /// How far one of its ways is from today.
    pub fn distance(&self, way: usize) -> String {
        let count = self.solution.ways[way].tuning.changes_from(&self.question).len();
        let changes = counted(count, "value changes", "values change");
        if way == 0 { format!("Nearest to today · {changes}") } else { changes }
    }

    /// What stands in its place once the question is another.
    pub fn outdated_note(&self, question: &Tuning) -> Option<String> {
        match self.solution.ways.iter().find(|way| way.tuning == *question) {
            _ if self.question == *question => None,
            Some(way) => {
                Some(format!("Accepted: {}. Undo brings the proposal back.", way.title.to_lowercase()))
            }
            None => Some(
                "The tuning has changed since this was solved. Solve again for a new proposal.".to_owned(),
            ),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::analysis::{Way, check};
    use crate::storm::Metric;
    use crate::tuning::edit::targets;
    use crate::tuning::{Measure, Target};

    /// A proposal to raise the front's bias, for storms of at least so many minutes.
    fn proposal(minutes: f64) -> Proposal {
        let mut question = Tuning::default();
        let starter = Target::starter(Measure::Storm(Metric::DurationMinutes));
        targets::set(&mut question, &[Target { min: Some(minutes), max: None, ..starter }]).unwrap();
        let mut tuning = question.clone();
        tuning.set("storm.front.bias", 0.9).unwrap();
        let readings = check(&tuning, 0..200, &|_| {});
        let way = Way { title: "Stronger fronts".to_owned(), tuning, readings, shifts: Vec::new() };
        let solution = Solution {
            ways: vec![way],
            obstacles: Vec::new(),
            examples: Vec::new(),
            example_kind: String::new(),
        };
        Proposal { question, solution }
    }

    #[test]
    fn the_headline_names_the_way_or_what_it_misses() {
        assert_eq!(proposal(1.0).headline(), "Stronger fronts: this meets every target.");
        assert_eq!(proposal(1.0).distance(0), "Nearest to today · 1 value changes");
        assert!(proposal(900.0).headline().starts_with("Not reached: Duration"));
    }

    #[test]
    fn a_proposal_gives_way_to_a_note_once_the_tuning_is_another() {
        let proposal = proposal(1.0);
        assert_eq!(proposal.outdated_note(&proposal.question), None);
        let accepted = proposal.outdated_note(&proposal.solution.ways[0].tuning).unwrap();
        assert!(accepted.starts_with("Accepted: stronger fronts."));
        assert!(proposal.outdated_note(&Tuning::default()).unwrap().starts_with("The tuning has changed"));
    }
}
