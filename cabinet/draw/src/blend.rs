//! Loops over runs of pixels, four at a time. The top byte of a result means nothing.

use bytemuck::cast;
use wide::{u8x16, u16x8, u32x4};

/// An opacity from 0 to 1 as a weight from 0 to 256.
pub fn weight(opacity: f32) -> u16 {
    (opacity.clamp(0.0, 1.0) * 256.0) as u16
}

#[inline(always)]
fn lerp(under: [u32; 4], over: [u32; 4], weight: u16x8) -> [u32; 4] {
    let (under, over): (u16x8, u16x8) = (cast(under), cast(over));
    let (keep, low_byte) = (u16x8::splat(256) - weight, u16x8::splat(0xFF));
    let low = (under & low_byte) * keep + (over & low_byte) * weight;
    let high = (under >> 8_u32) * keep + (over >> 8_u32) * weight;
    cast((low >> 8_u32) | (high & !low_byte))
}

#[inline(always)]
fn combine(under: &mut [u32], over: &[u32], blend: impl Fn([u32; 4], [u32; 4]) -> [u32; 4]) {
    let ((fours, rest), (over_fours, over_rest)) = (under.as_chunks_mut(), over.as_chunks());
    for (under, over) in fours.iter_mut().zip(over_fours) {
        *under = blend(*under, *over);
    }
    for (under, over) in rest.iter_mut().zip(over_rest) {
        *under = blend([*under; 4], [*over; 4])[0];
    }
}

/// Lays a colour over four pixels. What is kept fits a byte, which NEON multiplies in fewer steps.
#[derive(Clone, Copy)]
pub struct Tint {
    keep: u8x16,
    added: u8x16,
}

impl Tint {
    /// `weight` is above 0.
    #[inline(always)]
    pub fn new(colour: u32, weight: u16) -> Self {
        // Rounding this part to the nearest makes up for rounding the other down.
        let share = |byte: u8| ((u16::from(byte) * weight + 128) >> 8) as u8;
        Self {
            keep: u8x16::splat((256 - weight) as u8),
            added: cast([colour.to_ne_bytes().map(share); 4]),
        }
    }

    #[inline(always)]
    pub fn over(self, under: [u32; 4]) -> [u32; 4] {
        cast(self.keep.mul_keep_high(cast(under)) + self.added)
    }
}

#[inline(always)]
pub fn wash(under: &mut [u32], tint: Tint) {
    let mix = |under| tint.over(under);
    let (fours, ones) = under.as_chunks_mut();
    let (sixteens, fours) = fours.as_chunks_mut();
    for [a, b, c, d] in sixteens {
        (*a, *b, *c, *d) = (mix(*a), mix(*b), mix(*c), mix(*d));
    }
    fours.iter_mut().for_each(|four| *four = mix(*four));
    ones.iter_mut().for_each(|one| *one = mix([*one; 4])[0]);
}

pub fn fade(under: &mut [u32], over: &[u32], weight: u16) {
    combine(under, over, |under, over| {
        lerp(under, over, u16x8::splat(weight))
    });
}

/// Blends by the alpha in each pixel's top byte, scaled by `weight`.
pub fn overlay(under: &mut [u32], over: &[u32], weight: u16) {
    combine(under, over, |under, over| {
        let alpha = u32x4::from_array(over) >> 24_u32;
        let alpha: u16x8 = cast(alpha | (alpha << 16_u32));
        lerp(under, over, (alpha * weight) >> 8_u32)
    });
}

/// The means of the squares in two rows of eight pixels.
#[inline(always)]
pub fn halve(upper: &[u32; 8], lower: &[u32; 8]) -> [u32; 4] {
    let mean = |a: [u32; 4], b: [u32; 4]| -> [u32; 4] {
        let (a, b): (u8x16, u8x16) = (cast(a), cast(b));
        cast((a & b) + ((a ^ b) >> 1_u32))
    };
    let ([a, b], [c, d]): ([[u32; 4]; 2], [[u32; 4]; 2]) = (cast(*upper), cast(*lower));
    let (a, b) = (mean(a, c), mean(b, d));
    mean([a[0], a[2], b[0], b[2]], [a[1], a[3], b[1], b[3]])
}

/// Sprites' runs are short, so two overlapping moves of a fixed size beat a call to `memcpy`.
#[inline(always)]
pub fn copy(to: &mut [u32], from: &[u32]) {
    #[inline(always)]
    fn both_ends<const N: usize>(to: &mut [u32], from: &[u32]) {
        let tail = from.len() - N;
        to[..N].copy_from_slice(&from[..N]);
        to[tail..][..N].copy_from_slice(&from[tail..][..N]);
    }
    let to = &mut to[..from.len()];
    match from.len() {
        1..=2 => both_ends::<1>(to, from),
        3..=4 => both_ends::<2>(to, from),
        5..=8 => both_ends::<4>(to, from),
        9..=16 => both_ends::<8>(to, from),
        17..=32 => both_ends::<16>(to, from),
        _ => to.copy_from_slice(from),
    }
}
