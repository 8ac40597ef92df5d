//! The picture that the misses build, as strokes that the terminal and the browser both draw.

use std::f64::consts::TAU;

use serde::Serialize;
use ts_rs::TS;

use crate::session::View;
use crate::settings::Picture;
use crate::text::to_tenths;

/// The picture is a square of this side, with y growing downwards.
pub const SIDE: f64 = 100.0;

type Point = (f64, f64);

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Stroke {
    pub ink: Ink,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Ink {
    Scenery,
    Frame,
    Body,
    Loss,
    Win,
}

struct Scene {
    /// There from the start.
    scenery: Vec<Stroke>,
    /// Shared out among the lives, in this order.
    parts: Vec<Stroke>,
    /// Added by the last miss.
    loss: Vec<Stroke>,
}

/// Draws the picture as a game stands.
///
/// Each miss draws an equal share of the parts. With more lives than parts, a part takes several.
pub fn strokes(picture: Picture, view: &View) -> Vec<Stroke> {
    let scene = scene(picture);
    let mut strokes = scene.scenery;
    if view.is_won() {
        strokes.extend(cheer());
        return strokes;
    }
    let parts = scene.parts.len();
    let progress = if view.lives <= parts as u64 {
        view.parts_drawn(parts) as f64
    } else {
        view.misses as f64 / view.lives as f64 * parts as f64
    };
    for (before, part) in scene.parts.iter().enumerate() {
        let share = progress - before as f64;
        if share > 0.0 {
            strokes.push(part.up_to(share));
        }
    }
    if view.ending.is_some() {
        strokes.extend(scene.loss);
    }
    strokes
}

/// All that the misses will draw. A page shows it faintly while the game is open.
pub fn to_come(picture: Picture, view: &View) -> Vec<Stroke> {
    match view.ending {
        Some(_) => Vec::new(),
        None => scene(picture).parts,
    }
}

fn scene(picture: Picture) -> Scene {
    match picture {
        Picture::Gallows => gallows(),
        Picture::Neutral => rocket(),
    }
}

impl Stroke {
    /// The first `share` of the stroke.
    fn up_to(&self, share: f64) -> Self {
        let mut stroke = self.clone();
        if share < 1.0 {
            let reach = share * (self.points.len() - 1) as f64;
            let last = reach as usize;
            let (x1, y1) = self.points[last];
            let (x2, y2) = self.points[last + 1];
            let end = (mix(x1, x2, reach.fract()), mix(y1, y2, reach.fract()));
            stroke.points.truncate(last + 1);
            stroke.points.push(end);
        }
        stroke
    }
}

/// The number that is a `share` of the way from `start` to `end`.
fn mix(start: f64, end: f64, share: f64) -> f64 {
    start + (end - start) * share
}

fn gallows() -> Scene {
    use Ink::{Body, Frame, Loss, Scenery};
    let steps = [(3, 98), (3, 93), (11, 93), (11, 88), (95, 88), (95, 98)];
    Scene {
        scenery: vec![path(Scenery, &steps), path(Scenery, &[(0, 98), (100, 98)])],
        parts: vec![
            path(Frame, &[(25, 87), (25, 5)]),
            path(Frame, &[(18, 5), (75, 5)]),
            path(Frame, &[(25, 26), (46, 5)]),
            path(Body, &[(66, 8), (66, 20)]),
            circle(Body, (66, 31), 11),
            path(Body, &[(66, 42), (66, 63)]),
            curve(Body, (66, 47), (56, 48), (53, 59)),
            curve(Body, (66, 47), (76, 48), (79, 59)),
            path(Body, &[(66, 63), (59, 79), (55, 79)]),
            path(Body, &[(66, 63), (73, 79), (77, 79)]),
        ],
        loss: vec![
            path(Loss, &[(60, 29), (63, 29)]),
            path(Loss, &[(69, 29), (72, 29)]),
            curve(Loss, (62, 37), (66, 33), (70, 37)),
        ],
    }
}

fn rocket() -> Scene {
    use Ink::{Body, Frame, Loss, Scenery};
    let star = |x: u8, y: u8| {
        let rays = [(x - 3, y), (x + 3, y), (x, y), (x, y - 3), (x, y + 3)];
        path(Scenery, &rays)
    };
    let flame = [
        (44, 77),
        (41, 88),
        (46, 85),
        (50, 95),
        (54, 85),
        (59, 88),
        (56, 77),
    ];
    Scene {
        scenery: vec![
            path(Scenery, &[(0, 98), (100, 98)]),
            star(13, 16),
            star(86, 10),
            star(91, 42),
        ],
        parts: vec![
            path(Frame, &[(26, 96), (33, 80)]),
            path(Frame, &[(74, 96), (67, 80)]),
            path(Body, &[(40, 69), (60, 69), (57, 75), (43, 75), (40, 69)]),
            curve(Body, (40, 69), (30, 44), (39, 22)),
            curve(Body, (60, 69), (70, 44), (61, 22)),
            path(Body, &[(35, 50), (24, 63), (24, 79), (40, 69)]),
            path(Body, &[(65, 50), (76, 63), (76, 79), (60, 69)]),
            curve(Body, (39, 22), (50, 27), (61, 22)),
            circle(Body, (50, 42), 7),
            path(Body, &[(39, 22), (43, 12), (50, 2), (57, 12), (61, 22)]),
        ],
        loss: vec![path(Loss, &flame)],
    }
}

/// The player, who got away.
fn cheer() -> Vec<Stroke> {
    use Ink::Win;
    vec![
        circle(Win, (54, 30), 13),
        path(Win, &[(49, 26), (49, 28)]),
        path(Win, &[(59, 26), (59, 28)]),
        curve(Win, (48, 33), (54, 40), (60, 33)),
        path(Win, &[(54, 43), (54, 66)]),
        curve(Win, (30, 32), (54, 70), (78, 32)),
        path(Win, &[(39, 85), (44, 85), (54, 66), (64, 85), (69, 85)]),
    ]
}

fn path(ink: Ink, points: &[(u8, u8)]) -> Stroke {
    let points = points.iter().map(|&(x, y)| (x.into(), y.into())).collect();
    Stroke { ink, points }
}

/// A circle that runs clockwise from its top.
fn circle(ink: Ink, (x, y): (u8, u8), radius: u8) -> Stroke {
    const STEPS: u8 = 24;
    let point = |step| {
        let (right, up) = (f64::from(step) / f64::from(STEPS) * TAU).sin_cos();
        let along = |centre: u8, unit: f64| to_tenths(f64::from(centre) + f64::from(radius) * unit);
        (along(x, right), along(y, -up))
    };
    let points = (0..=STEPS).map(point).collect();
    Stroke { ink, points }
}

/// A curve from one point to another, bending towards a third.
fn curve(ink: Ink, from: (u8, u8), towards: (u8, u8), to: (u8, u8)) -> Stroke {
    const STEPS: u8 = 8;
    let point = |step| {
        let done = f64::from(step) / f64::from(STEPS);
        let along = |start: u8, bend: u8, end: u8| {
            let first_leg = mix(start.into(), bend.into(), done);
            let second_leg = mix(bend.into(), end.into(), done);
            to_tenths(mix(first_leg, second_leg, done))
        };
        (
            along(from.0, towards.0, to.0),
            along(from.1, towards.1, to.1),
        )
    };
    let points = (0..=STEPS).map(point).collect();
    Stroke { ink, points }
}
