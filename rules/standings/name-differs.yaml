title: A row matched by number or ID bears another person's name
severity: warning
for: misnamed
message: >-
  the table has `{{ misnamed.name }}` where the results have `{{ misnamed.expected }}`, by
  {{ misnamed.by }}
summary:
  message: "{{ matches | length }} rows of the table bear other names than the results give them"
  item: "`{{ misnamed.name }}` has the {{ misnamed.by }} of `{{ misnamed.expected }}`"
  most: 5
help: Correct the name or the number. The row's figures were checked against the games of the one whom the results name.
why: >-
  A prize goes to the name on the row. Another spelling, script, order or shortening of the same
  name is not reported.
examples:
  bad:
    - results: &games |
        1: 2w1 name=Ada_Example
        2: 1b0 name=Bruno_Example
      standings: |
        Rank,SNo,Name,Points
        1,1,Zoltan Stranger,1
        2,2,Bruno Example,0
      severity: warning
      line: 2
      count: 1
  good:
    - results: *games
      standings: |
        Rank,SNo,Name,Points
        1,1,"Example, A.",1
        2,2,Бруно Экзампл,0
