<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.odbg</groupId>
    <artifactId>odbg-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>odbg-tools</artifactId>
  <name>odbg tools</name>
  <description>The odbg command</description>

  <dependencies>
    <dependency>
      <groupId>dev.odbg</groupId>
      <artifactId>odbg</artifactId>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmc</groupId>
      <artifactId>flightrecorder</artifactId>
      <version>${jmc.version}</version>
      <exclusions>
        <!-- For HTML reports, which odbg does not use. -->
        <exclusion>
          <groupId>org.owasp.encoder</groupId>
          <artifactId>encoder</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
      <version>4.7.7</version>
    </dependency>
    <dependency>
      <groupId>com.fasterxml.jackson.core</groupId>
      <artifactId>jackson-core</artifactId>
    </dependency>
    <!-- The page's charts. Html names this version in a path. -->
    <dependency>
      <groupId>org.webjars.npm</groupId>
      <artifactId>uplot</artifactId>
      <version>1.6.30</version>
    </dependency>
    <dependency>
      <groupId>dev.odbg</groupId>
      <artifactId>odbg-test-support</artifactId>
    </dependency>
    <!-- The conformance vectors. -->
    <dependency>
      <groupId>dev.odbg</groupId>
      <artifactId>odbg</artifactId>
      <version>${project.version}</version>
      <type>test-jar</type>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>org.openjdk.jmc</groupId>
      <artifactId>flightrecorder.configuration</artifactId>
      <version>${jmc.version}</version>
      <scope>test</scope>
    </dependency>
  </dependencies>

  <build>
    <pluginManagement>
      <plugins>
        <plugin>
          <artifactId>maven-javadoc-plugin</artifactId>
          <configuration>
            <!-- The command runs on the class path, and its module name would put Javadoc on the module path. -->
            <legacyMode>true</legacyMode>
          </configuration>
        </plugin>
      </plugins>
    </pluginManagement>
    <plugins>
      <plugin>
        <artifactId>maven-jar-plugin</artifactId>
        <configuration>
          <archive>
            <manifestEntries>
              <Automatic-Module-Name>dev.odbg.tools</Automatic-Module-Name>
            </manifestEntries>
          </archive>
        </configuration>
      </plugin>
      <plugin>
        <artifactId>maven-shade-plugin</artifactId>
        <executions>
          <execution>
            <goals>
              <goal>shade</goal>
            </goals>
            <configuration>
              <shadedArtifactAttached>true</shadedArtifactAttached>
              <shadedClassifierName>cli</shadedClassifierName>
              <finalName>odbg</finalName>
              <createDependencyReducedPom>false</createDependencyReducedPom>
              <filters>
                <filter>
                  <artifact>*:*</artifact>
                  <excludes>
                    <exclude>**/module-info.class</exclude>
                    <exclude>META-INF/MANIFEST.MF</exclude>
                    <exclude>META-INF/maven/**</exclude>
                    <exclude>META-INF/versions/**</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- The flightrecorder jar carries the same two files. -->
                  <artifact>org.openjdk.jmc:common</artifact>
                  <excludes>
                    <exclude>LICENSE.txt</exclude>
                    <exclude>THIRD_PARTY_LICENSES.txt</exclude>
                  </excludes>
                </filter>
                <filter>
                  <!-- Without these it falls back on plain Java, about which no JDK warns. -->
                  <artifact>at.yawk.lz4:lz4-java</artifact>
                  <excludes>
                    <exclude>**/*JNI*</exclude>
                    <exclude>**/*Unsafe*</exclude>
                    <exclude>net/jpountz/util/*/*/**</exclude>
                  </excludes>
                </filter>
                <filter>
                  <artifact>org.webjars.npm:uplot</artifact>
                  <includes>
                    <include>**/LICENSE</include>
                    <include>**/*.min.*</include>
                  </includes>
                </filter>
              </filters>
              <transformers>
                <transformer implementation="org.apache.maven.plugins.shade.resource.ManifestResourceTransformer">
                  <mainClass>dev.odbg.tools.Main</mainClass>
                  <manifestEntries>
                    <Implementation-Version>${project.version}</Implementation-Version>
                  </manifestEntries>
                </transformer>
              </transformers>
            </configuration>
          </execution>
        </executions>
      </plugin>
    </plugins>
  </build>
</project>
