//! The ways out of the page and into it: downloads, tuning files and links.

mod download;
mod dropped_map;
mod exports;
mod game_log;
mod library_file;
pub mod map_store;
mod share;
mod tuning_file;

pub use download::{save, save_canvas, save_from_worker};
pub use dropped_map::{receive_maps, send_to_island};
pub use exports::{Export, PageExports, save_report};
pub use game_log::DroppedLog;
pub use library_file::save_all;
pub use share::{ask_for_hosted_address, copy_link, full_link, is_local_file};
pub use tuning_file::{export_json, import, open_game, rescue, save_notebook};
