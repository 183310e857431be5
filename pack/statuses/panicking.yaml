about: sends power surges at your plants
