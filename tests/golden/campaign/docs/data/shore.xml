<?xml version="1.0" encoding="utf-8"?>
<Sector>
  <Name>Shoreward</Name>
  <Subsectors><Subsector Index="B">The Shelf</Subsector></Subsectors>
  <Allegiances><Allegiance Code="Sh">Shelf Compact</Allegiance></Allegiances>
  <Borders><Border Allegiance="Sh" Color="slateblue">0902 1002 1003 1104 1003 0903 0902</Border></Borders>
  <Routes>
    <Route Start="0902" End="1003"/>
    <Route Start="1003" End="1104" Type="Trade"/>
  </Routes>
</Sector>
