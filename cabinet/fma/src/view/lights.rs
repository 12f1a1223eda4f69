//! The bar is speed. The sixteen switches are health, which drains from the top.

use draw::{mix, rgb};
use sim_base::Ticks;
use sim_fma::Fma;
use sim_fma::tuning::{FULL_HEALTH, LOW_HEALTH, TOP_SPEED};
use stage::Lights;
use stage::lights::gauge;
use stage::motion::pulse;

pub fn of(game: &Fma, age: Ticks) -> Lights {
    let mut lights = Lights::default();
    let haste = game.agent.speed() / TOP_SPEED;
    lights.set_bar(haste, mix(rgb(0x4DE0FF), rgb(0xFFC24A), haste));
    let colour = match game.agent.health {
        ..=LOW_HEALTH => mix(rgb(0x601030), rgb(0xFF3D7A), pulse(age, 45)),
        _ => rgb(0x2AE67A),
    };
    let health = game.agent.health / FULL_HEALTH;
    gauge(lights.switches.iter_mut().rev(), health, colour);
    lights
}
