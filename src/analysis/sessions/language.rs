//! All that a promise about one tuning's sessions can speak of.

use super::terms::term;
use super::words::{
    A_CHANNEL, A_KIND, COURTESIES, FRACTIONS, OF_ONE_STORM, SESSIONS, TWO_PLACES, TWO_STATES, Thing, WORDS,
    When, Word,
};
use crate::analysis::search::Vocabulary;
use crate::analysis::search::pieces::pieces;
use crate::analysis::search::words::{Meaning, Sense, entries};
use crate::param::Key;
use crate::plan::{Channel, Plan, State};
use crate::storm::{self, Aspect};
use crate::timeline::Metric;
use crate::tuning::edit::states;
use crate::tuning::{IDIOMS, ReadyState, Settings};

/// The words of promises about sessions. Text keeps the first meaning that it is given, so the grammar comes
/// before the designer's names, and those before the names that English would give their states.
#[derive(Clone, Debug, PartialEq)]
pub struct SessionLanguage {
    vocabulary: Vocabulary,
    /// What each [`Meaning::Extra`] stands for.
    words: Vec<Word>,
    metrics: Vec<Metric>,
}

impl SessionLanguage {
    /// That of a tuning's states and places, and of the ready states that it lacks.
    pub fn of(tuning: &Settings) -> Self {
        let plan = tuning.plan();
        let vocabulary = Vocabulary::advising(advice(tuning));
        let mut language = Self { vocabulary, words: Vec::new(), metrics: Metric::all(&plan) };
        language.learn_grammar();
        for state in tuning.states.iter() {
            language.learn(&format!("state {}", state.key), there(state.key));
        }
        for &metric in &language.metrics {
            language.vocabulary.learn_term(term(metric, &plan.roster));
            language.vocabulary.unlisted.extend((!metric.is_shown(&plan)).then(|| metric.key().into_owned()));
        }
        language.learn_places(tuning);
        language.learn_states(tuning);
        language.learn_storms(&plan);
        language
    }

    /// Its figures, for the rows of a promise.
    pub fn vocabulary(&self) -> &Vocabulary {
        &self.vocabulary
    }

    pub(super) fn metric(&self, key: &str) -> Option<Metric> {
        self.metrics.iter().copied().find(|metric| metric.key() == key)
    }

    pub(super) fn word(&self, meaning: Meaning) -> Option<Word> {
        if let Meaning::Extra(index) = meaning { Some(self.words[index]) } else { None }
    }

    /// Whether only a session could be meant.
    pub(super) fn is_about_sessions(&self, meaning: Meaning) -> bool {
        let is_of_play =
            |word| matches!(word, Word::Thing(Thing::State(_), _) | Word::Place(_) | Word::Sessions);
        meaning == Meaning::Name || self.word(meaning).is_some_and(is_of_play)
    }

    fn learn(&mut self, text: &str, word: Word) {
        let index = self.words.iter().position(|known| *known == word).unwrap_or_else(|| {
            self.words.push(word);
            self.words.len() - 1
        });
        self.vocabulary.learn_all_of([text], Meaning::Extra(index));
    }

    fn learn_grammar(&mut self) {
        for &(word, list) in WORDS {
            entries(list).for_each(|text| self.learn(text, word));
        }
        for [one, many] in SESSIONS {
            let with =
                |starts: &str| entries(starts).map(|start| format!("{start} {one}")).collect::<Vec<_>>();
            [one, many].into_iter().for_each(|text| self.learn(text, Word::Sessions));
            with("of the, of a").iter().for_each(|text| self.learn(text, Word::OfTheTime));
            with("the whole, for the whole")
                .iter()
                .for_each(|text| self.learn(text, Word::When(When::Throughout)));
            self.vocabulary.learn_all_of(with("per, in a, in the, during a, during the"), Meaning::Courtesy);
        }
        for (list, meaning) in [
            (COURTESIES, Meaning::Courtesy),
            ("during the first, in the opening", Meaning::Compare(Sense::AtMost, Some(Aspect::Moment))),
            // The label "First storm at" takes their "at".
            ("least", Meaning::Compare(Sense::AtLeast, None)),
            ("most", Meaning::Compare(Sense::AtMost, None)),
            ("once", Meaning::Number(1.0)),
            ("twice", Meaning::Number(2.0)),
            ("hundred, one hundred", Meaning::Number(100.0)),
            ("thousand, one thousand", Meaning::Number(1000.0)),
        ] {
            self.vocabulary.learn_all_of(entries(list), meaning);
        }
        self.vocabulary.learn_grammar();
        for (spellings, size) in FRACTIONS {
            self.vocabulary.learn_spellings(&spellings, size, "%");
        }
    }

    /// Whether a name is such as "2" or "over 2", and would hide that figure.
    fn is_a_figure(&self, name: &str) -> bool {
        let pieces = pieces(name);
        let is_number = |index: usize| pieces[index].text.ends_with(|last: char| last.is_ascii_digit());
        let is_known =
            |index: usize| is_number(index) || self.vocabulary.first_meaning(&pieces[index..]).is_some();
        (0..pieces.len()).any(is_number) && (0..pieces.len()).all(is_known)
    }

