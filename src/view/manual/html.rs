//! A chapter as HTML.

use pulldown_cmark::{Event, HeadingLevel, Tag, TagEnd, html::push_html};

use super::{Chapter, query_for, sections};

/// A chapter, to stand under the page's own title. Each heading's id is its part. `picture` gives the address of
/// a picture's file.
pub fn html(chapter: &Chapter, picture: impl Fn(&str) -> String) -> String {
    let mut ids = sections(chapter).into_iter().map(|section| chapter.part(&section.anchor).into());
    let mut is_linked = false;
    let events = chapter.events().flat_map(|event| match event {
        Event::Start(Tag::Heading { level, classes, attrs, .. }) => {
            vec![Event::Start(Tag::Heading { level: lower(level), id: ids.next(), classes, attrs })]
        }
        Event::End(TagEnd::Heading(level)) => vec![Event::End(TagEnd::Heading(lower(level)))],
        Event::Start(Tag::Link { link_type, dest_url, title, id }) => {
            let within = chapter.follow(&dest_url).map(|part| query_for(&part).into());
            let address = within.or(dest_url.starts_with("http").then_some(dest_url));
            is_linked = address.is_some();
            Vec::from_iter(address.map(|dest_url| Event::Start(Tag::Link { link_type, dest_url, title, id })))
        }
        Event::End(TagEnd::Link) if !is_linked => Vec::new(),
        Event::Start(Tag::Image { link_type, dest_url, title, id }) => {
            vec![Event::Start(Tag::Image { link_type, dest_url: picture(&dest_url).into(), title, id })]
        }
        // A wide table scrolls, which the keyboard can do only where it can stop.
        Event::Start(Tag::Table(_)) => vec![Event::Html(r#"<div tabindex="0">"#.into()), event],
        Event::End(TagEnd::Table) => vec![event, Event::Html("</div>".into())],
        Event::Html(text) | Event::InlineHtml(text) => vec![Event::Text(text)],
        _ => vec![event],
    });
    let mut html = String::new();
    push_html(&mut html, events);
    html
}

fn lower(level: HeadingLevel) -> HeadingLevel {
    HeadingLevel::try_from(level as usize + 1).unwrap_or(level)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::manual::chapters::CHAPTERS;

    fn of(key: &str) -> String {
        html(Chapter::of(key).0, |file| format!("site/{file}"))
    }

    #[test]
    fn headings_pictures_and_links_are_those_of_the_site() {
        let page = of("own-weather");
        assert!(page.starts_with(r#"<h2 id="own-weather">"#));
        assert!(page.contains(r#"<h3 id="own-weather/stages">Stages</h3>"#));
        assert!(page.contains(r#"<img src="site/pictures/own-weather.png""#));
        assert!(page.contains(r#"<a href="?manual=model">"#));
    }

    #[test]
    fn no_link_leads_to_a_file_that_the_site_lacks() {
        for chapter in CHAPTERS {
            let page = of(chapter.key);
            let addresses: Vec<&str> = page.split("<a href=\"").skip(1).collect();
            assert_eq!(addresses.len(), page.matches("</a>").count(), "{}", chapter.key);
            assert!(addresses.iter().all(|rest| rest.starts_with("?manual=") || rest.starts_with("http")));
        }
    }
}
