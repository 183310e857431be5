# Outlasts maddened, so that a machine always gains more ground than it gives back.
lasts: 16
