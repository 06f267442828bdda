//! The scene's canvas: its size, and when it draws.

use std::sync::Arc;

use leptos::ev;
use leptos::prelude::*;

use super::device::is_software;
use super::orbit::orbiting;
use super::renderer::Renderer;
use super::uniforms::Cover;
use crate::lightning;
use crate::notation::plain;
use crate::plan::GamePart;
use crate::terrain::{FloodAnalysis, Playback};
use crate::ui::plot::{Frames, Theme, element_size, is_in_sight};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon_button};
use crate::ui::{Memo, effect};
use crate::view::camera::Camera;
use crate::view::director::{Cue, Director};
use crate::view::orbit::ZOOM_IN;
use crate::view::playhead::Playhead;

/// More pixels than this cost more than they show.
const MOST_PIXELS: f64 = 2.5e6;
const DRAFT_PIXELS: f64 = 8e4;
const DRAFT_SECONDS: f64 = 0.5;
const MISSING: &str =
    "The 3D view needs WebGL2, which this browser lacks or has switched off. The map shows the same weather.";
const LOST: &str =
    "The browser took the graphics card away. The 3D view returns as soon as it is given back.";

/// A storm or a world over a map, at a moment.
#[derive(Clone, Copy)]
pub struct Show {
    /// The map, once there is one.
    pub analysis: Memo<Option<Arc<FloodAnalysis>>>,
    /// Whether it is the generated island, which may be decked with trees.
    pub generated: Signal<bool>,
    /// Whether the Timeline's world plays, and not a storm alone.
    pub is_world: Memo<bool>,
    /// The weather, once there is some.
    pub playback: Memo<Option<Playback>>,
    /// Whether a worker has yet to bring the weather of this tuning and this time.
    pub is_behind: Memo<bool>,
    /// The weather's time.
    pub seconds: Memo<f64>,
    /// The time that was asked for, as a [`Playhead`] has it. A storm and a world each keep their own.
    pub chosen_seconds: Signal<RwSignal<Option<f64>>>,
    /// Whether that time is running.
    pub playing: RwSignal<bool>,
}

impl Show {
    /// Something of the weather, or its default until there is some.
    pub fn of_playback<T: Default>(self, read: impl FnOnce(&Playback) -> T) -> T {
        self.playback.read().as_ref().map(read).unwrap_or_default()
    }

    /// Changes the time that is asked for, and whether it runs.
    pub fn move_playhead(self, change: impl FnOnce(Playhead, &Playback) -> Playhead) {
        let is_playing = self.playing.get_untracked();
        let chosen_seconds = self.chosen_seconds.get_untracked();
        let before = Playhead { chosen_seconds: chosen_seconds.get_untracked(), is_playing };
        let Some(after) = self.playback.read_untracked().as_ref().map(|playback| change(before, playback))
        else {
            return;
        };
        chosen_seconds.set(after.chosen_seconds);
        if after.is_playing != is_playing {
            self.playing.set(after.is_playing);
        }
    }
}

/// What the canvas and its drawing loop share.
#[derive(Clone, Copy)]
struct Stage {
    show: Show,
    theme: Theme,
    canvas: NodeRef<leptos::html::Canvas>,
    camera: RwSignal<Camera>,
    /// In CSS pixels.
    size: RwSignal<(f64, f64)>,
    in_sight: RwSignal<bool>,
    bolt: Memo<lightning::Settings>,
    cover: Memo<Cover>,
    renderer: StoredValue<Option<Renderer>, LocalStorage>,
    /// How long ago any of the above changed.
    calm_seconds: StoredValue<f64>,
}

impl Stage {
    fn new(show: Show) -> Self {
        let Notebook { tuning, parts, .. } = Notebook::get();
        let canvas = NodeRef::<leptos::html::Canvas>::new();
        let size = element_size(move || canvas.get().map(Into::into));
        let cover = Memo::new(move |_| {
            let ground = &tuning.read().terrain.ground;
            let tree_line = if show.generated.get() { ground.tree_line_metres } else { 0.0 };
            Cover {
                woods: [ground.beach_metres as f32, tree_line as f32],
                is_dry: !parts.get().has(GamePart::Sea),
            }
        });
        Self {
            show,
            theme: expect_context(),
            canvas,
            camera: RwSignal::default(),
            size,
            in_sight: is_in_sight(move || canvas.get().map(Into::into)),
            // Conduits are places on the Lightning page's stage, and mean nothing on a map.
            bolt: Memo::new(move |_| lightning::Settings {
                conduits: Vec::new(),
                ..tuning.read().lightning.clone()
            }),
            cover,
            renderer: StoredValue::new_local(None),
            calm_seconds: StoredValue::new(0.0),
        }
    }

    /// Reads all that the picture depends on. A memo that was only tracked would not be brought up to date.
    fn track(self) {
        let Self { show, theme, .. } = self;
        _ = (show.analysis.read(), show.playback.read(), show.seconds.get(), show.playing.get());
        _ = (self.camera.get(), self.size.get(), self.in_sight.get(), self.bolt.read(), self.cover.get());
        _ = (theme.pixel_ratio.get(), theme.reduced_motion.get(), show.is_behind.get());
    }

