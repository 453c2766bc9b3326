"""The bundled converters, one module a family of ops."""
