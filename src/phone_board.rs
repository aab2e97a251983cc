//! The board as the phones get it.

use deruijter_web::Board;
use image::{DynamicImage, RgbaImage};

use crate::art::{self, BoardLayout, Pixels};
use crate::photo::{self, OwnBoard};

/// Enough to zoom in on a square.
const WIDTH: u32 = 1500;

/// The family's own, or else ours.
pub fn of(own: Option<&OwnBoard>) -> Board {
    let layout = own.map_or_else(|| BoardLayout::ours().clone(), OwnBoard::layout);
    let photo = own.map(|it| it.photo.clone());
    let draw = move |lang, squares: &_| match &photo {
        Some(photo) => jpeg(photo.scaled(WIDTH)),
        None => jpeg(art::board(lang, squares, WIDTH)),
    };
    Board::new(layout.height(), |square| layout.frame(square).centre(), draw)
}

fn jpeg(Pixels { width, height, rgba }: Pixels) -> Vec<u8> {
    let picture = RgbaImage::from_raw(width, height, rgba).expect("four bytes a pixel");
    photo::jpeg(&DynamicImage::from(picture).into_rgb8().into(), 78)
}
