<?xml version="1.0" encoding="UTF-8"?>
<mime-info xmlns="http://www.freedesktop.org/standards/shared-mime-info">
  <mime-type type="application/x-gloam-level">
    <comment>Gloam level</comment>
    <comment xml:lang="pt_BR">Fase do Gloam</comment>
    <comment xml:lang="zh_CN">Gloam 关卡</comment>
    <sub-class-of type="application/json"/>
    <icon name="gloam"/>
    <!-- Other JSON files have the same ending, so it weighs less than theirs and the contents decide. -->
    <glob pattern="*.json" weight="40"/>
    <magic priority="80">
      <match type="string" offset="0:256" value='"format": "gloam-level"'/>
      <match type="string" offset="0:256" value='"format":"gloam-level"'/>
    </magic>
  </mime-type>
  <mime-type type="application/x-gloam-game">
    <comment>Gloam game</comment>
    <comment xml:lang="pt_BR">Jogo do Gloam</comment>
    <comment xml:lang="zh_CN">Gloam 游戏</comment>
    <sub-class-of type="application/json"/>
    <icon name="gloam"/>
    <glob pattern="*.gloam"/>
    <glob pattern="*.json" weight="40"/>
    <magic priority="80">
      <match type="string" offset="0:256" value='"format": "gloam-game"'/>
      <match type="string" offset="0:256" value='"format":"gloam-game"'/>
    </magic>
  </mime-type>
  <mime-type type="application/x-universal-vtt">
    <comment>Universal VTT map</comment>
    <comment xml:lang="pt_BR">Mapa Universal VTT</comment>
    <comment xml:lang="zh_CN">Universal VTT 地图</comment>
    <sub-class-of type="application/json"/>
    <glob pattern="*.dd2vtt"/>
    <glob pattern="*.df2vtt"/>
    <glob pattern="*.uvtt"/>
  </mime-type>
  <mime-type type="application/x-tiled-tmx">
    <comment>Tiled map</comment>
    <comment xml:lang="pt_BR">Mapa do Tiled</comment>
    <comment xml:lang="zh_CN">Tiled 地图</comment>
    <sub-class-of type="application/xml"/>
    <glob pattern="*.tmx"/>
  </mime-type>
</mime-info>
