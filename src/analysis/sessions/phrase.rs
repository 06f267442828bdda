//! From a phrase to its promises.
//!
//! ```text
//! phrase  = promise, { joint, promise }
//! promise = { share | place | "on average" | clause | joint }
//! ```
//!
//! A promise has one share. So another begins after a semicolon, after a share that follows its clauses, at a second
//! share, and at a comma that "never" or "always" follows. An average is no promise, but a plain target on the mean.

use std::ops::Range;

use super::claim::{Claim, Form};
use super::reader::Reader;
use super::share::Share;
use super::words::Word;
use crate::analysis::search::words::{Joint, Meaning};
use crate::analysis::search::{Comparison, PhraseError};
use crate::param::{Key, NumberedList};
use crate::tuning::{Measure, Requirement, Statistic, Target};

const STANDS_ALONE: &str = "is true of the sessions that some condition leaves over, so it can't share a promise \
                            with others. Put a semicolon in place of the comma, and it gets a promise of its own.";
const ONE_AVERAGE: &str = "can't be an average, which is of one figure. Put a semicolon between its parts.";
const NO_AVERAGE: &str = "has no amount to take the average of. Write such as \"rains twice on average\".";

/// What has been read of one promise.
#[derive(Default)]
struct Draft {
    claims: Vec<Claim>,
    /// Where each claim stands in the phrase.
    spans: Vec<Range<usize>>,
    share: Option<Share>,
    /// Whether the share came after a claim, and so ended the promise.
    is_closed: bool,
    /// The share that "never" or "always" implies.
    implied: Option<Share>,
    place: Option<Option<Key>>,
    says_on_average: bool,
}

/// What stands between two parts of a phrase, from the closest tie to the loosest.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Gap {
    Nothing,
    And,
    Comma,
    Stop,
}

impl Reader<'_> {
    /// Reads the whole phrase.
    pub fn promises(mut self, usual: &Target) -> Result<Vec<Target>, PhraseError> {
        let mut drafts = Vec::new();
        let mut draft = Draft::default();
        loop {
            let gap = self.gap();
            if self.tokens.peek(0).is_none() {
                break;
            }
            if self.begins_another(&draft, gap) {
                drafts.push(std::mem::take(&mut draft));
            }
            self.part(&mut draft, gap)?;
        }
        // A place that is left over at the end is that of them all.
        let mut place = draft.place.filter(|_| draft.claims.is_empty());
        if !draft.claims.is_empty() {
            drafts.push(draft);
        } else if drafts.is_empty() || draft.share.is_some() || draft.says_on_average {
            let problem =
                format!("has a part that says nothing of the weather. {}", self.tokens.what_there_is());
            return Err(PhraseError::new(self.tokens.phrase, 0..self.tokens.phrase.len(), problem));
        }
        let promise = |draft: &Draft| {
            place = draft.place.or(place);
            let place =
                place.map_or(usual.place.clone(), |key| key.as_deref().unwrap_or_default().to_owned());
            let target = match draft.is_an_average(usual) {
                true => draft.average(self.tokens.phrase)?,
                false => draft.promise(self.tokens.phrase, Share(usual.min, usual.max))?,
            };
            Ok(Target { place, ..target })
        };
        drafts.iter().map(promise).collect()
    }

    fn gap(&mut self) -> Gap {
        let mut loosest = Gap::Nothing;
        loop {
            let gap = match self.tokens.peek(0) {
                _ if self.word(0) == Some(Word::Stop) => Gap::Stop,
                Some(Meaning::Join(Joint::Comma)) => Gap::Comma,
                Some(Meaning::Join(_))
                    if self.tokens.text(self.tokens.position).eq_ignore_ascii_case("but") =>
                {
                    Gap::Comma
                }
                Some(Meaning::Join(_) | Meaning::And) => Gap::And,
                _ => return loosest,
            };
            loosest = if gap > loosest { gap } else { loosest };
            self.tokens.advance(1);
        }
    }

    fn begins_another(&mut self, draft: &Draft, gap: Gap) -> bool {
        if draft.claims.is_empty() {
            return false;
        }
        let next = self.tokens.position;
        // The "never" of "…, it never rains" is a part of its clause.
        let between = &self.tokens.phrase[self.tokens.at(next - 1).span.end..self.tokens.at(next).span.start];
        let is_absolute = between.trim().is_empty()
            && ["never", "always"].iter().any(|word| self.tokens.text(next).eq_ignore_ascii_case(word));
        match gap {
            Gap::Stop => true,
            Gap::Comma if is_absolute => true,
            Gap::Comma | Gap::And if draft.is_closed => true,
            _ => draft.share.is_some() && self.has_share(),
        }
    }

    /// Reads a place, a share or a clause.
    fn part(&mut self, draft: &mut Draft, gap: Gap) -> Result<(), PhraseError> {
        let start = self.tokens.position;
        if let Some(Word::Place(place)) = self.word(0) {
            self.tokens.advance(1);
            return match *draft.place.get_or_insert(place) == place {
                true => Ok(()),
                false => self
                    .refuse(start, "is a second place, and a promise is about one. Make a promise for each."),
            };
        }
        if self.take(Word::OnAverage) {
            draft.says_on_average = true;
            return Ok(());
        }
        if let Some(share) = self.share()? {
            draft.is_closed = !draft.claims.is_empty();
            return match draft.share.replace(share) {
                None => Ok(()),
                Some(_) => self.refuse(start, "is a second share, and a promise has one. Keep one."),
            };
        }
        if self.tokens.peek(0) == Some(Meaning::Or) {
            return self.refuse(
                start,
                "can't join conditions: a promise asks for all of them. Make a promise for each.",
            );
        }
        if gap == Gap::Nothing && !draft.claims.is_empty() {
            return self.refuse_next();
        }
        draft.claims.push(self.clause()?);
        draft.spans.push(self.tokens.at(start).span.start..self.tokens.at(self.tokens.position - 1).span.end);
        draft.says_on_average |= self.has_said(start, &["on average"]);
        if self.has_said(start, &["never", "always"]) {
            draft.implied = Some(Share::ALWAYS);
        }
        Ok(())
    }
}

