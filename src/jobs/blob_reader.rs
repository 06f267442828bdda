//! A browser's file as Rust readers want it. Only a worker may read one this way.

use std::io::{self, BufRead, Read, Seek, SeekFrom};

use js_sys::Uint8Array;
use web_sys::{Blob, FileReaderSync};

const PIECE_BYTES: u64 = 4 << 20;

/// Unlike a `BufReader`, it keeps its piece over a seek. Decoders seek for every row, and each new piece is
/// a round trip to the browser.
pub struct BlobReader {
    blob: Blob,
    position: u64,
    piece: Vec<u8>,
    piece_start: u64,
}

impl BlobReader {
    pub fn new(blob: Blob) -> Self {
        Self { blob, position: 0, piece: Vec::new(), piece_start: 0 }
    }
}

impl BufRead for BlobReader {
    fn fill_buf(&mut self) -> io::Result<&[u8]> {
        if !(self.piece_start..self.piece_start + self.piece.len() as u64).contains(&self.position) {
            let bytes = (self.blob)
                .slice_with_f64_and_f64(self.position as f64, self.position as f64 + PIECE_BYTES as f64)
                .and_then(|piece| FileReaderSync::new()?.read_as_array_buffer(&piece))
                .map_err(|_| io::Error::other("it has been changed or moved since it was opened"))?;
            (self.piece, self.piece_start) = (Uint8Array::new(&bytes).to_vec(), self.position);
        }
        Ok(&self.piece[(self.position - self.piece_start) as usize..])
    }

    fn consume(&mut self, count: usize) {
        self.position += count as u64;
    }
}

impl Read for BlobReader {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.fill_buf()?.read(buffer)?;
        self.consume(count);
        Ok(count)
    }
}

impl Seek for BlobReader {
    fn seek(&mut self, to: SeekFrom) -> io::Result<u64> {
        let position = match to {
            SeekFrom::Start(position) => Some(position),
            SeekFrom::End(offset) => (self.blob.size() as u64).checked_add_signed(offset),
            SeekFrom::Current(offset) => self.position.checked_add_signed(offset),
        };
        self.position = position.filter(|&position| position < 1 << 53).ok_or(io::ErrorKind::InvalidInput)?;
        Ok(self.position)
    }
}
