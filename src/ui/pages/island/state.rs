//! What the parts of the page share.

use std::sync::Arc;

use leptos::prelude::*;

use super::own_map::MapLoader;
use super::scene::Show;
use super::world::World;
use crate::jobs::JobTuning;
use crate::jobs::island::{AnalyseMap, PeakSurges};
use crate::plan::GamePart;
use crate::terrain::{FULL_POINTS, Findings, FloodAnalysis, Moment, PREVIEW_POINTS, Playback};
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::worker::{Computed, compute};
use crate::view::flood::Flood;
use crate::view::playhead::{Playhead, playback_of, still_tide};

/// The settings that an analysis depends on.
const MAP: [&str; 7] = [
    "worldSeed",
    "terrain.land",
    "terrain.noise",
    "terrain.towers",
    "terrain.erosion",
    "terrain.ground",
    "terrain.heightmap",
];

#[derive(Clone, Copy)]
pub struct Island {
    pub notebook: Notebook,
    pub show: Show,
    pub own: MapLoader,
    pub world: World,
    /// The weather on show.
    pub moment: Memo<Moment>,
    /// The sea's level then.
    pub sea: Memo<f64>,
    /// Its level at the worst of the storm or the session.
    pub worst: Memo<f64>,
    /// The surge on show.
    pub surge: Memo<f64>,
    /// The greatest surge of the storm or the session.
    pub worst_surge: Memo<f64>,
    /// The tide that a storm alone arrives on.
    tide: Memo<f64>,
    /// The share of the land that counts as too much.
    pub limit: Memo<f64>,
    pub peak_surges: Computed<Vec<f32>>,
}

impl Island {
    pub fn new(notebook: Notebook) -> Self {
        let tuning = notebook.tuning;
        let own = MapLoader::new(notebook);
        let generated = Memo::new(move |_| own.pixels() == Ok(None)).into();
        let world = World::new(notebook, generated);
        let is_world = world.is_shown;
        let playback = Memo::new(move |_| match is_world.get() {
            true => world.playback().map(|world| Playback::World(Box::new(world))),
            false => Some(playback_of(&tuning.read())),
        });
        let in_storm = notebook.linked("seconds", None::<f64>);
        open_each_storm_at_its_peak(notebook, in_storm);
        let chosen_seconds =
            Signal::derive(move || if is_world.get() { world.chosen_seconds } else { in_storm });
        let seconds = Memo::new(move |_| {
            let playhead = Playhead { chosen_seconds: chosen_seconds.get().get(), ..Playhead::default() };
            playback.read().as_ref().map_or(0.0, |playback| playhead.seconds(playback))
        });
        let show = Show {
            analysis: analysis(notebook, own),
            generated,
            is_world,
            playback,
            is_behind: Memo::new(move |_| is_world.get() && !world.recording.is_current.get()),
            seconds,
            chosen_seconds,
            playing: RwSignal::new(false),
        };
        let moment = Memo::new(move |_| show.of_playback(|playback| playback.at(seconds.get())));
        Self {
            notebook,
            show,
            own,
            world,
            moment,
            sea: Memo::new(move |_| moment.read().sea + 0.0),
            worst: Memo::new(move |_| show.of_playback(Playback::worst_sea)),
            surge: Memo::new(move |_| moment.read().surge),
            worst_surge: Memo::new(move |_| show.of_playback(Playback::worst_surge)),
            tide: Memo::new(move |_| still_tide(&tuning.read())),
            limit: Memo::new(move |_| tuning.read().terrain.flood.alarm_share),
            peak_surges: compute("storms", move || {
                notebook.parts.get().has(GamePart::Sea).then(|| PeakSurges(JobTuning::storms(&tuning.read())))
            }),
        }
    }

    /// Something of the map's findings, or 0 until there is a map.
    pub fn found(self, read: &dyn Fn(&Findings) -> f64) -> f64 {
        self.show.analysis.read().as_ref().map_or(0.0, |analysis| read(&analysis.findings))
    }

    /// The share of all storms that flood more than a share of the land, on the chosen tide.
    pub fn share_of_storms(self, land_share: f64) -> Option<f64> {
        let surges = self.peak_surges.reply.get()?;
        let tide = self.tide.get();
        Some(self.show.analysis.read().as_ref()?.findings.share_of_storms(&surges, tide, land_share))
    }

    /// Something of the flood, once there is a map and weather over it.
    pub fn with_flood<T>(self, read: impl FnOnce(Flood<'_>) -> T) -> Option<T> {
        self.show.playback.read().as_ref()?;
        let analysis = self.show.analysis.get()?;
        let tide = self.tide.get();
        Some(read(Flood { findings: &analysis.findings, tuning: &self.notebook.tuning.read(), tide }))
    }

    /// How fast rip currents run under a surge, in metres a second.
    pub fn rip_current(self, surge: f64) -> f64 {
        self.with_flood(|flood| flood.rip_current(surge)).unwrap_or(0.0)
    }
}

/// A time in one storm means nothing in another, which may be over by then. A link brings both at once, and keeps its time.
fn open_each_storm_at_its_peak(notebook: Notebook, seconds: RwSignal<Option<f64>>) {
    // A preset opens as other work or as a candidate, and may keep the kind's key and the seed.
    let storm = Memo::new(move |_| {
        let work = notebook.with_library(|tab| (tab.work_id(), tab.candidate_name().map(str::to_owned)));
        notebook.tuning.with(|tuning| (work, tuning.kind.clone(), tuning.seed))
    });
    let follow = move |now: &(_, Option<f64>), before: Option<&(_, Option<f64>)>, _| {
        if before.is_some_and(|before| before.0 != now.0 && before.1 == now.1) {
            seconds.set(None);
        }
    };
    Effect::watch(move || (storm.get(), seconds.get()), follow, false);
}

/// A coarse map follows every change. The fine one is asked for once things are still, and from a
/// worker of its own, so that it is never in the coarse one's way.
fn analysis(notebook: Notebook, own: MapLoader) -> Memo<Option<Arc<FloodAnalysis>>> {
    let wanted =
        Memo::new(move |_| Some((JobTuning::only(&notebook.tuning.read(), &MAP), own.pixels().ok()?)));
    let coarse = compute("preview", move || {
        let (tuning, pixels) = wanted.get()?;
        Some(AnalyseMap { tuning, points: PREVIEW_POINTS, map: pixels.map(|pixels| pixels.coarse) })
    });
    let settled = Memo::new(move |before: Option<&Option<_>>| {
        if coarse.is_current.get() && !notebook.dragging.get() {
            wanted.get()
        } else {
            before.cloned().flatten()
        }
    });
    let fine = compute("detail", move || {
        let (tuning, pixels) = settled.get()?;
        Some(AnalyseMap { tuning, points: FULL_POINTS, map: pixels.map(|pixels| pixels.fine) })
    });
    let best = move |_: Option<&_>| {
        // While a map can't be had, no other's figures stand in for its own.
        wanted.read().as_ref()?;
        let is_settled = *wanted.read() == *settled.read();
        if is_settled && fine.is_current.get() { fine } else { coarse }.reply.get()
    };
    Memo::by_address(best)
}
