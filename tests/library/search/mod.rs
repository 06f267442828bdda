//! Finding storms from a description.

mod own_weather;
mod phrases;
mod properties;
mod results;

fn usual_vocabulary() -> stormbook::analysis::Vocabulary {
    stormbook::analysis::Vocabulary::of(stormbook::Tuning::default().plan().shown())
}