    fn learn_places(&mut self, tuning: &Settings) {
        let places = &tuning.schedule.places;
        for place in places.iter() {
            self.learn(&format!("in place {}", place.key), Word::Place(Some(place.key)));
        }
        let names = places.iter().map(|place| (place.label(), place.key));
        for (name, key) in names.clone().chain(places.iter().map(|place| (&*place.key, place.key))) {
            let is_shared = names.clone().filter(|(other, _)| is_same_name(name, other)).count() > 1;
            let word = if is_shared { Word::Refused(TWO_PLACES) } else { Word::Place(Some(key)) };
            let name = ["The ", "the "].iter().find_map(|the| name.strip_prefix(the)).unwrap_or(name);
            if !self.is_a_figure(name) && !pieces(name).is_empty() {
                entries("in, in the, on the, at the")
                    .for_each(|start| self.learn(&format!("{start} {name}"), word));
            }
        }
    }

    fn learn_states(&mut self, tuning: &Settings) {
        let own = || tuning.states.iter();
        for state in own() {
            let is_shared = own().filter(|other| is_same_name(state.label(), other.label())).count() > 1;
            if !self.is_a_figure(state.label()) {
                self.learn(
                    state.label(),
                    if is_shared { Word::Refused(TWO_STATES) } else { there(state.key) },
                );
            }
        }
        for state in own() {
            if !self.is_a_figure(&state.key) {
                self.learn(&state.key, there(state.key));
            }
        }
        self.learn("calm", Word::Thing(Thing::Storm, false));
        for state in own() {
            self.learn_forms(state.label(), state.key);
        }
        for state in own() {
            self.learn_forms(&state.key, state.key);
        }
        for ready in ReadyState::ALL.into_iter().filter(|&ready| states::find(tuning, ready).is_none()) {
            self.learn(ready.words().0, there(ready.key()));
            self.learn_forms(ready.words().0, ready.key());
        }
    }

    /// Learns the verbs, nouns and opposites of a state's name.
    fn learn_forms(&mut self, name: &str, key: Key) {
        let name = name.trim().to_lowercase();
        if let Some(idiom) =
            IDIOMS.iter().find(|idiom| idiom.name == name || idiom.nouns.first() == Some(&&*name))
        {
            [idiom.name, idiom.verb].iter().chain(idiom.nouns).for_each(|text| self.learn(text, there(key)));
            idiom.opposites.iter().for_each(|text| self.learn(text, Word::Thing(Thing::State(key), false)));
        } else if name.len() > 3 && name.ends_with(char::is_alphabetic) {
            verbs_of(&name).iter().for_each(|text| self.learn(text, there(key)));
        }
    }

    /// Learns the names of kinds, channels and single storms' figures, so as to say what is wrong with each.
    fn learn_storms(&mut self, plan: &Plan) {
        for kind in plan.kinds() {
            let word =
                if plan.kinds().len() == 1 { Word::Thing(Thing::Storm, true) } else { Word::Refused(A_KIND) };
            if !self.is_a_figure(&kind.label) && kind.label.ends_with(char::is_alphabetic) {
                [kind.label.clone(), format!("{}s", kind.label)]
                    .iter()
                    .for_each(|name| self.learn(name, word));
            }
        }
        let channels = Channel::SEVEN.into_iter().chain(plan.roster.channels());
        let mut names: Vec<_> = channels.map(|channel| (channel.label(&plan.roster), A_CHANNEL)).collect();
        for metric in storm::Metric::shown(plan) {
            let wording = metric.declared().wording;
            let lists = [wording.names, wording.opposites, wording.extreme_of.map_or("", |(_, names)| names)];
            let others = lists.into_iter().flat_map(entries).map(str::to_owned);
            let all = others.chain([metric.key().into_owned(), metric.caption(&plan.roster).label]);
            names.extend(all.filter(|name| !name.starts_with("With ")).map(|name| (name, OF_ONE_STORM)));
        }
        for (name, problem) in names {
            if !self.is_a_figure(&name) {
                self.learn(&name, Word::Refused(problem));
            }
        }
    }
}

fn there(state: Key) -> Word {
    Word::Thing(Thing::State(state), true)
}

fn is_same_name(one: &str, other: &str) -> bool {
    let words = |name| pieces(name).into_iter().map(|piece| piece.text);
    words(one).eq(words(other))
}

/// The likely verbs of "hailing", "drizzling" or "dripping", or the plural of any other name.
fn verbs_of(name: &str) -> Vec<String> {
    let Some(stem) = name.strip_suffix("ing").filter(|stem| stem.len() > 2) else {
        return vec![format!("{name}s")];
    };
    let undoubled = stem
        .char_indices()
        .last()
        .filter(|&(at, last)| stem[..at].ends_with(last))
        .map(|(at, _)| &stem[..at]);
    let stems = [stem.to_owned(), format!("{stem}e")].into_iter().chain(undoubled.map(str::to_owned));
    stems.flat_map(|stem| [format!("{stem}s"), stem]).collect()
}

fn advice(tuning: &Settings) -> String {
    let examples = "Try \"rains at some point\", \"dry for the first 5 minutes\" or \"exactly one storm\".";
    let list = |what: &str, names: Vec<&str>| match names.is_empty() {
        true => String::new(),
        false => format!(" {what}: {}.", names.join(", ")),
    };
    let states = list("States", tuning.states.iter().map(State::label).collect());
    let places = list("Places", tuning.schedule.places.iter().map(|place| place.label()).collect());
    format!("{examples}{states}{places}")
}
