about: no longer forced
tint: "#a07c4c"
