<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="items" tilewidth="16" tileheight="16" tilecount="16" columns="16">
 <image source="items.png" width="256" height="16"/>
 <tile id="0" type="coin">
  <animation>
   <frame tileid="0" duration="110"/>
   <frame tileid="1" duration="110"/>
   <frame tileid="2" duration="110"/>
   <frame tileid="3" duration="110"/>
   <frame tileid="4" duration="110"/>
   <frame tileid="5" duration="110"/>
  </animation>
 </tile>
</tileset>
