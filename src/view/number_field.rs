//! What a number's field shows while it is typed in.

use super::typed_number::shown;
use crate::notation::tidy;
use crate::param::Number;

/// Text that is being typed, or was refused.
struct Draft {
    text: String,
    /// The value that the text left behind. If that changes, as by undo, the draft no longer applies.
    over: f64,
    problem: Option<String>,
    /// Half-typed text such as "-" is no mistake yet, so a problem waits for a pause or for Enter.
    is_settled: bool,
}

/// The state of one field. Its methods are given the value that is in force.
#[derive(Default)]
pub struct NumberField {
    draft: Option<Draft>,
}

impl NumberField {
    fn draft_over(&self, value: f64) -> Option<&Draft> {
        self.draft.as_ref().filter(|draft| draft.over == value)
    }

    /// What has been typed, which is never overwritten, or else the value.
    pub fn text(&self, value: f64, unit: &str) -> String {
        self.draft_over(value).map_or_else(|| shown(value, unit), |draft| draft.text.clone())
    }

    /// Why the text was refused, once it is time to say so.
    pub fn problem(&self, value: f64) -> Option<String> {
        self.draft_over(value).filter(|draft| draft.is_settled)?.problem.clone()
    }

    /// Notes a keystroke, with what came of it.
    pub fn type_in(&mut self, text: String, value: f64, problem: Option<String>) {
        self.draft = Some(Draft { text, over: value, problem, is_settled: false });
    }

    /// Notes that some text was typed a while ago. Signs and points alone may still become a number.
    pub fn pause_after(&mut self, text: &str) {
        if let Some(draft) = self.draft.as_mut().filter(|draft| draft.text == text) {
            draft.is_settled |= text.contains(char::is_alphanumeric);
        }
    }

    /// Notes Enter, or that the field was left. Only a mistake stays in it.
    pub fn finish(&mut self, value: f64) {
        let is_mistake =
            |draft: &Draft| draft.over == value && draft.problem.is_some() && !draft.text.trim().is_empty();
        self.draft = self.draft.take().filter(is_mistake).map(|draft| Draft { is_settled: true, ..draft });
    }

    /// Goes back to showing the value.
    pub fn forget(&mut self) {
        self.draft = None;
    }
}

/// The value after an arrow key. Shift takes ten steps, and Alt a tenth of one where the number need not be whole.
pub fn stepped(value: f64, rule: Number, direction: f64, with_shift: bool, with_alt: bool) -> f64 {
    let steps = match (with_shift, with_alt && !rule.whole) {
        (true, _) => 10.0,
        (false, true) => 0.1,
        (false, false) => 1.0,
    };
    tidy(value + rule.step * direction * steps).clamp(rule.hard.0, rule.hard.1)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn refused(text: &str) -> NumberField {
        let mut field = NumberField::default();
        field.type_in(text.to_owned(), 5.0, Some("is no number".to_owned()));
        field
    }

    #[test]
    fn a_problem_waits_for_a_pause_and_a_lone_sign_for_enter() {
        let mut word = refused("abc");
        word.pause_after("ab");
        assert_eq!(word.problem(5.0), None);
        word.pause_after("abc");
        assert_eq!(word.problem(5.0).unwrap(), "is no number");

        let mut sign = refused("-");
        sign.pause_after("-");
        assert_eq!(sign.problem(5.0), None);
        sign.finish(5.0);
        assert_eq!((sign.text(5.0, "").as_str(), sign.problem(5.0).is_some()), ("-", true));
    }

    #[test]
    fn typed_text_stays_until_it_is_finished_or_the_value_changes() {
        let mut field = NumberField::default();
        field.type_in("1.50".to_owned(), 1.5, None);
        assert_eq!([field.text(1.5, ""), field.text(2.0, "")], ["1.50", "2"]);
        field.finish(1.5);
        assert_eq!(field.text(1.5, ""), "1.5");

        let mut emptied = refused(" ");
        emptied.finish(5.0);
        assert_eq!(emptied.text(5.0, ""), "5");
    }

    #[test]
    fn arrow_keys_step_within_the_limits() {
        let rule = Number::slider(0.0, 1.0, 0.01).limits(0.0, 1.0);
        assert_eq!(stepped(0.56, rule, 1.0, false, false), 0.57);
        assert_eq!(stepped(0.56, rule, -1.0, false, true), 0.559);
        assert_eq!(stepped(0.95, rule, 1.0, true, false), 1.0);
    }
}
