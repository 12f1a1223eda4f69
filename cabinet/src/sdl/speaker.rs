//! Sound out. With no device the cabinet plays on in silence, and tries again.

use std::sync::mpsc::{Receiver, SyncSender, sync_channel};
use std::time::{Duration, Instant};

use sdl2::audio::{AudioCallback, AudioDevice, AudioSpecDesired, AudioStatus};
use sdl2::{AudioSubsystem, Sdl};
use sound::{Cue, Mixer, SAMPLE_RATE};

use super::Window;
use super::sound_cards::{self, Card};

const BUFFER_FRAMES: u16 = 512;
const WAITING_CUES: usize = 256;

struct Feed {
    mixer: Mixer,
    /// Each with the start of its tick.
    cues: Receiver<(Cue, Instant)>,
    waits: SyncSender<Duration>,
}

impl AudioCallback for Feed {
    type Channel = i16;

    fn callback(&mut self, out: &mut [i16]) {
        let mut oldest = None;
        for (cue, tick) in self.cues.try_iter() {
            self.mixer.cue(cue);
            oldest.get_or_insert(tick);
        }
        self.mixer.mix(out);
        if let Some(tick) = oldest {
            self.waits.try_send(tick.elapsed()).ok();
        }
    }
}

struct Stream {
    /// Open for the whole run, since HDMI loses the first second after any silence.
    device: AudioDevice<Feed>,
    cues: SyncSender<(Cue, Instant)>,
    waits: Receiver<Duration>,
}

pub struct Speaker {
    sdl: Sdl,
    /// Or why there is none; empty before the first try.
    stream: Result<Stream, String>,
    output: String,
    volume: f32,
    /// What is playing, for a device that comes late.
    tune: Option<Cue>,
    /// What there was to choose from at the last try; `None` where the system chooses.
    cards: Option<Vec<Card>>,
}

impl Speaker {
    /// Silent until it is configured.
    pub fn new(window: &Window) -> Self {
        let is_bare_alsa = |audio: AudioSubsystem| audio.current_audio_driver() == "alsa";
        let chooses = window.owns_display()
            && sound_cards::may_choose()
            && window.sdl().audio().map_or(true, is_bare_alsa);
        Self {
            cards: chooses.then(Vec::new),
            sdl: window.sdl().clone(),
            stream: Err(String::new()),
            output: String::new(),
            volume: 0.0,
            tune: None,
        }
    }

    /// An empty `output` leaves the choice to the system.
    pub fn configure(&mut self, output: &str, volume: f32) {
        // Squared, so that each step sounds about as large as the last.
        let volume = volume * volume;
        if std::mem::replace(&mut self.volume, volume) != volume
            && let Ok(stream) = &mut self.stream
        {
            stream.device.lock().mixer.set_volume(volume);
        }
        if self.output != output || self.trouble() == Some("") {
            output.clone_into(&mut self.output);
            self.reopen();
        }
    }

    /// Tries again if there is no device, or it has gone, or the cards have changed.
    pub fn revive(&mut self) {
        let is_playing = |stream: &Stream| stream.device.status() == AudioStatus::Playing;
        let has_changed = |cards: &Vec<Card>| *cards != sound_cards::all();
        if !self.stream.as_ref().is_ok_and(is_playing)
            || self.cards.as_ref().is_some_and(has_changed)
        {
            self.reopen();
        }
    }

    pub fn trouble(&self) -> Option<&str> {
        self.stream.as_ref().err().map(String::as_str)
    }

    pub fn outputs(&self) -> Vec<String> {
        if let Some(cards) = &self.cards {
            return cards.iter().map(Card::name).collect();
        }
        let names = |audio: AudioSubsystem| {
            let count = audio.num_audio_playback_devices().unwrap_or(0);
            (0..count)
                .flat_map(|index| audio.audio_playback_device_name(index))
                .collect()
        };
        self.sdl.audio().map(names).unwrap_or_default()
    }

    /// Never waits: a device that has stopped listening misses the cue.
    pub fn cue(&mut self, cue: Cue, tick: Instant) {
        if matches!(cue, Cue::Tune(_) | Cue::Silence) {
            self.tune = Some(cue);
        }
        if let Ok(stream) = &self.stream {
            stream.cues.try_send((cue, tick)).ok();
        }
    }

    /// How long after their ticks the latest cues were in SDL's buffer.
    pub fn waits(&self) -> impl Iterator<Item = Duration> {
        self.stream
            .iter()
            .flat_map(|stream| stream.waits.try_iter())
    }

    fn reopen(&mut self) {
        // The old device must be closed before the same one can be opened.
        let was_reported = std::mem::replace(&mut self.stream, Err(String::new()))
            .is_err_and(|why| !why.is_empty());
        self.cards = self.cards.take().map(|_| sound_cards::all());
        self.stream = match &self.cards {
            Some(cards) => self.open_best(cards),
            None => self.open(&self.output),
        };
        if let (Err(why), false) = (&self.stream, was_reported) {
            eprintln!("cabinet: playing without sound: {why}");
        }
    }

    fn open_best(&self, cards: &[Card]) -> Result<Stream, String> {
        let mut failure = format!("there is no sound output {}", self.output);
        for card in cards {
            if self.output.is_empty() || self.output.eq_ignore_ascii_case(&card.name()) {
                card.select();
                match self.open("") {
                    Ok(stream) => {
                        eprintln!("cabinet: sound through {}", card.name());
                        return Ok(stream);
                    }
                    Err(why) => failure = format!("{}: {why}", card.name()),
                }
            }
        }
        Err(failure.trim_end().to_owned())
    }

    fn open(&self, output: &str) -> Result<Stream, String> {
        let (sender, cues) = sync_channel(WAITING_CUES);
        let (waits, heard) = sync_channel(WAITING_CUES);
        let mut mixer = Mixer::default();
        mixer.set_volume(self.volume);
        self.tune.into_iter().for_each(|tune| mixer.cue(tune));
        let freq = Some(SAMPLE_RATE as i32);
        let spec = AudioSpecDesired {
            freq,
            channels: Some(2),
            samples: Some(BUFFER_FRAMES),
        };
        let name = Some(output).filter(|name| !name.is_empty() && !name.contains('\0'));
        let device =
            self.sdl
                .audio()?
                .open_playback(name, &spec, |_| Feed { mixer, cues, waits })?;
        device.resume();
        Ok(Stream {
            device,
            cues: sender,
            waits: heard,
        })
    }
}
