makes: {traits: [giftless]}
