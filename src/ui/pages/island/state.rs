//! What the parts of the page share.

use std::sync::Arc;

use leptos::prelude::*;

use super::import::OwnMap;
use super::scene::Show;
use crate::jobs::Sent;
use crate::jobs::island::{PeakSurges, SurveyMap};
use crate::terrain::{FULL_POINTS, Findings, PREVIEW_POINTS, Playback, Survey};
use crate::timeline::strike_seconds;
use crate::ui::Memo;
use crate::ui::state::Notebook;
use crate::ui::worker::{Computed, compute};

/// The settings that a survey depends on.
const MAP: [&str; 6] =
    ["worldSeed", "terrain.land", "terrain.noise", "terrain.towers", "terrain.erosion", "terrain.ground"];

#[derive(Clone, Copy)]
pub struct Island {
    pub notebook: Notebook,
    pub show: Show,
    pub own: OwnMap,
    /// The sea's level at the moment on show, to the centimetre, so that a still sea redraws nothing.
    pub sea: Memo<f64>,
    /// Its level at the worst of the storm.
    pub worst: Memo<f64>,
    /// The share of the land that counts as too much.
    pub limit: Memo<f64>,
    pub peak_surges: Computed<Vec<f32>>,
}

impl Island {
    pub fn new(notebook: Notebook) -> Self {
        let (tuning, own) = (notebook.tuning, OwnMap::get());
        let playback = Memo::new(move |_| {
            let tuning = tuning.read();
            Playback {
                storm: tuning.storm(tuning.seed),
                tide: tuning.terrain.flood.tide * tuning.timeline.tide_metres + 0.0,
                strikes: strike_seconds(&tuning.world(), tuning.seed),
            }
        });
        let seconds = RwSignal::new(0.0);
        let generated = Memo::new(move |_| own.file.read().is_none()).into();
        Self {
            notebook,
            show: Show {
                survey: survey(notebook, own),
                generated,
                playback,
                seconds,
                playing: RwSignal::new(false),
            },
            own,
            sea: Memo::new(move |_| (100.0 * playback.read().at(seconds.get()).sea).round() / 100.0 + 0.0),
            worst: Memo::new(move |_| playback.read().worst().1),
            limit: Memo::new(move |_| tuning.read().terrain.flood.alarm_share),
            peak_surges: compute("storms", move || {
                Some(PeakSurges(Sent::only(&tuning.read(), &["storm", "channels.rain", "channels.surge"])))
            }),
        }
    }

    /// Something of the map's findings, or 0 until there is a map.
    pub fn found(self, read: &dyn Fn(&Findings) -> f64) -> f64 {
        self.show.survey.read().as_ref().map_or(0.0, |survey| read(&survey.findings))
    }

    /// The share of all storms that flood more than a share of the land, on the chosen tide.
    pub fn share_of_storms(self, land_share: f64) -> Option<f64> {
        let (surges, tide) = (self.peak_surges.reply.get()?, self.show.playback.read().tide);
        Some(self.show.survey.read().as_ref()?.findings.share_of_storms(&surges, tide, land_share))
    }

    /// How fast rip currents run at a sea level, in metres a second.
    pub fn rip_current(self, sea: f64) -> f64 {
        self.notebook.tuning.read().timeline.rip_current(sea - self.show.playback.read().tide)
    }
}

/// A coarse map follows every change. The fine one is asked for once things are still, and from a
/// worker of its own, so that it is never in the coarse one's way.
fn survey(notebook: Notebook, own: OwnMap) -> Memo<Option<Arc<Survey>>> {
    let wanted = Memo::new(move |_| SurveyMap {
        tuning: Sent::only(&notebook.tuning.read(), &MAP),
        points: PREVIEW_POINTS,
        imported: own.for_survey(),
    });
    let coarse = compute("preview", move || Some(wanted.get()));
    let settled = Memo::new(move |before: Option<&Option<SurveyMap>>| {
        if coarse.is_current.get() && !notebook.dragging.get() {
            Some(wanted.get())
        } else {
            before.cloned().flatten()
        }
    });
    let fine = compute("detail", move || settled.get().map(|job| SurveyMap { points: FULL_POINTS, ..job }));
    let best = move |_: Option<&_>| {
        let is_settled = Some(&*wanted.read()) == settled.read().as_ref();
        if is_settled && fine.is_current.get() { fine } else { coarse }
            .reply
            .get()
            .map(|reply| reply.0.clone())
    };
    Memo::new_with_compare(best, |old, new| {
        let address = |survey: &Option<Arc<Survey>>| survey.as_ref().map(Arc::as_ptr);
        old.map(address) != new.map(address)
    })
}
