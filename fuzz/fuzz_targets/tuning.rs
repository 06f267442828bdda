//! Any text is refused, or read as a tuning that survives being saved, and whose storms are finite and
//! the same in the kernel.
#![no_main]

use stormbook::Tuning;
use stormbook::population::Population;
use stormbook::storm::{Metric, Storm};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(tuning) = Tuning::from_json(text) {
        let plan = tuning.plan();
        for kind in plan.kinds() {
            let storm = Storm::new(kind, tuning.seed());
            let mut figures = Metric::all(&plan).into_iter().filter_map(|metric| storm.figure(metric));
            assert!(figures.all(f64::is_finite));
            let from_kernel = Population::new(kind, tuning.seed()..tuning.seed() + 1).summaries().next();
            assert_eq!(from_kernel, Some((tuning.seed(), *storm.summary())));
        }
        assert_eq!(Tuning::from_json(&tuning.to_json()).as_ref(), Ok(&tuning));
        assert_eq!(Tuning::from_link(&tuning.to_link()), Ok(tuning));
    }
});
