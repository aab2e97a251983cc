//! The window on screens of all sizes, with a title bar and panels.

use serde_json::{Value, json};

use crate::desktop::Desktop;
use crate::family::Family;
use crate::program::Program;
use crate::program::running::wait_until;

/// Left, top, right and bottom.
const PANELS: [i64; 4] = [70, 30, 0, 90];

fn opens(screen: [i64; 2], scale: f32, settings: Value) -> Family {
    let [left, top, _, bottom] = PANELS;
    let margins =
        format!("<margins><left>{left}</left><top>{top}</top><bottom>{bottom}</bottom></margins>");
    let desktop = Desktop::x11_with(&format!("{}x{}x24", screen[0], screen[1]), scale, &margins);
    Family::starts_on(desktop, Program::new(), settings, None)
}

/// Its edges, with the title bar and the borders.
fn outline(family: &Family) -> Option<[i64; 4]> {
    let window = family.desktop.ask("xdotool", "getactivewindow")?;
    let info = family.desktop.ask("xwininfo", &format!("-stats -wm -id {window}"))?;
    let after = |name: &str| info.lines().find_map(|line| line.trim().strip_prefix(name));
    let number = |name| after(name)?.trim().parse::<i64>().ok();
    let frame: Vec<i64> =
        after("Frame extents:")?.split(',').flat_map(|it| it.trim().parse()).collect();
    let (x, y) = (number("Absolute upper-left X:")?, number("Absolute upper-left Y:")?);
    let (right, bottom) = (x + number("Width:")?, y + number("Height:")?);
    Some([x - frame[0], y - frame[2], right + frame[1], bottom + frame[3]])
}

fn usable(screen: [i64; 2]) -> [i64; 4] {
    [PANELS[0], PANELS[1], screen[0] - PANELS[2], screen[1] - PANELS[3]]
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool and xwininfo"]
fn the_window_opens_inside_the_usable_area() {
    for (screen, scale, stored) in [
        ([1366, 768], 1.0, Value::Null),
        ([1024, 600], 1.0, Value::Null),
        ([1366, 768], 1.5, Value::Null),
        ([1920, 1080], 1.0, Value::Null),
        ([1920, 1080], 2.0, json!([900, 1400])),
        ([1366, 768], 1.0, json!([2560, 1421])),
    ] {
        let (family, room) = (opens(screen, scale, json!({"window": stored})), usable(screen));
        wait_until(&format!("it fills most of {screen:?} at {scale}, and no more"), || {
            outline(&family).is_some_and(|[left, top, right, bottom]| {
                let is_inside =
                    left >= room[0] && top >= room[1] && right <= room[2] && bottom <= room[3];
                is_inside && (bottom - top) * 4 > (room[3] - room[1]) * 3
            })
        });
    }
}

#[test]
#[ignore = "needs Xvfb, openbox, xdotool, wmctrl and xwininfo"]
fn maximised_on_one_monitor_is_maximised_on_the_next_and_keeps_its_own_size() {
    let toggle = |family: &Family| {
        family.desktop.ask("wmctrl", "-r :ACTIVE: -b toggle,maximized_vert,maximized_horz");
    };
    let mut family = opens([2560, 1440], 1.0, json!({"window": [1000, 560]}));
    toggle(&family);
    wait_until("that is stored", || family.settings()["maximized"] == true);
    family.closes_the_window();
    assert_eq!(family.settings()["window"], json!([1000, 560]));

    let family = opens([1366, 768], 1.0, family.settings());
    wait_until("it is maximised", || outline(&family) == Some(usable([1366, 768])));
    family.catches_up();
    toggle(&family);
    wait_until("that is forgotten", || family.settings()["maximized"] == false);
    assert_eq!(family.settings()["window"], json!([1000, 560]));
}
