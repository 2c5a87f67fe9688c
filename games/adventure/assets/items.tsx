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
 <tile id="6" type="heart">
  <animation>
   <frame tileid="6" duration="400"/>
   <frame tileid="7" duration="400"/>
  </animation>
 </tile>
 <tile id="8" type="berry">
  <animation>
   <frame tileid="8" duration="400"/>
   <frame tileid="9" duration="400"/>
  </animation>
 </tile>
</tileset>
