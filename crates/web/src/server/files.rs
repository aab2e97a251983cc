//! The page's style, script, font and pictures. They are inside the program, and say nothing
//! about the match.

use std::io::Read;
use std::sync::LazyLock;

use axum::http::header::{CACHE_CONTROL, CONTENT_ENCODING, CONTENT_TYPE};
use axum::response::{IntoResponse, Response};
use flate2::Compression;
use flate2::read::GzEncoder;

const FOR_A_DAY: &str = "max-age=86400";

macro_rules! pictures {
    ($($folder:literal: $($name:literal)+;)+) => {
        &[$($((
            concat!($name, ".svg"),
            include_str!(concat!("../../../../assets/", $folder, $name, ".svg")),
        )),+),+]
    };
}

const PICTURES: &[(&str, &str)] = pictures! {
    "": "icon";
    "pawns/": "anchor" "cannon" "fish" "lighthouse" "ship" "wheel";
    "pictures/": "chair" "chest" "floor" "handshake" "hat" "pose" "pot" "song" "stand";
};

pub async fn named(name: String) -> Option<Response> {
    let (kind, cache, text) = match &*name {
        "phone.css" => {
            ("text/css; charset=utf-8", "no-cache", include_str!("../../static/phone.css"))
        }
        "phone.js" => {
            ("text/javascript; charset=utf-8", "no-cache", include_str!("../../static/phone.js"))
        }
        "old-standard.ttf" => {
            let headers = [
                (CONTENT_TYPE, "font/ttf"),
                (CONTENT_ENCODING, "gzip"),
                (CACHE_CONTROL, FOR_A_DAY),
            ];
            return Some((headers, tokio::task::spawn_blocking(font).await.ok()?).into_response());
        }
        _ => ("image/svg+xml", FOR_A_DAY, PICTURES.iter().find(|it| it.0 == name)?.1),
    };
    Some(([(CONTENT_TYPE, kind), (CACHE_CONTROL, cache)], text).into_response())
}

/// Packed, which halves it. Every browser can unpack it.
fn font() -> &'static [u8] {
    static PACKED: LazyLock<Vec<u8>> = LazyLock::new(|| {
        let (font, mut packed) =
            (include_bytes!("../../../../assets/fonts/OldStandard-Bold.ttf"), Vec::new());
        let mut packer = GzEncoder::new(&font[..], Compression::best());
        packer.read_to_end(&mut packed).expect("memory can be read");
        packed
    });
    &PACKED
}
