//! The search's terms for a tuning's own channels.

use super::Term;
use crate::plan::{OwnRow, Plan};
use crate::storm::Metric;

/// The peak and the lowest of each own channel.
///
/// A channel's bare name means the extreme that storms push it towards: "snow depth over 40" asks about its
/// peak, and "visibility under 100" about its lowest.
pub fn own_terms(plan: &Plan) -> Vec<Term> {
    let terms = |row: &OwnRow| {
        let calm = plan.calm[row.slot()];
        let falls = row.max - calm < calm - row.min;
        let term = |metric, prefixes: &[&str], is_usual: bool| {
            let prefixes = prefixes.iter().chain(is_usual.then_some(&""));
            let aliases = prefixes
                .flat_map(|prefix| [&*row.tag.label, &*row.tag.key].map(|name| format!("{prefix} {name}")));
            Term { range: (row.min, row.max), aliases: aliases.collect(), ..Term::from(metric) }
        };
        [
            term(Metric::Peak(row.tag), &["max", "maximum", "highest"], !falls),
            term(Metric::Lowest(row.tag), &["min", "minimum", "least"], falls),
        ]
    };
    plan.own.iter().flat_map(terms).collect()
}
