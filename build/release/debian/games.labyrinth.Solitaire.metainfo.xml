<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>games.labyrinth.Solitaire</id>
  <name>Labyrinth Solitaire</name>
  <summary>49 rare solitaire games on 15 decks</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Labyrinth Solitaire authors</developer_name>
  <description>
    <p>
      Play Labyrinth and Forty Thieves games on French, Tarock, Ganjifa, Karuta and other decks, with deals
      that can always be won, by mouse, keyboard or gamepad.
    </p>
    <ul>
      <li>A journey of puzzles, each with a proved par</li>
      <li>The Sprint: small puzzles against the clock</li>
      <li>The Descent: a run through three floors of a maze, each with its guardian</li>
      <li>New tasks every day</li>
      <li>Three themes, and card sets that you import</li>
    </ul>
  </description>
  <launchable type="desktop-id">labyrinth.desktop</launchable>
  <provides>
    <binary>labyrinth</binary>
  </provides>
  <supports>
    <control>pointing</control>
    <control>keyboard</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1"/>
  <releases>
    <release version="$version" date="$date"/>
  </releases>
</component>
