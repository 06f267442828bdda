//! Finding storms from a description.

mod kinds;
mod own_weather;
mod phrases;
mod properties;
mod results;
mod verbs;

fn usual_vocabulary() -> stormbook::analysis::Vocabulary {
    stormbook::analysis::Vocabulary::of(stormbook::Tuning::default().plan().shown())
}
