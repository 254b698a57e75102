<?xml version="1.0" encoding="UTF-8"?>
<pages>
  <page id="dev.odbg.jmc.messages" factory="org.openjdk.jmc.flightrecorder.ui.itemhandler">
    <state name="odbg" description="Select a component, a level and a type to narrow the messages." showFilter="false">
      <topic value="odbg"/>
      <!-- A table can group only by a field that every event of the page has. -->
      <pageFilter kind="AND">
        <filter kind="TYPE_MATCHES" typeMatches="odbg\..*"/>
        <filter kind="EXISTS" field="component" type="text"/>
        <filter kind="EXISTS" field="level" type="number"/>
      </pageFilter>
      <!-- The type comes last: without the plug-in most events lack it, and its table and any below it are left out. -->
      <histogram groupBy="component">
        <table sortColumn="itemhistogram.count">
          <column id="itemhistogram.key" width="500"/>
          <column id="itemhistogram.count" width="100" sortAscending="false"/>
        </table>
        <child parentGroupBy="component" groupBy="level">
          <table sortColumn="itemhistogram.key">
            <column id="itemhistogram.key" width="500" sortAscending="true"/>
            <column id="itemhistogram.count" width="100"/>
          </table>
          <child parentGroupBy="level" groupBy="type">
            <table sortColumn="itemhistogram.count">
              <column id="itemhistogram.key" width="500"/>
              <column id="itemhistogram.count" width="100" sortAscending="false"/>
            </table>
          </child>
        </child>
      </histogram>
      <listAndChart>
        <listSettings sortColumn="startTime:timestamp">
          <column id="startTime:timestamp" width="170" sortAscending="true"/>
          <column id="component:text" width="160"/>
          <column id="type:text" width="90"/>
          <column id="level:number" width="50"/>
          <column id="text:text" width="700"/>
          <column id="scope:text" width="150"/>
          <column id="eventThread:thread" width="150"/>
          <column id="form:text" width="200"/>
          <!-- Without the plug-in, these stand in for the text. -->
          <column id="message:text" width="300"/>
          <column id="arg1:text" width="100"/>
          <column id="arg2:text" width="100"/>
          <column id="arg3:text" width="100"/>
          <column id="arg4:text" width="100"/>
        </listSettings>
      </listAndChart>
    </state>
  </page>
</pages>
