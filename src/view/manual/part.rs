//! How a part of the manual is named, in the code and in an address.

const QUERY: &str = "?manual=";

/// A chapter's key and, after a slash, the anchor of one of its headings, such as `own-weather/stages`. A test follows
/// each one that the page names.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Part(pub &'static str);

/// Where the manual opens.
pub const CONTENTS: Part = Part("contents");

/// The address that opens the notebook with a part beside it. The fragment is left for the tuning.
pub fn query_for(part: &str) -> String {
    format!("{QUERY}{part}")
}

/// The part that such an address names.
pub fn part_in_query(query: &str) -> Option<&str> {
    query.strip_prefix(QUERY)?.split('&').next()
}
