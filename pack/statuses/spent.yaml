# Marks a power that is used up.
{}
