"""The Descent: a seeded run down three floors of a maze, with lamp oil as life. See docs/descent.md.

    active = DescentStore(profile, catalog).start(Setup(seed))
    active.act(Pass())  # Leaves the first shop.
    active.act(Enter(active.run.doors[0].id))

run.py, actions.py      a run as it stands, and what can be done in it
maze.py, room_tables.py what lies behind each door
table/                  positions, guardians and the rules of rooms, and composing a table
charms/                 the charms and their effects
choices.py, turns.py    the moves at a table, and what each burns and pays
shop.py, bearers.py, difficulties.py
store.py, saves.py, records.py, old_saves/      keeping a run, and the finished ones
room_rules.py, sitting.py                       a room as a game for the ordinary table
"""
