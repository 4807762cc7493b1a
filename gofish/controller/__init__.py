"""The state of the page, what each message does to it, and the screen that shows it."""
