//! Eases after the player, and stops at the map's edge.

use draw::{HEIGHT, Point, Rectangle, SCREEN, WIDTH, at};
use sim_chilli::Chilli;

use super::{CELL, middle_of};

/// Room above the map, so that the counter covers only part of its top wall.
const HEADROOM: i32 = 40;
const EASE: f32 = 0.12;
/// Rows of fire flicker when they scroll fast, so the top speed, in pixels a tick, falls from the
/// first figure to the second as the map fills with this many blocks.
const TOP_SPEEDS: [f32; 2] = [3.6, 0.8];
const MUCH_FIRE: f32 = 28.0;
/// However slow, it never trails by more than this, across and down.
const LEASH: [f32; 2] = [150.0, 36.0];
/// Fire on black flickers the most, and there is less to see ahead.
const LEASH_IN_THE_DARK: [f32; 2] = [150.0, 72.0];

pub struct Camera {
    /// The screen's top left on the map, and the least and most that it may be.
    corner: [f32; 2],
    least: Point,
    most: Point,
}

impl Camera {
    pub fn new(game: &Chilli) -> Self {
        let map = &game.level.map;
        let size = at(map.width.into(), map.height.into()) * CELL;
        let spare = size + at(0, HEADROOM) - SCREEN.size;
        // A map that is smaller than the screen stays in its middle.
        let least = spare.component_min(Point::zero()) / 2 - at(0, HEADROOM);
        let mut camera = Self {
            corner: [0.0; 2],
            least,
            most: least + spare.component_max(Point::zero()),
        };
        camera.corner = camera.target(game);
        camera
    }

    /// All of the map that can ever be on screen.
    pub fn range(&self) -> Rectangle {
        Rectangle::with_corners(self.least, self.most + SCREEN.size - at(1, 1))
    }

    pub fn follow(&mut self, game: &Chilli) {
        let target = self.target(game);
        let ([fast, slow], fire) = (TOP_SPEEDS, game.fire.len() as f32 / MUCH_FIRE);
        let speed = fast + (slow - fast) * fire.min(1.0);
        let leash = if game.level.dark {
            LEASH_IN_THE_DARK
        } else {
            LEASH
        };
        for ((corner, target), leash) in self.corner.iter_mut().zip(target).zip(leash) {
            let eased = *corner + ((target - *corner) * EASE).clamp(-speed, speed);
            *corner = eased.clamp(target - leash, target + leash);
        }
    }

    /// Where the map's top left lies on the screen.
    pub fn origin(&self) -> Point {
        let [x, y] = self.corner.map(|along| -along.round() as i32);
        at(x, y)
    }

    fn target(&self, game: &Chilli) -> [f32; 2] {
        let centred = middle_of(&game.player.walker) - at(WIDTH, HEIGHT + HEADROOM) / 2;
        let corner = centred.component_max(self.least).component_min(self.most);
        [corner.x as f32, corner.y as f32]
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::BadChilliPeppers;
    use sim_base::Game;
    use sim_base::grid::Cell;
    use stage::{LevelFile, LevelId};

    #[test]
    fn it_eases_after_the_player_and_stops_at_the_edge() {
        let file = LevelFile::<BadChilliPeppers>::built_in(LevelId::Number(6)).unwrap();
        let mut game = Chilli::new(&file.level, Chilli::fresh_start(1));
        let mut camera = Camera::new(&game);
        let mut origin_after = |x, y, ticks| {
            game.player.walker.cell = Cell { x, y };
            (0..ticks).for_each(|_| camera.follow(&game));
            camera.origin()
        };
        assert_eq!(origin_after(13, 8, 200).x, WIDTH / 2 - 13 * CELL - CELL / 2);
        assert!((-111..-100).contains(&origin_after(1, 1, 1).x));
        assert_eq!(origin_after(1, 1, 200), at(0, HEADROOM));
        assert_eq!(
            origin_after(25, 15, 200),
            at(WIDTH - 27 * CELL, HEIGHT - 17 * CELL)
        );
    }
}
