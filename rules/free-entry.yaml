format: 1
overlay: free-entry
fits: [clovece-classic]
add:
  - name: free-entry
    text: free-entry
    law: waive must-enter
