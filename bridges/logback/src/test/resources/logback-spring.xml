<configuration>
  <turboFilter class="dev.odbg.logback.OdbgTurboFilter"/>
  <include resource="org/springframework/boot/logging/logback/base.xml"/>
</configuration>
