<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="props" tilewidth="128" tileheight="80" tilecount="39" columns="0">
 <grid orientation="orthogonal" width="1" height="1"/>
 <tile id="0">
  <image source="props/cottage.png" width="96" height="80"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="36" width="32" height="44"/>
   <object id="2" x="38" y="36" width="20" height="32"/>
   <object id="3" x="58" y="36" width="32" height="44"/>
  </objectgroup>
 </tile>
 <tile id="1">
  <image source="props/slate_house.png" width="96" height="80"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="36" width="32" height="44"/>
   <object id="2" x="38" y="36" width="20" height="32"/>
   <object id="3" x="58" y="36" width="32" height="44"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <image source="props/thatched_house.png" width="96" height="80"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="36" width="32" height="44"/>
   <object id="2" x="38" y="36" width="20" height="32"/>
   <object id="3" x="58" y="36" width="32" height="44"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <image source="props/oak.png" width="48" height="64"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="17" y="52" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <image source="props/apple.png" width="48" height="64"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="17" y="52" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <image source="props/cherry.png" width="48" height="64"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="17" y="52" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <image source="props/maple.png" width="48" height="64"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="17" y="52" width="14" height="10"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <image source="props/pine.png" width="32" height="60"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="11" y="50" width="10" height="8"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <image source="props/bush.png" width="32" height="24"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="13" width="22" height="10"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <image source="props/rose_bush.png" width="32" height="24"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="13" width="22" height="10"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <image source="props/reeds.png" width="16" height="24"/>
 </tile>
 <tile id="11">
  <image source="props/fence_we.png" width="16" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="22" width="16" height="6"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <image source="props/fence_e.png" width="16" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="22" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <image source="props/fence_w.png" width="16" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="22" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <image source="props/fence_n.png" width="16" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="22" width="4" height="6"/>
   <object id="2" x="6" y="12" width="4" height="10"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <image source="props/fence_ne.png" width="16" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="6" y="22" width="10" height="6"/>
   <object id="2" x="6" y="12" width="4" height="10"/>
  </objectgroup>
 </tile>
 <tile id="16">
  <image source="props/fence_nw.png" width="16" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="22" width="10" height="6"/>
   <object id="2" x="6" y="12" width="4" height="10"/>
  </objectgroup>
 </tile>
 <tile id="17" type="sign">
  <image source="props/sign.png" width="16" height="20"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="14" width="10" height="6"/>
  </objectgroup>
 </tile>
 <tile id="18">
  <image source="props/well.png" width="32" height="44"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="26" width="26" height="17"/>
  </objectgroup>
 </tile>
 <tile id="19">
  <image source="props/lamp.png" width="16" height="40"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="5" y="34" width="6" height="6"/>
  </objectgroup>
 </tile>
 <tile id="20">
  <image source="props/barrel.png" width="16" height="20"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="10" width="14" height="9"/>
  </objectgroup>
 </tile>
 <tile id="21">
  <image source="props/rock.png" width="16" height="16"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="7" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="22">
  <image source="props/bench.png" width="32" height="20"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="11" width="28" height="8"/>
  </objectgroup>
 </tile>
 <tile id="23">
  <image source="props/cabbage.png" width="16" height="16"/>
 </tile>
 <tile id="24">
  <image source="props/pumpkin.png" width="16" height="16"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="8" width="10" height="7"/>
  </objectgroup>
 </tile>
 <tile id="25">
  <image source="props/duck.png" width="16" height="16"/>
  <animation>
   <frame tileid="25" duration="600"/>
   <frame tileid="26" duration="600"/>
  </animation>
 </tile>
 <tile id="26">
  <image source="props/duck-2.png" width="16" height="16"/>
 </tile>
 <tile id="27">
  <image source="props/belfry.png" width="32" height="64"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="50" width="28" height="13"/>
  </objectgroup>
 </tile>
 <tile id="28">
  <image source="props/crag.png" width="128" height="80"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="4" y="36" width="48" height="44"/>
   <object id="2" x="52" y="36" width="24" height="30"/>
   <object id="3" x="76" y="36" width="48" height="44"/>
  </objectgroup>
 </tile>
 <tile id="29" type="bramble">
  <image source="props/bramble.png" width="16" height="20"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="4" width="16" height="16"/>
  </objectgroup>
 </tile>
 <tile id="30">
  <image source="props/stump.png" width="16" height="16"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="7" width="12" height="8"/>
  </objectgroup>
 </tile>
 <tile id="31">
  <image source="props/toadstool.png" width="24" height="28"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="20" width="8" height="7"/>
  </objectgroup>
 </tile>
 <tile id="32">
  <image source="props/tent.png" width="48" height="40"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="3" y="22" width="42" height="16"/>
  </objectgroup>
 </tile>
 <tile id="33">
  <image source="props/boat.png" width="40" height="20"/>
  <animation>
   <frame tileid="33" duration="800"/>
   <frame tileid="34" duration="800"/>
  </animation>
 </tile>
 <tile id="34">
  <image source="props/boat-2.png" width="40" height="20"/>
 </tile>
 <tile id="35">
  <image source="props/campfire.png" width="16" height="20"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="2" y="11" width="12" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="35" duration="140"/>
   <frame tileid="36" duration="140"/>
   <frame tileid="37" duration="140"/>
  </animation>
 </tile>
 <tile id="36">
  <image source="props/campfire-2.png" width="16" height="20"/>
 </tile>
 <tile id="37">
  <image source="props/campfire-3.png" width="16" height="20"/>
 </tile>
 <tile id="38" type="chest">
  <image source="props/chest.png" width="16" height="16"/>
  <objectgroup draworder="index" id="2">
   <object id="1" x="1" y="6" width="14" height="9"/>
  </objectgroup>
 </tile>
</tileset>
