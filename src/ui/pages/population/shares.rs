//! The shares of storms that end each way. Each opens a storm of its kind.

use leptos::prelude::*;

use super::Figures;
use crate::notation::{figure, plain};
use crate::param::Key;
use crate::plan::{Channel, Plan, StageRow};
use crate::plot::{Look, colour};
use crate::population::{Group, Outcomes};
use crate::statistics::Estimate;
use crate::storm::Metric;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::widgets::keyed_views;

/// The storms that a tile counts.
#[derive(Clone, Copy, PartialEq)]
enum Test {
    Flag(Metric, bool),
    EndsIn(Key),
}

impl Test {
    fn group(self, outcomes: &Outcomes) -> Group {
        match self {
            Self::Flag(flag, wanted) => outcomes.group(&|outcome| outcome.has(flag) == wanted),
            Self::EndsIn(stage) => outcomes.ending_in(&stage),
        }
    }
}

#[derive(Clone, PartialEq)]
struct Tile {
    key: String,
    name: String,
    colour: &'static str,
    test: Test,
}

fn flag_tiles(plan: &Plan) -> Vec<Tile> {
    let tile = |flag: Metric| Tile {
        key: flag.key().into(),
        name: flag.caption(&plan.roster).label,
        // Intensity's colour would not look like a warning.
        colour: match flag.channel() {
            Channel::Intensity if flag.declared().is_alarming => colour::BAD.name,
            channel => Look::of(channel, &plan.roster).colour.name,
        },
        test: Test::Flag(flag, true),
    };
    let without_lightning = Tile {
        key: "withoutLightning".to_owned(),
        name: "No lightning".to_owned(),
        colour: colour::SKY.name,
        test: Test::Flag(Metric::HasLightning, false),
    };
    let mut flags = Metric::FLAGS;
    flags.sort_by_key(|flag| flag.declared().is_alarming);
    let mut tiles: Vec<Tile> = [without_lightning].into_iter().chain(flags.map(tile)).collect();
    tiles.retain(|tile| matches!(tile.test, Test::Flag(flag, _) if flag.is_shown(plan)));
    tiles
}

/// None where every storm must reach its death, as there is nothing to tell then.
fn ending_tiles(plan: &Plan) -> Vec<Tile> {
    let tile = |stage: &StageRow| Tile {
        key: format!("endStage.{}", stage.key),
        name: format!("Ends in {}", stage.label.to_lowercase()),
        colour: colour::FAINT.name,
        test: Test::EndsIn(stage.key),
    };
    let tiles: Vec<Tile> = plan.shown().stages.iter().filter(|stage| stage.can_end).map(tile).collect();
    if tiles.len() > 1 { tiles } else { Vec::new() }
}

#[component]
pub(super) fn Shares(figures: Figures) -> impl IntoView {
    let notebook = Notebook::get();
    let tile = move |Tile { key, name, colour, test }| {
        let measured = figures.measured;
        let share_in = move |outcomes: &Outcomes| outcomes.share_of(test.group(outcomes));
        let share = Memo::new(move |_| measured.read().as_ref().map(|measured| share_in(&measured.outcomes)));
        let value = move || share.get().map_or(0.0, |share| share.value);
        let example =
            move || measured.read().as_ref().and_then(|measured| test.group(&measured.outcomes).example);
        let note = move || {
            let before = measured
                .read()
                .as_ref()
                .and_then(|measured| Some(share_in(measured.baseline_outcomes.as_ref()?).value));
            let before = before.map(|before| format!(" · was {}", figure(before, "%"))).unwrap_or_default();
            format!("± {}{before}", figure(share.get().map_or(0.0, Estimate::error), "%"))
        };
        view! {
            <button
                class="share"
                title="Open such a storm"
                data-metric=key
                data-value=move || share.get().map(|share| plain(share.value))
                style=move || format!("--colour:var(--{colour});--filled:{}", plain(value()))
                disabled=move || example().is_none()
                on:click=move |_| example().map_or((), |seed| notebook.show_storm(seed))
            >
                <small>{name}</small>
                <b>
                    {move || share.get().map_or_else(|| "…".to_owned(), |share| figure(share.value, "%"))}
                </b>
                <small>{note}</small>
            </button>
        }
    };
    let group = move |list: fn(&Plan) -> Vec<Tile>| {
        let tiles = Memo::new(move |_| list(&notebook.trailing.read().plan()));
        let keys = move || tiles.read().iter().map(|tile| format!("{} {}", tile.key, tile.name)).collect();
        view! { <div>{keyed_views(keys, move |index| tile(tiles.read()[index].clone()).into_any())}</div> }
    };
    view! { <div class="shares">{group(flag_tiles)} {group(ending_tiles)}</div> }
}
