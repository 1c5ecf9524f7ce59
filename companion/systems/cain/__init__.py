"""CAIN: executioners against an anomaly, with the GM as the Admin."""
