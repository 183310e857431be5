# A bandstand waltz in F major.
tempo: 116
steps: 2
loops: true
parts:
  - voice: pluck
    layer: weeds
    volume: 100
    pan: -15
    notes: call open call close bridge turn call close
    phrases:
      call: "A4 . C5 . F5 . | F5 . . E5 C5 . | D5 . F5 . Bb5 . | A5 . . . - -"
      open: "G5 . . F5 D5 . | F5 . . E5 D5 . | B4 . D5 . G5 F5 | E5 . . . C5 ."
      close: "D5 . . E5 F5 . | G5 . E5 . C5 Bb4 | A4 . C5 . G4 . | F4 . . . - -"
      bridge: "D5 E5 F5 . A5 . | E5 . . . C5 . | Bb4 C5 D5 . F5 . | C5 . . . A4 ."
      turn: "Bb4 C5 D5 . G5 . | A5 . F5 . D5 . | F5 . D5 . Bb4 . | G4 . C5 . E5 ."
  - voice: whistle
    layer: weeds
    volume: 32
    pan: 35
    notes: tacet tacet tacet tacet bridge turn call close
    phrases:
      tacet: "- - - - - - | - - - - - - | - - - - - - | - - - - - -"
      bridge: "F4 . . . . - | E4 . . . . - | D4 . . . . - | F4 . . . . -"
      turn: "G4 . . . . - | F4 . . . . - | D4 . . . . - | E4 . . . . -"
      call: "F4 . . . . - | A4 . . . . - | Bb4 . . . . - | A4 . . . . -"
      close: "Bb4 . . . . - | C5 . . . . - | A4 . . . . - | C5 . . . . -"
  - voice: pluck
    layer: weeds
    volume: 42
    pan: -45
    notes: call open call close bridge turn call close
    phrases:
      call: "- - A3+C4 . C4+F4 . | - - A3+C4 . C4+F4 . | - - D4+F4 . F4+Bb4 . | - - A3+C4 . C4+F4 ."
      open: "- - Bb3+D4 . D4+G4 . | - - F3+A3 . A3+D4 . | - - B3+D4 . D4+G4 . | - - E4+G4 . G4+C5 ."
      close: "- - D4+F4 . F4+Bb4 . | - - E4+G4 . G4+C5 . | - - A3+C4 . C4+F4 . | - - A3+C4 . C4+F4 ."
      bridge: "- - F3+A3 . A3+D4 . | - - C4+E4 . E4+A4 . | - - D4+F4 . F4+Bb4 . | - - A3+C4 . C4+F4 ."
      turn: "- - Bb3+D4 . D4+G4 . | - - F3+A3 . A3+D4 . | - - D4+F4 . F4+Bb4 . | - - E4+G4 . G4+C5 ."
  - voice: bass
    volume: 80
    notes: call open call close bridge turn call close
    phrases:
      call: "F2 . . . - C3 | F2 . . . - C3 | Bb2 . . . - F3 | F2 . . . - C3"
      open: "G2 . . . - D3 | D2 . . . - A2 | G2 . . . - D3 | C2 . . . - G2"
      close: "Bb2 . . . - F3 | C2 . . . - G2 | F2 . . . - C3 | F2 . . . - C3"
      bridge: "D2 . . . - A2 | A2 . . . - E3 | Bb2 . . . - F3 | F2 . . . - C3"
      turn: "G2 . . . - D3 | D2 . . . - A2 | Bb2 . . . - F3 | C2 . . . - G2"
  - voice: pulse
    layer: machines
    volume: 42
    pan: 40
    notes: call open call close bridge turn call close
    phrases:
      call: "- - C4 - F4 - | - - C4 - F4 - | - - F3 - Bb3 - | - - C4 - F4 -"
      open: "- - D4 - G4 - | - - A3 - D4 - | - - D4 - G4 - | - - G3 - C4 -"
      close: "- - F3 - Bb3 - | - - G3 - C4 - | - - C4 - F4 - | - - C4 - F4 -"
      bridge: "- - A3 - D4 - | - - E3 - A3 - | - - F3 - Bb3 - | - - C4 - F4 -"
      turn: "- - D4 - G4 - | - - A3 - D4 - | - - F3 - Bb3 - | - - G3 - C4 -"
  - voice: thump
    layer: machines
    volume: 70
    notes: "x - - - - -"
  - voice: tick
    layer: machines
    volume: 34
    pan: 25
    notes: "- - x - x -"
  - voice: clank
    layer: machines
    volume: 30
    pan: -30
    notes: "- - - - - - | - - - - x x"
  - voice: thump
    layer: last-wave
    volume: 60
    notes: "- - x - x -"
  - voice: tick
    layer: last-wave
    volume: 40
    pan: -25
    notes: "x x x x x x"
