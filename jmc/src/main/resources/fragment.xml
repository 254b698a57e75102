<?xml version="1.0" encoding="UTF-8"?>
<?eclipse version="3.2"?>
<fragment>
  <!-- Mission Control then loads the rules that META-INF/services names. -->
  <extension point="org.openjdk.jmc.flightrecorder.rules.ruleProvider">
    <ruleProvider/>
  </extension>
  <extension point="org.openjdk.jmc.flightrecorder.ui.datapage">
    <pages file="odbg-page.xml" weight="90"/>
  </extension>
</fragment>
