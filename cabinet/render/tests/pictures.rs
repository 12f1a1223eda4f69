//! What the renderer promises, seen in its pixels.

use draw::{Frame, Point, area, at, rgb};
use proptest::prelude::*;
use render::*;

const HERE: Affine3A = Affine3A::IDENTITY;
const MIDDLE: Point = at(320, 180);

fn picture(lighting: Lighting, draw: impl FnOnce(&mut Pass)) -> Frame {
    let (mut frame, camera) = (Frame::screen(), Camera::looking(Vec3::ZERO, Vec3::NEG_Z));
    scene(&mut frame, &camera, &lighting, draw);
    frame
}

fn plain(draw: impl FnOnce(&mut Pass)) -> Frame {
    picture(Lighting::default(), draw)
}

fn white(position: Vec3) -> Vertex {
    Vertex {
        position,
        normal: Vec3::Z,
        shade: Vec3::ONE,
        ..Vertex::default()
    }
}

/// Two units across, facing the camera.
fn square(distance: f32) -> Mesh {
    let corners = [(-1.0, -1.0), (1.0, -1.0), (1.0, 1.0), (-1.0, 1.0)];
    let corners = corners.map(|(x, y)| white(vec3(x, y, -distance)));
    Mesh::new(corners.to_vec(), vec![[0, 1, 2], [0, 2, 3]])
}

#[track_caller]
fn assert_near(frame: &Frame, point: Point, expected: u32) {
    let found = frame.pixels()[(point.y * 640 + point.x) as usize] & 0xFF_FFFF;
    let mut bytes = found.to_le_bytes().into_iter().zip(expected.to_le_bytes());
    assert!(
        bytes.all(|(a, b)| a.abs_diff(b) <= 3),
        "{found:06X} is not {expected:06X}"
    );
}

fn covered(frame: &Frame) -> usize {
    frame
        .pixels()
        .iter()
        .filter(|it| **it & 0xFF_FFFF != 0)
        .count()
}

/// A closed box round the camera, each face a grid whose inner points are pushed about.
fn room(nudges: &[(f32, f32)]) -> Mesh {
    const SIDE: u16 = 7;
    let (mut vertices, mut triangles) = (Vec::new(), Vec::new());
    let mut nudges = nudges.iter().cycle();
    for face in 0..6 {
        for (row, column) in (0..SIDE).flat_map(|row| (0..SIDE).map(move |column| (row, column))) {
            let (index, (x, y)) = (vertices.len() as u16, nudges.next().unwrap());
            let is_inner = [row, column].iter().all(|it| (1..SIDE - 1).contains(it));
            let nudge = if is_inner { vec2(*x, *y) } else { Vec2::ZERO };
            let spot = vec2(column.into(), row.into()) - 3.0 + nudge;
            let mut place = [spot.x, spot.y, if face < 3 { 3.0 } else { -3.0 }];
            place.rotate_left(face % 3);
            vertices.push(white(place.into()));
            if row > 0 && column > 0 {
                let corner = index - SIDE - 1;
                triangles.extend([[corner, corner + 1, index], [corner, index, index - 1]]);
            }
        }
    }
    Mesh::new(vertices, triangles)
}

