"""What rules can see. Each module here registers its sources with `@source`."""
