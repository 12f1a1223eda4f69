//! Pictures kept as runs of visible pixels, so that drawing skips what is clear.

use embedded_graphics::prelude::*;

use crate::frame::Bounds;
use crate::indexed::Indexed;
use crate::{Colour, Frame, Rectangle, area, at, blend, rgb};

#[derive(Clone, Copy, Debug)]
struct Run {
    x: u16,
    y: u16,
    length: u16,
    start: u32,
}

#[derive(Clone, Debug)]
pub struct Sprite {
    size: Size,
    pixels: Vec<u32>,
    solid: Vec<Run>,
    /// Runs that are partly see-through.
    soft: Vec<Run>,
    /// Takes the place of `pixels` in a compact sprite.
    indexed: Option<Box<Indexed>>,
}

impl Sprite {
    /// From rows of `0xAARRGGBB` pixels.
    pub fn from_rows<'a>(size: Size, rows: impl Iterator<Item = &'a [u32]>) -> Self {
        let (mut pixels, mut solid, mut soft) = (Vec::new(), Vec::new(), Vec::new());
        let class = |pixel: &u32| (pixel >> 24 > 0, pixel >> 24 == 0xFF);
        for (y, row) in (0..).zip(rows) {
            let mut x = 0;
            for span in row.chunk_by(|a, b| class(a) == class(b)) {
                let run = Run {
                    x,
                    y,
                    length: span.len() as u16,
                    start: pixels.len() as u32,
                };
                x += run.length;
                match class(&span[0]) {
                    (false, _) => continue,
                    (true, true) => solid.push(run),
                    (true, false) => soft.push(run),
                }
                pixels.extend_from_slice(span);
            }
        }
        pixels.shrink_to_fit();
        solid.shrink_to_fit();
        Self {
            size,
            pixels,
            solid,
            soft,
            indexed: None,
        }
    }

    /// Flattens a drawing into one sprite. What it leaves undrawn is clear; anything see-through
    /// must be drawn over something solid.
    pub fn bake(size: Size, draw: impl FnOnce(&mut Frame)) -> Self {
        const UNDRAWN: u32 = 0x00FE_01FD;
        let mut frame = Frame::new(size);
        frame.pixels.fill(UNDRAWN);
        draw(&mut frame);
        for pixel in &mut frame.pixels {
            *pixel = if *pixel == UNDRAWN {
                0
            } else {
                *pixel | 0xFF00_0000
            };
        }
        Self::from_rows(size, frame.pixels().chunks_exact(size.width as usize))
    }

    pub fn size(&self) -> Size {
        self.size
    }

    pub fn width(&self) -> i32 {
        self.size.width as i32
    }

    pub fn height(&self) -> i32 {
        self.size.height as i32
    }

    /// The top left that puts its middle on a point.
    pub fn centred_on(&self, point: Point) -> Point {
        point - self.size / 2
    }

    /// The top left that puts the middle of its bottom edge on a point.
    pub fn standing_on(&self, point: Point) -> Point {
        point - at(self.width() / 2, self.height())
    }

    /// The same picture in a quarter of the memory, if it has at most 256 colours. It is several
    /// times slower to draw and cannot be mirrored or turned, so it is for what is seldom drawn.
    pub fn compact(self) -> Self {
        match Indexed::of(&self.pixels) {
            Some(indexed) if self.indexed.is_none() => Self {
                pixels: Vec::new(),
                indexed: Some(Box::new(indexed)),
                ..self
            },
            _ => self,
        }
    }

    /// The colour of a part, if it is solid and has only one.
    fn plain_colour(&self, part: Rectangle) -> Option<Colour> {
        let Bounds { x, y } = Bounds::of(part);
        let covering = self.solid.iter().filter(|run| {
            let start = i32::from(run.x);
            y.contains(&run.y.into()) && start <= x.start && x.end <= start + i32::from(run.length)
        });
        let mut pixels = covering.clone().flat_map(|run| {
            let first = run.start as usize + x.start as usize - usize::from(run.x);
            self.pixels.get(first..first + x.len()).unwrap_or_default()
        });
        let first = *pixels.next()?;
        (covering.count() == y.len() && pixels.all(|pixel| *pixel == first)).then(|| rgb(first))
    }

    /// Only its outline, which is enough for [`Frame::draw_banded`].
    pub(crate) fn without_pixels(self) -> Self {
        let pixels = Vec::new();
        Self { pixels, ..self }
    }

    /// Left for right.
    pub fn mirrored(&self) -> Self {
        let mut mirror = self.clone();
        for run in mirror.solid.iter_mut().chain(&mut mirror.soft) {
            run.x = self.size.width as u16 - run.x - run.length;
            mirror.pixels[run.start as usize..][..run.length.into()].reverse();
        }
        mirror
    }

    /// Turned clockwise and scaled about its middle, within the same frame.
    pub fn turned(&self, turns: f32, scale: f32) -> Self {
        let (width, height) = (self.width(), self.height());
        let mut flat = vec![0; (width * height) as usize];
        for run in self.solid.iter().chain(&self.soft) {
            let pixels = &self.pixels[run.start as usize..][..run.length.into()];
            let start = usize::from(run.y) * width as usize + usize::from(run.x);
            flat[start..][..pixels.len()].copy_from_slice(pixels);
        }
        // Rounded, so that processors whose sines differ in the last bit pick the same pixels.
        let (sin, cos) = (turns * std::f32::consts::TAU).sin_cos();
        let [sin, cos] = [sin, cos].map(|ratio| (ratio / scale * 256.0).round() as i32);
        let source = |index: i32| {
            let (x, y) = (
                2 * (index % width) + 1 - width,
                2 * (index / width) + 1 - height,
            );
            let from = at(
                x * cos + y * sin + 256 * width,
                y * cos - x * sin + 256 * height,
            );
            let (x, y) = (from.x.div_euclid(512), from.y.div_euclid(512));
            let is_inside = (0..width).contains(&x) && (0..height).contains(&y);
            if is_inside {
                flat[(y * width + x) as usize]
            } else {
                0
            }
        };
        let pixels: Vec<_> = (0..width * height).map(source).collect();
        Self::from_rows(self.size, pixels.chunks_exact(width as usize))
    }

    /// Top for bottom.
    pub fn upside_down(&self) -> Self {
        let mut flipped = self.clone();
        for runs in [&mut flipped.solid, &mut flipped.soft] {
            runs.reverse();
            runs.iter_mut()
                .for_each(|run| run.y = self.size.height as u16 - 1 - run.y);
        }
        flipped
    }
}

