# Three, three and two in C minor, over a pulse that never rests.
tempo: 126
steps: 2
loops: true
parts:
  - voice: pluck
    layer: weeds
    volume: 100
    pan: -15
    notes: call open call close bridge turn call close
    phrases:
      call: "C5 . . G4 . . C5 D5 | Eb5 . . D5 . . C5 . | C5 . . Ab4 . . Eb5 . | D5 . . . Bb4 . . ."
      open: "G5 . . Eb5 . . C5 . | G5 . . Bb5 . . G5 . | Ab5 . G5 F5 . . C5 . | D5 . . . B4 . . ."
      close: "Ab5 . . Eb5 . . C5 . | B4 . . D5 . . G5 F5 | Eb5 . . C5 . . D5 . | C5 . . . . . - -"
      bridge: "Bb4 . Eb5 . G5 . . F5 | F5 . . . D5 . Bb4 . | Ab4 . C5 . F5 . . Eb5 | Eb5 . . . C5 . G4 ."
      turn: "Ab4 C5 Eb5 . Ab5 . G5 F5 | G5 . . Eb5 . . Bb4 . | C5 . F5 . Ab5 . G5 F5 | G5 . . D5 . . B4 ."
  - voice: whistle
    layer: weeds
    volume: 32
    pan: 35
    notes: tacet tacet tacet tacet bridge turn call close
    phrases:
      tacet: "- - - - - - - - | - - - - - - - - | - - - - - - - - | - - - - - - - -"
      bridge: "G4 . . . . . . - | F4 . . . . . . - | Ab4 . . . . . . - | G4 . . . . . . -"
      turn: "Ab4 . . . . . . - | G4 . . . . . . - | Ab4 . . . . . . - | G4 . . . . . . -"
      call: "Eb4 . . . . . . - | G4 . . . . . . - | Ab4 . . . . . . - | Bb4 . . . . . . -"
      close: "C5 . . . . . . - | B4 . . . . . . - | C5 . . . . . . - | G4 . . . . . . -"
  - voice: pluck
    layer: weeds
    volume: 42
    pan: -45
    notes: call open call close bridge turn call close
    phrases:
      call: "C4+G4 . . Eb4+C5 . . G4 . | C4+G4 . . Eb4+C5 . . G4 . | Ab3+Eb4 . . C4+Ab4 . . Eb4 . | Bb3+F4 . . D4+Bb4 . . F4 ."
      open: "C4+G4 . . Eb4+C5 . . G4 . | Eb3+Bb3 . . G3+Eb4 . . Bb3 . | F3+C4 . . Ab3+F4 . . C4 . | G3+D4 . . B3+G4 . . D4 ."
      close: "Ab3+Eb4 . . C4+Ab4 . . Eb4 . | G3+D4 . . B3+G4 . . D4 . | C4+G4 . . Eb4+C5 . . G4 . | C4+G4 . . Eb4+C5 . . G4 ."
      bridge: "Eb3+Bb3 . . G3+Eb4 . . Bb3 . | Bb3+F4 . . D4+Bb4 . . F4 . | F3+C4 . . Ab3+F4 . . C4 . | C4+G4 . . Eb4+C5 . . G4 ."
      turn: "Ab3+Eb4 . . C4+Ab4 . . Eb4 . | Eb3+Bb3 . . G3+Eb4 . . Bb3 . | F3+C4 . . Ab3+F4 . . C4 . | G3+D4 . . B3+G4 . . D4 ."
  - voice: bass
    volume: 80
    notes: call open call close bridge turn call close
    phrases:
      call: "C2 . . C2 . . G2 . | C2 . . C2 . . G2 . | Ab2 . . Ab2 . . Eb3 . | Bb2 . . Bb2 . . F3 ."
      open: "C2 . . C2 . . G2 . | Eb2 . . Eb2 . . Bb2 . | F2 . . F2 . . C3 . | G2 . . G2 . . D3 ."
      close: "Ab2 . . Ab2 . . Eb3 . | G2 . . G2 . . D3 . | C2 . . C2 . . G2 . | C2 . . C2 . . G2 ."
      bridge: "Eb2 . . Eb2 . . Bb2 . | Bb2 . . Bb2 . . F3 . | F2 . . F2 . . C3 . | C2 . . C2 . . G2 ."
      turn: "Ab2 . . Ab2 . . Eb3 . | Eb2 . . Eb2 . . Bb2 . | F2 . . F2 . . C3 . | G2 . . G2 . . D3 ."
  - voice: pulse
    layer: machines
    volume: 42
    pan: 40
    notes: call open call close bridge turn call close
    phrases:
      call: "C3 G3 C4 C3 G3 C4 Eb4 C4 | C3 G3 C4 C3 G3 C4 Eb4 C4 | Ab3 Eb4 Ab4 Ab3 Eb4 Ab4 C5 Ab4 | Bb2 F3 Bb3 Bb2 F3 Bb3 D4 Bb3"
      open: "C3 G3 C4 C3 G3 C4 Eb4 C4 | Eb3 Bb3 Eb4 Eb3 Bb3 Eb4 G4 Eb4 | F3 C4 F4 F3 C4 F4 Ab4 F4 | G3 D4 G4 G3 D4 G4 B4 G4"
      close: "Ab3 Eb4 Ab4 Ab3 Eb4 Ab4 C5 Ab4 | G3 D4 G4 G3 D4 G4 B4 G4 | C3 G3 C4 C3 G3 C4 Eb4 C4 | C3 G3 C4 C3 G3 C4 Eb4 C4"
      bridge: "Eb3 Bb3 Eb4 Eb3 Bb3 Eb4 G4 Eb4 | Bb2 F3 Bb3 Bb2 F3 Bb3 D4 Bb3 | F3 C4 F4 F3 C4 F4 Ab4 F4 | C3 G3 C4 C3 G3 C4 Eb4 C4"
      turn: "Ab3 Eb4 Ab4 Ab3 Eb4 Ab4 C5 Ab4 | Eb3 Bb3 Eb4 Eb3 Bb3 Eb4 G4 Eb4 | F3 C4 F4 F3 C4 F4 Ab4 F4 | G3 D4 G4 G3 D4 G4 B4 G4"
  - voice: thump
    layer: machines
    volume: 70
    notes: "x - x - x - x -"
  - voice: tick
    layer: machines
    volume: 34
    pan: 25
    notes: "- x - x - x - x"
  - voice: clank
    layer: machines
    volume: 30
    pan: -30
    notes: "- - x - - - x - | - - x - - - x x"
  - voice: thump
    layer: last-wave
    volume: 60
    notes: "- - - x - - - x"
  - voice: tick
    layer: last-wave
    volume: 40
    pan: -25
    notes: "x x x x x x x x"
