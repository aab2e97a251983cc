//! The board as the phones get it.

use deruijter_web::Board;
use image::codecs::jpeg::JpegEncoder;
use image::{DynamicImage, RgbaImage};

use crate::art::{self, BoardLayout, Pixels};
use crate::photo::OwnBoard;

/// Enough to zoom in on a square.
const WIDTH: u32 = 1500;

/// The family's own, or else ours.
pub fn of(own: Option<&OwnBoard>) -> Board {
    let layout = own.map_or_else(|| BoardLayout::ours().clone(), OwnBoard::layout);
    let photo = own.map(|it| it.photo.clone());
    Board::new(
        layout.height(),
        |square| layout.frame(square).centre(),
        move |lang, squares| {
            jpeg(
                photo
                    .as_ref()
                    .map_or_else(|| art::board(lang, squares, WIDTH), |it| it.scaled(WIDTH)),
            )
        },
    )
}

fn jpeg(Pixels { width, height, rgba }: Pixels) -> Vec<u8> {
    let (picture, mut file) = (RgbaImage::from_raw(width, height, rgba), Vec::new());
    let picture = DynamicImage::from(picture.expect("four bytes a pixel")).into_rgb8();
    let encoder = JpegEncoder::new_with_quality(&mut file, 78);
    picture.write_with_encoder(encoder).expect("memory can be written");
    file
}
