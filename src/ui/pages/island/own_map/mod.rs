//! A game's own heightmap, in place of the generated island. The tuning says which file and how to read it;
//! this finds the file and keeps its pixels in step.

mod controls;

use std::sync::Arc;

pub use controls::{missing_note, raw_layout, section};
use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use web_sys::{Blob, File};

use crate::jobs::Shared;
use crate::jobs::heightmap::ReadHeightmap;
use crate::terrain::{Heightmap, HeightmapFile, OwnMap, RawLayout};
use crate::tuning::edit::own_map;
use crate::ui::files::{map_store, receive_maps};
use crate::ui::state::Notebook;
use crate::ui::worker::Worker;
use crate::ui::{Memo, effect, on_change};

/// A file's checksum, and how it is read.
type Source = (String, Option<RawLayout>);

/// A map in full, and coarse enough to follow a drag.
#[derive(Clone, PartialEq)]
pub struct Pixels {
    pub fine: Shared<Heightmap>,
    pub coarse: Shared<Heightmap>,
}

/// The land that the tuning asks for, as far as it can be had.
#[derive(Clone, PartialEq)]
pub enum Land {
    Generated,
    /// The file isn't in this browser, so the generated island stands in.
    Missing,
    Loading,
    /// With the rest of a sentence about the file.
    Unreadable(String),
    Own(Pixels),
}

#[derive(Clone, Copy)]
pub struct MapLoader {
    notebook: Notebook,
    pub settings: Memo<OwnMap>,
    pub land: Memo<Land>,
    /// The last source that was looked for, and what came of it. It outlives a visit to another page.
    found: RwSignal<Option<(Source, Land)>>,
    /// Counts the files that were opened, so that a slow one never replaces a later one.
    openings: RwSignal<u32>,
}

impl MapLoader {
    pub fn new(notebook: Notebook) -> Self {
        let settings = Memo::new(move |_| notebook.tuning.read().terrain.heightmap.clone());
        let wanted = Memo::new(move |_| settings.with(|own| own.is_chosen().then(|| source(own))));
        let found = notebook.remembered("own map", || None::<(Source, Land)>);
        let land = Memo::new(move |_| match (&*wanted.read(), &*found.read()) {
            (None, _) => Land::Generated,
            // While another layout is tried, the last one stays on show.
            (Some(wanted), Some((source, land))) if wanted.0 == source.0 => land.clone(),
            _ => Land::Loading,
        });
        let look_again = move || {
            found.maybe_update(|found| found.take_if(|(_, land)| !matches!(land, Land::Own(_))).is_some());
        };
        // Another tab may have been given the file since the last visit.
        look_again();
        let arrivals = map_store::arrivals(notebook);
        on_change(move || arrivals.track(), look_again);
        let is_busy = notebook.remembered("own map is loading", || false);
        effect(move || {
            let is_found =
                |wanted: &Source| found.read().as_ref().is_some_and(|(source, _)| source == wanted);
            if let Some(source) = wanted.get().filter(|wanted| !is_busy.get() && !is_found(wanted)) {
                let name = settings.read_untracked().file.clone();
                is_busy.set(true);
                spawn_local(async move {
                    let land = load(name, &source).await;
                    found.set(Some((source, land)));
                    is_busy.set(false);
                });
            }
        });
        let loader =
            Self { notebook, settings, land, found, openings: notebook.remembered("maps opened", || 0) };
        receive_maps(notebook, move |file| loader.open(file));
        loader
    }

