//! Play, pause, speed, and the scrubber over the storm's intensity.

use leptos::prelude::*;

use super::scene::Show;
use crate::notation::plain;
use crate::plan::Channel;
use crate::plot::{Align, Item, Look, Margins, axis, colour};
use crate::terrain::Playback;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Frames, Painter};
use crate::ui::state::Notebook;
use crate::ui::widgets::{play_or_pause, segments, select};
use crate::view::menu::choices;
use crate::view::playhead::{LANDMARKS, Landmark, Playhead, clock_text, weather_text};
use crate::view::slide::Slide;

const SPEEDS: [u32; 5] = [1, 10, 30, 60, 240];
/// The sides leave room for half the scrubber's thumb, so that it stands over its time.
const MARGINS: Margins = Margins { left: 7.0, top: 8.0, right: 7.0, bottom: 20.0 };

pub fn player(show: Show) -> AnyView {
    let Show { playback, seconds, playing, .. } = show;
    let notebook = Notebook::get();
    let speed = notebook.remembered("playback speed", || 30_u32);
    let frames = Frames::new(Box::new(move |passed| {
        if playing.get() {
            show.move_playhead(|playhead, playback| {
                playhead.advanced(playback, passed * f64::from(speed.get()))
            });
        }
        playing.get()
    }));
    let toggle = move |_| {
        show.move_playhead(Playhead::toggled);
        frames.wake();
    };
    let speed_menu = select(
        "speed",
        "Speed",
        || choices(SPEEDS.map(|times| (times, format!("{times}×")))),
        move || Some(speed.get().to_string()),
        move |times| speed.set(times.parse().unwrap_or(1)),
    );
    let is_at = move |find: Landmark| find(&playback.read()) == seconds.get();
    let go_to =
        move |find: Landmark| show.move_playhead(|_, playback| Playhead::at(playback, find(playback)));
    let clock = Memo::new(move |_| clock_text(seconds.get()));
    let channels = Memo::new(move |_| notebook.trailing.read().plan().plotted_channels());
    view! {
        <div class="player">
            <div class="row">
                <button class="primary" on:click=toggle>{play_or_pause(playing)}</button>
                {speed_menu}
                <p><b>{move || clock.get()}</b></p>
                {segments("Go to", LANDMARKS, is_at, go_to)}
            </div>
            <small>{move || weather_text(&playback.read(), &channels.read(), seconds.get())}</small>
            <div class="scrubber">
                <Canvas
                    label="Intensity and surge over the storm, with a tick for each strike"
                    draw=move |painter| draw(painter, &playback.read(), channels.read().contains(&Channel::Surge))
                />
                {scrubber(show, clock)}
            </div>
        </div>
    }
    .into_any()
}

fn scrubber(show: Show, clock: Memo<String>) -> impl IntoView {
    let Show { playback, seconds, chosen_seconds, .. } = show;
    let end = Memo::new(move |_| playback.read().seconds());
    let slide = StoredValue::new(Slide::default());
    // A touch that turns out to be a swipe takes back what it did.
    let before_touch = StoredValue::new(None);
    let begin = move |by: Slide| {
        before_touch.set_value(chosen_seconds.get_untracked());
        slide.set_value(by);
    };
    let swipe = move |_| {
        slide.set_value(Slide::Swipe);
        chosen_seconds.set(before_touch.get_value());
    };
    let scrub = move |event| {
        if slide.get_value().counts() {
            let time = event_target::<web_sys::HtmlInputElement>(&event).value_as_number();
            show.move_playhead(|_, playback| Playhead::at(playback, time));
        }
        // The thumb goes back to the time on show.
        chosen_seconds.notify();
    };
    view! {
        <input
            type="range"
            name="stormSeconds"
            aria-label="Time in the storm"
            aria-valuetext=move || clock.get()
            max=move || plain(end.get().ceil())
            prop:value=move || {
                _ = (end.get(), chosen_seconds.get());
                plain(seconds.get().round())
            }
            on:input=scrub
            on:pointerdown=move |_| begin(Slide::Pointer)
            on:keydown=move |_| begin(Slide::Key)
            on:pointercancel=swipe
        />
    }
}

fn draw(painter: &Painter, playback: &Playback, has_surge: bool) {
    let summary = playback.storm.summary();
    let frame = painter.frame(MARGINS, (0.0, playback.seconds() / 60.0), (0.0, 1.0));
    let roster = playback.storm.roster();
    // Small storms look small: neither scale shrinks below that of a large one.
    let traces = [
        (Channel::Surge, (playback.worst().1 - playback.tide).max(6.0), 22.0),
        (Channel::Intensity, summary.peak_intensity.max(4.5), 9.0),
    ];
    for (channel, top, name_height) in traces.into_iter().skip(usize::from(!has_surge)) {
        let colour = Look::of(channel, roster).colour;
        let line = Item::line(playback.storm.trace(channel), colour, 1.5).filled(0.0, 0.12);
        let name = Item::label(channel.label(roster), (frame.x.screen.1, name_height), Align::Right, colour);
        painter.draw(frame.with_range((0.0, top)), &[line, name]);
    }
    let strike = |&second: &u32| {
        Item::hairline(frame.x.to_screen(f64::from(second) / 60.0), (0.0, 5.0), colour::LIGHTNING)
    };
    let mut items = axis::bottom(frame, "min");
    items.extend(playback.strikes.iter().step_by(playback.strikes.len() / 2000 + 1).map(strike));
    painter.draw(frame, &items);
}
