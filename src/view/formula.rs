//! The model's formulas, with today's numbers in them.

use crate::curve::Curve;
use crate::notation::{listed, plain, rounded, tidy};
use crate::plan::{Channel, KindPlan, Mode, OwnChannel, Plan, StageRow, Term};
use crate::tuning::Tuning;
use crate::tuning::edit::sources;

/// How a stage moves, such as "−0.4 to +0.6 a tick" or "goes to 0.3, ± 0.05 a tick".
pub fn step(bias: f64, spread: f64, level: Option<f64>) -> String {
    let signed = |value: f64| match tidy(value) {
        value if value < 0.0 => format!("−{}", plain(-value)),
        0.0 => "0".to_owned(),
        value => format!("+{}", plain(value)),
    };
    let range = format!("{} to {} a tick", signed(bias - spread), signed(bias + spread));
    match level {
        Some(level) if bias == 0.0 => format!("goes to {}, ± {} a tick", plain(level), plain(spread)),
        Some(level) => format!("goes to {}, {range}", plain(level)),
        None => range,
    }
}

/// How each stage of a kind moves.
pub fn stages(kind: KindPlan<'_>) -> String {
    let line = |stage: &StageRow| {
        format!(
            "{}: {}",
            stage.label,
            step(stage.bias, stage.spread, (stage.aim > 0.0).then_some(stage.level))
        )
    };
    let mut lines = vec![format!("Intensity takes a step every {} s.", kind.plan.tick_seconds)];
    lines.extend(kind.stages.iter().map(line));
    lines.push(format!("  − {} × ticks in the fade-out", kind.death.kill_per_tick));
    if kind.stages.iter().any(|stage| stage.aim > 0.0) {
        lines.push(
            "A stage that goes to a level also moves by aim × (level − intensity) ÷ ticks left.".to_owned(),
        );
    }
    lines.join("\n")
}

/// How one of the seven is worked out.
pub fn built_in(plan: &Plan, channel: Channel) -> String {
    let fair = plan.day.fair.iter().filter(|row| Channel::WEATHER[row.slot] == channel);
    let key = |driver: usize| plan.day.keys().nth(driver).unwrap_or_default();
    let added = fair.flat_map(|row| &row.terms).map(|term| {
        format!(
            "\nand all day, {}{}",
            piecewise("plus", key(term.source), &term.curve),
            times(term.times.map_or("", key))
        )
    });
    of_a_storm(plan, channel) + &added.collect::<String>()
}

fn times(source: &str) -> String {
    if source.is_empty() { String::new() } else { format!("\nall × {source}") }
}

fn of_a_storm(plan: &Plan, channel: Channel) -> String {
    let channels = &plan.channels;
    let gusty = |name: &str, cloud: f64, gust: f64| {
        format!(
            "{name} = {cloud} × cumulus + {gust} × gust\ngust = how much rain and cumulus change in a minute"
        )
    };
    match channel {
        Channel::Sky => piecewise("darkness", "intensity", &channels.sky),
        Channel::Cumulus => piecewise("cover", "intensity", &channels.cumulus),
        Channel::Rain => piecewise("rain", "intensity", &channels.rain),
        Channel::Lightning => piecewise("strikes", "rain", &channels.lightning),
        Channel::Wind => gusty("wind", channels.wind.cloud_gain, channels.wind.gust_gain),
        Channel::Fog => gusty("fog", channels.fog.cloud_gain, channels.fog.gust_gain),
        _ => format!(
            "Each tick of dt = {} min:\nsurge = (surge + {} × rain² × dt) ÷ (1 + dt ÷ {})",
            rounded(plan.tick_minutes),
            channels.surge.gain,
            channels.surge.decay_minutes,
        ),
    }
}

/// How the weather wears on a player outside.
pub fn player(plan: &Plan) -> String {
    let built_in = [Channel::Rain, Channel::Wind].into_iter().filter(|&channel| !plan.is_off(channel));
    let own = plan
        .own
        .iter()
        .filter(|row| row.exposure != 0.0)
        .map(|row| format!("{} × {}", row.exposure, row.key));
    let parts: Vec<String> = built_in.map(|channel| channel.key().into_owned()).chain(own).collect();
    format!(
        "exposure = {}\nEach tick, comfort moves {}% of the way to 100 − {} × exposure.\n\
         At comfort 0, health falls by {} × exposure a minute.\nEach strike hits with a chance of {}%.",
        if parts.is_empty() { "0".to_owned() } else { parts.join(" + ") },
        rounded(100.0 * plan.rates.comfort_ease),
        plan.player.comfort_loss,
        plan.player.damage_per_minute,
        tidy(100.0 * plan.player.strike_chance),
    )
}

