//! A case: a script of orders, some with the answer that is expected.

use std::fs;

pub struct Case {
    pub name: String,
    pub steps: Vec<Step>,
}

#[derive(Clone, Default)]
pub struct Step {
    pub order: String,
    /// What `read`, `fill` or `retune` is given.
    pub file: Option<Vec<u8>>,
    /// Some of the answer's words, in order.
    pub recorded: String,
    /// How many steps back there is one whose answer this one's must be, to the letter.
    pub repeats: Option<usize>,
}

impl Step {
    pub fn new(order: impl Into<String>) -> Self {
        Self { order: order.into(), ..Self::default() }
    }

    pub fn read(file: impl Into<Vec<u8>>) -> Self {
        Self { file: Some(file.into()), ..Self::new("read") }
    }

    fn parse(line: &str) -> Self {
        let Some((order @ ("read" | "fill" | "retune"), given)) = line.split_once(' ') else {
            return Self::new(line);
        };
        let file = match given.strip_prefix('@') {
            Some(path) => fs::read(path).unwrap_or_else(|error| panic!("{path}: {error}")),
            None => given.replace('⏎', "\n").into_bytes(),
        };
        Self { file: Some(file), ..Self::new(order) }
    }

    /// How an answer differs from the library's, or from what is recorded.
    pub fn fault(&self, answer: &str, of_library: &str) -> Option<String> {
        const END: &str = "no more";
        let found: Vec<&str> = answer.split_whitespace().chain([END]).collect();
        let with_library = found.iter().copied().zip(of_library.split_whitespace().chain([END]));
        let mut rest = found.iter().copied();
        let with_recorded = self.recorded.split_whitespace().map(|wanted| {
            let given = rest.find(|word| name(word) == name(wanted));
            (given.unwrap_or(END), wanted)
        });
        let (found, wanted) =
            with_library.chain(with_recorded).find(|(found, wanted)| !agrees(found, wanted))?;
        let file: String =
            String::from_utf8_lossy(self.file.as_deref().unwrap_or_default()).chars().take(200).collect();
        Some(format!("`{} {file}` gives {found}, not {wanted}", self.order))
    }
}

fn name(word: &str) -> &str {
    word.split('=').next().unwrap_or_default()
}

/// In decimals, or as a saved state has it: `x` and its bits.
pub fn number(text: &str) -> Option<f64> {
    let from_bits = || u64::from_str_radix(text.strip_prefix('x').filter(|bits| bits.len() == 16)?, 16).ok();
    text.parse().ok().or_else(|| from_bits().map(f64::from_bits))
}

/// Numbers may be 1e-9 apart: absolutely up to 1, and relatively beyond. `*` is any value.
fn agrees(found: &str, wanted: &str) -> bool {
    let number = |word: &str| number(word.split_once('=')?.1);
    // A seed or a word of luck is too large for that much slack.
    let is_whole = matches!(name(wanted), "seed" | "waitingSeed" | "luck" | "walkLuck" | "strikeLuck");
    let is_close = || match (number(found), number(wanted)) {
        (Some(found), Some(wanted)) if is_whole => found == wanted,
        (Some(found), Some(wanted)) => (found - wanted).abs() <= 1e-9 * wanted.abs().max(1.0),
        _ => false,
    };
    found == wanted || (name(found) == name(wanted) && (is_close() || wanted.ends_with("=*")))
}

/// The cases in `tests/corpus`. A blank line ends each.
pub fn stored() -> Vec<Case> {
    let folder = fs::read_dir("tests/corpus").expect("the corpus");
    let mut paths: Vec<_> = folder.map(|entry| entry.expect("an entry").path()).collect();
    paths.retain(|path| path.extension().is_some_and(|extension| extension == "case"));
    paths.sort();
    let mut cases: Vec<Case> = Vec::new();
    for path in paths {
        let mut is_new = true;
        for (line, number) in fs::read_to_string(&path).expect("text").lines().zip(1..) {
            if line.is_empty() || line.starts_with('#') {
                is_new |= line.is_empty();
                continue;
            }
            if std::mem::take(&mut is_new) {
                cases.push(Case { name: format!("{}:{number}", path.display()), steps: Vec::new() });
            }
            let steps = &mut cases.last_mut().expect("a case").steps;
            match line.strip_prefix('>') {
                Some(words) => steps.last_mut().expect("an answer follows an order").recorded += words,
                None => steps.push(Step::parse(line)),
            }
        }
    }
    cases
}

#[test]
fn an_answer_is_held_to_the_library_s_and_to_the_recorded_one() {
    let step = Step { recorded: "rain=2".to_owned(), ..Step::new("weather") };
    assert_eq!(step.fault("kind=a rain=2.000000000001", "kind=a rain=2"), None);
    assert_eq!(Step::new("read").fault("refused=The", "refused=*"), None);
    for (answer, of_library) in [
        ("kind=b rain=2", "kind=a rain=2"),
        ("rain=2", "rain=2 wind=0"),
        ("rain=2 wind=0", "rain=2"),
        ("rain=2.00001", "rain=2.00001"),
        ("wind=2", "wind=2"),
    ] {
        assert!(step.fault(answer, of_library).is_some(), "{answer}");
    }
}
