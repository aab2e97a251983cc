//! Adds up the sounds that are playing.

use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Sound;
use super::track::RATE;

/// More sounds at once would only be a din.
const MOST_VOICES: usize = 12;
/// Up to this level the mix is left as it is.
const KNEE: f32 = 0.75;
/// The same knock twice sounds like a machine, so repeats differ a little in pitch.
const PITCHES: [f64; 5] = [1.0, 1.04, 0.97, 1.02, 0.95];

/// The output's thread takes samples from it, while ours starts sounds.
pub(super) type SharedMixer = Arc<Mutex<Mixer>>;

pub(super) fn locked(mixer: &SharedMixer) -> MutexGuard<'_, Mixer> {
    mixer.lock().unwrap_or_else(PoisonError::into_inner)
}

/// An endless run of mono samples.
pub(super) struct Mixer {
    /// How many the output takes in a second.
    pub rate: u32,
    voices: Vec<Voice>,
    times_played: [usize; Sound::ALL.len()],
    /// Whether the output has asked for a sample since this was last set back.
    pub is_heard: bool,
}

struct Voice {
    samples: &'static [f32],
    position: f64,
    pitch: f64,
}

impl Voice {
    fn next_sample(&mut self, speed: f64) -> Option<f32> {
        let nth = self.position as usize;
        let (this, next) = (self.samples.get(nth)?, self.samples.get(nth + 1)?);
        let sample = this + (next - this) * self.position.fract() as f32;
        self.position += self.pitch * speed;
        Some(sample)
    }
}

impl Default for Mixer {
    fn default() -> Self {
        Self { rate: RATE, voices: Vec::new(), times_played: [0; _], is_heard: false }
    }
}

impl Mixer {
    pub fn start(&mut self, sound: Sound) {
        let times = &mut self.times_played[sound as usize];
        let pitch = match sound {
            Sound::Bell | Sound::Fanfare => 1.0,
            _ => PITCHES[*times % PITCHES.len()],
        };
        *times += 1;
        if self.voices.len() < MOST_VOICES {
            self.voices.push(Voice { samples: sound.samples(), position: 0.0, pitch });
        }
    }

    pub fn next_sample(&mut self) -> f32 {
        let (mut sum, speed) = (0.0, f64::from(RATE) / f64::from(self.rate));
        self.voices.retain_mut(|voice| voice.next_sample(speed).inspect(|it| sum += it).is_some());
        self.is_heard = true;
        let (excess, room) = (sum.abs() - KNEE, 1.0 - KNEE);
        if excess > 0.0 { (KNEE + room * (excess / room).tanh()).copysign(sum) } else { sum }
    }

    pub fn is_silent(&self) -> bool {
        self.voices.is_empty()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mix(rate: u32, sounds: &[Sound]) -> Vec<f32> {
        let mut mixer = Mixer { rate, ..Mixer::default() };
        for &sound in sounds {
            mixer.start(sound);
        }
        std::iter::from_fn(|| (!mixer.is_silent()).then(|| mixer.next_sample())).collect()
    }

    #[test]
    fn overlapping_sounds_are_added() {
        let (coin, step) = (Sound::Coin.samples(), Sound::Step.samples());
        let both = mix(RATE, &[Sound::Coin, Sound::Step]);
        assert!((0..2000).all(|nth| (both[nth] - coin[nth] - step[nth]).abs() < 1e-6));
    }

    #[test]
    fn a_hundred_cannons_stay_within_range() {
        let peak = mix(RATE, &[Sound::Cannon; 100]).into_iter().map(f32::abs).fold(0.0, f32::max);
        assert!((0.9..=1.0).contains(&peak), "{peak}");
    }

    #[test]
    fn a_sound_lasts_equally_long_at_any_rate() {
        for rate in [22_050, 44_100, 96_000] {
            let seconds = mix(rate, &[Sound::Coin]).len() as f64 / f64::from(rate);
            assert!((seconds - 0.6).abs() < 0.001, "{seconds}");
        }
    }
}
