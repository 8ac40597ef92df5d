//! Games with a class. A teacher opens a room, whose pupils play each alone or all together. With
//! no phones, two teams play on the projector.

mod acts;
mod go_over;
mod marks;
mod plan;
mod results;
mod room;
mod rooms;
mod round;
mod seat;
mod teams;
mod together;
mod wall;

pub use acts::Act;
pub use marks::Marker;
pub use plan::{LessonOptions, LessonPlan, Rules};
pub use results::{Play, Results, Standing};
pub use room::{Pupil, Room, RoomState};
pub use rooms::Rooms;
pub use round::LessonRound;
pub use seat::SeatScreen;
pub use teams::{TeamsRequest, TeamsScreen};
pub use wall::{RoomEntry, Wall, Welcome};
