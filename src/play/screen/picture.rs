//! The picture that the misses build, as strokes that the terminal and the browser both draw.

use std::f64::consts::TAU;
use std::sync::LazyLock;

use serde::Serialize;

use crate::play::deal::Picture;
use crate::play::session::{View, to_tenths};

/// The picture is a square of this side, with y growing downwards.
pub const SIDE: f64 = 100.0;

type Point = (f64, f64);

#[derive(Clone, Debug, PartialEq, Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct Stroke {
    pub ink: Ink,
    pub points: Vec<Point>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
#[cfg_attr(test, derive(ts_rs::TS))]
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

/// Each miss draws an equal share of the parts. With more lives than parts, a part takes several.
pub fn strokes(picture: Picture, view: &View) -> Vec<Stroke> {
    static GALLOWS: LazyLock<Scene> = LazyLock::new(gallows);
    static ROCKET: LazyLock<Scene> = LazyLock::new(rocket);
    let Scene {
        scenery,
        parts,
        loss,
    } = match picture {
        Picture::Gallows => &*GALLOWS,
        Picture::Neutral => &*ROCKET,
    };
    let mut scenery = scenery.clone();
    if view.ending.as_ref().is_some_and(|ending| ending.won) {
        scenery.extend(cheer());
        return scenery;
    }
    let progress = match usize::try_from(view.lives) {
        Ok(lives) if lives <= parts.len() => view.parts_drawn(parts.len()) as f64,
        _ => view.misses as f64 / view.lives as f64 * parts.len() as f64,
    };
    let begun = parts.iter().cloned().zip(0..progress.ceil() as u32);
    scenery.extend(begun.map(|(part, before)| part.up_to(progress - f64::from(before))));
    if view.ending.is_some() {
        scenery.extend_from_slice(loss);
    }
    scenery
}

impl Stroke {
    /// The first `share` of the stroke.
    fn up_to(mut self, share: f64) -> Self {
        if share < 1.0 {
            let reach = share * (self.points.len() - 1) as f64;
            let (last, beyond) = (reach as usize, reach.fract());
            let ((x1, y1), (x2, y2)) = (self.points[last], self.points[last + 1]);
            self.points.truncate(last + 1);
            self.points
                .push((x1 + (x2 - x1) * beyond, y1 + (y2 - y1) * beyond));
        }
        self
    }
}

fn gallows() -> Scene {
    use Ink::{Body, Frame, Loss, Scenery};
    Scene {
        scenery: vec![
            path(Scenery, &[(2, 97), (98, 97)]),
            path(Scenery, &[(6, 97), (6, 91), (32, 91), (32, 97)]),
            arc(Scenery, (90, 13), 7, 0.0, 1.0),
        ],
        parts: vec![
            path(Frame, &[(17, 91), (17, 4), (21, 4), (21, 91)]),
            path(Frame, &[(21, 4), (70, 4), (70, 8), (21, 8)]),
            path(Frame, &[(21, 28), (41, 8)]),
            path(Frame, &[(62, 8), (62, 21)]),
            arc(Body, (62, 32), 11, 0.75, 1.75),
            path(Body, &[(62, 43), (62, 68)]),
            path(Body, &[(62, 48), (52, 54), (48, 64)]),
            path(Body, &[(62, 48), (72, 54), (76, 64)]),
            path(Body, &[(62, 68), (53, 86), (48, 86)]),
            path(Body, &[(62, 68), (71, 86), (76, 86)]),
        ],
        loss: vec![
            path(Loss, &[(57, 30), (59, 30)]),
            path(Loss, &[(65, 30), (67, 30)]),
            arc(Loss, (62, 40), 4, 0.6, 0.9),
        ],
    }
}

fn rocket() -> Scene {
    use Ink::{Body, Frame, Loss, Scenery};
    Scene {
        scenery: vec![
            path(Scenery, &[(2, 97), (98, 97)]),
            arc(Scenery, (88, 13), 7, 0.0, 1.0),
            path(Scenery, &[(10, 14), (16, 14), (13, 14), (13, 11), (13, 17)]),
        ],
        parts: vec![
            path(Frame, &[(26, 97), (32, 80), (68, 80), (74, 97)]),
            path(Body, &[(43, 80), (45, 73), (55, 73), (57, 80)]),
            path(Body, &[(50, 73), (39, 73), (36, 55), (36, 42), (39, 26)]),
            path(Body, &[(50, 73), (61, 73), (64, 55), (64, 42), (61, 26)]),
            path(Frame, &[(36, 54), (25, 66), (25, 79), (38, 70)]),
            path(Frame, &[(64, 54), (75, 66), (75, 79), (62, 70)]),
            path(Body, &[(39, 26), (61, 26)]),
            path(Frame, &[(39, 26), (43, 14), (50, 3), (57, 14), (61, 26)]),
            arc(Body, (50, 41), 7, 0.75, 1.75),
            path(Frame, &[(50, 56), (50, 72)]),
        ],
        loss: vec![path(
            Loss,
            &[
                (43, 82),
                (39, 92),
                (46, 88),
                (50, 96),
                (54, 88),
                (61, 92),
                (57, 82),
            ],
        )],
    }
}

/// The player, who got away.
fn cheer() -> Vec<Stroke> {
    use Ink::Win;
    vec![
        arc(Win, (56, 38), 13, 0.0, 1.0),
        path(Win, &[(51, 33), (51, 35)]),
        path(Win, &[(61, 33), (61, 35)]),
        arc(Win, (56, 38), 7, 0.1, 0.4),
        path(Win, &[(56, 51), (56, 76)]),
        path(Win, &[(32, 42), (40, 55), (56, 59), (72, 55), (80, 42)]),
        path(Win, &[(41, 95), (46, 95), (56, 76), (66, 95), (71, 95)]),
    ]
}

fn path(ink: Ink, points: &[(u8, u8)]) -> Stroke {
    let points = points.iter().map(|&(x, y)| (x.into(), y.into())).collect();
    Stroke { ink, points }
}

/// Clockwise between two fractions of a turn, from three o'clock.
fn arc(ink: Ink, (x, y): (u8, u8), radius: u8, from: f64, to: f64) -> Stroke {
    const STEPS: u8 = 24;
    let point = |step| {
        let turn = from + (to - from) * f64::from(step) / f64::from(STEPS);
        let (down, right) = (turn * TAU).sin_cos();
        let along = |centre: u8, unit: f64| to_tenths(f64::from(centre) + f64::from(radius) * unit);
        (along(x, right), along(y, down))
    };
    let points = (0..=STEPS).map(point).collect();
    Stroke { ink, points }
}
