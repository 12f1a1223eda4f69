//! From rendered depth frames, through fakenect and libfreenect, to a move in a game.

use sensor::rendered::{self, Actor, Room};

use crate::Home;
use crate::desktop::Desktop;

#[test]
fn a_jump_before_the_kinect_shows_in_the_mirror_and_cranks_the_dynamo() {
    let home = Home::new();
    let recording = home.path("kinect");
    std::fs::create_dir(&recording).unwrap();
    let room = Room::kinect();
    let film = room.film(3.0, |seconds| [Actor::ADULT.jumping(250.0, seconds - 1.5)]);
    let level = include_str!("../../captain/levels/tutorial.toml");
    let nothing_comes = level.replacen("timeline = [", "timeline = [{ wait = 600 },", 1);
    std::fs::write(home.path("level.toml"), nothing_comes).unwrap();
    let mut program = home.command("play captain --level-file level.toml");
    program.envs(rendered::fakenect(&recording, film).unwrap());
    program.env("SDL_AUDIODRIVER", "dummy");
    let desktop = Desktop::running(program);

    let green = [0x8A, 0xD9, 0x5A];
    desktop.wait_for("the silhouette", |screen| {
        (262..300).any(|y| screen.at(588, y) == green)
    });
    // Only the dynamo's bolts bring gold to the sky beside the battery.
    let is_gold = |[red, green, blue]: [i32; 3]| red > 220 && green > 170 && blue < 110;
    desktop.wait_for("the dynamo", |screen| {
        (80..130).any(|y| (67..74).any(|x| is_gold(screen.at(x, y))))
    });
}
