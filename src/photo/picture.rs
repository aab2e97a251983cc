use std::fmt;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use deruijter_core::storage::write_atomically;
use image::codecs::jpeg::JpegEncoder;
use image::imageops::{FilterType, interpolate_bilinear};
use image::{DynamicImage, GenericImageView, RgbImage};
use rayon::prelude::*;

use super::decoding::{PAPER, decode};
use super::{Corners, Misfit, PhotoError, inspection};
use crate::art::Pixels;

/// A photo or scan, upright and opaque. Its clones share the pixels.
#[derive(Clone)]
pub struct Photo {
    image: Arc<DynamicImage>,
    /// Names its copy in the data folder.
    pub(super) id: u32,
}

impl Photo {
    pub fn load(path: &Path) -> Result<Self, PhotoError> {
        inspection::read(path).and_then(decode).map(Self::of).map_err(|fault| fault.of(path))
    }

    /// What a phone has sent.
    pub fn received(bytes: &[u8]) -> Result<Self, PhotoError> {
        decode(bytes.into()).map(Self::of).map_err(PhotoError::Received)
    }

    /// As a JPEG, under a name that no other photo has.
    pub fn save_in(&self, folder: &Path, name: &str) -> Result<PathBuf, PhotoError> {
        let path = folder.join(format!("{name}-{}.jpg", self.id));
        self.save(&path).map(|()| path)
    }

    /// Only the pixels: where and when the photo was taken is left behind.
    pub(super) fn save(&self, path: &Path) -> Result<(), PhotoError> {
        write_atomically(path, &jpeg(&self.image, 92)).map_err(PhotoError::NotSaved)
    }

    fn of(image: DynamicImage) -> Self {
        Self { image: Arc::new(image), id: rand::random() }
    }

    /// As a fraction of the width.
    pub fn height(&self) -> f32 {
        self.image.height() as f32 / self.image.width() as f32
    }

    pub fn scaled(&self, width: u32) -> Pixels {
        let width = width.max(1);
        let height = ((width as f32 * self.height()).round() as u32).max(1);
        let scaled = self.image.resize_exact(width, height, FilterType::CatmullRom);
        Pixels { width, height, rgba: scaled.into_rgba8().into_raw() }
    }

    /// After a quarter turn to the right.
    pub fn turned(&self) -> Self {
        Self::of(self.image.rotate90())
    }

    /// Whether [`Self::straightened`] would take these corners.
    pub fn check(&self, corners: Corners) -> Result<(), Misfit> {
        corners.size(self.image.dimensions()).map(drop)
    }

    /// What lies between the corners, as if seen from straight above.
    pub fn straightened(&self, corners: Corners) -> Result<Self, Misfit> {
        let (width, height) = corners.size(self.image.dimensions())?;
        let (photo, perspective) = (self.image.to_rgb8(), corners.perspective());
        let last = ((photo.width() - 1) as f32, (photo.height() - 1) as f32);
        let mut board = RgbImage::new(width, height);
        board.par_chunks_mut(width as usize * 3).enumerate().for_each(|(row, pixels)| {
            let down = (row as f32 + 0.5) / height as f32;
            for (column, pixel) in pixels.as_chunks_mut::<3>().0.iter_mut().enumerate() {
                let (x, y) = perspective.find((column as f32 + 0.5) / width as f32, down);
                let place = |at: f32, last| (at * photo.width() as f32 - 0.5).clamp(0.0, last);
                let seen = interpolate_bilinear(&photo, place(x, last.0), place(y, last.1));
                *pixel = seen.map_or(PAPER, |colour| colour.0);
            }
        });
        Ok(Self::of(board.into()))
    }
}

pub fn jpeg(image: &DynamicImage, quality: u8) -> Vec<u8> {
    let mut file = Vec::new();
    let encoder = JpegEncoder::new_with_quality(&mut file, quality);
    image.write_with_encoder(encoder).expect("a board is in RGB, and within JPEG's sizes");
    file
}

/// Only its clones are the same photo.
impl PartialEq for Photo {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.image, &other.image)
    }
}

impl fmt::Debug for Photo {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Photo({} x {})", self.image.width(), self.image.height())
    }
}
