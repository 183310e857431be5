format: 2
data:
  level: 711225942236787138
  tail:
    orders:
    - at: 0.0
      side: plants
      order:
        plant:
          plant: daisy
          at:
          - 1
          - 2
    - at: 3.0
      side: plants
      order:
        plant:
          plant: bittercress
          at:
          - 2
          - 2
    until: 4.2
end: true
checksum: '153cb44eb1462b7d9c6ae62b116f4e82ad460cb2b8e23b8c6bcc816788161dc8'
