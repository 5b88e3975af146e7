"""A small kit of widgets. Each is drawn afresh every frame, and leaves behind a control that takes its input."""
