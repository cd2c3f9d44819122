<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="Maze" tilewidth="48" tileheight="48" tilecount="16" columns="8">
 <image source="maze.png" width="384" height="96"/>
 <tile id="0" type="floor"/>
 <tile id="1" type="wall"/>
 <tile id="2" type="water"/>
 <tile id="3" type="door"/>
 <tile id="4" type="stairs"/>
 <tile id="5" type="torch"/>
 <tile id="6" type="banner"/>
 <tile id="7" type="relief"/>
 <tile id="8" type="pillar"/>
 <tile id="9" type="urn"/>
 <tile id="10" type="crystal"/>
 <tile id="11" type="brazier"/>
 <tile id="12" type="bones"/>
 <tile id="13" type="rubble"/>
 <tile id="14" type="mushrooms"/>
 <tile id="15" type="grate"/>
</tileset>
