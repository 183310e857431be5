# Blue for good and orange for bad, which differ under every common kind of colour blindness.
format: 1
background: "#14161c"
panel: "#20242e"
raised: "#343a4a"
selected: "#2c5888"
border: "#7c88a4"
text: "#f4f4f4"
dim: "#aab2c4"
accent: "#f0e442"
on_accent: "#14161c"
good: "#56b4e9"
bad: "#ff9a1f"
sun: "#f0e442"
gem: "#c8b8ff"
cursor: "#ffffff"
paper: "#f4f4ec"
ink: "#14161c"
# The pictures too: their greens go towards blue, and their reds towards orange.
red_green: true
