//! What a number control is connected to.

use std::sync::Arc;

use leptos::prelude::*;

use super::conversion::conversion_of;
use crate::notation::{plain, tidy};
use crate::param::{Key, Number, Parameter, Value};
use crate::plan::{Channel, Gain};
use crate::tuning::edit::{gains, keys, sliders};
use crate::tuning::{Tuning, TuningError, parse_seed};
use crate::ui::Memo;
use crate::ui::state::{Gesture, Notebook};
use crate::view::defaults;
use crate::view::own_range::SliderRange;
use crate::view::size::multiple;
use crate::view::typed_number::Reader;

type Write = dyn Fn(&mut Tuning, f64) -> Result<(), TuningError> + Send + Sync;

/// A number with its names and rule. It is a path of the tuning, or a signal of the page's own.
#[derive(Clone)]
pub struct Binding {
    /// The field's name, which for a parameter is its path.
    pub name: String,
    /// Shown beside the control.
    pub label: String,
    /// The name for those who can't see where the control stands.
    pub full_label: String,
    /// What it does.
    pub help: &'static str,
    /// What it may hold.
    pub rule: Number,
    /// Replaces the rule's slider, for a number whose useful range changes.
    pub range: Option<Memo<SliderRange>>,
    /// What Reset returns to.
    pub default: Option<f64>,
    /// Whether "2x" may be typed for twice its value.
    pub takes_multiples: bool,
    /// Its value, which only [`Self::set`] may change.
    pub(super) value: RwSignal<f64>,
    /// For a signal of the page's own: its value before the gesture under way.
    local: Option<StoredValue<Option<f64>>>,
    /// For a number that has no path to be set by: how it is set.
    write: Option<Arc<Write>>,
    /// Whether each value is written to the tuning as it was before the gesture.
    starts_afresh: bool,
    pub(super) gesture: Gesture,
    notebook: Notebook,
}

impl Binding {
    /// The number at a path of the tuning, which may lead into a list or a curve.
    ///
    /// # Panics
    /// If the tuning has no number there.
    pub fn of(path: &str) -> Self {
        let notebook = Notebook::get();
        let described = notebook.described.read_untracked();
        let (_, rule) = described.number(path).expect("controls are made from the declarations");
        let declared = described.field(path).map(|field| field.declared);
        let binding = Self {
            name: path.to_owned(),
            label: declared.map_or("", |declared| declared.label).to_owned(),
            full_label: described.full_label(path),
            help: declared.map_or("", |declared| declared.help),
            rule,
            takes_multiples: false,
            range: None,
            default: defaults::number(&described, path),
            value: notebook.watch_number(path),
            local: None,
            write: None,
            starts_afresh: false,
            gesture: notebook.gesture(),
            notebook,
        };
        let Some(unit) = conversion_of(path, rule) else { return binding };
        let read_path = path.to_owned();
        let write_path = path.to_owned();
        Self { rule: unit.rule(rule), default: binding.default.map(|kept| unit.shown(kept)), ..binding }
            .through(
                move |described| Some(unit.shown(described.number(&read_path)?.0)),
                move |tuning, shown| {
                    // A default that is shown rounded must come back whole.
                    let default = defaults::number(&tuning.described(), &write_path);
                    let kept = default.filter(|&kept| unit.shown(kept) == shown).unwrap_or(unit.kept(shown));
                    sliders::slide(tuning, &write_path, kept)
                },
            )
    }

    /// A kind's gain for a channel.
    pub fn gain(kind: Key, channel: Channel) -> Self {
        let notebook = Notebook::get();
        let blank = Gain::default().describe(&());
        let (default, rule) = blank.number("gain").expect("a gain has a gain");
        let name = format!("kinds.{kind}.gains.{}.gain", channel.key());
        let path = name.clone();
        let kind_name = notebook.described.read_untracked().full_label(&format!("kinds.{kind}"));
        let help = blank.field("gain").map_or("", |field| field.declared.help);
        let value =
            notebook.watch(move |described| Some(described.number(&path).map_or(default, |(gain, _)| gain)));
        let binding =
            Self::derived(&name, "Gain", help, rule.unit("× in this kind"), value, move |tuning, gain| {
                gains::set(tuning, &kind, channel, gain)
            });
        Self {
            full_label: format!("{kind_name} · {} · Gain", channel.label(&notebook.roster.read_untracked())),
            default: Some(default),
            ..binding
        }
    }

