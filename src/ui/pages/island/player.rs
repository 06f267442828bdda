//! Play, pause, speed, and the scrubber over the storm's intensity.

use leptos::prelude::*;

use super::scene::Show;
use crate::notation::{plain, rounded};
use crate::plan::Channel;
use crate::plot::{Align, Item, Look, Margins, axis, colour};
use crate::terrain::Playback;
use crate::ui::Memo;
use crate::ui::plot::{Canvas, Frames, Painter};
use crate::ui::state::Notebook;
use crate::ui::widgets::{Icon, icon};

const SPEEDS: [u32; 5] = [1, 10, 30, 60, 240];
/// The sides leave room for half the scrubber's thumb, so that it stands over its time.
const MARGINS: Margins = Margins { left: 7.0, top: 8.0, right: 7.0, bottom: 20.0 };

/// Finds a moment of a storm, in seconds.
type Find = fn(&Playback) -> f64;

pub fn player(Show { playback, seconds, chosen_seconds, playing, .. }: Show) -> AnyView {
    let speed = Notebook::get().remembered("playback speed", || 30.0);
    let end = Memo::new(move |_| playback.read().seconds());
    let frames = Frames::new(Box::new(move |passed| {
        if playing.get() {
            chosen_seconds.set(Some((seconds.get() + passed * speed.get()).min(end.get())));
            if seconds.get() == end.get() {
                playing.set(false);
            }
        }
        playing.get()
    }));
    let toggle = move |_| {
        if seconds.get_untracked() >= end.get_untracked() - 1.0 {
            chosen_seconds.set(Some(0.0));
        }
        playing.update(|playing| *playing = !*playing);
        frames.wake();
    };
    let go_to = move |time: f64| {
        playing.set(false);
        chosen_seconds.set(Some(time).filter(|&time| time != playback.read_untracked().peak_seconds()));
    };
    let moments: [(&str, Find); 4] = [
        ("Start", |_| 0.0),
        ("Peak", Playback::peak_seconds),
        ("Worst flood", |playback| playback.worst().0),
        ("End", |playback| 60.0 * playback.storm.summary().duration_minutes),
    ];
    let jump = move |(name, time): (&'static str, Find)| {
        let is_here = move || (time(&playback.read()) == seconds.get()).to_string();
        let go = move |_| go_to(time(&playback.read_untracked()));
        view! {
            <button aria-pressed=is_here on:click=go>
                {name}
            </button>
        }
    };
    let clock = Memo::new(move |_| format!("{}:{:02}", seconds.get() as u32 / 60, seconds.get() as u32 % 60));
    let Notebook { trailing: tuning, roster, .. } = Notebook::get();
    let channels = Memo::new(move |_| tuning.read().plan().plotted_channels());
    let weather = move || {
        let roster = roster.read();
        let words = |&channel: &Channel| {
            let value = rounded((10.0 * playback.read().value_at(channel, seconds.get())).round() / 10.0);
            match channel {
                Channel::Lightning => Some(format!("{value} strikes per min")),
                Channel::Rain | Channel::Wind | Channel::Own(_) => Some(
                    format!("{} {value} {}", channel.label(&roster).to_lowercase(), channel.unit(&roster))
                        .trim_end()
                        .to_owned(),
                ),
                _ => None,
            }
        };
        channels.read().iter().filter_map(words).collect::<Vec<_>>().join(" · ")
    };
    let option = |times: u32| {
        view! {
            <option value=times.to_string() prop:selected=f64::from(times) == speed.get_untracked()>
                {format!("{times}×")}
            </option>
        }
    };
    // A touch that turns out to be a swipe takes back what it did, and whatever it still does is ignored.
    let (before_touch, swiping) = (StoredValue::new(None), StoredValue::new(false));
    let press = move || {
        before_touch.set_value(chosen_seconds.get_untracked());
        swiping.set_value(false);
    };
    let swipe = move |_| {
        swiping.set_value(true);
        chosen_seconds.set(before_touch.get_value());
    };
    let scrub = move |event| match swiping.get_value() {
        true => chosen_seconds.notify(),
        false => go_to(event_target::<web_sys::HtmlInputElement>(&event).value_as_number()),
    };
    let choose_speed = move |event| speed.set(event_target_value(&event).parse().unwrap_or(1.0));
    view! {
        <div class="player">
            <div class="row">
                <button class="primary" on:click=toggle>
                    {move || icon(if playing.get() { Icon::Pause } else { Icon::Play })}
                    {move || if playing.get() { "Pause" } else { "Play" }}
                </button>
                <select aria-label="Speed" on:change=choose_speed>
                    {SPEEDS.map(option)}
                </select>
                <p>
                    <b>{move || clock.get()}</b>
                </p>
                <div class="segments" role="group" aria-label="Go to">
                    {moments.map(jump)}
                </div>
            </div>
            <small>{weather}</small>
            <div class="scrubber">
                <Canvas
                    label="Intensity and surge over the storm, with a tick for each strike"
                    draw=move |painter| draw(painter, &playback.read(), channels.read().contains(&Channel::Surge))
                />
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
                    on:pointerdown=move |_| press()
                    on:keydown=move |_| press()
                    on:pointercancel=swipe
                />
            </div>
        </div>
    }
    .into_any()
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
