//! PNG, TIFF, EXR and BMP.

use std::io::Cursor;

use exr::prelude::{
    AnyChannel, AnyChannels, Encoding, FlatSamples, Image, Layer, LayerAttributes, WritableImage, f16,
};
use png::{BitDepth, ColorType};
use stormbook::export::png::grey16;
use stormbook::terrain::OwnMap;
use tiff::encoder::{Compression, TiffEncoder, colortype};
use tiff::tags::Tag;

use super::{assert_holds, land, read, share};

const SIZE: (usize, usize) = (97, 65);

pub fn png(colour: ColorType, palette: &[u8], pixels: &[u8]) -> Vec<u8> {
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, 2, 2);
    encoder.set_color(colour);
    encoder.set_depth(BitDepth::Eight);
    if !palette.is_empty() {
        encoder.set_palette(palette);
    }
    encoder.write_header().and_then(|mut writer| writer.write_image_data(pixels)).expect("four pixels");
    file
}

fn tiff<Colour: colortype::ColorType>(samples: &[Colour::Inner], no_data: Option<&str>) -> Vec<u8>
where
    [Colour::Inner]: tiff::encoder::TiffValue,
{
    let mut file = Cursor::new(Vec::new());
    let mut write = || {
        let mut encoder = TiffEncoder::new(&mut file)?.with_compression(Compression::Lzw);
        let mut image = encoder.new_image::<Colour>(SIZE.0 as u32, SIZE.1 as u32)?;
        image.rows_per_strip(16)?;
        no_data.map_or(Ok(()), |text| image.encoder().write_tag(Tag::GdalNodata, text))?;
        image.write_data(samples)
    };
    write().expect("the samples fill the picture");
    file.into_inner()
}

fn exr(channels: &[(&str, &FlatSamples)], encoding: Encoding) -> Vec<u8> {
    let channels = channels.iter().map(|&(name, samples)| AnyChannel::new(name, samples.clone())).collect();
    let layer = Layer::new(SIZE, LayerAttributes::default(), encoding, AnyChannels::sort(channels));
    let mut file = Cursor::new(Vec::new());
    Image::from_layer(layer).write().to_buffered(&mut file).expect("the samples fill the picture");
    file.into_inner()
}

/// 24 bits a pixel, from the bottom row up.
fn bmp(greys: &[u8]) -> Vec<u8> {
    let stride = (3 * SIZE.0).next_multiple_of(4);
    let header = [54 + stride * SIZE.1, 0, 54, 40, SIZE.0, SIZE.1, 1 | 24 << 16, 0, 0, 0, 0, 0, 0];
    let row =
        |row: &[u8]| row.iter().flat_map(|&grey| [grey; 3]).chain([0; 3]).take(stride).collect::<Vec<_>>();
    let header = header.into_iter().flat_map(|word| (word as u32).to_le_bytes());
    b"BM".iter().copied().chain(header).chain(greys.rchunks(SIZE.0).flat_map(row)).collect()
}

/// The same land in each kind of file, with how much of its range the kind may lose.
pub fn samples() -> Vec<(&'static str, Vec<u8>, f32)> {
    let metres = land(SIZE.0, SIZE.1);
    let bytes: Vec<u8> = metres.iter().map(|&metres| (255.0 * share(metres)).round() as u8).collect();
    let words: Vec<u16> = metres.iter().map(|&metres| (65_535.0 * share(metres)).round() as u16).collect();
    let signed: Vec<i16> = metres.iter().map(|metres| metres.round() as i16).collect();
    let rgb: Vec<u16> = words.iter().flat_map(|&word| [word; 3]).collect();
    let floats = FlatSamples::F32(metres.clone());
    let halves = FlatSamples::F16(metres.iter().map(|&metres| f16::from_f32(share(metres))).collect());
    let zeros = FlatSamples::F32(vec![0.0; metres.len()]);
    vec![
        ("PNG", grey16(SIZE.0 as u32, SIZE.1 as u32, &words), 1e-4),
        ("BMP", bmp(&bytes), 0.01),
        ("8-bit TIFF", tiff::<colortype::Gray8>(&bytes, None), 0.01),
        ("16-bit TIFF", tiff::<colortype::Gray16>(&words, None), 1e-4),
        ("RGB TIFF", tiff::<colortype::RGB16>(&rgb, None), 1e-4),
        ("signed TIFF", tiff::<colortype::GrayI16>(&signed, None), 0.01),
        ("float TIFF", tiff::<colortype::Gray32Float>(&metres, None), 1e-5),
        ("EXR with one channel", exr(&[("Y", &floats)], Encoding::SMALL_LOSSLESS), 1e-5),
        ("tiled EXR", exr(&[("R", &halves), ("G", &halves), ("B", &halves)], Encoding::FAST_LOSSLESS), 1e-3),
        (
            "EXR with red alone",
            exr(&[("R", &floats), ("G", &zeros), ("B", &zeros)], Encoding::UNCOMPRESSED),
            1e-5,
        ),
    ]
}

