name: Hosts
order: 8
about: Pink, and each keeps an animal.
colour: "#f08cc4"
gift: tended
