name: Lid