    /// A number that follows from the tuning but may not be in it, as a gain of 1 isn't. `value` must come from
    /// [`Notebook::watch`].
    pub fn derived(
        name: &str,
        label: &str,
        help: &'static str,
        rule: Number,
        value: RwSignal<f64>,
        write: impl Fn(&mut Tuning, f64) -> Result<(), TuningError> + Send + Sync + 'static,
    ) -> Self {
        Self {
            default: None,
            local: None,
            write: Some(Arc::new(write)),
            ..Self::local(name, label, help, rule, value)
        }
    }

    /// Makes it the control of a number that is worked out from the tuning, and written back into it.
    pub fn through(
        self,
        read: impl Fn(&Value) -> Option<f64> + Send + Sync + 'static,
        write: impl Fn(&mut Tuning, f64) -> Result<(), TuningError> + Send + Sync + 'static,
    ) -> Self {
        Self { value: self.notebook.watch(read), write: Some(Arc::new(write)), ..self }
    }

    /// Makes it the control of a number that may change other settings along with it. Only the value at which a
    /// drag ends does so, and not those on its way.
    pub fn with_side_effects(
        self,
        write: impl Fn(&mut Tuning, f64) -> Result<(), TuningError> + Send + Sync + 'static,
    ) -> Self {
        Self { write: Some(Arc::new(write)), starts_afresh: true, ..self }
    }

    /// A number that belongs to the page and is not saved, such as how many hours to show.
    pub fn local(name: &str, label: &str, help: &'static str, rule: Number, signal: RwSignal<f64>) -> Self {
        let notebook = Notebook::get();
        Self {
            name: name.to_owned(),
            label: label.to_owned(),
            full_label: label.to_owned(),
            help,
            rule,
            range: None,
            default: Some(signal.get_untracked()),
            takes_multiples: false,
            value: signal,
            local: Some(StoredValue::default()),
            write: None,
            starts_afresh: false,
            gesture: notebook.gesture(),
            notebook,
        }
    }

    /// A copy for one more control, which has a gesture of its own.
    pub(super) fn for_another_control(&self) -> Self {
        let local = self.local.map(|_| StoredValue::default());
        Self { gesture: self.notebook.gesture(), local, ..self.clone() }
    }

    /// Sets the value within this control's gesture, or says why not.
    pub(super) fn set(&self, value: f64) -> Result<(), String> {
        let value = self.rule.check(value)?;
        if let Some(before) = self.local {
            before.write_value().get_or_insert(self.value.get_untracked());
            self.value.set(value);
            return Ok(());
        }
        let write = |tuning: &mut Tuning| match &self.write {
            Some(write) => write(tuning, value),
            None => sliders::slide(tuning, &self.name, value),
        };
        let write = |tuning: &mut Tuning| keys::making_way(tuning, &write);
        let written =
            if self.starts_afresh { self.gesture.adjust_afresh(write) } else { self.gesture.adjust(write) };
        written.map_err(problem)
    }

    /// Takes back all that this control's gesture has changed so far.
    pub(super) fn cancel(&self) {
        match self.local {
            Some(before) => before.get_value().map_or((), |before| self.value.set(before)),
            None => self.gesture.cancel(),
        }
    }

    /// Ends this control's gesture.
    pub(super) fn release(&self) {
        if let Some(before) = self.local {
            before.try_set_value(None);
        }
        self.gesture.release();
    }

    /// Sets the value from all that has been typed so far. Each keystroke starts again from the value
    /// before the first, so that the 3 on the way to 30 pushes nothing.
    pub(super) fn type_in(&self, text: &str) -> Result<(), String> {
        self.cancel();
        if let Some(times) = multiple(text).filter(|_| self.takes_multiples) {
            return self.set(tidy(times * self.value.get_untracked()));
        }
        let value = match self.name.rsplit('.').next() {
            Some("seed" | "worldSeed") => parse_seed(text).map_err(problem)?.into(),
            _ => {
                let tick_seconds = self.notebook.tuning.read_untracked().storm.tick_seconds;
                Reader { rule: self.rule, tick_seconds }.read(text)?
            }
        };
        self.set(value)?;
        // A breakpoint that is dragged stops at its neighbour, but one that is typed must be exact.
        if self.name.ends_with(".x") && self.value.get_untracked() != value {
            self.cancel();
            return Err(format!("can't be {}: each point must stay between its neighbours", plain(value)));
        }
        Ok(())
    }

    /// The help, with the default.
    pub(super) fn full_help(&self) -> String {
        let default = self.default.map(|default| format!(" The default is {}.", plain(default)));
        format!("{}: {}{}", self.full_label, self.help, default.unwrap_or_default())
    }
}

fn problem(error: TuningError) -> String {
    match error {
        TuningError::Value { problem, .. } => problem,
        other => other.to_string(),
    }
}
