<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.8" name="tiles" tilewidth="8" tileheight="8" tilecount="8" columns="4">
 <image source="tiles.png" width="32" height="16"/>
 <tile id="1"><properties><property name="solid" type="bool" value="true"/></properties></tile>
 <tile id="2" type="obstacle"><properties><property name="collides" type="bool" value="true"/></properties></tile>
 <tile id="3"><objectgroup draworder="index"><object id="1" x="1" y="1" width="6" height="6"/></objectgroup></tile>
 <tile id="4" type="door"/>
 <tile id="5" probability="0.5"><animation><frame tileid="5" duration="100"/><frame tileid="6" duration="100"/></animation></tile>
 <wangsets>
  <wangset name="Walls" type="corner" tile="-1">
   <wangcolor name="wall" color="#aaa0c8" tile="1" probability="1"/>
   <wangtile tileid="1" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
