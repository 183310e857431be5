about: gives and gets no gift
lasts: 12
makes: {traits: [giftless]}
tint: "#9cd4ec"
