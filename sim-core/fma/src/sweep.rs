//! Where a moving capsule first touches a triangle or another capsule.
//!
//! The gap between two convex shapes in straight motion is a convex function of time, so a step
//! along its tangent never overshoots, however thin the shape or long the motion, and a gap that
//! is not closing never will.

use glam::Vec3;

/// A gap narrower than this is a touch.
pub const SKIN: f32 = 0.002;
/// Closing at a smaller share of the motion than this is travelling alongside.
const ALONGSIDE: f32 = 1e-5;
/// An overlap no deeper than this lets a capsule slide over the seam between two triangles.
const GRAZE: f32 = 0.0002;
const MOST_STEPS: usize = 48;

pub type Triangle = [Vec3; 3];

#[derive(Clone, Copy, Debug)]
pub struct Capsule {
    pub spine: [Vec3; 2],
    pub radius: f32,
}

#[derive(Clone, Copy, Debug)]
pub struct Touch {
    /// How much of the motion is free, from 0 to 1.
    pub share: f32,
    /// Away from what was touched.
    pub normal: Vec3,
}

impl Touch {
    pub fn earlier(a: Option<Self>, b: Option<Self>) -> Option<Self> {
        match (a, b) {
            (Some(first), Some(second)) if second.share < first.share => b,
            _ => a.or(b),
        }
    }
}

impl Capsule {
    pub fn ball(centre: Vec3, radius: f32) -> Self {
        Self {
            spine: [centre; 2],
            radius,
        }
    }

    pub fn moved(self, by: Vec3) -> Self {
        Self {
            spine: self.spine.map(|end| end + by),
            ..self
        }
    }

    pub fn centre(&self) -> Vec3 {
        self.spine[0].midpoint(self.spine[1])
    }

    /// The radius of the ball that holds it.
    pub fn reach(&self) -> f32 {
        self.radius + self.spine[0].distance(self.spine[1]) / 2.0
    }

    pub fn overlaps(&self, other: &Self) -> bool {
        from_segment(self.spine, other.spine).length() < self.radius + other.radius
    }

    pub fn sweep_triangle(&self, motion: Vec3, triangle: Triangle) -> Option<Touch> {
        // Working from the capsule keeps the numbers small, and so precise.
        let origin = self.spine[0];
        let (triangle, axis) = (triangle.map(|it| it - origin), self.spine[1] - origin);
        let [a, b, c] = triangle;
        let normal = (b - a).cross(c - a);
        let (up_axis, up_motion) = (axis.dot(normal), motion.dot(normal));
        let lowest = up_axis.min(0.0) + up_motion.min(0.0) - a.dot(normal);
        let highest = up_axis.max(0.0) + up_motion.max(0.0) - a.dot(normal);
        let (clear, radius) = (lowest.max(-highest), self.radius + SKIN);
        if clear > 0.0 && clear * clear > radius * radius * normal.length_squared() {
            return None;
        }
        advance(motion, self.radius, |by| {
            from_triangle([by, by + axis], triangle, normal)
        })
    }

    pub fn sweep_capsule(&self, motion: Vec3, other: &Self) -> Option<Touch> {
        let origin = self.spine[0];
        let (spine, axis) = (other.spine.map(|it| it - origin), self.spine[1] - origin);
        advance(motion, self.radius + other.radius, |by| {
            from_segment([by, by + axis], spine)
        })
    }
}

/// `offset` is the shortest vector from the obstacle to the spine, once that has moved so far.
fn advance(motion: Vec3, radius: f32, offset: impl Fn(Vec3) -> Vec3) -> Option<Touch> {
    let (mut share, mut touch) = (0.0, None);
    let least_closing = ALONGSIDE * motion.length();
    for _ in 0..MOST_STEPS {
        let (normal, distance) = offset(motion * share).normalize_and_length();
        let (gap, closing) = (distance - radius, -motion.dot(normal));
        if closing <= least_closing || gap + GRAZE > closing * (1.0 - share) {
            return None;
        }
        // It stops at the first touch, but only once going on is known to be more than a graze.
        touch = touch.or((gap < SKIN).then_some(Touch { share, normal }));
        if gap < -GRAZE / 2.0 {
            break;
        }
        share += (gap + if touch.is_some() { GRAZE } else { -SKIN / 2.0 }) / closing;
    }
    touch
}

fn shorter(a: Vec3, b: Vec3) -> Vec3 {
    if b.length_squared() < a.length_squared() {
        b
    } else {
        a
    }
}

/// The shortest vector from the segment `[c, d]` to the segment `[a, b]`.
fn from_segment([a, b]: [Vec3; 2], [c, d]: [Vec3; 2]) -> Vec3 {
    let (mine, theirs, apart) = (b - a, d - c, a - c);
    let share = |length: f32, of: f32| {
        if of > 1e-12 {
            (length / of).clamp(0.0, 1.0)
        } else {
            0.0
        }
    };
    let across = mine.cross(theirs);
    let on_mine = share(theirs.cross(apart).dot(across), across.length_squared());
    let on_theirs = share(
        (apart + mine * on_mine).dot(theirs),
        theirs.length_squared(),
    );
    let on_mine = share(
        (theirs * on_theirs - apart).dot(mine),
        mine.length_squared(),
    );
    apart + mine * on_mine - theirs * on_theirs
}

/// The shortest vector from a triangle to a segment that does not cross it.
fn from_triangle(spine: [Vec3; 2], [a, b, c]: Triangle, normal: Vec3) -> Vec3 {
    let edges = [[a, b], [b, c], [c, a]];
    let is_over = |end: &Vec3| {
        let is_inside = |[from, to]: &[Vec3; 2]| (to - from).cross(end - from).dot(normal) > 0.0;
        edges.iter().all(is_inside)
    };
    let above = spine
        .into_iter()
        .filter(is_over)
        .map(|end| (end - a).project_onto(normal));
    let beside = edges.into_iter().map(|edge| from_segment(spine, edge));
    above.chain(beside).reduce(shorter).expect("three edges")
}
