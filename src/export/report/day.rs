//! The part of the report that tells of a game's day.

use super::{escape, figure, table};
use crate::export::chart::TimelineSheet;
use crate::notation::{self, counted, duration, listed, within_a_sentence};
use crate::plan::{Channel, Driver, Plan, Source, State};
use crate::plot::timeline::{Day, Row};
use crate::timeline::{Metric, StateFigure, Timeline};
use crate::tuning::Tuning;
use crate::tuning::edit::states;

/// A picture takes a page, so a game with more places than this has only its first ones drawn.
const MOST_PLACES: usize = 4;

/// One session in each place, over the same as it was before. Tunings that have neither a day nor
/// states have no such part.
pub fn section(before: &Tuning, after: &Tuning) -> String {
    let plan = after.plan();
    let has_day = Day::of(&plan).or(Day::of(&before.plan())).is_some();
    if !has_day && after.states.is_empty() {
        return String::new();
    }
    let mut places: Vec<&str> = after.place_keys().collect();
    let rest = places.split_off(places.len().min(MOST_PLACES)).len();
    if places.is_empty() {
        places.push("");
    }
    let sessions: String = places.into_iter().map(|place| session(before, after, place)).collect();
    let not_drawn =
        if rest > 0 { format!(" The first {MOST_PLACES} places are drawn.") } else { String::new() };
    let drivers: Vec<_> = after.drivers.iter().map(|driver| driver_row(after, driver)).collect();
    format!(
        r#"<h2>The whole day</h2><p>{}{not_drawn}</p>{sessions}<div class="words day">{}</div>"#,
        escape(&if has_day { opening(&plan) } else { String::new() }),
        if drivers.is_empty() { String::new() } else { table(&["Driver", "Level", "Drift"], drivers) },
    )
}

/// A place that is new is set against the weather that there was in no place.
fn session(before: &Tuning, after: &Tuning, place: &str) -> String {
    let behind = (before.plan_in(place), "before".to_owned());
    let sheet = TimelineSheet::new(after, place, (0.0, after.timeline.hours * 3600.0), Some(behind));
    let name = after.schedule.places.find(place).map(|place| format!(" in {}", place.label()));
    let caption =
        format!("One session of {}{}", duration(after.timeline.hours * 60.0), name.unwrap_or_default());
    let header = ["Channel", "Follows", "In this session, before", "After"];
    let states = match state_rows(after, &sheet) {
        rows if rows.is_empty() => String::new(),
        rows => table(&["State", "On while", header[2], header[3]], rows),
    };
    format!(
        r#"{}<div class="words day">{states}{}</div>"#,
        figure(&caption, &sheet.svg(700.0)),
        table(&header, channel_rows(&after.plan_in(place), &sheet)),
    )
}

/// How long a day is, and when play begins.
fn opening(plan: &Plan) -> String {
    let (day, schedule) = (Day::new(plan), &plan.schedule);
    let season = schedule.season_at(0.0).map(|season| format!(" in {}", schedule.seasons[season].label));
    let lead = (schedule.lead_minutes > 0.0)
        .then(|| format!(", after {} of weather", duration(schedule.lead_minutes)));
    format!(
        "A day lasts {}. Play begins at {}{}{}.",
        duration(day.minutes),
        day.clock_text(0.0),
        season.unwrap_or_default(),
        lead.unwrap_or_default()
    )
}

fn channel_rows(plan: &Plan, sheet: &TimelineSheet<'_>) -> Vec<Vec<String>> {
    let row = |channel: Channel| {
        let range = |row: Row<'_>| {
            format!("{} {}", row.range_text(), channel.unit(&plan.roster)).trim_end().to_owned()
        };
        let [after, before] = sheet.rows(channel).map(|row| row.map_or_else(|| "none".to_owned(), range));
        vec![channel.label(&plan.roster), listed(&sources(plan, channel)), before, after]
    };
    sheet.channels().into_iter().map(row).collect()
}

fn state_rows(tuning: &Tuning, sheet: &TimelineSheet<'_>) -> Vec<Vec<String>> {
    let row = |state: &State| {
        let held = |session: &Timeline| {
            let of = |figure| Metric::OfState(figure, state.key).of(&session.figures);
            let spells = counted(of(StateFigure::Count)? as usize, "spell", "spells");
            Some(format!("{} in {spells}", notation::figure(of(StateFigure::Share)?, "%")))
        };
        let [after, before] =
            sheet.sessions().map(|session| session.and_then(held).unwrap_or_else(|| "none".to_owned()));
        vec![state.label().to_owned(), states::in_words(tuning, state), before, after]
    };
    tuning.states.iter().map(row).collect()
}

