use std::sync::mpsc::{self, Receiver, RecvTimeoutError, SyncSender};
use std::thread;
use std::time::Duration;

use super::mixer::{SharedMixer, locked};
use super::{Sound, output};

/// How many sounds may wait for an output that is slow to open.
const QUEUE: usize = 16;
/// How often to look whether the output still takes samples. One that does not was unplugged.
const GLANCE: Duration = Duration::from_secs(1);
/// HDMI and Bluetooth swallow the start of a sound on an output that has just opened, so it stays
/// open for this many glances of silence: longer than any pause in a match that is being played.
const LINGER: u32 = 300;

/// Plays sounds if the machine can, and is silent if not.
#[derive(Debug)]
pub struct Speaker(SyncSender<Sound>);

impl Speaker {
    /// The output is opened anew after a long silence, so a device that is plugged in later is found.
    fn through<O>(open: impl Fn(SharedMixer) -> Option<O> + Send + 'static) -> Self {
        let (sender, sounds) = mpsc::sync_channel(QUEUE);
        // Without a thread the sounds go nowhere, as they do without a device.
        _ = thread::Builder::new().name("sound".to_owned()).spawn(move || {
            while let Ok(first) = sounds.recv() {
                if play_until_quiet(&open, first, &sounds, LINGER).is_none() {
                    // These would come too late to belong to anything on screen.
                    sounds.try_iter().for_each(drop);
                }
            }
        });
        Self(sender)
    }

    /// Returns at once.
    pub fn play(&self, sound: Sound) {
        _ = self.0.try_send(sound);
    }
}

impl Default for Speaker {
    fn default() -> Self {
        Self::through(output::open)
    }
}

/// Plays a sound and those that follow it. `None` if there is no output.
pub(super) fn play_until_quiet<O>(
    open: impl Fn(SharedMixer) -> Option<O>,
    first: Sound,
    more: &Receiver<Sound>,
    linger: u32,
) -> Option<()> {
    let mixer = SharedMixer::default();
    locked(&mixer).start(first);
    let (_output, mut glances) = (open(mixer.clone())?, 0);
    while glances < linger {
        match more.recv_timeout(GLANCE) {
            Ok(sound) => {
                // Computing a sound takes too long to keep the output waiting for the lock.
                sound.samples();
                locked(&mixer).start(sound);
                glances = 0;
            }
            Err(RecvTimeoutError::Timeout) if std::mem::take(&mut locked(&mixer).is_heard) => {
                glances += u32::from(locked(&mixer).is_silent());
            }
            Err(_) => break,
        }
    }
    Some(())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_output_that_hangs_and_then_fails_holds_nobody_up_and_is_tried_again() {
        let ((tell, tried), (release, hang)) = (mpsc::channel(), mpsc::channel::<()>());
        let speaker = Speaker::through(move |mixer| {
            _ = tell.send(locked(&mixer).next_sample());
            hang.recv().ok()
        });
        speaker.play(Sound::Dice);
        assert_eq!(tried.recv(), Ok(Sound::Dice.samples()[0]));
        (0..10 * QUEUE).for_each(|_| speaker.play(Sound::Step));
        drop(release);
        let retry = std::iter::repeat_with(|| {
            speaker.play(Sound::Bell);
            tried.recv_timeout(Duration::from_millis(20))
        });
        assert_eq!(retry.take(1000).flatten().next(), Some(Sound::Bell.samples()[0]));
    }
}
