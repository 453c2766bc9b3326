"""Whole saved models: `tell`, `verify`, and specs from their ops."""
