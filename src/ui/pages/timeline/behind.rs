//! The second world of the plots: another place, or the baseline, dashed behind the first.

use leptos::prelude::*;

use super::played::{Played, Player};
use crate::jobs::world::World;
use crate::plan::Roster;
use crate::plot::Colour;
use crate::plot::colour::{ACCENT, TEXT};
use crate::tuning::Tuning;
use crate::ui::Memo;
use crate::ui::plot::TimeAxis;
use crate::ui::state::Notebook;
use crate::ui::widgets::select;
use crate::view::behind::{BASELINE, NOTHING, behind_choices, drawn_behind};
use crate::view::menu::Choices;

#[derive(Clone, Copy)]
pub struct Behind {
    /// By default it is the baseline, which so shows as soon as one is pinned.
    asked: RwSignal<String>,
    options: Memo<Choices>,
    /// The value and the name of the option that is drawn.
    drawn: Memo<Option<(String, String)>>,
    pub played: Played,
    /// Its names, which are none while nothing is drawn.
    pub roster: Memo<Roster>,
}

impl Behind {
    /// Behind the place of a key, with the same world seed.
    pub fn new(notebook: Notebook, place: Memo<String>, seed: Memo<u32>, axis: TimeAxis) -> Self {
        let asked = notebook.linked("behind", BASELINE.to_owned());
        let options = Memo::new(move |_| {
            behind_choices(&notebook.tuning.read(), notebook.baseline.read().as_ref(), &place.read())
        });
        let drawn = Memo::new(move |_| drawn_behind(&options.read(), &asked.read()));
        let source = Memo::new(move |_| -> (Tuning, String) {
            let value = drawn.get().map(|(value, _)| value).unwrap_or_default();
            match notebook.baseline.get().filter(|_| value == BASELINE) {
                Some(mut baseline) => {
                    // Its own session's length would misjudge what it takes to play.
                    _ = baseline.set("timeline.hours", axis.whole.get().1 / 3600.0);
                    (baseline, place.get())
                }
                None => (notebook.tuning.get(), value),
            }
        });
        let plan = Memo::new(move |_| source.with(|(tuning, place)| tuning.plan_in(place)));
        let world = Memo::new(move |_| {
            plan.track();
            let (tuning, place) = &*source.read_untracked();
            World::new(tuning, place, seed.get())
        });
        let is_wanted = Signal::derive(move || drawn.read().is_some());
        let player = Player::new(plan, seed, world);
        let roster =
            Memo::new(move |_| if is_wanted.get() { plan.read().roster.clone() } else { Roster::default() });
        Self { asked, options, drawn, played: Played::new(player, axis, is_wanted), roster }
    }

    /// What the page calls it, if anything is drawn.
    pub fn name(self) -> Option<String> {
        self.drawn.get().map(|(_, name)| name)
    }

    /// The baseline has the colour that it has on the Storm page.
    pub fn colour(self) -> Colour {
        if *self.asked.read() == BASELINE { ACCENT } else { TEXT }
    }

    /// Whoever pins a baseline wants to see it, in place of any place.
    pub fn show_baseline(self) {
        self.asked.set(BASELINE.to_owned());
    }

    /// If the place of one key is behind, that of another takes over.
    pub fn replace(self, old: &str, new: &str) {
        if *self.asked.read_untracked() == old {
            self.asked.set(new.to_owned());
        }
    }

    /// The menu, whose label is the key to the dashes.
    pub fn menu(self) -> AnyView {
        let chosen = move || Some(self.drawn.get().map_or_else(|| NOTHING.to_owned(), |(value, _)| value));
        let menu = select(
            "behind",
            "Behind",
            move || self.options.get(),
            chosen,
            move |value| self.asked.set(value),
        );
        view! {
            <label
                class="behind"
                class:drawn=move || self.drawn.read().is_some()
                style=move || self.colour().style()
                title="Draw another place, or the baseline, dashed behind this one"
                hidden=move || self.options.read().is_empty()
            >
                "Behind"
                {menu}
            </label>
        }
        .into_any()
    }
}