proptest! {
    #[test]
    fn a_closed_room_covers_every_pixel_exactly_once(
        nudges in prop::collection::vec((-0.2..0.2_f32, -0.2..0.2_f32), 40),
        turn in prop::array::uniform3(-3.0..3.0_f32),
        shift in prop::array::uniform3(-1.5..1.5_f32),
        is_square_on: bool,
        is_textured: bool,
    ) {
        // Seen square on, edges run exactly through pixel centres.
        let (mesh, place) = if is_square_on {
            (room(&[(0.0, 0.0)]), Affine3A::from_translation(vec3(0.5, 0.5, 0.0) / 120.0))
        } else {
            let turn = Affine3A::from_quat(Quat::from_scaled_axis(turn.into()));
            (room(&nudges), turn * Affine3A::from_translation(shift.into()))
        };
        let texture = Texture::new(&[u32::MAX; 4], 2);
        let look = Look {
            texture: is_textured.then_some(&texture),
            ..Look::GLOW.tinted(Vec3::splat(0.25))
        };
        let frame = plain(|pass| pass.mesh(&mesh, place, look));
        let wrong = frame.pixels().iter().filter(|it| !(60..70).contains(&(**it & 0xFF)));
        prop_assert_eq!(wrong.count(), 0);
    }

    #[test]
    fn two_triangles_filled_as_one_face_look_as_they_do_apart(
        turn in prop::array::uniform3(-1.2..1.2_f32),
        lift in prop_oneof![Just(0.0), -0.01..0.01_f32, -1.0..1.0_f32],
        near_shade in 0.0..1.0_f32,
        stray in prop_oneof![Just(0.0), -0.02..0.02_f32, -1.0..1.0_f32],
        distance in 3.0..60.0_f32,
    ) {
        let corner = |(uv, shade, z): (Vec2, f32, f32)| Vertex {
            shade: Vec3::splat(shade),
            uv,
            ..white((2.0 * uv - 1.0).extend(z))
        };
        let last = (Vec2::Y, (1.0 + stray).clamp(0.0, 1.0), lift);
        let [first, second] = [Vec2::ZERO, Vec2::X].map(|uv| (uv, near_shade, 0.0));
        let corners = [first, second, (Vec2::ONE, 1.0, 0.0), last].map(corner);
        let place = Affine3A::from_rotation_translation(
            Quat::from_scaled_axis(turn.into()),
            Vec3::NEG_Z * distance,
        );
        let [joined, apart] = [[[0, 1, 2], [0, 2, 3]], [[0, 1, 2], [2, 3, 0]]].map(|halves| {
            let mesh = Mesh::new(corners.to_vec(), halves.to_vec());
            plain(|pass| pass.mesh(&mesh, place, Look::UNLIT))
        });
        let pairs = joined.pixels().iter().zip(apart.pixels());
        let error = pairs.map(|(a, b)| (*a as u8).abs_diff(*b as u8)).max();
        prop_assert!(error <= Some(4), "{error:?}");
    }

    #[test]
    fn no_triangle_however_wild_leaves_its_viewport(
        corners in prop::array::uniform3(prop::array::uniform3(
            prop_oneof![4 => -9.0..9.0_f32, 2 => -1e5..1e5_f32, 1 => prop::num::f32::ANY]
        )),
    ) {
        let mesh = Mesh::new(corners.map(|at| white(at.into())).to_vec(), vec![[0, 1, 2]]);
        let viewport = area(603, 331, 90, 90);
        let camera = Camera { viewport, focal: 30.0, ..Camera::looking(Vec3::ZERO, Vec3::NEG_Z) };
        let mut frame = Frame::screen();
        scene(&mut frame, &camera, &Lighting::default(), |pass| {
            pass.mesh(&mesh, HERE, Look::GLOW);
            pass.mesh(&mesh, HERE, Look::halo(Vec3::ONE));
        });
        frame.fill(viewport, rgb(0));
        prop_assert_eq!(covered(&frame), 0);
    }
}

#[test]
fn the_nearer_surface_wins_in_either_order() {
    for order in [
        [(20.0, Vec3::X), (20.1, Vec3::Z)],
        [(20.1, Vec3::Z), (20.0, Vec3::X)],
    ] {
        let frame = plain(|pass| {
            for (distance, tint) in order {
                pass.mesh(&square(distance), HERE, Look::UNLIT.tinted(tint));
            }
        });
        assert_near(&frame, MIDDLE, 0xFF0000);
    }
}

#[test]
fn only_the_front_is_drawn_even_in_a_mirror() {
    let seen = |place| covered(&plain(|pass| pass.mesh(&square(0.0), place, Look::UNLIT)));
    let ahead = Affine3A::from_translation(vec3(0.0, 0.0, -10.0));
    assert_eq!(seen(ahead), 72 * 72);
    assert_eq!(
        seen(ahead * Affine3A::from_scale(vec3(-1.0, 1.0, 1.0))),
        72 * 72
    );
    assert_eq!(seen(ahead * Affine3A::from_rotation_y(3.0)), 0);
}

