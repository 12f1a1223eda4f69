//! Ten times the building, wave, map and fish may cost no more than ten times the time or memory.

use captain::CaptainAc;
use chilli::BadChilliPeppers;
use goldfish::HomicidalGoldfish;
use sim_base::Game;
use stage::{Cartridge, LevelFile, LevelId, Round};

use crate::ticks;

fn building(side: u8, sweets: u8) -> String {
    let spawn = |enemy, from| {
        let count = sweets / 2;
        format!(
            "{{ spawn = {{ enemy = {enemy:?}, from = {from:?}, count = {count}, every = 0.1 }} }}"
        )
    };
    let (scoops, cocoas) = (spawn("scoop", "left"), spawn("cocoa", "right"));
    format!(
        "name = 'Building'
        appetite = 30
        timeline = [{{ break = 2 }}, {{ wave.enemies = {sweets} }}, {scoops}, {cocoas}, 'end-wave']
        building = {{ width = {side}, floors = {side}, walls = 0.25, route = {} }}
        power = {{ battery = 40, recharge = 3 }}",
        2 * side
    )
}

/// Pillars, with an egg to every 25 cells and an enemy to every 90.
fn kitchen(side: usize) -> String {
    let cell = |x: usize, y: usize| match y * side + x {
        _ if x.min(y) == 0 || x.max(y) == side - 1 => '#',
        _ if (x, y) == (1, 1) => '@',
        index if index % 90 == 88 => 'm',
        _ if x % 5 == 3 && y % 5 == 3 => '1',
        _ if x % 4 == 2 && y % 4 == 2 => '%',
        _ => '.',
    };
    let row = |y| (0..side).map(move |x| cell(x, y)).chain(['\n']);
    let map: String = (0..side).flat_map(row).collect();
    format!(
        "name = 'Kitchen'
        dish = 'toast'
        setting = 'kitchen'
        seconds = 60
        stages = [{{ ingredient = 'egg' }}]
        map = '''\n{map}'''"
    )
}

/// Seconds to open it, to step and to draw, and the most bytes held in opening it.
fn costs<C: Cartridge>(name: &str, text: &str) -> [f64; 4] {
    let open = || {
        let file = LevelFile::<C>::load(LevelId::Custom, text).unwrap();
        (file, Box::new(Round::new(file, C::Game::fresh_start(1))))
    };
    let (opening, [_, busiest]) = (ticks::opening(|| open().1), ticks::extremes(open().0));
    let bytes = allocation_counter::measure(|| drop(open())).bytes_max as f64;
    println!(
        "{name}: open {opening:.1?}, {busiest}, {:.1} MB",
        bytes / 1e6
    );
    let [step, draw, _] = busiest.0;
    [
        opening.as_secs_f64(),
        step.as_secs_f64(),
        draw.as_secs_f64(),
        bytes,
    ]
}

fn compare<C: Cartridge>(usual: (&str, &str), tenfold: (&str, &str)) {
    let [usual, tenfold] = [usual, tenfold].map(|(name, text)| costs::<C>(name, text));
    let growth = [0, 1, 2, 3].map(|part| tenfold[part] / usual[part]);
    println!("  open, step, draw and memory grow {growth:.1?} times");
    assert!(growth.iter().all(|times| *times <= 10.0));
}

pub fn measure() {
    let usual = ("16 rooms, 12 sweets", &*building(4, 12));
    compare::<CaptainAc>(usual, ("169 rooms", &building(13, 12)));
    compare::<CaptainAc>(usual, ("120 sweets", &building(4, 120)));
    compare::<BadChilliPeppers>(("100 cells", &kitchen(10)), ("1,024 cells", &kitchen(32)));
    let (_, last_tank) = *HomicidalGoldfish::LEVELS.last().unwrap();
    let crowded = HomicidalGoldfish::CROWDED.unwrap();
    compare::<HomicidalGoldfish>(("14 fish", last_tank), ("140 fish", crowded));
}
