//! What a running process takes of the machine, by `/proc`.

use std::fs;

/// Linux counts a process's time in hundredths of a second.
const CLOCK_HZ: f64 = 100.0;

/// The most that has been resident and what is now, less the pages of shared libraries: SDL, and
/// the X, Wayland and sound libraries that it is linked with.
pub fn megabytes(process: u32) -> [f64; 2] {
    let read = |file: &str| fs::read_to_string(format!("/proc/{process}/{file}")).unwrap();
    let kilobytes =
        |line: &str| -> f64 { line.split_whitespace().nth(1).unwrap().parse().unwrap() };
    let (status, mut is_library, mut libraries) = (read("status"), false, 0.0);
    for line in read("smaps").lines() {
        if line.starts_with("Rss:") && is_library {
            libraries += kilobytes(line);
        } else if line
            .split(' ')
            .next()
            .is_some_and(|first| first.contains('-'))
        {
            is_library = line.contains(".so");
        }
    }
    ["VmHWM:", "VmRSS:"].map(|name| {
        let line = status.lines().find(|line| line.starts_with(name));
        (kilobytes(line.expect("still running")) - libraries) / 1024.0
    })
}

/// In all its threads, with the kernel's work for it.
pub fn processor_seconds(process: u32) -> f64 {
    let stat = fs::read_to_string(format!("/proc/{process}/stat")).unwrap();
    let times = stat.split(' ').skip(13).take(2);
    times.map(|time| time.parse::<f64>().unwrap()).sum::<f64>() / CLOCK_HZ
}
