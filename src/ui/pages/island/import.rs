//! A game's own heightmap, in place of the generated island.

use std::cell::OnceCell;

use leptos::ev;
use leptos::prelude::*;
use leptos::task::spawn_local;
use wasm_bindgen_futures::JsFuture;
use web_sys::{File, HtmlInputElement};

use super::state::Island;
use crate::export::heightmap::{HeightmapError, MAX_HEIGHTMAP_BYTES};
use crate::jobs::island::{Import, Imported};
use crate::param::Number;
use crate::ui::widgets::{Binding, NumberControl, Section};
use crate::ui::worker::Worker;

const HEIGHT: Number = Number::slider(-100.0, 500.0, 0.5).limits(-20_000.0, 20_000.0).unit("m");
const WIDTH: Number = Number::slider(100.0, 8000.0, 4.0).limits(16.0, 100_000.0).unit("m");

/// The imported map and its scale. It is no part of the tuning.
#[derive(Clone, Copy)]
pub struct OwnMap {
    /// Its name and its heights.
    pub file: RwSignal<Option<(String, Imported)>>,
    width: RwSignal<f64>,
    black: RwSignal<f64>,
    white: RwSignal<f64>,
}

impl OwnMap {
    /// The one that the tab holds. It outlives the page, so that a visit to the Storm page doesn't lose it.
    pub fn get() -> Self {
        thread_local!(static KEPT: OnceCell<(Owner, OwnMap)> = const { OnceCell::new() });
        let make = || {
            let owner = Owner::new_root(None);
            let [width, black, white] = owner.with(|| [1024.0, -12.0, 129.0].map(RwSignal::new));
            let file = owner.with(RwSignal::default);
            (owner, Self { file, width, black, white })
        };
        // A new root makes itself the current owner, and `with` puts the page's back.
        Owner::current().unwrap_or_default().with(|| KEPT.with(|kept| kept.get_or_init(make).1))
    }

    pub fn for_survey(self) -> Option<(Imported, [f32; 3])> {
        let (_, map) = self.file.get()?;
        Some((map, [self.width, self.black, self.white].map(|metres| metres.get() as f32)))
    }
}

/// Reads a file in a worker. If it is refused, the map on show stays.
fn open(island: Island, file: File) {
    let (notices, name) = (island.notebook.notices, file.name());
    spawn_local(async move {
        let read = async {
            if file.size() > MAX_HEIGHTMAP_BYTES as f64 {
                return Err(HeightmapError::TOO_MANY_BYTES.to_owned());
            }
            let buffer =
                JsFuture::from(file.array_buffer()).await.map_err(|_| "can't be read by the browser.")?;
            let job = Import { name: name.clone(), bytes: js_sys::Uint8Array::new(&buffer).to_vec().into() };
            Worker::named("export").run(&job).await.map_err(|error| format!("was not read. {error}"))?
        };
        match read.await {
            Ok(map) => {
                notices.tell(format!("Opened {name}. Give its scale under “Your own map”."));
                island.own.file.set(Some((name, map)));
            }
            Err(problem) => notices.error(format!("{name} {problem} The island is unchanged.")),
        }
    });
}

/// Takes a dropped file as a heightmap. A tuning file goes on to the frame's own handler.
pub fn take_drop(island: Island, event: &ev::DragEvent) {
    let is_heightmap = |file: &File| !file.name().to_ascii_lowercase().contains(".json");
    if let Some(file) =
        event.data_transfer().and_then(|transfer| transfer.files()?.get(0)).filter(is_heightmap)
    {
        event.prevent_default();
        open(island, file);
    }
}

pub fn section(island: Island) -> AnyView {
    let own = island.own;
    let pick = move |event: ev::Event| {
        let picker: HtmlInputElement = event_target(&event);
        if let Some(file) = picker.files().and_then(|files| files.get(0)) {
            open(island, file);
        }
        picker.set_value("");
    };
    let control = |(name, label, help, rule, signal)| {
        view! { <NumberControl binding=Binding::local(name, label, help, rule, signal) /> }
    };
    let scale = move || {
        let about =
            own.file.read().as_ref().map(|(name, map)| format!("{name}, {} × {}", map.size.0, map.size.1))?;
        let controls = [
            ("heightmap.width", "Width", "The length of the map's longer side.", WIDTH, own.width),
            (
                "heightmap.black",
                "Black is",
                "The height of black above the calm sea. Below it is negative.",
                HEIGHT,
                own.black,
            ),
            ("heightmap.white", "White is", "The height of white above the calm sea.", HEIGHT, own.white),
        ];
        Some(view! {
            <p class="own-map">
                <b>{about}</b>
            </p>
            {untrack(|| controls.map(control))}
            <button class="own-map" on:click=move |_| own.file.set(None)>
                "Back to the generated island"
            </button>
        })
    };
    view! {
        <Section title="Your own map" colour="land">
            <label class="button own-map">
                "Open a heightmap…"
                <input type="file" class="unseen" name="heightmap" accept=".png,.r16,.raw" on:change=pick />
            </label>
            {scale}
            <p class="own-map muted">
                "An 8- or 16-bit grey PNG or a RAW16 file, up to 4097\u{a0}×\u{a0}4097. "
                "You can also drop one on the island. It stays on this machine, and is not in the link or the tuning file."
            </p>
        </Section>
    }
    .into_any()
}
