# A low night tune in A minor, over a walking bass.
tempo: 88
steps: 2
loops: true
parts:
  - voice: pluck
    layer: weeds
    volume: 100
    pan: -15
    notes: call open call close bridge turn call close
    phrases:
      call: "- A3 C4 E4 . . D4 C4 | E4 . . . - G4 E4 . | - D4 F4 A4 . . G4 F4 | E4 . . . . . - -"
      open: "- F4 A4 C5 . . B4 A4 | F4 . . D4 . . F4 . | E4 . G#4 . B4 . D5 . | B4 . . . . . - -"
      close: "C5 . . A4 . . F4 . | B4 . . G#4 . . E4 D4 | C4 . E4 . A4 . C4 B3 | A3 . . . . . - -"
      bridge: "E5 . . . . . D5 C5 | D5 . . . B4 . G4 . | D5 . . . . . C5 B4 | C5 . . . A4 . E4 ."
      turn: "A4 . C5 . F5 . E5 D5 | E5 . . C5 . . G4 . | F4 . A4 . D5 . C5 A4 | G#4 . . . E4 . . ."
  - voice: whistle
    layer: weeds
    volume: 32
    pan: 35
    notes: tacet tacet tacet tacet bridge turn call close
    phrases:
      tacet: "- - - - - - - - | - - - - - - - - | - - - - - - - - | - - - - - - - -"
      bridge: "G4 . . . . . . - | B4 . . . . . . - | A4 . . . . . . - | C5 . . . . . . -"
      turn: "A4 . . . . . . - | G4 . . . . . . - | F4 . . . . . . - | E4 . . . . . . -"
      call: "A4 . . . . . . - | C5 . . . . . . - | D5 . . . . . . - | C5 . . . . . . -"
      close: "A4 . . . . . . - | G#4 . . . . . . - | A4 . . . . . . - | C5 . . . . . . -"
  - voice: bell
    layer: weeds
    volume: 26
    pan: -45
    notes: call open call close bridge turn call close
    phrases:
      call: "- - - - - - A5 . | - - - - - - A5 . | - - - - - - D5 . | - - - - - - A5 ."
      open: "- - - - - - F5 . | - - - - - - D5 . | - - - - - - E5 . | - - - - - - E5 ."
      close: "- - - - - - F5 . | - - - - - - E5 . | - - - - - - A5 . | - - - - - - A5 ."
      bridge: "- - - - - - C6 . | - - - - - - G5 . | - - - - - - D5 . | - - - - - - A5 ."
      turn: "- - - - - - F5 . | - - - - - - C6 . | - - - - - - D5 . | - - - - - - E5 ."
  - voice: bass
    volume: 80
    notes: call open call close bridge turn call close
    phrases:
      call: "A2 . C3 . E3 . C3 . | A2 . C3 . E3 . C3 . | D2 . F2 . A2 . F2 . | A2 . C3 . E3 . C3 ."
      open: "F2 . A2 . C3 . A2 . | D2 . F2 . A2 . F2 . | E2 . G#2 . B2 . G#2 . | E2 . G#2 . B2 . G#2 ."
      close: "F2 . A2 . C3 . A2 . | E2 . G#2 . B2 . G#2 . | A2 . C3 . E3 . C3 . | A2 . C3 . E3 . C3 ."
      bridge: "C2 . E2 . G2 . E2 . | G2 . B2 . D3 . B2 . | D2 . F2 . A2 . F2 . | A2 . C3 . E3 . C3 ."
      turn: "F2 . A2 . C3 . A2 . | C2 . E2 . G2 . E2 . | D2 . F2 . A2 . F2 . | E2 . G#2 . B2 . G#2 ."
  - voice: pulse
    layer: machines
    volume: 42
    pan: 40
    notes: call open call close bridge turn call close
    phrases:
      call: "- A2 - - A2 - - E3 | - A2 - - A2 - - E3 | - D3 - - D3 - - A3 | - A2 - - A2 - - E3"
      open: "- F3 - - F3 - - C4 | - D3 - - D3 - - A3 | - E3 - - E3 - - B3 | - E3 - - E3 - - B3"
      close: "- F3 - - F3 - - C4 | - E3 - - E3 - - B3 | - A2 - - A2 - - E3 | - A2 - - A2 - - E3"
      bridge: "- C3 - - C3 - - G3 | - G3 - - G3 - - D4 | - D3 - - D3 - - A3 | - A2 - - A2 - - E3"
      turn: "- F3 - - F3 - - C4 | - C3 - - C3 - - G3 | - D3 - - D3 - - A3 | - E3 - - E3 - - B3"
  - voice: thump
    layer: machines
    volume: 70
    notes: "x - - x - - - -"
  - voice: tick
    layer: machines
    volume: 34
    pan: 25
    notes: "- - x - - - x x"
  - voice: clank
    layer: machines
    volume: 30
    pan: -30
    notes: "- - - - - - x - | - - - - - - - -"
  - voice: thump
    layer: last-wave
    volume: 60
    notes: "- - - - x - x -"
  - voice: tick
    layer: last-wave
    volume: 40
    pan: -25
    notes: "x x x x x x x x"