    /// The map on show, or None for the generated island. The error says why there is neither.
    pub fn pixels(self) -> Result<Option<Pixels>, &'static str> {
        match self.land.get() {
            Land::Generated | Land::Missing => Ok(None),
            Land::Own(pixels) => Ok(Some(pixels)),
            Land::Loading => Err("The map is still being read. Try again in a moment."),
            Land::Unreadable(_) => Err("The map can't be read as it is laid out, so nothing was saved."),
        }
    }

    /// Takes a dropped file as a heightmap, whatever its name. A tuning file, or several files, go on to the frame.
    pub fn take_drop(self, event: &ev::DragEvent) {
        let is_heightmap = |file: &File| !file.name().to_ascii_lowercase().contains(".json");
        let files = event.data_transfer().and_then(|transfer| transfer.files());
        if let Some(file) =
            files.filter(|files| files.length() == 1).and_then(|files| files.get(0)).filter(is_heightmap)
        {
            event.prevent_default();
            self.open(file);
        }
    }

    /// Reads a file and puts it in the tuning, as one undo step. If it is refused, the map on show stays.
    fn open(self, file: File) {
        let Self { notebook, found, openings, .. } = self;
        let name = file.name();
        let notices = notebook.notices;
        let previous = untrack(|| self.pixels()).ok().flatten();
        openings.update(|count| *count += 1);
        let opening = openings.get_untracked();
        notices.tell(format!("Opening {name}…"));
        spawn_local(async move {
            let own = || notebook.tuning.read_untracked().terrain.heightmap.clone();
            let (opened, pixels) = match decode_in_place_of(own, previous.as_ref(), &file).await {
                Ok(decoded) => decoded,
                Err(problem) => return notices.error(format!("{name} {problem} The island is unchanged.")),
            };
            let is_stored = map_store::put(&opened.checksum, &file).await;
            if openings.get_untracked() != opening {
                return;
            }
            let before = own();
            found.set(Some(((opened.checksum.clone(), opened.layout), Land::Own(pixels))));
            let previous = previous.as_ref().map(|pixels| &*pixels.fine.0);
            if notebook.try_change(|tuning| own_map::adopt(tuning, &name, &opened, previous)).is_none() {
                return;
            }
            match is_stored {
                false => notices.error(format!(
                    "Opened {name}, but the browser won't keep it. After a reload, drop it here again."
                )),
                true if before.checksum == opened.checksum => notices.tell(format!("Opened {name}.")),
                true if before.file == name && before.black_and_white(previous).is_none() => notices.tell(format!(
                    "Opened a new version of {name}, with the lowest and highest point of the old one. If those have changed, give its scale under “Your own map”."
                )),
                true if before.file == name => {
                    notices.tell(format!("Opened a new version of {name}, at the same scale."))
                }
                true => notices.tell(format!("Opened {name}. Give its scale under “Your own map”.")),
            }
            let named = untrack(|| notebook.with_library(|tab| tab.library().heightmaps()));
            _ = map_store::tidy(|checksum| named.iter().any(|map| map.checksum == checksum)).await;
        });
    }
}

fn source(own: &OwnMap) -> Source {
    (own.checksum.clone(), own.layout())
}

async fn load(name: String, (checksum, layout): &Source) -> Land {
    let Some(file) = map_store::get(checksum).await else { return Land::Missing };
    decode(name, &file, *layout).await.map_or_else(Land::Unreadable, |(_, pixels)| Land::Own(pixels))
}

/// Reads a file that is to replace the map on show. A new version of a RAW file keeps a layout that was put right
/// by hand, if that still fits.
async fn decode_in_place_of(
    own: impl Fn() -> OwnMap,
    previous: Option<&Pixels>,
    file: &File,
) -> Result<(HeightmapFile, Pixels), String> {
    let as_guessed = decode(file.name(), file, None).await;
    let guess = as_guessed.as_ref().ok().and_then(|(opened, _)| opened.layout);
    let own = own();
    let by_hand = own.layout().filter(|&layout| own.file == file.name() && guess != Some(layout));
    let fits = |(opened, _): &(HeightmapFile, Pixels)| match previous {
        Some(previous) => previous.fine.0.file_size == opened.map.file_size,
        None => own.checksum == opened.checksum,
    };
    match by_hand {
        Some(layout) => {
            decode(file.name(), file, Some(layout)).await.ok().filter(fits).map_or(as_guessed, Ok)
        }
        None => as_guessed,
    }
}

async fn decode(
    name: String,
    file: &Blob,
    layout: Option<RawLayout>,
) -> Result<(HeightmapFile, Pixels), String> {
    let reply = Worker::read_heightmap(&ReadHeightmap { name, layout }, file.clone()).await;
    let decoded = reply.map_err(|error| format!("was not read. {error}"))?;
    let (opened, coarse) = decoded?;
    let [fine, coarse] = [opened.map.clone(), coarse].map(|map| Shared(Arc::new(map)));
    Ok((opened, Pixels { fine, coarse }))
}
