"""A small floor, as a player might draw it."""

FORK = """\
#################
#######...#######
#####.a...b.#####
#...#.#...#.#...#
#.....#####.....#
#...#.#...#.#...#
#####.......#####
#######...#######
#################"""


def floor_text(plan=FORK):
    def room(number, role, x, y, kind=None):
        properties = f'<properties><property name="kind" value="{kind}"/></properties>' if kind else ""
        box = f'x="{x}" y="{y}" width="30" height="30"'
        return f'<object id="{number}" type="{role}" {box}>{properties}</object>'

    tiles = ",".join("2" if each == "#" else "1" for each in plan if each != "\n")
    return f"""<map width="17" height="9" tilewidth="10" tileheight="10">
<properties><property name="name" value="Crypt"/><property name="depth" value="2"/></properties>
<tileset firstgid="1" source="maze.tsx"/>
<layer name="Ground"><data encoding="csv">{tiles}</data></layer>
<objectgroup name="Rooms">
{room(1, "entrance", 10, 30)}{room(2, "room", 70, 10, "well")}{room(3, "room", 70, 50, "rush")}
{room(4, "guardian", 130, 30)}
</objectgroup></map>"""
