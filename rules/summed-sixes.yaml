format: 1
overlay: summed-sixes
fits: [clovece-classic]
add:
  - name: summed-sixes
    text: summed-sixes
    law: |
      remember saved as number per turn
      define is_saved as throw is 6 and saved < 12 and no own can place
      after throw when is_saved do set saved to saved + 6, throw again, cancel throw
      after throw when saved > 0 do set throw to throw + saved, set saved to 0
