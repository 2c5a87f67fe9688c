<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="furniture" tilewidth="96" tileheight="48" tilecount="26" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="furniture/fireplace.png" width="48" height="48"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="32" width="42" height="15"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="140"/>
   <frame tileid="1" duration="140"/>
   <frame tileid="2" duration="140"/>
  </animation>
 </tile>
 <tile id="1">
  <image source="furniture/fireplace-2.png" width="48" height="48"/>
 </tile>
 <tile id="2">
  <image source="furniture/fireplace-3.png" width="48" height="48"/>
 </tile>
 <tile id="3">
  <image source="furniture/bed.png" width="32" height="48"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="14" width="28" height="33"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="furniture/bookcase.png" width="32" height="40"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="24" width="30" height="15"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image source="furniture/dresser.png" width="32" height="40"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="24" width="30" height="15"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image source="furniture/table.png" width="48" height="32"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="12" width="44" height="18"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image source="furniture/chair_east.png" width="16" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="18" width="10" height="8"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="furniture/chair_west.png" width="16" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="18" width="10" height="8"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image source="furniture/chest.png" width="16" height="16"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="6" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image source="furniture/plant.png" width="16" height="30"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="22" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image source="furniture/barrel.png" width="16" height="20"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="furniture/cat.png" width="16" height="16"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="8" width="12" height="6"/>
  </objectgroup>
  <animation>
   <frame tileid="12" duration="900"/>
   <frame tileid="13" duration="900"/>
  </animation>
 </tile>
 <tile id="13">
  <image source="furniture/cat-2.png" width="16" height="16"/>
 </tile>
 <tile id="14">
  <image source="furniture/rug.png" width="96" height="48"/>
 </tile>
 <tile id="15">
  <image source="furniture/mat.png" width="32" height="16"/>
 </tile>
 <tile id="16">
  <image source="furniture/window.png" width="32" height="32"/>
 </tile>
 <tile id="17">
  <image source="furniture/painting.png" width="16" height="32"/>
 </tile>
 <tile id="18">
  <image source="furniture/green_rug.png" width="96" height="48"/>
 </tile>
 <tile id="19">
  <image source="furniture/blue_rug.png" width="96" height="48"/>
 </tile>
 <tile id="20">
  <image source="furniture/jar_shelves.png" width="32" height="40"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="24" width="30" height="15"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <image source="furniture/bread_shelves.png" width="32" height="40"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="24" width="30" height="15"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <image source="furniture/lantern_counter.png" width="48" height="32"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="14" width="46" height="17"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <image source="furniture/bread_counter.png" width="48" height="32"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="14" width="46" height="17"/>
  </objectgroup>
 </tile>
 <tile id="24">
  <image source="furniture/crate.png" width="16" height="20"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="8" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <image source="furniture/sack.png" width="16" height="20"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="10" width="12" height="9"/>
  </objectgroup>
 </tile>
</tileset>
