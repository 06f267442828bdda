//! A chapter as plain text, cut at its headings.

use pulldown_cmark::{Event, Tag, TagEnd};

use super::Chapter;

/// A heading and what stands under it.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Section {
    /// Its heading.
    pub heading: String,
    /// What a link calls it. That of the chapter's title is empty.
    pub anchor: String,
    /// Each paragraph, item of a list, row of a table and block of code.
    pub passages: Vec<String>,
}

/// What a link calls a heading, as on GitHub.
fn anchor(heading: &str) -> String {
    let kept = heading.chars().filter(|&letter| letter.is_alphanumeric() || " -_".contains(letter));
    kept.collect::<String>().to_lowercase().replace(' ', "-")
}

/// The sections of a chapter. The first has its title.
pub fn sections(chapter: &Chapter) -> Vec<Section> {
    let mut sections: Vec<Section> = Vec::new();
    let mut text = String::new();
    let mut events = chapter.events();
    while let Some(event) = events.next() {
        match event {
            Event::Text(piece) | Event::Code(piece) | Event::InlineHtml(piece) => text += &piece,
            Event::SoftBreak | Event::HardBreak => text += " ",
            Event::Start(Tag::TableCell) if !text.is_empty() => text += " · ",
            // Neither is something to find.
            Event::Start(Tag::Image { .. }) => _ = events.find(|event| *event == Event::End(TagEnd::Image)),
            Event::End(TagEnd::TableHead) => text.clear(),
            Event::End(TagEnd::Heading(_)) => {
                let anchor = if sections.is_empty() { String::new() } else { anchor(&text) };
                sections.push(Section { heading: std::mem::take(&mut text), anchor, passages: Vec::new() });
            }
            Event::End(TagEnd::Paragraph | TagEnd::Item | TagEnd::TableRow | TagEnd::CodeBlock) => {
                if let Some(section) = sections.last_mut().filter(|_| !text.is_empty()) {
                    section.passages.push(std::mem::take(&mut text));
                }
            }
            _ => {}
        }
    }
    sections
}
