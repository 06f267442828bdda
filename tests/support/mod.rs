//! Seeded strategies for property tests, made from the parameter declarations.

pub mod day;
pub mod dice;
mod own;

pub use own::own_weathers;
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use stormbook::Tuning;
use stormbook::param::{Number, Value};
use stormbook::tuning::edit::sliders;

/// The same cases on every run. `scripts/soak` sets `SOAK_SEED`, for twenty times as many other ones.
pub fn seeded(cases: u32) -> ProptestConfig {
    let soak_seed = std::env::var("SOAK_SEED").ok().map(|seed| seed.parse().expect("SOAK_SEED is a number"));
    ProptestConfig {
        cases: if soak_seed.is_some() { cases * 20 } else { cases },
        rng_seed: RngSeed::Fixed(soak_seed.unwrap_or(18974)),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

/// A value within the hard limits, often at one of them.
fn number(rule: Number) -> impl Strategy<Value = f64> {
    let (low, high) = rule.hard;
    prop_oneof![1 => Just(low), 1 => Just(high), 1 => low..=high, 4 => rule.soft.0..=rule.soft.1]
        .prop_map(move |value| if rule.whole { value.round() } else { value })
}

/// Link entries that give a curve 2 to 16 points, some of them as close as they may be.
fn curve(path: String, x: Number, y: Number) -> impl Strategy<Value = String> {
    let gap = prop_oneof![1 => Just(0.001), 4 => 0.001..(x.soft.1 - x.soft.0) / 4.0];
    (number(x), prop::collection::vec((gap, number(y)), 2..=16)).prop_map(move |(start, steps)| {
        let span: f64 = steps.iter().map(|(gap, _)| gap).sum();
        let scale = ((x.hard.1 - x.hard.0) / span / 2.0).min(1.0);
        let mut at = start.min(x.hard.1 - span * scale - 0.02).max(x.hard.0);
        let points = steps.iter().map(|(gap, y)| {
            at += (gap * scale).max(0.001);
            format!("{at}:{y}")
        });
        format!("{path}={}", points.collect::<Vec<_>>().join(","))
    })
}

/// Tunings in which about half the numbers and curves of some sections are anything that is allowed.
pub fn tunings(sections: &[&str]) -> impl Strategy<Value = Tuning> + use<> {
    let (mut numbers, mut curves) = (Vec::new(), Vec::new());
    for (path, field) in Tuning::default().described().leaves() {
        match field.value {
            _ if !sections.iter().any(|section| path.starts_with(section)) => {}
            Value::Number(_, rule) => numbers.push(prop::option::of((Just(path), number(rule)))),
            Value::Curve(_, rule) => curves.push(prop::option::of(curve(path, rule.x, rule.y))),
            _ => {}
        }
    }
    (numbers, curves).prop_map(|(numbers, curves)| {
        let curves: Vec<String> = curves.into_iter().flatten().collect();
        let mut tuning =
            Tuning::from_link(&format!("#v=1&{}&end", curves.join("&"))).expect("allowed curves");
        for (path, value) in numbers.into_iter().flatten() {
            sliders::slide(&mut tuning, &path, value).expect("an allowed value");
        }
        tuning
    })
}
