//! Between the two spellings of the article's storm: as `storm`, and as the one item of `kinds`.

use crate::param::KeyedList;
use crate::plan::Stages;
use crate::tuning::Tuning;
use crate::tuning::locks::{covers, steps};

/// What each of the article's paths is as a kind's. The first that fits a path is the one that holds.
const PATHS: [(&str, &str); 6] = [
    ("storm.infancy.ticks", "kinds.storm.stages.infancy.minTicks"),
    ("storm.infancy.ticks", "kinds.storm.stages.infancy.maxTicks"),
    ("storm.infancy", "kinds.storm.stages.infancy"),
    ("storm.front", "kinds.storm.stages.front"),
    ("storm.culmination", "kinds.storm.stages.culmination"),
    ("storm.death", "kinds.storm.death"),
];

impl Tuning {
    /// The same weather and locks, with the article's storm spelt as a kind.
    #[doc(hidden)]
    pub fn with_kinds(&self) -> Self {
        if !self.kinds.is_empty() {
            return self.clone();
        }
        Self {
            stages: Stages { tick_seconds: self.stages.tick_seconds, ..Stages::default() },
            kind: Stages::KIND.to_owned(),
            kinds: KeyedList(vec![self.stages.to_kind()]),
            locked: self.locked.iter().flat_map(|lock| lock_on_kinds(lock)).collect(),
            ..self.clone()
        }
    }

    /// Goes back to format 1's spelling, if the only kind can be written in it.
    pub(super) fn spell_as_article_if_possible(&mut self) {
        let [kind] = self.kinds.as_slice() else { return };
        let Some(stages) = Stages::from_kind(kind, self.stages.tick_seconds) else { return };
        (self.stages, self.kind, self.kinds) = (stages, String::new(), KeyedList::default());
        for target in self.targets.iter_mut().filter(|target| target.kind == Stages::KIND) {
            target.kind.clear();
        }
        for lock in std::mem::take(&mut self.locked) {
            for lock in lock_on_article(&lock) {
                let is_new = !self.locked.iter().any(|other| covers(other, &lock) && covers("storm", other));
                self.locked.extend(is_new.then_some(lock));
            }
        }
    }
}

fn lock_on_kinds(lock: &str) -> Vec<String> {
    if steps(lock) == ["storm"] {
        return vec![lock.to_owned(), "kinds".to_owned()];
    }
    let Some((section, _)) = PATHS.iter().find(|(article, _)| covers(article, lock)) else {
        return vec![lock.to_owned()];
    };
    PATHS
        .iter()
        .filter(|(article, _)| article == section)
        .map(|(article, kind)| moved(lock, article, kind))
        .collect()
}

fn lock_on_article(lock: &str) -> Vec<String> {
    if let Some((article, kind)) = PATHS.iter().find(|(_, kind)| covers(kind, lock)) {
        return vec![moved(lock, kind, article)];
    }
    if !covers("kinds", lock) {
        return vec![lock.to_owned()];
    }
    let whole_stages = PATHS.iter().filter(|(article, kind)| covers(lock, kind) && steps(article).len() == 2);
    whole_stages.map(|(article, _)| (*article).to_owned()).collect()
}

/// A path within one section, put within another.
pub fn moved(path: &str, from: &str, to: &str) -> String {
    let rest = path.split('.').filter(|key| !key.is_empty()).skip(steps(from).len());
    [to].into_iter().chain(rest).collect::<Vec<_>>().join(".")
}
