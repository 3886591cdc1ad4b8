<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="arpad">
  <!-- The values are those of the enums in src/report/arpad-report-options.h. -->
  <enum id="app.arpad.Arpad.Report">
    <value nick="summary" value="0"/>
    <value nick="crosstable" value="1"/>
    <value nick="slips" value="2"/>
  </enum>
  <enum id="app.arpad.Arpad.Order">
    <value nick="rank" value="0"/>
    <value nick="name" value="1"/>
    <value nick="change" value="2"/>
  </enum>
  <enum id="app.arpad.Arpad.Paper">
    <value nick="locale" value="0"/>
    <value nick="a4" value="1"/>
    <value nick="letter" value="2"/>
  </enum>

  <schema id="app.arpad.Arpad" path="/app/arpad/Arpad/">
    <key name="print-report" enum="app.arpad.Arpad.Report">
      <default>"summary"</default>
      <summary>The report to print</summary>
    </key>
    <key name="print-order" enum="app.arpad.Arpad.Order">
      <default>"rank"</default>
      <summary>The order of the players in a printed report</summary>
    </key>
    <key name="print-paper" enum="app.arpad.Arpad.Paper">
      <default>"locale"</default>
      <summary>The paper to print on</summary>
    </key>
    <key name="print-ladder-games" type="b">
      <default>false</default>
      <summary>Whether a ladder’s printed summary has the table of its games</summary>
    </key>
  </schema>
</schemalist>
