//! The command line.

fn main() -> std::process::ExitCode {
    stormbook::cli::run()
}