impl Frame {
    pub fn draw(&mut self, sprite: &Sprite, at: Point) {
        match &sprite.indexed {
            None => self.paint(sprite, &sprite.solid, at, |to, from, _| {
                blend::copy(to, from)
            }),
            Some(indexed) => self.cover(sprite, &sprite.solid, at, |to, first, _| {
                indexed.copy(first, to)
            }),
        }
        self.paint(sprite, &sprite.soft, at, |to, from, _| {
            blend::overlay(to, from, 256)
        });
    }

    pub fn draw_centred(&mut self, sprite: &Sprite, middle: Point) {
        self.draw(sprite, sprite.centred_on(middle));
    }

    pub fn draw_faded(&mut self, sprite: &Sprite, at: Point, opacity: f32) {
        match blend::weight(opacity) {
            0 => {}
            256 => self.draw(sprite, at),
            weight => {
                self.paint(sprite, &sprite.solid, at, |to, from, _| {
                    blend::fade(to, from, weight)
                });
                self.paint(sprite, &sprite.soft, at, |to, from, _| {
                    blend::overlay(to, from, weight)
                });
            }
        }
    }

    /// Washes the sprite's shape with one colour: a shadow, a glow or the flash of a hit.
    pub fn draw_shape(&mut self, sprite: &Sprite, at: Point, colour: Colour, opacity: f32) {
        let (colour, weight) = (colour.into_storage(), blend::weight(opacity));
        if weight > 0 {
            self.cover(sprite, &sprite.solid, at, |to, _, _| {
                blend::wash(to, blend::Tint::new(colour, weight))
            });
        }
    }

