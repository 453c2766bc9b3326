"at_least: isinstance(least, Value) -> False": A bound is a tensor only where the size is one too.