/// How an own channel is worked out.
pub fn own(channel: &OwnChannel) -> String {
    let term = |(index, term): (usize, &Term)| {
        let input =
            if term.change { format!("the change a minute in {}", term.source) } else { term.source.clone() };
        piecewise(&format!("influence {}", index + 1), &input, &term.curve) + &times(&term.times)
    };
    let OwnChannel { key, minutes, min, max, .. } = channel;
    let response = match (channel.mode, *minutes > 0.0) {
        (Mode::Follow, false) => "sum".to_owned(),
        (Mode::Follow, true) => format!("{key} + (sum − {key}) × dt ÷ ({minutes} + dt)"),
        (Mode::Store, false) => format!("{key} + sum × dt"),
        (Mode::Store, true) => format!("({key} + sum × dt) ÷ (1 + dt ÷ {minutes})"),
    };
    let terms: Vec<String> = channel.terms.iter().enumerate().map(term).collect();
    let limits = if channel.wraps {
        format!("going round from {max} to {min}")
    } else {
        format!("kept from {min} to {max}")
    };
    format!("{}\nEach tick of dt minutes:\n{key} = {response}\n{limits}", terms.join("\n"))
}

/// Such as "Builds up from Snowfall and Temperature".
pub fn sources(tuning: &Tuning, channel: &OwnChannel) -> String {
    let source = |term: &Term| {
        format!("{}{}", if term.change { "the change in " } else { "" }, sources::label(tuning, &term.source))
    };
    let mut sources: Vec<String> = channel.terms.iter().map(source).collect();
    sources.dedup();
    format!("{} {}", if channel.mode == Mode::Store { "Builds up from" } else { "Follows" }, listed(&sources))
}

fn piecewise(output: &str, input: &str, curve: &Curve) -> String {
    let (first, last) = (curve.points()[0], curve.last());
    let mut lines =
        vec![format!("{output}, for {input} x:"), format!("up to {}: {}", plain(first.x), plain(first.y))];
    for (pair, slope) in curve.points().windows(2).zip(curve.slopes()) {
        let sign = if *slope < 0.0 { '−' } else { '+' };
        lines.push(format!(
            "up to {}: {} {sign} {} × (x − {})",
            pair[1].x,
            pair[0].y,
            rounded(slope.abs()),
            pair[0].x
        ));
    }
    lines.push(format!("beyond: {}", plain(last.y)));
    lines.join("\n")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_reads_as_its_range_or_its_level() {
        assert_eq!(step(0.1, 0.5, None), "−0.4 to +0.6 a tick");
        assert_eq!(step(0.125, 0.125, None), "0 to +0.25 a tick");
        assert_eq!(step(0.0, 0.05, Some(0.3)), "goes to 0.3, ± 0.05 a tick");
    }

    #[test]
    fn a_curve_reads_as_its_pieces() {
        let rain = built_in(&Tuning::default().plan(), Channel::Rain);
        let pieces = ["up to 0: 0", "up to 2: 0 + 0.5 × (x − 0)", "up to 4: 1 + 2 × (x − 2)", "beyond: 5"];
        assert_eq!(rain.lines().skip(1).collect::<Vec<_>>(), pieces);
    }

    #[test]
    fn fair_weather_is_part_of_its_channel_s_formula_and_an_angle_goes_round() {
        let tuning = crate::view::samples::open_world();
        let fog = built_in(&tuning.plan(), Channel::Fog);
        assert!(fog.contains("and all day, plus, for hour x:") && fog.ends_with("all × damp"), "{fog}");
        assert!(own(&tuning.own_channels[4]).ends_with("going round from 360 to 0"));
    }

    #[test]
    fn a_channel_that_is_off_is_no_part_of_the_exposure() {
        let plan = Tuning::from_link("#off=rain").unwrap().plan();
        assert_eq!(player(&plan).lines().next(), Some("exposure = wind"));
    }
}
