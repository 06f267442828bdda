//! What pointers do on a stack of plots: hover, click, select, pan, pinch and wheel.

use super::time_window::TimeWindow;
use crate::scale::{Scale, Span};

/// A pointer that moves less than this is clicking, in pixels.
const CLICK_SLOP: f64 = 5.0;

/// Where a pointer is along the plots.
#[derive(Clone, Copy, Debug)]
pub struct Pointer {
    /// Tells one finger from another.
    pub id: i32,
    /// Pixels from the plots' left edge.
    pub x: f64,
    /// The plots' width.
    pub width: f64,
    /// A mouse drags to select or pan. A finger can't hover, so it drags the cursor.
    pub is_mouse: bool,
}

impl Pointer {
    fn scale(self, window: &TimeWindow) -> Scale {
        Scale { data: window.view(), screen: (0.0, self.width) }
    }
}

/// A pointer that is down, and where it began and is now.
#[derive(Clone, Copy, Debug)]
struct Press {
    id: i32,
    began: f64,
    now: f64,
}

/// The pointers that are down. A drag selects a span to zoom to, or pans once zoomed; two fingers pinch.
#[derive(Debug, Default)]
pub struct TimeGesture {
    presses: Vec<Press>,
    /// The time that a drag has selected so far.
    pub selection: Option<Span>,
}

impl TimeGesture {
    /// A pointer goes down on a plot.
    pub fn press(&mut self, window: &mut TimeWindow, pointer @ Pointer { id, x, .. }: Pointer) {
        self.presses.push(Press { id, began: x, now: x });
        window.point_at(pointer.scale(window).to_data(x));
    }

    /// A pointer moves, whether or not it is down.
    pub fn move_to(&mut self, window: &mut TimeWindow, pointer: Pointer, is_over_plot: bool) {
        let Pointer { id, x, is_mouse, .. } = pointer;
        let scale = pointer.scale(window);
        match self.presses[..] {
            [first, second] => {
                let (moving, still) = if first.id == id { (first, second) } else { (second, first) };
                let spread = |x: f64| (x - still.now).abs().max(CLICK_SLOP);
                window.zoom(spread(moving.now) / spread(x), Some(scale.to_data(still.now)));
            }
            [press] if is_mouse && window.is_zoomed() => {
                window.pan(scale.to_data(press.now) - scale.to_data(x))
            }
            [press] if is_mouse && (x - press.began).abs() > CLICK_SLOP => {
                self.selection = Some((scale.to_data(x.min(press.began)), scale.to_data(x.max(press.began))));
            }
            _ if is_over_plot => window.point_at(scale.to_data(x)),
            _ => {}
        }
        self.presses.iter_mut().filter(|press| press.id == id).for_each(|press| press.now = x);
    }

    /// A pointer comes up, which ends the gesture. Gives the time that was clicked, if it was a click.
    pub fn release(&mut self, window: &mut TimeWindow, pointer: Pointer) -> Option<f64> {
        let Self { presses, selection } = std::mem::take(self);
        if let Some(span) = selection {
            window.show(span);
            return None;
        }
        let is_click = matches!(presses[..], [press] if (pointer.x - press.began).abs() <= CLICK_SLOP);
        is_click.then(|| pointer.scale(window).to_data(pointer.x))
    }
}

/// A wheel turns by some pixels across and down. With Ctrl it zooms, and sideways it pans. False if it is the
/// page's to scroll by.
pub fn wheel(window: &mut TimeWindow, pointer: Pointer, (across, down): (f64, f64), with_ctrl: bool) -> bool {
    let scale = pointer.scale(window);
    if with_ctrl {
        window.zoom(1.0 + down.clamp(-30.0, 30.0) / 100.0, Some(scale.to_data(pointer.x)));
    } else if across.abs() > down.abs() {
        window.pan(scale.to_data(across) - scale.to_data(0.0));
    } else {
        return false;
    }
    true
}

#[cfg(test)]
mod tests {
    use super::*;

    const WHOLE: TimeWindow = TimeWindow { whole: (0.0, 100.0), step: 1.0, zoomed: None, cursor: None };

    fn mouse(x: f64) -> Pointer {
        Pointer { id: 0, x, width: 1000.0, is_mouse: true }
    }

    fn finger(id: i32, x: f64) -> Pointer {
        Pointer { id, is_mouse: false, ..mouse(x) }
    }

    /// Gives the time that was clicked.
    fn drag(window: &mut TimeWindow, from: Pointer, to: Pointer) -> Option<f64> {
        let mut gesture = TimeGesture::default();
        gesture.press(window, from);
        gesture.move_to(window, to, true);
        gesture.release(window, to)
    }

    #[test]
    fn a_mouse_clicks_then_selects_then_pans() {
        let mut window = WHOLE;
        assert_eq!(drag(&mut window, mouse(246.0), mouse(250.0)), Some(25.0));
        assert_eq!(drag(&mut window, mouse(600.0), mouse(200.0)), None);
        assert_eq!(window.view(), (20.0, 60.0));
        assert_eq!(drag(&mut window, mouse(500.0), mouse(250.0)), None);
        assert_eq!(window.view(), (30.0, 70.0));
    }

    #[test]
    fn a_hover_over_a_plot_or_one_finger_moves_only_the_cursor() {
        let mut window = WHOLE;
        TimeGesture::default().move_to(&mut window, mouse(104.0), true);
        TimeGesture::default().move_to(&mut window, mouse(0.0), false);
        assert_eq!(window, TimeWindow { cursor: Some(10.0), ..WHOLE });
        drag(&mut window, finger(1, 200.0), finger(1, 600.0));
        assert_eq!(window, TimeWindow { cursor: Some(60.0), ..WHOLE });
    }

    #[test]
    fn a_pinch_keeps_each_time_under_its_finger_and_is_no_click() {
        let mut window = WHOLE;
        let mut gesture = TimeGesture::default();
        gesture.press(&mut window, finger(1, 400.0));
        gesture.press(&mut window, finger(2, 600.0));
        gesture.move_to(&mut window, finger(2, 800.0), true);
        assert_eq!(window.view(), (20.0, 70.0));
        assert_eq!(gesture.release(&mut window, finger(1, 400.0)), None);
    }

    #[test]
    fn a_plain_wheel_is_left_to_the_page() {
        let mut window = WHOLE;
        assert!(!wheel(&mut window, mouse(0.0), (3.0, -500.0), false) && window == WHOLE);
        assert!(wheel(&mut window, mouse(0.0), (0.0, -500.0), true) && window.view() == (0.0, 70.0));
        assert!(wheel(&mut window, mouse(0.0), (100.0, 3.0), false) && window.view() == (7.0, 77.0));
    }
}
