<?xml version="1.0" encoding="UTF-8"?>
<component type="desktop-application">
  <id>local.gloam.gloam</id>
  <name>Gloam</name>
  <summary>Make and play maze and bullet-hell levels</summary>
  <summary xml:lang="pt_BR">Crie e jogue fases de labirinto e de bullet hell</summary>
  <summary xml:lang="zh_CN">制作并游玩迷宫与弹幕关卡</summary>
  <metadata_license>MIT</metadata_license>
  <project_license>MIT</project_license>
  <developer_name>The Gloam authors</developer_name>
  <description>
    <p>
      Gloam draws mazes under live lights and shadows, designs bullet patterns on a timeline, and tells whether a level
      can be beaten. It comes with a game, a campaign and a command line.
    </p>
  </description>
  <launchable type="desktop-id">gloam.desktop</launchable>
  <provides>
    <binary>gloam</binary>
    <mediatype>application/x-gloam-level</mediatype>
    <mediatype>application/x-universal-vtt</mediatype>
    <mediatype>application/x-tiled-tmx</mediatype>
  </provides>
  <supports>
    <control>keyboard</control>
    <control>pointing</control>
    <control>gamepad</control>
  </supports>
  <content_rating type="oars-1.1">
    <content_attribute id="violence-cartoon">mild</content_attribute>
  </content_rating>
</component>
