//! Long runs of link entries, packed into the one entry `packed=…`.
//!
//! Packing has three steps. Each path drops the parts that it shares with the path before it and keeps their dots,
//! so `kinds.hail.name=Hail&kinds.hail.weight=2` ends in `&..weight=2`. That alone saves a fifth of the result. Then
//! zlib compresses the text, and adds the checksum by which damage is noticed. Last, it is written in base 64.
//!
//! Links last for ever, so no step may change.

use std::borrow::Cow;

use base64::Engine;
use base64::alphabet::Alphabet;
use base64::engine::general_purpose::{GeneralPurpose, NO_PAD};
use miniz_oxide::deflate::compress_to_vec_zlib;
use miniz_oxide::inflate::{TINFLStatus, decompress_to_vec_zlib_with_limit};

use super::TuningError;

const PREFIX: &str = "packed=";

/// Entries up to this length stay readable. It leaves a chat message room for the address and a sentence.
const LONGEST_READABLE: usize = 1500;

/// zlib's usual level. The higher ones are much slower, and save next to nothing here.
const LEVEL: u8 = 6;

/// base64url with a dot for its underscore, which chat apps read as styling.
const BASE_64: GeneralPurpose =
    match Alphabet::new("ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789-.") {
        Ok(alphabet) => GeneralPurpose::new(&alphabet, NO_PAD),
        Err(_) => panic!("the alphabet has 64 different signs"),
    };

/// Whether some entries are long, and not packed yet.
pub fn could_be_packed(entries: &str) -> bool {
    entries.len() > LONGEST_READABLE && !entries.split('&').any(|entry| entry.starts_with(PREFIX))
}

/// Packs entries that are joined by `&`, if they are long and that makes them shorter.
pub fn pack_if_long(entries: String) -> String {
    if !could_be_packed(&entries) {
        return entries;
    }
    let compressed = compress_to_vec_zlib(shorten_paths(&entries).as_bytes(), LEVEL);
    let packed = format!("{PREFIX}{}", BASE_64.encode(compressed));
    if packed.len() < entries.len() { packed } else { entries }
}

/// A link's entries, with the first packed one unpacked in its place. It stops as soon as that passes `limit` bytes.
pub fn unpack(entries: &str, limit: usize) -> Result<Cow<'_, str>, TuningError> {
    let Some(entry) = entries.split('&').find(|entry| entry.starts_with(PREFIX)) else {
        return Ok(entries.into());
    };
    let compressed = BASE_64.decode(&entry[PREFIX.len()..]).map_err(|_| damaged())?;
    let bytes =
        decompress_to_vec_zlib_with_limit(&compressed, limit).map_err(|error| match error.status {
            TINFLStatus::HasMoreOutput => TuningError::TooLarge,
            _ => damaged(),
        })?;
    let shortened = String::from_utf8(bytes).map_err(|_| damaged())?;
    Ok(entries.replacen(entry, &restore_paths(&shortened, limit)?, 1).into())
}

fn damaged() -> TuningError {
    TuningError::value(
        "This link",
        "is damaged: part of it is missing or changed. Ask for it again, or for the file.",
    )
}

/// The parts of an entry's path that lead to its last one, each with its dot.
fn parents(entry: &str) -> impl Iterator<Item = &str> {
    let path = entry.split_once('=').map_or(entry, |(path, _)| path);
    path.split_inclusive('.').filter(|part| part.ends_with('.'))
}

fn shorten_paths(entries: &str) -> String {
    let mut shortened = Vec::new();
    let mut before = "";
    for entry in entries.split('&') {
        let shared = parents(entry).zip(parents(before)).take_while(|(part, other)| part == other);
        let (count, length) =
            shared.fold((0, 0), |(count, length), (part, _)| (count + 1, length + part.len()));
        shortened.push(".".repeat(count) + &entry[length..]);
        before = entry;
    }
    shortened.join("&")
}

fn restore_paths(shortened: &str, limit: usize) -> Result<String, TuningError> {
    let mut entries = String::new();
    let mut before = String::new();
    for entry in shortened.split('&') {
        let rest = entry.trim_start_matches('.');
        before = parents(&before).take(entry.len() - rest.len()).chain([rest]).collect();
        if !entries.is_empty() {
            entries.push('&');
        }
        entries.push_str(&before);
        if entries.len() > limit {
            return Err(TuningError::TooLarge);
        }
    }
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_path_keeps_only_the_dots_of_what_it_shares() {
        let entries = "kinds.hail.name=A.b&kinds.hail.weight=2&kinds.halo.weight=0.5&seed=1";
        let shortened = "kinds.hail.name=A.b&..weight=2&.halo.weight=0.5&seed=1";
        assert_eq!(shorten_paths(entries), shortened);
        assert_eq!(restore_paths(shortened, 100).as_deref(), Ok(entries));
    }

    #[test]
    fn paths_that_grow_past_the_limit_are_refused() {
        let shortened = "long".repeat(20) + ".x=1" + &"&.x=1".repeat(20);
        assert_eq!(restore_paths(&shortened, 1000), Err(TuningError::TooLarge));
    }
}
