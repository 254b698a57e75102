<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.odbg</groupId>
    <artifactId>odbg-parent</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>odbg-page-test</artifactId>
  <name>odbg page test</name>
  <description>Opens the report's page in Chromium</description>

  <properties>
    <maven.install.skip>true</maven.install.skip>
    <maven.javadoc.skip>true</maven.javadoc.skip>
    <maven.source.skip>true</maven.source.skip>
    <maven.deploy.skip>true</maven.deploy.skip>
    <playwright.version>1.64.0</playwright.version>
  </properties>

  <dependencies>
    <dependency>
      <groupId>com.microsoft.playwright</groupId>
      <artifactId>playwright</artifactId>
      <version>${playwright.version}</version>
      <exclusions>
        <exclusion>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>driver-bundle</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>dev.odbg</groupId>
      <artifactId>odbg-tools</artifactId>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.odbg</groupId>
      <artifactId>odbg-slf4j</artifactId>
      <version>${project.version}</version>
      <scope>test</scope>
    </dependency>
    <dependency>
      <groupId>dev.odbg</groupId>
      <artifactId>odbg-test-support</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <!-- Playwright's driver is a download of 200 MB, which an install with -DskipTests is spared. -->
    <profile>
      <id>driver</id>
      <activation>
        <property>
          <name>!skipTests</name>
        </property>
      </activation>
      <dependencies>
        <dependency>
          <groupId>com.microsoft.playwright</groupId>
          <artifactId>driver-bundle</artifactId>
          <version>${playwright.version}</version>
          <scope>runtime</scope>
        </dependency>
      </dependencies>
    </profile>
  </profiles>
</project>
