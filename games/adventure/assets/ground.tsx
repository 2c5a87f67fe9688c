<?xml version="1.0" encoding="UTF-8"?>
<tileset version="1.10" tiledversion="1.10.2" name="ground" tilewidth="16" tileheight="16" tilecount="224" columns="16">
 <image source="ground.png" width="256" height="224"/>
 <tile id="64">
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
  </objectgroup>
  <animation>
   <frame tileid="88" duration="260"/>
   <frame tileid="89" duration="260"/>
   <frame tileid="90" duration="260"/>
   <frame tileid="91" duration="260"/>
  </animation>
 </tile>
 <tile id="92">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="92" duration="260"/>
   <frame tileid="93" duration="260"/>
   <frame tileid="94" duration="260"/>
   <frame tileid="95" duration="260"/>
  </animation>
 </tile>
 <tile id="96">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="96" duration="260"/>
   <frame tileid="97" duration="260"/>
   <frame tileid="98" duration="260"/>
   <frame tileid="99" duration="260"/>
  </animation>
 </tile>
 <tile id="100">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="100" duration="260"/>
   <frame tileid="101" duration="260"/>
   <frame tileid="102" duration="260"/>
   <frame tileid="103" duration="260"/>
  </animation>
 </tile>
 <tile id="104">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="104" duration="260"/>
   <frame tileid="105" duration="260"/>
   <frame tileid="106" duration="260"/>
   <frame tileid="107" duration="260"/>
  </animation>
 </tile>
 <tile id="108">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="108" duration="260"/>
   <frame tileid="109" duration="260"/>
   <frame tileid="110" duration="260"/>
   <frame tileid="111" duration="260"/>
  </animation>
 </tile>
 <tile id="112">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="112" duration="260"/>
   <frame tileid="113" duration="260"/>
   <frame tileid="114" duration="260"/>
   <frame tileid="115" duration="260"/>
  </animation>
 </tile>
 <tile id="116">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="116" duration="260"/>
   <frame tileid="117" duration="260"/>
   <frame tileid="118" duration="260"/>
   <frame tileid="119" duration="260"/>
  </animation>
 </tile>
 <tile id="120">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
  <animation>
   <frame tileid="120" duration="260"/>
   <frame tileid="121" duration="260"/>
   <frame tileid="122" duration="260"/>
   <frame tileid="123" duration="260"/>
  </animation>
 </tile>
 <tile id="124">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="124" duration="260"/>
   <frame tileid="125" duration="260"/>
   <frame tileid="126" duration="260"/>
   <frame tileid="127" duration="260"/>
  </animation>
 </tile>
 <tile id="129">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="130">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="131">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="132">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="133">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="134">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="135">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="0" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="136">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="137">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="138">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="139">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="8" y="0" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="140">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="8" width="8" height="8"/>
   <object id="2" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="141">
  <objectgroup draworder="index" id="2">
   <object id="1" x="0" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="142">
  <objectgroup draworder="index" id="2">
   <object id="1" x="8" y="0" width="8" height="8"/>
   <object id="2" x="0" y="8" width="8" height="8"/>
   <object id="3" x="8" y="8" width="8" height="8"/>
  </objectgroup>
 </tile>
 <tile id="143">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
 </tile>
 <tile id="170">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="170" duration="260"/>
   <frame tileid="171" duration="260"/>
   <frame tileid="172" duration="260"/>
   <frame tileid="173" duration="260"/>
  </animation>
 </tile>
 <tile id="174">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="174" duration="260"/>
   <frame tileid="175" duration="260"/>
   <frame tileid="176" duration="260"/>
   <frame tileid="177" duration="260"/>
  </animation>
 </tile>
 <tile id="178">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="178" duration="260"/>
   <frame tileid="179" duration="260"/>
   <frame tileid="180" duration="260"/>
   <frame tileid="181" duration="260"/>
  </animation>
 </tile>
 <tile id="182">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="182" duration="260"/>
   <frame tileid="183" duration="260"/>
   <frame tileid="184" duration="260"/>
   <frame tileid="185" duration="260"/>
  </animation>
 </tile>
 <tile id="186">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="186" duration="260"/>
   <frame tileid="187" duration="260"/>
   <frame tileid="188" duration="260"/>
   <frame tileid="189" duration="260"/>
  </animation>
 </tile>
 <tile id="190">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="190" duration="260"/>
   <frame tileid="191" duration="260"/>
   <frame tileid="192" duration="260"/>
   <frame tileid="193" duration="260"/>
  </animation>
 </tile>
 <tile id="194">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="194" duration="260"/>
   <frame tileid="195" duration="260"/>
   <frame tileid="196" duration="260"/>
   <frame tileid="197" duration="260"/>
  </animation>
 </tile>
 <tile id="198">
  <properties>
   <property name="collides" type="bool" value="true"/>
  </properties>
  <animation>
   <frame tileid="198" duration="260"/>
   <frame tileid="199" duration="260"/>
   <frame tileid="200" duration="260"/>
   <frame tileid="201" duration="260"/>
  </animation>
 </tile>
 <tile id="202">
  <animation>
   <frame tileid="202" duration="700"/>
   <frame tileid="203" duration="700"/>
  </animation>
 </tile>
 <tile id="204">
  <animation>
   <frame tileid="204" duration="700"/>
   <frame tileid="205" duration="700"/>
  </animation>
 </tile>
 <tile id="206">
  <animation>
   <frame tileid="206" duration="700"/>
   <frame tileid="207" duration="700"/>
  </animation>
 </tile>
 <tile id="208">
  <animation>
   <frame tileid="208" duration="700"/>
   <frame tileid="209" duration="700"/>
  </animation>
 </tile>
 <wangsets>
  <wangset name="shade" type="corner" tile="-1">
   <wangcolor name="shade" color="#ff7700" tile="-1" probability="1"/>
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
  <wangset name="path" type="corner" tile="-1">
   <wangcolor name="path" color="#ff7700" tile="-1" probability="1"/>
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
  <wangset name="cobble" type="corner" tile="-1">
   <wangcolor name="cobble" color="#ff7700" tile="-1" probability="1"/>
   <wangcolor name="around" color="#00c000" tile="-1" probability="1"/>
   <wangtile tileid="32" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="33" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="34" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="35" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="36" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="37" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="38" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="39" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="40" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="41" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="42" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="43" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="44" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="45" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="46" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="47" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="soil" type="corner" tile="-1">
   <wangcolor name="soil" color="#ff7700" tile="-1" probability="1"/>
   <wangcolor name="around" color="#00c000" tile="-1" probability="1"/>
   <wangtile tileid="48" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="49" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="50" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="51" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="52" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="53" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="54" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="55" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="56" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="57" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="58" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="59" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="60" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="61" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="62" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="63" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="water" type="corner" tile="-1">
   <wangcolor name="water" color="#ff7700" tile="-1" probability="1"/>
   <wangcolor name="around" color="#00c000" tile="-1" probability="1"/>
   <wangtile tileid="64" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="68" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="72" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="76" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="80" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="84" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="88" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="92" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="96" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="100" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="104" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="108" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="112" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="116" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="120" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="124" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
  <wangset name="thicket" type="corner" tile="-1">
   <wangcolor name="thicket" color="#ff7700" tile="-1" probability="1"/>
   <wangcolor name="around" color="#00c000" tile="-1" probability="1"/>
   <wangtile tileid="128" wangid="0,2,0,2,0,2,0,2"/>
   <wangtile tileid="129" wangid="0,2,0,2,0,2,0,1"/>
   <wangtile tileid="130" wangid="0,1,0,2,0,2,0,2"/>
   <wangtile tileid="131" wangid="0,1,0,2,0,2,0,1"/>
   <wangtile tileid="132" wangid="0,2,0,2,0,1,0,2"/>
   <wangtile tileid="133" wangid="0,2,0,2,0,1,0,1"/>
   <wangtile tileid="134" wangid="0,1,0,2,0,1,0,2"/>
   <wangtile tileid="135" wangid="0,1,0,2,0,1,0,1"/>
   <wangtile tileid="136" wangid="0,2,0,1,0,2,0,2"/>
   <wangtile tileid="137" wangid="0,2,0,1,0,2,0,1"/>
   <wangtile tileid="138" wangid="0,1,0,1,0,2,0,2"/>
   <wangtile tileid="139" wangid="0,1,0,1,0,2,0,1"/>
   <wangtile tileid="140" wangid="0,2,0,1,0,1,0,2"/>
   <wangtile tileid="141" wangid="0,2,0,1,0,1,0,1"/>
   <wangtile tileid="142" wangid="0,1,0,1,0,1,0,2"/>
   <wangtile tileid="143" wangid="0,1,0,1,0,1,0,1"/>
  </wangset>
 </wangsets>
</tileset>
