//! From a file's bytes to upright, opaque pixels in sRGB.

use std::io::Cursor;

use image::imageops::FilterType;
use image::metadata::Orientation;
use image::{
    DynamicImage, ImageDecoder, ImageError, ImageFormat, ImageReader, RgbImage, RgbaImage,
};
use moxcms::{ColorProfile, DataColorSpace, Layout, TransformOptions};
use tiff::decoder::DecodingResult;
use tiff::tags::Tag;

use super::error::Fault;
use super::inspection::{check_size, format};

/// A photo is reduced to this many pixels along its longer side: enough for a 4K screen.
const KEPT_SIDE: u32 = 3000;
pub const PAPER: [u8; 3] = [0xF3, 0xE7, 0xC9];

/// The pixels as the file has them, how they are to be turned, and their colour profile.
type Stored = (DynamicImage, Option<Orientation>, Option<Vec<u8>>);

pub fn decode(bytes: Vec<u8>) -> Result<DynamicImage, Fault> {
    let (image, orientation, profile) = read(&bytes, format(&bytes)?)?;
    drop(bytes);
    let image = if image.has_alpha() { on_paper(image.into_rgba8()).into() } else { image };
    let image = reduced(image).into_rgb8();
    // A profile that cannot be used is no reason to refuse the picture.
    let mut image =
        DynamicImage::from(profile.and_then(|it| in_srgb(&image, &it)).unwrap_or(image));
    image.apply_orientation(orientation.unwrap_or(Orientation::NoTransforms));
    Ok(image)
}

fn read(bytes: &[u8], format: ImageFormat) -> Result<Stored, Fault> {
    let mut decoder = match ImageReader::with_format(Cursor::new(bytes), format).into_decoder() {
        Err(ImageError::Unsupported(_)) if format == ImageFormat::Tiff => return ycbcr_tiff(bytes),
        other => other?,
    };
    check_size(decoder.dimensions())?;
    let (orientation, profile) = (decoder.orientation().ok(), decoder.icc_profile().ok().flatten());
    Ok((DynamicImage::from_decoder(decoder)?, orientation, profile))
}

/// A scanner's TIFF with a JPEG inside. `tiff` unpacks it, but `image` does not take its colours.
fn ycbcr_tiff(bytes: &[u8]) -> Result<Stored, Fault> {
    let mut decoder = tiff::decoder::Decoder::new(Cursor::new(bytes))?;
    let (width, height) = decoder.dimensions()?;
    check_size((width, height))?;
    let is_jpeg = decoder.get_tag_u32(Tag::Compression).is_ok_and(|it| it == 7);
    if decoder.colortype()? != tiff::ColorType::YCbCr(8) || !is_jpeg {
        return Err(Fault::Unusual);
    }
    let DecodingResult::U8(mut samples) = decoder.read_image()? else { return Err(Fault::Unusual) };
    for pixel in samples.as_chunks_mut::<3>().0 {
        let [luma, blue, red] = pixel.map(f32::from);
        let (blue, red) = (blue - 128.0, red - 128.0);
        *pixel = [1.402 * red, -0.344136 * blue - 0.714136 * red, 1.772 * blue]
            .map(|chroma| (luma + chroma + 0.5) as u8);
    }
    let image = RgbImage::from_raw(width, height, samples).ok_or(Fault::Unusual)?;
    let turn = decoder.get_tag_unsigned(Tag::Orientation).ok().and_then(Orientation::from_exif);
    Ok((image.into(), turn, decoder.get_tag_u8_vec(Tag::IccProfile).ok()))
}

fn in_srgb(image: &RgbImage, profile: &[u8]) -> Option<RgbImage> {
    let profile = ColorProfile::new_from_slice(profile).ok();
    let profile = profile.filter(|it| it.color_space == DataColorSpace::Rgb)?;
    let (srgb, options) = (ColorProfile::new_srgb(), TransformOptions::default());
    let transform = profile.create_transform_8bit(Layout::Rgb, &srgb, Layout::Rgb, options).ok()?;
    let mut converted = RgbImage::new(image.width(), image.height());
    transform.transform(image, &mut converted).ok().map(|()| converted)
}

fn on_paper(mut image: RgbaImage) -> RgbaImage {
    for pixel in image.as_chunks_mut::<4>().0.iter_mut().filter(|pixel| pixel[3] < 255) {
        let alpha = u16::from(std::mem::replace(&mut pixel[3], 255));
        for (channel, paper) in pixel.iter_mut().zip(PAPER) {
            *channel =
                ((u16::from(*channel) * alpha + u16::from(paper) * (255 - alpha)) / 255) as u8;
        }
    }
    image
}

fn reduced(image: DynamicImage) -> DynamicImage {
    let side = image.width().max(image.height());
    if side <= KEPT_SIDE {
        image
    } else if side < 2 * KEPT_SIDE {
        image.resize(KEPT_SIDE, KEPT_SIDE, FilterType::CatmullRom)
    } else {
        // Plain averaging is as good from this size up, and needs far less memory.
        image.thumbnail(KEPT_SIDE, KEPT_SIDE)
    }
}
