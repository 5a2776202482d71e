"""The question which weapon an entry of a stat block means, and its answer."""
