//! What the solver has proposed, in words.

use super::menu::place_on_show;
use crate::analysis::{Solution, TargetResult, Verdict};
use crate::notation::counted;
use crate::timeline::Metric;
use crate::tuning::{Measure, Target, Tuning};

/// How many worlds are played in search of a few that a proposal changes.
const WORLDS_TRIED: usize = 12;

/// The sessions to show before and after.
#[derive(Clone, Debug, PartialEq)]
pub struct SessionExamples {
    /// The key of their place, or nothing.
    pub place: String,
    /// The targets on play there.
    pub targets: Vec<Target>,
    /// World seeds, the most telling first, each with the figure that it is chosen for.
    pub worlds: Vec<(u32, Measure)>,
}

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

    /// The sessions that show one of its ways, if that changes the schedule or answers a target on play.
    pub fn session_examples(&self, way: &Tuning) -> Option<SessionExamples> {
        let today = &self.question;
        let on_play = || {
            today.targets.iter().zip(&self.solution.today).filter(|(target, _)| !target.metric.is_of_storms())
        };
        let missed = || on_play().filter(|(_, reading)| reading.verdict != Verdict::Met);
        let changes_schedule = today.timeline != way.timeline || today.schedule != way.schedule;
        let place = match missed().next().or(on_play().next().filter(|_| changes_schedule)) {
            Some((target, _)) => target.place.clone(),
            None => changes_schedule.then(|| place_on_show(today, None))?,
        };
        let is_here = |(target, _): &(&Target, &TargetResult)| target.place == place;
        // Each missed promise gives its first world before any gives its second.
        let at_fault = (0..4).flat_map(|rank| {
            missed().filter(is_here).filter_map(move |(target, reading)| {
                let breach = reading.breach?;
                Some((
                    *breach.seeds().get(rank)?,
                    target.conditions.get(breach.condition.unwrap_or(0))?.metric,
                ))
            })
        });
        // A sketch counts the storms of every kind.
        let asked = missed()
            .filter(is_here)
            .filter(|(target, _)| target.kind.is_empty())
            .find_map(|(target, _)| target.figures().next());
        let others = (0..).map(|seed| (seed, asked.unwrap_or(Measure::Timeline(Metric::StormCount))));
        let mut worlds: Vec<(u32, Measure)> = Vec::new();
        for world in at_fault.chain(others) {
            if worlds.len() == WORLDS_TRIED {
                break;
            }
            worlds.extend(worlds.iter().all(|(seed, _)| *seed != world.0).then_some(world));
        }
        let targets = on_play().filter(is_here).map(|(target, _)| target.clone()).collect();
        Some(SessionExamples { place, targets, worlds })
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
    use crate::view::samples::race;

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
            today: Vec::new(),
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
    fn sessions_that_break_a_promise_today_are_shown_first_and_none_for_storms_alone() {
        let of_storms = proposal(1.0);
        assert_eq!(of_storms.session_examples(&of_storms.solution.ways[0].tuning), None);

        let today = check(&race(), 0..500, &|_| {});
        let first_seeds = Vec::from_iter(today.iter().map(|reading| reading.breach.unwrap().seeds()[0]));
        let of_race = Proposal { question: race(), solution: Solution { today, ..of_storms.solution } };
        let examples = of_race.session_examples(&race()).unwrap();
        assert!(first_seeds.iter().all(|seed| examples.worlds[..3].iter().any(|world| world.0 == *seed)));
        assert_eq!((examples.worlds.len(), examples.targets.len()), (WORLDS_TRIED, 3));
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
