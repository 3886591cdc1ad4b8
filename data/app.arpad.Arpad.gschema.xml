<?xml version="1.0" encoding="UTF-8"?>
<schemalist gettext-domain="arpad">
  <!-- The values are those of the enums in src/report/arpad-report-options.h and src/core/arpad-rules.h. -->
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
  <enum id="app.arpad.Arpad.Method">
    <value nick="fide" value="0"/>
    <value nick="fide-rapid" value="1"/>
    <value nick="fide-blitz" value="2"/>
    <value nick="elo" value="3"/>
    <value nick="ladder" value="4"/>
  </enum>

  <schema id="app.arpad.Arpad" path="/app/arpad/Arpad/">
    <key name="window-size" type="(ii)">
      <default>(0, 0)</default>
      <summary>The size of a new window, or zeros for the usual one</summary>
    </key>
    <key name="window-maximized" type="b">
      <default>false</default>
      <summary>Whether a new window is maximized</summary>
    </key>
    <key name="method" enum="app.arpad.Arpad.Method">
      <default>"fide"</default>
      <summary>The rating method of a new event</summary>
    </key>
    <key name="print-report" enum="app.arpad.Arpad.Report">
      <default>"summary"</default>
      <summary>The report to print</summary>
    </key>
    <key name="print-order" enum="app.arpad.Arpad.Order">
      <default>"rank"</default>
      <summary>The order of the players in a printed report</summary>
    </key>
    <key name="paper" enum="app.arpad.Arpad.Paper">
      <default>"locale"</default>
      <summary>The paper to print on, and of a PDF</summary>
    </key>
    <key name="print-ladder-games" type="b">
      <default>false</default>
      <summary>Whether a ladder’s printed summary has the table of its games</summary>
    </key>
  </schema>
</schemalist>