    /// Fills the sprite's shape with a colour for each of its rows.
    pub(crate) fn draw_banded(&mut self, sprite: &Sprite, at: Point, of_row: impl Fn(u16) -> u32) {
        self.cover(sprite, &sprite.solid, at, |to, _, y| to.fill(of_row(y)));
    }

    /// Fills an area with a frame cut in three by three: corners kept, sides and middle tiled.
    pub fn draw_nine_slice(&mut self, sprite: &Sprite, over: Rectangle) {
        let Bounds { x, y } = Bounds::of(over);
        let (tile_width, tile_height) = (sprite.width() / 3, sprite.height() / 3);
        let inset = at(tile_width, tile_height);
        let plain = sprite.plain_colour(Rectangle::new(inset, sprite.size / 3));
        if let Some(colour) = plain {
            let size = at(x.len() as i32, y.len() as i32) - inset * 2;
            self.fill(
                area(x.start + inset.x, y.start + inset.y, size.x, size.y),
                colour,
            );
        }
        for (row, top, height) in slices(y.start, y.end, tile_height) {
            let is_tiled = |(column, ..): &(i32, _, _)| plain.is_none() || (row, *column) != (1, 1);
            for (column, left, width) in slices(x.start, x.end, tile_width).filter(is_tiled) {
                let origin = at(left - column * tile_width, top - row * tile_height);
                self.clipped(area(left, top, width, height), |frame| {
                    frame.draw(sprite, origin)
                });
            }
        }
    }

    #[inline(always)]
    fn paint(
        &mut self,
        sprite: &Sprite,
        runs: &[Run],
        at: Point,
        put: impl Fn(&mut [u32], &[u32], u16),
    ) {
        match &sprite.indexed {
            None => self.cover(sprite, runs, at, |to, first, y| {
                put(to, &sprite.pixels[first..][..to.len()], y)
            }),
            Some(indexed) => self.cover(sprite, runs, at, |to, first, y| {
                indexed.expand(first, to, |to, from| put(to, from, y))
            }),
        }
    }

    /// Hands `put` what each run covers, the index of its first pixel there, and its row.
    #[inline(always)]
    fn cover(
        &mut self,
        sprite: &Sprite,
        runs: &[Run],
        at: Point,
        put: impl Fn(&mut [u32], usize, u16),
    ) {
        let shown = self
            .clip
            .within(&Bounds::of(Rectangle::new(at, sprite.size)));
        if shown.is_empty() || runs.is_empty() {
            return;
        }
        let stride = self.size.width as usize;
        let is_whole =
            shown.x.len() == sprite.width() as usize && shown.y.len() == sprite.height() as usize;
        if is_whole {
            let target = &mut self.pixels[at.y as usize * stride + at.x as usize..];
            for run in runs {
                let offset = usize::from(run.y) * stride + usize::from(run.x);
                let to = &mut target[offset..offset + usize::from(run.length)];
                put(to, run.start as usize, run.y);
            }
            return;
        }
        let row_of = |run: &Run| at.y + i32::from(run.y);
        let runs = &runs[runs.partition_point(|run| row_of(run) < shown.y.start)..];
        for run in runs.iter().take_while(|run| row_of(run) < shown.y.end) {
            let start = at.x + i32::from(run.x);
            let left = start.max(shown.x.start);
            let length = (start + i32::from(run.length)).min(shown.x.end) - left;
            if length > 0 {
                let first = run.start as usize + (left - start) as usize;
                let offset = row_of(run) as usize * stride + left as usize;
                put(&mut self.pixels[offset..][..length as usize], first, run.y);
            }
        }
    }
}

