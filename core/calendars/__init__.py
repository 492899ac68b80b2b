"""On-call calendars: from a feed's secret address to who is on call when."""
