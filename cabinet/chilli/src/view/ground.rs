//! The floor, walls and props as each frame shows them.

use draw::{Frame, Point, Rectangle, Sheet, WIDTH};
use embedded_graphics::geometry::OriginDimensions;
use sim_base::Ticks;
use sim_chilli::{Chilli, Level};

use super::FIELD;
use super::dark::Darkness;
use super::terrain::{SWAY, Terrain};

pub enum Ground {
    Lit {
        picture: Frame,
        corner: Point,
        props: Sheet,
        places: Vec<(Point, usize)>,
        age: Ticks,
    },
    Dark(Box<Darkness>),
}

impl Ground {
    pub fn new(level: &Level, range: Rectangle) -> Self {
        let terrain = Terrain::new(level, range);
        let mut picture = terrain.colours();
        if level.dark {
            terrain.paint_props(&mut picture, 0);
            return Self::Dark(Box::new(Darkness::new(picture, &terrain.normals(), range)));
        }
        Self::Lit {
            picture,
            corner: range.top_left,
            places: terrain.prop_places().collect(),
            props: terrain.props,
            age: 0,
        }
    }

    pub fn update(&mut self, game: &Chilli, origin: Point) {
        match self {
            Self::Lit { age, .. } => *age += 1,
            Self::Dark(darkness) => darkness.relight(game, origin),
        }
    }

    /// Covers the field.
    pub fn draw(&self, frame: &mut Frame, origin: Point) {
        match self {
            Self::Lit {
                picture,
                corner,
                props,
                places,
                age,
            } => {
                let (corner, width) = (origin + *corner, WIDTH as usize);
                let stride = picture.size().width as usize;
                let from = picture
                    .pixels()
                    .chunks_exact(stride)
                    .skip((FIELD.top_left.y - corner.y) as usize);
                let to = frame
                    .pixels_and_slack_mut()
                    .chunks_exact_mut(width)
                    .skip(FIELD.top_left.y as usize);
                for (to, from) in to.zip(from) {
                    to.copy_from_slice(&from[-corner.x as usize..][..width]);
                }
                for (place, row) in places {
                    let gust = (*age as usize + place.x.unsigned_abs() as usize / 6) / 22;
                    frame.draw(props.get(gust % SWAY, *row), corner + *place);
                }
            }
            Self::Dark(darkness) => darkness.draw(frame, origin),
        }
    }

    pub fn darkness(&self) -> Option<&Darkness> {
        match self {
            Self::Lit { .. } => None,
            Self::Dark(darkness) => Some(darkness),
        }
    }
}