/// Which third of a nine-slice goes where along one axis: (third, position, length).
fn slices(start: i32, end: i32, tile: i32) -> impl Iterator<Item = (i32, i32, i32)> {
    let middle = (start + tile..end - tile).step_by(tile as usize);
    let middle = middle.map(move |position| (1, position, tile.min(end - tile - position)));
    [(0, start, tile)]
        .into_iter()
        .chain(middle)
        .chain([(2, end - tile, tile)])
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;
    use proptest::test_runner::RngSeed;

    use super::*;
    use crate::{SCREEN, mix};

    fn sprite(width: usize, pixels: &[u32]) -> Sprite {
        let size = Size::new(width as u32, (pixels.len() / width) as u32);
        Sprite::from_rows(size, pixels.chunks_exact(width))
    }

    fn drawn(size: Size, draw: impl FnOnce(&mut Frame)) -> Vec<u32> {
        let mut frame = Frame::new(size);
        draw(&mut frame);
        frame
            .pixels()
            .iter()
            .map(|pixel| pixel & 0xFF_FFFF)
            .collect()
    }

    proptest! {
        #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..Default::default() })]

        #[test]
        fn runs_draw_what_a_pixel_by_pixel_blit_would(
            spans in prop::collection::vec((prop::sample::select(&[0_u32, 90, 255][..]), 1..45_usize), 40),
            width in 1..40_usize,
            origin in (-40..50, -12..12),
            is_compact: bool,
        ) {
            let alphas = spans.iter().flat_map(|&(alpha, length)| std::iter::repeat_n(alpha, length));
            let pixels: Vec<_> = alphas.zip(0..).map(|(alpha, n)| (alpha << 24) | (n % 83 * 77_919)).collect();
            let (sprite, backdrop) = (sprite(width, &pixels), rgb(0x336699));
            let sprite = if is_compact { sprite.compact() } else { sprite };
            prop_assert_eq!(sprite.indexed.is_some(), is_compact);
            let mut frame = Frame::new(Size::new(48, 60));
            frame.fill(SCREEN, backdrop);
            frame.draw(&sprite, origin.into());
            for point in frame.bounding_box().points() {
                let inner = point - Point::from(origin);
                let is_covered = Rectangle::new(Point::zero(), sprite.size).contains(inner);
                let over = if is_covered { pixels[(inner.y * width as i32 + inner.x) as usize] } else { 0 };
                let (want, got) = (mix(backdrop, rgb(over), (over >> 24) as f32 / 255.0), frame.colour_at(point));
                let error = [want.r().abs_diff(got.r()), want.g().abs_diff(got.g()), want.b().abs_diff(got.b())];
                prop_assert!(error.iter().all(|&error| error <= u8::from(over >> 24 == 90)), "{point}");
            }
        }
    }

    #[test]
    fn a_sprite_flips_both_ways() {
        let corner = sprite(3, &[0xFF00_0001, 0xFF00_0002, 0, 0xFF00_0003, 0, 0]);
        let flipped = corner.mirrored().upside_down();
        assert_eq!(
            drawn(corner.size, |frame| frame.draw(&flipped, at(0, 0))),
            [0, 0, 3, 0, 2, 1]
        );
    }

    #[test]
    fn a_nine_slice_stretches_only_its_middle() {
        let card = sprite(3, &(1..=9).map(|n| 0xFF00_0000 | n).collect::<Vec<_>>());
        let picture = drawn(Size::new(4, 3), |frame| {
            frame.draw_nine_slice(&card, area(0, 0, 4, 3))
        });
        assert_eq!(picture, [1, 2, 2, 3, 4, 5, 5, 6, 7, 8, 8, 9]);
    }

    #[test]
    fn what_a_baking_leaves_undrawn_is_clear() {
        let baked = Sprite::bake(Size::new(2, 1), |frame| {
            frame.fill(area(1, 0, 1, 1), rgb(0))
        });
        let picture = drawn(baked.size, |frame| {
            frame.fill(SCREEN, rgb(7));
            frame.draw(&baked, at(0, 0));
        });
        assert_eq!(picture, [7, 0]);
    }
}
