//! Every job, and its name on the wire.

use super::{
    Job, climate, export, game_log, island, population, portraits, sketches, solver, timeline, world,
};

/// Starts to answer the page.
pub fn serve() {
    super::serve::listen(|message| {
        let message = js_sys::Uint8Array::new(message).to_vec();
        let (name, body) = postcard::take_from_bytes(&message).expect("a request begins with its name");
        run(name, body)
    });
}

/// A job that the worker knows. [`Job`] asks for it, so one that is missing from the table doesn't compile.
pub trait Listed {
    /// Tells this job from all others on the wire.
    const NAME: &'static str;
}

/// A name that is given twice is an unreachable pattern, which doesn't compile either.
macro_rules! jobs {
    ($($name:literal => $job:ty,)*) => {
        $(impl Listed for $job {
            const NAME: &'static str = $name;
        })*

        /// Runs the job of a name, and gives its reply.
        #[deny(unreachable_patterns)]
        fn run(name: &str, body: &[u8]) -> Vec<u8> {
            match name {
                $($name => run_as::<$job>(body),)*
                _ => panic!("the page is of the same build, so it knows no job called {name}"),
            }
        }
    };
}

jobs! {
    "rank storm" => population::RankStorm,
    "preview" => population::Preview,
    "simulate" => population::Simulate,
    "keep" => population::Keep,
    "describe" => population::Describe,
    "compare" => population::Compare,
    "find typical" => population::FindTypical,
    "check" => population::Check,
    "search" => population::Search,
    "compare play" => population::ComparePlay,
    "rank" => population::Rank,
    "solve" => solver::Solve,
    "run task" => solver::RunTask,
    "export" => export::Export,
    "compare log" => game_log::CompareLog,
    "measure worlds" => timeline::MeasureWorlds,
    "measure shares" => timeline::MeasureShares,
    "sketch worlds" => sketches::SketchWorlds,
    "portray games" => portraits::PortrayGames,
    "session" => world::Ask<world::Session>,
    "columns" => world::Ask<world::Columns>,
    "read world" => world::Ask<world::At>,
    "weather table" => world::Ask<world::WeatherTable>,
    "draw timeline" => world::DrawTimeline,
    "analyse map" => island::AnalyseMap,
    "peak surges" => island::PeakSurges,
    "record world" => island::RecordWorld,
    "world file" => island::Download,
    "draw map" => climate::DrawMap,
    "read place" => climate::ReadPlace,
    "area at" => climate::AreaAt,
    "plot areas" => climate::PlotAreas,
    "tell weather" => climate::TellWeather,
    "sum up areas" => climate::SumUpAreas,
    "climate download" => climate::Download,
}

fn run_as<J: Job>(body: &[u8]) -> Vec<u8> {
    let job: J = postcard::from_bytes(body).expect("the page is of the same build");
    postcard::to_allocvec(&job.run()).expect("a reply is plain data")
}
