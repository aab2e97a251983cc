//! Output on Linux, to `PulseAudio` or to `PipeWire` in its place. It needs no system library.

use std::net::Shutdown;
use std::os::unix::net::UnixStream;
use std::time::Duration;

use iced::futures::executor::block_on;
use pulseaudio::protocol::stream::{BufferAttr, StreamFlags};
use pulseaudio::protocol::{ChannelMap, PlaybackStreamParams, Prop, SampleFormat, SampleSpec};
use pulseaudio::{AsPlaybackSource, Client, PlaybackStream};

use super::mixer::{SharedMixer, locked};
use super::track::RATE;

/// 60 ms: soon enough to belong to the picture, and enough for a busy machine.
const BUFFER_BYTES: u32 = RATE * size_of::<f32>() as u32 * 60 / 1000;
/// A server that does not answer the greeting within this time is given up on.
const PATIENCE: Duration = Duration::from_secs(3);

/// Plays until it is dropped.
pub(super) struct Output {
    _stream: PlaybackStream,
    socket: UnixStream,
}

impl Drop for Output {
    /// The client's thread ends only when its connection does.
    fn drop(&mut self) {
        _ = self.socket.shutdown(Shutdown::Both);
    }
}

/// To the sound server of the user's desktop.
pub(super) fn open(mixer: SharedMixer) -> Option<Output> {
    let cookie = pulseaudio::cookie_path_from_env().and_then(|path| std::fs::read(path).ok());
    play(UnixStream::connect(pulseaudio::socket_path_from_env()?).ok()?, cookie, mixer)
}

fn play(socket: UnixStream, cookie: Option<Vec<u8>>, mixer: SharedMixer) -> Option<Output> {
    socket.set_read_timeout(Some(PATIENCE)).ok()?;
    // The server wants one of this size even where it goes by the user instead.
    let cookie = cookie.unwrap_or_else(|| vec![0; 256]);
    let client = Client::new_unix(c"De Ruijter", socket.try_clone().ok()?, Some(cookie)).ok()?;
    let mut stream = PlaybackStreamParams {
        sample_spec: SampleSpec { format: SampleFormat::Float32Le, channels: 1, sample_rate: RATE },
        channel_map: ChannelMap::mono(),
        buffer_attr: BufferAttr { target_length: BUFFER_BYTES, ..BufferAttr::default() },
        flags: StreamFlags { adjust_latency: true, ..StreamFlags::default() },
        ..PlaybackStreamParams::default()
    };
    stream.props.set(Prop::MediaName, c"De Ruijter");
    stream.props.set(Prop::MediaRole, c"game");
    let fill = move |bytes: &mut [u8]| {
        let mut mixer = locked(&mixer);
        bytes.as_chunks_mut().0.fill_with(|| mixer.next_sample().to_le_bytes());
        bytes.len()
    };
    let stream = block_on(client.create_playback_stream(stream, fill.as_playback_source()));
    Some(Output { _stream: stream.ok()?, socket })
}

#[cfg(test)]
mod tests {
    use std::path::Path;
    use std::process::Command;
    use std::sync::mpsc;
    use std::thread;

    use super::*;
    use crate::running::{Running, wait_until};
    use crate::sound::Sound;
    use crate::sound::speaker::play_until_quiet;

    /// A real server of the test's own, whose only output is a pipe.
    fn server_in(folder: &Path) -> Running {
        let (at, mut server) = (folder.display(), Command::new("pulseaudio"));
        server
            .args(["-n", "--daemonize=no", "--exit-idle-time=-1", "--use-pid-file=no"])
            .args(["--realtime=no", "--high-priority=no", "--disable-shm=yes"])
            .arg(format!(
                "--load=module-pipe-sink file={at}/heard format=float32le rate={RATE} \
                 channels=1 use_system_clock_for_timing=yes"
            ))
            .arg(format!("--load=module-native-protocol-unix socket={at}/socket"))
            .env_clear()
            .envs(std::env::var_os("PATH").map(|path| ("PATH", path)))
            .envs([("HOME", folder), ("XDG_RUNTIME_DIR", folder)])
            .env("DBUS_SESSION_BUS_ADDRESS", format!("unix:path={at}/no-bus"));
        Running::at(&folder.join("socket"), &mut server)
    }

    /// Leaves out the silences, which a busy machine may put anywhere.
    fn audible(samples: impl Iterator<Item = f32>) -> Vec<f32> {
        samples.filter(|sample| sample.abs() > 1e-4).collect()
    }

    #[test]
    fn a_server_that_hangs_up_is_no_output() {
        let (ours, _) = UnixStream::pair().expect("two sockets");
        assert!(play(ours, None, SharedMixer::default()).is_none());
    }

    #[test]
    #[ignore = "needs pulseaudio"]
    fn a_real_server_gets_every_sample_and_is_let_go_after_a_silence() {
        let folder = tempfile::tempdir().expect("a folder");
        let server = server_in(folder.path());
        let pipe = folder.path().join("heard");
        let listener = thread::spawn(move || std::fs::read(pipe).expect("the pipe can be read"));

        let open = |it| play(UnixStream::connect(folder.path().join("socket")).ok()?, None, it);
        let (sounds, (_sender, no_more)) = ([Sound::Dice, Sound::Bell], mpsc::channel());
        for sound in sounds {
            wait_until("it is taken", || play_until_quiet(open, sound, &no_more, 2).is_some());
        }
        drop(server);

        let bytes = listener.join().expect("the listener ends with the server");
        let heard = audible(bytes.as_chunks().0.iter().map(|&bytes| f32::from_le_bytes(bytes)));
        let played = audible(sounds.into_iter().flat_map(Sound::samples).copied());
        assert_eq!(heard.len(), played.len());
        assert!(heard.iter().zip(played).all(|(heard, played)| (heard - played).abs() < 1e-6));
    }
}