impl Draft {
    /// Nobody who says "it rains 20% of the time" wants that of each session, unless they say of how many.
    fn is_an_average(&self, usual: &Target) -> bool {
        let starter = Target::starter(Measure::Sessions);
        let has_other_share = self.implied.is_some() || (usual.min, usual.max) != (starter.min, starter.max);
        let is_part_of_the_time = matches!(
            self.claims[..],
            [Claim { metric, comparison: Comparison::Between(..), is_denied: false }] if metric.is_fraction()
        );
        self.share.is_none() && (self.says_on_average || (is_part_of_the_time && !has_other_share))
    }

    fn average(&self, phrase: &str) -> Result<Target, PhraseError> {
        let span = self.spans[0].start..self.spans[self.spans.len() - 1].end;
        let refuse = |problem| PhraseError::new(phrase, span.clone(), problem);
        let [claim] = self.claims[..] else { return Err(refuse(ONE_AVERAGE)) };
        let (min, max) = claim.bounds_on_mean().ok_or_else(|| refuse(NO_AVERAGE))?;
        let starter = Target::starter(Measure::Timeline(claim.metric));
        Ok(Target { statistic: Statistic::Mean, min, max, ..starter })
    }

    fn promise(&self, phrase: &str, usual: Share) -> Result<Target, PhraseError> {
        let mut share = self.share.or(self.implied).unwrap_or(usual);
        let mut conditions = Vec::new();
        for (claim, span) in self.claims.iter().zip(&self.spans) {
            let refuse = |problem: &str| Err(PhraseError::new(phrase, span.clone(), problem));
            match claim.form(&self.claims) {
                _ if conditions.len() == Requirement::MOST => {
                    return refuse(&format!(
                        "is one too many: a promise has at most {} conditions.",
                        Requirement::MOST
                    ));
                }
                Some(Form::Meets(condition)) => conditions.push(condition),
                Some(Form::Fails(condition)) if self.claims.len() == 1 => {
                    share = share.rest();
                    conditions.push(condition);
                }
                Some(Form::Fails(_)) => return refuse(STANDS_ALONE),
                None => {
                    return refuse(
                        "can't be held by a promise: it is no single range that a session could be in.",
                    );
                }
            }
        }
        let Share(min, max) = share;
        Ok(Target { min, max, conditions: NumberedList(conditions), ..Target::starter(Measure::Sessions) })
    }
}
