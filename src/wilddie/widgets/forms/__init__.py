"""Forms for the values in a pack, on the Rules page and at the table."""
