//! The machine's temperature and power, as the kernel reports them.

use std::fs;
use std::path::Path;
use std::sync::mpsc::{Receiver, sync_channel};
use std::time::Duration;

use arcade::Health;

use crate::timing::Spans;

const EVERY: Duration = Duration::from_secs(2);
/// In the Raspberry Pi firmware's word: has been under voltage; has been capped or throttled.
const WAS_UNDERVOLTED: u32 = 1 << 16;
const WAS_THROTTLED: u32 = 0b111 << 17;

/// Reads on a thread of its own, since the firmware can be slow to answer.
pub struct Monitor(Receiver<Health>);

impl Monitor {
    pub fn start() -> Self {
        let (sender, readings) = sync_channel(1);
        std::thread::spawn(move || {
            while sender.send(read(Path::new("/sys"))).is_ok() {
                std::thread::sleep(EVERY);
            }
        });
        Self(readings)
    }

    pub fn update(&self, health: &mut Health, work: &Spans) {
        if let Ok(now) = self.0.try_recv() {
            absorb(health, now);
        }
        (health.frames, health.late_frames) = (work.count, work.late);
        health.slowest_frame_ms = work.most_ms;
    }
}

/// A dip is remembered, since the operator comes long after it.
fn absorb(health: &mut Health, now: Health) {
    health.celsius = now.celsius;
    health.undervoltage = health.undervoltage.max(now.undervoltage);
    health.throttling = health.throttling.max(now.throttling);
}

fn read(sys: &Path) -> Health {
    let text = |path: &Path| {
        fs::read_to_string(path)
            .ok()
            .map(|text| text.trim().to_owned())
    };
    let firmware = text(&sys.join("devices/platform/soc/soc:firmware/get_throttled"));
    let firmware = firmware.and_then(|word| u32::from_str_radix(&word, 16).ok());
    let mut sensors = fs::read_dir(sys.join("class/hwmon"))
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path());
    let volts = sensors.find(|sensor| text(&sensor.join("name")).as_deref() == Some("rpi_volt"));
    let alarm = volts
        .and_then(|sensor| text(&sensor.join("in0_lcrit_alarm")))
        .map(|alarm| alarm != "0");
    let millidegrees = text(&sys.join("class/thermal/thermal_zone0/temp"))
        .and_then(|text| text.parse::<f32>().ok());
    Health {
        celsius: millidegrees.map(|millidegrees| millidegrees / 1000.0),
        undervoltage: alarm.max(firmware.map(|word| word & WAS_UNDERVOLTED != 0)),
        throttling: firmware.map(|word| word & WAS_THROTTLED != 0),
        ..Health::default()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read_from(files: &[(&str, &str)]) -> Health {
        let sys = tempfile::tempdir().unwrap();
        for (path, text) in files {
            fs::create_dir_all(sys.path().join(path).parent().unwrap()).unwrap();
            fs::write(sys.path().join(path), text).unwrap();
        }
        read(sys.path())
    }

    #[test]
    fn what_the_kernel_cannot_tell_is_not_reported() {
        let health = read_from(&[("class/thermal/thermal_zone0/temp", "61500\n")]);
        assert_eq!(
            (health.celsius, health.undervoltage, health.throttling),
            (Some(61.5), None, None)
        );
    }

    #[test]
    fn the_firmware_tells_of_undervoltage_and_throttling() {
        let health = read_from(&[("devices/platform/soc/soc:firmware/get_throttled", "10000\n")]);
        assert_eq!(
            (health.undervoltage, health.throttling),
            (Some(true), Some(false))
        );
    }

    #[test]
    fn a_dip_in_voltage_is_remembered() {
        let mut health = Health::default();
        for alarm in ["1\n", "0\n"] {
            let files = [
                ("class/hwmon/hwmon1/name", "rpi_volt\n"),
                ("class/hwmon/hwmon1/in0_lcrit_alarm", alarm),
            ];
            absorb(&mut health, read_from(&files));
        }
        assert_eq!(health.undervoltage, Some(true));
    }
}
