//! What a number control is connected to.

use leptos::prelude::*;

use crate::param::{Number, parse_number, plain};
use crate::tuning::{TuningError, parse_seed};
use crate::ui::state::{DEFAULTS, Notebook};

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
    /// What Reset returns to.
    pub default: Option<f64>,
    /// Its value, which only [`Self::set`] may change.
    pub(super) value: RwSignal<f64>,
    is_local: bool,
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
        Self {
            name: path.to_owned(),
            label: declared.map_or("", |declared| declared.label).to_owned(),
            full_label: described.full_label(path),
            help: declared.map_or("", |declared| declared.help),
            rule,
            default: DEFAULTS.number(path).map(|(value, _)| value),
            value: notebook.watch_number(path),
            is_local: false,
            notebook,
        }
    }

    /// A number that belongs to the page and is not saved, such as how many hours to show.
    pub fn local(name: &str, label: &str, help: &'static str, rule: Number, signal: RwSignal<f64>) -> Self {
        Self {
            name: name.to_owned(),
            label: label.to_owned(),
            full_label: label.to_owned(),
            help,
            rule,
            default: Some(signal.get_untracked()),
            value: signal,
            is_local: true,
            notebook: Notebook::get(),
        }
    }

    /// Sets the value within this control's gesture, or says why not.
    pub(super) fn set(&self, value: f64) -> Result<(), String> {
        let value = self.rule.check(value)?;
        if self.is_local {
            self.value.set(value);
            return Ok(());
        }
        self.notebook.adjust(&self.name, |tuning| tuning.slide(&self.name, value)).map_err(problem)
    }

    /// Sets the value from all that has been typed so far. Each keystroke starts again from the value
    /// before the first, so that the 3 on the way to 30 pushes nothing.
    pub(super) fn type_in(&self, text: &str) -> Result<(), String> {
        self.notebook.cancel(&self.name);
        let value = match self.name.as_str() {
            "seed" | "worldSeed" => parse_seed(text).map_err(problem)?.into(),
            _ => parse_number(text, &|value| self.rule.check(value).is_ok())
                .map_err(|error| error.to_string())?,
        };
        self.set(value)?;
        // A breakpoint that is dragged stops at its neighbour, but one that is typed must be exact.
        if self.value.get_untracked() != value {
            self.notebook.cancel(&self.name);
            return Err(format!("can't be {}: each point must stay between its neighbours", plain(value)));
        }
        Ok(())
    }

    /// The help, with the default and where that comes from.
    pub(super) fn full_help(&self) -> String {
        let origin = match (self.is_local, self.rule.from_article) {
            (true, _) => "",
            (false, true) => ", from the source article",
            (false, false) => ", our own choice",
        };
        let default = self.default.map(|default| format!(" The default is {}{origin}.", plain(default)));
        format!("{}: {}{}", self.full_label, self.help, default.unwrap_or_default())
    }
}

fn problem(error: TuningError) -> String {
    match error {
        TuningError::Value { problem, .. } => problem,
        other => other.to_string(),
    }
}
