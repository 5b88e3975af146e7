"""The window. Its state is a few small objects; the screens draw that state and turn input into changes to it."""

import gridsearch.render  # noqa: F401 (checks pygame and quietens it, before anything else imports it)
