//! The frame buffer.

use std::convert::Infallible;
use std::ops::Range;

use embedded_graphics::Pixel;
use embedded_graphics::prelude::*;

use crate::blend::Tint;
use crate::{Colour, Rectangle, area, blend, rgb};

pub const WIDTH: i32 = 640;
pub const HEIGHT: i32 = 360;
pub const SCREEN: Rectangle = area(0, 0, WIDTH, HEIGHT);

/// Rows of `0x??RRGGBB` pixels.
#[derive(Clone)]
pub struct Frame {
    pub(crate) pixels: Vec<u32>,
    pub(crate) size: Size,
    pub(crate) clip: Bounds,
}

/// An area as the ranges that loops need.
#[derive(Clone, Debug)]
pub(crate) struct Bounds {
    pub x: Range<i32>,
    pub y: Range<i32>,
}

impl Bounds {
    pub fn of(area: Rectangle) -> Self {
        let (start, end) = (area.top_left, area.top_left + area.size);
        Self {
            x: start.x..end.x,
            y: start.y..end.y,
        }
    }

    pub fn within(&self, other: &Self) -> Self {
        let overlap = |a: &Range<i32>, b: &Range<i32>| a.start.max(b.start)..a.end.min(b.end);
        Self {
            x: overlap(&self.x, &other.x),
            y: overlap(&self.y, &other.y),
        }
    }

    pub fn is_empty(&self) -> bool {
        self.x.is_empty() || self.y.is_empty()
    }
}

/// The top, bottom, left and right of an area's border, which do not overlap.
pub fn edges(of: Rectangle, thick: i32) -> [Rectangle; 4] {
    let (Point { x, y }, size) = (of.top_left, Point::zero() + of.size);
    let [top, bottom] = [y, y + size.y - thick].map(|y| area(x, y, size.x, thick));
    let post = |x| area(x, y + thick, thick, size.y - 2 * thick);
    [top, bottom, post(x), post(x + size.x - thick)]
}

impl Frame {
    /// Spare pixels after the last row, so that a vector may start at any pixel.
    pub const SLACK: usize = 8;

    pub fn new(size: Size) -> Self {
        let pixels = vec![0; (size.width * size.height) as usize + Self::SLACK];
        Self {
            pixels,
            size,
            clip: Bounds::of(Rectangle::new(Point::zero(), size)),
        }
    }

    pub fn screen() -> Self {
        Self::new(SCREEN.size)
    }

    pub fn pixels(&self) -> &[u32] {
        &self.pixels[..self.pixels.len() - Self::SLACK]
    }

    /// Every row and then the slack, for a renderer that does its own clipping.
    pub fn pixels_and_slack_mut(&mut self) -> &mut [u32] {
        &mut self.pixels
    }

    /// The part of an area that drawing may change just now.
    pub fn drawable(&self, of: Rectangle) -> Rectangle {
        let Bounds { x, y } = self.clip.within(&Bounds::of(of));
        area(x.start, y.start, x.end - x.start, y.end - y.start)
    }

    pub fn colour_at(&self, at: Point) -> Colour {
        rgb(self.pixels[(at.y * self.size.width as i32 + at.x) as usize])
    }

