about: its special power is gone
makes: {traits: [unplugged]}
rules:
  - when: {age: 0.1}
    what: [cure: gliding, cure: boiling]
