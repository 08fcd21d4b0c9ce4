<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sidestep</groupId>
    <artifactId>sidestep</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>workbench</artifactId>
  <description>The window: panels, mouse tools, timeline, replay, screenshots and GIFs</description>

  <properties>
    <sidestep.internal>true</sidestep.internal>
    <imgui.version>1.88.0</imgui.version>
    <imgui.natives>linux</imgui.natives>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sidestep</groupId>
      <artifactId>renderer</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sidestep</groupId>
      <artifactId>formats</artifactId>
    </dependency>
    <dependency>
      <groupId>io.github.spair</groupId>
      <artifactId>imgui-java-binding</artifactId>
      <version>${imgui.version}</version>
    </dependency>
    <dependency>
      <groupId>io.github.spair</groupId>
      <artifactId>imgui-java-lwjgl3</artifactId>
      <version>${imgui.version}</version>
      <exclusions>
        <exclusion>
          <groupId>org.lwjgl</groupId>
          <artifactId>*</artifactId>
        </exclusion>
      </exclusions>
    </dependency>
    <dependency>
      <groupId>io.github.spair</groupId>
      <artifactId>imgui-java-natives-${imgui.natives}</artifactId>
      <version>${imgui.version}</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>com.formdev</groupId>
      <artifactId>flatlaf-fonts-inter</artifactId>
      <version>4.1</version>
      <scope>runtime</scope>
    </dependency>
    <dependency>
      <groupId>dev.sidestep</groupId>
      <artifactId>test-support</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>imgui-macos</id>
      <activation>
        <os>
          <family>mac</family>
        </os>
      </activation>
      <properties>
        <imgui.natives>macos</imgui.natives>
      </properties>
    </profile>
    <profile>
      <id>imgui-windows</id>
      <activation>
        <os>
          <family>windows</family>
        </os>
      </activation>
      <properties>
        <imgui.natives>windows</imgui.natives>
      </properties>
    </profile>
  </profiles>
</project>