    /// Draws with everything outside `area` left alone.
    pub fn clipped(&mut self, area: Rectangle, draw: impl FnOnce(&mut Self)) {
        let inner = self.clip.within(&Bounds::of(area));
        let outer = std::mem::replace(&mut self.clip, inner);
        draw(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, area: Rectangle, colour: Colour) {
        self.rows(area)
            .for_each(|row| row.fill(colour.into_storage()));
    }

    /// Lays a see-through colour over an area.
    pub fn wash(&mut self, area: Rectangle, colour: Colour, opacity: f32) {
        let weight = blend::weight(opacity);
        if weight > 0 {
            let tint = Tint::new(colour.into_storage(), weight);
            self.rows(area).for_each(|row| blend::wash(row, tint));
        }
    }

    /// A glow at the left and right edges, which fades inwards from `opacity`: the alarm of a hit.
    pub fn wash_sides(&mut self, colour: Colour, opacity: f32) {
        const STEPS: usize = 24;
        if blend::weight(opacity) == 0 {
            return;
        }
        let tints: [_; STEPS] = std::array::from_fn(|step| {
            let share = opacity * (1.0 - step as f32 / STEPS as f32).powi(2);
            Tint::new(colour.into_storage(), blend::weight(share).max(1))
        });
        for row in self.rows(SCREEN) {
            if let Some((left, rest)) = row.as_chunks_mut().0.split_first_chunk_mut::<STEPS>()
                && let Some(right) = rest.last_chunk_mut::<STEPS>()
            {
                for ((left, right), tint) in left.iter_mut().zip(right.iter_mut().rev()).zip(&tints)
                {
                    (*left, *right) = (tint.over(*left), tint.over(*right));
                }
            }
        }
    }

    /// Washes the outermost pixels of an area.
    pub fn wash_outline(&mut self, of: Rectangle, colour: Colour, opacity: f32) {
        for edge in edges(of, 1) {
            self.wash(edge, colour, opacity);
        }
    }

    /// Washes what would show of a shadow that a solid area casts to the right and downwards.
    pub fn wash_shadow(&mut self, of: Rectangle, cast: Point, colour: Colour, opacity: f32) {
        let (start, end) = (of.top_left + cast, of.top_left + of.size);
        let beside = area(end.x, start.y, cast.x, end.y - start.y);
        self.wash(beside, colour, opacity);
        self.wash(
            area(start.x, end.y, of.size.width as i32, cast.y),
            colour,
            opacity,
        );
    }

    /// Moves the whole picture by a few pixels; the edges that it uncovers keep what they had.
    pub fn nudge(&mut self, by: Point) {
        if by == Point::zero() {
            return;
        }
        let (width, height) = (self.size.width as i32, self.size.height as i32);
        let kept = (width - by.x.abs()).max(0) as usize;
        for step in 0..height - by.y.abs() {
            let to = if by.y > 0 { height - 1 - step } else { step };
            let from = ((to - by.y) * width + (-by.x).max(0)) as usize;
            self.pixels
                .copy_within(from..from + kept, (to * width + by.x.max(0)) as usize);
        }
    }

    /// Draws another frame at half its size, each pixel the mean of four.
    pub fn draw_halved(&mut self, whole: &Self, at: Point) {
        let over = Rectangle::new(at, whole.size / 2);
        let skipped = self.drawable(over).top_left - at;
        let width = whole.size.width as usize;
        let pairs_of_rows = whole.pixels.chunks_exact(2 * width);
        for (to, rows) in self.rows(over).zip(pairs_of_rows.skip(skipped.y as usize)) {
            let row = |start: usize| &rows[start + 2 * skipped.x as usize..][..2 * to.len()];
            let ((upper, upper_rest), (lower, lower_rest)) =
                (row(0).as_chunks(), row(width).as_chunks());
            let (fours, ones) = to.as_chunks_mut();
            for (four, (upper, lower)) in fours.iter_mut().zip(upper.iter().zip(lower)) {
                *four = blend::halve(upper, lower);
            }
            for (index, one) in ones.iter_mut().enumerate() {
                let pair = |rest: &[u32]| std::array::from_fn(|lane| rest[2 * index + lane % 2]);
                *one = blend::halve(&pair(upper_rest), &pair(lower_rest))[0];
            }
        }
    }

    /// Takes the whole picture of another frame of its size.
    pub fn copy_from(&mut self, other: &Self) {
        self.pixels.copy_from_slice(&other.pixels);
    }

    pub fn to_png(&self) -> Vec<u8> {
        let rgb = self.pixels().iter().flat_map(|pixel| {
            let [_, r, g, b] = pixel.to_be_bytes();
            [r, g, b]
        });
        let mut file = Vec::new();
        let mut encoder = png::Encoder::new(&mut file, self.size.width, self.size.height);
        encoder.set_color(png::ColorType::Rgb);
        encoder.set_compression(png::Compression::Fast);
        let written = encoder.write_header().and_then(|mut writer| {
            writer.write_image_data(&rgb.collect::<Vec<_>>())?;
            writer.finish()
        });
        written.expect("writing a whole picture to memory");
        file
    }

    fn rows(&mut self, area: Rectangle) -> impl Iterator<Item = &mut [u32]> {
        let bounds = self.clip.within(&Bounds::of(area));
        let width = self.size.width as usize;
        let Bounds { x, y } = if bounds.is_empty() {
            Bounds { x: 0..0, y: 0..0 }
        } else {
            bounds
        };
        let (first, length) = (y.start as usize * width + x.start as usize, x.len());
        let mut rest = &mut self.pixels[first..];
        y.map(move |_| {
            let all = std::mem::take(&mut rest);
            let (row, below) = all.split_at_mut(width.min(all.len()));
            rest = below;
            &mut row[..length]
        })
    }
}

impl OriginDimensions for Frame {
    fn size(&self) -> Size {
        self.size
    }
}

impl DrawTarget for Frame {
    type Color = Colour;
    type Error = Infallible;

