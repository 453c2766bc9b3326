"""From YAML to a frozen, located, validated `Spec`."""
