# A driving tune in D minor, with a flattened second.
tempo: 144
steps: 2
loops: true
parts:
  - voice: pluck
    layer: weeds
    volume: 100
    pan: -15
    notes: call open call close bridge turn call close
    phrases:
      call: "D4 . D4 F4 A4 . F4 D4 | A4 . D5 . A4 . - - | Eb4 . Eb4 G4 Bb4 . G4 Eb4 | A4 . F4 . D4 . - -"
      open: "G4 . Bb4 D5 G5 . F5 Eb5 | D5 . A4 . F4 . A4 . | Bb4 . D5 F5 D5 . Bb4 . | A4 . C#5 . E5 . - -"
      close: "G5 . D5 . Bb4 . G4 . | A4 C#5 E5 . G5 . F5 E5 | F5 . D5 . A4 . C#5 . | D5 . . . - - - -"
      bridge: "F5 . . . . . D5 F5 | A5 . . . F5 . C5 . | D5 . . . . . Bb4 D5 | F5 . . . D5 . A4 ."
      turn: "G5 . . . Eb5 . G5 . | F5 . . . D5 . F5 . | G5 F5 Eb5 D5 Bb4 . G4 . | A4 . A4 . C#5 . E5 ."
  - voice: whistle
    layer: weeds
    volume: 32
    pan: 35
    notes: tacet tacet tacet tacet bridge turn call close
    phrases:
      tacet: "- - - - - - - - | - - - - - - - - | - - - - - - - - | - - - - - - - -"
      bridge: "Bb4 . . . . . . - | A4 . . . . . . - | Bb4 . . . . . . - | A4 . . . . . . -"
      turn: "G4 . . . . . . - | F4 . . . . . . - | G4 . . . . . . - | A4 . . . . . . -"
      call: "F4 . . . . . . - | D4 . . . . . . - | Eb4 . . . . . . - | F4 . . . . . . -"
      close: "G4 . . . . . . - | A4 . . . . . . - | F4 . . . . . . - | D4 . . . . . . -"
  - voice: pluck
    layer: weeds
    volume: 42
    pan: -45
    notes: call open call close bridge turn call close
    phrases:
      call: "D3+A3 . - D3+A3 . - A3+D4 . | D3+A3 . - D3+A3 . - A3+D4 . | Eb3+Bb3 . - Eb3+Bb3 . - Bb3+Eb4 . | D3+A3 . - D3+A3 . - A3+D4 ."
      open: "G3+D4 . - G3+D4 . - D4+G4 . | D3+A3 . - D3+A3 . - A3+D4 . | Bb3+F4 . - Bb3+F4 . - F4+Bb4 . | A3+E4 . - A3+E4 . - E4+A4 ."
      close: "G3+D4 . - G3+D4 . - D4+G4 . | A3+E4 . - A3+E4 . - E4+A4 . | D3+A3 . - D3+A3 . - A3+D4 . | D3+A3 . - D3+A3 . - A3+D4 ."
      bridge: "Bb3+F4 . - Bb3+F4 . - F4+Bb4 . | F3+C4 . - F3+C4 . - C4+F4 . | G3+D4 . - G3+D4 . - D4+G4 . | D3+A3 . - D3+A3 . - A3+D4 ."
      turn: "Eb3+Bb3 . - Eb3+Bb3 . - Bb3+Eb4 . | Bb3+F4 . - Bb3+F4 . - F4+Bb4 . | G3+D4 . - G3+D4 . - D4+G4 . | A3+E4 . - A3+E4 . - E4+A4 ."
  - voice: bass
    volume: 80
    notes: call open call close bridge turn call close
    phrases:
      call: "D2 . D2 D2 . D2 A2 . | D2 . D2 D2 . D2 A2 . | Eb2 . Eb2 Eb2 . Eb2 Bb2 . | D2 . D2 D2 . D2 A2 ."
      open: "G2 . G2 G2 . G2 D3 . | D2 . D2 D2 . D2 A2 . | Bb2 . Bb2 Bb2 . Bb2 F3 . | A2 . A2 A2 . A2 E3 ."
      close: "G2 . G2 G2 . G2 D3 . | A2 . A2 A2 . A2 E3 . | D2 . D2 D2 . D2 A2 . | D2 . D2 D2 . D2 A2 ."
      bridge: "Bb2 . Bb2 Bb2 . Bb2 F3 . | F2 . F2 F2 . F2 C3 . | G2 . G2 G2 . G2 D3 . | D2 . D2 D2 . D2 A2 ."
      turn: "Eb2 . Eb2 Eb2 . Eb2 Bb2 . | Bb2 . Bb2 Bb2 . Bb2 F3 . | G2 . G2 G2 . G2 D3 . | A2 . A2 A2 . A2 E3 ."
  - voice: pulse
    layer: machines
    volume: 42
    pan: 40
    notes: call open call close bridge turn call close
    phrases:
      call: "D3 D3 D4 D3 D3 D4 D3 A3 | D3 D3 D4 D3 D3 D4 D3 A3 | Eb3 Eb3 Eb4 Eb3 Eb3 Eb4 Eb3 Bb3 | D3 D3 D4 D3 D3 D4 D3 A3"
      open: "G3 G3 G4 G3 G3 G4 G3 D4 | D3 D3 D4 D3 D3 D4 D3 A3 | Bb2 Bb2 Bb3 Bb2 Bb2 Bb3 Bb2 F3 | A2 A2 A3 A2 A2 A3 A2 E3"
      close: "G3 G3 G4 G3 G3 G4 G3 D4 | A2 A2 A3 A2 A2 A3 A2 E3 | D3 D3 D4 D3 D3 D4 D3 A3 | D3 D3 D4 D3 D3 D4 D3 A3"
      bridge: "Bb2 Bb2 Bb3 Bb2 Bb2 Bb3 Bb2 F3 | F3 F3 F4 F3 F3 F4 F3 C4 | G3 G3 G4 G3 G3 G4 G3 D4 | D3 D3 D4 D3 D3 D4 D3 A3"
      turn: "Eb3 Eb3 Eb4 Eb3 Eb3 Eb4 Eb3 Bb3 | Bb2 Bb2 Bb3 Bb2 Bb2 Bb3 Bb2 F3 | G3 G3 G4 G3 G3 G4 G3 D4 | A2 A2 A3 A2 A2 A3 A2 E3"
  - voice: thump
    layer: machines
    volume: 70
    notes: "x - - x x - - -"
  - voice: tick
    layer: machines
    volume: 34
    pan: 25
    notes: "- x - x - x - x"
  - voice: clank
    layer: machines
    volume: 30
    pan: -30
    notes: "- - x - - - x - | - - x - - x x x"
  - voice: thump
    layer: last-wave
    volume: 60
    notes: "- - x - - x x -"
  - voice: tick
    layer: last-wave
    volume: 40
    pan: -25
    notes: "x x x x x x x x"
