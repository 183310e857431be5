# Outlasts standby, so that no number of Poppies can hold a machine for ever.
lasts: 14