#[test]
fn a_texture_on_a_floor_changes_where_perspective_puts_it() {
    let halves = Texture::new(&[0xFFFF_0000, 0xFF00_00FF], 1);
    let (centre, ahead) = (vec3(0.0, -1.0, -6.0), vec3(0.0, 0.0, -4.0));
    let frame = plain(|pass| pass.decal(centre, Vec3::X, ahead, Look::UNLIT.textured(&halves)));
    assert_near(&frame, at(320, 239), 0xFF0000);
    assert_near(&frame, at(320, 240), 0x0000FF);
}

#[test]
fn a_distant_chequer_is_grey_instead_of_noise() {
    let square = |index: u32| [0xFF00_0000, u32::MAX][((index + index / 64) % 2) as usize];
    let chequer = Texture::new(&(0..64 * 64).map(square).collect::<Vec<_>>(), 64);
    let look = Look::UNLIT.textured(&chequer);
    let frame = plain(|pass| pass.billboard(vec3(0.0, 0.0, -40.0), Vec2::ONE, look));
    assert_near(&frame, MIDDLE, 0x808080);
}

#[test]
fn a_cutout_shows_what_is_drawn_behind_it_later() {
    let half_clear = Texture::new(&[0, 0xFF00_FF00], 2);
    let look = Look {
        blend: Blend::Cutout,
        ..Look::UNLIT.textured(&half_clear)
    };
    let frame = plain(|pass| {
        pass.billboard(vec3(0.0, 0.0, -5.0), Vec2::ONE, look);
        pass.mesh(&square(6.0), HERE, Look::UNLIT.tinted(Vec3::X));
    });
    assert_near(&frame, at(310, 180), 0xFF0000);
    assert_near(&frame, at(330, 180), 0x00FF00);
}

#[test]
fn suns_and_lamps_light_what_faces_them_and_fog_veils_it() {
    let lit = |lighting| picture(lighting, |pass| pass.mesh(&square(10.0), HERE, Look::LIT));
    let mut lighting = Lighting {
        ambient: Vec3::ZERO,
        ..Lighting::default()
    };
    lighting.suns = [
        (vec3(3.0_f32.sqrt(), 0.0, 1.0), Vec3::X),
        (Vec3::NEG_Z, Vec3::Y),
    ]
    .map(|(towards, shade)| Sun { towards, shade });
    assert_near(&lit(lighting.clone()), MIDDLE, 0x800000);
    lighting.lamps.extend([Lamp {
        at: vec3(0.0, 0.0, 40.0),
        shade: Vec3::Z,
        reach: 100.0,
    }]);
    assert_near(&lit(lighting.clone()), MIDDLE, 0x800080);
    lighting.fog = Fog {
        colour: rgb(0x00FF00),
        from: 5.0,
        to: 15.0,
    };
    assert_near(&lit(lighting), MIDDLE, 0x408040);
}

#[test]
fn a_shadow_darkens_its_surface_and_a_glow_is_hidden_behind_it() {
    let frame = plain(|pass| {
        pass.mesh(&square(10.0), HERE, Look::UNLIT);
        pass.shadow(vec3(0.0, 0.0, -10.0), Vec3::Z, 0.5, 0.5);
        pass.glow(vec3(0.0, 0.0, -11.0), 4.0, Vec3::X);
    });
    assert_near(&frame, MIDDLE, 0x808080);
    assert!(frame.pixels()[180 * 640 + 360] & 0xFF_FFFF > 0x80_0000);
}

#[test]
fn a_bent_mesh_is_not_culled_where_it_bends_into_view() {
    let (behind, ahead) = (square(-10.0), square(10.0));
    let frame = plain(|pass| {
        pass.bent(&behind, HERE, Look::UNLIT, 20.0, |index, _| {
            ahead.vertices()[index].position
        });
    });
    assert_eq!(covered(&frame), 72 * 72);
}

