//! The flat map and the globe. They share one pointer, for mouse, touch and keyboard.

use leptos::ev;
use leptos::prelude::*;

use super::legend::legend;
use super::world::World;
use crate::climate::Globe;
use crate::jobs::climate::Position;
use crate::plot::colour::{BLACK, WHITE};
use crate::plot::{Align, Item};
use crate::ui::on_change;
use crate::ui::plot::{Canvas, Frames, Painter, position_in};
use crate::ui::state::Notebook;
use crate::ui::widgets::toggle;

/// A pointer that moves less than this is clicking, in pixels.
const CLICK_SLOP: f64 = 5.0;
/// The globe is drawn pixel by pixel on the page's thread, so it is kept to this many across.
const MOST_GLOBE_PIXELS: f64 = 520.0;
const SPIN_DEGREES_A_SECOND: f64 = 15.0;

pub fn maps(world: World) -> AnyView {
    let (facing, spinning) = (Notebook::get().remembered("globe", || (15.0, 0.0)), RwSignal::new(false));
    let frames = Frames::new(Box::new(move |seconds| {
        facing.set(moved(facing.get(), 0.0, -(seconds * SPIN_DEGREES_A_SECOND) as f32));
        spinning.get()
    }));
    let spin = move || {
        spinning.set(!spinning.get_untracked());
        frames.wake();
    };
    view! {
        <div class="planet" aria-busy=move || (!world.is_refined.get()).to_string()>
            {surface(world, facing, false)}
            {surface(world, facing, true)}
            {legend(world)}
            <button class="add-area" on:click=move |_| world.add_area()>
                "Add an area at the marker"
            </button>
            <div class="row">
                {toggle("Spin", spinning.into(), Box::new(spin))} <small>"or drag the globe"</small>
            </div>
        </div>
    }
    .into_any()
}

fn moved((latitude, longitude): Position, north: f32, east: f32) -> Position {
    ((latitude + north).clamp(-90.0, 90.0), (longitude + east + 180.0).rem_euclid(360.0) - 180.0)
}

/// The flat map or the globe. Points on either run from -1 to 1, rightward and downward.
fn surface(world: World, facing: RwSignal<Position>, is_globe: bool) -> AnyView {
    let element = NodeRef::<leptos::html::Div>::new();
    // Where a press began, in pixels, and how the globe faced then.
    let press = StoredValue::new(None::<((f64, f64), Position)>);
    // A drag turns the globe, and a finger, which can't hover, only reads the place.
    let only_looking = StoredValue::new(false);
    let locate = move |event: &ev::MouseEvent| {
        element.get_untracked().map(|element| position_in(&element, event)).unwrap_or_default()
    };
    let point_at = move |(x, y): (f32, f32)| {
        let position = match is_globe {
            true => Globe::facing(facing.get_untracked()).position(x, y),
            false => Some(moved((0.0, 0.0), -90.0 * y, 180.0 * x)),
        };
        position.map(|position| world.pointer.set(position)).is_some()
    };
    // Where a mouse rests. The globe may turn under it.
    let hovered = StoredValue::new(None::<(f32, f32)>);
    let point = move |event: &ev::MouseEvent| {
        let ((x, y), (width, height)) = locate(event);
        let at = ((2.0 * x / width - 1.0) as f32, (2.0 * y / height - 1.0) as f32);
        hovered.set_value(Some(at).filter(|_| is_globe));
        point_at(at)
    };
    on_change(move || facing.track(), move || _ = hovered.get_value().map(point_at));

    let down = move |event: ev::PointerEvent| {
        _ = event_target::<web_sys::Element>(&event).set_pointer_capture(event.pointer_id());
        press.set_value(Some((locate(&event).0, facing.get_untracked())));
        only_looking.set_value(event.pointer_type() == "touch");
    };
    let drag = move |event: ev::PointerEvent| {
        let ((x, y), (width, _)) = locate(&event);
        if let Some(((from_x, from_y), faced)) = press.get_value().filter(|_| event.buttons() != 0) {
            *only_looking.write_value() |= (x - from_x).abs() + (y - from_y).abs() > CLICK_SLOP;
            if is_globe {
                hovered.set_value(None);
                // At the middle of the disc, the ground keeps pace with the pointer.
                let degrees = |pixels: f64| (2.0 * pixels / width).to_degrees() as f32;
                return facing.set(moved(faced, degrees(y - from_y), degrees(from_x - x)));
            }
        }
        point(&event);
    };
    let click = move |event: ev::MouseEvent| {
        if event.detail() < 2 && point(&event) && !only_looking.get_value() {
            world.add_area();
        }
    };
    let key = move |event: ev::KeyboardEvent| {
        let step = if event.shift_key() { 10.0 } else { 2.0 };
        let (north, east) = match event.key().as_str() {
            "ArrowUp" => (step, 0.0),
            "ArrowDown" => (-step, 0.0),
            "ArrowLeft" => (0.0, -step),
            "ArrowRight" => (0.0, step),
            "Enter" if !event.repeat() => return world.add_area(),
            _ => return,
        };
        event.prevent_default();
        hovered.set_value(None);
        let position = moved(world.pointer.get_untracked(), north, east);
        world.pointer.set(position);
        facing.set(position);
    };

    let marker = move || {
        let (latitude, longitude) = world.pointer.get();
        let point = match is_globe {
            true => Globe::facing(facing.get()).point((latitude, longitude)),
            false => Some((longitude / 180.0, -latitude / 90.0)),
        };
        let percent = |offset: f32| f64::from(50.0 + 50.0 * offset);
        point.map_or("display:none".to_owned(), |(x, y)| format!("left:{}%;top:{}%", percent(x), percent(y)))
    };
    let kind = if is_globe { "globe" } else { "map" };
    let label = Signal::derive(move || format!("{} as a {kind}", world.layer.get().label()));
    let draw = move |painter: &Painter| {
        let Some(atlas) = world.atlas.get() else { return };
        let (across, down) = ((0.0, painter.size.0), (0.0, painter.size.1));
        if is_globe {
            let size = (painter.size.0 * painter.ratio).min(MOST_GLOBE_PIXELS) as usize;
            painter.image(
                &Globe::facing(facing.get()).draw(&atlas.pixels, atlas.raster, size),
                size as u32,
                across,
                down,
            );
        } else {
            painter.image(&atlas.pixels, atlas.raster.columns(), across, down);
            draw_parallels(painter);
        }
    };
    view! {
        <div
            class=format!("surface {kind}")
            data-channel=kind
            node_ref=element
            tabindex="0"
            role="group"
            aria-label=format!("The {kind}. Arrow keys move the pointer, and Enter adds an area there.")
            on:pointerdown=down
            on:pointermove=drag
            on:pointerleave=move |_| hovered.set_value(None)
            on:click=click
            on:keydown=key
        >
            <Canvas label draw />
            <div class="marker" style=marker />
        </div>
    }
    .into_any()
}

fn draw_parallels(painter: &Painter) {
    let (width, height) = painter.size;
    for (name, sixths) in ["60°N", "30°N", "0°", "30°S", "60°S"].into_iter().zip(1..) {
        let y = height * f64::from(sixths) / 6.0;
        painter.draw_in_pixels(&[
            Item::mark((32.0, width), (y - 0.5, y + 0.5), BLACK.fade(0.12)),
            Item::mark((0.0, 32.0), (y - 7.0, y + 7.0), BLACK.fade(0.5)),
            Item::label(name, (16.0, y), Align::Centre, WHITE),
        ]);
    }
}
