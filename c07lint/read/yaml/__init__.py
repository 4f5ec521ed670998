"""Reads the YAML that users write: regulations, rules and settings."""
