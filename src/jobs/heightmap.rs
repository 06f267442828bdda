//! The decoder's one job. The file stays with the browser, which hands over a piece at a time, so that even
//! the largest takes little memory.

use serde::{Deserialize, Serialize};

use crate::terrain::{Heightmap, HeightmapFile, RawLayout};

/// Asks for the file that is sent along to be read.
#[derive(Serialize, Deserialize)]
pub struct ReadHeightmap {
    /// The file's name.
    pub name: String,
    /// How to read it if it is RAW. None asks for a guess.
    pub layout: Option<RawLayout>,
}

/// The file's map with a coarse copy for drags, or the rest of a sentence on why it has none.
pub type Decoded = Result<(HeightmapFile, Heightmap), String>;

/// Starts to answer the page. Each message holds a request and a file.
#[cfg(feature = "heightmap")]
pub fn serve() {
    use wasm_bindgen::JsCast;

    super::serve::listen(|message| {
        let message = js_sys::Array::from(message);
        let request = js_sys::Uint8Array::new(&message.get(0)).to_vec();
        let ReadHeightmap { name, layout } =
            postcard::from_bytes(&request).expect("the page is of the same build");
        let file = super::blob_reader::BlobReader::new(message.get(1).unchecked_into());
        let with_coarse = |opened: HeightmapFile| {
            let coarse = opened.map.shrunk(crate::terrain::PREVIEW_POINTS);
            (opened, coarse)
        };
        let reply: Decoded =
            crate::heightmap::read(&name, file, layout).map(with_coarse).map_err(|error| error.to_string());
        postcard::to_allocvec(&reply).expect("a reply is plain data")
    });
}
