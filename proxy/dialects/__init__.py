"""One module for each API: where its text lives, and how to edit it without losing unknown fields."""
