"""What the games show about how an event was paired (C.04 and C.05)."""