/// The names of what a channel goes by, each once.
fn sources(plan: &Plan, channel: Channel) -> Vec<String> {
    let mut names = Vec::new();
    let mut sources = Vec::new();
    match channel {
        Channel::Own(key) => sources.extend(plan.own_row(key).into_iter().flat_map(|row| row.sources())),
        Channel::SeaLevel => names.push("the tide and the storms".to_owned()),
        _ => names.push("the storms".to_owned()),
    }
    let fair = plan.day.fair.iter().filter(|row| Some(row.slot) == channel.slot(&plan.roster));
    let read = fair.flat_map(|row| &row.terms).flat_map(|term| [Some(term.source), term.times]);
    sources.extend(read.flatten().map(Source::Driver));
    for name in sources.into_iter().filter_map(|source| source_name(plan, source)) {
        if !names.contains(&name) {
            names.push(name);
        }
    }
    names
}

fn source_name(plan: &Plan, source: Source) -> Option<String> {
    let name = match source {
        Source::Channel(slot) => {
            Channel::WEATHER.into_iter().chain(plan.roster.channels()).nth(slot)?.label(&plan.roster)
        }
        Source::Driver(index) => {
            let built_in = Driver::BUILT_IN.into_iter().map(|key| format!("the {key}"));
            built_in.chain(plan.day.drivers.iter().map(|row| row.label().to_owned())).nth(index)?
        }
    };
    Some(within_a_sentence(&name))
}

fn driver_row(tuning: &Tuning, driver: &Driver) -> Vec<String> {
    let amount = |value: f64| notation::Caption::amount("", &driver.unit).text(value);
    let places = tuning.schedule.places.iter();
    let own_levels = places.filter_map(|place| {
        Some(format!("{} in {}", amount(place.levels.find(&driver.key)?.level), place.label()))
    });
    let levels: Vec<String> = [amount(driver.level)].into_iter().chain(own_levels).collect();
    let drift = match driver.drift > 0.0 {
        true => format!("± {}, over {}", amount(driver.drift), duration(driver.minutes)),
        false => "none".to_owned(),
    };
    vec![driver.label().to_owned(), levels.join("; "), drift]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_games_day_is_shown_and_described() {
        let before = Tuning::from_json(include_str!("../../../tests/data/day/open-world.json")).unwrap();
        let mut after = before.clone();
        after.put("drivers.breeze.name", "<b>".into()).unwrap();
        after.set("drivers.altitude.level", 1200.0).unwrap();
        let html = section(&before, &after);
        let cells = |name: &str| -> Vec<&str> {
            let row = html.lines().find_map(|line| line.strip_prefix(&format!("<tr><td>{name}</td><td>")));
            row.unwrap().trim_end_matches("</td></tr>").split("</td><td>").collect()
        };
        assert!(html.contains("A day lasts 48 min. Play begins at 08:00 in Spring."));
        assert!(html.contains("Dashed: before") && !html.contains("<b>"));
        assert_eq!(cells("Wind")[0], "the storms and &lt;b&gt;");
        assert_eq!(cells("Altitude"), ["1200 m; 1800 m in Pass", "none"]);
        assert!(cells("Misty")[0] == "fog is at least 0.3" && cells("Snowing")[1] != cells("Snowing")[2]);
        assert!(html.contains("Weather") && html.contains("Cloudy"));
        let [follows, was, is] = cells("Temperature")[..] else { panic!("three cells") };
        assert_eq!(follows, "the year, the hour, altitude and intensity");
        // The air is 6.5 degrees colder for each kilometre.
        let lowest = |range: &str| range.split(' ').next().unwrap().parse::<f64>().unwrap();
        assert!((lowest(was) - lowest(is) - 6.5).abs() < 0.1, "{was}, {is}");
    }

    #[test]
    fn each_place_is_named_and_a_new_one_is_set_against_what_there_was() {
        let mut after = Tuning::from_json(include_str!("../../../tests/data/day/open-world.json")).unwrap();
        after.put("schedule.places.pass.name", "<i>Col".into()).unwrap();
        let html = section(&Tuning::default(), &after);
        assert!(
            html.contains("of 8 h in Valley") && html.contains("in &lt;i&gt;Col") && !html.contains("<i>")
        );
        let winds: Vec<&str> = html.lines().filter(|line| line.starts_with("<tr><td>Wind</td>")).collect();
        assert!(winds.len() == 2 && winds[0] != winds[1] && !winds.concat().contains("none"), "{winds:?}");
    }
}
