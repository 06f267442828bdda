//! A tuning on its way into or out of a file or a link.

use super::article::Stages;
use super::paths::{among_kinds, in_the_article};
use crate::param::{Group, Input, Merge, ParamError, Parameter, Value, moved, quoted, same_key};
use crate::plan::StormSettings;
use crate::tuning::{Settings, TuningError};

/// A tuning as files and links spell it. With no kinds, it has the article's stages in their place.
#[derive(Clone, Debug)]
pub struct Spelt {
    /// All but those stages. Its locks are in the same spelling.
    pub settings: Settings,
    stages: Stages,
    /// Whether an input may have left a lock with nothing to name. Looking costs too much for every move of a slider.
    are_locks_in_doubt: bool,
}

impl Spelt {
    /// What an empty file says.
    pub fn defaults() -> Self {
        Self::of(&Settings::default())
    }

    /// A tuning in the oldest spelling that loses nothing.
    pub fn of(settings: &Settings) -> Self {
        let mut spelt = Self::with_kinds(settings);
        if let Some((stages, locked)) = as_article(settings) {
            spelt.stages = stages;
            spelt.settings.locked = locked;
            spelt.settings.kind.clear();
            spelt.settings.kinds.clear();
        }
        spelt
    }

    /// A tuning spelt as it is in memory.
    pub fn with_kinds(settings: &Settings) -> Self {
        Self { settings: settings.clone(), stages: Stages::default(), are_locks_in_doubt: false }
    }

    /// Every parameter that this spelling has, with its declaration.
    pub fn described(&self) -> Value {
        let is_article = self.settings.kinds.is_empty();
        let mut sections = self.settings.describe(&()).into_fields();
        for section in &mut sections {
            match (section.declared.key, &mut section.value) {
                ("storm", Value::Group(members)) if is_article => {
                    members.extend(self.stages.describe(&()).into_fields())
                }
                ("kind" | "kinds", _) => section.is_left_out = is_article,
                _ => {}
            }
        }
        Value::Group(sections)
    }

    /// Takes an input, and gives the paths that it left out. An error may leave this half changed.
    pub fn merge(&mut self, input: &Input) -> Result<Vec<String>, TuningError> {
        self.are_locks_in_doubt |= !input.is_all_numbers();
        let mut merge = Merge::default();
        merge.group(Settings::KEYS, input, &mut |key, input, merge| match key {
            "storm" => self.merge_storm(input, merge),
            _ => self.settings.merge_member(key, input, merge),
        })?;
        if !self.settings.kinds.is_empty() {
            refuse_stages_beside_kinds(input)?;
            self.stages = Stages::default();
            merge.left_out.retain(|path| path != "storm" && !path.starts_with("storm."));
        }
        Ok(merge.left_out)
    }

    fn merge_storm(&mut self, input: &Input, merge: &mut Merge) -> Result<(), ParamError> {
        merge.group(&[StormSettings::KEYS, Stages::KEYS].concat(), input, &mut |key, input, merge| {
            self.settings.storm.merge_member(key, input, merge)?;
            self.stages.merge_member(key, input, merge)
        })
    }

    /// The settings that it spells.
    pub fn into_settings(self) -> Result<Settings, TuningError> {
        if self.are_locks_in_doubt {
            self.check_locks()?;
        }
        let Self { mut settings, stages, .. } = self;
        if settings.kinds.is_empty() {
            settings.kinds.push(stages.to_kind());
            settings.locked = settings.locked.iter().flat_map(|lock| among_kinds(lock)).collect();
        }
        Ok(settings)
    }

    /// A misspelt lock would silently leave a value free.
    fn check_locks(&self) -> Result<(), TuningError> {
        let described = self.described();
        match self.settings.locked.iter().enumerate().find(|(_, lock)| !described.has(lock)) {
            Some((index, lock)) => {
                let problem = format!("is {}, which is no path or section of the file", quoted(lock));
                Err(TuningError::value(&format!("locked.{index}"), &problem))
            }
            None => Ok(()),
        }
    }
}

/// A tuning's stages and locks in the article's spelling, if that can say all of them.
pub(super) fn as_article(settings: &Settings) -> Option<(Stages, Vec<String>)> {
    let stages = Stages::from_kinds(&settings.kinds)?;
    let locks = in_the_article(&settings.locked)?;
    let is_sayable = |lock: &String| {
        let in_storm = moved(lock, "storm", "").filter(|rest| !rest.is_empty());
        let is_shared = |rest: &str| StormSettings::KEYS.iter().any(|(key, _)| same_key(key, rest));
        in_storm.is_none_or(|rest| is_shared(&rest) || stages.describe(&()).has(&rest))
    };
    locks.iter().all(is_sayable).then_some((stages, locks))
}

fn refuse_stages_beside_kinds(input: &Input) -> Result<(), TuningError> {
    let given = input.get("storm").map_or(&[][..], Input::entries);
    let is_stage = |given: &str| Stages::KEYS.iter().any(|(stage, _)| same_key(stage, given));
    match given.iter().find(|(key, _)| is_stage(key)) {
        Some((stage, _)) => {
            let problem =
                "can't be given beside kinds, which have stages of their own: storm holds only tickSeconds";
            Err(TuningError::value(&format!("storm.{stage}"), problem))
        }
        None => Ok(()),
    }
}
