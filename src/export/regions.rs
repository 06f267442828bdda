//! The areas' weather as a table.

use std::io::{self, Write};

use super::text::{in_memory, io_cause};
use super::{CsvStyle, csv_cell};
use crate::Tuning;

const HEADER: [&str; 8] = ["area", "minute", "month", "temperatureF", "humidity", "wind", "condition", "fog"];

/// How many rows [`write_csv`] writes after its header.
pub fn row_count(tuning: &Tuning, years: u32) -> u64 {
    minutes(tuning, years) * tuning.regions.areas.len() as u64
}

/// The page's download: one year, for a spreadsheet.
pub fn year_csv(tuning: &Tuning) -> Vec<u8> {
    in_memory(|bytes| write_csv(tuning, 1, CsvStyle::Spreadsheet, bytes, &|_| {}))
}

/// Writes a row for each area in each minute as it is played, so that memory doesn't grow with the years.
/// `done` hears of each batch of rows.
pub fn write_csv(
    tuning: &Tuning,
    years: u32,
    style: CsvStyle,
    mut output: impl Write,
    done: &dyn Fn(u64),
) -> io::Result<()> {
    output.write_all(style.opening())?;
    let mut writer = csv::Writer::from_writer(output);
    writer.write_record(HEADER).map_err(io_cause)?;
    let mut regions = tuning.regions(tuning.world_seed);
    let names: Vec<String> = regions.areas().map(|(name, _)| csv_cell(name)).collect();
    // Adding zero keeps "-0.0" out of the table.
    let hundredths = |value: f64| (value * 100.0).round() / 100.0 + 0.0;
    for minute in 0..minutes(tuning, years) {
        let month = regions.date().month;
        for (name, (_, weather)) in names.iter().zip(regions.areas()) {
            let figures = [weather.temperature_f, weather.humidity, weather.wind].map(hundredths);
            let condition = weather.condition.name(weather.freezing);
            writer
                .serialize((name, minute, month, figures, condition, u8::from(weather.fog)))
                .map_err(io_cause)?;
        }
        regions.advance();
        done(names.len() as u64);
    }
    writer.flush()
}

fn minutes(tuning: &Tuning, years: u32) -> u64 {
    u64::from(years) * u64::from(tuning.almanac().year_minutes())
}
