"""Plays a `Sprint`, or an `Attempt` at one, without a window."""


def _judge(played):
    return getattr(played, "sprint", played).judge


def right(played):
    return played.build(_judge(played).right_build())


def miss(played):
    """At a table's start, where there is always a wrong build."""
    judge = _judge(played)
    return played.build(next(each.move for each in judge.study.options(judge.state) if not each.keeps_par))


def clear(played, tables=1):
    for _ in range(tables):
        while not right(played).ends_table:
            pass
    return played
