<?xml version="1.0" encoding="UTF-8"?>
<project xmlns="http://maven.apache.org/POM/4.0.0" xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance"
         xsi:schemaLocation="http://maven.apache.org/POM/4.0.0 https://maven.apache.org/xsd/maven-4.0.0.xsd">
  <modelVersion>4.0.0</modelVersion>

  <parent>
    <groupId>dev.sidestep</groupId>
    <artifactId>sidestep</artifactId>
    <version>0.1.0</version>
  </parent>

  <artifactId>cli</artifactId>
  <description>The sidestep command</description>

  <properties>
    <sidestep.internal>true</sidestep.internal>
  </properties>

  <dependencies>
    <dependency>
      <groupId>dev.sidestep</groupId>
      <artifactId>formats</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sidestep</groupId>
      <artifactId>arena</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sidestep</groupId>
      <artifactId>workbench</artifactId>
    </dependency>
    <dependency>
      <groupId>info.picocli</groupId>
      <artifactId>picocli</artifactId>
    </dependency>
    <dependency>
      <groupId>dev.sidestep</groupId>
      <artifactId>test-support</artifactId>
    </dependency>
  </dependencies>

  <profiles>
    <profile>
      <id>launcher</id>
      <activation>
        <property>
          <name>sidestep.lib</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-dependency-plugin</artifactId>
          </plugin>
        </plugins>
      </build>
    </profile>
    <profile>
      <id>zip</id>
      <activation>
        <property>
          <name>!sidestep.lib</name>
        </property>
      </activation>
      <build>
        <plugins>
          <plugin>
            <artifactId>maven-assembly-plugin</artifactId>
            <version>3.7.1</version>
            <configuration>
              <descriptors>
                <descriptor>src/dist/assembly.xml</descriptor>
              </descriptors>
              <finalName>sidestep-${project.version}</finalName>
              <appendAssemblyId>false</appendAssemblyId>
              <attach>false</attach>
            </configuration>
            <executions>
              <execution>
                <phase>package</phase>
                <goals>
                  <goal>single</goal>
                </goals>
              </execution>
            </executions>
          </plugin>
        </plugins>
      </build>
    </profile>
  </profiles>
</project>