    /// One turn of the loop. Returns whether another is needed.
    fn step(self, director: &mut Director, seconds: f64) -> Option<bool> {
        let analysis = self.show.analysis.get()?;
        let canvas = self.canvas.get().filter(|_| self.in_sight.get())?;
        let mut renderer = self.renderer.write_value();
        let renderer = renderer.as_mut()?;
        if !renderer.load(&analysis) {
            _ = canvas.set_attribute("aria-busy", "true");
            return Some(true);
        }
        let playback = self.show.playback.read();
        let Some(playback) = playback.as_ref() else {
            _ = canvas.set_attribute("aria-busy", "true");
            return Some(false);
        };
        director.retune(&self.bolt.read());
        let cue = Cue {
            analysis: &analysis,
            playback,
            storm_seconds: self.show.seconds.get(),
            playing: self.show.playing.get(),
            reduced_motion: self.theme.reduced_motion.get(),
            now_seconds: Frames::now(),
        };
        let changing = director.advance(&cue, seconds);
        let calm = if changing { 0.0 } else { self.calm_seconds.get_value() };
        self.calm_seconds.set_value(calm + seconds.max(1e-3));
        // Without a graphics card, whatever moves is drawn as a draft, and the full picture waits for calm.
        let draft = is_software() && calm < DRAFT_SECONDS;
        if !draft || calm == 0.0 {
            self.fit(&canvas, draft);
            renderer.draw(&analysis, director, self.camera.get(), self.cover.get(), draft);
        }
        _ = canvas.set_attribute(
            "data-strike",
            &director.strike.map(|strike| plain(strike.seconds)).unwrap_or_default(),
        );
        let is_busy = changing || draft || self.show.is_behind.get();
        _ = canvas.set_attribute("aria-busy", if is_busy { "true" } else { "false" });
        Some(changing || draft)
    }

    fn fit(self, canvas: &web_sys::HtmlCanvasElement, draft: bool) {
        let (width, height) = self.size.get();
        let most = if draft { DRAFT_PIXELS } else { MOST_PIXELS };
        let ratio = self.theme.pixel_ratio.get().min((most / (width * height)).sqrt());
        let pixels = ((width * ratio).round() as u32, (height * ratio).round() as u32);
        if pixels != (canvas.width(), canvas.height()) {
            canvas.set_width(pixels.0);
            canvas.set_height(pixels.1);
        }
    }
}

/// The 3D view. It draws only while it is in sight and something changes.
#[component]
pub fn Scene(
    /// What it shows.
    show: Show,
    /// The buttons that choose that, which stand in its corner.
    switch: AnyView,
) -> AnyView {
    let stage = Stage::new(show);
    let mut director = Director::new(&stage.bolt.read_untracked());
    let frames = Frames::new(Box::new(move |seconds| stage.step(&mut director, seconds) == Some(true)));
    effect(move || {
        stage.track();
        stage.calm_seconds.set_value(0.0);
        frames.wake();
    });

    let problem = RwSignal::new("");
    let start = move || {
        let made = stage.canvas.get().map(|canvas| Renderer::new(&canvas));
        problem.set(if matches!(made, Some(None)) { MISSING } else { "" });
        stage.renderer.set_value(made.flatten());
        frames.wake();
    };
    effect(start);
    let lose = move |event: ev::Event| {
        // Without this the browser would never give the context back.
        event.prevent_default();
        stage.renderer.try_update_value(Option::take);
        problem.try_set(LOST);
    };

    // An imported map may have land right into its corners.
    let home = move || {
        let zoom = if show.generated.get() { 1.0 } else { 1.35 };
        stage.camera.set(Camera::default().zoomed(zoom));
    };
    effect(home);
    let zoom = move |factor| stage.camera.update(|camera| *camera = camera.zoomed(factor));
    let restore = move |_: ev::Event| {
        if !problem.is_disposed() {
            untrack(start)
        }
    };
    let canvas = view! {
        <canvas
            node_ref=stage.canvas
            role="img"
            tabindex="0"
            aria-label="The weather over the island in 3D"
            aria-description="Drag or use the arrow keys to orbit. Zoom with + and −, a pinch, or Ctrl and the wheel."
            on:webglcontextlost=lose
            on:webglcontextrestored=restore
        />
    };
    view! {
        <div class="scene" class:missing=move || !problem.get().is_empty()>
            {orbiting(canvas, stage.camera)}
            {switch}
            <div class="row">
                {icon_button(Icon::Plus, "Zoom in", move || zoom(ZOOM_IN))}
                {icon_button(Icon::Minus, "Zoom out", move || zoom(1.0 / ZOOM_IN))}
                {icon_button(Icon::Reset, "Reset the camera", move || untrack(home))}
            </div>
            <p role="status">{problem}</p>
        </div>
    }
    .into_any()
}
