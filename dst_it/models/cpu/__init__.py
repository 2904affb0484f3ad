"""Every speed patch."""
