<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="cavern" tilewidth="64" tileheight="80" tilecount="14" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="cavern/crystal.png" width="24" height="32"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="21" width="14" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="0" duration="650"/>
   <frame tileid="1" duration="650"/>
  </animation>
 </tile>
 <tile id="1">
  <image source="cavern/crystal-2.png" width="24" height="32"/>
 </tile>
 <tile id="2">
  <image source="cavern/rose_crystal.png" width="24" height="32"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="21" width="14" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="2" duration="650"/>
   <frame tileid="3" duration="650"/>
  </animation>
 </tile>
 <tile id="3">
  <image source="cavern/rose_crystal-2.png" width="24" height="32"/>
 </tile>
 <tile id="4">
  <image source="cavern/stalagmite.png" width="16" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="20" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image source="cavern/glowcap.png" width="24" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="20" width="8" height="7"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image source="cavern/brazier.png" width="16" height="20"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="11" width="12" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="6" duration="140"/>
   <frame tileid="7" duration="140"/>
   <frame tileid="8" duration="140"/>
  </animation>
 </tile>
 <tile id="7">
  <image source="cavern/brazier-2.png" width="16" height="20"/>
 </tile>
 <tile id="8">
  <image source="cavern/brazier-3.png" width="16" height="20"/>
 </tile>
 <tile id="9">
  <image source="cavern/crate.png" width="16" height="20"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="8" width="14" height="11"/>
  </objectgroup>
 </tile>
 <tile id="10" type="chest">
  <image source="cavern/chest.png" width="16" height="16"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="6" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <image source="cavern/archway.png" width="64" height="48"/>
 </tile>
 <tile id="12" type="gate">
  <image source="cavern/gate.png" width="32" height="32"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="20" width="32" height="12"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image source="cavern/rope.png" width="32" height="80"/>
 </tile>
</tileset>
