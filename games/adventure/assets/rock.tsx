<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="rock" tilewidth="16" tileheight="16" tilecount="112" columns="16">
 <image source="rock.png" width="256" height="112"/>
 <tile id="1">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="2">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="3">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="4">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="5">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="6">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="7">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="8">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="9">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="10">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="11">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="12">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="13">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="14">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="15">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="32">
  <animation>
   <frame tileid="32" duration="260"/>
   <frame tileid="33" duration="260"/>
   <frame tileid="34" duration="260"/>
   <frame tileid="35" duration="260"/>
  </animation>
 </tile>
 <tile id="36">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="36" duration="260"/>
   <frame tileid="37" duration="260"/>
   <frame tileid="38" duration="260"/>
   <frame tileid="39" duration="260"/>
  </animation>
 </tile>
 <tile id="40">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="40" duration="260"/>
   <frame tileid="41" duration="260"/>
   <frame tileid="42" duration="260"/>
   <frame tileid="43" duration="260"/>
  </animation>
 </tile>
 <tile id="44">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="44" duration="260"/>
   <frame tileid="45" duration="260"/>
   <frame tileid="46" duration="260"/>
   <frame tileid="47" duration="260"/>
  </animation>
 </tile>
 <tile id="48">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="48" duration="260"/>
   <frame tileid="49" duration="260"/>
   <frame tileid="50" duration="260"/>
   <frame tileid="51" duration="260"/>
  </animation>
 </tile>
 <tile id="52">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="52" duration="260"/>
   <frame tileid="53" duration="260"/>
   <frame tileid="54" duration="260"/>
   <frame tileid="55" duration="260"/>
  </animation>
 </tile>
 <tile id="56">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="56" duration="260"/>
   <frame tileid="57" duration="260"/>
   <frame tileid="58" duration="260"/>
   <frame tileid="59" duration="260"/>
  </animation>
 </tile>
 <tile id="60">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="60" duration="260"/>
   <frame tileid="61" duration="260"/>
   <frame tileid="62" duration="260"/>
   <frame tileid="63" duration="260"/>
  </animation>
 </tile>
 <tile id="64">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="64" duration="260"/>
   <frame tileid="65" duration="260"/>
   <frame tileid="66" duration="260"/>
   <frame tileid="67" duration="260"/>
  </animation>
 </tile>
 <tile id="68">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="68" duration="260"/>
   <frame tileid="69" duration="260"/>
   <frame tileid="70" duration="260"/>
   <frame tileid="71" duration="260"/>
  </animation>
 </tile>
 <tile id="72">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="72" duration="260"/>
   <frame tileid="73" duration="260"/>
   <frame tileid="74" duration="260"/>
   <frame tileid="75" duration="260"/>
  </animation>
 </tile>
 <tile id="76">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="76" duration="260"/>
   <frame tileid="77" duration="260"/>
   <frame tileid="78" duration="260"/>
   <frame tileid="79" duration="260"/>
  </animation>
 </tile>
 <tile id="80">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="80" duration="260"/>
   <frame tileid="81" duration="260"/>
   <frame tileid="82" duration="260"/>
   <frame tileid="83" duration="260"/>
  </animation>
 </tile>
 <tile id="84">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="84" duration="260"/>
   <frame tileid="85" duration="260"/>
   <frame tileid="86" duration="260"/>
   <frame tileid="87" duration="260"/>
  </animation>
 </tile>
 <tile id="88">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="88" duration="260"/>
   <frame tileid="89" duration="260"/>
   <frame tileid="90" duration="260"/>
   <frame tileid="91" duration="260"/>
  </animation>
 </tile>
 <tile id="92">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="92" duration="260"/>
   <frame tileid="93" duration="260"/>
   <frame tileid="94" duration="260"/>
   <frame tileid="95" duration="260"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="face" type="corner" tile="-1">
   <wangcolor name="face" color="#ff7700" tile="-1" probability="1"/>
   <wangcolor name="around" color="#00c000" tile="-1" probability="1"/>
   <wangtile tileid="0" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="1" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="2" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="3" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="4" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="5" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="6" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="7" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="8" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="9" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="10" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="11" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="12" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="13" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="14" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="15" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="top" type="corner" tile="-1">
   <wangcolor name="top" color="#ff7700" tile="-1" probability="1"/>
   <wangcolor name="around" color="#00c000" tile="-1" probability="1"/>
   <wangtile tileid="16" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="17" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="18" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="19" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="20" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="21" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="22" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="23" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="24" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="25" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="26" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="27" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="28" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="29" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="30" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="31" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="pool" type="corner" tile="-1">
   <wangcolor name="pool" color="#ff7700" tile="-1" probability="1"/>
   <wangcolor name="around" color="#00c000" tile="-1" probability="1"/>
   <wangtile tileid="32" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="36" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="40" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="44" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="48" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="52" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="60" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="64" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="68" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="76" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="80" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="84" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="92" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
