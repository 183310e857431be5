name: Biscuit Tin
sprite: tool-biscuit-tin
about: Sun left at the end of a month is kept for the next, up to 1500.
note: Has never been known to hold a biscuit.
month: {keeps_sun: 100}
