format: 1
overlay: ur-bold
fits: royal-ur
add:
  - name: storm
    text: With a throw of four, a stone may capture even on the middle rosette, which is otherwise a refuge.
    law: waive refuge when throw is 4
  - name: spoils
    text: Whoever captures a stone throws again, just as on any of the 5 rosettes.
    law: after capture do throw again
  - name: no-mercy
    text: A player who is able to capture must do so.
    law: prefer move when target holds enemy
