## Why there is no window

no-window = The window could not be opened: { $cause }
no-display = There is no display to open the window on. Start De Ruijter from a desktop, or install one with X11 or Wayland.
display-unreachable = The display ({ $name }) cannot be reached. Start De Ruijter from a running desktop, as the user who is logged in there.
cannot-draw = De Ruijter cannot draw on this display. Check that the display, or the remote desktop, is set to 24-bit colour.
no-library = The system library { $file } is missing or damaged. Install the package that provides it.

## After a crash

crash = De Ruijter has stopped on an unexpected error. Your matches are saved. There is a report in { $report }
crash-unreported = De Ruijter has stopped on an unexpected error, and could not write a report: { $cause }
crash-last-time = Last time the game stopped on an unexpected error. Your matches are saved. There is a report in { $report }
