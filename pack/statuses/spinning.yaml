lasts: 1.5
makes: {traits: [still]}
pose: act
