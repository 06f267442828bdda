//! From finished drafts to what a designer is shown of them.

use futures::future::join_all;

use super::draft::Draft;
use super::lab::Lab;
use super::sample::{Sample, distinct};
use super::shift::shifts;
use super::solution::{Solution, Way};
use super::task::Describe;
use crate::param::Key;
use crate::population::{DEFAULT_STORMS, Population};
use crate::storm::Metric;
use crate::tuning::Tuning;

pub async fn propose(lab: &Lab, today: Draft, drafts: Vec<Draft>) -> Solution {
    let samples = touched_samples(&today, &drafts);
    // Those with a target are measured as its reading is, so that the two agree. The rest share that effort.
    let storms = |sample| {
        DEFAULT_STORMS / if today.samples().any(|other| other == sample) { 1 } else { samples.len() as u32 }
    };
    let describe = async |draft: &Draft| {
        join_all(samples.iter().map(|&sample| lab.measure(&draft.tuning, Describe(sample, storms(sample)))))
            .await
    };
    let mut figures = join_all([&today].into_iter().chain(&drafts).map(describe)).await;
    let before = figures.remove(0);

    let example_kind = example_kind(&today, &samples);
    let obstacles = if drafts[0].is_met() { Vec::new() } else { drafts[0].obstacles.clone() };
    let way = |(draft, after): (Draft, Vec<Vec<_>>)| Way {
        title: draft.title(),
        shifts: shifts(before.iter().flatten().zip(after.iter().flatten())),
        tuning: draft.tuning,
        readings: draft.readings,
    };
    Solution {
        ways: drafts.into_iter().zip(figures).map(way).collect(),
        obstacles,
        examples: examples(&today.tuning, &example_kind),
        example_kind: example_kind.to_string(),
        today: today.readings,
    }
}

/// The kinds that some draft may have changed, and likewise the places that a target is in or, without any, no place.
fn touched_samples(today: &Draft, drafts: &[Draft]) -> Vec<Sample> {
    let mut places = distinct(today.samples().filter(|sample| !sample.is_of_storms()));
    places.extend(places.is_empty().then(|| Sample::Sessions(Key::default())));
    let kinds = today.tuning.kinds.iter().map(|kind| Sample::Storms(kind.key));
    kinds.chain(places).filter(|&sample| drafts.iter().any(|draft| draft.has_touched(sample))).collect()
}

/// The kind on show, unless only others have changed.
fn example_kind(today: &Draft, touched: &[Sample]) -> Key {
    let shown = Key::new(today.tuning.kind());
    let kinds = touched
        .iter()
        .filter_map(|sample| if let Sample::Storms(kind) = sample { Some(*kind) } else { None });
    kinds.min_by_key(|kind| *kind != shown).unwrap_or(shown)
}

fn examples(tuning: &Tuning, kind: &str) -> Vec<u32> {
    let peaks = Population::new(tuning.plan().kind_or_shown(kind), 0..100).values(Metric::PeakIntensity);
    let mut seeds: Vec<u32> = (0..100).collect();
    seeds.sort_by(|&left, &right| peaks[left as usize].total_cmp(&peaks[right as usize]));
    [20, 50, 75, 95].map(|percentile| seeds[percentile]).to_vec()
}
