//! `stormbook regions`

use super::Failure;
use super::output::{Format, notify, print, print_json, print_table, stream};
use super::progress::{rows_bar, stopwatch};
use super::source::Source;
use crate::degrees::Degrees;
use crate::export;
use crate::regions::{AreaClimate, Condition, MAX_YEARS, measure_climates};

#[derive(clap::Args)]
pub struct Arguments {
    #[command(flatten)]
    source: Source,
    /// How many years to play, from 1 to 100
    #[arg(long, value_name = "N", default_value_t = 1, value_parser = parse_years, allow_negative_numbers = true)]
    years: u32,
    /// CSV has every minute; the table and JSON sum up each area
    #[arg(long, value_enum, default_value_t, ignore_case = true)]
    format: Format,
    /// Show the table in °C. CSV and JSON are always in °F
    #[arg(long)]
    celsius: bool,
}

#[derive(serde::Serialize)]
#[serde(rename_all = "camelCase")]
struct Report {
    world_seed: u32,
    years: u32,
    areas: Vec<AreaClimate>,
}

fn parse_years(text: &str) -> Result<u32, String> {
    let years = text.trim().parse().ok().filter(|years| (1..=MAX_YEARS).contains(years));
    years.ok_or_else(|| format!("must be a whole number from 1 to {MAX_YEARS}"))
}

pub fn run(arguments: &Arguments) -> Result<(), Failure> {
    if arguments.celsius && arguments.format != Format::Table {
        return Err(Failure::bad_input("--celsius is for the table. CSV and JSON are always in °F."));
    }
    let tuning = arguments.source.tuning()?;
    if tuning.regions.areas.is_empty() {
        notify("notice: The tuning has no areas. Add some to regions.areas.");
    }
    let world_seed = tuning.world_seed;
    let years = arguments.years;
    let areas = || {
        let _watch = stopwatch("Playing");
        measure_climates(tuning.regions(world_seed), years)
    };
    match arguments.format {
        Format::Csv | Format::Spreadsheet => {
            let style = arguments.format.style();
            let bar = rows_bar(export::regions::row_count(&tuning, years));
            stream(|output| export::regions::write_csv(&tuning, years, style, output, &|rows| bar.inc(rows)))
        }
        Format::Json => print_json(&Report { world_seed, years, areas: areas() }),
        Format::Table => print_tables(&areas(), arguments.celsius),
    }
}

fn print_tables(areas: &[AreaClimate], celsius: bool) -> Result<(), Failure> {
    let scale = if celsius { Degrees::Celsius } else { Degrees::Fahrenheit };
    let degrees = |fahrenheit| scale.text(fahrenheit, Degrees::Fahrenheit);
    let percent = |share: f64| format!("{:.1}%", share * 100.0);
    // Control characters in a name could steer the terminal.
    let name = |area: &AreaClimate| area.name.replace(char::is_control, " ");

    let header = ["Area", "Coldest", "Warmest", "January high", "July high", "Precipitation", "Snow", "Fog"];
    let figures = areas.iter().map(|area| {
        let temperatures =
            [area.min_temperature_f, area.max_temperature_f, area.months[0].high_f, area.months[6].high_f];
        let shares = [area.year.precipitation, area.year.snow, area.year.fog];
        [name(area)].into_iter().chain(temperatures.map(degrees)).chain(shares.map(percent)).collect()
    });
    print_table(header, figures)?;
    print("\n")?;

    let header: Vec<&str> = ["Area"].into_iter().chain(Condition::ALL.map(|sky| sky.name(false))).collect();
    let shares =
        areas.iter().map(|area| [name(area)].into_iter().chain(area.conditions.map(percent)).collect());
    print_table(header, shares)
}