#[test]
fn every_kind_of_picture_gives_the_same_land() {
    for (kind, file, tolerance) in samples() {
        assert_holds(
            &read("map", &file).unwrap_or_else(|error| panic!("{kind} {error}")),
            SIZE,
            tolerance,
            kind,
        );
    }
}

#[test]
fn every_kind_of_grey_png_gives_the_same_levels() {
    let greys = [0, 1, 128, 255];
    for file in [
        png(ColorType::Grayscale, &[], &greys),
        png(ColorType::GrayscaleAlpha, &[], greys.map(|grey| [grey, 0]).as_flattened()),
        png(ColorType::Rgb, &[], greys.map(|grey| [grey; 3]).as_flattened()),
        png(ColorType::Indexed, greys.map(|grey| [grey; 3]).as_flattened(), &[0, 1, 2, 3]),
        grey16(2, 2, &[0, 257, 32_896, 65_535]),
    ] {
        assert_eq!(read("map", &file).unwrap().map.levels, greys.map(|grey| f32::from(grey) / 255.0));
    }
}

#[test]
fn what_is_clear_is_sea_whatever_its_colour() {
    for hidden in [0, 255] {
        let opened =
            read("map.png", &png(ColorType::GrayscaleAlpha, &[], &[hidden, 0, 40, 255, 40, 255, 90, 255]))
                .unwrap();
        let mut scale = OwnMap::default();
        scale.adopt("map.png", &opened, None);
        assert_eq!(opened.map.grid(2, &scale).heights, [-5.0, 0.5, 0.5, 129.0]);
    }
}

#[test]
fn a_survey_of_real_land_is_in_metres_and_its_gaps_are_sea() {
    let mut metres = vec![40.0; SIZE.0 * SIZE.1];
    metres[..3].copy_from_slice(&[-9999.0, 2.5, 812.0]);
    let opened = read("dem.tif", &tiff::<colortype::Gray32Float>(&metres, Some("-9999"))).unwrap();
    let mut scale = OwnMap::default();
    scale.adopt("dem.tif", &opened, None);
    assert_eq!(opened.map.grid(1025, &scale).heights[..4], [-5.0, 2.5, 812.0, 40.0]);
}

#[test]
fn a_bmp_in_runs_is_read_as_its_png_is() {
    // ImageMagick saved the BMP, with runs that cover the padding of each row, and made the PNG from it.
    let file = include_bytes!("../../data/maps/run-length.bmp");
    let same = read("map", include_bytes!("../../data/maps/run-length.png")).unwrap().map;
    assert_eq!(read("map", file).unwrap().map, same);

    // Three pixels as they are, a step right and up two rows, a run, and the end.
    let runs = [0, 3, 9, 8, 7, 0, 0, 2, 1, 2, 2, 5, 0, 1];
    let mut skipping = [&file[..1146], &runs[..]].concat();
    skipping.resize(file.len(), 0);
    let levels = read("map", &skipping).unwrap().map.levels;
    assert_eq!(Vec::from_iter((0..levels.len()).filter(|&at| levels[at] != levels[0])), [56, 57, 78, 79, 80]);
}
