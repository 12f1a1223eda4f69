//! One depth picture, and the lens that took it.

use std::time::Duration;

use serde::{Deserialize, Serialize};

use crate::Error;

/// A pinhole lens, in pixels.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lens {
    pub fx: f32,
    pub fy: f32,
    pub cx: f32,
    pub cy: f32,
    /// The right of the picture is the player's own right.
    pub mirrored: bool,
}

impl Lens {
    /// From the angles that a picture of this size spans, in radians.
    pub fn spanning([across, down]: [f32; 2], [width, height]: [usize; 2], mirrored: bool) -> Self {
        let (width, height) = (width as f32, height as f32);
        Self {
            fx: width / 2.0 / (across / 2.0).tan(),
            fy: height / 2.0 / (down / 2.0).tan(),
            cx: (width - 1.0) / 2.0,
            cy: (height - 1.0) / 2.0,
            mirrored,
        }
    }

    pub(crate) fn check(self) -> Result<(), Error> {
        let focal = |f| (10.0..=10_000.0).contains(&f);
        let centre = |c: f32| c.abs() <= Frame::LONGEST_SIDE as f32;
        let possible = focal(self.fx) && focal(self.fy) && centre(self.cx) && centre(self.cy);
        possible.then_some(()).ok_or(Error::Lens(self))
    }
}

/// Millimetres for each 11-bit reading.
pub(crate) type DepthTable = [u16; 2048];

/// Depths row by row from the top left; 0 is no reading.
#[derive(Clone, Copy, Debug)]
pub struct Frame<'a> {
    readings: &'a [u16],
    table: Option<&'a DepthTable>,
    pub(crate) size: [usize; 2],
    pub(crate) lens: Lens,
    pub(crate) time: Duration,
}

impl<'a> Frame<'a> {
    pub const SHORTEST_SIDE: usize = 16;
    pub const LONGEST_SIDE: usize = 2048;

    /// `time` counts from any moment, the same for all of a camera's frames.
    pub fn new(mm: &'a [u16], size: [usize; 2], lens: Lens, time: Duration) -> Result<Self, Error> {
        Self::check_size(size)?;
        if mm.len() != size[0] * size[1] {
            let found = mm.len();
            return Err(Error::FrameLength { size, found });
        }
        lens.check()?;
        Ok(Self {
            readings: mm,
            table: None,
            size,
            lens,
            time,
        })
    }

    pub(crate) fn check_size(size: [usize; 2]) -> Result<(), Error> {
        let fits = |side| (Self::SHORTEST_SIDE..=Self::LONGEST_SIDE).contains(side);
        let fitting = size.iter().all(fits).then_some(());
        fitting.ok_or(Error::FrameSize(size))
    }

    /// Takes the readings as raw ones. The tracker converts only the few that it looks at.
    pub(crate) fn through(self, table: &'a DepthTable) -> Self {
        let table = Some(table);
        Self { table, ..self }
    }

    pub fn millimetres(&self) -> impl Iterator<Item = u16> {
        self.readings.iter().map(|&reading| self.to_mm(reading))
    }

    pub(crate) fn row(&self, row: usize) -> &'a [u16] {
        &self.readings[row * self.size[0]..][..self.size[0]]
    }

    pub(crate) fn to_mm(self, reading: u16) -> u16 {
        match self.table {
            Some(table) => table[usize::from(reading) % table.len()],
            None => reading,
        }
    }
}
