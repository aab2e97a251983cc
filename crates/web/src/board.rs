//! The picture that the pawns stand on, which the app paints.

use std::hash::{DefaultHasher, Hash, Hasher};
use std::sync::{Mutex, PoisonError};

use axum::body::Bytes;
use deruijter_core::i18n::Language;
use deruijter_rules::game::{Square, Squares};

type Paint = dyn Fn(Language, &Squares) -> Vec<u8> + Send + Sync;

pub struct Board {
    id: u32,
    /// This and the centres are fractions of the picture's width.
    pub(crate) height: f32,
    centres: Vec<(f32, f32)>,
    paint: Box<Paint>,
    painted: [Mutex<Option<(Squares, Bytes)>>; Language::ALL.len()],
}

impl Board {
    /// `paint` gives a JPEG. It is called when a phone first looks at the board.
    pub fn new(
        height: f32,
        centre: impl Fn(Square) -> (f32, f32),
        paint: impl Fn(Language, &Squares) -> Vec<u8> + Send + Sync + 'static,
    ) -> Self {
        let centres = Square::all().map(centre).collect();
        let painted = [const { Mutex::new(None) }; _];
        Self { id: rand::random(), height, centres, paint: Box::new(paint), painted }
    }

    pub(crate) fn centre(&self, square: Square) -> (f32, f32) {
        self.centres[square.index()]
    }

    /// Tells a phone's cache this picture from the last.
    pub(crate) fn version(&self, lang: Language, squares: &Squares) -> u64 {
        let mut hasher = DefaultHasher::new();
        (self.id, lang, squares).hash(&mut hasher);
        hasher.finish()
    }

    pub(crate) fn jpeg(&self, lang: Language, squares: Squares) -> Bytes {
        let mut last = self.painted[lang as usize].lock().unwrap_or_else(PoisonError::into_inner);
        last.take_if(|it| it.0 != squares);
        last.get_or_insert_with(|| (squares, (self.paint)(lang, &squares).into())).1.clone()
    }
}