    fn draw_iter<I: IntoIterator<Item = Pixel<Colour>>>(
        &mut self,
        all: I,
    ) -> Result<(), Infallible> {
        for Pixel(Point { x, y }, colour) in all {
            if self.clip.x.contains(&x) && self.clip.y.contains(&y) {
                self.pixels[(y * self.size.width as i32 + x) as usize] = colour.into_storage();
            }
        }
        Ok(())
    }

    fn fill_contiguous<I>(&mut self, area: &Rectangle, colours: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Colour>,
    {
        let shown = self.clip.within(&Bounds::of(*area));
        let width = area.size.width as usize;
        let hidden_above = (shown.y.start - area.top_left.y) as usize * width;
        let mut skip = hidden_above + (shown.x.start - area.top_left.x) as usize;
        let mut colours = colours.into_iter();
        for row in self.rows(*area) {
            let hidden_beside = width - row.len();
            for (pixel, colour) in row.iter_mut().zip(colours.by_ref().skip(skip)) {
                *pixel = colour.into_storage();
            }
            skip = hidden_beside;
        }
        Ok(())
    }

    fn fill_solid(&mut self, area: &Rectangle, colour: Colour) -> Result<(), Infallible> {
        self.fill(*area, colour);
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::at;

    fn counting() -> Frame {
        let mut frame = Frame::new(Size::new(3, 3));
        let Ok(()) = frame.fill_contiguous(&area(0, 0, 3, 3), (1..).map(rgb));
        frame
    }

    #[test]
    fn a_contiguous_fill_drops_what_hangs_over_the_edge() {
        let mut frame = Frame::new(Size::new(3, 3));
        let Ok(()) = frame.fill_contiguous(&area(-1, -1, 3, 3), (1..).map(rgb));
        assert_eq!(frame.pixels(), [5, 6, 0, 8, 9, 0, 0, 0, 0]);
    }

    #[test]
    fn a_clip_holds_only_inside_its_closure() {
        let mut frame = counting();
        frame.clipped(area(1, 1, 9, 1), |frame| frame.fill(SCREEN, rgb(0)));
        frame.fill(area(0, 0, 1, 1), rgb(0));
        assert_eq!(frame.pixels(), [0, 2, 3, 4, 0, 0, 7, 8, 9]);
    }

    #[test]
    fn a_nudge_moves_the_picture_and_keeps_the_edges() {
        let (mut down_left, mut up_right) = (counting(), counting());
        down_left.nudge(at(-1, 1));
        up_right.nudge(at(1, -1));
        assert_eq!(down_left.pixels(), [1, 2, 3, 2, 3, 6, 5, 6, 9]);
        assert_eq!(up_right.pixels(), [1, 4, 5, 4, 7, 8, 7, 8, 9]);
    }

    #[test]
    fn a_halved_frame_is_cut_by_the_edges() {
        let mut whole = Frame::new(Size::new(4, 4));
        let Ok(()) = whole.fill_contiguous(&area(0, 0, 4, 4), (0..).step_by(4).map(rgb));
        let mut frame = Frame::new(Size::new(3, 3));
        for corner in [at(-1, -1), at(2, 1), at(9, 9), at(-9, 0)] {
            frame.draw_halved(&whole, corner);
        }
        assert_eq!(frame.pixels(), [50, 0, 0, 0, 0, 10, 0, 0, 42]);
    }

    #[test]
    fn the_sides_glow_alike_and_the_middle_is_left() {
        let mut frame = Frame::screen();
        frame.wash_sides(rgb(0xC80000), 0.5);
        let reds = [0, 48, 96].map(|x| [x, WIDTH - 1 - x].map(|x| frame.colour_at(at(x, 9)).r()));
        assert_eq!(reds, [[100; 2], [25; 2], [0; 2]]);
    }

    #[test]
    fn a_wash_mixes_every_pixel_of_an_odd_width() {
        let mut frame = Frame::new(Size::new(23, 1));
        frame.fill(SCREEN, rgb(0x00FF80));
        frame.wash(SCREEN, rgb(0xFF0040), 0.5);
        assert_eq!(frame.pixels(), [0x807F60; 23]);
    }
}
