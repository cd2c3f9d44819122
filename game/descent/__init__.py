"""The Descent: a seeded run down three floors of a maze, with lamp oil as life. See docs/descent.md.

    store = DescentStore(profile, catalog)       # store.py: keeps the run, and the finished ones
    run = store.run or store.start(seed, rung)   # run.py: immutable; `store.act` gives the next one
    store.act(Enter(run.doors[0].id))

`run.phase` says which of the actions in `actions.py` may come next. Any other raises `RunError`.

    DOORS   Enter(room id), for one of `run.doors`
    TABLE   Clear(moves, seconds) or GiveUp(), at `run.room.table`
    OFFER   Take(charm id), for one of `run.offers` at `run.charm_price`; or Pass()
    WELL    Buy(), while `run.can_buy`, at `run.oil_price`; then Pass()
    WON, LOST   nothing. Abandon() ends a run in any other phase

maze.py      `Room` and `Kind`: what lies behind each door, from the seed and the floor maps
charms.py    `CHARMS`
twists.py    `TWISTS`: the rules of elite tables and guardians
ladder.py    `RUNGS`: the harder runs
seeds.py     `seed_code`, `read_seed`, `seed_of(day)` and `fresh_seed`
records.py   `Record`: a finished run
rules.py     the layer over a game's rules that charms and twists act through; `spells.py` has their moves
tally.py     what a cleared table pays
mode.py      a room's table as a `Sitting`
"""
