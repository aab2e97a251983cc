//! The own board in the data folder: `own-board/board.json`, and the photo that it names.

use std::fs;
use std::path::PathBuf;

use deruijter_core::storage::{DataFolder, WriteError, read_json, write_json};
use deruijter_rules::game::Square;
use serde::{Deserialize, Serialize};

use super::error::Fault;
use super::{Photo, PhotoError};
use crate::art::BoardLayout;

const RECORD: &str = "board.json";
const FORMAT: u64 = 1;

#[derive(Debug, Clone)]
pub struct OwnBoard {
    pub photo: Photo,
    /// Of squares 1 to 63, in fractions of the photo's width.
    pub centres: [(f32, f32); Square::COUNT],
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Record {
    format: u64,
    photo: u32,
    centres: Vec<(f32, f32)>,
}

impl OwnBoard {
    pub fn layout(&self) -> BoardLayout {
        BoardLayout::from_centres(&self.centres, self.photo.height())
    }

    /// A new photo goes beside the old one, and then the record is replaced in one step,
    /// so a crash leaves the old board or the new, never half of each.
    pub fn save(&self, folder: &DataFolder) -> Result<(), PhotoError> {
        let (path, photo) = (home(folder).join(RECORD), photo_path(folder, self.photo.id));
        let old = match read_json::<Record>(&path, FORMAT) {
            Err(error) if error.is_newer() => return Err(PhotoError::Record(error)),
            other => other.ok().flatten().map(|record| record.photo),
        };
        let home = home(folder);
        fs::create_dir_all(&home)
            .map_err(|error| PhotoError::NotSaved(WriteError::new(&home, error)))?;
        // Encoding it again would cost a little quality at every adjustment.
        if !photo.exists() {
            self.photo.save(&photo)?;
        }
        let centres = self.centres.map(|centre| within(&self.photo, centre)).to_vec();
        let record = Record { format: FORMAT, photo: self.photo.id, centres };
        write_json(&path, &record).map_err(PhotoError::NotSaved)?;
        if let Some(old) = old.filter(|&old| old != self.photo.id) {
            // If it stays, it only takes up room.
            let _ = fs::remove_file(photo_path(folder, old));
        }
        Ok(())
    }

    /// `None` if no board was ever saved here.
    pub fn load(folder: &DataFolder) -> Result<Option<Self>, PhotoError> {
        let path = home(folder).join(RECORD);
        let Some(record) = read_json::<Record>(&path, FORMAT).map_err(PhotoError::Record)? else {
            return Ok(None);
        };
        let centres: [_; Square::COUNT] =
            record.centres.try_into().map_err(|_| Fault::DamagedRecord.of(&path))?;
        let mut photo = Photo::load(&photo_path(folder, record.photo))?;
        photo.id = record.photo;
        Ok(Some(Self { centres: centres.map(|centre| within(&photo, centre)), photo }))
    }
}

fn home(folder: &DataFolder) -> PathBuf {
    folder.path().join("own-board")
}

fn photo_path(folder: &DataFolder, id: u32) -> PathBuf {
    home(folder).join(format!("photo-{id}.jpg"))
}

/// A centre that was dragged over the edge stays on it.
fn within(photo: &Photo, (x, y): (f32, f32)) -> (f32, f32) {
    let keep = |length: f32, most| if length > 0.0 { length.min(most) } else { 0.0 };
    (keep(x, 1.0), keep(y, photo.height()))
}