#[test]
fn a_spark_is_drawn_where_it_has_flown_and_then_dies() {
    let mut sparks = Sparks::new(1);
    sparks.add(Spark {
        at: vec3(-2.0, 1.0, -10.0),
        velocity: Vec3::X,
        gravity: 1.0,
        radius: 0.5,
        shade: Vec3::Y,
        life: 2,
        ..Spark::default()
    });
    sparks.step(Vec3::X);
    assert_near(
        &plain(|pass| sparks.draw(pass, Look::UNLIT)),
        MIDDLE,
        0x00FF00,
    );
    sparks.step(Vec3::ZERO);
    assert_eq!(sparks.iter().count(), 0);
}

#[test]
fn a_scene_keeps_inside_the_frames_clip_and_agrees_with_project() {
    let (mut frame, camera) = (Frame::screen(), Camera::looking(Vec3::ZERO, Vec3::NEG_Z));
    let corner = camera.project(vec3(-1.0, 1.0, -10.0)).unwrap();
    frame.clipped(area(0, 0, corner.x + 5, corner.y + 3), |frame| {
        scene(frame, &camera, &Lighting::default(), |pass| {
            pass.mesh(&square(10.0), HERE, Look::LIT)
        });
    });
    assert_eq!(covered(&frame), 5 * 3);
}

/// The floor of a corridor, from behind the camera into the distance.
fn floor() -> [Vertex; 4] {
    [(-2.0, 2.0), (2.0, 2.0), (2.0, -9.0), (-2.0, -9.0)].map(|(x, z)| Vertex {
        uv: vec2(x, z) / 8.0 + 0.01,
        ..white(vec3(x, -1.0, z))
    })
}

#[test]
fn a_wall_looks_like_the_same_mesh() {
    let texture = Texture::new(
        &[0xFF80_4020, 0xFF20_C040]
            .map(|it| [it; 8])
            .concat()
            .repeat(16),
        16,
    );
    let wall = Wall {
        corners: floor(),
        texture: &texture,
        has_holes: false,
    };
    let mesh = Mesh::new(floor().to_vec(), vec![[0, 1, 2], [0, 2, 3]]);
    let painted = plain(|pass| pass.walls([&wall], draw::SCREEN));
    let drawn = plain(|pass| pass.mesh(&mesh, HERE, Look::UNLIT.textured(&texture)));
    let differs = |(a, b): &(&u32, &u32)| (*a >> 8 & 0xFF).abs_diff(*b >> 8 & 0xFF) > 3;
    assert_eq!(covered(&painted), covered(&drawn));
    assert!(
        painted
            .pixels()
            .iter()
            .zip(drawn.pixels())
            .filter(differs)
            .count()
            < covered(&drawn) / 200
    );
}

#[test]
fn a_wall_hides_what_is_behind_it_and_keeps_within_its_area() {
    let texture = Texture::new(&[0xFF00_00FF; 4], 2);
    let wall = Wall {
        corners: floor(),
        texture: &texture,
        has_holes: false,
    };
    let frame = plain(|pass| {
        pass.walls([&wall], area(0, 0, 323, 360));
        pass.mesh(
            &square(4.0),
            Affine3A::from_translation(Vec3::NEG_Y),
            Look::UNLIT,
        );
    });
    for (point, colour) in [
        (at(322, 300), 0xFF),
        (at(323, 300), 0xFF_FFFF),
        (at(322, 265), 0xFF_FFFF),
    ] {
        assert_near(&frame, point, colour);
    }
}

#[test]
fn a_walls_holes_show_what_was_there() {
    let (red, clear) = (Texture::new(&[0xFFFF_0000; 4], 2), Texture::new(&[0; 4], 2));
    let walls = [(&red, false), (&clear, true)].map(|(texture, has_holes)| Wall {
        corners: floor(),
        texture,
        has_holes,
    });
    assert_near(
        &plain(|pass| pass.walls(walls, draw::SCREEN)),
        at(320, 300),
        0xFF_0000,
    );
}
