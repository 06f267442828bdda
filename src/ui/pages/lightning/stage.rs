//! The bolt in motion, with handles on its ends and conduits.

use glam::Vec2;
use leptos::ev;
use leptos::prelude::*;

use super::drawing::{Window, draw};
use crate::lightning::{Bolt, FROM_THE_FRONT, Ribbon, Settings};
use crate::notation::tidy;
use crate::scale::round_step;
use crate::ui::plot::{Canvas, Frames, Painter, Theme, position_in};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon};
use crate::ui::{Memo, effect};

/// The dark between two showings. It also keeps the briefest bolt to under three flashes a second.
const REST_SECONDS: f64 = 0.4;

#[derive(Clone, Copy)]
struct Stage {
    notebook: Notebook,
    element: NodeRef<leptos::html::Div>,
    window: Memo<Window>,
    /// The canvas's size when it last drew.
    size: RwSignal<Vec2>,
}

pub fn stage(settings: Memo<Settings>, bolt: Memo<Bolt>) -> AnyView {
    let (notebook, reduced_motion) = (Notebook::get(), expect_context::<Theme>().reduced_motion);
    let window = Memo::new(move |before: Option<&Window>| {
        let fitted = Window::stage(&bolt.read(), before.copied());
        before.copied().filter(|_| notebook.dragging.get()).unwrap_or(fitted)
    });
    let stage = Stage { notebook, element: NodeRef::new(), window, size: RwSignal::new(Vec2::ONE) };

    let (playing, slow, age) = (RwSignal::new(false), RwSignal::new(false), RwSignal::new(0.0));
    let frames = Frames::new(Box::new(move |seconds| {
        let next = age.get() + seconds * if slow.get() { 0.15 } else { 1.0 };
        age.set(if next < f64::from(bolt.read().life_seconds()) + REST_SECONDS { next } else { 0.0 });
        playing.get()
    }));
    effect(move || playing.set(!reduced_motion.get()));
    effect(move || {
        if playing.get() {
            frames.wake()
        }
    });

    // One mesh serves every frame. It grows if the budget does.
    let ribbon = StoredValue::new(None::<Ribbon>);
    let paint = move |painter: &Painter| {
        let (bolt, mut ribbon) = (bolt.read(), ribbon.write_value());
        let ribbon = ribbon.get_or_insert_with(|| Ribbon::new(&bolt));
        let size = Vec2::new(painter.size.0 as f32, painter.size.1 as f32);
        if stage.size.get_untracked() != size {
            stage.size.set(size);
        }
        let alive = playing.get() && !notebook.dragging.get();
        // The whole bolt stays faintly in view, so that there is always something to tune by.
        ribbon.pose_whole(&bolt, FROM_THE_FRONT);
        draw(painter, window.get(), &bolt, ribbon, if alive { 0.1 } else { 1.0 });
        if alive {
            ribbon.pose(&bolt, age.get() as f32, FROM_THE_FRONT);
            draw(painter, window.get(), &bolt, ribbon, 1.0);
        }
    };
    let toggle_slow = move |_| slow.update(|slow| *slow = !*slow);
    let conduits = Memo::new(move |_| settings.read().conduits.len());
    let conduit = move |index: usize| {
        stage.handle(
            format!("lightning.conduits.{index}"),
            format!("Conduit {}", index + 1),
            (index + 1).to_string(),
        )
    };
    view! {
        <div class="bolt-stage" node_ref=stage.element>
            <Canvas label="The bolt" draw=paint />
            {stage.handle("lightning.source".into(), "Source".into(), "S".into())}
            {stage.handle("lightning.target".into(), "Target".into(), "T".into())}
            {move || (0..conduits.get()).map(|index| untrack(|| conduit(index))).collect_view()}
            <div class="row">
                <button on:click=move |_| {
                    playing.update(|playing| *playing = !*playing)
                }>
                    {move || icon(if playing.get() { Icon::Pause } else { Icon::Play })}
                    {move || if playing.get() { "Pause" } else { "Play" }}
                </button>
                <button aria-pressed=move || slow.get().to_string() on:click=toggle_slow>
                    "Slow motion"
                </button>
            </div>
        </div>
    }
    .into_any()
}

impl Stage {
    /// A button that moves the point at a path, by dragging or by the arrow keys.
    fn handle(self, path: String, name: String, mark: String) -> AnyView {
        let (notebook, key) = (self.notebook, path.clone());
        let (path, gesture) = (StoredValue::new(path), notebook.gesture());
        let axis_path = move |axis: &str| format!("{}.{axis}", *path.read_value());
        let point = move || {
            let described = notebook.described.read();
            ["x", "y"].map(|axis| described.number(&axis_path(axis)).map_or(0.0, |(value, _)| value))
        };
        // About two pixels, whatever the bolt's size.
        let grain = move || round_step(f64::from(self.window.get_untracked().size()) / 400.0);
        let move_to = move |[x, y]: [f64; 2]| {
            // A place past the limits is refused, and the handle stays where it was.
            _ = gesture.adjust(|tuning| {
                let snap = |value: f64| tidy((value / grain()).round() * grain());
                tuning.set(&axis_path("x"), snap(x)).and_then(|()| tuning.set(&axis_path("y"), snap(y)))
            });
        };
        let middle =
            move || self.window.get().to_screen(self.size.get(), point().map(|value| value as f32).into());
        let place = move || format!("left:{}px;top:{}px", middle().x as i32, middle().y as i32);
        let pointer = move |event: &ev::PointerEvent| {
            let ((x, y), _) = position_in(&self.element.get_untracked()?.into(), event);
            Some(Vec2::new(x as f32, y as f32))
        };
        // How far from its middle it was picked up, so that it doesn't jump.
        let held = StoredValue::new(None::<Vec2>);
        let grab = move |event: ev::PointerEvent| {
            _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
            held.set_value(pointer(&event).map(|at| at - untrack(middle)));
            gesture.grab();
        };
        let drag = move |event: ev::PointerEvent| {
            if let (Some(offset), Some(at)) =
                (held.get_value().filter(|_| gesture.is_held()), pointer(&event))
            {
                let size = self.size.get_untracked();
                let pixel = (at - offset).min(size).max(Vec2::ZERO);
                move_to(self.window.get_untracked().to_space(size, pixel).to_array().map(f64::from));
            }
        };
        let nudge = move |event: ev::KeyboardEvent| {
            let ([x, y], step) = (untrack(point), grain() * if event.shift_key() { 20.0 } else { 2.0 });
            move_to(match event.key().as_str() {
                "ArrowLeft" => [x - step, y],
                "ArrowRight" => [x + step, y],
                "ArrowDown" => [x, y - step],
                "ArrowUp" => [x, y + step],
                _ => return,
            });
            event.prevent_default();
        };
        view! {
            <button
                class="bolt-handle"
                data-point=key
                title=name.clone()
                aria-label=format!("{name}: drag, or use the arrow keys")
                style=place
                on:pointerdown=grab
                on:pointermove=drag
                on:lostpointercapture=move |_| gesture.release()
                on:keydown=nudge
                on:keyup=move |_| gesture.release_key()
            >
                {mark}
            </button>
        }
        .into_any()
    }
}
